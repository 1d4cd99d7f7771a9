import json

import pytest

from tests.support import run_command

LEVEL = """\
start = [0, 1, 0]
kill_y = -3
physics = { gravity = -10, walk_speed = 2 }
solids = [{ shape = "box", min = [-1, 0, -1], max = [1, 1, 1], move_by = [0, 4, 0], move_seconds = 4 }]
goals = [{ name = "top", at = [0, 5, 0] }]
"""
RIDE = 'level = "levels/lift.toml"\nduration_ms = 2000\n'


@pytest.fixture
def ride(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "lift.toml").write_text(LEVEL)
    (path := tmp_path / "ride.toml").write_text(RIDE + "expect.apex = [2.99, 3.01]\n")
    return path


def test_a_folder_runs_its_scenarios_and_not_the_levels_that_they_name(ride):
    [report] = json.loads(run_command("simulate", ride.parent, "--json").stdout)
    assert report["failures"] == []


def test_each_trial_of_a_sweep_meets_the_movers_at_their_start(ride):
    table = ride.with_suffix(".csv")
    assert run_command("sweep", ride, "--vary", "walk_speed=1:3:3", "--csv", table).exit_code == 0
    assert "apex was" not in table.read_text("utf-8-sig")


def test_a_scenario_s_own_keys_win_and_its_tables_add(ride):
    deck = 'solids = [{ shape = "box", min = [4, 0, -9], max = [6, 1, 1] }]\n'
    ride.write_text(
        RIDE + deck + 'start = [5, 1, 0]\ninput = [{ at_ms = 0, press = "forward" }]\nphysics.walk_speed = 1'
    )
    report = json.loads(run_command("simulate", ride, "--json").stdout)
    assert report["position"] == pytest.approx([5, 1, -2], abs=0.1)
    ride.write_text(RIDE + "start = [5, 1, 0]\n")
    assert json.loads(run_command("simulate", ride, "--json").stdout)["respawns"] == 2


def test_a_missing_level_is_named_at_its_line(ride):
    ride.write_text(RIDE.replace("lift", "lost"))
    outcome = run_command("simulate", ride)
    assert outcome.exit_code == 2 and "ride.toml, line 1" in outcome.stderr


@pytest.mark.parametrize(("vary", "trials"), [("auto_jump=false:true", 2), ("air_jumps=0:2", 3), ("jump_cut=0:1", 9)])
def test_each_kind_of_setting_is_swept_over_the_values_that_it_can_have(ride, vary, trials):
    done = run_command("sweep", ride, "--vary", vary, "--png", ride.with_suffix(".png"))
    assert (done.exit_code, f"{trials} of {trials} pass" in done.stdout) == (0, True)
