"""The menu bar, the palette and the file dialogs."""

import os
import sys

import pytest

from app.tuning.editing.presets import read_preset


def ask_palette(game, key, words):
    game.key(key)
    game.find("find")
    game.type(words)
    game.key("Return")


def answer(game, text):
    game.find("name")
    game.type(text)
    game.key("Return")


def test_the_palette_works_from_play_by_keyboard_and_the_menus_manage_a_preset(yard):
    game = yard(size=(900, 560))
    presets = game.home / "presets"
    ask_palette(game, "k", "mooon")
    game.wait_text("Loaded moon")
    game.wait_gate(None)
    ask_palette(game, "ctrl+k", "dupl pres")
    answer(game, "50% ##low")
    game.wait_text("Duplicated moon")

    game.wait_gate(None)
    ask_palette(game, "k", "ice friction")
    game.wait_gate("panel")
    game.until(
        lambda: any(
            one.answers_to("ice_friction") and one.window[1] < one.at()[1] < one.window[3] for one in game.items()
        ),
        "the row in view",
    )
    game.choose("Edit")
    assert {"Undo", "Load moon", "Ctrl+Z", "B"} <= set(game.texts())
    game.key("Escape")
    game.click("preset")
    game.click("preset 0", button=3)
    game.click("Rename…")
    answer(game, "snappy")
    game.wait_text("comes with Activerse")
    game.type("low")
    game.key("Return")
    game.wait_text("Renamed 50% ##low to low")
    game.choose("File", "Preset", "Delete preset")
    game.click("Put back")
    game.until((presets / "low.toml").exists, "the file's return")
    game.choose("File", "Preset", "Delete preset")
    game.wait_text("Deleted low")
    assert list(presets.glob("*.toml")) == []
    game.choose("File", "Trash", "Restore low")
    game.until((presets / "low.toml").exists, "the file's return")
    assert "Put back" not in game.texts()
    assert read_preset(presets / "low.toml") == read_preset("moon")
    ask_palette(game, "ctrl+p", "defaults")
    game.wait_text("Loaded defaults")
    game.quit()

    game = yard(size=(900, 560))
    game.focus_panels()
    game.choose("File", "Open recent", "low.toml")
    game.wait_text("Loaded low")
    ask_palette(game, "k", "quit")
    assert game.exit_status() == 0


def test_a_recording_and_a_new_level_open_from_another_game(yard):
    game = yard(size=(900, 560))
    game.key("F9")
    recording = game.until(lambda: next(game.home.glob("recordings/*.avrec"), None), "the recording")
    ask_palette(game, "k", "watch")
    game.click(recording.name)
    game.click("Watch##dialog")
    game.wait_text("go back")
    since = len(game.frames)
    game.drop(recording)
    game.wait(lambda frame: frame["gate"] == "loading", since=since)
    game.wait_text("go back")
    game.key("Return")
    game.until(lambda: "100%s ## crate" in game.texts() and "go back" not in game.texts(), "the first game")
    game.focus_panels()
    ask_palette(game, "k", "mooon")
    game.wait_text("Loaded moon")
    game.key("ctrl+n")
    game.wait_text("Opened new level")
    game.wait_text("The preset moon came along")


def test_the_systems_dialog_leaves_the_loop_running_falls_back_and_ends_with_the_studio(yard, tmp_path):
    """A stand-in for zenity prints what the test puts into `reply`, or fails if that is empty."""
    reply, started, zenity = tmp_path / "reply", tmp_path / "started", tmp_path / "zenity"
    zenity.write_text(
        f"#!{sys.executable}\nimport os, pathlib, time\nreply = pathlib.Path({str(reply)!r})\n"
        f"pathlib.Path({str(started)!r}).write_text(str(os.getpid()))\n"
        "for _ in range(6000):\n    time.sleep(0.01)\n    if reply.exists():\n        break\n"
        "text = reply.read_text()\nreply.unlink()\nprint(text)\nraise SystemExit(0 if text else 5)\n"
    )
    zenity.chmod(0o755)

    def choose(key, text):
        game.key(key)
        game.wait_text("Choose in the system's dialog")
        game.wait_frames(5)
        (tmp_path / "draft").write_text(text)
        (tmp_path / "draft").rename(reply)

    game = yard(config={"system_dialogs": True}, environment={"PATH": str(tmp_path)})
    game.focus_panels()
    choose("ctrl+s", str(tmp_path / "out"))
    game.wait_text("Saved to")
    (bad := tmp_path / "bad.toml").write_text("[physics]\ngravity = 5\n")
    choose("ctrl+o", str(bad))
    game.wait_text("line 2")
    game.find("out.toml")
    game.key("Next", "Next", "Return")
    game.wait_text("Loaded out")
    choose("ctrl+o", "")
    game.wait_text("did not work")
    game.click("Cancel")

    started.unlink()
    game.key("ctrl+o")
    pid = int(game.until(lambda: started.exists() and started.read_text(), "the dialog"))
    game.quit()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
