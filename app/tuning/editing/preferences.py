"""What the studio remembers about its user: options and keys, and the gamepad, a file each."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from app.engine.errors import InputError, MachineError
from app.engine.keys import BINDABLE_BUTTONS, KEY_CODES, giving_way
from app.engine.pad import PadSettings
from app.engine.tunable import Setting, Tunable
from app.files.folders import home, is_file
from app.files.reader import Table
from app.files.tables import read_settings
from app.files.writer import Entry
from app.tuning.editing.content import TunableContent, Values
from app.tuning.editing.document import Document, Say

T = TypeVar("T", bound=Tunable)

BINDABLE_KEYS = tuple(name for name in KEY_CODES if name != "escape")
NO_BUTTON, DEFAULT_BUTTON = "none", "default"


class Options(Tunable):
    sensitivity = Setting(
        1.0, 0.05, 10, unit="×", slider=(0.1, 4), label="Mouse sensitivity", help="How far the view turns."
    )
    invert_y = Setting(False, label="Inverted look", help="Pushing the mouse forward looks down.")
    fov = Setting(70, 30, 120, unit="°", label="Field of view", help="Vertical. A wider view makes speeds feel higher.")
    volume = Setting(80, 0, 100, unit="%", help="Loudness of every sound.")
    ui_scale = Setting(100, 50, 300, unit="%", slider=(75, 200), label="UI scale", help="On top of the system's scale.")
    full_screen = Setting(False, help="Fill the monitor that the window is on.")
    quality = Setting(0, 0, 2, help="0 is automatic, 1 is fast, and 2 is high: with shadows and antialiasing.")


class _SettingsAndNames(TunableContent):
    """A Tunable, and one table of names whose values go by "table.key"."""

    def __init__(self, settings: Tunable, table: str, allowed: Collection[str] | None) -> None:
        super().__init__(settings, settings)
        self.names: dict[str, str] = {}
        self._table, self._prefix, self._allowed = table, f"{table}.", allowed
        self._whole: tuple[int, dict[str, str], Values] = settings.revision, {}, self.defaults

    @property
    def value(self) -> Values:
        if self._whole[:2] != (self._settings.revision, self.names):
            whole = self._settings.values() | {self._prefix + key: name for key, name in self.names.items()}
            self._whole = self._settings.revision, dict(self.names), whole
        return self._whole[2]

    @value.setter
    def value(self, values: Values) -> None:
        self._settings.update({name: values[name] for name in self.defaults})
        self.names.clear()
        self.names.update(self._names_in(values))

    def read(self, table: Table) -> Values:
        values = {**self.defaults, **read_settings(table, self._kind, also=[self._table])}
        names = table.table(self._table)
        for key in names.names():
            values[self._prefix + key] = names.choice(key, self._allowed) if self._allowed else names.text(key)
        return values

    def entries(self, value: Values) -> list[Entry]:
        return super().entries(value) + [Entry((self._table, key), name) for key, name in self._names_in(value).items()]

    def describe(self, before: Values, after: Values) -> str:
        return super().describe(before, after) if self._names_in(before) == self._names_in(after) else self._table

    def _names_in(self, values: Values) -> dict[str, str]:
        return {key.removeprefix(self._prefix): name for key, name in values.items() if key not in self.defaults}


class Remembered(Generic[T]):
    """A document that is saved as it changes, so it has no draft. A file that cannot be read is left as it is.

    It is never reloaded: one window's layout or full screen must not move another's.
    """

    def __init__(self, path: Path, settings: T, table: str, allowed: Collection[str] | None, warn: Say) -> None:
        content = _SettingsAndNames(settings, table, allowed)
        self.settings, self.names = settings, content.names
        self._path = path
        self._document = Document(content, None, warn, combine=True)
        self._document.baseline.path = path
        self._failure: str | None = None
        try:
            if is_file(path):
                self._document.open(path)
        except InputError as error:
            self._failure = str(error)
            warn(f"{error} The defaults apply, and changes are not saved, until the file is mended.")
        self._tried = content.value

    def save_if_changed(self) -> None:
        """Writes only what changed here. Raises `InputError` or `MachineError`, once for each new reason."""
        if self._document.content.value == self._tried:
            return
        self._tried = self._document.content.value
        before, self._failure = self._failure, None
        try:
            self._document.save_to(self._path)
        except (InputError, MachineError) as error:
            self._failure = str(error)
            if self._failure != before:
                raise


def load_options(warn: Say) -> Remembered[Options]:
    """Its names are the keys that the user chose, by action."""
    return Remembered(home() / "options.toml", Options(), "keys", BINDABLE_KEYS, warn)


def load_gamepad(warn: Say) -> Remembered[PadSettings]:
    """Its names are the buttons that the user chose, by action."""
    allowed = (*BINDABLE_BUTTONS, NO_BUTTON, DEFAULT_BUTTON)
    return Remembered(home() / "gamepad.toml", PadSettings(), "buttons", allowed, warn)


def rebound(bindings: Mapping[str, str], choices: Mapping[str, str]) -> dict[str, str]:
    """The bindings after each choice. An action that loses its key gets the one just freed. "" is no key."""
    result = dict(bindings)
    for action, key in choices.items():
        if action in result:
            freed = result[action]
            result = {other: freed if key and held == key else held for other, held in result.items()} | {action: key}
    return result


def with_choices(defaults: Mapping[str, str], choices: Mapping[str, str], yielding: Collection[str]) -> dict[str, str]:
    """The bindings for a user's choices. Without one of its own, an action of `yielding` has its default or none."""
    # Resetting leaves defaults among the choices, and those must not take a key from another game.
    chosen = {action: key for action, key in choices.items() if action not in yielding or key != defaults[action]}
    waiting = [action for action in yielding if action not in chosen]
    others = {action: key for action, key in giving_way(defaults, yielding).items() if action not in waiting}
    return giving_way({**defaults, **rebound(others, chosen)}, waiting)
