"""Level metrics are part of the preset's document."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from app.engine import PhysicsSettings
from app.files.reader import parse_document, read_document
from app.games.blockout.tuner import LevelTuner, level_defaults
from app.tuning.editing.drafts import draft_path
from app.tuning.editing.level_metrics import Metric, merge_metrics, read_metrics
from app.tuning.editing.tuner import Tuner
from tests.tuning.editing.saving import save

BRIDGE, WALL = Metric("bridge", 4.5, 1.0), Metric('the "é" wall ##1', 0.0, 3.0, 0.2, clears=False)
TEXT = '[physics]\ngravity = -20\n\n[[metrics]]\nname = "bridge"\ngap = 4.5  # over the river\nrise = 1\n'


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "mine.toml").write_text(TEXT)
    return path


def in_file(path):
    return read_metrics(read_document(path))


def test_each_edit_is_one_entry_of_the_history_and_each_slot_has_its_own(path):
    tuner = Tuner(PhysicsSettings(), None, path)
    tuner.set_metrics([BRIDGE, WALL])
    for gap in (5.0, 6.0):
        tuner.set_metrics([replace(BRIDGE, gap=gap), WALL], gesture="drag")
    tuner.set("gravity", -5)
    tuner.swap()
    assert (tuner.metrics, tuner.unsaved) == ((BRIDGE,), False)
    tuner.swap()
    assert tuner.metrics == (replace(BRIDGE, gap=6.0), WALL)
    undone = [tuner.undo() for _ in range(3)]
    assert undone == ["Gravity: -5 back to -20", 'Change the metric "bridge"', f'Add the metric "{WALL.name}"']
    assert (tuner.metrics, tuner.unsaved) == ((BRIDGE,), False)


def test_every_way_of_writing_a_preset_keeps_them(path, tmp_path):
    tuner = Tuner(PhysicsSettings(), None, path)
    tuner.set_metrics([BRIDGE, WALL])
    save(tuner)
    assert "gap = 4.5  # over the river" in path.read_text()
    for only_changed in (True, False):
        tuner.export(tmp_path / "copy.toml", only_changed=only_changed)
        assert in_file(tmp_path / "copy.toml") == (BRIDGE, WALL)
        assert read_metrics(parse_document(tuner.export_text(only_changed=only_changed), "")) == (BRIDGE, WALL)
    assert in_file(path) == in_file(save(tuner, "another")) == (BRIDGE, WALL)
    tuner.set_metrics([])
    assert "metrics" not in save(tuner).read_text()


@pytest.mark.parametrize("metrics", [(), (WALL, BRIDGE)])
def test_they_outlast_a_restart_and_a_load_and_go_along_to_another_game(path, metrics):
    tuner = Tuner(PhysicsSettings(), "game", path)
    tuner.set_metrics(metrics)
    tuner.close()
    tuner, other = Tuner(PhysicsSettings(), "game"), Tuner(PhysicsSettings(), None)
    other.adopt(tuner)
    assert (tuner.metrics, other.metrics, tuner.unsaved, tuner.conflict) == (metrics, metrics, True, None)
    tuner.load("moon")
    tuner.close()
    tuner = Tuner(PhysicsSettings(), "game")
    assert tuner.metrics == ()
    tuner.restore(tuner.offers[-1])
    assert tuner.metrics == metrics


def test_an_edit_of_the_file_is_reloaded_or_combined(path):
    tuner = Tuner(PhysicsSettings(), "game", path)
    tuner.close()
    path.write_text(TEXT.replace("4.5", "5"))
    tuner = Tuner(PhysicsSettings(), "game")
    assert (tuner.metrics, tuner.unsaved) == ((replace(BRIDGE, gap=5),), False)
    tuner.set_metrics([replace(BRIDGE, gap=5.0, rise=2.0), WALL])
    tuner.close()
    path.write_text(TEXT.replace("4.5", "7"))
    tuner = Tuner(PhysicsSettings(), "game")
    tuner.resolve("both")
    assert tuner.metrics == (replace(BRIDGE, gap=7, rise=2), WALL)


def test_a_merge_removes_only_what_the_other_side_left_alone():
    wider = replace(BRIDGE, gap=9)
    assert merge_metrics((BRIDGE, WALL), (BRIDGE,), ()) == (WALL,)
    assert merge_metrics((wider,), (BRIDGE,), ()) == merge_metrics((), (BRIDGE,), (wider,)) == (wider,)
    assert merge_metrics((BRIDGE, wider), (BRIDGE,), (BRIDGE, WALL)) == (BRIDGE, wider, WALL)


def test_a_draft_from_before_metrics_takes_those_of_its_file(path):
    path.write_text("[physics]\ngravity = -20\n")
    tuner = Tuner(PhysicsSettings(), "game", path)
    tuner.set("walk_speed", 3)
    tuner.close()
    path.write_text(TEXT)
    tuner = Tuner(PhysicsSettings(), "game")
    assert (tuner.metrics, tuner.settings.walk_speed, tuner.conflict) == ((BRIDGE,), 3, None)


def test_a_stored_draft_with_metrics_opens():
    draft_path("game").parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "draft-v1-metrics.toml", draft_path("game"))
    assert Tuner(PhysicsSettings(), "game").metrics == (BRIDGE, WALL)


def test_they_stay_when_the_level_changes(path):
    tuner = LevelTuner(level_defaults({}), None, path)
    tuner.set_defaults({"walk_speed": 3.0})
    assert (tuner.metrics, tuner.unsaved) == ((BRIDGE,), False)
    tuner.set_metrics([WALL])
    tuner.set_defaults({})
    assert tuner.metrics == (WALL,)
    tuner.load(None)
    assert (tuner.metrics, tuner.unsaved) == ((), False)
