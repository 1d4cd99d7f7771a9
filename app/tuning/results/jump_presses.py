"""The jump presses that did not fire, and the windows that would have caught them."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from app.tuning.editing.values import counted
from app.tuning.playtests.study import Numbers

BIN_ENDS_MS = (25, 50, 100, 200, 400)
BIN_LABELS = (*(f"≤ {end}" for end in BIN_ENDS_MS), "more")
_CAUGHT_PERCENT = 95


class Misses(NamedTuple):
    """Presses that fell outside one window."""

    kind: str
    setting: str
    window_s: float
    by_ms: list[int]
    """How far outside each was, nearest first."""

    @property
    def bins(self) -> dict[str, int]:
        counts = Counter(bisect_left(BIN_ENDS_MS, ms) for ms in self.by_ms)
        return {label: counts[index] for index, label in enumerate(BIN_LABELS)}

    @property
    def needed_s(self) -> float | None:
        """The shortest window that holds 95% of them."""
        if not self.by_ms:
            return None
        furthest = self.by_ms[math.ceil(len(self.by_ms) * _CAUGHT_PERCENT / 100) - 1]
        return (math.floor(self.window_s * 1000 + 1e-6) + furthest) / 1000

    @property
    def words(self) -> str:
        return (
            f"{len(self.by_ms):,} came {self.kind}. A {self.setting.replace('_', ' ')} of {self.needed_s:g} s, "
            f"not {self.window_s:g} s, would have caught {_CAUGHT_PERCENT}% of them."
        )


class JumpPresses(NamedTuple):
    total: int
    fired: int
    late: Misses
    early: Misses
    no_window: int
    """Made off the ground by a character that has neither window."""

    @property
    def in_the_air(self) -> int:
        """The rest: no ledge lay behind them and no landing ahead, or another press followed."""
        return self.total - self.fired - len(self.late.by_ms) - len(self.early.by_ms) - self.no_window

    @property
    def words(self) -> list[str]:
        if self.fired == self.total:
            return [f"{counted(self.total, 'jump')}, and no press that did not fire."]
        lines = [f"{self.total - self.fired:,} of {self.total:,} did not fire."]
        lines += (misses.words for misses in (self.late, self.early) if misses.by_ms)
        if self.no_window:
            lines.append(f"{self.no_window:,} came off the ground, and this character has no coyote time or buffer.")
        if self.in_the_air:
            lines.append(f"{self.in_the_air:,} came in a climb, with no landing ahead, or just before another.")
        return lines


def count_presses(presses: Iterable[tuple[str, int]], settings: Numbers) -> JumpPresses:
    """`presses` are those of `Recording.jump_presses`, under these settings."""
    ordered = sorted(presses)
    kinds = Counter(kind for kind, _ in ordered)
    late, early = (
        Misses(kind, setting, settings.get(setting, 0), [ms for its_kind, ms in ordered if its_kind == kind])
        for kind, setting in (("late", "coyote_time"), ("early", "jump_buffer"))
    )
    return JumpPresses(len(ordered), kinds["fired"], late, early, kinds["no window"])
