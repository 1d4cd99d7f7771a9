"""The blocks at hand."""

from dataclasses import dataclass, field

from app.engine import BlockType

SLOTS = 9
PLACEABLE = tuple(block for block in BlockType if block is not BlockType.BEDROCK)
_STARTING = ("PLANKS", "COBBLE", "BRICK", "GLASS", "GRID", "ICE", "MUD", "SPRING", "WATER")


@dataclass
class Hotbar:
    blocks: list[BlockType] = field(default_factory=lambda: [BlockType[name] for name in _STARTING])
    slot: int = 0

    @property
    def block(self) -> BlockType:
        return self.blocks[self.slot]

    def scroll(self, slots: int) -> None:
        self.slot = (self.slot + slots) % SLOTS

    def pick(self, block: BlockType) -> None:
        """Selects the slot that holds the block, or else puts it in the selected one."""
        if block in self.blocks and block is not self.block:
            self.slot = self.blocks.index(block)
        elif block in PLACEABLE:
            self.blocks[self.slot] = block
