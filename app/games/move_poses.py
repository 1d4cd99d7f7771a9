"""How the figure holds itself in each move. Angles are in degrees: a limb hangs at 0 and points ahead at 90."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app.engine import Controller

Limbs = Sequence[tuple[float, float]]
"""The upper and the lower part of the left one, and of the right one."""

_WALL_RUN_ROLL = 17


class Acting(NamedTuple):
    """A move, the X and Z of the way that its wall faces, and the height of a box that a crouch has lowered."""

    move: str | None = None
    wall: Sequence[float] = (0.0, 0.0)
    low_height: float | None = None


class Posture(NamedTuple):
    """Limbs of None run. The trunk leans back by `lean`, from a hip that is `back` behind the middle."""

    legs: Limbs | None
    arms: Limbs | None
    lean: float
    back: float = 0.0
    hip: float | None = None
    """Its height; by default the lower foot is at the soles."""


_CLIMB = Posture([(95, -5), (-8, -30)], [(128, 100), (140, 110)], -24, 0.16, 0.8)
_POSTURES = {
    "air_jump": Posture([(112, -22), (98, -38)], [(42, 105), (42, 105)], -22, 0.12, 0.86),
    "wall_jump": Posture([(-38, -52), (78, -8)], [(158, 172), (-62, -40)], -14, 0.0, 0.8),
    "dash": Posture([(48, -42), (-52, -78)], [(-98, -92), (-98, -92)], -52, 0.24, 0.72),
    "slide": Posture([(84, 88), (112, 22)], [(-42, -20), (62, 100)], 54, -0.14, 0.18),
    "wall_slide": Posture([(62, -12), (24, -22)], [(150, 172), (62, 150)], 7, 0.06, 0.78),
    "wall_run": Posture(None, None, -13),
    "mantle": _CLIMB,
    "climb_out": _CLIMB._replace(legs=[(-10, -42), (58, -30)], arms=[(62, 20), (62, 20)], lean=-38),
    "crouch": Posture([(8, -86), (8, -86)], [(12, 22), (12, 22)], -80, 0.36, 0.48),
}


def acting_of(controller: Controller) -> Acting:
    height = controller.height
    low_height = height if height < controller.settings.height else None
    return Acting(controller.acting, controller.wall_normal, low_height)


def posture_of(acting: Acting, swing: float, standing_height: float) -> Posture | None:
    """`swing` is that of the walk, from -1 to 1. In a box too low for a squat, the figure crawls."""
    if acting.move != "crouch":
        return _POSTURES.get(acting.move or "")
    if (acting.low_height or standing_height) > 0.65 * standing_height:
        return None
    turns = 20 * swing, -20 * swing
    legs, arms = [(8 + turn, -86) for turn in turns], [(20 - turn, 45 - turn) for turn in turns]
    return _POSTURES["crouch"]._replace(legs=legs, arms=arms)


def turned_to_wall(acting: Acting, yaw: float) -> tuple[float, float]:
    """The figure's yaw and roll: it faces a wall that it holds, and leans away from one that it runs along."""
    x, z = acting.wall
    if acting.move in ("wall_slide", "mantle", "climb_out") and (x or z):
        return math.degrees(math.atan2(-x, z)), 0
    if acting.move == "wall_run":
        return yaw, _WALL_RUN_ROLL * (x * math.cos(math.radians(yaw)) + z * math.sin(math.radians(yaw)))
    return yaw, 0
