"""What can be shot: the player, bots and targets."""

import math
from abc import abstractmethod
from typing import NamedTuple

from app.engine import Actor, PhysicsBody, PhysicsEngine, Scene, Vec3
from app.games.box_parts import Held
from app.games.figure import draw_figure
from app.games.figure_model import HEIGHT
from app.games.move_poses import Acting
from app.games.optishoot.arena import Arena
from app.games.optishoot.effects import Rgb
from app.games.optishoot.gun import Gun
from app.games.optishoot.weapon_models import WEAPON_MODELS, firing

FLASH_SECONDS = 0.09
_HEAD_SHARE = 0.24
_CROUCHED_HEIGHT = 0.8
_MUZZLE_HEIGHT = 0.72


class Bounds(NamedTuple):
    low: Vec3
    high: Vec3

    def entry(self, origin: Vec3, direction: Vec3, reach: float) -> float | None:
        """How far along a ray the box begins, if that is within reach."""
        near, far = 0.0, reach
        for start, along, low, high in zip(origin, direction, self.low, self.high, strict=True):
            if along:
                first, second = (low - start) / along, (high - start) / along
                near, far = max(near, min(first, second)), min(far, max(first, second))
            if near > far or not (along or low <= start <= high):
                return None
        return near

    def is_near(self, point: Vec3, reach: float) -> bool:
        """A quick test, seen from above. If it fails, no ray of that reach from the point enters the box."""
        low, high = self
        return low.x - reach <= point.x <= high.x + reach and low.z - reach <= point.z <= high.z + reach

    def nearest(self, point: Vec3) -> Vec3:
        return Vec3(*(min(max(at, low), high) for at, low, high in zip(point, self.low, self.high, strict=True)))


class Fighter(Actor):
    colour: Rgb

    def __init__(self, health: float) -> None:
        self.health = self.full_health = health
        self.hurt_at = -math.inf
        """The battle's time at the latest hit."""

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def exposed(self) -> bool:
        """Whether it is there to be seen and shot."""
        return self.health > 0

    @property
    @abstractmethod
    def centre(self) -> Vec3: ...

    @abstractmethod
    def bounds(self) -> Bounds: ...

    def is_head(self, point: Vec3) -> bool:
        return False

    def knock(self, impulse: Vec3) -> None:
        """Pushes it by this many m/s, if it can be moved."""


class Soldier(Fighter):
    """A fighter with a body and a gun."""

    gun: Gun

    def __init__(self, health: float, physics: PhysicsEngine, body: PhysicsBody) -> None:
        super().__init__(health)
        self.physics, self.body = physics, body
        self.crouch = 0.0
        self.stride = 0.0
        self.fired_at = -math.inf
        self.held_still = False
        """Whether the gate holds the body, whatever its velocity."""

    @property
    def height(self) -> float:
        return self.physics.settings.height * (1 - (1 - _CROUCHED_HEIGHT) * self.crouch)

    @property
    def speed(self) -> float:
        return math.hypot(self.body.velocity.x, self.body.velocity.z)

    @property
    def centre(self) -> Vec3:
        return self.body.position + Vec3(0, self.height * 0.55, 0)

    @property
    def barrel(self) -> float:
        """How far ahead of the body the weapon ends."""
        held = WEAPON_MODELS[self.gun.weapon.style]
        return -(held.right_hand[2] + held.tip[2]) * self.physics.settings.height / HEIGHT

    def held(self, now: float) -> Held:
        held = WEAPON_MODELS[self.gun.weapon.style]
        return firing(held) if now - self.fired_at < FLASH_SECONDS / 2 else held

    def muzzle(self, right: Vec3) -> Vec3:
        """Where shots start. It is inside the body's box, so a barrel that pokes through a wall cannot fire past it."""
        return (
            self.body.position + right * (self.physics.settings.width * 0.4) + Vec3(0, self.height * _MUZZLE_HEIGHT, 0)
        )

    def bounds(self) -> Bounds:
        (x, y, z), half = self.body.position, self.physics.settings.width * 0.6  # the arms count
        return Bounds(Vec3(x - half, y, z - half), Vec3(x + half, y + self.height, z + half))

    def is_head(self, point: Vec3) -> bool:
        return point.y >= self.body.position.y + self.height * (1 - _HEAD_SHARE)

    def knock(self, impulse: Vec3) -> None:
        self.physics.apply_impulse(self.body, *impulse)

    def draw_body(
        self,
        scene: Scene,
        now: float,
        yaw: float,
        pitch: float,
        colour: tuple[float, ...],
        acting: Acting | None = None,
    ) -> None:
        settings, body = self.physics.settings, self.body
        draw_figure(
            scene,
            body.position,
            yaw,
            colour,
            height=settings.height,
            width=settings.width,
            stride=self.stride,
            speed=self.speed,
            airborne=not body.on_ground and body.fluid is None,
            crouch=self.crouch,
            pitch=pitch,
            held=self.held(now),
            acting=acting,
        )


def draw_shadow(scene: Scene, arena: Arena, point: Vec3, radius: float) -> None:
    """It shrinks with height, which is what makes a jump readable."""
    if floor := arena.floor_below(point):
        scene.shadow(floor.point, radius * (0.5 + 0.5 / (1 + max(point.y - floor.point.y, 0) / 3)), floor.normal)
