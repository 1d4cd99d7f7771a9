import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings

from app.engine import PhysicsSettings
from app.export import sheet
from app.export.bundle import Source, template
from app.export.sheet.checks import checks
from app.tuning.editing.level_metrics import Metric
from app.tuning.feel import measurement_rows
from tests.export.probes import PROBES
from tests.export.reference import presets
from tests.support import any_values, run_command


class Page(HTMLParser):
    def __init__(self, name, values, metrics=()):
        super().__init__()
        self.tags, self.texts = [], []
        source = Source(name, PhysicsSettings(**values), metrics=metrics)
        self.feed(sheet.build(source, None).files[sheet.PAGE].data.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)

    def after(self, text):
        return self.texts[self.texts.index(text) + 1]


def test_the_page_has_the_arcs_every_figure_and_the_changes_and_loads_nothing():
    page = Page("mine", presets()["every move"] | {"gravity": -14.0, "apex_gravity_scale": 1.0, "air_drag": 0.0})
    assert float(page.after("Jump height, m")) == pytest.approx(11.8**2 / 28, abs=0.01)
    assert page.after("Gravity") == "-14 m/s²" and "Walk speed" not in page.texts
    assert PhysicsSettings.declared()["gravity"].help in page.texts
    groups = [one if type(one) is tuple else (one,) for one in vars(measurement_rows).values()]
    figures = [one for group in groups for one in group if isinstance(one, measurement_rows.Figure)]
    assert [one.label for one in figures if one.help not in page.texts] == ["Hang at the apex"]  # it is off
    assert "Wall jump" in page.texts and "Apex" not in page.texts
    assert page.texts.count("Dash length, m") == 1
    assert [tag for tag, _ in page.tags].count("polyline") == 6
    assert not [tag for tag, attributes in page.tags if tag == "script" or {"src", "href"} & set(attributes)]


def test_a_name_stays_text():
    name = '<b>$title</b> & "it\'s" </title>'
    page = Page(name, {}, (Metric(name),))
    assert {name, f"1. {name}"} <= set(page.texts) and page.tags == Page("plain", {}, (Metric("plain"),)).tags


def test_a_presets_metrics_are_plotted_and_judged(tmp_path):
    preset = tmp_path / "mine.toml"
    preset.write_text('metrics = [{ name = "bridge", gap = 10 }, { name = "tower", rise = 3 }]')
    assert run_command("export", preset, "--to", "sheet", "--out", tmp_path / "out").exit_code == 0
    page = (tmp_path / "out" / sheet.PAGE).read_text(encoding="utf-8")
    assert re.findall(r'<circle class="(\w+)"', page) == ["holds", "fails"]
    assert "Holds: 2.23 m to spare" in page and "Fails: 0.54 m too high" in page


def test_the_formulas_name_every_setting_that_moves_the_body():
    named = set(re.findall("[a-z_]+", "".join(re.findall(r'text = "+([^"]*)', template("sheet/formulas.toml")))))
    assert {name for name in PROBES if not name.startswith(("ice_", "mud_", "spring_"))} <= named


def test_the_formulas_give_the_positions_that_the_page_expects():
    s = PhysicsSettings(fall_gravity_scale=1.5, air_drag=0.4)
    height, rise, heights = 0.0, s.jump_velocity, []
    for _ in range(600):
        rise = (rise + s.gravity * (s.fall_gravity_scale if rise < 0 else 1) * 0.001) * (1 - s.air_drag * 0.001)
        heights.append(height := height + rise * 0.001)
    jump = checks(s)[0].positions[:3]
    assert [y for _, (_, y, _) in jump] == pytest.approx([heights[at_ms - 1] for at_ms, _ in jump], abs=1e-9)


@pytest.mark.slow
@settings(max_examples=4)
@given(any_values(PhysicsSettings))
def test_any_settings_make_a_page(values):
    page = Page("extreme", values)
    assert not re.search(r"\b(nan|inf)\b", str(page.tags) + "".join(page.texts))
