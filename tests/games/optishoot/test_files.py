import csv
import shutil

import pytest

from app.engine import InputError
from app.files.writer import entries_of, render
from app.games.optishoot.round_groups import group_rounds
from app.games.optishoot.settings import Weapon
from app.games.optishoot.stored_rounds import StoredRounds, export_rounds
from app.games.optishoot.weapon_set import WeaponSet
from tests.support import FIXTURES, until


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def stored(warnings):
    rounds = StoredRounds(warnings.append)
    until(lambda: rounds.results() is not None)
    return rounds.results()


def test_a_round_comes_back_with_its_settings(start):
    rig = start(preset="floaty", drill_length=3)
    rig.game.tuner.set("walk_speed", 9.25)
    rig.weapons["launcher"].knockback = 33
    played = rig.play("drill")
    rig.game.close()
    (result,) = stored([])
    assert result.as_row() == played.as_row()
    assert (result.setup.label, result.setup.weapons["launcher"].knockback) == ("floaty + walk_speed 9.25", 33)


def test_a_version_1_round_opens(home):
    (home / "playtests").mkdir(parents=True)
    shutil.copy(FIXTURES / "round-v1.toml", home / "playtests")
    (result,) = stored([])
    assert (result.mode, result.seconds, result.marks) == ("fight", 20, ("panel_focused",))
    assert (result.setup.label, result.setup.settings.gravity) == ("defaults + gravity -20", -20)
    assert result.setup.weapons["shotgun"].pellets == 9
    assert result.measures["score"] == 100 * result.measures["kills"] - 50 * result.measures["deaths"]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text.replace("format = 1", "format = 2"), "format 2 is newer"),
        (lambda text: text[: text.index("[rules]")], "cut short"),
        (lambda text: text.replace('played = "', 'played = "x'), "a date and time"),
        (lambda text: text.replace("kills =", "#"), "kills"),
        (lambda text: text.replace("score =", "score = = "), "line"),
        (lambda text: "\0\1" + text, "binary"),
        (lambda text: "", "cut short"),
    ],
)
def test_a_damaged_round_gives_a_notice_and_is_left_alone(start, home, damage, words):
    text = damage((FIXTURES / "round-v1.toml").read_text("utf-8"))
    path = put(home / "playtests" / "damaged.toml", text)
    rig = start(drill_length=1)
    rig.play("drill")
    rig.game.close()
    warnings = []
    assert len(stored(warnings)) == 1
    assert [("damaged.toml" in one, words in one) for one in warnings] == [(True, True)]
    assert path.read_text("utf-8") == text


def test_a_round_that_cannot_be_written_says_so_and_is_written_later(start, home):
    obstacle = put(home / "playtests", "a file, where the folder should be")
    rig = start(drill_length=1)
    rig.play("drill")
    rig.until(lambda: rig.game.warnings, 600, lambda: rig.game.stored_rounds.close())
    assert "not stored yet" in rig.game.warnings[0]
    obstacle.unlink()
    rig.game.close()
    assert len(stored([])) == 1


def test_the_csv_has_results_and_settings_and_no_formula(start, tmp_path):
    rig = start(preset=put(tmp_path / "=1+1.toml", "[physics]\ngravity = -12\n"), drill_length=2)
    result = rig.play("drill")
    export_rounds(tmp_path / "rounds.csv", until(rig.game.stored_rounds.results))
    (row,) = csv.DictReader((tmp_path / "rounds.csv").read_text("utf-8-sig").splitlines())
    assert (row["preset"], row["gravity"], row["rifle.fire_rate"]) == ("'=1+1", "-12.0", "800.0")
    assert float(row["score"]) == result.measures["score"]


def test_the_bundled_weapons():
    weapons = WeaponSet(pytest.fail).weapons
    assert [weapon.style for weapon in weapons.values()] == ["rifle", "shotgun", "launcher"] == list(weapons)
    assert weapons["rifle"].move_multiplier == 1


def test_a_version_1_weapons_file_changes_one_weapon_and_adds_another(start, home):
    put(home / "weapons.toml", (FIXTURES / "weapons-v1.toml").read_text("utf-8"))
    rig = start()
    rig.game.on_key("weapon_4")
    assert (rig.weapons["rifle"].damage, rig.weapons["rifle"].fire_rate) == (25, 800)
    assert (rig.player.weapon_name, rig.player.gun.weapon.aim_zoom) == ("sniper", 6)
    (home / "weapons.toml").unlink()
    rig.run(0.5)
    assert rig.player.weapon_name == "sniper"  # an editor may be about to put the file back
    rig.run(0.8)
    assert rig.player.weapon_name == "rifle"


def test_tweaks_outlive_a_restart_and_can_still_be_undone(start):
    rig = start()
    rig.game.weapon_set.documents["shotgun"].set("pellets", 20)
    rig.game.rules.set("bots", 6)
    rig.game.close()
    game = start().game
    tweaks = game.weapon_set.documents["shotgun"]
    assert (tweaks.settings.pellets, tweaks.unsaved, game.rules.settings.bots) == (20, True, 6)
    tweaks.history.undo()
    assert (tweaks.settings.pellets, tweaks.unsaved) == (9, False)


