"""Asking for a name."""

from collections.abc import Callable

import imgui

from app.engine.errors import InputError, MachineError
from panels import theme, widgets
from panels.theme import px


class NamePrompt:
    """One line of text and a button. An error stays in the dialog, with what was typed."""

    def __init__(self, verb: str, name: str, act: Callable[[str], object], about: str = "") -> None:
        self._verb, self._name, self._act, self._about = verb, name, act, about
        self._error = ""

    def draw(self) -> bool:
        before = self._name
        entered, self._name = widgets.text_input("name", before, focus=True, flags=imgui.INPUT_TEXT_AUTO_SELECT_ALL)
        if self._name != before:
            self._error = ""
        if words := self._error or self._about:
            widgets.note(words, theme.ERROR if self._error else theme.MUTED)
        accepted = widgets.button(f"{self._verb}##dialog", "primary", width=px(90))
        imgui.same_line()
        cancelled = widgets.button("Cancel", width=px(90))
        if not (accepted or entered):
            return cancelled
        try:
            self._act(self._name)
        except (InputError, MachineError) as error:
            self._error = str(error)
        else:
            return True
        return False
