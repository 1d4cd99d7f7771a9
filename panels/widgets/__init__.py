"""Widgets that panels share.

Parameters named `text` are shown exactly as given, so they may hold a user's words. A `label` is an ImGui label, where
`##` hides the rest, and must be our own.
"""

from app.tuning.editing.values import counted
from panels.widgets.controls import button, chevron, choice, dimmed, dropdown, text_input
from panels.widgets.placement import align_right, centre_next_window, place_beside, same_line_if_fits
from panels.widgets.readouts import legend, stat
from panels.widgets.texts import (
    Text,
    draw_texts,
    end_of,
    heading,
    key_cap,
    key_hint,
    note,
    printable,
    shadowed_text,
    shortened,
    text,
    wrapped_at,
)
from panels.widgets.windows import FIXED, PASSIVE, dialog, help_on_hover, plate, tooltip

__all__ = [
    "FIXED",
    "PASSIVE",
    "Text",
    "align_right",
    "button",
    "centre_next_window",
    "chevron",
    "choice",
    "counted",
    "dialog",
    "dimmed",
    "draw_texts",
    "dropdown",
    "end_of",
    "heading",
    "help_on_hover",
    "key_cap",
    "key_hint",
    "legend",
    "note",
    "place_beside",
    "plate",
    "printable",
    "same_line_if_fits",
    "shadowed_text",
    "shortened",
    "stat",
    "text",
    "text_input",
    "tooltip",
    "wrapped_at",
]
