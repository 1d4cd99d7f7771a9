import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engine.errors import MachineError
from app.tuning.editing.layout import DEFAULT_SIZES, Layout, load_layout
from app.tuning.editing.preferences import Options, load_options, rebound
from tests.support import FIXTURES


def test_version_1_files_open(home):
    for name in ("options", "layout"):
        shutil.copy(FIXTURES / f"{name}-v1.toml", home / f"{name}.toml")
    options, layout = load_options(pytest.fail), load_layout(pytest.fail)
    assert options.settings == Options(sensitivity=1.5, invert_y=True, fov=85, volume=40, ui_scale=125)
    assert options.names == {"jump": "mouse_right"}
    sizes = DEFAULT_SIZES["tuning"]._replace(left_width=400, bottom_height=220, lower_open=False)
    for opened in layout, layout.save_if_changed() or load_layout(pytest.fail):
        assert (opened.settings.sizes("tuning"), opened.settings.welcomed) == (sizes, True)
        assert opened.names == {"tuning_left": "Changes"}
    assert (home / "layout.toml").read_bytes() == (FIXTURES / "layout-v1.toml").read_bytes()


def test_sizes_that_the_single_layout_never_changed_become_those_of_the_workspaces(home):
    (home / "layout.toml").write_text("format = 1\nleft_width = 320\nbottom_height = 170\nwelcomed = true\n")
    assert load_layout(pytest.fail).settings == Layout(welcomed=True)


def test_timing_takes_over_the_single_layouts_right_dock_and_tall_timeline(home):
    (home / "layout.toml").write_text(
        'format = 1\nright_width = 230\nright_split = 0.5\nbottom_tall = true\n[front]\nleft = ""\nall = "Steps"\n'
    )
    layout = load_layout(pytest.fail)
    assert layout.settings == Layout(timing_left_width=260, timing_lower_height=360, timing_bottom_height=446)
    assert layout.names == {"tuning_all": "Steps"}


def test_version_1_workspaces_open_and_come_before_the_single_layout(home):
    for name in ("workspaces", "layout"):
        shutil.copy(FIXTURES / f"{name}-v1.toml", home / f"{name}.toml")
    layout = load_layout(pytest.fail)
    assert layout.settings.sizes("tuning") == (350, 260, 140, True, True, False)
    assert layout.settings.sizes("timing") == (280, 200, 450, True, True, True)
    assert layout.names == {"level_lower": "Chunks"}


def test_only_a_change_is_written_and_it_comes_back(home):
    options = load_options(pytest.fail)
    options.save_if_changed()
    assert not (home / "options.toml").exists()
    options.settings.fov, options.names["jump"] = 90, "c"
    options.save_if_changed()
    again = load_options(pytest.fail)
    assert (again.settings.fov, again.names) == (90, {"jump": "c"})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 2\n", "format 2 is newer"),
        ("volume = 10\nfov = 500\n", "line 2"),
        ('volume = 10\n[keys]\njump = "spce"\n', 'Did you mean "space"'),
        ('[keys]\njump = "escape"\n', "line 2"),
        ("fov = = 1", "line 1"),
    ],
)
def test_a_bad_file_is_reported_once_and_neither_applied_nor_overwritten(home, text, words):
    (home / "options.toml").write_text(text)
    warnings = []
    options = load_options(warnings.append)
    assert (options.settings, options.names) == (Options(), {})
    options.settings.fov = 90
    options.save_if_changed()
    assert len(warnings) == 1 and words in warnings[0]
    assert (home / "options.toml").read_text() == text


@pytest.mark.parametrize("file", ["layout.toml", "workspaces.toml"])
def test_a_newer_layout_is_refused_by_name(home, file):
    (home / file).write_text("format = 2\nleft_width = 400\n")
    warnings = []
    assert load_layout(warnings.append).settings == Layout()
    assert len(warnings) == 1 and "format 2 is newer" in warnings[0]


def test_an_unwritable_home_is_reported_once(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("ACTIVERSE_HOME", str(home / "file" / "home"))
    options = load_options(pytest.fail)
    options.settings.fov = 90
    with pytest.raises(MachineError, match="ACTIVERSE_HOME"):
        options.save_if_changed()
    options.settings.fov = 91
    options.save_if_changed()


@given(st.dictionaries(st.sampled_from(["jump", "fire", "chat", "of_another_game"]), st.sampled_from("abcde")))
def test_rebinding_leaves_each_action_a_key_of_its_own(choices):
    defaults = {"jump": "a", "fire": "b", "chat": "c"}
    result = rebound(defaults, choices)
    assert result.keys() == defaults.keys() and len(set(result.values())) == 3
    assert rebound(defaults, result) == result
    own = {action: key for action, key in choices.items() if action in defaults}
    if len(set(own.values())) == len(own):
        assert own.items() <= result.items()
