"""Gaps and ledges with moves on, held against scripted input through the real loop."""

import itertools
import math
import random

import pytest

from app.engine import PhysicsSettings, Solid
from app.tuning.feel.course import MOVES_ON, course_trials, longest_gap
from app.tuning.feel.measure import measure
from app.tuning.feel.measurement_rows import MOVES
from app.tuning.scenarios.scenario import Event, Scenario
from app.tuning.scenarios.simulate import build_level, simulate

TOP = 200
WALL_JUMP = {"wall_jump_velocity", "wall_coyote_time"}


def random_moves(seed):
    draw = random.Random(seed)
    values = {
        name: value if isinstance(value, bool) else value * draw.uniform(0.7, 1.3)
        for name, value in MOVES_ON.items()
        if name not in WALL_JUMP and draw.random() < 0.5
    }
    values |= {"air_jumps": draw.randint(0, 2), "air_dashes": draw.randint(0, 2), "jump_cut": draw.uniform(0.2, 1)}
    return values | {"gravity": draw.uniform(-45, -18), "air_acceleration_time": draw.choice((0, 0.6))}


def events_of(held, presses):
    events = [Event(0.1, "press", action) for action in held]
    for step, action in presses:
        let_go = step + 0.2 if action == "jump" else step + 0.8
        events += [Event(step + 0.5, "press", action), Event(let_go, "release", action)]
    return events


class Gap:
    def __init__(self, values, gap, rise, speed, third_person):
        near = Solid("box", (-9, TOP - 1, 0), (9, TOP, 9))
        far = Solid("box", (-9, TOP + rise - 9, -gap - 200), (9, TOP + rise, -gap))
        character, start = "third_person" if third_person else "first_person", (0, TOP, 1e-5 - 0.3)
        self.scenario = Scenario(0, start, character, velocity=(0, 0, -speed), on_ground=True, frame_ms=[250])
        self.scenario.settings, self.scenario.solids = values, [near, far]
        self.level, self.top = build_level(self.scenario), TOP + rise

    def is_crossed(self, held, presses):
        self.scenario.events, self.scenario.duration_ms = events_of(held, presses), presses[-1][0] + 2500
        end = simulate(self.scenario, level=self.level)
        return end.position[1] > self.top - 0.001 and end.position[2] < -1


@pytest.mark.parametrize("seed", range(40))
def test_the_longest_gap_comes_with_input_that_crosses_it_and_no_nearby_timing_does_much_better(seed):
    draw, values, third_person = random.Random(seed), random_moves(seed), seed % 4 == 0
    rise = draw.choice((0, 0, -3, 1))
    gap, speed, held, presses = longest_gap(course_trials(PhysicsSettings(**values), third_person), rise)
    assert Gap(values, gap - 0.001, rise, speed, third_person).is_crossed(held, presses)
    wider = Gap(values, gap + 0.1, rise, speed, third_person)
    for _ in range(20):
        spread = draw.choice((3, 20, 100))
        shifted = [(step and max(step + draw.randint(-spread, spread), 0), action) for step, action in presses]
        assert not wider.is_crossed(held, sorted(shifted))


def test_each_move_that_carries_further_widens_the_gap():
    def gap(*names, **more):
        return measure(PhysicsSettings(**{name: MOVES_ON[name] for name in names}, **more)).gap_length

    plain = gap()
    for names in (["air_jumps"], ["apex_gravity_scale"], ["slide_time", "slide_boost"], ["mantle_height"]):
        assert gap(*names) > plain + 0.5
    assert gap("dash_distance", "air_momentum_time") > gap("dash_distance") > plain + 4
    assert gap("auto_jump") == gap("wall_run_time") == plain


def test_the_gap_shrinks_as_the_far_side_rises_until_nothing_gets_there():
    crossings = [longest_gap(course_trials(PhysicsSettings()), rise) for rise in (-5, -1, 0, 1, 2.4, 2.5)]
    assert all(low.gap > high.gap for low, high in itertools.pairwise(crossings[:-1]))
    assert crossings[-1] is None


