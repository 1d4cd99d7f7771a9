"""The body's live state, at the foot of the Physics panel. It folds to one line, and starts so where room is short."""

import math
from typing import Any

import imgui

from app.engine import PhysicsBody, World
from panels import theme, widgets
from panels.theme import packed, px

_LINE, _MARGIN, _PADDING = 17, 7, 2
_COLUMNS = (0.54, 0.76, 0.975)  # where X, Y and Z end, as shares of the width
_ROOM_TO_UNFOLD = 560


class BodyReadout:
    def __init__(self, world: World) -> None:
        self._world = world
        self._chosen: bool | None = None

    @property
    def _unfolded(self) -> bool:
        return imgui.get_window_height() > px(_ROOM_TO_UNFOLD) if self._chosen is None else self._chosen

    @property
    def height(self) -> float:
        return px(_LINE * (3 if self._unfolded and self._world.controller else 1) + 2 * _PADDING)

    def draw(self) -> None:
        if self._world.controller is None:
            widgets.note("This world has no character.")
            return
        body, canvas, unfolded = self._world.controller.body, imgui.get_window_draw_list(), self._unfolded
        (left, top), width = imgui.get_cursor_screen_pos(), max(imgui.get_content_region_available_width(), 1)
        canvas.add_rect_filled(left, top, left + width, top + self.height, packed(theme.BACKDROP), px(4))
        if imgui.invisible_button("##body", width, self.height):
            self._chosen = not unfolded
        widgets.help_on_hover("" if unfolded else "Click for the body's position and velocity.")
        imgui.push_font(theme.font("small"))
        y = top + px(_PADDING)
        canvas.add_triangle_filled(*widgets.chevron(left + px(9), y + px(9), down=unfolded), packed(theme.FAINT))
        end = _draw_states(canvas, body, left + px(19), y)
        speed = f"{math.hypot(body.velocity.x, body.velocity.z):.1f} m/s"
        if (start := left + width * _COLUMNS[2] - imgui.calc_text_size(speed).x) >= end - px(3):
            canvas.add_text(start, y, packed(theme.TEXT), speed)
        for name, vector in (("Position, m", body.position), ("Velocity, m/s", body.velocity)) if unfolded else ():
            y += px(_LINE)
            canvas.add_text(left + px(_MARGIN), y, packed(theme.MUTED), name)
            for value, right in zip(vector, _COLUMNS, strict=True):
                text = f"{value:z.2f}" if abs(value) < 10_000 else f"{value:.0f}"
                canvas.add_text(left + width * right - imgui.calc_text_size(text).x, y, packed(theme.TEXT), text)
        imgui.pop_font()


def _draw_states(canvas: Any, body: PhysicsBody, x: float, y: float) -> float:
    """Returns where they end."""
    states = [("On the ground" if body.on_ground else "Off the ground", body.on_ground)]
    if body.surface:
        states.append((f"Surface: {body.surface.name.lower()}", True))
    if body.fluid:
        states.append((f"In {body.fluid.name.lower()}", True))
    for words, lit in states:
        canvas.add_text(x, y, packed(theme.GOOD if lit else theme.MUTED), words)
        x += imgui.calc_text_size(words).x + px(8)
    return x
