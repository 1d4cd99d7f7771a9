"""Names of keys and mouse buttons. Codes are GLFW's, so that a callback can push them unchanged."""

import string
from typing import NamedTuple

MOUSE_BASE = 400
"""Mouse button n has the code `MOUSE_BASE + n`, past every key."""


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
}


def key_label(name: str) -> str:
    """A key's name as it is shown on screen."""
    return _LABELS.get(name) or name.replace("_", " ").title()


class Key(NamedTuple):
    """An action's default key, and what the help calls the action."""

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
}
"""The actions that the 1 ms step reads, in the order of the core's bits."""
