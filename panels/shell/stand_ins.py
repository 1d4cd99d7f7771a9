"""What a workspace shows in a game that has no panel of its kind: the way to a game that has."""

from collections.abc import Sequence
from functools import partial

from app.tuning.editing.layout import Workspace
from panels import widgets
from panels.context import Host, Panel

_ELSEWHERE: dict[Workspace, tuple[str, tuple[str, ...]]] = {
    "level": ("Levels are built, imported and timed in Blockout.", ("Blockout",)),
    "playtests": (
        "Playtests compare presets on a Blockout level, or in OptiShoot's rounds.",
        ("Blockout", "OptiShoot"),
    ),
}


def stand_ins(panels: Sequence[Panel], host: Host) -> list[Panel]:
    taken = {panel.home for panel in panels if panel.docks[panel.home] == "left"}
    return [
        Panel(workspace.capitalize(), partial(_draw, host, *about), {workspace: "left"})
        for workspace, about in _ELSEWHERE.items()
        if workspace not in taken
    ]


def _draw(host: Host, words: str, games: Sequence[str]) -> None:
    widgets.text(words, wrap=True)
    for game in games:
        if widgets.button(f"Open {game}", width=-1):
            host.open_game(game.lower())
        if widgets.button(f"Open {game} with these settings", width=-1):
            host.open_game(game.lower(), same_settings=True)
    widgets.note("This game keeps its settings, unsaved tweaks included.")
