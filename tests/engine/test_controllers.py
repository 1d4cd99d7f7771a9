"""What character controllers usually get wrong."""

import math

import pytest

from app.engine import BlockType, FirstPersonController, ThirdPersonController, Vec3
from tests.engine.rig import FLOOR, Rig

STONE = BlockType.STONE
LEDGE = ((-5, -1, 0), (5, -1, 5), STONE)
both = pytest.mark.parametrize("controller", [FirstPersonController, ThirdPersonController])


def off_the_ledge(**options):
    rig = Rig(LEDGE, **options).run(10).press("forward")
    return rig.until(lambda: not rig.body.on_ground)


def speed(rig):
    return math.hypot(rig.body.velocity.x, rig.body.velocity.z)


@both
def test_a_standing_jump_peaks_at_2460_mm_after_418_ms(controller):
    rig = Rig(controller=controller).run(10).tap("jump")
    rig.until(lambda: rig.body.position.y < rig.top)
    assert rig.top == pytest.approx(2.460, abs=5e-4)
    assert rig.clock.now_ns / 1e6 - 1 - 10 == 418


@both
@pytest.mark.parametrize("after_ms", [1, 2, 5, 100])
def test_no_second_jump_just_after_take_off(controller, after_ms):
    rig = Rig(controller=controller).run(10).tap("jump").run(after_ms, 1).tap("jump").run(1500)
    assert rig.jumps == [11]


@both
@pytest.mark.parametrize("window", [0, 5])
def test_no_jump_with_nothing_pressed(controller, window):
    assert Rig(controller=controller, start=(0.5, 1, 0.5), jump_buffer=window, coyote_time=window).run(1000).jumps == []


@both
def test_holding_jump_does_not_repeat_it(controller):
    assert Rig(controller=controller).run(10).press("jump").run(3000).jumps == [11]


@both
def test_a_tap_inside_one_step_jumps_even_with_zero_windows(controller):
    rig = (
        Rig(controller=controller, coyote_time=0, jump_buffer=0).run(10).key("jump", True, 7.1).key("jump", False, 7.2)
    )
    rig.frame(16)
    assert rig.jumps == [18]


@both
@pytest.mark.parametrize("keys", [["forward"], ["forward", "left"], ["back", "right"]])
def test_diagonals_are_no_faster(controller, keys):
    assert speed(Rig(controller=controller, air_drag=0).press(*keys).run(50)) == pytest.approx(6.2)


@pytest.mark.parametrize(
    ("yaw", "key", "way"), [(0, "forward", (0, -1)), (90, "forward", (1, 0)), (0, "right", (1, 0))]
)
def test_the_wish_follows_the_yaw(yaw, key, way):
    rig = Rig(air_drag=0, walk_speed=1)
    rig.world.camera.yaw = yaw
    rig.press(key).run(10)
    assert (rig.body.velocity.x, rig.body.velocity.z) == pytest.approx(way)
    assert rig.world.camera.position == rig.body.position + Vec3(0, 1.62, 0)


@pytest.mark.parametrize(("window", "late_ms", "fires"), [(0.14, 140, True), (0.14, 141, False), (0, 1, False)])
def test_coyote_time_ends_on_its_millisecond(window, late_ms, fires):
    rig = off_the_ledge(coyote_time=window).run(late_ms - 1, 1).tap("jump").run(50)
    assert bool(rig.jumps) == fires


@pytest.mark.parametrize(("early_ms", "fires"), [(180, True), (181, False)])
def test_the_buffer_ends_on_its_millisecond(early_ms, fires):
    drop = Rig(start=(0.5, 2, 0.5))
    first_grounded_step = drop.until(lambda: drop.body.on_ground).clock.now_ns // 1_000_000 + 1
    rig = Rig(start=(0.5, 2, 0.5)).run(first_grounded_step - early_ms - 1, 1).tap("jump").run(2000)
    assert rig.jumps == ([first_grounded_step] if fires else [])


def test_the_third_person_has_no_coyote_time_and_no_buffer():
    assert off_the_ledge(controller=ThirdPersonController).tap("jump").run(50).jumps == []
    assert Rig(controller=ThirdPersonController, start=(0.5, 0.05, 0.5)).press("jump").run(500).jumps == []


def test_a_ceiling_does_not_hold_the_body():
    rig = Rig(FLOOR, ((-2, 2, -2), (2, 2, 2), STONE)).run(10).press("jump").run(30)
    assert not rig.body.on_ground and rig.body.velocity.y < 0
    assert rig.tap("jump").run(20).jumps == [11]
    assert rig.top <= 0.2


def test_a_wall_at_a_chunk_seam_cannot_be_climbed():
    rig = Rig(((10, 13, -4), (20, 13, 4), STONE), ((16, 14, -4), (16, 40, 4), STONE), start=(15.5, 14, 0))
    rig.press("right")
    for _ in range(100):
        rig.tap("jump").run(30)
    assert rig.top == pytest.approx(16.46, abs=0.01)
    assert rig.body.position.x <= 15.7 + 1e-9


@pytest.mark.parametrize("far", [0, 1_000_000, -10_000_000])
def test_a_body_flush_with_a_wall_slides_along_it_however_far_out(far):
    floor, wall = (
        ((far - 9, -1, far - 30), (far + 9, -1, far + 9), STONE),
        ((far, 0, far - 30), (far, 3, far + 9), STONE),
    )
    rig = Rig(floor, wall, start=(far + 1.3, 0, far + 0.5), air_drag=0).press("forward", "left").run(2000)
    assert (rig.body.position.x, rig.body.position.y, rig.body.on_ground) == (far + 1.3, 0, True)
    assert rig.body.position.z - far == pytest.approx(0.5 - 2 * 6.2 / math.sqrt(2), abs=1e-5)


