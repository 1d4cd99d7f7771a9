"""What Blockout and a playtest's runs share: a character on a timed run through a level."""

from app.engine import FirstPersonController, Scene
from app.games.base import Game
from app.games.character_view import CharacterView
from app.games.footsteps import Footsteps
from app.levels.level import Level
from app.levels.timed_run import TimedRun

OPENING = "opening a level"
"""The gate while one is being read, or cannot be seen yet."""

_PITCH = -10.0


class LevelGame(Game):
    run: TimedRun
    """There is one from `start` on, and it has no goals if the level has none."""

    def prepare_simulation(self) -> None:
        self.run.before_steps()
        self.player.publish_to_sim(self.input, self.camera)

    def pull_simulation(self) -> None:
        self.player.pull_from_sim(self.camera)
        self._footsteps.update()
        reached = len(self.run.splits)
        self.run.after_steps()
        if len(self.run.splits) > reached:
            self.play_sound("round_end" if self.run.finished else "appear")

    def draw(self, scene: Scene) -> None:
        self.view.draw(scene)

    def _add_player(self) -> None:
        self.controller = self.player = FirstPersonController(self.settings)
        self.player.edge_crouch = True
        self._footsteps = Footsteps(self, self.player)
        self.view = CharacterView(self, self.player, self._footsteps, shown=True)

    def _return_to_start(self, level: Level) -> None:
        """The movers start over too."""
        self.player.teleport(level.start)
        self.camera.yaw, self.camera.pitch = level.yaw, _PITCH
        self.chunks.time_ns = 0
