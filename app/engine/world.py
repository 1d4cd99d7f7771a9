"""A game's rules and state, as hooks that the loop calls."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from app.engine.camera import Camera, turned
from app.engine.chunks import ChunkStore
from app.engine.controllers import Controller
from app.engine.input import Input
from app.engine.keys import Key
from app.engine.scene import Scene
from app.engine.settings import PhysicsSettings
from app.engine.tunable import Tunable
from app.engine.vec import Triple, triple

if TYPE_CHECKING:
    from app.engine.loop import GameLoop

_T = TypeVar("_T", bound=Tunable)

_BACKLOG = 64
"""With no window, nothing drains notices and sounds."""


class Sound(NamedTuple):
    name: str
    volume: float
    at: Triple | None


class Actor(ABC):
    """Something in `World.actors` that acts once a gameplay tick."""

    @abstractmethod
    def act(self, world: World, dt: float) -> None: ...

    def draw(self, scene: Scene) -> None:  # noqa: B027
        """Adds the actor's shapes to this frame's picture."""


class World:
    """Subclass it and override what you need; every hook is optional."""

    name = "world"
    """Keys the game's draft and last preset. Left as it is, the class and its file do."""
    title = "World"
    keys: Mapping[str, Key] = MappingProxyType({})
    """The game's own actions, beside those that move the body."""
    pad_buttons: Mapping[str, str] = MappingProxyType({})
    """The default gamepad button of some of those, or of the body's, such as `{"fire": "pad_rt"}`."""

    loop: GameLoop
    """Set before `start`."""

    def __init__(self, settings: PhysicsSettings | None = None, chunks: ChunkStore | None = None) -> None:
        self.settings = settings or PhysicsSettings()
        self.chunks = chunks or ChunkStore()
        self.camera = Camera()
        self.input = Input(self.keys, self.pad_buttons)
        self.actors: list[Actor] = []
        self.notices: deque[str] = deque(maxlen=_BACKLOG)
        self.sounds: deque[Sound] = deque(maxlen=_BACKLOG)
        self._controller: Controller | None = None
        self._added_settings: dict[str, Tunable] = {}

    @property
    def controller(self) -> Controller | None:
        """The player. Its settings become the world's, which the panels tune."""
        return self._controller

    @controller.setter
    def controller(self, controller: Controller) -> None:
        self._controller, self.settings = controller, controller.settings
        controller._world = self

    def start(self) -> None:
        """Called once, when a loop takes the world."""

    def gate(self) -> str | None:
        """The world's own reason to hold the body and withhold input, such as "chat"."""
        return None

    def look(self, yaw: float, pitch: float) -> None:
        """Turns the view by the mouse's or the stick's movement, in degrees."""
        if self.controller:
            self.controller.look(self.camera, yaw, pitch)
        else:
            self.camera.yaw, self.camera.pitch = turned(self.camera.yaw, self.camera.pitch, yaw, pitch)

    def prepare_simulation(self) -> None:
        """Call `controller.publish_to_sim` here to have the body stepped every millisecond."""

    def pull_simulation(self) -> None:
        """Call `controller.pull_from_sim` here. Only published frames get this call."""

    def world_act(self) -> None:
        """One gameplay tick, `loop.tick_seconds` long. The loop then lets each actor act."""

    def place_camera(self) -> None:
        """Called last before drawing, in gated frames too."""
        if self.controller:
            self.controller.place_camera(self.camera)

    def every_frame(self, seconds: float) -> None:
        """Called once a frame with real elapsed time, which pause and slow motion leave alone."""

    def on_key(self, action: str) -> None:
        """A bound key went down while the game had focus. Unlike ticks, this answers at once and while paused."""

    def dismiss(self) -> None:
        """Esc was pressed under the world's own gate: close whatever holds it."""

    def draw(self, scene: Scene) -> None:
        """Adds shapes to this frame's picture. Blocks are drawn already."""
        for actor in self.actors:
            actor.draw(scene)

    def close(self) -> None:
        """Called once when the game ends, after an error too. Save here."""

    def add_settings(self, title: str, settings: _T) -> _T:
        """Gives your own settings a panel with that title, with undo and a draft, and returns them."""
        if not isinstance(settings, Tunable) or not settings.declared():
            raise TypeError(f"add_settings takes an instance of a Tunable with at least one Setting, not {settings!r}")
        if not isinstance(title, str) or not title.strip() or not title.isprintable() or "##" in title:
            raise ValueError(f'the title is {title!r}; it must be one line of text, without "##"')
        for one in settings.declared().values():
            name = f"{type(settings).__name__}.{one.name}"
            if not one.low <= one.default <= one.high:
                raise ValueError(f"the default of {name} is {one.default}; it must be {one.allowed}")
            if not 0 < one.slider[1] - one.slider[0] < math.inf:
                raise ValueError(f"the slider of {name} is {one.slider}; give it slider=(low, high), finite and rising")
        for other, added in self._added_settings.items():
            if other.casefold() == title.casefold() or added is settings:
                raise ValueError(f"{other!r} has been added already; each title and each Tunable can be added once")
        self._added_settings[title] = settings
        return settings

    def notify(self, text: str) -> None:
        """Shows a short notice."""
        self.notices.append(text)

    def play_sound(self, name: str, volume: float = 1.0, at: Iterable[float] | None = None) -> None:
        self.sounds.append(Sound(name, volume, None if at is None else triple(at)))

    def _holds_body(self) -> bool:
        loop: GameLoop | None = getattr(self, "loop", None)
        return loop._holds_body() if loop else self.gate() is not None
