import pytest

from app import _core
from app.engine import BlockType, FirstPersonController, InputError, PhysicsSettings, Solid, ThirdPersonController
from app.tuning.editing.presets import find_preset, read_preset
from app.tuning.replay.ghosts import Ghosts
from tests.engine.rig import Rig
from tests.support import until
from tests.tuning.runs import CaughtUpGhosts, eventful, on_landscape, one_jump


def ghosts_of(rig):
    return CaughtUpGhosts(rig.loop)


def path_of(trail):
    return [trail.pose(step).position for step in range(trail.path.last + 1)]


@pytest.mark.parametrize("controller", [FirstPersonController, ThirdPersonController])
def test_any_stretch_of_the_last_minute_is_what_was_played(controller):
    rig = on_landscape(controller=controller)
    live = eventful(rig, 75_000)
    ghosts = ghosts_of(rig)
    assert (ghosts.minute.steps, ghosts.minute.first_step) == (60_000, max(live) - 60_000)
    for start, end in [(0, 60_000), (1, 1001), (12_345, 23_456), (59_000, 60_000)]:
        ghosts.choose(start, end)
        first = ghosts.stretch.first_step
        assert not ghosts.parts(ghosts.played)
        moments = [step for step in live if first < step <= first + end - start]
        assert [tuple(ghosts.played.pose(step - first).position) for step in moments] == [live[at] for at in moments]


def test_a_setting_that_moves_nothing_gives_the_same_bits_through_changes_within_the_stretch():
    rig = on_landscape()
    eventful(rig, 20_000)
    ghosts = ghosts_of(rig)
    ghosts.choose(0, ghosts.minute.steps)
    assert len(ghosts.stretch.settings()) > 3
    camera = {name: one.slider[1] for name, one in rig.world.settings.declared().items() if one.table == "camera"}
    rig.world.settings.update(camera | {"boom_length": 9})
    ghosts.update()
    assert ghosts.now is not ghosts.played and not ghosts.parts(ghosts.now)
    assert path_of(ghosts.now) == path_of(ghosts.played)


def test_a_ghost_faces_its_travel_once_the_figure_does():
    rig = Rig().run(500).press("right").run(500).release("right").run(1000)
    ghosts = ghosts_of(rig)
    ghosts.choose(0, ghosts.minute.steps)
    rig.world.settings.turn_speed = 900
    ghosts.update()
    assert [ghosts.now.figure_yaw(step) for step in (300, 800, 1900)] == [0, 90, 90]
    assert ghosts.played.figure_yaw(800) == 0


def test_the_ghost_goes_where_the_player_would_have_gone():
    rig, other = one_jump(Rig()), one_jump(Rig(gravity=-20.0))
    ghosts = ghosts_of(rig)
    ghosts.choose(0, ghosts.minute.steps)
    rig.world.settings.gravity = -20.0
    ghosts.update()
    assert tuple(ghosts.now.pose(ghosts.minute.steps).position) == tuple(other.body.position)
    assert ghosts.now.pose(ghosts.now.jumps[0].apex).position[1] == other.top


def test_ghosts_leave_the_live_game_alone():
    rig = on_landscape()
    eventful(rig, 5000)
    before = repr(rig.body), rig.player._memory, rig.world.chunks._mirror.revision
    rig.world.settings.update({"walk_speed": 100, "gravity": -1})
    ghosts = ghosts_of(rig)
    ghosts.choose(0, 5000)
    assert (repr(rig.body), rig.player._memory, rig.world.chunks._mirror.revision) == before
    assert not all(rig.world.chunks._mirror.is_loaded(tuple(at)) for at in path_of(ghosts.now))


def test_the_default_stretch_is_the_last_jump_and_its_run_up():
    rig = one_jump(one_jump(Rig()), rest_ms=9000)
    ghosts = ghosts_of(rig)
    assert ghosts.start + ghosts.jump.take_off + 1 == rig.jumps[1]
    assert ghosts.jump.take_off == 800 and ghosts.jump.landing < ghosts.stretch.steps < 2500
    assert ghosts.jump_index == 1
    assert ghosts.measures(ghosts.played) == pytest.approx((2.460, 5.2, 0.838), abs=0.01)


def test_standing_and_teleports_are_no_movement():
    rig = Rig().run(600)
    rig.player.teleport((3.5, 0, 3.5))
    ghosts = ghosts_of(rig.run(200))
    assert ghosts.played.still and ghosts.measures(ghosts.played).distance == 0
    ghosts = ghosts_of(rig.press("forward").run(200))
    assert not ghosts.played.still and ghosts.measures(ghosts.played).distance == pytest.approx(1.24, abs=0.05)


