"""A stretch of play under some settings: its line, its poses and its measures."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app import _core

_SAME_JUMP_STEPS = 600  # a buffered press may fire this much later and still be the same jump
_TURN_STEPS = 120  # a figure faces along its travel over this long
_STILL = 0.05  # metres

Pose = _core.Pose


class Jump(NamedTuple):
    """Counts of steps from the trail's start. A `move` outside any jump counts as one: its start, middle and end."""

    take_off: int
    apex: int
    landing: int | None
    move: str | None = None


class MoveSpan(NamedTuple):
    name: str
    start: int
    end: int


class Measures(NamedTuple):
    """Metres above the start, metres over the ground, and seconds. The last two are None without a landing."""

    apex: float
    distance: float | None
    airtime: float | None


class Trail:
    """Simulates a stretch, or its first `steps`, with `settings` in place of the recorded ones of the same names."""

    def __init__(
        self,
        stretch: _core.Recording,
        settings: Mapping[str, float],
        steps: int | None = None,
        cancel: _core.Cancel | None = None,
    ) -> None:
        self.path = path = stretch.trail(stretch.steps if steps is None else steps, dict(settings), cancel)
        in_force = stretch.settings()[0].values() | dict(settings)
        self.height, self.width = in_force["height"], in_force["width"]
        self._cuts_jumps = in_force["jump_cut"] < 1
        self._faces_travel = in_force["turn_speed"] > 0
        self.low_height = min(in_force["crouch_height"] or self.height, self.height)
        self.moves = [MoveSpan(*move) for move in path.moves]
        flights = [Jump(*jump) for jump in path.jumps]
        self.jumps = sorted([*flights, *self._moves_outside(flights)], key=lambda jump: jump.take_off)

    @cached_property
    def end(self) -> tuple[int, Pose]:
        return self.path.last, self.pose(self.path.last)

    @cached_property
    def lines(self) -> list[NDArray[np.float64]]:
        """One for each part between teleports and respawns."""
        return self._lines(0, self.path.steps)

    @cached_property
    def tail(self) -> list[NDArray[np.float64]]:
        """Where a jump that outlasts the stretch goes on to."""
        return self._lines(self.path.steps, self.path.last)

    @cached_property
    def still(self) -> bool:
        """Whether the body only stood about. A teleport is no movement."""
        return not self.jumps and all(np.ptp(line, axis=0).max() < _STILL for line in self.lines)

    def pose(self, step: float) -> Pose:
        return self.path.pose(max(0, round(step)))

    def figure_yaw(self, step: float) -> float:
        """Along the latest travel if the settings turn the figure, else with the view."""
        pose, back = self.pose(step), _TURN_STEPS
        since = max((at for at in self.path.breaks if at <= step), default=0)
        while self._faces_travel and back < 2 * (step - since) + _TURN_STEPS:
            before = self.pose(max(step - back, since))
            east, south = (pose.position[axis] - before.position[axis] for axis in (0, 2))
            if math.hypot(east, south) > _STILL:
                return math.degrees(math.atan2(east, -south))
            back *= 2
        return pose.yaw

    def jump_near(self, other: Jump) -> Jump | None:
        """This trail's answer to the press that caused another trail's jump."""
        spans = (_as_jump(span) for span in self.moves if span.name == other.move)
        alike = spans if other.move else (jump for jump in self.jumps if not jump.move)
        nearest = min(alike, key=lambda jump: abs(jump.take_off - other.take_off), default=None)
        return nearest if nearest and abs(nearest.take_off - other.take_off) <= _SAME_JUMP_STEPS else None

    def measure(self, jump: Jump) -> Measures:
        start = self.pose(jump.take_off).position
        tops = (jump.take_off, jump.apex, jump.landing or jump.apex) if jump.move else (jump.apex,)
        apex = max(self.pose(step).position[1] for step in tops) - start[1]
        if jump.landing is None:
            return Measures(apex, None, None)
        return Measures(
            apex, _over_ground(start, self.pose(jump.landing).position), (jump.landing - jump.take_off) / 1e3
        )

    def cut_short_after(self, jump: Jump) -> int | None:
        """The milliseconds for which the key was held, if letting go of it lowered the jump."""
        held = self.path.jump_held(jump.take_off)
        return held if self._cuts_jumps and not jump.move and jump.take_off + held <= jump.apex else None

    @cached_property
    def whole_measures(self) -> Measures:
        """The greatest rise, the distance and all time in the air. Teleports and respawns add no metres."""
        lines = self._lines(0, self.path.last)
        rise = max((float(line[:, 1].max() - line[0, 1]) for line in lines), default=0.0)
        distance = sum(_over_ground(line[0], line[-1]) for line in lines)
        return Measures(rise, distance, self.path.airborne_steps / 1e3)

    def _moves_outside(self, flights: list[Jump]) -> Iterator[Jump]:
        take_offs = [jump.take_off for jump in flights]
        for span in self.moves:
            if span.name != "crouch" and not self._is_within(flights[: bisect_right(take_offs, span.start)], span):
                yield _as_jump(span)

    def _is_within(self, earlier: list[Jump], span: MoveSpan) -> bool:
        if not earlier:
            return False
        cuts = (at for at in self.path.breaks if at > earlier[-1].take_off)
        return span.start < (earlier[-1].landing or next(cuts, self.path.last))

    def _lines(self, start: int, end: int) -> list[NDArray[np.float64]]:
        return [np.frombuffer(points).reshape(-1, 3) for points in self.path.lines(start, end)]


def _as_jump(span: MoveSpan) -> Jump:
    return Jump(span.start, (span.start + span.end) // 2, span.end, span.name)


def _over_ground(start: list[float], end: list[float]) -> float:
    return math.hypot(end[0] - start[0], end[2] - start[2])
