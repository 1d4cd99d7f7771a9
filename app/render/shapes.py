"""Draws a Scene's boxes, shadows and lines."""

from array import array

import moderngl
import numpy as np
from numpy.typing import NDArray

from app import _core
from app.engine.scene import Scene
from app.render import cube, ghosts
from app.render.device import MAX_QUADS, Device, Variants, refill
from app.render.quality import Lighting

_Eye = tuple[float, float, float]
_BOX_NUMBERS, _ALPHA = 13, 9
_DISC_NUMBERS = 7
_NO_BOXES = b"", b""
_LINE_QUAD_BYTES = 4 * 9 * 4


def _relative(numbers: "array[float]", width: int, eye: _Eye) -> NDArray[np.float32]:
    """Rows that start with a position, which is taken from the eye while it still has 64 bits."""
    rows = np.array(numbers).reshape(-1, width)
    rows[:, :3] -= eye
    return rows.astype(np.float32)


def _split(boxes: NDArray[np.float32]) -> tuple[bytes, bytes]:
    """The solid boxes and the translucent ones."""
    alpha = boxes[:, _ALPHA]
    if alpha.min() >= 1:
        return boxes.tobytes(), b""
    return boxes[alpha >= 1].tobytes(), boxes[(alpha > 0) & (alpha < 1)].tobytes()


class Shapes:
    def __init__(self, device: Device) -> None:
        self._box_buffer, self._shadow_buffer, self._line_buffer = device.stream(), device.stream(), device.stream()
        self.solid_boxes = self._translucent = self._discs = self._thick_lines = b""
        self._ghosts: list[ghosts.Layer] = []
        self._buffered = b""
        content = (
            (device.floats(np.hstack([cube.CORNERS, cube.NORMALS])), "3f 3f", "corner", "normal"),
            (self._box_buffer, "3f 3f 4f 3f/i", "centre", "size", "paint", "angles"),
        )
        self._boxes = Variants[Lighting, moderngl.VertexArray](
            lambda lighting: device.quads(device.program("box", **lighting.defines), *content)
        )
        self._shadows = device.quads(
            device.program("shadow"),
            (device.floats([-1, -1, -1, 1, 1, 1, 1, -1]), "2f", "corner"),
            (self._shadow_buffer, "4f 3f/i", "disc", "normal"),
        )
        self._lines = device.quads(device.program("line"), (self._line_buffer, "3f 2f 4f", "device", "across", "paint"))

    def prepare(self, scene: Scene, eye: _Eye, view: _core.View, scale: float) -> None:
        """Turns the scene into the bytes that the other methods draw. Line widths are multiplied by `scale`."""
        self.solid_boxes, self._translucent = (
            _split(_relative(scene._boxes, _BOX_NUMBERS, eye)) if scene._boxes else _NO_BOXES
        )
        self._ghosts = ghosts.layers(scene._ghosts, eye, view.pixel * scale) if scene._ghosts else []
        self._discs = _relative(scene._shadows, _DISC_NUMBERS, eye).tobytes() if scene._shadows else b""
        self._thick_lines = b"".join(
            [
                view.thick_line(line.points.tobytes(), line.colour, line.width * scale, line.on_top)
                for line in scene._lines
            ]
        )

    def draw_solid_boxes(self, lighting: Lighting) -> None:
        self._draw_boxes(self.solid_boxes, lighting, 1)

    def draw_translucent_boxes(self) -> None:
        """Depth goes first, so that a figure shows its outer surface and not every box inside it."""
        ctx = self._box_buffer.ctx
        for layer in self._ghosts:
            ctx.polygon_offset = 0, layer.depth_offset
            self._draw_boxes(layer.boxes, Lighting.BAKED, 0, 1)
            ctx.cull_face = "front"
            self._draw_boxes(layer.rim, Lighting.BAKED, 1)
            ctx.cull_face = "back"
        ctx.polygon_offset = 0, 0
        self._draw_boxes(self._translucent, Lighting.BAKED, 0, 1)

    def _draw_boxes(self, boxes: bytes, lighting: Lighting, *opacities: float) -> None:
        if boxes:
            if boxes != self._buffered:
                refill(self._box_buffer, boxes)
                self._buffered = boxes
            array = self._boxes[lighting]
            for opacity in opacities:
                if lighting is not Lighting.CASTER:
                    array.program["opacity"] = opacity
                array.render(vertices=36, instances=len(boxes) // (4 * _BOX_NUMBERS))

    def draw_shadows(self) -> None:
        if self._discs:
            refill(self._shadow_buffer, self._discs)
            self._shadows.render(vertices=6, instances=len(self._discs) // (4 * _DISC_NUMBERS))

    def draw_lines(self) -> None:
        for start in range(0, len(self._thick_lines), MAX_QUADS * _LINE_QUAD_BYTES):
            batch = self._thick_lines[start : start + MAX_QUADS * _LINE_QUAD_BYTES]
            refill(self._line_buffer, batch)
            self._lines.render(vertices=len(batch) // _LINE_QUAD_BYTES * 6)
