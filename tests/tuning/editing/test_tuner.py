import shutil

import pytest

from app.engine.errors import InputError
from app.engine.settings import PhysicsSettings
from app.files.atomic import write_atomic
from app.tuning.editing.drafts import draft_path
from app.tuning.editing.library import Library
from app.tuning.editing.presets import BUNDLED, read_preset
from app.tuning.editing.tuner import Tuner
from app.tuning.editing.values import differences
from tests.support import FIXTURES
from tests.tuning.editing.frames import run
from tests.tuning.editing.saving import preset_path, save


def start(preset=None, game="game"):
    return Tuner(PhysicsSettings(walk_speed=8.4), game, preset)


def restart(tuner, preset=None):
    """As after kill -9: a few frames have passed, and nothing is closed."""
    run(tuner)
    return start(preset)


def changes(draft):
    return differences(draft.values, draft.saved)


@pytest.fixture
def mine():
    path = preset_path("mine")
    write_atomic(path, b"# Mine\n[physics]\ngravity = -20\n")
    return path


def test_a_preset_lies_over_the_games_defaults_not_over_the_last_one(mine):
    tuner = start("moon")
    tuner.load("MINE")
    assert tuner.settings == PhysicsSettings(walk_speed=8.4, gravity=-20)
    assert (tuner.preset_name, tuner.unsaved) == ("mine", False)


def test_start_order(mine):
    tuner = start()
    assert (tuner.preset_name, tuner.settings) == ("defaults", PhysicsSettings(walk_speed=8.4))
    tuner.load("mine")
    tuner = restart(tuner)
    assert (tuner.preset_name, tuner.settings.gravity, tuner.unsaved) == ("mine", -20, False)
    tuner.set("gravity", -1 / 3)
    tuner = restart(tuner)
    assert (tuner.preset_name, tuner.settings.gravity, tuner.unsaved) == ("mine", -1 / 3, True)
    assert start("moon").settings.gravity == -1.62
    assert start(game="another/../game").settings.gravity == -28
    save(tuner)
    tuner = restart(tuner)
    assert (tuner.settings.gravity, tuner.unsaved, read_preset(mine)["gravity"]) == (-1 / 3, False, -1 / 3)


def test_an_explicit_preset_leaves_the_draft_on_offer_through_later_tweaks():
    tuner = start()
    tuner.set("gravity", -5)
    tuner = restart(tuner, "heavy")
    assert (tuner.unsaved, [changes(offer) for offer in tuner.offers]) == (False, [["gravity"]])
    tuner.close()
    assert start().settings.gravity == -5
    tuner.set("width", 1)
    tuner = restart(tuner)
    assert (tuner.preset_name, tuner.settings.width) == ("heavy", 1)
    tuner.restore(tuner.offers[-1])
    assert (tuner.preset_name, tuner.settings) == ("defaults", PhysicsSettings(walk_speed=8.4, gravity=-5))
    assert [changes(offer) for offer in restart(tuner).offers] == [["width"]]


def test_two_windows_of_one_game_lose_neither_draft():
    left, right = start(), start()
    for value in (1, 2, 3):
        left.set("width", value)
        run(left)
        right.set("height", value)
        run(right)
    right.set("height", 4)
    tuner = restart(right)
    assert (tuner.settings.height, [offer.values["width"] for offer in tuner.offers]) == (4, [3])


def test_undoing_a_load_reopens_the_earlier_file(mine):
    tuner = start("mine")
    tuner.set("width", 1)
    tuner.load("moon")
    assert len(tuner.offers) == 1
    tuner.undo()
    run(tuner)
    assert (tuner.preset_path, tuner.settings.width, tuner.unsaved, tuner.offers) == (mine, 1, True, [])


def test_undo_after_save_as_stays_with_the_new_file():
    tuner = start("moon")
    tuner.set("width", 1)
    path = save(tuner, "mine")
    tuner.undo()
    assert (tuner.preset_path, tuner.unsaved) == (path, True)


def test_bundled_presets_are_never_saved_over():
    tuner = start("moon")
    assert not tuner.can_save
    with pytest.raises(InputError, match="never overwritten"):
        save(tuner)
    for name in "moon", "Moon":
        with pytest.raises(InputError, match="never overwritten"):
            Library(tuner, "preset", BUNDLED).check_new(preset_path(name))


