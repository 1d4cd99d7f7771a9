"""The kept picture of the bar and the docks.

In play they take no input, so a software driver, which fills every pixel on the CPU, draws them only now and then.
"""

from collections.abc import Sequence
from typing import NamedTuple

import moderngl
import numpy as np

from panels.widgets.rect import Rect

REDRAW_NS = 80_000_000

_VERTEX_SHADER = """
#version 330 core
in vec4 rect; // as shares of the window
out vec2 uv;
void main() {
    vec2 corner = mix(rect.xy, rect.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    uv = vec2(corner.x, 1 - corner.y);
    gl_Position = vec4(uv * 2 - 1, 0, 1);
}
"""
_FRAGMENT_SHADER = """
#version 330 core
uniform sampler2D image;
in vec2 uv;
out vec4 pixel;
void main() {
    pixel = texture(image, uv);
}
"""


class KeptDocks(NamedTuple):
    """What a frame shows from the picture, and whether the picture is drawn anew in that frame."""

    covered: Sequence[Rect]
    fresh: bool


class DockTexture:
    def __init__(self, gl: moderngl.Context, size: tuple[int, int]) -> None:
        self.size = size
        self._program = gl.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._rects = gl.buffer(reserve=16, dynamic=True)
        self._array = gl.vertex_array(self._program, [(self._rects, "4f/i", "rect")])
        self._texture = gl.texture(size, 4)
        self._texture.filter = moderngl.NEAREST, moderngl.NEAREST
        self._texture.repeat_x = self._texture.repeat_y = False
        self.framebuffer = gl.framebuffer(self._texture)
        self._placed: Sequence[Rect] = ()

    def show(self, rects: Sequence[Rect]) -> None:
        if rects != self._placed:
            self._placed = rects
            self._rects.orphan(16 * len(rects))
            self._rects.write(np.divide(rects, self.size * 2).astype(np.float32))
        self._texture.use(0)
        self._array.render(moderngl.TRIANGLE_STRIP, 4, instances=len(rects))

    def release(self) -> None:
        for resource in (self.framebuffer, self._texture, self._array, self._rects, self._program):
            resource.release()
