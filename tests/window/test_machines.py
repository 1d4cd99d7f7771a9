import signal
import subprocess

import pytest
from PIL import Image

from tests.window.harness import Display, Program


@pytest.mark.parametrize("threaded_swap", [True, False])
def test_quit_after_counts_from_play_and_saves_the_last_frame(launch, tmp_path, threaded_swap):
    picture = tmp_path / "last frame.png"
    flags = "--quit-after", 0.5, "--screenshot", picture
    game = launch("play", "sandbox", *flags, size=(400, 300), config={"threaded_swap": threaded_swap})
    assert game.exit_status() == 0, game.output
    loading = [frame for frame in game.frames if frame["gate"] == "loading"]
    assert loading[-1]["chunks"]["finished"] == loading[-1]["chunks"]["wanted"] > 0
    assert game.frames[-1]["gate"] is None and game.frames[-1]["frame_ns"] - loading[-1]["frame_ns"] > 0.45e9
    with Image.open(picture) as image:
        assert image.size == (400, 300) and len(image.getcolors(400 * 300)) > 200


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_quits_cleanly(yard, name):
    game = yard()
    game.process.send_signal(getattr(signal, name))
    assert (game.exit_status(), game.output) == (0, "closed\n")


def test_a_stopped_process_carries_on_after_a_stall(yard):
    game = yard()
    start = len(game.frames)
    game.process.send_signal(signal.SIGSTOP)
    game.display.xdotool("sleep", 0.4)
    game.process.send_signal(signal.SIGCONT)
    assert game.wait(lambda frame: frame["stalled"], "a stall", since=start)["steps"] == 250
    game.down("w")
    game.wait(lambda frame: frame["velocity"][2] < 0, "walking")


def test_every_screen_works_in_the_smallest_window_and_after_resizing(yard):
    game = yard(size=(320, 200))
    game.focus_panels()
    assert all(0 <= side <= limit for side, limit in zip(game.find("gravity").at(), game.size, strict=True))
    game.key("Escape")
    game.click("Keys")
    game.click("Options")
    game.key("F2")
    game.resize(1, 1)
    game.key("Escape", "Escape")
    game.resize(1, 600)
    game.resize(1200, 700)
    game.wait_text("Chunks")
    right_edge = game.screenshot().crop((1100, 0, 1200, 700))
    assert len(right_edge.getcolors(70_000)) > 50
    game.quit()


def test_a_minimised_window_idles_and_full_screen_comes_and_goes(tmp_path):
    with Display((800, 600)) as display:
        manager = subprocess.Popen(["openbox"], env=display.environment | {"HOME": str(tmp_path)})
        try:
            with Program(display, tmp_path, "play", size=(400, 300), config={"max_fps": 0}) as game:
                game.wait_live()
                for geometry in ("800x600", "400x300"):
                    game.key("F11")
                    game.until(lambda g=geometry: g in display.xdotool("getwindowgeometry", game.window), geometry)
                display.xdotool("windowminimize", "--sync", game.window)
                game.wait_frames(5)
                game.wait_frames(6)
                assert game.frames[-1]["frame_ns"] - game.frames[-7]["frame_ns"] > 5 * 0.09e9
                display.xdotool("windowactivate", game.window)
                game.wait_text("Live")
        finally:
            manager.terminate()
            manager.wait()


def test_an_error_in_a_world_saves_first_and_leaves_a_log(yard):
    game = yard()
    game.key("equal", "x")
    assert game.exit_status() == 1
    (log,) = (game.home / "logs").iterdir()
    assert "the yard broke" in log.read_text() and str(log) in game.output and "closed" in game.output
    yard().wait_text("unsaved changes from last time")


def test_an_error_in_a_panel_does_the_same(launch, tmp_path):
    script = tmp_path / "broken_panel.py"
    script.write_text(
        "import json, sys, app, panels.physics\n"
        "from tests.window.yard import Yard\n"
        "panels.physics.PhysicsPanel.draw = lambda self: 1 / 0\n"
        "app.run(Yard, **json.loads(sys.argv[1]))\n"
    )
    game = launch(script=script, size=(640, 360))
    game.wait_live()
    game.key("equal", "F1")
    assert game.exit_status() == 1
    assert "closed" in game.output and "ZeroDivisionError" in next((game.home / "logs").iterdir()).read_text()
    assert any((game.home / "drafts").iterdir())


@pytest.mark.parametrize("name", ["sandbox", "optishoot"])
def test_an_unwritable_home_gives_one_notice_and_play_goes_on(launch, tmp_path, name):
    (tmp_path / "file").touch()
    game = launch("play", name, size=(640, 360), environment={"ACTIVERSE_HOME": str(tmp_path / "file" / "home")})
    game.wait_live()
    game.key("equal", "F1", "equal", "F1")
    game.wait_text("Your draft is not being kept")
    game.wait_live()
    (notice,) = (text for text in game.texts() if "set ACTIVERSE_HOME" in text)
    assert ("The world is not being saved" in notice) == (name == "sandbox")
    game.quit()
    assert game.output.count("Cannot write") == 1


def test_a_refused_preset_creates_no_world(launch):
    game = launch("play", "sandbox", "--world", "new", "--preset", "no such preset")
    assert game.exit_status() == 2 and not game.home.exists()


def test_no_opengl_3_3_is_one_message(launch):
    game = launch("play", environment={"MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert game.exit_status() == 2
    assert "OpenGL 3.3" in game.output and len(game.output.splitlines()) == 1
