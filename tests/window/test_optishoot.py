import csv
import shutil
import tomllib

import pytest

from app.games.optishoot.settings import RoundRules
from app.tuning.editing.settings_document import SettingsDocument
from tests.games.optishoot.rig import Rig
from tests.window.moves import type_setting


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The program's own home, so that a test can prepare it."""
    monkeypatch.setenv("ACTIVERSE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def first_target_in_pixels():
    """How far the mouse must move from the spawn, worked out in a game with no window."""
    rig = Rig()
    rig.game.on_key("drill")
    rig.until(lambda: rig.game.actors, 1)
    rig.aim(rig.game.actors[0].centre)
    camera, sensitivity = rig.game.camera, rig.game.input.sensitivity
    return round(camera.yaw / sensitivity), round(-camera.pitch / sensitivity)


def after(game, label):
    texts = game.texts()
    return texts[texts.index(label) + 1]


def test_aim_hit_a_target_finish_the_round_and_export_it(launch, home):
    across, down = first_target_in_pixels()
    rules = SettingsDocument(RoundRules(), "optishoot-rules", pytest.fail)
    # One patient target, however slow this machine is.
    rules.apply({"countdown": 0, "drill_length": 3600, "target_time": 60, "target_interval": 60})
    rules.close()
    game = launch("play", "optishoot")
    game.wait_live()
    game.wait_text("target drill")
    game.key("t")
    game.wait_text("Score")
    game.until(lambda: game.click() or "30/30" not in game.texts(), "a shot")  # a click in a stalled frame fires none
    assert after(game, "Score") == "0"
    game.look(across, down)
    game.wait(lambda frame: frame["yaw"] == pytest.approx(across * 0.12, abs=0.5), "the turn")
    game.until(lambda: game.click() or after(game, "Targets") == "1", "a destroyed target")

    game.focus_panels()
    game.click("Playtests")
    game.click("Rules")
    type_setting(game, "drill_length", 1)
    game.find("drill_length")
    game.wait_gate("results")
    game.click((640, 300))
    game.wait_text("Target drill results")
    assert after(game, "Reaction time").endswith(" ms")
    assert after(game, "Accuracy") not in ("0%", "100%")
    game.wait_text("a panel was focused and a setting changed")

    game.until(lambda: game.click("Compare") or game.frames[-1]["gate"] == "panel", "the Playtests panel")
    game.wait_text("Score by preset")
    game.click("CSV…")
    game.find("name")
    game.key("Return")
    exported = home / "exports" / "playtests.csv"
    game.until(exported.exists, "the CSV file")
    (row,) = csv.DictReader(exported.read_text("utf-8-sig").splitlines())
    assert (row["mode"], row["kills"], row["walk_speed"]) == ("drill", "1", "8.4")
    game.quit()
    (stored,) = (home / "playtests").iterdir()
    assert tomllib.loads(stored.read_text())["results"]["score"] == int(row["score"]) >= 100


def test_a_weapon_tweak_acts_at_once_undoes_and_survives_a_kill(launch, home):
    game = launch("play", "optishoot")
    game.wait_live()
    game.key("2")
    game.wait_text("6/6")
    game.focus_panels()
    game.click("Weapons")
    type_setting(game, "magazine", 11)
    game.find("magazine")
    type_setting(game, "magazine", 12)
    game.find("magazine")
    game.wait_text("12/12")
    game.key("ctrl+z")
    game.wait_text("11/11")
    draft = home / "drafts" / "optishoot-weapon-shotgun-draft.toml"
    game.until(lambda: draft.exists() and "magazine = 11" in draft.read_text(), "the draft")
    game.kill()

    game = launch("play", "optishoot")
    game.wait_live()
    game.key("2")
    game.wait_text("11/11")
    game.focus_panels()
    game.click("Weapons")
    game.key("ctrl+s")
    game.until((home / "weapons.toml").exists, "the saved file")
    assert tomllib.loads((home / "weapons.toml").read_text())["shotgun"]["magazine"] == 11


@pytest.mark.parametrize(
    ("panel", "name", "shown", "export", "opening"),
    [
        ("Weapons", "damage", "13 hp", ["Weapons", "Export weapons…"], ["Weapons", "Open weapons…"]),
        ("Physics", "walk_speed", "13 m/s", ["Export", "Export preset…"], ["Open preset…"]),
    ],
)
def test_what_is_exported_under_a_name_opens_under_that_name(launch, home, panel, name, shown, export, opening):
    def answer(text, *item):
        game.choose("File", *item)
        game.find("name")
        game.type(text)
        game.key("Return")

    game = launch("play", "optishoot")
    game.wait_live()
    game.focus_panels()
    game.click(panel)
    type_setting(game, name, 13)
    answer("heavy", *export)  # a bundled preset's name too
    game.wait_text(f"Exported to {home / 'exports' / 'heavy.toml'}")
    type_setting(game, name, 14)
    game.until(lambda: shown not in game.texts(), "another value")
    answer(str(home / "exports" / "heavy"), *opening)
    game.wait_text(shown)


def test_a_stored_round_brings_back_its_movement_weapons_and_rules(launch, home):
    rig = Rig(drill_length=1, seed=77)
    rig.game.tuner.set("gravity", -17)
    rig.weapons["rifle"].magazine = 23
    rig.play("drill")
    rig.game.close()
    shutil.rmtree(home / "drafts")
    game = launch("play", "optishoot")
    game.wait_live()
    game.wait_text("30/30")
    game.focus_panels()
    for target in ("Playtests", "round 0", "Use its settings", "Rules"):
        game.click(target)
    assert {"23/23", "77"} <= set(game.texts())
    game.click("Physics")
    game.wait_text("-17 m/s²")
