import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from click.testing import CliRunner

from app.cli.main import activerse
from app.engine import GameLoop, InputError, ScriptedClock
from app.games.base import Launch
from app.games.blockout import Blockout
from app.games.optishoot import OptiShoot
from app.games.playtests.plan_folder import save_plan
from app.games.playtests.plans import open_plan, playtest_of
from app.tuning.editing.presets import read_preset
from tests.levels.obj_models import floor_obj

DRILL = 'game = "optishoot"\nmode = "drill"\n'
PAIR = 'presets = ["snappy", "floaty"]\n'
RUN = 'game = "blockout"\n' + PAIR
GOAL = "[[goals]]\nat = [0.5, 0.0, -5.0]\n"
START = "start = [0.5, 0.0, 0.5]\n"
MESH = '[[solids]]\nshape = "mesh"\nfile = "{}"\n'
FILES = {
    "broken.toml": "[physics]\ngravity = 5\n",
    "aimless.toml": START,
    "lacking.toml": START + MESH.format("gone.obj") + GOAL,
    "arms.toml": "[rifle]\ndamage = -1\n",
}


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (DRILL + 'presets = ["snappy", "gone.toml"]', "gone.toml: there is no such file"),
        (DRILL + 'presets = ["snappy", "flaoty"]', '"floaty"'),
        (DRILL + 'presets = ["snappy", "broken"]', "broken.toml, line 2"),
        (DRILL + 'presets = ["snappy", "Snappy"]', "two presets are called"),
        (DRILL + 'presets = ["snappy"]', "two to four"),
        (DRILL + 'presets = ["snappy", "floaty", "moon", "heavy", "quake3"]', "two to four"),
        (DRILL + PAIR + "repeats = 0", "from 1 to 20"),
        (DRILL + PAIR + "second = 3", '"seconds"'),
        (DRILL + PAIR + 'weapons = "gone.toml"', "no such file"),
        (DRILL + PAIR + 'weapons = "arms.toml"', "arms.toml, line 2"),
        (DRILL + PAIR + "[rules]\ndrill_length = 4", "Write seconds ="),
        (DRILL + PAIR + '[[question]]\nname = "fun"', '"text" is missing'),
        (DRILL + PAIR + '[[question]]\nname = "a"\ntext = "?"\n' * 2, "two questions are called"),
        (RUN, '"level" is missing'),
        (RUN + 'mode = "fight"', "unknown mode"),
        (RUN + 'level = "gone.toml"', "no such file"),
        (RUN + 'level = "lacking.toml"', "gone.obj"),
        (RUN + 'level = "aimless.toml"', "has no goal"),
    ],
)
def test_a_bad_plan_is_refused_before_anyone_plays(tmp_path, home, plan, words):
    for name, text in {**FILES, "plan.toml": plan}.items():
        (tmp_path / name).write_text(text)
    result = CliRunner().invoke(activerse, ["playtest", str(tmp_path / "plan.toml")])
    assert result.exit_code == 2
    assert "plan.toml" in result.output
    assert words in result.output
    assert not (tmp_path / "results").exists()
    assert not any(home.iterdir())


def test_a_question_pasted_from_a_document_reads_like_the_typed_one(tmp_path):
    def study(text):
        (tmp_path / "plan.toml").write_text(f'{DRILL}{PAIR}[[question]]\nname = "a"\ntext = "{text}"', "utf-8")
        return open_plan(tmp_path).study

    assert study("Le\u0301ger\u202f?\u200b") == study("Lé\xadger\xa0? ") == study("Léger ?")


def test_an_output_never_replaces_a_file_of_the_plan(tmp_path):
    (tmp_path / "plan.toml").write_text(DRILL + 'presets = ["snappy", "own"]')
    (tmp_path / "own.toml").write_text("")
    result = CliRunner().invoke(activerse, ["playtest", str(tmp_path), "--trace", str(tmp_path / "own.toml")])
    assert (result.exit_code, "would overwrite the plan's own.toml" in result.output) == (2, True)


def test_a_testers_own_preset_never_stands_in_for_a_bundled_one(tmp_path, home):
    (tmp_path / "plan.toml").write_text(DRILL + PAIR + '[[question]]\nname = "weight"\ntext = "How heavy?"\n')
    before = open_plan(tmp_path).study
    (home / "presets").mkdir()
    (home / "presets" / "snappy.toml").write_text("[physics]\ngravity = -1\n")
    assert open_plan(tmp_path).study == before
    assert [question.text for question in before.questions] == ["How heavy?"]


def test_a_saved_fight_holds_the_unsaved_weapons_and_rules(tmp_path, monkeypatch):
    with closing(OptiShoot(Launch(seed=7))) as game:
        game.weapon_set.documents["rifle"].set("damage", 33)
        game.rules.set("bots", 5)
        playtest = playtest_of(game, "fight", {"a b": {"gravity": -9.0}, "ü": read_preset("moon")}, 12, 3)
    save_plan(tmp_path / "duel", playtest)
    with pytest.raises(InputError, match="is there already"):
        save_plan(tmp_path / "duel", playtest)
    monkeypatch.setenv("ACTIVERSE_HOME", str(tmp_path / "tester"))
    study = open_plan(tmp_path / "duel").study
    assert study == replace(playtest.study, name="duel")
    assert (study.weapons["rifle"]["damage"], study.rules["bots"], study.seed) == (33, 5, 7)
    assert [path.name for path in tmp_path.iterdir()] == ["duel"]


def test_a_saved_run_holds_its_level_and_models_and_keeps_its_identity_when_moved(tmp_path):
    for folder in ("art/models", "art/materials"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "art/materials/floor.mtl").write_text("newmtl red\nKd 1 0 0\n")
    (tmp_path / "art/models/floor.obj").write_text("mtllib ../materials/floor.mtl\nusemtl red\n" + floor_obj())
    (level := tmp_path / "art/yard.toml").write_text(START + MESH.format("models/floor.obj") + GOAL)
    (tmp_path / "by hand.toml").write_text(RUN + 'level = "art/yard.toml"')
    by_hand = open_plan(tmp_path / "by hand.toml")
    with closing(Blockout(Launch(level=level))) as game:
        loop = GameLoop(game, clock=ScriptedClock())
        while game.gate():
            loop.frame()
        presets = {name: read_preset(name) for name in ("snappy", "floaty")}
        save_plan(tmp_path / "saved", playtest_of(game, "run", presets, 90, 2))
    shutil.rmtree(tmp_path / "art")
    sent = open_plan((tmp_path / "saved").rename(tmp_path / "sent"))
    assert (sent.study.id, sent.study.level) == (by_hand.study.id, "yard")
    assert [model.remarks for model in sent.level.models.values()] == [()]
