"""The Physics panel: the open preset, the body's live state and every movement setting."""

from functools import partial

import imgui

from app.engine.vec import Vec3
from panels import theme, widgets
from panels.desk import Desk
from panels.preset_bar import PresetBar
from panels.setting_rows import SettingRows
from panels.theme import packed, px


def attach(desk: Desk) -> None:
    desk.add_panel("Physics", PhysicsPanel(desk).draw, "left")
    desk.on_frame(partial(_pass_on_notices, desk))


class PhysicsPanel:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._presets = PresetBar(desk)
        self._rows = SettingRows(desk.tuner.settings, desk.tuner.set, desk.tuner.defaults)
        self._search = ""

    def draw(self) -> None:
        self._presets.draw()
        self._body()
        _, self._search = widgets.text_input("filter", self._search, hint="Filter", width=px(110))
        imgui.same_line()
        widgets.text("Drag a value, or click it to type", theme.MUTED, "small")
        self._rows.saved = self._desk.tuner.saved
        # The top of the panel stays put while the settings scroll, unless that would leave them no room.
        pinned = imgui.get_content_region_available().y > px(120)
        if pinned:
            imgui.begin_child("settings")
        self._rows.groups(self._search.strip())
        if pinned:
            imgui.end_child()

    def _body(self) -> None:
        controller = self._desk.world.controller
        if controller is None:
            widgets.note("This world has no character, so there is no body to show.")
            return
        body = controller.body
        x, y = imgui.get_cursor_screen_pos()
        width, line = imgui.get_content_region_available_width(), px(17)
        canvas = imgui.get_window_draw_list()
        canvas.add_rect_filled(x, y, x + width, y + 3 * line + px(6), packed(theme.BACKDROP), px(4))
        left, top, width = x + px(7), y + px(3), width - px(14)
        imgui.push_font(theme.font("small"))
        _vector("Position, m", body.position, left, top, width)
        _vector("Velocity, m/s", body.velocity, left, top + line, width)
        states = (
            ("On the ground" if body.on_ground else "Off the ground", body.on_ground, 0),
            (f"Surface: {body.surface.name.lower() if body.surface else 'none'}", body.surface, 0.36),
            (f"Fluid: {body.fluid.name.lower() if body.fluid else 'none'}", body.fluid, 0.74),
        )
        for words, lit, share in states:
            canvas.add_text(left + width * share, top + 2 * line, packed(theme.GOOD if lit else theme.MUTED), words)
        imgui.pop_font()
        imgui.dummy(width, 3 * line + px(6))


def _vector(label: str, vector: Vec3, left: float, top: float, width: float) -> None:
    canvas = imgui.get_window_draw_list()
    canvas.add_text(left, top, packed(theme.MUTED), label)
    for value, right in zip(vector, (0.54, 0.77, 1), strict=True):
        text = f"{value:z.2f}" if abs(value) < 100_000 else f"{value:.0f}"
        canvas.add_text(left + width * right - imgui.calc_text_size(text).x, top, packed(theme.TEXT), text)


def _pass_on_notices(desk: Desk) -> None:
    while desk.tuner.notices:
        desk.notify(*desk.tuner.notices.pop(0))
