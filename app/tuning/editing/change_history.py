"""What every undo history has, and several of them as one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Generic, TypeVar

MAX_ENTRIES = 1000

_TURNS = count()


@dataclass(eq=False)
class HistoryEntry:
    label: str
    undo_label: str = field(default="", kw_only=True)
    """What undoing it does, where `label` would read as the opposite."""
    turn: int = field(default_factory=_TURNS.__next__, init=False)
    """When it was last made, undone or redone, among the entries of all histories."""


E = TypeVar("E", bound=HistoryEntry)


class ChangeHistory(ABC, Generic[E]):
    """The states that something has been in: its start, then one after each change. `entries[position]` is in force."""

    def __init__(self, start: E) -> None:
        self.entries = [start]
        self.position = 0

    @property
    def current(self) -> E:
        return self.entries[self.position]

    @property
    def can_undo(self) -> bool:
        return self.position > 0

    @property
    def can_redo(self) -> bool:
        return self.position + 1 < len(self.entries)

    @abstractmethod
    def go_to(self, position: int) -> None: ...

    def catch_up(self) -> None:
        """Take in changes that were made past this history, so that undo does not skip them."""

    def undo(self) -> str | None:
        """Step back. Returns what that did, or None at the start."""
        self.catch_up()
        if not self.can_undo:
            return None
        label = self.current.undo_label or self.current.label
        self.go_to(self.position - 1)
        return label

    def redo(self) -> str | None:
        """Step forward. Returns the label of what was redone, or None at the end."""
        self.catch_up()
        if not self.can_redo:
            return None
        self.go_to(self.position + 1)
        return self.current.label


class CombinedHistory(ChangeHistory[HistoryEntry]):
    """The changes of independent histories in the order they were made, so that undo takes back the latest of all.

    It keeps nothing of its own: `catch_up` reads the parts. A new change ends redo only in its own part, so placing a
    block never costs a setting that was undone.
    """

    def __init__(self, parts: Callable[[], Sequence[ChangeHistory[Any]]]) -> None:
        super().__init__(parts()[0].entries[0])
        self._parts = parts
        self._places: list[tuple[ChangeHistory[Any], int]] = []  # of each entry after the start
        self._seen: object = None
        self.catch_up()

    def catch_up(self) -> None:
        parts = self._parts()
        for part in parts:
            part.catch_up()
        seen = [(part.current, part.current.turn, part.entries[0], part.entries[-1]) for part in parts]
        if seen == self._seen:
            return
        done = [(part, index) for part in parts for index in range(1, part.position + 1)]
        undone = [(part, index) for part in parts for index in range(part.position + 1, len(part.entries))]
        self._places = sorted(done, key=_turn) + sorted(undone, key=_turn, reverse=True)
        self.entries = [parts[0].entries[0], *(part.entries[index] for part, index in self._places)]
        self.position, self._seen = len(done), seen

    def go_to(self, position: int) -> None:
        back = position < self.position
        passed = self._places[position : self.position][::-1] if back else self._places[self.position : position]
        for part, index in passed:
            part.entries[index].turn = next(_TURNS)
        for part, index in dict(passed).items():
            part.go_to(index - back)
        self._seen = None
        self.catch_up()


def _turn(place: tuple[ChangeHistory[HistoryEntry], int]) -> int:
    return place[0].entries[place[1]].turn
