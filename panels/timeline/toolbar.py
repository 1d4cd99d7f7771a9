"""The row above the timeline: time controls, the view's buttons, and the frames in view or the selected key."""

import imgui

from app._core import EdgeFacts, Figures
from app.engine.timing import RATES, TimeControls
from panels import theme, widgets
from panels.context import Host, KeyLabel, Notices
from panels.theme import packed, px
from panels.timeline.details import draw_verdict
from panels.timeline.exports import Exports
from panels.timeline.view import View

# Each button's help, and the action whose key does the same.
_HELP = {
    "Pause": ("Stop time. Panels and the mouse keep working.", "pause"),
    "Resume": ("Let time run again.", "pause"),
    "Step": ("Pause, and advance the body by one 1 ms step.", "advance_step"),
    "Tick": ("Pause, and advance by one gameplay tick with its steps.", "advance_tick"),
    "Freeze": ("Keep this history on show while the game runs on.", "freeze"),
    "Frozen": ("The game has run on. Click to follow it again.", "freeze"),
    "Worst frame": ("Zoom to the longest frame in the history.", ""),
    "Last jump": (
        "Show the last press of jump, dash or slide and what came of it. Click again for the one before.",
        "",
    ),
    "−##zoom out": ("Zoom out, as far as a minute. The wheel zooms too, and dragging pans.", ""),
    "+##zoom in": ("Zoom in, down to single steps. Click a frame, or a selected key press, to zoom to it.", ""),
    "Export": ("Save the history as a file.", ""),
}
_FIGURES_HELP = (
    "How long the frames in view took, in milliseconds: the median, the 99th percentile and the longest.\n"
    "Key wait is their longest stretch without a look at the keyboard. A press can be noticed that late."
)


class Toolbar:
    def __init__(
        self, view: View, exports: Exports, time: TimeControls, key_label: KeyLabel, notices: Notices, host: Host
    ) -> None:
        self._view, self._exports, self._time = view, exports, time
        self._key_label, self._notices, self._host = key_label, notices, host

    def toggle_pause(self) -> None:
        self._time.paused = not self._time.paused

    def advance_step(self) -> None:
        self._view.let_go()
        self._time.advance_step()

    def advance_tick(self) -> None:
        self._view.let_go()
        self._time.advance_tick()

    def draw(self, figures: Figures, selected: EdgeFacts | None) -> None:
        self._time_controls()
        widgets.same_line_if_fits(px(215), gap=10)
        self._view_buttons()
        widgets.same_line_if_fits(px(150), gap=10)
        self._zoom()
        self._export()
        # By a width that does not follow the words, or the row would jump between lines.
        widgets.same_line_if_fits(px(318), gap=8)
        if selected:
            draw_verdict(self._view.history, selected)
        else:
            frames = f"median frame {_ms(figures.median_ns)}  99% {_ms(figures.p99_ns)}  worst {_ms(figures.worst_ns)}"
            _draw_figures(self._host.late_stamps, f"{frames}  key wait {_ms(figures.unpumped_ns)} ms", f"{frames} ms")

    def draw_compact(self, figures: Figures) -> None:
        self._pause()
        imgui.same_line(0, px(3))
        self._rate()
        imgui.same_line(0, px(3))
        self._freeze()
        imgui.same_line()
        frame = f"frame {_ms(figures.median_ns)} ms"
        _draw_figures(self._host.late_stamps, f"{frame}, worst {_ms(figures.worst_ns)}", frame)

    def _button(self, label: str, width: float, lit: bool = False) -> bool:
        clicked: bool = widgets.button(label, "primary", width=px(width)) if lit else imgui.button(label, px(width))
        if imgui.is_item_hovered():
            words, action = _HELP[label]
            widgets.help_on_hover(f"{words}\nKey: {self._key_label(action)}" if action else words)
        return clicked

    def _pause(self) -> None:
        if self._button("Resume" if self._time.paused else "Pause", 56, self._time.paused):
            self.toggle_pause()

    def _freeze(self) -> None:
        if self._button("Frozen" if self._view.frozen else "Freeze", 52, self._view.frozen):
            self._view.toggle_freeze()

    def _time_controls(self) -> None:
        gap = px(3)
        self._pause()
        imgui.same_line(0, gap)
        if self._button("Step", 38):
            self.advance_step()
        imgui.same_line(0, gap)
        if self._button("Tick", 36):
            self.advance_tick()
        imgui.same_line(0, gap)
        self._rate()

    def _rate(self) -> None:
        time = self._time
        if widgets.dropdown("rate", _rate_label(time.rate), px(88)):
            for rate in reversed(RATES):
                if imgui.selectable(_rate_label(rate), rate == time.rate)[0]:
                    time.rate = rate
            imgui.end_combo()
        elif imgui.is_item_hovered():
            keys = f"{self._key_label('slower')} and {self._key_label('faster')}"
            widgets.help_on_hover(f"Slow motion runs fewer steps, so a jump keeps its exact arc.\nKeys: {keys}")

    def _view_buttons(self) -> None:
        view, gap = self._view, px(3)
        self._freeze()
        imgui.same_line(0, gap)
        if self._button("Worst frame", 80) and not view.show_worst_frame():
            self._notices.post("No frame has been played yet.")
        imgui.same_line(0, gap)
        if self._button("Last jump", 68) and not view.show_earlier_jump():
            self._notices.post("There is no jump press in the history. Play and jump, then look again.")

    def _zoom(self) -> None:
        view = self._view
        if self._button("−##zoom out", 21):
            view.zoom(2)
        imgui.same_line(0, 0)
        span = f"{view.span_ns / 1e9:.3g} s" if view.span_ns >= 999e6 else f"{view.span_ns / 1e6:.3g} ms"
        (x, y), width = imgui.get_cursor_screen_pos(), px(44)
        x += round((width - imgui.calc_text_size(span).x) / 2)
        imgui.get_window_draw_list().add_text(x, y + round(px(2)), packed(theme.TEXT), span)
        imgui.same_line(0, width)
        if self._button("+##zoom in", 21):
            view.zoom(1 / 2)

    def _export(self) -> None:
        imgui.same_line(0, px(6))
        if self._button("Export", 50):
            imgui.open_popup("##export")
        if not imgui.begin_popup("##export"):
            return
        if imgui.selectable("Everything, as Chrome trace JSON for Perfetto")[0]:
            self._exports.save_trace(self._view.history)
        if imgui.selectable("The body at each step, as CSV")[0]:
            self._exports.save_samples(self._view.history)
        if path := self._exports.last:
            imgui.separator()
            widgets.text(str(path), theme.MUTED)
            if imgui.selectable("Copy that path")[0]:
                self._host.copy(str(path))
        imgui.end_popup()


def _draw_figures(warning: str, *wordings: str) -> None:
    """The first that fits, at the right of the row."""
    (x, y), room = imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width()
    for words in wordings:
        if (width := imgui.calc_text_size(words).x) <= room:
            imgui.get_window_draw_list().add_text(round(x + room - width), y + round(px(2)), packed(theme.MUTED), words)
            break
    imgui.dummy(max(room, 1), imgui.get_frame_height())
    widgets.help_on_hover(f"{_FIGURES_HELP}\n{warning}".strip())


def _ms(ns: float) -> str:
    return f"{ns / 1e6:.{int(ns < 100e6)}f}"


def _rate_label(rate: float) -> str:
    return "Full speed" if rate == 1 else f"1/{1 / rate:.3g} speed"
