"""Drives the real program on a display of its own, with real key and mouse events.

    with Display() as display, Program(display, folder, "play", "sandbox") as game:
        game.wait_live()
        game.focus_panels()
        game.click("Save")
        game.screenshot("look.png")

Nothing here sleeps for a guessed time: each wait is for a frame of the trace, or for something on the screen.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from PIL import ImageGrab

from app.cli.bench.display import virtual_display
from app.platform.listener import FOCUS_CLICK_NS

PATIENCE = 60  # seconds, and only reached by a failure
QUICK_CONFIG = {"render_distance": 2, "render_distance_y": 2, "max_fps": 30, "system_dialogs": False}
_POLL = 0.01


class Display:
    """An Xvfb server, with no window manager."""

    def __init__(self, size=(1280, 720)):
        self._closing = ExitStack()
        self.name = self._closing.enter_context(virtual_display(size))
        self.environment = os.environ | {"DISPLAY": self.name}
        self.environment.pop("WAYLAND_DISPLAY", None)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, check=True, capture_output=True, text=True).stdout

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()


class Item(NamedTuple):
    """A widget or a text as one frame drew it. `ids` are the `push_id` names around it."""

    kind: str
    label: str
    ids: list
    rect: list
    window: list

    def at(self, across=0.5, down=0.5):
        left, top, right, bottom = self.rect
        return round(left + (right - left) * across), round(top + (bottom - top) * down)

    def answers_to(self, name):
        parts = [self.label] if self.kind != "widget" else [self.label, *self.label.replace("###", "##").split("##")]
        return name in parts


class Program:
    """One run. `folder` holds its home, so a second run in the same folder is a restart.

    `arguments` are those of `activerse`, to which --trace, --config and any --size are added. With `script`, that file
    is run instead, and gets the same three as keywords for `app.run`, in JSON, as its first argument.
    """

    python = sys.executable

    def __init__(self, display, folder, *arguments, size=(1280, 720), config=None, script=None, environment=None):
        self.display, self.size, self.home = display, size, Path(folder) / "home"
        Path(folder).mkdir(parents=True, exist_ok=True)
        self._run = Path(tempfile.mkdtemp(prefix="run-", dir=folder))
        trace, engine = self._run / "trace.jsonl", self._run / "engine.toml"
        engine.write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in (QUICK_CONFIG | (config or {})).items()))
        trace.touch()
        self._trace, self._partial, self._frames, self._held = trace.open(), "", [], set()
        if script:
            target = [script, json.dumps({"trace": str(trace), "config": str(engine), "size": size}), *arguments]
        else:
            target = ["-m", "app", *arguments, "--trace", trace, "--config", engine]
            target += ["--size", "{}x{}".format(*size)] if size else []
        with (self._run / "output").open("w") as output:
            self.process = subprocess.Popen(
                [self.python, Path(__file__).with_name("spy.py"), self._run, *map(str, target)],
                env=display.environment | {"ACTIVERSE_HOME": str(self.home)} | (environment or {}),
                cwd=self._run,
                stdout=output,
                stderr=output,
            )

    # What it does

    @property
    def output(self):
        return (self._run / "output").read_text()

    @property
    def frames(self):
        """Every line of the trace so far."""
        *lines, self._partial = (self._partial + self._trace.read()).split("\n")
        self._frames += map(json.loads, lines)
        return self._frames

    def until(self, probe, what="the condition"):
        """Poll until `probe()` gives something true, and return that."""
        deadline = time.monotonic() + PATIENCE
        while True:
            ended = self.process.poll() is not None
            if result := probe():
                return result
            assert not ended, f"it exited with {self.process.returncode} before {what}:\n{self.output}"
            assert time.monotonic() < deadline, f"no sign of {what}; last frame: {self.frames[-1:]}\n{self.output}"
            time.sleep(_POLL)

    def wait(self, test, what="the frame", since=None):
        """The first frame that passes `test`, from now on or from the index `since`."""
        start = len(self.frames) if since is None else since
        return self.until(lambda: next((frame for frame in self.frames[start:] if test(frame)), None), what)

    def wait_gate(self, gate):
        return self.wait(lambda frame: frame["gate"] == gate, f"the gate {gate}")

    def wait_live(self):
        """Until the body is live and standing."""
        return self.wait(lambda frame: frame["gate"] is None and frame["on_ground"], "live play on the ground")

    def wait_frames(self, count=3):
        goal = len(self.frames) + count
        self.until(lambda: len(self.frames) >= goal, f"{count} more frames")
        return self.frames[-1]

    # What it shows

    def items(self):
        """The widgets and texts of the next frame."""
        answer = self._run / "answer"
        answer.unlink(missing_ok=True)
        (self._run / "ask").touch()
        self.until(answer.exists, "a drawn frame")
        return [Item(**item) for item in json.loads(answer.read_text())]

    def texts(self):
        return [item.label if item.kind != "widget" else item.label.split("##")[0] for item in self.items()]

    def wait_text(self, part):
        return self.until(lambda: next((text for text in self.texts() if part in text), None), f"the text {part!r}")

    def find(self, name, within=None):
        """The widget with that label or ##id, else that text, once it has stopped moving and is scrolled into view."""
        last = None

        def steady():
            nonlocal last
            matches = [one for one in self.items() if one.answers_to(name) and (within is None or within in one.ids)]
            item, before = min(matches, key=lambda one: one.kind != "widget", default=None), last
            last = item
            return item if item and item == before and not self._scroll_toward(item) else None

        return self.until(steady, f"the widget {name!r}")

    def _scroll_toward(self, item):
        left, top, _, bottom = item.window
        y = item.at()[1]
        if item.kind == "drawn" or top <= y < bottom:
            return False
        self.move(left + 1, (top + bottom) / 2)
        self.wheel(1 if y < top else -1)
        self.wait_frames()
        return True

    def view(self):
        """The part of the window that shows the world."""
        return self.until(lambda: next((item for item in self.items() if item.kind == "view"), None), "the view")

    def view_picture(self, left=0, top=0, right=1, bottom=1):
        """The part between those shares of the view."""
        view = self.view()
        return self.screenshot().convert("RGB").crop((*view.at(left, top), *view.at(right, bottom)))

    def screenshot(self, path=None):
        self.wait_frames(5)  # a new ImGui window spends its first frame unseen, measuring itself
        left, top, width, height = self.geometry()
        image = ImageGrab.grab((left, top, left + width, top + height), xdisplay=self.display.name)
        if path:
            image.save(path)
        return image

    # Input. Keys have X11's names: "w", "space", "F1", "Escape", "Return", "Shift_L", "ctrl+s".

    @property
    def window(self):
        if not hasattr(self, "_window"):
            self.until(lambda: self.frames, "the first frame")
            self._window = self.display.xdotool("search", "--all", "--pid", self.process.pid, "--name", "Activerse")
        return self._window.split()[-1]

    def geometry(self):
        """The window's left, top, width and height."""
        found = dict(
            line.split("=") for line in self.display.xdotool("getwindowgeometry", "--shell", self.window).split()
        )
        return tuple(int(found[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    def key(self, *keys):
        self.display.xdotool("key", *keys)

    def down(self, key):
        """Hold a key, or the mouse button with that number (1 left, 2 middle, 3 right)."""
        self._held.add(key)
        self.display.xdotool("mousedown" if isinstance(key, int) else "keydown", key)

    def up(self, key):
        self._held.discard(key)
        self.display.xdotool("mouseup" if isinstance(key, int) else "keyup", key)

    def type(self, text):
        self.display.xdotool("type", "--delay", 2, "--", text)

    def look(self, dx, dy):
        self.display.xdotool("mousemove_relative", "--", dx, dy)

    def move(self, x, y):
        # By way of the next pixel, since GLFW ignores a move onto the one where it last put the cursor back.
        for shift in (1, 0):
            self.display.xdotool("mousemove", "--window", self.window, round(x) + shift, round(y))

    def wheel(self, notches):
        self.display.xdotool("click", "--repeat", abs(notches), "--delay", 2, 4 if notches > 0 else 5)

    def click(self, target=None, button=1, within=None):
        """Click a widget by name, a point, or wherever the mouse is."""
        if target is not None:
            self.move(*(self.find(target, within).at() if isinstance(target, str) else target))
        # The program takes a press just after its window gained the focus for the one that brought it.
        self.wait(lambda frame: frame["frame_ns"] - self.frames[0]["frame_ns"] > 2 * FOCUS_CLICK_NS, since=0)
        self.display.xdotool("click", button)
        self.wait_frames(5)  # hovering, the press and the release each take a frame

    def choose(self, menu, *path):
        """Click through the menu bar: a menu, perhaps a submenu, and an item."""
        self.click(menu, within="menu bar")
        for name in path:
            x, y = self.find(name, within="menu bar").at()
            if name is not path[0]:
                self.move(x, self.find(path[0], within="menu bar").at()[1])  # sideways first, or the submenu closes
                self.wait_frames()
            self.click((x, y))

    def drag(self, start, end, button=1, steps=4):
        self.move(*start)
        self.down(button)
        for step in range(1, steps + 1):
            self.wait_frames(3)
            self.move(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))
        self.wait_frames(3)
        self.up(button)
        self.wait_frames(3)

    def drop(self, path):
        (draft := self._run / "drop.tmp").write_text(str(path), "utf-8")
        request = draft.replace(self._run / "drop")
        self.until(lambda: not request.exists(), "the drop")

    def focus_panels(self):
        self.key("F1")
        return self.wait_gate("panel")

    def workspace(self, name):
        """With the panels focused, go to that one."""
        self.click(f"{name} workspace")

    def resize(self, width, height):
        self.size = width, height
        self.display.xdotool("windowsize", self.window, width, height)
        self.wait_frames(4)

    # The end

    def exit_status(self):
        return self.process.wait(PATIENCE)

    def quit(self):
        self.process.send_signal(signal.SIGTERM)
        assert self.exit_status() == 0, self.output

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._trace.close()
        for key in tuple(self._held):
            self.up(key)
