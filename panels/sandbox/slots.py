"""A block in a square, as the hotbar and the inventory show it."""

from typing import Any

from app.engine import BlockType

_SHARE = 1 / len(BlockType)


def block_name(block: BlockType) -> str:
    return block.name.capitalize()


def draw_icon(canvas: Any, icons: Any, block: BlockType, x: float, y: float, side: float) -> None:
    margin, left = round(side * 0.12), block.value * _SHARE
    low, high = (x + margin, y + margin), (x + side - margin, y + side - margin)
    canvas.add_image(icons, low, high, (left, 0), (left + _SHARE, 1))
