"""What a document edits: the one interface between it and presets, weapons, options or anything else."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from app.engine.tunable import Tunable
from app.files.reader import Table
from app.files.tables import read_settings
from app.files.writer import Entry, value_entries
from app.tuning.editing.values import differences, show, title

V = TypeVar("V")
Values = Mapping[str, Any]


class Content(ABC, Generic[V]):
    """Holds the value in force, and knows its kind. Values are compared with `==` and never changed in place.

    The draft's thread calls `read` and `draft_entries`, so those must depend on nothing that changes.
    """

    value: V
    """The same object for as long as nothing changes. Assigning one that is not allowed raises and changes nothing."""
    defaults: V
    """What a file that says nothing stands for."""

    @abstractmethod
    def read(self, table: Table) -> V:
        """The value that a file, or a table of a draft, holds. Raises `InputError`."""

    @abstractmethod
    def entries(self, value: V) -> Iterable[Entry]:
        """What saving writes. Over any valid file, `read` must then give `value`."""

    @abstractmethod
    def merge(self, value: V, before: V, after: V) -> V:
        """`value` with the changes that lead from `before` to `after`. Where both changed a thing, `after` wins."""

    @abstractmethod
    def describe(self, before: V, after: V) -> str:
        """A change, as a line of the undo history."""

    def describe_undo(self, before: V, after: V) -> str:
        """The way back from `after`, where `describe` names values and so would read as the opposite."""
        return ""

    def draft_entries(self, value: V) -> Iterable[Entry]:
        """What a draft holds. It is written afresh, so it may leave out what `read` fills in."""
        return self.entries(value)


class TunableContent(Content[Values]):
    """The values of a Tunable, which other code may go on changing directly."""

    def __init__(self, settings: Tunable, defaults: Tunable) -> None:
        self.defaults = defaults.values()
        self.whole_drafts = False
        """Set it where `defaults` may change, so that a draft does not depend on them."""
        self._settings = settings
        self._kind = type(settings)
        self._cached = settings.revision, settings.values()

    @property
    def value(self) -> Values:
        if self._cached[0] != self._settings.revision:
            self._cached = self._settings.revision, self._settings.values()
        return self._cached[1]

    @value.setter
    def value(self, values: Values) -> None:
        self._settings.update(values)

    def read(self, table: Table) -> Values:
        return {**self.defaults, **read_settings(table, self._kind)}

    def entries(self, value: Values) -> list[Entry]:
        return value_entries(self._kind, value)

    def merge(self, value: Values, before: Values, after: Values) -> Values:
        return {**value, **{name: one for name, one in after.items() if one != before.get(name)}}

    def describe(self, before: Values, after: Values) -> str:
        return self._one_change(before, after, "to") or f"{len(differences(before, after))} settings"

    def describe_undo(self, before: Values, after: Values) -> str:
        return self._one_change(after, before, "back to")

    def _one_change(self, old: Values, new: Values, way: str) -> str:
        names = [name for name in self._kind.declared() if old[name] != new[name]]
        if len(names) != 1:
            return ""
        return f"{title(self._kind.declared()[names[0]])}: {show(old[names[0]])} {way} {show(new[names[0]])}"

    def draft_entries(self, value: Values) -> list[Entry]:
        changed = value if self.whole_drafts else {name: value[name] for name in differences(value, self.defaults)}
        return [Entry(entry.path, entry.value) for entry in value_entries(self._kind, changed)]
