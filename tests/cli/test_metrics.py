"""A preset's level metrics: `measure` judges them, and everything else opens and keeps them."""

import json

import pytest

from app.engine import PhysicsSettings
from app.engine.paths import CONFIGS
from app.tuning.editing.presets import read_preset
from app.tuning.editing.tuner import Tuner
from tests.support import run_command
from tests.tuning.editing.saving import save


def preset(folder, lines):
    path = folder / "made for.toml"
    path.write_text('[[metrics]]\nname = "it"\n' + lines.replace("; ", "\n") + "\n")
    return path


@pytest.mark.parametrize(
    ("lines", "holds"),
    [  # The defaults reach a ledge of 2.46 m and a level gap of 12.23 m.
        ("gap = 4.5; rise = 1.0; margin = 0.2; clears = true", True),
        ("gap = 0; rise = 0", True),
        ("gap = 0; rise = 2.46", True),
        ("gap = 0; rise = 2.47", False),
        ("gap = 0; rise = 2.4; margin = 0.2", False),
        ("gap = 0; rise = 3; clears = false", True),
        ("gap = 0; rise = 3; [moves]; mantle_height = 1", True),
        ("gap = 12.23", True),
        ("gap = 12.24", False),
        ("gap = 11; margin = 0.2", False),
        ("gap = 11; clears = false", False),
        ("gap = 12; rise = 2", False),
        ("gap = 14; rise = -5", True),
        ("gap = 2; rise = 3; clears = false", True),
        ("gap = 15; [moves]; dash_distance = 5", True),
        ("gap = 50; clears = false; [physics]; gravity = -0.1; jump_velocity = 100", False),
    ],
)
def test_measure_says_whether_each_holds(tmp_path, lines, holds):
    result = run_command("measure", "moon", preset(tmp_path, lines), "--json")
    assert [one["metrics"] for one in json.loads(result.stdout)] == [[], [{"name": "it", "holds": holds}]]
    assert (result.exit_code, "does not hold" in result.stderr) == (int(not holds), not holds)


@pytest.mark.parametrize("line", ["gap = -1", 'rise = "1"', "clears = 1", "margin = nan", "gapp = 1"])
def test_a_wrong_one_is_refused_with_its_line(tmp_path, line):
    path = preset(tmp_path, line)
    for command in (["measure"], ["simulate", CONFIGS / "scenarios" / "gap-jump.toml", "--preset"]):
        result = run_command(*command, path)
        assert (result.exit_code, result.stdout, "line 3" in result.stderr) == (2, "", True)


def test_the_studio_opens_such_a_preset_and_saving_keeps_its_metrics(tmp_path):
    path = preset(tmp_path, "gap = 4.5  # the bridge; rise = 1.0")
    metrics = path.read_text()
    tuner = Tuner(PhysicsSettings(), None, path)
    tuner.set("gravity", -20)
    save(tuner)
    tuner.close()
    assert metrics in path.read_text() and read_preset(path)["gravity"] == -20
    assert '"it" holds' in run_command("measure", path).stdout
