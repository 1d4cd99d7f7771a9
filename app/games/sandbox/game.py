"""Sandbox's `World`: the hooks that the loop calls."""

from app.engine import ChunkStore, FirstPersonController
from app.games.base import Game, Launch

DEFAULT_SEED = 1


class Sandbox(Game):
    name = "sandbox"
    title = "Sandbox"

    def __init__(self, launch: Launch) -> None:
        super().__init__(launch)
        self.chunks = ChunkStore(DEFAULT_SEED if launch.seed is None else launch.seed)
        spawn, self.camera.yaw = self.chunks.find_spawn()
        self.controller = self.player = FirstPersonController(self.settings, spawn)
        self.player.edge_crouch = True

    def prepare_simulation(self) -> None:
        self.player.publish_to_sim(self.input, self.camera)

    def pull_simulation(self) -> None:
        self.player.pull_from_sim(self.camera)
