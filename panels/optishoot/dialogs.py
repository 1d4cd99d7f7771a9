"""The questions about weapon files and the playtests' CSV."""

from pathlib import Path

import imgui

from app.games.optishoot.armoury import Armoury
from app.games.optishoot.playtests import Playtests
from app.tuning.folders import user_folder
from app.tuning.presets import export_path
from panels import widgets
from panels.desk import Desk
from panels.preset_dialogs import Prompt


def _where() -> None:
    widgets.note(f"Give a full path, or just a name to write into {user_folder('exports')}")


class ExportWeapons(Prompt):
    verb, hint = "Export", "A file name, or a full path"

    def __init__(self, desk: Desk, armoury: Armoury) -> None:
        super().__init__(desk, "weapons.toml")
        self._armoury = armoury
        self._only_changed = False

    def _details(self) -> None:
        _where()
        if imgui.radio_button("All settings", not self._only_changed):
            self._only_changed = False
        if imgui.radio_button("Only those changed from the defaults###changed", self._only_changed):
            self._only_changed = True

    def _target(self) -> Path:
        return export_path(self._typed_path())

    def _act(self) -> str:
        self._armoury.export(self._target(), only_changed=self._only_changed)
        return f"Exported to {self._target()}"


class OpenWeapons(Prompt):
    verb, hint = "Open", "The path of a .toml file"

    def __init__(self, desk: Desk, armoury: Armoury) -> None:
        super().__init__(desk)
        self._armoury = armoury

    def _details(self) -> None:
        widgets.note("Its values arrive as unsaved changes, which Undo takes back for each weapon.")

    def _act(self) -> str:
        self._armoury.load(self._typed_path())
        return f"Loaded {self._typed_path().name}"


class ExportRounds(Prompt):
    verb, hint = "Export", "A file name, or a full path"
    overwriting = "Replace it?"

    def __init__(self, desk: Desk, playtests: Playtests) -> None:
        super().__init__(desk, "playtests.csv")
        self._playtests = playtests

    def _details(self) -> None:
        widgets.note("A row for each round, with its results and every setting that it was played under.")
        _where()

    def _target(self) -> Path:
        return export_path(self._typed_path(), ".csv")

    def _act(self) -> str:
        self._playtests.export(self._target())
        return f"Exported to {self._target()}"
