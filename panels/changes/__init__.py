"""The Changes panel, with A/B and the history, and the keys that undo, swap and nudge."""

from functools import partial

import imgui

from app.games.base import Game
from app.games.unused_settings import unused_settings
from app.tuning.editing.change_history import CombinedHistory
from app.tuning.editing.drafts import SLOTS
from app.tuning.editing.level_metrics import METRICS
from app.tuning.editing.values import differences, show, title, with_unit
from panels import theme, widgets
from panels.context import EVERYWHERE, Feature, Hotkey, Panel, PanelContext, undo_commands
from panels.theme import px
from panels.widgets.change_lists import comparison, history_list, undo_buttons

_FEEDBACK_SECONDS = 1.8
_FADE_SECONDS = 0.3


def feature(context: PanelContext) -> Feature:
    world, tuner = context.world, context.tuner
    history = world.changes if isinstance(world, Game) else CombinedHistory(lambda: [tuner.history])
    panel = ChangesPanel(context, history)
    return Feature(
        panels=[Panel("Changes", panel.draw, EVERYWHERE)],
        huds=[panel.draw_feedback],
        hotkeys=[
            Hotkey("undo", "u", "Undo the last change", panel.undo, repeat=True),
            Hotkey("redo", "y", "Redo it", panel.redo, repeat=True),
            Hotkey("swap_slots", "b", "Swap settings A and B", panel.swap, menu="Edit/compare", words="A/B compare"),
            Hotkey("nudge_down", "minus", "Lower the last touched setting", partial(panel.nudge, -1), True, "pad_left"),
            Hotkey("nudge_up", "equal", "Raise the last touched setting", partial(panel.nudge, 1), True, "pad_right"),
            Hotkey("pick_previous", "page_up", "Pick the setting before it", partial(panel.pick, -1), True, "pad_up"),
            Hotkey("pick_next", "page_down", "Pick the setting after it", partial(panel.pick, 1), True, "pad_down"),
        ],
        commands=undo_commands(panel.undo, panel.redo, lambda: history),
    )


class ChangesPanel:
    def __init__(self, context: PanelContext, history: CombinedHistory) -> None:
        self._world, self._tuner, self._history = context.world, context.tuner, history
        self._viewport, self._key_label = context.viewport, context.key_label
        self._feedback = ("", "")
        self._seconds_left = 0.0

    def undo(self) -> None:
        label = self._history.undo()
        self._say("Undo" if label else "Nothing to undo", label or "")

    def redo(self) -> None:
        label = self._history.redo()
        self._say("Redo" if label else "Nothing to redo", label or "")

    def nudge(self, direction: int) -> None:
        setting = self._tuner.settings.declared()[self._tuner.nudge(direction)]
        value, saved = (getattr(source, setting.name) for source in (self._tuner.settings, self._tuner.saved))
        detail = unused_settings(self._world).get(setting.name) or f"Saved: {with_unit(setting, saved)}"
        self._say(f"{title(setting)}  {with_unit(setting, value)}", detail)

    def pick(self, direction: int) -> None:
        setting = self._tuner.settings.declared()[self._tuner.pick(direction)]
        value, keys = getattr(self._tuner.settings, setting.name), map(self._key_label, ("nudge_down", "nudge_up"))
        self._say(f"{title(setting)}  {with_unit(setting, value)}", f"{setting.group} · {' and '.join(keys)} change it")

    def swap(self) -> None:
        tuner = self._tuner
        tuner.swap()
        values, declared = tuner.settings.values(), tuner.settings.declared()
        names = differences(values, tuner.other_values)
        parts = [f"{title(declared[name])} {show(values[name])}" for name in names[:3]]
        detail = " · ".join(parts) + (f" · {len(names) - 3} more" if len(names) > 3 else "")
        if not detail and tuner.metrics != tuner.other_content[METRICS]:
            detail = "Only the level metrics differ"
        self._say(f"Playing {tuner.slot}", detail or f"The same as {tuner.other_slot} so far")

    def draw_feedback(self) -> None:
        """One plate that each press rewrites, where notices would pile up under a held key."""
        if self._seconds_left <= 0:
            return
        free = self._viewport.free
        imgui.push_style_var(imgui.STYLE_ALPHA, min(self._seconds_left / _FADE_SECONDS, 1))
        with widgets.plate("change", free.centre[0], free.top + free.height * 0.68, (0.5, 0.5)):
            widgets.text(self._feedback[0], font="large")
            if self._feedback[1]:
                widgets.text(self._feedback[1], theme.MUTED)
        imgui.pop_style_var()
        self._seconds_left -= min(imgui.get_io().delta_time, 0.1)

    def draw(self) -> None:
        self._slots()
        widgets.heading("History")
        history = self._history
        history.catch_up()
        undo_buttons(history, self.undo, self.redo)
        imgui.same_line()
        widgets.text("Click a line to go back to it", theme.MUTED, "small")
        widgets.key_cap(self._key_label("undo"))
        imgui.same_line()
        widgets.key_hint(self._key_label("redo"), "undo and redo while you play")
        imgui.begin_child("history", 0, max(imgui.get_content_region_available().y, px(120)))
        history_list(history)
        imgui.end_child()

    def _say(self, headline: str, detail: str) -> None:
        self._feedback, self._seconds_left = (headline, detail), _FEEDBACK_SECONDS

    def _slots(self) -> None:
        tuner = self._tuner
        widgets.heading("Compare A and B")
        width = (imgui.get_content_region_available_width() - px(12)) / 3
        for slot in SLOTS:
            playing = slot == tuner.slot
            label = f"{slot} (playing)###{slot}" if playing else f"{slot}###{slot}"
            if widgets.button(label, "primary" if playing else "plain", width=width) and not playing:
                self.swap()
            imgui.same_line()
        other = tuner.other_slot
        if widgets.button(f"Copy from {other}", width=width, help=f"Give {tuner.slot} the values of {other}."):
            tuner.apply(tuner.other_content, f"Copy from {other}")
        columns = {tuner.slot: tuner.settings.values(), other: tuner.other_values}
        differ = comparison(tuner.settings, ("A", columns["A"]), ("B", columns["B"]), lit=tuner.slot)
        if tuner.metrics != tuner.other_content[METRICS]:
            widgets.note("Their level metrics differ.")
        elif not differ:
            widgets.note("No differences yet. Changes and presets go to the slot that is playing.")
        widgets.key_hint(self._key_label("swap_slots"), "swaps them while you play")
        touched = tuner.settings.declared()[tuner.nudge_target]
        widgets.key_cap(self._key_label("nudge_down"))
        imgui.same_line()
        widgets.key_hint(self._key_label("nudge_up"), f"nudge {title(touched).lower()}")
