"""The world in play, and its way to the disk."""

from contextlib import ExitStack, closing, suppress

from app.engine import InputError, MachineError
from app.files.folders import is_file, user_folder
from app.games.sandbox import worlds
from app.games.sandbox.player_state import PlayerState
from app.games.sandbox.saver import Saver
from app.games.sandbox.terrain import choose_terrain
from app.games.sandbox.world_file import KEEP_A_COPY, Contents, WorldFile, WorldInUseError, create

DEFAULT_NAME = "default"


class Save:
    """Opens or creates a world. One that can be played but not written opens with a `problem`."""

    def __init__(self, name_or_path: str | None, seed: int | None, kind: str | None = None) -> None:
        """`seed` and `kind` give a new world its terrain, and must be true of one that exists."""
        self.terrain = choose_terrain(kind, seed)
        default = DEFAULT_NAME if seed is None and self.terrain.kind == "landscape" else str(self.terrain)
        self.path = worlds.find_world(default if name_or_path is None else name_or_path)
        self.chunks = self.terrain.new_chunks()
        self.player: PlayerState | None = None
        """As it was last read or handed to `keep`; None in a new world."""
        self._saver: Saver | None = None
        self._damage: str | None = None
        self._is_new = False
        if opened := self._open(asked_for=name_or_path is not None):
            self._load(*opened, seed, kind)
        elif not self._damage:
            self._saver = Saver(self.path, self.terrain, None)
        self._handed_revision = self.chunks.revision
        self._handed_player: PlayerState | None = self.player
        self.terrain.prepare(self.chunks)

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def name_or_path(self) -> str:
        """What opens it again, or "" for the default world."""
        if self.path.parent != user_folder("worlds"):
            return str(self.path)
        return "" if self.name == DEFAULT_NAME else self.name

    @property
    def problem(self) -> str | None:
        """Why nothing is being saved at present."""
        return self._saver.problem if self._saver else self._damage

    @property
    def behind(self) -> bool:
        """Whether there are changes that writing has not started on."""
        return self.chunks.revision != self._handed_revision or self.player != self._handed_player

    def keep(self, player: PlayerState) -> None:
        """Starts writing whatever has changed, unless the disk is still busy. It returns at once."""
        self.player = player
        if not (self._saver and self._saver.busy):
            self._hand_over()

    def rename(self, name: str) -> None:
        """Plays on under a new name. If the old file is not being written it stays, and a whole new one is made."""
        if self.problem:
            path = worlds.free_path(name)
            create(path, self.terrain)
            self.close()
            self.path = path
            self._resume(written=False)
            return
        written = self.close()
        try:
            self.path = worlds.rename(self.path, name)
        finally:
            self._resume(written)

    def close(self) -> bool:
        """Returns whether every edit that was handed to a working file reached it."""
        self._hand_over()
        saver, self._saver = self._saver, None
        return saver is None or saver.close()

    def remove_if_new(self) -> None:
        """After `close`: deletes the world if opening it created it."""
        if self._is_new:
            with suppress(InputError, MachineError):  # another window has opened it meanwhile
                worlds.delete(self.path)

    def _hand_over(self) -> None:
        if self._saver and self.player and self.behind:
            edited = self.chunks.revision != self._handed_revision
            self._saver.submit(self.player, self.chunks.edits(self._handed_revision) if edited else ())
        self._handed_revision, self._handed_player = self.chunks.revision, self.player

    def _open(self, asked_for: bool) -> tuple[WorldFile, Contents] | None:
        if not is_file(self.path):
            with suppress(InputError, MachineError):  # another window was quicker, or the saver will say what is wrong
                create(self.path, self.terrain)
                self._is_new = True
        if not is_file(self.path):
            return None
        try:
            with ExitStack() as unless_read:
                file = unless_read.enter_context(closing(WorldFile(self.path)))
                contents = file.read()
                unless_read.pop_all()
        except InputError as error:
            if asked_for or isinstance(error, WorldInUseError):
                raise
            # Refusing a default world would lock the user out of the menu that can mend this.
            self._damage = f"{error} This is a fresh world in its place. {KEEP_A_COPY}"
            return None
        return file, contents

    def _load(self, file: WorldFile, contents: Contents, seed: int | None, kind: str | None) -> None:
        self.terrain, (self.chunks, self.player, intact) = file.terrain, contents
        for flag, asked, found in (("terrain", kind, file.terrain.kind), ("seed", seed, file.terrain.seed)):
            if asked not in (None, found):
                file.close()
                has = f"is {file.terrain} and has no seed" if found is None else f"has the {flag} {found}, not {asked}"
                raise InputError(
                    f'The world "{self.name}" {has}. Leave out --{flag} to open it, or give --world a new name.'
                )
        if intact:
            self._saver = Saver(self.path, self.terrain, file)
        else:
            file.close()
            self._damage = f"{self.path} is damaged, and was left as it is. This is its intact part. {KEEP_A_COPY}"

    def _resume(self, written: bool) -> None:
        try:
            self._saver, self._damage = Saver(self.path, self.terrain, WorldFile(self.path)), None
        except InputError as error:
            self._damage = f"{error} {KEEP_A_COPY}"
        if not written:
            self._handed_revision, self._handed_player = 0, None
