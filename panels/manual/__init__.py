"""The Help menu's walkthrough, manual, bug report and About."""

import sys
from functools import partial
from pathlib import Path

import imgui

from app.files.folders import home
from app.tuning.feel.background_task import BackgroundTask
from panels import theme, widgets
from panels.context import Command, Feature, PanelContext
from panels.theme import px


def feature(context: PanelContext) -> Feature:
    manual = _Manual(context)
    return Feature(
        commands=[
            Command("Walkthrough", partial(manual.open, "docs/walkthrough.md"), "Help/learn", words="tutorial start"),
            Command("Manual", partial(manual.open, "README.md"), "Help/learn", words="documentation docs guide"),
            Command("Copy a report for a bug", partial(_copy_report, context), "Help/about", words="doctor driver"),
            Command("About Activerse", partial(_about, context), "Help/about", words="version"),
        ],
        on_frame=[manual.poll],
    )


class _Manual:
    def __init__(self, context: PanelContext) -> None:
        self._files, self._notices = context.files, context.notices
        self._writing: tuple[BackgroundTask[str, Path], str] | None = None

    def open(self, page: str) -> None:
        self._writing = self._writing or (BackgroundTask(_write), page)

    def poll(self) -> None:
        if writing := self._writing:
            self._writing = None
            with self._notices.reporting_errors():
                if page := writing[0].ask(writing[1]):
                    self._files.show(page)
                else:
                    self._writing = writing


def _write(page: str) -> Path:
    from app.files.manual import write_manual  # not needed to start

    return write_manual(page)


def _copy_report(context: PanelContext) -> None:
    context.host.copy(context.host.bug_report())
    context.notices.post("Copied a description of this machine and its last frames. Paste it into your report.")


def _about(context: PanelContext) -> None:
    from importlib import metadata  # not needed to start

    try:
        version = metadata.version("activerse")
    except metadata.PackageNotFoundError:
        version = "(not installed)"
    lines = f"Version {version}, on Python {sys.version.split()[0]} ({sys.platform})", f"Your folder: {home()}"

    def draw() -> bool:
        widgets.text("Tune how a character moves while you play it.", wrap=True)
        for line in lines:
            widgets.text(line, theme.MUTED, wrap=True)
        closed = widgets.button("Close", "primary", width=px(90))
        imgui.same_line()
        if widgets.button("Copy", width=px(90)):
            context.host.copy(widgets.printable("\n".join(lines)))
        return closed

    context.focus.ask("Activerse", draw)
