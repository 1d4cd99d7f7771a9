"""A station's patch of ground, in coordinates of its own."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app.engine import BlockType, ChunkStore, Solid, Vec3
from app.engine.vec import Triple, triple
from app.games.gym.readings import Readings, Verdict

AISLE = 4
"""Half the width of the aisle along X, from which all stations lead away."""
LENGTH = 44

Span = tuple[int, int]
"""From and to in metres, so (0, 3) is three blocks."""
Extent = tuple[float, float]
"""The same for a solid, which need not keep to whole metres."""


class Block(NamedTuple):
    across: Span
    up: Span
    ahead: Span


@dataclass
class Obstacle:
    """Blocks and solids that take the colour of a verdict."""

    text: str
    label_at: Vec3
    blocks: list[Block]
    solids: list[Solid]
    verdict_for: Callable[[Readings], Verdict]
    verdict: Verdict | None = None


@dataclass
class Plot:
    """`across` runs from the left edge to the right, as seen from the aisle; `ahead` leads away from the aisle."""

    chunks: ChunkStore
    west: int
    width: int
    north: bool
    obstacles: list[Obstacle] = field(default_factory=list)
    plain_solids: list[Solid] = field(default_factory=list)
    """The solids that no verdict colours."""
    signs: list[tuple[Vec3, str]] = field(default_factory=list)
    lines: list[tuple[Vec3, Vec3]] = field(default_factory=list)
    """Markings on ground that other blocks would spoil, such as ice."""
    lanes: list[float] = field(default_factory=list)
    """The X of each run-up, where a fall starts again."""

    @property
    def yaw(self) -> float:
        return 0.0 if self.north else 180.0

    @property
    def solids(self) -> list[Solid]:
        return [*self.plain_solids, *(solid for obstacle in self.obstacles for solid in obstacle.solids)]

    def point(self, across: float, up: float, ahead: float) -> Vec3:
        if self.north:
            return Vec3(self.west + across, up, -AISLE - ahead)
        return Vec3(self.west + self.width - across, up, AISLE + ahead)

    def holds(self, position: Vec3) -> bool:
        ahead = (-position.z if self.north else position.z) - AISLE
        return self.west <= position.x < self.west + self.width and 0 <= ahead < LENGTH

    def fill(self, across: Span, up: Span, ahead: Span, block: BlockType | None) -> None:
        first = self.point(across[0] + 0.5, up[0] + 0.5, ahead[0] + 0.5)
        self.chunks.fill(first, self.point(across[1] - 0.5, up[1] - 0.5, ahead[1] - 0.5), block)

    def box(self, across: Extent, up: Extent, ahead: Extent, block: BlockType = BlockType.GRID) -> Solid:
        """To be given to `plain_solids` or `obstacle`. Made a ramp or stairs, it rises away from the aisle."""
        corners = [self.point(*corner) for corner in zip(across, up, ahead, strict=True)]
        low, high = (triple(map(pick, *corners)) for pick in (min, max))
        return Solid("box", low, high, type=block, rises="-z" if self.north else "+z")

    def offset(self, across: float, up: float, ahead: float) -> Triple:
        return triple(self.point(across, up, ahead) - self.point(0, 0, 0))

    def sign(self, text: str, across: float, up: float, ahead: float) -> None:
        self.signs.append((self.point(across, up, ahead), text))

    def obstacle(
        self,
        text: str,
        label_at: tuple[float, float, float],
        verdict_for: Callable[[Readings], Verdict],
        *parts: Block | Solid,
    ) -> None:
        blocks = [part for part in parts if isinstance(part, Block)]
        solids = [part for part in parts if isinstance(part, Solid)]
        self.obstacles.append(Obstacle(text, self.point(*label_at), blocks, solids, verdict_for))

    def paint(self, readings: Readings) -> None:
        """All of the verdicts' blocks carry a body alike, so this changes no movement."""
        for obstacle in self.obstacles:
            verdict = obstacle.verdict_for(readings)
            if verdict is not obstacle.verdict:
                obstacle.verdict = verdict
                obstacle.solids = [replace(solid, type=verdict.value) for solid in obstacle.solids]
                for block in obstacle.blocks:
                    self.fill(*block, verdict.value)
