"""Widgets that panels share.

Parameters named `text` are shown exactly as given, so they may hold a user's words. A `label` is an ImGui label, where
`##` hides the rest, and must be our own.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

import imgui

from panels import theme
from panels.theme import Colour, FontName, packed, px

FIXED = imgui.WINDOW_NO_TITLE_BAR | imgui.WINDOW_NO_RESIZE | imgui.WINDOW_NO_MOVE | imgui.WINDOW_NO_COLLAPSE
PASSIVE = FIXED | imgui.WINDOW_NO_INPUTS | imgui.WINDOW_NO_FOCUS_ON_APPEARING | imgui.WINDOW_NO_SCROLLBAR
_TOP_LAYER = 1 << 25  # ImGuiWindowFlags_Tooltip, which pyimgui does not name

_BUTTON_COLOURS = {
    "primary": (theme.ACCENT_DIM, theme.faded(theme.ACCENT, 0.75)),
    "danger": (theme.faded(theme.ERROR, 0.45), theme.faded(theme.ERROR, 0.7)),
    "quiet": (theme.CLEAR, theme.RAISED),
}


Text = tuple[float, float, int, str]
"""Laid out once and drawn in many frames: X, Y, packed colour and words."""


def printable(text: str) -> str:
    """Replace what ImGui cannot take: the undecodable bytes of a file name, and NUL."""
    return (text if text.isascii() else text.encode(errors="replace").decode()).replace("\0", "?")


def text(text: str, colour: Colour | None = None, font: FontName | None = None, *, wrap: bool = False) -> None:
    if font:
        imgui.push_font(theme.font(font))
    if wrap:
        imgui.push_text_wrap_pos(0.0)
    if colour:
        imgui.text_colored(printable(text), *colour)
    else:
        imgui.text_unformatted(printable(text))
    if wrap:
        imgui.pop_text_wrap_pos()
    if font:
        imgui.pop_font()


def note(words: str, colour: Colour = theme.MUTED) -> None:
    """Small wrapped text, for explanations and empty states."""
    text(words, colour, "small", wrap=True)


def heading(words: str) -> None:
    imgui.dummy(0, px(2))
    text(words, font="bold")
    imgui.separator()


def shortened(text: str, width: float) -> str:
    """The text, cut with an ellipsis to fit `width` pixels in the current font."""
    text = printable(text)
    if imgui.calc_text_size(text).x <= width:
        return text
    text = text[: max(0, int(width / px(2)))]
    while text and (excess := imgui.calc_text_size(text + "…").x - width) > 0:
        text = text[: -max(1, int(excess / imgui.get_font_size()))]
    return text + "…"


@contextmanager
def tooltip() -> Iterator[None]:
    """A tooltip at the mouse, whose text wraps."""
    imgui.push_style_var(imgui.STYLE_ALPHA, 1.0)
    imgui.begin_tooltip()
    imgui.push_text_wrap_pos(min(px(330), imgui.get_io().display_size.x - px(24)))
    yield
    imgui.pop_text_wrap_pos()
    imgui.end_tooltip()
    imgui.pop_style_var()


def help_on_hover(words: str, title: str = "") -> None:
    """Explain the last item while the mouse rests on it, but not while it is being dragged."""
    if words and imgui.is_item_hovered(imgui.HOVERED_ALLOW_WHEN_DISABLED) and not imgui.is_item_active():
        with tooltip():
            if title:
                text(title, font="bold")
            text(words, theme.MUTED if title else None, "body")


def stat(name: str, value: str, colour: Colour | None = None, help: str = "") -> None:
    """One row: a muted name on the left and its value on the right."""
    text(name, theme.MUTED)
    help_on_hover(help)
    imgui.same_line()
    align_right(imgui.calc_text_size(printable(value)).x)
    text(value, colour)


def align_right(width: float) -> None:
    """Move the cursor so that an item `width` pixels wide ends at the right edge."""
    spare = imgui.get_content_region_available_width() - width
    if spare > 0:
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + spare)


def same_line_if_fits(width: float, gap: float = 6) -> None:
    """Continue the row when an item `width` pixels wide has room in it."""
    right = imgui.get_cursor_screen_pos().x + imgui.get_content_region_available_width()
    if imgui.get_item_rect_max().x + px(gap) + width <= right:
        imgui.same_line(spacing=px(gap))


def legend(entries: Iterable[tuple[str, Colour]]) -> None:
    """Coloured chips with their names, flowing over as many rows as they need."""
    canvas = imgui.get_window_draw_list()
    imgui.push_font(theme.font("small"))
    side, indent = px(8), px(12)
    for index, (name, colour) in enumerate(entries):
        name = printable(name)
        width, height = imgui.calc_text_size(name)
        if index:
            same_line_if_fits(indent + width, gap=10)
        x, y = imgui.get_cursor_screen_pos()
        top = y + (height - side) / 2
        canvas.add_rect_filled(x, top, x + side, top + side, packed(colour), px(2))
        canvas.add_text(x + indent, y, packed(theme.MUTED), name)
        imgui.dummy(indent + width, height)
    imgui.pop_font()


def key_cap(key: str) -> None:
    """A key's name drawn as a key, one text line tall."""
    width, height = imgui.calc_text_size(key)
    cap = max(width + px(10), height)
    x, y = imgui.get_cursor_screen_pos()
    canvas = imgui.get_window_draw_list()
    canvas.add_rect_filled(x, y, x + cap, y + height, packed(theme.HOVERED), px(4))
    canvas.add_text(x + (cap - width) / 2, y, packed(theme.WHITE), key)
    imgui.dummy(cap, height)


