"""A panel for each set of settings that a user's world has added."""

from collections.abc import Mapping

import imgui

from app.engine import Tunable
from app.files.writer import entries_of, render
from app.tuning.editing.settings_document import SettingsDocument
from app.tuning.editing.values import differences
from panels import widgets
from panels.context import EVERYWHERE, Command, Feature, Panel, PanelContext, undo_commands
from panels.documents.commands import copy_commands
from panels.theme import px
from panels.widgets.change_lists import history_button, undo_buttons
from panels.widgets.setting_rows import SettingRows

_KEPT = "Changes are kept as you make them."


def feature(documents: Mapping[str, SettingsDocument[Tunable]], context: PanelContext) -> Feature:
    """`documents` go by the title of their tab."""
    panels = {title: OwnSettingsPanel(one, context) for title, one in documents.items()}
    return Feature(panels=[Panel(title, panel.draw, EVERYWHERE, panel.commands()) for title, panel in panels.items()])


class OwnSettingsPanel:
    def __init__(self, document: SettingsDocument[Tunable], context: PanelContext) -> None:
        self._document, self._notices = document, context.notices
        self._copying = copy_commands(context, "settings", None, self._as_toml)
        self._rows = SettingRows(document.settings, document.set, document.defaults)

    def commands(self) -> list[Command]:
        undoing = undo_commands(self._undo, self._redo, lambda: self._document.history)
        return [*undoing, Command("Save", lambda: self._notices.post(_KEPT), shortcuts=["s"])]

    def draw(self) -> None:
        history, width = self._document.history, (imgui.get_content_region_available_width() - px(18)) / 4
        undo_buttons(history, self._undo, self._redo, width)
        imgui.same_line()
        history_button(history, width, "Every change to these settings. Click one to go back to it.")
        imgui.same_line()
        if imgui.button("More", width):
            imgui.open_popup("more")
        if imgui.begin_popup("more"):
            self._menu()
            imgui.end_popup()
        widgets.note(_KEPT)
        self._rows.groups()

    def _menu(self) -> None:
        document = self._document
        if imgui.menu_item("Reset to defaults", enabled=document.settings != document.defaults)[0]:
            document.apply(document.defaults.values(), "Reset to defaults")
        imgui.separator()
        for command in self._copying:
            if imgui.menu_item(command.label)[0]:
                command.handler()

    def _as_toml(self, *, only_changed: bool) -> str:
        settings = self._document.settings
        changed = differences(settings.values(), self._document.defaults.values())
        return render(entries_of(settings, names=changed if only_changed else None))

    def _undo(self) -> None:
        label = self._document.undo()
        self._notices.post(f"Undid {label}" if label else "Nothing to undo in this tab")

    def _redo(self) -> None:
        label = self._document.redo()
        self._notices.post(f"Redid {label}" if label else "Nothing to redo in this tab")
