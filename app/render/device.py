"""The GL context, and what every pass shares of it."""

import re
from collections.abc import Callable
from typing import Protocol, TypeVar

import moderngl
import numpy as np
from numpy.typing import ArrayLike

from app.engine.paths import ASSETS
from app.render import sun

MAX_QUADS = 1 << 16
"""The most quads that one draw call takes."""

AIR, WATER = (0.76, 0.86, 0.96), (0.07, 0.3, 0.53)
"""The colours of the horizon, which the shaders share."""

UNITS = {"tiles": 1, "pool": 2, "entries": 3, "rooms": 4, "shadow_maps": 5}
"""The texture unit of each sampler."""

_FRAME_BYTES = 112  # the `Frame` block in frame.glsl
_LIGHT_BYTES = 80  # the `Light` block in light.glsl
_CONSTANTS = {
    "AIR": str(AIR)[1:-1],
    "WATER": str(WATER)[1:-1],
    "SUN_COLUMNS": ", ".join(str(part) for axis in sun.AXES for part in axis),
    "MAP_SIZE": sun.MAP_SIZE,
}

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "basic render", "software")


class _Releasable(Protocol):
    def release(self) -> None: ...


_Object = TypeVar("_Object", bound=_Releasable)
Content = tuple[moderngl.Buffer, str, *tuple[str, ...]]
"""A buffer, its layout and the names of its attributes."""

_Key = TypeVar("_Key")
_Made = TypeVar("_Made")


class Device:
    """Owns the renderer's GL objects, since nothing collects them."""

    def __init__(self, ctx: moderngl.Context, flush: Callable[[], object] | None) -> None:
        self.ctx = ctx
        self.software = any(name in ctx.info["GL_RENDERER"].lower() for name in _SOFTWARE)
        self.start_drawing = flush if flush and self.software else lambda: None
        """Lets a software driver's threads fill in pixels while this one goes on with vertices."""
        self._objects: dict[int, _Releasable] = {}  # by identity, since a level may drop thousands at once
        self.frame = self.keep(ctx.buffer(reserve=_FRAME_BYTES, dynamic=True))
        self.light = self.keep(ctx.buffer(bytes(_LIGHT_BYTES), dynamic=True))
        corners = np.arange(MAX_QUADS, dtype=np.uint32)[:, None] * 4 + np.array([0, 1, 2, 0, 2, 3], np.uint32)
        self._quad_indices = self.keep(ctx.buffer(corners))

    def keep(self, made: _Object) -> _Object:
        self._objects[id(made)] = made
        return made

    def drop(self, made: _Releasable) -> None:
        self._objects.pop(id(made), None)
        made.release()

    def program(self, name: str, **defines: float) -> moderngl.Program:
        """Compiles `name`.vert and `name`.frag. A CASTER's fragment shader does nothing."""
        values = _CONSTANTS | defines
        head = "#version 330 core\n" + "".join(f"#define {key} {value}\n" for key, value in values.items())
        vertex, fragment = _source(f"{name}.vert"), _source("caster.frag" if "CASTER" in defines else f"{name}.frag")
        program = self.keep(self.ctx.program(f"{head}#define VERTEX\n{vertex}", head + fragment))
        for sampler in UNITS.keys() & set(program):
            program[sampler] = UNITS[sampler]
        if isinstance(block := program.get("Light", None), moderngl.UniformBlock):
            block.binding = 1
        return program

    def quads(self, program: moderngl.Program, *content: Content) -> moderngl.VertexArray:
        """A vertex array in which each four vertices make a quad. Render six indices for each."""
        return self.keep(self.ctx.vertex_array(program, [used(program, *one) for one in content], self._quad_indices))

    def floats(self, numbers: ArrayLike) -> moderngl.Buffer:
        return self.keep(self.ctx.buffer(np.ascontiguousarray(numbers, np.float32)))

    def stream(self) -> moderngl.Buffer:
        """A buffer for `refill`."""
        return self.keep(self.ctx.buffer(reserve=4, dynamic=True))

    @property
    def bytes_held(self) -> int:
        return sum(_size(made) for made in self._objects.values())

    def release(self) -> None:
        while self._objects:
            self._objects.popitem()[1].release()


class Variants(dict[_Key, _Made]):
    """Makes each value when it is first asked for."""

    def __init__(self, make: Callable[[_Key], _Made]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Made:
        return self.setdefault(key, self._make(key))


def _source(file: str) -> str:
    text = (ASSETS / "shaders" / file).read_text("utf-8")
    return re.sub(r'#include "(.+)"', lambda include: _source(include[1]), text)


def used(program: moderngl.Program, buffer: moderngl.Buffer, layout: str, *names: str) -> Content:
    """Makes padding of the attributes that the driver dropped from a program. moderngl's `skip_errors` binds them."""
    formats, slash, divisor = layout.partition("/")
    kept = [name for name in names if program.get(name, None)]
    parts = [
        part if name in kept else f"{part[0]}x{part[2:] or 4}"
        for part, name in zip(formats.split(), names, strict=True)
    ]
    return buffer, " ".join(parts) + slash + divisor, *kept


def refill(buffer: moderngl.Buffer, data: bytes) -> None:
    """Replaces the contents without waiting for draws that still read the old ones."""
    buffer.orphan(len(data))
    buffer.write(data)


def _size(made: _Releasable) -> int:
    if isinstance(made, moderngl.Buffer):
        return made.size
    if isinstance(made, moderngl.Texture | moderngl.Renderbuffer):
        return made.width * made.height * made.components * int(made.dtype[-1]) * max(made.samples, 1)
    if isinstance(made, moderngl.TextureArray):
        return made.width * made.height * made.layers * made.components
    return 0
