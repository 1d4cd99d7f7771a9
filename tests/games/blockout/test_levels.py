import itertools
import struct
from dataclasses import replace

import pytest

from app.engine import InputError, PhysicsSettings, Solid
from app.games.base import Launch
from app.games.blockout import Blockout
from app.levels.level_file import read_level
from app.tuning.editing.tuner import Tuner
from tests.levels.obj_models import boxes_obj, floor_obj

CRATE = Solid("box", (3, 0, 3), (4, 1, 4))


def level_file(path, physics=""):
    floor = '# The floor\n[[solids]]\nshape = "box"\nmin = [-9, -1, -9]\nmax = [9, 0, 9]\nyaw = 0\n'
    path.write_text(f"format = 1\nstart = [0, 0, 0]\n\n[physics]\n{physics}\n\n{floor}")
    return path


def add_crate(game):
    game.edit(replace(game.level, solids=(*game.level.solids, CRATE)))


def test_the_starting_level_can_be_climbed_and_never_overwritten(open_blockout):
    play = open_blockout()
    assert play.body.on_ground and not play.document.unsaved and not play.document.can_save
    for x in -8.5, -3.5:
        play.game.player.teleport((x, 0, 1))
        play.game.input.push("w", True)
        play.run(1.6)
        assert play.body.position.y == pytest.approx(2, abs=0.01)


def test_edits_undo_with_the_settings_survive_a_restart_and_meet_an_editor(open_blockout, tmp_path):
    play = open_blockout(level=(path := level_file(tmp_path / "yard.toml")))
    text = path.read_text()
    play.tuner.set("gravity", -5)
    assert not play.game.saves_level_first
    add_crate(play.game)
    assert play.game.saves_level_first
    assert (play.game.changes.undo(), len(play.game.solids)) == ("Add box", 1)
    play.game.changes.redo()

    play = open_blockout()
    assert (play.document.path, play.document.unsaved, play.game.chunks.solids[-1]) == (path, True, CRATE)
    path.write_text(text := text.replace("[9, 0, 9]", "[20, 0, 9]"))
    play.run(0.5)
    play.document.resolve("both")
    play.document.save_to(path)
    assert path.read_text() == text + '\n[[solids]]\nshape = "box"\nmin = [3.0, 0.0, 3.0]\nmax = [4.0, 1.0, 4.0]\n'


def test_two_windows_keep_each_other_s_unsaved_levels(open_blockout, tmp_path):
    other = Blockout(Launch())  # first, or it might resume the level that the other window has open
    play = open_blockout(level=level_file(tmp_path / "yard.toml"))
    for game in other, play.game:
        add_crate(game)
    levels = play.game.level, other.level
    other.close()
    document = open_blockout().document
    assert (document.level, *(offer.values for offer in document.offers)) == levels


def test_tweaks_win_over_the_preset_and_that_over_the_level_whichever_is_open(open_blockout, tmp_path):
    one = level_file(tmp_path / "one.toml", "gravity = -11\nwalk_speed = 3\nstep_height = 0.1\njump_velocity = 4")
    two = level_file(tmp_path / "two.toml", "gravity = -22\nwalk_speed = 7\nstep_height = 0.2")
    (preset := tmp_path / "feel.toml").write_text("[physics]\ngravity = -11\n")

    def feel():
        play.run(0.5)
        assert play.tuner.conflict is None
        return play.game.settings.gravity, play.game.settings.walk_speed, play.game.settings.step_height

    play = open_blockout(level=one, preset=str(preset))
    assert feel() == (-11, 3, 0.1) and not play.tuner.unsaved
    play.tuner.set("walk_speed", 7)
    play.game.open(two)
    assert feel() == (-11, 7, 0.2)
    play.game.changes.undo()
    assert feel() == (-11, 7, 0.1)
    play = open_blockout(level=two)
    assert feel() == (-11, 7, 0.2)
    play.tuner.load(None)
    assert feel() == (-22, 7, 0.2) and not play.tuner.unsaved
    level_file(two, "gravity = -33")
    assert feel()[0] == -33 and not play.tuner.unsaved


def test_an_import_is_refitted_saved_and_moved_with_its_model(open_blockout, tmp_path):
    (project := tmp_path / "project" / "art").mkdir(parents=True)
    (model := project / "grey box.obj").write_text(floor_obj(-50, scale=100, z_up=True))
    play = open_blockout(level=model)
    for change in {"scale": 0.01}, {"up": "z"}:
        play.game.refit(mesh := play.game.level.solids[0], replace(mesh, **change), "Refit")
        play.run(0.2)
    assert play.body.on_ground and play.body.position.y == pytest.approx(-50, abs=0.01)
    play.document.save_to(project / "here.toml")
    play.document.save_to(project.parent / "above.toml")
    assert 'file = "art/grey box.obj"' in (project.parent / "above.toml").read_text()
    moved = project.parent.rename(tmp_path / "moved")
    assert read_level(moved / "above.toml") == read_level(moved / "art" / "here.toml")
    assert open_blockout(level=moved / "above.toml").body.on_ground


