"""A world of the tests' own, opened with `app.run` as a user's would be: a floor, a gun that counts, and a chat."""

import json
import sys

import app
from app.engine import BlockType, FirstPersonController, Key, PhysicsSettings, Vec3, World


class Yard(World):
    name, title = "yard", "Yard"
    keys = {"fire": Key("mouse_left", "Fire"), "crash": Key("x", "Raise an error")}  # noqa: RUF012

    def start(self):
        self.chunks.fill((-40, -1, -40), (40, -1, 40), BlockType.GRASS)
        self.controller = FirstPersonController(PhysicsSettings(), Vec3(0.5, 0, 0.5))

    def prepare_simulation(self):
        self.controller.publish_to_sim(self.input, self.camera)

    def pull_simulation(self):
        self.controller.pull_from_sim(self.camera)

    def world_act(self):
        if self.input.pressed("fire") or self.input.held("fire"):
            print("fired", flush=True)

    def on_key(self, action):
        if action == "crash":
            raise ZeroDivisionError("the yard broke")

    def draw(self, scene):
        scene.box((0.5, 0.5, -6), (1, 1, 1), (1, 0.5, 0.2))
        scene.label((0.5, 1.4, -6), "100%s ## crate", (1, 1, 1))

    def close(self):
        print("closed", flush=True)


if __name__ == "__main__":
    app.run(Yard, **json.loads(sys.argv[1]))
