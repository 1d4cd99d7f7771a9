"""The grounds: two rows of stations along an aisle, in a hedged park."""

from app.engine import BlockType, ChunkStore
from app.games.gym.plot import AISLE, LENGTH, Plot
from app.games.gym.stations import FLOOR, NORTH, PIT_DEPTH, SOUTH, Station

_PATH = 4
_WIDTH = max(sum(station.width + _PATH for station in row) for row in (NORTH, SOUTH)) + _PATH
_DEPTH = AISLE + LENGTH + _PATH
_PARK = 128
_TREE_SPACING = 13


def build_course(chunks: ChunkStore) -> list[Plot]:
    """Returns the plots in the order of `STATIONS`."""
    chunks.fill((-_PARK, -1, -_DEPTH - _PARK), (_WIDTH + _PARK, -1, _DEPTH + _PARK), BlockType.GRASS)
    chunks.fill((-1, 0, -_DEPTH - 1), (_WIDTH, 0, _DEPTH), BlockType.LEAVES)
    chunks.fill((0, 0, -_DEPTH), (_WIDTH - 1, 0, _DEPTH - 1), None)
    chunks.fill((0, -PIT_DEPTH - 1, -_DEPTH), (_WIDTH - 1, -1, _DEPTH - 1), BlockType.CONCRETE)
    _plant_trees(chunks)
    return _build_row(chunks, NORTH, north=True) + _build_row(chunks, SOUTH, north=False)


def _build_row(chunks: ChunkStore, stations: tuple[Station, ...], *, north: bool) -> list[Plot]:
    """From left to right, as seen from the aisle."""
    plots, left = [], _PATH
    for station in stations:
        plot = Plot(chunks, left if north else _WIDTH - left - station.width, station.width, north)
        plot.fill((0, plot.width), FLOOR, (-1, LENGTH), BlockType.GRID)
        station.build(plot)
        plots.append(plot)
        left += station.width + _PATH
    return plots


def _plant_trees(chunks: ChunkStore) -> None:
    spots = [(x, z) for x in range(-6, _WIDTH + 12, _TREE_SPACING) for z in (-_DEPTH - 8, _DEPTH + 8)]
    spots += [(x, z) for z in range(-_DEPTH + 4, _DEPTH, _TREE_SPACING) for x in (-8, _WIDTH + 8)]
    for x, z in spots:
        top, z = 4 + (x + z) % 3, z + x * 7 % 5 - 2  # out of step, so that they do not look stamped
        chunks.fill((x - 2, top - 1, z - 2), (x + 2, top, z + 2), BlockType.LEAVES)
        chunks.fill((x - 1, top + 1, z - 1), (x + 1, top + 2, z + 1), BlockType.LEAVES)
        chunks.fill((x, 0, z), (x, top, z), BlockType.LOG)
