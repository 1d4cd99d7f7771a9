"""Draws a Scene's boxes, shadows and lines."""

from array import array

import numpy as np
from numpy.typing import NDArray

from app import _core
from app.engine.scene import Scene
from app.render import cube
from app.render.device import MAX_QUADS, Device, refill

_Eye = tuple[float, float, float]
_BOX_NUMBERS, _ALPHA = 13, 9
_LINE_QUAD_BYTES = 4 * 9 * 4


def _relative(numbers: "array[float]", width: int, eye: _Eye) -> NDArray[np.float32]:
    """Rows that start with a position, which is taken from the eye while it still has 64 bits."""
    rows = np.array(numbers).reshape(-1, width)
    rows[:, :3] -= eye
    return rows.astype(np.float32)


class Shapes:
    def __init__(self, device: Device) -> None:
        self._box_buffer, self._shadow_buffer, self._line_buffer = device.stream(), device.stream(), device.stream()
        self._translucent: NDArray[np.float32] | None = None
        self._boxes = device.quads(
            device.program("box"),
            (device.floats(np.hstack([cube.CORNERS, cube.NORMALS])), "3f 3f", "corner", "normal"),
            (self._box_buffer, "3f 3f 4f 3f/i", "centre", "size", "paint", "angles"),
        )
        self._shadows = device.quads(
            device.program("shadow"),
            (device.floats([-1, -1, -1, 1, 1, 1, 1, -1]), "2f", "corner"),
            (self._shadow_buffer, "4f/i", "disc"),
        )
        self._lines = device.quads(device.program("line"), (self._line_buffer, "3f 2f 4f", "device", "across", "paint"))

    def draw_solid_boxes(self, scene: Scene, eye: _Eye) -> None:
        """Sets the others aside for `draw_translucent_boxes`."""
        self._translucent = None
        if not scene._boxes:
            return
        boxes = _relative(scene._boxes, _BOX_NUMBERS, eye)
        alpha = boxes[:, _ALPHA]
        if alpha.min() < 1:
            boxes, self._translucent = boxes[alpha >= 1], boxes[(alpha > 0) & (alpha < 1)]
        self._draw_boxes(boxes, 1)

    def draw_translucent_boxes(self) -> None:
        """Depth goes first, so that a ghost shows its outer surface and not every box inside it."""
        if self._translucent is not None:
            self._draw_boxes(self._translucent, 0, 1)

    def _draw_boxes(self, boxes: NDArray[np.float32], *opacities: float) -> None:
        if len(boxes):
            refill(self._box_buffer, boxes.tobytes())
            for opacity in opacities:
                self._boxes.program["opacity"] = opacity
                self._boxes.render(vertices=36, instances=len(boxes))

    def draw_shadows(self, scene: Scene, eye: _Eye) -> None:
        if scene._shadows:
            discs = _relative(scene._shadows, 4, eye)
            refill(self._shadow_buffer, discs.tobytes())
            self._shadows.render(vertices=6, instances=len(discs))

    def draw_lines(self, scene: Scene, view: _core.View, scale: float) -> None:
        lines = scene._lines
        vertices = b"".join([view.ribbon(a.points.tobytes(), a.colour, a.width * scale, a.on_top) for a in lines])
        for start in range(0, len(vertices), MAX_QUADS * _LINE_QUAD_BYTES):
            batch = vertices[start : start + MAX_QUADS * _LINE_QUAD_BYTES]
            refill(self._line_buffer, batch)
            self._lines.render(vertices=len(batch) // _LINE_QUAD_BYTES * 6)
