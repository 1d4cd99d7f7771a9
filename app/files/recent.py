"""The files that were opened or saved last, in any game and any window."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from app.engine.errors import InputError
from app.files.atomic import is_bundled, write_atomic
from app.files.autosave import Autosave
from app.files.folders import home, is_file, stored_path
from app.files.lock import locked
from app.files.reader import read_document
from app.files.writer import Entry, render

_MOST = 20


class RecentFiles:
    """Nobody asks for the list to be saved, so that fails quietly. One that cannot be read is left as it is."""

    def __init__(self) -> None:
        self._path = home() / "recent.toml"
        self._autosave = Autosave()
        self._added: list[Path] = []

    def add(self, path: Path) -> None:
        if not is_bundled(path := path.absolute()):
            self._added = _newest([path, *self._added])
            self._autosave.put(partial(self._write, self._added))

    def listed(self) -> list[Path]:
        """Those that are still there, newest first."""
        stored = []
        with suppress(InputError):
            stored = self._read()
        return [path for path in _newest([*self._added, *stored]) if is_file(path)]

    def poll(self, now_ns: int) -> None:
        self._autosave.poll(now_ns)

    def close(self) -> None:
        self._autosave.flush()

    def _read(self) -> list[Path]:
        if not is_file(self._path):
            return []
        root = read_document(self._path)
        root.only("files")
        return [home() / table.text("path") for table in root.tables("files")]

    def _write(self, added: list[Path]) -> None:
        with locked(self._path.parent):
            stored = self._read()
            if (paths := _newest([*added, *stored])) != stored:
                entry = Entry(("files",), [{"path": stored_path(path)} for path in paths])
                write_atomic(self._path, render([entry]).encode("utf-8", "replace"))


def _newest(paths: list[Path]) -> list[Path]:
    return list(dict.fromkeys(paths))[:_MOST]
