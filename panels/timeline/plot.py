"""The timeline's picture: the core's pixels, with the lanes' names and the captions over them.

While it follows the present, it scrolls and paints only its newest columns. Twice a second it is painted whole, which
brings in new captions and verdicts.
"""

import math

import imgui

from app._core import Figures, History
from panels import theme, widgets
from panels.theme import packed, px
from panels.timeline.lanes import Layout, Row, lay_out
from panels.timeline.scales import Scales, choose_scales, scale_labels
from panels.timeline.view import View
from panels.widgets import Text, draw_texts
from panels.widgets.column_texture import ColumnTexture
from panels.widgets.history_plot import PLOTTER

GUTTER = 76
_PHASES_FROM = 36  # pixels to a frame, before scaling
_SCROLL_NS, _FIGURES_NS, _WHOLE_NS = 12e6, 100e6, 500e6
SLOWEST_STEP_NS = 21e6
RUN_IN = 8  # columns painted before those that are kept, as a mark may reach in from the left
_Caption = tuple[float, int, int, float, int, str]


class Plot:
    def __init__(self, view: View) -> None:
        self._view = view
        self._picture = ColumnTexture()
        self.left = self.top = 0.0
        self.size = (1, 1)
        self.ns_per_pixel = 1.0
        self.figures: Figures = view.history.figures(0, 0)
        self._layout = Layout([], [])
        self._scales: Scales = {}
        self._lane_scales: list[tuple[float, float]] = []
        self._labels: list[Text] = []
        self._captions: list[Text] = []
        self._plates: list[tuple[float, float, float, float]] = []
        self._laid_out_for: object = None
        self._painted_for: object = None
        # Columns are numbered from the clock's zero, so each sums up the same entries as it scrolls by.
        self._first_column = self._captions_column = 0
        self._end_ns = self._figures_ns = self._whole_ns = self._settled_ns = 0.0

    def x(self, time_ns: float) -> float:
        return self.left + math.floor(time_ns / self.ns_per_pixel) - self._first_column

    def time_ns(self, x: float) -> float:
        return (self._first_column + x - self.left) * self.ns_per_pixel

    def row_at(self, y: float) -> Row | None:
        """None over the ruler."""
        return next((row for row in reversed(self._layout.rows) if y - self.top >= row.top), None)

    def draw(self, left: float, top: float, size: tuple[int, int]) -> None:
        """`left` is that of the pixels; the names lie before it."""
        self.left, self.top, self.size = left, top, size
        self._update()
        self._picture.draw(left, top)
        canvas, scrolled = imgui.get_window_draw_list(), left + self._captions_column - self._first_column
        draw_texts(self._labels, left, top)
        canvas.push_clip_rect(left, top, left + size[0], top + size[1], True)
        for x, y, right, bottom in self._plates:
            canvas.add_rect_filled(scrolled + x, top + y, scrolled + right, top + bottom, packed(theme.BACKDROP, 0.8))
        draw_texts(self._captions, scrolled, top)
        canvas.pop_clip_rect()

    def release(self) -> None:
        self._picture.release()

    def _update(self) -> None:
        view, width = self._view, self.size[0]
        history, end_ns = view.history, view.end_ns
        state = history, view.span_ns, self.size, px(1), view.frozen and end_ns
        whole = state != self._painted_for
        # A short span flies by too quickly to scroll, or to read.
        pause_ns = max(_SCROLL_NS, self.ns_per_pixel) if view.span_ns >= _WHOLE_NS else _FIGURES_NS
        if not whole and end_ns - self._end_ns < pause_ns:
            return
        self._painted_for, self._end_ns, self.ns_per_pixel = state, end_ns, view.span_ns / width
        before, self._first_column = self._first_column, math.ceil(end_ns / self.ns_per_pixel) - width
        whole |= end_ns - self._whole_ns >= _WHOLE_NS or self._first_column - self._captions_column > width / 8
        if whole or end_ns - self._figures_ns >= _FIGURES_NS:
            whole |= self._measure(history)
        if whole:
            self._paint_whole(history)
        else:
            count = min(self._first_column + width - math.floor(self._settled_ns / self.ns_per_pixel), width)
            pixels, _ = self._paint(history, count + RUN_IN)
            self._picture.scroll(self._first_column - before, memoryview(pixels)[4 * RUN_IN * self.size[1] :])
        # The last frame has yet to end, and steps and edges from just before it have yet to be reported.
        self._settled_ns = history.last_frame_ns - SLOWEST_STEP_NS

    def _measure(self, history: History) -> bool:
        """Chooses lanes and scales for what is in view, and returns whether they changed."""
        self._figures_ns = self._end_ns
        self.figures = figures = history.figures(self.time_ns(self.left), self._end_ns)
        height, zoomed = self.size[1], figures.median_ns >= px(_PHASES_FROM) * self.ns_per_pixel
        state = height, history.used_actions, history.used_stick, history.used_moves, zoomed, px(1)
        if changed := state != self._laid_out_for:
            self._laid_out_for = state
            self._layout = lay_out(height, _used_actions(history), zoomed, history.used_stick, history.used_moves)
        scales = choose_scales(figures, any(row.label == "Key wait" for row in self._layout.rows))
        if not changed and scales == self._scales:
            return False
        keys = (lane.argument if lane.kind == "curve" else lane.kind for lane in self._layout.lanes)
        self._scales, self._lane_scales = scales, [scales.get(key, (0, 1)) for key in keys]
        return True

    def _paint(self, history: History, columns: int) -> tuple[bytes, list[_Caption]]:
        """That many, up to the right edge."""
        axis = (self._first_column + self.size[0] - columns) * self.ns_per_pixel, self.ns_per_pixel, px(1)
        return PLOTTER.timeline(history, (columns, self.size[1]), axis, self._layout.lanes, self._lane_scales)

    def _paint_whole(self, history: History) -> None:
        self._whole_ns, self._captions_column = self._end_ns, self._first_column
        pixels, captions = self._paint(history, self.size[0])
        self._picture.write(self.size, pixels)
        self._labels = _labels(self._layout.rows, scale_labels(self._scales))
        self._place(captions)

    def _place(self, captions: list[_Caption]) -> None:
        """Drops those that do not fit. Of captions without rows, which float over a lane, the latest win."""
        line, pad = imgui.get_font_size(), px(4)
        limits: dict[int, float] = {}
        self._captions, self._plates = [], []
        for x, top, bottom, room, colour, text in reversed(captions):
            if top < bottom < top + 0.7 * line:
                continue
            text = widgets.printable(text)
            width = imgui.calc_text_size(text).x + 1.5 * pad
            if top < bottom and width <= room:
                # One whose stretch began before the left edge stays at that edge.
                (self._captions if x else self._labels).append(
                    (round(x + pad), (top + bottom - line) // 2, colour, text)
                )
            elif top == bottom:
                x = x + 1 if x + width < self.size[0] else x - width
                if x >= 0 and x + width <= limits.get(top, math.inf):
                    limits[top] = x
                    self._plates.append((x, top, x + width, top + line - px(1)))
                    self._captions.append((round(x + pad), top - round(px(1)), colour, text))


def action_label(action: str) -> str:
    return action.replace("_", " ").capitalize()


def _used_actions(history: History) -> dict[str, int]:
    used = history.used_actions
    masks = ((action, 1 << bit) for bit, action in enumerate(history.actions[:63]))
    return {action_label(action): mask for action, mask in masks if mask & used or action == "jump"}


def _labels(rows: list[Row], scales: dict[str, str]) -> list[Text]:
    """Each row's name and, where there is room beneath it, its scale."""
    left, line = -round(px(GUTTER)), imgui.get_font_size()
    labels: list[Text] = []
    for label, top, bottom, actions in rows:
        has_scale = bottom - top >= px(22) and label in scales and not actions
        y = top - round(px(3)) if has_scale else (top + bottom - line) // 2
        labels.append((left, y, packed(theme.MUTED), widgets.shortened(label, px(GUTTER - 3))))
        if has_scale:
            labels.append((left, y + round(px(12)), packed(theme.FAINT), scales[label]))
    return labels
