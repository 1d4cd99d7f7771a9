"""Draws the paint that a Scene lays on the ground, such as the reach map."""

from collections.abc import Callable

import numpy as np

from app.engine.scene import Scene, SurfacePaint
from app.render.device import Device, refill

_VERTICES_A_BATCH = 12_000  # a software driver shades them inside the call, so input is pumped in between

EMPTY_TRIANGLE = SurfacePaint(bytes(48), [(0, 3, (0, 0, 0), (1, 0))], [(0, 0, 0)] * 7, False)
"""Drawing it makes the driver finish compiling the shader."""


class Paint:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._paint: SurfacePaint | None = None
        self._eye = (0.0, 0.0, 0.0)
        self._buffer = device.stream()
        content = self._buffer, "3f 4u1", "position", "look"
        self._array = device.keep(device.ctx.vertex_array(device.program("paint"), [content]))

    def prepare(self, scene: Scene, eye: tuple[float, float, float]) -> None:
        before, paint = self._paint, scene._paint
        self._paint, self._eye = paint, eye
        if paint and paint.vertices and (before is None or paint.vertices is not before.vertices):
            refill(self._buffer, paint.vertices)
            self._array.program["colours"] = (np.array(paint.colours) / 255).tolist()
        elif before and not paint:
            self._buffer.orphan(4)

    def draw(self, pump: Callable[[], object]) -> None:
        if not (self._paint and self._paint.vertices):
            return
        array, device, (eye_x, eye_y, eye_z) = self._array, self._device, self._eye
        array.program["all_stale"] = self._paint.stale
        for first, count, (x, y, z), east in self._paint.parts:
            array.program["origin"], array.program["east"] = (x - eye_x, y - eye_y, z - eye_z), tuple(east)
            batch = _VERTICES_A_BATCH if device.software else max(count, 1)
            for start in range(0, count, batch):
                if start:
                    device.start_drawing()
                    pump()
                array.render(vertices=min(batch, count - start), first=first + start)
