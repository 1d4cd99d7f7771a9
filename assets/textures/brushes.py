"""Patterns that tile, for painting blocks. A tile is 16x16 RGBA, from 0 to 255, top row first."""

import numpy as np
from numpy.typing import NDArray

SIZE = 16
Y, X = np.indices((SIZE, SIZE))
RIM = np.minimum(np.minimum(X, SIZE - 1 - X), np.minimum(Y, SIZE - 1 - Y))
"""Pixels from the tile's edge."""
RADIUS = np.hypot(X - 7.5, Y - 7.5)

Field = NDArray[np.float64]
Tile = NDArray[np.float64]


def rgba(colour: str) -> NDArray[np.float64]:
    return np.array(list(bytes.fromhex(colour.ljust(8, "f"))), np.float64)


def noise(seed: int, across: int = 0, down: int = 0) -> Field:
    """Values spread evenly from 0 to 1, smeared over so many pixels each way."""
    field = np.random.RandomState(seed).rand(SIZE, SIZE)  # the one numpy generator whose numbers never change
    for axis, reach in (1, across), (0, down):
        field = np.sum([np.roll(field, step, axis) for step in range(reach + 1)], axis=0)
    return field.argsort(axis=None).argsort().reshape(SIZE, SIZE) / SIZE**2


def ramp(field: Field, colours: str) -> Tile:
    """Maps 0 to 1 onto a list of colours, in equal steps."""
    palette = np.array([rgba(colour) for colour in colours.split()])
    return np.array(palette[(field * len(palette)).astype(int).clip(0, len(palette) - 1)])


def over(tile: Tile, where: NDArray[np.bool_], paint: str | Tile) -> Tile:
    return np.where(where[..., None], rgba(paint) if isinstance(paint, str) else paint, tile)


def lit(tile: Tile, light: Field) -> Tile:
    return np.dstack([tile[..., :3] * light[..., None], tile[..., 3]])


def bevel(tile: Tile, depth: float, ring: int = 0) -> Tile:
    """Lightens the top and left of one ring of pixels, and darkens the rest of it."""
    return lit(tile, 1 + depth * (ring == RIM) * np.sign(SIZE - 1 - X - Y))


def stones(seed: int, across: int) -> tuple[Field, Field]:
    """Packs `across` by `across` stones. Gives each one's tone, and the pixels from a pixel to the nearest joint."""
    random = np.random.RandomState(seed)
    row, column = np.indices((across, across)).reshape(2, -1)
    spots = (np.array([row, column + row % 2 / 2]) + random.rand(2, across**2) * 0.65) * SIZE / across
    offsets = (np.array([Y, X])[..., None] - spots[:, None, None] + SIZE / 2) % SIZE - SIZE / 2
    distances = np.hypot(*offsets)
    nearest = np.sort(distances)
    return random.permutation(across**2)[distances.argmin(axis=2)] / across**2, nearest[..., 1] - nearest[..., 0]


def stencil(rows: str) -> NDArray[np.bool_]:
    """A small picture in # and dots, in the middle of a tile."""
    picture = np.array([[mark == "#" for mark in row] for row in rows.split()])
    height, width = picture.shape
    return np.pad(picture, [((SIZE - length) // 2, (SIZE - length + 1) // 2) for length in (height, width)])
