"""The Feel panel: the jump's arc, tuning by outcome, and the measurements beside the saved preset's."""

import imgui

from app.engine import PhysicsSettings, ThirdPersonController
from app.tuning.measure import Feel, measure
from panels import theme, widgets
from panels.desk import Desk
from panels.feel.arc_plot import ArcPlot
from panels.feel.goals import Goals
from panels.feel.table import Table
from panels.feel.world_arc import WorldArc
from panels.setting_rows import SettingRows

_SLIDERS = ("gravity", "jump_velocity", "fall_gravity_scale", "walk_speed", "sprint_speed")


def attach(desk: Desk) -> None:
    arc = WorldArc(desk)
    desk.add_key("jump_arc", "j", "Show or hide the jump's arc", arc.toggle)
    desk.add_scene(arc.draw)
    desk.add_panel("Feel", FeelPanel(desk, arc).draw, "left")


class _Measured:
    """The latest measurement, which stays the same object until something changes."""

    def __init__(self) -> None:
        self._latest: tuple[PhysicsSettings, bool, Feel] | None = None

    def of(self, settings: PhysicsSettings, third_person: bool) -> Feel:
        if self._latest is None or self._latest[:2] != (settings, third_person):
            self._latest = settings.copy(), third_person, measure(settings, third_person=third_person)
        return self._latest[2]


class FeelPanel:
    def __init__(self, desk: Desk, arc: WorldArc) -> None:
        self._desk, self._arc = desk, arc
        self._now, self._saved = _Measured(), _Measured()
        self._plot, self._goals, self._table = ArcPlot(), Goals(desk.tuner), Table()
        self._rows = SettingRows(desk.tuner.settings, desk.tuner.set, desk.tuner.defaults)

    def draw(self) -> None:
        tuner, third_person = self._desk.tuner, isinstance(self._desk.world.controller, ThirdPersonController)
        now, saved = self._now.of(tuner.settings, third_person), self._saved.of(tuner.saved, third_person)
        self._plot.draw(now, saved, tuner.preset_name)
        widgets.text("Set the jump, and gravity and velocity follow", theme.MUTED, "small")
        self._goals.draw(now, saved)
        imgui.separator()
        self._rows.saved = tuner.saved
        self._rows.rows(_SLIDERS)
        imgui.separator()
        self._table.draw(now, saved)
        label = f"Show the arc in the world ({self._desk.key_label('jump_arc')})###jump_arc"
        _, self._arc.shown = imgui.checkbox(label, self._arc.shown)
        widgets.help_on_hover("Where a jump from here would land, under the keys that are down or straight ahead.")
