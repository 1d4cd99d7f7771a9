"""The studio's actions. The menu bar, the palette, the list of keys and the keys themselves all derive from these."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from app.tuning.editing.change_history import ChangeHistory, HistoryEntry

Action = Callable[[], object]

Place = Literal[
    "File/new",
    "File/open",
    "File/open/Open recent",
    "File/save",
    "File/manage/Preset",
    "File/manage/Level",
    "File/manage/Weapons",
    "File/manage/Trash",
    "File/export",
    "File/export/Export",
    "File/folder",
    "File/quit",
    "Edit/undo",
    "Edit/selection",
    "Edit/compare",
    "Edit/options",
    "View/find",
    "View/workspaces",
    "View/panels/Panels",
    "View/panels",
    "View/overlays",
    "View/window",
    "Game/play",
    "Game/time",
    "Game/recordings",
    "Game/switch/Switch game",
    "Game/switch/Switch with these settings",
    "Game/switch",
    "Help/learn",
    "Help/about",
]
"""The menu, the section and perhaps a submenu, in the order shown. Within one, commands keep their own order."""


class Command(NamedTuple):
    """Something to do. The palette finds every one; `menu` puts it in the menu bar too."""

    label: str
    """Ends in "…" if it asks for more. Of several with one label and place, only the one that comes first shows."""
    handler: Action
    menu: Place | None = None
    shortcuts: Sequence[str] = ()
    """Such as "s" or "shift+s", with Ctrl (Cmd on macOS). Most need the panels' focus, since in play Ctrl crouches."""
    enabled: Callable[[], bool] = lambda: True
    """Otherwise it is greyed out. A key still calls the handler, which can say why nothing happens."""
    checked: Callable[[], bool] | None = None
    words: str = ""
    """What else the palette finds it by."""
    detail: Callable[[], str] = lambda: ""
    """Follows the label, such as what an undo would take back."""
    kind: str = ""
    """What the palette calls it, such as "Preset", if not by its menu."""
    tool_key: str = ""
    """A plain key to show beside it, which its mouse tool handles."""
    in_play: bool = False
    """Its shortcuts also work in play, unless the game has a use for that key."""
    claims_keys: Callable[[], bool] | None = None
    """Its shortcuts then work only while this holds, and come before others on the same keys."""


class Hotkey(NamedTuple):
    """A rebindable key that works in play, in a pause and under the panels, unless text is being typed."""

    action: str
    default: str
    label: str
    """In the lists of keys."""
    handler: Action
    repeat: bool = False
    button: str = ""
    """Its default on a gamepad."""
    menu: Place | None = None
    title: str = ""
    """In the menu bar and the palette, where `label` does not suit."""
    checked: Callable[[], bool] | None = None
    words: str = ""

    @property
    def command(self) -> Command:
        words = f"{self.label} {self.words}" if self.title else self.words
        return Command(self.title or self.label, self.handler, self.menu, checked=self.checked, words=words)


def undo_commands(undo: Action, redo: Action, history: Callable[[], ChangeHistory[Any]]) -> list[Command]:
    def label(ahead: int) -> str:
        """Of the change in force, or of the one after it."""
        (changes := history()).catch_up()
        index = changes.position + ahead
        if not 0 < index < len(changes.entries):
            return ""
        entry: HistoryEntry = changes.entries[index]
        return entry.label if ahead else entry.undo_label or entry.label

    return [
        Command("Undo", undo, "Edit/undo", ["z"], lambda: bool(label(0)), detail=lambda: label(0), in_play=True),
        Command(
            "Redo", redo, "Edit/undo", ["y", "shift+z"], lambda: bool(label(1)), detail=lambda: label(1), in_play=True
        ),
    ]
