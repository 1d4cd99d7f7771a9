"""Draws ImGui's output with moderngl."""

import ctypes
from typing import Any

import imgui
import moderngl

from panels.context import Viewport
from panels.shell.dock_texture import DockTexture, KeptDocks
from panels.theme import Colour
from panels.widgets.rect import Rect

_VERTEX_SHADER = """
#version 330 core
uniform vec2 size;
in vec2 position;
in vec2 uv;
in vec4 colour;
out vec2 v_uv;
out vec4 v_colour;
void main() {
    v_uv = uv;
    v_colour = colour;
    gl_Position = vec4(position / size * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
"""
_FRAGMENT_SHADER = """
#version 330 core
uniform sampler2D image;
in vec2 v_uv;
in vec4 v_colour;
out vec4 pixel;
void main() {
    pixel = v_colour * texture(image, v_uv);
    pixel.rgb *= pixel.a;
}
"""
# One array type over any address, sliced to length, since ctypes would make and keep a new type for each length.
_Memory = ctypes.c_char * 2**30


class Backend:
    def __init__(self, gl: moderngl.Context) -> None:
        self._gl = gl
        self._program = gl.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._size: Any = self._program["size"]
        self._vertices = gl.buffer(reserve=1024, dynamic=True)
        self._indices = gl.buffer(reserve=1024, dynamic=True)
        self._array = gl.vertex_array(
            self._program, [(self._vertices, "2f 2f 4f1", "position", "uv", "colour")], self._indices, imgui.INDEX_SIZE
        )
        self._atlas: moderngl.Texture | None = None
        self._dock_texture: DockTexture | None = None

    def upload_fonts(self) -> None:
        fonts = imgui.get_io().fonts
        width, height, coverage = fonts.get_tex_data_as_alpha8()
        if self._atlas:
            self._atlas.release()
        self._atlas = self._gl.texture((width, height), 1, coverage)
        self._atlas.swizzle = "111R"
        fonts.texture_id = self._atlas
        fonts.clear_tex_data()

    def draw(self, data: Any, viewport: Viewport, backdrop: Colour | None, kept: KeptDocks | None) -> None:
        """Draw over the window's picture, or over a plain backdrop, and leave blending and the scissor off."""
        gl, screen, size = self._gl, self._gl.screen, viewport.size
        gl.enable_only(moderngl.BLEND)
        gl.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self._size.value = size
        lists, window = [draw_list for draw_list in data.commands_lists if draw_list.idx_buffer_size], Rect(0, 0, *size)
        picture = self._picture_for(size) if kept else None
        if kept and picture and kept.fresh:
            picture.framebuffer.use()
            self._draw_lists(lists, picture.framebuffer, window, size[1])
        screen.viewport = (0, 0, *size)
        screen.use()
        if backdrop:
            screen.clear(*backdrop)
        self._draw_lists(lists, screen, viewport.free if kept else window, size[1])
        gl.enable_only(moderngl.NOTHING)
        if kept and picture:
            picture.show(kept.covered)

    def _picture_for(self, size: tuple[int, int]) -> DockTexture:
        if self._dock_texture is None or self._dock_texture.size != size:
            if self._dock_texture:
                self._dock_texture.release()
            self._dock_texture = DockTexture(self._gl, size)
        return self._dock_texture

    def _draw_lists(self, lists: list[Any], target: moderngl.Framebuffer, within: Rect, height: int) -> None:
        bound = filled = None
        for draw_list in lists:
            first = 0
            for command in draw_list.commands:
                clip, count = command.clip_rect, command.elem_count
                left, top = max(clip[0], within[0]), max(clip[1], within[1])
                right, bottom = min(clip[2], within[2]), min(clip[3], within[3])
                if count and right > left and bottom > top:
                    if filled is not draw_list:
                        filled = draw_list
                        _refill(self._vertices, filled.vtx_buffer_data, filled.vtx_buffer_size * imgui.VERTEX_SIZE)
                        _refill(self._indices, filled.idx_buffer_data, filled.idx_buffer_size * imgui.INDEX_SIZE)
                    if command.texture_id is not bound:
                        bound = command.texture_id
                        bound.use(0)
                    target.scissor = int(left), int(height - bottom), int(right - left), int(bottom - top)
                    self._array.render(moderngl.TRIANGLES, count, first)
                first += count
        target.scissor = None  # type: ignore[assignment]  # the stub lacks this way to switch it off

    def release(self) -> None:
        for resource in (self._array, self._vertices, self._indices, self._program, self._atlas, self._dock_texture):
            if resource:
                resource.release()


def _refill(buffer: moderngl.Buffer, address: int, length: int) -> None:
    buffer.orphan(length)  # fresh storage, so that the write need not wait for the draws before it
    buffer.write(memoryview(_Memory.from_address(address))[:length])
