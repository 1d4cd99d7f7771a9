"""A recording against the trace of the same run, however that run went and ended."""

import itertools

import pytest

from tests.window.test_ghost import SIZE, replay, running_jump

STATE = "position", "velocity", "on_ground"


def step_by_hand(game):
    game.key("p")
    game.wait_gate("paused")
    game.down("d")
    for key in ("period", "comma", "space", "comma", "period"):
        since = len(game.frames)
        game.key(key)
        game.wait(lambda frame, key=key: frame["steps"] or key == "space", "a step by hand", since)
    game.up("d")


def resume_from_here(game):
    game.focus_panels()
    game.click(game.find("moment").at(0.3))
    # GLFW drops a leap to the very pixel that it last put the cursor back on, so arrive from beside it.
    game.move(*game.find("Resume from here").at(0.4))
    game.click("Resume from here")
    game.wait(lambda frame: frame["gate"] != "panel", "play")


def switch_game(game, name):
    """Returns the frames of the game that was left."""
    game.key("Escape")
    game.wait_gate("menu")
    game.click("Switch game")
    since = len(game.frames)
    game.click(name)
    return game.frames[: game.frames.index(game.wait(lambda frame: frame["gate"] == "loading", since=since))]


@pytest.mark.parametrize("name", ["sandbox", "optishoot", "gym"])
def test_steps_by_hand_resuming_and_a_switch_of_games(launch, tmp_path, name):
    file = tmp_path / "run.avrec"
    game = launch("play", name, "--record", file, size=SIZE)
    game.wait_live()
    running_jump(game)
    resume_from_here(game)
    game.wait_live()
    step_by_hand(game)
    resume_from_here(game)
    frames = switch_game(game, "gym" if name == "sandbox" else "sandbox")
    game.wait_live()

    got = replay(file)
    assert (got["complete"], got["game"], got["steps"]) == (True, name, sum(frame["steps"] for frame in frames))
    assert [got[key] for key in STATE] == [frames[-1][key] for key in STATE]


@pytest.mark.parametrize("name", ["sandbox", "optishoot", "gym"])
def test_a_kill_leaves_nearly_everything(launch, tmp_path, name):
    game = launch("play", name, "--record", tmp_path / "run.avrec", size=(480, 270))
    game.wait_live()
    game.down("a")
    game.until(lambda: sum(frame["steps"] for frame in game.frames) > 2500)
    game.kill()
    totals = list(itertools.accumulate(frame["steps"] for frame in game.frames))
    got = replay(tmp_path / "run.avrec")
    assert not got["complete"] and got["steps"] > totals[-1] - 1500
    assert got["position"] == game.frames[totals.index(got["steps"])]["position"]
