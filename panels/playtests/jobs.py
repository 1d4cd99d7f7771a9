"""Exports and imports, on a thread, one after another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.files.choosing import FileRequest
from app.files.folders import user_folder
from panels.context import Files, Notices

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor


class Jobs:
    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.finished = 0
        self._worker: ThreadPoolExecutor | None = None
        self._running: list[Future[str]] = []

    def start(self, work: Callable[[], str]) -> None:
        """What it returns, or the bad input that it meets, becomes a notice."""
        from concurrent.futures import ThreadPoolExecutor  # it imports logging, which would slow every start

        self._worker = self._worker or ThreadPoolExecutor(1, "playtests")
        self._running.append(self._worker.submit(work))

    def export(self, files: Files, title: str, name: str, about: str, write: Callable[[Path], None]) -> None:
        """Asks where, suggesting `name`."""

        def written(path: Path) -> str:
            write(path)
            return f"Exported to {path}"

        def begin(path: Path) -> None:
            from app.files.outputs import check_writable  # not needed to start

            check_writable(path)
            self.start(partial(written, path))
            self.notices.post(f"Writing {path.name}…")

        files.choose(
            FileRequest("save", title, user_folder("exports"), [Path(name).suffix], name, "Export", about), begin
        )

    def poll(self) -> None:
        while self._running and self._running[0].done():
            self.finished += 1
            with self.notices.reporting_errors():
                self.notices.post(self._running.pop(0).result())

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown()
        self.poll()
