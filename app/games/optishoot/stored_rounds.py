"""The stored rounds: a file each, so that a damaged one costs no other and none is ever rewritten."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from threading import Event, Thread

from app.engine import InputError
from app.files.atomic import write_atomic
from app.files.autosave import Autosave
from app.files.folders import list_files, user_folder
from app.files.spreadsheet import write_csv
from app.games.optishoot.results import Result
from app.games.optishoot.round_file import read_round
from app.tuning.feel.background_task import let_frames_run


class StoredRounds:
    def __init__(self, warn: Callable[[str], object]) -> None:
        self.folder = user_folder("playtests")
        self.problems: list[str] = []
        """Why each file that was left out cannot be read."""
        self._warn = warn
        self._played: dict[Path, Result] = {}
        self._stored: list[Result] = []
        self._results: tuple[Result, ...] | None = None
        self._reader: Thread | None = None
        self._closing = Event()
        self._saves: list[Autosave] = []

    def add(self, result: Result) -> None:
        path = self.folder / f"{result.played:%Y-%m-%d-%H%M%S}-{result.mode}-{os.urandom(3).hex()}.toml"
        self._played[path], self._results = result, None
        self._saves.append(Autosave())
        self._saves[-1].put(lambda: write_atomic(path, result.as_toml().encode("utf-8", "replace")))

    def results(self) -> tuple[Result, ...] | None:
        """Newest first, or None while a thread is reading them, which the first call starts."""
        if self._reader is None:
            self._reader = Thread(target=self._read, name="stored rounds")
            self._reader.start()
        if self._results is None and not self._reader.is_alive():
            self._results = (*reversed(self._played.values()), *reversed(self._stored))
        return self._results

    def poll(self, now_ns: int) -> None:
        for save in self._saves:
            self._report(save.poll(now_ns))

    def close(self) -> None:
        self._closing.set()
        for save in self._saves:
            self._report(save.flush())

    def _report(self, error: str | None) -> None:
        if error:
            self._warn(f"The round is not stored yet. {error}")

    def _read(self) -> None:
        for path in list_files(self.folder, ".toml"):
            if self._closing.is_set():
                return
            try:
                if path not in self._played:
                    self._stored.append(read_round(path))
            except InputError as error:
                self.problems.append(str(error))
        if self.problems:
            self._warn(f"A stored round cannot be read, and is left as it is. {self.problems[0]}")


def export_rounds(path: Path, results: Sequence[Result]) -> None:
    """A row for each, oldest first."""
    with_each_weapon = {tuple(result.setup.weapons): result for result in results}
    columns = list(dict.fromkeys(name for result in with_each_weapon.values() for name in result.as_row()))

    def rows() -> Iterator[Iterator[object]]:
        for result in reversed(results):
            let_frames_run()
            yield map(result.as_row().get, columns)

    write_csv(path, columns, rows())
