"""The studio's resident memory over a long walk, the software driver's included."""

from app.cli.bench import minetest
from app.cli.bench.rows import Row
from app.cli.bench.studio import play

_FLAT = 1.05


def measure() -> list[Row]:
    report, peer = play("walk"), minetest.figures()
    resident, kilometres = report["resident"], report["metres"] / 1000
    quarter = len(resident) // 4
    early, late, beside = max(resident[:quarter]), max(resident[-quarter:]), f"after {kilometres / 4:g} km"
    return [
        Row("Peak memory", report["peak"], "Minetest", peer.peak_bytes, "times_at_most", 1, "bytes", peer.note),
        Row(f"Memory after {kilometres:g} km", late, beside, early, "times_at_most", _FLAT, "bytes"),
    ]
