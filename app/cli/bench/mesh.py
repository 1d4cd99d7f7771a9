"""Meshing one chunk of real terrain beside two crates, neither of which has ambient occlusion."""

from typing import Any

from app.cli.bench.cargo import races
from app.cli.bench.rows import Row

_TARGETS: dict[tuple[str, str], Any] = {
    ("mesh with occlusion", "block-mesh"): ("times_faster", 5),
    ("mesh without occlusion", "binary-greedy-meshing"): ("times_at_most", 1),
    ("mesh with occlusion", "binary-greedy-meshing"): ("times_at_most", 2),
}


def measure() -> list[Row]:
    rows = []
    for race in races("mesh"):
        rule, target = _TARGETS[race["work"], race["peer"]]
        rows.append(Row(race["work"].capitalize(), race["ours_ns"], race["peer"], race["peer_ns"], rule, target))
    return rows
