"""From a request to play until the last thing is saved."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from app.cli.crash import logging_crashes
from app.cli.games import GameEntry
from app.cli.session import Session
from app.games.base import Launch
from app.tuning.config import load_config


class Request(NamedTuple):
    """What was asked of the window, whichever games it comes to show."""

    config: Path | None = None
    size: tuple[int, int] | None = None
    trace: Path | None = None
    screenshot: Path | None = None
    quit_after: float | None = None


def open_studio(game: GameEntry, launch: Launch, request: Request) -> None:
    with _stop_on_signals() as stop, logging_crashes(), ExitStack() as stack:
        session = stack.enter_context(closing(Session(game, launch, load_config(request.config))))
        # Only now, so that the workers make terrain while OpenGL and ImGui load.
        from app.cli.studio import Studio

        Studio(stack, session, request, stop).run()


@contextmanager
def _stop_on_signals() -> Iterator[threading.Event]:
    """SIGTERM and Ctrl+C ask for a stop after the frame. A second Ctrl+C breaks into a frame that never ends."""
    stop = threading.Event()

    def on_signal(number: int, _frame: object) -> None:
        if number == signal.SIGINT:
            signal.signal(number, signal.default_int_handler)
        stop.set()

    on_main_thread = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if on_main_thread else ()
    previous = {number: signal.signal(number, on_signal) for number in numbers}
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
