"""What the monkey does next. It goes by where the studio is, and prefers what it has not tried."""

from collections import Counter

from app.engine.keys import PAD_CODES
from tests.window.virtual_pad import Remote

SIZE = (1024, 600)
HELD = ["w", "w", "a", "s", "d", "space", "space", "Shift_L", "Control_L", 1, 3]
TAPPED = "space e f r q t b j g m m p p period comma minus equal bracketleft bracketright 1 2 3 5 9 Tab Return"
TAPPED += " F1 F1 F2 F3 F4 F5 F6 F6 F7 F8 F9 Escape ctrl+z ctrl+y ctrl+s ctrl+shift+s ctrl+o ctrl+n Up Down BackSpace"
EDITING = "1 2 3 4 5 6 7 8 9 0 r f End Delete Left Up Prior Next bracketleft bracketright Escape"
EDITING += " ctrl+a ctrl+d ctrl+z ctrl+z ctrl+y ctrl+s"
TESTING = "Return Return Return Return Return Return Return Return Up Down Left Right 1 3 5 BackSpace Escape"
TEXTS = ["6,5", "-3", "1e9", "nan", "%s%n", "a##b", "=1+1", "0", "2", "100", "café", "..", "x" * 70, "mine", "", "~"]
COMMANDS = ["tp 9000 80 -40", "fill ~ ~3 ~ ~9 ~4 ~9 ice", "set gravity -3", "preset moon", "spawnpoint", "get x"]
BUTTONS = [name.removeprefix("pad_") for name in PAD_CODES][:15] + ["a"] * 6 + ["lt", "rt"]
MANY = ("Setting", "Preset", "Level", "Recent", "Options", "Gamepad")  # each counts as one command
# By who has the input: how often each action is taken.
_USUAL = {"tap": 2, "palette": 1, "flurry": 1.2, "pad": 0.7, "drop": 0.5, "resize": 0.1, "quality": 0.2}
WEIGHTS = {
    "game": _USUAL | {"play": 5, "to_panels": 2, "open_screen": 3, "wheel": 0.3},
    "panels": _USUAL | {"widget": 12, "menu_bar": 2, "point": 2, "wheel": 1, "edit": 1},
    "editor": _USUAL | {"tap": 0.3, "widget": 5, "menu_bar": 1, "point": 8, "wheel": 1, "edit_key": 7},
    "menu": {"widget": 5, "escape": 2, "pad": 1, "tap": 1, "drop": 0.2},
    "screen": {"widget": 2, "escape": 2, "chat": 3, "tap": 1, "pad": 1},
    "question": {"widget": 6, "text": 3, "escape": 1, "tap": 1, "pad": 0.7, "drop": 0.3, "resize": 0.1},
    "tester": {"test_key": 14, "play": 2, "text": 1, "pad": 3, "point": 1, "wheel": 0.3, "resize": 0.1, "drop": 0.1},
}


