"""Whether settings meet the level metrics that their preset carries, and by how much."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from app.engine import BlockType, PhysicsSettings
from app.tuning.editing.level_metrics import Metric
from app.tuning.feel.background_task import stop_if_unwanted
from app.tuning.feel.course import course_trials, longest_gap


class Verdict(NamedTuple):
    holds: bool
    words: str
    """By how much, such as "1.20 m to spare". The metric's own margin is already taken off."""


class _Attempt(NamedTuple):
    """`spare` is how much larger the obstacle could be: negative if it is not cleared, None if no jump lands."""

    spare: float | None
    upward: bool

    def verdict(self, metric: Metric) -> Verdict:
        if self.spare is None:
            return Verdict(False, "no landing")
        cleared, metres = self.spare >= 0, f"{abs(self.spare):.2f} m"
        if self.spare == math.inf:
            return Verdict(metric.clears, "any wall is climbed")
        if self.spare == -math.inf:
            return Verdict(not metric.clears, "too high")
        if cleared:
            return Verdict(metric.clears, f"{metres} to spare" if metric.clears else f"cleared by {metres}")
        return Verdict(not metric.clears, f"{metres} too {'high' if self.upward else 'far'}")


class Abilities:
    """What a character gets over, walking or sprinting. Each trial is run when it is first needed."""

    def __init__(
        self, settings: PhysicsSettings, *, third_person: bool = False, surface: BlockType = BlockType.STONE
    ) -> None:
        self._width, self._trials = settings.width, course_trials(settings, third_person, surface)
        self._gaps: dict[float, float | None] = {}

    @cached_property
    def ledge(self) -> float | None:
        """The highest. Infinite if wall jumps climb a single wall, and None if a jump never ends."""
        stop_if_unwanted()
        walking, sprinting = self._trials.ledge_height(False), self._trials.ledge_height(True)
        return None if walking is None or sprinting is None else max(walking, sprinting)

    @cached_property
    def lands(self) -> bool:
        return bool(self._trials.arc(False, False, 0, 0))

    def gap(self, rise: float) -> float | None:
        """The longest to a platform that much higher. None if no attempt gets that high, or lands."""
        if rise not in self._gaps:
            stop_if_unwanted()
            crossing = longest_gap(self._trials, rise)
            self._gaps[rise] = crossing.gap if crossing else None
        return self._gaps[rise]

    def meets(self, metrics: Sequence[Metric]) -> bool:
        return all(attempt.verdict(metric).holds for metric in metrics for attempt in self._attempts(metric))

    def judge(self, metric: Metric) -> Verdict:
        """That of the size which decides it. A metric does not hold if its trial never lands."""
        sign = 1 if metric.clears else -1
        deciding = min(self._attempts(metric), key=lambda one: (one.verdict(metric).holds, sign * (one.spare or 0)))
        return deciding.verdict(metric)

    def _attempts(self, metric: Metric) -> Iterator[_Attempt]:
        for gap, rise in dict.fromkeys((metric.with_margin, (metric.gap, metric.rise))):
            yield self._attempt(gap, rise)

    def _attempt(self, gap: float, rise: float) -> _Attempt:
        if gap < self._width and rise <= (self.ledge or 0):  # the body spans such a gap
            return _Attempt((self.ledge or 0) - rise, upward=True)
        if gap == 0:
            return _Attempt(None if self.ledge is None else self.ledge - rise, upward=True)
        if (longest := self.gap(rise)) is not None:
            return _Attempt(longest - gap, upward=False)
        if not self.lands or self.ledge is None:
            return _Attempt(None, upward=True)
        if rise > self.ledge:
            return _Attempt(self.ledge - rise, upward=True)
        # Wall jumps reach the ledge only from its foot; and a drop may outlast every trial.
        return _Attempt(-math.inf if rise > 0 else -gap, upward=rise > 0)
