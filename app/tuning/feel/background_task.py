"""Keeping the answer to a changing question up to date, when working it out may take longer than a frame."""

import time
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

_PATIENCE = 0.004  # seconds: enough for ordinary settings to be measured within the frame that changed them
_UNNOTICED = 0.1  # seconds: showing an answer as stale any sooner would flicker

Question = TypeVar("Question")
Answer = TypeVar("Answer")


def let_frames_run() -> None:
    """For long Python work on a thread. Otherwise a frame waits 5 ms for the interpreter after each call into C."""
    time.sleep(0)


class BackgroundTask(Generic[Question, Answer]):
    """Runs `work` on a thread, for one question at a time. Those that come and go meanwhile are skipped."""

    def __init__(self, work: Callable[[Question], Answer]) -> None:
        self._work = work
        self._thread: Thread | None = None
        self._done: tuple[Question, Answer] | None = None
        self._failure: Exception | None = None
        self.behind = False
        """Whether the last answer given was to an earlier question."""
        self.late = False
        """Whether it has been behind for long enough that what shows the answer should say so."""
        self._behind_since = 0.0
        self._quick = True  # the frame waits only for work that was done within its patience last time

    def ask(self, question: Question) -> Answer | None:
        """The newest answer, or None before the first. The thread reads `question`, so do not change it later."""
        idle = not (self._thread and self._thread.is_alive())
        if failure := self._failure:
            self._failure = None
            raise failure
        if idle and not (self._done and self._done[0] == question):
            self._thread = Thread(target=self._answer, args=(question,), name="background task")
            self._thread.start()
            self._thread.join(_PATIENCE if self._quick else 0)
        done, now = self._done, time.monotonic()
        if not self.behind:
            self._behind_since = now
        self.behind = not (done and done[0] == question)
        self.late = self.behind and now - self._behind_since > _UNNOTICED
        return done[1] if done else None

    def _answer(self, question: Question) -> None:
        start = time.monotonic()
        try:
            self._done = question, self._work(question)
            self._quick = time.monotonic() - start < _PATIENCE
        except Exception as error:
            self._failure = error
