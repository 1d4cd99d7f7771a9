"""Hands events to ImGui no faster than it can take them.

ImGui samples keys and buttons once a frame, so a tap between two frames would vanish and `ab<Backspace>c` would be
reordered. Each edge that it acts on therefore gets a frame to itself, and the events behind it wait in the queue.
"""

import sys

import imgui

from app.engine.events import Event, KeyEvent, Pointer, Typed, Wheel
from app.engine.keys import KEY_CODES, MOUSE_BASE
from panels.context.feature import Modifiers

_FIELD_OPENS_IN = 4  # frames from the click or key that opens a text field until ImGui reports that it takes text
_OFF_SCREEN = (-imgui.FLOAT_MAX, -imgui.FLOAT_MAX)
_BUTTONS = 5
_NO_US_KEY = 0  # a code that ImGui gives no meaning, for keys such as Ö
_MODIFIERS = {
    kind: {KEY_CODES[f"left_{kind}"], KEY_CODES[f"right_{kind}"]} for kind in ("shift", "ctrl", "alt", "super")
}
_ANY_MODIFIER = set().union(*_MODIFIERS.values())
_COMMAND = _MODIFIERS["ctrl"] | (_MODIFIERS["super"] if sys.platform == "darwin" else set())
_MOVES_FOCUS = {KEY_CODES[name] for name in ("enter", "keypad_enter", "tab", "escape")}
_FUNCTION_KEYS = range(KEY_CODES["f1"], KEY_CODES["f25"] + 1)
_KEY_MAP = {
    **{name.upper(): name for name in ("tab", "page_up", "page_down", "home", "end", "insert", "delete")},
    **{name.upper(): name for name in ("backspace", "space", "enter", "escape", *"acvxyz")},
    **{f"{name.upper()}_ARROW": name for name in ("left", "right", "up", "down")},
    "PAD_ENTER": "keypad_enter",
}


def types_text(code: int) -> bool:
    return code < KEY_CODES["escape"] or KEY_CODES["keypad_0"] <= code <= KEY_CODES["keypad_add"]


def _code_of_print(event: KeyEvent) -> int:
    return KEY_CODES.get(event.letter, _NO_US_KEY) if event.letter else event.code


class ImguiInput:
    def __init__(self) -> None:
        self._io = imgui.get_io()
        for role, name in _KEY_MAP.items():
            self._io.key_map[getattr(imgui, f"KEY_{role}")] = KEY_CODES[name]
        self.pointer = Pointer(0, 0)
        self._modifiers: set[int] = set()
        self._down: set[int] = set()
        self._fresh: set[int] = set()  # pressed in this frame
        self._late: set[int] = set()  # pressed and released in this frame
        self._given_as: dict[int, int] = {}  # by place, for each key that is down
        self._moved = self._typed = self._full = False
        self._settling = 0

    @property
    def typing(self) -> bool:
        return bool(self._io.want_text_input)

    @property
    def over_viewport(self) -> bool:
        return not self._io.want_capture_mouse

    @property
    def command_held(self) -> bool:
        """Ctrl, but not AltGr, which Windows reports as Ctrl+Alt."""
        return bool(self._modifiers & _COMMAND) and not self._modifiers & _MODIFIERS["alt"]

    @property
    def shift_held(self) -> bool:
        return bool(self._modifiers & _MODIFIERS["shift"])

    @property
    def modifiers(self) -> Modifiers:
        return Modifiers(self.shift_held, self.command_held, bool(self._modifiers & _MODIFIERS["alt"]))

    def start_frame(self) -> None:
        for code in self._late:
            self._set(code, False)
        self._late.clear()
        self._fresh.clear()
        self._moved = self._typed = self._full = False
        self._settling = max(0, self._settling - 1)

    def can_take(self, event: Event) -> bool:
        if self._full:
            return False
        if isinstance(event, Wheel):
            return not self._moved
        if isinstance(event, KeyEvent) and event.code >= MOUSE_BASE:
            return not (self._moved or self._typed)  # first let ImGui see what the cursor is over
        if isinstance(event, KeyEvent) and event.pressed:
            code = _code_of_print(event)
            is_edit = code in _COMMAND or self._is_edit(code)
            must_settle = self._settling and event.code not in _FUNCTION_KEYS
            return not (must_settle or (is_edit and (self._typed or code in self._fresh)))
        return not (isinstance(event, Typed) and self._settling)

    def track(self, event: Event) -> None:
        """Follow the cursor and the modifiers, whoever the event is for."""
        if isinstance(event, Pointer):
            self._moved, self.pointer = self._moved or event != self.pointer, event
        elif isinstance(event, KeyEvent) and event.code in _ANY_MODIFIER:
            (self._modifiers.add if event.pressed else self._modifiers.discard)(event.code)

    def give(self, event: Event) -> None:
        if isinstance(event, Typed):
            self._io.add_input_character(event.character if event.character <= 0xFFFF else ord("?"))
            self._typed = True
        elif isinstance(event, Wheel):
            self._io.mouse_wheel += event.y
            self._io.mouse_wheel_horizontal += event.x
        elif isinstance(event, KeyEvent) and not event.repeat:
            self._give_edge(self._code_to_give(event), event.pressed)

    def expect_text(self) -> None:
        """Hold the keyboard back until `typing` tells of a field that is about to open or close."""
        self._settling = _FIELD_OPENS_IN

    def let_go(self) -> None:
        """Release everything, as when the game takes the input back."""
        for code in tuple(self._down):
            self._set(code, False)
        self._settling = 0

    def finish_frame(self, active: bool) -> None:
        io = self._io
        io.mouse_pos = self.pointer if active else _OFF_SCREEN
        io.key_shift, io.key_ctrl, io.key_alt, io.key_super = (
            active and not self._modifiers.isdisjoint(codes) for codes in _MODIFIERS.values()
        )

    def _is_edit(self, code: int) -> bool:
        return code not in _ANY_MODIFIER and (self.command_held or not types_text(code))

    def _code_to_give(self, event: KeyEvent) -> int:
        """Ctrl+A goes by the letter on the key. A release goes as its press did, even if the layout has changed."""
        if not event.pressed:
            return self._given_as.pop(event.code, event.code)
        self._given_as[event.code] = code = _code_of_print(event)
        return code

    def _give_edge(self, code: int, pressed: bool) -> None:
        if pressed == (code in self._down and code not in self._late):
            return
        if pressed:
            self._fresh.add(code)
            self._late.discard(code)
        if pressed or code not in self._fresh:
            self._set(code, pressed)
        else:
            self._late.add(code)
        self._full = self._is_edit(code)
        if code >= MOUSE_BASE or (pressed and code in _MOVES_FOCUS):
            self.expect_text()

    def _set(self, code: int, down: bool) -> None:
        (self._down.add if down else self._down.discard)(code)
        if code < MOUSE_BASE:
            self._io.keys_down[code] = down
        elif code < MOUSE_BASE + _BUTTONS:
            self._io.mouse_down[code - MOUSE_BASE] = down
