"""The commands that the palette lists for settings, against the real panel in a window that is never shown."""

from types import SimpleNamespace

import imgui
import pytest

from app.engine import World
from app.tuning.editing.tuner import Tuner
from panels.physics import PhysicsPanel
from panels.physics.goals import Goals

pytestmark = pytest.mark.usefixtures("imgui_context")


def test_each_settings_command_brings_its_row_into_view(monkeypatch):
    world, asked, in_view, button = World(), [], set(), imgui.invisible_button

    def noting(label, *size):
        clicked = button(label, *size)
        in_view.update([label] if imgui.is_item_visible() else [])
        return clicked

    monkeypatch.setattr(imgui, "invisible_button", noting)
    tuner = Tuner(world.settings, None)
    focus, tabs = SimpleNamespace(to_panels=lambda: None), SimpleNamespace(show=asked.append)
    studio = SimpleNamespace(world=world, tuner=tuner, focus=focus, tabs=tabs, key_label=str)
    panel = PhysicsPanel(studio, SimpleNamespace(draw=lambda: None), Goals(tuner))
    names = ["jump_height", "time_to_apex", *tuner.settings.declared()]
    commands = dict(zip(names, panel.setting_commands(), strict=True))
    assert "double jump" in commands["air_jumps"].words and commands["air_jumps"].detail() == "0 jumps"
    assert len({command.label for command in commands.values()}) == len(names)
    for name in ("water_drag", "air_drag", "dash_time", "jump_height", "speed_fov", "gravity"):
        commands[name].handler()
        for _ in range(4):
            in_view.clear()
            imgui.new_frame()
            imgui.set_next_window_size(270, 400)
            imgui.begin("dock")
            panel.draw()
            imgui.end()
            imgui.end_frame()
        assert f"##{name}" in in_view and asked.pop() == "Physics"
