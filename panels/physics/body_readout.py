"""The body's live state, at the foot of the Physics panel."""

import imgui

from app.engine import World
from panels import theme, widgets
from panels.theme import packed, px

HEIGHT = 57
_LINE, _MARGIN = 17, 7
_COLUMNS = (0.54, 0.76, 0.975)  # where X, Y and Z end, as shares of the width


def draw_body(world: World) -> None:
    if world.controller is None:
        widgets.note("This world has no character, so there is no body to show.")
        return
    body, canvas = world.controller.body, imgui.get_window_draw_list()
    (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width()
    canvas.add_rect_filled(left, top, left + width, top + px(HEIGHT), packed(theme.BACKDROP), px(4))
    imgui.push_font(theme.font("small"))
    x, y = left + px(_MARGIN), top + px(3)
    for name, vector in (("Position, m", body.position), ("Velocity, m/s", body.velocity)):
        canvas.add_text(x, y, packed(theme.MUTED), name)
        for value, right in zip(vector, _COLUMNS, strict=True):
            text = f"{value:z.2f}" if abs(value) < 10_000 else f"{value:.0f}"
            canvas.add_text(left + width * right - imgui.calc_text_size(text).x, y, packed(theme.TEXT), text)
        y += px(_LINE)
    states = [("On the ground" if body.on_ground else "Off the ground", body.on_ground)]
    if body.surface or not body.fluid:
        states.append((f"Surface: {body.surface.name.lower() if body.surface else 'none'}", bool(body.surface)))
    if body.fluid:
        states.append((f"In {body.fluid.name.lower()}", True))
    for words, lit in states:
        canvas.add_text(x, y, packed(theme.GOOD if lit else theme.MUTED), words)
        x += imgui.calc_text_size(words).x + px(9)
    imgui.pop_font()
    imgui.dummy(width, px(HEIGHT))
