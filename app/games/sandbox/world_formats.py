"""What the facts of a world's file mean in each format. All formats so far have the same two tables."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from app.engine import BlockType
from app.engine.blocks import name_of
from app.engine.chunks import SEEDS, UNEDITED
from app.files.spelling import shorten
from app.games.base import TERRAINS
from app.games.sandbox.player_state import PlayerState
from app.games.sandbox.terrain import Terrain

FORMAT = 2
"""The one that is written."""


class UnknownError(Exception):
    """An intact part of a file that only a later release can have written. Its text names that part."""


class Header(NamedTuple):
    terrain: Terrain
    later_blocks: Mapping[int, str]
    """The blocks that the writer had and this release lacks, by cell. A world that uses none of them opens."""

    def check_cells(self, cells: bytes) -> None:
        for cell, name in self.later_blocks.items():
            if cell in cells:
                raise UnknownError(f'the block "{shorten(name)}"')

    def read_player(self, text: bytes) -> PlayerState | None:
        """Raises ValueError if it is damaged."""
        try:
            fields = json.loads(text)
            if fields is None:
                return None
            if unknown := sorted(fields.keys() - set(PlayerState._fields)):
                raise UnknownError(f'the player\'s "{shorten(unknown[0])}"')
            self.check_cells(bytes(ordinal + 1 for ordinal in fields["hotbar"]))
        except (AttributeError, KeyError, TypeError, RecursionError) as error:
            raise ValueError("not a player") from error
        return PlayerState.from_fields(fields)


def read_header(version: int, facts: Mapping[str, bytes]) -> Header:
    """From the facts that passed their checksums. Raises ValueError if one is missing or makes no sense."""
    try:
        return _READERS[version](facts)
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError("not a world") from error


def header_facts(terrain: Terrain) -> dict[str, str]:
    facts = {"terrain": terrain.kind, "blocks": json.dumps([name_of(block) for block in BlockType])}
    return facts if terrain.seed is None else facts | {"seed": str(terrain.seed)}


def _read_format_1(facts: Mapping[str, bytes]) -> Header:
    return Header(_landscape(facts), {})


def _read_format_2(facts: Mapping[str, bytes]) -> Header:
    if unknown := sorted(facts.keys() - {"terrain", "seed", "blocks", "player"}):
        raise UnknownError(f'the fact "{shorten(unknown[0])}"')
    if (kind := facts["terrain"].decode()) not in TERRAINS:
        raise UnknownError(f'the terrain "{shorten(kind)}"')
    names = enumerate(json.loads(facts["blocks"]), start=1)
    later = {cell: str(name) for cell, name in names if len(BlockType) < cell < UNEDITED}
    return Header(_landscape(facts) if kind == "landscape" else Terrain(kind), later)


def _landscape(facts: Mapping[str, bytes]) -> Terrain:
    if (seed := int(facts["seed"])) not in SEEDS:
        raise ValueError("not a seed")
    return Terrain("landscape", seed)


_READERS: dict[int, Callable[[Mapping[str, bytes]], Header]] = {1: _read_format_1, 2: _read_format_2}
