"""Undo and redo for any Tunable. Every change goes through here, whoever makes it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.engine.tunable import Setting, Tunable

MAX_ENTRIES = 1000


@dataclass(frozen=True)
class Change:
    """One line of the history, with every value as it stood afterwards."""

    label: str
    values: Mapping[str, Any]
    context: Any = None


def show(value: float) -> str:
    """A setting's value for people to read."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:.6g}"


def nudged(setting: Setting[Any], value: float, direction: int) -> float:
    """The value one small step up or down: about a hundredth of its slider, and a round number."""
    if setting.kind is bool:
        return direction > 0
    rough = (setting.slider[1] - setting.slider[0]) / 100
    decade = 10.0 ** math.floor(math.log10(rough))
    step = 1 if setting.kind is int else max(n for n in (1, 2, 5) if n * decade <= rough * 1.001) * decade
    return min(max(round(value + direction * step, 10), setting.low), setting.high)


def differences(left: Mapping[str, Any], right: Mapping[str, Any]) -> list[str]:
    """The names whose values differ."""
    return [name for name, value in left.items() if value != right[name]]


def title(setting: Setting[Any]) -> str:
    """A label that stands on its own: "Ice friction", where the slider under its group says just "Friction"."""
    return setting.label if setting.key == setting.name else setting.name.replace("_", " ").capitalize()


class History:
    """The states that a Tunable has been in. `entries[position]` is the one in force.

    `context` is whatever else the owner wants undone along with the values, such as which file is open.
    """

    def __init__(self, settings: Tunable, label: str = "Start", context: Any = None) -> None:
        self.settings = settings
        self.entries = [Change(label, settings.values(), context)]
        self.position = 0
        self.last_touched: str | None = None
        self._revision = settings.revision
        self._gesture: object = None
        self._undone: list[Change] = []  # what the open gesture displaced

    @property
    def current(self) -> Change:
        return self.entries[self.position]

    def set(self, name: str, value: float, *, gesture: object = None) -> None:
        """Change one setting. Consecutive changes with an equal `gesture`, such as one drag, share an entry."""
        self.apply({name: value}, gesture=gesture)
        self.last_touched = name

    def apply(self, values: Mapping[str, Any], label: str = "", *, gesture: object = None, context: Any = None) -> None:
        """Change several settings as one entry, or none if a value is not allowed."""
        self.catch_up()
        self.settings.update(values)
        if self.settings.revision != self._revision or context is not None:
            self._record(label, gesture, context or self.current.context)

    def catch_up(self) -> None:
        """Take in changes that code made directly on the settings, so that undo does not skip them."""
        if self.settings.revision != self._revision:
            self._record("", "direct", self.current.context)

    def end_gesture(self) -> None:
        self._gesture = None

    def undo(self) -> str | None:
        """Step back. Returns the label of what was undone, or None at the start."""
        self.catch_up()
        if self.position == 0:
            return None
        self.go_to(self.position - 1)
        return self.entries[self.position + 1].label

    def redo(self) -> str | None:
        """Step forward. Returns the label of what was redone, or None at the end."""
        self.catch_up()
        if self.position + 1 == len(self.entries):
            return None
        self.go_to(self.position + 1)
        return self.current.label

    def go_to(self, position: int) -> None:
        self.settings.update(self.entries[position].values)
        self.position, self._revision, self._gesture = position, self.settings.revision, None

    def _record(self, label: str, gesture: object, context: Any) -> None:
        if gesture is not None and gesture == self._gesture:
            self.position -= 1
        else:
            self._undone = self.entries[self.position + 1 :]
        del self.entries[self.position + 1 :]
        self._revision = self.settings.revision
        before, after = self.entries[-1].values, self.settings.values()
        if (
            before == after and context is self.current.context
        ):  # a drag that came back to where it began leaves no trace
            self.entries += self._undone
            self._gesture = None
            return
        self.entries.append(Change(label or self._describe(before, after), after, context))
        del self.entries[:-MAX_ENTRIES]
        self.position, self._gesture = len(self.entries) - 1, gesture

    def _describe(self, before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
        names = differences(before, after)
        if len(names) != 1:
            return f"{len(names)} settings"
        return f"{title(self.settings.declared()[names[0]])}: {show(before[names[0]])} to {show(after[names[0]])}"
