"""Checks the files that a command will write, before it does any work."""

from collections.abc import Mapping
from pathlib import Path

import click

from app.engine.errors import InputError
from app.files.folders import is_file
from app.files.outputs import check_outputs, check_writable
from app.tuning.editing.presets import find_preset
from app.tuning.replay.recordings import SUFFIX

FILE = click.Path(path_type=Path, readable=False)
"""Unchecked by click, since reading or `check_files` has better words for what is wrong."""


def check_files(outputs: Mapping[str, Path | None], inputs: Mapping[str, Path | None], preset: str | None) -> None:
    """Outputs go by their options, such as "--csv", and inputs by what they are, such as "the scenario"."""
    check_outputs(outputs, {**inputs, "the preset": None if preset is None else find_preset(preset)})
    for option, path in outputs.items():
        if path is None or option == "--record":  # which keeps the file that it replaces
            continue
        if path.suffix.lower() == SUFFIX and is_file(path):
            raise InputError(f"{option} {path} would overwrite a recording. Write to another file.")
        if option != "--trace":  # which is opened at once, and may be a pipe
            check_writable(path)
