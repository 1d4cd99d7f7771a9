import imgui

from app.engine import PhysicsSettings
from panels.widgets.setting_parts import bar_span
from panels.widgets.texts import broken_at_spaces


def test_every_bar_grows_with_the_size_of_its_value():
    for setting in PhysicsSettings.declared().values():
        low, high = setting.slider
        values = sorted((low + (high - low) * step / 10 for step in range(11)), key=abs)
        lengths = [round(end - start, 9) for start, end in (bar_span(setting, value) for value in values)]
        assert lengths == sorted(lengths) and lengths[-1] >= 0.5, setting.name


def test_lines_break_only_at_spaces_at_any_width(imgui_context):
    imgui.new_frame()
    text = 'There is no preset "high jump". Gravity was -39.858 (see "feel.toml").\nTry "moon", or 0.5.'
    for width in range(100, 500):
        broken = broken_at_spaces(text, width)
        assert broken.replace(" \n", " ") == text
        assert imgui.calc_text_size(broken, wrap_width=width).y == imgui.calc_text_size(broken).y, width
