"""A chosen stretch of the last minute, as it was played, under the present settings and under pinned presets."""

from pathlib import Path

from app import _core
from app.engine import FirstPersonController, GameLoop, InputError, PhysicsSettings
from app.tuning.editing.presets import read_preset
from app.tuning.feel.background_task import BackgroundTask
from app.tuning.replay.comparison import Comparer, Comparison, Minute, Pin, Request
from app.tuning.replay.trails import Jump, Measures, Trail

SHORTEST = 1000
MAX_PINS = 4

_RUN_UP, _RUN_OUT, _WITHOUT_JUMP = 800, 350, 3000


class Ghosts:
    """Lengths and moments are counts of 1 ms steps. Only `resume` and `hold_movers` change the live game.

    Choosing and pinning only say what is wanted. Threads trace it, and `poll` brings in what they have finished.
    """

    def __init__(self, loop: GameLoop, defaults: PhysicsSettings) -> None:
        self._world, self._defaults = loop.world, defaults
        self.buffer = _core.ReplayBuffer(loop.core)
        self.length: int | None = None
        """How much to choose after each bout of play. None chooses the last jump or move."""
        self.pins: list[Pin] = []
        self.start = self.end = 0
        """The part of `minute` that is chosen."""
        self._marked: Jump | None = None
        self._resumed: _core.State | None = None
        self._snapshot = self.buffer.snapshot()
        self._revision, self._settings = loop.world.settings.revision, loop.world.settings.values()
        comparer = Comparer()
        self._reading: BackgroundTask[_core.Recording, Minute] = BackgroundTask(
            lambda snapshot: Minute.of(snapshot, self._reading.cancel)
        )
        self._comparing: BackgroundTask[Request, Comparison] = BackgroundTask(
            lambda request: comparer.compare(request, self._comparing.cancel)
        )
        self.minute, self.overview = Minute.of(self._snapshot.cut(0, 0))
        self._show(comparer.compare(self._request()))

    def update(self) -> None:
        """Catches up with new play too. It costs next to nothing when nothing has changed."""
        if self.buffer.steps != _end_of(self._snapshot):
            self._snapshot = self.buffer.snapshot()
        self.poll()

    def poll(self) -> None:
        minute = self._reading.ask(self._snapshot)
        if minute is None or self._reading.behind:
            return
        if minute.recording is not self.minute:
            self.minute, self.overview = minute
            self.choose_latest()
        comparison = self._comparing.ask(self._request())
        if comparison and comparison.request.minute is self.minute:
            self._show(comparison)

    def stop(self) -> None:
        """Gives up the tracing under way. The next `poll` takes it up again."""
        self._reading.stop()
        self._comparing.stop()

    @property
    def ready(self) -> bool:
        """Whether the trails are of the play that `update` last found."""
        return self._shown.request.minute is self.minute and _end_of(self.minute) == _end_of(self._snapshot)

    @property
    def behind(self) -> bool:
        """Whether the trails are still those of other play, settings, pins or another stretch."""
        return not self.ready or self._shown.request != self._request()

    @property
    def late(self) -> bool:
        """Whether they have been behind for so long that they should look it."""
        return self._comparing.late

    @property
    def stretch_is_stale(self) -> bool:
        return self.late and (self._shown.request.start, self._shown.request.end) != (self.start, self.end)

    @property
    def settings_are_stale(self) -> bool:
        return self.late and self._shown.request.settings != self._settings

    def choose(self, start: int, end: int, earliest: int = 0) -> None:
        """Makes a part of `minute` the stretch, lengthened to a second if need be, but not back past `earliest`."""
        total = self.minute.steps
        self.end = min(max(end, max(start, earliest) + SHORTEST), total)
        self.start = max(min(start, self.end - SHORTEST), earliest)
        self._marked = None

    def repeat(self, length: int | None) -> None:
        self.length = length
        self.choose_latest()

    def choose_latest(self) -> None:
        total = self.minute.steps
        if self.length is not None:
            self.choose(total - self.length, total)
        elif self.overview.jumps:
            self.choose_jump(len(self.overview.jumps) - 1)
        else:
            end = self.overview.path.moving[1] + _RUN_OUT
            self.choose(end - _WITHOUT_JUMP, end)

    def choose_jump(self, index: int) -> None:
        """One of `overview.jumps`, from the ground: a ghost that began in the jump before might never take off."""
        jumps, breaks = self.overview.jumps, self.overview.path.breaks
        take_off, _, landing, _ = jumps[index]
        before = [
            at for at in (*breaks, *(jump.landing or 0 for jump in jumps[:index] if not jump.move)) if at <= take_off
        ]
        after = [at - 1 for at in breaks if at > take_off] + [self.minute.steps]
        end = min(after if landing is None else [*after, landing + _RUN_OUT])
        # A move that leads into it is repeated whole.
        lead_in = [jump.take_off for jump in jumps[:index] if jump.move and (jump.landing or 0) > take_off - _RUN_UP]
        self.choose(min([take_off - _RUN_UP, *lead_in]), end, earliest=max(before, default=0))
        self._marked = jumps[index]

    @property
    def jump_index(self) -> int | None:
        """Which of `overview.jumps` is being compared."""
        jumps = self.overview.jumps
        if self._marked:
            return jumps.index(self._marked)
        if self.jump is None or not jumps:
            return None
        take_off = self._shown.request.start + self.jump.take_off
        return min(range(len(jumps)), key=lambda index: abs(jumps[index].take_off - take_off))

    def jump_beside(self, by: int) -> int | None:
        """Which of `overview.jumps` comes before (-1) or after (1) the compared one, or else the stretch."""
        jumps, index = self.overview.jumps, self.jump_index
        index = sum(jump.take_off < self.start for jump in jumps) + min(by, 0) if index is None else index + by
        return index if 0 <= index < len(jumps) else None

    def choose_beside(self, by: int) -> None:
        if (index := self.jump_beside(by)) is not None:
            self.choose_jump(index)

    @property
    def trails(self) -> list[Trail]:
        return [self.played, self.now, *(trail for _, trail in self.pinned)]

    def parts(self, trail: Trail) -> bool:
        """Whether a trail leaves the played one."""
        return trail.path.first_difference is not None or trail.end != self.played.end

    def measures(self, trail: Trail) -> Measures | None:
        """Of the compared jump, which a ghost may miss; or of the whole stretch if no jump was played."""
        if self.jump is None:
            return trail.whole_measures
        jump = trail.jump_near(self.jump)
        return jump and trail.measure(jump)

    def pin(self, path: Path) -> None:
        free = sorted(set(range(MAX_PINS)) - {pin.slot for pin in self.pins})
        if not free:
            raise InputError(f"{MAX_PINS} presets are pinned, which is the most. Unpin one first.")
        settings = self._defaults.values() | read_preset(path)
        self.pins.append(Pin(path, free[0], settings))

    def unpin(self, slot: int) -> None:
        self.pins = [pin for pin in self.pins if pin.slot != slot]

    def reread_pins(self) -> None:
        """A file that has become unreadable keeps its last good values, and the first such error is raised."""
        errors = []
        for index, pin in enumerate(self.pins):
            try:
                self.pins[index] = pin._replace(settings=self._defaults.values() | read_preset(pin.path))
            except InputError as error:
                errors.append(error)
        if errors:
            raise errors[0]

    def resume(self, step: int) -> None:
        """Puts the player and the movers back as they were at a moment of the stretch. Edits stay as they are."""
        controller = self._world.controller
        if controller is None:
            return
        state, stance = self.stretch.cut(step, step).start()
        controller._restore(state)
        controller.camera_rig.cut()
        self._resumed, self._world.chunks.time_ns = state, state.time_ns
        controller.yaw = self._world.camera.yaw = stance.yaw
        if isinstance(controller, FirstPersonController):
            controller.flying = stance.flying

    def hold_movers(self) -> None:
        """Keeps the moment last resumed from passing, in a world with movers. The player may be riding one."""
        chunks, controller = self._world.chunks, self._world.controller
        if self._resumed and controller and any(solid.moves for solid in chunks.solids):
            controller._restore(self._resumed)
            chunks.time_ns = self._resumed.time_ns

    def _request(self) -> Request:
        settings = self._world.settings
        if self._revision != settings.revision:
            self._revision, self._settings = settings.revision, settings.values()
        return Request(self.minute, self.start, self.end, self._settings, tuple(self.pins))

    def _show(self, comparison: Comparison) -> None:
        self._shown = comparison
        self.stretch, self.changed, self.pinned = comparison.stretch, comparison.changed, comparison.pinned
        self.played, self.now = comparison.played, comparison.now
        marked = self._marked and self._marked._replace(take_off=self._marked.take_off - comparison.request.start)
        last = self.played.jumps[-1] if self.played.jumps else None
        self.jump: Jump | None = (marked and self.played.jump_near(marked)) or last
        """The played jump or move that the measures compare."""


def _end_of(recording: _core.Recording) -> int:
    return recording.first_step + recording.steps
