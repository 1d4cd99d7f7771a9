"""Saves the history in the user's folder, on a thread, so that saving is not itself the worst frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from app._core import History
from app.engine.errors import InputError, MachineError
from app.files.atomic import write_atomic
from app.files.folders import dated_file


class Exports:
    def __init__(self, game: str, notify: Callable[[str, bool], object]) -> None:
        self._game = game
        self._notify = notify
        self._writer = ThreadPoolExecutor(1, "export")  # it has no thread until it is given work
        self._running: list[Future[Path]] = []
        self.last: Path | None = None
        """The file that was saved last."""

    def save_trace(self, history: History) -> None:
        self._start(history.snapshot().chrome_trace, "timeline", ".json")

    def save_samples(self, history: History) -> None:
        self._start(history.snapshot().csv, "steps", ".csv")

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

    def _start(self, content: Callable[[], bytes], kind: str, suffix: str) -> None:
        self._running.append(self._writer.submit(self._save, content, kind, suffix))

    def _save(self, content: Callable[[], bytes], kind: str, suffix: str) -> Path:
        path = dated_file("exports", self._game, suffix, kind)
        write_atomic(path, content())
        return path
