"""The next start goes on where the last one ended."""

import shutil
import tomllib

from tests.levels.obj_models import floor_obj
from tests.support import FIXTURES


def title(game):
    return game.display.xdotool("getwindowname", game.window)


def test_size_game_and_workspace_come_back_and_other_kinds_of_run_leave_them(launch, yard):
    game = launch("play", "gym", size=None)
    game.wait_live()
    game.resize(800, 500)
    game.focus_panels()
    game.key("ctrl+3")
    game.find("Worst frame")
    game.quit()
    kept = (game.home / "session.toml").read_text()

    for start in (lambda: yard(size=(760, 420)), lambda: launch("play", "--seed", 3, size=(760, 420))):
        other = start()
        other.wait_text("Ghost")
        assert other.geometry()[2:] == (760, 420) and "Gym" not in title(other)
        other.key("F6")
        other.until(lambda other=other: "Ghost" not in other.texts(), "the next workspace")
        other.quit()
    assert (game.home / "session.toml").read_text() == kept

    game = launch("play", size=None)
    game.find("Worst frame")
    assert game.geometry()[2:] == (800, 500) and "Gym" in title(game).title()


def test_an_imported_model_comes_back_in_the_workspace_that_it_was_left_in(launch, tmp_path):
    (model := tmp_path / "floor.obj").write_text(floor_obj())
    game = launch("play", "blockout", "--level", model, size=None)
    game.wait_text("Find a start")
    game.focus_panels()
    game.key("ctrl+3")
    game.find("Worst frame")
    game.quit()

    game = launch("play", size=None)
    game.wait_live()
    game.wait_frames()
    assert "Worst frame" in game.texts()


def test_a_world_comes_back_until_it_is_gone(launch, tmp_path):
    def run(*arguments, says=""):
        game = launch("play", *arguments, size=None, config={"render_distance": 1})
        game.wait_text(says or "Physics")
        game.quit()
        return tomllib.loads((game.home / "session.toml").read_text())

    (home := tmp_path / "home").mkdir()
    shutil.copy(FIXTURES / "session-v1.toml", home / "session.toml")
    assert run(says='The world "hills" is no longer there') == {
        "format": 1,
        "width": 800,
        "height": 500,
        "open": {"workspace": "level", "game": "sandbox", "world": ""},
    }
    assert [path.name for path in (home / "worlds").glob("*.world")] == ["default.world"]
    assert run("--world", "dunes", "--terrain", "flat")["open"]["world"] == run()["open"]["world"] == "dunes"
