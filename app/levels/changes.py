"""Comparing levels: combining two sets of edits, and saying what an edit did."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, TypeVar

from app.levels.level import Level

T = TypeVar("T")
_PLACES = {"start": "Move the start", "yaw": "Turn the start", "kill_y": "Move the respawn line"}
_LISTS = {"solids": "solid", "blocks": "group of blocks", "goals": "goal"}


def merge(level: Level, before: Level, after: Level) -> Level:
    """`level` with the changes that lead from `before` to `after`. Where both changed a thing, `after` wins."""
    changed = {name: getattr(after, name) for name in _PLACES if getattr(after, name) != getattr(before, name)}
    for name in _LISTS:
        changed[name] = _merge_parts(getattr(level, name), getattr(before, name), getattr(after, name))
    kept = {name: one for name, one in level.settings.items() if name in after.settings or name not in before.settings}
    theirs = {name: one for name, one in after.settings.items() if one != before.settings.get(name)}
    return replace(level, settings=kept | theirs, **changed)


def describe(before: Level, after: Level) -> str:
    return ", ".join(words.lower() for words in _differences(before, after)).capitalize() or "Reorder the level"


def _differences(before: Level, after: Level) -> Iterator[str]:
    for name, noun in _LISTS.items():
        # A drag asks in every frame, and hashing the parts that it left alone would take most of that.
        pairs = [pair for pair in zip_longest(getattr(before, name), getattr(after, name)) if pair[0] is not pair[1]]
        old, new = (Counter(pair[side] for pair in pairs if pair[side] is not None) for side in (0, 1))
        gone, added = list((old - new).elements()), list((new - old).elements())
        verb, parts = ("Change" if gone and added else "Add" if added else "Delete"), max(added, gone, key=len)
        if len(parts) == 1:
            yield f"{verb} {getattr(parts[0], 'shape', noun)}"
        elif parts:
            yield f"{verb} {name} ({len(parts)})"
    yield from (words for name, words in _PLACES.items() if getattr(before, name) != getattr(after, name))
    if before.settings != after.settings:
        yield "Change the level's settings"


def _merge_parts(mine: tuple[T, ...], before: tuple[T, ...], theirs: tuple[T, ...]) -> tuple[T, ...]:
    my_edits, my_additions = _edits(before, mine)
    their_edits, their_additions = _edits(before, theirs)
    edits = my_edits | their_edits
    merged: list[T] = []
    for index in range(len(before) + 1):
        added = my_additions.get(index, [])
        merged += [*added, *(part for part in their_additions.get(index, []) if part not in added)]
        if index < len(before) and (part := edits.get(index, before[index])) is not None:
            merged.append(part)
    return tuple(merged)


def _edits(before: tuple[T, ...], after: tuple[T, ...]) -> tuple[dict[int, T | None], dict[int, list[T]]]:
    """By position in `before`: what each changed or deleted part became, and the parts added in front of it."""
    edits: dict[int, T | None] = {}
    additions: dict[int, list[T]] = {}
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after, False).get_opcodes():
        if kind == "equal":
            continue
        edits.update(dict.fromkeys(range(start, end)))
        left = dict(enumerate(after[new_start:new_end], start))
        shift = len(left) - (end - start)  # no part has moved further, so a change to all is paired off quickly
        near = ((old, old + by) for old in range(start, end) for by in range(min(shift, 0), max(shift, 0) + 1))
        pairs = [(_likeness(before[old], left[new]), old, new) for old, new in near if new in left]
        for likeness, old, new in sorted(pairs, key=lambda pair: -pair[0]):
            if likeness and edits[old] is None and new in left:
                edits[old] = left.pop(new)
        additions.setdefault(end, []).extend(left.values())
    return edits, additions


def _likeness(one: Any, other: Any) -> int:
    """Parts have no names, so a changed one is told from a new one by its kind and by the fields that stayed."""
    if type(one) is not type(other) or getattr(one, "shape", None) != getattr(other, "shape", None):
        return 0
    names = one._fields if isinstance(one, tuple) else [field.name for field in fields(one)]  # type: ignore[attr-defined]
    return 1 + sum(getattr(one, name) == getattr(other, name) for name in names)
