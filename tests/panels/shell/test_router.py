"""The router between a real loop and a real ImGui context, with events in batches that no real keyboard could time."""

from collections import deque
from pathlib import Path

import imgui
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.engine import GameLoop, InputError, Key, ScriptedClock
from app.engine.events import Dropped, KeyEvent, Pointer, Typed, Wheel
from app.engine.keys import KEY_CODES
from app.engine.pad import Pad, PadSettings
from app.studio.notices import NoticeBoard
from panels import widgets
from panels.context import Command, Feature, Hotkey, MouseEvent, MouseTool, Panel
from panels.shell.bindings import Bindings
from panels.shell.focus import FocusOwner, Holder
from panels.shell.imgui_input import ImguiInput
from panels.shell.router import Router
from panels.shell.workspaces import FrontTabs
from tests.window.yard import Yard


class Chatty(Yard):
    keys = {"fire": Key("mouse_left", "Fire"), "chat": Key("t", "Chat")}  # noqa: RUF012
    chatting = False

    def gate(self):
        return "chat" if self.chatting else None

    def on_key(self, action):
        self.chatting |= action == "chat"

    def dismiss(self):
        self.chatting = False


class Rig:
    """The loop's front end. It draws a chat, and a panel with a button at (40, 20)."""

    def __init__(self, added=lambda rig: Feature()):
        self.events, self.notices, self.lines, self.line, self.clicks = deque(), [], [], "", 0
        self.world, self.clock = Chatty(), ScriptedClock()
        self.loop = GameLoop(self.world, clock=self.clock, frontend=self)
        self.focus, self.tabs, self.board, self.input = FocusOwner(self.loop), FrontTabs(), NoticeBoard(), ImguiInput()
        hotkeys = [*self.focus.hotkeys(), Hotkey("mark", "m", "Mark", self.saying("marked"))]
        features = Feature(hotkeys=hotkeys, screens=[("chat", self.draw_chat)]) + added(self)
        self.bindings = Bindings(self.world, features.hotkeys, {}, Pad(PadSettings()), {})
        self.router = Router(self.loop, features, self.bindings, self.focus, self.tabs, self.board, self.input)
        self.settle()

    def saying(self, word):
        return lambda: self.notices.append(word)

    def pump(self):
        pass

    def route(self):
        self.router.route(self.events)

    def present(self, record):
        self.input.finish_frame(self.focus.holder is not Holder.GAME)
        imgui.new_frame()
        imgui.set_next_window_position(0, 0)
        imgui.set_next_window_size(200, 200)
        with imgui.begin("panel", flags=widgets.FIXED):
            self.clicks += imgui.button("press", 100, 40)
        if self.world.chatting:
            self.draw_chat()
        imgui.render()

    def draw_chat(self):
        with widgets.dialog("chat"):
            entered, self.line = widgets.text_input("line", self.line, focus=True)
        if entered:
            self.lines.append(self.line)
            self.line, self.world.chatting = "", False

    def edge(self, key, pressed):
        self.world.input.push(key, pressed)
        self.events.append(KeyEvent(KEY_CODES[key], pressed))

    def tap(self, *keys):
        for key in keys:
            self.edge(key, True)
            if len(key) == 1:
                self.events.append(Typed(ord(key)))
            self.edge(key, False)

    def frame(self):
        self.clock.advance(16)
        return self.loop.frame()

    def settle(self):
        for _ in range(8 * len(self.events) + 6):
            self.frame()
        assert not self.events


def tool(seen, button):
    """It takes the wheel and one button."""

    def handle(event):
        if taken := event.kind == "wheel" or event.button == button:
            seen.append(event)
        return taken

    return MouseTool(handle, lambda: True)


pytestmark = pytest.mark.usefixtures("imgui_context")


def test_whole_lines_typed_inside_one_frame_arrive_in_order():
    rig = Rig()
    rig.tap("t", *"tmpp", "backspace", "backspace", *"ax", "left", "m", "enter", "t", *"two", "enter")
    rig.settle()
    assert rig.lines == ["tmamx", "two"]
    assert rig.notices == []
    assert rig.loop.record.position == (0.5, 0, 0.5)


