"""The Windows build in a window under Wine, with real keys. `.ci/wine play` runs these from this system's Python."""

import json
import os
from contextlib import ExitStack

import pytest

from app.levels.level_file import read_level
from app.tuning.editing.presets import read_preset
from tests.levels.obj_models import floor_obj
from tests.support import run_command
from tests.window.harness import Display, Program
from tests.window.moves import jump, type_setting


class WindowsProgram(Program):
    python = os.environ["WINDOWS_PYTHON"]

    def quit(self):
        """As a user does, since Windows has no signal for it."""
        self.key("Escape")
        self.move(*self.find("Quit").at())
        self.wait_frames()
        self.display.xdotool("click", 1)
        assert self.exit_status() == 0, self.output
        assert "Traceback" not in self.output


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(scope="module")
def display():
    with Display() as display:
        yield display


@pytest.fixture
def folder(tmp_path):
    """With letters from inside and outside the Western code page."""
    (folder := tmp_path / "Zoë's café, Łódź 東京").mkdir()
    return folder


@pytest.fixture
def play(display, folder):
    def start(*arguments):
        environment = {"ACTIVERSE_HOME": on_windows(folder / "home")}
        program = WindowsProgram(display, folder, "play", *arguments, size=(960, 600), environment=environment)
        stack.enter_context(program).wait_live()
        return program

    with ExitStack() as stack:
        yield start


@pytest.mark.parametrize("name", ["sandbox", "optishoot", "gym", "blockout"])
def test_a_game_is_played_and_its_recording_replays_here_to_the_same_bits(play, folder, name):
    game = play(name, "--record", on_windows(recording := folder / "essai à pied.avrec"))
    start = game.frames[-1]["position"]
    game.look(40, 0)
    game.down("w")
    jump(game)
    game.wait(lambda frame: frame["position"][::2] != pytest.approx(start[::2], abs=0.5), "a walk")
    game.up("w")
    assert len(game.screenshot(folder.parent / "played.png").getcolors(2**24)) > 100
    game.quit()
    replayed = json.loads(run_command("replay", recording, "--json").stdout)
    assert (replayed["complete"], replayed["first_difference"], bool(replayed["jumps_ms"])) == (True, None, True)


def test_a_preset_is_saved_and_reopened(play, folder):
    (preset := folder / "légère.toml").write_bytes("# Très léger\r\n[physics]\r\ngravity = -9\r\n".encode("cp1252"))
    game = play("gym", "--preset", on_windows(preset))
    game.focus_panels()
    type_setting(game, "gravity", -13.5)
    game.wait_text("unsaved")
    game.key("ctrl+s")
    game.until(lambda: read_preset(preset)["gravity"] == -13.5, "the save")
    assert preset.read_bytes().startswith("# Très léger\r\n".encode("cp1252"))
    game.kill()

    game = play("gym")
    game.wait_text("légère")
    game.wait_text("-13.5")


def test_a_world_is_saved_and_reopened(play, folder):
    game = play("sandbox", "--world", "Forêt")
    for line in ("/fill -3 89 -3 3 89 3 brick", "/tp 0.5 91 0.5"):
        game.key("t")
        game.wait_gate("chat")
        game.type(line)
        game.key("Return")
        game.wait_gate(None)
    game.wait(lambda frame: frame["on_ground"] and frame["position"][1] > 89, "the platform")
    game.quit()
    assert (folder / "home" / "worlds" / "Forêt.world").is_file()

    game = play("sandbox", "--world", "Forêt")
    assert game.wait_frames(10)["position"] == pytest.approx([0.5, 90, 0.5], abs=0.001)


def test_a_level_is_made_from_a_model_saved_and_reopened(play, folder):
    (model := folder / "château fort.obj").write_text(floor_obj(5))
    game = play("blockout", "--level", on_windows(model))
    game.focus_panels()
    game.key("ctrl+s")
    game.wait_text("Save the level")
    game.type("keep")
    game.key("Return")
    game.until((level := folder / "home" / "levels" / "keep.toml").exists, "the saved level")
    assert list(read_level(level).files) == [model]
    game.kill()

    game = play("blockout", "--level", on_windows(level.rename(level.with_stem("donjon é"))))
    assert game.wait_frames(10)["position"][1] == pytest.approx(5, abs=0.01)
