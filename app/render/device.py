"""The GL context, and what every pass shares of it."""

from typing import Protocol, TypeVar

import moderngl
import numpy as np

from app.engine.paths import ASSETS

MAX_QUADS = 1 << 16
"""The most quads that one draw call takes."""

FRAME_BYTES = 128
"""The size of the `Frame` block in frame.glsl."""

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "basic render", "software")


class _Releasable(Protocol):
    def release(self) -> None: ...


_Object = TypeVar("_Object", bound=_Releasable)


class Device:
    """Owns the renderer's GL objects, since nothing collects them."""

    def __init__(self, ctx: moderngl.Context) -> None:
        self.ctx = ctx
        self.software = any(name in ctx.info["GL_RENDERER"].lower() for name in _SOFTWARE)
        self._objects: list[_Releasable] = []
        self.frame = self.keep(ctx.buffer(reserve=FRAME_BYTES, dynamic=True))
        corners = np.arange(MAX_QUADS, dtype=np.uint32)[:, None] * 4 + np.array([0, 1, 2, 0, 2, 3], np.uint32)
        self._quad_indices = self.keep(ctx.buffer(corners))

    def keep(self, made: _Object) -> _Object:
        self._objects.append(made)
        return made

    def drop(self, made: _Releasable) -> None:
        self._objects = [kept for kept in self._objects if kept is not made]
        made.release()

    def program(self, name: str, **defines: float) -> moderngl.Program:
        """Compiles `name`.vert and `name`.frag."""
        common, vertex, fragment = (
            (ASSETS / "shaders" / file).read_text("utf-8") for file in ("frame.glsl", f"{name}.vert", f"{name}.frag")
        )
        head = "#version 330 core\n" + "".join(f"#define {key} {value}\n" for key, value in defines.items()) + common
        return self.keep(self.ctx.program(vertex_shader=head + vertex, fragment_shader=head + fragment))

    def quads(self, program: moderngl.Program, *content: tuple[moderngl.Buffer | str, ...]) -> moderngl.VertexArray:
        """A vertex array in which each four vertices make a quad. Render six indices for each."""
        return self.keep(self.ctx.vertex_array(program, list(content), self._quad_indices))

    def stream(self) -> moderngl.Buffer:
        """A buffer for `refill`."""
        return self.keep(self.ctx.buffer(reserve=4, dynamic=True))

    @property
    def bytes_held(self) -> int:
        return sum(_size(made) for made in self._objects)

    def release(self) -> None:
        while self._objects:
            self._objects.pop().release()


def refill(buffer: moderngl.Buffer, data: bytes) -> None:
    """Replaces the contents without waiting for draws that still read the old ones."""
    buffer.orphan(len(data))
    buffer.write(data)


def _size(made: _Releasable) -> int:
    if isinstance(made, moderngl.Buffer):
        return made.size
    if isinstance(made, moderngl.Texture | moderngl.Renderbuffer):
        return made.width * made.height * made.components * int(made.dtype[-1])
    if isinstance(made, moderngl.TextureArray):
        return made.width * made.height * made.layers * made.components
    return 0
