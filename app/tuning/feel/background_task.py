"""Keeping the answer to a changing question up to date, when working it out may take longer than a frame."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread, local, main_thread
from typing import Generic, TypeVar

from app import _core

_PATIENCE = 0.004  # seconds: enough for ordinary settings to be measured within the frame that changed them
_UNNOTICED = 0.1  # seconds: showing an answer as stale any sooner would flicker
_SETTLED = 0.1  # seconds for which a question must stand before work on an earlier one is given up
_DEAR = 0.02  # seconds of a core: work that needs more gives way to the frame's threads
NICENESS = 10
_this_thread = local()

Question = TypeVar("Question")
Answer = TypeVar("Answer")


def let_frames_run() -> None:
    """For long Python work on a thread. Otherwise a frame waits 5 ms for the interpreter after each call into C."""
    time.sleep(0)


def stop_if_unwanted() -> None:
    """Heeds the `cancel` of the task that this thread works for, if any, and does not outlast the program."""
    cancel = getattr(_this_thread, "cancel", None)
    if cancel and not main_thread().is_alive():
        cancel.set()
    if cancel and cancel.is_set():
        raise InterruptedError


class BackgroundTask(Generic[Question, Answer]):
    """Runs `work` on a thread, for one question at a time. Those that come and go meanwhile are skipped.

    While the question keeps changing, work is finished, so that answers keep coming. Once it stands, it goes first.
    """

    def __init__(self, work: Callable[[Question], Answer]) -> None:
        self._work = work
        self._thread: Thread | None = None
        self._done: tuple[Question, Answer] | None = None
        self._failure: Exception | None = None
        self.behind = False
        """Whether the last answer given was to an earlier question."""
        self.late = False
        """Whether it has been behind for long enough that what shows the answer should say so."""
        self.cancel = _core.Cancel()
        """Set when the work under way is no longer wanted. That may then raise `InterruptedError`."""
        self._asked: tuple[Question, float] | None = None
        self._working_on: Question | None = None
        self._behind_since = self._started = 0.0
        self._done_as_of = 0.0  # answers that keep arriving a frame after their questions are not late
        self._dear = False
        self._quick = True  # the frame waits only for work that was done within its patience last time

    @property
    def latest(self) -> Answer | None:
        """The newest answer, to whatever question."""
        return self._done[1] if self._done else None

    def ask(self, question: Question) -> Answer | None:
        """The newest answer, or None before the first. The thread reads `question`, so do not change it later."""
        idle = not (self._thread and self._thread.is_alive())
        if failure := self._failure:
            self._failure = None
            raise failure
        if not (self._asked and self._asked[0] == question):
            self._asked = question, time.monotonic()
        if idle and not (self._done and self._done[0] == question):
            self._start(question)
        done, now = self._done, time.monotonic()
        if not idle and self._working_on != question and now - self._asked[1] > _SETTLED:
            self.stop()
        if self._thread and (self._dear or now - self._started > _UNNOTICED):
            _yield_cores(self._thread)
        if not self.behind:
            self._behind_since = now
        self.behind = not (done and done[0] == question)
        old = now - max(self._behind_since, self._done_as_of) > _UNNOTICED
        self.late = self.behind and (old or (self.late and not self._quick))  # or each slow answer would make it blink
        return done[1] if done else None

    def stop(self) -> None:
        """Gives up the work under way, if it heeds `cancel`. The next `ask` starts it again."""
        self.cancel.set()

    def _start(self, question: Question) -> None:
        patience = _PATIENCE if self._quick else 0
        self._working_on, self._started, self.cancel = question, time.monotonic(), _core.Cancel()
        self._thread = Thread(target=self._answer, args=(question,), name="background task")
        self._thread.start()
        self._thread.join(patience)

    def _answer(self, question: Question) -> None:
        _this_thread.cancel = self.cancel
        try:
            self._done, self._done_as_of = (question, self._work(question)), self._started
        except Exception as error:
            if not (isinstance(error, InterruptedError) and self.cancel.is_set()):
                self._failure = error
        self._quick = time.monotonic() - self._started < _PATIENCE
        self._dear = time.thread_time() > _DEAR


def _yield_cores(thread: Thread) -> None:
    """A software driver wants every core for the frame. Only on Linux does a thread have a niceness of its own."""
    if sys.platform == "linux" and thread.is_alive() and thread.native_id:
        with suppress(OSError):  # it has just ended
            os.setpriority(os.PRIO_PROCESS, thread.native_id, NICENESS)
