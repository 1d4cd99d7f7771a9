"""The dialogs that create and delete a world. An error stays in its dialog, with what was typed."""

from collections.abc import Callable
from typing import Literal

import imgui

from app.engine import InputError, MachineError
from app.games.base import TERRAINS
from app.games.sandbox.worlds import read_seed
from panels import theme, widgets
from panels.theme import px


class _Form:
    def __init__(self) -> None:
        self._error = ""
        self._entered = False

    def _field(self, label: str, text: str, hint: str = "", focus: bool = False) -> str:
        widgets.text(label, theme.MUTED)
        flags = imgui.INPUT_TEXT_AUTO_SELECT_ALL
        entered, typed = widgets.text_input(label.lower(), text, hint=hint, focus=focus, flags=flags)
        self._entered |= entered
        if typed != text:
            self._error = ""
        return typed

    def _finish(self, verb: str, act: Callable[[], object], kind: Literal["primary", "danger"] = "primary") -> bool:
        """Returns whether the dialog closes."""
        if self._error:
            widgets.note(self._error, theme.ERROR)
        accepted = widgets.button(f"{verb}##dialog", kind, width=px(90)) or self._entered
        self._entered = False
        imgui.same_line()
        cancelled = widgets.button("Cancel", width=px(90))
        if accepted:
            try:
                act()
            except (InputError, MachineError) as error:
                self._error = str(error)
                return False
        return accepted or cancelled


class NewWorldForm(_Form):
    def __init__(self, name: str, create: Callable[[str, str, int | None], object]) -> None:
        super().__init__()
        self._name, self._terrain, self._seed, self._create = name, "landscape", "", create

    def draw(self) -> bool:
        self._name = self._field("Name", self._name, focus=True)
        widgets.text("Terrain", theme.MUTED)
        width = (imgui.get_content_region_available_width() + px(6)) / len(TERRAINS) - px(6)
        for index, terrain in enumerate(TERRAINS):
            if index:
                imgui.same_line(spacing=px(6))
            if widgets.button(terrain.capitalize(), "primary" if terrain == self._terrain else "plain", width=width):
                self._terrain, self._error = terrain, ""
        widgets.note(TERRAINS[self._terrain])
        if seeded := self._terrain == "landscape":
            self._seed = self._field("Seed", self._seed, "A number or a word. Blank picks one at random.")
        return self._finish(
            "Create", lambda: self._create(self._name, self._terrain, read_seed(self._seed) if seeded else None)
        )


class DeleteForm(_Form):
    def __init__(self, warning: str, delete: Callable[[], object]) -> None:
        super().__init__()
        self._warning, self._delete = warning, delete

    def draw(self) -> bool:
        widgets.text(self._warning, wrap=True)
        return self._finish("Delete", self._delete, "danger")
