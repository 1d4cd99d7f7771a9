"""The stations that are always there: what each is built of, and what it says about the settings."""

import math
from dataclasses import replace
from functools import partial

from app.engine import BlockType
from app.games.gym.parts import FLOOR, GAP_LANE, PIT_DEPTH, Station, describe_ledge, gaps, pit, sizes, towers
from app.games.gym.plot import Block, Plot, Span
from app.games.gym.readings import RISES, SLOPES, UNIT, Readings

_LANE = 3
_GAPS = sizes(1, 8) + sizes(9, 16, 1)
_STEPS, _SLOPE_RISE = 6, 3
_FOOT = 15  # of steps and slopes: far enough for all of them to be in view
_DROPS = (4, 8, 16, 24)
_TOWER = max(_DROPS)
_ICE_LINE = 20


def _describe_gaps(readings: Readings) -> str:
    if readings.gaps is None:
        return "No landing: a jump stays in the air too long to measure."
    return f"With perfect timing you clear {readings.gaps.walk:g} m walking and {readings.gaps.sprint:g} m sprinting."


def _ledges(plot: Plot) -> None:
    towers(plot, sizes(UNIT, 8), 18, BlockType.GRID)


def _describe_ledges(readings: Readings, surface: BlockType = BlockType.GRID) -> str:
    jump, ledges = readings.on(surface).jump_height, readings.ledges[surface]
    if jump is None or ledges is None:
        return "No landing: a jump rises too long to measure."
    return f"A jump rises {jump:.2f} m, and {describe_ledge(readings, surface)}."


def _steps(plot: Plot) -> None:
    for lane, rise in enumerate(RISES):
        across, top = (1 + lane * 3, 3.5 + lane * 3), round(rise * _STEPS, 6)
        stairs = replace(plot.box(across, (0, top), (_FOOT, _FOOT + _STEPS)), shape="stairs", steps=_STEPS)
        plot.plain_solids.append(plot.box(across, (0, top), (_FOOT + _STEPS, _FOOT + _STEPS + 3)))
        plot.obstacle(f"{rise:g} m", (sum(across) / 2, 0, _FOOT - 2), partial(Readings.step, rise=rise), stairs)


def _describe_steps(readings: Readings) -> str:
    rises = readings.walked_rises
    walked = f"You walk up these as far as {max(rises):g} m" if rises else "You walk up none of these"
    return f"{walked}, with a step height of {readings.settings.step_height:g} m."


def _slopes(plot: Plot) -> None:
    for lane, degrees in enumerate(SLOPES):
        across, crest = (1 + lane * 3, 3.5 + lane * 3), _FOOT + _SLOPE_RISE / math.tan(math.radians(degrees))
        ramp = replace(plot.box(across, (0, _SLOPE_RISE), (_FOOT, crest)), shape="ramp")
        plot.plain_solids.append(plot.box(across, (0, _SLOPE_RISE), (crest, _FOOT + 20)))
        plot.obstacle(f"{degrees}°", (sum(across) / 2, 0, _FOOT - 2), partial(Readings.slope, degrees=degrees), ramp)


def _describe_slopes(readings: Readings) -> str:
    slopes = readings.walked_slopes
    walked = f"You walk up these as far as {max(slopes)}°" if slopes else "You walk up none of these"
    return f"{walked}. Anything steeper than {readings.settings.max_slope:g}° is a wall."


def _movers(plot: Plot) -> None:
    """The shuttle and the spinner are level with the floor, so that they can be walked onto."""
    pit(plot, (1, 10), (13, 18))
    shuttle = plot.box((1, 4), (-0.5, 0), (13, 18), BlockType.BLUE)
    plot.sign("Sideways, 2 m/s", 5.5, 1.2, 18)
    lift = plot.box((12, 15), (-4.5, 0), (13, 16), BlockType.BLUE)
    plot.sign("Lift, 1 m/s", 13.5, 2.5, 16)
    pit(plot, (17, 24), (13, 20))
    spinner = plot.box((17.2, 23.8), (-0.5, 0), (15.5, 17.5), BlockType.BLUE)
    plot.sign("Spinner, 45°/s", 20.5, 1.2, 18)
    plot.plain_solids += [
        replace(shuttle, move_by=plot.offset(6, 0, 0), move_seconds=3),
        replace(lift, move_by=(0, 4, 0), move_seconds=4),
        plot.box((12, 15), (0, 4), (16, 20)),
        replace(spinner, spin=45),
    ]


def _describe_movers(readings: Readings) -> str:
    return f"They carry you, and stop when the game does. You walk at {readings.on().walk.top_speed:.1f} m/s."


def _ceilings(plot: Plot) -> None:
    for lane, height in enumerate((1, 2, 3, 4)):
        left = lane * (_LANE + 1)
        plot.fill((left, left + 1), (0, height + 1), (10, 20), BlockType.CONCRETE)
        plot.fill((left + _LANE + 1, left + _LANE + 2), (0, height + 1), (10, 20), BlockType.CONCRETE)
        roof = Block((left + 1, left + 1 + _LANE), (height, height + 1), (10, 20))
        verdict_for = partial(Readings.opening, width=_LANE, height=height)
        plot.obstacle(f"{height} m", (left + 1 + _LANE / 2, height + 0.5, 10), verdict_for, roof)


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
    towers(plot, sizes(UNIT, 3), 12, BlockType.MUD)


def _describe_mud(readings: Readings) -> str:
    walk = readings.on(BlockType.MUD).walk
    return f"You wade at {walk.top_speed:.1f} m/s. {_describe_ledges(readings, BlockType.MUD)}"


def _springs(plot: Plot) -> None:
    plot.fill((1, plot.width - 1), FLOOR, (9, 14), BlockType.SPRING)
    towers(plot, sizes(3, 8), 14, BlockType.SPRING)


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
    Station("Gaps", len(_GAPS) * GAP_LANE, partial(gaps, widths=_GAPS), _describe_gaps, pitch=-9),
    Station("Ledges", 42, _ledges, _describe_ledges, (-9, 0, 0), 4),
    Station("Steps", 23, _steps, _describe_steps, effort="Takes a jump"),
    Station("Slopes", 23, _slopes, _describe_slopes, effort=None),
)
SOUTH = (
    Station("Movers", 25, _movers, _describe_movers, pitch=-4),
    Station("Low ceilings", 17, _ceilings, _describe_ceilings, effort="Crouching"),
    Station("Drop tower", 14, _tower, _describe_tower, (0, _TOWER, 11), -15),
    Station("Ice", 12, _ice, _describe_ice),
    Station("Mud", 17, _mud, _describe_mud),
    Station("Springs", 29, _springs, partial(_describe_ledges, surface=BlockType.SPRING), pitch=5),
    Station("Pool", 12, _pool, _describe_pool, pitch=-8),
)
