"""The envelope of gap against rise, with the level metrics as points that can be dragged."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import imgui

from app.tuning.editing.level_metrics import MAX_GAP, MAX_RISE, Metric
from app.tuning.feel.arcs import Arc
from app.tuning.feel.envelope import Envelope, plot_limits, tick_step
from app.tuning.feel.measure import LIMIT_SECONDS
from panels import theme, widgets
from panels.feel.metric_list import MetricList, draw_mark
from panels.theme import packed, px
from panels.widgets.metric_verdicts import LiveVerdict, verdict_colour
from panels.widgets.rect import Rect

_HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 164, 28, 10, 20, 19
_GRAB = 9
_ARC_COLOURS = {"Jump": theme.ORANGE, "Tap": theme.PINK, "Air jump": theme.VIOLET, "Air jumps": theme.VIOLET}


class _Axes(NamedTuple):
    area: Rect
    furthest: float
    lowest: float
    highest: float

    def place(self, gap: float, rise: float) -> tuple[float, float]:
        area, up = self.area, (rise - self.lowest) / (self.highest - self.lowest)
        return area.left + area.width * gap / self.furthest, area.bottom - area.height * up

    def line(self, arc: Arc) -> list[tuple[float, float]]:
        return [self.place(gap, rise) for gap, rise in arc]

    def size_at(self, x: float, y: float) -> tuple[float, float]:
        """The gap and rise of a point, kept on the plot and as round as a pixel allows."""
        area, tall = self.area, self.highest - self.lowest
        gap, rise = (x - area.left) / area.width * self.furthest, self.lowest + (area.bottom - y) / area.height * tall
        return (
            _snapped(min(max(gap, 0), self.furthest, MAX_GAP), tick_step(self.furthest, area.width)),
            _snapped(min(max(rise, self.lowest, -MAX_RISE), self.highest, MAX_RISE), tick_step(tall, area.height)),
        )


def _snapped(value: float, step: float) -> float:
    return round(round(value / step) * step, 3) + 0.0


@dataclass(eq=False)
class _Drag:
    index: int
    limits: tuple[float, float, float]
    """They stay, or the plot would rescale under the mouse."""


class EnvelopePlot:
    def __init__(self, metrics: MetricList) -> None:
        self._list = metrics
        self._drag: _Drag | None = None

    def draw(
        self, now: Envelope, saved: Envelope | None, verdicts: Sequence[LiveVerdict | None], *, stale: bool
    ) -> None:
        (x, y), width = imgui.get_cursor_screen_pos(), max(imgui.get_content_region_available_width(), px(90))
        box, metrics = Rect(x, y, x + width, y + px(_HEIGHT)), self._list.metrics
        area = Rect(x + px(_LEFT), y + px(_TOP), box.right - px(_RIGHT), box.bottom - px(_BOTTOM))
        before = saved if saved and saved.edge and not _same_edge(saved, now) else None
        limits = self._drag.limits if self._drag else plot_limits([now, before] if before else [now], metrics)
        axes, canvas = _Axes(area, *limits), imgui.get_window_draw_list()
        imgui.invisible_button("##envelope", box.width, box.height)
        imgui.push_font(theme.font("small"))
        canvas.add_rect_filled(*box, packed(theme.BACKDROP), px(4))
        _draw_grid(canvas, axes)
        canvas.push_clip_rect(area.left - px(2), area.top, area.right, area.bottom, True)
        if before:
            canvas.add_polyline(axes.line(_outline(before)), packed(theme.MUTED, 0.8), thickness=px(1))
        _draw_envelope(canvas, axes, now, 0.3 if stale else 1.0)
        canvas.pop_clip_rect()
        if stale or not now.edge:
            words = "Measuring…" if stale else f"No landing within {LIMIT_SECONDS} s"
            canvas.add_text(area.right - imgui.calc_text_size(words).x, y + px(2), packed(theme.WARNING), words)
        elif before:  # not in the legend, which would take another line in mid-drag
            left = area.right - imgui.calc_text_size("Saved").x
            canvas.add_rect_filled(left - px(14), y + px(10), left - px(4), y + px(11), packed(theme.MUTED))
            canvas.add_text(left, y + px(2), packed(theme.MUTED), "Saved")
        for index, (metric, verdict) in enumerate(zip(metrics, verdicts, strict=True)):
            _draw_point(canvas, axes, metric, verdict, selected=index == self._list.selected)
        imgui.pop_font()
        self._take_mouse(axes, verdicts)
        arcs = [(name, _ARC_COLOURS[name]) for name in now.arcs]
        widgets.legend([("In reach", theme.BLUE), *arcs])

    def _take_mouse(self, axes: _Axes, verdicts: Sequence[LiveVerdict | None]) -> None:
        mouse, metrics = imgui.get_mouse_pos(), self._list.metrics
        if self._drag and imgui.is_item_active() and self._drag.index < len(metrics):
            if imgui.is_mouse_dragging(0, px(3)) and abs(mouse.x) < 1e5:  # far away means that there is no cursor
                gap, rise = axes.size_at(*mouse)
                self._list.change(self._drag.index, {"gap": gap, "rise": rise}, self._drag)
            return
        self._drag = None
        if not imgui.is_item_hovered():
            return
        away = [math.dist(mouse, axes.place(metric.gap, metric.rise)) for metric in metrics]
        index = away.index(min(away)) if away and min(away) <= px(_GRAB) else None
        if imgui.is_mouse_clicked(0):
            self._list.selected = index
            if index is not None:
                self._drag = _Drag(index, (axes.furthest, axes.lowest, axes.highest))
            elif imgui.is_mouse_double_clicked(0):
                self._list.add(*axes.size_at(*mouse))
            return
        widgets.place_beside(axes.area.top)
        with widgets.tooltip():
            if index is None:
                widgets.text(_size(*axes.size_at(*mouse)), font="bold")
                widgets.text("Blue is what perfect timing reaches, with coyote time and every move that is on.")
                widgets.text("Double-click to add a metric here.", theme.MUTED, "small")
            else:
                metric, verdict = metrics[index], verdicts[index]
                widgets.text(metric.name, font="bold")
                words = _size(metric.gap, metric.rise) + (f": {verdict.words}" if verdict else "")
                widgets.text(words, verdict_colour(verdict))
                widgets.text("Drag to move it, or click to edit it.", theme.MUTED, "small")


def _size(gap: float, rise: float) -> str:
    return f"Gap {gap:g} m, rise {rise:g} m"


def _same_edge(one: Envelope, other: Envelope) -> bool:
    return (one.edge, one.ledge) == (other.edge, other.ledge)


def _outline(envelope: Envelope) -> Arc:
    return [(0, envelope.edge[0][1]), *envelope.edge]


def _draw_grid(canvas: Any, axes: _Axes) -> None:
    area, faint, ink = axes.area, packed(theme.WHITE, 0.08), packed(theme.MUTED)
    step = tick_step(axes.furthest, max(area.width / px(30), 1))
    title_left = area.right + px(5) - imgui.calc_text_size("Gap, m").x
    for gap in (index * step for index in range(int(axes.furthest / step + 1e-6) + 1)):
        x, half = round(axes.place(gap, 0)[0]), imgui.calc_text_size(f"{gap:g}").x / 2
        canvas.add_rect_filled(x, area.top, x + 1, area.bottom, faint)
        if x + half + px(4) < title_left:
            canvas.add_text(x - half, area.bottom + px(1), ink, f"{gap:g}")
    step = tick_step(axes.highest - axes.lowest, area.height / px(18))
    for index in range(math.ceil(axes.lowest / step - 1e-6), int(axes.highest / step + 1e-6) + 1):
        y, words = round(axes.place(0, index * step)[1]), f"{index * step:g}"
        canvas.add_rect_filled(area.left, y, area.right, y + 1, faint if index else packed(theme.FAINT))
        left = max(area.left - px(6) - imgui.calc_text_size(words).x, area.left - px(_LEFT))
        canvas.add_text(left, max(y - px(9), area.top - px(5)), ink, words)
    canvas.add_text(title_left, area.bottom + px(1), ink, "Gap, m")
    canvas.add_text(area.left - px(_LEFT - 5), area.top - px(_TOP - 1), ink, "Rise, m")


def _draw_envelope(canvas: Any, axes: _Axes, envelope: Envelope, alpha: float) -> None:
    if not envelope.edge:
        return
    outline, left = axes.line(_outline(envelope)), axes.area.left
    smooth, canvas.flags = canvas.flags, canvas.flags & ~imgui.DRAW_LIST_ANTI_ALIASED_FILL  # or seams would show
    for (x1, y1), (x2, y2) in pairwise(outline[1:]):
        canvas.add_quad_filled(left, y1, x1, y1, x2, y2, left, y2, packed(theme.BLUE, 0.18 * alpha))
    canvas.flags = smooth
    top = axes.place(0, min(envelope.ledge or 0, axes.highest))
    canvas.add_polyline([top, *outline] if top[1] < outline[0][1] - 1 else outline, packed(theme.BLUE, alpha), 0, px(2))
    for name, arc in reversed(list(envelope.arcs.items())):
        canvas.add_polyline(axes.line(arc), packed(_ARC_COLOURS[name], alpha), thickness=px(1.5))


def _draw_point(canvas: Any, axes: _Axes, metric: Metric, verdict: LiveVerdict | None, *, selected: bool) -> None:
    x, y = axes.place(metric.gap, metric.rise)
    if metric.margin:
        end, colour = axes.place(*metric.with_margin), packed(verdict_colour(verdict))
        canvas.add_line(x, y, *end, colour, px(1.5))
        canvas.add_circle_filled(*end, px(2), colour, 8)
    draw_mark(canvas, x, y, metric, verdict)
    if selected:
        canvas.add_circle(x, y, px(8), packed(theme.WHITE), 20, px(1.5))
        name = widgets.shortened(metric.name, axes.area.width / 2 - px(12))
        flipped = x > axes.area.centre[0]
        widgets.shadowed_text(canvas, x + px(-8 if flipped else 8), y + px(4), name, anchor=(flipped, 0))
