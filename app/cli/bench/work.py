"""The main thread's own work in a frame of Sandbox."""

from statistics import fmean

from app.cli.bench.rows import FRAME_NS, Row
from app.cli.bench.studio import play

_BUDGET = 0.1
_UNCHANGED = 1.1
_METHOD = "The thread's mean CPU time, less that inside OpenGL's draws, clears, uploads, flushes and the swap."


def measure() -> list[Row]:
    report = play("work")
    near, far, hidden = (fmean(report[name]) for name in ("8", "24", "hidden"))
    step_near, step_far = min(report["step 8"]), min(report["step 24"])
    note = f"{_METHOD} Hiding {', '.join(report['panels'])} and their docks saves {1 - hidden / near:.0%} of it."
    return [
        Row("The main thread's work", near, "a 60 Hz frame", FRAME_NS, "times_at_most", _BUDGET, note=note),
        Row("That work at distance 24", far, "at distance 8", near, "times_at_most", 2),
        Row("A step at distance 24", step_far, "at distance 8", step_near, "times_at_most", _UNCHANGED),
    ]
