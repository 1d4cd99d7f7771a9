"""Sandbox, played with real keys and clicks."""

import shutil
from contextlib import closing, suppress

import pytest

from app.engine import BlockType, InputError
from app.games.sandbox.world_file import WorldFile


@pytest.fixture
def sandbox(launch):
    def start(*arguments, size=(640, 400)):
        game = launch("play", "sandbox", *arguments, size=size, config={"render_distance": 1})
        game.wait_live()
        return game

    return start


def say(game, text):
    """Types without waiting for the chat to open, as a quick typist does."""
    since = len(game.frames)
    game.type("t" + text)
    game.key("Return")
    opened = game.wait(lambda frame: frame["gate"] == "chat", since=since)
    game.wait(lambda frame: frame["gate"] is None, since=game.frames.index(opened))


def on_disk(game, name="default"):
    """The saved player, read from a copy since the file is locked. None while a write is under way."""
    copy = shutil.copy(game.home / "worlds" / f"{name}.world", game.home / "copy")
    with suppress(InputError), closing(WorldFile(copy)) as file:
        return file.read().player


def test_what_was_built_carries_the_player_after_a_kill(sandbox):
    game = sandbox("--world", "tower")
    say(game, "/fill -3 89 -3 3 89 3 brick")
    game.key("f")
    say(game, "/tp 0.5 93 0.5")
    for _ in range(3):
        game.look(0, 400)
        game.wait_frames()
    game.click(button=3)
    game.key("f")
    stood = game.wait_live()["position"]
    assert stood == pytest.approx([0.5, 91, 0.5], abs=0.1)

    since = len(game.frames)
    say(game, "wasd wasd eft 100%s ##x")
    assert game.wait_text("wasd") == "wasd wasd eft 100%s ##x"
    assert all(frame["position"] == pytest.approx(stood, abs=0.1) for frame in game.frames[since:])
    assert {(frame["position"][0], frame["position"][2]) for frame in game.frames[since:]} == {(0.5, 0.5)}
    game.until(lambda: (player := on_disk(game, "tower")) and abs(player.position[1] - 91) < 0.001)
    game.kill()

    again = sandbox("--world", "tower")
    assert again.wait_frames(10)["position"] == pytest.approx([0.5, 91, 0.5], abs=0.001)
    again.click(button=1)
    again.wait(lambda frame: frame["on_ground"] and frame["position"][1] < 90.1, "the fall onto the platform")


def test_the_chat_completes_recalls_and_forgets_an_unsent_line(sandbox):
    game = sandbox()
    game.type("/g\tgrav\t")
    game.key("Return")
    game.wait_text("gravity = -28")
    game.type("tnever sent")
    game.key("Escape", "t", "Up", *["BackSpace"] * 7)
    game.type("width")
    game.key("Return")
    game.wait_text("width = 0.6")
    assert not any("never" in text for text in game.texts())


def test_the_inventory_fills_the_hotbar_by_click_key_and_drag(sandbox):
    game = sandbox()
    game.wheel(-1)
    game.wait_text("Cobble")
    game.key("e")
    game.wait_gate("inventory")
    game.click("red")
    game.move(*game.find("green").at())
    game.wait_text("Green")
    game.key("3")
    game.drag(game.find("blue").at(), game.find("slot_4").at())
    game.drag(game.find("slot_4").at(), game.find("slot_1").at())
    game.key("e")
    game.wait_gate(None)
    game.quit()
    assert on_disk(game).hotbar[:4] == (BlockType.BLUE, BlockType.RED, BlockType.GREEN, BlockType.PLANKS)


def test_worlds_are_created_renamed_opened_and_deleted_from_the_menu(sandbox):
    game = sandbox(size=(900, 600))
    home = game.frames[-1]["position"]

    def names():
        return sorted(path.stem for path in (game.home / "worlds").glob("*.world"))

    def open_page():
        game.key("Escape")
        game.click("Worlds")

    open_page()
    game.click("New world")
    game.type("Default\t15")
    game.key("Return")
    game.wait_text("already a world")
    game.type("100%s ##x")
    game.key("Return")
    game.wait(lambda frame: frame["gate"] is None and frame["position"] != home)
    open_page()
    game.wait_text("seed 15")
    game.click("Rename", within="100%s ##x")
    game.type("lake")
    game.key("Return")
    game.until(lambda: names() == ["default", "lake"])
    game.click("Open", within="default")
    game.wait(lambda frame: frame["gate"] is None and frame["position"] == home)
    open_page()
    for answer, left in (("Cancel", ["default", "lake"]), ("Delete##dialog", ["default"])):
        game.click("Delete", within="lake")
        game.click(answer)
        game.until(lambda left=left: "Cancel" not in game.texts() and names() == left)


def test_an_empty_world_is_made_in_the_menu_and_undo_takes_back_whatever_came_last(sandbox):
    game = sandbox("--terrain", "flat", size=(900, 600))
    game.key("Escape")
    for button in ("Worlds", "New world", "Empty", "Create"):
        game.click(button)
    game.wait_live()
    say(game, "/fill -1 0 -1 1 1 1 brick")
    game.wait(lambda frame: frame["position"][1] > 1.9, "the lift onto the bricks")
    say(game, "/set gravity -20")
    game.key("u")
    game.wait_text("Gravity: -20 back to -28")
    game.key("ctrl+z")
    game.wait_text("Fill 3 × 2 × 3 with brick")
    game.wait(lambda frame: frame["on_ground"] and frame["position"][1] < 0.1, "the fall onto the platform")
    game.focus_panels()
    game.key("ctrl+y")
    game.wait_text("Redo")
    game.key("F1")
    game.wait(lambda frame: frame["position"][1] > 1.9, "the bricks again")
    game.quit()
    with closing(WorldFile(game.home / "worlds" / "World 1.world")) as file:
        assert file.terrain.kind == "empty"


def test_a_second_window_on_the_same_world_is_refused(sandbox, launch):
    sandbox()
    second = launch("play", "sandbox")
    assert second.exit_status() == 2
    assert "open in another Activerse window" in second.output and "Traceback" not in second.output


def test_a_damaged_world_gives_a_notice_and_stays_as_it_is(sandbox, tmp_path):
    path = tmp_path / "home" / "worlds" / "default.world"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"SQLite format 3\0" * 99)
    game = sandbox()
    game.wait_text("Not saving")
    game.quit()
    assert "is damaged" in game.output and path.read_bytes() == b"SQLite format 3\0" * 99
