"""From starting `activerse play` on a new world until a frame with all of its terrain has been shown."""

import json
import statistics
import time
from pathlib import Path

from app.cli.bench import minetest
from app.cli.bench.display import virtual_display
from app.cli.bench.rows import Row
from app.cli.bench.studio import SIZE, python


def measure() -> list[Row]:
    with virtual_display(SIZE) as display:
        _launch(display)  # fills the caches of files, bytecode and shaders
        ours = statistics.median(_launch(display) for _ in range(5))
    peer = minetest.figures()
    return [Row("Launch to a full view", ours, "Minetest", peer.launch_ns, "times_faster", 5.6, note=peer.note)]


def _launch(display: str) -> int:
    start_ns = time.monotonic_ns()
    with python(display, "-m", "app", "play", "sandbox", "--seed", "1", "--trace", "trace") as process:
        process.wait_until(lambda: _shows_all(process.folder / "trace"), 0.01)
        return time.monotonic_ns() - start_ns


def _shows_all(trace: Path) -> bool:
    """A frame's line is written after its swap."""
    lines = trace.read_text().split("\n")[:-1] if trace.exists() else []
    if not lines:
        return False
    frame = json.loads(lines[-1])
    return bool(frame["gate"] is None and frame["chunks"]["finished"] == frame["chunks"]["wanted"])
