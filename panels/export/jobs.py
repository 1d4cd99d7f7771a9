"""The exports of one open game: the one under way, and the `feel.toml` that is kept up to date."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.engine import PhysicsSettings, ThirdPersonController
from panels.context import PanelContext

if TYPE_CHECKING:
    from concurrent.futures import Future

    from app.export.bundle import Source
    from app.export.folder import Plan
    from app.export.targets import Target

_PAUSE_SECONDS, _RETRY_SECONDS = 0.1, 1.0  # between writes while a slider is dragged, and after a failure


class Request(NamedTuple):
    target: Target
    folder: Path
    keep: bool


class Jobs:
    def __init__(self, context: PanelContext) -> None:
        from app.export.exporter import Exporter  # not needed to start, like the level's modules
        from app.games.blockout import Blockout

        self._world, self._tuner, self._notices = context.world, context.tuner, context.notices
        self._blockout = context.world if isinstance(context.world, Blockout) else None
        self._exporter = Exporter()
        self.failure_of = Exporter.failure_of
        self.last: Request | None = None
        self.running: Future[Plan] | None = None
        self.feel: Path | None = None
        """The last one that was exported."""
        self.kept: Path | None = None
        self._written: tuple[str, PhysicsSettings] | None = None
        self._rewrite: Future[Plan] | None = None
        self._announces = False
        self._failure, self._next_write = "", 0.0

    @property
    def name(self) -> str:
        return self._tuner.preset_name

    @property
    def level_title(self) -> str | None:
        return self._blockout.document.title if self._blockout else None

    def start(self, request: Request) -> Future[Plan]:
        from app.levels.models import check_loaded

        source = self._source(with_level=request.target.takes_level)
        if source.level:
            check_loaded(source.level, source.models)
        self.last, self._announces = request, False
        self.running = self._exporter.export(request.target, source, request.folder, self._open_files())
        return self.running

    def announce(self) -> None:
        """The dialog has closed, so a notice must say how the export under way ends."""
        self._announces = True

    def keep(self, wanted: bool) -> None:
        self.kept, self._written, self._failure = self.feel if wanted else None, None, ""

    def poll(self) -> None:
        if self.running and self.running.done() and self.last:
            done, self.running = self.running, None
            self._finish(done, self.last)
        if self._rewrite and self._rewrite.done():
            done, self._rewrite = self._rewrite, None
            self._note_rewrite(done)
        if self.kept and not self._rewrite and time.monotonic() >= self._next_write:
            self._follow(self.kept)

    def close(self) -> None:
        if self.running and self.last:
            self.announce()
            self._finish(self.running, self.last)
        if self.kept:
            self._follow(self.kept)
            self._notices.post("Keep exported ended with the game that it followed.")
        self._exporter.close()

    def _finish(self, done: Future[Plan], request: Request) -> None:
        failure = self.failure_of(done)
        if self._announces:
            self._notices.post(failure or f"Exported to {request.folder}. {done.result().remark}", bool(failure))
        if request.target.feel_path and not failure:
            self.feel = request.folder / request.target.feel_path
            self.keep(request.keep)

    def _follow(self, path: Path) -> None:
        """It compares the values, so it need not know whether a slider, undo, A/B or a file changed them."""
        if self._written != (self.name, self._tuner.settings):
            self._written = self.name, self._tuner.settings.copy()
            self._rewrite = self._exporter.rewrite_feel(self._source(with_level=False), path, self._open_files())

    def _note_rewrite(self, done: Future[Plan]) -> None:
        before, self._failure = self._failure, self.failure_of(done)
        self._next_write = time.monotonic() + (_RETRY_SECONDS if self._failure else _PAUSE_SECONDS)
        if self._failure:
            self._written = None
            if self._failure != before:
                self._notices.post(f"Keep exported is waiting. {self._failure}", error=True)

    def _source(self, *, with_level: bool) -> Source:
        from app.export.bundle import Source

        settings = self._tuner.settings.copy()
        if isinstance(self._world.controller, ThirdPersonController):  # it has neither window, whatever they are set to
            settings.update({"coyote_time": 0.0, "jump_buffer": 0.0})
        if with_level and self._blockout:
            return Source(self.name, settings, self._blockout.level, dict(self._blockout.models.loaded))
        return Source(self.name, settings, metrics=self._tuner.metrics)

    def _open_files(self) -> dict[str, Path | None]:
        files = {"the open preset": self._tuner.preset_path}
        if self._blockout:
            files["the open level"] = self._blockout.document.path
            files |= {f"the level's model {file}": file for file in self._blockout.level.files}
        return files
