import pytest

from app.engine import BlockType, ChunkStreamingManager, EngineConfig, Scene


def test_crouching_lowers_the_eye_and_stops_at_the_edge(play):
    play.say("/tp 0.5 100 -19")
    play.game.input.push("left_ctrl", True)
    play.hold("w", seconds=1.5)
    assert play.body.on_ground and -20.3 <= play.body.position.z < -20
    assert play.game.camera.position.y == pytest.approx(100 + 1.62 * 0.8)


def test_flying_hovers_rises_and_ends_in_a_fall(play):
    play.game.on_key("fly")
    play.hold("space", seconds=0.4)
    height = play.body.position.y
    play.run(1)
    assert play.body.position.y == height > 103
    play.game.on_key("fly")
    play.run(1.5)
    assert play.body.position.y == pytest.approx(100, abs=0.1)


def test_the_view_from_behind_shows_the_figure_and_leaves_the_path_alone(play):
    paths = []
    for _ in range(2):
        play.say("/tp 0.5 100 0.5")
        play.run(0.1)
        paths.append([record.position for record in play.hold("w", "space", seconds=1)])
        play.game.on_key("view")
    assert paths[0] == paths[1]
    play.game.on_key("view")
    play.run(0.02)
    play.game.draw(scene := Scene())
    assert play.game.camera.position.z == pytest.approx(play.body.position.z + 4)
    assert scene._boxes and scene._shadows[1] == pytest.approx(100)


@pytest.mark.parametrize("wall", [1, 9])
def test_from_behind_the_block_under_the_crosshair_is_the_one_that_breaks(play, wall):
    play.say(f"/fill {wall} 100 -9 {wall} 109 9 stone")
    play.say("/tp 0.7 100 0.5")
    play.game.on_key("view")
    play.game.camera.pitch = -30
    play.run(0.02)
    camera = play.game.camera
    seen = play.game.chunks.raycast(camera.position, camera.forward(), 20).cell
    play.hold("mouse_left")
    assert seen[1] == 99 and play.block(*seen) is None


@pytest.mark.parametrize(("block", "sound"), [("stone", "step_stone"), ("grass", "step_grass"), ("ice", "step_ice")])
def test_footsteps_follow_the_surface(play, block, sound):
    play.say(f"/fill -20 99 -20 20 99 20 {block}")
    play.hold("w", seconds=2)
    assert set(play.sounds()) == {sound} and 4 <= len(play.sounds()) <= 8


def test_a_jump_sounds_once_and_so_does_its_landing(play):
    play.hold("space")
    play.run(2)
    assert play.sounds() == ["jump", "land", "step_stone"]


def test_teleporting_and_standing_are_silent(play):
    play.say("/tp 9 100 9")
    play.run(1)
    assert play.sounds() == []


def test_a_dive_splashes_once_and_jump_swims_back_up(play):
    play.say("/fill -5 100 -5 5 107 5 water")
    play.say("/tp 0.5 112 0.5")
    play.run(1.5)
    depth = play.body.position.y
    play.hold("space", seconds=0.5)
    assert play.sounds() == ["splash"]
    assert play.body.fluid is BlockType.WATER and play.body.position.y > depth


@pytest.fixture
def streamed(open_sandbox):
    """The smallest streaming distance, with nothing taking its meshes: terrain is as late as it can be."""
    play = open_sandbox()
    play.loop.streaming = ChunkStreamingManager(play.game.chunks, EngineConfig(render_distance=1, render_distance_y=1))
    yield play
    play.loop.streaming.close()


def assert_never_in_terrain(play, seconds):
    for _ in range(round(seconds / 0.02)):
        x, y, z = play.run(0.02)[0].position
        assert play.block(x, y + 0.01, z) in (None, BlockType.WATER)
        assert y >= -15 and not play.game.player.moved.respawns


def test_top_speed_never_outruns_the_ground(streamed):
    for line in ("sprint_speed 100", "stone_speed 5", "step_height 3", "gravity -500", "terminal_velocity -500"):
        assert streamed.say(f"/set {line}").kind == "answer"
    for key in ("w", "left_shift"):
        streamed.game.input.push(key, True)
    travelled = 0
    for yaw in range(0, 360, 45):
        streamed.say("/tp ~ 900 ~")
        start, streamed.game.camera.yaw = streamed.body.position * 1, yaw
        assert_never_in_terrain(streamed, 3)
        travelled += abs(streamed.body.position.x - start.x) + abs(streamed.body.position.z - start.z)
    assert travelled > 1500


@pytest.mark.parametrize("far", [10_000, -10_000_000, 100_000_000])
def test_a_far_teleport_lands_on_the_terrain(streamed, far):
    streamed.say(f"/tp {far} 70 {-far}")
    assert_never_in_terrain(streamed, 8)
    assert streamed.body.on_ground and streamed.body.position.x == far


def test_a_respawn_far_away_stands_on_unloaded_ground(streamed):
    spawn = streamed.game.player.spawn
    streamed.say("/tp 50000 70 0")
    streamed.run(1)
    streamed.say("/tp ~ -20 ~")
    assert streamed.game.chunks.get_block(spawn.x, spawn.y - 1, spawn.z) is None
    streamed.run(0.1)
    assert_never_in_terrain(streamed, 1)
    assert streamed.body.position == spawn and streamed.body.on_ground
