"""The words of a chat command, as positions, blocks and settings."""

import re
from collections.abc import Sequence
from typing import Any

from app.engine import BlockType, InputError, PhysicsSettings, Setting, Vec3
from app.engine.blocks import BY_NAME
from app.files.spelling import fold, shorten, suggest
from app.files.syntax import TYPOGRAPHIC_MINUS
from app.tuning.editing.parse_input import parse_value

SIDEWAYS_LIMIT = 100_000_000
LOWEST, HIGHEST = -20, 10_000  # a body below the lowest respawns


_RANGES = {"X": (-SIDEWAYS_LIMIT, SIDEWAYS_LIMIT), "Y": (LOWEST, HIGHEST), "Z": (-SIDEWAYS_LIMIT, SIDEWAYS_LIMIT)}
_COORDINATE = re.compile(r"(~?)([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)?", re.ASCII | re.IGNORECASE)


def read_position(words: Sequence[str], here: Vec3) -> Vec3:
    """Three coordinates. `~` stands for the same one of `here`, and `~2` for two more."""
    return Vec3(*(_coordinate(axis, word, own) for axis, word, own in zip(_RANGES, words, here, strict=True)))


def show_position(position: Vec3) -> str:
    """As a command takes it."""
    return " ".join(f"{round(part, 2) + 0:.12g}" for part in position)


def _coordinate(axis: str, word: str, own: float) -> float:
    _refuse_comma(word)
    match = _COORDINATE.fullmatch(re.sub(f"[{TYPOGRAPHIC_MINUS}]", "-", word))
    if not match:
        raise InputError(f'{axis} must be a number, or ~ for where you are, not "{shorten(word)}".')
    value, (low, high) = float(match[2] or 0) + (own if match[1] else 0), _RANGES[axis]
    if not low <= value <= high:
        raise InputError(f"{axis} must be from {low} to {high}, not {value:.12g}.")
    return value


def read_block(word: str) -> BlockType | None:
    if word.lower() not in BY_NAME:
        raise InputError(f'There is no block "{shorten(word)}". {suggest(word, BY_NAME)}')
    return BY_NAME[word.lower()]


def read_setting(word: str) -> Setting[Any]:
    """By its name, or as a preset spells it: `materials.ice.friction`."""
    declared = PhysicsSettings.declared()
    for setting in declared.values():
        if fold(word) in (fold(setting.name), fold(f"{setting.table}.{setting.key}")):
            return setting
    guess = suggest(word, declared).partition("Allowed:")[0]  # all of them would fill the chat
    raise InputError(f'There is no setting "{shorten(word)}". {guess}Type "/get " and press Tab to go through them.')


def read_value(setting: Setting[Any], text: str) -> Any:
    _refuse_comma(text)
    return parse_value(setting, text)


def _refuse_comma(word: str) -> None:
    """In a line of several numbers it could be a decimal mark or a separator."""
    if "," in word:
        raise InputError(f'"{shorten(word)}" has a comma. Write decimals with a point, and spaces between numbers.')
