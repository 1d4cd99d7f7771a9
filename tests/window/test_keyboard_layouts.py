"""Keys are sent by their places, as a real keyboard sends them, and the X server's layout says what they type."""

import subprocess

import pytest

from tests.support import require_tools
from tests.window.harness import Display, Program

_ROWS = {24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm,./"}
_CODES = {place: code for first, row in _ROWS.items() for code, place in enumerate(row, first)}
_CONTROL = 37


def press(game, places, ctrl=False):
    for place in places:
        game.key(f"{_CONTROL}+{_CODES[place]}" if ctrl else _CODES[place])
        game.wait_frames(6)


@pytest.mark.parametrize(
    ("layout", "walking", "typed", "places"),
    [
        ("fr", "Z Q S D", "er", "qcvxwy"),
        ("ru", "W A S D", "ук", "acvxzy"),
        ("us -variant dvorak", ", A O E", ".p", "ai.b/t"),
    ],
)
def test_walking_goes_by_place_and_shortcuts_and_labels_by_print(tmp_path, layout, walking, typed, places):
    require_tools("Xvfb", "xdotool", "setxkbmap")
    select, copy, paste, cut, undo, redo = places
    with Display((640, 400)) as display:
        display.xdotool("key", _CONTROL)  # the keyboard that sends the keys is set up at its first use
        with Program(display, tmp_path, "play", "sandbox", size=(640, 400), config={"render_distance": 1}) as game:
            game.wait_live()
            game.wait_text("W A S D")
            subprocess.run(["setxkbmap", *layout.split()], env=display.environment, check=True)
            press(game, "w")
            assert game.wait(lambda frame: frame["inputs"], since=0)["inputs"][0]["action"] == "forward"
            game.wait_text(walking)

            press(game, "ter")
            press(game, select + copy + cut + paste + paste + paste + undo + undo + redo, ctrl=True)
            game.key("Return")
            assert game.wait_text(typed * 2) == typed * 2

            game.focus_panels()
            game.key("21")  # the nudge, beside Backspace
            game.wait_text("unsaved")
            press(game, undo, ctrl=True)
            game.until(lambda: not any("unsaved" in text for text in game.texts()), "the undo")
