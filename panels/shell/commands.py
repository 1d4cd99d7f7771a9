"""Which commands apply at the moment, and which key each one has."""

import sys
from collections.abc import Iterator
from typing import NamedTuple, get_args

from app.engine.keys import key_label, printed_label
from panels.context import Command, Feature, Tabs
from panels.context.commands import Place
from panels.context.services import NO_KEY
from panels.shell.bindings import Bindings


class Listed(NamedTuple):
    command: Command
    key: str
    """As it is shown; "" if it has none, or if another command has it for now."""


def shortcut_label(shortcut: str) -> str:
    return "+".join(["Cmd" if sys.platform == "darwin" else "Ctrl", *map(printed_label, shortcut.split("+"))])


def menu_order(command: Command) -> int:
    return [*get_args(Place), None].index(command.menu)


class Commands:
    def __init__(self, features: Feature, bindings: Bindings, tabs: Tabs) -> None:
        self._features, self._bindings, self._tabs = features, bindings, tabs

    def shortcuts(self, *, playing: bool) -> dict[str, Command]:
        """Who has each."""
        owners: dict[str, Command] = {}
        for command in (one for one in self._features.commands if one.in_play) if playing else self._by_rank():
            if command.claims_keys is None or command.claims_keys():
                owners = dict.fromkeys(command.shortcuts, command) | owners
        return owners

    def listed(self) -> list[Listed]:
        """All of them, as declared. It may read folders, so call it when a menu opens and not in every frame."""
        owners = self.shortcuts(playing=False)
        found: dict[tuple[str, str | None], Listed] = {}
        for action, hotkey in self._bindings.hotkeys.items():
            command, key = hotkey.command, self._bindings.label(action)
            found[command.label, command.menu] = Listed(command, "" if key == NO_KEY else key)
        edited = list(self._of_what_is_edited())
        # A label keeps the place where it first appears, and ends up with the command that ranks highest.
        for command in (*self._features.commands, *edited, *reversed(edited)):
            keys = (shortcut_label(key) for key in command.shortcuts if owners.get(key) is command)
            found[command.label, command.menu] = Listed(command, next(keys, key_label(command.tool_key)))
        return [*found.values(), *(Listed(one, "") for listing in self._features.command_lists for one in listing())]

    def _of_what_is_edited(self) -> Iterator[Command]:
        for tool in reversed(self._features.mouse_tools):
            if tool.active():
                yield from tool.commands
        for panel in self._features.panels:
            if panel.title in self._tabs.shown:
                yield from panel.commands

    def _by_rank(self) -> Iterator[Command]:
        yield from self._of_what_is_edited()
        yield from sorted(self._features.commands, key=lambda command: command.claims_keys is None)
