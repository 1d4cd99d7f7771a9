"""The figure's build: a test pilot in a helmet, 1.8 tall and 0.6 wide."""

import math
from functools import cache

from app.engine import Vec3
from app.engine.box_models import BoxModel
from app.engine.vec import Triple
from app.games.box_parts import AMBER, GLASS, GLOW, SHELL, SLATE, SUIT, SUIT_SHADE, Held, Paint, Part

HEIGHT, WIDTH = 1.8, 0.6
THIGH, SHIN, ANKLE = 0.38, 0.34, 0.08
TORSO, HEAD = 0.57, 0.43
UPPER_ARM = FOREARM = 0.28  # to the middle of the hand
SHOULDER_X, SHOULDER_Y, HIP_X = 0.255, 0.48, 0.105
AIM_TWIST = 32
"""Degrees by which the chest turns, so that the left hand reaches along what is held."""

Bone = tuple[int, float, float, float, float, float, float]

# The bones, in the order in which a pose lists them. An arm has two and a leg three, and the left comes first.
ROOT, HIPS, CHEST, NECK, AIM = range(5)
ARMS, LEGS = (5, 7), (9, 12)

# A ghost is all of its one colour, in a few shades.
_GHOST_PAINTS: dict[Paint, Paint] = {
    SHELL: (0.22, 0.22, 0.22, 0.85),
    SUIT_SHADE: (0, 0, 0, 0.85),
    SLATE: (0, 0, 0, 0.72),
    GLASS: (0, 0, 0, 0.12),
    GLOW: (0.7, 0.7, 0.7, 1),
}

_TRUNK = [
    Part(HIPS, (0, 0.02, 0), (0.36, 0.16, 0.23), SUIT_SHADE),
    Part(HIPS, (0, 0.16, 0), (0.3, 0.16, 0.2), SLATE),
    Part(CHEST, (0, 0.385, 0), (0.4, 0.33, 0.26), SUIT),
    Part(CHEST, (0, 0.37, 0.185), (0.29, 0.34, 0.13), SHELL),
    Part(NECK, (0, 0.225, 0), (0.39, 0.27, 0.37), SHELL),
    Part(NECK, (0, 0.225, 0), (0.31, 0.38, 0.29), SHELL),
    Part(NECK, (0, 0.23, -0.13), (0.402, 0.15, 0.15), GLASS),
    *(Part(NECK, (side * 0.07, 0.23, -0.205), (0.045, 0.075, 0.02), GLOW) for side in (-1, 1)),
]
_TRIM = [
    Part(NECK, (0, 0.29, 0.025), (0.08, 0.28, 0.35), SUIT),
    Part(NECK, (0, 0.225, 0.05), (0.44, 0.1, 0.1), SUIT, (0, 45, 0)),
    Part(CHEST, (0, 0.57, 0), (0.2, 0.09, 0.19), SLATE),
    Part(CHEST, (0, 0.42, -0.125), (0.26, 0.17, 0.05), SHELL),
    Part(CHEST, (0, 0.42, -0.15), (0.06, 0.06, 0.02), AMBER, (0, 0, 45)),
    Part(CHEST, (0, 0.43, 0.25), (0.17, 0.05, 0.02), AMBER),
    *(Part(CHEST, (side * 0.075, 0.19, 0.19), (0.08, 0.1, 0.08), SLATE) for side in (-1, 1)),
    *(Part(arm, (0, -0.01, 0), (0.155, 0.14, 0.19), SHELL) for arm in ARMS),
]
_LIMBS = [
    *(Part(arm, (0, -0.13, 0), (0.11, 0.33, 0.13), SUIT) for arm in ARMS),
    *(Part(arm + 1, (0, -0.11, 0), (0.12, 0.24, 0.125), SUIT_SHADE) for arm in ARMS),
    *(Part(arm + 1, (0, -FOREARM, 0), (0.11, 0.12, 0.115), SHELL) for arm in ARMS),
    *(Part(leg, (0, -0.2, 0), (0.165, 0.4, 0.185), SUIT) for leg in LEGS),
    *(Part(leg + 1, (0, -0.15, 0), (0.14, 0.36, 0.16), SUIT_SHADE) for leg in LEGS),
    *(Part(leg + 2, (0, 0.07 - ANKLE, -0.04), (0.175, 0.14, 0.29), SHELL) for leg in LEGS),
]

GHOST = BoxModel([part._replace(paint=_GHOST_PAINTS.get(part.paint, part.paint)) for part in _TRUNK + _LIMBS])


@cache
def model_holding(held: Held | None) -> BoxModel:
    in_hands = [_moved(part, held.right_hand) for part in held.parts] if held else []
    return BoxModel(_TRUNK + _TRIM + _LIMBS + in_hands)


@cache
def arms_holding(held: Held) -> list[Bone]:
    """They hang on the bone that aims, so the hands stay where they are on it."""
    right_hand, twist = Vec3(*held.right_hand), math.radians(AIM_TWIST)
    bones: list[Bone] = []
    for side, hand in (-1, right_hand + Vec3(*held.left_hand)), (1, right_hand):
        shoulder = Vec3(math.cos(twist), 0, math.sin(twist)) * (side * SHOULDER_X)
        elbow = _elbow(shoulder, hand, Vec3(side * 0.45, -1, 0))
        bones += [_limb(shoulder, elbow), _limb(elbow, hand)]
    return bones


def _moved(part: Part, by: Triple) -> Part:
    x, y, z = Vec3(*part.centre) + Vec3(*by)
    return part._replace(bone=AIM, centre=(x, y, z))


def _elbow(shoulder: Vec3, hand: Vec3, toward: Vec3) -> Vec3:
    along, half = (hand - shoulder).normalised(), (hand - shoulder).length() / 2
    aside = (toward - along * toward.dot(along)).normalised()
    return shoulder + along * half + aside * math.sqrt(max(UPPER_ARM**2 - half**2, 0))


def _limb(start: Vec3, end: Vec3) -> Bone:
    x, y, z = (end - start).normalised()
    return AIM, start.x, start.y, start.z, math.degrees(math.atan2(x, -z)), math.degrees(math.acos(-y)), 0
