"""What the benchmark of frames during a reach search does inside the studio."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.bench.scripts import Figures, Playing, for_seconds, settle, tap
from app.engine import NativeCore

if TYPE_CHECKING:
    from panels.context import PanelContext

_TURNS, _IDLE_FRAMES = 5, 10


def search(context: PanelContext) -> Figures:
    """With the map off, during searches that changes of gravity start, and with the map finished, in turns."""
    off, searching, finished = [], [], []
    context.tabs.show("Reach")  # so that the view has one size throughout
    for turn in range(_TURNS):
        yield from settle(context)
        off += yield from for_seconds(2, lambda: None)
        tap("m")
        yield from _while_searching()  # its first frames have little to paint
        context.tuner.set("gravity", -29 - turn)
        searching += yield from _while_searching()
        finished += yield from for_seconds(2, lambda: None)
        tap("m")
    return {"off": off, "searching": searching, "finished": finished}


def _while_searching() -> Playing[list[int]]:
    """The frames that begin during a search, until none has run for some. One that compares may follow the first."""
    lengths: list[int] = []
    idle = 0
    while not lengths or idle < _IDLE_FRAMES:
        running, start_ns = _is_searching(), NativeCore.now_ns()
        yield
        idle = 0 if running else idle + 1
        if running:
            lengths.append(NativeCore.now_ns() - start_ns)
    return lengths


def _is_searching() -> bool:
    """By the names of this process's threads."""
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):  # it has just ended
            if name.read_text() == "reach\n":
                return True
    return False
