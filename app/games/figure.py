"""The animated character of all games and ghosts."""

import math

from app.engine import ChunkStore
from app.engine.box_models import add_figure
from app.engine.scene import Colour, Figure, Point, Scene
from app.games import figure_model as model
from app.games.box_parts import Held
from app.games.figure_model import ANKLE, CHEST, HIPS, ROOT, SHIN, THIGH, TORSO, Bone
from app.games.move_poses import Acting, Limbs, Posture, posture_of, turned_to_wall

_CYCLE = 3.4  # metres to two steps
_RUN = 7.0  # the speed at which the swing is at its widest
_ARMS_OUT = 5  # degrees
_SHADOW_REACH = 40
_IN_THE_AIR = Posture([(52, -18), (-12, -58)], [(-48, -12), (105, 145)], 0, hip=THIGH + SHIN + ANKLE)
_NO_MOVE = Acting()


def draw_figure(
    scene: Scene,
    position: Point,
    yaw: float,
    colour: Colour,
    *,
    height: float = model.HEIGHT,
    width: float = model.WIDTH,
    stride: float = 0,
    speed: float = 0,
    airborne: bool = False,
    crouch: float = 0,
    pitch: float = 0,
    held: Held | None = None,
    acting: Acting | None = None,
    ghost: bool = False,
) -> None:
    """Draws a character whose soles are at `position`, in a suit of `colour`. A `ghost` is all of that colour.

    `stride` is the metres walked so far and `speed` the horizontal speed: they set the walk's phase and swing.
    `crouch` runs from 0 to 1, and `pitch` is where it looks. A move has a pose of its own, and a low box holds
    the whole figure.
    """
    acting, scale = acting or _NO_MOVE, height / model.HEIGHT
    if acting.move == "wall_run":
        airborne, speed = False, _RUN
    crouch = 1 if acting.low_height else crouch
    effort = min(speed / _RUN, 1) ** 0.6 * (1 - 0.4 * crouch) if speed > 0 else 0
    phase = stride / (_CYCLE * scale) * math.tau
    swing, lean, back = effort * math.sin(phase), -7 * effort - 28 * crouch, 0.16 * crouch
    posture = posture_of(acting, swing, height)
    if posture is None and airborne:
        posture = Posture(_IN_THE_AIR.legs, _IN_THE_AIR.arms, lean, back, _IN_THE_AIR.hip)
    posture = posture or Posture(None, None, lean, back)
    legs = posture.legs or (_leg(phase, effort, crouch), _leg(phase + math.pi, effort, crouch))
    bend = 8 + 55 * effort + 30 * crouch
    arms = posture.arms or ((-48 * swing, bend - 48 * swing), (48 * swing, bend + 48 * swing))
    hip = posture.hip or ANKLE + max(THIGH * _cos(thigh) + SHIN * _cos(shin) for thigh, shin in legs)
    twist = model.AIM_TWIST if held else 0 if posture.arms else -9 * swing
    bones = _trunk_bones(hip, posture, twist, pitch)
    bones += model.arms_holding(held) if held else _arm_bones(arms, posture.lean)
    bones += _leg_bones(legs, hip, posture.back, 1 if posture.legs else effort)

    top = hip + TORSO * _cos(posture.lean) + model.HEAD
    if acting.low_height:
        scale = min(scale, acting.low_height / top)
    (x, y, z), (facing, roll) = position, turned_to_wall(acting, yaw)
    rgba = colour[0], colour[1], colour[2], colour[3] if len(colour) > 3 else 1
    placement = x, y, z, yaw if held else facing, 0, roll
    built = model.GHOST if ghost else model.model_holding(held)
    boxes = built.pose(bones, placement, (width / model.WIDTH, scale, scale), rgba)
    add_figure(scene, boxes, Figure(x, y, z, width, top * scale), rgba if ghost else None)


def draw_shadow(scene: Scene, chunks: ChunkStore, position: Point, radius: float) -> None:
    """On the ground below `position`, if there is any within reach."""
    x, y, z = position
    if ground := chunks.raycast((x, y + 0.1, z), (0, -1, 0), _SHADOW_REACH):
        scene.shadow(ground.point, radius, ground.normal)


def draw_landing_shadow(scene: Scene, chunks: ChunkStore, position: Point, width: float) -> None:
    """On what the body would come down on: a ledge under one corner of its box counts. It darkens in the air."""
    (x, y, z), half = position, width * 0.49
    spots = [(0.0, 0.0), (-half, -half), (-half, half), (half, -half), (half, half)]
    rays = [chunks.raycast((x + east, y + 0.1, z + south), (0, -1, 0), _SHADOW_REACH) for east, south in spots]
    ground = min(filter(None, rays), key=lambda hit: hit.distance, default=None)
    if ground is None:
        return
    drop = ground.distance - 0.1
    if rays[0] and rays[0].distance - ground.distance < width * 0.75:  # only a slope or a stair
        ground = rays[0]
    scene.shadow(ground.point, width * 0.8, ground.normal)
    if drop > 0.01:
        scene.shadow(ground.point, width * 0.55 * min(drop, 1), ground.normal)


def _leg(phase: float, effort: float, crouch: float) -> tuple[float, float]:
    """The pitch of the thigh and of the shin. The knee bends while the leg swings forward."""
    thigh = 42 * effort * math.sin(phase) + 62 * crouch
    return thigh, thigh - effort * (8 + 62 * max(math.cos(phase), 0)) - 108 * crouch


def _cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


def _trunk_bones(hip: float, posture: Posture, twist: float, pitch: float) -> list[Bone]:
    """The head and the aim stay level however the trunk leans."""
    return [
        (ROOT, 0, hip, posture.back, 0, posture.lean, 0),
        (HIPS, 0, 0, 0, twist, 0, 0),
        (HIPS, 0, TORSO, 0, 0, pitch * 0.7 - posture.lean, 0),
        (HIPS, 0, model.SHOULDER_Y, 0, 0, pitch - posture.lean, 0),
    ]


def _arm_bones(arms: Limbs, lean: float) -> list[Bone]:
    bones: list[Bone] = []
    for side, bone, (upper, lower) in zip((-1, 1), model.ARMS, arms, strict=True):
        bones += [
            (CHEST, side * model.SHOULDER_X, model.SHOULDER_Y, 0, 0, upper - lean, -side * _ARMS_OUT),
            (bone, 0, -model.UPPER_ARM, 0, 0, lower - upper, side * _ARMS_OUT),
        ]
    return bones


def _leg_bones(legs: Limbs, hip: float, back: float, looseness: float) -> list[Bone]:
    """A boot is flat while the figure stands, and follows its shin in a run or a move."""
    bones: list[Bone] = []
    for side, bone, (thigh, shin) in zip((-1, 1), model.LEGS, legs, strict=True):
        bones += [
            (ROOT, side * model.HIP_X, hip, back, 0, thigh, 0),
            (bone, 0, -THIGH, 0, 0, shin - thigh, 0),
            (bone + 1, 0, -SHIN, 0, 0, shin * (0.8 * looseness - 1), 0),
        ]
    return bones
