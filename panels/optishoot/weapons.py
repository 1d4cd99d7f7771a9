"""The Weapons panel. It shows the weapon in hand, so what is tuned is what fires next."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

import imgui

from app.files.choosing import FileRequest
from app.files.folders import user_folder
from app.games.optishoot import OptiShoot
from app.games.optishoot.settings import Weapon
from app.tuning.editing.settings_document import SettingsDocument
from panels import theme, widgets
from panels.context import Command, PanelContext, undo_commands
from panels.context.commands import Place
from panels.documents.commands import copy_commands
from panels.theme import px
from panels.widgets.change_lists import history_button, undo_buttons
from panels.widgets.setting_rows import SettingRows

WEAPONS = "Weapons"
_PLACE: Place = "File/manage/Weapons"


def weapon_title(name: str) -> str:
    return name[0].upper() + name[1:].replace("_", " ")


class WeaponsPanel:
    def __init__(self, context: PanelContext, game: OptiShoot) -> None:
        self._context, self._game, self._weapon_set = context, game, game.weapon_set
        self._rows: dict[str, SettingRows] = {}

    def commands(self) -> list[Command]:
        undoing = undo_commands(self._undo, self._redo, lambda: self._document.history)
        return [*undoing, Command("Save weapons", self._save, "File/save", ["s"])]

    def file_commands(self) -> list[Command]:
        """They apply whichever tab is in front."""
        return [
            Command("Save weapons", self._save, "File/save"),
            Command("Open weapons…", self._open, _PLACE),
            self._reset_command("Revert weapon to saved", lambda: self._document.saved),
            self._reset_command(
                "Reset weapon to defaults", lambda: self._weapon_set.defaults(self._game.player.weapon_name)
            ),
            Command("Export weapons…", partial(self._export, False), _PLACE),
            Command("Export changed weapon settings…", partial(self._export, True), _PLACE),
            *copy_commands(self._context, "weapon settings", _PLACE, self._weapon_set.export_text),
        ]

    @property
    def _document(self) -> SettingsDocument[Weapon]:
        return self._weapon_set.documents[self._game.player.weapon_name]

    def draw(self) -> None:
        self._choose()
        self._toolbar()
        if self._weapon_set.problem:
            widgets.note(self._weapon_set.problem, theme.ERROR)
        name = self._game.player.weapon_name
        document = self._weapon_set.documents[name]
        widgets.note(_summary(document.settings, self._game.rules.settings.bot_health))
        if name not in self._rows or self._rows[name].settings is not document.settings:
            self._rows[name] = SettingRows(document.settings, document.set, self._weapon_set.defaults(name))
        self._rows[name].saved = document.saved
        pinned = imgui.get_content_region_available().y > px(120)
        if pinned:
            imgui.begin_child("weapon")
        self._rows[name].groups()
        if pinned:
            imgui.end_child()

    def _choose(self) -> None:
        width = (imgui.get_content_region_available_width() - px(12)) / 3
        for index, (name, document) in enumerate(self._weapon_set.documents.items()):
            if index % 3:
                imgui.same_line()
            x, y = imgui.get_cursor_screen_pos()
            in_hand = name == self._game.player.weapon_name
            if widgets.button(f"##weapon {index + 1}", "primary" if in_hand else "plain", width=width):
                self._game.player.select(name)
            title, colour = widgets.shortened(weapon_title(name), width - px(8)), theme.TEXT
            if document.unsaved:
                colour = theme.WARNING
            widgets.shadowed_text(imgui.get_window_draw_list(), x + width / 2, y + px(2), title, colour, (0.5, 0))

    def _toolbar(self) -> None:
        history, width = self._document.history, (imgui.get_content_region_available_width() - px(18)) / 4
        undo_buttons(history, self._undo, self._redo, width)
        imgui.same_line()
        history_button(history, width, "Every change to this weapon. Click one to go back to it.")
        imgui.same_line()
        where = f"Write every weapon to {self._weapon_set.path}\nUnsaved changes are kept as a draft anyway."
        if widgets.button("Save", "primary" if self._weapon_set.unsaved else "plain", width=width, help=where):
            self._save()

    def _open(self) -> None:
        about = "Its values arrive as unsaved changes, which Undo takes back for each weapon."
        request = FileRequest("open", "Open weapons", user_folder("exports"), [".toml"], about=about)
        self._context.files.choose(request, self._load)

    def _load(self, path: Path) -> None:
        self._weapon_set.load(path)
        self._context.files.remember(path)
        self._context.notices.post(f"Loaded the weapons of {path.name}")
        self._context.tabs.show(WEAPONS)

    def _export(self, only_changed: bool) -> None:
        def write(path: Path) -> None:
            self._weapon_set.export(path, only_changed=only_changed)
            self._context.notices.post(f"Exported to {path}")

        request = FileRequest("save", "Export the weapons", user_folder("exports"), [".toml"], "weapons.toml", "Export")
        self._context.files.choose(request, write)

    def _reset_command(self, label: str, source: Callable[[], Weapon]) -> Command:
        return Command(
            label,
            lambda: self._document.apply(source().values(), label),
            _PLACE,
            enabled=lambda: source() != self._document.settings,
            detail=lambda: weapon_title(self._game.player.weapon_name),
        )

    def drop(self, path: Path) -> bool:
        if ours := self._weapon_set.is_weapons_file(path):
            self._load(path)
        return ours

    def _undo(self) -> None:
        label = self._document.undo()
        self._context.notices.post(f"Undid {label}" if label else "Nothing to undo for this weapon")

    def _redo(self) -> None:
        label = self._document.redo()
        self._context.notices.post(f"Redid {label}" if label else "Nothing to redo for this weapon")

    def _save(self) -> None:
        with self._context.notices.reporting_errors():
            self._weapon_set.save()
            self._context.notices.post(f"Saved to {self._weapon_set.path}")


def _summary(weapon: Weapon, health: float) -> str:
    """What the numbers come to when every pellet hits a body."""
    damage, interval = weapon.damage * weapon.pellets, 60 / weapon.fire_rate
    if damage < 0.01:
        return "Does no damage."
    shots = math.ceil(health / damage - 1e-9)
    seconds = (shots - 1) * interval + (shots - 1) // weapon.magazine * max(weapon.reload_time - interval, 0)
    kill = "one shot" if shots == 1 else f"{shots} shots, {seconds:.2f} s"
    return f"{damage / interval:.0f} hp a second. Kills a bot in {kill}."
