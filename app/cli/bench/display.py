"""A virtual X display of the benchmark's own, and a keyboard and a mouse on it. The user's display is never touched."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from app.engine.errors import MachineError


@contextmanager
def virtual_display(size: tuple[int, int]) -> Iterator[str]:
    """Yields its name."""
    if sys.platform != "linux":
        raise MachineError("It needs a virtual X display, so it runs on Linux only.")
    if not shutil.which("Xvfb"):
        raise MachineError("It needs Xvfb, which is not installed (on Debian and Ubuntu: apt install xvfb).")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*size), "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise MachineError("Xvfb did not start. Run it by hand to see why.")
            yield f":{number}"
        finally:
            server.terminate()


def environment(display: str) -> dict[str, str]:
    """For a program whose window is to open on that display, in a Wayland session too."""
    inherited = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
    return inherited | {"DISPLAY": display, "XDG_SESSION_TYPE": "x11", "PYGLFW_LIBRARY_VARIANT": "x11"}


class _Device:
    """Sends events through XTEST, which the server delivers as it does a real device's."""

    def __init__(self, display: str) -> None:
        try:
            self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        except OSError as error:
            raise MachineError(f"It needs libXtst (on Debian and Ubuntu: apt install libxtst6): {error}") from error
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._x11.XStringToKeysym.restype = ctypes.c_ulong
        self._x11.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._connection = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))
        if not self._connection:
            raise MachineError(f"The virtual display {display} refused a connection.")

    def close(self) -> None:
        self._x11.XCloseDisplay(self._connection)


class Keyboard(_Device):
    def code(self, name: str) -> int:
        """Of a key by its X11 name."""
        symbol = ctypes.c_ulong(self._x11.XStringToKeysym(name.encode()))
        return int(self._x11.XKeysymToKeycode(self._connection, symbol))

    def send(self, code: int, pressed: bool) -> None:
        self._xtest.XTestFakeKeyEvent(self._connection, code, pressed, ctypes.c_ulong(0))
        self._x11.XFlush(self._connection)

    def tap(self, name: str) -> None:
        for pressed in True, False:
            self.send(self.code(name), pressed)


class Mouse(_Device):
    def move(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._connection, -1, x, y, ctypes.c_ulong(0))
        self._x11.XFlush(self._connection)

    def press(self, pressed: bool) -> None:
        """The left button."""
        self._xtest.XTestFakeButtonEvent(self._connection, 1, pressed, ctypes.c_ulong(0))
        self._x11.XFlush(self._connection)
