"""The tuning loop, with real keys and a real mouse."""

import math

import pytest

from app.tuning.editing.presets import read_preset
from tests.window.moves import drag_setting, jump

DEFAULT_JUMP = 2.46


@pytest.fixture
def start(launch):
    def start(*arguments):
        game = launch("play", "sandbox", *arguments, size=(960, 600), config={"render_scale": 0.25})
        game.wait_live()
        return game

    return start


def jump_height(game):
    """Of a standing jump, which no frame need catch at its very top."""
    ground = game.wait_live()["position"][1]
    since = len(game.frames)
    jump(game)
    game.wait_live()
    return max(frame["position"][1] for frame in game.frames[since:]) - ground


def shown(game, name):
    """The value that a setting's field shows, or None while it is being typed into."""
    items = game.items()
    for left, top, right, bottom in (one.rect for one in items if one.label == f"##{name}"):
        for text in items:
            if text.kind == "drawn" and left < text.at()[0] < right and top < text.at()[1] < bottom:
                return text.label.split()[0]
    return None


def wait_shown(game, name, value):
    game.until(lambda: shown(game, name) == value, f"{name} showing {value}")


def type_into(game, name, text, *, enter=True):
    """Without waiting for the field to open, as a quick typist would."""
    game.move(*game.find(name).at())
    game.display.xdotool("click", 1)
    game.type(text)
    if enter:
        game.key("Return")


def return_to_play(game):
    game.click((game.size[0] / 2, game.size[1] * 0.3))
    game.wait_gate(None)


def hold_in_mid_air(game):
    """On a slow machine the jump may be over before F1 arrives, so it is tried again."""
    for _ in range(10):
        game.wait_live()
        jump(game)
        game.down("w")
        game.wait_frames(1)
        if not (held := game.focus_panels())["on_ground"]:
            return held
        game.up("w")
        game.key("F1")
    pytest.fail("never caught the body in the air")


def test_walk_jump_tune_save_and_restart(start):
    game = start()
    spawn = game.frames[-1]["position"]
    game.down("s")  # backward now and forward later, to stay on the level ground around the spawn
    game.wait(lambda frame: math.dist(frame["position"], spawn) > 0.5, "walking")
    game.up("s")
    game.wait(lambda frame: frame["velocity"] == [0, 0, 0], "standing still")
    before = jump_height(game)
    assert 0.85 * DEFAULT_JUMP < before < DEFAULT_JUMP + 0.01

    held = hold_in_mid_air(game)
    since = len(game.frames)
    game.up("w")
    game.wait_frames(10)
    drag_setting(game, "gravity", 20)
    gravity = float(shown(game, "gravity"))
    assert -20 < gravity < -10
    gated = game.frames[since:]
    assert {(tuple(frame["position"]), frame["steps"], frame["gate"]) for frame in gated} == {
        (tuple(held["position"]), 0, "panel")
    }
    assert sum(frame["ticks"] for frame in gated) > 10

    return_to_play(game)
    game.wait(lambda frame: frame["on_ground"] and frame["velocity"] == [0, 0, 0], "a stop, so W is not stuck")
    after = jump_height(game)
    assert after > 1.3 * before

    game.focus_panels()
    game.key("ctrl+s")
    game.find("name")
    game.type("floaty 100%s ##1")
    game.key("Return")
    game.wait_text("floaty 100%s ##1.toml")
    assert read_preset(game.home / "presets" / "floaty 100%s ##1.toml")["gravity"] == gravity
    game.quit()

    game = start()
    assert "floaty 100%s ##1" in game.texts()
    assert "unsaved" not in game.texts()
    assert jump_height(game) == pytest.approx(after, rel=0.1)


def test_a_draft_survives_a_kill_and_an_explicit_preset(start):
    game = start()
    game.focus_panels()
    drag_setting(game, "gravity", 20)
    gravity = shown(game, "gravity")
    draft = game.home / "drafts" / "sandbox-draft.toml"
    game.until(lambda: draft.exists() and f"gravity = {gravity}" in draft.read_text(), "the draft on disk")
    game.kill()

    game = start()
    assert (shown(game, "gravity"), "unsaved" in game.texts()) == (gravity, True)
    assert jump_height(game) > 1.3 * DEFAULT_JUMP
    game.kill()

    game = start("--preset", "heavy")
    assert (shown(game, "gravity"), "unsaved" in game.texts()) == ("-36", False)
    game.focus_panels()
    game.click("Restore")
    wait_shown(game, "gravity", gravity)


