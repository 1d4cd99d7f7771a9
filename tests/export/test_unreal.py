import json
import runpy
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

from app.engine import PhysicsSettings
from app.export import unreal
from app.export.bundle import Source
from app.export.folder import plan_export
from app.export.unreal import model
from app.export.unreal.left_out import CARRIED, left_out
from app.export.unreal.solve import HZ, solve_pace
from app.tuning.feel.measure import measure
from tests.export.probes import PROBES
from tests.export.reference import RATES, presets
from tests.support import any_values


def exported(values, name="feel"):
    files = unreal.build(Source(name, PhysicsSettings(**values)), None).files
    return json.loads(files[unreal.VALUES].data)["values"], files[unreal.TABLE].data.decode()


def test_the_model_agrees_with_the_closed_forms():
    assert model.jump(700, 1, 30) == pytest.approx((700**2 / 2 / 980, 700 / 980))
    assert model.start(600, 2048, 60) == pytest.approx((600, 18 / 60))
    assert model.stopping_distance(600, 2048, 60) == pytest.approx(600**2 / 2 / 2048 - 600 / 60 / 2, abs=0.1)


@pytest.mark.parametrize("preset", presets())
def test_the_values_give_the_measured_figures_in_the_model(preset):
    feel, solved = measure(PhysicsSettings(**presets()[preset])), exported(presets()[preset])[0]["character_movement"]
    walk = [solved[name] for name in ("max_walk_speed", "max_acceleration", "braking_deceleration_walking")]
    for hz in RATES:
        jump = model.jump(solved["jump_z_velocity"], solved["gravity_scale"], hz)
        assert jump == pytest.approx((feel.jump_height * 100, feel.time_to_apex), rel=1e-4)
        for gait, (speed, acceleration, braking) in (feel.walk, walk), (feel.sprint, solve_pace(feel.sprint)):
            top_speed, seconds = model.start(speed, acceleration, hz)
            assert top_speed == pytest.approx(gait.top_speed * 100)
            assert seconds == pytest.approx(gait.time_to_top_speed, abs=1.001 / hz)
            leeway = 0.2 + speed * abs(1 / hz - 1 / HZ)  # away from the rate that it is solved for
            assert model.stopping_distance(speed, braking, hz) == pytest.approx(
                gait.stopping_distance * 100, abs=leeway
            )


def test_the_templates_preset_comes_back_as_the_templates_values():
    solved = exported(presets()["unreal-third-person"])[0]["character_movement"]
    wanted = {"jump_z_velocity": 700, "gravity_scale": 1, "max_walk_speed": 500, "max_acceleration": 2048}
    assert {name: solved[name] for name in wanted} == pytest.approx(wanted, rel=0.01)
    assert solved["air_control"] == pytest.approx(0.35, abs=0.01) and solved["use_separate_braking_friction"] is True


def test_every_setting_changes_a_value_or_is_listed_as_left_out():
    def carried_part(values):
        return exported(values)[1].partition("## What the model")[0]

    plain = carried_part({})
    for name, setting in PhysicsSettings.declared().items():
        changed = {name: PROBES[name].value if name in PROBES else setting.slider[1]}
        if name in CARRIED:
            assert carried_part(changed) != plain, name
        else:
            assert setting in dict(left_out(PhysicsSettings(**changed))) or not changed[name], name
    assert "| Coyote time | 0.14 s |" in exported({})[1] and "Dash distance" not in exported({})[1]
    assert "Coyote time" not in exported({"coyote_time": 0})[1]


@pytest.mark.slow
@settings(max_examples=4)
@given(any_values(PhysicsSettings))
def test_any_settings_give_finite_values(values):
    json.dumps(exported(values)[0], allow_nan=False)


def test_the_script_sets_each_value_on_the_selected_character_and_a_name_stays_text(tmp_path, monkeypatch):
    """Against a stand-in for the editor, which shows only that the script is sound Python."""

    class Owner(dict):
        set_editor_property = dict.__setitem__

        def get_editor_property(self, name):
            return self.setdefault(name, Owner())

    class Blueprint:
        get_name = staticmethod(lambda: "Hero")

    name, character, said = '"""\n<b>[x](y) $title', Owner(), []
    editor = SimpleNamespace(
        Blueprint=Blueprint,
        Character=Owner,
        get_default_object=lambda _: character,
        log=said.append,
        EditorUtilityLibrary=SimpleNamespace(get_selected_assets=lambda: ["a texture", Blueprint()]),
        BlueprintEditorLibrary=SimpleNamespace(generated_class=type, compile_blueprint=lambda _: said.append("built")),
        EditorAssetLibrary=SimpleNamespace(save_loaded_asset=lambda _, only_if_is_dirty: said.append("saved")),
    )
    monkeypatch.setitem(sys.modules, "unreal", editor)
    plan_export(unreal.build(Source(name, PhysicsSettings()), tmp_path), tmp_path).write()
    runpy.run_path(str(tmp_path / unreal.SCRIPT))
    values, table = exported({}, name)
    assert character == values.pop("character") | values
    assert said == ["built", "saved", 'Hero has the values of """ <b>[x](y) $title.']
    assert table.startswith(r"# \"\"\" \<b\>\[x\]\(y\) \$title, for Unreal")
