"""Reading the window system's events, and sleeping until there are some."""

import ctypes
import os
import select
import sys
from contextlib import suppress

import glfw

# Windows rounds a timeout down to whole milliseconds, and would spin through the last one.
_SHORTEST_SLEEP = 0.001 if sys.platform == "win32" else 0.0


class EventQueue:
    def read(self, timeout: float) -> None:
        """Runs the callbacks of the events that are there, or that come within this many seconds."""
        if timeout:
            glfw.wait_events_timeout(max(timeout, _SHORTEST_SLEEP))
        else:
            glfw.poll_events()

    def wake(self) -> None:
        """Ends a wait, from any thread."""
        glfw.post_empty_event()

    def close(self) -> None:
        pass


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
    with suppress(AttributeError, OSError):  # GLFW was built without X11
        if display := glfw.get_x11_display():  # type: ignore[no-untyped-call]
            return _X11Queue(display)
    return EventQueue()
