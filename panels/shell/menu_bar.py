"""The menu bar. Its items are the features' commands, read when a menu opens."""

from collections.abc import Callable, Sequence
from typing import get_args

import imgui

from panels import theme, widgets
from panels.context import Command
from panels.context.commands import Place
from panels.shell.commands import Commands, Listed
from panels.shell.docks import begin_dock
from panels.theme import packed, px
from panels.widgets.rect import Rect

_WIDTH = 230
_PLACES: Sequence[str] = get_args(Place)
_MENUS = list(dict.fromkeys(place.partition("/")[0] for place in _PLACES))
_GUTTER, _GAP, _WIDEST_TEXT = 20, 28, 300


class MenuBar:
    def __init__(self, commands: Commands, run: Callable[[Command], object]) -> None:
        self._commands, self._run = commands, run
        self._by_place: dict[str, list[Listed]] = {}

    def draw(self, bar: Rect) -> Rect:
        """At the left of the bar. Returns the rest of it."""
        right = round(bar.left + px(_WIDTH))
        imgui.push_style_var(imgui.STYLE_FRAME_PADDING, (0, (bar.height - imgui.get_font_size()) / 2))
        imgui.push_style_var(imgui.STYLE_ITEM_SPACING, (round(px(8)), round(px(6))))
        begin_dock("menus", bar._replace(right=right), imgui.WINDOW_MENU_BAR)
        if imgui.begin_menu_bar().opened:
            imgui.push_id("menu bar")
            for title in _MENUS:
                if imgui.begin_menu(title).opened:
                    self._draw_menu(title)
                    imgui.end_menu()
            imgui.pop_id()
            imgui.end_menu_bar()
        imgui.end()
        imgui.pop_style_var(2)
        return bar._replace(left=right)

    def _draw_menu(self, title: str) -> None:
        if imgui.is_window_appearing():
            listed = self._commands.listed()
            self._by_place = {place: [one for one in listed if one.command.menu == place] for place in _PLACES}
        last_section = None
        for place, items in self._by_place.items():
            menu, section, *submenu = place.split("/")
            if menu != title or not items:
                continue
            if last_section not in (None, section):
                imgui.separator()
            last_section = section
            if submenu:
                self._draw_submenu(submenu[0], items)
            else:
                self._draw_items(place, items)

    def _draw_submenu(self, title: str, items: list[Listed]) -> None:
        x, y = imgui.get_cursor_screen_pos()
        canvas, right = imgui.get_window_draw_list(), x + imgui.get_content_region_available_width()
        with imgui.colored(imgui.COLOR_TEXT, *theme.CLEAR):  # ImGui's arrow is as tall as the text
            opened = imgui.begin_menu(f"{title}##submenu").opened
        canvas.add_text(x + px(_GUTTER), y, packed(theme.TEXT), title)
        canvas.add_triangle_filled(*widgets.chevron(right - px(4), y + px(9), down=False), packed(theme.MUTED))
        if opened:
            self._draw_items(title, items)
            imgui.end_menu()

    def _draw_items(self, place: str, items: list[Listed]) -> None:
        """Drawn by hand, since a label may be a user's text."""
        canvas = imgui.get_window_draw_list()
        for index, (command, key) in enumerate(items):
            label = widgets.shortened(command.label, px(_WIDEST_TEXT))
            detail = widgets.shortened(command.detail(), px(_WIDEST_TEXT))
            label_width, detail_width, key_width = (imgui.calc_text_size(text).x for text in (label, detail, key))
            x, y = imgui.get_cursor_screen_pos()
            right, enabled = x + imgui.get_content_region_available_width(), command.enabled()
            imgui.dummy(px(_GUTTER + 8 + _GAP) + label_width + detail_width + key_width, 0)  # what the menu must fit
            imgui.set_cursor_screen_pos((x, y))
            if imgui.selectable(f"##{place} {index}", False, 0 if enabled else imgui.SELECTABLE_DISABLED)[0]:
                self._run(command)
            bright, dim = (packed(colour if enabled else theme.FAINT) for colour in (theme.TEXT, theme.MUTED))
            if command.checked and command.checked():
                canvas.add_text(x, y, packed(theme.ACCENT), "✓")
            canvas.add_text(x + px(_GUTTER), y, bright, label)
            canvas.add_text(x + px(_GUTTER + 8) + label_width, y, dim, detail)
            canvas.add_text(right - key_width, y, dim, key)
