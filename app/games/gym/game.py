"""The gym's `World`: the hooks that the loop calls."""

from types import MappingProxyType
from typing import NamedTuple

from app.engine import FirstPersonController, Key, Scene, Vec3
from app.games.base import Game, Launch
from app.games.character_view import CharacterView
from app.games.footsteps import Footsteps
from app.games.gym.course import STATIONS, build_course, clear
from app.games.gym.parts import PIT_DEPTH, Station
from app.games.gym.readings import Readings
from app.tuning.feel.background_task import BackgroundTask

_STATION_ACTIONS = {f"station_{index + 1}": index for index in range(10)}
_TURNS = {"previous_station": -1, "next_station": 1}
_WHITE, _SIGN, _BLUE = (1.0, 1.0, 1.0), (0.68, 0.84, 1.0), (0.25, 0.52, 0.9)
_SIGN_RANGE = 30


class Landing(NamedTuple):
    drop: float
    """From the top of the flight, in metres."""
    speed: float


class Gym(Game):
    name = "gym"
    title = "Gym"
    keys = MappingProxyType(
        {
            "restart": Key("r", "Back to the station's start"),
            "view": Key("f5", "Show or hide the character"),
            "switch_on": Key("e", "Switch on the station's move"),
            "previous_station": Key("z", "Go to the previous station"),
            "next_station": Key("x", "Go to the next station"),
            **{
                action: Key(str((index + 1) % 10), f"Go to: {STATIONS[index].title.lower()}")
                for action, index in _STATION_ACTIONS.items()
            },
        }
    )
    pad_buttons = MappingProxyType(
        {
            "restart": "pad_y",
            "switch_on": "pad_rt",
            "view": "pad_rs",
            "previous_station": "pad_lb",
            "next_station": "pad_rb",
        }
    )

    def __init__(self, launch: Launch) -> None:
        super().__init__(launch)
        self.plots = build_course(self.chunks)
        self.controller = self.player = FirstPersonController(self.settings)
        self.player.edge_crouch = True
        self.readings = Readings(self.settings)
        self._measuring = BackgroundTask(Readings)
        self.index = 0
        """The station that the player is in, or was in last."""
        self.landing: Landing | None = None
        self._footsteps = Footsteps(self, self.player)
        self.view = CharacterView(self, self.player, self._footsteps)
        self.built = {index for index, station in enumerate(STATIONS) if not station.switches}
        """The stations that do not stand empty."""
        self._unpainted: list[int] = []
        self._peak = 0.0
        self.go_to(0)
        if launch.seed is not None or launch.world is not None:
            self.notify("The gym is the same course every time, so it has no use for a seed or a world.")

    @property
    def station(self) -> Station:
        return STATIONS[self.index]

    def start(self) -> None:
        self.readings = Readings(self.settings)
        self._paint(*range(len(self.plots)))

    def go_to(self, index: int) -> None:
        self._enter(index)
        self._put(self.player.spawn)

    def on_key(self, action: str) -> None:
        if action == "view":
            self.view.shown = not self.view.shown
        elif action == "restart":
            self.go_to(self.index)
        elif action == "switch_on" and not self.station.is_open(self.settings):
            self.tuner.apply(self.station.switched_on(), f"Switch on {self.station.title.lower()}")
        elif action in _TURNS:
            self.go_to((self.index + _TURNS[action]) % len(STATIONS))
        elif action in _STATION_ACTIONS:
            self.go_to(_STATION_ACTIONS[action])

    def prepare_simulation(self) -> None:
        self.player.publish_to_sim(self.input, self.camera)

    def pull_simulation(self) -> None:
        player, body = self.player, self.player.body
        player.pull_from_sim(self.camera)
        self._footsteps.update()
        self._peak = max(self._peak, self.loop.core.highest())
        if player.moved.landing_speed and self._peak - body.position.y > 0.1:
            self.landing = Landing(self._peak - body.position.y, player.moved.landing_speed)
        if body.on_ground or body.fluid or player.moved.respawns:
            self._peak = body.position.y
        if not self.plots[self.index].holds(body.position):
            self._enter(next((n for n, plot in enumerate(self.plots) if plot.holds(body.position)), self.index))
        elif body.on_ground and not body.fluid and body.position.y < 0.5 - PIT_DEPTH:
            x = body.position.x
            lane = min(self.plots[self.index].lanes, key=lambda lane: abs(lane - x), default=x)
            self._put(Vec3(lane, 0, player.spawn.z))  # out of the pit, for another try

    def every_frame(self, seconds: float) -> None:
        """The player's station follows new readings at once. The others take turns, which keeps a drag cheap."""
        stale = self.readings.settings != self.settings
        if stale and (readings := self._measuring.ask(self.settings.copy())) and readings is not self.readings:
            self.readings = readings
            self._paint(self.index)
            self._unpainted += [index for index in range(len(self.plots)) if index not in self._unpainted]
        if self._unpainted:
            self._paint(self._unpainted.pop(0))

    def draw(self, scene: Scene) -> None:
        plot, position = self.plots[self.index], self.player.body.position
        for obstacle in plot.obstacles:
            scene.label(obstacle.label_at, obstacle.text, _WHITE, fixed=True)
        for at, text in plot.signs:
            scene.label(at, text, _WHITE, fixed=True)
        for ends in plot.lines:
            scene.line(ends, _BLUE, 3)
        for index in self.built - {self.index}:
            other = self.plots[index]
            if abs(other.west + other.width / 2 - position.x) < _SIGN_RANGE:
                scene.label(other.point(other.width / 2, 2.5, 0), STATIONS[index].title, _SIGN, fixed=True)
        self.view.draw(scene)

    def _paint(self, *indices: int) -> None:
        for index in indices:
            if STATIONS[index].is_open(self.readings.settings) != (index in self.built):
                self._build_or_clear(index)
            self.plots[index].paint(self.readings)
        self.chunks.solids = [solid for plot in self.plots for solid in plot.solids]

    def _build_or_clear(self, index: int) -> None:
        plot = self.plots[index]
        self.built ^= {index}
        (STATIONS[index].build if index in self.built else clear)(plot)
        body = self.player.body
        if plot.holds(body.position) and abs(body.position.z - plot.point(0, 0, 0).z) > self.settings.width:
            self.go_to(index)  # or the body might be walled in

    def _enter(self, index: int) -> None:
        self.index = index
        plot, (across, up, ahead) = self.plots[index], self.station.start
        self.player.spawn = plot.point(plot.width / 2 + across, up, ahead)

    def _put(self, position: Vec3) -> None:
        self.player.teleport(position)
        self.camera.yaw, self.camera.pitch = self.plots[self.index].yaw, self.station.pitch
        self._peak, self.landing = position.y, None
