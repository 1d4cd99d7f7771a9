"""Draws the chunks. The core keeps their quads in one pool and lists the visible ones; the GPU holds copies of both."""

from collections.abc import Callable

import moderngl
import numpy as np
from numpy.typing import NDArray

from app import _core
from app.engine import BlockType, Camera, ChunkStore
from app.engine.blocks import facts_of
from app.render.device import MAX_QUADS, UNITS, Device, Variants
from app.render.quality import Lighting
from app.render.tiles import with_blurred_copies

_ROW = _core.MeshPool.ROW
_ITEM_BYTES = 8  # of a quad, and of an entry in a list
_SURFACE_DROP = 0.11  # metres from the top of a cell to the surface of the water in it
_BATCHES = 6
_MIN_BATCH = 1024
_FAR_FOG_CHUNKS = 6
_NO_QUADS = bytes(_ITEM_BYTES)  # an entry that draws nothing, so that a pass with no terrain still warms its shader up


def is_underwater(chunks: ChunkStore, camera: Camera) -> bool:
    """Whether the eye is below the water's surface as it is drawn."""
    x, y, z = camera.position
    if (solid := chunks._solid_around((x, y, z))) and solid.type is BlockType.WATER:
        return True
    if chunks.get_block(x, y, z) is not BlockType.WATER:
        return False
    above = chunks.get_block(x, y + _SURFACE_DROP, z)
    return above is BlockType.WATER or (above is not None and not facts_of(above).translucent)


class _Rows:
    """An array that a vertex shader can index: a texture, since OpenGL 3.3 has no storage buffers."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self.texture = self._make(1)

    def _make(self, rows: int) -> moderngl.Texture:
        texture = self._device.keep(self._device.ctx.texture((_ROW, rows), 2, dtype="u4"))
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture

    def resize(self, rows: int) -> None:
        """Loses the contents, unless the size stays the same."""
        if rows != self.texture.height:
            self._device.drop(self.texture)
            self.texture = self._make(rows)

    def fill(self, data: bytes) -> None:
        rows, rest = divmod(len(data) // _ITEM_BYTES, _ROW)
        if rows >= self.texture.height:
            self.resize(2 * rows)
        view, whole = memoryview(data), rows * _ROW * _ITEM_BYTES
        if rows:
            self.texture.write(view[:whole], (0, 0, _ROW, rows))
        if rest:
            self.texture.write(view[whole:], (0, rows, rest, 1))


class QuadList:
    """A list of the core's, whose entries stand for `group` quads each."""

    def __init__(self, device: Device, group: int) -> None:
        self._device, self._group = device, group
        self._entries = _Rows(device)
        self._min_batch = _MIN_BATCH if device.software else MAX_QUADS
        self._listed = b""

    def load(self, entries: bytes) -> None:
        entries = entries or _NO_QUADS
        if entries != self._listed:
            self._entries.fill(entries)
            self._listed = entries

    def draw(self, array: moderngl.VertexArray, pump: Callable[[], object]) -> None:
        """A software driver shades vertices inside the call, so input is pumped between a few batches."""
        count = len(self._listed) // _ITEM_BYTES * self._group
        batch = max(count // _BATCHES + 1, self._min_batch)
        self._entries.texture.use(UNITS["entries"])
        for base in range(0, count, MAX_QUADS):  # one call reaches only so many
            if base:
                array.program["first_entry"] = base // self._group
            quads = min(count - base, MAX_QUADS)
            for first in range(0, quads, batch):
                array.render(vertices=min(batch, quads - first) * 6, first=first * 6)
                if quads > _MIN_BATCH:
                    self._device.start_drawing()
                    pump()
        if count > MAX_QUADS:
            array.program["first_entry"] = 0

    def release(self) -> None:
        self._device.drop(self._entries.texture)


def _tile_array(device: Device, tiles: NDArray[np.uint8]) -> moderngl.TextureArray:
    """A software driver takes a fifth of a second to build mipmaps, so there the shader picks among blurred copies."""
    size = tiles.shape[2]
    layers = (with_blurred_copies(tiles) if device.software else tiles).reshape(-1, size, size, 4)
    array = device.keep(device.ctx.texture_array((size, size, len(layers)), 4, layers))
    if not device.software:
        array.build_mipmaps()
    array.filter = moderngl.NEAREST if device.software else moderngl.LINEAR_MIPMAP_LINEAR, moderngl.NEAREST
    return array


class Terrain:
    def __init__(self, device: Device, tiles: NDArray[np.uint8]) -> None:
        self._device = device
        self._pool = _core.MeshPool(device.software)
        self._pools = 0
        self._quads = _Rows(device)
        self._tiles = _tile_array(device, tiles)
        self._copies = self._tiles.layers // (3 * len(tiles))
        self._opaque, self._translucent = QuadList(device, _core.MeshPool.GROUP), QuadList(device, 1)
        self._far_fog = False
        self._near_arrays = self._arrays(_core.MeshPool.GROUP)
        self._far_arrays = self._arrays(_core.MeshPool.GROUP, FAR_FOG=1)
        self._translucent_arrays = self._arrays(1, TRANSLUCENT=1, SURFACE_DROP=_SURFACE_DROP)

    def _arrays(self, group: int, **defines: float) -> Variants[Lighting, moderngl.VertexArray]:
        device = self._device
        defines |= {"ROW": _ROW, "ROW_BITS": _ROW.bit_length() - 1, "GROUP_BITS": group.bit_length() - 1}
        defines |= {"TILE_SIZE": self._tiles.width, "COPIES": self._copies}
        return Variants(lambda lighting: device.quads(device.program("terrain", **defines, **lighting.defines)))

    @property
    def revision(self) -> object:
        """Changes whenever the quads do."""
        return self._pools, self._pool.revision

    def upload(self, streamer: _core.Streamer, budget_ns: int) -> int:
        taken = self._pool.pull(streamer, budget_ns)
        if taken:
            self._quads.resize(self._pool.rows)
            for row, quads in self._pool.take_changes():
                self._quads.texture.write(quads, (0, row, _ROW, 1))
        return taken

    def prepare(self, view: _core.View, distance: int) -> list[float]:
        """Readies every pass, and returns how far below and above the eye the loaded terrain ends."""
        if lists := self._pool.cull(view, distance):
            self._opaque.load(lists[0])
            self._translucent.load(lists[1])
        self._far_fog = distance >= _FAR_FOG_CHUNKS
        self._tiles.use(UNITS["tiles"])
        self._quads.texture.use(UNITS["pool"])
        return self._pool.ends(view)

    def draw_opaque(self, lighting: Lighting, pump: Callable[[], object]) -> None:
        far_fog = self._far_fog and lighting is Lighting.BAKED  # beside light for each pixel it saves too little
        self._opaque.draw((self._far_arrays if far_fog else self._near_arrays)[lighting], pump)

    def draw_translucent(self, lighting: Lighting, pump: Callable[[], object]) -> None:
        self._translucent.draw(self._translucent_arrays[lighting], pump)

    def casters(self, view: _core.View, beam: _core.Beam) -> bytes:
        return self._pool.casters(view, beam)

    def draw_casters(self, casters: QuadList, pump: Callable[[], object]) -> None:
        casters.draw(self._near_arrays[Lighting.CASTER], pump)

    def clear(self) -> None:
        self._pool = _core.MeshPool(self._device.software)
        self._pools += 1
        self._quads.resize(1)
