"""The dimness under roofs of solids. The core samples it on a thread, and the GPU holds the samples as a texture."""

import struct

import moderngl

from app import _core
from app.render.device import UNITS, Device

_Point = tuple[float, float, float]
_UNIFORMS = struct.Struct("8f")
_ALL_LIGHT = (0.0, 0.0, 0.0), 1.0, (3, 3, 3), bytes(54)


class Rooms:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._mirror: _core.Mirror | None = None
        self._rooms = _core.Rooms()
        self._box: tuple[_Point, _Point] | None = None
        self._texture = self._load(*_ALL_LIGHT)

    def follow(self, mirror: _core.Mirror) -> None:
        if mirror is not self._mirror:
            self._mirror, self._rooms = mirror, _core.Rooms()
            self._take()

    def prepare(self, view: _core.View) -> bool:
        """Returns whether anything dim may be in view."""
        if self._mirror and self._rooms.update(self._mirror, view):
            self._take()
        return self._box is not None and view.may_show(*self._box)

    @property
    def settled(self) -> bool:
        return not self._rooms.working

    def bind(self, eye: _Point) -> bytes:
        """Returns the first part of the `Light` block."""
        self._texture.use(UNITS["rooms"])
        x, y, z = self._corner
        return _UNIFORMS.pack(x - eye[0], y - eye[1], z - eye[2], self._spacing, *self._scale, 0)

    def _take(self) -> None:
        dimness = self._rooms.take()
        self._device.drop(self._texture)
        self._texture = self._load(*(dimness or _ALL_LIGHT))
        (x, y, z), (width, height, depth) = self._corner, (count * self._spacing for count in self._texture.size)
        self._box = ((x, y, z), (x + width, y + height, z + depth)) if dimness else None

    def _load(
        self, corner: _Point, spacing: float, size: tuple[int, int, int], samples: bytes
    ) -> moderngl.TextureArray:
        self._corner, self._spacing = corner, spacing
        self._scale = 1 / (size[0] * spacing), 1 / (size[1] * spacing), 1 / spacing
        texture = self._device.keep(self._device.ctx.texture_array(size, 2, samples))
        texture.repeat_x = texture.repeat_y = False
        return texture
