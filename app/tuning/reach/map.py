"""A reach map, which can be read while its search still fills it in."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app import _core
from app.engine.vec import Triple, triple

CELL = _core.REACH_CELL
"""A surface is a square with sides of so many metres, along X and Z."""
EASY_MS = _core.REACH_EASY_MS
WIDEST_MS = _core.REACH_WIDEST_MS
"""A take-off's window is followed this far to each side."""


class Reach(IntEnum):
    """By the hardest part of the easiest route that was found."""

    WALKING = 0
    EASY = 1
    TIGHT = 2
    NO_ROUTE = 3
    PENDING = 4

    @property
    def found(self) -> bool:
        return self < Reach.NO_ROUTE


class Surfaces(NamedTuple):
    places: NDArray[np.float64]
    """For each, its point that is nearest to the square's middle."""
    normals: NDArray[np.float64]
    movers: NDArray[np.int32]
    """The index in the world's solids of the one that it moves with, or -1."""


class Route(NamedTuple):
    recording: _core.Recording
    inputs: list[tuple[int, float, int]]
    """The bits of the keys that are held and the yaw, each for so many milliseconds."""
    end: Triple
    window_ms: int | None
    """Of all its take-offs, the fewest milliseconds in which jump can be pressed. None if it has no take-off."""
    tightest_step: int | None
    """The step of that take-off."""


class ReachMap:
    """Each array has one entry for each surface. Their number and order never change."""

    def __init__(self, core: _core.ReachMap) -> None:
        self._core = core

    @property
    def progress(self) -> float:
        """From 0 to 1. The classes have changed only if this has."""
        return self._core.progress

    @property
    def complete(self) -> bool:
        return self.progress == 1

    def surfaces(self, time_ns: int = 0) -> Surfaces:
        """With the movers where they are at that time."""
        rows = np.frombuffer(self._core.surfaces(time_ns), np.float64).reshape(-1, 7)
        return Surfaces(rows[:, :3], rows[:, 3:6], rows[:, 6].astype(np.int32))

    def bounds(self) -> tuple[Triple, Triple]:
        """The corners of a box around all surfaces and the start."""
        low, high = self._core.bounds()
        return triple(low), triple(high)

    def classes(self) -> NDArray[np.uint8]:
        """Values of `Reach`."""
        return np.frombuffer(self._core.classes(), np.uint8)

    def traps(self) -> NDArray[np.bool_]:
        """Reached, with no route found back to the start or to a respawn. Known once the map is complete."""
        return np.frombuffer(self._core.traps(), np.bool_)

    def paint(self, before: "ReachMap | None", earlier: _core.ReachPaint | None) -> _core.ReachPaint:
        """With what was gained and lost since `before`. Other threads run while it is made."""
        return self._core.paint(before._core if before else None, earlier)

    def goals(self) -> list[Reach]:
        """Pending until the map is complete."""
        return [Reach(value) for value in self._core.goals()]

    def surface_at(self, point: Triple, time_ns: int = 0) -> int | None:
        """The nearest within a metre."""
        return self._core.surface_at(point, time_ns)

    def route(self, surface: int) -> Route | None:
        """It plays the route and times each jump, which can take longer than a frame; other threads run meanwhile."""
        return _route(self._core.route(surface))

    def goal_route(self, goal: int) -> Route | None:
        return _route(self._core.goal_route(goal))


def _route(found: "_core._Route | None") -> Route | None:
    return None if found is None else Route(found[0], found[1], triple(found[2]), found[3], found[4])
