"""Reading stored rounds.

Parsing one as TOML takes tens of milliseconds. But nearly every file is still laid out as it was written, and most
of it is settings that others share. So the top is matched by a pattern, and each distinct part below is parsed once.
"""

import re
import tomllib
from contextlib import suppress
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from app.engine import InputError, PhysicsSettings
from app.engine.tunable import Setting, Tunable
from app.files.reader import Table, parse_document, read_document
from app.files.tables import key_path, read_settings
from app.files.text import MAX_FILE_BYTES
from app.games.optishoot.results import MARKS, MEASURES, MODES, Result, RoundSetup
from app.games.optishoot.settings import RoundRules, Weapon

Kind = TypeVar("Kind", bound=Tunable)
_SAMPLED = ("accuracy_percent", "reaction_ms", "time_to_kill_ms", "airborne_percent")
_NUMBER, _TEXT = r"(?:0|[1-9][0-9]{0,5})(?:\.[0-9]+)?", r'"([^"\\\x00-\x1f]*)"'
_TOP = re.compile(
    f'format = 1\nmode = "({"|".join(MODES)})"\nplayed = {_TEXT}\nseconds = ({_NUMBER})\n'
    f"preset = {_TEXT}\ntweaks = {_TEXT}\n\n\\[results]\n"
    + "".join(f"(?:{name} = (?P<{name}>-?{_NUMBER})\n){'?' * (name in _SAMPLED)}" for name in MEASURES)
    + "\n\\[marks]\n"
    + "".join(f"(?:{mark} = (?:(?P<{mark}>true)|false)\n)?" for mark in MARKS)
    + r"(?=\n\[rules]\n)"
)


def read_round(path: Path) -> Result:
    """Rounds share the objects of equal settings, so never change those."""
    with suppress(InputError, OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
        if path.stat().st_size <= MAX_FILE_BYTES and (result := _as_written(path.read_bytes().decode())):
            return result
    return _result_in(read_document(path))  # edited by hand, or damaged, which this explains


def _result_in(document: Table) -> Result:
    document.only("mode", "played", "seconds", "preset", "tweaks", "results", "marks", "rules", "settings", "weapons")
    results, marks, weapons = document.table("results"), document.table("marks"), _weapons_in(document)
    results.only(*MEASURES)
    marks.only(*MARKS)
    if not weapons:
        raise document.error(None, "it is cut short: the weapons are missing.")
    played = document.moment("played")
    setup = RoundSetup(
        document.text("preset"),
        document.text("tweaks"),
        PhysicsSettings(**read_settings(document.table("settings"), PhysicsSettings)),
        RoundRules(**read_settings(document.table("rules"), RoundRules)),
        weapons,
    )
    measures = {name: results.number(name, -1e15, 1e15) for name in MEASURES if name in results or name not in _SAMPLED}
    flagged = tuple(mark for mark in MARKS if marks.flag(mark, default=False))
    return Result(document.choice("mode", MODES), played, document.number("seconds", 0, 1e6), setup, measures, flagged)


def _weapons_in(document: Table) -> dict[str, Weapon]:
    weapons = document.table("weapons")
    return {name: Weapon(**read_settings(weapons.table(name), Weapon)) for name in weapons.names()}


def _as_written(text: str) -> Result | None:
    if not (top := _TOP.match(text)):
        return None
    settings = text.index("\n[settings.", top.end())
    weapons = text.index("\n[weapons.", settings)
    mode, played, seconds, preset, tweaks = top.groups()[:5]
    setup = RoundSetup(
        preset, tweaks, _settings(text[settings:weapons]), _rules(text[top.end() : settings]), _weapons(text[weapons:])
    )
    measures = {name: float(value) for name in MEASURES if (value := top[name])}
    marks = tuple(mark for mark in MARKS if top[mark])
    return Result(mode, datetime.fromisoformat(played).astimezone(), float(seconds), setup, measures, marks)


@lru_cache(maxsize=256)
def _rules(text: str) -> RoundRules:
    return _tunable(RoundRules(), text, "rules")


@lru_cache(maxsize=256)
def _settings(text: str) -> PhysicsSettings:
    return _tunable(PhysicsSettings(), text, "settings")


@lru_cache(maxsize=64)
def _weapons(text: str) -> dict[str, Weapon]:
    document = parse_document(text, "")
    document.only("weapons")
    return _weapons_in(document)


def _tunable(defaults: Kind, text: str, under: str) -> Kind:
    values: dict[str, Any] = {}
    tables = text.split("\n[")[1:]
    if len({table.partition("\n")[0] for table in tables}) < len(tables):
        raise ValueError("a table is given twice")
    for table in tables:
        values |= _changed_in(under, table)
    defaults.update(values)
    return defaults


@lru_cache(maxsize=256)
def _changed_in(under: str, table: str) -> dict[str, Any]:
    header, *lines = table.splitlines()
    given = [_line(under, header, line) for line in lines]
    if not given or len({setting.name for setting, _ in given}) < len(given):
        raise ValueError("the table is empty, or gives a key twice")
    return {setting.name: value for setting, value in given if value != setting.default}


@lru_cache(maxsize=1024)
def _line(under: str, header: str, line: str) -> tuple[Setting[Any], Any]:
    ((key, value),) = tomllib.loads(line).items()
    setting = _by_place(under)[header, key]
    return setting, setting.check(value)


@cache
def _by_place(under: str) -> dict[tuple[str, str], Setting[Any]]:
    declared = (RoundRules if under == "rules" else PhysicsSettings).declared().values()
    return {(".".join((under, *key_path(one)[:-1])) + "]", one.key): one for one in declared}
