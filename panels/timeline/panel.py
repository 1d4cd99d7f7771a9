"""Puts the timeline together, and turns the mouse into zooming, panning, selecting and scrubbing."""

import imgui

from app._core import EdgeFacts, FrameFacts
from panels import theme, widgets
from panels.context import PanelContext
from panels.theme import packed, px
from panels.timeline import details
from panels.timeline.exports import Exports
from panels.timeline.lanes import ALL_ACTIONS, HELP, KEYS_HELP, RULER, Row
from panels.timeline.plot import GUTTER, Plot
from panels.timeline.toolbar import Toolbar
from panels.timeline.view import View
from panels.widgets import Text, draw_texts
from panels.widgets.history_plot import COLOURS, PHASES, describe_frame, legend, seconds

_BODY_ROWS = {"Steps", "Stick", "Moves", "Height", "Speed", "Rise", "Grounded"}
_LEGEND = [(phase, colour) for phase, (colour, _) in PHASES.items()]
_LEGEND += [(f"{name} window", theme.faded(COLOURS[name], 0.4)) for name in ("coyote", "buffer")]
_LEAST_HEIGHT, _LEGEND_FROM = 64, (720, 300)
_REACH = 6  # pixels within which the mouse finds an edge
_ZOOM_A_NOTCH = 1.4


