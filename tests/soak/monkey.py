"""Random real input all over the studio. Linux, outside CI: `python -m tests.soak.monkey [MINUTES] [SEED]`.

After a crash it starts the studio again, on the same files. The exit status is 1 if there was any.
"""

import json
import random
import re
import shutil
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from app.levels.library import BUNDLED
from tests.levels.obj_models import floor_obj
from tests.soak.actions import SIZE, Monkey
from tests.support import FIXTURES
from tests.tuning.results.studies import sit
from tests.window.harness import Display, Program

VISIT_SECONDS = 30
PLANS = {
    "run": 'game = "blockout"\nmode = "run"\nlevel = "ledges.toml"\n',
    "drill": 'game = "optishoot"\nmode = "drill"\nrules.countdown = 0\n',
}
FAULT = re.compile(r"Traceback|panicked|unexpected")


class Log:
    """What watched.py has written so far."""

    def __init__(self, path):
        path.touch()
        self._path, self._read, self._place = path, 0, None
        self.commands, self.samples, self.reached = [], [], defaultdict(Counter)

    @property
    def place(self):
        with self._path.open("rb") as file:
            file.seek(self._read)
            *lines, _ = file.read().split(b"\n")
        for line in lines:
            self._read += len(line) + 1
            self._take(json.loads(line))
        return self._place

    def _take(self, entry):
        before, self._place = self._place or {}, entry.get("place", self._place)
        self.commands = entry.get("commands", self.commands)
        if "sample" in entry:
            self.samples.append(entry["sample"])
        for kind in entry.keys() & {"refused", "command", "gesture"}:
            self.reached[kind][entry[kind]] += 1
        for kind, value in entry.get("place", {}).items():
            if value != before.get(kind):
                self.reached[kind].update(set(value) - set(before.get(kind, ())) if kind == "panel" else [value])


def give_files(folder):
    """To drop, open and play."""
    (given := folder / "given").mkdir()
    for path in (BUNDLED / "ledges.toml", *filter(Path.is_file, FIXTURES.iterdir())):
        if path.suffix != ".toml" or path.name.startswith(("ledges", "level", "preset", "scenario", "weapons")):
            shutil.copy(path, given)
    (given / "floor.obj").write_text(floor_obj())
    for name, text in PLANS.items():
        (given / f"{name}.toml").write_text(f'{text}presets = ["snappy", "floaty"]\nrepeats = 1\nseconds = 2\n')
    for number in range(3):
        sit(given / "returned", number)


def own_places(folder):
    """Every usual place, for the studio and its libraries, is inside the fence."""
    names = ("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    (user := folder / "user").mkdir()
    return dict.fromkeys(names, str(user))


def main(minutes=20.0, seed=1.0):
    chance, actions, faults = random.Random(seed), 0, 0
    with tempfile.TemporaryDirectory() as name, Display(SIZE) as display:
        give_files(folder := Path(name))
        log, monkey, places = Log(folder / "log"), Monkey(chance, folder), own_places(folder)
        script, end = Path(__file__).with_name("watched.py"), time.monotonic() + minutes * 60
        while time.monotonic() < end:
            tour = VISIT_SECONDS, chance.randrange(100)
            with Program(display, folder, folder, *tour, script=script, size=SIZE, environment=places) as game:
                try:
                    game.wait_frames(3)
                    monkey.take_over(game, log)
                    while time.monotonic() < end:
                        monkey.act()
                        actions += 1
                    game.quit()
                    assert not FAULT.search(game.output), game.output
                except Exception as error:
                    faults += 1
                    print(f"After {actions} actions, at {log.place}: {str(error)[:200]}\n{game.output[-5000:]}\n")
                    sys.stdout.flush()
        print(f"{actions} actions, {faults} faults. Times reached:")
        for kind, counts in log.reached.items():
            print(f"  {kind} ({len(counts)}): {', '.join(f'{value} {count}' for value, count in counts.most_common())}")
        print("MiB and OpenGL objects:", ", ".join("{game} {mib} {gl}".format(**one) for one in log.samples))
    sys.exit(faults > 0)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