class Monkey:
    def __init__(self, chance, folder):
        self._chance, self._folder = chance, folder
        self._tried, self._seen = Counter(), set()

    def take_over(self, game, log):
        self._game, self._log, self._pad, self._plugged = game, log, Remote(game), False

    def act(self):
        self._game.wait_frames(1)
        weights = WEIGHTS[self._log.place["holder"]]
        (name,) = self._chance.choices(list(weights), list(weights.values()))
        getattr(self, name)()

    def play(self):
        key = self._chance.choice(HELD)
        (self._game.down if self._chance.random() < 0.5 else self._game.up)(key)
        self._game.look(self._chance.randint(-200, 200), self._chance.randint(-60, 60))

    def tap(self, keys=TAPPED):
        self._game.key(self._chance.choice(keys.split()))

    def edit_key(self):
        self.tap(EDITING)

    def test_key(self):
        self._let_go()
        self.tap(TESTING)

    def escape(self):
        self._game.key("Escape")

    def to_panels(self):
        self._game.key("F1")

    def quality(self):
        self._game.key("ctrl+k")
        self._game.wait_frames(3)
        if self._log.place.get("question") == "palette":
            self._game.type("quality")
            self._game.key("Return")
            self._game.wait_frames(4)
            for name in "Picture quality", self._chance.choice(["Automatic", "Fast", "High"]):
                if item := next((item for item in self._widgets() if item.answers_to(name)), None):
                    self._game.click(self._inside(item.at()))

    def edit(self):
        if self._log.place["game"] == "blockout":
            self._game.key("Tab")

    def open_screen(self):
        if self._log.place["game"] == "sandbox":
            self.tap("t t e")

    def wheel(self):
        self._game.wheel(self._chance.choice([-4, -1, 1, 4]))

    def text(self):
        self._let_go()
        self._game.type(self._chance.choice(TEXTS))
        self._game.key("Return")

    def chat(self):
        self._game.type("/" + self._chance.choice(COMMANDS + TEXTS))
        self._game.key("Return")

    def resize(self):
        self._game.resize(*self._chance.choice([SIZE, SIZE, SIZE, (640, 360), (330, 560), (1000, 200)]))

    def drop(self):
        """One of the files that it was given, or that it has made."""
        paths = [*(self._folder / "given").rglob("*"), *self._game.home.glob("*/*")]
        self._game.drop(self._least_tried(sorted(paths), lambda path: (path.parent, path.suffix)))

    def palette(self):
        self._let_go()
        self._game.key("ctrl+k")
        self._game.wait_frames(3)
        if self._log.place.get("question") == "palette":
            label, _ = self._least_tried(self._log.commands, lambda one: one[1] if one[1] in MANY else one[0])
            self._game.type(label.encode("ascii", "ignore").decode()[:24])
            self._game.key("Return")

    def flurry(self):
        self._let_go()
        (draft := self._game._run / "flurry.tmp").write_text(str(self._chance.random()))
        file = draft.replace(draft.with_suffix(""))
        while file.exists():
            self._game.wait_frames(5)

    def menu_bar(self):
        self._let_go()
        for depth in range(3):
            items = [item for item in self._widgets() if "menu bar" in item.ids]
            if not (items := [item for item in items if not depth or item.label not in self._seen]):
                return
            self._seen |= {item.label for item in items}
            self._game.click(self._inside(self._least_tried(items, lambda item: item.label).at()))

    def widget(self):
        """Rather one that has just appeared, so that lists and forms are followed through."""
        self._let_go()
        items, seen = [item for item in self._widgets() if "menu bar" not in item.ids], self._seen
        self._seen = {item.label for item in items}
        fresh = [item for item in items if item.label not in seen]
        if fresh and self._chance.random() < 0.8:
            items = fresh
        elif items and self._log.place["holder"] == "question":
            items = [item for item in items if within(item.at(), items[-1].window)]
        if not items:
            return
        item = self._least_tried(items, lambda item: (item.label, *item.ids))
        start = self._inside(item.at(self._chance.random(), self._chance.uniform(0.2, 0.8)))
        if self._chance.random() < 0.25:
            self._drag(start, 1)
        else:
            self._game.click(start, self._chance.choice([1] * 9 + [3]))
        if self._chance.random() < 0.2:
            self.text()

    def point(self):
        """A click or a drag anywhere, but mostly in the view."""
        self._let_go()
        width, height = self._game.size
        start = self._chance.triangular(0, width, width * 0.65), self._chance.triangular(0, height, height * 0.5)
        if modifier := self._chance.choice([None] * 6 + ["Shift_L", "Control_L", "Alt_L"]):
            self._game.down(modifier)
        if self._chance.random() < 0.4:
            self._game.click(start)
        else:
            self._drag(start, self._chance.choice([1] * 6 + [2, 3]))
        self._let_go()

    def pad(self):
        chance = self._chance
        if not self._plugged or chance.random() < 0.05:
            self._pad("unplug" if self._plugged else "plug")
            self._plugged = not self._plugged
        if self._plugged:
            side = chance.choice(["left", "right"])
            self._pad("stick", side, chance.uniform(-1, 1), chance.uniform(-1, 1))
            self._pad.tap(*chance.choices(BUTTONS, k=2))
            self._pad("stick", side, 0, 0)

    def _drag(self, start, button):
        """Some are interrupted by a key."""
        game, chance = self._game, self._chance
        game.move(*start)
        game.wait_frames(2)
        game.down(button)
        for _ in range(2):
            game.wait_frames(2)
            game.move(*self._inside([part + chance.gauss(0, 90) for part in start]))
            if chance.random() < 0.12:
                self.tap(chance.choice([TAPPED, EDITING]))
        game.wait_frames(2)
        game.up(button)

    def _widgets(self):
        return [item for item in self._game.items() if item.kind == "widget" and within(item.at(), item.window)]

    def _least_tried(self, choices, name):
        (choice,) = self._chance.choices(choices, [0.3 ** min(self._tried[name(one)], 4) for one in choices])
        self._tried[name(choice)] += 1
        return choice

    def _inside(self, point):
        return tuple(min(max(part, 0), most - 2) for part, most in zip(point, self._game.size, strict=True))

    def _let_go(self):
        for key in tuple(self._game._held):
            self._game.up(key)


def within(point, rect):
    return rect[0] <= point[0] < rect[2] and rect[1] <= point[1] < rect[3]
