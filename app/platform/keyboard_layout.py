"""What the keyboard's layout prints on each key. Key codes name places on a US keyboard, whatever the layout."""

import string

import glfw

from app.engine import keys

_PLACES = [name for name, code in keys.KEY_CODES.items() if keys.KEY_CODES["space"] < code < keys.KEY_CODES["escape"]]
_LAST_LATIN = "\u017f"


def read_layout() -> None:
    """Labels and shortcuts go by it from here on. GLFW does not announce a change of layout."""
    keys.set_printed(_latin_prints({name: glfw.get_key_name(keys.KEY_CODES[name], 0) or "" for name in _PLACES}))


def _latin_prints(typed: dict[str, str]) -> dict[str, str]:
    """The keys of a Cyrillic, Greek or Arabic keyboard bear the US letters too, and AZERTY's top row the digits."""
    if len(set(typed.values()) & set(string.ascii_letters)) < len(string.ascii_lowercase) / 2:
        return {}
    return {
        name: character.lower()
        for name, character in typed.items()
        if len(character) == 1 and character <= _LAST_LATIN and character.isprintable() and not name.isdigit()
    }
