"""The Timeline panel, and the keys that pause and slow time."""

from app.engine.history import history_of
from panels.desk import Desk
from panels.timeline.panel import TimelinePanel
from panels.timeline.view import View


def attach(desk: Desk) -> None:
    view, time = View(history_of(desk.loop)), desk.loop.time
    panel = TimelinePanel(desk, view)
    desk.add_panel("Timeline", panel.draw, "bottom")
    desk.on_frame(panel.update)
    desk.on_close(panel.close)
    desk.add_key("pause", "p", "Pause or resume time", panel.toolbar.toggle_pause)
    desk.add_key("advance_step", "period", "Advance one 1 ms step", panel.toolbar.advance_step, repeat=True)
    desk.add_key("advance_tick", "comma", "Advance one gameplay tick", panel.toolbar.advance_tick, repeat=True)
    desk.add_key("slower", "left_bracket", "Slow time down", time.slower)
    desk.add_key("faster", "right_bracket", "Speed time up again", time.faster)
    desk.add_key("freeze", "f4", "Freeze the timeline, or let it run", view.toggle_freeze)
