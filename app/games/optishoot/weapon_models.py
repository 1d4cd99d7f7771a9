"""What the three kinds of weapon look like, in a figure's hands and in the player's own."""

from functools import cache

from app.engine import Vec3
from app.engine.box_models import BoxModel
from app.engine.camera import facing
from app.engine.vec import Triple, triple
from app.games.box_parts import AMBER, GLASS, GLOW, SHELL, SLATE, SUIT, SUIT_SHADE, Held, Paint, Part
from app.games.optishoot.settings import Style

_STEEL: Paint = 0.55, 0.59, 0.66, 0
_BLACK: Paint = 0.13, 0.14, 0.18, 0
_WOOD: Paint = 0.62, 0.34, 0.16, 0
_OLIVE: Paint = 0.36, 0.5, 0.27, 0
_FIRE: Paint = 1.9, 1.2, 0.35, 0
_WHITE_HOT: Paint = 2.0, 1.9, 1.3, 0


def _part(centre: Triple, size: Triple, paint: Paint, pitch: float = 0, roll: float = 0) -> Part:
    return Part(0, centre, size, paint, (0, pitch, roll))


def _tube(y: float, back: float, front: float, across: float, paint: Paint) -> list[Part]:
    """Two boxes, one turned, read as round."""
    return [_part((0, y, (back + front) / 2), (across, across, back - front), paint, roll=roll) for roll in (0, 45)]


_GRIP = _part((0, -0.005, 0.005), (0.045, 0.15, 0.06), _BLACK, -15)

# Long and thin, with a sight above and a magazine below.
_RIFLE = (
    _GRIP,
    _part((0, 0.1, -0.07), (0.065, 0.1, 0.34), SLATE),
    _part((0, 0.08, 0.19), (0.05, 0.125, 0.19), _BLACK, 7),
    _part((0, 0.105, -0.34), (0.075, 0.08, 0.24), _STEEL),
    _part((0, 0.11, -0.57), (0.028, 0.028, 0.26), _BLACK, roll=45),
    _part((0, 0.125, -0.68), (0.036, 0.075, 0.05), _BLACK),
    _part((0, -0.03, -0.15), (0.045, 0.2, 0.08), AMBER, 16),
    _part((0, 0.178, -0.09), (0.045, 0.056, 0.15), _BLACK),
    _part((0, 0.183, -0.09), (0.028, 0.028, 0.156), GLOW),
)
# Short and wide: two barrels side by side, on wood.
_SHOTGUN = (
    _GRIP,
    _part((0, 0.09, -0.04), (0.105, 0.1, 0.18), _STEEL),
    _part((0, 0.045, 0.17), (0.065, 0.12, 0.28), _WOOD, 17),
    *(_part((x, 0.115, -0.33), (0.052, 0.052, 0.42), _BLACK, roll=45) for x in (-0.036, 0.036)),
    _part((0, 0.06, -0.27), (0.125, 0.07, 0.22), _WOOD),
    _part((0, 0.115, -0.48), (0.15, 0.08, 0.03), _STEEL),
    _part((0, 0.165, -0.48), (0.016, 0.025, 0.02), AMBER),
)
# A fat tube on the shoulder, flared at both ends.
_LAUNCHER = (
    _GRIP,
    _part((0, 0.02, -0.15), (0.045, 0.15, 0.055), _BLACK),
    *_tube(0.17, 0.62, -0.3, 0.14, _OLIVE),
    *_tube(0.17, -0.27, -0.42, 0.19, AMBER),
    _part((0, 0.17, -0.41), (0.14, 0.14, 0.04), GLASS, roll=22.5),
    _part((0, 0.17, 0.64), (0.2, 0.2, 0.1), _BLACK, roll=45),
    _part((-0.11, 0.24, -0.1), (0.06, 0.07, 0.12), _BLACK),
    _part((-0.11, 0.24, -0.1), (0.036, 0.04, 0.126), GLOW),
)

WEAPON_MODELS: dict[Style, Held] = {
    "rifle": Held(_RIFLE, (0.26, -0.06, -0.2), (-0.025, 0.04, -0.26), (0, 0.11, -0.71)),
    "shotgun": Held(_SHOTGUN, (0.26, -0.06, -0.2), (-0.03, 0, -0.25), (0, 0.115, -0.54)),
    "launcher": Held(_LAUNCHER, (0.29, 0, -0.2), (-0.03, 0, -0.15), (0, 0.17, -0.43)),
}


@cache
def firing(held: Held) -> Held:
    """With a flash at its tip."""
    x, y, z = held.tip
    flash = [
        _part((x, y, z - 0.17), (0.07, 0.07, 0.34), _WHITE_HOT, roll=45),
        *(_part((x, y, z - 0.09), (0.3, 0.05, 0.1), _FIRE, roll=roll) for roll in (30, 90, 150)),
    ]
    return held._replace(parts=(*held.parts, *flash))


@cache
def first_person(held: Held) -> BoxModel:
    """With the gloves on it, and sleeves that leave the picture below."""
    left, right = _arm(Vec3(*held.left_hand), 38, 118), _arm(Vec3(), -14, 112)
    return BoxModel([*held.parts, *left, *right])


def _arm(hand: Vec3, yaw: float, pitch: float) -> list[Part]:
    toward_hand, angles = facing(yaw, pitch - 90), (yaw, pitch, 0)
    pieces = (0, (0.095, 0.11, 0.1), SHELL), (0.09, (0.105, 0.07, 0.11), SUIT_SHADE), (0.42, (0.095, 0.6, 0.1), SUIT)
    return [Part(0, triple(hand - toward_hand * back), size, paint, angles) for back, size, paint in pieces]
