"""The envelope, the verdicts on it and the ranges of sliders all agree with each other and with `measure`."""

import math

import pytest

from app.engine import PhysicsSettings
from app.tuning.editing.level_metrics import Metric
from app.tuning.feel.arcs import measure_jump
from app.tuning.feel.envelope import depth_for, measure_envelope, plot_limits
from app.tuning.feel.holding_ranges import holding_ranges
from app.tuning.feel.measure import measure
from app.tuning.feel.metrics import Abilities


@pytest.mark.parametrize(
    "values",
    [{}, {"air_jumps": 1, "jump_cut": 0.4}, {"mantle_height": 1.3, "dash_distance": 4}, {"wall_jump_velocity": 25}],
)
def test_metrics_hold_on_the_envelope_and_fail_just_outside_it(values):
    settings = PhysicsSettings(**values)
    envelope, abilities, feel = measure_envelope(settings), Abilities(settings), measure(settings)
    assert (feel.gap_length, 0) in envelope.edge and envelope.ledge == feel.ledge_height
    assert envelope.edge[-1][1] == -envelope.depth and len(envelope.edge) > 15
    for gap, rise in envelope.edge:
        assert abilities.meets([Metric("on", gap, rise), Metric("outside", gap + 0.01, rise, clears=False)])
    assert abilities.gap(envelope.edge[0][1] + 0.02) is None
    assert all(map(math.isfinite, plot_limits([envelope], [Metric("far", 10_000, -1000, 5)])))


def test_the_arcs_are_as_high_and_long_as_the_figures_say():
    settings = PhysicsSettings(air_jumps=1, jump_cut=0.4)
    feel, jump = measure(settings), measure_jump(settings)
    tops = {name: max(height for _, height in arc) for name, arc in measure_envelope(settings).arcs.items()}
    expected = {"Jump": feel.jump_height, "Tap": feel.tap_jump_height, "Air jump": feel.ledge_height}
    assert tops == pytest.approx(expected, abs=0.02)
    assert (jump.height, jump.time_to_apex) == (feel.jump_height, feel.time_to_apex)
    assert jump.sprinting[-1] == pytest.approx([feel.sprint.jump_distance, 0], abs=0.02)


@pytest.mark.parametrize(
    "values", [{"jump_velocity": 0}, {"walk_speed": 0, "sprint_speed": 0}, {"gravity": -0.1, "jump_velocity": 100}]
)
def test_a_body_that_gets_nowhere_still_has_a_plot(values):
    metrics = [Metric("drop", 50, -7)]
    envelope = measure_envelope(PhysicsSettings(**values), least_depth=depth_for(metrics))
    furthest, lowest, highest = plot_limits([envelope], metrics)
    assert furthest > 50 and lowest < -7 and highest > 0
    assert not Abilities(PhysicsSettings(**values)).judge(metrics[0]).holds


@pytest.mark.parametrize(
    ("metric", "verdict"),
    [  # The defaults reach a ledge of 2.46 m and a level gap of 12.23 m.
        (Metric("", 10), (True, "2.23 m to spare")),
        (Metric("", 10, margin=0.2), (True, "0.23 m to spare")),
        (Metric("", 11, margin=0.2), (False, "0.97 m too far")),
        (Metric("", 0, 2), (True, "0.46 m to spare")),
        (Metric("", 4, 3), (False, "0.54 m too high")),
        (Metric("", 0, 3, 0.5, clears=False), (True, "0.54 m too high")),
        (Metric("", 12, margin=0.5, clears=False), (False, "cleared by 0.23 m")),
    ],
)
def test_a_verdict_says_by_how_much(metric, verdict):
    assert Abilities(PhysicsSettings()).judge(metric) == verdict


def ranges(name, metrics, settings_at=None):
    setting = PhysicsSettings.declared()[name]
    return holding_ranges(setting, setting.default, settings_at or (lambda to: PhysicsSettings(**{name: to})), metrics)


def test_a_range_ends_where_a_metric_starts_to_fail():
    metrics = [Metric("ledge", 0, 2), Metric("wall", 0, 3, clears=False)]
    [(low, high)] = ranges("gravity", metrics)
    tried = [Abilities(PhysicsSettings(gravity=one)).meets(metrics) for one in (low - 0.1, low, high, high + 0.1)]
    assert tried == [False, True, True, False]
    assert ranges("air_jumps", metrics) == [(0, 0)]
    assert ranges("coyote_time", metrics) == [(0, 0.5)]
    assert ranges("coyote_time", [Metric("too high", 0, 3)]) == []


def test_ranges_leave_out_what_fails_between_them():
    found = ranges("walk_speed", [Metric("ledge", 0, 2)], lambda to: PhysicsSettings(jump_velocity=3 * abs(to - 10)))
    assert [end for pair in found for end in pair] == pytest.approx([0, 6.4, 13.6, 20], abs=0.11)
