"""A station for each move. It is built only while its move is on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.engine import BlockType
from app.games.gym.parts import FLOOR, Station, describe_ledge, gaps, sizes, towers
from app.games.gym.plot import Block, Plot
from app.games.gym.readings import RUN_UP, Readings
from app.tuning.feel.measurement_rows import MOVES

_FIGURES = {figure.name: figure for figure in MOVES}
_LINE = RUN_UP
_TRACK = 30
_SHAFTS, _BANKS = (2, 4, 6, 8, 10), (0.5, 1, 1.5, 2)
_POOL_END, _POOL_DEPTH = 14, 4


def _saying(words: str) -> Callable[[Readings], str]:
    """`words` names figures in braces, and `{ledge}` and `{gap}` for what all the moves together reach."""

    def describe(readings: Readings) -> str:
        feel, figures = readings.on(), {}
        for name, figure in _FIGURES.items():
            figures[name] = figure.show(feel) + ("" if figure.of(feel) is None else f" {figure.unit}")
        gap = "too far to measure" if readings.gaps is None else f"{max(readings.gaps):g} m"
        return words.format(**figures, ledge=describe_ledge(readings), gap=gap)

    return describe


def _start_line(plot: Plot, sign: str, ahead: int = _LINE) -> None:
    for left in (0, plot.width - 1):
        plot.fill((left, left + 1), (0, 3), (ahead - 1, ahead), BlockType.BLUE)
    plot.lines.append((plot.point(1, 0.02, ahead), plot.point(plot.width - 1, 0.02, ahead)))
    plot.sign(sign, plot.width / 2, 3, ahead)


def _track(
    plot: Plot, sign: str, figure: str, every: int, length: int = _TRACK, line: int = _LINE, sides: int = 2
) -> None:
    """Posts beside a level track, green as far as a move's figure goes."""
    _start_line(plot, sign, line)
    for number, metres in enumerate(range(every, length + 1, every)):
        ahead, left = line + metres, (1.2, plot.width - 1.6)[number % sides]
        post = plot.box((left, left + 0.4), (0, 0.6 + 0.25 * number), (ahead - 0.2, ahead + 0.2))
        stripe = plot.box((1, plot.width - 1), (-0.1, 0), (ahead - 1, ahead))
        plot.fill((1, plot.width - 1), FLOOR, (ahead - 1, ahead), None)
        plot.plain_solids.append(plot.box((1, plot.width - 1), (-1, -0.1), (ahead - 1, ahead)))
        verdict_for = partial(Readings.within, size=metres, figure=figure)
        plot.obstacle(f"{metres} m", (left + 0.2, 0.9 + 0.25 * number, ahead), verdict_for, stripe, post)


def _terraces(plot: Plot) -> None:
    for level in range(1, 6):
        ahead = 4 + 6 * level
        terrace = Block((1, plot.width - 1), (level - 1, level), (ahead, 40))
        label_at = plot.width / 2, level - 0.5, ahead
        plot.obstacle("1 m", label_at, partial(Readings.ledge, height=1), terrace)


def _mud_take_off(plot: Plot) -> None:
    plot.fill((1, plot.width - 1), FLOOR, (3, _LINE), BlockType.MUD)
    _track(plot, "Sprint, and jump here", "mud_jump_distance", 2, 12)


def _runway(plot: Plot) -> None:
    for ahead in range(8, 41, 8):
        plot.fill((1, plot.width - 1), FLOOR, (ahead, ahead + 1), BlockType.BLUE)
    plot.sign("Jump, hold a side key and turn that way", plot.width / 2, 2.5, 8)


def _slide_wall(plot: Plot) -> None:
    """A ramp leads to a drop of 8 m, with the wall to press against just beyond it."""
    across = (2, plot.width - 2)
    plot.plain_solids += [replace(plot.box(across, (0, 8), (4, 20)), shape="ramp"), plot.box(across, (0, 8), (20, 22))]
    plot.fill((1, plot.width - 1), (0, 16), (24, 26), BlockType.CONCRETE)
    for level in range(4, 17, 4):
        plot.fill((1, plot.width - 1), (level - 1, level), (24, 26), BlockType.BLUE)
    plot.sign("Jump at the wall, and keep pressing", plot.width / 2, 10, 24)


def _shafts(plot: Plot) -> None:
    left = 0
    for width in _SHAFTS:
        for side in (left, left + width + 1):
            plot.fill((side, side + 1), (0, 10), (20, 26), BlockType.CONCRETE)
        back = Block((left + 1, left + 1 + width), (0, 10), (25, 26))
        verdict_for = partial(Readings.within, size=width, figure="wall_jump_shaft")
        plot.obstacle(f"{width} m", (left + 1 + width / 2, 4, 25), verdict_for, back)
        left += width + 1


