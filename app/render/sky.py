"""The air: its fog, the dome, the sun and the clouds."""

import math
import random
import struct

import numpy as np
from numpy.typing import NDArray

from app.render import cube
from app.render.device import Device

_Vertices = NDArray[np.float64]  # rows of corner, anchor and shade, as sky.vert takes them

WATER_SIGHT = 2
"""How far one sees under water, in chunks."""

_CLOUD_PERIOD = 1800.0
_CLOUD_HEIGHT = 130.0  # above the eye, wherever that is: worlds are too tall for a fixed layer
_CLOUD_GRID = 9

_UNIFORMS = struct.Struct("6f")


def atmosphere(eye: tuple[float, float, float], sight: float, ends: list[float], underwater: bool) -> bytes:
    """The second half of the `Frame` block. Fog closes at `sight` metres, and at the `ends` below and above."""
    return _UNIFORMS.pack(*ends, eye[0] % _CLOUD_PERIOD, eye[2] % _CLOUD_PERIOD, sight, underwater)


class Sky:
    """Drawn after the terrain, so that only uncovered pixels are shaded. Below the horizon the clear colour shows."""

    def __init__(self, device: Device) -> None:
        self._parts = []
        for vertices, defines in (_clouds(), {"CLOUDS": 1, "CLOUD_PERIOD": _CLOUD_PERIOD}), (_dome_and_sun(), {}):
            buffer = device.floats(vertices)
            array = device.quads(device.program("sky", **defines), (buffer, "3f 2f 1f", "corner", "anchor", "shade"))
            array.vertices = len(vertices) // 4 * 6
            self._parts.append(array)

    def draw(self, underwater: bool) -> None:
        for part in self._parts[underwater:]:
            part.render()


def _dome_and_sun() -> _Vertices:
    def on_dome(turn: int, ring: int) -> list[float]:
        yaw, pitch = turn * math.tau / 20, (ring / 8) ** 1.6 * math.pi / 2
        return [math.sin(yaw) * math.cos(pitch), math.sin(pitch), -math.cos(yaw) * math.cos(pitch), 0, 0, 0]

    def on_sun(turn: int, ring: int) -> list[float]:
        radius, glow = ((0, 1), (0.05, 1), (0.053, 0.5), (0.1, 0.22), (0.17, 0.07), (0.26, 0))[ring]
        angle = turn * math.tau / 20
        return [radius * math.cos(angle), radius * math.sin(angle), 1, 1, 0, glow]

    around = (0, 0), (1, 0), (1, 1), (0, 1)
    dome = [on_dome(turn + u, ring + v) for ring in range(8) for turn in range(20) for u, v in around]
    sun = [on_sun(turn + v, ring + u) for ring in range(5) for turn in range(20) for u, v in around]
    return np.array(dome + sun)


def _clouds() -> _Vertices:
    """Heaps of slabs on a jittered grid, without their tops, which nobody sees."""
    shown = cube.NORMALS[:, 1] < 1
    corners, shade = cube.CORNERS[shown], 0.85 + cube.NORMALS[shown] @ (0.05, 0.35, -0.15)
    draw = random.Random(7).random
    slabs = []
    for place in range(_CLOUD_GRID**2):
        anchor = [(part + 0.7 * draw()) * _CLOUD_PERIOD / _CLOUD_GRID for part in divmod(place, _CLOUD_GRID)]
        scale = 0.6 + 0.7 * draw()
        for _ in range(3):
            size = [scale * (30 + 45 * draw()), 10, scale * (24 + 30 * draw())]
            slabs.append([*size, scale * 70 * (draw() - 0.5), _CLOUD_HEIGHT, scale * 50 * (draw() - 0.5), *anchor])
    table = np.array(slabs)[:, None]
    vertices = np.empty((len(slabs), len(corners), 6))
    vertices[..., :3] = corners * table[..., :3] + table[..., 3:6]
    vertices[..., 3:5] = table[..., 6:]
    vertices[..., 5] = shade
    return vertices.reshape(-1, 6)
