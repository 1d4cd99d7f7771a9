"""The timeline's picture: the core's pixels, with the lanes' names and the captions over them."""

import math

import imgui

from app._core import Figures, History
from panels import theme, widgets
from panels.history_plot import PLOTTER, REPAINT_NS, Picture
from panels.theme import packed, px
from panels.timeline.lanes import HEIGHT, RISE, SPEED, Layout, Row, lay_out
from panels.timeline.view import View

GUTTER = 76
_PHASES_FROM = 36  # pixels to a frame, before scaling
_Scale = tuple[float, float]
_Text = tuple[float, float, int, str]


class Plot:
    def __init__(self, view: View) -> None:
        self._view = view
        self._picture = Picture()
        self.left = self.top = 0.0
        self.size = (1, 1)
        self.start_ns, self.ns_per_pixel = 0.0, 1.0
        self.figures: Figures = view.history.figures(0, 0)
        self._layout = Layout([], [])
        self._names: list[_Text] = []
        self._texts: list[_Text] = []
        self._plates: list[tuple[float, float, float, float]] = []
        self._laid_out_for: object = None
        self._painted_for: object = None
        self._painted_ns = 0.0

    def x(self, time_ns: float) -> float:
        return self.left + math.floor((time_ns - self.start_ns) / self.ns_per_pixel)

    def time_ns(self, x: float) -> float:
        return self.start_ns + (x - self.left) * self.ns_per_pixel

    def row_at(self, y: float) -> Row | None:
        """None over the ruler."""
        return next((row for row in reversed(self._layout.rows) if y - self.top >= row.top), None)

    def draw(self, left: float, top: float, size: tuple[int, int]) -> None:
        """`left` is that of the pixels; the names lie before it."""
        self.left, self.top, self.size, view = left, top, size, self._view
        end_ns, state = view.end_ns, (view.history, view.span_ns, size, px(1))
        moved_ns = abs(end_ns - self._painted_ns)
        if state != self._painted_for or (moved_ns if view.frozen else moved_ns >= max(REPAINT_NS, self.ns_per_pixel)):
            self._painted_for, self._painted_ns = state, end_ns
            self._repaint(view.history, end_ns)
        self._picture.draw(left, top)
        canvas, shade = imgui.get_window_draw_list(), packed(theme.BACKDROP, 0.78)
        for x, y, right, bottom in self._plates:
            canvas.add_rect_filled(left + x, top + y, left + right, top + bottom, shade)
        for x, y, colour, text in self._texts:
            canvas.add_text(left + x, top + y, colour, text)

    def release(self) -> None:
        self._picture.release()

    def _repaint(self, history: History, end_ns: float) -> None:
        width, height = self.size
        self.ns_per_pixel = self._view.span_ns / width
        # On whole pixels, so that a column sums up the same entries as the picture scrolls, and nothing shimmers.
        self.start_ns = (math.ceil(end_ns / self.ns_per_pixel) - width) * self.ns_per_pixel
        self.figures = figures = history.figures(self.start_ns, end_ns)
        state = height, history.used_actions, figures.median_ns >= px(_PHASES_FROM) * self.ns_per_pixel, px(1)
        if state != self._laid_out_for:
            self._laid_out_for, self._layout = state, lay_out(height, _used_actions(history), state[2])
            self._names = [_name(row) for row in self._layout.rows]
        lanes, scales = self._layout.lanes, _scales(figures, any(row.label == "Unpumped" for row in self._layout.rows))
        own_scales = [scales.get(lane.argument if lane.kind == "curve" else lane.kind, (0, 1)) for lane in lanes]
        pixels, captions = PLOTTER.timeline(
            history, self.size, (self.start_ns, self.ns_per_pixel, px(1)), lanes, own_scales
        )
        self._picture.write(self.size, pixels)
        self._texts = self._names + _scale_labels(self._layout.rows, scales)
        self._place(captions)

    def _place(self, captions: list[tuple[float, int, int, float, int, str]]) -> None:
        """Drops those that do not fit. Of captions without rows, which float over a lane, the latest win."""
        line, pad, limits = imgui.get_font_size(), px(4), {}
        self._plates = []
        for x, top, bottom, room, colour, text in reversed(captions):
            if top < bottom < top + 0.7 * line:
                continue
            text = widgets.printable(text)
            width = imgui.calc_text_size(text).x + 1.5 * pad
            if top < bottom and width <= room:
                self._texts.append((round(x + pad), (top + bottom - line) // 2, colour, text))
            elif top == bottom:
                x = x + 1 if x + width < self.size[0] else x - width
                if x >= 0 and x + width <= limits.get(top, math.inf):
                    limits[top] = x
                    self._plates.append((x, top, x + width, top + line - px(1)))
                    self._texts.append((round(x + pad), top - round(px(1)), colour, text))


def action_label(action: str) -> str:
    return action.replace("_", " ").capitalize()


def _used_actions(history: History) -> dict[str, int]:
    used = history.used_actions
    masks = ((action, 1 << bit) for bit, action in enumerate(history.actions[:63]))
    return {action_label(action): mask for action, mask in masks if mask & used or action == "jump"}


def _scales(figures: Figures, unpumped_alone: bool) -> dict[str | int, _Scale]:
    """Round numbers, so that they seldom change. A spike far above the median runs off the top and is labelled."""
    frames = 0.0, _round_up(max(min(figures.worst_ns, 4 * figures.median_ns), 1.2 * figures.median_ns, 1e6))
    scales: dict[str | int, _Scale] = {"bars": frames, "uploads": (0, max(figures.uploads, 4))}
    scales["unpumped"] = (0, _round_up(max(figures.unpumped_ns, 4e6))) if unpumped_alone else frames
    if figures.low[HEIGHT] <= figures.high[HEIGHT]:
        low, high = figures.low[HEIGHT], figures.high[HEIGHT]
        unit = 10.0 ** math.floor(math.log10(max(high - low, 0.01) / 2)) if high > low else 0.5
        low = math.floor(low / unit + 1e-3) * unit
        rise = _round_up(max(-figures.low[RISE], figures.high[RISE], 1))
        scales[HEIGHT] = low, max(math.ceil(high / unit) * unit, low + 2 * unit)
        scales[SPEED], scales[RISE] = (0, _round_up(max(figures.high[SPEED], 1))), (-rise, rise)
    return scales


def _round_up(value: float) -> float:
    power = 10.0 ** math.floor(math.log10(value))
    return next(digit * power for digit in (1, 2, 3, 4, 5, 6, 8, 10, 20) if digit * power >= value)


def _name(row: Row) -> _Text:
    line = imgui.get_font_size()
    top = row.top - round(px(2)) if row.bottom - row.top >= px(22) else (row.top + row.bottom - line) // 2
    return -round(px(GUTTER)), top, packed(theme.MUTED), widgets.shortened(row.label, px(GUTTER - 3))


def _scale_labels(rows: list[Row], scales: dict[str | int, _Scale]) -> list[_Text]:
    labels = {"Frames": f"0–{scales['bars'][1] / 1e6:g} ms"}
    if HEIGHT in scales:
        low, high = scales[HEIGHT]
        heights = f"{low:z.6g}–{high:z.6g} m" if low >= 0 else f"{low:.6g} to {high:z.6g} m"
        labels["Height"] = heights if len(heights) <= 11 else f"Δ {high - low:.3g} m"
        labels["Speed"], labels["Rise"] = f"0–{scales[SPEED][1]:g} m/s", f"±{scales[RISE][1]:g} m/s"
    left, faint = -round(px(GUTTER)), packed(theme.FAINT)
    tall = (row for row in rows if row.bottom - row.top >= px(22) and row.label in labels and not row.actions)
    return [(left, row.top + round(px(10)), faint, labels[row.label]) for row in tall]
