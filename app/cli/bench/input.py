"""How late real key events are stamped, beside pumping once a frame.

This process sends the events and the studio runs in another. An edge's lateness runs from just before it is sent until
its stamp, so it includes the X server's own delay.
"""

import random
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import NamedTuple

from app.cli.bench.display import Keyboard, virtual_display
from app.cli.bench.rows import Row, percentile
from app.cli.bench.studio import SIZE, python
from app.engine.errors import MachineError

_GAPS = 0.007, 0.043  # seconds between edges, drawn at random so that they fall anywhere in a frame
_Edge = tuple[int, bool]


class SetUp(NamedTuple):
    name: str
    size: tuple[int, int]
    config: str
    target_ms: tuple[float, float]
    """For the median and the 95th percentile."""


SET_UPS = (
    SetUp("480x270 at 30 fps", (480, 270), "max_fps = 30\nrender_distance = 2\n", (1, 2)),
    SetUp("1280x720", SIZE, "render_distance = 8\n", (2, 5)),
)


def measure(edges: int = 300, set_ups: Iterable[SetUp] = SET_UPS) -> list[Row]:
    rows, sent, stamped = [], 0, 0
    with virtual_display(SIZE) as display, closing(Keyboard(display)) as keyboard:
        for set_up in set_ups:
            ours, once = (_run(display, keyboard, set_up, name, edges) for name in ("stamps", "stamps_once_a_frame"))
            sent, stamped = sent + edges, stamped + len(ours)
            for name, percent, target_ms in zip(("median", "95%"), (50, 95), set_up.target_ms, strict=True):
                work = f"Key to stamp, {set_up.name}, {name}"
                late, later = percentile(ours, percent), percentile(once, percent)
                rows.append(Row(work, late, "pumping once a frame", later, "at_most", target_ms * 1e6))
    return [*rows, Row("Key edges lost", sent - stamped, "sent", sent, "at_most", 0, "edges")]


def delays_ns(sent: Sequence[_Edge], stamped: Sequence[_Edge], clock_error_ns: int = 0) -> list[int]:
    """Pairs edges in order, from the last. A sent edge that no stamp can stand for was lost, and gives no delay."""
    delays, unpaired = [], list(stamped)
    for sent_ns, pressed in reversed(sent):
        if unpaired and unpaired[-1][1] == pressed and unpaired[-1][0] + clock_error_ns >= sent_ns:
            delays.append(unpaired.pop()[0] - sent_ns)
    return delays[::-1]


def _run(display: str, keyboard: Keyboard, set_up: SetUp, script: str, count: int) -> list[int]:
    with python(display, "-m", f"{__package__}.player", script, *map(str, set_up.size), config=set_up.config) as studio:
        studio.wait_until((studio.folder / "ready").exists)
        sent = _send(keyboard, count)
        report = studio.report()
    delays = delays_ns(sent, report["edges"], report["clock_error_ns"])
    if not delays:
        raise MachineError("No key event reached the studio on the virtual display.")
    return delays


def _send(keyboard: Keyboard, count: int) -> list[_Edge]:
    """Edges of sprint, which moves nothing and never repeats; then a tap of crouch, which ends the run."""
    sprint, gaps = keyboard.code("Shift_L"), random.Random(1)
    sent = []
    for edge in range(count):
        time.sleep(gaps.uniform(*_GAPS))
        sent.append((time.monotonic_ns(), edge % 2 == 0))
        keyboard.send(sprint, edge % 2 == 0)
    time.sleep(_GAPS[1])
    keyboard.tap("Control_L")
    return sent
