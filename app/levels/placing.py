"""Putting a level into a world."""

from pathlib import Path
from weakref import WeakKeyDictionary

from app._core import Mesh, VoxelModel
from app.engine import ChunkStore, InputError, Solid, Vec3, World
from app.engine.chunks import CHUNK, UNEDITED
from app.levels.level import Box, ImportedMesh, ImportedVoxels, Level
from app.levels.level_file import read_level
from app.levels.models import Model, Models, read_models
from app.levels.vox_files import place_voxels

_UNEDITED_CHUNK = bytes([UNEDITED]) * CHUNK**3
_Blocks = list[tuple[Box | ImportedVoxels, Model | None]]


class _Placed:
    """The blocks that a store was last given, and what it held before any."""

    def __init__(self, chunks: ChunkStore) -> None:
        self.blocks: _Blocks = []
        self.revision = chunks.revision
        self.underneath = dict(chunks.edits())


_PLACED: WeakKeyDictionary[ChunkStore, _Placed] = WeakKeyDictionary()


def place_level(level: Level, models: Models, chunks: ChunkStore) -> list[Solid | None]:
    """Makes the store hold this level in place of the last one, redoing only what differs.

    Returns what each of `level.solids` became: None for a mesh that `models` lacks. A model that does not fit where
    the level puts it raises `InputError`, and nothing changes.
    """
    made = place_solids(level, models, chunks)
    place_blocks(level, models, chunks)
    return made


def place_solids(level: Level, models: Models, chunks: ChunkStore) -> list[Solid | None]:
    made = [_loaded(one, models) if isinstance(one, ImportedMesh) else one for one in level.solids]
    chunks.solids = tuple(filter(None, made))
    return made


def place_blocks(level: Level, models: Models, chunks: ChunkStore) -> ChunkStore:
    if level.blocks or chunks in _PLACED:
        _place_blocks(_blocks_of(level, models), chunks)
    return chunks


def voxels_to_move(level: Level, models: Models, chunks: ChunkStore) -> int:
    """How many voxels of models `place_blocks` would have to take out or put in."""
    blocks, placed = _blocks_of(level, models), _PLACED[chunks].blocks if chunks in _PLACED else []
    moved = blocks[len(placed) :] if blocks[: len(placed)] == placed else placed + blocks
    return sum(model.content.count for _, model in moved if model and isinstance(model.content, VoxelModel))


def load_level(world: World, path: str | Path) -> Level:
    """Gives a world the level's blocks, solids and settings, and puts its controller, if it has one, at the start.

    Raises `InputError` for a bad file, and then changes nothing.
    """
    level = read_level(Path(path))
    place_level(level, read_models(level), world.chunks)
    world.chunks.time_ns = 0
    world.settings.update(level.settings)
    world.camera.yaw = level.yaw
    if controller := world.controller:
        controller.spawn, controller.yaw, controller.kill_y = Vec3(*level.start), level.yaw, level.kill_y
        controller.teleport(level.start)
    return level


def mesh_solid(part: ImportedMesh, mesh: Mesh) -> Solid:
    try:
        return Solid("mesh", mesh=mesh, **{key: value for key, value in vars(part).items() if key != "file"})
    except ValueError as error:
        raise InputError(f"{part.file} does not fit where the level puts it: {error}.") from None


def _blocks_of(level: Level, models: Models) -> _Blocks:
    return [(one, models.get(one.file) if isinstance(one, ImportedVoxels) else None) for one in level.blocks]


def _loaded(part: ImportedMesh, models: Models) -> Solid | None:
    model = models.get(part.file)
    return mesh_solid(part, model.content) if model and isinstance(model.content, Mesh) else None


def _place_blocks(blocks: _Blocks, chunks: ChunkStore) -> None:
    if chunks not in _PLACED:
        _PLACED[chunks] = _Placed(chunks)
    placed = _PLACED[chunks]
    if blocks[: len(placed.blocks)] != placed.blocks:
        for chunk, _ in chunks.edits(placed.revision):
            chunks.restore(chunk, placed.underneath.get(chunk, _UNEDITED_CHUNK))
        placed.blocks, placed.revision = [], chunks.revision
    for part, model in blocks[len(placed.blocks) :]:
        if isinstance(part, Box):
            chunks.fill(part.corner, part.opposite, part.block)
        elif model and isinstance(model.content, VoxelModel):
            place_voxels(model.content, chunks, part.at)
    placed.blocks = blocks
