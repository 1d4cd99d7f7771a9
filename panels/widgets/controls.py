"""Buttons, lists and text fields."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

import imgui

from panels import theme
from panels.theme import packed, px
from panels.widgets.texts import printable, shortened
from panels.widgets.windows import help_on_hover

_BUTTON_COLOURS = {
    "primary": (theme.ACCENT_DIM, theme.faded(theme.ACCENT, 0.75)),
    "danger": (theme.faded(theme.ERROR, 0.45), theme.faded(theme.ERROR, 0.7)),
    "quiet": (theme.CLEAR, theme.RAISED),
}


@contextmanager
def _disabled() -> Iterator[None]:
    imgui.internal.push_item_flag(imgui.internal.ITEM_DISABLED, True)
    imgui.push_style_var(imgui.STYLE_ALPHA, imgui.get_style().alpha * 0.4)
    yield
    imgui.pop_style_var()
    imgui.internal.pop_item_flag()


@contextmanager
def dimmed(stale: bool) -> Iterator[None]:
    """Fades what is drawn inside, while it is out of date. It still takes the mouse."""
    (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width()
    yield
    if stale:
        bottom = imgui.get_cursor_screen_pos().y - imgui.get_style().item_spacing.y
        imgui.get_window_draw_list().add_rect_filled(left, top, left + width, bottom, packed(theme.PANEL, 0.55))


def button(
    label: str,
    kind: Literal["plain", "primary", "danger", "quiet"] = "plain",
    *,
    width: float = 0,
    height: float = 0,
    enabled: bool = True,
    help: str = "",
) -> bool:
    """Sizes are pixels; 0 fits the label and a width of -1 fills the row."""
    colours = _BUTTON_COLOURS.get(kind)
    if colours:
        imgui.push_style_color(imgui.COLOR_BUTTON, *colours[0])
        imgui.push_style_color(imgui.COLOR_BUTTON_HOVERED, *colours[1])
    if enabled:
        clicked: bool = imgui.button(label, width, height)
    else:
        with _disabled():
            clicked = imgui.button(label, width, height)
    if colours:
        imgui.pop_style_color(2)
    help_on_hover(help)
    return clicked


def choice(
    label: str, text: str, selected: bool = False, detail: str = "", *, indent: float = 0, flags: int = 0
) -> bool:
    """A clickable row of a list or combo. `label` only identifies it; `detail` is shown muted on the right."""
    x, y = imgui.get_cursor_screen_pos()
    width = imgui.get_content_region_available_width()
    clicked: bool = imgui.selectable(f"##{label}", selected, flags)[0]
    canvas = imgui.get_window_draw_list()
    if detail:
        detail = shortened(detail, width / 2)
        width -= imgui.calc_text_size(detail).x
        canvas.add_text(x + width, y, packed(theme.MUTED), detail)
        width -= px(8)
    canvas.add_text(x + indent, y, packed(theme.TEXT), shortened(text, width - indent))
    return clicked


def dropdown(label: str, text: str, width: float = -1) -> bool:
    """A field that shows `text` and opens a list. While it is open, draw the rows and call `imgui.end_combo`."""
    width = width if width > 0 else imgui.get_content_region_available_width()
    canvas, (x, y), height = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos(), imgui.get_frame_height()
    imgui.set_next_item_width(width)
    opened: bool = imgui.begin_combo(f"##{label}", "", imgui.COMBO_HEIGHT_LARGE | imgui.COMBO_NO_ARROW_BUTTON).opened
    canvas.add_text(x + px(7), y + px(2), packed(theme.TEXT), shortened(text, width - px(26)))
    canvas.add_triangle_filled(*chevron(x + width - px(12), y + height / 2), packed(theme.MUTED))
    return opened


def chevron(x: float, y: float, *, down: bool = True) -> tuple[float, ...]:
    """The corners of a small triangle centred on the point. ImGui's own are as tall as the text."""
    long, short = px(4.5), px(3)
    if down:
        return x - long, y - short, x + long, y - short, x, y + short
    return x - short, y - long, x + short, y, x - short, y + long


def text_input(
    label: str,
    text: str,
    *,
    hint: str = "",
    width: float = -1,
    limit: int = 256,
    focus: bool = False,
    flags: int = 0,
    callback: Callable[[Any], int | None] | None = None,
) -> tuple[bool, str]:
    """A one-line field of at most `limit` bytes. Returns whether Enter was pressed, and the text as it now stands.

    With `focus` it takes the keyboard whenever no other widget is in use.
    """
    if focus and not imgui.is_any_item_active() and not imgui.is_mouse_down(0):
        imgui.set_keyboard_focus_here()
    imgui.set_next_item_width(width)
    text = printable(text).encode()[:limit].decode(errors="ignore")
    _, text = imgui.input_text_with_hint(f"##{label}", hint, text, limit + 1, flags, callback)
    return imgui.is_item_deactivated() and _enter_pressed(), text


def _enter_pressed() -> bool:
    return any(imgui.is_key_pressed(imgui.get_key_index(key), False) for key in (imgui.KEY_ENTER, imgui.KEY_PAD_ENTER))