def _running_wall(plot: Plot) -> None:
    _track(plot, "Sprint along the wall, and jump here", "wall_run_distance", 5, sides=1)
    plot.fill((plot.width // 2 + 1, plot.width // 2 + 2), (0, 6), (_LINE - 4, _LINE + _TRACK), BlockType.CONCRETE)


def _tunnels(plot: Plot) -> None:
    for lane, height in enumerate(sizes(0.5, 1.5, 0.25)):
        left = lane * 4
        for side in (left, left + 4):
            plot.fill((side, side + 1), (0, 2), (12, 18), BlockType.CONCRETE)
        roof = plot.box((left + 1, left + 4), (height, 2), (12, 18))
        plot.obstacle(f"{height:g} m", (left + 2.5, 2.4, 12), partial(Readings.opening, width=3, height=height), roof)


def _banks(plot: Plot) -> None:
    plot.fill((0, plot.width), (-_POOL_DEPTH - 1, 0), (4, _POOL_END + 3), BlockType.SANDSTONE)
    for depth in range(1, _POOL_DEPTH + 1):
        plot.fill((1, plot.width - 1), (-depth, 0), (4 + depth, _POOL_END), BlockType.WATER)
    for lane, height in enumerate(_BANKS):
        left = 1 + lane * 3
        bank = plot.box((left, left + 3), (0, height), (_POOL_END, _POOL_END + 3))
        verdict_for = partial(Readings.within, size=height, figure="bank_height")
        plot.obstacle(f"{height:g} m", (left + 1.5, height + 0.4, _POOL_END), verdict_for, bank)


def _describe_momentum(readings: Readings) -> str:
    sentences = {
        "ground_carry": "Let go of sprint, and you are down to a walk after {ground_carry}.",
        "air_carry": "Let go of it at take-off, and the jump goes {air_carry}.",
    }
    return _saying(" ".join(words for name, words in sentences.items() if name in readings.moves))(readings)


def _describe_water(readings: Readings) -> str:
    treading = "Hold jump to tread water, {tread_depth} deep. " if readings.moves.get("tread_depth") else ""
    return _saying(treading + "You get out onto a bank of {bank_height}.")(readings)


def _momentum(plot: Plot) -> None:
    _track(plot, "Let go of sprint here", "ground_carry", 2, 12)


def _move(
    title: str, width: int, build: Callable[[Plot], None], words: str | Callable[[Readings], str], *switches: str
) -> Station:
    describe = _saying(words) if isinstance(words, str) else words
    return Station(title, width, build, describe, effort=None, switches=switches)


# fmt: off
NORTH = (
    _move("Air jumps", 21, partial(towers, heights=sizes(2, 9, 1), ahead=18, surface=BlockType.GRID),
          "Each rises {air_jump_height}, and {ledge}.", "air_jumps")._replace(pitch=6, effort="Sprint only"),
    _move("Hang at the apex", 21, partial(gaps, widths=sizes(4, 16, 2)),
          "A jump hangs for {hang_time}, and you clear {gap}.", "apex_gravity_scale",
          )._replace(pitch=-9, effort="Sprint only"),
    _move("Held jump", 8, _terraces,
          "Hold jump to hop up. On the level you take off every {hop_interval}.", "auto_jump"),
    _move("Take-off speed", 10, _mud_take_off,
          "A sprinting jump off the mud keeps its speed, and goes {mud_jump_distance}.", "keep_takeoff_speed",
          )._replace(speedometer=True),
    _move("Momentum", 10, _momentum, _describe_momentum, "ground_momentum_time", "air_momentum_time",
          )._replace(speedometer=True),
    _move("Air strafing", 24, _runway,
          "Perfect turning gains {strafe_gain} in one jump.", "air_strafe_acceleration")._replace(speedometer=True),
    _move("Dash", 10, partial(_track, sign="Dash from here", figure="dash_length", every=2, length=12, line=6),
          "It goes {dash_length}. With every move you clear a gap of {gap}.", "dash_distance"),
    _move("Slide", 10, partial(_track, sign="Sprint, and crouch here", figure="slide_length", every=3, length=18),
          "It goes {slide_length}, and a jump at its start goes {slide_jump_distance}.", "slide_time",
          )._replace(speedometer=True),
)
SOUTH = (
    _move("Wall slide", 8, _slide_wall,
          "Coming down 4 m, from one band to the next, takes {wall_slide_time} from rest.", "wall_slide_speed",
          )._replace(pitch=10),
    _move("Wall jump", sum(_SHAFTS) + len(_SHAFTS) + 1, _shafts,
          "It rises {wall_jump_height}, and at a sprint climbs shafts up to {wall_jump_shaft} wide.",
          "wall_jump_velocity")._replace(pitch=6),
    _move("Wall run", 12, _running_wall,
          "A sprinting jump along the wall goes {wall_run_distance}.", "wall_run_time"),
    _move("Mantle", 21, partial(towers, heights=sizes(2, 5.5), ahead=16, surface=BlockType.GRID),
          "One jump and a mantle climb {mantle_ledge}. With every move, {ledge}.", "mantle_height",
          )._replace(pitch=4, effort="Sprint only"),
    _move("Crouch under things", 21, _tunnels,
          "You fit under {crouch_clearance}, at {crouch_speed}.", "crouch_height")._replace(effort="Crouching"),
    _move("Treading water", 14, _banks, _describe_water, "swim_depth", "water_exit_height")._replace(pitch=-8),
)
# fmt: on
