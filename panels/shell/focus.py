"""Who has the keyboard and mouse. Nothing else in the studio sets the loop's `panel_focused` or `menu_open`."""

from collections.abc import Callable, Container
from enum import Enum, auto
from typing import NamedTuple

from app.engine import GameLoop
from panels.context import Action, Hotkey


class Holder(Enum):
    GAME = auto()
    SCREEN = auto()  # one of the game's own, such as the chat
    PANELS = auto()
    MENU = auto()
    QUESTION = auto()


class Question(NamedTuple):
    title: str
    draw: Callable[[], bool]
    on_cancel: Action | None
    width: float


class FocusOwner:
    def __init__(self, loop: GameLoop) -> None:
        self._loop = loop
        self._questions: list[Question] = []
        self._back_to_game = False
        self.holder = Holder.GAME
        """As of the last `settle`."""
        self.help_open = False
        self.panels_hidden = False
        self.screen_presses: set[str] = set()
        self.editing = False

    @property
    def on_panels(self) -> bool:
        return self._loop.panel_focused

    @property
    def question(self) -> Question | None:
        """The one that has waited longest."""
        return self._questions[0] if self._questions else None

    def hotkeys(self) -> list[Hotkey]:
        return [
            Hotkey(
                "panels",
                "f1",
                "Focus the panels, or the game",
                self._toggle_panels,
                button="pad_back",
                menu="Game/play",
                title="Play, or focus the panels",
            ),
            Hotkey("help", "f2", "Show the keys", self.toggle_help, menu="Help/learn", words="shortcuts controls"),
            Hotkey(
                "overlay",
                "f3",
                "Hide or show the panels",
                self._toggle_hidden,
                menu="View/panels",
                title="Hide the panels",
                checked=lambda: self.panels_hidden,
            ),
        ]

    def to_panels(self) -> None:
        self._loop.panel_focused = True

    def to_editor(self) -> None:
        self.to_panels()
        self.editing = True

    def to_game(self) -> None:
        self.editing = False
        self._loop.panel_focused = self._loop.menu_open = False

    def ask(self, title: str, draw: Callable[[], bool], on_cancel: Action | None = None, width: float = 420) -> None:
        self._questions.append(Question(title, draw, on_cancel, width))

    def end_question(self, *, cancelled: bool) -> None:
        on_cancel = self._questions.pop(0).on_cancel
        if cancelled and on_cancel:
            on_cancel()

    def leave_screen(self) -> None:
        """One that the game will not close gives way to the menu."""
        world = self._loop.world
        gate = world.gate()
        world.dismiss()
        self._loop.menu_open = world.gate() == gate

    def show_menu(self, shown: bool) -> None:
        self._loop.menu_open = shown

    def toggle_menu(self) -> None:
        self._loop.menu_open = not self._loop.menu_open

    def toggle_help(self) -> None:
        self.help_open = not self.help_open

    def settle(self, screens: Container[str]) -> bool:
        """Works out the holder from what is open, and returns whether it changed."""
        loop, before = self._loop, self.holder
        if self._questions and not (loop.panel_focused or loop.menu_open):
            loop.panel_focused = self._back_to_game = True
        elif self._back_to_game and not self._questions:
            loop.panel_focused = self._back_to_game = False
        if self._questions:
            self.holder = Holder.QUESTION
        elif loop.menu_open:
            self.holder = Holder.MENU
        elif loop.panel_focused:
            self.holder = Holder.PANELS
        else:
            self.holder = Holder.SCREEN if loop.world.gate() in screens else Holder.GAME
        return self.holder is not before

    def _toggle_panels(self) -> None:
        if self.holder is Holder.PANELS:
            self.to_game()
        elif self.holder is not Holder.QUESTION:
            if self.holder is Holder.SCREEN:
                self._loop.world.dismiss()
            self.to_panels()
            self._loop.menu_open = self.panels_hidden = self.help_open = False

    def _toggle_hidden(self) -> None:
        self.panels_hidden = not self.panels_hidden
        if self.panels_hidden and self.holder is Holder.PANELS and not self.editing:
            self.to_game()
