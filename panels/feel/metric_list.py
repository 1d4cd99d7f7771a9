"""The level metrics as a list, each with its verdict, and the fields of the selected one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import imgui

from app.engine import Setting, Tunable
from app.tuning.editing.level_metrics import MAX_GAP, MAX_MARGIN, MAX_RISE, Metric, Metrics, unused_name
from app.tuning.editing.tuner import Tuner
from panels import theme, widgets
from panels.theme import packed, px
from panels.widgets.metric_verdicts import LiveVerdict, verdict_colour
from panels.widgets.setting_rows import SettingRows

_EMPTY = "Mark the gaps and ledges that your levels rely on, and see at once when a change breaks one."


class _Fields(Tunable):
    gap = Setting(0.0, 0, MAX_GAP, unit="m", slider=(0, 20), help="From edge to edge. 0 is a plain ledge.")
    rise = Setting(
        0.0, -MAX_RISE, MAX_RISE, unit="m", slider=(-6, 6), help="How much higher the far side is; negative if lower."
    )
    margin = Setting(
        0.0,
        0,
        MAX_MARGIN * 100,
        unit="%",
        slider=(0, 50),
        help="It must also hold with gap and rise this much larger, since players' timing is not perfect.",
    )
    stops = Setting(False, label="Stops the player", help="It holds when no attempt gets across, as for a locked area.")


class MetricList:
    def __init__(self, tuner: Tuner) -> None:
        self._tuner, self._fields = tuner, _Fields()
        self._rows = SettingRows(self._fields, self._set, self._fields, stored=False)
        self.selected: int | None = None
        self._naming = object()
        self._name_wanted = False

    @property
    def metrics(self) -> Metrics:
        return self._tuner.metrics

    def add(self, gap: float, rise: float) -> None:
        metrics = self.metrics
        self._tuner.set_metrics((*metrics, Metric(unused_name(metrics, "Gap" if gap else "Ledge"), gap, rise)))
        self.selected, self._name_wanted = len(metrics), True

    def change(self, index: int, fields: Mapping[str, Any], gesture: object = None) -> None:
        metrics = list(self.metrics)
        metrics[index] = replace(metrics[index], **fields)
        self._tuner.set_metrics(metrics, gesture=gesture)

    def draw(self, metrics: Metrics, verdicts: Sequence[LiveVerdict | None]) -> None:
        """`metrics` are those that were judged, which an edit in this frame may have replaced."""
        if not metrics:
            widgets.note(_EMPTY)
        for index, (metric, verdict) in enumerate(zip(metrics, verdicts, strict=True)):
            if _draw_row(index, metric, verdict, selected=index == self.selected):
                self.selected = None if index == self.selected else index
            if index == self.selected and index < len(self.metrics):
                imgui.push_id(str(index))
                self._edit(index, self.metrics[index])
                imgui.pop_id()

    def _edit(self, index: int, metric: Metric) -> None:
        if self._name_wanted and not imgui.is_mouse_down(0):
            imgui.set_keyboard_focus_here()
            self._name_wanted = False
        flags = imgui.INPUT_TEXT_AUTO_SELECT_ALL
        _, name = widgets.text_input("metric name", metric.name, hint="Name", width=-px(70), flags=flags)
        if not imgui.is_item_active():
            self._naming = object()
        if imgui.is_item_edited() and name.strip():
            self.change(index, {"name": name.strip()}, self._naming)
        imgui.same_line()
        remove = widgets.button("Remove", width=-1)
        sizes = {"gap": metric.gap, "rise": metric.rise, "margin": round(metric.margin * 100, 9)}
        self._fields.update({**sizes, "stops": not metric.clears})
        self._rows.rows()
        imgui.separator()
        if remove:
            self._tuner.set_metrics(self.metrics[:index] + self.metrics[index + 1 :])
            self.selected = None

    def _set(self, name: str, value: float, *, gesture: object = None) -> None:
        assert self.selected is not None
        stored: dict[str, dict[str, Any]] = {
            "stops": {"clears": not value},
            "margin": {"margin": round(value / 100, 11)},
        }
        self.change(self.selected, stored.get(name, {name: float(value)}), gesture)


def draw_mark(canvas: Any, x: float, y: float, metric: Metric, verdict: LiveVerdict | None) -> None:
    """Round for one to clear and square for one that must stop the player; filled while it holds."""
    colour, hollow = packed(verdict_colour(verdict)), not (verdict and verdict.holds)
    for radius, ink in ((px(5), colour), (px(3), packed(theme.BACKDROP)))[: 1 + hollow]:
        if metric.clears:
            canvas.add_circle_filled(x, y, radius, ink, 16)
        else:
            canvas.add_rect_filled(x - radius, y - radius, x + radius, y + radius, ink)


def _draw_row(index: int, metric: Metric, verdict: LiveVerdict | None, *, selected: bool) -> bool:
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width()
    clicked: bool = imgui.selectable(f"##metric {index}", selected)[0]
    if imgui.is_item_visible():
        canvas = imgui.get_window_draw_list()
        draw_mark(canvas, x + px(7), y + imgui.get_text_line_height() / 2, metric, verdict)
        words = f"{'' if verdict.holds else 'fails: '}{verdict.words}" if verdict else "judging…"
        imgui.push_font(theme.font("small"))
        start = x + width - imgui.calc_text_size(words).x - px(2)
        canvas.add_text(start, y + px(1), packed(verdict_colour(verdict)), words)
        imgui.pop_font()
        canvas.add_text(x + px(18), y, packed(theme.TEXT), widgets.shortened(metric.name, start - x - px(24)))
    return clicked
