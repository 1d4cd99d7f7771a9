"""Each move through a real loop, as the controller, the sounds, the timeline, the ghost and the figure show it."""

import csv
import io
import json
from itertools import groupby

import pytest

from app.engine import BlockType, Scene
from app.engine.history import history_of
from app.games.figure import draw_figure
from app.games.footsteps import Footsteps
from app.games.move_poses import Acting
from tests.engine.rig import FLOOR, Level, Rig
from tests.support import ROOT
from tests.tuning.runs import CaughtUpGhosts

WALL = ((-40, 0, -2), (40, 30, -1), BlockType.STONE)
SIDE_WALL = ((1, 0, -40), (1, 30, 40), BlockType.STONE)
LEDGE = ((-40, 0, -9), (40, 2, -1), BlockType.STONE)
POOL = ((-9, 0, 0), (9, 2, 9), BlockType.WATER)
AIR = {"start": (0.5, 6, 0.5)}

# The boxes and settings, then what to do: a number waits, "+" holds a key and a bare name taps it.
PLAYS = {
    "air_jump": ([], {"air_jumps": 1}, ["+jump", 300, "-jump", 10, "+jump", 1500]),
    "wall_jump": ([WALL], {"wall_jump_velocity": 11} | AIR, ["+forward", 200, "+jump", 1500]),
    "dash": ([], {"dash_distance": 4}, ["dash", 900]),
    "slide": ([], {"slide_time": 0.6}, ["+forward", "+sprint", 200, "+crouch", 1200]),
    "wall_slide": ([WALL], {"wall_slide_speed": 3} | AIR, ["+forward", 2500]),
    "wall_run": ([SIDE_WALL], {"wall_run_time": 0.5, "start": (0.68, 6, 0.5)}, ["+forward", "+sprint", 1500]),
    "mantle": ([LEDGE], {"mantle_height": 1.3, "start": (0.5, 2.5, 0.31)}, ["+forward", 700]),
    "climb_out": ([LEDGE, POOL], {"swim_depth": 1.2, "water_exit_height": 1}, ["+forward", "+jump", 1300]),
    "crouch": ([], {"crouch_height": 0.9}, ["+crouch", 300, "-crouch", 100]),
}


class Watched(Level):
    def pull_simulation(self):
        super().pull_simulation()
        self.footsteps.update()
        self.heard += [sound.name for sound in self.sounds]
        self.sounds.clear()
        self.seen.append(self.controller.acting)


def play(boxes, settings, script):
    rig = Rig(FLOOR, *boxes, **settings)
    world, history = rig.world, history_of(rig.loop)
    world.__class__, world.footsteps, world.heard, world.seen = Watched, Footsteps(world, rig.player), [], []
    for item in [20, *script]:
        if isinstance(item, int):
            rig.run(item)
        elif item[0] in "+-":
            rig.key(item[1:], item[0] == "+")
        else:
            rig.tap(item)
    return rig, history


@pytest.mark.parametrize("move", PLAYS)
def test_a_move_is_seen_heard_timed_and_marked_alike(move):
    rig, history = play(*PLAYS[move])
    assert [name for name, _ in groupby(rig.world.seen) if name] == [move]
    assert rig.world.heard.count(move) == 1 and (ROOT / "assets" / "sounds" / f"{move}.wav").is_file()
    assert rig.world.heard.count("jump") == (move == "air_jump")

    steps = [int(row["step"]) for row in csv.DictReader(io.StringIO(history.csv().decode())) if row["move"] == move]
    assert history.used_moves and history.step(steps[0]).acting == move
    (span,) = [
        one
        for one in json.loads(history.chrome_trace())["traceEvents"]
        if one["name"] == move and one["ph"] == "X" and one["tid"] > 6 + len(history.actions)
    ]
    assert span["dur"] == 1000 * len(steps)

    ghosts = CaughtUpGhosts(rig.loop)
    assert ghosts.overview.moves == [(move, steps[0], steps[-1] + 1)]
    assert ghosts.overview.pose(steps[-1] + 1).acting == move
    assert move == "crouch" or (ghosts.jump and [one.name for one in ghosts.played.moves] == [move])


def test_plain_play_uses_no_move():
    rig, history = play([], {}, ["+forward", "+crouch", "jump", 900])
    assert not history.used_moves and not any(rig.world.seen)


