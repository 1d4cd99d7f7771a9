"""What is being edited in a world, and the names that its drafts are kept under."""

import inspect
import weakref
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path

from app.engine import PhysicsSettings, Tunable, World
from app.games.base import Game
from app.studio.games import SHARED_PANELS
from app.studio.notices import NoticeBoard
from app.tuning.editing.content import Values
from app.tuning.editing.document import Document
from app.tuning.editing.drafts import draft_path
from app.tuning.editing.settings_document import SettingsDocument
from app.tuning.editing.tuner import Tuner

_TAKEN_TITLES = (*SHARED_PANELS, "level", "playtests")  # those two workspaces have a tab in every game


class WorldDocuments:
    def __init__(self, world: World, preset: str | None, notices: NoticeBoard) -> None:
        self._world, self._notices, self._name = world, notices, draft_name(world)
        self.tuner = world.tuner if isinstance(world, Game) else Tuner(world.settings, self._name, preset)
        self._first_defaults = self.tuner.defaults
        self._tuned_before: list[tuple[weakref.ref[PhysicsSettings], PhysicsSettings]] = []  # with their defaults
        self.added: dict[str, SettingsDocument[Tunable]] = {}
        """Those of `World.add_settings`, by the title of their tab."""
        self._open_added()

    def follow_world(self) -> bool:
        """Returns whether the documents are other ones than before, so that their panels must be made again."""
        if retuned := self._world.settings is not self.tuner.settings:
            self._tune(self._world.settings)
        if grown := len(self._world._added_settings) > len(self.added):
            self._open_added()
        return retuned or grown

    def poll(self, now_ns: int) -> None:
        for document in self._all():
            document.poll(now_ns)
        self._report()

    def close(self) -> None:
        with ExitStack() as stack:
            stack.callback(self._report)
            for document in self._all():
                stack.callback(document.close)

    def _all(self) -> list[Document[Values]]:
        return [self.tuner, *self.added.values()]

    def _open_added(self) -> None:
        for title, settings in list(self._world._added_settings.items())[len(self.added) :]:
            tab = title
            while tab.lower() in _TAKEN_TITLES or tab in self.added:
                tab = f"My {tab}"
            self.added[tab] = SettingsDocument(settings, f"{self._name} - {title}", self._notices.warn, combine=True)

    def _tune(self, settings: PhysicsSettings) -> None:
        """Settings that start out alike share a draft, so tweaks outlast a respawn and stay off a second character."""
        self.tuner.close()
        self._report()
        defaults = next((defaults for earlier, defaults in self._tuned_before if earlier() is settings), None)
        self._tuned_before = [
            pair for pair in self._tuned_before if pair[0]() is not None and pair[0]() is not settings
        ]
        self._tuned_before.append((weakref.ref(self.tuner.settings), self.tuner.defaults))
        values = settings.values()
        if defaults:
            settings.update(defaults.values())
        ending = "" if settings == self._first_defaults else f"-{_checksum(repr(_changed_from_stock(settings)))}"
        self.tuner = Tuner(settings, self._name + ending)
        if defaults:
            self.tuner.apply(values, "Changed by the game")
        self.tuner.notices[:] = [(text, error) for text, error in self.tuner.notices if error]

    def _report(self) -> None:
        while self.tuner.notices:
            self._notices.post(*self.tuner.notices.pop(0))


def draft_name(world: World) -> str:
    """A world without a name goes by its class and its file. The first to open inherits the draft called "world"."""
    if world.name != World.name:
        return world.name
    name = f"{World.name}-{type(world).__name__}-{_checksum(str(_source(type(world))))}"
    with suppress(OSError):
        if not draft_path(name).exists():
            draft_path(World.name).rename(draft_path(name))
    return name


def _source(kind: type[World]) -> Path:
    """The working folder stands in where the project has no file of its own."""
    with suppress(OSError, TypeError):
        if kind is not World:
            return Path(inspect.getfile(kind)).resolve()
    return Path.cwd()


def _changed_from_stock(settings: PhysicsSettings) -> list[tuple[str, object]]:
    """Leaving out the rest keeps a draft's name when a release adds settings."""
    stock = PhysicsSettings().values()
    return sorted((name, value) for name, value in settings.values().items() if value != stock[name])


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
