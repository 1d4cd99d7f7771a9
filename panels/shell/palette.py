"""The command palette: any action, panel, preset, level or setting, found by a few words."""

from collections.abc import Callable

import imgui

from panels import theme, widgets
from panels.context import Command, Focus
from panels.shell.command_search import find
from panels.shell.commands import Listed
from panels.shell.router import Router
from panels.theme import packed, px
from panels.widgets.pick_list import ROW_HEIGHT, PickList

_WIDTH = 600
_ROWS = 12


def open_palette(router: Router, focus: Focus) -> None:
    focus.ask("", _Palette(router.commands.listed(), router.run_soon).draw, width=_WIDTH)


class _Palette:
    """A question, which lasts for one search."""

    def __init__(self, listed: list[Listed], run: Callable[[Command], object]) -> None:
        self._listed, self._run = listed, run
        self._text = ""
        self._found = find("", listed)
        self._list = PickList()

    def draw(self) -> bool:
        before, hint = self._text, "Find an action, a setting, a panel, a preset or a level"
        entered, self._text = widgets.text_input("find", before, hint=hint, limit=80, focus=True)
        if self._text != before:
            self._found = find(self._text, self._listed)
            self._list.reset(0 if self._text.strip() else -1)
        found = self._found
        self._list.follow_keys(len(found))
        chosen = found[self._list.index].command if entered and 0 <= self._list.index < len(found) else None
        rows = min(max((imgui.get_io().display_size.y - px(150)) // px(ROW_HEIGHT), 2), _ROWS)
        imgui.begin_child("found", 0, rows * round(px(ROW_HEIGHT)))
        for index in self._list.rows(len(found)):
            if _draw_row(index, found[index]):
                chosen = found[index].command
        if not found:
            widgets.text("Nothing goes by those words here.", theme.MUTED)
        imgui.end_child()
        for key, words in ("↑ ↓", "choose"), ("Enter", "do it"), ("Esc", "close"):
            widgets.key_hint(key, words)
            imgui.same_line(spacing=px(14))
        imgui.new_line()
        if chosen and chosen.enabled():
            self._run(chosen)
            return True
        inside = imgui.HOVERED_ROOT_AND_CHILD_WINDOWS | imgui.HOVERED_ALLOW_WHEN_BLOCKED_BY_ACTIVE_ITEM
        return bool(imgui.is_mouse_clicked(0) and not imgui.is_window_hovered(inside))


def _draw_row(index: int, listed: Listed) -> bool:
    command, canvas = listed.command, imgui.get_window_draw_list()
    x, y = imgui.get_cursor_screen_pos()
    right = x + imgui.get_content_region_available_width() - px(8)
    clicked: bool = imgui.selectable(f"##found {index}", False, imgui.SELECTABLE_DONT_CLOSE_POPUPS)[0]
    bright, dim = (packed(colour if command.enabled() else theme.FAINT) for colour in (theme.TEXT, theme.MUTED))
    canvas.add_text(x, y, dim, command.kind or (command.menu or "Action").partition("/")[0])
    right -= imgui.calc_text_size(listed.key).x
    canvas.add_text(right, y, dim, listed.key)
    x += px(76)
    state = "on" if command.checked and command.checked() else ""
    for text, colour in (command.label, bright), (command.detail() or state, dim):
        shown = widgets.shortened(text, max(right - x - px(8), px(12)))
        canvas.add_text(x, y, colour, shown)
        x += imgui.calc_text_size(shown).x + px(8)
    return clicked
