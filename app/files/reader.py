"""The one TOML reader. Keys match in any case or style, and every error names the file, the line and a fix."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from app.engine.errors import InputError
from app.files.outline import KeyPath, outline
from app.files.spelling import fold, shorten, suggest
from app.files.syntax import BACKSLASH, line_at, parse
from app.files.text import read_text

T = TypeVar("T")
FORMAT = 1


def read_document(path: Path) -> Table:
    """A file's top-level table. Its optional `format` key is checked here and hidden from the caller."""
    return parse_document(read_text(path).text, str(path))


def parse_document(text: str, source: str) -> Table:
    """Like `read_document`, for text; `source` stands for the file in messages."""
    root = Table(_Origin(source, text), (), parse(text, source))
    version = root.integer("format", 1, math.inf, default=FORMAT)
    if version > FORMAT:
        advice = f"this Activerse reads format {FORMAT}. Update Activerse to open the file."
        raise root.error("format", f"format {version} is newer than this version; {advice}")
    root._spellings.pop("format", None)
    return root


@dataclass(frozen=True)
class _Origin:
    source: str
    text: str

    def where(self, path: KeyPath) -> str:
        places = outline(self.text) if path else []
        place = next((place for place in places if place.path[: len(path)] == path), None)
        return f"{self.source}, line {line_at(self.text, place.start)}" if place else self.source


