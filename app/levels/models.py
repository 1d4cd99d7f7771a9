"""The contents of the files that a level names."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from app._core import LoadProgress, Mesh, VoxelModel
from app.engine import InputError
from app.files.watch import Signature, signature_of
from app.levels.level import Level
from app.levels.mesh_files import MESH_SUFFIXES, read_mesh
from app.levels.vox_files import VOX_SUFFIX, read_vox

MODEL_SUFFIXES = (*MESH_SUFFIXES, VOX_SUFFIX)


@dataclass(frozen=True, eq=False)
class Model:
    content: Mesh | VoxelModel
    sources: Mapping[Path, Signature]
    """The files that it was read from, as they were then."""
    summary: str
    remarks: tuple[str, ...] = ()
    """About textures and materials that could not be used."""


Models: TypeAlias = Mapping[Path, Model]


def read_model(path: Path, progress: LoadProgress | None = None) -> Model:
    sources = {path: signature_of(path)}  # first, so that a change during the reading is noticed
    if path.suffix.lower() == VOX_SUFFIX:
        voxels = read_vox(path, progress)
        return Model(voxels, sources, f"{voxels.count:,} blocks")
    file = read_mesh(path, progress)
    skipped = f", and {file.degenerate:,} with no area" if file.degenerate else ""
    others = {other: signature_of(other) for other in file.other_files}
    return Model(file.mesh, others | sources, f"{file.mesh.triangle_count:,} triangles{skipped}", tuple(file.warnings))


def read_models(level: Level, progress: LoadProgress | None = None) -> Models:
    """On this thread. Raises `InputError`."""
    return {path: read_model(path, progress) for path in level.files}


def check_loaded(level: Level, models: Models, copy: str = "the export") -> None:
    """Refuses to make a `copy` of a level that a model is missing from."""
    if missing := [file for file in level.files if file not in models]:
        raise InputError(f"{missing[0]} is not loaded, so {copy} would lack it.")