def test_saving_keeps_comments_and_an_export_loads_back(home, tmp_path):
    path = put(home / "weapons.toml", "# Mine\n[Rifle]\nfireRate = 900 # fast\n")
    weapon_set = WeaponSet(pytest.fail)
    weapon_set.weapons["rifle"].update({"fire_rate": 950, "recoil": 0.1})
    weapon_set.export(tmp_path / "few.toml", only_changed=True)
    weapon_set.save()
    assert "fireRate = 950.0 # fast" in path.read_text("utf-8")
    assert not weapon_set.unsaved
    assert WeaponSet(pytest.fail).weapons == weapon_set.weapons
    assert (tmp_path / "few.toml").read_text("utf-8").count("=") == 3
    path.unlink()
    fresh = WeaponSet(pytest.fail)
    assert fresh.is_weapons_file(tmp_path / "few.toml")
    assert not fresh.is_weapons_file(FIXTURES / "preset-v1.toml")
    fresh.load(tmp_path / "few.toml")
    assert fresh.weapons == weapon_set.weapons


def test_an_edit_reloads_live_and_keeps_other_tweaks(start, home):
    rig = start()
    rig.game.weapon_set.documents["rifle"].set("recoil", 3)
    put(home / "weapons.toml", "[rifle]\ndamage = 44\n")
    rig.run(0.5)
    assert (rig.weapons["rifle"].damage, rig.weapons["rifle"].recoil) == (44, 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[rifle]\ndamage = 1\nfire_rat = 5\n", 'line 3: unknown key "fire_rat" at [rifle]. Did you mean "fire_rate"?'),
        ("[rifle]\ndamage = 1\n[shotgun]\npellets = 0\n", "line 4: pellets is 0; it must be a whole number from 1"),
        ("damage = 1\n", 'line 1: "damage" belongs to no weapon'),
        ("format = 2\n", "format 2 is newer"),
        ("[Physics]\ngravity = -9\n", "line 1: [Physics] holds movement, not a weapon"),
        ("[rifle]\ndamage = 1\n[Shotgn]\ndamage = 2\n", 'line 3: there is no weapon "Shotgn". Did you mean "shotgun"'),
        *((f"[{name}]\ndamage = 1\n", 'Did you mean "rifle"') for name in ("rifel", "riffle", "rifles", "rofle")),
        ("[rifle]\ndamage = 1\n[rifel]\ndamage = 2\n", 'Did you mean "rifle"'),
        ('[""]\n', "a weapon's name"),
        ("".join(f"[w{number}]\n" for number in range(7)), "at most 9"),
    ],
)
def test_a_bad_weapons_file_applies_nothing_and_is_not_overwritten(home, text, words):
    path, warnings = put(home / "weapons.toml", text), []
    weapon_set = WeaponSet(warnings.append)
    assert words in warnings[0]
    assert weapon_set.weapons["rifle"].damage == 20
    with pytest.raises(InputError):
        weapon_set.save()
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("name", ["rifle2", "rifle_b", "rifleB", "x-rifle", "rifleman", "railgun", "r"])
def test_a_weapon_is_added_under_a_name_that_is_no_slip(home, name):
    put(home / "weapons.toml", f"[{name}]\ndamage = 7\n")
    assert WeaponSet(pytest.fail).weapons[name].damage == 7


def test_a_weapon_that_was_saved_opens_whatever_its_name(home):
    weapons = (entries_of(Weapon(damage=7), under=(name,)) for name in ("rifle", "trifle"))
    put(home / "weapons.toml", render(entry for entries in weapons for entry in entries))
    assert WeaponSet(pytest.fail).weapons["trifle"].damage == 7


@pytest.mark.parametrize("interrupt", [lambda path: path.write_text(""), lambda path: path.unlink()])
def test_an_editors_slow_save_leaves_the_weapons_and_their_undo_alone(start, home, interrupt):
    path = put(home / "weapons.toml", "[rifle]\ndamage = 25\n[sniper]\n")
    rig = start()
    rig.run(0.3)
    interrupt(path)
    rig.run(0.5)
    assert (rig.weapons["rifle"].damage, "sniper" in rig.weapons) == (25, True)
    put(path, "[rifle]\ndamage = 30\n[sniper]\n")
    rig.run(0.3)
    assert [entry.values["damage"] for entry in rig.game.weapon_set.documents["rifle"].history.entries] == [25, 30]
    assert not rig.game.warnings


def test_rounds_are_alike_when_only_movement_differs(start):
    first, second, third = (start(preset=name, drill_length=1) for name in ("moon", "heavy", "heavy"))
    third.weapons["rifle"].damage = 21
    rounds = [rig.play("drill") for rig in (first, second, third)]
    assert [group.rounds for group in group_rounds(rounds, "drill")] == [rounds[:2], rounds[2:]]


def test_a_seed_from_the_command_line_lasts_one_run_and_one_from_the_panel_stays(start):
    def session(flag, **changes):
        game = start(seed=flag).game
        began = game.rules.settings.seed
        game.rules.apply(changes)
        game.close()
        return began

    assert [session(7), session(None, seed=5), session(8, bots=6), session(None)] == [7, 1, 8, 5]
    assert [session(9, seed=4), session(None)] == [9, 4]
    assert start().game.rules.settings.bots == 6


def test_opening_a_misspelt_weapon_suggests_the_nearest_and_changes_nothing(home):
    weapon_set = WeaponSet(pytest.fail)
    with pytest.raises(InputError, match='Did you mean "shotgun"'):
        weapon_set.load(put(home / "mine.toml", "[rifle]\ndamage = 1\n[shotgn]\ndamage = 2\n"))
    assert not weapon_set.unsaved
