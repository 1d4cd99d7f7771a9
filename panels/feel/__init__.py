"""The Feel panel: the measurements beside the saved preset's."""

import imgui

from app.engine import PhysicsSettings, ThirdPersonController
from app.tuning.feel.background_task import BackgroundTask
from app.tuning.feel.measure import Feel, measure
from panels import theme, widgets
from panels.context import Feature, Hotkey, Panel, PanelContext
from panels.feel.table import Table
from panels.feel.world_arc import WorldArc
from panels.widgets.setting_rows import SettingRows

_SLIDERS = ("gravity", "jump_velocity", "fall_gravity_scale", "walk_speed", "sprint_speed")
_MEASURING = "Measuring…"


def feature(context: PanelContext) -> Feature:
    arc = WorldArc(context.world)
    return Feature(
        panels=[Panel("Feel", FeelPanel(context, arc).draw, {"tuning": "left", "level": "left"})],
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
    )


class _Measured:
    """The latest measurement, which stays the same object until something changes."""

    def __init__(self) -> None:
        self._asked: tuple[PhysicsSettings, bool] | None = None
        self.task: BackgroundTask[tuple[PhysicsSettings, bool], Feel] = BackgroundTask(
            lambda asked: measure(asked[0], third_person=asked[1])
        )

    def of(self, settings: PhysicsSettings, third_person: bool) -> Feel | None:
        if self._asked is None or self._asked != (settings, third_person):
            self._asked = settings.copy(), third_person
        return self.task.ask(self._asked)


class FeelPanel:
    def __init__(self, context: PanelContext, arc: WorldArc) -> None:
        self._context, self._arc = context, arc
        self._now, self._saved = _Measured(), _Measured()
        self._table = Table()
        self._rows = SettingRows(context.tuner.settings, context.tuner.set, context.tuner.defaults)

    def draw(self) -> None:
        tuner, third_person = self._context.tuner, isinstance(self._context.world.controller, ThirdPersonController)
        now, saved = self._now.of(tuner.settings, third_person), self._saved.of(tuner.saved, third_person)
        self._rows.saved = tuner.saved
        self._rows.rows(_SLIDERS)
        label = f"Show the arc in the world ({self._context.key_label('jump_arc')})###jump_arc"
        _, self._arc.shown = imgui.checkbox(label, self._arc.shown)
        widgets.help_on_hover("Where a jump from here would land, under the keys that are down or straight ahead.")
        imgui.separator()
        if now and saved:
            with widgets.dimmed(self._now.task.late):
                self._table.draw(now, saved)
        if not (now and saved) or self._now.task.late:
            widgets.note(_MEASURING, theme.WARNING)
