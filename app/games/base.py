"""What the bundled games have beyond a plain `World`."""

from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from app.engine import PhysicsSettings, World
from app.tuning.editing.change_history import ChangeHistory, CombinedHistory
from app.tuning.editing.tuner import Tuner

if TYPE_CHECKING:
    from app.levels.opening import Opened
    from app.tuning.playtests.playtest import Playtest

TERRAINS = {
    "landscape": "Hills, lakes and caves, with patches of ice, mud and springs.",
    "flat": "Level grass without end.",
    "empty": "Nothing but one small platform to build out from.",
}
"""What a new Sandbox world may hold."""

GAME_DEFAULTS = MappingProxyType(
    {"step_smoothing": 0.08, "wall_recovery": 0.25, "swim_depth": 1.2, "water_exit_height": 1.1}
)
"""The settings that are neutral in the engine, and on in every bundled game."""


@dataclass(frozen=True)
class Launch:
    """What the command line or the menu asked a game to open with."""

    seed: int | None = None
    world: str | None = None
    preset: str | None = None
    record: Path | None = None
    terrain: str | None = None
    level: "Path | Opened | None" = None
    """A level's or a model's file, or one that has been read already."""
    playtest: "Playtest | None" = None
    """With one, the game neither reads nor writes the user's drafts, weapons and rules."""


class Game(World):
    """A world that is built from a `Launch`, and changes settings through its tuner so that undo sees it."""

    tuner_kind: type[Tuner] = Tuner

    def __init__(self, launch: Launch, settings: PhysicsSettings | None = None) -> None:
        """`settings` are the game's defaults. The studio polls the tuner, and closes it."""
        super().__init__(settings or PhysicsSettings(**GAME_DEFAULTS))
        self.launch = launch
        self.tuner = self.tuner_kind(self.settings, None if launch.playtest else self.name, launch.preset)
        self.histories: list[ChangeHistory[Any]] = []
        """Of whatever else the game lets the designer edit."""
        self.changes = CombinedHistory(lambda: [self.tuner.history, *self.histories])
        """What undo, redo and the Changes panel go through."""

    @property
    def saved_world(self) -> str:
        """The `Launch.world` that opens it again, or "" for the default."""
        return ""

    def take_warnings(self) -> list[str]:
        """Trouble with the game's own files since the last call."""
        return []

    def remove_new_files(self) -> None:
        """Called after `close` if the launch was refused, so that it leaves nothing behind."""
