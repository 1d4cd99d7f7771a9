import pytest

from app.engine import PhysicsSettings
from app.tuning.editing.setting_search import find_settings, search_words
from panels.context import Command
from panels.shell.command_search import find
from panels.shell.commands import Listed

COMMANDS = [
    Command("Save preset", print, "File/save"),
    Command("Save preset as…", print, "File/save"),
    Command("Export to an engine…", print, "File/export", words="godot, unity"),
    Command("Delete preset", print, "File/manage/Preset", enabled=lambda: False),
    Command("Delete level", print, "File/manage/Level"),
    Command("Jump velocity", print, words="jump height"),
    Command("Air jumps", print, words="double jump, multi jump"),
    Command("Air jump scale", print, words="double jump"),
    Command("Fall gravity scale", print),
    Command("Gravity", print),
    Command("Field of view", print),
    Command("Légère ##2", print, kind="Preset"),
]


def labels(text):
    return [one.command.label for one in find(text, [Listed(command, "") for command in COMMANDS])]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("save", "Save preset"),
        ("as save", "Save preset as…"),
        ("GODOT", "Export to an engine…"),
        ("delete", "Delete level"),
        ("double jump", "Air jumps"),
        ("grav", "Gravity"),
        ("gravty", "Gravity"),
        ("garvity", "Gravity"),
        ("jumpvel", "Jump velocity"),
        ("fov", "Field of view"),
        ("preset legere", "Légère ##2"),
    ],
)
def test_the_likeliest_comes_first(text, first):
    assert labels(text)[0] == first


def test_every_word_must_match_and_no_words_list_all_that_can_be_done():
    assert labels("save gravity") == labels("zzz") == []
    assert len(labels(" ")) == len(COMMANDS) - 1


def test_the_palette_finds_a_setting_by_all_that_the_filter_does():
    for setting in PhysicsSettings.declared().values():
        listed = [Listed(Command(setting.label, print, words=search_words(setting)), "")]
        for phrase in search_words(setting).split(","):
            for text in (phrase, phrase.replace(" ", ""), phrase.strip()[:3]):
                assert not find_settings([setting], text) or find(text, listed), text
