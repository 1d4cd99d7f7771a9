"""The 1 ms step beside Rapier's kinematic character controller, in Rust."""

from app.cli.bench.cargo import races
from app.cli.bench.rows import Row

_ON_A_MESH = "step, walking on 50,000 triangles"
_TIMES_RAPIER = {_ON_A_MESH: 30, "step, falling": None}  # in open air Rapier returns at once
_AMONG_CUBES = "Here our step meets only cubes, and Rapier's any shape. On the mesh both do the same job."
_TEN_TIMES_THE_TRIANGLES = 1.5


def measure() -> list[Row]:
    return [_row(race["work"], race["ours_ns"], race["peer"], race["peer_ns"]) for race in races("step")]


def _row(work: str, ours: float, peer: str, theirs: float) -> Row:
    if peer == "rapier3d":
        note = "" if work == _ON_A_MESH else _AMONG_CUBES
        return Row(work.capitalize(), ours, peer, theirs, "times_faster", _TIMES_RAPIER.get(work, 150), note=note)
    return Row(work.capitalize(), ours, peer, theirs, "times_at_most", _TEN_TIMES_THE_TRIANGLES)
