"""A small picture that is stretched over the window, for a render scale below 1."""

import moderngl

from app.render.device import Device


class Stretch:
    def __init__(self, device: Device, size: tuple[int, int]) -> None:
        ctx = device.ctx
        self.size = size
        self._device = device
        self._picture = device.keep(ctx.texture(size, 4))
        self._picture.repeat_x = self._picture.repeat_y = False
        self._depth = device.keep(ctx.depth_renderbuffer(size))
        self.framebuffer = device.keep(ctx.framebuffer(self._picture, self._depth))

    def show(self, cover: moderngl.VertexArray) -> None:
        self._picture.use(0)
        cover.render(vertices=3)

    def release(self) -> None:
        for made in self.framebuffer, self._depth, self._picture:
            self._device.drop(made)
