"""Text that a scene places at points in the world."""

from collections.abc import Iterable

import imgui

from app.engine.scene import Label
from panels import theme, widgets
from panels.context import Viewport
from panels.theme import packed, px

_MOST = 60


def draw(viewport: Viewport, labels: Iterable[Label]) -> None:
    """Nearest first. One that would cover a nearer one is left out."""
    placed = ((viewport.project(label.position), label) for label in labels)
    visible = [(at, label) for at, label in placed if at and viewport.free.holds(at[0], at[1])]
    visible.sort(key=lambda entry: entry[0][2])
    canvas, pad = imgui.get_background_draw_list(), px(5)
    taken: list[tuple[float, float, float, float]] = []
    for (x, y, _), label in visible[:_MOST]:
        text = widgets.printable(label.text)
        across, down = imgui.calc_text_size(text)
        left, top = round(x - across / 2) - pad, round(y - down / 2)
        right, bottom = left + across + 2 * pad, top + down
        if not any(left < box[2] and box[0] < right and top < box[3] and box[1] < bottom for box in taken):
            taken.append((left, top, right, bottom))
            canvas.add_rect_filled(left, top, right, bottom, packed(theme.SHADOW, round(label.colour[3], 1)), px(4))
            canvas.add_text(left + pad, top, packed(label.colour), text)
