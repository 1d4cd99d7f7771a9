"""The 1 ms step beside Rapier's kinematic character controller, in Rust."""

from app.cli.bench.cargo import races
from app.cli.bench.rows import Row


def measure() -> list[Row]:
    return [
        Row(race["work"].capitalize(), race["ours_ns"], race["peer"], race["peer_ns"], "times_faster", 150)
        for race in races("step")
    ]
