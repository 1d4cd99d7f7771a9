"""Writes that leave the old file or the new one, never a part of either."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from app.engine.errors import InputError, MachineError
from app.engine.paths import CONFIGS
from app.files.folders import home

CANNOT_WRITE = "Cannot write "
_SCRATCH = ".activerse-{}.tmp"
_ABANDONED_SECONDS = 60


def write_atomic(path: Path, data: bytes) -> None:
    """Replace the file with `data`, creating its folder if need be."""
    with replacing(path) as stream:
        stream.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose contents become the file only if the block finishes."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    try:
        check_target(target)
        with staging(target, _replace) as stream:
            yield stream
    except OSError as error:
        raise write_error(path, error) from error


@contextmanager
def staging(target: Path, move: Callable[[Path, Path], object]) -> Iterator[BinaryIO]:
    """A stream into a hidden file beside `target`. Once it is whole and on the disk, `move` puts it in place."""
    draft = target.with_name(_SCRATCH.format(os.urandom(6).hex()))
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(target.parent)
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        move(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def is_bundled(path: Path) -> bool:
    """Whether the file is one that Activerse ships."""
    return Path(os.path.realpath(path)).is_relative_to(CONFIGS.resolve())


def write_error(path: Path, error: OSError) -> MachineError:
    """One message for a failed write, with what to do about it."""
    in_home = path.absolute().is_relative_to(home())
    elsewhere = "set ACTIVERSE_HOME to a folder you can write to" if in_home else "choose another place"
    full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    if in_home and (full or not _can_hold_files(home())):
        path = home()  # every file in it fails alike, so they share one message
    if full:
        advice = f"the disk is full. Free some space, or {elsewhere}."
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        advice = f"it is read-only or locked. Make it writable, or {elsewhere}."
    elif error.errno in (errno.ENOTDIR, errno.EEXIST):
        advice = f"a file is in the way of a folder. Move that file, or {elsewhere}."
    else:
        advice = f"{error.strerror or error}. Try again, or {elsewhere}."
    return MachineError(f"{CANNOT_WRITE}{path}: {advice}")


def _can_hold_files(folder: Path) -> bool:
    nearest = next((place for place in (folder, *folder.parents) if os.access(place, os.F_OK)), folder)
    return os.access(nearest, os.W_OK) and nearest.is_dir()


def _remove_abandoned(folder: Path) -> None:
    """A process that is killed in mid-write leaves its hidden file. A recent one may be another window's."""
    with suppress(OSError):
        for draft in folder.glob(_SCRATCH.format("*")):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    with suppress(OSError):  # a new file has no mode to keep, and some drives have no modes
        shutil.copymode(target, draft)
    patiently(draft.replace, target)


def patiently(change: Callable[..., object], *arguments: object) -> None:
    """Moves or deletes. On Windows a virus scanner or an editor that is reading a file blocks that for a moment."""
    for pause in (0.01, 0.05, 0.2):
        with suppress(PermissionError):
            change(*arguments)
            return
        time.sleep(pause)
    change(*arguments)


def check_target(target: Path) -> None:
    """Refuses a file that must not be replaced."""
    if is_bundled(target) and target.exists():
        raise InputError(f"{target} comes with Activerse and is never overwritten. Save under a name of your own.")
    if not target.exists():
        return
    if not target.is_file():
        raise InputError(f"Cannot write {target}: it is a folder or a device. Give the name of a file.")
    # A rename would ignore the flag, which is how Perforce marks a file that is not checked out.
    if not target.stat().st_mode & 0o222:
        raise MachineError(f"Cannot write {target}: the file is read-only. Make it writable, or use another name.")
