"""Gathering sittings from files and folders, each once."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from app.engine import InputError
from app.files.atomic import write_atomic
from app.files.folders import is_file, list_files, user_folder
from app.tuning.playtests.sitting import Sitting
from app.tuning.playtests.sitting_file import SUFFIX, read_sitting

_DEEPEST = 3  # enough for a folder of playtests that came back, each with its results


class StoredSitting(NamedTuple):
    path: Path
    sitting: Sitting


class Collection(NamedTuple):
    sittings: list[StoredSitting]
    """Oldest first."""
    copies: int
    """How many files held a sitting that another holds too, as far along or further."""
    problems: list[str]
    """Why each file that was left out cannot be read."""


def sitting_files(path: Path, depth: int = _DEEPEST) -> Iterator[Path]:
    """Those in a folder and the folders below it."""
    yield from list_files(path, SUFFIX)
    for _, folders, _ in os.walk(path) if depth else ():
        for name in sorted(name for name in folders if not name.startswith(".")):
            yield from sitting_files(path / name, depth - 1)
        break


def collect(files: Iterable[Path]) -> Collection:
    found: list[StoredSitting] = []
    problems = []
    for path in files:
        try:
            found.append(StoredSitting(path, _read(path)))
        except InputError as error:
            problems.append(str(error))
    latest = {one.sitting.id: one for one in sorted(found, key=lambda one: one.sitting.progress)}
    ordered = sorted(latest.values(), key=lambda one: (one.sitting.started, one.sitting.id))
    return Collection(ordered, len(found) - len(latest), problems)


def collect_own() -> Collection:
    """The sittings of the user's own playtests, and those that were dropped in."""
    return collect(path for kind in ("plans", "results") for path in sitting_files(user_folder(kind)))


def keep_copies(files: Iterable[Path]) -> Collection:
    """Copies into the user's folder each sitting that is new or further along. Its `sittings` are those."""
    given, own = collect(files), {one.sitting.id: one.sitting.progress for one in collect_own().sittings}
    new = [one for one in given.sittings if one.sitting.progress > own.get(one.sitting.id, ())]
    for path, sitting in new:
        tester = "".join(filter(str.isalnum, sitting.tester))[:20]
        digest = hashlib.sha256(sitting.id.encode(errors="replace")).hexdigest()[:16]  # an id may be any text
        try:
            content = path.read_bytes()
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
        write_atomic(user_folder("results") / f"{tester}-{digest}{SUFFIX}", content)
    return Collection(new, given.copies + len(given.sittings) - len(new), given.problems)


def _read(path: Path) -> Sitting:
    if not is_file(path):
        raise InputError(f"{path}: there is no such file. Give a sitting's {SUFFIX} file, or a folder of them.")
    try:
        facts = path.stat()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    return _read_version(path, facts.st_mtime_ns, facts.st_size)


@lru_cache(maxsize=4096)
def _read_version(path: Path, _changed_ns: int, _size: int) -> Sitting:
    return read_sitting(path)
