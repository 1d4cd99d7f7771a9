"""Plays the yard on the real driver, made to wait as others do. It prints what happened, as lines of JSON.

The second argument is the window system to pass for. Files in the working folder say what the driver does:
"late"    The next swap returns at once, and the first call that touches the picture waits: until a key has been
          stamped, or for a while on the main thread, where none can be.
"hidden"  With vsync, no swap returns.
"""

import ctypes
import json
import sys
import threading
import time
from importlib import import_module
from pathlib import Path

import moderngl

import app
from app.engine import Input, NativeCore
from tests.window.yard import Yard

glfw = import_module("app.platform.window").glfw  # as the studio loads it
CLEAR = ctypes.CFUNCTYPE(None, ctypes.c_uint)


def say(**facts):
    print(json.dumps(facts), flush=True)


def on_main_thread():
    return threading.current_thread() is threading.main_thread()


def followed(first, call):
    def both(*arguments, **keywords):
        first()
        return call(*arguments, **keywords)

    return both


class StandIn:
    def __init__(self, system):
        self._system, self._real = system, dict(vars(glfw))
        self._owed, self._interval, self._stamped = False, 0, threading.Event()
        self._waited = None
        self._clear = CLEAR(followed(self._touch, lambda mask: CLEAR(self._real["get_proc_address"]("glClear"))(mask)))
        moderngl.VertexArray.render = followed(self._touch, moderngl.VertexArray.render)
        Input.push = followed(self._stamped.set, Input.push)
        for name in ("swap_buffers", "swap_interval", "get_proc_address", "get_platform"):
            setattr(glfw, name, getattr(self, name))

    def get_platform(self):
        return getattr(glfw, f"PLATFORM_{self._system}")

    def get_proc_address(self, name):
        if name == "glClear":
            return ctypes.cast(self._clear, ctypes.c_void_p).value
        return self._real["get_proc_address"](name)

    def swap_interval(self, interval):
        self._interval = interval

    def swap_buffers(self, window):
        assert self._system != "COCOA" or on_main_thread(), "a resize would abort this swap"
        if self._interval and Path("hidden").exists():
            threading.Event().wait()
        self._real["swap_buffers"](window)
        self._owed = Path("late").exists()

    def tell_of_the_wait(self, record):
        if waited := self._waited:
            self._waited = None
            phases = [next(phase for phase, end_ns in record.marks if end_ns >= at_ns) for at_ns in waited]
            say(waited=waited, phases=phases, swap_ns=record.swap_ns, unpumped_ns=record.longest_unpumped_ns)

    def _touch(self):
        if self._owed:
            self._owed, start_ns = False, NativeCore.now_ns()
            Path("late").unlink()
            say(waiting_on_main=on_main_thread())
            if not on_main_thread():
                self._stamped.wait()
            time.sleep(0.2)
            self._waited = start_ns, NativeCore.now_ns()


class Watched(Yard):
    def start(self):
        super().start()
        self.loop.observers.append(StandIn(sys.argv[2]).tell_of_the_wait)


app.run(Watched, **json.loads(sys.argv[1]))
