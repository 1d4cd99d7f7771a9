"""What the next start opens with: the window's size, the game, its world and the workspace.

Blockout's level needs no entry, since its draft brings it back.
"""

from contextlib import suppress

from app.engine.errors import InputError, MachineError
from app.engine.tunable import Setting, Tunable
from app.files.folders import home, is_file
from app.games.base import Game, Launch
from app.studio.games import GAMES, GameEntry
from app.studio.request import LARGEST, size_allowed
from app.studio.session import Session
from app.tuning.editing.document import Say
from app.tuning.editing.layout import WORKSPACES, Workspace
from app.tuning.editing.preferences import Remembered


class _Window(Tunable):
    width = Setting(0, 0, LARGEST[0], help="In screen coordinates; 0 is the default.")
    height = Setting(0, 0, LARGEST[1], help="In screen coordinates; 0 is the default.")


class LastSession:
    def __init__(self, warn: Say) -> None:
        self._file = Remembered(home() / "session.toml", _Window(), "open", None, warn)

    @property
    def size(self) -> tuple[int, int] | None:
        window = self._file.settings
        return (window.width, window.height) if size_allowed((window.width, window.height)) else None

    @property
    def workspace(self) -> Workspace:
        return next((name for name in WORKSPACES if name == self._file.names.get("workspace")), WORKSPACES[0])

    def game(self) -> tuple[GameEntry, Launch] | None:
        """None for Sandbox's default world. Raises `InputError` if it or its world is gone."""
        name, world = self._file.names.get("game", "sandbox"), self._file.names.get("world")
        if name not in GAMES:
            raise InputError(f'There is no game called "{name}".')
        if name != "sandbox":
            return GAMES[name], Launch()
        if not world:
            return None
        from app.games.sandbox.worlds import find_world  # a game is imported only when it opens

        if not is_file(find_world(world)):  # opening it would create it
            raise InputError(f'The world "{world}" is no longer there.')
        return GAMES[name], Launch(world=world)

    def keep(self, session: Session, size: tuple[int, int], workspace: Workspace) -> None:
        """A playtest or a replay leaves the game that it was opened from."""
        names = self._file.names
        names["workspace"] = workspace
        if size_allowed(size):
            self._file.settings.update({"width": size[0], "height": size[1]})
        if session.game.name in GAMES and isinstance(session.world, Game):
            world = session.world.saved_world
            names.update(game=session.game.name, world=world if world.isprintable() else "")
        with suppress(InputError, MachineError):  # nobody asked for this to be saved
            self._file.save_if_changed()
