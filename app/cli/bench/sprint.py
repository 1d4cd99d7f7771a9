"""The 99th percentile frame while new terrain streams in, beside standing still."""

from app.cli.bench.rows import Row, percentile
from app.cli.bench.studio import play


def measure() -> list[Row]:
    report = play("sprint")
    sprinting, standing = (percentile(report[name], 99) for name in ("sprinting", "standing"))
    note = f"Of {len(report['sprinting'])} frames, over {report['metres']:.0f} m of new terrain."
    return [Row("99th percentile frame, sprinting", sprinting, "standing", standing, "times_at_most", 1.5, note=note)]
