"""Saving a playtest as a folder that holds all it needs, to send to testers."""

import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from app.engine import InputError, PhysicsSettings
from app.files.atomic import patiently, write_error
from app.files.folders import check_name, is_file
from app.files.writer import Entry, save_document, value_entries
from app.games.optishoot.settings import RoundRules, Weapon
from app.games.playtests.plans import open_plan
from app.levels.level import ImportedMesh, ImportedVoxels
from app.levels.level_file import level_entries
from app.levels.opening import Opened
from app.levels.timed_run import run_goals
from app.tuning.playtests.limits import PLAN_FILE
from app.tuning.playtests.playtest import Playtest
from app.tuning.playtests.study import Study

_READ_ME = """Thank you for testing.

1. Open a terminal in this folder, and run:  activerse playtest plan.toml
2. Follow the screens. If you have to stop, the same command and the same name take you back to where you were.
3. Send back your file from the folder "results".

The test is blind, so please do not look into the other files.
"""


def save_plan(folder: Path, playtest: Playtest) -> None:
    """The folder appears whole, and only once its plan has been read back. One that holds anything is refused."""
    check_name(folder.name)
    if playtest.level and not run_goals(playtest.level.level):
        raise InputError("The level has no goal to run to. Add one in the editor.")
    staging = Path(os.path.realpath(folder.parent), f".activerse-{os.urandom(6).hex()}")
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{folder} is there already, and may hold results. Choose another name.")
        _write(staging, playtest)
        _check(staging)
        if folder.exists():
            folder.rmdir()
        patiently(staging.rename, folder)
    except OSError as error:
        raise write_error(folder, error) from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _write(folder: Path, playtest: Playtest) -> None:
    study = playtest.study
    for name, values in study.presets.items():
        save_document(folder / _file("presets", name), value_entries(PhysicsSettings, values))
    if playtest.level:
        _write_level(folder / _file("level", study.level), playtest.level)
    else:
        weapons = (value_entries(Weapon, values, (name,)) for name, values in study.weapons.items())
        save_document(folder / "weapons.toml", [entry for entries in weapons for entry in entries])
    save_document(folder / PLAN_FILE, _entries(study))
    (folder / "READ ME.txt").write_text(_READ_ME, "utf-8")


def _file(folder: str, name: str) -> str:
    return f"{folder}/{check_name(name)}.toml"


def _entries(study: Study) -> Iterator[Entry]:
    yield Entry(("game",), study.game)
    if study.level:
        yield Entry(("level",), _file("level", study.level))
    else:
        yield from (Entry(("mode",), study.mode), Entry(("weapons",), "weapons.toml"), Entry(("seed",), study.seed))
    yield Entry(("presets",), [_file("presets", name) for name in study.presets])
    yield from (Entry(("repeats",), study.repeats), Entry(("seconds",), study.seconds))
    yield from value_entries(RoundRules, study.rules, ("rules",))
    yield Entry(("question",), [question._asdict() for question in study.questions])


def _write_level(path: Path, opened: Opened) -> None:
    level = opened.level
    copies = {
        file: _copy_model(file, opened.models[file].sources, path.parent / f"model-{number}")
        for number, file in enumerate(level.files, 1)
    }
    solids = tuple(
        replace(one, file=copies[one.file]) if isinstance(one, ImportedMesh) else one for one in level.solids
    )
    blocks = tuple(
        replace(one, file=copies[one.file]) if isinstance(one, ImportedVoxels) else one for one in level.blocks
    )
    save_document(path, level_entries(replace(level, solids=solids, blocks=blocks), path.parent))


def _copy_model(file: Path, sources: Iterable[Path], into: Path) -> Path:
    """Its buffers, materials and textures keep their places beside it. Returns the copy."""
    files = {Path(os.path.normpath(one)) for one in (file, *filter(is_file, sources)) if one.anchor == file.anchor}
    root = os.path.commonpath([one.parent for one in files])
    for one in files:
        (copy := into / one.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
        if not is_file(one):
            raise InputError(f"{one} is no longer there, so the level would lack it.")
        shutil.copyfile(one, copy)
    return into / Path(os.path.normpath(file)).relative_to(root)


def _check(folder: Path) -> None:
    opened = open_plan(folder).level
    for file, model in opened.models.items() if opened else ():
        for source in filter(is_file, model.sources):
            if not Path(os.path.realpath(source)).is_relative_to(folder):
                raise InputError(f"{file.name} names {source} by its full path, which testers will not have.")
