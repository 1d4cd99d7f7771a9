"""The Physics panel: the open preset, the body's live state and every movement setting."""

from functools import lru_cache

import imgui

from app.engine import BlockType, World
from app.tuning.editing.tuner import Tuner
from panels import theme, widgets
from panels.context import EVERYWHERE, Command, Feature, Panel, PanelContext
from panels.physics.outline import Outline
from panels.physics.preset_bar import PresetBar
from panels.physics.preset_dialogs import conflict_question
from panels.theme import packed, px
from panels.widgets.setting_draw_calls import DrawCall, paint
from panels.widgets.setting_rows import SettingRows

_Box = tuple[float, ...]  # left, top, width, height


def feature(context: PanelContext) -> Feature:
    presets = PresetBar(context)
    outline = Outline(context.tuner, lambda: context.key_label(context.world.input._body_action("dash")))
    return Feature(
        panels=[Panel("Physics", PhysicsPanel(context.world, context.tuner, presets, outline).draw, EVERYWHERE)],
        commands=[
            Command("Save preset", presets.save, "File/save", ["s"]),
            Command("Save preset as…", presets.save_as, "File/save", ["shift+s"]),
        ],
        on_frame=[conflict_question(context.tuner, context.focus).ask_if_due, presets.exports.poll],
        on_close=[presets.exports.close],
        on_drop=[presets.drop],
    )


class PhysicsPanel:
    def __init__(self, world: World, tuner: Tuner, presets: PresetBar, outline: Outline) -> None:
        self._world, self._tuner, self._presets, self._outline = world, tuner, presets, outline
        self._rows = SettingRows(tuner.settings, tuner.set, tuner.defaults)
        self._search = ""

    def draw(self) -> None:
        self._presets.draw()
        self._body()
        _, self._search = widgets.text_input("filter", self._search, hint="Filter", width=px(110))
        imgui.same_line()
        widgets.text("Drag a value, or click it to type", theme.MUTED, "small")
        self._rows.saved = self._tuner.saved
        # The top of the panel stays put while the settings scroll, unless that would leave them no room.
        pinned = imgui.get_content_region_available().y > px(120)
        if pinned:
            imgui.begin_child("settings")
        search = self._search.strip()
        self._rows.found(self._outline.lines(search), search)
        if pinned:
            imgui.end_child()

    def _body(self) -> None:
        controller = self._world.controller
        if controller is None:
            widgets.note("This world has no character, so there is no body to show.")
            return
        body = controller.body
        box = (*imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width(), px(57))
        canvas = imgui.get_window_draw_list()
        imgui.push_font(theme.font("small"))
        paint(canvas, _state_calls(body.on_ground, body.surface, body.fluid, box))
        for line, vector in enumerate((body.position, body.velocity)):
            paint(canvas, _vector_calls(vector.x, vector.y, vector.z, line, box))
        imgui.pop_font()
        imgui.dummy(*box[2:])


@lru_cache(maxsize=8)
def _state_calls(on_ground: bool, surface: BlockType | None, fluid: BlockType | None, box: _Box) -> list[DrawCall]:
    left, top, width, height = box
    calls: list[DrawCall] = [
        ("add_rect_filled", (left, top, left + width, top + height, packed(theme.BACKDROP), px(4)))
    ]
    for words, lit, line, share in (
        ("Position, m", False, 0, 0),
        ("Velocity, m/s", False, 1, 0),
        ("On the ground" if on_ground else "Off the ground", on_ground, 2, 0),
        (f"Surface: {surface.name.lower() if surface else 'none'}", surface is not None, 2, 0.34),
        (f"Fluid: {fluid.name.lower() if fluid else 'none'}", fluid is not None, 2, 0.73),
    ):
        colour = packed(theme.GOOD if lit else theme.MUTED)
        calls.append(("add_text", (left + px(7) + width * share, top + px(3 + 17 * line), colour, words)))
    return calls


@lru_cache(maxsize=4)
def _vector_calls(x: float, y: float, z: float, line: int, box: _Box) -> list[DrawCall]:
    left, top, width, colour = box[0], box[1] + px(3 + 17 * line), box[2], packed(theme.TEXT)
    calls: list[DrawCall] = []
    for value, right in ((x, 0.53), (y, 0.75), (z, 0.975)):
        text = f"{value:z.2f}" if abs(value) < 100_000 else f"{value:.0f}"
        calls.append(("add_text", (left + width * right - imgui.calc_text_size(text).x, top, colour, text)))
    return calls