class TimelinePanel:
    def __init__(self, context: PanelContext, view: View) -> None:
        self._focus, self._playhead, self._view = context.focus, context.playhead, view
        self._host = context.host
        self._plot = Plot(view)
        self._exports = Exports(context.world.name, context.notices.post)
        self.toolbar = Toolbar(view, self._exports, context.loop.time, context.key_label, context.notices, context.host)
        self._drag: str | None = None
        self._legend: list[Text] = []
        self._legend_scale = 0.0

    def update(self) -> None:
        """Each frame, shown or not."""
        self._exports.poll()
        if not self._focus.on_panels:
            self._view.let_go()

    def close(self) -> None:
        self._exports.close()
        self._plot.release()

    def draw(self) -> None:
        with imgui.font(theme.font("small")):
            self.toolbar.draw(self._plot.figures, self._selected())
            if warning := self._host.late_stamps:
                widgets.text(warning, theme.MUTED, wrap=True)
            self._draw_lanes()

    def draw_compact(self) -> None:
        with imgui.font(theme.font("small")):
            self.toolbar.draw_compact(self._plot.figures)
            self._draw_lanes()

    def _selected(self) -> EdgeFacts | None:
        view = self._view
        return None if view.selected is None else view.history.edge(view.selected)

    def _draw_lanes(self) -> None:
        plot, view, edge = self._plot, self._view, self._selected()
        left, top = imgui.get_cursor_screen_pos()
        room, gutter = imgui.get_content_region_available(), round(px(GUTTER))
        has_legend = room.x >= px(_LEGEND_FROM[0]) and room.y >= px(_LEGEND_FROM[1])
        size = max(int(room.x) - gutter, 1), int(max(room.y - px(21) * has_legend, px(_LEAST_HEIGHT)))
        imgui.invisible_button("##lanes", gutter + size[0], size[1])
        hovered = imgui.is_item_hovered()
        if hovered or self._drag:
            self._steer(hovered)
        plot.draw(left + gutter, top, size)
        self._draw_ghost_marks()
        if edge:
            details.draw_selection(plot, view.history, edge)
        if hovered and self._drag in (None, "click"):
            self._explain(*imgui.get_mouse_pos())
        if has_legend:
            if self._legend_scale != px(1):
                self._legend_scale, self._legend = px(1), legend(_LEGEND, gutter, round(px(4)))
            draw_texts(self._legend, left, top + size[1])

    def _steer(self, hovered: bool) -> None:
        io, plot, view = imgui.get_io(), self._plot, self._view
        x, y = io.mouse_pos
        if hovered and x >= plot.left:
            if sideways := io.mouse_wheel_horizontal or (io.key_shift and io.mouse_wheel):
                view.pan(-sideways * view.span_ns / 10)
            elif io.mouse_wheel:
                view.zoom(_ZOOM_A_NOTCH**-io.mouse_wheel, plot.time_ns(x))
            if imgui.is_mouse_clicked(1):
                self._playhead.release()
                view.follow()
            if imgui.is_mouse_clicked(0):
                view.hold()
                self._drag = "click" if plot.row_at(y) else "scrub"
        if not imgui.is_item_active():
            if self._drag == "click" and hovered:
                self._click(x, y)
            self._drag = None
        elif self._drag == "scrub":
            first_ns, last_ns = view.history.span_ns
            time_ns = plot.time_ns(min(max(x, plot.left), plot.left + plot.size[0]))
            self._playhead.move_to(min(max(round(time_ns), first_ns), last_ns))
        elif self._drag and imgui.is_mouse_dragging(0, px(3) if self._drag == "click" else 0):
            self._drag = "pan"
            view.pan(-imgui.get_mouse_drag_delta(0, 0).x * plot.ns_per_pixel)
            imgui.reset_mouse_drag_delta(0)

    def _click(self, x: float, y: float) -> None:
        view, row, edge = self._view, self._plot.row_at(y), self._edge_at(x, y)
        if edge and edge.number == view.selected:
            view.show_edge(edge)
        elif row and row.label in ("Frames", "Phases") and (frame := self._frame_at(x)):
            view.show_frame(frame)
        else:
            view.selected = edge.number if edge else None

    def _edge_at(self, x: float, y: float) -> EdgeFacts | None:
        """In a row of keys, or the one that a coloured step or a verdict stands for."""
        plot, row = self._plot, self._plot.row_at(y)
        if row is None or not (row.actions or row.label in _BODY_ROWS):
            return None
        reach_ns = px(_REACH) * plot.ns_per_pixel
        return self._view.history.edge_near(plot.time_ns(x), reach_ns, row.actions or ALL_ACTIONS)

    def _frame_at(self, x: float) -> FrameFacts | None:
        """The longest within a pixel or two, so that a spike is easy to hit."""
        plot = self._plot
        slack = px(1) if plot.figures.median_ns < 2 * plot.ns_per_pixel else 0
        return self._view.history.longest_frame(plot.time_ns(x - slack), plot.time_ns(x + 1 + slack))

    def _explain(self, x: float, y: float) -> None:
        plot, row = self._plot, self._plot.row_at(y)
        if x < plot.left:
            if row:
                widgets.help_on_hover(KEYS_HELP if row.actions else HELP[row.label], row.label)
            return
        imgui.get_window_draw_list().add_rect_filled(
            x, plot.top, x + 1, plot.top + plot.size[1], packed(theme.WHITE, 0.45)
        )
        imgui.push_style_var(imgui.STYLE_ITEM_SPACING, (px(6), px(1)))
        if row is None:
            widgets.help_on_hover("Click or drag here to move the playhead.", seconds(max(plot.time_ns(x), 0)))
        else:
            self._explain_row(row, x, y)
        imgui.pop_style_var()

    def _explain_row(self, row: Row, x: float, y: float) -> None:
        plot, history = self._plot, self._view.history
        if row.actions:
            if edge := self._edge_at(x, y):
                with widgets.tooltip():
                    details.describe_edge(history, edge)
                    selected = edge.number == self._view.selected
                    widgets.text("Click again to zoom to it" if selected else "Click to select it", theme.FAINT)
        elif row.label in _BODY_ROWS:
            if step := history.step_at(plot.time_ns(x + 0.5), plot.ns_per_pixel / 2):
                with widgets.tooltip():
                    details.describe_step(step)
        elif frame := self._frame_at(x):
            with widgets.tooltip():
                describe_frame(frame)

    def _draw_ghost_marks(self) -> None:
        """The stretch that the ghost replays, and the playhead."""
        plot, stretch, scrub_ns = self._plot, self._playhead.stretch_ns, self._playhead.at_ns
        if stretch is None and scrub_ns is None:
            return
        canvas, ruler, bottom = imgui.get_window_draw_list(), plot.top + px(RULER), plot.top + plot.size[1]
        first, last = plot.left, plot.left + plot.size[0]
        if stretch:
            left, right = max(plot.x(stretch[0]), first), min(plot.x(stretch[1]), last)
            if left < right:
                canvas.add_rect_filled(left, plot.top, right, bottom, packed(theme.ACCENT, 0.1))
                canvas.add_rect_filled(left, ruler - px(2), right, ruler, packed(theme.ACCENT))
        if scrub_ns is not None and first <= (x := plot.x(scrub_ns)) <= last:
            white, middle = packed(theme.WHITE), x + px(1) / 2
            canvas.add_rect_filled(x, plot.top, x + px(1), bottom, white)
            canvas.add_triangle_filled(
                middle - px(6), plot.top, middle + px(6), plot.top, middle, plot.top + px(9), white
            )
