import random

import pytest

from app import _core
from app.engine import BlockType
from app.tuning.editing import block_history
from app.tuning.editing.change_history import MAX_ENTRIES


@pytest.fixture
def flat(open_sandbox):
    play = open_sandbox(terrain="flat")
    play.run(0.1)
    return play


def state(play):
    built = {at: changes for at, changes in play.game.chunks.edits() if set(changes) != {255}}
    return built, play.game.settings.values()


def test_undo_takes_back_the_latest_edit_or_setting_and_says_which(flat):
    assert flat.block(0, -1, -1) is BlockType.GRASS  # and it is loaded, as streaming would have it
    flat.game.camera.pitch = -60
    flat.hold("mouse_left")
    flat.say("/set gravity -20")
    flat.hold("mouse_right")
    flat.say("/fill 5 0 5 7 1 8 ice")
    flat.say("/fill 5 0 5 7 1 8 ice")  # changes nothing
    assert [flat.say("/undo").text for _ in range(5)] == [
        "Undone: Fill 3 × 2 × 4 with ice.",
        "Undone: Place planks at 0 -1 -1.",
        "Undone: Gravity: -20 back to -28.",
        "Undone: Break grass at 0 -1 -1.",
        "Nothing to undo.",
    ]
    assert flat.block(0, -1, -1) is BlockType.GRASS and flat.game.settings.gravity == -28
    assert flat.say("/redo").text == "Redone: Break grass at 0 -1 -1."


def test_a_block_edit_leaves_an_undone_setting_to_be_redone(flat):
    for line in ("/set gravity -20", "/undo", "/setblock 5 0 5 red", "/undo", "/redo", "/redo"):
        flat.say(line)
    assert (flat.block(5, 0, 5), flat.game.settings.gravity) == (BlockType.RED, -20)
    assert flat.say("/undo").text.startswith("Undone: Gravity")


@pytest.mark.parametrize("seed", range(8))
def test_any_order_of_edits_undos_and_jumps_gives_each_line_its_own_state(flat, seed):
    chance, changes = random.Random(seed), flat.game.changes
    states = [state(flat)]  # of each line up to the one in force
    for turn in range(80):
        if chance.random() < 0.55:
            corners = " ".join(str(chance.randint(-18, 18)) for _ in range(6))
            block = chance.choice(["air", "red", "water"])
            flat.say(chance.choice([f"/fill {corners} {block}", f"/set gravity {-1 - turn}"]))
            states += [now] if (now := state(flat)) != states[-1] else []
        elif chance.random() < 0.5:
            states += [state(flat)] if changes.redo() else []
        else:
            changes.catch_up()
            was, back = changes.position, chance.randint(max(0, changes.position - 4), changes.position)
            for position in (back, was, back):
                changes.go_to(position)
                assert (changes.position, state(flat)) == (position, states[position])
            del states[back + 1 :]


def test_what_is_undone_is_saved_recorded_and_felt(flat, open_sandbox):
    flat.say("/fill -2 0 -2 2 3 2 brick")
    flat.run(0.1)
    assert flat.body.position.y == pytest.approx(4, abs=0.1)
    flat.say("/undo")
    flat.run(1)
    assert flat.body.position.y == pytest.approx(0, abs=0.1)
    recording = _core.ReplayBuffer(flat.loop.core).recording()
    assert recording.trail(recording.steps, {}).first_difference is None
    flat.game.close()
    assert state(open_sandbox(terrain="flat"))[0] == {}


def test_the_oldest_edits_are_forgotten_to_bound_memory_and_settings_never_for_them(flat):
    history = flat.game.builder.history
    flat.say("/set gravity -20")
    for height in range(15, 15 + 9 * 32, 32):
        flat.say(f"/fill 8 {height} 8 519 {height + 6} 519 red")  # as many chunks as a fill can touch
    assert sum(entry.fill.chunks for entry in history.entries[1:]) <= block_history.MAX_CHUNKS
    history.go_to(0)
    assert [flat.block(519, 15 + 32 * index, 519) for index in range(9)] == [BlockType.RED] * 2 + [None] * 7
    for x in range(MAX_ENTRIES + 5):
        history.fill((x, 0, 0), (x, 0, 0), BlockType.RED, "Place")
    assert len(history.entries) == MAX_ENTRIES
    while flat.game.changes.undo():
        pass
    assert flat.game.settings.gravity == -28 and flat.block(MAX_ENTRIES, 0, 0) is None
