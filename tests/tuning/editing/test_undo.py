import pytest

from app.engine.settings import PhysicsSettings
from app.tuning.editing.change_history import MAX_ENTRIES
from app.tuning.editing.settings_document import SettingsDocument
from app.tuning.editing.values import nudged


@pytest.fixture
def document():
    return SettingsDocument(PhysicsSettings(), "game", pytest.fail)


def labels(document):
    return [entry.label for entry in document.history.entries[1:]]


def test_each_drag_is_one_entry_even_if_it_was_never_closed(document):
    for drag, values in (("first", (-27, -25, -20)), ("second", (-19, -10))):
        for value in values:
            document.set("gravity", value, gesture=drag)
    assert labels(document) == ["Gravity: -28 to -20", "Gravity: -20 to -10"]
    assert (document.undo(), document.settings.gravity) == ("Gravity: -10 back to -20", -20)
    assert (document.redo(), document.settings.gravity) == ("Gravity: -20 to -10", -10)
    assert document.redo() is None


def test_a_drag_back_to_its_start_leaves_no_entry_and_keeps_redo(document):
    document.set("ice_friction", 0.5)
    document.undo()
    document.set("gravity", -20, gesture="drag")
    document.set("gravity", -28, gesture="drag")
    assert (labels(document), document.history.position) == (["Ice friction: 0.04 to 0.5"], 0)


def test_a_refused_change_applies_nothing(document):
    with pytest.raises(ValueError):
        document.apply({"width": 1, "gravity": 5}, "Both")
    assert (document.settings, labels(document)) == (PhysicsSettings(), [])


def test_a_change_made_directly_can_be_undone(document):
    document.set("width", 1)
    document.settings.gravity = -5
    document.undo()
    assert document.settings == PhysicsSettings(width=1)


def test_the_oldest_entries_make_way(document):
    for step in range(MAX_ENTRIES + 5):
        document.set("walk_speed", step / 100)
    assert len(document.history.entries) == MAX_ENTRIES
    assert document.history.current.values == document.settings.values()


@pytest.mark.parametrize("setting", PhysicsSettings.declared().values(), ids=lambda setting: setting.name)
def test_nudging_moves_comes_back_and_stays_in_range(setting):
    between = round(sum(setting.slider) / 2, 0 if setting.kind is int else 3)
    middle = setting.check(False if setting.kind is bool else between)
    up = setting.check(nudged(setting, middle, 1))
    assert up > middle == nudged(setting, up, -1)
    assert (nudged(setting, setting.low, -1), nudged(setting, setting.high, 1)) == (setting.low, setting.high)
