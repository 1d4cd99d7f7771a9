"""Time and peak memory at a usual size and ten times it. On Linux: `python -m tests.soak.scale [FACTOR] [WORD]`.

FACTOR multiplies the usual sizes, and WORD picks cases by name.
The exit status is 1 if anything grows out of proportion.
"""

import itertools
import math
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from app._core import LoadProgress
from app.engine import BlockType, PhysicsSettings, Solid
from app.files.atomic import write_atomic
from app.files.writer import render
from app.levels.level import Box, Goal, Level
from app.levels.level_file import level_entries, read_level
from app.levels.opening import open_level
from app.tuning.editing.presets import read_preset, write_preset
from app.tuning.playtests.sitting_file import read_sitting, write_sitting
from app.tuning.replay.recordings import Recorder
from app.tuning.scenarios.scenario import Event, Scenario, write_scenario
from tests.games.blockout.conftest import Play as PlayLevel
from tests.games.sandbox.play import Play
from tests.support import run_command
from tests.tuning.results.studies import sit
from tests.tuning.runs import eventful, on_landscape

MOST_GROWTH = 20  # ten times, and room for a noisy machine
LEAST_SECONDS, LEAST_MIB = 0.005, 1  # smaller figures are noise, and count as this much


class Case(NamedTuple):
    """`make(file, size)` prepares, in a process of its own. `use(file, size)` is what is measured.

    If `use` returns a function, then it was only more preparation, and that function is measured.
    """

    name: str
    usual: int
    unit: str
    make: Callable | None
    use: Callable


