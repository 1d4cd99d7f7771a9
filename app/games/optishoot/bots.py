"""Bots. They have the player's body and settings, and nothing but wishes and jumps to move it with."""

import math
import random
from collections import deque

from app.engine import PhysicsBody, PhysicsEngine, Scene, Vec3, World
from app.games.footsteps import step_sound
from app.games.optishoot.arena import is_inside
from app.games.optishoot.battle import Battle, Shot, bearing
from app.games.optishoot.fighters import FLASH_SECONDS, Soldier, draw_shadow
from app.games.optishoot.gun import Gun
from app.games.optishoot.routes import BOT_STEP, Routes
from app.games.optishoot.settings import RoundRules, Weapon

_LOOK_SECONDS = 0.1
_PREFERRED_RANGE = 11.0
_CHASE_BEYOND = 20.0
_BURST_SECONDS, _BURST_CYCLE = 0.35, 1.0
_TURN_SECONDS = 0.08
_FOOTFALL = 3.4  # metres


class Walker(Soldier):
    """A body that follows routes."""

    def __init__(self, battle: Battle, routes: Routes, health: float, start: Vec3) -> None:
        super().__init__(health, PhysicsEngine(battle.player.physics.settings), PhysicsBody(Vec3(*start)))
        self.route: deque[Vec3] = deque()
        self.sprinting = False
        self._battle, self._routes, self._start = battle, routes, start
        self._leaping = False
        self._width = 0.0

    def go_to(self, goal: Vec3) -> None:
        self.route, self._leaping = deque(self._routes.find(self.body.position, goal)), False

    def walk(self, dt: float) -> None:
        body, physics = self.body, self.physics
        self._make_room()
        x, z, jump = self._steer(dt)
        physics.apply_move_wish(body, x, z, self.sprinting or self._leaping, dt)
        if jump or body.fluid:
            physics.try_jump(body, dt)
        physics.step(body, self._battle.arena.blocks, dt)
        before, self.stride = self.stride, self.stride + self.speed * dt * body.on_ground
        if before // _FOOTFALL != self.stride // _FOOTFALL:
            self._battle.sound(step_sound(body.surface), 0.5, body.position)

    def _make_room(self) -> None:
        """Returns a bot that was thrown over the walls, and lifts one that has grown into a block."""
        body, width = self.body, self.physics.settings.width
        if not is_inside(body.position) and (body.on_ground or body.position.y < 0):
            body = self.body = PhysicsBody(Vec3(*self._start))
            self.route.clear()
            self._width = 0.0
        if width > self._width:
            at = body.position
            at.y = max(at.y, self._battle.arena.height(at.x, at.z, width / 2))
        self._width = width

    def _steer(self, dt: float) -> tuple[float, float, bool]:
        """The wish, and whether to jump."""
        body, route = self.body, self.route
        at, close = body.position, max(0.3, self.speed * dt * 0.75)
        while route and math.hypot(route[0].x - at.x, route[0].z - at.z) < close and at.y > route[0].y - 2.1:
            if self._leaping and not body.on_ground:
                return 0, 0, False
            passed = route.popleft()
            self._leaping = bool(route) and math.hypot(route[0].x - passed.x, route[0].z - passed.z) > 1.5
            if self._leaping and not body.on_ground:  # the take-off needs ground
                route.appendleft(passed)
                self._leaping = False
                return 0, 0, False
            if self._leaping:
                return route[0].x - at.x, route[0].z - at.z, True
        if not route:
            return 0, 0, False
        x, z = route[0].x - at.x, route[0].z - at.z
        return x, z, body.on_ground and route[0].y - at.y > max(self.physics.settings.step_height, 0.5)


