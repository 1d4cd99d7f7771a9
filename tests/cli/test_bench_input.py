import pytest

from app.cli.bench.input import delays_ns, measure
from app.engine.errors import MachineError

SENT = [(0, True), (10, False), (20, True), (30, False), (40, True), (50, False)]


def test_edges_that_are_stamped_together_keep_their_own_delays():
    assert delays_ns(SENT, [(60, pressed) for _, pressed in SENT]) == [60, 50, 40, 30, 20, 10]


@pytest.mark.parametrize("lost", [0, 2, 4])
def test_a_lost_tap_does_not_shift_the_others(lost):
    stamped = [(time + 1, pressed) for time, pressed in SENT[:lost] + SENT[lost + 2 :]]
    assert delays_ns(SENT, stamped) == [1] * 4


@pytest.mark.parametrize(("platform", "reason"), [("linux", "needs Xvfb"), ("win32", "Linux only")])
def test_a_machine_that_cannot_run_it_is_told_why(monkeypatch, tmp_path, platform, reason):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.platform", platform)
    with pytest.raises(MachineError, match=reason):
        measure()
