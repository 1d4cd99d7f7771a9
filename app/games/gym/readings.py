"""What the settings can do on the course."""

from enum import Enum
from typing import NamedTuple

from app.engine import BlockType, PhysicsSettings
from app.tuning.feel.course import walks_up_slope, walks_up_step
from app.tuning.feel.measure import Feel, measure

RUN_UP = 12
"""Metres before each gap. Slow starters are judged by the speed that they have by then."""
UNIT = 0.5
"""Gaps and ledges come in multiples of this many metres."""
RISES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 1)
SLOPES = (10, 20, 30, 40, 45, 50, 60)

_SURFACES = (BlockType.GRID, BlockType.ICE, BlockType.MUD, BlockType.SPRING)


class Verdict(Enum):
    """Each value is the block that an obstacle is built of."""

    WALKING = BlockType.GREEN
    WITH_EFFORT = BlockType.YELLOW
    """It takes a sprint, on steps a jump, or under a ceiling a crouch."""
    BEYOND = BlockType.RED
    NO_LANDING = BlockType.METAL


class Limits(NamedTuple):
    """The most metres that are cleared."""

    walk: float
    sprint: float


class Readings:
    """Measurements of one revision of the settings, on each of the course's surfaces."""

    def __init__(self, settings: PhysicsSettings) -> None:
        self.settings = settings.copy()
        self._feels = {
            on: measure(settings, surface=on, run_up=RUN_UP, with_moves=on is BlockType.GRID) for on in _SURFACES
        }
        self.moves = self.on().moves
        self.gaps = _limits(self.on().walk.gap_length, self.on().sprint.gap_length)
        self.ledges = {on: _limits(one.walk.ledge_height, one.sprint.ledge_height) for on, one in self._feels.items()}
        self.walked_rises = [rise for rise in RISES if walks_up_step(settings, rise)]
        self.walked_slopes = [degrees for degrees in SLOPES if walks_up_slope(settings, degrees)]

    def on(self, surface: BlockType = BlockType.GRID) -> Feel:
        return self._feels[surface]

    def gap(self, width: float) -> Verdict:
        return _verdict(width, self.gaps)

    def ledge(self, height: float, surface: BlockType = BlockType.GRID) -> Verdict:
        return _verdict(height, self.ledges[surface])

    def step(self, rise: float) -> Verdict:
        if rise in self.walked_rises:
            return Verdict.WALKING
        return Verdict.BEYOND if self.ledge(rise) is Verdict.BEYOND else Verdict.WITH_EFFORT

    def slope(self, degrees: float) -> Verdict:
        return Verdict.WALKING if degrees in self.walked_slopes else Verdict.BEYOND

    def opening(self, width: float, height: float) -> Verdict:
        if self.settings.width > width or (self.moves.get("crouch_clearance") or self.settings.height) > height:
            return Verdict.BEYOND
        return Verdict.WALKING if self.settings.height <= height else Verdict.WITH_EFFORT

    def within(self, size: float, figure: str) -> Verdict:
        """Whether a move's figure comes up to `size`."""
        return _verdict(size, _limits(self.moves[figure], self.moves[figure]) if figure in self.moves else Limits(0, 0))


def _limits(walk: float | None, sprint: float | None) -> Limits | None:
    return None if walk is None or sprint is None else Limits(round(walk, 6), round(sprint, 6))


def _verdict(size: float, limits: Limits | None) -> Verdict:
    if limits is None:
        return Verdict.NO_LANDING
    return Verdict.WALKING if size <= limits.walk else Verdict.WITH_EFFORT if size <= limits.sprint else Verdict.BEYOND
