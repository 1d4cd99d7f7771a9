"""Deleted files. Each waits in a folder of its own, with a note of where it came from."""

import os
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from app.engine.errors import InputError
from app.files.atomic import write_atomic, write_error
from app.files.folders import home, stored_path, unused_file, user_folder
from app.files.reader import read_document
from app.files.writer import Entry, render

_NOTE, _CONTENT = "deleted.toml", "content"


class Deleted(NamedTuple):
    folder: Path
    origin: Path
    kind: str
    """Such as "preset"."""


def move_to_trash(path: Path, kind: str) -> Deleted:
    trash = user_folder("trash")
    # Not by `tempfile`, which on Windows goes on trying for hours in a folder that may not be written to.
    folder = trash / f"{datetime.now():%Y%m%d-%H%M%S-%f}-{os.urandom(4).hex()}"
    try:
        (folder / _CONTENT).mkdir(parents=True)
    except OSError as error:
        raise write_error(trash, error) from error
    note = render([Entry(("path",), stored_path(path)), Entry(("kind",), kind)])
    write_atomic(folder / _NOTE, note.encode("utf-8", "replace"))
    try:
        shutil.move(path, folder / _CONTENT / path.name)
    except OSError as error:
        if path.exists():  # a move between drives may have left a copy
            shutil.rmtree(folder, ignore_errors=True)
        raise write_error(path, error) from error
    return Deleted(folder, path, kind)


def list_trash() -> list[Deleted]:
    """Newest first."""
    found = []
    for note in sorted(user_folder("trash").glob(f"*/{_NOTE}"), reverse=True):
        with suppress(InputError):
            table = read_document(note)
            if any(note.parent.glob(f"{_CONTENT}/*")):
                found.append(Deleted(note.parent, home() / table.text("path"), table.text("kind")))
    return found


def restore(deleted: Deleted) -> Path:
    """Puts it back, with a number after its name if that has been taken. Returns where."""
    origin, content = deleted.origin, deleted.folder / _CONTENT
    kept = next((path for path in content.glob("*") if path.suffix == origin.suffix), None)
    if kept is None:
        raise InputError(f"{origin.name} is not in the trash any more.")
    target = unused_file(origin.parent, origin.stem, origin.suffix)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(kept, target)
    except OSError as error:
        raise write_error(target, error) from error
    shutil.rmtree(deleted.folder, ignore_errors=True)
    return target
