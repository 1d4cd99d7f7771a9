"""The gym, played through the real loop."""

import math

import pytest

from app.engine import BlockType, GameLoop, PhysicsSettings, ScriptedClock
from app.games.base import Launch
from app.games.gym import Gym
from app.games.gym.course import STATIONS
from app.games.gym.readings import RUN_UP, Readings, Verdict
from app.tuning.editing.presets import list_presets, read_preset
from app.tuning.feel.course import MOVES_ON
from tests.engine.rig import Rig
from tests.support import until

TITLES = [station.title for station in STATIONS]


class Visit(Rig):
    def __init__(self, station="Gaps", **settings):
        self.world, self.clock, self.jumps, self.top = Gym(Launch()), ScriptedClock(), [], 0
        self.world.settings.update(settings)
        self.player, self.body = self.world.player, self.world.player.body
        self.loop = GameLoop(self.world, clock=self.clock)
        self.world.start()
        self.world.go_to(TITLES.index(station))
        self.plot = self.world.plots[self.world.index]
        self.run(50)

    def face(self, obstacle):
        self.player.teleport((obstacle.label_at.x, 0, self.player.spawn.z))
        return self.run(20)

    def colours(self):
        """Read from the world, by a ray down onto each obstacle."""
        hits = (self.world.chunks.raycast(self.above(one), (0, -1, 0), 20) for one in self.plot.obstacles)
        return [Verdict(hit.block) for hit in hits]

    def above(self, obstacle):
        if obstacle.solids:
            (west, _, north), (east, top, south) = obstacle.solids[-1].bounds
            return (west + east) / 2, top + 0.1, (north + south) / 2
        across, up, ahead = obstacle.blocks[-1]
        return self.plot.point(sum(across) / 2, up[1] + 0.1, sum(ahead) / 2)


def leaps(lane, keys, **settings):
    visit = Visit(**settings)
    obstacle = visit.plot.obstacles[lane]
    visit.face(obstacle).press(*keys).until(lambda: not visit.body.on_ground, 20_000)
    for _ in range(round(visit.world.settings.coyote_time * 1000) - 1):
        visit.frame(1)
    visit.press("jump").run(10).until(lambda: visit.body.on_ground or visit.body.position.y < -2)
    return visit.body.on_ground and visit.body.position.z < visit.plot.point(0, 0, RUN_UP).z


@pytest.mark.parametrize("settings", [{}, {"ground_acceleration_time": 9, "air_acceleration_time": 9}])
def test_gaps_are_coloured_by_what_gets_across(settings):
    colours = Visit(**settings).colours()
    first_sprint, first_beyond = colours.index(Verdict.WITH_EFFORT), colours.index(Verdict.BEYOND)
    assert [leaps(first_sprint - back, ["forward"], **settings) for back in (1, 0)] == [True, False]
    assert [leaps(first_beyond - back, ["forward", "sprint"], **settings) for back in (1, 0)] == [True, False]


@pytest.mark.parametrize("station", ["Ledges", "Mud", "Springs"])
def test_ledges_are_coloured_by_what_gets_onto_them(station):
    visit, climbed = Visit(station), []
    for obstacle in visit.plot.obstacles:
        visit.face(obstacle).press("forward").run(5000, 100)
        foot = visit.body.position.z
        visit.press("jump").run(800, 100).release("jump").release("forward").run(10)
        climbed.append(Verdict.WALKING if abs(visit.body.position.z - foot) > 0.1 else Verdict.BEYOND)
    assert climbed == visit.colours()
    assert set(climbed) == {Verdict.WALKING, Verdict.BEYOND}


@pytest.mark.parametrize(
    ("station", "settings", "walked"),
    [
        ("Steps", {"step_height": 0}, 0),
        ("Steps", {"step_height": 0.3}, 3),
        ("Steps", {"step_height": 0.59}, 5),
        ("Slopes", {}, 5),
        ("Slopes", {"max_slope": 30, "step_height": 0.6}, 3),
        ("Slopes", {"max_slope": 60}, 7),
    ],
)
def test_steps_and_slopes_are_green_where_walking_gets_to_the_top(station, settings, walked):
    visit, reached = Visit(station, **settings), []
    for obstacle in visit.plot.obstacles:
        visit.face(obstacle).top = 0
        visit.press("forward").run(6000, 100).release("forward").run(10)
        reached.append(visit.top == pytest.approx(obstacle.solids[0].max[1], abs=0.01))
    assert reached == [colour is Verdict.WALKING for colour in visit.colours()]
    assert sum(reached) == walked


