"""A world's blocks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from app import _core
from app.engine.blocks import BY_CELL, BlockType, cell_of
from app.engine.solids import Solid
from app.engine.vec import Triple, Vec3, triple

CHUNK = 16
"""Cells along each side of a chunk."""
UNEDITED = 255
"""In `ChunkStore.edits`, a cell where the terrain's own block stands."""
SEEDS = range(-(2**63), 2**63)


class VoxelPhysicsQuery(Protocol):
    """All that physics needs of a world."""

    def get_block(self, x: int, y: int, z: int, /) -> BlockType | None:
        """The block in a cell; None for air and for unloaded chunks."""


class RayHit(NamedTuple):
    cell: tuple[int, int, int]
    block: BlockType
    normal: Triple
    """Points out of the face that was hit. Zero when the ray starts inside the block."""
    distance: float
    point: Vec3

    @property
    def solid(self) -> Solid | None:
        """What was hit, unless that was a block. `cell` is then only where `point` lies."""
        return getattr(self, "_solid", None)


class _SolidHit(RayHit):
    """A sixth field would break programs that unpack a hit."""

    _solid: Solid


class ChunkStore:
    """The landscape of a seed, or air without one, under edits that survive their chunk's unloading.

    With `flat`, level grass takes the place of the air below Y = 0.

    The cells live in the core's voxel mirror, so an edit acts in the very next step.
    """

    def __init__(self, seed: int | None = None, *, flat: bool = False) -> None:
        if isinstance(seed, int) and not SEEDS[0] <= seed <= SEEDS[-1]:
            raise ValueError("the seed is too large; it must be a whole number of at most 18 digits")
        if flat and seed is not None:
            raise ValueError("flat ground has no seed; give one or the other")
        self.seed = seed
        self._endless = flat or seed is not None
        self._mirror = _core.Mirror(seed, flat)
        self._solids: tuple[tuple[_core.Mirror, int], tuple[Solid, ...]] = (self._mirror, 0), ()

    def get_block(self, x: float, y: float, z: float) -> BlockType | None:
        """The block at a position; None for air and for unloaded chunks."""
        return BY_CELL[self._mirror.cell((x, y, z))]

    def set_block(self, x: float, y: float, z: float, block: BlockType | None) -> None:
        """Places a block, or air for None, loading its chunk if need be."""
        self.fill((x, y, z), (x, y, z), block)

    def fill(self, corner: Iterable[float], opposite: Iterable[float], block: BlockType | None) -> None:
        """Sets every cell of a box, both corners included."""
        self._mirror.fill(triple(corner), triple(opposite), cell_of(block))

    @property
    def solids(self) -> tuple[Solid, ...]:
        """Ramps, stairs, movers and meshes. Assign them all, or add with `chunks.solids += (solid,)`."""
        now = self._mirror, self._mirror.solids_revision
        if self._solids[0] != now:  # a replay sets them in the core
            self._solids = now, tuple(map(Solid._from_core, self._mirror.solids()))
        return self._solids[1]

    @solids.setter
    def solids(self, solids: Iterable[Solid]) -> None:
        solids = tuple(solids)
        if wrong := [one for one in solids if not isinstance(one, Solid)]:
            raise TypeError(f"solids must each be a Solid, not {type(wrong[0]).__name__}")
        if solids != self.solids:
            self._mirror.set_solids([solid._native for solid in solids])
            self._solids = (self._mirror, self._mirror.solids_revision), solids

    @property
    def time_ns(self) -> int:
        """The movers' time, which only the player's steps advance. Set it to 0 to start them over."""
        return self._mirror.time_ns

    @time_ns.setter
    def time_ns(self, time_ns: int) -> None:
        self._mirror.time_ns = time_ns

    @property
    def revision(self) -> int:
        """Rises with every edit."""
        return self._mirror.revision

    def edits(self, since: int = 0) -> Iterator[tuple[tuple[int, int, int], bytes]]:
        """Each chunk edited after the revision `since`, as its position in chunks and its changes.

        The changes are a byte a cell, X running fastest, then Z, then Y: 255 where the seed's own block stands, 0 for
        air, else `BlockType.cell`. This is a cheap snapshot, and the work is done by whichever thread reads it.
        """
        return _core.Edits(self._mirror, since)

    def restore(self, chunk: tuple[int, int, int], changes: bytes) -> None:
        """Puts back one item of `edits`, in place of that chunk's present edits."""
        _core.restore_edits(self._mirror, chunk, changes)

    def find_spawn(self) -> tuple[Vec3, float]:
        """A position on dry, level, open ground of the seed's landscape, and a yaw toward a view. Ignores edits."""
        found = self._mirror.find_spawn()
        if found is None:
            raise ValueError("a ChunkStore without a seed has no ground to spawn on")
        return Vec3(*found[0]), found[1]

    def _solid_around(self, point: Iterable[float]) -> Solid | None:
        """The box, ramp or stairs that a point is in, water included."""
        hit = self._mirror.raycast(triple(point), (0, 1, 0), 1e-6, True) if self.solids else None
        return self.solids[hit.solid] if hit and hit.solid is not None else None

    def raycast(
        self, origin: Iterable[float], direction: Iterable[float], reach: float, *, water_solids: bool = False
    ) -> RayHit | None:
        """The first solid or loaded block within `reach` metres. Water stops the ray only as a solid, if asked."""
        start, along = triple(origin), triple(direction)
        hit = self._mirror.raycast(start, along, reach, water_solids)
        if hit is None:
            return None
        (x, y, z), block = hit.cell, BlockType(hit.block - 1)
        point = Vec3(*start) + Vec3(*along).normalised() * hit.distance
        if hit.solid is None:
            return RayHit((x, y, z), block, triple(map(int, hit.normal)), hit.distance, point)
        found = _SolidHit((x, y, z), block, triple(hit.normal), hit.distance, point)
        found._solid = self.solids[hit.solid]
        return found
