"""Names of keys and buttons. Codes are GLFW's, so that a callback can push them unchanged."""

import string
from collections.abc import Collection, Mapping
from typing import NamedTuple

MOUSE_BASE = 400
"""Mouse button n has the code `MOUSE_BASE + n`, past every key."""
PAD_BASE = 440
"""SDL's gamepad button n has the code `PAD_BASE + n`. The triggers follow them."""


def _run(first: int, names: str) -> dict[str, int]:
    return {name: code for code, name in enumerate(names.split(), first)}


KEY_CODES: dict[str, int] = {
    **{character.lower(): ord(character) for character in string.ascii_uppercase + string.digits},
    **{"space": 32, "apostrophe": 39, "semicolon": 59, "equal": 61, "grave": 96},
    **_run(44, "comma minus period slash"),
    **_run(91, "left_bracket backslash right_bracket"),
    **_run(256, "escape enter tab backspace insert delete right left down up page_up page_down home end"),
    **_run(280, "caps_lock scroll_lock num_lock print_screen pause"),
    **{f"f{number}": 289 + number for number in range(1, 26)},
    **{f"keypad_{digit}": 320 + digit for digit in range(10)},
    **_run(330, "keypad_decimal keypad_divide keypad_multiply keypad_subtract keypad_add keypad_enter keypad_equal"),
    **_run(340, "left_shift left_ctrl left_alt left_super right_shift right_ctrl right_alt right_super menu"),
    **_run(MOUSE_BASE, "mouse_left mouse_right mouse_middle mouse_4 mouse_5 mouse_6 mouse_7 mouse_8"),
}
KEY_NAMES = {code: name for name, code in KEY_CODES.items()}

_PAD = "a b x y back guide start ls rs lb rb up down left right share p1 p2 p3 p4 touchpad lt rt"
PAD_CODES = {f"pad_{name}": code for name, code in _run(PAD_BASE, _PAD).items()}
"""Places, named after an Xbox pad's. "ls" and "rs" are the sticks' clicks, and "p1" to "p4" paddles."""
BINDABLE_BUTTONS = tuple(name for name in PAD_CODES if name != "pad_start")

CODES = KEY_CODES | PAD_CODES
NAMES = {code: name for name, code in CODES.items()}

_LABELS = {
    "escape": "Esc",
    "apostrophe": "'",
    "semicolon": ";",
    "equal": "=",
    "grave": "`",
    "comma": ",",
    "minus": "-",
    "period": ".",
    "slash": "/",
    "left_bracket": "[",
    "backslash": "\\",
    "right_bracket": "]",
    "mouse_left": "Left click",
    "mouse_right": "Right click",
    "mouse_middle": "Middle click",
    **{f"pad_{name}": f"({name.upper()})" for name in "abxy"},
    **{f"pad_{name}": name.upper() for name in ("lb", "rb", "lt", "rt", "p1", "p2", "p3", "p4")},
    **{f"pad_{name}": f"{name.upper()} click" for name in ("ls", "rs")},
    **{f"pad_{name}": f"D-pad {arrow}" for name, arrow in zip(("left", "up", "right", "down"), "←↑→↓", strict=True)},
}


_US_NAMES = {label: name for name, label in _LABELS.items() if len(label) == 1}
_printed: dict[str, str] = {}


def set_printed(characters: Mapping[str, str]) -> None:
    """What the keyboard's layout prints on keys, in lower case and by their names. The rest are as on a US keyboard."""
    _printed.clear()
    _printed.update(characters)


def printed_name(name: str) -> str:
    """The name of what is printed on the key in that place: "z" for "w" on AZERTY. Shortcuts go by it."""
    character = _printed.get(name, name)
    return _US_NAMES.get(character, character)


def key_label(name: str) -> str:
    """What is printed on the key or button in that place."""
    if character := _printed.get(name):
        return character if character in "ßµ" else character.upper()  # whose capitals are other letters
    return printed_label(name)


def gesture_label(gesture: str) -> str:
    """Of a hint such as "W A S D" or "Right drag", in which a character on its own is a place on a US keyboard."""
    return " ".join(
        key_label(_US_NAMES.get(word, word.lower())) if len(word) == 1 else word for word in gesture.split()
    )


def printed_label(name: str) -> str:
    """How to show a key that is meant by what is printed on it, wherever that is, as in a shortcut."""
    return _LABELS.get(name) or name.removeprefix("pad_").replace("_", " ").title()


class Key(NamedTuple):
    """An action's default key, and what the help calls the action. With "" it is for a pad button alone."""

    default: str
    label: str


BODY_KEYS = {
    "forward": Key("w", "Move forward"),
    "back": Key("s", "Move back"),
    "left": Key("a", "Move left"),
    "right": Key("d", "Move right"),
    "jump": Key("space", "Jump, swim up"),
    "sprint": Key("left_shift", "Sprint"),
    "crouch": Key("left_ctrl", "Crouch"),
    "dash": Key("q", "Dash"),
}
"""The actions that the 1 ms step reads, in the order of the core's bits."""
BODY_BUTTONS = {"jump": "pad_a", "sprint": "pad_ls", "crouch": "pad_b", "dash": "pad_x"}

FIRST_ACTIONS = frozenset(
    {"forward", "back", "left", "right", "jump", "sprint", "crouch"}
    | {"panels", "help", "overlay", "full_screen", "swap_slots", "nudge_down", "nudge_up", "jump_arc", "race"}
    | {"save_minute", "pause", "advance_step", "advance_tick", "slower", "faster", "freeze", "watch_again"}
)
"""The body's and the studio's actions that every world and options file was written beside. Never add to it: the
default key of any other gives way to those of the world and the user."""


def giving_way(bindings: Mapping[str, str], yielding: Collection[str]) -> dict[str, str]:
    """The bindings, in which an action of `yielding` is left with "" if another has its key."""
    result = {action: "" if action in yielding else key for action, key in bindings.items()}
    for action in yielding:
        if bindings[action] not in result.values():
            result[action] = bindings[action]
    return result
