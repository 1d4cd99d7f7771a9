"""A frame of Sandbox in software, beside one full-screen textured quad and a swap in the same window."""

from statistics import median

from app.cli.bench.rows import Row
from app.cli.bench.studio import play


def measure() -> list[Row]:
    report = play("frames")
    return [
        Row(work, median(report[name]), "one textured quad", median(report["quad"]), "times_at_most", 3)
        for name, work in (("shown", "A frame of Sandbox"), ("hidden", "The same, panels hidden"))
    ]
