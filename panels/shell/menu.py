"""The Esc menu: a list of pages on the left, and the chosen one beside it."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

import imgui

from app.engine.pad import PadSettings
from app.tuning.editing.preferences import Options
from app.tuning.editing.setting_search import search_words
from app.tuning.editing.values import title as setting_title
from panels import theme, widgets
from panels.context import Action, Command, Host
from panels.context.commands import Place
from panels.shell.focus import FocusOwner
from panels.theme import packed, px

_SIZE = (720, 470)
_SETTINGS = {"Options": Options, "Gamepad": PadSettings}
_PAGE_WORDS = {
    "Options": "preferences vsync",
    "Gamepad": "controller sticks",
    "Keys": "rebind controls",
    "Pad buttons": "rebind controller",
}
_BRING_HELP = "Take along the movement that you have now. Unsaved changes there are kept, under Restore in Physics."


class GameCard(NamedTuple):
    title: str
    summary: str


class Menu:
    def __init__(
        self, host: Host, focus: FocusOwner, games: Mapping[str, GameCard], playing: str, pages: Mapping[str, Action]
    ) -> None:
        self._host, self._focus, self._games, self._playing = host, focus, games, playing
        self._pages = {"Switch game": self._draw_games, **pages}
        self._page = "Switch game"

    def commands(self) -> Iterator[Command]:
        """All that it does, for the menu bar and the palette."""
        for name, card in self._games.items():
            switch, playing = partial(self._host.open_game, name), name == self._playing
            here, elsewhere = partial(bool, playing), partial(bool, not playing)
            yield Command(card.title, switch, "Game/switch/Switch game", enabled=elsewhere, checked=here, words="play")
            if not playing:
                bring = partial(switch, same_settings=True)
                yield Command(
                    card.title, bring, "Game/switch/Switch with these settings", detail=lambda: "with these settings"
                )
        for page in list(self._pages)[1:]:
            place: Place = "Edit/options" if page in _PAGE_WORDS else "Game/switch"
            yield Command(f"{page}…", partial(self._show, page), place, words=_PAGE_WORDS.get(page, ""))
        for page, kind in _SETTINGS.items():
            for setting in kind.declared().values():
                yield Command(setting_title(setting), partial(self._show, page), words=search_words(setting), kind=page)

    def _show(self, page: str) -> None:
        self._page = page
        self._focus.show_menu(True)

    def draw(self, size: tuple[int, int]) -> None:
        imgui.get_background_draw_list().add_rect_filled(0, 0, *size, packed(theme.BACKDROP, 0.55))
        with widgets.dialog("menu", "", *_SIZE):
            imgui.begin_child("pages", min(px(160), size[0] * 0.28))
            self._draw_list()
            imgui.end_child()
            imgui.same_line(spacing=px(18))
            imgui.begin_child(self._page)
            widgets.text(self._page, font="large")
            imgui.separator()
            self._pages[self._page]()
            imgui.end_child()

    def _draw_list(self) -> None:
        roomy = imgui.get_window_height() > px(320)
        height = px(32) if roomy else 0
        if roomy:
            widgets.text("Activerse", theme.ACCENT, "large")
            imgui.dummy(0, 0)
        imgui.push_style_var(imgui.STYLE_BUTTON_TEXT_ALIGN, (0, 0.5))
        if widgets.button("Resume", "primary", width=-1, height=height):
            self._focus.to_game()
        for title in self._pages:
            if widgets.button(title, "plain" if title == self._page else "quiet", width=-1, height=height):
                self._page = title
        if roomy:
            imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), imgui.get_window_height() - height))
        if widgets.button("Quit", "quiet", width=-1, height=height, help="Your tweaks and the world are kept."):
            self._host.quit()
        imgui.pop_style_var()

    def _draw_games(self) -> None:
        for name, card in self._games.items():
            playing = name == self._playing
            imgui.dummy(0, px(4))
            widgets.text(card.title, theme.ACCENT if playing else None, "bold")
            widgets.text(card.summary, theme.MUTED, wrap=True)
            if playing:
                widgets.note("Playing now")
            else:
                self._draw_ways_in(name)
        imgui.dummy(0, px(4))
        widgets.note("Each game keeps its own settings, unsaved tweaks included.")

    def _draw_ways_in(self, name: str) -> None:
        if widgets.button(f"Play##{name}", width=px(90), help="With the settings that it had last."):
            self._host.open_game(name)
        widgets.same_line_if_fits(px(170))
        if widgets.button(f"Play with these settings##bring to {name}", width=px(170), help=_BRING_HELP):
            self._host.open_game(name, same_settings=True)
