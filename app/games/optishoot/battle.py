"""Where shots go and what they do."""

from __future__ import annotations

import math
import random
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from app.engine import Scene, Vec3
from app.games.optishoot.arena import Arena
from app.games.optishoot.effects import Effects
from app.games.optishoot.fighters import Bounds, Fighter, Soldier
from app.games.optishoot.settings import Weapon

MAX_PROJECTILES = 1024
"""In flight for each shooter. It only keeps extreme settings from freezing the game."""

_MAX_TRAILS = 64  # each is a draw of its own
_FLIGHT_STEP = 1 / 60
_FLIGHT_SECONDS = 20.0
_UP = Vec3(0, 1, 0)


@dataclass(eq=False)
class Shot:
    """One pull of the trigger, however many pellets it has."""

    shooter: Soldier
    weapon: Weapon
    stamp_ns: int | None = None
    """The ring's stamp of the click that fired it, or that began its burst."""
    strength: float = 1.0
    landed: bool = False


class Hit(NamedTuple):
    shot: Shot
    victim: Fighter
    damage: float
    point: Vec3
    head: bool
    killed: bool


class Contact(NamedTuple):
    """Where a ray ends: on a fighter, on a block's face, or in the air."""

    point: Vec3
    fighter: Fighter | None = None
    normal: Vec3 | None = None


@dataclass(eq=False)
class Projectile:
    shot: Shot
    position: Vec3
    velocity: Vec3
    range_left: float
    until: float


