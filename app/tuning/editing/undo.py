"""Undo and redo for any content. Every change goes through here, whoever makes it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from app.tuning.editing.change_history import MAX_ENTRIES, ChangeHistory, HistoryEntry
from app.tuning.editing.content import Content, V


@dataclass(eq=False)
class Baseline(Generic[V]):
    """The open file, and what it held when last seen. Loading makes a new one, which undo takes back.

    Saving and reloading change it in place, which undo leaves.
    """

    path: Path | None
    values: V


@dataclass(eq=False)
class Change(HistoryEntry, Generic[V]):
    """One line of the history, with everything as it stood afterwards."""

    values: V
    baseline: Baseline[V]


class UndoHistory(ChangeHistory[Change[V]]):
    """The states that some content has been in.

    `leaving` is given the current entry whenever one with another baseline takes its place.
    """

    def __init__(
        self, content: Content[V], label: str, baseline: Baseline[V], leaving: Callable[[Change[V]], object]
    ) -> None:
        super().__init__(Change(label, content.value, baseline))
        self._content = content
        self._leaving = leaving
        self._seen = content.value
        self._gesture: object = None
        self._undone: list[Change[V]] = []  # what the open gesture displaced

    def edit(self, value: V, label: str = "", *, gesture: object = None, baseline: Baseline[V] | None = None) -> None:
        """Put a value in force. Consecutive edits with an equal `gesture`, such as one drag, share an entry."""
        self.catch_up()
        self._content.value = value
        if baseline:
            self._leaving(self.current)
        if baseline or self._content.value != self._seen:
            self._record(label, gesture, baseline or self.current.baseline)
        self._seen = self._content.value

    def catch_up(self) -> None:
        """Take in changes that code made directly on the content, so that undo does not skip them."""
        if self._content.value is not self._seen:
            self._record("", "direct", self.current.baseline)
            self._seen = self._content.value

    def end_gesture(self) -> None:
        self._gesture = None

    def go_to(self, position: int) -> None:
        if self.entries[position].baseline is not self.current.baseline:
            self._leaving(self.current)
        self._content.value = self.entries[position].values
        self.position, self._seen, self._gesture = position, self._content.value, None

    def _record(self, label: str, gesture: object, baseline: Baseline[V]) -> None:
        if gesture is not None and gesture == self._gesture:
            self.position -= 1
        else:
            self._undone = self.entries[self.position + 1 :]
        del self.entries[self.position + 1 :]
        before, after = self.current.values, self._content.value
        # A drag that came back to where it began leaves no trace.
        if before == after and baseline is self.current.baseline:
            self.entries += self._undone
            self._gesture = None
            return
        back = "" if label else self._content.describe_undo(before, after)
        self.entries.append(Change(label or self._content.describe(before, after), after, baseline, undo_label=back))
        del self.entries[:-MAX_ENTRIES]
        self.position, self._gesture = len(self.entries) - 1, gesture
