"""Reading the window system's events, and sleeping until there are some."""

import ctypes
import os
import select
import sys
from contextlib import suppress

import glfw


class EventQueue:
    def read(self, timeout: float) -> None:
        """Runs the callbacks of the events that are there, or that come within this many seconds."""
        if timeout:
            glfw.wait_events_timeout(timeout)
        else:
            glfw.poll_events()

    def wake(self) -> None:
        """Ends a wait, from any thread."""
        glfw.post_empty_event()

    def close(self) -> None:
        pass


class _WindowsQueue(EventQueue):
    """Unless it is asked for better, Windows ends a wait only on a tick of its timer, every 15.6 ms."""

    def __init__(self) -> None:
        self._timer = ctypes.CDLL("winmm")
        self._timer.timeBeginPeriod(1)

    def read(self, timeout: float) -> None:
        # A timeout is rounded down to whole milliseconds, so the last one would be spent spinning.
        super().read(timeout and max(timeout, 0.001))

    def close(self) -> None:
        self._timer.timeEndPeriod(1)


class _X11Queue(EventQueue):
    """Calls GLFW only when there are events: with the cursor captured, each call waits for the server to answer."""

    def __init__(self, display: int) -> None:
        x11 = ctypes.CDLL("libX11.so.6")
        self._display, self._pending = ctypes.c_void_p(display), x11.XPending
        self._connection: int = x11.XConnectionNumber(self._display)
        self._woken, self._waker = os.pipe()

    def read(self, timeout: float) -> None:
        if not self._pending(self._display):
            ready = select.select([self._connection, self._woken], [], [], timeout)[0] if timeout else []
            if self._woken in ready:
                os.read(self._woken, 64)
            if self._connection not in ready:
                return
        glfw.poll_events()

    def wake(self) -> None:
        os.write(self._waker, b".")

    def close(self) -> None:
        os.close(self._woken)
        os.close(self._waker)


def open_queue() -> EventQueue:
    if sys.platform == "win32":
        return _WindowsQueue()
    with suppress(AttributeError, OSError):  # GLFW was built without X11
        if display := glfw.get_x11_display():  # type: ignore[no-untyped-call]
            return _X11Queue(display)
    return EventQueue()
