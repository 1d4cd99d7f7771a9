"""Time, publishing and the gate."""

import itertools
import random
import subprocess
import sys
from types import MappingProxyType

import pytest

from app.engine import Actor, BlockType, ChunkStore, Key, NativeCore, Vec3
from tests.engine.rig import FLOOR, Level, Rig


class Range(Level):
    """Notes what its ticks see of the trigger."""

    keys = MappingProxyType({"fire": Key("mouse_left", "Fire")})

    def start(self):
        self.clicks, self.held_ticks = [], 0

    def world_act(self):
        super().world_act()
        self.clicks += self.input.presses("fire")
        self.held_ticks += self.input.held("fire")


def hold(rig, gate, on=True):
    if gate == "chat":
        rig.world.reason = "chat" if on else None
    else:
        setattr(rig.loop, {"panel": "panel_focused", "menu": "menu_open", "loading": "loading"}[gate], on)


GATES = ["panel", "menu", "loading", "chat"]


def test_the_clock_is_monotonic_and_the_engine_loads_no_window_library():
    readings = [NativeCore.now_ns() for _ in range(1000)]
    assert readings == sorted(readings) and readings[0] < readings[-1]
    code = "import sys, app.engine; sys.exit(bool({'glfw', 'moderngl', 'imgui'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_parts_of_a_millisecond_and_of_a_tick_carry_over():
    rig = Rig()
    records = [rig.frame(0.4) for _ in range(2500)]
    assert [record.steps for record in records[:5]] == [0, 0, 1, 0, 1]
    assert (sum(record.steps for record in records), sum(record.ticks for record in records)) == (1000, 60)
    assert rig.frame(0.1).steps == 0 and rig.player.character_stepped_this_frame()


@pytest.mark.parametrize(("at_ms", "steps"), [(3, 14), (3.000001, 13), (0, 16), (16, 1), (16.1, 0)])
def test_a_press_acts_in_the_first_step_that_ends_at_or_after_it(at_ms, steps):
    rig = Rig(air_drag=0).key("forward", True, at_ms)
    assert len(rig.frame(16).inputs) == bool(steps)
    assert 0.5 - rig.body.position.z == pytest.approx(steps * 0.0062)
    assert len(rig.frame(16).inputs) == (not steps)


@pytest.mark.parametrize("seed", range(6))
def test_any_split_into_frames_gives_one_path(seed):
    rng = random.Random(seed)
    kinds = [BlockType.STONE, BlockType.ICE, BlockType.SPRING, BlockType.WATER]
    spots = [(rng.randint(-9, 9), rng.randint(-1, 1), rng.randint(-9, 9)) for _ in range(150)]
    level = [FLOOR, *((spot, spot, rng.choice(kinds)) for spot in spots)]
    actions = ["forward", "left", "right", "jump", "jump", "sprint"]
    script = sorted((rng.uniform(0, 3000), rng.choice(actions), rng.random() < 0.6) for _ in range(120))

    def path(lengths):
        rig = Rig(*level)
        rig.world.camera.yaw = 31
        for at_ms, action, pressed in script:
            rig.key(action, pressed, at_ms)
        seen = []
        for checkpoint in range(500, 3001, 500):
            while (left := checkpoint - rig.clock.now_ns / 1e6) > 1e-7:
                rig.frame(min(left, next(lengths)))
            seen.append(repr(rig.body))
        return seen, rig.jumps, rig.top

    expected = path(itertools.repeat(1000 / 60))
    assert expected[1]
    for fps in (4, 10, 144, 1000):
        assert path(itertools.repeat(1000 / fps)) == expected
    assert path(rng.expovariate(1 / 15) % 250 for _ in itertools.count()) == expected


def test_a_stall_runs_250_steps_with_only_what_was_held_throughout():
    rig = Rig(world=Range, air_drag=0).press("forward", "left").run(10)
    before = Vec3(*rig.body.position)
    rig.key("left", False, 100).key("left", True, 200).key("jump", True, 800).key("fire", True, 850)
    record = rig.frame(900.5)
    assert (record.steps, record.ticks, record.stalled, len(record.inputs)) == (250, 15, True, 4)
    assert rig.body.position - before == Vec3(0, 0, pytest.approx(-250 * 0.0062))
    assert rig.world.held_ticks == 0
    assert [rig.frame(0.9).steps, rig.frame(0.1).steps] == [0, 1]
    rig.run(100)
    assert (rig.jumps, rig.world.clicks) == ([], [])
    assert rig.body.velocity.x < 0 and rig.world.held_ticks > 0
    assert not rig.frame(250).stalled


def test_a_full_ring_counts_its_overflow_and_loses_no_release():
    rig = Rig().press("forward").run(10).release("forward").press("left")
    for count in range(10_000):
        rig.world.input.push("q", count % 2 == 0)
    rig.run(10)
    assert rig.loop.core.overflows == 10_002 - 4096
    assert rig.body.velocity.z == 0 and rig.body.velocity.x < 0


@pytest.mark.parametrize("publishes", [True, False])
@pytest.mark.parametrize("gate", GATES)
def test_the_gate_holds_the_body_in_mid_air_while_ticks_and_actors_go_on(gate, publishes):
    class Counter(Actor):
        seconds = 0

        def act(self, world, dt):
            self.seconds += dt

    rig = Rig(world=Range)
    rig.world.publishes = publishes
    rig.run(50).press("forward").tap("jump").run(200)
    held, counter = repr(rig.body), Counter()
    assert rig.body.position.y > 1
    rig.world.actors.append(counter)
    hold(rig, gate)
    rig.release("forward").tap("jump").press("fire").world.input.push_motion(300, 0)
    records = [rig.frame(10) for _ in range(100)]
    assert {(record.gate, record.steps) for record in records} == {(gate, 0)}
    assert (repr(rig.body), rig.world.camera.yaw, counter.seconds) == (held, 0, pytest.approx(1))

    hold(rig, gate, False)
    assert rig.frame(10).steps == (10 if publishes else 0)
    rig.run(700)
    assert (rig.body.on_ground, rig.body.velocity) == (True, Vec3(0, pytest.approx(0, abs=1), 0))
    assert (rig.world.clicks, rig.world.held_ticks, rig.world.camera.yaw) == ([], 0, 0)