def test_a_key_that_closes_a_screen_acts_before_the_keys_behind_it():
    rig = Rig()
    rig.draw_chat = lambda: "chat" in rig.focus.screen_presses and rig.world.dismiss()
    rig.tap("t", "t", "escape")
    rig.settle()
    assert (rig.loop.gate, rig.world.chatting) == ("menu", False)


def test_clicks_inside_one_frame_all_count_but_only_with_the_focus():
    rig = Rig()
    rig.events.append(Pointer(40, 20))
    rig.tap("mouse_left", "f1", "mouse_left", "mouse_left")
    rig.settle()
    assert (rig.clicks, rig.loop.gate) == (2, "panel")


def test_hotkeys_work_in_play_and_under_panels_but_not_in_the_menu():
    rig = Rig()
    rig.tap("m", "f1", "m", "escape", "m")
    rig.settle()
    assert (rig.notices, rig.loop.gate) == (["marked", "marked"], "menu")


def test_a_world_keeps_its_own_key_and_action_names_when_the_studio_has_them_too():
    clashes = [("pause", "t"), ("chat", "k")]
    rig = Rig(lambda rig: Feature(hotkeys=[Hotkey(*clash, "Clash", rig.saying("clashed")) for clash in clashes]))
    rig.tap("f1", "t", "k", "f1", "t")
    rig.settle()
    assert (rig.notices, rig.loop.gate, rig.world.input.bindings["chat"]) == (["clashed"] * 2, "chat", "t")


def test_a_shortcut_needs_the_panels_and_hides_the_hotkey_on_its_letter():
    rig = Rig(lambda rig: Feature(commands=[Command("Save", rig.saying("saved"), shortcuts=["m"])]))
    rig.edge("left_ctrl", True)
    rig.tap("m", "f1", "m")
    rig.settle()
    assert rig.notices == ["marked", "saved"]


def test_a_shortcut_for_play_gives_way_where_its_letter_is_on_one_of_the_games_keys():
    rig = Rig(lambda rig: Feature(commands=[Command("Undo", rig.saying("undone"), None, ["z"], in_play=True)]))
    rig.tap("z")
    rig.edge("left_ctrl", True)
    rig.events += [KeyEvent(KEY_CODES[place], True, letter="z") for place in "zw"]  # QWERTY, then AZERTY
    rig.settle()
    assert rig.notices == ["undone"]


def test_a_shortcut_follows_the_letter_on_the_key_and_never_its_place():
    rig = Rig(lambda rig: Feature(commands=[Command(one, rig.saying(one), shortcuts=[one]) for one in "zy"]))
    rig.tap("f1")
    rig.edge("left_ctrl", True)
    rig.events += [KeyEvent(KEY_CODES["y"], True, letter=letter) for letter in ("z", "ç", "y")]
    rig.settle()
    assert rig.notices == ["z", "y"]


def test_only_the_viewport_orbits_and_the_panels_keep_the_focus():
    seen = []
    rig = Rig(lambda rig: Feature(mouse_tools=[tool(seen, "right")]))
    rig.tap("f1")
    for x in (150, 600):
        rig.events += [Pointer(x, 150), Wheel(0, 1)]
        rig.edge("mouse_right", True)
        rig.events.append(Pointer(x + 7, 147))
        rig.edge("mouse_right", False)
        rig.events.append(Pointer(x + 20, 147))
    rig.settle()
    assert rig.loop.gate == "panel"
    assert seen == [
        MouseEvent("wheel", (600, 150), notches=1),
        MouseEvent("press", (600, 150), "right"),
        MouseEvent("move", (607, 147), "right", (7, -3)),
        MouseEvent("release", (607, 147), "right"),
    ]


def test_a_tool_keeps_the_left_button_from_the_game_only_while_it_is_active_and_always_gets_the_release():
    seen, editing = [], [True]
    rig = Rig(lambda rig: Feature(mouse_tools=[tool(seen, "left")._replace(active=lambda: editing[0])]))
    rig.tap("f1")
    rig.events.append(Pointer(600, 150))
    rig.edge("mouse_left", True)
    rig.settle()
    assert rig.loop.gate == "panel"
    rig.tap("escape", "escape")
    rig.settle()
    assert [event.kind for event in seen] == ["press", "release"]
    editing[0] = False
    rig.edge("mouse_left", False)
    rig.tap("mouse_left")
    rig.settle()
    assert (len(seen), rig.loop.gate) == (2, None)


