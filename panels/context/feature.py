"""What a panel's module adds to the studio."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Literal, NamedTuple

from app.engine import Scene
from app.tuning.editing.layout import WORKSPACES, Workspace
from panels.context.commands import Action, Command, Hotkey

Dock = Literal["left", "lower", "bottom"]
"""The lower dock is under the left one. The bottom one shows its panels side by side, and the others as tabs."""
Button = Literal["left", "right", "middle"]


EVERYWHERE: Mapping[Workspace, Dock] = dict.fromkeys(WORKSPACES, "left")
"""Where settings belong: in the left dock of every workspace."""


class Compact(NamedTuple):
    """A panel's form for sharing the bottom dock. It starts in the row of its title, and does not scroll."""

    draw: Action
    width: float = 0
    """Before scaling. With 0 it gets what the others leave."""


class Panel(NamedTuple):
    """A tab in a dock. `draw` runs inside a scrolling child window, and only while the tab is in front."""

    title: str
    draw: Action
    docks: Mapping[Workspace, Dock]
    """Its dock in each workspace that holds it. The first is its home."""
    commands: Sequence[Command] = ()
    """They apply, before the features' own, while the tab is in front, so that undo and save act on what it edits."""
    compact: Compact | None = None
    only_editing: bool = False
    brief: Callable[[], bool] = lambda: False
    """Whether it has only a hint to show. A lower dock then leaves most of its height to the one above."""

    @property
    def home(self) -> Workspace:
        return next(iter(self.docks))


class Modifiers(NamedTuple):
    shift: bool = False
    command: bool = False
    alt: bool = False


class MouseEvent(NamedTuple):
    """In pixels. A move has the button that is dragging, if any."""

    kind: Literal["press", "move", "release", "wheel"]
    position: tuple[float, float]
    button: Button | None = None
    moved: tuple[float, float] = (0.0, 0.0)
    notches: float = 0.0
    modifiers: Modifiers = Modifiers()


class ToolKey(NamedTuple):
    """`name` is one of `keys.KEY_CODES`."""

    name: str
    pressed: bool
    repeat: bool = False
    modifiers: Modifiers = Modifiers()


class MouseTool(NamedTuple):
    """Gets the mouse over the viewport while the panels have focus. The tool that was added last is asked first.

    `handle` returns whether it took the event. Whoever takes a press gets every move until the release, which always
    comes. A left click that nobody takes goes back to the game.
    """

    handle: Callable[[MouseEvent], bool]
    active: Callable[[], bool]
    hints: Sequence[tuple[str, str]] = ()
    """Each gesture and what it does, for the list of keys."""
    commands: Sequence[Command] = ()
    """They apply, before all others, while the tool is active."""
    on_key: Callable[[ToolKey], bool] = lambda _: False
    """Offered each key before anyone else, unless text is being typed or a list is open. Releases always come."""
    title: str = ""
    """One with a title has a section of its own in the list of keys, in place of the panels' while it is active."""
    holds_cursor: Callable[[], bool] = lambda: False
    """While true in a drag, the cursor is hidden and no edge of the screen stops it."""


@dataclass(frozen=True)
class Feature:
    panels: Sequence[Panel] = ()
    hotkeys: Sequence[Hotkey] = ()
    commands: Sequence[Command] = ()
    command_lists: Sequence[Callable[[], Iterable[Command]]] = ()
    """Commands that come and go, such as one for each preset. They are asked for when a menu or the palette opens."""
    mouse_tools: Sequence[MouseTool] = ()
    huds: Sequence[Action] = ()
    """Drawn over the view once loading ends, with `imgui.get_background_draw_list()` or `widgets.plate`."""
    screens: Sequence[tuple[str, Action]] = ()
    """While `world.gate()` is that word, it is drawn and has the cursor and keyboard. Esc calls `world.dismiss()`."""
    menu_pages: Sequence[tuple[str, Action]] = ()
    scenes: Sequence[Callable[[Scene], object]] = ()
    """They add shapes to the world each frame, after the game has added its own."""
    on_frame: Sequence[Action] = ()
    """Run after the steps and before anything is drawn, whatever is showing."""
    on_drop: Sequence[Callable[[Path], bool]] = ()
    """Offered each file dropped on the window, the last added first. They return whether it was their kind."""
    on_close: Sequence[Action] = ()
    """Run when the panels close, also after an error, and before the tuner and the world do."""

    def __add__(self, other: "Feature") -> "Feature":
        return Feature(*((*getattr(self, part.name), *getattr(other, part.name)) for part in fields(self)))
