"""Every kind of file that Activerse stores, and a way to open one and put it to use.

An opener gives a value that can be compared, or raises `InputError`.
"""

import json
import shutil
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from app import _core
from app.engine import ChunkStore, InputError, PhysicsSettings
from app.export import folder
from app.files import reader
from app.files.atomic import write_atomic
from app.files.folders import home, user_folder
from app.files.recent import RecentFiles
from app.files.trash import list_trash
from app.games.optishoot.round_file import read_round
from app.games.optishoot.weapon_set import WeaponSet
from app.games.playtests.plans import open_plan
from app.games.sandbox import world_formats
from app.games.sandbox.world_file import WorldFile
from app.games.sandbox.worlds import world_path
from app.levels.level_file import read_level
from app.levels.placing import place_level
from app.studio.last_session import LastSession
from app.tuning.editing import preferences
from app.tuning.editing.config import load_config
from app.tuning.editing.drafts import draft_path
from app.tuning.editing.layout import load_layout
from app.tuning.editing.presets import read_preset
from app.tuning.editing.tuner import Tuner
from app.tuning.replay.recordings import read_recording, replay
from app.tuning.scenarios.scenario import read_scenario
from tests.support import FIXTURES, run_command


class Format(NamedTuple):
    open: Callable[[Path], object]
    newest: int = reader.FORMAT
    fixtures: str = "{kind}-v{version}[-.]*"


def fixtures_of(kind, version="*"):
    return sorted(FIXTURES.glob(FORMATS[kind].fixtures.format(kind=kind, version=version)))


def _refuse(message):
    raise InputError(message)


def _remembered(name, load):
    def opened(path):
        shutil.copyfile(path, home() / name)
        remembered = load(_refuse)
        return remembered.settings.values(), remembered.names

    return Format(opened)


def _draft(path):
    write_atomic(draft_path("game"), path.read_bytes())
    with closing(Tuner(PhysicsSettings(), "game", None)) as tuner:
        if not draft_path("game").exists():
            _refuse(tuner.notices[0][0])
        return tuner.slot, tuner.settings.values(), tuner.other_values, len(tuner.offers)


def _recent(path):
    shutil.copyfile(path, home() / "recent.toml")
    with closing(RecentFiles()) as recent:
        recent.add(path)
        recent.listed()
        return recent._read()


def _session(path):
    shutil.copyfile(path, home() / "session.toml")
    write_atomic(world_path("hills"), b"")
    session = LastSession(_refuse)
    return session.size, session.workspace, session.game()


def _trash(path):
    deleted = user_folder("trash") / "one"
    write_atomic(deleted / "deleted.toml", path.read_bytes())
    write_atomic(deleted / "content" / "old.toml", b"")
    return list_trash() or _refuse(f"{path}: left out")


def _weapons(path):
    shutil.copyfile(path, home() / "weapons.toml")
    with closing(WeaponSet(_refuse)) as weapon_set:
        return {name: weapon.values() for name, weapon in weapon_set.weapons.items()}


def _level(path):
    level = read_level(path)
    shapes = tuple(solid for solid in level.solids if solid.shape != "mesh")
    place_level(replace(level, solids=shapes, blocks=()), {}, ChunkStore())
    return level


def _sitting(path):
    result = run_command("results", path, "--json", "--csv", home() / "trials.csv", "--html", home() / "report.html")
    if result.exit_code:
        _refuse(result.output.strip())
    return json.loads(result.stdout, parse_constant=float.fromhex)["studies"]


def _recording(path):
    file = read_recording(path)
    result, difference = replay(file, None)
    assert (file.flaw or None, difference) == (None, None)
    return result


def _world(path):
    with closing(WorldFile(shutil.copyfile(path, home() / "copy.world"))) as file:
        contents = file.read()
        return (file.terrain, contents.player) if contents.intact else _refuse(f"{path} is damaged.")


_RECORDING_HEADER = _core.recording_header("", PhysicsSettings()._rules())
FORMATS = {
    "config": Format(lambda path: load_config(path).values()),
    "draft": Format(_draft),
    "export-record": Format(
        lambda path: folder._read_record(path) or _refuse(f"{path}: ignored"),
        folder.RECORD_FORMAT,
        "{kind}-{version}/*/.exported.json",
    ),
    "gamepad": _remembered("gamepad.toml", preferences.load_gamepad),
    "layout": _remembered("layout.toml", load_layout),
    "level": Format(_level),
    "options": _remembered("options.toml", preferences.load_options),
    "plan": Format(lambda path: replace(open_plan(path).study, name="")),
    "preset": Format(read_preset),
    "recent": Format(_recent),
    "recording": Format(_recording, int.from_bytes(_RECORDING_HEADER[12:16], "little")),
    "round": Format(lambda path: read_round(path).as_row()),
    "scenario": Format(read_scenario),
    "session": Format(_session),
    "sitting": Format(_sitting),
    "trash": Format(_trash, fixtures="{kind}-v{version}/*/deleted.toml"),
    "weapons": Format(_weapons),
    "workspaces": _remembered("workspaces.toml", load_layout),
    "world": Format(_world, world_formats.FORMAT),
}
