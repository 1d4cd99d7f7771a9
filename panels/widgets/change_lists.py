"""Lists of changes that several panels show: two sets of values side by side, and an undo history."""

from collections.abc import Callable, Mapping
from typing import Any

import imgui

from app.engine.tunable import Tunable
from app.tuning.editing.change_history import ChangeHistory
from app.tuning.editing.values import differences, show, title
from panels import theme, widgets
from panels.theme import px
from panels.widgets.placement import rows_in_view

Column = tuple[str, Mapping[str, Any]]


def comparison(settings: Tunable, left: Column, right: Column, *, lit: str = "", most: int | None = None) -> bool:
    """A table of the settings in which two named sets of values differ. Returns whether there were any."""
    names = differences(left[1], right[1])
    if names and imgui.begin_table("differences", 3, imgui.TABLE_ROW_BACKGROUND | imgui.TABLE_PAD_OUTER_X):
        for heading, weight in (("Setting", 2.4), (left[0], 1), (right[0], 1)):
            imgui.table_setup_column(heading, imgui.TABLE_COLUMN_WIDTH_STRETCH, weight)
        imgui.table_headers_row()
        for name in names[:most]:
            imgui.table_next_column()
            imgui.text_unformatted(title(settings.declared()[name]))
            for heading, values in (left, right):
                imgui.table_next_column()
                widgets.text(show(values[name]), theme.ACCENT if heading == lit else None)
        imgui.end_table()
    if most and len(names) > most:
        widgets.note(f"and {len(names) - most} more")
    return bool(names)


def undo_buttons(
    history: ChangeHistory[Any], undo: Callable[[], object], redo: Callable[[], object], width: float = 0
) -> None:
    if widgets.button("Undo", width=width, enabled=history.can_undo):
        undo()
    imgui.same_line()
    if widgets.button("Redo", width=width, enabled=history.can_redo):
        redo()


def history_button(history: ChangeHistory[Any], width: float, help: str) -> None:
    """Opens the list in a popup."""
    if imgui.button("History", width):
        imgui.open_popup("history")
    widgets.help_on_hover(help)
    if imgui.begin_popup("history"):
        imgui.begin_child("changes", px(290), px(200))
        history_list(history)
        imgui.end_child()
        imgui.end_popup()


def history_list(history: ChangeHistory[Any]) -> None:
    """Newest first, filling a scrolling child window. Only the lines in view are drawn."""
    count = len(history.entries)
    for row in rows_in_view(count, imgui.get_text_line_height_with_spacing()):
        index = count - 1 - row
        detail = "now" if index == history.position else "undone" if index > history.position else ""
        if widgets.choice(f"change {index}", history.entries[index].label, index == history.position, detail):
            history.go_to(index)
