"""The Feel panel: the level metrics on their envelope, and the measurements beside the saved preset's."""

from functools import partial

import imgui

from app.engine import PhysicsSettings
from app.tuning.feel.background_task import BackgroundTask
from app.tuning.feel.envelope import Envelope, depth_for, measure_envelope
from app.tuning.feel.measure import Feel, measure
from panels import theme, widgets
from panels.context import Command, Feature, Hotkey, Panel, PanelContext
from panels.feel.envelope_plot import EnvelopePlot
from panels.feel.metric_list import MetricList
from panels.feel.table import Table
from panels.feel.world_arc import WorldArc
from panels.theme import px
from panels.widgets.metric_verdicts import LiveVerdicts
from panels.widgets.setting_bands import Bands, setting_slider
from panels.widgets.setting_rows import SettingRows

_TITLE = "Feel"
_SLIDERS = ("gravity", "jump_velocity", "fall_gravity_scale", "walk_speed", "sprint_speed")
_NEW_METRIC = 4.0, 1.0  # gap and rise


def feature(context: PanelContext) -> Feature:
    arc = WorldArc(context.world)
    panel = FeelPanel(context, arc)
    return Feature(
        panels=[Panel(_TITLE, panel.draw, {"tuning": "left", "level": "left"})],
        commands=[Command("Add a level metric", panel.add_metric, words="gap ledge rise envelope")],
        hotkeys=[
            Hotkey(
                "jump_arc",
                "j",
                "Show or hide the jump's arc",
                arc.toggle,
                menu="View/overlays",
                title="The jump's arc",
                checked=lambda: arc.shown,
            )
        ],
        scenes=[arc.draw],
        on_close=[panel.close],
    )


def _measure(question: tuple[PhysicsSettings, bool]) -> Feel:
    return measure(question[0], third_person=question[1])


def _envelope(question: tuple[PhysicsSettings, bool, float]) -> Envelope:
    return measure_envelope(*question)


class FeelPanel:
    def __init__(self, context: PanelContext, arc: WorldArc) -> None:
        self._context, self._tuner, self._arc = context, context.tuner, arc
        self._feel, self._saved_feel = BackgroundTask(_measure), BackgroundTask(_measure)
        self._envelope, self._saved_envelope = BackgroundTask(_envelope), BackgroundTask(_envelope)
        self._verdicts = LiveVerdicts(context.world, self._tuner)
        self._bands, self._list = Bands(self._verdicts.judged_by), MetricList(self._tuner)
        self._plot, self._table = EnvelopePlot(self._list), Table()
        self._rows = SettingRows(self._tuner.settings, self._tuner.set, self._tuner.defaults)
        self._rows.band = partial(self._bands.of, partial(setting_slider, self._tuner.settings))

    def add_metric(self) -> None:
        self._context.focus.to_panels()
        self._context.tabs.show(_TITLE)
        self._list.add(*_NEW_METRIC)

    def close(self) -> None:
        self._bands.stop()

    def draw(self) -> None:
        imgui.align_text_to_frame_padding()
        widgets.text("Level metrics", font="bold")
        imgui.same_line()
        widgets.align_right(px(48))
        if widgets.button("Add##metric", width=px(48), help="Or double-click the plot."):
            self.add_metric()
        (metrics, third_person), verdicts = self._verdicts.judged_by(), self._verdicts.current()
        settings, saved, depth = self._tuner.settings.copy(), self._tuner.saved.copy(), depth_for(metrics)
        envelope = self._envelope.ask((settings, third_person, depth))
        before = self._saved_envelope.ask((saved, third_person, depth)) if saved != settings else None
        stale = envelope is None or self._envelope.late
        before = None if self._saved_envelope.behind else before
        self._plot.draw(envelope or Envelope([], None, depth, {}), before, verdicts, stale=stale)
        self._list.draw(metrics, verdicts)
        imgui.separator()
        self._rows.saved = self._tuner.saved
        self._rows.rows(_SLIDERS)
        self._bands.work()
        label = f"Show the arc in the world ({self._context.key_label('jump_arc')})###jump_arc"
        _, self._arc.shown = imgui.checkbox(label, self._arc.shown)
        widgets.help_on_hover("Where a jump from here would land, under the keys that are down or straight ahead.")
        imgui.separator()
        feel, saved_feel = self._feel.ask((settings, third_person)), self._saved_feel.ask((saved, third_person))
        stale = self._feel.late or self._saved_feel.late
        if feel and saved_feel:
            with widgets.dimmed(stale):
                self._table.draw(feel, saved_feel)
        if stale:
            widgets.note("Measuring…", theme.WARNING)
