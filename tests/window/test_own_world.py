from pathlib import Path

from tests.support import ROOT
from tests.test_docs import blocks
from tests.window.moves import type_setting

EXAMPLES = blocks(ROOT / "docs" / "own-world.md", "python")


def write(path, example):
    """As a script that imports from its own folder, and takes the harness's keywords for `app.run`."""
    start, _, end = example.rpartition(")")
    own_folder = f"import json, sys\nsys.path.insert(0, {str(path.parent)!r})\n"
    path.write_text(f"{own_folder}{start}, **json.loads(sys.argv[1])){end}")
    return path


def test_the_manuals_world_plays(launch, tmp_path):
    game = launch(script=write(tmp_path / "islands.py", EXAMPLES[0]), size=(960, 540))
    game.wait_live()
    game.down("w")
    game.wait_text("5 coins to go")
    game.quit()


def test_the_manuals_own_settings_are_tuned_undone_and_kept(launch, tmp_path):
    def rise_after_a_click():
        game.click()
        return max(frame["velocity"][1] for frame in game.frames)

    (tmp_path / "islands.py").write_text(EXAMPLES[0])
    script = write(tmp_path / "tuned.py", EXAMPLES[1])
    game = launch(script=script, size=(960, 540))
    game.wait_live()
    game.focus_panels()
    type_setting(game, "gravity", -20)
    game.click("Rocket")
    for thrust in (33, 44):
        type_setting(game, "thrust", thrust)
        game.wait_text(f"{thrust} m/s")
    game.key("ctrl+z")
    game.wait_text("33 m/s")
    game.quit()

    game = launch(script=script, size=(960, 540))
    game.wait_live()
    game.wait_text("33 m/s")
    assert 25 < game.until(rise_after_a_click, "a rocket, which a stall may swallow") <= 33
    game.focus_panels()
    game.click("Physics")
    game.wait_text("-20 m/s")
    game.quit()


def test_tabs_that_do_not_fit_are_reached_through_a_list(launch, tmp_path):
    (tmp_path / "islands.py").write_text(EXAMPLES[0])
    more = 'Rocket())\n        self.add_settings("Physics", Rocket(thrust=77))'
    game = launch(script=write(tmp_path / "tuned.py", EXAMPLES[1].replace("Rocket())", more)), size=(960, 540))
    game.wait_live()
    game.focus_panels()
    game.click("panel")
    game.click("My Physics")
    game.wait_text("77 m/s")
    game.quit()


def test_the_picture_and_the_sliders_follow_a_world_that_has_its_own_panels_module(launch, tmp_path):
    def ground_is_green():
        red, green, blue = game.view_picture(0.5, 0.61).getpixel((0, 0))
        return green > 1.2 * max(red, blue)

    (tmp_path / "panels.py").write_text("OWNER = 'mine'")
    script = write(tmp_path / "changing.py", Path(__file__).with_name("changing.py").read_text())
    game = launch(script=script, size=(960, 540))
    game.wait_live()
    assert ground_is_green()
    game.key("x")
    game.wait_text("-4.25")
    game.wait_text("Surface: ice")
    game.until(lambda: not ground_is_green(), "the ice")
    game.focus_panels()
    type_setting(game, "gravity", -6.5)
    game.wait_text("-6.5")
    game.key("F1")
    game.wait_live()
    game.key("x")
    game.until(ground_is_green, "the grass again")
    game.key("x")
    game.wait_text("-6.5")
    game.quit()
    assert game.output == "mine mine -6.5\n"
