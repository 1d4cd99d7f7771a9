"""Keeps the files that a command writes from destroying those that it reads, or each other."""

import errno
import os
import shutil
import sys
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from app.engine.errors import InputError
from app.engine.paths import ASSETS
from app.files.atomic import check_target, is_bundled, write_error
from app.files.folders import home, is_file, user_folder

_STORED_SUFFIXES = (".toml", ".world", ".world-journal")


def check_outputs(outputs: Mapping[str, Path | None], inputs: Mapping[str, Path | None]) -> None:
    """Outputs go by their options, such as "--csv", and inputs by what they are, such as "the preset"."""
    taken = {what: path for what, path in inputs.items() if path}
    for option, path in outputs.items():
        if path is None or _is_device_or_folder(path):
            continue
        what = next((what for what, other in taken.items() if _collide(path, other)), None) or _own_file(path)
        if what:
            raise InputError(f"{option} {path} would overwrite {what}. Write to another file.")
        taken[f"the output of {option}"] = path


def check_writable(path: Path) -> None:
    """Refuses now what `write_atomic` would refuse after the work is done. It leaves nothing behind."""
    target = _real(path)
    try:
        check_target(target)
        _try_names(target)
    except OSError as error:
        raise write_error(path, error) from error


def _try_names(target: Path) -> None:
    """Windows says of a name that it cannot store only that it is missing, so each new name is made in a trial folder.

    Not by `tempfile`, which on Windows goes on trying for hours in a folder that may not be written to.
    """
    folder = next((folder for folder in target.parents if folder.exists()), target.parent)
    if is_file(folder):
        raise NotADirectoryError(errno.ENOTDIR, "not a folder")
    (trial := folder / f".{os.urandom(3).hex()}").mkdir()
    try:
        (trial / target.relative_to(folder)).mkdir(parents=True)
    finally:
        shutil.rmtree(trial, ignore_errors=True)


def set_aside(path: Path) -> Path | None:
    """Renames a file that is about to be written over, if it holds anything. Returns where it went."""
    target = _real(path)
    if not target.is_file() or not target.stat().st_size:
        return None
    names = (target.with_stem(f"{target.stem}-earlier-{number}") for number in count(1))
    return target.rename(next(name for name in names if not os.path.lexists(name)))


def _own_file(path: Path) -> str | None:
    """The studio reads these without being told to, and may open any of them later in the run."""
    target = _real(path)
    if is_file(target) and (is_bundled(target) or target.is_relative_to(ASSETS.resolve())):
        return "a file that comes with Activerse"
    if _spelling(target).is_relative_to(_spelling(user_folder("exports"))):  # which the studio only writes
        return None
    if target.suffix.lower() in _STORED_SUFFIXES and _spelling(target).is_relative_to(_spelling(home())):
        return "one of the settings files or worlds in your Activerse folder"
    return None


def _collide(one: Path, other: Path) -> bool:
    """Whether they are one file, by any link or spelling, or one would have to be the other's folder."""
    try:
        return one.samefile(other)
    except OSError:
        one, other = _spelling(one), _spelling(other)
        return one.is_relative_to(other) or other.is_relative_to(one)


def _is_device_or_folder(path: Path) -> bool:
    return os.path.exists(path) and not is_file(path)  # noqa: PTH110 (pathlib's raises for a name that is too long)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _spelling(path: Path) -> Path:
    """Windows and macOS take names that differ only in case for the same."""
    real = _real(path)
    return Path(unicodedata.normalize("NFC", str(real)).lower()) if sys.platform in ("win32", "darwin") else real
