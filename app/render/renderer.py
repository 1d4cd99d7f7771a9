"""The passes of a frame, in order."""

from collections.abc import Callable
from functools import cached_property

import moderngl
from PIL import Image

from app import _core
from app.engine.camera import Camera
from app.engine.chunks import CHUNK, ChunkStore
from app.engine.config import EngineConfig
from app.engine.scene import Figure, Ghost, Scene
from app.engine.streaming import ChunkStreamingManager
from app.render import sky
from app.render.device import AIR, WATER, Device
from app.render.offscreen import Offscreen
from app.render.paint import EMPTY_TRIANGLE, Paint
from app.render.quality import Lighting, Quality
from app.render.rooms import Rooms
from app.render.shadow_maps import ShadowMaps
from app.render.shapes import Shapes
from app.render.solids import Solids
from app.render.terrain import Terrain
from app.render.tiles import icon_row, load_tiles

_Size = tuple[int, int]
_Pump = Callable[[], object]

_SAMPLES = 4
_SOLID = moderngl.DEPTH_TEST | moderngl.CULL_FACE
_BLENDED = moderngl.DEPTH_TEST | moderngl.BLEND
# The picture's own alpha stays 1, or a compositor would show the desktop through water.
_OVER = moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA, moderngl.ZERO, moderngl.ONE


