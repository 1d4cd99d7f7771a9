"""Targets that stand, strafe or pop up."""

import math
from typing import Literal, NamedTuple

from app.engine import Scene, Vec3, World
from app.games.optishoot.battle import Battle
from app.games.optishoot.effects import Rgb
from app.games.optishoot.fighters import FLASH_SECONDS, Bounds, Fighter, draw_shadow

Kind = Literal["still", "strafing", "popping"]

HOVER = 1.6
"""Height of a target's centre above its ground."""
_SIZE = 1.0
_STRAFE_SECONDS = 3.2
_UP_SECONDS, _DOWN_SECONDS, _POP_SECONDS = 1.5, 0.9, 0.12
_WHITE = (1.1, 1.1, 1.1)
_COLOURS: dict[Kind, Rgb] = {"still": (0.95, 0.2, 0.18), "strafing": (1.0, 0.52, 0.08), "popping": (0.66, 0.28, 0.98)}


class Placement(NamedTuple):
    kind: Kind
    ground: Vec3
    sway: tuple[float, float] = (0.0, 0.0)
    """How far a strafing target goes to either side, in X and Z."""


class Target(Fighter):
    def __init__(self, battle: Battle, placement: Placement, health: float, seconds: float = math.inf) -> None:
        super().__init__(health)
        self.placement, self.seconds = placement, seconds
        self.colour = _COLOURS[placement.kind]
        self.age = 0.0
        self._battle = battle
        self._centre = placement.ground + Vec3(0, HOVER, 0)
        self._raised = 1.0

    @property
    def exposed(self) -> bool:
        return self.alive and self._raised > 0.5

    @property
    def centre(self) -> Vec3:
        return self._centre

    def bounds(self) -> Bounds:
        (x, y, z), half = self._centre, _SIZE / 2
        return Bounds(Vec3(x - half, y - half, z - half), Vec3(x + half, y + half, z + half))

    def act(self, world: World, dt: float) -> None:
        if self._battle.frozen:
            return
        self.age += dt
        kind, ground, (across, along) = self.placement
        if kind == "strafing":
            swing = math.sin(self.age / _STRAFE_SECONDS * math.tau)
            self._centre = Vec3(ground.x + across * swing, ground.y + HOVER, ground.z + along * swing)
        elif kind == "popping":
            phase = self.age % (_UP_SECONDS + _DOWN_SECONDS)
            rise = 1 if self.age < _UP_SECONDS / 2 else phase / _POP_SECONDS
            self._raised = min(max(min(rise, (_UP_SECONDS - phase) / _POP_SECONDS), 0), 1)
            self._centre = Vec3(ground.x, ground.y + HOVER * self._raised, ground.z)

    def draw(self, scene: Scene) -> None:
        (x, y, z), (kind, ground, _) = self._centre, self.placement
        if kind != "strafing":
            scene.box((x, ground.y + 0.06, z), (0.8, 0.12, 0.8), self.colour)
            scene.box((x, (y + ground.y) / 2, z), (0.14, y - ground.y, 0.14), (0.25, 0.27, 0.32))
        size = _SIZE * self._raised * min(0.6 + self.age * 5, 1, (self.seconds - self.age) * 5)
        if size <= 0:
            return
        draw_shadow(scene, self._battle.arena, self._centre, 0.8 * size)
        colour = _WHITE if self._battle.now - self.hurt_at < FLASH_SECONDS else self.colour
        scene.box((x, y, z), (size, size, size), colour)
        for through, ring, paint in ((1.02, 0.72, _WHITE), (1.04, 0.46, colour), (1.06, 0.18, _WHITE)):
            scene.box((x, y, z), (size * through, size * ring, size * ring), paint)
            scene.box((x, y, z), (size * ring, size * ring, size * through), paint)
