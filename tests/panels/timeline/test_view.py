import pytest

from app.engine.history import history_of
from panels.timeline.view import LONGEST_NS, SHORTEST_NS, USUAL_NS, View
from tests.engine.rig import Rig


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def view(rig):
    view = View(history_of(rig.loop))
    rig.run(10_000, 50)
    return view


def test_zooming_keeps_the_time_under_the_mouse_and_has_limits(view):
    view.zoom(1 / 4, 6e9)
    assert (view.start_ns, view.end_ns) == (5.75e9, 7e9)
    view.zoom(1e-9, 6e9)
    assert view.span_ns == SHORTEST_NS and view.start_ns < 6e9 < view.end_ns
    view.zoom(1e9, 6e9)
    assert (view.span_ns, view.end_ns) == (LONGEST_NS, 10e9)


def test_panning_stops_at_both_ends_of_the_history(view):
    view.pan(-1e12)
    assert view.start_ns == view.history.span_ns[0]
    view.pan(1e12)
    assert view.end_ns == 10e9


def test_looking_closely_freezes_until_play_resumes_but_a_freeze_lasts(rig, view):
    view.zoom(1 / 100, 6e9)
    view.let_go()
    assert not view.frozen and view.span_ns == USUAL_NS
    view.toggle_freeze()
    rig.run(1000)
    view.let_go()
    assert view.end_ns == 10e9
    view.toggle_freeze()
    assert view.end_ns == 11e9


def test_last_jump_walks_back_through_the_presses_and_round_again(rig, view):
    assert not view.show_earlier_jump()
    rig.tap("jump").run(3000).tap("jump").run(3000)
    shown = []
    for _ in range(3):
        assert view.show_earlier_jump()
        shown.append(view.history.edge(view.selected).stamp_ns)
        assert view.start_ns < shown[-1] < view.end_ns
    assert shown == [13_000_250_000, 10_000_250_000, 13_000_250_000]
