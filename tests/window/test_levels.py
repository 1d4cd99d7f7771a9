import pytest

from app.levels.level_file import read_level
from app.levels.mesh_files import read_mesh
from tests.levels.obj_models import floor_obj


def stands_at(game, height):
    return game.wait(lambda frame: frame["on_ground"] and frame["position"][1] == pytest.approx(height, abs=0.01))


def test_a_model_dropped_on_another_game_is_fitted_saved_reloaded_and_exported(yard, launch, tmp_path):
    model, level = tmp_path / "grey.obj", tmp_path / "grey level.toml"
    game = yard(size=(900, 720))
    model.write_text("v 0 nan 0\n")
    game.drop(model)
    game.wait_text("grey.obj")
    assert "Level##tab" not in [item.label for item in game.items()]
    model.write_text(floor_obj(5, scale=100))
    game.drop(model)
    game.wait_text("Was it made in centimetres?")
    game.focus_panels()
    game.click("Centimetres")
    game.wait_text("20 by 20 m, and 1 m high")

    game.key("ctrl+s")
    game.wait_text("Save the level")
    game.type(str(level))
    game.key("Return")
    game.until(level.exists, "the saved level")
    assert 'file = "grey.obj"' in level.read_text()
    game.click("Physics")
    game.click("gravity")
    game.type("-20")
    game.key("Return")
    game.wait_text("unsaved")
    game.key("ctrl+s")
    game.wait_text("Save the preset")
    game.click("Cancel")
    game.click("Level##tab")
    game.choose("File", "Export", "Export level as .glb…")
    game.find("name")
    game.key("Return")
    game.until((exported := game.home / "exports" / "grey level.glb").exists, "the export")
    assert read_mesh(exported).mesh.bounds == ([-10, 4, -10], [10, 5, 10])

    game.click("Z up")
    game.wait_text("20 by 1 m, and 20 m high")
    level.write_text(level.read_text().replace("step_height = 0.4", "step_height = 0.25"))
    game.click("Use the file")
    game.wait_text("Step height: 0.25 m")
    game.kill()

    game = launch("play", "blockout", size=(640, 360))
    assert stands_at(game, 5)["position"] == pytest.approx(read_level(level).start, abs=0.01)
    model.write_text(floor_obj(3, scale=100))
    stands_at(game, 3)