@pytest.mark.parametrize(
    ("editing", "shown", "undone"), [(False, set(), "movement"), (False, {"Guns"}, "guns"), (True, {"Guns"}, "level")]
)
def test_a_shortcut_acts_on_what_is_being_edited(editing, shown, undone):
    def added(rig):
        undo = {name: [Command("Undo", rig.saying(name), None, ["z"])] for name in ("movement", "guns", "level")}
        editor = MouseTool(lambda event: False, lambda: editing, commands=undo["level"])
        guns = Panel("Guns", print, {"tuning": "left"}, undo["guns"])
        return Feature(commands=undo["movement"], panels=[guns], mouse_tools=[editor])

    rig = Rig(added)
    rig.tabs.shown = shown
    rig.tap("f1")
    rig.edge("left_ctrl", True)
    rig.tap("z")
    rig.settle()
    assert rig.notices == [undone]


def test_a_question_holds_the_body_until_it_is_cancelled():
    rig = Rig()
    rig.focus.ask("Sure?", lambda: False, lambda: rig.notices.append("cancelled"))
    assert rig.frame().gate == "panel"
    rig.tap("escape")
    rig.settle()
    assert (rig.notices, rig.loop.gate) == (["cancelled"], None)


def test_a_dropped_file_that_nobody_takes_gets_a_notice():
    rig = Rig(lambda rig: Feature(on_drop=[lambda path: path.suffix == ".toml"]))
    rig.events += [Dropped(Path("moon.toml")), Dropped(Path("cat.png"))]
    rig.settle()
    assert ["cat.png" in notice.text for notice in rig.board.showing] == [True]


def test_no_rebinding_takes_a_mouse_button_from_the_panels():
    bindings = Rig().bindings
    before = dict(bindings.keys.current)
    for action, key in (("panels", "mouse_left"), ("fire", "f1")):
        with pytest.raises(InputError, match="Left click"):
            bindings.rebind(action, key)
    assert bindings.keys.current == before


KEYS = ["w", "space", "left_ctrl", "left_shift", "t", "enter", "f1", "f2", "f3", "escape", "mouse_left", "mouse_right"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*KEYS, Pointer(40, 20), Pointer(900, 100), None, None]), min_size=15, max_size=60))
def test_any_order_of_events_leaves_no_key_stuck_and_takes_no_step_while_gated(script):
    rig, held = Rig(), set()
    records = []
    rig.loop.observers.append(records.append)
    for step in script:
        if step is None:
            rig.frame()
        elif isinstance(step, Pointer):
            rig.events.append(step)
        else:
            held ^= {step}
            rig.edge(step, step in held)
    for key in sorted(held):
        rig.edge(key, False)
    rig.settle()
    io = imgui.get_io()
    assert not any(io.keys_down) and not any(io.mouse_down) and not (io.key_ctrl or io.key_shift)
    assert not any(rig.world.input.core.is_held(KEY_CODES[key]) for key in KEYS)
    assert all(record.steps == 0 for record in records if record.gate)


def test_the_menus_list_what_applies_in_its_order_with_each_key_on_the_command_that_gets_it():
    def added(rig):
        own = [Command("Undo", rig.saying("movement"), None, ["z"]), Command("Save preset", print, None, ["s"])]
        guns = [Command("Save guns", print, None, ["s"]), Command("Export guns", print)]
        undo = Command("Undo", rig.saying("guns"), None, ["z"])
        return Feature(commands=own, panels=[Panel("Guns", print, {"tuning": "left"}, [*guns, undo])])

    rig = Rig(added)
    rig.tabs.shown = {"Guns"}
    rig.bindings.rebind("mark", "n")
    listed = rig.router.commands.listed()[-5:]
    keys = [(command.label, key.rpartition("+")[2]) for command, key in listed]
    assert keys == [("Mark", "N"), ("Undo", "Z"), ("Save preset", ""), ("Save guns", "S"), ("Export guns", "")]
    listed[1].command.handler()
    assert rig.notices == ["guns"]
