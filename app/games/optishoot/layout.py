"""The arena's design, as boxes of blocks. Later boxes overwrite earlier ones. The floor's top is at Y = 0.

Nothing inside the walls overhangs, so a height for each column describes it fully.
"""

from collections.abc import Iterator
from typing import NamedTuple

from app.engine import BlockType as B

HALF = 27
"""The cells from -HALF to HALF, in X and Z, are inside the walls."""
SPAWN = (0.5, 0.0, 0.5)

_CAPS = {1: B.GREEN, 2: B.YELLOW, 3: B.RED}  # a ledge's colour tells its height; taller ones are blue


class Piece(NamedTuple):
    low: tuple[int, int, int]
    high: tuple[int, int, int]
    block: B | None


_Span = tuple[int, int]


def pieces() -> Iterator[Piece]:
    for part in (_ground, _plaza, _walls, _fort, _canal, _yard, _depot, _trees):
        yield from part()


def _box(x: _Span, y: _Span, z: _Span, block: B | None) -> Piece:
    return Piece((min(x), min(y), min(z)), (max(x), max(y), max(z)), block)


def _floor(x: _Span, z: _Span, block: B) -> Piece:
    return _box(x, (-1, -1), z, block)


def _stack(x: _Span, z: _Span, height: int, block: B) -> Piece:
    return _box(x, (0, height - 1), z, block)


def _ledge(x: _Span, z: _Span, height: int) -> Iterator[Piece]:
    top = height - 1, height - 1
    yield _box(x, (-2, height - 1), z, B.CONCRETE)
    yield _box(x, top, z, _CAPS.get(height, B.BLUE))
    if x[1] - x[0] > 1 and z[1] - z[0] > 1:
        yield _box((x[0] + 1, x[1] - 1), top, (z[0] + 1, z[1] - 1), B.GRID)


def _disc(radius: float, block: B) -> Iterator[Piece]:
    for z in range(-int(radius), int(radius) + 1):
        reach = int((radius**2 - z**2) ** 0.5)
        yield _floor((-reach, reach), (z, z), block)


def _ground() -> Iterator[Piece]:
    island, inside = (-HALF - 12, HALF + 12), (-HALF, HALF)
    yield _box(island, (-4, -2), island, B.DIRT)
    yield _floor(island, island, B.GRASS)
    yield _floor(inside, inside, B.SANDSTONE)
    yield _floor((-HALF, -11), (-14, 14), B.GRASS)
    yield _floor((-2, 2), inside, B.COBBLE)
    yield _floor(inside, (-1, 1), B.COBBLE)


def _plaza() -> Iterator[Piece]:
    """Flat, clear and ordinary for over 8 m around the spawn, inside a broken ring of cover."""
    for radius, block in ((9.5, B.METAL), (8.5, B.GRID), (2.5, B.BLUE), (1.5, B.GRID)):
        yield from _disc(radius, block)
    for x in (-1, 1):
        for z in (-1, 1):
            yield _stack((8 * x, 11 * x), (11 * z, 11 * z), 2, B.COBBLE)
            yield _stack((11 * x, 11 * x), (8 * z, 11 * z), 2, B.COBBLE)
            yield _stack((11 * x, 11 * x), (11 * z, 11 * z), 3, B.METAL)
            yield _stack((7 * x, 7 * x), (11 * z, 11 * z), 1, B.CRATE)


def _walls() -> Iterator[Piece]:
    whole = -HALF - 1, HALF + 1
    for side in (-HALF - 1, HALF + 1):
        line, stripe = (side, side), B.RED if side < 0 else B.BLUE
        for y, block in (((0, 0), B.COBBLE), ((1, 4), B.SANDSTONE), ((5, 5), stripe), ((6, 6), B.CONCRETE)):
            yield _box(whole, y, line, block)
            yield _box(line, y, whole, block)
        for along in range(-21, 22, 7):
            yield _stack((along, along), line, 8, B.METAL)
            yield _stack(line, (along, along), 8, B.METAL)
    for x in (-1, 1):
        for z in (-1, 1):
            wide, deep = (x * (HALF + 1), x * (HALF + 4)), (z * (HALF + 1), z * (HALF + 4))
            yield _stack(wide, deep, 10, B.BRICK)
            yield _box(wide, (10, 10), deep, B.METAL)


