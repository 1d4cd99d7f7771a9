"""How the parts of a setting's row look."""

from typing import Any, NamedTuple

import imgui

from app.engine.tunable import Setting
from app.tuning.editing.values import with_unit
from panels import theme, widgets
from panels.theme import Colour, packed, px

_UNUSED = "unused"


class Columns(NamedTuple):
    """Where the label, the field and the reset button start on screen. The button is square."""

    label: float
    field: float
    reset: float
    height: float


def share_of(setting: Setting[Any], value: float) -> float:
    """How far along its slider a value lies, from 0 to 1."""
    low, high = setting.slider
    return min(max((value - low) / (high - low), 0), 1)


def bar_span(setting: Setting[Any], value: float) -> tuple[float, float]:
    """The shares between which the bar is filled. It grows away from zero, so stronger gravity has a longer one."""
    zero, share = share_of(setting, 0), share_of(setting, value)
    return min(zero, share), max(zero, share)


def draw_label(canvas: Any, text: str, columns: Columns, y: float, *, changed: bool, unused: bool) -> None:
    x, colour = columns.label, packed(theme.FAINT if unused else theme.WARNING if changed else theme.TEXT)
    canvas.add_text(x + px(8), y + px(2), colour, widgets.shortened(text, columns.field - x - px(10)))
    if changed:
        canvas.add_rect_filled(x, y + px(3), x + px(3), y + columns.height - px(3), packed(theme.WARNING), px(1))


def draw_field(
    canvas: Any,
    setting: Setting[Any],
    value: float,
    saved: float,
    columns: Columns,
    y: float,
    *,
    lit: bool,
    unused: bool,
) -> None:
    """A bar filled up to the value, with a tick at the saved one, under the value's text."""
    _, left, right, height = columns
    width, bottom, rounding = right - left, y + height, px(4)
    canvas.add_rect_filled(left, y, right, bottom, packed(theme.TINT_LIT if lit else theme.TINT), rounding)
    start, end = bar_span(setting, value)
    if not unused and (end - start) * width >= 1:
        fill = packed(theme.ACCENT_DIM, 1.0 if lit else 0.75)
        canvas.add_rect_filled(left + start * width, y, left + end * width, bottom, fill, rounding)
    if value != saved and setting.slider[0] <= saved <= setting.slider[1]:
        x = left + width * share_of(setting, saved)
        canvas.add_rect_filled(x - px(1), y, x + px(1), y + px(3), packed(theme.WARNING))
    text = _UNUSED if unused and not lit else with_unit(setting, value)
    if (length := imgui.calc_text_size(text).x) > width - px(8):
        text, length = widgets.shortened(text, width - px(8)), width - px(8)
    canvas.add_text(right - length - px(6), y + px(2), packed(theme.FAINT if unused else theme.TEXT), text)


def draw_reset(canvas: Any, colour: Colour, columns: Columns, y: float) -> None:
    """An arrow that curls back; the font has none."""
    x, y, radius = columns.reset + columns.height * 0.56, y + columns.height / 2, columns.height * 0.22
    left, top, side = x - radius * 1.25, y - radius * 1.25, radius * 1.15
    canvas.path_arc_to(x, y, radius, -2.5, 2.5, 12)
    canvas.path_stroke(packed(colour), 0, px(1.5))
    canvas.add_triangle_filled(left, top, left + side, top + side, left, top + side, packed(colour))


def draw_highlight(canvas: Any, columns: Columns, y: float, strength: float) -> None:
    box = columns.label, y - px(2), columns.reset + columns.height, y + columns.height + px(2)
    canvas.add_rect_filled(*box, packed(theme.ACCENT, 0.25 * strength), px(4))
    canvas.add_rect(*box, packed(theme.ACCENT, strength), px(4))