class Table:
    """One table of a document. A getter without a `default` refuses a missing key."""

    def __init__(self, origin: _Origin, path: KeyPath, values: dict[str, Any]) -> None:
        self._origin = origin
        self._path = path
        self._values = values
        self._spellings: dict[str, str] = {}
        for key in values:
            if (first := self._spellings.setdefault(fold(key), key)) != key:
                problem = f'"{shorten(key)}" and "{shorten(first)}" are the same key in two spellings. Keep one.'
                raise InputError(f"{origin.where((*path, key))}: {problem}")

    def __contains__(self, key: str) -> bool:
        return fold(key) in self._spellings

    @property
    def title(self) -> str:
        """This table's header as typed, such as "[physics]", for use in messages."""
        name = shorten(".".join(part for part in self._path if isinstance(part, str)))
        if not self._path:
            return "the top of the file"
        return f"[[{name}]]" if isinstance(self._path[-1], int) else f"[{name}]"

    def names(self) -> list[str]:
        """The keys as the user spelt them, in the file's order."""
        return list(self._spellings.values())

    def error(self, key: str | None, problem: str) -> InputError:
        """An error to raise, placed at that key's line, or at this table's if the key is None or absent."""
        path = self._path if key is None or key not in self else (*self._path, self._spellings[fold(key)])
        return InputError(f"{self._origin.where(path)}: {problem}")

    def wrong(self, key: str, allowed: str, fix: str = "") -> InputError:
        """An error to raise for a value that is not `allowed`, such as "a key's name"."""
        value = self.value(key)
        if not fix and isinstance(value, str) and re.fullmatch(r"\s*(-?\d+(\.\d+)?|true|false)\s*", value):
            fix = "Remove the quotes."
        name = shorten(self._spellings[fold(key)])
        return self.error(key, f"{name} is {_show(value)}; it must be {allowed}. {fix}".rstrip())

    def only(self, *allowed: str) -> None:
        """Refuse any other key."""
        known = set(map(fold, allowed))
        for folded, key in self._spellings.items():
            if folded not in known:
                raise self.error(key, f'unknown key "{shorten(key)}" at {self.title}. {suggest(key, allowed)}')

    def value(self, key: str, default: object = None) -> Any:
        """The value, unchecked."""
        if key in self:
            return self._values[self._spellings[fold(key)]]
        if default is None:
            raise self.error(None, f'"{key}" is missing from {self.title}. Add a line {key} = ...')
        return default

    def number(self, key: str, low: float, high: float, *, default: float | None = None) -> float:
        if not _is_number(value := self.value(key, default), low, high):
            raise self.wrong(key, f"a number {_span(low, high)}")
        return float(value)

    def integer(self, key: str, low: float, high: float, *, default: int | None = None) -> int:
        if not _is_number(value := self.value(key, default), low, high) or value != int(value):
            raise self.wrong(key, f"a whole number {_span(low, high)}")
        return int(value)

    def numbers(self, key: str, low: float, high: float, *, default: list[float] | None = None) -> list[float]:
        """One number, or a list of one or more."""
        value = self.value(key, default)
        items = value if isinstance(value, list) else [value]
        if not items or not all(_is_number(item, low, high) for item in items):
            raise self.wrong(key, f"a number {_span(low, high)}, or a list of such numbers")
        return [float(item) for item in items]

    def vector(
        self, key: str, limit: float, *, default: tuple[float, float, float] | None = None
    ) -> tuple[float, float, float]:
        """Three numbers, each within `limit` of zero."""
        x, y, z = self._triple(key, limit, default, whole=False)
        return float(x), float(y), float(z)

    def cell(self, key: str, limit: float) -> tuple[int, int, int]:
        """Three whole numbers, each within `limit` of zero."""
        x, y, z = self._triple(key, limit, None, whole=True)
        return int(x), int(y), int(z)

    def flag(self, key: str, *, default: bool | None = None) -> bool:
        if not isinstance(value := self.value(key, default), bool):
            raise self.wrong(key, "true or false")
        return value

    def text(self, key: str, *, default: str | None = None) -> str:
        if not isinstance(value := self.value(key, default), str):
            raise self.wrong(key, 'text in "quotes"')
        return value

    def path(self, key: str) -> Path:
        """The absolute path of a file that is named from this document's folder, with either kind of slash."""
        name = self.file_name(key, self.text(key))
        return Path(os.path.normpath(Path(os.path.realpath(Path(self._origin.source).parent), name)))

    def file_name(self, key: str, text: str) -> str:
        """A name that the key gives, with forward slashes. TOML has made a line end of the \\n in "art\\new.obj"."""
        if not text.strip():
            raise self.wrong(key, "the name of a file")
        if min(text) < " ":
            raise self.error(key, f"{key} {BACKSLASH}")
        return text.replace("\\", "/")

    def moment(self, key: str) -> datetime:
        """In this machine's time zone."""
        try:
            return datetime.fromisoformat(self.text(key)).astimezone()
        except (ValueError, OverflowError, OSError):
            raise self.wrong(key, 'a date and time such as "2026-01-31T14:05:00+01:00"') from None

    def choice(self, key: str, options: Collection[str], *, default: str | None = None) -> str:
        """The option that the value names in any case or style, spelt as in `options`."""
        value = self.value(key, default)
        if not isinstance(value, str):
            raise self.wrong(key, "one of " + ", ".join(f'"{option}"' for option in options))
        if value in options:
            return value
        for option in options:
            if fold(option) == fold(value):
                return option
        raise self.error(key, f"unknown {key} {_show(value)}. {suggest(value, options)}")

    def lookup(self, key: str, options: Mapping[str, T], *, default: str | None = None) -> T:
        """What `options` holds for the choice."""
        return options[self.choice(key, options, default=default)]

    def table(self, key: str) -> Table:
        """A table within this one; empty if absent."""
        if not isinstance(value := self.value(key, {}), dict):
            raise self.wrong(key, f"a table, under a line [{shorten(key)}]")
        return Table(self._origin, (*self._path, self._spellings.get(fold(key), key)), value)

    def tables(self, key: str) -> list[Table]:
        """An array of tables; empty if absent."""
        value = self.value(key, [])
        if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
            raise self.wrong(key, f"a list of tables, each under a line [[{key}]] with double brackets")
        path = (*self._path, self._spellings.get(fold(key), key))
        return [Table(self._origin, (*path, index), item) for index, item in enumerate(value)]

    def _triple(self, key: str, limit: float, default: object, *, whole: bool) -> list[float]:
        value = self.value(key, default)
        items = list(value) if isinstance(value, list | tuple) else []
        if len(items) != 3 or not all(_is_number(n, -limit, limit) and (not whole or n == int(n)) for n in items):
            noun = "whole numbers" if whole else "numbers"
            fix = "Write decimals with a point: 0.5, not 0,5." if len(items) > 3 and not whole else ""
            raise self.wrong(key, f"three {noun} [x, y, z], each {_span(-limit, limit)}", fix)
        return items


def _is_number(value: Any, low: float, high: float) -> bool:
    return type(value) in (int, float) and low <= value <= high and abs(value) < 1e300


def _span(low: float, high: float) -> str:
    return f"of at least {low:.15g}" if high == math.inf else f"from {low:.15g} to {high:.15g}"


def _show(value: object) -> str:
    """A value as TOML would spell it, kept short."""
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, list):
        return shorten(f"[{', '.join(map(_show, value[:20]))}]")
    if isinstance(value, str):
        return f'"{shorten(value)}"'
    if isinstance(value, int) and abs(value) > 1e30:
        return "far too large"
    return str(value).lower()
