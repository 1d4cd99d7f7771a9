import sys

import moderngl
import numpy as np
import pytest

from app.engine import Camera, ChunkStore, ChunkStreamingManager, EngineConfig, Scene, Vec3
from app.render import Renderer
from tests.support import cannot_run, until

SIZE = 320, 180


@pytest.fixture(scope="session")
def ctx():
    try:
        ctx = moderngl.create_context(330, standalone=True, **({"backend": "egl"} if sys.platform == "linux" else {}))
    except Exception as error:  # moderngl raises nothing narrower
        cannot_run(f"no OpenGL context without a window: {error}")
    ctx.simple_framebuffer(SIZE).use()
    yield ctx
    ctx.release()


class Rig:
    """The real renderer, fed by the real streamer."""

    def __init__(self, ctx):
        self.renderer = Renderer(ctx)
        self.config = EngineConfig()
        self.config.update({"render_distance": 3, "render_distance_y": 2})
        self.scene = Scene()
        self.max_slope = 45
        self.streaming = None
        self.open(ChunkStore())

    def open(self, store):
        if self.streaming:
            self.streaming.close()
        self.renderer.clear_chunks()
        self.store, self.streaming = store, ChunkStreamingManager(store, self.config)

    def settle(self, centre):
        def settled():
            self.streaming.update(centre)
            self.renderer.upload(self.streaming, 10**10, lambda: None)
            return self.streaming.progress == 1

        until(settled)

    def draw(self, eye, yaw=0, pitch=0, size=SIZE, underwater=False):
        camera = Camera(Vec3(*eye), yaw, pitch)
        self.renderer.show_solids(self.store, self.max_slope)
        self.renderer.draw(camera, self.scene, size, self.config, underwater=underwater, pump=lambda: None)

    def picture(self, eye, yaw=0, pitch=0, size=SIZE, underwater=False):
        self.settle(eye)

        def settled():
            self.draw(eye, yaw, pitch, size, underwater)
            return self.renderer.settled

        until(settled)
        return np.asarray(self.renderer.screenshot(size)).astype(int)


@pytest.fixture(params=["software", "gpu"])
def rig(ctx, request, monkeypatch):
    """Takes each kind of driver's path, with the quality that it gets, whichever kind this machine has."""
    monkeypatch.setattr("app.render.device._SOFTWARE", ("",) if request.param == "software" else ())
    rig = Rig(ctx)
    yield rig
    assert ctx.error == "GL_NO_ERROR"
    rig.streaming.close()
    rig.renderer.release()
