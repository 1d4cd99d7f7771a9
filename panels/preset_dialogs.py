"""The questions about preset files. Each `draw` returns true once its dialog is finished."""

from collections.abc import Callable
from pathlib import Path

import imgui

from app.engine.errors import InputError, MachineError
from app.tuning.folders import is_file, user_folder
from app.tuning.history import differences
from app.tuning.presets import SUFFIX, export_path, user_preset_path
from panels import theme, widgets
from panels.changes import comparison
from panels.desk import Desk
from panels.theme import px


class Prompt:
    """One line of text and a button. An error stays in the dialog, and a file is only replaced after asking."""

    verb = ""
    hint = ""
    overwriting = "Replace its values? Its comments stay."

    def __init__(self, desk: Desk, text: str = "") -> None:
        self._desk = desk
        self._tuner = desk.tuner
        self._text = text
        self._error = ""
        self._replacing: Path | None = None

    def draw(self) -> bool:
        if self._replacing:
            return self._confirm(self._replacing)
        before, flags = self._text, imgui.INPUT_TEXT_AUTO_SELECT_ALL
        entered, self._text = widgets.text_input("name", before, hint=self.hint, limit=1024, focus=True, flags=flags)
        if self._text != before:
            self._error = ""
        self._details()
        if self._error:
            widgets.note(self._error, theme.ERROR)
        accepted = widgets.button(f"{self.verb}##dialog", "primary", width=px(90))
        imgui.same_line()
        cancelled = widgets.button("Cancel", width=px(90))
        return self._attempt(confirmed=False) if accepted or entered else cancelled

    def _confirm(self, path: Path) -> bool:
        widgets.text(f'"{path.name}" already exists. {self.overwriting}', wrap=True)
        replace = widgets.button("Replace", "danger", width=px(90))
        imgui.same_line()
        if widgets.button("Back", width=px(90)) or replace:
            self._replacing = None
        return replace and self._attempt(confirmed=True)

    def _attempt(self, *, confirmed: bool) -> bool:
        try:
            if not confirmed and (target := self._target()) and is_file(target):
                self._replacing = target
                return False
            self._desk.notify(self._act())
        except (InputError, MachineError) as error:
            self._error = str(error)
            return False
        return True

    def _typed_path(self) -> Path:
        """File managers copy paths with quotes around them."""
        text = self._text.strip().strip("\"'")
        if not text:
            raise InputError("Type the name or the path of a file.")
        return Path.home() / text[2:] if text.startswith(("~/", "~\\")) else Path(text)

    def _details(self) -> None:
        raise NotImplementedError

    def _target(self) -> Path | None:
        """The file that would be overwritten without the user expecting it."""
        return None

    def _act(self) -> str:
        """Do it, and say what was done."""
        raise NotImplementedError


class SaveAs(Prompt):
    verb, hint = "Save", "A name for this feel"

    def _details(self) -> None:
        widgets.note(f"Presets are kept in {user_folder('presets')}")

    def _target(self) -> Path | None:
        path = user_preset_path(self._text)
        return None if path == self._tuner.preset_path else path

    def _act(self) -> str:
        return f"Saved to {self._tuner.save(self._text)}"


class Open(Prompt):
    verb, hint = "Open", "The path of a .toml file"

    def _details(self) -> None:
        widgets.note("You can also drop a preset on the window. Edits to the open file show up at once.")

    def _act(self) -> str:
        self._tuner.load(str(self._typed_path()))
        return f"Loaded {self._tuner.preset_name}"


class Export(Prompt):
    verb, hint = "Export", "A file name, or a full path"

    def __init__(self, desk: Desk, done: Callable[[Path], None]) -> None:
        super().__init__(desk, desk.tuner.preset_name + SUFFIX)
        self._done = done
        self._only_changed = False

    def _details(self) -> None:
        widgets.note(f"Give a full path, or just a name to write into {user_folder('exports')}")
        if imgui.radio_button("All settings", not self._only_changed):
            self._only_changed = False
        changed = len(differences(self._tuner.settings.values(), self._tuner.defaults.values()))
        if imgui.radio_button(f"Only those changed from the defaults ({changed})###changed", self._only_changed):
            self._only_changed = True

    def _target(self) -> Path:
        return export_path(self._typed_path())

    def _act(self) -> str:
        path = self._target()
        self._tuner.export(path, only_changed=self._only_changed)
        self._done(path)
        return f"Exported to {path}"


class Conflict:
    """Asks what to keep when the open file and the settings have both changed."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._tuner = desk.tuner
        self._asking = False

    def ask_if_due(self) -> None:
        if self._tuner.conflict and not self._asking:
            self._asking = True
            self._desk.ask("The preset's file changed", self._draw, self._keep_mine)

    def _keep_mine(self) -> None:
        self._tuner.resolve("mine")
        self._asking = False

    def _draw(self) -> bool:
        tuner = self._tuner
        if tuner.conflict:
            widgets.text(f"{tuner.preset_name} was edited elsewhere, and you have unsaved changes here.", wrap=True)
            comparison(tuner.settings, ("Mine", tuner.settings.values()), ("File", tuner.conflict), most=8)
        if widgets.button("Combine", "primary", help="Take what changed in the file, and keep your other changes."):
            tuner.resolve("both")
        imgui.same_line()
        if widgets.button("Keep mine", help="The file stays as it is until you save."):
            tuner.resolve("mine")
        imgui.same_line()
        if widgets.button("Use the file", help="Undo brings your changes back."):
            tuner.resolve("file")
        self._asking = tuner.conflict is not None
        return not self._asking
