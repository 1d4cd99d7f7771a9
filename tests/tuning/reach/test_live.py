"""The map that follows an open game."""

import itertools
import math
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from app.engine import BlockType, GameLoop, ScriptedClock, Solid
from app.games.base import Launch
from app.levels.library import find_level
from app.studio.games import GAMES
from app.tuning.feel.background_task import NICENESS
from app.tuning.reach.live import LiveReach
from app.tuning.reach.map import Reach
from app.tuning.reach.palette import CLASSES, GAINED, LOST, TRAP
from app.tuning.reach.question import question_about
from app.tuning.reach.routes import ChosenRoute, Place
from tests.support import until

LEDGE, ROOF, PIT = 49, 3.5 * 4.5, 36


class Watcher:
    def __init__(self, game, workers):
        self.game, self.live, self.chosen = game, LiveReach(workers), ChosenRoute(workers)
        self.state = self.radius = None
        self._clock = itertools.count(10**9, 20_000_000)

    def frame(self):
        question = question_about(self.game, self.game.settings.values(), self.state, self.radius)
        self.live.update(question, self.game.tuner.baseline.values, next(self._clock))
        self.chosen.update(self.live.picture)
        return self.live

    def settled(self):
        until(lambda: self.frame().settled)
        return self.live.picture

    def answer(self):
        picture = self.settled()
        until(lambda: self.frame() and self.chosen.answer and self.chosen.answer.picture is picture)
        return self.chosen.answer


@pytest.fixture
def watch():
    games = []

    def open_game(name="blockout", **launch):
        games.append(game := GAMES[name].create(Launch(**launch or {"level": find_level("ledges")})))
        GameLoop(game, clock=ScriptedClock())
        return Watcher(game, workers)

    with ThreadPoolExecutor(2) as workers:
        yield open_game
    for game in games:
        game.tuner.close()
        game.close()


def changes(picture):
    return [picture.areas[swatch] for swatch in (GAINED, LOST, TRAP)], [not one.failure for one in picture.verdicts]


def test_it_follows_the_settings_and_the_level_and_is_stale_meanwhile(watch):
    watcher = watch()
    game, first = watcher.game, watcher.settled()
    assert changes(first) == ([0, 0, PIT], [True, True])

    game.tuner.set("gravity", -34)
    assert watcher.frame().stale
    assert changes(watcher.settled()) == ([0, LEDGE, PIT], [False, True])
    assert watcher.live.picture.before is first.map
    game.tuner.set("gravity", -20)
    assert changes(watcher.settled()) == ([ROOF, 0, 0], [True, False])
    game.tuner.set("gravity", -28)
    assert watcher.settled().map is first.map

    game.tuner.set("gravity", -34)
    game.edit(replace(game.level, solids=(*game.level.solids, Solid("box", (-0.5, 0, -8), (1, 4, -4)))))
    assert watcher.frame().stale
    assert changes(watcher.settled()) == ([0, 0, PIT], [True, True])


def test_a_drag_that_never_rests_still_gets_maps(watch):
    watcher, gravity = watch(), itertools.count(-34, -0.001)

    def drag():
        watcher.game.tuner.set("gravity", next(gravity))
        return watcher.frame().picture

    until(lambda: (picture := drag()) and picture.complete)
    assert watcher.live.stale


def test_a_chosen_route_follows_the_map(watch):
    watcher = watch()
    for place in Place((4.5, 5, -6.5), goal=0), Place((6, 5, -8)):
        watcher.game.tuner.set("gravity", -28)
        watcher.chosen.choose(place)
        answer = watcher.answer()
        assert (answer.reach.found, answer.lost) == (True, False)
        assert math.dist(answer.trail.pose(answer.route.recording.steps).position, place.point) <= 1
        assert min(abs(jump.take_off - answer.route.tightest_step) for jump in answer.trail.jumps) <= 1
        watcher.game.tuner.set("gravity", -34)
        assert (watcher.answer().lost, watcher.answer().route.inputs) == (True, answer.route.inputs)
    for point, expected in {
        (8, -3, 5): (Reach.WALKING, True),
        (11, 8, -8): (Reach.NO_ROUTE, False),
        (0, 30, 0): (None, False),
    }.items():
        watcher.chosen.choose(Place(point))
        assert (watcher.answer().reach, watcher.answer().trap) == expected


def test_from_the_player_in_the_pit_only_the_pit_is_reached(watch):
    watcher = watch()
    watcher.game.player.teleport((8, -3, 5))
    watcher.state = watcher.game.player._state()
    assert watcher.settled().areas[CLASSES[Reach.WALKING]] == PIT


def test_too_large_an_area_is_refused_and_a_smaller_one_then_searched(watch):
    watcher = watch()
    watcher.settled()
    game = watcher.game
    game.edit(replace(game.level, solids=(*game.level.solids, Solid("box", (-900, -9, -900), (900, -8, 900)))))
    assert (watcher.settled(), "250000 square metres" in watcher.live.refusal) == (None, True)
    watcher.radius = 16
    assert (watcher.settled().complete, watcher.live.refusal) == (True, None)


@pytest.mark.parametrize("name", ["sandbox", "optishoot", "gym"])
def test_every_game_has_a_map_that_follows_its_blocks(watch, name):
    watcher = watch(name, seed=1)
    watcher.radius, spawn = 6, watcher.game.controller.spawn
    areas = watcher.settled().areas
    assert areas[CLASSES[Reach.WALKING]] > 20
    watcher.game.chunks.set_block(spawn.x + 2, spawn.y + 12, spawn.z, BlockType.STONE)
    assert watcher.settled().areas[CLASSES[Reach.NO_ROUTE]] == areas[CLASSES[Reach.NO_ROUTE]] + 1


def test_a_limited_area_has_only_the_movers_that_come_into_it(watch):
    watcher = watch()
    watcher.radius, game = 8, watcher.game
    x, _, z = game.level.start
    far = Solid("box", (x + 40, 30, z), (x + 42, 31, z + 2), move_seconds=10)
    first = len(game.level.solids)
    movers = replace(far, move_by=(0, 0, 30)), replace(far, spin=90), replace(far, move_by=(-36, 0, 0))
    game.edit(replace(game.level, solids=(*game.level.solids, *movers)))
    mapped = set(watcher.settled().map.surfaces().movers.tolist())
    assert {mover - first for mover in mapped if mover >= first} == {2}


@pytest.mark.skipif(sys.platform != "linux", reason="only there does a thread have a niceness")
def test_the_search_gives_way_to_the_frame(watch):
    def has_nice_thread():
        for name in Path("/proc/self/task").glob("*/comm"):
            with suppress(OSError):
                if name.read_text() == "reach\n" and os.getpriority(os.PRIO_PROCESS, int(name.parent.name)) >= NICENESS:
                    return True
        return False

    own = os.getpriority(os.PRIO_PROCESS, threading.get_native_id())
    game = watch("sandbox", seed=1).game
    search = question_about(game, game.settings.values(), None, 100).search()
    until(has_nice_thread)
    search.cancel()
    assert os.getpriority(os.PRIO_PROCESS, threading.get_native_id()) == own
