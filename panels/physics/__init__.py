"""The Physics panel: the open preset, the jump, every movement setting and the body's live state."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import imgui

from app.engine import Setting
from app.games.unused_settings import unused_settings
from app.tuning.editing.preferences import Options
from app.tuning.editing.setting_search import find_settings, search_words
from app.tuning.editing.values import title, with_unit
from panels import widgets
from panels.context import EVERYWHERE, Command, Feature, Panel, PanelContext
from panels.physics.body_readout import BodyReadout
from panels.physics.goals import Goals, JumpGoals
from panels.physics.metrics_line import draw_metrics_line
from panels.physics.outline import Outline
from panels.physics.preset_bar import PresetBar
from panels.theme import px
from panels.widgets.metric_verdicts import LiveVerdicts
from panels.widgets.setting_bands import Bands, setting_slider
from panels.widgets.setting_rows import SettingRows

_TITLE = "Physics"
_SCREEN_FOR_PINNED_JUMP = 900  # in a lower window the jump scrolls away with the list
_LEAST_LIST = 80
_LIST_FOR_ARC = 180  # a shorter one would show the arc and no slider
_FILTER_HINT = "Filter: double jump, air control…"


def feature(context: PanelContext) -> Feature:
    presets = PresetBar(context)
    goals = Goals(context.tuner)
    panel = PhysicsPanel(context, presets, goals)
    return presets.feature + Feature(
        panels=[Panel(_TITLE, panel.draw, EVERYWHERE)],
        command_lists=[panel.setting_commands],
        on_frame=[goals.poll],
        on_close=[panel.close],
    )


class PhysicsPanel:
    def __init__(self, context: PanelContext, presets: PresetBar, goals: Goals) -> None:
        self._context, self._tuner, self._presets, self._goals = context, context.tuner, presets, goals
        self._outline = Outline(self._tuner, lambda: context.key_label(context.world.input._body_action("dash")))
        self._rows = SettingRows(self._tuner.settings, self._tuner.set, self._tuner.defaults)
        self._body = BodyReadout(context.world)
        self._verdicts = LiveVerdicts(context.world, self._tuner)
        self._bands = Bands(self._verdicts.judged_by)
        self._rows.band = partial(self._bands.of, partial(setting_slider, self._tuner.settings))
        goals.rows.band = partial(self._bands.of, goals.slider)
        self._search = ""

    def setting_commands(self) -> Iterator[Command]:
        """One for each setting, which shows its row."""
        for goal in JumpGoals.declared().values():
            yield Command(goal.label, partial(self._reveal, goal), words=search_words(goal), kind="Setting")
        for name, setting in self._tuner.settings.declared().items():
            value = partial(with_unit, setting, getattr(self._tuner.settings, name))
            yield Command(
                title(setting),
                partial(self._reveal, setting),
                words=search_words(setting),
                detail=value,
                kind="Setting",
            )

    def _reveal(self, setting: Setting[Any]) -> None:
        self._context.focus.to_panels()
        self._context.tabs.show(_TITLE)
        self._search = ""
        if setting.name in JumpGoals.declared():
            self._goals.rows.reveal(setting.name)
        else:
            self._tuner.nudge_target = setting.name
            self._outline.unfold(setting.name)
            self._rows.reveal(setting.name)

    def draw(self) -> None:
        """The list is the same child window at any height, so that it keeps its place when another dock opens."""
        self._presets.draw()
        if jump_pinned := imgui.get_io().display_size.y >= px(_SCREEN_FOR_PINNED_JUMP):
            self._goals.draw()
        self._filter()
        if self._tuner.metrics and draw_metrics_line(self._tuner.metrics, self._verdicts.current()):
            self._context.tabs.show("Feel")
        search, room = self._search.strip(), imgui.get_content_region_available().y
        room -= self._body.height + imgui.get_style().item_spacing.y
        imgui.begin_child("settings", 0, int(max(room, px(_LEAST_LIST))))
        jump_found = bool(find_settings(JumpGoals.declared().values(), search))
        if jump_found and not jump_pinned:
            self._goals.draw(with_arc=not search and room >= px(_LIST_FOR_ARC))
        self._settings(search, jump_found=jump_found)
        imgui.end_child()
        self._body.draw()
        self._bands.work()

    def close(self) -> None:
        self._bands.stop()

    def _filter(self) -> None:
        width = -px(30) if self._search else -1
        _, self._search = widgets.text_input("filter", self._search, hint=_FILTER_HINT, width=width)
        if self._search:
            imgui.same_line()
            if widgets.button("×##clear filter", "quiet", width=px(24), help="Show every setting again."):
                self._search = ""

    def _settings(self, search: str, *, jump_found: bool) -> None:
        self._rows.saved, self._rows.unused = self._tuner.saved, unused_settings(self._context.world)
        lines = self._outline.lines(search)
        options = find_settings(Options.declared().values(), search) if len(search) > 2 else []
        if lines or not (options or jump_found):
            self._rows.found(lines, search)
        for option in options:
            widgets.note(f"{option.label} is under Edit → Options.")
