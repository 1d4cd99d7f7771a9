"""The panels' `Files`: dialogs, recent files, and showing things in the system's programs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import imgui

from app.engine import GameLoop, InputError, MachineError
from app.files.choosing import FileRequest
from app.files.folders import cannot_show, home, is_file, show_folder, show_in_system
from app.files.recent import RecentFiles
from panels import widgets
from panels.context import Action, Command, Feature, Focus, Notices
from panels.context.commands import Place
from panels.shell import file_browser
from panels.shell.file_browser import FileBrowser

if TYPE_CHECKING:
    from subprocess import Popen

    from app.files.system_dialog import SystemDialog

_RECENT_IN_MENU = 10


def open_file(path: Path, handlers: Sequence[Callable[[Path], bool]]) -> None:
    if not any(handler(path) for handler in reversed(handlers)):
        raise InputError(
            f"{path.name} is not a file that opens here. Drop a .toml, .glb, .gltf, .obj, .vox or .avrec file. "
            "A playtest's results open in OptiShoot and Blockout."
        )


class FileService:
    def __init__(self, loop: GameLoop, focus: Focus, notices: Notices, must_browse: Callable[[], bool]) -> None:
        """While `must_browse` holds, another window would be out of reach: with a pad, or in full screen."""
        self._loop, self._focus, self._notices, self._must_browse = loop, focus, notices, must_browse
        self._recent = RecentFiles()
        self._system: SystemDialog | None = None
        self._showing: dict[Popen[bytes], Path] = {}
        self.openers: Sequence[Callable[[Path], bool]] = ()
        self.feature = Feature(
            commands=[Command("Show your folder", lambda: self.show(home()), "File/folder", words="file manager")],
            command_lists=[self._recent_commands],
            on_frame=[self._poll],
            on_close=[self._end_system_dialog, self._recent.close],
        )

    def choose(self, request: FileRequest, act: Callable[[Path], object], on_cancel: Action | None = None) -> None:
        recent = [path for path in self._recent.listed() if path.suffix.lower() in request.suffixes]
        if recent and request.folder == Path.home():  # it has no place of its own
            request = request._replace(folder=recent[0].parent)
        browser, started = FileBrowser(request, act, recent if request.mode == "open" else []), False

        def cancel() -> None:
            self._end_system_dialog()
            if on_cancel:
                on_cancel()

        def draw() -> bool:
            nonlocal started
            if not started:  # only now, since another question may have come first
                started = True
                self._start_system_dialog(request, browser)
            finished = self._wait_for(self._system, browser) if self._system else browser.draw()
            if finished and not browser.done:
                cancel()
            return finished

        self._focus.ask(request.title, draw, cancel, width=file_browser.WIDTH)

    def open(self, path: Path) -> None:
        open_file(path, self.openers)

    def remember(self, path: Path) -> None:
        self._recent.add(path)

    def show(self, path: Path) -> None:
        with self._notices.reporting_errors():
            if process := show_in_system(path) if is_file(path) else show_folder(path):
                self._showing[process] = path

    def _start_system_dialog(self, request: FileRequest, browser: FileBrowser) -> None:
        if self._must_browse() or not self._loop.config.system_dialogs:
            return
        from app.files.system_dialog import SystemDialog, launch_for  # not needed to start

        if request.folder.parent == home():
            with suppress(OSError):
                request.folder.mkdir(parents=True, exist_ok=True)
        try:
            self._system = SystemDialog(launch) if (launch := launch_for(request)) else None
        except MachineError as error:
            browser.say(f"{error} Choose here instead.")

    def _wait_for(self, dialog: SystemDialog, browser: FileBrowser) -> bool:
        """Returns whether the question is finished."""
        widgets.text("Choose in the system's dialog. It may be behind this window.", wrap=True)
        here = widgets.button("Browse here instead")
        imgui.same_line()
        finished = widgets.button("Cancel")
        if not (here or finished or dialog.finished):
            return False
        try:
            if dialog.finished and not (here or finished):
                if path := dialog.answer():
                    browser.take(path)
                finished = browser.done or not path
        except MachineError as error:
            browser.say(f"{error} Choose here instead.")
        self._end_system_dialog()
        return finished

    def _end_system_dialog(self) -> None:
        if self._system:
            self._system.close()
            self._system = None

    def _recent_commands(self) -> Iterator[Command]:
        place: Place = "File/open/Open recent"
        paths = self._recent.listed()[:_RECENT_IN_MENU]
        for path in paths:
            where = partial(str, f"in {path.parent.name or path.parent}")
            yield Command(path.name, partial(self.open, path), place, detail=where, kind="Recent")

    def _poll(self) -> None:
        self._recent.poll(self._loop.clock())
        for process in [one for one in self._showing if one.poll() is not None]:
            path = self._showing.pop(process)
            if process.returncode:
                self._notices.post(str(cannot_show(path)), error=True)