@pytest.mark.parametrize("how", ["in place", "slowly", "in two sound halves", "by rename"])
def test_a_new_export_reloads_quietly_and_the_player_stays(open_blockout, tmp_path, how):
    (model := tmp_path / "floor.obj").write_text(floor_obj())
    play = open_blockout(level=model)
    play.game.player.teleport((7, 0, 7))
    if how == "slowly":
        model.write_text(floor_obj(-2)[:30])
        play.run(1)
    if how == "in two sound halves":
        model.write_text(boxes_obj(((50, 0, 50), (51, 1, 51))))
        play.run(0.3)
    if how == "by rename":
        model.rename(tmp_path / "floor.bak")
        play.run(0.4)
        (tmp_path / "new").write_text(floor_obj(-2))
        (tmp_path / "new").rename(model)
    else:
        model.write_text(floor_obj(-2))
    play.run(2.5)
    assert tuple(play.body.position) == pytest.approx((7, -2, 7), abs=0.01)
    assert play.game.take_warnings() == [] and list(play.game.notices) == ["Opened floor.", "Reloaded floor.obj"]


@pytest.mark.parametrize("top", [0.1, 0.5, 1.2])
def test_a_floor_that_is_exported_higher_does_not_trap_or_lose_the_player(open_blockout, tmp_path, top):
    (model := tmp_path / "floor.obj").write_text(floor_obj())
    play = open_blockout(level=model)
    play.game.player.teleport((7, 0, 7))
    model.write_text(floor_obj(top))
    play.run(2)
    assert tuple(play.body.position) == pytest.approx((7, top, 7), abs=0.01)


def test_a_model_that_breaks_or_is_missing_is_reported_once_and_comes_back(open_blockout, tmp_path):
    (model := tmp_path / "floor.obj").write_text(floor_obj())
    play = open_blockout(level=model)
    model.write_text("v nan 0 0\n" + floor_obj())
    play.run(4)
    assert len(play.game.take_warnings()) == 1 and play.body.on_ground
    model.unlink()
    play = open_blockout()
    assert "floor.obj" in play.game.take_warnings()[0] and play.game.solids == [None]
    model.write_text(floor_obj())
    play.run(4)
    assert play.body.on_ground and play.game.models.problems == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("empty.glb", ""),
        ("words.vox", "not voxels"),
        ("model.fbx", "Kaydara"),
        ("preset.toml", "[physics]\ngravity = -9"),
        ("lost.toml", 'start = [0, 0, 0]\nsolids = [{shape = "mesh", file = "lost.glb"}]'),
        ("far.toml", 'start = [0, 0, 0]\nsolids = [{shape = "mesh", file = "far.obj", at = [9e7, 0, 0]}]'),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(open_blockout, tmp_path, name, text):
    (tmp_path / "far.obj").write_text(floor_obj())
    (path := tmp_path / name).write_text(text)
    play = open_blockout()
    add_crate(play.game)
    before = play.game.level, play.game.chunks.solids, len(play.document.history.entries)
    play.game.open(path)
    play.run(0.1)
    [warning] = play.game.take_warnings()
    assert path.stem in warning and play.game.gate() is None
    assert (play.game.level, play.game.chunks.solids, len(play.document.history.entries)) == before
    with pytest.raises(InputError, match=path.stem):
        open_blockout(level=path)


def test_a_large_voxel_model_is_placed_off_the_frame_while_the_body_waits(open_blockout, tmp_path):
    def chunk(name, content, children=b""):
        return name + struct.pack("<ii", len(content), len(children)) + content + children

    def write(height):
        cells = list(itertools.product(range(100), range(100), range(height)))
        voxels = struct.pack("<i", len(cells)) + b"".join(bytes((*cell, 1)) for cell in cells)
        parts = chunk(b"SIZE", struct.pack("<iii", 100, 100, height)) + chunk(b"XYZI", voxels)
        path.write_bytes(b"VOX " + struct.pack("<i", 150) + chunk(b"MAIN", b"", parts))

    path, play = tmp_path / "slab.vox", open_blockout()
    game = play.game
    for height in 24, 22:
        write(height)
        if not game.level.imports:
            game.open(path)
        chunks = game.chunks
        for _ in range(100):
            play.run(0.02)
            assert not game.placing or game.gate()
        assert game.chunks is not chunks
        assert (play.body.on_ground, game.gate(), game.player.moved.respawns) == (True, None, 0)
        assert play.body.position.y == pytest.approx(game.level.start[1] + height - 24, abs=0.01)


def test_another_games_tweaks_and_preset_come_over_the_levels_own_settings(open_blockout, tmp_path):
    tuner = open_blockout(level=level_file(tmp_path / "yard.toml", "step_height = 0.3\ngravity = -20")).tuner
    tuner.set("walk_speed", 3)
    other = Tuner(PhysicsSettings(sprint_speed=20), None)
    assert not tuner.take_character(other) and tuner.settings.walk_speed == 3

    other.set("gravity", -9)
    assert tuner.take_character(other) and not tuner.take_character(other)
    assert (tuner.settings.gravity, tuner.settings.step_height) == (-9, 0.3) and tuner.settings.sprint_speed != 20
    assert [offer.values["walk_speed"] for offer in tuner.offers] == [3]

    (preset := tmp_path / "mine.toml").write_text("[physics]\njump_velocity = 7\n")
    other.load(preset)
    assert tuner.take_character(other)
    assert (tuner.path, tuner.unsaved, tuner.settings.jump_velocity, tuner.settings.gravity) == (preset, False, 7, -20)
