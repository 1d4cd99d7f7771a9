import shutil

from app.files.recent import RecentFiles
from app.tuning.editing.presets import find_preset
from tests.support import FIXTURES


def made(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


def test_version_1_opens_and_lists_what_is_still_there(home):
    shutil.copy(FIXTURES / "recent-v1.toml", home / "recent.toml")
    assert RecentFiles().listed() == []
    preset = made(home / "presets" / "high jump.toml")
    assert RecentFiles().listed() == [preset]


def test_two_windows_keep_each_others_files_newest_first_and_built_in_ones_are_left_out(tmp_path):
    a, b, c = (made(tmp_path / f"{name} é#.toml") for name in "abc")
    one, other = RecentFiles(), RecentFiles()
    for path in (a, b, a, find_preset("moon")):
        one.add(path)
    other.add(c)
    one.close()
    other.close()
    assert RecentFiles().listed() == [c, a, b]


def test_a_newer_list_is_left_as_it_is(home, tmp_path):
    (home / "recent.toml").write_text("format = 99\n")
    recent = RecentFiles()
    recent.add(path := made(tmp_path / "a.toml"))
    recent.close()
    assert (recent.listed(), (home / "recent.toml").read_text()) == ([path], "format = 99\n")
