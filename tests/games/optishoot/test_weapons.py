import math
import random

import pytest

from app.engine import Vec3
from app.games.optishoot.battle import MAX_PROJECTILES, Shot, scatter
from app.games.optishoot.bots import Bot
from app.games.optishoot.gun import Gun
from app.games.optishoot.routes import Routes
from app.games.optishoot.settings import RoundRules, Weapon


@pytest.mark.parametrize("fps", [1, 7, 13, 30, 60, 144, 1000])
def test_800_rounds_a_minute_at_any_fps(alone, fps):
    rig = alone(fps=fps, frame_ms=20)
    rig.weapons["rifle"].update({"fire_rate": 800, "magazine": 1000})
    rig.key("mouse_left")
    rig.run(10)
    assert rig.player.shots in (133, 134)


@pytest.mark.parametrize("fps", [1, 7, 60, 1000])
def test_reloads_carry_their_remainder_too(fps):
    gun = Gun(Weapon(fire_rate=600, magazine=10, reload_time=1.05))
    shots = sum(len(list(gun.tick(1 / fps, held=True))) for _ in range(20 * fps))
    assert shots == 105  # ten cycles of 1.95 s, and half a second more


def test_waiting_saves_up_no_shots():
    gun = Gun(Weapon(fire_rate=600))
    assert not [shot for _ in range(600) for shot in gun.tick(1 / 60)]
    assert len(list(gun.tick(1 / 60, held=True))) == 1


def test_a_semi_automatic_needs_a_click_for_each_shot_and_remembers_an_early_one():
    gun = Gun(Weapon(fire_rate=60, automatic=False))
    clicks = {0: [1], 20: [2], 55: [3]}
    assert [shot for tick in range(300) for shot in gun.tick(1 / 60, True, clicks.get(tick, ()))] == [1, 3]


def test_a_slider_dragged_back_ends_an_absurd_wait():
    gun = Gun(Weapon(fire_rate=1))
    list(gun.tick(1 / 60, held=True))
    gun.weapon.fire_rate = 600
    assert [shot for _ in range(12) for shot in gun.tick(1 / 60, held=True)]


def test_a_magazine_that_shrinks_below_what_was_fired_reloads():
    gun = Gun(Weapon(magazine=30, reload_time=0))
    assert len(list(gun.tick(1, held=True))) == 10
    gun.weapon.magazine = 5
    assert len(list(gun.tick(1, held=True))) == 10


@pytest.mark.parametrize("fps", [5, 60])
def test_a_click_shorter_than_a_tick_fires_and_keeps_its_stamp(alone, fps):
    rig = alone(fps=fps)
    rig.aim(rig.add_target(0, 1.6, -8).centre)
    stamp = rig.click()
    rig.run(0.5)
    assert [report.hit.shot.stamp_ns for report in rig.game.reports] == [stamp]
    assert rig.player.gun.ammo == 29


def test_a_trackpads_fractions_add_up_to_one_change_of_weapon(alone):
    rig = alone()
    names, chosen = list(rig.weapons), []
    for turned in [-0.1] * 10 + [-0.9, 0.5, 0.5, -2]:
        rig.game.input.push_wheel(turned)
        rig.run(0.04)
        chosen.append(names.index(rig.player.weapon_name))
    assert chosen == [0] * 9 + [1, 1, 1, 0, 2]


def test_the_reload_key_refills_after_the_reload_time(alone):
    rig = alone()
    rig.click()
    rig.run(0.2)
    rig.key("r")
    rig.run(1.4)
    assert rig.player.gun.reloading
    rig.run(0.2)
    assert (rig.player.gun.reloading, rig.player.gun.ammo) == (False, 30)


@pytest.mark.parametrize("view", ["behind", "shoulder", "first_person"])
@pytest.mark.parametrize("at", [(0, 1.6, -3), (6, 5, -14), (-5, 1, 6)])
def test_a_shot_lands_under_the_crosshair(alone, view, at):
    rig = alone()
    rig.player.controller.perspective = view
    rig.aim(rig.add_target(*at).centre)
    rig.click()
    rig.run(0.05)
    x, y, _ = rig.game.camera.project(rig.game.reports[0].hit.point, 1280, 720)
    assert math.dist((x, y), (640, 360)) < 0.5


def test_what_is_between_the_camera_and_the_character_is_not_shot(alone):
    rig = alone()
    rig.player.controller.perspective = "behind"
    behind, ahead = rig.add_target(0.5, 1.6, 2.5), rig.add_target(0.5, 1.6, -8)
    rig.click()
    rig.run(0.05)
    assert (behind.health, ahead.health) == (1000, 980)


def test_cover_in_front_of_the_muzzle_stops_a_shot_that_the_camera_could_make(alone):
    rig = alone()
    rig.player.controller.teleport((-7.45, 0, -9.6))  # at the end of a wall, which the shoulder camera sees past
    target = rig.add_target(-6.7, 1.9, -15)
    rig.aim(target.centre)
    assert target.bounds().entry(rig.game.camera.position, rig.game.camera.forward(), 50)
    assert rig.battle.arena.in_sight(rig.game.camera.position, target.centre)
    assert rig.player.obstruction()
    rig.click()
    rig.run(0.05)
    assert (rig.player.shots, target.health) == (1, 1000)


