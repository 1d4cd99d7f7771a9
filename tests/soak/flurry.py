"""Input made inside watched.py and put into the window's queue, many times quicker than xdotool can send it.

Each gesture is a generator that yields where a frame passes.
"""

import json
import random
from pathlib import Path

from app.engine.events import KeyEvent, Pointer, Typed, Wheel
from app.engine.keys import KEY_CODES
from tests.soak.actions import MANY, TEXTS, within
from tests.window.harness import Item

GESTURES = 100
KEYS = "tab tab f1 f6 m b g p escape enter equal minus up down delete left_ctrl+z left_ctrl+y left_ctrl+s"
EDITING = "1 2 3 4 5 6 7 8 9 0 r f end delete left up page_up page_down left_bracket right_bracket escape m"
EDITING += " left_ctrl+a left_ctrl+d left_ctrl+z left_ctrl+z left_ctrl+y"
WEIGHTS = {
    "game": {"command": 2, "to_panels": 1},
    "panels": {"command": 2, "widget": 8, "point": 2, "key": 1, "wheel": 1},
    "editor": {"command": 0.7, "widget": 5, "point": 10, "edit_key": 7, "wheel": 1},
    "question": {"widget": 3, "text": 1, "escape": 1},
    "menu": {"widget": 2, "escape": 1},
    "screen": {"widget": 2, "escape": 1},
}


def commands_of(studio):
    """But for those that leave the game, which would cut every visit short."""
    listed = (one.command for one in studio._view._shell.router.commands.listed())
    return [one for one in listed if one.enabled() and not (one.menu or "").startswith(("Game/switch/", "File/quit"))]


class Flurry:
    def __init__(self, studio, seed, holder, log):
        self._studio, self._chance, self._holder, self._log = studio, random.Random(seed), holder, log
        self._send, self._seen = studio._display.listener.events.append, set()

    def frames(self):
        for _ in range(GESTURES):
            while self._studio._session.loop.loading or self._studio._display.listener.events:
                yield
            if not (weights := WEIGHTS.get(self._holder())):
                return
            (name,) = self._chance.choices(list(weights), list(weights.values()))
            self._log(gesture=f"{self._holder()} {name}")
            yield from getattr(self, name)()

    def command(self):
        commands = commands_of(self._studio)
        (command,) = self._chance.choices(commands, [0.05 if one.kind in MANY else 1 for one in commands])
        self._studio._view._shell.router.run_soon(command)
        self._log(command=command.kind if command.kind in MANY else command.label)
        yield from range(2)

    def key(self, keys=KEYS):
        codes = [KEY_CODES[name] for name in self._chance.choice(keys.split()).split("+")]
        for pressed in True, False:
            for code in codes:
                self._send(KeyEvent(code, pressed))
        yield

    def edit_key(self):
        return self.key(EDITING)

    def escape(self):
        return self.key("escape")

    def to_panels(self):
        return self.key("tab tab f1" if self._studio._session.game.name == "blockout" else "f1")

    def text(self):
        for letter in self._chance.choice(TEXTS):
            self._send(Typed(ord(letter)))
        return self.key("enter")

    def wheel(self):
        self._send(Wheel(0, self._chance.choice([-9, -2, 2, 9])))
        yield

    def widget(self):
        Path("answer").unlink(missing_ok=True)
        Path("ask").touch()
        while not Path("answer").exists():
            yield
        items = [Item(**item) for item in json.loads(Path("answer").read_text())]
        items = [item for item in items if item.kind == "widget" and within(item.at(), item.window)]
        fresh, self._seen = [item for item in items if item.label not in self._seen], {item.label for item in items}
        if self._holder() == "question":
            fresh = [item for item in items if within(item.at(), items[-1].window)]
        if items:
            item = self._chance.choice(fresh or items)
            yield from self._press(item.at(self._chance.random()), "mouse_left", self._chance.choice([0, 0, 0, 2]))
        if self._chance.random() < 0.3:
            yield from self.text()

    def point(self):
        """In the view."""
        chance, (left, top, right, bottom) = self._chance, self._studio._view._shell.viewport.free
        modifiers = chance.choice([[]] * 5 + [["left_shift"], ["left_ctrl"], ["left_alt"]])
        for name in modifiers:
            self._send(KeyEvent(KEY_CODES[name], True))
        button = chance.choice(["mouse_left"] * 8 + ["mouse_right", "mouse_middle"])
        start = chance.triangular(left, right), chance.triangular(top, bottom)
        yield from self._press(start, button, chance.choice([0, 1, 3]))
        for name in modifiers:
            self._send(KeyEvent(KEY_CODES[name], False))

    def _press(self, start, button, moves):
        self._send(Pointer(*start))
        yield
        self._send(KeyEvent(KEY_CODES[button], True))
        yield
        for _ in range(moves):
            self._send(Pointer(*(part + self._chance.gauss(0, 120) for part in start)))
            yield from self.edit_key() if self._chance.random() < 0.15 else range(1)
        self._send(KeyEvent(KEY_CODES[button], False))
        yield from range(2)
