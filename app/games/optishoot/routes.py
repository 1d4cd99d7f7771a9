"""Finding a way across the arena for a body that moves under the live settings.

A set of columns is one Python integer with a bit for each, so a breadth-first search advances its whole front in a few
shifts.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from app.engine import BlockType, PhysicsBody, PhysicsEngine, PhysicsSettings, Vec3
from app.games.optishoot.arena import SIDE, Arena, column_index
from app.games.optishoot.layout import HALF, SPAWN

BOT_STEP = 1 / 60
"""The longest physics step that a bot takes."""

_WALL = 99
_HIGHEST = 7
_LONGEST_GAP = 6
_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class _Ability(NamedTuple):
    """What a body can do, in whole blocks."""

    climb: int
    spring_climb: int
    gap: int
    girth: int
    """Columns that it overlaps on each side of its own."""


class _Move(NamedTuple):
    shift: int
    allowed_from: int


def _ability_under(settings: PhysicsSettings, arena: Arena) -> _Ability:
    """Jumps a body with the real physics, so that drag and every other setting count."""
    height, seconds = _jump(settings, arena, BlockType.STONE)
    airtime = seconds * (1 + settings.fall_gravity_scale**-0.5)
    gap = settings.sprint_speed * settings.stone_speed * airtime * 0.7 if height > 0.3 else 0
    climbs = (max(top - 0.1, settings.step_height) for top in (height, _jump(settings, arena, BlockType.SPRING)[0]))
    climb, spring_climb = (min(int(top), _HIGHEST) for top in climbs)
    return _Ability(climb, spring_climb, min(int(gap), _LONGEST_GAP), math.ceil((settings.width - 1) / 2))


def _jump(settings: PhysicsSettings, arena: Arena, surface: BlockType) -> tuple[float, float]:
    """The height reached within two seconds, and when."""
    engine, body = PhysicsEngine(settings), PhysicsBody(Vec3(*SPAWN), on_ground=True, surface=surface)
    engine.try_jump(body)
    top, steps = 0.0, 0
    while body.velocity.y > 0 and top <= _HIGHEST + 1 and steps < 120:
        engine.step(body, arena.blocks, BOT_STEP)
        top, steps = max(top, body.position.y), steps + 1
    return top, steps * BOT_STEP


class Routes:
    def __init__(self, arena: Arena, settings: PhysicsSettings) -> None:
        self._arena, self._settings = arena, settings
        self._revision = -1
        self._chart = lru_cache(maxsize=16)(lambda ability: _Chart(arena, ability))
        self._ability = _Ability(0, 0, 0, 0)

    def find(self, start: Vec3, goal: Vec3) -> list[Vec3]:
        """The columns to pass through, ending at the goal or else as near to it as the body can get."""
        if self._revision != self._settings.revision:
            self._revision, self._ability = self._settings.revision, _ability_under(self._settings, self._arena)
        chart = self._chart(self._ability)
        return [chart.point(column) for column in chart.route(chart.under(start), chart.under(goal))]


class _Chart:
    """The moves that one ability allows from each column."""

    def __init__(self, arena: Arena, ability: _Ability) -> None:
        girth = ability.girth
        walled = np.pad(arena.heights, girth, constant_values=_WALL)
        self._heights = sliding_window_view(walled, (2 * girth + 1,) * 2).max(axis=(2, 3))
        self._levels: list[int] = self._heights.ravel().tolist()
        self._walled = np.pad(self._heights, _LONGEST_GAP + 1, constant_values=_WALL)
        climb = np.where(arena.tops == BlockType.SPRING.cell, ability.spring_climb, ability.climb)
        climb[np.isin(arena.tops, (BlockType.WATER.cell, BlockType.MUD.cell))] = 0
        moves = [*self._steps(self._heights + climb), *self._leaps(ability.gap)]
        self._moves = [move for move in moves if move.allowed_from]
        self._ways: dict[int, list[int]] = {}

    def point(self, column: int) -> Vec3:
        x, z = divmod(column, SIDE)
        return Vec3(x - HALF + 0.5, self._levels[column], z - HALF + 0.5)

    def under(self, point: Vec3) -> int:
        """The column that carries a body there. On an edge that is a neighbour of the one below its middle."""
        columns = [
            column_index(point.x + dx) * SIDE + column_index(point.z + dz)
            for dx in (0, -0.35, 0.35)
            for dz in (0, -0.35, 0.35)
        ]
        return min(columns, key=lambda column: abs(self._levels[column] - point.y) > 0.3)

    def route(self, start: int, goal: int) -> list[int]:
        fronts, seen = [1 << start], 1 << start
        while fronts[-1] and not seen >> goal & 1:
            front, reached = fronts[-1], 0
            for shift, allowed in self._moves:
                if movers := front & allowed:
                    reached |= movers << shift if shift > 0 else movers >> -shift
            fronts.append(reached & ~seen)
            seen |= reached
        column = goal if seen >> goal & 1 else _nearest(seen, goal)
        while not fronts[-1] >> column & 1:
            fronts.pop()
        columns = []
        for front in reversed(fronts[:-1]):
            columns.append(column)
            before = [column - shift for shift in self._ways_into(column) if _has(front, column - shift)]
            column = min(before, key=lambda one: _distance(one, start))
        return columns[::-1]

    def _ways_into(self, column: int) -> list[int]:
        if column not in self._ways:
            self._ways[column] = [shift for shift, allowed in self._moves if _has(allowed, column - shift)]
        return self._ways[column]

    def _beside(self, dx: int, dz: int) -> NDArray[np.int16]:
        """For each column, the height of the one this far away."""
        x, z = _LONGEST_GAP + 1 + dx, _LONGEST_GAP + 1 + dz
        return self._walled[x : x + SIDE, z : z + SIDE]

    def _steps(self, reach: NDArray[np.integer]) -> Iterator[_Move]:
        for dx, dz in _STRAIGHT:
            yield _move(dx, dz, (self._beside(dx, dz) <= reach) & (self._beside(dx, dz) < _WALL))
        for dx, dz in _DIAGONAL:
            level = [self._beside(*offset) == self._heights for offset in ((dx, 0), (0, dz), (dx, dz))]
            yield _move(dx, dz, np.all(level, axis=0) & (self._heights < _WALL))

    def _leaps(self, gap: int) -> Iterator[_Move]:
        """From an edge, over lower ground, to a ledge of the same height."""
        for dx, dz in _STRAIGHT:
            over_gap = self._heights < _WALL
            for length in range(2, gap + 2):
                over_gap = over_gap & (self._beside(dx * (length - 1), dz * (length - 1)) < self._heights)
                yield _move(
                    dx * length, dz * length, over_gap & (self._beside(dx * length, dz * length) == self._heights)
                )


def _move(dx: int, dz: int, allowed: NDArray[np.bool_]) -> _Move:
    return _Move(dx * SIDE + dz, int.from_bytes(np.packbits(allowed, bitorder="little").tobytes(), "little"))


def _nearest(columns: int, goal: int) -> int:
    bits = np.unpackbits(np.frombuffer(columns.to_bytes(SIDE * SIDE // 8 + 1, "little"), np.uint8), bitorder="little")
    members = np.flatnonzero(bits)
    return int(members[np.argmin((members // SIDE - goal // SIDE) ** 2 + (members % SIDE - goal % SIDE) ** 2)])


def _has(columns: int, column: int) -> bool:
    return column >= 0 and bool(columns >> column & 1)


def _distance(one: int, other: int) -> int:
    return (one // SIDE - other // SIDE) ** 2 + (one % SIDE - other % SIDE) ** 2
