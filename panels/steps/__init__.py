"""The Steps panel: how many body steps and gameplay ticks each recent frame ran."""

import imgui

from app._core import History
from app.engine import GameLoop
from app.engine.history import history_of
from panels import theme, widgets
from panels.context import Compact, Feature, Panel, PanelContext
from panels.theme import packed, px
from panels.widgets import Text, draw_texts
from panels.widgets.column_texture import ColumnTexture
from panels.widgets.history_plot import COLOURS, PLOTTER, describe_frame, legend

_LEGEND = [
    (name, COLOURS[colour])
    for name, colour in (("no steps", "text"), ("held", "held"), ("paused", "slowed"), ("stalled", "bad"))
]
_SECOND_NS, _REPAINT_NS = 1_000_000_000, 45_000_000
_PITCH, _LINE, _GUTTER, _LEAST_HEIGHT, _LEGEND_FROM = 4, 17, 38, 28, 80


def feature(context: PanelContext) -> Feature:
    panel = StepsPanel(context.loop)
    docked = Panel(
        "Steps", panel.draw, {"timing": "lower", "tuning": "bottom"}, compact=Compact(panel.draw_compact, 200)
    )
    return Feature(panels=[docked], on_close=[panel.close])


class StepsPanel:
    def __init__(self, loop: GameLoop) -> None:
        self._loop = loop
        self._history = history_of(loop)
        self._picture = ColumnTexture()
        self._hovered: History | None = None  # the bars stand still under the mouse, so that one can be read
        self._room, self._size, self._painted_ns = (0.0, 0.0), (1, 1), 0
        self._gutter = self._line = self._split = 0
        self._legend: list[Text] = []
        self._texts: list[Text] = []
        self._fps = ""

    def draw(self) -> None:
        self._draw_bars(compact=False)

    def draw_compact(self) -> None:
        imgui.push_font(theme.font("small"))
        widgets.align_right(imgui.calc_text_size(self._fps).x)
        widgets.text(self._fps, theme.MUTED)
        imgui.pop_font()
        self._draw_bars(compact=True)

    def _draw_bars(self, *, compact: bool) -> None:
        (left, top), room = imgui.get_cursor_screen_pos(), imgui.get_content_region_available()
        imgui.push_font(theme.font("small"))
        imgui.invisible_button("##frames", max(room.x, 1), max(room.y, 1))
        self._hovered = (self._hovered or self._history.snapshot()) if imgui.is_item_hovered() else None
        now_ns = self._loop.record.frame_ns
        if resized := room != self._room:
            self._lay_out(*room, compact=compact)
        if resized or now_ns - self._painted_ns >= _REPAINT_NS:
            self._room, self._painted_ns = room, now_ns
            self._repaint(self._hovered or self._history)
        self._picture.draw(left + self._gutter, top + self._line)
        draw_texts(self._texts, left, top)
        if self._hovered:
            self._describe(self._hovered, left + self._gutter + self._size[0], top + self._line)
        imgui.pop_font()

    def close(self) -> None:
        self._picture.release()

    def _lay_out(self, width: float, height: float, *, compact: bool) -> None:
        self._gutter, self._line = 0 if compact else round(px(_GUTTER)), round(px(_LINE))
        has_legend = not compact and height >= px(_LEGEND_FROM)
        plot = int(max(height - self._line - px(19) * has_legend, px(_LEAST_HEIGHT)))
        self._size, self._split = (max(int(width) - self._gutter, 1), plot), plot - max(plot // 4, round(px(14)))
        self._legend = legend(_LEGEND, 0, self._line + plot + round(px(3))) if has_legend else []

    def _repaint(self, history: History) -> None:
        height, split, end_ns = self._size[1], self._split, history.last_frame_ns
        rows = (0, split - round(px(3))), (split, height)
        pixels, most = PLOTTER.counts(history, self._size, _pitch(), rows)
        self._picture.write(self._size, pixels)
        frames, steps, ticks = history.counts(end_ns - _SECOND_NS, end_ns)
        self._fps, rates = f"{frames:,} fps", (f"{steps:,} steps/s", f"{ticks:,} ticks/s")
        if not self._gutter:  # the rates name the rows, by their colours
            self._texts = legend(zip(rates, (COLOURS["step"], COLOURS["tick"]), strict=True), 0, -round(px(1)))
            return
        self._texts = [(self._gutter, 0, packed(theme.TEXT), "    ".join((*rates, self._fps))), *self._legend]
        for name, (top, bottom), count in zip(("Steps", "Ticks"), rows, most, strict=True):
            y = self._line + top - round(px(2))
            self._texts.append((0, y, packed(theme.MUTED), name))
            if bottom - top >= px(25):
                self._texts.append((0, y + round(px(13)), packed(theme.FAINT), f"0–{count}"))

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
