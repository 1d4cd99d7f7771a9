"""What the designer has asked of the reach map, and what follows from it in each frame."""

from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from app import _core
from app.engine import Vec3
from app.engine.vec import triple
from app.tuning.editing.content import Values
from app.tuning.reach.live import LiveReach
from app.tuning.reach.question import level_of, question_about
from app.tuning.reach.routes import ChosenRoute, Place
from panels.context import MouseEvent, PanelContext
from panels.reach.overview import Overview, ray_through

TITLE = "Reach"
NO_PLAYER = "The reach map needs a player, and this world has none."

Against = Literal["saved", "slot", "nothing"]

_RADIUS = 32.0
_SIGHT = 2000.0
_REST_STEPS = 900  # the ghost waits this long at the end before it starts over


class ReachView:
    def __init__(self, context: PanelContext) -> None:
        self._context = context
        self._workers = ThreadPoolExecutor(2, "reach map")  # it has no threads until it is given work
        self.live: LiveReach | None = None
        """None while the map is off."""
        self.chosen = ChosenRoute(self._workers)
        self.from_player: _core.State | None = None
        self.radius = None if level_of(context.world) else _RADIUS
        self.against: Against = "saved"
        self.from_above = True
        self.overview = Overview(context.viewport)
        self.step = 0.0
        """The moment of the chosen route that its ghost shows."""
        self._settings: tuple[int, Values] = -1, {}
        self._frame_ns = 0
        self._holds_movers = False

    @property
    def on(self) -> bool:
        return self.live is not None

    @property
    def examined(self) -> bool:
        """The mouse is free, and its panel is in front."""
        context = self._context
        return self.on and context.focus.on_panels and not context.focus.editing and TITLE in context.tabs.shown

    def toggle(self) -> None:
        if self.on:
            self.live = None
            self.chosen.choose(None)
        elif self._context.world.controller is None:
            self._context.notices.post(NO_PLAYER)
        else:
            self.live = LiveReach(self._workers)
            tabs = self._context.tabs
            # Sliders that are in front come along to its workspace. In a small window's one dock, the last title wins.
            for title in (TITLE, *(tabs.shown & {"Physics", "Feel"}), TITLE):
                tabs.show(title)

    def search_from(self, *, player: bool) -> None:
        """Where the player is at this moment. The map does not follow them afterwards."""
        controller = self._context.world.controller
        self.from_player = controller._state() if player and controller else None
        if not self.on:
            self.toggle()

    def choose(self, place: Place | None) -> None:
        self.chosen.choose(place)
        self.step = 0.0

    def on_mouse(self, mouse: MouseEvent) -> bool:
        if mouse.button != "left":
            return self.overview.steer(mouse)
        picture, chunks = self.live and self.live.picture, self._context.world.chunks
        if mouse.kind != "press" or not picture:
            return mouse.kind != "press"
        live_ns, shown_ns = chunks.time_ns, self._context.viewport.movers_at_ns
        chunks.time_ns = time_ns = live_ns if shown_ns is None else shown_ns
        hit = chunks.raycast(*ray_through(self._context.viewport, mouse.position), _SIGHT)
        chunks.time_ns = live_ns
        if hit:
            self.choose(Place(triple(hit.point + Vec3(*hit.normal) * 0.01), time_ns))
        return hit is not None

    def update(self) -> None:
        context, live = self._context, self.live
        if live is None and not (self.overview.active or self._holds_movers):
            return
        now_ns = context.loop.clock()
        seconds, self._frame_ns = min((now_ns - self._frame_ns) / 1e9, 0.25), now_ns
        if live and not context.loop.loading:
            question = question_about(context.world, self._values(), self.from_player, self.radius)
            live.update(question, self._compared(), now_ns)
            self.chosen.update(live.picture)
        picture = live.picture if live else None
        self.overview.update(picture if self.examined and self.from_above else None, editing=context.focus.editing)
        self._run_ghost(seconds)

    def close(self) -> None:
        self.live = None
        self._workers.shutdown(wait=False, cancel_futures=True)

    def _values(self) -> Values:
        settings = self._context.world.settings
        if self._settings[0] != settings.revision:
            self._settings = settings.revision, settings.values()
        return self._settings[1]

    def _compared(self) -> Values | None:
        tuner = self._context.tuner
        return {"saved": tuner.baseline.values, "slot": tuner.other_values, "nothing": None}[self.against]

    def _run_ghost(self, seconds: float) -> None:
        """In play the movers keep their own time, since the player may be on one."""
        context, answer = self._context, self.chosen.answer
        trail = answer and answer.trail
        if trail:
            self.step = (self.step + seconds * context.loop.time.rate * 1000) % (trail.path.steps + _REST_STEPS)
        if trail and self.examined:
            context.viewport.show_movers_at(trail.pose(self.step).time_ns)
        elif self._holds_movers:
            context.viewport.show_movers_at(None)
        self._holds_movers = bool(trail) and self.examined
