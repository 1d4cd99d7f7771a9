"""The history, fed by a real loop and core."""

import csv
import io
import json
from itertools import pairwise

import pytest

from app._core import History
from app.engine import BlockType, FrameRecord, ThirdPersonController
from app.engine.frames import PHASES
from app.engine.history import history_of
from tests.engine.rig import FLOOR, Rig

MS = 1_000_000
LEDGE = ((-3, -1, 0), (3, -1, 3), BlockType.STONE)


def watched(*boxes, **options):
    rig = Rig(*boxes, **options)
    history = history_of(rig.loop)
    rig.frame(0)
    return rig.run(20), history


def rows(history):
    return list(csv.DictReader(io.StringIO(history.csv().decode())))


def off_the_ledge(wait_ms, **settings):
    """Walks off a ledge and taps jump, to be taken by the step that many after the last on the ground."""
    rig, history = watched(LEDGE, **settings)
    rig.press("forward").until(lambda: not rig.body.on_ground)
    rig.run(wait_ms - 1, 1).tap("jump").run(300)
    return rig, history


def before_landing(early_ms, **settings):
    """Taps jump that long before the first step that starts on the ground."""
    trial = Rig(start=(0.5, 9, 0.5), **settings)
    landed_ms = trial.until(lambda: trial.body.on_ground).clock.now_ns // MS
    rig, history = watched(start=(0.5, 9, 0.5), **settings)
    rig.run(landed_ms - early_ms - 20, 1).tap("jump").run(early_ms + 50, 1)
    return rig, history


def test_a_loop_has_one_history_with_the_loops_phases():
    rig, history = watched()
    assert history_of(rig.loop) is history
    assert sorted(History.PHASES) == sorted(PHASES)


def test_an_edge_leads_to_its_step_and_to_the_swap_of_the_frame_that_ran_it():
    class Window:
        pump = route = staticmethod(lambda: None)

        def present(self, record):
            record.swap_ns = record.frame_ns + 5 * MS
            record.mark("draw", record.frame_ns + 2 * MS)
            record.mark("swap", record.swap_ns)

    rig, history = watched()
    rig.loop.frontend = Window()
    rig.key("jump", True, 3.25).run(32, 16)
    edge = history.jump_press()
    assert (edge.stamp_ns, history.step(edge.step).end_ns, edge.swap_ns) == (23.25 * MS, 24 * MS, 41 * MS)
    assert history.step(edge.step).jumped and edge.outcome == "Jumped from the ground"
    frame = history.frame(edge.frame)
    assert (frame.frame_ns, frame.length_ns, frame.steps) == (36 * MS, 16 * MS, 16)
    phases = {name: ns / MS for name, ns in zip(History.PHASES, frame.phases_ns, strict=True) if ns}
    assert phases == {"draw": 2, "swap": 3, "input": 11}


@pytest.mark.parametrize(
    ("wait_ms", "outcome"),
    [
        (140, "Coyote jump, 140 ms off the ground"),
        (141, "No jump: 1 ms after the coyote window"),
        (171, "No jump: 31 ms after the coyote window"),
    ],
)
def test_a_press_after_a_ledge_is_told_exactly(wait_ms, outcome):
    rig, history = off_the_ledge(wait_ms, coyote_time=0.14)
    assert history.jump_press().outcome == outcome
    assert history.jump_press().missed == (not rig.jumps)
    assert sum(row["coyote"] == "1" for row in rows(history)) == 140 - len(rig.jumps)


@pytest.mark.parametrize(
    ("early_ms", "outcome"),
    [
        (180, "Buffered jump, 180 ms later"),
        (181, "No jump: the buffer ran out 1 ms before landing"),
        (300, "No jump: the buffer ran out 120 ms before landing"),
    ],
)
def test_a_press_before_a_landing_is_told_exactly(early_ms, outcome):
    rig, history = before_landing(early_ms, jump_buffer=0.18)
    assert history.jump_press().outcome == outcome
    assert history.jump_press().missed == (not rig.jumps)


def test_widening_a_window_by_the_reported_miss_makes_the_jump_fire():
    assert off_the_ledge(171, coyote_time=0.171)[0].jumps
    assert before_landing(300, jump_buffer=0.3)[0].jumps


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        ({}, "No jump: in the air, with no jump left"),
        ({"air_jumps": 1}, "Air jump"),
        ({"controller": ThirdPersonController}, "No jump: this character must be on the ground"),
    ],
)
def test_a_second_press_in_the_air(options, outcome):
    rig, history = watched(**options)
    rig.tap("jump").run(50).tap("jump").run(250)
    assert history.jump_press().outcome == outcome


def test_a_press_in_the_buffer_waits_until_another_replaces_it():
    rig, history = watched(start=(0.5, 50, 0.5))
    rig.tap("jump").run(20)
    first = history.jump_press()
    assert first.outcome == "Waiting in the buffer"
    rig.tap("jump").run(20)
    assert history.edge(first.number).outcome == "No jump: a later press took its place"


