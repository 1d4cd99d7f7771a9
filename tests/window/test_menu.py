import subprocess
import tomllib
from pathlib import Path

import pytest


def open_page(game, title):
    game.key("Escape")
    game.wait_gate("menu")
    game.click(title)


def switch(game, name):
    open_page(game, "Switch game")
    start = len(game.frames)
    game.click(name)
    game.wait(lambda frame: frame["gate"] == "loading", "the load screen", since=start)
    game.wait_live()


def saved(game, name):
    path = game.home / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def test_options_and_keys_take_effect_and_survive_a_kill(yard):
    game = yard(size=(800, 500))
    open_page(game, "Options")
    game.click("sensitivity")
    game.type("2")
    game.key("Return")
    game.click("vsync")
    game.click("Picture quality")
    game.click("Fast")
    game.click("Keys")
    game.click("key jump")
    game.key("w")
    game.wait_text('"Move forward" is now on Space')
    game.until(lambda: "keys" in saved(game, "options"), "the saved keys")
    game.kill()
    assert saved(game, "engine")["vsync"] is False
    assert saved(game, "options")["quality"] == 1

    game = yard()
    game.look(50, 0)
    assert game.wait(lambda frame: frame["yaw"] != 0, "a turn")["yaw"] == 50 * 0.12 * 2
    game.down("w")
    frame = game.wait(lambda frame: frame["inputs"], "the press", since=0)
    assert [edge["action"] for edge in frame["inputs"]] == ["jump"]
    game.up("w")
    game.key("Escape")
    game.move(*game.find("Quit").at())
    game.display.xdotool("click", 1)
    assert game.exit_status() == 0 and "closed" in game.output


def test_the_layout_is_remembered_and_can_be_reset(yard):
    game = yard(size=(1280, 720))
    game.focus_panels()
    edge = game.find("left_width").at()
    game.drag(edge, (400, edge[1]))
    game.click("Changes")
    game.click("fold bottom")
    game.quit()

    game = yard(size=(1280, 720))
    assert not {"Gravity", "Queued", "See all the keys"} & set(game.texts())
    game.focus_panels()
    assert game.find("left_width").rect[2] == 400
    open_page(game, "Options")
    game.click("Reset panel layout")
    game.key("Escape")
    assert game.find("left_width").at() == edge
    assert {"Gravity", "Queued"} <= set(game.texts())


def test_the_clipboard_reaches_a_text_field(yard):
    game = yard()
    command = ["xclip", "-quiet", "-selection", "clipboard"]
    environment = game.display.environment
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner:
        try:
            owner.stdin.write("crème %s".encode())
            owner.stdin.close()
            game.focus_panels()
            game.click("filter")
            game.key("ctrl+v")
            game.wait_text('"crème %s"')
        finally:
            owner.terminate()


def test_settings_can_be_taken_to_another_game_without_losing_its_own(launch):
    def set_gravity(game, value):
        game.wait_live()
        game.focus_panels()
        game.click("gravity")
        game.type(value)
        game.key("Return")
        game.wait_text(f"{value} m/s²")
        game.key("F1")
        game.wait_gate(None)

    def switch(game, button):
        open_page(game, "Switch game")
        start = len(game.frames)
        game.click(button)
        game.wait(lambda frame: frame["gate"] == "loading", "the load screen", since=start)
        game.wait_live()

    game = launch("play", "gym", size=(640, 360))
    set_gravity(game, "-11")
    switch(game, "sandbox")
    set_gravity(game, "-44")
    switch(game, "bring to gym")
    game.focus_panels()
    game.wait_text("-44 m/s²")
    game.click("Restore")
    game.wait_text("-11 m/s²")


def test_switching_game_closes_the_old_one_and_leaves_no_threads_behind(yard):
    game = yard()

    def threads():
        return len(list(Path(f"/proc/{game.process.pid}/task").iterdir()))

    switch(game, "sandbox")
    assert game.output.count("closed") == 1
    switch(game, "yard")
    assert game.frames[-1]["position"] == pytest.approx([0.5, 0, 0.5])
    before = threads()
    switch(game, "sandbox")
    switch(game, "yard")
    game.until(lambda: threads() <= before, "the old workers' end")


def test_the_presets_folder_opens_in_the_file_manager_or_is_named(yard, tmp_path):
    game = yard(environment={"PATH": str(tmp_path)})
    game.focus_panels()
    game.choose("File", "Preset", "Show the preset's folder")
    game.wait_text("has no file manager")

    opener, opened = tmp_path / "xdg-open", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    opener.chmod(0o755)
    game.choose("File", "Preset", "Show the preset's folder")
    game.until(lambda: opened.exists() and opened.read_text() == str(game.home / "presets"), "the file manager")

    opener.write_text("#!/bin/sh\nexit 3\n")  # as it does on a desktop that has none
    game.choose("File", "Show your folder")
    game.until(lambda: f"Cannot show {game.home}: this system has no file manager" in game.output, "the notice")


def test_switching_back_returns_to_the_world_that_was_left(launch):
    game = launch("play", "sandbox", "--world", "hills", "--seed", 15, size=(640, 360))
    left_at = game.wait_live()["position"]
    for name in ("gym", "sandbox"):
        switch(game, name)
    assert game.frames[-1]["position"] == left_at
    assert [path.name for path in game.home.glob("worlds/*.world")] == ["hills.world"]
