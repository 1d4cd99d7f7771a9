"""A sitting's file: a ZIP archive of `sitting.toml`, `study.toml` and a recording for each trial.

Listing it reads no recording, and the study, which is most of the text, is parsed once for all files that share it.
"""

import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from app import _core
from app.engine import InputError
from app.engine.vec import Triple
from app.files.atomic import write_atomic
from app.files.folders import is_file
from app.files.reader import Table, parse_document
from app.files.text import MAX_FILE_BYTES
from app.files.writer import Entry, render
from app.tuning.playtests.sitting import Sitting, Trial
from app.tuning.playtests.study import SCALE, Study, numbers_in, study_entries, study_in
from app.tuning.replay import recordings

SUFFIX = ".avsit"
_SITTING, _STUDY = "sitting.toml", "study.toml"
_HUGE = 1e15


def read_sitting(path: Path) -> Sitting:
    with _opened(path) as archive:
        sitting, study = (
            _member(archive, path, name, MAX_FILE_BYTES).decode("utf-8", "replace") for name in (_SITTING, _STUDY)
        )
    document = parse_document(sitting, f"{path} ({_SITTING})")
    try:
        return _sitting_in(document, _parsed_study(study))
    except InputError as error:
        if str(error).startswith(_STUDY):
            raise InputError(f"{path}: {error}") from None
        raise


def read_trial_recording(path: Path, number: int) -> recordings.RecordingFile:
    with _opened(path) as archive:
        data = _member(archive, path, _recording_name(number), _core.MAX_RECORDING_BYTES)
    return recordings.parse_recording(data, f"{path} (trial {number})")


def write_sitting(path: Path, sitting: Sitting, new_recordings: Mapping[int, bytes]) -> None:
    """The recordings that the file holds stay, and these, by their trials' numbers, are added."""
    members = {_recording_name(number): data for number, data in new_recordings.items()}
    if is_file(path):
        with _opened(path) as old:
            kept = {_recording_name(trial.number) for trial in sitting.trials}.intersection(old.namelist())
            members = {name: _member(old, path, name, _core.MAX_RECORDING_BYTES) for name in kept} | members
    stream = BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, entries in ((_SITTING, _entries(sitting)), (_STUDY, study_entries(sitting.study))):
            archive.writestr(name, render(entries).encode("utf-8", "replace"), zipfile.ZIP_DEFLATED)
        for name in sorted(members):
            archive.writestr(name, members[name])
    write_atomic(path, stream.getvalue())


def _recording_name(number: int) -> str:
    return f"trial-{number:02}{recordings.SUFFIX}"


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}.") from None
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise InputError(f"{path}: this is no sitting's file, or it is cut short or damaged. Copy it again.") from None


def _member(archive: zipfile.ZipFile, path: Path, name: str, most: int) -> bytes:
    try:
        size = archive.getinfo(name).file_size
    except KeyError:
        raise InputError(f"{path}: it holds no {name}.") from None
    if size > most:
        raise InputError(f"{path}: its {name} is too large; at most {most >> 20} MiB are allowed.")
    return archive.read(name)


@lru_cache(maxsize=64)
def _parsed_study(text: str) -> Study:
    return study_in(parse_document(text, _STUDY))


def _entries(sitting: Sitting) -> Iterator[Entry]:
    yield Entry(("started",), sitting.started.isoformat())
    for key in ("id", "tester", "order", "attempts", "preference"):
        yield Entry((key,), getattr(sitting, key))
    trials = [asdict(trial) | {"played": trial.played.isoformat()} for trial in sitting.trials]
    yield Entry(("trial",), trials)


def _sitting_in(document: Table, study: Study) -> Sitting:
    order = document.value("order")
    if not (isinstance(order, list) and all(isinstance(name, str) and name in study.presets for name in order)):
        raise document.wrong("order", "a list of the study's presets")
    trials = tuple(_trial_in(table, study, number) for number, table in enumerate(document.tables("trial"), 1))
    if len(order) != len(study.presets) * study.repeats or [one.preset for one in trials] != order[: len(trials)]:
        raise document.error("order", "the order does not fit the study and its trials.")
    return Sitting(
        document.text("id"),
        study,
        document.text("tester"),
        document.moment("started"),
        tuple(order),
        trials,
        document.integer("attempts", 0, _HUGE),
        document.choice("preference", ["", *study.presets]) if "preference" in document else None,
    )


def _trial_in(table: Table, study: Study, number: int) -> Trial:
    ratings = table.table("ratings")
    return Trial(
        table.integer("number", number, number),
        table.integer("repeat", 1, study.repeats),
        table.choice("preset", study.presets),
        table.integer("seed", -(2**63), 2**63),
        table.moment("played"),
        table.number("seconds", 0, _HUGE),
        numbers_in(table.table("measures")),
        table.number("fps", 0, _HUGE),
        table.number("slowest_frame_ms", 0, _HUGE),
        table.integer("stalls", 0, _HUGE),
        table.integer("pauses", 0, _HUGE),
        table.integer("attempts", 1, _HUGE),
        table.flag("pad"),
        _places(table, "falls"),
        _places(table, "deaths"),
        {one.name: ratings.integer(one.name, 1, SCALE) for one in study.questions if one.name in ratings},
        table.text("note"),
    )


def _places(table: Table, key: str) -> tuple[Triple, ...]:
    try:
        places = tuple((x + 0.0, y + 0.0, z + 0.0) for x, y, z in table.value(key, []))
        if all(abs(part) < _HUGE for place in places for part in place):
            return places
    except (TypeError, ValueError, OverflowError):
        pass
    raise table.wrong(key, "a list of places [x, y, z]")
