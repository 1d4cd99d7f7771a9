"""The route to a chosen place, kept up with the map."""

from concurrent.futures import Executor, Future
from typing import NamedTuple

from app.engine.vec import Triple
from app.tuning.reach.live import Picture
from app.tuning.reach.map import Reach, ReachMap, Route
from app.tuning.replay.trails import Trail


class Place(NamedTuple):
    point: Triple
    time_ns: int = 0
    """The movers' time when it was pointed at."""
    goal: int | None = None
    """Which of the level's goals it is."""


class Answer(NamedTuple):
    place: Place
    picture: Picture
    reach: Reach | None
    """None where the map has no such surface or goal."""
    trap: bool = False
    route: Route | None = None
    """With no route found, that of the map that it is compared with."""
    trail: Trail | None = None

    @property
    def lost(self) -> bool:
        return self.reach is Reach.NO_ROUTE and self.route is not None


class ChosenRoute:
    def __init__(self, workers: Executor) -> None:
        self._workers = workers
        self.place: Place | None = None
        self.answer: Answer | None = None
        """It may be from an earlier map."""
        self._finding: Future[Answer] | None = None

    def choose(self, place: Place | None) -> None:
        self.place, self.answer, self._finding = place, None, None

    def update(self, picture: Picture | None) -> None:
        if self._finding and self._finding.done():
            found, self._finding = self._finding.result(), None
            # The last route stays until the new search has got there.
            if found.reach is not Reach.PENDING or self.answer is None or self.answer.route is None:
                self.answer = found
        if picture is None:
            self.answer = self._finding = None
        elif self.place and not self._finding and self._is_due(picture):
            self._finding = self._workers.submit(_answer, self.place, picture)

    def _is_due(self, picture: Picture) -> bool:
        last = self.answer
        return last is None or (last.picture is not picture and (picture.complete or last.reach is Reach.PENDING))


def _answer(place: Place, picture: Picture) -> Answer:
    reach, trap, route = _look_up(place, picture.map)
    if reach is Reach.NO_ROUTE and picture.before:
        route = _look_up(place, picture.before)[2]
    return Answer(place, picture, reach, trap, route, route and Trail(route.recording, {}))


def _look_up(place: Place, found: ReachMap) -> tuple[Reach | None, bool, Route | None]:
    if place.goal is not None:
        if place.goal >= len(goals := found.goals()):
            return None, False, None
        reach = goals[place.goal]
        return reach, False, found.goal_route(place.goal) if reach.found else None
    if (surface := found.surface_at(place.point, place.time_ns)) is None:
        return None, False, None
    reach = Reach(found.classes()[surface])
    return reach, bool(found.traps()[surface]), found.route(surface) if reach.found else None
