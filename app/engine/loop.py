"""One frame, in order: input, 1 ms steps, gameplay ticks, picture."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from app._core import STALL_NS, NativeCore
from app.engine.config import EngineConfig
from app.engine.controllers import Moved
from app.engine.frames import FrameRecord
from app.engine.streaming import ChunkStreamingManager
from app.engine.timing import TimeControls
from app.engine.vec import Vec3, triple
from app.engine.world import World

_SECOND_NS = 1_000_000_000
_STEP_NS = 1_000_000


class Frontend(Protocol):
    """The window's side of a frame."""

    def pump(self) -> None:
        """Stamps and queues pending events, and does nothing else."""

    def route(self) -> None:
        """Deals out the queued events, which may move the focus."""

    def present(self, record: FrameRecord) -> None:
        """Uploads, draws, swaps and waits, marking each phase in the record."""


class _Windowless:
    def pump(self) -> None: ...
    def route(self) -> None: ...
    def present(self, record: FrameRecord) -> None: ...


class GameLoop:
    """Runs a world, one `frame()` at a time. With a scripted clock and no front end it needs no display."""

    def __init__(
        self,
        world: World,
        config: EngineConfig | None = None,
        *,
        clock: Callable[[], int] = NativeCore.now_ns,
        frontend: Frontend | None = None,
        streaming: ChunkStreamingManager | None = None,
    ) -> None:
        self.world = world
        self.config = config or EngineConfig()
        self.clock = clock
        self.frontend: Frontend = frontend or _Windowless()
        self.core = world.input.core
        self.time = TimeControls()
        self.streaming = streaming
        self.viewpoint: Vec3 | None = None
        """Set it to stream chunks around somewhere other than the player."""
        self.observers: list[Callable[[FrameRecord], None]] = []
        """Each is called with every finished frame's record."""
        self.record = FrameRecord()
        """The last finished frame."""
        self.loading = False
        self.meshes_drawn = 1.0
        """The share of the world's meshes that the window has been able to show."""
        self.menu_open = False
        self.panel_focused = False
        self.gate: str | None = None
        """Why the body is held in the current frame; None in live play."""
        self._last_frame_ns: int | None = None
        self._by_hand = False
        # In nanoseconds times fps, so that a tick of 1/60 s is a whole number and never drifts.
        self._tick_credit = 0
        world.loop = self
        world.input._clock = clock
        world.start()

    @property
    def tick_seconds(self) -> float:
        return 1 / self.config.fps

    def frame(self) -> FrameRecord:
        world, frontend, clock = self.world, self.frontend, self.clock
        record = FrameRecord(start_ns=clock())
        frontend.pump()
        # A gate closes at once but opens a frame later, so the key or click that opens it never reaches the game.
        held_before = self._hold()
        frontend.route()
        hold = self._hold() or held_before
        record.gate = self.gate = hold or ("paused" if self.time.paused else None)
        record.rate = 0.0 if self.time.paused else self.time.rate

        record.frame_ns = frame_ns = clock()
        elapsed_ns = 0 if self._last_frame_ns is None else max(0, min(frame_ns - self._last_frame_ns, STALL_NS))
        self._last_frame_ns = frame_ns
        turn = world.input._begin_frame(gated=hold is not None)
        if turn != (0, 0):
            world.look(*turn)
        record.mark("input", frame_ns)

        self._tick_credit += int(elapsed_ns * record.rate) * self.config.fps
        self._simulate(record)
        record.mark("steps", clock())
        frontend.pump()

        self._tick(record)
        world.every_frame(elapsed_ns / _SECOND_NS)
        if world.controller and self.gate is not None:
            world.controller.camera_rig.ease_out(world.controller.settings, elapsed_ns / _SECOND_NS)
        world.place_camera()
        self._describe(record)
        record.mark("ticks", clock())
        frontend.pump()

        frontend.present(record)
        self.record = record
        for observer in self.observers:
            observer(record)
        return record

    def _hold(self) -> str | None:
        """The reason, other than a pause, to keep input from the game."""
        if self.loading:
            return "loading"
        if self.menu_open:
            return "menu"
        return self.world.gate() or ("panel" if self.panel_focused else None)

    def _holds_body(self) -> bool:
        return not self._by_hand and (self.gate is not None or self._hold() is not None)

    def _simulate(self, record: FrameRecord) -> None:
        world, core, fps = self.world, self.core, self.config.fps
        steps, ticks = self.time._take_asked()
        self._by_hand = bool(steps or ticks) and not self.loading
        if world.controller:
            world.controller.moved, world.controller.moves_begun = Moved(), []
        core.mirror = world.chunks._mirror
        core.switch_off(self.gate is not None and not self._by_hand, record.rate)
        world.prepare_simulation()
        record.steps = core.integrate_to(record.frame_ns)
        record.stalled = core.stalled

        # Presses wait during a pause, for a step by hand. They are old once time runs again.
        if (self.record.rate == 0) != (record.rate == 0):
            world.input._drop_presses(body_only=False)
        record.inputs, record.stick = world.input._take_edges(), world.input._stick_moves()
        if self._by_hand:
            # Rounded up, so that three ticks of 1/60 s hold 50 steps and not 49.
            duration_ns = min(steps * _STEP_NS - (-ticks * _SECOND_NS // fps), 10 * _SECOND_NS)
            record.steps = core._advance_by_hand(duration_ns, world.input._intent(), world.input._stick())
            self._tick_credit += steps * _STEP_NS * fps + ticks * _SECOND_NS
            if core.character_stepped_this_frame():
                world.input._drop_presses(body_only=True)
        if core.character_stepped_this_frame():
            world.pull_simulation()

    def _tick(self, record: FrameRecord) -> None:
        world, dt = self.world, self.tick_seconds
        record.ticks, self._tick_credit = divmod(self._tick_credit, _SECOND_NS)
        for _ in range(record.ticks):
            record.tick_stamps.append(self.clock())
            world.world_act()
            for actor in tuple(world.actors):
                actor.act(world, dt)
            world.input._end_tick()

    def _describe(self, record: FrameRecord) -> None:
        """Notes where the player is, and streams chunks around them."""
        controller, camera = self.world.controller, self.world.camera
        record.position = triple(controller.body.position if controller else camera.position)
        record.yaw = controller.yaw if controller else camera.yaw
        if controller:
            record.velocity, record.on_ground = triple(controller.body.velocity), controller.body.on_ground
        if self.streaming:
            self.streaming.follow(self.world.chunks)
            self.streaming.update(self.viewpoint or record.position)
            counts = self.streaming.counts()
            record.chunks = (counts.wanted, counts.finished, counts.empty)
