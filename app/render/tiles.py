"""The blocks' textures, and icons made from them."""

import numpy as np
from numpy.typing import NDArray
from PIL.PngImagePlugin import PngImageFile

from app.engine.paths import ASSETS

ICON_SIZE = 64

# For the top, left and right of an icon's cube: the corner at which the tile starts, the tile's two edges (as shares of
# the icon, Y down), which tile it is, and its light.
_ICON_FACES = (
    ((0.5, 0.02), (0.43, 0.22), (-0.43, 0.22), 0, 1.0),
    ((0.07, 0.24), (0.43, 0.22), (0.0, 0.52), 1, 0.84),
    ((0.5, 0.46), (0.43, -0.22), (0.0, 0.52), 1, 0.66),
)


def load_tiles() -> NDArray[np.uint8]:
    """RGBA, indexed by block ordinal, then top, side or bottom, then row and column."""
    with PngImageFile(ASSETS / "textures" / "blocks.png") as image:
        sheet = np.asarray(image.convert("RGBA"))
    size = len(sheet) // 3
    return np.ascontiguousarray(sheet.reshape(3, size, -1, size, 4).transpose(2, 0, 1, 3, 4))


def with_blurred_copies(tiles: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Each tile, followed by its mipmaps stretched back to full size."""
    size = tiles.shape[2]
    level, copies = tiles.reshape(-1, size, size, 4).astype(np.uint16), []
    for _ in range(size.bit_length()):
        stretch = size // level.shape[1]
        copies.append(level.repeat(stretch, axis=1).repeat(stretch, axis=2))
        if stretch < size:
            level = (level[:, ::2, ::2] + level[:, 1::2, ::2] + level[:, ::2, 1::2] + level[:, 1::2, 1::2] + 2) // 4
    return np.stack(copies, axis=1).astype(np.uint8)


def icon_row(tiles: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """One RGBA picture, top row first: a cube for each block, side by side."""
    icons = np.zeros((ICON_SIZE, len(tiles), ICON_SIZE, 4), np.uint8)
    pixels = (np.indices((ICON_SIZE, ICON_SIZE))[::-1].transpose(1, 2, 0) + 0.5) / ICON_SIZE
    for start, along_u, along_v, side, light in _ICON_FACES:
        uv = (pixels - start) @ np.linalg.inv([along_u, along_v])
        rows, columns = np.nonzero(((uv >= 0) & (uv < 1)).all(axis=2))
        u, v = (uv[rows, columns] * tiles.shape[2]).astype(int).T
        lit = (tiles[:, side] * (light, light, light, 1) + (0, 0, 0, 50)).clip(0, 255).astype(np.uint8)
        icons[rows, :, columns] = lit[:, v, u].transpose(1, 0, 2)
    return icons.reshape(ICON_SIZE, -1, 4)
