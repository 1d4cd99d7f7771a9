"""What settings make of obstacles of any size, found by running the real 1 ms step against them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app import _core
from app.engine import BlockType, PhysicsSettings

MOVES_ON = {**_core.SWITCHED_ON, "air_jumps": 1}
"""Good values for all the settings that switch on a move which has figures."""

_HEIGHT = 0.25  # no trial has a ceiling, so a low body measures the same, and has fewer blocks to look at


class Crossing(NamedTuple):
    """Input that gets across a gap. Step 0 starts at `speed`, with the body's last hair on the platform."""

    gap: float
    """In metres, rounded down to the centimetre."""
    speed: float
    held: Sequence[str]
    presses: Sequence[tuple[int, str]]
    """A step and an action. Jump stays down until its next press; the others are taps."""


def trial_rules(settings: PhysicsSettings) -> _core.Rules:
    height = min(settings.height, max(_HEIGHT, settings.crouch_height))
    return _core.Rules(settings.values() | {"height": height})


def longest_gap(trials: _core.CourseTrials, rise: float = 0) -> Crossing | None:
    """To a platform `rise` metres higher, walking or sprinting. None if no attempt gets that high, or lands."""
    found = (trials.longest_gap(rise, sprint, math.inf) for sprint in (False, True))
    return max((Crossing(**one) for one in found if one), key=lambda crossing: crossing.gap, default=None)


def move_figures(
    settings: PhysicsSettings, *, third_person: bool = False, surface: BlockType = BlockType.STONE
) -> dict[str, float | None]:
    """Only those of the moves that are on. None where a trial never ends."""
    return dict(course_trials(settings, third_person, surface).move_figures())


def walks_up_step(settings: PhysicsSettings, rise: float) -> bool:
    return course_trials(settings).walks_up_step(rise)


def walks_up_slope(settings: PhysicsSettings, degrees: float) -> bool:
    return course_trials(settings).walks_up_slope(degrees)


def course_trials(
    settings: PhysicsSettings, third_person: bool = False, surface: BlockType = BlockType.STONE
) -> _core.CourseTrials:
    return _core.CourseTrials(trial_rules(settings), third_person, surface.cell)