def test_typing_applies_only_a_whole_valid_number(start):
    game = start()
    game.focus_panels()
    type_into(game, "walk_speed", "6,5")
    game.wait_text("6.5 m/s")
    type_into(game, "gravity", "-9.81")  # minus is also the key that nudges
    game.wait_text("-9.81 m/s²")
    type_into(game, "walk_speed", "650")
    game.wait_text("from 0 to 100")
    game.key("Escape")
    game.until(lambda: not any("from 0 to 100" in text for text in game.texts()), "the field closing")
    type_into(game, "sprint_speed", "1", enter=False)
    game.find("type sprint_speed")
    return_to_play(game)
    game.wait_frames(5)
    assert (shown(game, "walk_speed"), shown(game, "sprint_speed")) == ("6.5", "12.2")
    game.focus_panels()
    game.click("reset walk_speed")
    wait_shown(game, "walk_speed", "6.2")


def test_undo_nudge_and_swap(start):
    game = start()
    game.focus_panels()
    x, y = game.find("walk_speed").at()
    game.move(x, y)
    game.down(1)
    game.wait_frames(4)
    game.move(x + 20, y)
    game.until(lambda: shown(game, "walk_speed") != "6.2", "the drag")
    first = shown(game, "walk_speed")
    game.key("F3")  # hides the panel in mid-drag
    game.wait_gate(None)
    game.up(1)
    game.focus_panels()
    wait_shown(game, "walk_speed", first)
    drag_setting(game, "walk_speed", 20)
    second = shown(game, "walk_speed")
    for keys, expected in (("ctrl+z", first), ("ctrl+z", "6.2"), ("ctrl+y", first), ("ctrl+shift+z", second)):
        game.key(keys)
        wait_shown(game, "walk_speed", expected)

    return_to_play(game)
    game.key("equal")
    nudged = f"{float(second) + 0.2:g}"
    wait_shown(game, "walk_speed", nudged)
    game.key("b")
    wait_shown(game, "walk_speed", "6.2")
    assert game.frames[-1]["gate"] is None

    game.focus_panels()
    game.click("Changes")
    game.click("A")
    assert {"Walk speed", nudged, "6.2"} <= set(game.texts())
    game.click("Start from defaults")
    game.wait_text("No differences")


def test_a_file_edited_elsewhere_and_saved_back(start, tmp_path):
    preset = tmp_path / "my feel.toml"
    preset.write_text("[physics]\ngravity = -20  # mine\n")
    game = start("--preset", preset)
    preset.write_text("[physics]\ngravity = -15  # mine\n")
    wait_shown(game, "gravity", "-15")
    preset.write_text("[physics]\ngravity = -1,5  # mine\n")
    game.wait_text("line 2")
    assert shown(game, "gravity") == "-15"

    game.focus_panels()
    type_into(game, "walk_speed", "3")
    game.wait_text("3 m/s")
    preset.write_text("[physics]\ngravity = -10  # mine\n")
    game.click("Combine")
    wait_shown(game, "gravity", "-10")
    game.key("ctrl+s")
    game.until(lambda: read_preset(preset).get("walk_speed") == 3, "the save")
    assert "gravity = -10  # mine\n" in preset.read_text()


def test_load_from_the_list_replace_after_asking_and_export(start, tmp_path):
    game = start()
    taken = game.home / "presets" / "taken.toml"
    taken.parent.mkdir(parents=True)
    taken.write_text("[physics]\ngravity = -3\n")
    game.focus_panels()
    game.click("preset")
    game.click("moon")
    wait_shown(game, "gravity", "-1.62")
    game.click("Save")
    game.find("name")
    game.type("Taken")
    game.key("Return")
    game.find("Replace")
    assert read_preset(taken) == {"gravity": -3}
    game.click("Replace")
    game.until(lambda: read_preset(taken)["gravity"] == -1.62, "the save")

    game.choose("File", "Export", "Export changed settings…")
    game.find("name")
    game.type(str(tmp_path / "out"))
    game.click("Export##dialog")
    game.wait_text("Exported: ")
    assert read_preset(tmp_path / "out.toml") == read_preset("moon")


def test_the_filter_finds_a_setting_far_down_the_list(start):
    game = start()
    game.focus_panels()
    assert "Air drag" not in game.texts()
    game.click("group Essentials")
    game.until(lambda: "Gravity" not in game.texts(), "the group folding")
    game.click("filter")
    game.type("ice fric")
    game.until(lambda: "Jump cut" not in game.texts(), "the filter")
    type_into(game, "ice_friction", "1/2")
    wait_shown(game, "ice_friction", "0.5")

    for words, found in (("fov", "Field of view is under Edit → Options"), ("double jump", "0 jumps")):
        game.click("filter")
        game.key("ctrl+a")
        game.type(words)
        game.wait_text(found)
    game.click("Air jumps")  # its label
    game.find("type air_jumps")
    game.type("1")
    game.key("Return")
    game.until(lambda: "1 jump" in game.texts(), "the singular")
    game.key("ctrl+z")
    game.wait_text("Air jumps: 1 back to 0")
