"""One measure: a row of dots for each preset, and under them each difference."""

import math
from collections.abc import Callable

import imgui

from app.tuning.results.comparison import Comparison, Difference, Dot, MeasureResult
from app.tuning.results.dot_layout import across, interval_places, spread_dots
from app.tuning.results.wording import mean_words, sentence
from panels import theme, widgets
from panels.playtests.notes import note_with_numbers
from panels.theme import packed, px
from panels.widgets.placement import rows_in_view

_ROW, _FEW_ROWS, _MOST_DOTS = 44, 6, 400
_COLUMNS = 36


class DotPlot:
    def __init__(self) -> None:
        self.measure = ""
        self._all_rows = False
        self._laid_out: MeasureResult | None = None
        self._dots: dict[int, list[tuple[float, float, Dot]]] = {}

    def chosen(self, comparison: Comparison) -> MeasureResult | None:
        return next(
            (one for one in comparison.measures if one.name == self.measure), next(iter(comparison.measures), None)
        )

    def draw(self, comparison: Comparison, describe: Callable[[int], str]) -> int | None:
        """Returns the sample whose dot was clicked. `describe` gives a sample's tooltip."""
        if not (result := self.chosen(comparison)):
            return None
        self._choose(comparison, result)
        if result is not self._laid_out:
            self._laid_out, self._dots = result, {}
        imgui.push_font(theme.font("small"))
        clicked = None
        for index in rows_in_view(len(result.rows) if self._all_rows else min(len(result.rows), _FEW_ROWS), px(_ROW)):
            if dot := self._draw_row(result, index):
                with widgets.tooltip():
                    widgets.text(f"{result.measure.show(dot.value)} · {describe(dot.sample)}")
                clicked = dot.sample if imgui.is_mouse_clicked(0) else None
        _draw_axis(result)
        imgui.pop_font()
        if len(result.rows) > _FEW_ROWS:
            _, self._all_rows = imgui.checkbox(f"Show all {len(result.rows):,} presets###all rows", self._all_rows)
        for difference in result.differences:
            _draw_difference(result, difference)
        return clicked

    def _choose(self, comparison: Comparison, chosen: MeasureResult) -> None:
        if widgets.dropdown("measure", f"{chosen.measure.label} by preset"):
            for index, one in enumerate(comparison.measures):
                detail = "differs" * any(difference.verdict == "different" for difference in one.differences)
                if widgets.choice(f"measure {index}", one.measure.label, one is chosen, detail):
                    self.measure = one.name
                widgets.help_on_hover(one.measure.help)
            imgui.end_combo()

    def _draw_row(self, result: MeasureResult, index: int) -> Dot | None:
        """Returns the dot under the mouse."""
        row, colour = result.rows[index], theme.SERIES[index % len(theme.SERIES)]
        if index not in self._dots:
            self._dots[index] = spread_dots(result, row._replace(dots=row.dots[:_MOST_DOTS]), _COLUMNS)
        canvas, (x, y) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        width = imgui.get_content_region_available_width()
        figure = "not compared" if row.mean is None else f"mean {mean_words(result, row.mean)}"
        figure_width = imgui.calc_text_size(figure).x
        canvas.add_text(x, y, packed(colour), widgets.shortened(row.preset, width - figure_width - px(8)))
        canvas.add_text(x + width - figure_width, y, packed(theme.MUTED), figure)
        middle, left, inner = y + px(29), x + px(7), width - px(14)
        canvas.add_rect_filled(x, middle - px(12), x + width, middle + px(12), packed(theme.BACKDROP), px(3))
        if row.mean is not None:
            mean = left + across(result, row.mean) * inner
            canvas.add_line(mean, middle - px(12), mean, middle + px(12), packed(colour), px(2))
        places = [(left + along * inner, middle + up * px(8), dot) for along, up, dot in self._dots[index]]
        radius, filled = px(3.5), packed(colour, 0.75)
        for dot_x, dot_y, dot in places:
            if dot.counted:
                canvas.add_circle_filled(dot_x, dot_y, radius, filled, 10)
            else:
                canvas.add_circle(dot_x, dot_y, radius, filled, 10, px(1.2))
        imgui.invisible_button(f"dots {index}", max(width, 1), px(_ROW - 3))
        if places and imgui.is_item_hovered():
            mouse = imgui.get_mouse_pos()
            dot_x, dot_y, dot = min(places, key=lambda place: math.dist(place[:2], mouse))
            if math.dist((dot_x, dot_y), mouse) < px(10):
                canvas.add_circle(dot_x, dot_y, px(6), packed(theme.WHITE), 12, px(1.5))
                return dot
        return None


def _draw_axis(result: MeasureResult) -> None:
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width()
    for end in dict.fromkeys(result.span):
        place, words = across(result, end), result.measure.show(end)
        along = x + px(7) + place * (width - px(14))
        widgets.shadowed_text(imgui.get_window_draw_list(), along, y - px(3), words, theme.MUTED, (place, 0))
    imgui.dummy(width, px(13))


def _draw_difference(result: MeasureResult, difference: Difference) -> None:
    colour = theme.GOOD if difference.verdict == "different" else theme.MUTED
    if difference.estimate:
        canvas, (x, y) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        low, mean, high = (x + px(4 + 48 * place) for place in interval_places(difference.estimate))
        canvas.add_line(x + px(28), y, x + px(28), y + px(18), packed(theme.FAINT))
        canvas.add_line(low, y + px(9), high, y + px(9), packed(colour), px(2))
        canvas.add_circle_filled(mean, y + px(9), px(3.5), packed(colour), 10)
        imgui.dummy(px(56), px(18))
        widgets.help_on_hover("The difference and its 95% interval. The upright line is no difference.")
        imgui.same_line()
    note_with_numbers(sentence(result.measure, difference), colour)
