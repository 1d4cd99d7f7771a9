"""What the ghosts do while the panels have focus: the moment that they show, and the view of them."""

from app.tuning.replay.ghosts import Ghosts
from panels.context import MouseEvent, PanelContext
from panels.ghost.orbit import OrbitCamera

TITLE = "Ghost"
CATCHING_UP = "Catching up with your change…"
WAITING = "Going through your last minute…"

_REST_STEPS = 500  # the figures wait this long at the end before they start over


class Review:
    def __init__(self, context: PanelContext) -> None:
        self._context, self._playhead = context, context.playhead
        self.ghosts = Ghosts(context.loop, context.tuner.defaults)
        self.camera = OrbitCamera(context.viewport, context.world, context.loop.config)
        self.active = False
        """The panels have focus, and there is play to show."""
        self.waiting = False
        """The panels have focus, and the play is still being traced."""
        self.playing = True
        self.at = 0.0
        """The moment that the figures show, in steps from the stretch's start."""
        self.orbiting = False
        self._may_orbit = True
        self._introduced = False  # until a change has parted the trails, taking the focus leaves the camera alone
        self._frame_ns = self._revision_on_entry = 0
        self._followed_ns: int | None = None
        self._saved: object = None
        self._played, self._now = self.ghosts.played, self.ghosts.now

    @property
    def length(self) -> int:
        return max(trail.path.last for trail in self.ghosts.trails)

    @property
    def set_aside(self) -> bool:
        """Whether another panel has the view, as the reach map's overview does."""
        return self._context.viewport.detached and not self.orbiting

    def update(self) -> None:
        context, ghosts = self._context, self.ghosts
        if not (context.focus.on_panels and ghosts.buffer.steps) or context.loop.loading or context.focus.editing:
            if self.active or self.waiting:
                self._leave()
            return
        now_ns = context.loop.clock()
        seconds, self._frame_ns = min((now_ns - self._frame_ns) / 1e9, 0.25) * self.active, now_ns
        if entering := not (self.active or self.waiting):
            self._revision_on_entry = context.world.settings.revision
        if entering or context.tuner.saved is not self._saved:
            self._reread_pins()
        ghosts.update()
        # Play that goes on under the panels, as a recording's does, leaves the trails up until new ones are ready.
        self.waiting = not (ghosts.ready or self.active)
        if self.waiting:
            return
        if self._playhead.at_ns != self._followed_ns:
            self._follow_timeline()
        self._notice_changes()
        self.active = True
        if self.playing:
            self.at = (self.at + seconds * context.loop.time.rate * 1000) % (self.length + _REST_STEPS)
        longest = max(ghosts.trails, key=lambda trail: trail.path.last)
        context.viewport.show_movers_at(None if ghosts.played.still else longest.pose(self.at).time_ns)
        if self._introduced and TITLE in context.tabs.shown:
            self._step_back()
        self.camera.update(ghosts, self.orbiting, seconds)

    def scrub(self, step: float) -> None:
        """Holds the figures at a moment, and moves the timeline's playhead there."""
        ghosts = self.ghosts
        self.at, self.playing = step, False
        in_game = ghosts.stretch.first_step + min(round(step), ghosts.stretch.steps)
        self._followed_ns = ghosts.buffer.time_of(in_game)
        self._playhead.move_to(self._followed_ns)

    def play(self) -> None:
        self.playing = True
        self._followed_ns = None
        self._playhead.release()

    def run_or_hold(self) -> None:
        self.scrub(min(self.at, self.length)) if self.playing else self.play()

    def set_orbiting(self, orbiting: bool) -> None:
        """Whoever asks for their own eyes back keeps them, until they ask otherwise."""
        self.orbiting = self._may_orbit = orbiting
        if orbiting:
            self.camera.reframe()

    def turn(self, mouse: MouseEvent) -> bool:
        """Takes the wheel, and drags with any button but the left."""
        taken = mouse.kind == "wheel" or mouse.button in ("right", "middle")
        if taken and mouse.kind in ("move", "wheel"):
            self.orbiting = True
            self.camera.turn(mouse)
        return taken

    def resume(self) -> None:
        self.ghosts.resume(0 if self.playing else round(self.at))
        self._context.focus.to_game()

    def _step_back(self) -> None:
        self.orbiting = self.orbiting or (self._may_orbit and not (self.ghosts.played.still or self.set_aside))

    def _leave(self) -> None:
        self.active = self.waiting = self.orbiting = False
        self.ghosts.stop()
        self.at = 0.0
        self.play()
        self.camera.let_go()
        self._context.viewport.show_movers_at(None)

    def _reread_pins(self) -> None:
        self._saved = self._context.tuner.saved
        with self._context.notices.reporting_errors():
            self.ghosts.reread_pins()

    def _notice_changes(self) -> None:
        ghosts = self.ghosts
        if ghosts.played is not self._played or not self.active:
            first = ghosts.stretch.first_step
            self._playhead.mark_stretch(
                ghosts.buffer.time_of(first + 1), ghosts.buffer.time_of(first + ghosts.stretch.steps)
            )
            self.at = 0.0 if self.playing else min(self.at, self.length)
            self.camera.reframe()
        tuned = self._context.world.settings.revision != self._revision_on_entry
        if tuned and ghosts.now is not self._now and (ghosts.parts(ghosts.now) or ghosts.parts(self._now)):
            # In first person the trails lie behind the player, who would never see them part.
            self._step_back()
            self._introduced = True
        self._played, self._now = ghosts.played, ghosts.now

    def _follow_timeline(self) -> None:
        ghosts, self._followed_ns = self.ghosts, self._playhead.at_ns
        self.playing = self._followed_ns is None
        if self._followed_ns is None:
            return
        step = min(max(ghosts.buffer.step_at(self._followed_ns) - ghosts.minute.first_step, 0), ghosts.minute.steps)
        if not ghosts.start <= step <= ghosts.end:
            half = (ghosts.end - ghosts.start) // 2
            start = min(max(step - half, 0), ghosts.minute.steps - 2 * half)
            ghosts.choose(start, start + 2 * half)
        self.at = step - ghosts.start
        self._step_back()
