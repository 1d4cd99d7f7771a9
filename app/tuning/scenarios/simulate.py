"""Running a scenario through the real loop on a scripted clock."""

import itertools
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from app.engine import (
    ChunkStore,
    FirstPersonController,
    FrameRecord,
    GameLoop,
    PhysicsSettings,
    ScriptedClock,
    ThirdPersonController,
    Vec3,
    World,
)
from app.engine.vec import triple
from app.levels.models import read_models
from app.levels.placing import place_level
from app.tuning.scenarios.result import Result
from app.tuning.scenarios.scenario import Event, Scenario, in_order

_STAMPED = ("press", "release", "stick")


class _ScenarioWorld(World):
    def __init__(self, scenario: Scenario, settings: PhysicsSettings, level: ChunkStore) -> None:
        super().__init__(settings, level)
        self.player: FirstPersonController | ThirdPersonController
        if scenario.character == "third_person":
            self.player = ThirdPersonController(settings, scenario.start)
        else:
            self.player = FirstPersonController(settings, scenario.start)
            self.player.edge_crouch = scenario.edge_crouch
        self.controller = self.player
        self.player.kill_y = scenario.kill_y
        level.time_ns = _ns(scenario.movers_ms)
        self.player.body.velocity, self.player.body.on_ground = Vec3(*scenario.velocity), scenario.on_ground
        if scenario.on_ground:  # on ice, the first step must not grip
            x, y, z = scenario.start
            level._mirror.load_box((x, y - 0.5, z), (x, y - 0.5, z))
            below = level.raycast((x, y + 0.01, z), (0, -1, 0), 1)
            self.player.body.surface = below.block if below and below.solid else level.get_block(x, y - 0.5, z)
        self.player.yaw = self.camera.yaw = scenario.yaw

    def prepare_simulation(self) -> None:
        self.player.publish_to_sim(self.input, self.camera)

    def pull_simulation(self) -> None:
        self.player._pull_body()

    def place_camera(self) -> None:
        """A scenario has no view."""

    def apply(self, event: Event) -> None:
        player = self.player
        if event.kind == "yaw":
            player.yaw = self.camera.yaw = event.value
        elif event.kind == "impulse":
            player.physics.apply_impulse(player.body, *event.value)
        elif event.kind == "flying" and isinstance(player, FirstPersonController):
            player.flying = event.value
        elif event.kind == "move_mul" and isinstance(player, ThirdPersonController):
            player.set_move_mul(event.value)


def build_level(scenario: Scenario) -> ChunkStore:
    level = ChunkStore(scenario.seed, flat=scenario.flat)
    place_level(scenario.level, read_models(scenario.level), level)
    return level


def simulate(
    scenario: Scenario,
    overrides: Mapping[str, Any] | None = None,
    *,
    level: ChunkStore | None = None,
    on_frame: Callable[[FrameRecord], object] | None = None,
) -> Result:
    """`overrides` win over the scenario's settings. Pass `build_level`'s result to share it between runs."""
    settings = PhysicsSettings(**(scenario.settings | dict(overrides or {})))
    world, clock = _ScenarioWorld(scenario, settings, level or build_level(scenario)), ScriptedClock()
    loop = GameLoop(world, clock=clock)
    loop.frame()

    events = in_order(scenario.events)
    keys = deque(event for event in events if event.kind in _STAMPED)
    changes = deque(event for event in events if event.kind not in _STAMPED)
    steps, respawns, max_y, jumps_ms = 0, 0, scenario.start[1], []
    for frame_ns in _frame_ends(scenario, [_ns(event.at_ms) for event in changes]):
        while changes and _ns(changes[0].at_ms) <= clock.now_ns:
            world.apply(changes.popleft())
        while keys and _ns(keys[0].at_ms) <= frame_ns:
            at_ms, kind, value = keys.popleft()
            if kind == "stick":
                world.input._push_stick(value, _ns(at_ms))
            else:
                world.input.push(world.input.bindings[value], kind == "press", _ns(at_ms))
        clock.now_ns = frame_ns
        record = loop.frame()
        steps += record.steps
        respawns += world.player.moved.respawns
        max_y = max(max_y, loop.core.highest())
        if world.player.moved.jumps:
            jumps_ms += [milliseconds(stamp) for stamp in loop.core.jump_stamps()]
        if on_frame:
            on_frame(record)
    body = world.player.body
    return Result(steps, triple(body.position), triple(body.velocity), body.on_ground, max_y, jumps_ms, respawns)


def milliseconds(ns: int) -> float:
    """Whole milliseconds stay whole numbers in JSON."""
    return ns / 1_000_000 if ns % 1_000_000 else ns // 1_000_000


def _ns(ms: float) -> int:
    return round(ms * 1_000_000)


def _frame_ends(scenario: Scenario, cuts: list[int]) -> Iterator[int]:
    """A frame also ends at each cut, because what is published can change only between frames."""
    end_ns, last_ns, waiting = _ns(scenario.duration_ms), 0, deque(cuts)
    for frame_ns in itertools.accumulate(itertools.cycle(map(_ns, scenario.frame_ms))):
        frame_ns = min(frame_ns, end_ns)
        while last_ns < frame_ns:
            cut = waiting.popleft() if waiting and waiting[0] < frame_ns else frame_ns
            if cut > last_ns:
                yield (last_ns := cut)
        if frame_ns == end_ns:
            return
