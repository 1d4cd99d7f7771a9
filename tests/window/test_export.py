from app.tuning.editing.presets import read_preset


def open_dialog(game):
    game.choose("File", "Export to an engine…")
    game.wait_text("Folder")


def test_a_refused_folder_stays_in_the_dialog_and_a_browsed_one_gets_the_export(yard, tmp_path):
    (folder := tmp_path / "docs" / "100% ##mine").mkdir(parents=True)
    (file := tmp_path / "docs" / "notes.txt").write_text("mine")
    game = yard(size=(900, 640))
    game.focus_panels()
    open_dialog(game)
    game.click("Feel sheet")
    game.wait_frames()
    game.type(str(file))
    game.key("Return")
    game.wait_text("is a file")
    game.click("Browse…")
    game.click("entry 0")
    game.click("Choose##dialog")
    game.wait_text("Folder")
    game.click("dialog")
    game.wait_text("in a browser")
    game.click("Done")
    assert (folder / "feel-sheet.html").exists() and file.read_text() == "mine"


def test_blockout_exports_its_level_and_keeps_the_feel_exported_through_undo_a_b_and_a_reload(launch, tmp_path):
    level, preset = tmp_path / "pit.toml", tmp_path / "mine.toml"
    level.write_text('start = [0, 77.25, 0]\n[[solids]]\nshape = "box"\nmin = [-5, 76, -5]\nmax = [5, 77.25, 5]\n')
    preset.write_text("[physics]\ngravity = -30\n")
    game = launch("play", "blockout", "--level", level, "--preset", preset, size=(900, 640))
    feel = game.home / "exports" / "mine-godot" / "activerse" / "feel.toml"

    def exported(gravity):
        game.until(lambda: read_preset(feel)["gravity"] == gravity, f"gravity {gravity} in feel.toml")

    def set_gravity(gravity):
        game.click("gravity")
        game.type(str(gravity))
        game.key("Return")

    game.wait_live()
    game.focus_panels()
    open_dialog(game)
    game.key("Return")  # into the folder that it offers
    game.wait_text("What to do next")
    game.click("Done")
    assert any("77.25" in scene.read_text() for scene in feel.parent.rglob("*.tscn"))
    exported(-30)
    preset.write_text("[physics]\ngravity = -31\n")
    exported(-31)
    set_gravity(-12)
    exported(-12)
    game.key("ctrl+z")
    exported(-31)
    game.key("b")
    set_gravity(-13)
    exported(-13)
    feel.chmod(0o444)
    game.key("b")
    game.wait_text("Keep exported is waiting")
    game.choose("File")
    feel.chmod(0o644)
    exported(-31)
