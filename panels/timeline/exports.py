"""Saves the history in the user's folder, on a thread, so that saving is not itself the worst frame."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from app._core import History
from app.engine.errors import InputError, MachineError
from app.tuning.atomic import write_atomic
from app.tuning.folders import is_file, user_folder

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor


class Exports:
    def __init__(self, game: str, notify: Callable[[str, bool], object]) -> None:
        self._game = "".join(letter if letter.isalnum() else "-" for letter in game[:40])
        self._notify = notify
        self._writer: ThreadPoolExecutor | None = None
        self._running: list[Future[Path]] = []
        self.last: Path | None = None
        """The file that was saved last."""

    def save_trace(self, history: History) -> None:
        self._start(history.snapshot().chrome_trace, "timeline", "json")

    def save_samples(self, history: History) -> None:
        self._start(history.snapshot().csv, "steps", "csv")

    def poll(self) -> None:
        """Reports those that have finished."""
        while self._running and self._running[0].done():
            try:
                self.last = self._running.pop(0).result()
                self._notify(f"Saved {self.last}", False)
            except (InputError, MachineError) as error:
                self._notify(str(error), True)

    def close(self) -> None:
        if self._writer:
            self._writer.shutdown()
        self.poll()

    def _start(self, content: Callable[[], bytes], kind: str, suffix: str) -> None:
        from concurrent.futures import ThreadPoolExecutor  # it imports logging, which would slow every start

        self._writer = self._writer or ThreadPoolExecutor(1, "export")
        self._running.append(self._writer.submit(self._save, content, kind, suffix))

    def _save(self, content: Callable[[], bytes], kind: str, suffix: str) -> Path:
        stem = f"{self._game}-{kind}-{datetime.now():%Y%m%d-%H%M%S}"
        paths = (user_folder("exports") / f"{stem}{f'-{copy}' if copy > 1 else ''}.{suffix}" for copy in count(1))
        path = next(path for path in paths if not is_file(path))
        write_atomic(path, content())
        return path