class Bot(Walker):
    """A hostile one hunts the player, circles while shooting and hides to reload. Any other strolls."""

    def __init__(
        self,
        battle: Battle,
        routes: Routes,
        rules: RoundRules,
        weapon: Weapon,
        start: Vec3,
        seed: str,
        *,
        hostile: bool,
    ) -> None:
        super().__init__(battle, routes, rules.bot_health, start)
        self.colour = (1.0, 0.14, 0.2) if hostile else (0.95, 0.68, 0.15)
        self.hostile = hostile
        self.gun = Gun(weapon)
        self.yaw, self.pitch = bearing(start * -1)[0], 0.0
        self._rules, self._chance = rules, random.Random(seed)
        self._seen_since: float | None = None
        self._next_look = self._next_plan = battle.now + self._chance.random() * _LOOK_SECONDS
        self._aim, self._aim_drift = battle.player.centre, Vec3()

    def act(self, world: World, dt: float) -> None:
        battle = self._battle
        if battle.frozen or not self.alive:
            return
        if battle.now >= self._next_look:
            self._next_look = battle.now + _LOOK_SECONDS
            self._think()
        steps = math.ceil(dt / BOT_STEP - 1e-9)
        for _ in range(steps):
            self.walk(dt / steps)
        if self.hostile:
            self._shoot(dt)
        self._turn(dt)

    def draw(self, scene: Scene) -> None:
        now = self._battle.now
        draw_shadow(scene, self._battle.arena, self.body.position, self.physics.settings.width * 0.95)
        self.draw_body(
            scene, now, self.yaw, self.pitch, (1.5, 0.95, 0.5) if now - self.hurt_at < FLASH_SECONDS else self.colour
        )

    def _muzzle(self) -> Vec3:
        yaw = math.radians(self.yaw)
        return self.muzzle(Vec3(math.cos(yaw), 0, math.sin(yaw)))

    def _think(self) -> None:
        battle, player = self._battle, self._battle.player
        if not (self.hostile and player.exposed and battle.arena.in_sight(self._muzzle(), player.centre)):
            self._seen_since = None
        elif self._seen_since is None:
            self._seen_since, self._aim, self._aim_drift = battle.now, player.centre, Vec3()
            self._next_plan = min(self._next_plan, battle.now + self._rules.bot_reaction)
        overdue = battle.now - self._next_plan
        # A new route in mid-air would start from the ground below, and give up the ledge that the jump is for.
        if (overdue >= 0 and (self.body.on_ground or self.body.fluid)) or overdue > 3:
            self._plan()

    def _plan(self) -> None:
        chance, arena, player = self._chance, self._battle.arena, self._battle.player
        distance = (player.body.position - self.body.position).length()
        self.sprinting, seconds = False, chance.uniform(0.6, 1.2)
        if not (self.hostile and player.alive):
            self.go_to(arena.spot(chance, bearing(self.body.position)[0] + chance.uniform(-60, 60), 12, 26))
            seconds = chance.uniform(3, 5)
        elif self.gun.reloading and (cover := self._cover()):
            self.sprinting = True
            self.go_to(cover)
        elif self._seen_since is None or distance > min(_CHASE_BEYOND, self.gun.weapon.range):
            self.sprinting = distance > _PREFERRED_RANGE
            self.go_to(player.body.position)
        else:
            self.go_to(self._circling(distance))
            if chance.random() < 0.25 and not any(point.y > self.body.position.y + 0.5 for point in self.route):
                self.physics.try_jump(self.body)
        self._next_plan = self._battle.now + seconds

    def _circling(self, distance: float) -> Vec3:
        """A point to one side, and nearer to the range that a bot likes."""
        at = self.body.position
        ahead = (self._battle.player.body.position - at).normalised()
        closer = min(max(distance - min(_PREFERRED_RANGE, self.gun.weapon.range / 2), -3), 4)
        aside = self._chance.choice((-1, 1)) * self._chance.uniform(4, 8)
        return at + Vec3(ahead.x * closer - ahead.z * aside, 0, ahead.z * closer + ahead.x * aside)

    def _cover(self) -> Vec3 | None:
        arena, at, threat = self._battle.arena, self.body.position, self._battle.player.centre
        for reach in (0, 3, 4, 5, 6, 7, 8, 9, 10):
            x, z = (part + self._chance.uniform(-reach, reach) for part in (at.x, at.z))
            spot = Vec3(x, arena.height(x, z), z)
            if is_inside(spot) and not arena.in_sight(threat, spot + Vec3(0, self.height, 0)):
                return spot
        return None

    def _shoot(self, dt: float) -> None:
        """The aim runs on at the speed that the bot last noticed, so a steady run is hit and a dodge is not."""
        battle, rules, player = self._battle, self._rules, self._battle.player
        firing = False
        if self._seen_since is not None:
            notice = 1 - math.exp(-dt * 3 / rules.bot_reaction)
            moving = Vec3() if player.held_still else player.body.velocity
            self._aim_drift += (moving - self._aim_drift) * notice
            self._aim += self._aim_drift * dt
            self._aim += (player.centre - self._aim) * notice
            ready = battle.now - self._seen_since - rules.bot_reaction
            firing = player.alive and ready >= 0 and ready % _BURST_CYCLE < max(_BURST_SECONDS, dt)
        weapon = self.gun.weapon
        for _ in self.gun.tick(dt, firing, [0] if firing and not weapon.automatic else ()):
            shot = Shot(self, weapon, strength=rules.bot_damage)
            battle.fire(shot, self._muzzle(), self._aim, weapon.spread + self.gun.bloom + rules.bot_error, self._chance)

    def _turn(self, dt: float) -> None:
        if self._seen_since is not None:
            yaw, self.pitch = bearing(self._aim - self.centre)
        elif self.speed > 0.1:
            yaw, self.pitch = bearing(self.body.velocity)[0], 0.0
        else:
            return
        self.yaw += math.remainder(yaw - self.yaw, 360) * (1 - math.exp(-dt / _TURN_SECONDS))
