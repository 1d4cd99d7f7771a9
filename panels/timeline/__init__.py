"""The Timeline panel, and the keys that pause and slow time."""

from functools import partial

from app.engine.history import history_of
from panels.context import Compact, Feature, Hotkey, Panel, PanelContext
from panels.timeline.panel import TimelinePanel
from panels.timeline.view import View


def feature(context: PanelContext) -> Feature:
    view, time = View(history_of(context.loop)), context.loop.time
    panel = TimelinePanel(context, view)
    compact = Compact(panel.draw_compact)
    toolbar, timing = panel.toolbar, partial(Hotkey, menu="Game/time")
    return Feature(
        panels=[Panel("Timeline", panel.draw, {"timing": "bottom", "tuning": "bottom"}, compact=compact)],
        hotkeys=[
            timing(
                "pause", "p", "Pause or resume time", toolbar.toggle_pause, title="Pause", checked=lambda: time.paused
            ),
            timing("advance_step", "period", "Advance one 1 ms step", toolbar.advance_step, repeat=True),
            timing("advance_tick", "comma", "Advance one gameplay tick", toolbar.advance_tick, repeat=True),
            timing("slower", "left_bracket", "Slow time down", time.slower, words="slow motion"),
            timing("faster", "right_bracket", "Speed time up again", time.faster, words="slow motion"),
            timing(
                "freeze",
                "f4",
                "Freeze the timeline, or let it run",
                view.toggle_freeze,
                title="Freeze the timeline",
                checked=lambda: view.frozen,
            ),
        ],
        on_frame=[panel.update],
        on_close=[panel.close],
    )