def test_the_click_that_hands_focus_back_does_not_fire():
    rig = Rig(world=Range)
    rig.loop.panel_focused = True
    rig.frame(20)
    rig.loop.frontend.route = lambda: hold(rig, "panel", False)
    rig.press("fire", "jump").run(200)
    assert (rig.world.clicks, rig.world.held_ticks, rig.jumps) == ([], 0, [])
    rig.release("fire").run(20).key("fire", True, 1).key("fire", False, 2).run(50)
    assert rig.world.clicks == [241_000_000]


@pytest.mark.parametrize("seed", range(15))
def test_no_order_of_focus_changes_sticks_a_key_or_takes_an_unasked_step(seed):
    rng, rig, down = random.Random(seed), Rig(world=Range), set()
    for _ in range(300):
        action = rng.choice(["forward", "left", "jump", "fire"])
        down ^= {action}
        rig.key(action, action in down, 0)
        hold(rig, rng.choice(GATES), rng.random() < 0.2)
        rig.loop.time.paused = rng.random() < 0.1
        before = repr(rig.body)
        record = rig.frame(rng.choice([0.3, 7, 16, 400]))
        assert record.gate is None or (record.steps, repr(rig.body)) == (0, before)
    for action in down:
        rig.release(action)
    for gate in GATES:
        hold(rig, gate, False)
    rig.loop.time.paused = False
    rig.run(4000)
    assert (rig.body.velocity.x, rig.body.velocity.z, rig.body.on_ground) == (0, 0, True)
    assert not any(map(rig.world.input.held, rig.world.input.bindings))


def test_a_teleport_under_the_gate_stands_and_a_setting_acts_in_the_next_frame():
    rig = Rig().run(20)
    hold(rig, "chat")
    rig.frame(10)
    rig.player.teleport((3.5, 9, 3.5))
    rig.player.pull_from_sim(rig.world.camera)
    rig.world.settings.update({"gravity": -10, "air_drag": 0})
    assert rig.frame(10).position == (3.5, 9, 3.5)
    hold(rig, "chat", False)
    assert rig.frame(10).velocity[1] == pytest.approx(-0.1)


@pytest.mark.parametrize(("publishes", "seconds"), [(True, 0.11), (False, 0.1)])
def test_the_body_is_stepped_by_the_core_or_by_update_and_never_by_both(publishes, seconds):
    rig = Rig(air_drag=0)
    rig.world.publishes = publishes
    rig.press("forward").run(110)
    assert 0.5 - rig.body.position.z == pytest.approx(6.2 * seconds)


@pytest.mark.parametrize("rate", [1 / 2, 1 / 4, 1 / 20])
def test_slow_motion_runs_fewer_steps_along_the_same_arc(rate):
    plain, slow = Rig().key("jump", True, 20.5).key("forward", True, 33.5).run(600), Rig()
    slow.loop.time.rate = rate
    slow.key("jump", True, 20.5 / rate).key("forward", True, 33.5 / rate)
    records = [slow.frame(10) for _ in range(round(60 / rate))]
    assert (sum(record.steps for record in records), sum(record.ticks for record in records)) == (600, 36)
    assert (slow.body, slow.top, slow.jumps) == (plain.body, plain.top, [21 / rate])


def test_a_pause_advances_by_hand_with_live_keys():
    rig = Rig(world=Range).run(50)
    rig.loop.time.paused = True
    record = rig.press("jump", "fire").frame(100)
    assert (record.gate, record.steps, record.ticks) == ("paused", 0, 0)
    rig.loop.time.advance_step()
    assert (rig.frame(100).steps, len(rig.jumps), rig.frame(100).steps) == (1, 1, 0)
    counts = []
    for _ in range(3):
        rig.loop.time.advance_tick()
        record = rig.frame(5)
        counts.append((record.steps, record.ticks))
    assert (counts, len(rig.world.clicks), len(rig.jumps)) == ([(16, 1), (17, 1), (17, 1)], 1, 1)


def test_a_step_by_hand_from_a_panel_uses_no_live_input():
    rig = Rig(start=(0.5, 5, 0.5))
    rig.loop.panel_focused = True
    rig.press("forward", "jump").loop.time.advance_step()
    record = rig.frame(10)
    assert (record.gate, record.steps) == ("panel", 1)
    assert record.velocity == (0, pytest.approx(-0.028, rel=1e-3), 0)


def test_a_press_during_a_pause_is_old_once_time_runs_again():
    rig = Rig(world=Range).run(50)
    rig.loop.time.paused = True
    rig.tap("jump").tap("fire").run(50).loop.time.paused = False
    assert (rig.run(100).jumps, rig.world.clicks) == ([], [])


def test_steps_load_the_terrain_that_they_reach():
    rig = Rig(start=(70_000.5, 200, -9_000.5), gravity=-500, terminal_velocity=-500)
    rig.world.chunks = ChunkStore(seed=3)
    rig.until(lambda: rig.body.on_ground or rig.player.moved.respawns)
    assert rig.body.on_ground