@pytest.mark.parametrize("pause_ms", [780, 900])  # the first is a buffered jump
@pytest.mark.parametrize("since_ms", [80, 300, 1500])
def test_a_run_up_starts_after_the_jump_before(pause_ms, since_ms):
    rig = Rig().run(100).tap("jump").run(pause_ms).tap("jump").run(since_ms)
    ghosts = ghosts_of(rig)
    rig.world.settings.gravity = -5
    ghosts.update()
    assert len(ghosts.played.jumps) == 1
    assert ghosts.measures(ghosts.now).apex > 12


def test_a_jump_held_in_mid_air_is_followed_to_its_landing():
    rig = Rig().press("forward").run(1000).tap("jump").run(200)
    ghosts = ghosts_of(rig)
    rig.until(lambda: rig.body.on_ground)
    assert ghosts.played.tail
    assert tuple(ghosts.played.pose(ghosts.jump.landing).position) == tuple(rig.body.position)


def test_a_change_that_acts_only_after_the_stretch_still_parts_the_trails():
    rig = Rig().run(1000).tap("jump").run(200)
    ghosts = ghosts_of(rig)
    rig.world.settings.fall_gravity_scale = 3
    ghosts.update()
    assert ghosts.parts(ghosts.now) and ghosts.measures(ghosts.now).airtime < 0.7


def test_a_ghost_that_outlasts_the_stretch_lands_under_the_keys_that_followed():
    rig, other = (one_jump(Rig(gravity=gravity), rest_ms=3000) for gravity in (-28.0, -8.0))
    ghosts = ghosts_of(rig)
    ghosts.choose(1000, 2000)
    rig.world.settings.gravity = -8
    ghosts.update()
    assert ghosts.now.end[1].position == pytest.approx(list(other.body.position), abs=0.01)


def test_a_ghost_may_miss_the_jump_or_never_land():
    rig = Rig(((0, -1, -7), (0, -1, 0), BlockType.STONE)).run(100).press("forward").run(600).tap("jump").run(1000)
    ghosts = ghosts_of(rig)
    rig.world.settings.gravity = -0.1
    ghosts.update()
    assert ghosts.measures(ghosts.now)[1:] == (None, None)
    rig.world.settings.update({"gravity": -28, "walk_speed": 30})
    ghosts.update()
    assert ghosts.measures(ghosts.now) is None


def test_the_terrain_is_as_it_was_at_each_step():
    rig = Rig().run(1000)
    rig.world.chunks.fill((-3, -1, -3), (3, -1, 3), None)
    rig.run(600)
    rig.world.chunks.fill((-3, -9, -3), (3, -9, 3), BlockType.STONE)
    rig.run(1000)
    rig.world.chunks.fill((-3, -9, -3), (3, -1, 3), BlockType.STONE)
    rig.world.settings.gravity = -20
    ghosts = ghosts_of(rig)
    ghosts.choose(0, 2600)
    heights = [ghosts.now.pose(step).position[1] for step in (1000, 1500, 2600)]
    assert heights == pytest.approx([0, -2.5, -8], abs=0.03)


def test_a_ghost_is_knocked_from_where_it_is_and_teleported_to_where_the_player_went():
    rig = Rig().press("forward").run(1000).release("forward").run(100)
    rig.player.physics.apply_impulse(rig.body, 8, 0, 0)
    rig.run(2000).player.teleport((20.5, 0, 20.5))
    rig.run(100).world.settings.walk_speed = 3.1
    ghosts = ghosts_of(rig)
    ghosts.choose(0, 3200)
    (played_x, _, played_z), (x, _, z) = (trail.pose(3100).position for trail in ghosts.trails)
    assert x == pytest.approx(played_x) and x > 2 and z == pytest.approx(played_z + 3.1, abs=0.02)
    assert ghosts.now.pose(3200).position == [20.5, 0, 20.5]
    assert all(abs(line[1:] - line[:-1]).max() < 0.2 for line in ghosts.now.lines)


def test_resuming_in_mid_air_repeats_the_rest_of_the_jump():
    rig = Rig()
    rig.world.camera.yaw = 30
    ghosts = ghosts_of(one_jump(rig))
    rig.world.camera.yaw = -90
    ghosts.resume(ghosts.jump.apex)
    rig.press("forward").until(lambda: rig.body.on_ground)
    assert tuple(rig.body.position) == tuple(ghosts.played.pose(ghosts.jump.landing).position)


def test_time_under_the_gate_uses_up_no_tape_and_maps_to_the_step_before_it():
    rig = Rig().run(1000)
    rig.loop.panel_focused = True
    rig.run(70_000, frame_ms=200)
    rig.loop.panel_focused = False
    rig.run(1010)
    buffer = ghosts_of(rig).buffer
    assert [buffer.step_at(ms * 10**6) for ms in (0, 503, 30_000, 71_007, 99_000)] == [0, 503, 1000, 1007, 2010]
    assert [buffer.time_of(step) for step in (503, 1007)] == [503 * 10**6, 71_007 * 10**6]


