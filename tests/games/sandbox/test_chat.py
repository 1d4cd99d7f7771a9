import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.engine import BlockType, Vec3
from app.games.sandbox.commands import COMMANDS, usage
from tests.support import ROOT
from tests.tuning.editing.saving import save


@pytest.mark.parametrize("text", ["hello", "100%s ##x", "größe\tя", "tp 1 2 3"])
def test_plain_text_is_echoed_as_typed(play, text):
    assert play.say(text)[:2] == (text, "said")


def test_help_lists_every_command(play):
    play.say("/help")
    assert all(any(line.text.startswith(f"/{name}") for line in play.game.chat.lines) for name in COMMANDS)


def test_teleport_takes_absolute_and_relative_coordinates(play):
    assert play.say("/TP  −3.5 ~2 ~").text == "Teleported to -3.5 102 0.5."
    assert play.body.position == Vec3(-3.5, 102, 0.5)


def test_blocks_are_set_in_unloaded_chunks_and_corners_come_in_any_order(play):
    play.say("/setblock 9000000 500 -0.5 ICE")
    assert play.say("/fill 3 103 3 2 100 2 red").text == "Filled 2 × 4 × 2 with red."
    play.say("/setblock 2 100 2 air")
    assert [play.block(*at) for at in ((9e6, 500, -1), (3, 103, 3), (2, 100, 2))] == [
        BlockType.ICE,
        BlockType.RED,
        None,
    ]


def test_filling_over_the_player_lifts_them_out(play):
    play.say("/fill ~-2 ~ ~-2 ~2 ~40 ~2 stone")
    play.run(0.1)
    assert play.body.position.y == 141


def test_the_spawn_point_is_where_a_fall_ends(play):
    play.say("/spawnpoint")
    play.say("/tp 0 -20 0")
    play.run(0.2)
    assert play.body.position == Vec3(0.5, 100, 0.5)


def test_set_and_preset_can_be_undone(play):
    assert play.say("/set walkSpeed 7.5").text == "walk_speed = 7.5 m/s (was 6.2)"
    assert play.say("/get materials.ice.friction").text.startswith("ice_friction = 0.04")
    assert play.say("/preset Moon").text == "Loaded moon."
    play.game.tuner.undo()
    assert (play.game.settings.walk_speed, play.game.settings.gravity) == (7.5, -28)
    play.game.tuner.undo()
    assert play.game.settings.walk_speed == 6.2


def test_a_preset_name_may_hold_spaces(play):
    play.say("/set gravity -9")
    save(play.game.tuner, "my low one")
    play.say("/preset defaults")
    assert play.game.settings.gravity == -28
    play.say("/preset my low one")
    assert play.game.settings.gravity == -9


def state(play):
    game = play.game
    return game.chunks.revision, game.settings.values(), tuple(play.body.position), tuple(game.player.spawn)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("/", "Allowed: help"),
        ("/fil", 'Did you mean "fill"'),
        ("/tp 1 2", "/tp X Y Z"),
        ("/spawnpoint 1", "/spawnpoint [X Y Z]"),
        ("/tp 6,5 100 0", "comma"),
        ("/tp nan 100 0", "X must be a number"),
        ("/tp 0 inf 0", "Y must be a number"),
        ("/tp 1_0 0 0", "X must be a number"),
        ("/tp 0 0 1e999", "Z must be from -100000000 to 100000000"),
        ("/spawnpoint 0 -21 0", "Y must be from -20"),
        ("/setblock 0 0 0 stoen", 'Did you mean "stone"'),
        ("/fill 0 0 0 512 0 0 stone", "512 a side"),
        ("/fill 0 0 0 200 200 200 stone", "2,000,000 blocks"),
        ("/set walk_speed 6,5", "comma"),
        ("/set walk_speed nan", "0 to 100"),
        ("/set walk_speed 6 5", "0 to 100"),
        ("/set gravity 20", "write -20"),
        ("/get gravty", 'Did you mean "gravity"'),
        ("/preset mooon", 'Did you mean "moon"'),
    ],
)
def test_a_bad_command_says_what_is_allowed_and_changes_nothing(play, line, advice):
    before = state(play)
    answer = play.say(line)
    assert answer.kind == "error" and advice in answer.text
    assert state(play) == before


WORDS = st.sampled_from(["0", "~", "~-3", "1e3", "-", ".", "~~", "air", "width", "1/0", "%s"]) | st.text(max_size=6)


@settings(max_examples=300, suppress_health_check=list(HealthCheck))
@given(name=st.sampled_from(list(COMMANDS)), words=st.lists(WORDS, max_size=7))
def test_any_line_gets_an_answer_and_an_error_changes_nothing(play, name, words):
    chat, before = play.game.chat, state(play)
    chat.begin(" ".join([f"/{name}", *words]))
    chat.lines.clear()
    chat.complete()
    assert play.say(chat.draft).kind == "answer" or state(play) == before
    play.run(0.02)


def test_history_goes_back_and_returns_to_the_unsent_line(play):
    chat = play.game.chat
    for text in ("one", "two", "two"):
        play.say(text)
    chat.begin("thr")
    drafts = [chat.recall(back) or chat.draft for back in (1, 1, -1, -1, -1)]
    assert drafts == ["two", "one", "two", "thr", "thr"]


@pytest.mark.parametrize(
    ("typed", "completions"),
    [
        ("/sp", ["/spawnpoint "]),
        ("/se", ["/setblock", "/set", "/setblock"]),
        ("/set grav", ["/set gravity "]),
        ("/get buoy", ["/get water_buoyancy "]),
        ("/setblock 1 2 3 sand", ["/setblock 1 2 3 sandstone", "/setblock 1 2 3 sand"]),
        ("/preset mo", ["/preset moon ", "/preset moon "]),
        ("/tp ", ["/tp ~ ", "/tp ~ ~ "]),
        ("hello", ["hello"]),
    ],
)
def test_tab_completes_and_then_cycles(play, typed, completions):
    chat = play.game.chat
    chat.begin(typed)
    assert [chat.complete() or chat.draft for _ in completions] == completions


def test_the_manuals_examples_run(play):
    page = (ROOT / "docs" / "games.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"^\| `(/.*?)` \| `(.*?)` \|", page, re.MULTILINE))
    assert list(examples) == [usage(name) for name in COMMANDS]
    assert {play.say(example).kind for example in examples.values()} == {"answer"}
