import os
import shutil
from contextlib import closing

import pytest

from app._core import LoadProgress
from app.engine import InputError, PhysicsSettings
from app.engine.errors import MachineError
from app.files.trash import list_trash
from app.games.blockout.document import LevelDocument
from app.levels import library as levels
from app.levels.level_file import read_level
from app.levels.opening import open_level
from app.tuning.editing.library import Library
from app.tuning.editing.presets import BUNDLED, find_preset, read_preset
from app.tuning.editing.tuner import Tuner
from app.tuning.replay.best_runs import best_run_path
from tests.levels.obj_models import floor_obj
from tests.support import FIXTURES

TEXT = "# Mine.\n[physics]\ngravity = -5  # low\n"


@pytest.fixture
def mine(home):
    (home / "presets").mkdir()
    (path := home / "presets" / "mine.toml").write_text(TEXT)
    return path


def tuning(game="game", preset=None):
    return closing(Tuner(PhysicsSettings(), game, preset))


def library(tuner):
    return Library(tuner, "preset", BUNDLED)


def test_slots_undo_offers_and_other_games_drafts_follow_a_rename(mine):
    with tuning("other", mine) as other:
        other.set("walk_speed", 2)
    with tuning(preset=mine) as tuner:
        tuner.set("walk_speed", 3)
        tuner.swap()
        tuner.swap()
        tuner.load("moon")
        renamed = library(tuner).rename(mine, "Lune é")
        assert (renamed.read_text(), mine.exists(), tuner.offers[0].path) == (TEXT, False, renamed)
        tuner.undo()
        assert tuner.path == renamed
        tuner.swap()
        assert tuner.path == renamed
        tuner.swap()
    for game, speed in ("game", 3), ("other", 2):
        with tuning(game) as tuner:
            assert (tuner.path, tuner.settings.walk_speed, tuner.offers) == (renamed, speed, [])
            assert not any(error for _, error in tuner.notices)


@pytest.mark.parametrize("name", ["", "TAKEN", "moon", "../out", "a/b", "nul"])
@pytest.mark.parametrize("act", [Library.rename, Library.duplicate])
def test_a_bad_or_taken_name_changes_nothing(mine, act, name):
    (taken := mine.with_name("taken.toml")).write_text("")
    with tuning(None, mine) as tuner, pytest.raises(InputError):
        act(library(tuner), mine, name)
    assert (sorted(mine.parent.glob("*.toml")), taken.read_text(), tuner.path) == ([mine, taken], "", mine)


def test_a_rename_may_change_only_the_case(mine):
    with tuning(None, mine) as tuner:
        library(tuner).rename(mine, "MINE")
    assert [path.name for path in mine.parent.glob("*.toml")] == ["MINE.toml"]


def test_a_built_in_one_can_only_be_duplicated_and_the_copy_takes_the_unsaved_changes(home):
    moon = find_preset("moon")
    with tuning(None, moon) as tuner:
        for refused in (lambda: library(tuner).rename(moon, "x"), lambda: library(tuner).delete(moon)):
            with pytest.raises(InputError, match="only be duplicated"):
                refused()
        tuner.set("walk_speed", 1)
        copy = library(tuner).duplicate(moon, library(tuner).name_for_copy(moon))
        assert (copy, copy.read_bytes()) == (home / "presets" / "my moon.toml", moon.read_bytes())
        assert (tuner.path, tuner.unsaved, library(tuner).name_for_copy(moon)) == (copy, True, "my moon 2")


def test_a_deleted_preset_plays_on_unsaved_and_comes_back_as_it_was(mine):
    with tuning(preset=mine) as tuner:
        library(tuner).delete(mine)
        tuner.poll(10**9)
        assert (mine.exists(), tuner.path, tuner.unsaved, tuner.settings.gravity) == (False, None, True, -5)
        library(tuner).restore(*list_trash())
        tuner.poll(10**10)
        assert (mine.read_text(), tuner.path, tuner.unsaved, list_trash(), tuner.notices) == (TEXT, mine, False, [], [])


def test_version_1_of_the_trash_restores_beside_a_file_that_took_the_name(home, mine):
    shutil.copytree(FIXTURES / "trash-v1", home / "trash")
    mine.rename(taken := mine.with_name("old.toml"))
    with tuning(None) as tuner:
        restored = library(tuner).restore(*list_trash())
    assert (restored.name, read_preset(restored), taken.read_text()) == ("old 2.toml", {"gravity": -7}, TEXT)


def test_a_level_keeps_its_models_and_its_best_run_through_it_all(tmp_path):
    def best_run(path):
        opened = open_level(path, LoadProgress())
        assert list(opened.models) == [model]
        return best_run_path(opened.level, opened.models)

    (model := tmp_path.resolve() / "grey.obj").write_text(floor_obj(5))
    (level := tmp_path / "a.toml").write_text('start = [0, 5, 0]\n[[solids]]\nshape = "mesh"\nfile = "grey.obj"\n')
    before = best_run(level)
    with closing(LevelDocument(pytest.fail, print)) as document:
        files = Library(document, "level", levels.BUNDLED)
        level = files.rename(level, "b")
        assert best_run(level) == best_run(files.duplicate(level, "c")) == before
        files.delete(level)
        assert best_run(files.restore(*list_trash())) == before
        for bundled in levels.BUNDLED.glob("*.toml"):
            assert read_level(files.duplicate(bundled, files.name_for_copy(bundled))) == read_level(bundled)


def test_a_trash_that_cannot_be_written_is_tried_once_and_the_file_stays(mine, home, monkeypatch):
    tries = []

    def refuse(path, *_):
        tries.append(path)
        raise PermissionError(13, "Access is denied")

    (home / "trash").mkdir()
    with tuning(None, mine) as tuner, monkeypatch.context() as patch:
        patch.setattr(os, "mkdir", refuse)
        with pytest.raises(MachineError, match="read-only or locked"):
            library(tuner).delete(mine)
    assert (len(tries), tuner.path, mine.read_text()) == (1, mine, TEXT)


def test_a_rename_waits_for_a_program_that_is_reading_the_file(mine, monkeypatch):
    refusals, rename = [PermissionError(13, "The file is being used by another process")], os.rename

    def once_it_is_free(*paths):
        if refusals:
            raise refusals.pop()
        rename(*paths)

    monkeypatch.setattr(os, "rename", once_it_is_free)
    with tuning(None, mine) as tuner:
        assert library(tuner).rename(mine, "other").read_text() == TEXT
    assert not refusals
