"""A level's geometry as a .glb file, for a modeller or an engine."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path

import numpy as np

from app import _core
from app.engine import BlockType, ChunkStore, InputError, Solid
from app.engine.blocks import facts_of, name_of
from app.levels.block_faces import block_faces
from app.levels.level import ImportedMesh, Level
from app.levels.mesh_files import NamedMesh, write_glb
from app.levels.models import Models, check_loaded
from app.levels.placing import place_level


def export_level(path: Path, level: Level, models: Models) -> None:
    """An object for each solid, with movers where they start, and one for each type of block."""
    check_loaded(level, models)
    chunks = ChunkStore()
    place_level(level, models, chunks)
    if not (meshes := list(_meshes(level, chunks))):
        raise InputError("The level has no solids or blocks, so there is nothing to export.")
    write_glb(path, meshes)


def save_meshes(solids: Iterable[Solid | ImportedMesh], beside: Path) -> tuple[Solid | ImportedMesh, ...]:
    """The solids as a file can name them: a mesh that exists only in memory is written out."""
    files: dict[_core.Mesh, Path] = {}

    def named(solid: Solid | ImportedMesh) -> Solid | ImportedMesh:
        if isinstance(solid, ImportedMesh) or solid.mesh is None:
            return solid
        if solid.mesh not in files:
            files[solid.mesh] = path = beside.parent.resolve() / f"{beside.stem}-mesh-{len(files) + 1}.glb"
            write_glb(path, [_solid_mesh(path.stem, Solid("mesh", mesh=solid.mesh))])
        placing = {one.name: getattr(solid, one.name) for one in fields(ImportedMesh) if one.name != "file"}
        return ImportedMesh(files[solid.mesh], **placing)

    return tuple(map(named, solids))


def _meshes(level: Level, chunks: ChunkStore) -> Iterator[NamedMesh]:
    for number, (part, solid) in enumerate(zip(level.solids, chunks.solids, strict=True), 1):
        yield _solid_mesh(f"{part.file.stem if isinstance(part, ImportedMesh) else part.shape} {number}", solid)
    for block, corners in block_faces(chunks):
        yield NamedMesh(f"{name_of(block)} blocks", corners, _colour(block))


def _solid_mesh(name: str, solid: Solid) -> NamedMesh:
    colours = np.frombuffer(solid.mesh.colours(), np.uint8) if solid.mesh else _colour(solid.type)
    return NamedMesh(name, np.frombuffer(solid._native.triangles(0)), colours)


def _colour(block: BlockType) -> list[int]:
    return [round(255 * part) for part in facts_of(block).colour]
