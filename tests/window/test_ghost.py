import json
import re
import subprocess
import sys

import pytest

from app import _core
from app.engine import PhysicsSettings
from app.tuning.replay.recordings import write_recording
from app.tuning.scenarios.scenario import read_scenario
from app.tuning.scenarios.simulate import simulate
from tests.engine.rig import Rig
from tests.tuning.runs import one_jump
from tests.window.moves import drag_setting, jump, type_setting

SIZE = 1100, 620


def replay(path):
    done = subprocess.run([sys.executable, "-m", "app", "replay", path, "--json"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def running_jump(game):
    game.down("w")
    game.wait(lambda frame: any(frame["velocity"]))
    jump(game)
    game.wait_live()
    game.up("w")
    return game.wait(lambda frame: frame["on_ground"] and not any(frame["velocity"]))


def weaken_gravity(game):
    drag_setting(game, "gravity", 20, steps=2)


def apex_change(game):
    return float(re.match(r"Apex (\S+) m", game.wait_text("Apex +"))[1])


def pixels(game, colour):
    """How many of the view's pixels have nearly that colour."""
    view = game.view_picture(bottom=0.88)  # above the caption
    colours = view.getcolors(1 << 24)
    return sum(count for count, seen in colours if all(abs(a - b) < 6 for a, b in zip(seen, colour, strict=True)))


@pytest.mark.parametrize("name", ["sandbox", "optishoot", "gym"])
def test_real_play_replays_to_the_same_bits(launch, tmp_path, name):
    file = tmp_path / "run.avrec"
    game = launch("play", name, "--record", file, size=SIZE)
    yaw = game.wait_live()["yaw"]
    game.down("w")
    for _ in range(4):
        game.look(35, 3)
        game.wait_frames(2)
    game.wait(lambda frame: frame["yaw"] != yaw)
    jump(game)
    game.focus_panels()
    weaken_gravity(game)
    game.wait_text("Gravity  -28 → ")
    game.key("F1")
    game.wait_gate(None)
    game.look(-60, 0)
    game.wait_live()
    jump(game)
    game.quit()

    got, last = replay(file), game.frames[-1]
    assert got["steps"] == sum(frame["steps"] for frame in game.frames)
    assert [got[key] for key in ("position", "velocity", "on_ground")] == [
        last[key] for key in ("position", "velocity", "on_ground")
    ]
    assert got["complete"] and len(got["jumps_ms"]) >= 2


def test_dragging_gravity_parts_the_trails_while_the_body_holds(yard):
    game = yard(size=SIZE)
    running_jump(game)
    held = game.focus_panels()
    game.wait_text("Drag a slider to see your jump change")
    x, y = game.find("gravity").at()
    game.move(x, y)
    game.down(1)
    game.wait_frames()
    game.move(x + 10, y)
    first = apex_change(game)
    game.move(x + 20, y)
    game.until(lambda: apex_change(game) > first > 0, "a higher ghost in mid-drag")
    game.up(1)
    game.find("Resume from here")
    game.move(2, 2)
    game.until(lambda: pixels(game, (0xF2, 0x93, 0x4E)) > 150, "the ghost's trail in the view")
    game.drag((600, 250), (700, 280), button=3)
    assert game.frames[-1]["gate"] == "panel"
    assert (game.frames[-1]["position"], game.frames[-1]["yaw"]) == (held["position"], held["yaw"])
    assert not any("Jump cut keeps" in text for text in game.texts())
    game.click("filter")
    game.type("jump cut")
    type_setting(game, "jump_cut", 0.4)
    game.wait_text("so Jump cut keeps this below the full height")


def test_a_small_window_keeps_the_slider_under_the_mouse(yard):
    game = yard(size=(640, 360))
    running_jump(game)
    game.focus_panels()
    weaken_gravity(game)
    game.wait_text("Now  ")
    game.find("gravity")


def test_scrubbing_the_timeline_holds_the_figures_there(yard):
    game = yard(size=SIZE)
    running_jump(game)
    game.focus_panels()
    game.workspace("timing")
    game.click("Last jump")
    game.workspace("tuning")
    moments = []
    for across in (0.45, 0.6):
        left, top, right, _ = game.find("lanes").rect
        game.click((left + (right - left) * across, top + 5))
        game.find("Run")
        moments += [float(text.split()[0]) for text in game.texts() if re.fullmatch(r"[\d.]+ of [\d.]+ s", text)]
    assert 0 < moments[0] < moments[1]


def test_resume_race_and_keep(yard):
    game = yard(size=SIZE)
    landed = running_jump(game)["position"]
    game.focus_panels()
    game.click("Pin preset")
    game.click("moon")
    game.choose("View", "Orbit the ghosts")
    game.wait_text("moon  ")
    game.click("Keep…")
    game.click("This stretch as a scenario")
    game.wait_text("Saved the scenario")
    scenario = read_scenario(next((game.home / "scenarios").iterdir()))
    assert scenario.expect.jumps == 1 and not scenario.expect.failures(simulate(scenario))

    game.click(game.find("moment").at(0.01))
    since = len(game.frames)
    game.click("Resume from here")
    assert game.wait(lambda frame: frame["gate"] is None, since=since)["position"][2] > landed[2] + 3

    game.key("F9")
    game.wait_text("Saved the last")
    assert replay(next((game.home / "recordings").iterdir()))["jumps_ms"]

    game.key("g")
    game.wait_text("The ghosts set off when you do")
    game.down("s")
    game.wait_text("start over")


def test_a_watched_recording_has_ghosts_of_its_own(launch, tmp_path):
    file, rig = tmp_path / "run.avrec", one_jump(Rig())
    write_recording(file, _core.ReplayBuffer(rig.loop.core).recording(), "level", PhysicsSettings())
    game = launch("replay", file, "--watch", size=SIZE)
    game.wait_text("The end")
    game.focus_panels()
    weaken_gravity(game)
    assert apex_change(game) > 0
    since = len(game.frames)
    game.key("r")
    game.wait(lambda frame: frame["gate"] == "loading", "a second viewing", since)
