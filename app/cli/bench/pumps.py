"""Instrumented pumps. A pump is given the window and sees every swap, so the studio needs no other hook."""

import random
import time
from collections.abc import Callable
from typing import Any, ClassVar

import moderngl

from app.engine import NativeCore
from app.platform.pump import Pump
from app.platform.window import Window

_QUAD_VERTEX = """
#version 330 core
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(uv * 2 - 1, 0, 1);
}
"""
_QUAD_FRAGMENT = """
#version 330 core
uniform sampler2D image;
in vec2 uv;
out vec4 pixel;
void main() {
    pixel = texture(image, uv);
}
"""
# The calls in which a driver does its work. Those that only set state count as ours.
_DRIVER_CALLS = (
    (moderngl.VertexArray, "render"),
    (moderngl.Framebuffer, "clear"),
    (moderngl.Texture, "write"),
    (moderngl.Buffer, "write"),
    (moderngl.Buffer, "orphan"),
)


class OnceAFrame(Pump):
    """What most engines do: read events as a frame starts, block in the swap, and sleep until the cap."""

    _frame_starts = True

    def poll(self) -> None:
        if self._frame_starts:
            self._frame_starts = False
            for _ in range(2):  # Xlib may hand over only what the last swap read, and leave newer events for later
                super().poll()

    def swap(self, threaded: bool) -> int:
        return super().swap(threaded=False)

    def finish(self, threaded: bool) -> None:
        pass

    def pace(self, max_fps: int) -> None:
        super().pace(max_fps)
        self._frame_starts = True

    def _wait(self, timeout_ns: int) -> None:
        if timeout_ns:
            time.sleep(timeout_ns / 1e9)
        else:
            super()._wait(0)


class WithQuad(Pump):
    """Can show the least that a textured picture costs in the studio's own window."""

    current: ClassVar["WithQuad"]

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._gl = gl = window.gl
        self._quad = gl.vertex_array(gl.program(_QUAD_VERTEX, _QUAD_FRAGMENT), [])
        self._texture = gl.texture((256, 256), 4, random.Random(1).randbytes(256 * 256 * 4))
        WithQuad.current = self

    def show_quad(self) -> int:
        """Returns how long that took."""
        start_ns = NativeCore.now_ns()
        self._gl.clear()
        self._texture.use(0)
        self._quad.render(moderngl.TRIANGLE_STRIP, 4)
        return self.swap(threaded=False) - start_ns


class Metered(Pump):
    """Counts the main thread's CPU time outside the driver's calls and the swap. Most of its own cost counts too."""

    _driver_ns = 0

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        for owner, name in (*_DRIVER_CALLS, (window, "flush"), (self, "swap"), (self, "finish")):
            setattr(owner, name, _left_out(getattr(owner, name)))

    @staticmethod
    def own_ns() -> int:
        return time.thread_time_ns() - Metered._driver_ns


def _left_out(call: Callable[..., Any]) -> Callable[..., Any]:
    def timed(*arguments: Any, **keywords: Any) -> Any:
        start_ns = time.thread_time_ns()
        result = call(*arguments, **keywords)
        Metered._driver_ns += time.thread_time_ns() - start_ns
        return result

    return timed
