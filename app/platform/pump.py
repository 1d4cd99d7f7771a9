"""Keeps events flowing through every wait of a frame, since GLFW only reports a key while it is being pumped."""

import queue
import threading

import glfw

from app.engine import NativeCore
from app.platform.queues import open_queue
from app.platform.window import Window

# On X11 the swap can read a key off the connection that the main thread sleeps on, so that sleep must be short.
_SWAP_SLICE_NS = 1_000_000


class Pump:
    def __init__(self, window: Window) -> None:
        self._handle = window.handle
        self._events = open_queue()
        self._pumped_ns = self._due_ns = NativeCore.now_ns()
        self._longest_ns = 0
        self._swapped_ns = 0
        self._swaps: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._swapper = threading.Thread(target=self._swap_on_request, name="swap", daemon=True)
        self._swapper.start()

    def poll(self) -> None:
        self._wait(0)

    def take_longest_gap(self) -> int:
        """The longest stretch without a pump since the last call, which is how late a stamp may have been."""
        longest, self._longest_ns = self._longest_ns, 0
        return longest

    def swap(self, threaded: bool) -> int:
        """Show the frame, and return the time at which the driver had taken it."""
        if not threaded:
            glfw.swap_buffers(self._handle)
            swapped_ns = NativeCore.now_ns()
            self.poll()
            return swapped_ns
        glfw.make_context_current(None)
        self._swapped_ns = 0
        self._swaps.put(True)
        try:
            while not self._swapped_ns:
                self._wait(_SWAP_SLICE_NS)
        finally:
            glfw.make_context_current(self._handle)
        return self._swapped_ns

    def pace(self, max_fps: int) -> None:
        """Sleep on the event queue until the next frame is due. 0 sets no cap."""
        now_ns = NativeCore.now_ns()
        self._due_ns = max(now_ns, self._due_ns + 1_000_000_000 // max_fps) if max_fps else now_ns
        while (left_ns := self._due_ns - NativeCore.now_ns()) > 0:
            self._wait(left_ns)

    def close(self) -> None:
        self._swaps.put(False)
        self._swapper.join()
        self._events.close()

    def _wait(self, timeout_ns: int) -> None:
        self._longest_ns = max(self._longest_ns, NativeCore.now_ns() - self._pumped_ns)
        self._events.read(timeout_ns / 1e9)
        self._pumped_ns = NativeCore.now_ns()

    def _swap_on_request(self) -> None:
        while self._swaps.get():
            try:
                glfw.make_context_current(self._handle)
                glfw.swap_buffers(self._handle)
                glfw.make_context_current(None)
            finally:
                self._swapped_ns = NativeCore.now_ns()
                self._events.wake()
