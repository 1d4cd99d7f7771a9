"""The row at the top of a dock."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import imgui

from panels import theme, widgets
from panels.context import Panel
from panels.shell.layout import HEADER
from panels.theme import packed, px
from panels.widgets.rect import Rect

_Show = Callable[[str], object]


def tabs_fit(tabs: Sequence[Panel], width: float) -> bool:
    return sum(tab_width(panel.title, px(1)) for panel in tabs) <= width


@lru_cache(maxsize=256)
def tab_width(title: str, scale: float) -> float:
    with imgui.font(theme.font("bold")):
        return float(imgui.calc_text_size(title).x + 2 * round(7 * scale))


def tab(label: str, in_front: bool, line: float) -> bool:
    """It leaves the cursor beside it. The one in front is underlined at the height `line`."""
    imgui.push_font(theme.font("bold"))
    imgui.push_style_color(imgui.COLOR_BUTTON, *theme.CLEAR)
    imgui.push_style_color(imgui.COLOR_TEXT, *(theme.WHITE if in_front else theme.MUTED))
    clicked: bool = imgui.button(label)
    imgui.pop_style_color(2)
    imgui.pop_font()
    if in_front:
        left, right = imgui.get_item_rect_min().x + px(5), imgui.get_item_rect_max().x - px(5)
        imgui.get_window_draw_list().add_rect_filled(left, line - round(px(2)), right, line, packed(theme.ACCENT))
    imgui.same_line(spacing=0)
    return clicked


def draw_tabs(tabs: Sequence[Panel], front: Panel | None, show: _Show, rect: Rect) -> None:
    line = rect.top + round(px(HEADER))
    if front:
        imgui.get_window_draw_list().add_rect_filled(rect.left, line - 1, rect.right, line, packed(theme.BORDER))
    imgui.set_cursor_pos((round(px(3)), round(px(2))))
    for panel in tabs:
        if tab(f"{panel.title}##tab", panel is front, line):
            show(panel.title)
    imgui.new_line()


def draw_chooser(tabs: Sequence[Panel], front: Panel, show: _Show, width: float) -> None:
    """For more panels than there is room for tabs."""
    imgui.set_cursor_pos_y(round(px(4)))
    imgui.set_next_item_width(width)
    if imgui.begin_combo("##panel", front.title, imgui.COMBO_HEIGHT_LARGE):
        for panel in tabs:
            if imgui.selectable(panel.title, panel is front)[0]:
                show(panel.title)
        imgui.end_combo()


def corner_button(label: str, rect: Rect, words: str) -> bool:
    side = round(px(HEADER - 6))
    imgui.set_cursor_pos((rect.width - side - round(px(4)), round(px(3))))
    imgui.push_font(theme.font("small"))
    imgui.push_style_var(imgui.STYLE_FRAME_PADDING, (0, 0))
    imgui.push_style_color(imgui.COLOR_TEXT, *theme.FAINT)
    clicked = widgets.button(label, "quiet", width=side, height=side)
    imgui.pop_style_color()
    imgui.pop_style_var()
    imgui.pop_font()
    widgets.help_on_hover(words)
    return clicked
