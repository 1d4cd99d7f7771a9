"""Sandbox's HUD and screens."""

import imgui

from panels import theme
from panels.desk import Desk


def attach(desk: Desk) -> None:
    desk.add_hud(lambda: _crosshair(desk))


def _crosshair(desk: Desk) -> None:
    x, y = desk.size[0] / 2, desk.size[1] / 2
    imgui.get_background_draw_list().add_circle_filled(x, y, theme.px(2), theme.packed(theme.WHITE))
