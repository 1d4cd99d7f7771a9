"""Windows that share a folder. Each tweak has a value of its own, so that it can be traced."""

import itertools
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from app.engine.errors import InputError
from app.engine.settings import PhysicsSettings
from app.files.folders import is_file
from app.games.optishoot.weapon_set import WeaponSet
from app.tuning.editing.preferences import load_options
from app.tuning.editing.presets import read_preset
from app.tuning.editing.tuner import Tuner
from tests.tuning.editing.frames import run
from tests.tuning.editing.saving import preset_path, save

SEEDS = range(20)
FILES = ("one", "two")


def start(preset=None):
    return Tuner(PhysicsSettings(), "game", preset)


def in_file(name):
    return set(read_preset(name).items()) if is_file(preset_path(name)) else set()


def shown(tuner):
    return set(tuner.settings.values().items())


def act(tuner, chance, value, owed):
    """One thing that a user does. A tweak stops being owed only when they replace it in a window that shows it."""
    action = chance.choice(["edit"] * 4 + ["load", "load", "save", "save", "swap", "restore", "undo", "redo", "wait"])
    before, baseline = shown(tuner), tuner.baseline
    if action == "edit":
        tuner.set(name := chance.choice(["walk_speed", "jump_velocity", "air_drag"]), value)
        owed -= before - shown(tuner)
        owed.add((name, value))
    elif action in ("undo", "redo"):
        getattr(tuner, action)()
        if tuner.baseline is baseline:
            owed -= before - shown(tuner)
    elif action == "load":
        tuner.load(chance.choice([None, "moon", *filter(in_file, FILES)]))
    elif action == "save":
        name = chance.choice(FILES)
        # Save As asks before it replaces another file.
        seen = set(tuner.saved.values().items()) if tuner.preset_name == name else in_file(name)
        with suppress(InputError):
            save(tuner, name)
            owed -= seen - in_file(name)
    elif action == "swap":
        tuner.swap()
    elif action == "restore" and tuner.offers:
        tuner.restore(chance.choice(tuner.offers))
    run(tuner, 3 if action == "wait" else chance.randrange(2))
    if tuner.conflict and chance.random() < 0.5:
        tuner.resolve("mine")


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_no_order_of_edits_loads_saves_and_quits_loses_a_tweak(seed):
    chance, windows, owed = random.Random(seed), {}, set()
    for step in range(60):
        if (side := chance.randrange(2)) not in windows:
            windows[side] = start(chance.choice([None, None, "heavy"]))
        elif chance.random() < 0.08:
            windows.pop(side).close()
        elif chance.random() < 0.04:
            run(windows.pop(side))  # and then it is killed
        else:
            act(windows[side], chance, 1.001 + step / 100, owed)
    for tuner in windows.values():
        tuner.close()
    tuner = start()
    places = [tuner.settings.values(), tuner.other_values, *(offer.values for offer in tuner.offers)]
    assert owed - set().union(*(values.items() for values in places), *map(in_file, FILES)) == set()


def test_what_one_window_had_on_offer_outlives_the_others_tweak():
    left, right = start(), start()
    left.set("gravity", -11)
    left.load("moon")
    left.close()
    right.set("gravity", -22)
    right.close()
    tuner = start()
    assert (tuner.settings.gravity, [offer.values["gravity"] for offer in tuner.offers]) == (-22, [-11])


def test_windows_that_quit_at_the_same_moment_take_turns():
    windows = [start() for _ in range(6)]
    for speed, tuner in enumerate(windows):
        tuner.set("walk_speed", speed)
    with ThreadPoolExecutor(len(windows)) as pool:
        list(pool.map(Tuner.close, windows))
    tuner = start()
    assert {tuner.settings.walk_speed, *(offer.values["walk_speed"] for offer in tuner.offers)} == set(range(6))


def test_idle_windows_leave_the_draft_alone(home):
    windows = [start(), start()]
    stamps = []
    for speed, tuner in enumerate(windows):
        tuner.set("walk_speed", speed)
    for tuner in windows * 3:
        run(tuner)
        stamps.append([path.stat().st_mtime_ns for path in (home / "drafts").glob("*.toml")])
    assert stamps[1] == stamps[-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_order_of_edits_saves_and_quits_loses_a_tweak_to_a_weapon(seed):
    chance, windows, expected = random.Random(seed), {}, {}
    untouched = list(itertools.product(["rifle", "shotgun"], ["damage", "magazine", "range", "recoil", "headshot"]))
    chance.shuffle(untouched)
    while untouched:
        if (side := chance.randrange(2)) not in windows:
            windows[side] = WeaponSet(pytest.fail)
        elif (roll := chance.random()) < 0.15:
            windows.pop(side).close()
        elif roll < 0.3:
            for weapon, name in expected:  # saving an older tweak, which this window started with, chooses it
                document = windows[side].documents[weapon]
                if (value := getattr(document.settings, name)) != getattr(document.saved, name):
                    expected[weapon, name].add(value)
            windows[side].save()
            run(windows[side], 1)
        else:
            weapon, name = untouched.pop()
            expected[weapon, name] = {4}
            for value in (3, 4):
                windows[side].documents[weapon].set(name, value)
                run(windows[side], chance.randrange(3))
    for window in windows.values():
        window.close()
    weapons = WeaponSet(pytest.fail).weapons
    assert [
        (weapon, name) for (weapon, name), one in expected.items() if getattr(weapons[weapon], name) not in one
    ] == []


def test_a_tweak_that_a_window_only_started_with_does_not_undo_a_later_one():
    left = WeaponSet(pytest.fail)
    left.documents["rifle"].apply({"damage": 30, "recoil": 3})
    run(left)
    right = WeaponSet(pytest.fail)
    left.documents["rifle"].apply({"damage": 40, "recoil": 0.45})
    left.close()
    right.documents["rifle"].set("magazine", 5)
    right.close()
    rifle = WeaponSet(pytest.fail).weapons["rifle"]
    assert (rifle.damage, rifle.recoil, rifle.magazine) == (40, 0.45, 5)


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_options_and_keys_keep_the_latest_change_to_each(seed):
    chance, expected = random.Random(seed), {}
    windows = [load_options(pytest.fail), load_options(pytest.fail)]
    for step, key in enumerate("abcdefghijkl"):
        options, name = chance.choice(windows), chance.choice(["fov", "volume", "jump", "chat"])
        expected[name] = key if name in ("jump", "chat") else 40 + step
        (options.names if name in ("jump", "chat") else options.settings).update({name: expected[name]})
        options.save_if_changed()
        again = load_options(pytest.fail)
        assert expected.items() <= (again.settings.values() | again.names).items()
        if chance.random() < 0.2:
            windows[chance.randrange(2)] = again