@pytest.mark.parametrize(
    ("boxes", "settings", "script", "outcome"),
    [
        ([], {}, ["dash", 20], "No dash: it is switched off in Physics"),
        ([], {"dash_distance": 4}, ["dash", 20], "Dashed"),
        ([], {"dash_distance": 4}, ["dash", 50, "dash", 20], "No dash: already dashing or climbing"),
        ([], {"dash_distance": 4}, ["dash", 450, "dash", 20], "No dash: 200 ms of cooldown left"),
        ([], {"dash_distance": 4, "air_dashes": 0} | AIR, ["dash", 20], "No dash: in the air, with none left"),
        ([], {"slide_time": 1}, ["+forward", 100, "+crouch", 20], "No slide: too slow, it needs a sprint"),
        (*PLAYS["slide"], "Slid"),
        (*PLAYS["air_jump"], "Air jump"),
        (*PLAYS["wall_jump"], "Wall jump"),
        ([WALL], {"wall_jump_velocity": 11} | AIR, ["+forward", "jump", 200], "Buffered wall jump, "),
        ([], {"air_jumps": 1, "air_jump_clearance": 9} | AIR, ["jump", 20], "Kept for the ground just below"),
        ([], {"air_jumps": 1, "air_jump_clearance": 9} | AIR, ["jump", 900], "Kept for the ground: jumped 6"),
        (*PLAYS["mantle"][:2], ["+forward", 50, "jump", 600], "No jump: pressed during a climb"),
        (*PLAYS["mantle"][:2], ["+forward", 250, "jump", 600], "Buffered jump, "),
    ],
)
def test_a_press_says_what_came_of_it(boxes, settings, script, outcome):
    edge = play(boxes, settings, script)[1].jump_press()
    assert edge.outcome.startswith(outcome) and edge.missed == outcome.startswith("No ")


def test_the_ghost_picks_up_the_last_dash_and_follows_it_past_the_stretch():
    rig, _ = play([], {"dash_distance": 4}, ["jump", 2000, "dash", 3000])
    ghosts = CaughtUpGhosts(rig.loop)
    assert (ghosts.jump.move, ghosts.jump_index) == ("dash", 1)
    assert ghosts.measures(ghosts.played) == pytest.approx((0, 4, 0.15))
    rig.world.settings.update({"dash_distance": 7, "dash_time": 2})
    ghosts.update()
    assert ghosts.measures(ghosts.now) == pytest.approx((0, 7, 2))
    rig.world.settings.dash_distance = 0
    ghosts.update()
    assert ghosts.measures(ghosts.now) is None


def test_a_jump_is_repeated_with_the_slide_that_led_into_it_and_the_dash_within_it():
    script = ["+forward", "+sprint", 1000, "+crouch", 1200, "+jump", 200, "dash", 1500]
    ghosts = CaughtUpGhosts(play([], {"slide_time": 2, "dash_distance": 4}, script)[0].loop)
    assert [jump.move for jump in ghosts.overview.jumps][:2] == ["slide", None]
    ghosts.choose_jump(1)
    slide, dash, *_ = ghosts.played.moves
    assert (slide.name, slide.end - slide.start, dash.name, ghosts.jump.move) == ("slide", 1200, "dash", None)


def boxes_of(acting):
    scene = Scene()
    draw_figure(scene, (0, 0, 0), 0, (1, 0, 0), airborne=acting.low_height is None, acting=acting)
    return tuple(scene._boxes)


def test_each_move_has_its_own_pose_and_a_low_box_holds_the_figure():
    assert (
        len({boxes_of(Acting(move, (1, 0), 0.9 if move == "crouch" else None)) for move in [None, *PLAYS]})
        == len(PLAYS) + 1
    )
    for move in ("crouch", "slide", "dash"):
        for low in (0.4, 0.9, 1.3):
            assert low * 0.6 < max(boxes_of(Acting(move, low_height=low))[1::13]) < low


def test_a_move_begins_in_one_frame_only_even_if_the_next_is_paused():
    rig = Rig(FLOOR, dash_distance=4)
    rig.run(20).tap("dash")
    rig.frame(10)
    assert rig.player.moves_begun == ["dash"]
    rig.loop.time.paused = True
    rig.frame(10)
    assert (rig.player.acting, rig.player.moves_begun) == ("dash", [])
