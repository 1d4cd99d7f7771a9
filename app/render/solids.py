"""Draws the solids. The core groups them into models and lists the visible clusters; each model is one GL buffer."""

import math
from collections.abc import Callable

import moderngl

from app import _core
from app.engine import ChunkStore
from app.render.device import Device, Variants, used
from app.render.quality import Lighting

_SLOPE_SLACK = 0.01  # degrees, for normals of 16 bits: a face at exactly the limit is ground
_VERTICES_A_BATCH = 12_000
_LAYOUT = "3f 4i2 4u1", "position", "packed_normal", "paint"
_TRIANGLE_BYTES = 72

_Draws = list[tuple[int, bytes, bool, list[tuple[int, int]]]]


class _Pass:
    def __init__(self, device: Device, **defines: float) -> None:
        self._device = device
        self._program = device.program("solid", **defines)
        self._arrays: dict[int, moderngl.VertexArray] = {}
        self._max_slope: float | None = None

    def _array(self, buffer: moderngl.Buffer) -> moderngl.VertexArray:
        return self._device.keep(self._device.ctx.vertex_array(self._program, [used(self._program, buffer, *_LAYOUT)]))

    def warm_up(self, buffer: moderngl.Buffer) -> None:
        array = self._array(buffer)
        array.render(vertices=3)
        self._device.drop(array)

    def forget(self, model: int) -> None:
        if array := self._arrays.pop(model, None):
            self._device.drop(array)

    def mark_slopes(self, max_slope: float) -> None:
        if max_slope != self._max_slope:
            self._max_slope, self._program["least_up"] = max_slope, math.cos(math.radians(max_slope + _SLOPE_SLACK))

    def draw(
        self, draws: _Draws, buffers: dict[int, moderngl.Buffer], pump: Callable[[], object], *, culled: bool
    ) -> None:
        """With `culled`, only meshes show their backs. Face culling must be as `culled` says, and is left so.

        A software driver shades vertices inside the call, so input is pumped between batches.
        """
        device, arrays, place, unpumped, culling = self._device, self._arrays, self._program["place"], 0, culled
        assert isinstance(place, moderngl.Uniform)
        for model, placed, two_sided, runs in draws:
            if model not in arrays:
                arrays[model] = self._array(buffers[model])
            if culled and culling == two_sided:
                culling = not culling
                (device.ctx.enable if culling else device.ctx.disable)(moderngl.CULL_FACE)
            place.write(placed)
            render = arrays[model].render
            for first, count in runs:
                render(moderngl.TRIANGLES, count, first)
                unpumped += count
                if unpumped > _VERTICES_A_BATCH and device.software:
                    unpumped = 0
                    device.start_drawing()
                    pump()
        if culling != culled:
            device.ctx.enable(moderngl.CULL_FACE)


class Solids:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._greybox = _core.Greybox()
        self._buffers: dict[int, moderngl.Buffer] = {}
        self._shown: tuple[_core.Mirror, int] | None = None
        self._time_ns, self._max_slope = 0, 90.0
        self._changes, self._moving = 0, False
        self._mesh_bytes: list[int] = []
        self._written: dict[int, int] = {}
        self.uploaded = 1.0
        """The share of the meshes' triangles that can be drawn."""
        self._draws: tuple[_Draws, _Draws] = [], []
        self._opaque = Variants[Lighting, _Pass](lambda lighting: _Pass(device, **lighting.defines))
        self._translucent = Variants[Lighting, _Pass](lambda lighting: _Pass(device, TRANSLUCENT=1, **lighting.defines))
        self._nothing = device.keep(device.ctx.buffer(bytes(_TRIANGLE_BYTES)))
        self.warming_up = False
        """While it is set, each pass draws an empty triangle, so that the driver finishes compiling it."""

    @property
    def revision(self) -> object:
        """Changes whenever a solid's shape or place does."""
        return self._changes, self._time_ns

    def update(self, chunks: ChunkStore, max_slope: float) -> None:
        mirror, device = chunks._mirror, self._device
        if self._shown != (mirror, mirror.solids_revision):
            self._shown = mirror, mirror.solids_revision
            meshes = {solid.mesh for solid in chunks.solids if solid.mesh}
            self._mesh_bytes = [mesh.triangle_count * _TRIANGLE_BYTES for mesh in meshes]
            self.uploaded, self._changes = 0.0, self._changes + 1
            self._moving = any(solid.spin or any(solid.move_by) for solid in chunks.solids)
            for unused in self._greybox.show(mirror):
                self._written.pop(unused, None)
                if buffer := self._buffers.pop(unused, None):
                    for made in *self._opaque.values(), *self._translucent.values():
                        made.forget(unused)
                    device.drop(buffer)
        for part in self._greybox.take_uploads():
            self._changes += 1
            if not part.offset:
                self._buffers[part.model] = device.keep(device.ctx.buffer(reserve=part.model_bytes))
            self._buffers[part.model].write(part.vertices, part.offset)
            self._written[part.model] = part.offset + len(part.vertices)
        if self.uploaded < 1:
            self.uploaded = self._share_uploaded()
        self._time_ns, self._max_slope = chunks.time_ns if self._moving else 0, max_slope

    def _share_uploaded(self) -> float:
        """A large mesh has no model until a thread has sorted it, so meshes and models are matched by their sizes."""
        sizes, wanted = set(self._mesh_bytes), sum(self._mesh_bytes)
        done = sum(written for model, written in self._written.items() if self._buffers[model].size in sizes)
        return min(done / wanted, 1.0) if wanted else 1.0

    def prepare(self, view: _core.View) -> None:
        self._draws = self._greybox.cull(view, self._time_ns, self._device.software) if self._buffers else ([], [])

    def draw_opaque(self, lighting: Lighting, pump: Callable[[], object]) -> None:
        if self.warming_up:
            self._opaque[lighting].warm_up(self._nothing)
        if self._draws[0]:
            self._opaque[lighting].mark_slopes(self._max_slope)
            self._opaque[lighting].draw(self._draws[0], self._buffers, pump, culled=True)

    def draw_translucent(self, lighting: Lighting, pump: Callable[[], object]) -> None:
        if self.warming_up:
            self._translucent[lighting].warm_up(self._nothing)
        if self._draws[1]:
            self._device.ctx.enable(moderngl.CULL_FACE)
            self._translucent[lighting].draw(self._draws[1], self._buffers, pump, culled=True)
            self._device.ctx.disable(moderngl.CULL_FACE)

    def draw_casters(self, view: _core.View, beam: _core.Beam, pump: Callable[[], object]) -> None:
        if self.warming_up:
            self._opaque[Lighting.CASTER].warm_up(self._nothing)
        if self._buffers:
            draws = self._greybox.casters(view, self._time_ns, beam)
            self._opaque[Lighting.CASTER].draw(draws, self._buffers, pump, culled=False)
