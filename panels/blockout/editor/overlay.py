"""What the editor draws flat on the picture: handles, sizes, the ruler and what a drag is doing."""

import math
from collections.abc import Sequence
from typing import Any

import imgui

from app.engine import Vec3
from app.games.blockout.editing import creating, items, outlines, readouts
from app.games.blockout.editing.editor import SELECTING, Editor
from app.games.blockout.editing.geometry import Frame, metres
from app.games.blockout.editing.handles import Handle
from app.games.blockout.editing.items import Part
from app.games.blockout.editing.marquee import Marquee
from app.games.blockout.editing.readouts import Readout
from app.games.blockout.editing.ruler import ruler_point
from app.games.blockout.editing.transforming import Resize
from app.games.blockout.editing.view import Pixel, View
from app.levels.level import Goal
from panels import theme, widgets
from panels.blockout.editor.controls import Pointing
from panels.theme import Colour, packed, px

_AXIS_COLOURS = (theme.RED, theme.GREEN, theme.BLUE)
_LIT = (1.0, 0.93, 0.3, 1.0)
_RULER = theme.PINK
_EDGE = packed(theme.BACKDROP, 0.75)  # around every handle, so that it reads on any material


def draw_overlay(editor: Editor, pointing: Pointing | None) -> None:
    canvas, drag, outcome = imgui.get_background_draw_list(), editor.drag, editor.outcome
    if isinstance(drag, Marquee):
        if outcome:
            canvas.add_rect_filled(*drag.press.pixel, *drag.end, packed(theme.ACCENT, 0.18))
            canvas.add_rect(*drag.press.pixel, *drag.end, packed(theme.ACCENT))
        return
    if editor.ruler:
        _draw_ruler(canvas, editor.view, *editor.ruler)
    value = items.value_of(editor.level, editor.selection[0]) if len(editor.selection) == 1 else None
    about: list[Readout] = []
    if value and (frame := editor.frame) and editor.tool != "ruler":
        if isinstance(value, Goal):
            about = [Readout(f"Radius {metres(value.radius)}")]
        else:
            _draw_sizes(canvas, editor.view, frame, value)
            about = readouts.climb(value, editor.game.settings) + readouts.travel(value)
            if isinstance(drag, creating.Draw | Resize):  # its edges may be out of view
                about.insert(0, Readout(readouts.sizes(frame.size)))
    lit = pointing.handle.name if pointing and pointing.handle else None
    for handle in editor.handles():
        if handle.name == lit or not (outcome and lit):
            behind = handle.kind == "face" and handle.direction.dot(editor.view.camera.position - handle.anchor) < 0
            _draw_handle(canvas, handle, _LIT if handle.name == lit else _AXIS_COLOURS[handle.axis], hollow=behind)
    if pointing and outcome:
        _draw_readouts(canvas, pointing.pixel, [*outcome.readouts, *about])
    elif pointing and editor.tool not in SELECTING and (at := _aim(editor, pointing)):
        _dot(canvas, editor.view.pixel(at), _RULER if editor.tool == "ruler" else _LIT)


def _aim(editor: Editor, pointing: Pointing) -> Vec3 | None:
    """Where a press would start."""
    if pointing.surface is None:
        return None
    if editor.tool == "ruler":
        return ruler_point(editor.level, editor.view, editor.picker, pointing.pixel, editor.grid)
    if editor.tool in ("start", "goal"):
        return creating.standing_place(editor.picker, pointing.surface, editor.grid)
    return creating.work_plane(pointing.surface, editor.grid).point


def _draw_handle(canvas: Any, handle: Handle, colour: Colour, *, hollow: bool) -> None:
    """The knob of a face that is turned away is hollow."""
    pixels, (x, y) = handle.pixels, handle.pixels[-1]
    width = px(1.5 if handle.kind == "face" else 3)
    canvas.add_polyline(pixels, _EDGE, thickness=width + px(2))
    canvas.add_polyline(pixels, packed(colour), thickness=width)
    angle = math.atan2(y - pixels[0][1], x - pixels[0][0])
    for size, paint in (px(1.5), _EDGE), (0, packed(colour)):
        if handle.kind == "face":
            half = px(6) + size
            canvas.add_rect_filled(x - half, y - half, x + half, y + half, paint, px(2))
        elif handle.kind == "arrow":
            turns = (angle, angle + 2.4, angle - 2.4)
            corners = [part for turn in turns for part in _from((x, y), turn, px(10) + size * 1.5)]
            canvas.add_triangle_filled(*corners, paint)
    if hollow:
        canvas.add_rect_filled(x - px(3.5), y - px(3.5), x + px(3.5), y + px(3.5), _EDGE)


