"""A plan's file. What only a game can judge, its rules and weapons, is left for `app.games.playtests`."""

import os
from pathlib import Path
from typing import NamedTuple

from app._core import LoadProgress
from app.engine import InputError
from app.files.folders import is_file
from app.files.reader import Table, read_document
from app.files.spelling import fold, shorten, suggest
from app.levels import library
from app.levels.opening import Opened, open_level
from app.levels.timed_run import run_goals
from app.tuning.editing.presets import SUFFIX, list_presets, read_preset
from app.tuning.playtests.limits import FEWEST_PRESETS, MOST_PRESETS, MOST_REPEATS, MOST_SECONDS, PLAN_FILE, SECONDS
from app.tuning.playtests.study import MODES, QUESTIONS, Numbers, Question, questions_in

_KEYS = {"optishoot": ("weapons", "rules"), "blockout": ("level",)}


class Plan(NamedTuple):
    path: Path
    document: Table
    mode: str
    presets: dict[Path, Numbers]
    """Only the values that each states."""
    seconds: float
    repeats: int
    seed: int
    questions: tuple[Question, ...]
    level: Opened | None

    @property
    def name(self) -> str:
        return self.path.parent.name if self.path.name == PLAN_FILE else self.path.stem

    @property
    def files(self) -> tuple[Path, ...]:
        named = [self.document.path(key) for key in ("weapons", "level") if key in self.document]
        models = self.level.models.values() if self.level else ()
        return self.path, *self.presets, *named, *(source for model in models for source in model.sources)


def read_plan(path: Path) -> Plan:
    """A folder stands for the plan in it."""
    path = path.absolute() / PLAN_FILE if os.path.isdir(path) else path.absolute()  # noqa: PTH112
    document = read_document(path)
    game = document.choice("game", _KEYS)
    document.only("game", "mode", "presets", "repeats", "seconds", "seed", "question", *_KEYS[game])
    modes = [mode for mode, its_game in MODES.items() if its_game == game]
    mode = document.choice("mode", modes, default=modes[0])
    return Plan(
        path,
        document,
        mode,
        _presets(document, path.parent),
        document.number("seconds", 1, MOST_SECONDS, default=SECONDS[mode]),
        document.integer("repeats", 1, MOST_REPEATS, default=2),
        document.integer("seed", -(2**62), 2**62, default=1),
        questions_in(document) or QUESTIONS,
        _level(document) if mode == "run" else None,
    )


def _level(document: Table) -> Opened:
    path = document.path("level")
    bundled = library.BUNDLED / (document.text("level") + library.SUFFIX)
    if not is_file(path) and bundled.parent == library.BUNDLED and is_file(bundled):
        path = bundled
    try:
        opened = open_level(path, LoadProgress())
    except InputError as error:
        raise document.error("level", f"the level cannot be used. {error}") from None
    if not run_goals(opened.level):
        raise document.error("level", f"{path.name} has no goal to run to. Add one in Blockout's editor.")
    return opened


def _presets(document: Table, folder: Path) -> dict[Path, Numbers]:
    names = document.value("presets")
    listed = isinstance(names, list) and all(isinstance(name, str) and name for name in names)
    if not (listed and FEWEST_PRESETS <= len(names) <= MOST_PRESETS):
        raise document.wrong("presets", 'a list of two to four names or files, such as ["snappy", "floaty"]')
    presets: dict[Path, Numbers] = {}
    for name in [document.file_name("presets", name) for name in names]:
        try:
            path = _find_preset(name, folder)
            values = read_preset(path)
        except InputError as error:
            raise document.error("presets", f'the preset "{shorten(name)}" cannot be used. {error}') from None
        if path.stem.casefold() in (other.stem.casefold() for other in presets):
            raise document.error("presets", f'two presets are called "{path.stem}". Give each its own name.')
        presets[path] = values
    return presets


def _find_preset(name: str, folder: Path) -> Path:
    """Beside the plan, then bundled, and only then the user's own, so that every tester gets the same one."""
    path = folder / name
    if is_file(path) or path.parent != folder or path.suffix.lower() == SUFFIX:
        return path
    if is_file(beside := folder / (name + SUFFIX)):
        return beside
    known = sorted(list_presets(), key=lambda preset: not preset.bundled)
    for same in (str.casefold, fold):
        for preset in known:
            if same(preset.name) == same(name):
                return preset.path
    raise InputError(f"There is none of that name. {suggest(name, (preset.name for preset in known))}")
