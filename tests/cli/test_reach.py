"""`activerse reach`, sweeps of goals, and the search beside Feel's figures."""

import csv
import json
import math
import re

import pytest
from PIL import Image

from app.engine import ChunkStore, PhysicsSettings, Solid
from app.engine.paths import CONFIGS
from app.levels.level import Goal, Level
from app.levels.placing import place_level
from app.tuning.editing.presets import read_preset
from app.tuning.feel.measure import measure
from app.tuning.reach.map import Reach
from app.tuning.reach.palette import CLASSES
from app.tuning.reach.search import search_level
from app.tuning.scenarios import sweep as sweeps
from tests.support import ROOT, run_command

TOWER = re.search(r"```toml\n(.*?)```", (ROOT / "docs" / "reach.md").read_text("utf-8"), re.DOTALL)[1]
GAP_JUMP = CONFIGS / "scenarios" / "gap-jump.toml"


@pytest.fixture
def tower(tmp_path):
    (tmp_path / "tower.toml").write_text(TOWER, "utf-8")
    return tmp_path / "tower.toml"


def preset(folder, text):
    (folder / "preset.toml").write_text(text)
    return folder / "preset.toml"


@pytest.mark.parametrize(
    ("gravity", "found", "named"),
    [(-28, [True, False], ""), (-40, [False, False], "ledge"), (-15, [True, True], "roof")],
)
def test_a_goal_that_is_not_as_it_says_is_named(tower, gravity, found, named):
    done = run_command("reach", tower, "--json", "--preset", preset(tower.parent, f"[physics]\ngravity = {gravity}"))
    assert [goal["found"] for goal in json.loads(done.stdout)["goals"]] == found
    assert (done.exit_code, re.findall(r'FAILED.*"(\w+)"', done.stderr)) == ((1, [named]) if named else (0, []))


def test_routes_run_from_any_folder_into_their_goals(tmp_path):
    goals = {"tower": [9, 3, -9], "../deck": [-6, 2, -9], "Tower": [10, 1.5, -3.5], "ferry": [3.5, 2.7, -9]}
    tables = "".join(f'[[goals]]\nname = "{name}"\nat = {at}\nradius = 0.3\n' for name, at in goals.items())
    level, folder, picture = tmp_path / "yard.toml", tmp_path / "routes", tmp_path / "yard.png"
    level.write_text((CONFIGS / "levels" / "starter.toml").read_text() + tables)
    assert run_command("reach", level, "--preset", "snappy", "--routes", folder, "--png", picture).exit_code == 0
    level.unlink()
    moved = folder.rename(tmp_path / "elsewhere")
    for name, at in zip(["tower", "goal----deck", "Tower-2", "ferry"], goals.values(), strict=True):
        ended = json.loads(run_command("simulate", moved / f"{name}.toml", "--json").stdout)
        assert (ended["on_ground"], ended["failures"], math.dist(ended["position"], at) <= 0.3) == (True, [], True)
    with Image.open(picture) as image:
        assert max(image.getcolors(1 << 20))[1] == CLASSES[Reach.WALKING].rgb


def test_a_route_never_overwrites_the_level_and_a_vast_level_is_refused(tower):
    ledge = tower.rename(tower.with_name("ledge.toml"))
    assert (run_command("reach", ledge, "--routes", ledge.parent).exit_code, ledge.read_text("utf-8")) == (2, TOWER)
    ledge.write_text(TOWER.replace("8.0", "8000.0"), "utf-8")
    refused = run_command("reach", ledge)
    assert (refused.exit_code, "too large" in refused.stderr) == (2, True)


MOVES = {
    "defaults": {},
    "double jump": {"air_jumps": 1, "fall_gravity_scale": 1.6},
    "dash": {"dash_distance": 5.0},
    "mantle": {"mantle_height": 1.2},
    "slide": {"slide_time": 0.9, "slide_boost": 1.3, "air_momentum_time": 1.0},
    "dash and double jump": {"dash_distance": 4.0, "air_jumps": 1},
}
# Under platformer the search also wall jumps off the far side of a gap, which Feel does not try.
PRESETS = sorted({path.stem for path in (CONFIGS / "presets").glob("*.toml")} - {"platformer"})


@pytest.mark.parametrize("name", [*MOVES, *PRESETS])
def test_gaps_and_ledges_agree_with_feel_to_ten_centimetres(name):
    values = MOVES[name] if name in MOVES else read_preset(name)
    feel = measure(PhysicsSettings(**values), with_moves=False)

    def found(gap, rise):
        solids = Solid("box", (-1, -9, 0), (1, 0, 30)), Solid("box", (-1, -9, -gap - 3), (1, rise, -gap))
        level, chunks = Level((0, 0, 2), solids=solids, goals=(Goal("far", (0, rise, -gap - 1.5)),)), ChunkStore()
        place_level(level, {}, chunks)
        return search_level(level, chunks, values).finish().goals()[0].found

    assert [found(feel.gap_length + by, 0) for by in (-0.1, 0.1)] == [True, False]
    assert [found(0, feel.ledge_height + by) for by in (-0.1, 0.1)] == [True, False]


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_a_sweep_checks_a_levels_goals(tower):
    table = tower.with_name("goals.csv")
    outputs = "--csv", table, "--png", tower.with_name("goals.png")
    assert "1 of 3 pass" in run_command("sweep", tower, "--vary", "gravity=-40:-14:3", *outputs).stdout
    assert [row["found ledge"] == row["found roof"] for row in rows(table)] == [True, False, True]


def test_a_sweep_in_several_processes_gives_the_same_trials(monkeypatch):
    monkeypatch.setattr(sweeps, "_WORTH_PROCESSES_SECONDS", 0)
    arguments = GAP_JUMP, sweeps.read_scenario(GAP_JUMP), [sweeps.parse_axis("gravity=-60:-10:6")], {}
    assert list(sweeps.sweep(*arguments, 2)) == list(sweeps.sweep(*arguments, 1))


def test_an_interrupted_sweep_keeps_its_rows(tmp_path, monkeypatch):
    def interrupt_the_fifth(*arguments, real=sweeps.simulate, left=[0] * 4, **keywords):
        if not left:
            raise KeyboardInterrupt
        left.pop()
        return real(*arguments, **keywords)

    monkeypatch.setattr(sweeps, "simulate", interrupt_the_fifth)
    monkeypatch.setattr(sweeps, "_WORTH_PROCESSES_SECONDS", math.inf)
    ranges, table = ("--vary", "gravity=-60:-10:3", "--vary", "walk_speed=3:9:3"), tmp_path / "so-far.csv"
    done = run_command("sweep", GAP_JUMP, *ranges, "--csv", table, "--png", tmp_path / "so-far.png")
    assert (done.exit_code, len(rows(table)), "4 of 9" in done.stderr) == (130, 4, True)
