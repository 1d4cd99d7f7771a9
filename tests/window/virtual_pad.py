"""A gamepad of SDL's own making, plugged in from beside the program, which cannot tell it from a real one.

As a script it runs `activerse`, and carries out each command that appears in the file `pad` of its working folder.
"""

import ctypes
import json
import sys
import threading
import time
from pathlib import Path

import imgui

from app.engine.keys import PAD_BASE, PAD_CODES
from app.platform.gamepad_sdl import AXES, library_path

_GAME_CONTROLLER_TYPE, _GAME_CONTROLLER_SYSTEM, _BUTTONS = 1, 0x2000, 15
_STICKS, _TRIGGERS = {"left": 0, "right": 2}, {"lt": 4, "rt": 5}


class VirtualPad:
    """In the process whose SDL is to see it."""

    def __init__(self):
        self._sdl = sdl = ctypes.CDLL(str(library_path()))
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def plug(self):
        while not self._sdl.SDL_WasInit(_GAME_CONTROLLER_SYSTEM):
            time.sleep(0.01)
        self._sdl.SDL_LockJoysticks()
        index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER_TYPE, AXES, _BUTTONS, 0)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._sdl.SDL_UnlockJoysticks()

    def unplug(self):
        sdl = self._sdl
        own = sdl.SDL_JoystickInstanceID(self._handle)
        index = next(n for n in range(sdl.SDL_NumJoysticks()) if sdl.SDL_JoystickGetDeviceInstanceID(n) == own)
        assert sdl.SDL_JoystickDetachVirtual(index) == 0

    def stick(self, side, right, forward):
        self._axis(_STICKS[side], right)
        self._axis(_STICKS[side] + 1, -forward)

    def button(self, name, level):
        """A trigger takes any level from 0 to 1."""
        if name in _TRIGGERS:
            self._axis(_TRIGGERS[name], 2 * level - 1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._handle, PAD_CODES[f"pad_{name}"] - PAD_BASE, level)

    def _axis(self, number, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, number, ctypes.c_int16(round(value * 32767)))


class Remote:
    """The test's end. SDL samples a virtual pad, so each command lasts a few frames."""

    def __init__(self, game):
        self._game, self._file = game, game._run / "pad"

    def __call__(self, *command):
        draft = self._file.with_suffix(".tmp")
        draft.write_text(json.dumps(command))
        draft.replace(self._file)
        self._game.until(lambda: not self._file.exists(), f"the pad's {command}")
        self._game.wait_frames(2)

    def tap(self, *names):
        for name in names:
            self("button", name, 1)
            self("button", name, 0)

    def click(self, name):
        """Scrolls to a widget with the right stick, points at it with the d-pad, and presses A."""
        while True:
            self("stick", "right", 0, 0)
            item = self._game.until(
                lambda: next((one for one in self._game.items() if one.answers_to(name)), None), name
            )
            (x, y), (left, top, right, bottom) = json.loads(self._file.with_name("pointer").read_text()), item.rect
            if not left < x < right:
                self.tap("right" if x <= left else "left")
            elif top < item.window[1] or bottom > item.window[3]:
                self("stick", "right", 0, 0.7 if top < item.window[1] else -0.7)
            elif not top <= y < bottom:
                self.tap("down" if y < top else "up")
            else:
                return self.tap("a")


def serve():
    pad, file = VirtualPad(), Path("pad")
    while True:
        if file.exists():
            method, *arguments = json.loads(file.read_text())
            getattr(pad, method)(*arguments)
            Path("pointer").write_text(json.dumps(imgui.get_io().mouse_pos))
            file.unlink()
        time.sleep(0.005)


if __name__ == "__main__":
    from app.cli.main import main

    options = json.loads(sys.argv.pop(1))
    sys.argv += ["--trace", options["trace"], "--config", options["config"], "--size", "{}x{}".format(*options["size"])]
    threading.Thread(target=serve, daemon=True).start()
    main()
