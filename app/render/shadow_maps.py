"""What the sun sees, in three maps of growing width around the eye."""

import struct
from collections.abc import Callable

import moderngl

from app import _core
from app.render.device import UNITS, Device
from app.render.quality import Lighting
from app.render.shapes import Shapes
from app.render.solids import Solids
from app.render.sun import AXES, MAP_SIZE
from app.render.terrain import QuadList, Terrain

_HALF_WIDTHS = 14.0, 48.0, 160.0
_STEPS = 32  # a map moves by this share of its width, which is whole texels: edges stay still as the eye moves
_WITH_BOXES = 2  # figures are too small for the last map
_GL_DEPTH_CLAMP = 0x864F
_BEAM = struct.Struct("4f")
_BEAM_OFFSET = 96  # of `beam` in frame.glsl


class ShadowMaps:
    """A map is drawn again only when it has moved or something in it may have."""

    def __init__(self, device: Device, terrain: Terrain, solids: Solids, shapes: Shapes) -> None:
        self._device, self._terrain, self._solids, self._shapes = device, terrain, solids, shapes
        self._depth = device.keep(device.ctx.depth_texture((MAP_SIZE * len(_HALF_WIDTHS), MAP_SIZE)))
        self._depth.filter = moderngl.LINEAR, moderngl.LINEAR
        self._depth.repeat_x = self._depth.repeat_y = False
        self._framebuffer = device.keep(device.ctx.framebuffer(depth_attachment=self._depth))
        self._casters = [QuadList(device, _core.MeshPool.GROUP) for _ in _HALF_WIDTHS]
        self._listed: list[object] = [None] * len(_HALF_WIDTHS)
        self._drawn: list[object] = [None] * len(_HALF_WIDTHS)

    def draw(self, eye: tuple[float, float, float], view: _core.View, pump: Callable[[], object]) -> bytes:
        """Brings the maps up to date, and returns `beams` for light.glsl. It leaves its own framebuffer in use."""
        ctx, beams = self._device.ctx, b""
        seen = [x * eye[0] + y * eye[1] + z * eye[2] for x, y, z in AXES]  # in 64 bits, so it holds far out
        chunk = [part // 16 for part in eye]
        self._framebuffer.use()
        ctx.enable_only(moderngl.DEPTH_TEST)
        ctx.enable_direct(_GL_DEPTH_CLAMP)  # what is nearer to the sun than the map's depth reaches still counts
        for index, half in enumerate(_HALF_WIDTHS):
            step = 2 * half / _STEPS
            middle = [round(part / step) * step for part in seen]
            shift = seen[0] - middle[0], seen[1] - middle[1], seen[2] - middle[2]
            beams += _BEAM.pack(*shift, half)
            boxes = self._shapes.solid_boxes if index < _WITH_BOXES else b""
            contents = middle, self._terrain.revision, self._solids.revision, boxes and (boxes, eye)
            if contents == self._drawn[index]:
                continue
            self._drawn[index], beam = contents, _core.Beam(AXES, shift, half)
            if self._listed[index] != (listed := (middle, self._terrain.revision, chunk)):
                self._listed[index] = listed
                self._casters[index].load(self._terrain.casters(view, beam))
            self._framebuffer.viewport = viewport = index * MAP_SIZE, 0, MAP_SIZE, MAP_SIZE
            self._framebuffer.clear(viewport=viewport)
            self._device.frame.write(beams[-_BEAM.size :], _BEAM_OFFSET)
            self._terrain.draw_casters(self._casters[index], pump)
            self._solids.draw_casters(view, beam, pump)
            if boxes:
                self._shapes.draw_solid_boxes(Lighting.CASTER)
        ctx.disable_direct(_GL_DEPTH_CLAMP)
        self._depth.use(UNITS["shadow_maps"])
        return beams

    def release(self) -> None:
        for casters in self._casters:
            casters.release()
        self._device.drop(self._framebuffer)
        self._device.drop(self._depth)