def test_steps_too_high_to_jump_onto_are_red():
    colours = Visit("Steps", step_height=0.2, jump_velocity=5).colours()  # a jump of 0.44 m
    assert colours == [Verdict.WALKING] * 2 + [Verdict.WITH_EFFORT] * 2 + [Verdict.BEYOND] * 3


@pytest.mark.parametrize(("number", "metres"), [(0, 2), (1, 1), (2, 2 * math.sin(math.radians(45 / 2)))])
def test_each_mover_carries_the_player_as_fast_as_its_sign_says(number, metres):
    visit = Visit("Movers").run(200)
    mover = [solid for solid in visit.plot.solids if solid.moves][number]
    (west, _, north), (east, _, south) = mover.bounds
    visit.player.teleport(((west + east) / 2 + bool(mover.spin), 0.6, (north + south) / 2))
    start = tuple(visit.run(400).body.position)
    assert math.dist(start, visit.run(1000).body.position) == pytest.approx(metres, abs=0.02)


def test_the_keys_reach_every_station():
    gym, seen = Visit().world, []
    for action in ["next_station"] * len(STATIONS) + ["previous_station", "station_10"]:
        gym.on_key(action)
        seen.append(gym.index)
    assert seen == [*range(1, len(STATIONS)), 0, len(STATIONS) - 1, 9]


def test_colours_follow_a_change_first_here_and_soon_everywhere():
    visit = Visit("Low ceilings")
    assert visit.colours().count(Verdict.BEYOND) == 1
    visit.loop.panel_focused = True
    visit.world.settings.update({"height": 3.5, "gravity": -0.1})
    until(lambda: visit.frame(10) and visit.world.readings.settings == visit.world.settings)
    assert visit.colours().count(Verdict.BEYOND) == 3
    visit.run(100).plot = visit.world.plots[0]
    assert set(visit.colours()) == {Verdict.NO_LANDING}


@pytest.mark.parametrize("station", TITLES)
def test_each_start_is_clear_ground_that_one_key_returns_to(station):
    visit = Visit(station)
    start = tuple(visit.body.position)
    assert (visit.body.on_ground, visit.body.surface, start) == (True, BlockType.GRID, tuple(visit.player.spawn))
    visit.press("forward").run(400)
    assert abs(visit.body.position.z - start[2]) > 2.4
    visit.world.on_key("restart")
    assert (tuple(visit.body.position), visit.world.station.title) == (start, station)


def test_walking_into_a_station_makes_it_the_current_one():
    assert Visit("Steps").press("back").run(2000).world.station.title in TITLES[4:]


@pytest.mark.parametrize("aside", [0, 1.3])
def test_a_fall_off_a_pier_s_end_or_side_starts_the_same_lane_again(aside):
    visit = Visit()
    widest = visit.plot.obstacles[-1]
    visit.face(widest).body.position.x -= aside
    visit.press("forward").until(lambda: visit.body.position.y < -3).release("forward").run(1000)
    assert tuple(visit.body.position) == (widest.label_at.x, 0, visit.player.spawn.z)


def test_the_tower_s_drops_are_as_labelled():
    for lane in range(4):
        visit = Visit("Drop tower")
        at, text = visit.plot.signs[lane]
        visit.player.teleport((at.x, visit.player.spawn.y, visit.player.spawn.z))
        visit.run(20).press("forward").run(1000).release("forward").run(2000)
        assert f"{visit.world.landing.drop:.0f} m drop" == text


def test_the_pool_can_be_swum_and_left():
    visit = Visit("Pool").press("forward").run(4000)
    assert visit.body.fluid is BlockType.WATER
    visit.press("jump").run(9000)
    assert (visit.body.fluid, visit.body.on_ground) == (None, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [*(read_preset(one.name) for one in list_presets()), {"gravity": -0.1, "air_drag": 0, "ice_friction": 0}],
)
def test_every_station_has_words_for_any_settings(settings):
    for values in (settings, MOVES_ON | settings):
        readings = Readings(PhysicsSettings(**values))
        words = " ".join(station.describe(readings) for station in STATIONS if station.is_open(readings.settings))
        assert not {"None", "inf", "off."} & set(words.split())
