"""The Steps panel: how many body steps and gameplay ticks each recent frame ran."""

import imgui

from app._core import History
from app.engine.history import history_of
from panels import theme, widgets
from panels.desk import Desk
from panels.history_plot import COLOURS, PLOTTER, REPAINT_NS, Picture, describe_frame
from panels.theme import packed, px

_LEGEND = [
    (name, COLOURS[colour])
    for name, colour in (("no steps", "text"), ("held", "held"), ("paused", "slowed"), ("stalled", "bad"))
]
_SECOND_NS = 1_000_000_000
_PITCH, _LINE, _GUTTER, _LEAST_HEIGHT, _LEGEND_FROM = 4, 17, 38, 28, 80


def attach(desk: Desk) -> None:
    panel = StepsPanel(desk)
    desk.add_panel("Steps", panel.draw, "right_bottom")
    desk.on_close(panel.close)


class StepsPanel:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._history = history_of(desk.loop)
        self._picture = Picture()
        self._hovered: History | None = None  # the bars stand still under the mouse, so that one can be read
        self._size, self._painted_ns = (0, 0), 0
        self._texts: list[tuple[float, float, int, str]] = []

    def draw(self) -> None:
        left, top = imgui.get_cursor_screen_pos()
        room = imgui.get_content_region_available()
        gutter, line = round(px(_GUTTER)), round(px(_LINE))
        has_legend = room.y >= px(_LEGEND_FROM)
        size = max(int(room.x) - gutter, 1), int(max(room.y - line - px(21) * has_legend, px(_LEAST_HEIGHT)))
        imgui.push_font(theme.font("small"))
        imgui.invisible_button("##frames", gutter + size[0], size[1] + line)
        self._hovered = (self._hovered or self._history.snapshot()) if imgui.is_item_hovered() else None
        now_ns = self._desk.loop.record.frame_ns
        if size != self._size or now_ns - self._painted_ns >= REPAINT_NS:
            self._size, self._painted_ns = size, now_ns
            self._repaint(self._hovered or self._history, gutter, line)
        self._picture.draw(left + gutter, top + line)
        canvas = imgui.get_window_draw_list()
        for x, y, colour, text in self._texts:
            canvas.add_text(left + x, top + y, colour, text)
        if self._hovered:
            self._describe(self._hovered, left + gutter + size[0], top + line)
        imgui.pop_font()
        if has_legend:
            widgets.legend(_LEGEND)

    def close(self) -> None:
        self._picture.release()

    def _repaint(self, history: History, gutter: int, line: int) -> None:
        height, end_ns = self._size[1], history.span_ns[1]
        split = height - max(height // 4, round(px(14)))
        pixels, most = PLOTTER.counts(history, self._size, _pitch(), ((0, split - round(px(3))), (split, height)))
        self._picture.write(self._size, pixels)
        frames, steps, ticks = history.counts(end_ns - _SECOND_NS, end_ns)
        totals = f"{steps:,} steps/s    {ticks:,} ticks/s    {frames:,} fps"
        muted, faint = packed(theme.MUTED), packed(theme.FAINT)
        self._texts = [(gutter, 0, packed(theme.TEXT), totals)]
        for name, top, bottom, count in (("Steps", 0, split, most[0]), ("Ticks", split, height, most[1])):
            self._texts.append((0, line + top - px(2), muted, name))
            if bottom - top >= px(28):
                self._texts.append((0, line + top + px(12), faint, f"0–{count}"))

    def _describe(self, history: History, right: float, top: float) -> None:
        back = int((right - imgui.get_mouse_pos().x - 1) // _pitch())
        number = history.frame_count - 1 - back
        if 0 <= back < self._size[0] // _pitch() and number >= 0 and (frame := history.frame(number)):
            x = right - (back + 1) * _pitch()
            imgui.get_window_draw_list().add_rect(x, top, x + _pitch() + 1, top + self._size[1], packed(theme.WHITE))
            with widgets.tooltip():
                describe_frame(frame)


def _pitch() -> int:
    return round(px(_PITCH))
