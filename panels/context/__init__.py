"""All that passes between a panel and the studio.

A panel's module has one function, `feature(context) -> Feature`, which runs for each game that opens. The context is
what it may read and ask for. The feature is what it adds, and only the shell sees that.
"""

from dataclasses import dataclass

from app.engine import GameLoop, World
from app.tuning.editing.tuner import Tuner
from panels.context.commands import Action, Command, Hotkey, undo_commands
from panels.context.feature import EVERYWHERE, Compact, Feature, MouseEvent, MouseTool, Panel, ToolKey
from panels.context.playhead import TimelinePlayhead
from panels.context.services import (
    BADGE_HEIGHT,
    HUD_ROW,
    Files,
    Focus,
    Host,
    KeyLabel,
    Notices,
    Recordings,
    Tabs,
    Viewport,
)

__all__ = [
    "BADGE_HEIGHT",
    "EVERYWHERE",
    "HUD_ROW",
    "Action",
    "Command",
    "Compact",
    "Feature",
    "Files",
    "Focus",
    "Host",
    "Hotkey",
    "KeyLabel",
    "MouseEvent",
    "MouseTool",
    "Notices",
    "Panel",
    "PanelContext",
    "Recordings",
    "Tabs",
    "TimelinePlayhead",
    "ToolKey",
    "Viewport",
    "undo_commands",
]


@dataclass(frozen=True, eq=False)
class PanelContext:
    """Hand a widget or a helper the parts that it uses, not the whole."""

    world: World
    loop: GameLoop
    tuner: Tuner
    viewport: Viewport
    focus: Focus
    tabs: Tabs
    key_label: KeyLabel
    playhead: TimelinePlayhead
    notices: Notices
    recordings: Recordings
    host: Host
    files: Files
