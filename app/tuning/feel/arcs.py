"""Jumps as seen from the side. They take a few trials, where `measure` takes hundreds."""

from collections.abc import Sequence
from dataclasses import dataclass

from app import _core
from app.engine import PhysicsSettings
from app.tuning.feel.course import course_trials, trial_rules

Arc = Sequence[Sequence[float]]
"""Distance and height along a jump; empty if it does not land."""


@dataclass(frozen=True)
class Jump:
    """On ordinary ground, with the key held. Height and time are None if it rises for longer than any trial."""

    height: float | None
    time_to_apex: float | None
    walking: Arc
    sprinting: Arc


def standing_apex(settings: PhysicsSettings) -> tuple[float, float] | None:
    """A standing jump's height and seconds of rising."""
    found = _core.measure_apex(trial_rules(settings), _core.MEASURE_LIMIT_MS)
    return found and (found[0], found[1] / 1000)


def measure_jump(settings: PhysicsSettings) -> Jump:
    if (top := standing_apex(settings)) is None:
        return Jump(None, None, [], [])
    trials = course_trials(settings)
    return Jump(*top, trials.arc(False, False, 0, 0), trials.arc(True, False, 0, 0))
