"""The measurements, held against scripted input through the real loop."""

import itertools
import math
import random
from dataclasses import replace

import pytest

from app.engine import BlockType, PhysicsSettings
from app.levels.level import Box
from app.tuning.editing.presets import read_preset
from app.tuning.feel.course import course_trials, longest_gap
from app.tuning.feel.measure import measure
from app.tuning.scenarios.scenario import Event, Scenario
from app.tuning.scenarios.simulate import build_level, simulate

TOP = 200  # of the platforms, far above the respawn line
RUN_MS, EDGE_MS = 4000, 1100
SURFACES = [BlockType.STONE] * 3 + [BlockType.MUD, BlockType.SPRING, BlockType.ICE]


class Trial:
    """A seeded random preset, character and ground."""

    def __init__(self, seed, **fixed):
        draw = random.Random(seed)
        maybe = {
            "fall_gravity_scale": draw.uniform(0.6, 2.5),
            "jump_cut": draw.uniform(0, 1),
            "air_jumps": draw.randint(1, 2),
            "coyote_time": draw.uniform(0, 0.4),
            "step_height": draw.uniform(0, 3),
            "ground_acceleration_time": draw.uniform(0, 1),
            "ground_braking_time": draw.uniform(0, 1),
            "air_acceleration_time": draw.uniform(0, 2),
            "air_drag": draw.uniform(0, 1),
            "terminal_velocity": draw.uniform(-20, -6),
            "width": draw.uniform(0.2, 2),
            "height": draw.uniform(0.5, 3),
            "stone_jump": draw.uniform(0.6, 1.5),
            "stone_speed": draw.uniform(0.6, 1.5),
        }
        self.values = {name: value for name, value in maybe.items() if draw.random() < 0.45} | {
            "gravity": draw.uniform(-50, -10),
            "jump_velocity": draw.uniform(4, 15),
            "walk_speed": draw.uniform(2, 9),
            "sprint_speed": draw.uniform(6, 15),
            "ice_friction": draw.uniform(0.1, 0.3),
        }
        self.values |= fixed
        self.settings = PhysicsSettings(**self.values)
        self.surface, self.third_person, sprints = draw.choice(SURFACES), draw.random() < 0.3, draw.random() < 0.5
        self.feel = measure(self.settings, third_person=self.third_person, surface=self.surface)
        self.plain = measure(PhysicsSettings(**self.values | {"stone_jump": 1}))  # as every jump in the air is
        self.gait = self.feel.sprint if sprints else self.feel.walk
        self.keys = ["forward", "sprint"] if sprints else ["forward"]

    def scenario(self, *ahead, z=190.0):
        """Ground up to Z = 0, and boxes beyond it."""
        blocks = [Box(self.surface, (-2, TOP - 1, 0), (2, TOP - 1, 200)), *ahead]
        character = "third_person" if self.third_person else "first_person"
        events = [Event(0.5, "press", key) for key in self.keys]
        return Scenario(
            RUN_MS, (0.5, TOP, z), character, frame_ms=[250], settings=self.values, blocks=blocks, events=events
        )

    def flat(self):
        return self.scenario(Box(self.surface, (-2, TOP - 1, -200), (2, TOP - 1, -1)))

    def crosses(self, gap, *, coyote=True, delays=None):
        """Whether any of many timings gets across. The body is at top speed, and on the very edge at EDGE_MS."""
        far_side = Box(BlockType.STONE, (-2, TOP - 9, -gap - 120), (2, TOP - 1, -gap - 1))
        running = {"velocity": simulate(self.flat()).velocity, "on_ground": True, "duration_ms": EDGE_MS}
        run = 190 - simulate(replace(self.flat(), **running)).position[2]
        scenario = replace(self.scenario(far_side, z=run - self.settings.width / 2 + 1e-6), **running)
        level, window = build_level(scenario), round(self.settings.coyote_time * 1000)
        delays = delays or ([window + 1, 2, 1, 0, window + 2, window // 2, window // 4, -40] if coyote else [1, 0])
        timings = list(itertools.product(self.air_jump_spacings(), delays))
        if coyote:  # the claimed timing too, which may lie between those
            claimed = longest_gap(course_trials(self.settings, self.third_person, self.surface)).presses
            steps = [step for step, _ in claimed]
            timings.insert(0, ([after - before for before, after in itertools.pairwise(steps)], steps[0] + 1))
        for spacings, delay in timings:
            presses = itertools.accumulate([EDGE_MS + delay, *spacings][: self.settings.air_jumps + 1])
            longest = max(self.plain.airtime, self.feel.airtime) * 1000
            _, y, z = simulate(jumping(scenario, list(presses), longest + 100), level=level).position
            if y >= TOP and z - self.settings.width / 2 < -gap:
                return True
        return False

    def air_jump_spacings(self):
        shares = (1, 0.97, 0.93, 0.88, 0.8, 1.03, 1.1) if self.settings.air_jumps else (1,)
        firsts = dict.fromkeys((self.plain.airtime, self.feel.airtime))
        return [(round(1000 * a * share), round(1000 * self.plain.airtime * share)) for share in shares for a in firsts]

    def climbs(self, height):
        wall = Box(BlockType.STONE, (-2, TOP - 1, -200), (2, TOP + height - 1, -1))
        scenario = self.scenario(wall, z=3.0)
        level, apex = build_level(scenario), round(self.feel.time_to_apex * 1000)
        plain = round(self.plain.time_to_apex * 1000)
        for start, off in itertools.product((2500, 100, 400), (0, -30, 30) if self.settings.air_jumps else (0,)):
            presses = itertools.accumulate([start, apex + off, plain + off][: self.settings.air_jumps + 1])
            if simulate(jumping(scenario, list(presses), 2 * apex + 500), level=level).position[2] < 0:
                return True
        return False


def jumping(scenario, presses, then_ms):
    """Holds jump from each press to the next."""
    edges = [Event(at + by, kind, "jump") for at in presses for by, kind in ((-0.6, "release"), (-0.3, "press"))]
    return replace(scenario, events=scenario.events + edges[1:], duration_ms=presses[-1] + round(then_ms))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_scripted_input_clears_the_widest_gap_and_no_wider(seed):
    trial = Trial(seed)
    assert trial.crosses(trial.gait.gap)
    assert not trial.crosses(trial.gait.gap + 1)
    assert trial.crosses(trial.gait.gap_without_coyote, coyote=False)
    assert not trial.crosses(trial.gait.gap_without_coyote + 1, coyote=False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 130))
def test_the_widest_gap_is_the_best_of_every_take_off_whatever_the_floor_s_speed(seed):
    draw = random.Random(seed)
    speeds = {f"{floor}_speed": draw.uniform(0.4, 2.5) for floor in ("stone", "mud", "spring", "ice")}
    coyote_ms = draw.choice((0, 0, 15, 60))
    trial = Trial(seed, **speeds, air_acceleration_time=draw.uniform(0.3, 4), coyote_time=coyote_ms / 1000)
    every_ms = range(-5, coyote_ms + 6)
    assert trial.crosses(trial.gait.gap, delays=every_ms)
    assert not trial.crosses(trial.gait.gap + 1, delays=every_ms)


def test_a_jump_keeps_a_fast_floor_s_speed():
    assert measure(PhysicsSettings(air_acceleration_time=2.8, coyote_time=0, stone_speed=1.8)).walk.gap == 9


@pytest.mark.parametrize("seed", range(40))
def test_scripted_input_climbs_the_highest_ledge_and_no_higher(seed):
    trial = Trial(seed)
    assert trial.climbs(trial.feel.highest_ledge)
    assert not trial.climbs(trial.feel.highest_ledge + 1)


@pytest.mark.parametrize("seed", range(12))
def test_jumps_starts_and_stops_agree_with_the_loop(seed):
    trial = Trial(seed)
    feel, gait, run = trial.feel, trial.gait, trial.flat()
    running = simulate(run)
    assert -running.velocity[2] == pytest.approx(gait.top_speed, rel=1e-5)
    nearly, late = round(gait.time_to_top_speed * 1000), [Event(10.5, "press", key) for key in trial.keys]
    speeds = [-simulate(replace(run, duration_ms=10 + ms, events=late)).velocity[2] for ms in (nearly - 1, nearly)]
    assert speeds[0] < 0.99 * gait.top_speed <= speeds[1]

    before, landed = (simulate(jumping(run, [RUN_MS + 1], feel.airtime * 1000 - ms)) for ms in (2, 1))
    assert (before.on_ground, landed.on_ground) == (False, True)
    assert landed.max_y - TOP == pytest.approx(feel.jump_height, abs=1e-6)
    assert running.position[2] - landed.position[2] == pytest.approx(gait.jump_distance, abs=1e-3)

    released = [*run.events, *(Event(RUN_MS + 0.5, "release", key) for key in trial.keys)]
    stopped = simulate(replace(run, events=released, duration_ms=4 * RUN_MS))
    assert running.position[2] - stopped.position[2] == pytest.approx(gait.stopping_distance, abs=1e-3)


def test_swim_speeds_agree_with_the_loop():
    values = {"water_speed": 1.3, "water_drag": 9.0, "swim_up_speed": 8.0}
    water, keys = (
        Box(BlockType.WATER, (-2, -9, -60), (2, 60, 2)),
        [Event(0, "press", key) for key in ("forward", "jump")],
    )
    _, up, ahead = simulate(Scenario(4000, settings=values, blocks=[water], events=keys)).velocity
    feel = measure(PhysicsSettings(**values))
    assert (feel.walk.swim_speed, feel.swim_up_speed) == pytest.approx((-ahead, up), rel=1e-4)


@pytest.mark.parametrize(
    ("preset", "height"), [("minecraft", 1.252), ("luanti", 1.08), ("quake3", 1.46), ("counter-strike", 1.45)]
)
def test_known_games_measure_like_their_originals(preset, height):
    assert measure(PhysicsSettings(**read_preset(preset))).jump_height == pytest.approx(height, abs=0.02)


def test_the_third_person_has_no_coyote_time():
    first, third = measure(PhysicsSettings()), measure(PhysicsSettings(), third_person=True)
    assert third.widest_gap == third.widest_gap_without_coyote == first.widest_gap_without_coyote < first.widest_gap


def test_a_short_run_up_shortens_a_slow_starter_s_jump():
    slow = PhysicsSettings(ground_acceleration_time=8, air_acceleration_time=8)
    assert measure(slow, run_up=5).widest_gap < measure(slow, run_up=20).widest_gap < measure(slow).widest_gap


def test_a_long_fall_is_not_taken_for_a_respawn():
    feel = measure(PhysicsSettings(jump_velocity=60, coyote_time=5))  # the best take-off is over 20 m down
    assert feel.sprint.gap > feel.sprint.gap_without_coyote + 12.2 * math.sqrt(2 * 20 / 28) / 2
    assert measure(PhysicsSettings(swim_acceleration=0, water_drag=0)).swim_up_speed == -55


def test_what_never_ends_is_none_and_what_never_starts_is_zero():
    floating = measure(PhysicsSettings(gravity=-0.1, air_drag=0))
    assert (floating.jump_height, floating.airtime, floating.widest_gap, floating.highest_ledge) == (None,) * 4
    drifting = measure(PhysicsSettings(terminal_velocity=-0.1, jump_velocity=30))
    assert (drifting.airtime, drifting.highest_ledge) == (None, 15)
    assert measure(PhysicsSettings(stone_friction=1e-5, air_drag=0)).walk.stopping_distance is None
    still = measure(PhysicsSettings(walk_speed=0, sprint_speed=0, jump_velocity=0, width=4))
    assert (still.jump_height, still.airtime, still.widest_gap, still.highest_ledge) == (0, 0, 0, 0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_any_allowed_settings_give_finite_answers(seed):
    draw = random.Random(seed)
    declared = PhysicsSettings.declared().items()
    values = {name: type(one.default)(draw.choice((one.low, one.default, one.high))) for name, one in declared}
    feel = measure(PhysicsSettings(**values), third_person=seed % 2 == 0, surface=draw.choice(SURFACES))
    figures = [value for part in (feel, feel.walk, feel.sprint) for value in vars(part).values()]
    if feel.ledge_height == math.inf:
        assert values["wall_jump_velocity"] > 0
        figures = [value for value in figures if value != math.inf]
    figures += feel.moves.values()
    assert all(math.isfinite(value) for value in figures if isinstance(value, float))
    assert feel.widest_gap is None or feel.widest_gap >= feel.widest_gap_without_coyote


def test_water_is_no_surface():
    with pytest.raises(ValueError, match="solid"):
        measure(PhysicsSettings(), surface=BlockType.WATER)
