"""The exported C#, compiled with Mono and played on a stand-in for Unity whose world is boxes."""

import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from app.engine import PhysicsSettings
from app.export.bundle import Source
from app.export.folder import plan_export
from app.export.unity import build, field_name
from tests.export.probes import PROBES
from tests.export.reference import RATES, Case, misses, preset_cases, presets, probe_cases, probe_pairs
from tests.support import cannot_run

KEYS = {"jump": "Space", "sprint": "LeftShift", "crouch": "LeftControl", "dash": "Q"}
MIRROR = np.array([1, 1, -1])  # Unity faces +Z


class Played(NamedTuple):
    positions: np.ndarray
    events: list
    slope_limit: float


def compile_export(folder, source):
    if not (shutil.which("mcs") and shutil.which("mono")):
        cannot_run("the Unity export's tests need Mono (mono-mcs)")
    plan_export(build(source, folder), folder).write()
    scripts = [*folder.rglob("*.cs"), *Path(__file__).parent.glob("*.cs")]
    command = [shutil.which("mcs"), "-warnaserror", "-langversion:6", "-optimize", f"-out:{folder / 'play.exe'}"]
    done = subprocess.run([*command, *scripts], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder / "play.exe"


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return compile_export(tmp_path_factory.mktemp("unity"), Source("defaults", PhysicsSettings()))


def is_all_boxes(case):
    return all(solid.shape == "box" and not solid.moves for solid in case.scenario.solids)


def commands(case, hz, set_values):
    yield "start", *(case.scenario.start * MIRROR)
    yield from (
        ("set", field_name(name), value) for name, value in case.values.items() if set_values and name in PROBES
    )
    for solid in case.scenario.solids:
        corners = np.array([solid.min, solid.max]) * MIRROR
        yield "box", *corners.min(0), *corners.max(0), solid.type.name
    ends = [*(one.at_ms for one in case.inputs[1:]), case.scenario.duration_ms]
    for now, end in zip(case.inputs, ends, strict=True):
        keys = [(plus in now.held) - (minus in now.held) for plus, minus in (("right", "left"), ("forward", "back"))]
        buttons = [key for action, key in KEYS.items() if action in now.held]
        yield "input", *(keys if any(keys) else now.stick), now.yaw, now.flying, *(now.impulse * MIRROR), *buttons
        yield "frames", round((end - now.at_ms) * hz / 1000), hz
    yield ("end",)


def play(program, cases, hz, set_values=True):
    script = "".join(" ".join(map(str, line)) + "\n" for case in cases for line in commands(case, hz, set_values))
    done = subprocess.run(["mono", program], input=script, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    parts = (line.split("|") for line in done.stdout.splitlines())
    return [
        Played(np.array(path.split(), float).reshape(-1, 3) * MIRROR, events.split(), float(slope))
        for path, events, slope in parts
    ]


def all_misses(program, cases, hz, **options):
    runs = zip(cases, play(program, cases, hz, **options), strict=True)
    return [miss for case, played in runs for miss in misses(case, hz, played.positions)]


@pytest.mark.parametrize("hz", RATES)
def test_every_preset_moves_as_in_the_studio(program, hz):
    assert all_misses(program, list(filter(is_all_boxes, preset_cases())), hz) == []


def test_no_setting_is_ignored(program):
    assert all_misses(program, list(filter(is_all_boxes, probe_cases())), 60) == []
    # Slopes are the CharacterController's to climb, so this one only has to reach it.
    assert [name for name, (case, _) in probe_pairs().items() if not is_all_boxes(case)] == ["max_slope"]
    assert play(program, [Case("steep", "crouch", {"max_slope": 65})], 60)[0].slope_limit == 65


def test_each_jump_and_move_is_announced(program):
    expected = {
        "double jump": "Landed GroundJump AirJump Landed",
        "late jump": "Landed CoyoteJump",
        "slide": "Landed Slide",
        "air dash": "Dash",
        "wall run": "WallRun WallSlide",
        "wall jump": "WallSlide WallJump WallSlide",
        "mantle": "Landed GroundJump Mantle Landed",
        "climb out": "ClimbOut Landed",
    }
    values = presets()["every move"] | {"auto_jump": False, "air_strafe_acceleration": 0.0}
    played = play(program, [Case("most moves", trial, values) for trial in expected], 60)
    assert {trial: " ".join(one.events) for trial, one in zip(expected, played, strict=True)} == expected


def test_the_exported_values_are_the_ones_that_play_whatever_the_name(tmp_path):
    source = Source("a\n#error \u2028#error \x85#error */ \udcff", PhysicsSettings(**presets()["random 0"]))
    cases = [case for case in preset_cases() if case.preset == "random 0" and is_all_boxes(case)]
    assert all_misses(compile_export(tmp_path, source), cases, 60, set_values=False) == []


def test_a_project_gets_the_scripts_in_its_assets(tmp_path):
    for name in ("Assets", "ProjectSettings"):
        (tmp_path / name).mkdir()
    bundle = build(Source("defaults", PhysicsSettings()), tmp_path)
    assert all(name.startswith("Assets/Activerse/") for name in (*bundle.files, bundle.record))
    assert "untried" in bundle.next_steps and "capsule" in bundle.next_steps
