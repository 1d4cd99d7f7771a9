import shutil
import sys

import pytest

from app.engine import Input, InputError, Key, World
from app.engine.keys import BODY_BUTTONS, BODY_KEYS, KEY_CODES
from app.engine.pad import Pad, PadSettings
from app.tuning.editing.preferences import load_gamepad
from panels.context import Hotkey
from panels.shell.bindings import Bindings
from tests.support import FIXTURES

HOTKEYS = [Hotkey("undo", "u", "Undo", print), Hotkey("pause", "p", "Pause", print, button="pad_back")]


def bound(chosen_keys, chosen_buttons, **declared):
    return Bindings(type("Own", (World,), declared)(), HOTKEYS, chosen_keys, Pad(PadSettings()), chosen_buttons)


@pytest.fixture(autouse=True)
def roll(monkeypatch):
    """Stands for any action that the body gains."""
    monkeypatch.setitem(BODY_KEYS, "roll", Key("k", "Roll"))
    monkeypatch.setitem(BODY_BUTTONS, "roll", "pad_p1")


@pytest.mark.parametrize(("action", "key"), [("undo", "u"), ("roll", "k")])
def test_a_new_default_takes_neither_a_bound_key_nor_the_one_that_was_freed(action, key):
    assert bound({}, {}).keys.current[action] == key
    own = {"use": Key(key, "Use")}
    for bindings in bound({"forward": key}, {}), bound({}, {}, keys=own), bound({action: key}, {}, keys=own):
        assert bindings.label(action) == "No key"
        assert list(bindings.keys.current.values()).count(key) == 1


def test_an_action_without_a_key_can_be_given_a_free_one():
    choices = {"forward": "u"}
    bindings = bound(choices, {})
    with pytest.raises(InputError, match='in use by "Move back"'):
        bindings.rebind("undo", "s")
    bindings.rebind("undo", "z")
    assert (bindings.label("undo"), bound(choices, {}).keys.current) == ("Z", bindings.keys.current)


def test_a_worlds_own_action_still_gets_the_freed_key():
    assert bound({"forward": "e"}, {}, keys={"use": Key("e", "Use")}).label("use") == "W"


def test_a_world_keeps_an_action_whose_name_the_body_gains():
    bindings = bound({}, {}, keys={"roll": Key("q", "Barrel roll")}, title="Own")
    assert (bindings.groups["Own"], bindings.label("roll")) == ({"roll": "Barrel roll"}, "Q")
    assert (bindings.groups["Moving"]["body_roll"], bindings.label("body_roll")) == ("Roll", "K")
    assert Input({"roll": Key("k", "Barrel roll")}).bindings["body_roll"] == ""


def test_buttons_give_way_swap_and_come_back():
    choices, own = {}, {"keys": {"use": Key("e", "Use")}, "pad_buttons": {"use": "pad_back"}}
    bindings = bound({}, choices, **own)
    first = dict(bindings.buttons.current)
    assert (first["use"], first["pause"]) == ("pad_back", "")
    assert "has no button" in bindings.rebind("pause", "pad_back")
    assert "is now on (A)" in bindings.rebind("jump", "pad_b")
    bindings.take_button("sprint")
    assert bound({}, choices, **own).buttons.current == bindings.buttons.current
    bindings.reset(bindings.buttons)
    assert bound({}, choices, **own).buttons.current == bindings.buttons.current == first


def test_hints_follow_the_device_that_was_used_last():
    bindings = bound({}, {})
    assert bindings.label("jump") == "Space"
    bindings.pad.in_use = True
    assert [bindings.label(action) for action in ("jump", "left", "undo")] == ["(A)", "Left stick", "U"]


def test_a_version_1_gamepad_file_opens(home):
    shutil.copy(FIXTURES / "gamepad-v1.toml", home / "gamepad.toml")
    gamepad = load_gamepad(pytest.fail)
    assert list(gamepad.settings.values().values()) == [0.2, 0.1, 2, 320, 0, True]
    buttons = bound({}, gamepad.names).buttons.current
    assert [buttons[action] for action in ("jump", "crouch", "sprint")] == ["pad_lb", "", "pad_ls"]


def test_a_world_may_set_its_keys_after_it_is_made():
    world = World()
    world.keys = {"use": Key("u", "Use")}
    bindings = Bindings(world, HOTKEYS, {}, Pad(PadSettings()), {})
    assert (world.input.bindings["use"], bindings.label("undo")) == ("u", "No key")


@pytest.mark.parametrize(
    ("choices", "own", "label", "working"),
    [
        ({}, {}, "`", {"grave", "f1"}),
        ({}, {"use": Key("grave", "Use")}, "Fn+F1", {"f1"}),
        ({"jump": "grave"}, {}, "Fn+F1", {"f1"}),
        ({"jump": "f1"}, {}, "`", {"grave"}),
        ({"panels": "grave"}, {}, "`", {"grave", "f1"}),
        ({"panels": "m"}, {}, "M", {"m"}),
    ],
)
def test_a_mac_has_keys_that_need_no_fn_and_says_where_one_does(monkeypatch, choices, own, label, working):
    world, pad = type("Own", (World,), {"keys": own})(), Pad(PadSettings())
    monkeypatch.setattr(sys, "platform", "darwin")
    bindings = Bindings(world, [Hotkey("panels", "f1", "Focus", print)], choices, pad, {})
    assert bindings.label("panels") == label
    assert bindings.hotkey_actions == {KEY_CODES[name]: "panels" for name in working}


@pytest.mark.parametrize("title", ["Moving", "Studio"])
def test_a_world_with_the_title_of_a_heading_keeps_all_its_keys(title):
    bindings = bound({}, {}, title=title, keys={"use": Key("e", "Use")})
    assert {"jump", "use", "undo"} <= {action for group in bindings.groups.values() for action in group}
    assert "Use" in bindings.rebind("jump", "e")
