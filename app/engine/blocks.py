"""Block types, and what each does to a body."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.engine.settings import PhysicsSettings


class BlockType(Enum):
    """A type's value is its ordinal. Ordinals are saved, so the list only ever grows at its end."""

    STONE = 0
    DIRT = 1
    GRASS = 2
    SAND = 3
    WATER = 4
    ICE = 5
    MUD = 6
    SPRING = 7
    LOG = 8
    LEAVES = 9
    PLANKS = 10
    BRICK = 11
    GLASS = 12
    COBBLE = 13
    GRAVEL = 14
    SNOW = 15
    SANDSTONE = 16
    BEDROCK = 17
    CONCRETE = 18
    GRID = 19
    METAL = 20
    CRATE = 21
    RED = 22
    GREEN = 23
    BLUE = 24
    YELLOW = 25

    @property
    def cell(self) -> int:
        """The byte that stands for this type in the voxel mirror, where 0 is air."""
        return self._value_ + 1


BY_CELL: tuple[BlockType | None, ...] = (None, *BlockType)


def name_of(block: BlockType | None) -> str:
    """As files and the chat spell it."""
    return block.name.lower() if block else "air"


BY_NAME = {name_of(block): block for block in BY_CELL}


def cell_of(block: BlockType | None) -> int:
    if block is None:
        return 0
    if not isinstance(block, BlockType):
        raise TypeError(f"{block!r} is not a block; give a BlockType, or None for air")
    return block.cell


@dataclass(frozen=True)
class BlockPrototype:
    solid: bool
    friction: float = 1.0
    speed: float = 1.0
    jump: float = 1.0
    drag: float = 0.0
    buoyancy: float = 0.0


class BlockRegistry:
    """Each type's prototype under some settings: `settings.blocks[BlockType.ICE].friction`.

    To change one, change its setting (`settings.ice_friction`). Ordinary solids share stone's.
    """

    def __init__(self, settings: PhysicsSettings | None = None) -> None:
        from app.engine.settings import PhysicsSettings  # which imports this module

        self._settings = settings or PhysicsSettings()

    def __getitem__(self, block: BlockType) -> BlockPrototype:
        return BlockPrototype(*self._settings._rules().prototype(cell_of(block)))
