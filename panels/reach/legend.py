"""The map's colours and patterns, with their names and areas."""

import imgui

from app.tuning.reach.live import Picture
from app.tuning.reach.map import Reach
from app.tuning.reach.palette import CLASSES, GAINED, LOST, TRAP, Swatch
from panels import theme, widgets
from panels.context import PanelContext
from panels.reach import wording
from panels.reach.view import ReachView
from panels.theme import packed, px

SIDE, _HUD_WIDTH = 13, 176
"""Before scaling."""


def draw_hud(context: PanelContext, view: ReachView) -> None:
    """Over the view, so that it stays when the panel is scrolled or out of sight."""
    if not (live := view.live):
        return
    free, (words, colour) = context.viewport.free, wording.status(live)
    with (
        widgets.plate("reach legend", free.right - px(8), free.top + px(8), (1, 0)),
        imgui.font(theme.font("small")),
        imgui.styled(imgui.STYLE_ITEM_SPACING, (px(6), px(1))),
    ):
        widgets.text("Reach map" if live.settled else words, theme.TEXT if live.settled else colour)
        if live.picture:
            draw_legend(live.picture, px(_HUD_WIDTH), stale=live.stale)


def draw_legend(picture: Picture, width: float, *, stale: bool) -> None:
    """Each colour with its name and area."""
    classes = [swatch for reach, swatch in CLASSES.items() if reach is not Reach.PENDING]
    canvas, height = imgui.get_window_draw_list(), imgui.get_text_line_height()
    for swatch in (*classes, TRAP, *((GAINED, LOST) if picture.before else ())):
        (x, y), (area, colour) = imgui.get_cursor_screen_pos(), wording.area(picture, swatch)
        _draw_swatch(swatch, x, y)
        canvas.add_text(x + px(SIDE + 6), y, packed(theme.MUTED), swatch.label)
        canvas.add_text(x + width - imgui.calc_text_size(area).x, y, packed(theme.FAINT if stale else colour), area)
        imgui.dummy(width, height)
        widgets.help_on_hover(swatch.meaning)


def colour_of(swatch: Swatch) -> theme.Colour:
    red, green, blue = swatch.rgb
    return red / 255, green / 255, blue / 255, 1.0


def _draw_swatch(swatch: Swatch, x: float, y: float) -> None:
    """Level with a line of text whose top left is given."""
    canvas, side = imgui.get_window_draw_list(), px(SIDE)
    y += round((imgui.get_text_line_height() - side) / 2)
    ground = CLASSES[Reach.EASY] if swatch is TRAP else swatch
    canvas.add_rect_filled(x, y, x + side, y + side, packed(colour_of(ground)), px(2))
    ink = packed(theme.WHITE if swatch is GAINED else colour_of(TRAP))
    for x0, y0, x1, y1 in _STROKES.get(swatch, ()):
        canvas.add_line(x + x0 * side - 0.5, y + y0 * side - 0.5, x + x1 * side - 0.5, y + y1 * side - 0.5, ink, px(2))


_STROKES = {
    CLASSES[Reach.NO_ROUTE]: ((0.22, 0.3, 0.38, 0.3), (0.62, 0.7, 0.78, 0.7)),
    TRAP: ((0, 0.5, 0.5, 0), (0, 1, 1, 0), (0.5, 1, 1, 0.5)),
    GAINED: ((0.2, 0.5, 0.8, 0.5), (0.5, 0.2, 0.5, 0.8)),
    LOST: ((0.22, 0.22, 0.78, 0.78), (0.22, 0.78, 0.78, 0.22)),
}
