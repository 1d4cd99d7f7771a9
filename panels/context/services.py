"""What a panel may read of the shell and the studio, and ask of them. Their owners keep the rest to themselves."""

from collections.abc import Callable, Iterable, Set
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from app._core import Recording
from app.engine import Camera, Vec3
from app.files.choosing import FileRequest
from panels.context.commands import Action
from panels.widgets.rect import Rect

if TYPE_CHECKING:
    from app.levels.opening import Opened
    from app.tuning.playtests.playtest import Playtest
    from app.tuning.replay.recordings import RecordingFile

BADGE_HEIGHT = 44
"""What the badge takes from the top of the view while there is no bar to hold it, before scaling."""
HUD_ROW = 80
"""The height of a game's prompts and timers at `Viewport.hud_top`, before scaling."""

KeyLabel = Callable[[str], str]
"""The name to show for the key or pad button of an action of the game, of a hotkey, or of `CLOSE`."""
NO_KEY = "No key"
"""The label of an action that has none."""
CLOSE = "studio close"
"""What closes a screen."""


class Viewport(Protocol):
    """The picture of the world. Lengths are framebuffer pixels, which are also ImGui's."""

    @property
    def size(self) -> tuple[int, int]:
        """The whole window's."""

    @property
    def scale(self) -> float: ...

    @property
    def free(self) -> Rect:
        """The view: the part of the window that no dock covers, in which the world is drawn."""

    @property
    def hud_top(self) -> float:
        """Where plates along the top of the view begin. The character's feet are at the bottom, so banners go here."""

    def project(self, point: Iterable[float]) -> tuple[float, float, float] | None:
        """Where in the window `camera` shows a point, and its depth in metres. None if it is behind the camera."""

    @property
    def camera(self) -> Camera:
        """The one that the world is drawn from."""

    @property
    def detached(self) -> bool:
        """Whether that is not the game's own."""

    @property
    def movers_at_ns(self) -> int | None:
        """The time at which the movers are drawn, if that is not the world's own."""

    def show_movers_at(self, time_ns: int | None) -> None:
        """Draw the movers where they were at another time. None gives them the world's own back."""

    def look_from(self, camera: Camera | None, stream_around: Vec3 | None = None) -> None:
        """Draw the world from elsewhere, and load terrain elsewhere if need be. None gives the game its view back."""


class Focus(Protocol):
    @property
    def on_panels(self) -> bool: ...

    @property
    def editing(self) -> bool:
        """The panels have focus, and an editor has the view."""

    @property
    def screen_presses(self) -> Set[str]:
        """The game's actions whose keys were pressed this frame in one of its screens, with no text being typed."""

    def to_panels(self) -> None: ...

    def to_editor(self) -> None:
        """Focus the panels and, until they lose it, open the Level workspace."""

    def to_game(self) -> None: ...

    def ask(self, title: str, draw: Callable[[], bool], on_cancel: Action | None = None, width: float = 420) -> None:
        """Show a dialog over everything, holding the body, until `draw` returns true or Esc cancels it."""


class Files(Protocol):
    def choose(self, request: FileRequest, act: Callable[[Path], object], on_cancel: Action | None = None) -> None:
        """Ask in the system's dialog, or else in the window. If `act` refuses the path, the user can choose again."""

    def open(self, path: Path) -> None:
        """As if it had been dropped on the window."""

    def remember(self, path: Path) -> None:
        """Put it first among the recent files."""

    def show(self, path: Path) -> None:
        """A folder in the file manager, or a file in its program. A notice says if there is none."""


class Tabs(Protocol):
    @property
    def shown(self) -> Set[str]:
        """Titles of the panels that were drawn in the last frame."""

    def show(self, title: str) -> None:
        """Bring a panel to the front of its dock and open that, going to its home if this workspace lacks it."""


class Notices(Protocol):
    def post(self, text: str, error: bool = False) -> None: ...

    def reporting_errors(self) -> AbstractContextManager[None]:
        """Bad input or a failed write ends the block with a notice, and the game goes on."""


class Recordings(Protocol):
    """Each saves into the user's folder, and posts a notice of where or why not."""

    def save_minute(self) -> None: ...

    def save_scenario(self, stretch: Recording) -> None: ...


class Host(Protocol):
    """The studio, which outlives each game."""

    @property
    def gpu_bytes(self) -> int: ...

    @property
    def block_icons(self) -> Any:
        """An ImGui texture id: one row of square icons, by ordinal. Any moderngl texture serves as an id."""

    def copy(self, text: str) -> None: ...

    @property
    def late_stamps(self) -> str:
        """Why keys are not stamped during the swap here, for the user; or "" if they are."""

    def bug_report(self) -> str: ...

    def open_game(
        self,
        name: str,
        *,
        seed: int | None = None,
        world: str | None = None,
        terrain: str | None = None,
        same_settings: bool = False,
    ) -> None:
        """Switch after this frame. If that is refused, this game opens again and a notice says why."""

    def open_level(self, level: "Opened") -> None:
        """Switch to Blockout after this frame, with the preset and the tweaks that are in play."""

    def open_playtest(self, playtest: "Playtest") -> None:
        """Switch to the tester's view after this frame. This game opens again when that ends."""

    def end_playtest(self) -> None:
        """Go back to the game that it was opened from, or quit if there is none."""

    def quit(self) -> None: ...

    def watch(self, file: "RecordingFile", caption: str) -> None:
        """Switch to a replay after this frame, which offers the way back to this game."""