def test_four_pins_follow_the_stretch_and_their_files(tmp_path):
    rig, own = one_jump(Rig(walk_speed=3.0)), tmp_path / "own.toml"
    own.write_text("[physics]\ngravity = -14\n")
    ghosts = ghosts_of(rig)
    for path in (own, *map(find_preset, ("moon", "snappy", "heavy"))):
        ghosts.pin(path)
    with pytest.raises(InputError, match="Unpin one"):
        ghosts.pin(own)
    assert ghosts.measures(ghosts.pinned[0][1]).apex == pytest.approx(4.88, abs=0.02)
    assert ghosts.pinned[0][1].pose(900).speed == pytest.approx(6.2, abs=0.01), "missing settings are the defaults"
    assert ghosts.pins[1].settings["gravity"] == read_preset("moon")["gravity"]
    own.write_text("[physics]\ngravity = -28\n")
    ghosts.reread_pins()
    own.write_text("gravity = ")
    with pytest.raises(InputError, match=r"own\.toml"):
        ghosts.reread_pins()
    rig.tap("jump").run(1000)
    ghosts.update()
    assert ghosts.measures(ghosts.pinned[0][1]) == pytest.approx((2.46, 0, 0.838), abs=0.01)


@pytest.mark.parametrize("played_ms", [0, 10, 1500])
def test_a_stretch_stays_within_what_was_played(played_ms):
    ghosts = ghosts_of(Rig().run(played_ms))
    for start, end in [(-5000, -1), (700, 701), (9000, 99_000), (900, 100)]:
        ghosts.choose(start, end)
        assert ghosts.stretch.steps == min(played_ms, 1000)


def test_resuming_puts_movers_back_and_they_can_be_held_there():
    rig = Rig(start=(0.5, 1, 0.5))
    rig.world.chunks.solids = [Solid("box", (-2, 0, -2), (2, 1, 2), move_by=(9, 0, 0), move_seconds=9)]
    ghosts = ghosts_of(rig.run(3000))
    ghosts.choose(0, ghosts.minute.steps)
    then = ghosts.played.pose(1000)
    assert then.time_ns == 10**9
    ghosts.resume(1000)
    for _ in range(3):
        assert (rig.world.chunks.time_ns, list(rig.body.position)) == (then.time_ns, then.position)
        assert list(rig.run(500).body.position) == ghosts.played.pose(1500).position
        ghosts.hold_movers()


@pytest.mark.parametrize("up", [44, -44])
def test_a_teleport_adds_no_rise(up):
    rig = Rig(((-40, -1, -40), (40, -1, 40), BlockType.STONE), ((18, up - 1, 0), (22, up - 1, 22), BlockType.STONE))
    rig.press("forward").run(600).player.teleport((20.5, up, 20.5))
    ghosts = ghosts_of(rig.run(600))
    assert ghosts.played.path.breaks and ghosts.measures(ghosts.played) == pytest.approx((0, 7.44, 0), abs=0.05)


@pytest.mark.parametrize(("held_ms", "cut", "told"), [(80, 0.4, 80), (80, 1, None), (600, 0.4, None), (0, 0.4, 0)])
def test_a_trail_knows_when_letting_go_lowered_its_jump(held_ms, cut, told):
    rig = Rig().run(500)
    rig.press("jump").run(held_ms).release("jump") if held_ms else rig.tap("jump")
    ghosts = ghosts_of(rig.run(1500))
    rig.world.settings.jump_cut = cut
    assert ghosts.now.cut_short_after(ghosts.now.jumps[0]) == told
    assert (ghosts.measures(ghosts.now).apex < 2.4) == (told is not None)


def test_a_dear_ghost_is_traced_off_the_frame_and_the_newest_settings_win():
    rig = on_landscape(walk_speed=100, width=8, height=16, step_height=3).press("forward").run(20_000, 100)
    ghosts = Ghosts(rig.loop, PhysicsSettings())
    assert not ghosts.ready
    until(lambda: ghosts.update() or ghosts.ready)
    ghosts.choose(0, 20_000)
    for gravity in range(-27, -9):
        rig.world.settings.gravity = gravity
        assert ghosts.behind
        ghosts.update()
    ghosts.stop()
    until(lambda: ghosts.update() or not ghosts.behind)
    assert (ghosts.changed, ghosts.stretch.steps, ghosts.late) == ({"gravity": (-28, -10)}, 20_000, False)
    assert ghosts.now.pose(20_000) == ghosts.stretch.trail(20_000, {"gravity": -10}).pose(20_000)


def test_a_trail_can_be_given_up():
    stretch, cancel = ghosts_of(one_jump(Rig())).stretch, _core.Cancel()
    assert stretch.trail(stretch.steps, {}, cancel).jumps
    cancel.set()
    with pytest.raises(InterruptedError):
        stretch.trail(stretch.steps, {}, cancel)