@pytest.mark.parametrize("fps", [1, 60])
@pytest.mark.parametrize("speed", [20, 2000])
def test_projectiles_tunnel_through_neither_walls_nor_targets(alone, fps, speed):
    rig = alone(fps=fps)
    rig.weapons["launcher"].update({"projectile_speed": speed, "projectile_gravity": 0})
    rig.player.select("launcher")
    sheltered, exposed = rig.add_target(-17, 1.6, 0.5), rig.add_target(0.5, 1.6, -12)
    for target in (sheltered, exposed):
        rig.aim(target.centre)
        rig.click()
        rig.run(3)
    assert (sheltered.health, exposed.health) == (1000, 900)
    assert not rig.battle.projectiles


def test_every_slow_pellet_of_a_long_burst_arrives(alone):
    rig = alone()
    values = {"projectile_speed": 5, "pellets": 9, "damage": 1, "headshot": 1, "magazine": 30, "reload_time": 60}
    rig.weapons["rifle"].update(values)
    target = rig.add_target(0.5, 1.6, -12)
    rig.aim(target.centre)
    rig.key("mouse_left")
    rig.run(12)
    assert (rig.player.shots, target.health) == (30, 1000 - 30 * 9)
    assert not rig.game.notices


def test_a_shooter_past_the_limit_is_announced_once_and_costs_others_nothing(start):
    rig = start()
    rig.game.on_key("fight")
    rig.until(lambda: rig.battle.opponents, 1)
    bot, weapon, chance = rig.battle.opponents[0], Weapon(projectile_speed=1, pellets=32), random.Random(1)
    rig.game.notices.clear()
    for shooter in [bot] + [rig.player] * 40:
        rig.battle.fire(Shot(shooter, weapon), Vec3(0, 20, 0), Vec3(0, 30, 0), 1, chance)
    assert [len(rig.battle.projectiles[one]) for one in (bot, rig.player)] == [32, MAX_PROJECTILES]
    assert ["oldest vanish" in notice for notice in rig.game.notices] == [True]


def test_a_blast_fades_with_distance_and_throws_its_shooter(alone):
    rig = alone()
    rig.player.select("launcher")
    near, far, clear = (rig.add_target(0.5 + distance, 0.6, 0) for distance in (2, 3.5, 6))
    rig.game.input.push_motion(0, 78 / rig.game.input.sensitivity)
    rig.frame()
    rig.click()
    rig.run(0.5)
    assert near.health < far.health < clear.health == 1000
    assert rig.player.body.position.y > 2
    assert rig.player.body.position.z > 1
    assert rig.player.health == 100  # it costs nothing in practice


def test_a_shotgun_spreads_its_pellets_within_the_cone():
    chance = random.Random(1)
    for direction in (Vec3(0, 0, -1), Vec3(0, 1, 0), Vec3(1, -2, 3).normalised()):
        pellets = [scatter(direction, 5, chance) for _ in range(300)]
        assert all(pellet.length() == pytest.approx(1) for pellet in pellets)
        assert 4.8 < max(math.degrees(math.acos(pellet.dot(direction))) for pellet in pellets) <= 5


def test_recoil_kicks_the_view_and_recovers(alone):
    rig = alone()
    rig.weapons["rifle"].recoil = 5
    rig.click()
    rig.run(0.02)
    assert rig.game.camera.pitch == pytest.approx(5)
    rig.run(2)
    assert rig.game.camera.pitch == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(
    ("weapon", "keys", "speed"),
    [
        ("weapon_1", [], 8.4),
        ("weapon_1", ["left_shift"], 13.5),
        ("weapon_1", ["left_ctrl"], 8.4 * 0.55),
        ("weapon_1", ["mouse_right"], 8.4 * 0.6),
        ("weapon_3", [], 8.4 * 0.8),
        ("weapon_3", ["mouse_right", "left_ctrl"], 8.4 * 0.8 * 0.6 * 0.55),
    ],
)
def test_the_weapon_and_aiming_scale_the_speed(alone, weapon, keys, speed):
    rig = alone()
    rig.game.on_key(weapon)
    for key in ("w", *keys):
        rig.key(key)
    rig.run(0.3)
    assert rig.player.speed == pytest.approx(speed, rel=1e-3)


def test_aiming_zooms_and_lets_go_again(alone):
    rig = alone()
    rig.key("mouse_right")
    rig.run(1)
    assert math.tan(math.radians(35)) / math.tan(math.radians(rig.game.camera.zoomed_fov / 2)) == pytest.approx(
        1.8, 1e-3
    )
    rig.key("mouse_right", False)
    rig.run(1)
    assert rig.game.camera.zoomed_fov == pytest.approx(70, 1e-3)


def test_a_hit_on_the_head_does_more_damage(alone):
    rig = alone()
    rig.game.settings.walk_speed = 0
    routes = Routes(rig.battle.arena, rig.game.settings)
    bot = rig.add(Bot(rig.battle, routes, RoundRules(), rig.weapons["rifle"], Vec3(0.5, 0, -6.5), "1", hostile=False))
    for height in (1.0, 1.6):
        rig.aim((0.5, height, -6.5))
        rig.click()
        rig.run(0.1)
    assert [report.hit.damage for report in rig.game.reports] == [20, 40]
    assert bot.health == 40
