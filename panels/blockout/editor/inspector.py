"""The Edit tab: the selection's numbers and choices, or with no selection everything in the level."""

from collections.abc import Mapping, Sequence
from typing import Any

import imgui

from app.engine import BlockType, InputError, Solid, Vec3
from app.engine.blocks import name_of
from app.engine.keys import gesture_label
from app.games.blockout.editing import commands, items, properties, readouts
from app.games.blockout.editing.editor import Editor
from app.games.blockout.editing.items import START, Item, Part
from app.games.blockout.editing.properties import PATH, PLACE, SIZE, Properties
from app.levels.level import Goal, ImportedMesh, Level
from panels import theme, widgets
from panels.blockout.editor.tools import CAMERA_KEYS, COMMAND
from panels.context import Notices
from panels.theme import px
from panels.widgets.setting_rows import SettingRows, row_label

TITLE = "Edit"
_SIDES = {side: side.upper() for side in items.SIDES}
_MATERIALS = {block: name_of(block).replace("_", " ").capitalize() for block in BlockType}


class Inspector:
    def __init__(self, editor: Editor, notices: Notices) -> None:
        self._editor, self._notices = editor, notices
        self._values = Properties()
        self._rows = SettingRows(self._values, self._set, self._values, stored=False)

    def draw(self) -> None:
        editor = self._editor
        selection = list(editor.selection)
        if not selection:
            self._draw_contents()
            return
        has = properties.read(editor)
        self._values.update(has)
        value = items.value_of(editor.level, selection[0]) if len(selection) == 1 else None
        parts = [editor.level.solids[item.place] for item in selection if item.kind == "solid"]
        title = _title(editor.level, selection[0]) if len(selection) == 1 else f"{len(selection)} selected"
        widgets.text(widgets.shortened(title, imgui.get_content_region_available_width()), font="bold")
        if isinstance(value, Goal):
            self._draw_name(selection[0], value)
        self._draw_rows(has, "radius", "order", "reachable", *PLACE, "yaw")
        if len(selection) == 1 and not parts:
            _draw_notes(readouts.standing_warning(editor.game, value if isinstance(value, Goal) else None))
        if parts:
            self._draw_shape(has, parts, None if isinstance(value, Goal) else value)
        if "spin" in has:
            widgets.heading("Motion")
            self._draw_rows(has, *PATH, "move_seconds", "spin")
            _draw_notes(readouts.travel(parts[0]))
        if selection != [START]:
            self._draw_buttons()

    def _set(self, name: str, value: Any, *, gesture: object = None) -> None:
        """A typed value is refused beside its field. A dragged one just stops."""
        try:
            properties.write(self._editor, name, value, gesture)
        except InputError:
            if gesture is None:
                raise

    def _draw_rows(self, has: Mapping[str, object], *names: str) -> None:
        if shown := [name for name in names if name in has]:
            self._rows.rows(shown)

    def _draw_shape(self, has: Mapping[str, object], parts: Sequence[Part], only: Part | None) -> None:
        widgets.heading("Shape")
        self._draw_rows(has, *SIZE, "steps", "scale")
        if isinstance(only, Solid) and only.shape != "box":
            self._draw_choice("High side", "rises", _SIDES, {only.rises})
        if isinstance(only, ImportedMesh):
            self._draw_choice("Up axis", "up", {"y": "Y", "z": "Z"}, {only.up})
        self._draw_choice("Material", "type", _MATERIALS, {part.type for part in parts})
        if only:
            _draw_notes(readouts.climb(only, self._editor.game.settings))

    def _draw_choice(self, label: str, field: str, choices: Mapping[Any, str], present: set[Any]) -> None:
        chosen = next(iter(present)) if len(present) == 1 else None
        if widgets.dropdown(field, choices.get(chosen, "Several"), row_label(label)):
            for value, words in choices.items():
                if widgets.choice(words, words, value == chosen):
                    with self._notices.reporting_errors():
                        self._set(field, value)
            imgui.end_combo()

    def _draw_name(self, item: Item, goal: Goal) -> None:
        """Each keystroke applies, so that a click elsewhere loses nothing."""
        _, typed = widgets.text_input("goal name", goal.name, width=row_label("Name"), limit=80)
        if imgui.is_item_edited() and typed.strip():
            self._set("name", typed.strip(), gesture=("name", item))

    def _draw_buttons(self) -> None:
        imgui.dummy(0, px(4))
        width = (imgui.get_content_region_available_width() - px(6)) / 2
        with self._notices.reporting_errors():
            if widgets.button("Duplicate", width=width, help=f"{COMMAND}+D"):
                commands.duplicate(self._editor)
        imgui.same_line()
        if widgets.button("Delete", width=width, help="Del"):
            commands.delete(self._editor)

    def _draw_contents(self) -> None:
        editor, level = self._editor, self._editor.level
        widgets.note("Click something in the view, or pick a shape below it and drag on any surface.")
        widgets.heading("Camera")
        for key, words in CAMERA_KEYS:
            widgets.key_cap(gesture_label(key))
            imgui.same_line(px(104))
            widgets.text(words, theme.MUTED)
        widgets.heading("In this level")
        imgui.begin_child("contents", 0, max(imgui.get_content_region_available().y, px(120)))
        for item in sorted(items.all_items(level), key=lambda item: ("start", "goal", "solid").index(item.kind)):
            if not imgui.is_rect_visible(1, imgui.get_text_line_height()):
                imgui.dummy(1, imgui.get_text_line_height())
            elif widgets.choice(f"{item.kind} {item.place}", _title(level, item), detail=_detail(level, item)):
                editor.selection = [item]
                commands.frame_selection(editor)
        imgui.end_child()


def _draw_notes(lines: Sequence[readouts.Readout]) -> None:
    for line in lines:
        widgets.note(line.text, theme.WARNING if line.warns else theme.MUTED)


def _title(level: Level, item: Item) -> str:
    value = items.value_of(level, item)
    if value is None:
        return "Start"
    if isinstance(value, Goal):
        return f"Goal {item.place + 1}: {value.name}"
    moves = "Moving " if any(value.move_by) else "Spinning " if value.spin else ""
    return f"{moves}{value.shape}".capitalize() + (f": {value.file.name}" if isinstance(value, ImportedMesh) else "")


def _detail(level: Level, item: Item) -> str:
    if isinstance(value := items.value_of(level, item), Solid):
        return readouts.sizes(Vec3(*value.max) - Vec3(*value.min))
    return ""
