"""A reach map that follows a changing question. A frame only compares and hands over; threads do the rest."""

from concurrent.futures import Executor, Future
from typing import NamedTuple

from app import _core
from app.engine import InputError
from app.engine.vec import Triple
from app.tuning.editing.content import Values
from app.tuning.reach.goals import Verdict
from app.tuning.reach.map import CELL, ReachMap
from app.tuning.reach.palette import PAINTS, TRAP, Swatch
from app.tuning.reach.question import Question
from app.tuning.reach.search import ReachSearch

_AT_REST_NS = 80_000_000
"""While a question changes faster than this, as in a drag, its last search may finish. Else none ever would."""
_REPAINT_NS = 50_000_000


class Picture(NamedTuple):
    """A map at one moment of its search."""

    question: Question
    map: ReachMap
    before: ReachMap | None
    """The whole map that it is compared with."""
    progress: float
    bounds: tuple[Triple, Triple]
    paint: _core.ReachPaint
    vertices: bytes
    areas: dict[Swatch, float]
    """In square metres. What is gained, lost or a trap counts in its class too."""
    verdicts: list[Verdict]

    @property
    def complete(self) -> bool:
        return self.progress == 1


class _Search(NamedTuple):
    question: Question
    search: ReachSearch


class LiveReach:
    """Dropping it cancels its searches."""

    def __init__(self, workers: Executor) -> None:
        self._workers = workers
        self.picture: Picture | None = None
        """The newest, which may answer an earlier question."""
        self.refusal: str | None = None
        """Why there is none."""
        self.comparing = False
        """Whether what was gained and lost is still to come."""
        self._question: Question | None = None
        self._changed_ns = self._painted_ns = 0
        self._now: _Search | None = None
        self._before: _Search | None = None
        self._painting: Future[Picture | None] | None = None
        self._shown = False
        """Whether the present search's last picture, or its refusal, has come."""

    @property
    def stale(self) -> bool:
        return self.picture is not None and self.picture.question != self._question

    @property
    def settled(self) -> bool:
        """Whether nothing more will come until the question changes."""
        return self._shown and not (self.stale or self.comparing)

    def update(self, question: Question, compared: Values | None, now_ns: int) -> None:
        """`compared` is the preset that gains and losses are against. Only its settings count."""
        compared = compared and {name: compared[name] for name in question.settings}
        if question != self._question:
            self._question, self._changed_ns = question, now_ns
        self._take_picture()
        if self._now is None or (
            self._now.question != question and (self._shown or now_ns - self._changed_ns >= _AT_REST_NS)
        ):
            self._now = self._start(question, compared)
        before, awaited = self._follow_comparison(self._now, compared)
        picture = self.picture
        as_compared = picture is None or picture.before is before
        self.comparing = awaited or not as_compared
        if not (self._painting or (self._shown and as_compared)) and now_ns - self._painted_ns >= _REPAINT_NS:
            self._painting, self._painted_ns = self._workers.submit(_paint, self._now, before, picture), now_ns

    def _start(self, question: Question, compared: Values | None) -> _Search:
        """A map that is at hand is used again, so going to and fro between A and B searches nothing."""
        old, kept = self._now, self._before
        if old and self._shown and old.question == question._replace(settings=compared or {}):
            self._before = old
        self._shown, self._painting, self.refusal = False, None, None
        return kept if kept and kept.question == question else _Search(question, question.search())

    def _follow_comparison(self, now: _Search, compared: Values | None) -> tuple[ReachMap | None, bool]:
        """The whole map to compare with, and whether it is still awaited. Its search lets the other finish first."""
        if compared is None or self.refusal:
            self._before = None
            return None, False
        if (question := now.question._replace(settings=compared)) == now.question:
            return None, False
        if self._before is None or self._before.question != question:
            due = self._shown and now.question == self._question
            self._before = _Search(question, question.search()) if due else None
        if self._before is None or not self._before.search.wait(0):
            return None, True
        try:
            return self._before.search.map(), False
        except InputError:  # its gentler settings may stand on more than the bounds hold
            return None, False

    def _take_picture(self) -> None:
        if not (self._painting and self._painting.done()):
            return
        painting, self._painting = self._painting, None
        try:
            if picture := painting.result():
                self.picture, self._shown = picture, picture.complete
        except InputError as error:
            self.picture, self.refusal, self._shown = None, str(error), True


def _paint(now: _Search, before: ReachMap | None, last: Picture | None) -> Picture | None:
    """None if there is nothing new."""
    found = now.search.map()
    if found is None:
        return None
    progress = found.progress  # first, so that the paint is at least as far
    if last and (last.map, last.before, last.progress) == (found, before, progress) and progress < 1:
        return None
    paint = found.paint(before, last and last.paint)
    areas = {swatch: count * CELL**2 for swatch, count in zip((*PAINTS, TRAP), paint.counts, strict=True)}
    verdicts = [Verdict(*pair) for pair in zip(now.question.goals, found.goals(), strict=True)]
    bounds = last.bounds if last and last.map is found else found.bounds()
    return Picture(now.question, found, before, progress, bounds, paint, paint.vertices(), areas, verdicts)
