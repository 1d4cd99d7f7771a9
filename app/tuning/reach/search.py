"""Starting a reach search, from any state or from a level's start."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from app import _core
from app.engine import ChunkStore, InputError, PhysicsSettings
from app.engine.errors import MachineError
from app.levels.level import Goal, Level
from app.tuning.reach.map import ReachMap

MAX_AREA, MAX_SURFACES = _core.REACH_MAX_AREA, _core.REACH_MAX_SURFACES


def cores() -> int:
    """Those that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class ReachSearch:
    """Runs in the background on a copy of the world, by default on all cores but one. Dropping it cancels it.

    `radius` keeps it within so many metres of the start along X and Z. On endless terrain it is 32 by default.
    """

    def __init__(
        self,
        chunks: ChunkStore,
        settings: PhysicsSettings,
        state: _core.State,
        stance: _core.Stance,
        *,
        goals: Sequence[Goal] = (),
        radius: float | None = None,
        threads: int | None = None,
        niceness: int | None = None,
    ) -> None:
        places, workers = [(goal.at, goal.radius) for goal in goals], (threads or max(1, cores() - 1), niceness)
        self._core = _core.ReachSearch(chunks._mirror, settings._rules(), state, stance, places, radius, workers)
        self._map: ReachMap | None = None

    def map(self) -> ReachMap | None:
        """None until the surfaces are known. Raises `InputError` if the area is past the bounds."""
        if self._map is None:
            try:
                found = self._core.map()
            except ValueError as error:
                raise InputError(f"This is too large to search: {error}.") from None
            self._map = found and ReachMap(found)
        return self._map

    def wait(self, seconds: float) -> bool:
        """Whether it has ended within that time."""
        return self._core.wait(seconds)

    def finish(self, on_progress: Callable[[float], object] | None = None) -> ReachMap:
        """Waits for the whole map. An interruption cancels the search."""
        try:
            while not self.wait(0.05):
                if on_progress and (found := self.map()):
                    on_progress(found.progress)
        finally:
            self.cancel()
        found = self.map()
        if found is None or not found.complete:
            raise MachineError("The reach search stopped before its map was complete.")
        return found

    def cancel(self) -> None:
        """Returns at once. The map keeps what it has, and is never completed."""
        self._core.cancel()


def at_rest(position: tuple[float, float, float]) -> _core.State:
    """A body that has just been put there, with the movers at their start."""
    still = (0.0, 0.0, 0.0)
    return _core.State(_core.Body(position, still, still, (0.0, 0.0), False, 0, 0), None, 0)


def search_level(
    level: Level, chunks: ChunkStore, overrides: Mapping[str, Any], threads: int | None = None
) -> ReachSearch:
    """For Blockout's character, from the start of a level that `chunks` holds. `overrides` win over its settings."""
    stance = _core.Stance(third_person=False, yaw=level.yaw, spawn=level.start, kill_y=level.kill_y, edge_crouch=True)
    settings = PhysicsSettings(**{**level.settings, **overrides})
    return ReachSearch(chunks, settings, at_rest(level.start), stance, goals=level.goals, threads=threads)
