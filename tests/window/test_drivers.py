"""Other systems' ways of swapping, by a stand-in for their drivers."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def start(launch):
    def on(system, size=(320, 200), **config):
        game = launch(system, script=Path(__file__).with_name("stand_in_driver.py"), size=size, config=config)
        game.wait_live()
        return game

    return on


def told(game, key):
    def lines():
        return [json.loads(line) for line in game.output.splitlines(keepends=True) if line.endswith("}\n")]

    return game.until(lambda: next((line for line in lines() if key in line), None), key)


def test_a_wait_in_the_first_call_after_the_swap_delays_no_stamp_and_counts_as_the_swaps(start):
    game = start("X11")
    (game._run / "late").touch()
    assert not told(game, "waiting_on_main")["waiting_on_main"]
    game.down("w")
    wait = told(game, "waited")
    (edge,) = game.wait(lambda frame: frame["inputs"], "the press", since=0)["inputs"]
    assert wait["waited"][0] < edge["stamp_ns"] < wait["waited"][1] < wait["swap_ns"]
    assert wait["phases"] == ["swap", "swap"]


def test_macos_swaps_on_the_main_thread_and_owns_up_to_the_cost(start):
    game = start("COCOA")
    game.resize(1100, 640)
    (game._run / "late").touch()
    wait = told(game, "waited")
    assert wait["phases"] == ["swap", "swap"] and wait["unpumped_ns"] >= wait["waited"][1] - wait["waited"][0]
    game.focus_panels()
    game.workspace("timing")
    game.wait_text("On macOS a key can be noticed up to a frame late")
    game.quit()


def test_a_hidden_window_on_wayland_keeps_to_the_refresh_rate_and_quits(start):
    game = start("WAYLAND", max_fps=0)
    (game._run / "hidden").touch()
    game.wait_frames(31)
    assert game.frames[-1]["frame_ns"] - game.frames[-31]["frame_ns"] > 28 * 1e9 / 60
    game.quit()
