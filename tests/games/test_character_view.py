"""What the bundled games share of the camera and the figure."""

import itertools
import statistics

import pytest

from app import _core
from app.engine import BlockType, GameLoop, PhysicsSettings, Scene, ScriptedClock
from app.games.base import Launch
from app.games.blockout import Blockout
from app.games.gym import Gym
from app.games.optishoot import OptiShoot
from app.games.replay import Replay
from app.games.sandbox import Sandbox
from app.tuning.replay.recordings import read_recording, write_recording
from tests.engine.rig import FLOOR, LIVELY, Rig

_BOX_NUMBERS, _YAW = 13, 10


@pytest.fixture
def game(request):
    """Standing on a floor high above its own world, with a 1 m step ahead."""
    game = request.param(Launch())
    GameLoop(game, clock=ScriptedClock()).frame()
    game.chunks.fill((-20, 99, -20), (20, 99, 20), BlockType.STONE)
    game.chunks.fill((-20, 100, -20), (20, 100, -4), BlockType.STONE)
    game.controller.teleport((0.5, 100, 0.5))
    game.controller.yaw = game.camera.yaw = game.camera.pitch = 0
    play(game, 5)
    yield game
    game.tuner.close()
    game.close()


def play(game, frames, *keys):
    """The camera's height after each frame, at 60 Hz."""
    heights = []
    for key in keys:
        game.input.push(key, True)
    for _ in range(frames):
        game.loop.clock.advance(1000 / 60)
        game.loop.frame()
        heights.append(game.camera.position.y)
    for key in keys:
        game.input.push(key, False)
    return heights


def drawn(game):
    game.view.draw(scene := Scene())
    return scene


@pytest.mark.parametrize("game", [Sandbox, Gym, Blockout, OptiShoot], indirect=True)
@pytest.mark.parametrize("other_view", [False, True])
def test_a_step_of_a_metre_moves_the_camera_at_most_a_quarter_a_frame(game, other_view):
    game.tuner.load("quake3")  # a preset that says nothing of the camera leaves the game's own
    game.tuner.set("step_height", 1.0)
    if other_view:
        game.on_key("view")
    heights = play(game, 90, "w")
    assert heights[-1] - heights[0] == pytest.approx(1, abs=0.01)
    assert max(abs(after - before) for before, after in itertools.pairwise(heights)) <= 0.25


@pytest.mark.parametrize("game", [Sandbox, Gym, Blockout], indirect=True)
def test_the_figure_faces_its_travel_over_a_shadow_on_what_it_would_land_on(game):
    game.view.shown = True
    game.tuner.set("turn_speed", 720.0)
    play(game, 20, "d")
    assert statistics.median(drawn(game)._boxes[_YAW::_BOX_NUMBERS]) == pytest.approx(90), "arms swing outward"
    for z, ground in ((-2.6, 100), (-2.8, 101)):  # the second has only the edge of its box over the step
        game.controller.teleport((0.5, 104, z))
        play(game, 1)
        assert drawn(game)._shadows[1] == pytest.approx(ground)


def test_a_replay_is_seen_through_the_camera_that_it_was_played_with(tmp_path):
    rig = Rig(FLOOR, ((-40, 0, -40), (40, 0, -4), BlockType.STONE), step_height=1.0, **LIVELY)
    rig.player.perspective, rig.world.camera.pitch = "above", -15
    live = [rig.press("forward").run(10).world.camera.position for _ in range(150)]
    rig.player.teleport((20, 0, 20))
    live += [rig.run(10).world.camera.position for _ in range(50)]
    write_recording(tmp_path / "run.avrec", _core.ReplayBuffer(rig.loop.core).recording(), "level", PhysicsSettings())
    replay = Replay(read_recording(tmp_path / "run.avrec"), None, "")
    loop = GameLoop(replay, clock=ScriptedClock())
    loop.frame()
    for position in live:
        loop.clock.advance(10)
        loop.frame()
        assert (replay.camera.position - position).length() < 0.1
