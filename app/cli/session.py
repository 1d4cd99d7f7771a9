"""One opened game, with everything that must be saved and stopped when it ends."""

from contextlib import ExitStack

from app.cli.games import GameEntry
from app.engine import ChunkStreamingManager, EngineConfig, GameLoop
from app.games.base import Game, Launch
from app.tuning.tuner import Tuner


class Session:
    def __init__(self, game: GameEntry, launch: Launch, config: EngineConfig) -> None:
        self.game, self.launch = game, launch
        with ExitStack() as closing:
            self.closing = closing
            self.world = world = game.create(launch)
            self.closing.callback(world.close)
            if isinstance(world, Game):
                self.tuner = world.tuner = self._open_tuner()
            self.loop = GameLoop(world, config)
            if not isinstance(world, Game):  # it may have made its controller, and so its settings, in `start`
                self.tuner = self._open_tuner()
            self.streaming = self.loop.streaming = ChunkStreamingManager(world.chunks, config)
            self.closing.callback(self.streaming.close)
            self.streaming.update(world.controller.body.position if world.controller else world.camera.position)
            self.loop.loading = True
            self.closing = closing.pop_all()

    def _open_tuner(self) -> Tuner:
        tuner = Tuner(self.world.settings, self.world.name, self.launch.preset)
        self.closing.callback(tuner.close)
        return tuner

    def close(self) -> None:
        """Each step runs even if one before it raises. Closing again does nothing."""
        self.closing.close()