@pytest.mark.parametrize("seed", range(25))
def test_scripted_input_gets_onto_the_highest_ledge_and_not_two_centimetres_higher(seed):
    values = random_moves(seed) | {"step_height": random.Random(seed).choice((0, 0, 0.4, 3))}
    feel = measure(PhysicsSettings(**values))
    air_values = values | {"jump_velocity": 11.8 * values.get("air_jump_scale", 1)}
    apexes = [feel.time_to_apex, *[measure(PhysicsSettings(**air_values)).time_to_apex] * 2]
    steps = itertools.accumulate([10, *(round(1000 * apex) + 1 for apex in apexes[: values["air_jumps"]])])
    events = events_of(["forward"], [(step, "jump") for step in steps])

    def climbs(height):
        solids = [Solid("box", (-9, -1, 0), (9, 0, 9)), Solid("box", (-9, -1, -90), (9, height, 0))]
        return simulate(Scenario(3000, (0, 0, 0.3), settings=values, solids=solids, events=events)).position[2] < 0

    assert (climbs(feel.ledge_height), climbs(feel.ledge_height + 0.02)) == (True, False)


def test_wall_jumps_that_gain_height_climb_any_wall():
    gaining, losing = (measure(PhysicsSettings(wall_jump_velocity=up)) for up in (11, 3))
    assert (gaining.ledge_height, gaining.highest_ledge, losing.ledge_height) == (math.inf, None, 2.46)
    assert gaining.moves["wall_jump_gain"] > 0 > losing.moves["wall_jump_gain"]


def test_a_tap_is_cut():
    assert measure(PhysicsSettings()).tap_jump_height == 2.46
    assert measure(PhysicsSettings(jump_cut=0.5)).tap_jump_height == pytest.approx(5.9**2 / 56, abs=0.011)


def test_a_move_has_figures_only_while_it_is_on():
    assert measure(PhysicsSettings()).moves == {}
    assert measure(PhysicsSettings(dash_distance=3)).moves.keys() == {"dash_length", "dash_stopping_distance"}
    assert list(measure(PhysicsSettings(**MOVES_ON)).moves) == [figure.name for figure in MOVES]


@pytest.mark.parametrize(
    ("values", "figure", "expected"),
    [
        ({"air_jumps": 1, "air_jump_scale": 0.5}, "air_jump_height", 5.9**2 / 56),
        ({"air_jumps": 1, "air_jump_clearance": 0.6}, "air_jump_wait", (11.8 - math.sqrt(11.8**2 - 56 * 0.6)) / 28),
        ({"apex_gravity_scale": 0.5}, "hang_time", 4 / 14),
        ({"auto_jump": True}, "hop_interval", 23.6 / 28),
        ({"keep_takeoff_speed": True}, "mud_jump_distance", 6.1 * 0.7 * 23.6 / 28),
        ({"ground_momentum_time": 0.5}, "ground_carry", 0.5 * (12.2 + 6.2) / 2),
        ({"air_momentum_time": 0.5}, "air_carry", 6.2 * 23.6 / 28 + 0.5 * 6 / 2),
        ({"air_strafe_acceleration": 10}, "strafe_gain", math.sqrt(12.2**2 + 2 * 10 * 23.6 / 28) - 12.2),
        ({"dash_distance": 5}, "dash_length", 5),
        ({"slide_time": 1, "slide_boost": 1.5}, "slide_length", (18.3 + 3.41) / 2),
        ({"slide_time": 1, "slide_boost": 1.5}, "slide_jump_distance", 18.3 * 23.6 / 28),
        ({"wall_slide_speed": 2}, "wall_slide_time", 2 + 1 / 28),
        ({"wall_jump_velocity": 7}, "wall_jump_height", 49 / 56),
        ({"wall_jump_velocity": 7}, "wall_jump_shaft", 0.6 + 6 * 0.2 + 12.2 * 0.3),
        ({"wall_run_time": 1}, "wall_run_distance", 12.2 * (1 + 23.6 / 28)),
        ({"mantle_height": 1}, "mantle_ledge", 1 + 11.8**2 / 56),
        ({"crouch_height": 0.8}, "crouch_clearance", 0.8),
        ({"swim_depth": 1.1}, "tread_depth", 1.1),
        ({"swim_depth": 1.1, "water_exit_height": 0.7}, "bank_height", 0.7),
    ],
)
def test_a_move_s_figure_is_what_its_rule_gives(values, figure, expected):
    assert measure(PhysicsSettings(**values, air_drag=0)).moves[figure] == pytest.approx(expected, rel=0.02)
