"""The nine stations: what each is built of, and what it says about the settings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.engine import BlockType
from app.games.gym.plot import Block, Plot, Span
from app.games.gym.readings import RUN_UP, Readings

PIT_DEPTH = 6
FLOOR = (-1, 0)
_LANE = 3
_GAPS = range(1, 17)
_DROPS = (4, 8, 16, 24)
_TOWER = max(_DROPS)
_ICE_LINE = 20


class Station(NamedTuple):
    title: str
    width: int
    build: Callable[[Plot], None]
    describe: Callable[[Readings], str]
    start: tuple[float, float, float] = (0, 0, 0)
    """Across from the middle, up and ahead."""
    pitch: float = 0


def _gaps(plot: Plot) -> None:
    for lane, width in enumerate(_GAPS):
        across, far = (lane * _LANE, (lane + 1) * _LANE), RUN_UP + width
        plot.fill(across, (-PIT_DEPTH, 0), (RUN_UP, far), None)
        plot.fill(across, (-PIT_DEPTH - 1, -PIT_DEPTH), (RUN_UP, far), BlockType.BEDROCK)
        stripe = Block((across[0] + 1, across[0] + 2), FLOOR, (3, RUN_UP))
        landing = Block(across, (-PIT_DEPTH, 0), (far, far + 4))
        label_at = across[0] + _LANE / 2, 0.0, RUN_UP - 2
        plot.obstacle(f"{width} m", label_at, partial(Readings.gap, width=width), stripe, landing)


def _describe_gaps(readings: Readings) -> str:
    feel = readings.on()
    if feel.widest_gap is None:
        return "No landing: a jump stays in the air too long to measure."
    return f"With perfect timing you clear {feel.walk.gap} m walking and {feel.sprint.gap} m sprinting."


def _towers(plot: Plot, heights: tuple[int, ...], ahead: int, surface: BlockType) -> None:
    for lane, height in enumerate(heights):
        left = 1 + lane * (_LANE + 1)
        tower = Block((left, left + _LANE), (0, height), (ahead, ahead + _LANE))
        judge = partial(Readings.ledge, height=height, surface=surface)
        plot.obstacle(f"{height} m", (left + _LANE / 2, height - 0.5, ahead), judge, tower)


def _ledges(plot: Plot) -> None:
    _towers(plot, (1, 2, 3, 4, 5, 6, 7, 8), 16, BlockType.GRID)


def _describe_ledges(readings: Readings, surface: BlockType = BlockType.GRID) -> str:
    feel = readings.on(surface)
    if feel.jump_height is None or feel.highest_ledge is None:
        return "No landing: a jump rises too long to measure."
    return f"A jump rises {feel.jump_height:.2f} m, and you get onto {feel.highest_ledge} m."


def _stairs(plot: Plot) -> None:
    for lane, (rise, tread) in enumerate(((1, 1), (1, 2), (1, 3), (2, 3))):
        left, end = 1 + lane * (_LANE + 2), 11 + 6 * tread
        steps = [Block((left, left + _LANE), (0, (n + 1) * rise), (10 + n * tread, end + 2)) for n in range(6)]
        label_at = left + _LANE / 2, 0.5, 10
        plot.obstacle(f"{rise} up, {tread} deep", label_at, partial(Readings.ledge, height=rise), *steps)


def _describe_stairs(readings: Readings) -> str:
    if rise := int(readings.settings.step_height):
        return f"You walk up steps of {rise} m without jumping."
    return "Each step takes a jump. A step height of 1 m or more walks up them."


def _ceilings(plot: Plot) -> None:
    for lane, height in enumerate((1, 2, 3, 4)):
        left = lane * (_LANE + 1)
        plot.fill((left, left + 1), (0, height + 1), (10, 20), BlockType.CONCRETE)
        plot.fill((left + _LANE + 1, left + _LANE + 2), (0, height + 1), (10, 20), BlockType.CONCRETE)
        roof = Block((left + 1, left + 1 + _LANE), (height, height + 1), (10, 20))
        judge = partial(Readings.opening, width=_LANE, height=height)
        plot.obstacle(f"{height} m", (left + 1 + _LANE / 2, height + 0.5, 10), judge, roof)


def _describe_ceilings(readings: Readings) -> str:
    body, jump = readings.settings.height, readings.on().jump_height
    headroom = "" if jump is None else f", and a full jump needs {body + jump:.2f} m"
    return f"You are {body:g} m tall{headroom}."


def _banded(plot: Plot, across: Span, top: int, ahead: Span) -> None:
    """A band every 4 m shows how fast the walls go by."""
    plot.fill(across, (-1, top), ahead, BlockType.GRID)
    for level in range(0, top + 1, 4):
        plot.fill(across, (level - 1, level), ahead, BlockType.BLUE)


def _tower(plot: Plot) -> None:
    _banded(plot, (1, plot.width - 1), _TOWER, (10, 16))
    plot.fill((1, plot.width - 1), (_TOWER - 1, _TOWER), (10, 16), BlockType.GRID)
    for lane, drop in enumerate(_DROPS):
        across, top = (1 + lane * _LANE, 1 + (lane + 1) * _LANE), _TOWER - drop
        _banded(plot, across, top, (16, 22 + 4 * lane))
        plot.fill((across[0] + 1, across[0] + 2), (_TOWER - 1, _TOWER), (14, 16), BlockType.BLUE)
        plot.sign(f"{drop} m drop", across[0] + _LANE / 2, _TOWER + 0.2, 16)


def _describe_tower(readings: Readings) -> str:
    return f"Restart takes you to the top. No fall is faster than {-readings.settings.terminal_velocity:g} m/s."


def _ice(plot: Plot) -> None:
    plot.fill((1, plot.width - 1), FLOOR, (3, 42), BlockType.ICE)
    for slide in range(0, 21, 5):
        ahead = _ICE_LINE + slide
        for left in (0, plot.width - 1):
            plot.fill((left, left + 1), (0, 1 if slide else 3), (ahead, ahead + 1), BlockType.BLUE)
        plot.lines.append((plot.point(1, 0.02, ahead), plot.point(plot.width - 1, 0.02, ahead)))
        if slide:
            plot.sign(f"{slide} m", 0.5, 1.4, ahead)
    plot.sign("Let go here", plot.width / 2, 2.5, _ICE_LINE)


def _describe_ice(readings: Readings) -> str:
    feel = readings.on(BlockType.ICE)
    walking, sprinting = feel.walk.stopping_distance, feel.sprint.stopping_distance
    if not feel.walk.top_speed and not feel.sprint.top_speed:
        return "You cannot get moving on ice."
    if walking is None or sprinting is None:
        return "You slide too long to measure."
    return f"You slide {walking:.1f} m from a walk and {sprinting:.1f} m from a sprint."


def _mud(plot: Plot) -> None:
    plot.fill((0, plot.width), FLOOR, (3, 20), BlockType.MUD)
    _towers(plot, (1, 2, 3), 12, BlockType.MUD)


def _describe_mud(readings: Readings) -> str:
    walk = readings.on(BlockType.MUD).walk
    return f"You wade at {walk.top_speed:.1f} m/s. {_describe_ledges(readings, BlockType.MUD)}"


def _springs(plot: Plot) -> None:
    plot.fill((1, plot.width - 1), FLOOR, (9, 14), BlockType.SPRING)
    _towers(plot, (3, 4, 5, 6, 8), 14, BlockType.SPRING)


def _pool(plot: Plot) -> None:
    right = plot.width - 1
    plot.fill((0, plot.width), (-PIT_DEPTH - 1, 0), (4, 31), BlockType.SANDSTONE)
    for depth in range(1, PIT_DEPTH + 1):
        plot.fill((1, right), (-depth, 0), (3 + 2 * depth, 30), BlockType.WATER)
    for metres in range(5, 26, 5):
        plot.fill((0, 1), (0, 1), (4 + metres, 5 + metres), BlockType.BLUE)
        plot.sign(f"{metres} m", 0.5, 1.4, 5 + metres)


def _describe_pool(readings: Readings) -> str:
    feel = readings.on()
    vertical = f"{'rise' if feel.swim_up_speed >= 0 else 'still sink'} at {abs(feel.swim_up_speed):.1f} m/s"
    return f"You swim at {feel.walk.swim_speed:.1f} m/s, and {vertical} with jump held."


NORTH = (
    Station("Gaps", len(_GAPS) * _LANE, _gaps, _describe_gaps, (-1.5, 0, 0), -4),
    Station("Ledges", 33, _ledges, _describe_ledges),
    Station("Stairs", 20, _stairs, _describe_stairs),
)
SOUTH = (
    Station("Low ceilings", 17, _ceilings, _describe_ceilings),
    Station("Drop tower", 14, _tower, _describe_tower, (0, _TOWER, 11), -15),
    Station("Ice", 12, _ice, _describe_ice),
    Station("Mud", 13, _mud, _describe_mud),
    Station("Springs", 21, _springs, partial(_describe_ledges, surface=BlockType.SPRING), pitch=5),
    Station("Pool", 12, _pool, _describe_pool, pitch=-8),
)
STATIONS = NORTH + SOUTH
