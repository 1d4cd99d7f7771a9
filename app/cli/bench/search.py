"""The 99th percentile frame during a reach search, beside the same view without one."""

from app.cli.bench.rows import Row, percentile
from app.cli.bench.studio import play


def measure() -> list[Row]:
    report = play("search")
    searching, finished, off = (percentile(report[name], 99) for name in ("searching", "finished", "off"))
    note = f"Of {len(report['searching'])} frames in Sandbox. Both show the map; with it off, it is {off / 1e6:.1f} ms."
    work = "99th percentile frame, searching"
    return [Row(work, searching, "map finished", finished, "times_at_most", 1.3, note=note)]
