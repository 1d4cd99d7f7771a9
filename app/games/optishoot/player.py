"""The player's hands: choosing, aiming and firing weapons."""

import math
import random
from collections.abc import Mapping

from app.engine import Camera, Scene, ThirdPersonController, Vec3, World
from app.engine.box_models import add_model
from app.engine.camera import facing
from app.engine.wheel import Notches
from app.games.move_poses import acting_of
from app.games.optishoot.battle import Battle, Shot
from app.games.optishoot.fighters import Soldier, draw_shadow
from app.games.optishoot.gun import Gun
from app.games.optishoot.settings import Weapon
from app.games.optishoot.weapon_models import first_person

_IN_HAND_SCALE = 0.24
_EASE_SECONDS = 0.06
_SIDEWAYS_RECOIL = 0.3
_SIGHT = 500.0


class PlayerSoldier(Soldier):
    colour = (0.2, 0.52, 0.95)

    def __init__(
        self, battle: Battle, controller: ThirdPersonController, camera: Camera, weapons: Mapping[str, Weapon]
    ) -> None:
        super().__init__(1, controller.physics, controller.body)
        self.controller = controller
        self.aiming = False
        self.shots = 0
        self.safe_until = 0.0
        self._battle, self._camera, self._weapons = battle, camera, weapons
        self._guns: dict[str, Gun] = {}
        self._chance = random.Random(0)
        self._kick = 0.0
        self._wheel = Notches()
        self._burst_stamp: int | None = None
        self.weapon_name = next(iter(weapons))
        self.gun = self._gun(self.weapon_name)

    @property
    def exposed(self) -> bool:
        return self.alive and self._battle.now >= self.safe_until

    @property
    def height(self) -> float:
        """No taller than the box, which `crouch_height` lowers and a ceiling keeps low."""
        return min(super().height, self.controller.height)

    @property
    def spread(self) -> float:
        """In degrees, as it would be for a shot now."""
        weapon = self.gun.weapon
        pace = min(self.speed / max(self.physics.settings.sprint_speed, 0.1), 1) if self.body.on_ground else 1
        return (weapon.spread + weapon.moving_spread * pace + self.gun.bloom) * (
            weapon.aim_spread if self.aiming else 1
        )

    @property
    def move_multiplier(self) -> float:
        weapon = self.gun.weapon
        return weapon.move_multiplier * (weapon.aim_move_multiplier if self.aiming else 1)

    def revive(self, health: float) -> None:
        """Back at the spawn with full health and magazines."""
        self.health = self.full_health = health
        self.controller.teleport(self.controller.spawn)
        self.controller.yaw = self.controller.pitch = self._kick = self.safe_until = 0.0
        self.controller.place_camera(self._camera)
        self._refill()

    def rearm(self, seed: int) -> None:
        """Full magazines, and the run of spread and recoil that belongs to the seed."""
        self._chance.seed(f"player {seed}")
        self._refill()

    def select(self, name: str) -> None:
        if name != self.weapon_name:
            self.gun.holster()
            self._battle.sound("switch", 1.0, self.centre)
        self.weapon_name, self.gun = name, self._gun(name)

    def cycle(self, step: int) -> None:
        names = list(self._weapons)
        self.select(names[(names.index(self.weapon_name) + step) % len(names)])

    def knock(self, impulse: Vec3) -> None:
        if not self.held_still:  # or pushes would pile up under a panel, and all act at once
            super().knock(impulse)

    def aim_point(self) -> Vec3:
        """What the crosshair is on. Whatever lies between the camera and the character does not count."""
        origin = self.controller.camera_rig.aim_origin(self._camera, self._battle.arena.blocks)
        return self._battle.trace(self, origin, self._camera.forward(), _SIGHT).point

    def obstruction(self) -> Vec3 | None:
        """Where cover would stop a shot short of what the crosshair is on."""
        muzzle = self.muzzle(self._camera.right())
        offset = self.aim_point() - muzzle
        reach = min(offset.length() - 1, 6)
        hit = self._battle.arena.blocks.raycast(muzzle, offset, reach) if reach > 0 else None
        return hit.point if hit else None

    def act(self, world: World, dt: float) -> None:
        controls, gun, ease = world.input, self.gun, 1 - math.exp(-dt / _EASE_SECONDS)
        self.held_still = world.loop.gate not in (None, "paused")
        if not self.held_still:
            self.crouch += (controls.held("crouch") - self.crouch) * ease
            self._recover(dt)
        self.aiming = controls.held("aim")
        self._camera.zoom += ((gun.weapon.aim_zoom if self.aiming else 1) - self._camera.zoom) * ease
        if notches := self._wheel.add(controls.wheel):
            self.cycle(-notches)
        self._work_guns(world, dt)

    def draw(self, scene: Scene) -> None:
        if not self.alive:
            return
        controller, camera = self.controller, self._camera
        draw_shadow(scene, self._battle.arena, self.body.position, self.physics.settings.width * 0.95)
        if controller.perspective == "first_person":
            self._draw_in_hand(scene)
            return
        near = min(max(((camera.position - controller.eye).length() - 0.5) / 1.2, 0), 1)
        alpha = near * (0.4 if controller.perspective == "behind" else 1)  # from behind, it covers the crosshair
        colour = *self.colour, alpha
        self.draw_body(scene, self._battle.now, controller.yaw, controller.pitch, colour, acting_of(controller))

    def _refill(self) -> None:
        self._guns.clear()
        self.gun = self._gun(self.weapon_name)

    def _gun(self, name: str) -> Gun:
        if name not in self._guns or self._guns[name].weapon is not self._weapons[name]:
            self._guns[name] = Gun(self._weapons[name])
        return self._guns[name]

    def _work_guns(self, world: World, dt: float) -> None:
        controls, gun = world.input, self.gun
        was_reloading, presses = gun.reloading, controls.presses("fire")
        if controls.pressed("reload"):
            gun.reload()
        if presses:
            self._burst_stamp = presses[-1]
        for stamp in gun.tick(dt, controls.held("fire"), presses):
            self._fire(self._burst_stamp if stamp is None else stamp)
        if gun.reloading and not was_reloading:
            self._battle.sound("reload", 1.0, self.centre)
        for other in self._guns.values():
            if other is not gun:
                list(other.tick(dt))

    def _fire(self, stamp_ns: int | None) -> None:
        weapon, camera, controller = self.gun.weapon, self._camera, self.controller
        self.shots += 1
        shot = Shot(self, weapon, stamp_ns)
        self._battle.fire(shot, self.muzzle(camera.right()), self.aim_point(), self.spread, self._chance)
        before = controller.pitch
        controller.look(camera, weapon.recoil * _SIDEWAYS_RECOIL * self._chance.uniform(-1, 1), weapon.recoil)
        self._kick += controller.pitch - before
        controller.place_camera(camera)

    def _recover(self, dt: float) -> None:
        if self._kick > 1e-3:
            back = self._kick * (1 - math.exp(-dt / self.gun.weapon.recovery_time))
            self._kick -= back
            self.controller.look(self._camera, 0, -back)

    def _draw_in_hand(self, scene: Scene) -> None:
        """Drawn small and close, so that it stays out of walls."""
        camera, now = self._camera, self._battle.now
        held, kick = self.held(now), max(0, 1 - (now - self.fired_at) / 0.12)
        lowered = math.sin(math.pi * self.gun.reload_progress) ** 0.5 if self.gun.reloading else 0
        sway = math.sin(self.stride * 3.7)
        drop = 0.07 + held.tip[1] * _IN_HAND_SCALE + 0.025 * lowered + 0.002 * sway
        hand = camera.position + camera.forward() * (0.2 - 0.02 * kick) + camera.right() * 0.105
        x, y, z = hand - facing(camera.yaw, camera.pitch + 90) * drop
        placement = x, y, z, camera.yaw, camera.pitch + 4 * kick - 20 * lowered, -25 * lowered
        add_model(scene, first_person(held).pose((), placement, (_IN_HAND_SCALE,) * 3, (*self.colour, 1)))
