"""The studio's side of the input benchmark: plays Sandbox, and reports when it stamped each edge of the sprint key.

    python -m app.cli.bench.player CONFIG WIDTH HEIGHT (engine|once)

It creates the file `ready` beside CONFIG once play has settled, and `report.json` when the crouch key goes down.
"""

from __future__ import annotations

import json
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import glfw

from app.cli.games import GAMES
from app.cli.launcher import Request, open_studio
from app.engine import FrameRecord, NativeCore
from app.games.base import Launch
from app.platform.pump import Pump

if TYPE_CHECKING:
    from panels.desk import Desk

_SETTLING_FRAMES = 10


class OnceAFrame(Pump):
    """What most engines do: read events as a frame starts, block in the swap, and sleep until the cap."""

    _frame_starts = True

    def poll(self) -> None:
        if self._frame_starts:
            self._frame_starts = False
            super().poll()

    def swap(self, threaded: bool) -> int:
        glfw.swap_buffers(self._handle)
        return NativeCore.now_ns()

    def pace(self, max_fps: int) -> None:
        super().pace(max_fps)
        self._frame_starts = True

    def _wait(self, timeout_ns: int) -> None:
        if timeout_ns:
            time.sleep(timeout_ns / 1e9)
        else:
            super()._wait(0)


def clock_offset() -> tuple[int, int]:
    """What to add to a stamp to get the system's monotonic time, which the sender reads; and the most it is off by.

    The two run at one rate, so reading ours between two readings of the system's pins the difference.
    """
    tries = ((time.monotonic_ns(), NativeCore.now_ns(), time.monotonic_ns()) for _ in range(200))
    before, ours, after = min(tries, key=lambda one: one[2] - one[0])
    return (before + after) // 2 - ours, (after - before + 1) // 2


class _Listener:
    def __init__(self, desk: Desk, folder: Path) -> None:
        self._desk, self._folder = desk, folder
        self._frames_ns: list[int] = []
        self._edges: list[tuple[int, bool]] = []

    def __call__(self, record: FrameRecord) -> None:
        if record.gate is None:
            self._frames_ns.append(record.frame_ns)
        if len(self._frames_ns) == _SETTLING_FRAMES:
            (self._folder / "ready").touch()
        self._edges += [(edge.stamp_ns, edge.pressed) for edge in record.inputs if edge.action == "sprint"]
        if any(edge.action == "crouch" for edge in record.inputs):
            offset_ns, error_ns = clock_offset()
            edges = [(stamp_ns + offset_ns, pressed) for stamp_ns, pressed in self._edges]
            report = {"edges": edges, "frames_ns": self._frames_ns[_SETTLING_FRAMES - 1 :], "clock_error_ns": error_ns}
            (self._folder / "report.json").write_text(json.dumps(report))
            self._desk.host.quit()


def main(config: str, width: str, height: str, pumping: str) -> None:
    sandbox = GAMES["sandbox"]

    def attach(desk: Desk) -> None:
        if sandbox.attach:
            sandbox.attach(desk)
        desk.loop.observers.append(_Listener(desk, Path(config).parent))

    request = Request(Path(config), (int(width), int(height)), pump=OnceAFrame if pumping == "once" else None)
    open_studio(sandbox._replace(attach=attach), Launch(), request)


if __name__ == "__main__":
    main(*sys.argv[1:])
