"""Random real input across the three games. Too long for CI: `python -m tests.soak.monkey [MINUTES] [SEED]`."""

import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.window.harness import Display, Program

SIZE = (960, 540)
HELD = ["w", "a", "s", "d", "space", "Shift_L", "Control_L", 1, 3]
TAPPED = "space e f r q t b j g p p period comma minus equal bracketleft bracketright bracketright 1 2 3 5 9 Tab Return"
TAPPED += " F1 F1 F2 F3 F3 F4 F5 F9 Escape Escape ctrl+z ctrl+y ctrl+s Up Down BackSpace"
TEXTS = ["6,5", "-3", "1e9", "nan", "%s%n", "a##b", "=1+1", "0", "100", "café", "..", "x" * 70]
COMMANDS = ["tp 9000 80 -40", "fill ~ ~3 ~ ~9 ~4 ~9 ice", "set gravity -3", "preset moon", "spawnpoint", "get x"]


def play(game, chance):
    key = chance.choice(HELD)
    (game.down if chance.random() < 0.5 else game.up)(key)
    game.look(chance.randint(-200, 200), chance.randint(-60, 60))


def use_a_widget(game, chance):
    game.up(1)
    items = game.items()
    widgets = [item for item in items if item.kind == "widget"] or items
    if not widgets:  # the overlay is hidden
        return
    x, y = chance.choice(widgets).at(chance.random(), chance.random())
    start = min(max(x, 0), SIZE[0] - 1), min(max(y, 0), SIZE[1] - 1)
    if chance.random() < 0.3:
        game.drag(start, (chance.randrange(SIZE[0]), start[1]), chance.choice([1, 1, 1, 3]), steps=1)
    else:
        game.click(start)
    if chance.random() < 0.2:
        game.type(chance.choice(TEXTS))
        game.key("Return")


def act(game, chance):
    gate, roll = game.wait_frames(1)["gate"], chance.random()
    if roll < 0.25:
        game.key(chance.choice(TAPPED.split()))
    elif roll < 0.3:
        game.wheel(chance.choice([-4, -1, 1, 4]))
    elif gate == "chat":
        game.type("/" + chance.choice(COMMANDS + TEXTS))
        game.key("Return")
    elif gate in (None, "paused", "loading"):
        play(game, chance)
    elif gate == "menu" and roll < 0.6:
        game.key("Escape")
    else:
        use_a_widget(game, chance)


def main(minutes=20.0, seed=1.0):
    chance, actions = random.Random(seed), 0
    with tempfile.TemporaryDirectory() as folder, Display(SIZE) as display:
        log, script = Path(folder) / "samples", Path(__file__).with_name("watched.py")
        with Program(display, folder, log, 40, script=script, size=SIZE) as game:
            end = time.monotonic() + minutes * 60
            while time.monotonic() < end:
                act(game, chance)
                actions += 1
            game.quit()
            print(log.read_text(), f"{actions} actions, and frames by gate: {Counter(f['gate'] for f in game.frames)}")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
