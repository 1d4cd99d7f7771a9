"""The dialog: what to export to and where, and then what to do next."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import imgui

from app.engine import InputError, MachineError
from app.files.choosing import FileRequest, typed_path
from app.files.folders import is_folder, user_folder
from panels import theme, widgets
from panels.context import Files, Focus
from panels.export.jobs import Jobs, Request
from panels.theme import px

if TYPE_CHECKING:
    from concurrent.futures import Future

    from app.export.folder import Plan

_KEEP_HELP = "Rewrites feel.toml whenever a setting changes, so that the running Godot game follows."


class ExportDialog:
    def __init__(self, jobs: Jobs, focus: Focus, files: Files) -> None:
        from app.export.targets import TARGETS  # not needed to start

        self._jobs, self._focus, self._files, self._targets = jobs, focus, files, list(TARGETS.values())
        self._target_chosen = jobs.last.target if jobs.last else self._targets[0]
        self._text, self._error = str(jobs.last.folder) if jobs.last else self._suggestion(), ""
        self._keep = bool(jobs.kept) or not jobs.feel
        self._export: Future[Plan] | None = None

    def ask(self) -> None:
        self._focus.ask("Export to an engine", self._draw, self._jobs.announce)

    def _draw(self) -> bool:
        if self._export is None:
            self._choose_target()
            return self._draw_form()
        if self._jobs.running:
            widgets.text("Exporting…")
            return False
        if failure := self._jobs.failure_of(self._export):
            self._error, self._export = failure, None
            return False
        return self._say_what_is_next(self._export.result())

    def _suggestion(self) -> str:
        return f"{self._jobs.name[:40]}-{self._target_chosen.name}"

    def _choose_target(self) -> None:
        for target in self._targets:
            if imgui.radio_button(target.label, target is self._target_chosen):
                suggested, self._target_chosen = self._text == self._suggestion(), target
                self._text, self._error = self._suggestion() if suggested else self._text, ""
            imgui.same_line()
        imgui.new_line()
        widgets.note(self._target_chosen.summary)
        widgets.text("Folder", font="bold")

    def _draw_form(self) -> bool:
        before, flags, hint = self._text, imgui.INPUT_TEXT_AUTO_SELECT_ALL, "A folder's name, or its full path"
        entered, self._text = widgets.text_input(
            "name", before, hint=hint, width=-px(88), limit=1024, focus=True, flags=flags
        )
        if self._text != before:
            self._error = ""
        imgui.same_line()
        if browsing := widgets.button("Browse…", width=-1):
            self._browse()
        widgets.note(f"Give a full path, or just a name to write into {user_folder('exports')}")
        if self._target_chosen.takes_level:
            level = self._jobs.level_title
            widgets.note(f'It plays on the open level, "{level}".' if level else "It plays on a small course.")
        if self._target_chosen.feel_path:
            _, self._keep = imgui.checkbox("Keep exported", self._keep)
            widgets.note(_KEEP_HELP)
        if self._error:
            widgets.note(self._error, theme.ERROR)
        if widgets.button("Export##dialog", "primary", width=px(90)) or entered:
            try:
                self._export = self._jobs.start(Request(self._target_chosen, self._folder(), self._keep))
            except (InputError, MachineError) as error:
                self._error = str(error)
        imgui.same_line()
        return widgets.button("Cancel", width=px(90)) or browsing

    def _browse(self) -> None:
        """This dialog closes meanwhile, and comes back."""

        def take(folder: Path) -> None:
            self._text, self._error = str(folder), ""
            self.ask()

        start = user_folder("exports")
        with suppress(InputError):
            start = next(filter(is_folder, (self._folder(), self._folder().parent)), start)
        self._files.choose(FileRequest("folder", "Choose the folder to export into", start), take, self.ask)

    def _folder(self) -> Path:
        if not self._text.strip():
            raise InputError("Type the name or the path of a folder.")
        return typed_path(self._text, user_folder("exports"))

    def _say_what_is_next(self, plan: Plan) -> bool:
        widgets.note(f"Written to {plan.folder}")
        if plan.remark:
            widgets.text(plan.remark, theme.WARNING, wrap=True)
        widgets.text("What to do next", font="bold")
        for line in plan.next_steps.splitlines():
            widgets.text(line, wrap=True)
        done = widgets.button("Done", "primary", width=px(90))
        imgui.same_line()
        if widgets.button("Show the folder"):
            self._files.show(plan.folder)
        return done
