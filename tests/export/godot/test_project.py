"""The exported project: what it holds, that it plays, and that it follows feel.toml."""

import json
from dataclasses import replace

import pytest

from app.engine import PhysicsSettings
from app.engine.pad import PadSettings, response
from app.export.bundle import Source
from app.levels.level import Goal, Level
from tests.export.godot.engine import HERE, RunningGame, export, run
from tests.export.reference import Case
from tests.export.trials import box

AWKWARD = 'a "b" \\ \\u0041 {name} %s é 😀 ; # ]\n[node name="X"]\nscript = 1'
DEFAULTS = Source("defaults", PhysicsSettings())
ISLAND = Level((1.0, 2.0, 0.0), 90.0, solids=(box((-3, 0, -3), (3, 2, 3)),), goals=(Goal(AWKWARD, (0, 2, 0)),))


def our_height(**values):
    return pytest.approx(Case("", "standing jump", values).path[:, 1].max(), abs=0.01)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_existing_project_only_gains_one_folder(tmp_path):
    (tmp_path / "project.godot").write_bytes(b"config_version=5\n")
    files = contents(export(DEFAULTS, tmp_path))
    assert files.pop("project.godot") == b"config_version=5\n"
    assert {name.split("/")[0] for name in files} == {"activerse"}


def test_exporting_again_updates_the_settings_and_keeps_edits_and_the_level(tmp_path):
    export(replace(DEFAULTS, level=ISLAND), tmp_path)
    (tmp_path / "activerse" / "motor" / "jump.gd").write_text("# mine\n")
    before, after = contents(tmp_path), contents(export(Source("other", PhysicsSettings(gravity=-9.0)), tmp_path))
    assert {name for name in after if after[name] != before[name]} == {
        "activerse/feel.toml",
        "activerse/feel.toml.tres",
    }


def test_it_plays_its_level_with_keys_and_stick_and_text_stays_text(project):
    folder = export(Source(AWKWARD, PhysicsSettings(), ISLAND), project.parent / "other")
    with (folder / "project.godot").open("a") as file:
        file.write("\n[debug]\ngdscript/warnings/untyped_declaration=2\ngdscript/warnings/unused_variable=2\n")
    found = json.loads(run(folder, "--fixed-fps", 60, "--script", HERE / "inspect.gd").splitlines()[-1])
    assert (found["name"], found["goal"]) == (AWKWARD.replace("\n", " "), AWKWARD)
    assert found["feel"] == (folder / "activerse" / "feel.toml").read_text("utf-8")
    assert found["start"] == pytest.approx(ISLAND.start, abs=0.005) and found["fell_back"]
    assert found["key"] == pytest.approx([6.2, 0], abs=0.01)
    assert found["0.1"] == pytest.approx([0, 0], abs=0.01)
    assert found["0.6"] == pytest.approx([0, 6.2 * response(0.6, PadSettings())], abs=0.01)


def test_a_running_game_follows_the_file_and_keeps_the_last_good_values(project):
    feel = project / "activerse" / "feel.toml"
    broken = {
        "[physics]\ngravity = -9\nwalk_speed = ": "line 3: expected [table] or key = value",
        "[physics]\ngravity = 5": "physics.gravity must be a number from -500",
        "[physics]\ngravity = nan": "physics.gravity must be a number",
        "[physics]\ngravity = -9\ngravity = -8": "physics.gravity is given twice",
        "[physics]\ngravity = -9\nair_jumps = 1.5": "must be a whole number",
        "[physics]\ngravty = -9": "physics.gravty is not a setting",
        "[moves]\nauto_jump = 1": "must be true or false",
        "format = 2": "reads format 1",
        "": "",
        "# Cut off": "",
    }
    with RunningGame(project) as game:
        assert game.jump_height() == our_height()
        export(Source("moon", PhysicsSettings(gravity=-20.0)), project)
        assert game.jump_height() == our_height(gravity=-20.0)
        for text, complaint in broken.items():
            feel.write_text(text)
            assert game.jump_height() == our_height(gravity=-20.0), text
            assert complaint in game.said
        feel.unlink()
        assert game.jump_height() == our_height(gravity=-20.0)
        feel.write_bytes(b"\xef\xbb\xbf# By hand\r\n[ physics ]\r\njump_velocity = 1_0 # m/s\r\n")
        assert game.jump_height() == our_height(jump_velocity=10.0)


def test_a_game_that_godot_has_packed_has_the_values_of_the_last_play(project):
    (project / "activerse" / "feel.toml").write_text("[physics]\ngravity = -20\n")
    run(project, "--quit-after", 2)
    preset = 'name="pack"\nplatform="Linux"\nrunnable=true\nexport_filter="all_resources"\n'
    preset += 'include_filter=""\nexclude_filter=""\n'
    (project / "export_presets.cfg").write_text(
        f"[preset.0]\n{preset}[preset.0.options]\nbinary_format/embed_pck=false"
    )
    (elsewhere := project.parent / "shipped").mkdir()
    run(project, "--export-pack", "pack", elsewhere / "game.pck")
    with RunningGame(elsewhere, "--main-pack", "game.pck") as game:
        assert game.jump_height() == our_height(gravity=-20.0)