class Battle:
    """The player against `opponents`, who cannot hurt each other."""

    player: Soldier

    def __init__(
        self,
        arena: Arena,
        on_hit: Callable[[Hit], None],
        sound: Callable[[str, float, Vec3], None],
        notify: Callable[[str], object],
    ) -> None:
        self.arena = arena
        self.effects = Effects()
        self.opponents: list[Fighter] = []
        self.projectiles: defaultdict[Soldier, deque[Projectile]] = defaultdict(deque)
        """Those in flight, oldest first, for each shooter that has any."""
        self.now = 0.0
        """Seconds of simulation time, which stand still while `frozen`."""
        self.frozen = False
        self.sound = sound
        self._on_hit, self._notify = on_hit, notify
        self._told_of_limit = False

    def tick(self, dt: float) -> None:
        self.effects.now = self.now = self.now + dt
        steps = math.ceil(dt / _FLIGHT_STEP - 1e-9)
        for shooter, flying in tuple(self.projectiles.items()):
            enemies = [(one, one.bounds()) for one in self._enemies(shooter)]
            for _ in range(len(flying)):
                projectile = flying.popleft()
                if all(self._fly(projectile, dt / steps, enemies) for _ in range(steps)):
                    flying.append(projectile)
            if not flying:
                self.projectiles.pop(shooter, None)
        self._told_of_limit &= bool(self.projectiles)

    def trace(self, shooter: Soldier, origin: Vec3, direction: Vec3, reach: float) -> Contact:
        """Follows a ray, whose direction has length 1, to the first block or enemy of the shooter."""
        return self._trace_among(self._enemies(shooter), origin, direction, reach)

    def _trace_among(self, enemies: list[Fighter], origin: Vec3, direction: Vec3, reach: float) -> Contact:
        wall = self.arena.blocks.raycast(origin, direction, reach)
        reach, victim = wall.distance if wall else reach, None
        for fighter in enemies:
            if (distance := fighter.bounds().entry(origin, direction, reach)) is not None:
                reach, victim = distance, fighter
        return Contact(origin + direction * reach, victim, Vec3(*wall.normal) if wall and not victim else None)

    def fire(self, shot: Shot, origin: Vec3, toward: Vec3, spread: float, chance: random.Random) -> None:
        weapon, shooter = shot.weapon, shot.shooter
        shooter.fired_at = self.now
        self.sound(weapon.style, 1.0 if shooter is self.player else 0.6, origin)
        for _ in range(weapon.pellets):
            direction = scatter((toward - origin).normalised(), spread, chance)
            if weapon.projectile_speed:
                velocity = direction * weapon.projectile_speed
                self._launch(Projectile(shot, origin, velocity, weapon.range, self.now + _FLIGHT_SECONDS))
                continue
            contact = self.trace(shooter, origin, direction, weapon.range)
            barrel = min(shooter.barrel, (contact.point - origin).length())
            colour = (1.0, 0.93, 0.55) if shooter is self.player else (1.0, 0.35, 0.25)
            self.effects.tracer(origin + direction * barrel, contact.point, colour)
            self._land(shot, contact, direction)

    def draw(self, scene: Scene) -> None:
        self.effects.draw(scene)
        newest_first = (enumerate(reversed(flying)) for flying in self.projectiles.values())
        for age, projectile in chain.from_iterable(newest_first):
            at, along = projectile.position, projectile.velocity.normalised()
            yaw, pitch = bearing(along)
            scene.box(at, (0.2, 0.2, 0.55), (0.9, 0.9, 0.85), yaw, pitch)
            scene.box(at - along * 0.4, (0.26, 0.26, 0.3), (1.5, 0.8, 0.2), yaw, pitch, 45)
            if age * len(self.projectiles) < _MAX_TRAILS:
                flown = projectile.shot.weapon.range - projectile.range_left
                scene.line((at - along * min(max(flown, 0), 4), at), (1.0, 0.8, 0.55, 0.55), 4)

    def _launch(self, projectile: Projectile) -> None:
        flying = self.projectiles[projectile.shot.shooter]
        flying.append(projectile)
        if len(flying) > MAX_PROJECTILES:
            flying.popleft()
            if not self._told_of_limit:
                self._told_of_limit = True
                self._notify(
                    f"A shooter has over {MAX_PROJECTILES:,} projectiles in flight, so its oldest vanish. "
                    "Raise the projectile speed, or lower the pellets, fire rate or range."
                )

    def _enemies(self, shooter: Soldier) -> list[Fighter]:
        return [one for one in (self.opponents if shooter is self.player else (self.player,)) if one.exposed]

    def _fly(self, projectile: Projectile, dt: float, enemies: list[tuple[Fighter, Bounds]]) -> bool:
        """The whole stretch is traced, so no speed can carry it through anything. Returns whether it flies on."""
        shot = projectile.shot
        projectile.velocity.y += shot.weapon.projectile_gravity * dt
        distance = min(projectile.velocity.length() * dt, projectile.range_left)
        if distance > 0:
            direction = projectile.velocity.normalised()
            near = [one for one, bounds in enemies if bounds.is_near(projectile.position, distance) and one.exposed]
            contact = self._trace_among(near, projectile.position, direction, distance)
            if contact.fighter or contact.normal:
                self._land(shot, contact, direction)
                return False
            projectile.position, projectile.range_left = contact.point, projectile.range_left - distance
        return projectile.range_left > 0 and self.now < projectile.until

    def _land(self, shot: Shot, contact: Contact, direction: Vec3) -> None:
        weapon, (point, victim, normal) = shot.weapon, contact
        if victim:
            head = victim.is_head(point)
            self._hurt(shot, victim, weapon.headshot if head else 1, point, direction * weapon.knockback, head)
        if normal:
            self.effects.impact(point, normal)
        if weapon.blast_radius and (victim or normal):
            self._explode(shot, point + (normal or -direction) * 0.05, victim)

    def _explode(self, shot: Shot, at: Vec3, struck: Fighter | None) -> None:
        weapon, shooter = shot.weapon, shot.shooter
        self.effects.blast(at, weapon.blast_radius)
        self.sound("explosion", 1.0, at)
        for victim in (*self._enemies(shooter), shooter):
            point = victim.bounds().nearest(at)
            share = 1 - (point - at).length() / weapon.blast_radius
            if victim is not struck and victim.exposed and share > 0 and self.arena.in_sight(at, victim.centre):
                push = (victim.centre - at).normalised() * (weapon.knockback * share)
                self._hurt(shot, victim, share * (weapon.self_damage if victim is shooter else 1), point, push)

    def _hurt(self, shot: Shot, victim: Fighter, share: float, point: Vec3, push: Vec3, head: bool = False) -> None:
        damage = min(shot.weapon.damage * shot.strength * share, victim.health)
        victim.health, victim.hurt_at = victim.health - damage, self.now
        if shot.weapon.knockback:
            victim.knock(push)
        if not victim.alive:
            self.effects.burst(victim.centre, victim.colour, 18, 4.5, 0.3, 0.75)
        elif victim is not self.player:
            self.effects.burst(point, victim.colour, 4, 3.0, 0.11, 0.3)
        self._on_hit(Hit(shot, victim, damage, point, head, not victim.alive))
        shot.landed |= victim is not shot.shooter


def bearing(direction: Vec3) -> tuple[float, float]:
    """The yaw and pitch that face along a direction."""
    x, y, z = direction
    return math.degrees(math.atan2(x, -z)), math.degrees(math.atan2(y, math.hypot(x, z)))


def scatter(direction: Vec3, degrees: float, chance: random.Random) -> Vec3:
    """A direction from anywhere in a cone, evenly."""
    direction = direction if direction.length() else _UP
    x, y, z = direction
    level = math.hypot(x, z)
    right = Vec3(-z / level, 0, x / level) if level else Vec3(1, 0, 0)
    up = Vec3(-right.z * y, level, right.x * y)
    off, turn = math.radians(min(degrees, 80)) * math.sqrt(chance.random()), chance.random() * math.tau
    return direction * math.cos(off) + (right * math.cos(turn) + up * math.sin(turn)) * math.sin(off)