class Renderer:
    """Draws into the framebuffer in use, and leaves depth testing, culling and blending off."""

    def __init__(
        self, ctx: moderngl.Context, flush: Callable[[], object] | None = None, quality: int = Quality.AUTOMATIC
    ) -> None:
        """`flush` is glFlush, which moderngl lacks. It makes a software driver faster."""
        self._ctx = ctx
        self._device = Device(ctx, flush)
        self.software = self._device.software
        self._tiles = load_tiles()
        self._terrain = Terrain(self._device, self._tiles)
        self._streamer: _core.Streamer | None = None
        self._solids = Solids(self._device)
        self._sky = sky.Sky(self._device)
        self._shapes = Shapes(self._device)
        self._paint = Paint(self._device)
        self._rooms = Rooms(self._device)
        self._offscreen: Offscreen | None = None
        self._shadow_maps: ShadowMaps | None = None
        self._forced: Lighting | None = None
        self.quality = Quality.AUTOMATIC
        """The level in use, which is never `AUTOMATIC` once this has been made."""
        self.choose_quality(quality)

    def choose_quality(self, quality: int) -> None:
        """Takes a `Quality`. A change compiles all that the level needs, which can take a second."""
        chosen = Quality(quality) or (Quality.FAST if self.software else Quality.HIGH)
        if chosen is self.quality:
            return
        self.quality = chosen
        if self._shadow_maps:
            self._shadow_maps.release()
        high = chosen is Quality.HIGH
        self._shadow_maps = ShadowMaps(self._device, self._terrain, self._solids, self._shapes) if high else None
        self._warm_up()

    def _warm_up(self) -> None:
        """Drivers finish compiling a shader at its first use, which must not be in the middle of a jump."""
        scene = Scene()
        for alpha in 1, 0.5:
            scene.box((0, 0, -2), (1, 1, 1), (1, 1, 1, alpha))
        scene._ghosts += [Ghost(Figure(0, 0, -2, 1, 1), scene._boxes.tobytes(), (1, 1, 1, 0.5))] * 2
        scene._paint = EMPTY_TRIANGLE
        scene.shadow((0, -1, -2), 1)
        scene.outline((0, 0, -3), (1, 1, -2), (1, 1, 1))
        viewport, self._solids.warming_up = self._ctx.fbo.viewport, True
        for underwater, self._forced in (False, Lighting.BAKED), (True, Lighting.BAKED), (False, Lighting.ROOMS):
            self.draw(Camera(), scene, (2, 2), EngineConfig(), underwater=underwater, pump=lambda: None)
        self._ctx.fbo.viewport, self._solids.warming_up, self._forced = viewport, False, None

    def upload(self, streaming: ChunkStreamingManager, budget_ns: int, pump: _Pump) -> int:
        """Takes finished meshes until the time is up, and returns how many had something to draw."""
        if streaming._streamer is not self._streamer:  # another world, or other chunks in this one
            self._streamer = streaming._streamer
            self.clear_chunks()
        # The budget is halved because copying to the GPU afterwards takes about as long again.
        taken = self._terrain.upload(streaming._streamer, budget_ns // 2)
        if taken:
            pump()
        return taken

    def show_solids(self, chunks: ChunkStore, max_slope: float) -> float:
        """Call it before each `draw`. It uploads what has changed, and takes the movers' time.

        Returns the share of the meshes that can be drawn, since a large one takes many frames.
        """
        self._solids.update(chunks, max_slope)
        self._rooms.follow(chunks._mirror)
        return self._solids.uploaded

    def draw(
        self,
        camera: Camera,
        scene: Scene,
        size: _Size,
        config: EngineConfig,
        *,
        underwater: bool,
        pump: _Pump,
        corner: tuple[int, int] = (0, 0),
    ) -> None:
        """Draws a view of `size` pixels, calling `pump` between batches. A minimised window draws nothing.

        `corner` is its lower left, from the framebuffer's. What lies around it is left undefined, for the docks.
        """
        if min(size) <= 0:
            return
        window, scale = self._ctx.fbo, config.render_scale
        window.viewport = *corner, *size
        eye = camera.position.x, camera.position.y, camera.position.z
        view = _core.View(eye, camera.yaw, camera.pitch, camera.zoomed_fov, (size[0] * scale, size[1] * scale))
        sight = min(config.render_distance, sky.WATER_SIGHT) if underwater else config.render_distance
        ends = self._terrain.prepare(view, sight)
        self._device.frame.write(view.uniforms() + sky.atmosphere(eye, sight * CHUNK, ends, underwater))
        self._device.frame.bind_to_uniform_block(0)
        self._solids.prepare(view)
        self._shapes.prepare(scene, eye, view, scale)
        self._paint.prepare(scene, eye)
        self._ctx.depth_func = "<="
        lighting = self._prepare_light(eye, view, pump)

        offscreen = self._offscreen_for(size, scale)
        target = offscreen.framebuffer if offscreen else window
        target.use()
        target.clear(*(WATER if underwater else AIR), 1)
        self._draw_passes(target, lighting, underwater, pump)
        if offscreen:
            offscreen.show(window, self._cover)

    def _prepare_light(self, eye: tuple[float, float, float], view: _core.View, pump: _Pump) -> Lighting:
        rooms_in_view, beams = self._rooms.prepare(view), b""
        if self._shadow_maps:
            lighting, beams = Lighting.SHADOWS, self._shadow_maps.draw(eye, view, pump)
        elif self._forced is not None:
            lighting = self._forced
        else:
            lighting = Lighting.ROOMS if rooms_in_view else Lighting.BAKED
        if lighting is not Lighting.BAKED:
            self._device.light.write(self._rooms.bind(eye) + beams)
            self._device.light.bind_to_uniform_block(1)
        return lighting

    def _draw_passes(self, target: moderngl.Framebuffer, lighting: Lighting, underwater: bool, pump: _Pump) -> None:
        ctx = self._ctx
        lesser = lighting if lighting is Lighting.SHADOWS else Lighting.BAKED  # the fast level dims only what is built
        ctx.blend_func = _OVER  # type: ignore[assignment]  # the stub lacks the form with separate alpha
        ctx.enable_only(_SOLID)
        self._shapes.draw_solid_boxes(lesser)
        self._solids.draw_opaque(lighting, pump)
        self._terrain.draw_opaque(lighting, pump)
        self._sky.draw(underwater)

        ctx.enable_only(_BLENDED)
        target.depth_mask = False
        self._paint.draw(pump)
        self._shapes.draw_shadows()
        self._terrain.draw_translucent(lesser, pump)
        self._solids.draw_translucent(lesser, pump)
        self._shapes.draw_lines()
        target.depth_mask = True

        ctx.enable(moderngl.CULL_FACE)
        self._shapes.draw_translucent_boxes()
        ctx.enable_only(moderngl.NOTHING)

    def _offscreen_for(self, size: _Size, scale: float) -> Offscreen | None:
        samples = min(_SAMPLES, self._ctx.max_samples) if self.quality is Quality.HIGH else 0
        form = (max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)), samples
        if self._offscreen and (form != self._offscreen.form or form == (size, 0)):
            self._offscreen.release()
            self._offscreen = None
        if form != (size, 0) and not self._offscreen:
            self._offscreen = Offscreen(self._device, *form)
        return self._offscreen

    @cached_property
    def _cover(self) -> moderngl.VertexArray:
        return self._device.quads(self._device.program("stretch"))

    @property
    def settled(self) -> bool:
        """Whether the light among solids has caught up with the last frame drawn."""
        return self._rooms.settled

    @property
    def gpu_bytes(self) -> int:
        """The size of the renderer's buffers and textures."""
        return self._device.bytes_held

    def block_icons(self) -> moderngl.Texture:
        """One row of square icons, by block ordinal. V = 0 is their top."""
        return self._icons

    @cached_property
    def _icons(self) -> moderngl.Texture:
        row = icon_row(self._tiles)
        return self._device.keep(self._ctx.texture((row.shape[1], row.shape[0]), 4, row))

    def screenshot(self, size: _Size) -> Image.Image:
        """What the framebuffer in use holds. Call it before the swap."""
        pixels = self._ctx.fbo.read((0, 0, *size), components=3)
        return Image.frombytes("RGB", size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def clear_chunks(self) -> None:
        """Forgets all terrain."""
        self._terrain.clear()

    def release(self) -> None:
        self._device.release()
