"""A picture that is drawn apart and then laid over the view: for antialiasing, or a render scale below 1."""

import moderngl

from app.render.device import Device


class Offscreen:
    def __init__(self, device: Device, size: tuple[int, int], samples: int) -> None:
        ctx, keep = device.ctx, device.keep
        self.form = size, samples
        self._device = device
        self._picture = keep(ctx.texture(size, 4))
        self._picture.repeat_x = self._picture.repeat_y = False
        colour = keep(ctx.renderbuffer(size, samples=samples)) if samples else self._picture
        depth = keep(ctx.depth_renderbuffer(size, samples=samples))
        self.framebuffer = keep(ctx.framebuffer(colour, depth))
        self._resolved = keep(ctx.framebuffer(self._picture)) if samples else self.framebuffer
        self._made = self.framebuffer, self._resolved, depth, colour, self._picture

    def show(self, window: moderngl.Framebuffer, cover: moderngl.VertexArray) -> None:
        if self._resolved is not self.framebuffer:
            self._device.ctx.copy_framebuffer(self._resolved, self.framebuffer)
        window.use()
        self._picture.use(0)
        cover.render(vertices=3)

    def release(self) -> None:
        for made in self._made:
            self._device.drop(made)
