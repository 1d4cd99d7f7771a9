"""The folding headings among rows of settings."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import imgui

from app.engine.tunable import Setting
from app.tuning.editing.setting_search import find_settings
from panels import theme, widgets
from panels.theme import packed, px
from panels.widgets import place_beside
from panels.widgets.setting_parts import Columns


class Switch(NamedTuple):
    on: bool
    flip: Callable[[], object]
    help: Callable[[], str]


class Heading(NamedTuple):
    """One with a switch lies under another heading. `changed` marks unsaved changes that its fold hides."""

    title: str
    unfolded: bool
    toggle: Callable[[], object]
    detail: str = ""
    changed: bool = False
    switch: Switch | None = None
    more: str = ""
    """Shown in place of the title, on the line that folds the rarer settings of a group."""


Line = Setting[Any] | Heading


def by_group(settings: Iterable[Setting[Any]], search: str) -> dict[str, list[Setting[Any]]]:
    """Those that match `search`."""
    groups: dict[str, list[Setting[Any]]] = {}
    for setting in find_settings(settings, search):
        groups.setdefault(setting.group, []).append(setting)
    return groups


def draw_heading(canvas: Any, heading: Heading, columns: Columns, y: float, *, near: bool) -> None:
    """`near` is whether the mouse is over this window."""
    title, toggle, switch = heading.title, heading.toggle, heading.switch
    right = columns.reset - (round(columns.height * 1.4) if switch else 0)
    imgui.set_cursor_screen_pos((columns.label, y))
    if imgui.invisible_button(f"##group {title}", max(right - columns.label, 1), columns.height):
        toggle()
    lit = near and imgui.is_item_hovered()
    _draw_title(canvas, heading, columns, right, y, lit=lit)
    if switch is None:
        return
    imgui.set_cursor_screen_pos((right, y))
    if imgui.invisible_button(f"##switch {title}", columns.reset - right, columns.height):
        switch.flip()
    pointed = near and imgui.is_item_hovered()
    _draw_switch(canvas, columns, right, y, on=switch.on, lit=pointed)
    if (lit or pointed) and not imgui.is_any_item_active():
        place_beside(y)
        with widgets.tooltip():
            widgets.text(title, font="bold")
            widgets.text(switch.help(), font="body")


def _draw_title(canvas: Any, heading: Heading, columns: Columns, right: float, y: float, *, lit: bool) -> None:
    on, left, top = heading.switch and heading.switch.on, columns.label, y + px(4)
    if heading.switch or heading.more:
        left, right, top = left + px(8), right - px(6), y + px(2)
    imgui.push_font(theme.font("small" if heading.more else "body" if heading.switch else "bold"))
    colour = theme.WHITE if lit else theme.WARNING if heading.changed else theme.TEXT if on else theme.MUTED
    arrow = widgets.chevron(left + px(6), top + imgui.get_font_size() / 2, down=heading.unfolded)
    canvas.add_triangle_filled(*arrow, packed(theme.FAINT if heading.more else theme.MUTED))
    title = widgets.shortened(heading.more or heading.title, right - left - px(17))
    canvas.add_text(left + px(17), top, packed(colour), title)
    if heading.detail:
        start = right - imgui.calc_text_size(heading.detail).x
        if start > left + px(23) + imgui.calc_text_size(title).x:
            canvas.add_text(start, top, packed(theme.ACCENT if on else theme.FAINT), heading.detail)
    imgui.pop_font()


def _draw_switch(canvas: Any, columns: Columns, left: float, y: float, *, on: bool, lit: bool) -> None:
    right, middle, radius = columns.reset, y + columns.height / 2, columns.height * 0.36
    track = theme.ACCENT if on else theme.HOVERED if lit else theme.RAISED
    canvas.add_rect_filled(left, middle - radius, right, middle + radius, packed(track), radius)
    knob = packed(theme.WHITE if on or lit else theme.MUTED)
    canvas.add_circle_filled(right - radius if on else left + radius, middle, radius - px(2), knob, 16)
