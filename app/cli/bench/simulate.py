"""`simulate` beside Rapier's character controller driven from Python. Both walk a minute's laps of one floor."""

import itertools
import math
import timeit
from collections.abc import Callable
from importlib.util import find_spec

from app.cli.bench.rows import Row
from app.engine import BlockType, PhysicsSettings
from app.engine.errors import MachineError
from app.engine.vec import Triple
from app.levels.level import Box
from app.tuning.scenarios.scenario import Event, Scenario
from app.tuning.scenarios.simulate import build_level, simulate

_FLOOR = Box(BlockType.STONE, (-32, -1, -32), (31, -1, 31))
_GAP = 0.01  # that Rapier keeps between the body and a surface
_START = -16.5, _GAP, 4.5
_FRAME_MS, _LEG_MS = 250, 4000
_YAWS = [30 + 90 * leg for leg in range(15)]
_STEPS = _LEG_MS * len(_YAWS)
_APART = 2.0  # metres that the paths may differ by, in 370: Rapier loses a little at the seams of voxels
_AMONG_CUBES = "Our step meets only cubes on this floor, and Rapier's any shape."
_ABSENT = "The rapier3d package is not installed. In a checkout: uv sync --inexact --group peers"

_Walk = Callable[[], list[Triple]]
"""Gives the position after each frame."""


def measure() -> list[Row]:
    sides = [_ours(), _rapier()] if find_spec("rapier3d") else [_ours()]
    paths = [walk() for walk in sides]
    apart = max(itertools.starmap(math.dist, zip(paths[0], paths[-1], strict=True)))
    if apart > _APART:
        raise MachineError(f"The two bodies ended up {apart:.2f} m apart, so they did not do the same work.")
    rounds = [[timeit.timeit(walk, "gc.enable()", number=1) for walk in sides] for _ in range(4)]
    ours, *peer = (min(times) * 1e9 / _STEPS for times in zip(*rounds, strict=True))
    theirs, note = (peer[0], _AMONG_CUBES) if peer else (None, _ABSENT)
    return [Row("A step of simulate", ours, "rapier3d from Python", theirs, "times_faster", 25, note=note)]


def _ours() -> _Walk:
    events = [Event(0, "press", "forward"), *(Event(leg * _LEG_MS, "yaw", yaw) for leg, yaw in enumerate(_YAWS))]
    scenario = Scenario(_STEPS, _START, frame_ms=[_FRAME_MS], blocks=[_FLOOR], events=events)
    level = build_level(scenario)

    def walk() -> list[Triple]:
        path: list[Triple] = []
        simulate(scenario, level=level, on_frame=lambda record: path.append(record.position))
        return path

    return walk


def _rapier() -> _Walk:
    import numpy as np
    import rapier3d as rapier

    settings, world, dt = PhysicsSettings(), rapier.PhysicsWorld(), 0.001
    cells = itertools.product(*(range(low, high + 1) for low, high in zip(*_FLOOR[1:], strict=True)))
    world.add_collider(rapier.Collider.voxels((1, 1, 1), np.array(list(cells), np.int32)))
    world.step()
    length, half = rapier.CharacterLength.absolute, settings.height / 2
    controller = rapier.KinematicCharacterController(offset=length(_GAP), snap_to_ground=length(settings.ground_stick))
    shape = rapier.SharedShape.cuboid(settings.width / 2, half, settings.width / 2)
    move, pose, queries = controller.move_shape, rapier.Isometry3, world.query_pipeline
    stride, pull = settings.walk_speed * dt, settings.gravity * dt * dt

    def walk() -> list[Triple]:
        path, centre, rise = [], rapier.Vec3(_START[0], _START[1] + half, _START[2]), 0.0
        for yaw in map(math.radians, _YAWS):
            x, z = math.sin(yaw) * stride, -math.cos(yaw) * stride
            for _ in range(_LEG_MS // _FRAME_MS):
                for _ in range(_FRAME_MS):
                    moved = move(dt, None, None, queries, shape, pose(centre), (x, rise + pull, z))
                    centre += moved.translation
                    rise = 0.0 if moved.grounded else rise + pull
                path.append((centre.x, centre.y - half, centre.z))
        return path

    return walk
