import json
import os
import sys
import time
from functools import partial

import pytest

from app.cli.doctor import trials
from app.studio.report import computer
from app.studio.report.parts import with_problem
from tests.support import run_command


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a session lack a display")
def test_with_no_display_and_a_bad_config_each_part_says_why_and_the_rest_prints(home, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    (home / "engine.toml").write_text("vsync = 3\n")
    result = run_command("doctor", "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 0 and "No display" in report["graphics"]["problem"]
    assert "vsync" in report["settings"]["problem"] and report["stamps"]["problem"]
    assert [report[part]["problem"] for part in ("activerse", "system", "folders", "gamepads")] == [None] * 4
    assert report["folders"]["can_be_written"] and [path.name for path in home.iterdir()] == ["engine.toml"]


def test_a_folder_that_cannot_be_written_is_named(home, monkeypatch):
    (home / "in the way").touch()
    monkeypatch.setenv("ACTIVERSE_HOME", str(home / "in the way" / "home"))
    folders = dict(with_problem(computer.folders()))
    assert folders["can_be_written"] is False and "in the way" in folders["problem"]


# Functions of the standard library, which another process can import.
@pytest.mark.parametrize(
    ("trial", "words"), [(partial(os._exit, 3), "crashed, with status 3"), (partial(int, "x"), "ValueError")]
)
def test_a_trial_that_crashes_or_raises_is_a_problem(trial, words):
    assert words in dict(with_problem(trials.in_own_process(trial)))["problem"]


def test_a_trial_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr(trials, "_PATIENCE_SECONDS", 0.1)
    assert "no answer" in dict(with_problem(trials.in_own_process(partial(time.sleep, 600))))["problem"]
