"""Saves the history in the user's folder, on a thread, so that saving is not itself the worst frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from itertools import count
from pathlib import Path

from app._core import History
from app.engine.errors import InputError, MachineError
from app.tuning.atomic import write_atomic
from app.tuning.folders import is_file, user_folder


class Exports:
    def __init__(self, game: str, notify: Callable[[str, bool], object]) -> None:
        self._game = "".join(letter if letter.isalnum() else "-" for letter in game[:40])
        self._notify = notify
        self._writer = ThreadPoolExecutor(1, "export")
        self._running: list[Future[Path]] = []
        self.last: Path | None = None
        """The file that was saved last."""

    def save_trace(self, history: History) -> None:
        self._running.append(self._writer.submit(self._save, history.snapshot().chrome_trace, "timeline", "json"))

    def save_samples(self, history: History) -> None:
        self._running.append(self._writer.submit(self._save, history.snapshot().csv, "steps", "csv"))

    def poll(self) -> None:
        """Reports those that have finished."""
        while self._running and self._running[0].done():
            try:
                self.last = self._running.pop(0).result()
                self._notify(f"Saved {self.last}", False)
            except (InputError, MachineError) as error:
                self._notify(str(error), True)

    def close(self) -> None:
        self._writer.shutdown()
        self.poll()

    def _save(self, content: Callable[[], bytes], kind: str, suffix: str) -> Path:
        stem = f"{self._game}-{kind}-{datetime.now():%Y%m%d-%H%M%S}"
        paths = (user_folder("exports") / f"{stem}{f'-{copy}' if copy > 1 else ''}.{suffix}" for copy in count(1))
        path = next(path for path in paths if not is_file(path))
        write_atomic(path, content())
        return path