def test_a_bad_preset_changes_nothing(mine):
    mine.write_text("[physics]\nwalk_speed = 1\ngravity = 3\n")
    tuner = start("moon")
    with pytest.raises(InputError, match="line 3"):
        tuner.load("mine")
    assert (tuner.preset_name, tuner.unsaved, len(tuner.history.entries)) == ("moon", False, 1)
    with pytest.raises(InputError, match='Did you mean "moon"'):
        tuner.load("mooon")


def test_slots_keep_their_own_values_history_and_draft():
    tuner = start()
    tuner.set("gravity", -5)
    tuner.swap()
    assert (tuner.slot, tuner.settings.gravity, tuner.other_values["gravity"]) == ("B", -28, -5)
    tuner.load("moon")
    tuner = restart(tuner)
    assert (tuner.slot, tuner.preset_name, tuner.settings.gravity) == ("B", "moon", -1.62)
    tuner.swap()
    assert (tuner.slot, tuner.preset_name, tuner.settings.gravity) == ("A", "defaults", -5)
    tuner.undo()
    assert (tuner.settings.gravity, tuner.other_values["gravity"]) == (-28, -1.62)


def test_an_edit_reloads_and_a_broken_one_keeps_the_last_good_values(mine):
    tuner = start("mine")
    mine.write_text("[physics]\ngravity = -10\n")
    run(tuner)
    assert (tuner.settings.gravity, tuner.unsaved) == (-10, False)
    mine.write_text("[physics]\nwalk_speed = 1\ngravity = -9,8\n")
    tuner.notices.clear()
    run(tuner, 10)
    assert (tuner.settings.gravity, tuner.settings.walk_speed) == (-10, 8.4)
    assert [("line 3" in text, error) for text, error in tuner.notices] == [(True, True)]
    assert restart(tuner).settings.gravity == -10
    with pytest.raises(InputError, match="line 3"):
        save(tuner)
    mine.write_text("[physics]\ngravity = -9.8\n")
    run(tuner)
    assert (tuner.settings.gravity, tuner.problem) == (-9.8, None)


@pytest.mark.parametrize(("meanwhile", "frames"), [("", 1), ("", 3), ("", 30), ("\n", 3), (None, 3), (None, 30)])
def test_the_empty_moment_of_an_editors_save_is_not_loaded(mine, meanwhile, frames):
    tuner = start("mine")
    run(tuner)
    mine.unlink() if meanwhile is None else mine.write_text(meanwhile)
    run(tuner, frames)
    assert tuner.settings.gravity == -20
    mine.write_text("[physics]\ngravity = -10\n")
    run(tuner)
    assert ([entry.values["gravity"] for entry in tuner.history.entries], tuner.problem) == ([-20, -10], None)


def test_a_save_that_arrives_in_parts_is_one_step_of_undo(mine):
    tuner = start("mine")
    run(tuner, 10)
    for text in ("[physics]\n", "[physics]\ngravity = -10\n"):
        mine.write_text(text)
        run(tuner)
    assert [entry.values["gravity"] for entry in tuner.history.entries] == [-20, -10]


@pytest.mark.parametrize("name", [None, "mine"])
@pytest.mark.parametrize("frames", [0, 3])
@pytest.mark.parametrize("away", ["slot B", "a second load"])
def test_an_edit_seen_elsewhere_in_the_window_is_still_asked_about(mine, away, frames, name):
    tuner = start("mine")
    tuner.set("width", 1)
    tuner.swap() if away == "slot B" else tuner.load("mine")
    mine.write_text("[physics]\ngravity = -10\n")
    run(tuner)
    assert tuner.settings.gravity == -10
    tuner.swap() if away == "slot B" else tuner.history.go_to(1)
    run(tuner, frames)
    with pytest.raises(InputError, match="another program"):
        save(tuner, name)
    tuner.resolve("both")
    save(tuner, name)
    assert (read_preset(mine)["gravity"], read_preset(mine)["width"]) == (-10, 1)


def test_saving_one_slot_leaves_the_other_to_compare_with(mine):
    tuner = start("mine")
    tuner.swap()
    tuner.set("gravity", -5)
    save(tuner)
    tuner.swap()
    run(tuner)
    assert (tuner.settings.gravity, tuner.saved.gravity, tuner.conflict) == (-20, -5, None)


def test_redoing_a_load_puts_the_changes_on_offer_again():
    tuner = start()
    tuner.set("width", 1)
    tuner.load("moon")
    tuner.undo()
    run(tuner)
    tuner.redo()
    assert [changes(offer) for offer in restart(tuner).offers] == [["width"]]


