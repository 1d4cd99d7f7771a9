"""The studio's resident memory over a long walk, the software driver's included."""

from app.cli.bench.rows import Row
from app.cli.bench.studio import play

_MINETEST_BYTES = 340 * 2**20
_STATED = "Minetest was not measured in this run. Its figure is from another machine with two cores."
_FLAT = 1.05


def measure() -> list[Row]:
    report = play("walk")
    resident, kilometres = report["resident"], report["metres"] / 1000
    quarter = len(resident) // 4
    early, late, beside = max(resident[:quarter]), max(resident), f"after {kilometres / 4:g} km"
    return [
        Row("Peak memory", report["peak"], "Minetest", _MINETEST_BYTES, "times_at_most", 1, "bytes", _STATED),
        Row(f"Memory after {kilometres:g} km", late, beside, early, "times_at_most", _FLAT, "bytes"),
    ]
