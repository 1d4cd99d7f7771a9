"""A figure in one of a trail's poses."""

import math

from app.engine import ChunkStore, Vec3
from app.engine.scene import Colour, Scene
from app.games.figure import draw_figure, draw_shadow
from app.games.move_poses import Acting
from app.tuning.replay.trails import Pose, Trail

_OPACITY = 0.55


def draw_pose(
    scene: Scene, pose: Pose, colour: Colour, height: float, width: float, yaw: float, low_height: float, *, ghost: bool
) -> None:
    draw_figure(
        scene,
        pose.position,
        yaw,
        colour,
        height=height,
        width=width,
        stride=pose.stride,
        speed=pose.speed,
        airborne=pose.airborne,
        crouch=float(pose.crouching),
        acting=Acting(pose.acting, pose.wall, low_height if pose.low else None),
        ghost=ghost,
    )


def draw_ghost(scene: Scene, eye: Vec3, chunks: ChunkStore, trail: Trail, colour: Colour, step: float) -> None:
    pose = trail.pose(step)
    x, y, z = pose.position
    # A figure fades as it nears the lens, where it would fill the view.
    opacity = min(math.dist((x, y + trail.height * 0.7, z), eye) / trail.height - 0.7, 3) / 3 * _OPACITY
    if opacity <= 0:
        return
    faded = *colour[:3], opacity * (colour[3] if len(colour) > 3 else 1)
    draw_pose(scene, pose, faded, trail.height, trail.width, trail.figure_yaw(step), trail.low_height, ghost=True)
    draw_shadow(scene, chunks, pose.position, trail.width * 0.75)