@pytest.mark.parametrize("ending", ["quit", "kill"])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_deleted_folder_gets_its_draft_again(home, resumed, ending):
    tuner = start()
    tuner.set("gravity", -5)
    tuner = restart(tuner) if resumed else tuner
    run(tuner)
    shutil.rmtree(home)
    tuner.close() if ending == "quit" else run(tuner, 12)
    assert start().settings.gravity == -5


def test_a_draft_that_fails_at_the_last_moment_says_so():
    tuner = start()
    tuner.set("gravity", -5)
    write_atomic(draft_path("game").parent, b"a file where the folder should be")
    tuner.close()
    assert [("not being kept" in text, error) for text, error in tuner.notices] == [(True, True)]


@pytest.mark.parametrize("while_closed", [False, True])
@pytest.mark.parametrize(("keep", "expected"), [("mine", (-20, 1)), ("file", (-10, 0.6)), ("both", (-10, 1))])
def test_when_both_sides_changed_the_user_decides(mine, while_closed, keep, expected):
    tuner = start("mine")
    tuner.set("width", 1)
    run(tuner)
    mine.write_text("[physics]\ngravity = -10\n")
    tuner = start() if while_closed else tuner
    run(tuner)
    assert (tuner.conflict["gravity"], tuner.settings.gravity) == (-10, -20)
    tuner.resolve(keep)
    assert (tuner.settings.gravity, tuner.settings.width) == expected
    assert (tuner.conflict, tuner.saved.gravity, restart(tuner).conflict) == (None, -10, None)


def test_saving_never_overwrites_an_edit_that_was_not_yet_noticed(mine):
    tuner = start("mine")
    tuner.set("width", 1)
    mine.write_text("[physics]\ngravity = -10\n")
    with pytest.raises(InputError, match="another program"):
        save(tuner)
    assert read_preset(mine) == {"gravity": -10}


def test_a_deleted_preset_does_not_take_the_draft_with_it(mine):
    tuner = start("mine")
    tuner.set("width", 1)
    tuner.close()
    mine.unlink()
    tuner = start()
    assert (tuner.preset_path, tuner.settings.gravity, tuner.settings.width) == (None, -20, 1)


def test_export_all_or_only_the_changes(tmp_path):
    tuner = start()
    tuner.set("gravity", -5)
    tuner.export(tmp_path / "all.toml")
    tuner.export(tmp_path / "few.toml", only_changed=True)
    assert read_preset(tmp_path / "all.toml") == tuner.settings.values()
    assert read_preset(tmp_path / "few.toml") == {"gravity": -5}
    assert tuner.export_text(only_changed=True) == (tmp_path / "few.toml").read_text("utf-8")
    assert tuner.unsaved


def test_a_run_of_nudges_undoes_together_until_a_pause():
    tuner = start()
    tuner.set("jump_velocity", 10)
    for frames in (1, 1, 10, 1):
        tuner.nudge(1)
        run(tuner, frames)
    assert [entry.values["jump_velocity"] for entry in tuner.history.entries] == [11.8, 10, 10.6, 10.8]


@pytest.mark.parametrize("text", [b"format = 2\n", b"\0\0\0", b'slot = "A"\n[slots.A]\npreset = 3\n'])
def test_an_unreadable_draft_is_reported_and_kept(text):
    write_atomic(draft_path("game"), text)
    tuner = start()
    tuner.set("gravity", -5)
    tuner.close()
    assert [error for _, error in tuner.notices] == [True]
    assert text in [path.read_bytes() for path in draft_path("game").parent.iterdir()]


def test_a_home_that_cannot_be_written_gives_one_notice_then_recovers():
    folder = draft_path("game").parent
    write_atomic(folder, b"a file where the folder should be")
    tuner = start()
    for value in range(1, 30):
        tuner.set("walk_speed", value)
        run(tuner)
    assert [("ACTIVERSE_HOME" in text, error) for text, error in tuner.notices] == [(True, True)]
    folder.unlink()
    run(tuner, 20)
    assert start().settings.walk_speed == 29


def test_a_version_1_draft_opens(mine):
    draft_path("game").parent.mkdir()
    shutil.copy(FIXTURES / "draft-v1.toml", draft_path("game"))
    tuner = start()
    assert (tuner.slot, tuner.preset_path, tuner.settings.gravity, tuner.saved.gravity) == ("B", mine, -12.5, -20)
    assert (tuner.other_values["width"], tuner.offers[0].path.stem, tuner.conflict) == (1, "moon", None)
