"""Rounds as dots on one axis, with a row for each preset."""

from collections.abc import Iterable
from statistics import mean
from typing import NamedTuple

import imgui

from app.games.optishoot.results import MEASURES, Result
from panels import theme, widgets
from panels.theme import packed, px

_MOST_DOTS = 40


class _Row(NamedTuple):
    label: str
    mean: float
    rounds: int
    dots: list[tuple[float, bool]]
    """The newest values, each with whether its round is marked."""


class PresetPlot:
    def __init__(self, results: Iterable[Result], measure: str) -> None:
        self._measure = MEASURES[measure]
        groups: dict[str, list[tuple[float, bool]]] = {}
        for result in results:
            if measure in result.measures:
                groups.setdefault(result.setup.label, []).append((result.measures[measure], bool(result.marks)))
        self._rows = [
            _Row(label, mean(value for value, _ in dots), len(dots), dots[:_MOST_DOTS])
            for label, dots in groups.items()
        ]
        values = [0, *(value for dots in groups.values() for value, _ in dots)]
        self._low, self._span = min(values), (max(values) - min(values)) or 1

    def draw(self) -> None:
        if not self._rows:
            widgets.note("No round of this kind has that result yet.")
            return
        imgui.push_font(theme.font("small"))
        width, height = imgui.get_content_region_available_width(), px(31)
        for index, row in enumerate(self._rows):
            if imgui.is_rect_visible(width, height):
                self._draw_row(row, width, theme.SERIES[index % len(theme.SERIES)])
            imgui.dummy(width, height)
            if imgui.is_item_hovered():
                words = f"The bar is the mean of {row.rounds}. Each dot is a round; hollow ones are marked."
                widgets.help_on_hover(words, row.label)
        imgui.pop_font()

    def _draw_row(self, row: _Row, width: float, colour: theme.Colour) -> None:
        canvas, (x, y) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        figure = f"{'mean ' * (row.rounds > 1)}{self._measure.show(row.mean)}"
        figure_width = imgui.calc_text_size(figure).x
        canvas.add_text(x, y, packed(theme.TEXT), widgets.shortened(row.label, width - figure_width - px(8)))
        canvas.add_text(x + width - figure_width, y, packed(colour), figure)
        middle, scale = y + px(24), (width - px(12)) / self._span
        zero = x + px(6) - self._low * scale
        canvas.add_rect_filled(x, middle - px(6), x + width, middle + px(6), packed(theme.BACKDROP), px(3))
        left, right = sorted((zero, zero + row.mean * scale))
        canvas.add_rect_filled(left, middle - px(4), right + 1, middle + px(4), packed(colour, 0.4), px(2))
        for value, marked in row.dots:
            if marked:
                canvas.add_circle(zero + value * scale, middle, px(3.5), packed(colour), 10, px(1.5))
            else:
                canvas.add_circle_filled(zero + value * scale, middle, px(4), packed(colour), 10)