@both
def test_a_fall_returns_to_the_spawn_at_rest(controller):
    rig = off_the_ledge(controller=controller)
    rig.until(lambda: rig.player.moved.respawns)
    assert (rig.body.position, rig.body.velocity) == (Vec3(0.5, 0, 0.5), Vec3())


@both
def test_a_buried_body_is_lifted_to_the_nearest_space_that_fits(controller):
    pillar, lid = ((0, -1, 0), (0, 2, 0), STONE), ((0, 4, 0), (0, 4, 0), STONE)
    rig = Rig(pillar, lid, ((0, 8, 0), (0, 8, 0), STONE), controller=controller).run(10)
    assert (rig.body.position.y, rig.body.on_ground) == (5, True)


@pytest.mark.parametrize(("block", "walk", "jump"), [(BlockType.MUD, 0.5, 0.7), (BlockType.SPRING, 1, 1.5)])
@pytest.mark.parametrize("x", [0.5, -0.2])
def test_the_carrying_block_scales_speed_and_jump_over_an_edge_too(block, walk, jump, x):
    rig = Rig(((0, -1, -9), (0, -1, 9), block), start=(x, 0, 0.5), air_drag=0).press("forward").run(10)
    assert (speed(rig), rig.body.surface) == (pytest.approx(6.2 * walk), block)
    rig.tap("jump").frame(1)
    assert rig.body.velocity.y == pytest.approx(11.8 * jump - 0.028)


def test_multiplier_and_crouch_scale_the_third_person_and_views_do_not():
    rig = Rig(controller=ThirdPersonController, air_drag=0).press("forward", "crouch")
    rig.player.set_move_mul(0.5)
    for _ in range(3):
        rig.player.cycle_perspective()
        assert speed(rig.run(10)) == pytest.approx(6.2 * 0.5 * 0.55)
    assert rig.world.camera.position - rig.player.eye == Vec3(0, 0, pytest.approx(4))


@pytest.mark.parametrize("view", ["behind", "shoulder"])
def test_the_boom_stays_out_of_walls(view):
    rig = Rig(((-2, -2, -2), (3, 4, 3), STONE), ((0, 0, 0), (1, 1, 1), None), controller=ThirdPersonController)
    rig.player.perspective = view
    for turn in range(500):
        rig.player.yaw, rig.player.pitch = turn * 7.3, turn * 11.7 % 178 - 89
        rig.frame(1)
        assert rig.world.chunks.get_block(*rig.world.camera.position) is None


@pytest.mark.parametrize("option", [True, False])
def test_the_edge_crouch_is_an_option_that_stops_at_edges(option):
    rig = Rig(LEDGE).run(10)
    rig.player.edge_crouch = option
    rig.press("forward", "right", "crouch").run(800)
    assert rig.body.on_ground == option
    assert rig.body.position.x > 2


def test_flying_ignores_gravity_but_not_blocks():
    rig = Rig(start=(0.5, 5, 0.5))
    rig.player.flying = True
    assert rig.run(500).body.position.y == 5
    assert rig.press("jump").run(500).body.position.y == pytest.approx(5 + 6.2)
    assert 0 <= rig.release("jump").press("crouch").run(2000).body.position.y < 0.02


def test_acceleration_and_braking_take_their_time():
    rig = Rig(ground_acceleration_time=0.4, ground_braking_time=0.2, air_drag=0).run(10).press("forward")
    assert [speed(rig.run(200)) for _ in range(3)] == pytest.approx([3.1, 6.2, 6.2])
    assert [speed(rig.release("forward").run(100)) for _ in range(2)] == pytest.approx([3.1, 0], abs=1e-9)
    rig = Rig(start=(0.5, 50, 0.5), air_acceleration_time=1, air_drag=0).press("left").run(500)
    assert speed(rig) == pytest.approx(3.1)


def test_fall_gravity_leaves_the_rise_alone():
    plain, heavy = (Rig(fall_gravity_scale=scale).run(10).tap("jump").run(600) for scale in (1, 2))
    assert heavy.top == plain.top
    assert heavy.body.velocity.y == pytest.approx(2 * plain.body.velocity.y, rel=0.01)


def test_jump_cut_acts_once_on_release_and_on_a_buffered_tap():
    assert Rig(jump_cut=0.5).run(10).press("jump").run(900).top == pytest.approx(2.46, abs=0.01)
    assert Rig(jump_cut=0.5).run(10).tap("jump").run(900).top == pytest.approx(2.46 / 4, abs=0.01)
    assert Rig(jump_cut=0.5, start=(0.5, 0.1, 0.5)).tap("jump").run(900).top == pytest.approx(2.46 / 4, abs=0.01)


@both
def test_air_jumps_are_counted_and_come_back_on_landing(controller):
    rig = Rig(controller=controller, air_jumps=2).run(10)
    for total in (3, 6):
        for _ in range(5):
            rig.tap("jump").run(100)
        assert len(rig.run(2000).jumps) == total


@pytest.mark.parametrize(("height", "roof", "climbs"), [(1, 9, True), (0.9, 9, False), (1, 2, False)])
def test_step_height_climbs_a_block_if_there_is_headroom(height, roof, climbs):
    stair, ceiling = ((-3, 0, -9), (3, 0, -2), STONE), ((-3, roof, -1), (3, roof, 3), STONE)
    rig = Rig(FLOOR, stair, ceiling, step_height=height).press("forward").run(800)
    assert (rig.body.position.y, rig.body.on_ground) == (int(climbs), True)
