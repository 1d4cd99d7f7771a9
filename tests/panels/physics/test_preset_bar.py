"""Files dropped on the window, which xdotool cannot send."""

from types import SimpleNamespace

import pytest

from app.engine import World
from app.studio.notices import NoticeBoard
from app.tuning.editing.tuner import Tuner
from panels.physics.preset_bar import PresetBar


@pytest.fixture
def context():
    return SimpleNamespace(files=None, focus=None, tuner=Tuner(World().settings, "game"), notices=NoticeBoard())


def drop(context, path, text):
    path.write_text(text)
    with context.notices.reporting_errors():
        return PresetBar(context).drop(path)
    return True


def test_a_dropped_preset_loads(context, tmp_path):
    assert drop(context, tmp_path / "Low.TOML", "[physics]\ngravity = -5\n")
    assert context.tuner.settings.gravity == -5
    assert [(notice.text, notice.error) for notice in context.notices.showing] == [("Loaded Low.", False)]


def test_a_broken_one_gives_a_notice_and_other_files_are_left_to_others(context, tmp_path):
    assert drop(context, tmp_path / "low.toml", "[physics]\nwalk_speed = 1\ngravity = 5\n")
    assert not drop(context, tmp_path / "low.txt", "[physics]\nwalk_speed = 1\n")
    assert context.tuner.settings.walk_speed == 6.2
    assert [("line 3" in notice.text, notice.error) for notice in context.notices.showing] == [(True, True)]