def test_swimming_and_flying_are_not_misses():
    rig, history = watched(FLOOR, ((-3, 0, -3), (3, 5, 3), BlockType.WATER))
    rig.tap("jump").run(20)
    assert history.jump_press().outcome == "Swam upward"
    rig.player.flying = True
    rig.tap("jump").run(20)
    assert history.jump_press().outcome == "Flew upward"


def test_an_edge_that_no_step_took_says_why():
    rig, history = watched()
    rig.key("jump", True, 100).key("jump", False, 101).frame(400)
    assert "stall" in history.edge(0).outcome and history.frame(history.edge(0).frame).stalled
    rig.world.reason = "chat"
    rig.tap("jump").run(20)
    assert history.edge(2).outcome == "No step: the body was held (chat)"
    rig.world.reason, rig.world.publishes = None, False
    rig.run(20).tap("left").run(20)
    assert history.edge(4).outcome == "No step: the world published no character"


def test_a_press_in_a_pause_belongs_to_the_step_made_by_hand():
    rig, history = watched()
    rig.loop.time.paused = True
    rig.run(20).tap("jump").run(50)
    assert history.jump_press().step is None
    rig.loop.time.advance_step()
    record = rig.frame(10)
    edge = history.jump_press()
    assert history.step(edge.step).end_ns == history.frame(edge.frame).frame_ns == record.frame_ns
    assert edge.outcome == "Jumped from the ground"


def test_slow_motion_spreads_the_same_samples_over_more_time():
    paths = []
    for rate in (1, 1 / 20):
        rig, history = watched()
        rig.loop.time.rate = rate
        rig.press("jump").run(round(200 / rate))
        paths.append([row["y"] for row in rows(history)])
    step = history.step(100)
    assert paths[0] == paths[1] and step.end_ns - step.start_ns == 20 * MS


def test_figures_rank_the_frames_in_a_stretch_and_the_load_screen_is_never_the_worst():
    rig, history = watched()
    rig.loop.loading = True
    rig.frame(10), rig.frame(900)
    rig.loop.loading = False
    start_ns = rig.run(30).clock.now_ns
    for length_ms in [10] * 50 + [40, 30] + [10] * 48:
        rig.frame(length_ms)
    figures = history.figures(start_ns, rig.clock.now_ns)
    assert (figures.median_ns, figures.p99_ns, figures.worst_ns) == (10 * MS, 30 * MS, 40 * MS)
    assert history.worst_frame().length_ns == 40 * MS
    assert history.figures(0, start_ns).worst_ns == 900 * MS


def test_a_minute_is_kept_at_a_thousand_frames_a_second():
    history = History(Rig().loop.core, [])
    for frame in range(80_000):
        history(FrameRecord(frame_ns=frame * MS))
    first_ns, last_ns = history.span_ns
    assert 60e9 <= last_ns - first_ns < 66e9
    assert history.frame(0) is None and history.frame(20_000).frame_ns == 20_000 * MS


def test_a_snapshot_keeps_what_the_game_overwrites():
    rig, history = watched()
    rig.tap("jump").run(1000)
    snapshot, before = history.snapshot(), history.csv()
    rig.run(70_000, 250)
    assert history.jump_press() is None and history.step(0) is None
    assert 60_000 <= len(rows(history)) <= 65_536
    assert snapshot.csv() == before and snapshot.jump_press().outcome == "Jumped from the ground"


def test_the_csv_has_each_step_to_the_bit():
    rig, history = watched()
    rig.press("forward", "jump").run(100)
    samples = rows(history)
    assert [int(row["end_ns"]) for row in samples] == list(range(MS, 121 * MS, MS))
    assert [float(samples[-1][name]) for name in ("x", "y", "z", "vx", "vy", "vz")] == [
        *rig.body.position,
        *rig.body.velocity,
    ]
    assert [row["step"] for row in samples if row["jumped"] == "1"] == ["20"]


def test_the_trace_is_json_whose_slices_nest_whatever_the_world_calls_its_gate():
    rig, history = watched()
    rig.tap("jump").press("forward").run(100)
    rig.loop.time.rate = 1 / 4
    rig.run(50)
    rig.world.reason = 'a "b"\\\n\N{SNOWMAN}'
    rig.run(30)
    events = json.loads(history.chrome_trace())["traceEvents"]
    tracks = {event["args"]["name"]: event["tid"] for event in events if event["name"] == "thread_name"}
    slices = {name: [e for e in events if e["ph"] == "X" and e["tid"] == tid] for name, tid in tracks.items()}
    assert [event["name"] for event in slices["Gate"]] == [rig.world.reason]
    assert len(slices["Body steps"]) == len(rows(history)) and len(slices["forward"]) == 1
    assert all(a["ts"] + a["dur"] <= b["ts"] + 1e-6 for a, b in pairwise(slices["Body steps"]))
    press = next(event for event in events if event["name"] == "press")
    assert (press["ts"], press["args"]["to_step_ms"]) == (20_250, 0.75)
    assert max(event["args"]["value"] for event in events if event["name"] == "Height (m)") == rig.top
