"""Keeps events flowing through every wait of a frame, since GLFW only reports a key while it is being pumped."""

import queue
import threading
from collections.abc import Callable

import glfw

from app.engine import NativeCore
from app.platform.gamepad import Gamepad
from app.platform.queues import open_queue
from app.platform.window import NULL, Window

# On X11 the swap can read a key off the connection that the main thread sleeps on, so that sleep must be short.
_SWAP_SLICE_NS = 1_000_000
_PAD_SLICE_NS = 1_000_000  # a pad cannot end a sleep on the window's events
_NEW_PAD_NS = 100_000_000  # between looks for a pad, while there is none


class Pump:
    def __init__(self, window: Window) -> None:
        self._handle = window.handle
        self._events = open_queue()
        self.gamepad: Gamepad | None = None
        self._pumped_ns = self._due_ns = self._pad_read_ns = NativeCore.now_ns()
        self._longest_ns = 0
        self._swap, self._finish = window.swap, window.finish
        # On macOS a pump that moves or resizes the window changes the context, which aborts a swap that is under way.
        self.can_thread = window.system != "macOS"
        self._done_ns = 0
        self._failure: BaseException | None = None
        self._jobs: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._helper = threading.Thread(target=self._do_jobs, name="swap", daemon=True)
        self._helper.start()

    def poll(self) -> None:
        self._wait(0)

    def take_longest_gap(self) -> int:
        """The longest stretch without a pump since the last call, which is how late a stamp may have been."""
        longest, self._longest_ns = self._longest_ns, 0
        return longest

    def swap(self, threaded: bool) -> int:
        """Show the frame, and return the time at which the driver had taken it and was ready for the next."""
        return self._block(self._swap, threaded)

    def finish(self, threaded: bool) -> None:
        """Wait until the driver has drawn all that it was given."""
        self._block(self._finish, threaded)

    def pace(self, max_fps: int) -> None:
        """Sleep on the event queue until the next frame is due. 0 sets no cap."""
        now_ns = NativeCore.now_ns()
        self._due_ns = max(now_ns, self._due_ns + 1_000_000_000 // max_fps) if max_fps else now_ns
        self.wait_until(self._due_ns)

    def wait_until(self, due_ns: int) -> None:
        while (left_ns := due_ns - NativeCore.now_ns()) > 0:
            self._wait(left_ns)

    def close(self) -> None:
        self._jobs.put(None)
        self._helper.join()
        self._events.close()

    def _block(self, job: Callable[[], object], threaded: bool) -> int:
        """Make a call that blocks in the driver, on the helper while this thread pumps. Returns when it ended."""
        if not (threaded and self.can_thread):
            job()
            done_ns = NativeCore.now_ns()
            self.poll()
            return done_ns
        glfw.make_context_current(NULL)
        self._done_ns = 0
        self._jobs.put(job)
        try:
            while not self._done_ns:
                self._wait(_SWAP_SLICE_NS)
        finally:
            glfw.make_context_current(self._handle)
        if failure := self._failure:
            self._failure = None
            raise failure
        return self._done_ns

    def _wait(self, timeout_ns: int) -> None:
        self._longest_ns = max(self._longest_ns, NativeCore.now_ns() - self._pumped_ns)
        if self.gamepad and self.gamepad.plugged_in:
            timeout_ns = min(timeout_ns, _PAD_SLICE_NS)
        self._events.read(timeout_ns / 1e9)
        self._pumped_ns = NativeCore.now_ns()
        if self.gamepad and (self.gamepad.plugged_in or self._pumped_ns - self._pad_read_ns > _NEW_PAD_NS):
            self._pad_read_ns = self._pumped_ns
            self.gamepad.poll()

    def _do_jobs(self) -> None:
        while job := self._jobs.get():
            try:
                self._do_with_context(job)
            except BaseException as error:  # the main thread raises it, as if it had made the call itself
                self._failure = error
            self._done_ns = NativeCore.now_ns()
            self._events.wake()

    def _do_with_context(self, job: Callable[[], object]) -> None:
        glfw.make_context_current(self._handle)
        try:
            job()
        finally:
            glfw.make_context_current(NULL)