def key_hint(key: str, words: str) -> None:
    key_cap(key)
    imgui.same_line()
    text(words, theme.MUTED)


def shadowed_text(
    canvas: Any, x: float, y: float, text: str, colour: Colour = theme.WHITE, anchor: tuple[float, float] = (0, 0)
) -> None:
    """Text on a draw list that reads over any scenery. `anchor` (0.5, 0.5) centres it on the point."""
    text = printable(text)
    width, height = imgui.calc_text_size(text)
    x, y, offset = round(x - width * anchor[0]), round(y - height * anchor[1]), max(1, round(px(1)))
    canvas.add_text(x + offset, y + offset, packed(theme.SHADOW, colour[3]), text)
    canvas.add_text(x, y, packed(colour), text)


@contextmanager
def _disabled() -> Iterator[None]:
    imgui.internal.push_item_flag(imgui.internal.ITEM_DISABLED, True)
    imgui.push_style_var(imgui.STYLE_ALPHA, imgui.get_style().alpha * 0.4)
    yield
    imgui.pop_style_var()
    imgui.internal.pop_item_flag()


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


def choice(label: str, text: str, selected: bool = False, detail: str = "") -> bool:
    """A clickable row of a list or combo. `label` only identifies it; `detail` is shown muted on the right."""
    x, y = imgui.get_cursor_screen_pos()
    width = imgui.get_content_region_available_width()
    clicked: bool = imgui.selectable(f"##{label}", selected)[0]
    canvas = imgui.get_window_draw_list()
    if detail:
        detail = shortened(detail, width / 2)
        width -= imgui.calc_text_size(detail).x
        canvas.add_text(x + width, y, packed(theme.MUTED), detail)
        width -= px(8)
    canvas.add_text(x, y, packed(theme.TEXT), shortened(text, width))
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


def centre_next_window(width: float, height: float = 0) -> None:
    """Centre the next window and keep it on the screen. Sizes are before scaling; a height of 0 fits the content."""
    screen = imgui.get_io().display_size
    top = px(36)  # the badge is drawn over everything
    room = max(screen.x - px(12), 1), max(screen.y - top - px(12), 1)
    width, height = min(px(width), room[0]), min(px(height), room[1])
    imgui.set_next_window_position(screen.x / 2, (top + screen.y) / 2, pivot_x=0.5, pivot_y=0.5)
    imgui.set_next_window_size_constraints((width, height), (width, height or room[1]))


@contextmanager
def dialog(label: str, title: str = "", width: float = 380, height: float = 0) -> Iterator[None]:
    """A centred window, for a game's screens. To ask a question from a panel, use `Desk.ask`."""
    centre_next_window(width, height)
    imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (px(18), px(14)))
    imgui.begin(f"##{label}", flags=FIXED | imgui.WINDOW_ALWAYS_AUTO_RESIZE)
    imgui.pop_style_var()
    imgui.push_style_var(imgui.STYLE_ITEM_SPACING, (px(8), px(6)))
    if title:
        text(title, font="large", wrap=True)
    yield
    imgui.pop_style_var()
    imgui.end()


@contextmanager
def plate(
    label: str, x: float, y: float, anchor: tuple[float, float] = (0, 0), alpha: float = 0.9, *, on_top: bool = False
) -> Iterator[None]:
    """A small window over the game that fits its content and takes no input, for HUDs."""
    imgui.set_next_window_position(x, y, pivot_x=anchor[0], pivot_y=anchor[1])
    imgui.set_next_window_bg_alpha(alpha)
    imgui.begin(f"##{label}", flags=PASSIVE | imgui.WINDOW_ALWAYS_AUTO_RESIZE | (_TOP_LAYER if on_top else 0))
    yield
    imgui.end()


def place_beside(top: float) -> None:
    """Put the next tooltip beside the current window, level with `top`, so that it covers no other row."""
    left, width = imgui.get_window_position().x, imgui.get_window_width()
    screen = imgui.get_io().display_size
    upward = float(top > screen.y - px(190))
    if left + width + px(360) < screen.x:
        imgui.set_next_window_position(left + width + px(14), top, pivot_y=upward)
    elif left > px(360):
        imgui.set_next_window_position(left - px(14), top, pivot_x=1, pivot_y=upward)


def draw_texts(texts: Iterable[Text], left: float, top: float) -> None:
    add_text = imgui.get_window_draw_list().add_text
    for x, y, colour, words in texts:
        add_text(left + x, top + y, colour, words)


def counted(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"
