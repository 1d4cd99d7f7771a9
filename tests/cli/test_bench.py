import json
import sys
from importlib.util import find_spec

import pytest
from click.testing import CliRunner

from app.cli.bench.rows import Row, percentile
from app.cli.main import activerse


def bench(*arguments):
    result = CliRunner().invoke(activerse, ["bench", *arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def test_the_windowless_sections_report_a_row_each():
    report = json.loads(bench("ghost", "simulate", "--json").stdout)
    assert report["format"] == 1 and "cores" in report["machine"] and report["skipped"] == {}
    ghost, simulate = report["rows"]
    assert (ghost["section"], simulate["section"]) == ("ghost", "simulate")
    assert ghost["ours"] > 0 and ghost["met"] == (ghost["ours"] <= ghost["theirs"] / 10)
    assert simulate["ours"] > 0 and (simulate["theirs"] is None) == (find_spec("rapier3d") is None)


def test_the_table_says_what_is_absent_and_goes_on(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "rapier3d", None)
    table = bench("step", "frame", "simulate").stdout
    assert "'step' was not measured. It needs cargo" in table and "'frame' was not measured. It needs" in table
    assert "A step of simulate" in table and "no peer" in table and "--group peers" in table


def test_an_installed_copy_says_that_rust_peers_need_a_checkout(monkeypatch, tmp_path):
    monkeypatch.setattr("app.cli.bench.cargo._MANIFEST", tmp_path / "Cargo.toml")
    report = json.loads(bench("mesh", "--json").stdout)
    assert report["rows"] == [] and "checkout" in report["skipped"]["mesh"]


@pytest.mark.parametrize(
    ("rule", "target", "met", "words"),
    [
        ("times_faster", None, None, ("4× faster", "")),
        ("times_faster", 4, True, ("4× faster", "≥ 4×")),
        ("times_faster", 5, False, ("4× faster", "≥ 5×")),
        ("times_at_most", 1, True, ("0.25×", "≤ 1×")),
        ("times_at_most", 0.2, False, ("25%", "≤ 20%")),
        ("at_most", 2000, True, ("", "≤ 2 µs")),
        ("at_most", 1999, False, ("", "≤ 2 µs")),
    ],
)
def test_a_row_is_judged_by_its_rule(rule, target, met, words):
    row = Row("work", 2000, "peer", 8000, rule, target)
    assert (row.met, row.comparison()) == (met, words)


def test_a_percentile_is_one_of_the_values():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]
