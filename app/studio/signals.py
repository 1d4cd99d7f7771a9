"""The ways in which the system asks the studio to end. Each lets the frame finish and everything be saved."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_CONSOLE_CLOSED = 2
_SECONDS_ALLOWED = 5  # by Windows, to a program whose console is closed


@contextmanager
def stop_on_signals() -> Iterator[threading.Event]:
    """SIGTERM, Ctrl+C and closing the terminal set the event. A second Ctrl+C breaks into a frame that never ends."""
    stop = threading.Event()

    def on_signal(number: int, _frame: object) -> None:
        if number == signal.SIGINT:
            signal.signal(number, signal.default_int_handler)
        stop.set()

    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in _numbers():
                stack.callback(signal.signal, number, signal.signal(number, on_signal))
        if sys.platform == "win32":  # last, since the latest handler is asked first
            stack.enter_context(_delaying_console_close(stop))
        yield stop


def _numbers() -> list[int]:
    if sys.platform == "win32":
        return [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
    outlives_terminal = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN  # as under nohup
    return [signal.SIGINT, signal.SIGTERM, *([] if outlives_terminal else [signal.SIGHUP])]


@contextmanager
def _delaying_console_close(stop: threading.Event) -> Iterator[None]:
    """Windows calls the handler on a thread of its own, and ends the process as soon as it returns."""
    saved = threading.Event()

    def on_console_event(event: int) -> bool:
        if event == _CONSOLE_CLOSED:
            stop.set()
            saved.wait(_SECONDS_ALLOWED)
        return event == _CONSOLE_CLOSED

    handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_console_event)
    set_handler = ctypes.CDLL("kernel32").SetConsoleCtrlHandler
    set_handler(handler, True)
    try:
        yield
    finally:
        saved.set()
        set_handler(handler, False)
