"""Saving play under names that say when it was."""

import itertools
import re
from datetime import datetime
from pathlib import Path

from app import _core
from app.engine import InputError
from app.tuning.folders import is_file, user_folder
from app.tuning.recordings import SUFFIX, write_recording
from panels.desk import Desk

_UNFAITHFUL = "It ends elsewhere than you did: a scenario cannot hold teleports, or changes to blocks and settings."


def save_minute(desk: Desk) -> None:
    minute = _core.Tape(desk.loop.core).recording()
    if not minute.steps:
        raise InputError("Nothing has been played yet, so there is nothing to save.")
    path = _new_path(desk, "recordings", SUFFIX)
    write_recording(path, minute, desk.world.name, desk.tuner.defaults)
    desk.notify(f"Saved the last {minute.steps / 1000:.0f} s to {path}")


def save_scenario(desk: Desk, stretch: _core.Recording) -> None:
    from app.tuning.capture import capture  # not needed to start
    from app.tuning.scenario import write_scenario

    scenario, faithful = capture(stretch)
    path = _new_path(desk, "scenarios", ".toml")
    write_scenario(path, scenario, f"Played in {desk.world.title}. Edit [expect] to say what has to stay true.")
    desk.notify(f"Saved the scenario to {path}" + ("" if faithful else f". {_UNFAITHFUL}"), error=not faithful)


def _new_path(desk: Desk, kind: str, suffix: str) -> Path:
    game = re.sub(r"\W+", "-", desk.world.name)[:30]
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M%S}"
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not is_file(path := user_folder(kind) / (name + suffix)))
