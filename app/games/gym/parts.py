"""What a station is, and the parts that several are built of."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.engine import BlockType, PhysicsSettings
from app.games.gym.plot import Plot, Span
from app.games.gym.readings import RUN_UP, UNIT, Readings
from app.tuning.feel.course import MOVES_ON

PIT_DEPTH = 6
FLOOR = (-1, 0)
GAP_LANE = 3
_LANDING, _TOWER_DEPTH = 3, 3
_APRON = 3  # of whole floor before the piers
_PIER, _DECK, _LEG, _TIP = 1.5, 0.4, 0.5, 1.5


class Station(NamedTuple):
    title: str
    width: int
    build: Callable[[Plot], None]
    describe: Callable[[Readings], str]
    start: tuple[float, float, float] = (0, 0, 0)
    """Across from the middle, up and ahead."""
    pitch: float = 0
    effort: str | None = "Sprint only"
    """What yellow means here."""
    switches: tuple[str, ...] = ()
    """For a move's station, the settings that switch the move on. It stands empty while all of them are neutral."""
    speedometer: bool = False

    def switched_on(self) -> dict[str, float]:
        """Good values for all of the move's settings."""
        declared = PhysicsSettings.declared()
        return {name: on for name, on in MOVES_ON.items() if declared[name].group == declared[self.switches[0]].group}

    def is_open(self, settings: PhysicsSettings) -> bool:
        declared = settings.declared()
        return not self.switches or any(getattr(settings, name) != declared[name].default for name in self.switches)


def sizes(first: float, last: float, unit: float = UNIT) -> list[float]:
    return [units * unit for units in range(round(first / unit), round(last / unit) + 1)]


def pit(plot: Plot, across: Span, ahead: Span, rim: BlockType = BlockType.BEDROCK) -> None:
    """Lined in black, so that it reads as a hole from far off."""
    around = (across[0] - 1, across[1] + 1), (ahead[0] - 1, ahead[1] + 1)
    plot.fill(around[0], (-PIT_DEPTH - 1, 0), around[1], BlockType.BEDROCK)
    plot.fill(around[0], FLOOR, around[1], rim)
    plot.fill(across, (-PIT_DEPTH, 0), ahead, None)


def gaps(plot: Plot, widths: list[float]) -> None:
    """Piers over a chasm, each with an island beyond its end. From the start, the drop shows between them."""
    pit(plot, (0, plot.width), (_APRON, RUN_UP + math.ceil(widths[-1]) + 2 * _LANDING), rim=BlockType.GRID)
    lane_width, top = plot.width / len(widths), (-_DECK, 0)
    for lane, width in enumerate(widths):
        middle, far = (lane + 0.5) * lane_width, RUN_UP + width
        across, leg = (middle - _PIER / 2, middle + _PIER / 2), (middle - _LEG / 2, middle + _LEG / 2)
        plot.lanes.append(plot.point(middle, 0, 0).x)
        plot.plain_solids.append(plot.box(across, top, (_APRON, RUN_UP - _TIP)))
        for ahead in (_APRON + RUN_UP) / 2, RUN_UP - _TIP:
            plot.plain_solids.append(plot.box(leg, (-PIT_DEPTH, -_DECK), (ahead - _LEG, ahead), BlockType.CONCRETE))
        tip, island = (
            plot.box(across, top, (RUN_UP - _TIP, RUN_UP)),
            plot.box(across, (-PIT_DEPTH, 0), (far, far + _LANDING)),
        )
        plot.obstacle(f"{width:g} m", (middle, 0.9, far + 1), partial(Readings.gap, width=width), tip, island)


def towers(plot: Plot, heights: list[float], ahead: int, surface: BlockType) -> None:
    for lane, height in enumerate(heights):
        left = 1 + lane * 2.5
        tower = plot.box((left, left + 2), (0, height), (ahead, ahead + _TOWER_DEPTH))
        verdict_for = partial(Readings.ledge, height=height, surface=surface)
        plot.obstacle(f"{height:g} m", (left + 1, height + 0.5, ahead), verdict_for, tower)


def describe_ledge(readings: Readings, surface: BlockType = BlockType.GRID) -> str:
    if (ledges := readings.ledges[surface]) is None:
        return "you rise too long to measure"
    return "wall jumps get you onto any height" if max(ledges) == math.inf else f"you get onto {max(ledges):g} m"
