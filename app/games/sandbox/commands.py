"""The chat's commands. Each returns its answer, or raises `InputError` having changed nothing."""

import math
from collections.abc import Callable
from typing import NamedTuple

from app.engine import Controller, InputError, PhysicsSettings, Vec3
from app.engine.blocks import BY_NAME, name_of
from app.files.spelling import shorten, suggest
from app.games.base import Game
from app.games.character_view import CharacterView
from app.games.sandbox.arguments import read_block, read_position, read_setting, read_value, show_position
from app.games.sandbox.builder import Builder
from app.tuning.editing.presets import list_presets
from app.tuning.editing.values import show, with_unit

MAX_FILL_BLOCKS, MAX_FILL_SIDE = 2_000_000, 512


class Target(NamedTuple):
    """What commands act on."""

    game: Game
    player: Controller
    view: CharacterView
    builder: Builder


class Command(NamedTuple):
    arguments: str
    """In brackets if they may be left out."""
    summary: str
    run: Callable[[Target, list[str]], str]

    @property
    def parameters(self) -> list[str]:
        return self.arguments.strip("[]").split()


def _help(_target: Target, _words: list[str]) -> str:
    lines = [f"{usage(name)}\t{command.summary}" for name, command in COMMANDS.items()]
    return "\n".join([*lines, "~ is where you are, and ~5 is five more. Tab completes; Up brings back a line."])


def _teleport(target: Target, words: list[str]) -> str:
    position = read_position(words, target.player.body.position)
    target.player.teleport(position)
    return f"Teleported to {show_position(position)}."


def _set_block(target: Target, words: list[str]) -> str:
    cell, block = _cell(target, words[:3]), read_block(words[3])
    target.builder.history.fill(cell, cell, block, f"Set {show_position(cell)} to {name_of(block)}")
    return f"Set {show_position(cell)} to {name_of(block)}."


def _fill(target: Target, words: list[str]) -> str:
    corner, opposite, block = _cell(target, words[:3]), _cell(target, words[3:6]), read_block(words[6])
    sides = [int(abs(side)) + 1 for side in corner - opposite]
    size = " × ".join(map(str, sides))
    if max(sides) > MAX_FILL_SIDE or math.prod(sides) > MAX_FILL_BLOCKS:
        raise InputError(f"That box is {size}. The limit is {MAX_FILL_SIDE} a side and {MAX_FILL_BLOCKS:,} blocks.")
    target.builder.history.fill(corner, opposite, block, f"Fill {size} with {name_of(block)}")
    return f"Filled {size} with {name_of(block)}."


def _spawn_point(target: Target, words: list[str]) -> str:
    target.player.spawn = read_position(words or ["~"] * 3, target.player.body.position)
    return f"The spawn point is now {show_position(target.player.spawn)}."


def _set(target: Target, words: list[str]) -> str:
    setting = read_setting(words[0])
    before = getattr(target.game.settings, setting.name)
    target.game.tuner.set(setting.name, read_value(setting, words[1]))
    return f"{_get(target, words)} (was {show(before)})"


def _get(target: Target, words: list[str]) -> str:
    setting = read_setting(words[0])
    return f"{setting.name} = {with_unit(setting, getattr(target.game.settings, setting.name))}"


def _preset(target: Target, words: list[str]) -> str:
    name = words[0].strip('"')
    own = any(preset.name.lower() == "defaults" for preset in list_presets())
    target.game.tuner.load(None if name.lower() == "defaults" and not own else name)
    return f"Loaded {target.game.tuner.preset_name}."


def _undo(target: Target, _words: list[str]) -> str:
    label = target.game.changes.undo()
    return f"Undone: {label}." if label else "Nothing to undo."


def _redo(target: Target, _words: list[str]) -> str:
    label = target.game.changes.redo()
    return f"Redone: {label}." if label else "Nothing to redo."


COMMANDS = {
    "help": Command("", "List the commands", _help),
    "tp": Command("X Y Z", "Teleport", _teleport),
    "setblock": Command("X Y Z TYPE", "Place one block, or air", _set_block),
    "fill": Command("X Y Z X Y Z TYPE", "Fill the box between two corners", _fill),
    "spawnpoint": Command("[X Y Z]", "Respawn here, or there", _spawn_point),
    "set": Command("KEY VALUE", "Change a movement setting", _set),
    "get": Command("KEY", "Show a movement setting", _get),
    "preset": Command("NAME", "Load a preset", _preset),
    "undo": Command("", "Take back the last edit or setting", _undo),
    "redo": Command("", "Make it again", _redo),
}


def usage(name: str) -> str:
    return f"/{name} {COMMANDS[name].arguments}".rstrip()


def split(line: str) -> tuple[str, list[str]]:
    """A command's name and its words. A name or a value at the end may hold spaces."""
    name, *rest = line[1:].split(maxsplit=1) or [""]
    parameters = COMMANDS[name.lower()].parameters if name.lower() in COMMANDS else []
    cuts = len(parameters) - 1 if parameters[-1:] in (["NAME"], ["VALUE"]) else -1
    return name.lower(), "".join(rest).split(maxsplit=cuts)


def run(target: Target, line: str) -> str:
    name, words = split(line.rstrip())
    if name not in COMMANDS:
        raise InputError(f'There is no command "/{shorten(name)}". {suggest(name, COMMANDS)}')
    command = COMMANDS[name]
    if len(words) != len(command.parameters) and (words or not command.arguments.startswith("[")):
        raise InputError(f"Write it as {usage(name)}")
    return command.run(target, words)


def choices(target: Target, name: str, index: int) -> list[str]:
    """What could stand as that argument. For a coordinate, it is that of the block under the crosshair."""
    parameter = "".join(COMMANDS[name].parameters[index : index + 1]) if name in COMMANDS else ""
    if parameter in ("X", "Y", "Z"):
        hit = target.builder.target(target.view.aim_origin)
        return [str(hit.cell["XYZ".index(parameter)]), "~"] if hit else ["~"]
    if parameter == "NAME":
        return list(dict.fromkeys(["defaults", *(preset.name for preset in list_presets())]))
    return {"TYPE": sorted(BY_NAME), "KEY": list(PhysicsSettings.declared())}.get(parameter, [])


def _cell(target: Target, words: list[str]) -> Vec3:
    return Vec3(*map(math.floor, read_position(words, target.player.body.position)))