def _from(pixel: Pixel, angle: float, length: float) -> Pixel:
    return pixel[0] + math.cos(angle) * length, pixel[1] + math.sin(angle) * length


def _draw_sizes(canvas: Any, view: View, frame: Frame, part: Part) -> None:
    """Width and depth beside the nearest lower edges, and height beside the upright furthest to the right."""
    eye, middle = view.camera.position - frame.centre, view.pixel(frame.centre)
    x, z = (math.copysign(1, eye.dot(frame.axis(axis))) for axis in (0, 2))
    uprights = [Vec3(at.x, frame.centre.y, at.z) for at in outlines.corners(frame, part) if at.y >= frame.centre.y]
    upright = max(uprights, key=lambda point: (view.pixel(point) or (-math.inf,))[0])
    places = frame.point(0, -1, z), upright, frame.point(x, -1, 0)
    for place, length, colour in zip(places, frame.size, _AXIS_COLOURS, strict=True):
        if middle and (pixel := view.pixel(place)):
            angle = 0 if place is upright else math.atan2(pixel[1] - middle[1], pixel[0] - middle[0])
            _tag(canvas, _from(pixel, angle, px(28 if place is upright else 20)), metres(length), colour)


def _draw_ruler(canvas: Any, view: View, start: Vec3, end: Vec3) -> None:
    low, high = sorted((start, end), key=lambda point: point.y)
    corner = Vec3(high.x, low.y, high.z)
    for ends, width in ((low, corner), 1), ((corner, high), 1), ((start, end), 2.5):
        if pixels := view.segment(*ends):
            canvas.add_line(*pixels[0], *pixels[1], _EDGE, px(width + 1.5))
            canvas.add_line(*pixels[0], *pixels[1], packed(_RULER), px(width))
    for point in start, end:
        _dot(canvas, view.pixel(point), _RULER)
    if middle := view.pixel((start + end) / 2):
        _draw_readouts(canvas, middle, readouts.between(start, end))


def _dot(canvas: Any, pixel: Pixel | None, colour: Colour) -> None:
    if pixel:
        canvas.add_circle_filled(*pixel, px(5.5), _EDGE)
        canvas.add_circle_filled(*pixel, px(4), packed(colour))


def _tag(canvas: Any, middle: Pixel, text: str, colour: Colour) -> None:
    width, height = imgui.calc_text_size(text)
    x, y = round(middle[0] - width / 2), round(middle[1] - height / 2)
    canvas.add_rect_filled(x - px(4), y, x + width + px(4), y + height, packed(theme.PANEL, 0.85), px(4))
    canvas.add_text(x, y, packed(colour), text)


def _draw_readouts(canvas: Any, beside: Pixel, lines: Sequence[Readout]) -> None:
    """Above the point and to its right, which is clear of the sizes, or else wherever the window has room."""
    if not lines:
        return
    pitch, pad = imgui.get_text_line_height(), px(7)
    width, height = max(imgui.calc_text_size(widgets.printable(line.text)).x for line in lines), pitch * len(lines)
    x = round(min(beside[0] + px(26), imgui.get_io().display_size.x - width - 2 * pad))
    y = round(max(beside[1] - height - px(26), px(44)))
    canvas.add_rect_filled(x - pad, y - px(4), x + width + pad, y + height + px(4), packed(theme.PANEL, 0.92), px(5))
    for index, line in enumerate(lines):
        colour = packed(theme.WARNING if line.warns else theme.TEXT)
        canvas.add_text(x, y + index * pitch, colour, widgets.printable(line.text))