def commented_preset(file, lines):
    write_preset(file, PhysicsSettings(gravity=-20.0))
    settings = file.read_text("utf-8").splitlines()
    notes = "# Tried in the canyon level, where the second jump still felt a little late.\n" * (lines // len(settings))
    file.write_text("".join(f"{notes}{line}\n" for line in settings), "utf-8")


def load_preset(file, _):
    assert read_preset(file)["gravity"] == -20


def save_over_preset(file, _):
    write_preset(file, PhysicsSettings(gravity=-21.0))


def long_scenario(file, seconds):
    """Ten inputs a second, which run to and fro on a small floor."""
    beat = [("press", "forward"), ("press", "jump"), ("release", "jump"), ("release", "forward")]
    events = [Event(100 * n, *(beat[n % 5] if n % 5 < 4 else ("yaw", n % 2 * 180 + 180))) for n in range(10 * seconds)]
    floor = Box(BlockType.STONE, (-20, -1, -20), (20, -1, 20))
    write_scenario(file, Scenario(1000 * seconds, blocks=[floor], events=events))


def large_scenario(file, blocks):
    """A floor 100 wide and 10 deep, with a pillar for every thousand of its blocks."""
    length = blocks // 1000
    pillars = [Box(BlockType.ICE, (5 + z % 40, 0, z), (5 + z % 40, 3, z)) for z in range(length)]
    write_scenario(file, Scenario(1000, blocks=[Box(BlockType.STONE, (-50, -10, 0), (49, -1, length - 1)), *pillars]))


def simulate(file, _):
    assert run_command("simulate", file, "--json").exit_code == 0


def fill(_, blocks):
    """With opening the world and saving it. Past the command's limit, it takes several."""
    play = Play()
    for first in range(0, blocks // 10_000, 200):
        depth = min(blocks // 10_000 - first, 200)
        assert "Filled" in play.say(f"/fill 0 0 {first} 199 49 {first + depth - 1} ice").text
        play.run(0.1)
    play.game.close()


def record(file, minutes):
    rig = on_landscape()
    recorder = Recorder(file, rig.loop, PhysicsSettings(), sys.exit)
    for minute in range(minutes):
        eventful(rig, 60_000, seed=minute)
        del rig.world.pull_simulation  # or each minute would wrap the last one's
    recorder.close()


def replay(file, _):
    assert run_command("replay", file, "--json").exit_code == 0


def build_world(_, chunks):
    play = Play()
    for n in range(chunks):
        x, z = n % 100 * 16, n // 100 * 16
        play.game.chunks.fill((x, 16, z), (x + n % 13, 16 + n % 7, z + n % 11), BlockType.METAL)
    play.game.close()


def open_world(_, chunks):
    play = Play()
    assert sum(1 for _ in play.game.chunks.edits()) == chunks
    play.game.close()


def yard_of_boxes(file, solids):
    """Boxes up to 2 m high and 3 m apart, on a floor that grows with them."""
    side = math.ceil(math.sqrt(solids))
    places = ((n % side * 3, n // side * 3, 0.5 + n * 7 % 4 / 2) for n in range(solids - 1))
    boxes = [Solid("box", (x, 0, z), (x + 2, height, z + 2)) for x, z, height in places]
    floor = Solid("box", (-4, -1, -4), (3 * side, 0, 3 * side))
    level = Level((-2, 0, -2), solids=(floor, *boxes), goals=(Goal("end", (3 * side - 0.5, 0, 3 * side - 0.5)),))
    write_atomic(file, render(level_entries(level, file.parent)).encode())


def read_a_level(file, solids):
    assert len(read_level(file).solids) == solids


def load_level(file, solids):
    assert len(PlayLevel(level=file).game.solids) == solids


def move_a_box(play, by):
    floor, box, *others = play.game.level.solids
    play.game.edit(replace(play.game.level, solids=(floor, replace(box, max=(2, 3 + by, 2)), *others)), gesture="drag")


def drag_in_level(file, _):
    """A second's drag, with the draft that it leaves."""
    play = PlayLevel(level=file)

    def drag():
        for frame in range(50):
            move_a_box(play, frame / 50)
            play.run(0.02)
        play.close()

    return drag


def save_level(file, _):
    move_a_box(play := PlayLevel(level=file), 1)
    return lambda: play.document.save_to(file)


def hills(file, triangles):
    side = round(math.sqrt(triangles / 2)) + 1
    with file.with_suffix(".obj").open("w") as obj:
        for x, z in itertools.product(range(side), repeat=2):
            print("v", x / 2, round(math.sin(x / 9) + math.cos(z / 7), 3), z / 2, file=obj)
        for x, z in itertools.product(range(side - 1), repeat=2):
            print("f", *(x * side + z + step for step in (1, 2, side + 2, side + 1)), file=obj)


def import_mesh(file, _):
    assert open_level(file.with_suffix(".obj"), LoadProgress()).level.solids


def reach(file, _):
    assert run_command("reach", file, "--json").exit_code == 0


def sittings(file, count):
    """Eight that were played, under as many names as it takes."""
    played = [sit(file.parent / "played", number) for number in range(8)]
    file.with_name("returned").mkdir()
    for number in range(count):
        path = Path(shutil.copy(played[number % 8], file.with_name("returned") / f"{number}.avsit"))
        write_sitting(path, replace(read_sitting(path), id=str(number), tester=f"tester {number}"), {})


def merge_results(file, _):
    assert run_command("results", file.with_name("returned"), "--html", file.with_suffix(".html")).exit_code == 0


CASES = (
    Case("Load a preset", 300, "lines", commented_preset, load_preset),
    Case("Save over a preset", 300, "lines", commented_preset, save_over_preset),
    Case("Scenario length", 60, "s", long_scenario, simulate),
    Case("Scenario volume", 1_000_000, "blocks", large_scenario, simulate),
    Case("/fill", 200_000, "blocks", None, fill),
    Case("Play and record", 1, "min", None, record),
    Case("Replay", 1, "min", record, replay),
    Case("Build and save a world", 500, "chunks", None, build_world),
    Case("Open a world", 500, "chunks", build_world, open_world),
    Case("Read a level", 300, "solids", yard_of_boxes, read_a_level),
    Case("Open a level", 300, "solids", yard_of_boxes, load_level),
    Case("Drag in a level", 300, "solids", yard_of_boxes, drag_in_level),
    Case("Save a level", 300, "solids", yard_of_boxes, save_level),
    Case("Import a mesh", 100_000, "triangles", hills, import_mesh),
    Case("Reach map", 300, "solids", yard_of_boxes, reach),
    Case("Merge results", 12, "sittings", sittings, merge_results),
)


def resident_mib(field):
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def cost(work, file, size):
    """Processor seconds of all threads, and the MiB by which memory rose at its peak."""
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
    before, started = resident_mib("VmRSS"), time.process_time()
    if rest := work(file, size):
        return cost(lambda *_: rest(), file, size)
    return time.process_time() - started, resident_mib("VmHWM") - before


def measure(case, size):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ACTIVERSE_HOME"] = folder
        for work in filter(None, (case.make, case.use)):
            with multiprocessing.get_context("fork").Pool(1) as fresh:
                result = fresh.apply(cost, (work, Path(folder, "file.toml"), size))
    return result


def main(factor="1", word=""):
    run_command("--help")  # loads the commands, so that no case pays for it
    print(f"{'':<24}{'Usual size':>18}{'ms':>8}{'at 10×':>8}{'MiB':>8}{'at 10×':>8}")
    strained = []
    for case in (one for one in CASES if word in one.name):
        size = case.usual * int(factor)
        (seconds, mib), (more_seconds, more_mib) = measure(case, size), measure(case, 10 * size)
        figures = f"{seconds * 1000:8.0f}{more_seconds * 1000:8.0f}{mib:8.1f}{more_mib:8.1f}"
        print(f"{case.name:<24}{f'{size:,} {case.unit}':>18}{figures}", flush=True)
        if max(more_seconds / max(seconds, LEAST_SECONDS), more_mib / max(mib, LEAST_MIB)) > MOST_GROWTH:
            strained.append(case.name)
    if strained:
        sys.exit(f"Out of proportion: {', '.join(strained)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
