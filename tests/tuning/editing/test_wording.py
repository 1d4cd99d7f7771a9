"""How values and changes read."""

import pytest

from app.engine import PhysicsSettings
from app.games.optishoot.settings import RoundRules, Weapon
from app.tuning.editing.change_history import CombinedHistory
from app.tuning.editing.parse_input import parse_value
from app.tuning.editing.preferences import load_options
from app.tuning.editing.settings_document import SettingsDocument
from app.tuning.editing.tuner import Tuner
from app.tuning.editing.values import as_typed, show, with_unit
from tests.tuning.editing.saving import save

KINDS = PhysicsSettings, Weapon, RoundRules
ALL = [setting for kind in KINDS for setting in kind.declared().values()]


def test_one_of_anything_is_singular():
    ones = {with_unit(setting, 1) for setting in ALL if setting.kind is int}
    assert {"1 jump", "1 dash"} <= ones
    assert not [one for one in ones if one.endswith("s") and one not in ("1 s", "1 ms")]
    assert with_unit(PhysicsSettings.air_dashes, 2) == "2 dashes"


@pytest.mark.parametrize(
    ("value", "text"), [(1 / 60, "0.0167"), (-39.858, "-39.858"), (0.1 + 0.2, "0.3"), (100 / 3, "33.333"), (0, "0")]
)
def test_endless_digits_are_cut_and_typed_ones_are_not(value, text):
    assert show(value) == text


def test_a_field_opens_on_the_exact_value():
    assert as_typed(1 / 60) == "1/60"
    for setting in (one for one in ALL if one.kind is not bool):
        assert parse_value(setting, as_typed(setting.default)) == setting.default


@pytest.mark.parametrize("kind", KINDS)
def test_undo_and_redo_name_values_in_the_order_that_they_go(kind):
    document = SettingsDocument(kind(), None, pytest.fail)
    history = CombinedHistory(lambda: [document.history])
    for name, setting in kind.declared().items():
        old = setting.default
        new = setting.kind(setting.low if old != setting.low else setting.high)
        document.set(name, new)
        assert history.undo().endswith(f": {show(new)} back to {show(old)}")
        assert history.redo().endswith(f": {show(old)} to {show(new)}")


def test_unreadable_options_say_until_when_the_defaults_apply(home):
    warnings = []
    home.mkdir(exist_ok=True)
    (home / "options.toml").write_text("fov = 1\n")
    load_options(warnings.append)
    assert warnings[0].endswith("until the file is mended.")


@pytest.mark.parametrize(("more", "expected"), [({}, ("high", False)), ({"walk_speed": 3}, ("defaults", True))])
def test_changes_that_were_saved_in_another_game_do_not_read_as_unsaved(more, expected):
    sandbox, gym = Tuner(PhysicsSettings(), "sandbox"), Tuner(PhysicsSettings(), "gym")
    sandbox.set("gravity", -40)
    sandbox.close()
    gym.adopt(sandbox)
    gym.apply(more)
    save(gym, "high")
    gym.close()
    for _ in range(2):
        sandbox = Tuner(PhysicsSettings(), "sandbox")
        assert (sandbox.preset_name, sandbox.unsaved, sandbox.settings.gravity) == (*expected, -40)
        sandbox.close()