def _fort() -> Iterator[Piece]:
    """North: stairs of ledges on the left, sheer ones on the right, and a keep that takes a spring."""
    back = -HALF
    yield from _ledge((-4, 4), (back, -22), 5)
    for height, x in ((4, (-9, -5)), (3, (-14, -10)), (2, (-19, -15)), (1, (-24, -20))):
        yield from _ledge(x, (back, -21 + (height < 3)), height)
    for height, x in ((3, (5, 10)), (2, (14, 19)), (1, (20, 24))):
        yield from _ledge(x, (back, -21), height)
    yield _stack((-4, -4), (-22, -22), 6, B.METAL)
    yield _stack((4, 4), (-22, -22), 6, B.METAL)
    yield _floor((-1, 1), (-21, -20), B.SPRING)
    yield _stack((-7, -6), (-17, -17), 1, B.CRATE)
    yield _stack((6, 7), (-17, -16), 1, B.CRATE)
    yield _stack((7, 7), (-17, -17), 2, B.CRATE)


def _canal() -> Iterator[Piece]:
    """East: water, crossed lengthwise by platforms with gaps of 2, 4 and 6 m."""
    yield _floor((15, 26), (-16, 16), B.METAL)
    yield _box((16, 25), (-3, -3), (-15, 15), B.SAND)
    yield _box((16, 25), (-2, -1), (-15, 15), B.WATER)
    yield _box((16, 16), (-2, -2), (-15, 15), B.SAND)
    for z in ((-15, -11), (-8, -5), (0, 3), (10, 15)):
        yield from _ledge((19, 23), z, 2)
    yield from _ledge((19, 23), (-17, -16), 1)
    yield from _ledge((19, 23), (16, 17), 1)


def _yard() -> Iterator[Piece]:
    """West: walls too tall for the usual jump, to go around, and a spring onto a lookout."""
    yield _stack((-16, -16), (-4, 4), 3, B.BRICK)
    for side in (-1, 1):
        yield _stack((-23, -19), (9 * side, 9 * side), 3, B.BRICK)
        yield _stack((-19, -19), (9 * side, 12 * side), 3, B.BRICK)
        yield _stack((-16, -16), (5 * side, 5 * side), 4, B.METAL)
    yield from _ledge((-HALF, -24), (-3, 3), 4)
    yield _floor((-23, -22), (-1, 1), B.SPRING)
    yield _stack((-15, -15), (-3, -2), 1, B.CRATE)


def _depot() -> Iterator[Piece]:
    """South: crates and a low stage, between ice and mud."""
    yield _floor((-23, -12), (18, 24), B.ICE)
    yield _floor((11, 17), (19, 25), B.MUD)
    yield from _ledge((-6, 6), (22, HALF), 1)
    yield from _ledge((-3, 3), (25, HALF), 3)
    for x, z, height in ((-5, 16, 2), (-7, 16, 1), (4, 17, 2), (4, 15, 1), (22, 23, 2), (24, 23, 3), (-18, 20, 2)):
        yield _stack((x, x + 1), (z, z + 1), height, B.CRATE)


def _trees() -> Iterator[Piece]:
    """Outside the walls, to show above them."""
    for index, along in enumerate((-23, -12, 2, 13, 24)):
        for turn, (x, z) in enumerate(((along, -34), (-along, 34), (34, along), (-34, -along))):
            top = 9 + (index * 2 + turn * 3) % 5
            yield _box((x - 2, x + 2), (top - 2, top), (z - 3, z + 3), B.LEAVES)
            yield _box((x - 3, x + 3), (top - 2, top), (z - 2, z + 2), B.LEAVES)
            yield _box((x - 1, x + 1), (top + 1, top + 2), (z - 2, z + 2), B.LEAVES)
            yield _box((x - 2, x + 2), (top + 1, top + 1), (z - 1, z + 1), B.LEAVES)
            yield _stack((x, x), (z, z), top, B.LOG)
