"""The grounds: two rows of stations along an aisle, in a hedged park. The moves' are at its east end."""

from app.engine import BlockType, ChunkStore
from app.games.gym import move_stations, stations
from app.games.gym.parts import FLOOR, PIT_DEPTH, Station
from app.games.gym.plot import AISLE, LENGTH, Plot

_HALVES = (stations.NORTH, stations.SOUTH), (move_stations.NORTH, move_stations.SOUTH)
STATIONS = tuple(station for rows in _HALVES for row in rows for station in row)

_PATH = 4
_WIDTHS = [max(sum(station.width + _PATH for station in row) for row in rows) for rows in _HALVES]
_WIDTH = sum(_WIDTHS) + _PATH
_SKY = 17  # above anything that a move's station builds
_DEPTH = AISLE + LENGTH + _PATH
_PARK = 128
_TREE_SPACING = 13


def build_course(chunks: ChunkStore) -> list[Plot]:
    """Returns the plots in the order of `STATIONS`, with those of the moves empty."""
    chunks.fill((-_PARK, -1, -_DEPTH - _PARK), (_WIDTH + _PARK, -1, _DEPTH + _PARK), BlockType.GRASS)
    chunks.fill((-1, 0, -_DEPTH - 1), (_WIDTH, 0, _DEPTH), BlockType.LEAVES)
    chunks.fill((0, 0, -_DEPTH), (_WIDTH - 1, 0, _DEPTH - 1), None)
    chunks.fill((0, -PIT_DEPTH - 1, -_DEPTH), (_WIDTH - 1, -1, _DEPTH - 1), BlockType.CONCRETE)
    _plant_trees(chunks)
    plots, west = [], 0
    for (north, south), width in zip(_HALVES, _WIDTHS, strict=True):
        plots += _build_row(chunks, north, west + _PATH, north=True)
        plots += _build_row(chunks, south, west + width, north=False)
        west += width
    return plots


def clear(plot: Plot) -> None:
    """Back to bare floor."""
    across, ahead = (-1, plot.width + 1), (-1, LENGTH)
    plot.fill(across, (0, _SKY), ahead, None)
    plot.fill(across, (-PIT_DEPTH - 1, 0), ahead, BlockType.CONCRETE)
    _lay_floor(plot)
    plot.obstacles, plot.plain_solids, plot.signs, plot.lines, plot.lanes = [], [], [], [], []


def _lay_floor(plot: Plot) -> None:
    plot.fill((0, plot.width), FLOOR, (-1, LENGTH), BlockType.GRID)


def _build_row(chunks: ChunkStore, row: tuple[Station, ...], left: int, *, north: bool) -> list[Plot]:
    """From the X of `left` to the right, as seen from the aisle."""
    plots = []
    for station in row:
        plot = Plot(chunks, left if north else left - station.width, station.width, north)
        _lay_floor(plot)
        if not station.switches:
            station.build(plot)
        plots.append(plot)
        left += (station.width + _PATH) * (1 if north else -1)
    return plots


def _plant_trees(chunks: ChunkStore) -> None:
    spots = [(x, z) for x in range(-6, _WIDTH + 12, _TREE_SPACING) for z in (-_DEPTH - 8, _DEPTH + 8)]
    spots += [(x, z) for z in range(-_DEPTH + 4, _DEPTH, _TREE_SPACING) for x in (-8, _WIDTH + 8)]
    for x, z in spots:
        top, z = 4 + (x + z) % 3, z + x * 7 % 5 - 2  # out of step, so that they do not look stamped
        chunks.fill((x - 2, top - 1, z - 2), (x + 2, top, z + 2), BlockType.LEAVES)
        chunks.fill((x - 1, top + 1, z - 1), (x + 1, top + 2, z + 1), BlockType.LEAVES)
        chunks.fill((x, 0, z), (x, top, z), BlockType.LOG)
