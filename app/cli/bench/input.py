"""How late real key events are stamped, beside pumping once a frame.

This process sends the events and the studio runs in another. An edge's lateness runs from just before it is sent until
its stamp, so it includes the X server's own delay.
"""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import app
from app.cli.bench.display import Keyboard, environment, virtual_display
from app.engine.errors import MachineError

_PATIENCE = 120  # seconds, for a start or an end
_GAPS = 0.007, 0.043  # seconds between edges, drawn at random so that they fall anywhere in a frame
_Edge = tuple[int, bool]


class SetUp(NamedTuple):
    name: str
    size: tuple[int, int]
    config: str
    target_ms: tuple[float, float]
    """For the median and the 95th percentile."""


SET_UPS = (
    SetUp("480x270, distance 2, max_fps 30", (480, 270), "max_fps = 30\nrender_distance = 2\n", (1, 2)),
    SetUp("1280x720, distance 8", (1280, 720), "render_distance = 8\n", (2, 8)),
)


@dataclass(frozen=True)
class Lateness:
    median_ms: float
    p95_ms: float
    sent: int
    lost: int
    frame_ms: float
    """The median frame meanwhile."""
    clock_error_ms: float
    """The most by which relating the two processes' clocks can be off."""


@dataclass(frozen=True)
class Row:
    set_up: str
    engine: Lateness
    once_a_frame: Lateness
    target_ms: tuple[float, float]
    met: bool


def measure(edges: int = 300, set_ups: Iterable[SetUp] = SET_UPS) -> list[Row]:
    """Takes about 10 s for each way of pumping in each set-up. A `MachineError` says why it cannot run here."""
    rows = []
    with virtual_display() as display, closing(Keyboard(display)) as keyboard:
        for set_up in set_ups:
            engine, once = (_run(display, keyboard, set_up, pumping, edges) for pumping in ("engine", "once"))
            met = engine.median_ms <= set_up.target_ms[0] and engine.p95_ms <= set_up.target_ms[1] and not engine.lost
            rows.append(Row(set_up.name, engine, once, set_up.target_ms, met))
    return rows


def print_table(rows: Iterable[Row]) -> None:
    from rich.console import Console
    from rich.table import Table

    title = "From a real key event to its stamp, in ms (software rendering)"
    table = Table("Set-up", "Pumping", "Median", "95%", "Lost", "Frame", "Target", title=title)
    for row in rows:
        target = "{:g} / {:g}: ".format(*row.target_ms) + ("met" if row.met else "missed")
        for set_up, pumping, one, verdict in (
            (row.set_up, "Activerse", row.engine, target),
            ("", "once a frame", row.once_a_frame, ""),
        ):
            figures = f"{one.median_ms:.2f}", f"{one.p95_ms:.2f}", f"{one.lost}/{one.sent}", f"{one.frame_ms:.1f}"
            table.add_row(set_up, pumping, *figures, verdict)
    Console().print(table)


def delays_ns(sent: Sequence[_Edge], stamped: Sequence[_Edge], clock_error_ns: int = 0) -> list[int]:
    """Pairs edges in order, from the last. A sent edge that no stamp can stand for was lost, and gives no delay."""
    delays, unpaired = [], list(stamped)
    for sent_ns, pressed in reversed(sent):
        if unpaired and unpaired[-1][1] == pressed and unpaired[-1][0] + clock_error_ns >= sent_ns:
            delays.append(unpaired.pop()[0] - sent_ns)
    return delays[::-1]


def _run(display: str, keyboard: Keyboard, set_up: SetUp, pumping: str, count: int) -> Lateness:
    with tempfile.TemporaryDirectory(prefix="activerse-bench-") as name:
        folder = Path(name)
        with _start_player(display, folder, set_up, pumping) as player:
            try:
                _wait_for(folder / "ready", player)
                sent = _send(keyboard, count)
                _wait_for(folder / "report.json", player)
                player.wait(_PATIENCE)
            finally:
                player.kill()
        return _lateness(sent, json.loads((folder / "report.json").read_text()))


def _start_player(display: str, folder: Path, set_up: SetUp, pumping: str) -> subprocess.Popen[bytes]:
    """With a home of its own, so that the user's options and worlds neither count nor change."""
    (folder / "engine.toml").write_text(set_up.config)
    command = [sys.executable, "-m", "app.cli.bench.player", str(folder / "engine.toml"), *map(str, set_up.size)]
    search = os.pathsep.join(filter(None, [str(Path(app.__file__).parents[1]), os.environ.get("PYTHONPATH")]))
    variables = environment(display) | {"ACTIVERSE_HOME": str(folder / "home"), "PYTHONPATH": search}
    with (folder / "output").open("w") as output:
        return subprocess.Popen([*command, pumping], cwd=folder, env=variables, stdout=output, stderr=output)


def _wait_for(file: Path, player: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while True:
        over = player.poll() is not None or time.monotonic() > deadline
        if file.exists():
            return
        if over:
            last_words = file.with_name("output").read_text(errors="replace").strip().splitlines()[-1:]
            raise MachineError(" ".join(["The studio stopped or hung on the virtual display.", *last_words]))
        time.sleep(0.05)


def _send(keyboard: Keyboard, count: int) -> list[_Edge]:
    """Taps of sprint, which moves nothing and never repeats; then one of crouch, which ends the run."""
    sprint, crouch, gaps = keyboard.code("Shift_L"), keyboard.code("Control_L"), random.Random(1)
    sent = []
    for pressed in [True, False] * math.ceil(count / 2):
        time.sleep(gaps.uniform(*_GAPS))
        sent.append((time.monotonic_ns(), pressed))
        keyboard.send(sprint, pressed)
    time.sleep(_GAPS[1])
    keyboard.send(crouch, True)
    keyboard.send(crouch, False)
    return sent


def _lateness(sent: Sequence[_Edge], report: dict[str, Any]) -> Lateness:
    delays = delays_ns(sent, report["edges"], report["clock_error_ns"])
    if not delays:
        raise MachineError("No key event reached the studio on the virtual display.")
    frame_ms = _percentile_ms([later - earlier for earlier, later in pairwise(report["frames_ns"])], 50)
    median_ms, p95_ms = _percentile_ms(delays, 50), _percentile_ms(delays, 95)
    return Lateness(median_ms, p95_ms, len(sent), len(sent) - len(delays), frame_ms, report["clock_error_ns"] / 1e6)


def _percentile_ms(values_ns: Sequence[int], percent: int) -> float:
    return sorted(values_ns)[math.ceil(len(values_ns) * percent / 100) - 1] / 1e6
