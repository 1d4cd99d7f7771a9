"""Finding Godot, and playing cases in it."""

import json
import os
import shutil
import subprocess
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

from app.export import godot
from app.export.bundle import Source
from app.export.feel_file import feel_file
from app.export.folder import plan_export
from app.export.godot_level import level_scene
from tests.support import ROOT, cannot_run

HERE = Path(__file__).parent
PATIENCE = 900  # seconds, and only reached by a failure
_MISSING = "Godot 4 was not found, so its tests did not run. Run .ci/fetch-godot, or set GODOT to the program."


def find_godot():
    names = (os.environ.get("GODOT"), ROOT / ".tools" / "godot" / "godot", "godot4", "godot")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def need_godot():
    if not find_godot():
        cannot_run(_MISSING)


def export(source, folder):
    plan_export(godot.build(source, folder), folder).write()
    return folder


def environment(project):
    """On Linux, Godot keeps its own files beside the project, and not in the user's home."""
    own = f"{project}-godot"
    return os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), own)


def run(project, *arguments):
    """Returns what Godot printed. It goes on after a script's error, so its words decide."""
    command = [find_godot(), "--headless", "--path", project, *map(str, arguments)]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=PATIENCE, env=environment(project), check=False
    )
    said = done.stdout + done.stderr
    assert done.returncode == 0 and "ERROR" not in said and "WARNING" not in said, _complaints(said)
    return said


def _complaints(said):
    return "\n".join(line for line in said.splitlines() if not line.startswith("["))[:4000]


def play(project, runs, *, view=-1, script=""):
    """What Godot made of each (case, hz): `positions` after each tick, `signals`, `on_ground`, and `views` if asked."""
    by_rate, feels = defaultdict(lambda: defaultdict(list)), {}
    for case, hz in dict.fromkeys(runs):
        by_rate[hz][case.trial].append(case)
        if case not in feels:
            feels[case] = project / f"feel-{len(feels)}.toml"
            feels[case].write_bytes(feel_file(Source(case.preset, case.settings)).data)
    for trial, case in {case.trial: case for case in feels}.items():
        scene = level_scene(case.scenario.level, {})
        (project / "activerse" / "demo" / f"{trial}.tscn").write_text(scene, encoding="utf-8")

    def at_rate(hz):
        batches = [
            {
                "level": f"res://activerse/demo/{trial}.tscn",
                "feels": [str(feels[case]) for case in alike],
                "start": alike[0].scenario.start,
                "ticks": alike[0].ticks(hz),
                "inputs": {one.at_ms * hz // 1000: one._asdict() | {"held": [*one.held]} for one in alike[0].inputs},
                "view": view,
                "script": str(script),
            }
            for trial, alike in by_rate[hz].items()
        ]
        job, results = project / f"job-{hz}.json", project / f"results-{hz}.json"
        job.write_text(json.dumps({"hz": hz, "batches": batches}))
        run(project, "--fixed-fps", hz, "--script", HERE / "play.gd", "--", job, results)
        played = [(case, hz) for alike in by_rate[hz].values() for case in alike]
        return dict(zip(played, json.loads(results.read_text()), strict=True))

    with ThreadPoolExecutor() as pool:
        return {key: result for results in pool.map(at_rate, by_rate) for key, result in results.items()}


class RunningGame:
    """The exported demo, which jumps when it is asked. `said` has all else that Godot printed."""

    def __init__(self, project, *arguments):
        command = [find_godot(), "--headless", "--fixed-fps", "60", "--script", HERE / "jumper.gd", *arguments]
        self._process = subprocess.Popen(
            command, cwd=project, env=environment(project), stdin=PIPE, stdout=PIPE, stderr=STDOUT, encoding="utf-8"
        )
        self._watchdog = threading.Timer(PATIENCE, self._process.kill)
        self.said = ""

    def jump_height(self):
        """After one second of the game's time."""
        print("jump", file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            if line.startswith("height "):
                return float(line.split()[1])
            self.said += line
            assert "ERROR" not in line, self.said
        raise AssertionError(f"Godot ended:\n{self.said}")

    def __enter__(self):
        self._watchdog.start()
        return self

    def __exit__(self, *_):
        self._watchdog.cancel()
        self._process.kill()
        self._process.communicate()


def version():
    return subprocess.check_output([find_godot(), "--headless", "--version"], text=True).strip()


if __name__ == "__main__":
    print(f"Godot's tests use {find_godot()}, version {version()}." if find_godot() else _MISSING)
