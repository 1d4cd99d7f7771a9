"""Which draft a user's world gets, and which settings its sliders reach."""

import math
import runpy

import pytest

from app.engine import FirstPersonController, PhysicsSettings, Setting, Tunable, World
from app.studio.documents import WorldDocuments
from app.studio.notices import NoticeBoard
from app.tuning.editing.tuner import Tuner
from panels.shell.stand_ins import stand_ins


def opened(world):
    return WorldDocuments(world, None, NoticeBoard())


@pytest.fixture
def gravity_in(tmp_path):
    """Runs a project whose world has no name, and returns the gravity that it started with."""

    def run(project, then_set=None):
        script = tmp_path / project / "game.py"
        script.parent.mkdir(exist_ok=True)
        script.write_text(
            "from app.engine import World\nfrom app.studio.documents import WorldDocuments\n"
            "class Mine(World): ...\ndocuments = WorldDocuments(Mine(), None, notices)\n"
        )
        documents = runpy.run_path(str(script), {"notices": NoticeBoard()}, "__main__")["documents"]
        gravity = documents.tuner.settings.gravity
        if then_set:
            documents.tuner.set("gravity", then_set)
        documents.close()
        return gravity

    return run


def test_worlds_without_a_name_keep_their_drafts_apart(gravity_in):
    usual = PhysicsSettings().gravity
    assert [gravity_in("one", -5), gravity_in("two", -7), gravity_in("one"), gravity_in("two")] == [
        usual,
        usual,
        -5,
        -7,
    ]


def test_the_draft_that_they_once_shared_goes_to_the_first_to_open(gravity_in):
    shared = Tuner(PhysicsSettings(), "world")
    shared.set("gravity", -3)
    shared.close()
    assert [gravity_in("one"), gravity_in("two"), gravity_in("one")] == [-3, PhysicsSettings().gravity, -3]


def test_each_kind_of_character_keeps_its_own_tweaks_through_swaps_respawns_and_restarts():
    def take(controller):
        world.controller = controller
        assert documents.follow_world() and not documents.follow_world()
        assert documents.tuner.settings is controller.settings
        return controller.settings.gravity, controller.settings.walk_speed

    def new_car():
        return FirstPersonController(PhysicsSettings(gravity=-9, walk_speed=30))

    world, driver, car = World(), FirstPersonController(), new_car()
    world.controller = driver
    documents = opened(world)
    documents.tuner.set("gravity", -5)
    assert take(car) == (-9, 30)
    documents.tuner.set("walk_speed", 40)
    driver.settings.walk_speed = 2
    assert [take(driver), take(car), take(new_car())] == [(-5, 2), (-9, 40), (-9, 40)]
    documents.close()

    world = World()
    documents = opened(world)
    assert (world.settings.gravity, take(new_car())) == (-5, (-9, 40))
    documents.close()


class Coins(Tunable):
    spin = Setting(180.0, 0, 1000, help="")
    count = Setting(6, 1, 50, help="")


def test_settings_added_in_mid_game_keep_their_tweaks_and_take_new_defaults_from_the_code():
    def run(coins, **tweaks):
        world = World()
        documents = opened(world)
        assert world.add_settings("Coins", coins) is coins
        assert documents.follow_world() and not documents.follow_world()
        documents.added["Coins"].apply(tweaks)
        documents.close()
        return coins.values()

    run(Coins(), spin=90)
    assert run(Coins(count=9)) == {"spin": 90, "count": 9}


@pytest.mark.parametrize(
    ("title", "settings"),
    [("Gems", Coins), ("Gems", Tunable()), ("Gems", {}), ("COINS", Coins())]
    + [(title, Coins()) for title in (" ", "a##b", "two\nlines", None)],
)
def test_settings_that_cannot_have_a_panel_are_refused(title, settings):
    world = World()
    world.add_settings("Coins", Coins())
    with pytest.raises((TypeError, ValueError), match=r"must be|takes an instance|added already"):
        world.add_settings(title, settings)
    assert list(opened(world).added) == ["Coins"]


@pytest.mark.parametrize(
    ("default", "limits"), [(5.0, ()), (1, (1, 1)), (1.0, (0, math.inf)), (0.0, (-1e308, 1e308)), (math.nan, (0, 1))]
)
def test_a_setting_that_no_slider_could_show_is_refused_by_name(default, limits):
    kind = type("Coins", (Tunable,), {"worth": Setting(default, *limits, help="")})
    with pytest.raises(ValueError, match=r"Coins\.worth"):
        World().add_settings("Coins", kind())


def test_an_endless_setting_needs_only_a_slider():
    kind = type("Coins", (Tunable,), {"worth": Setting(1.0, 0, math.inf, slider=(0, 5), help="")})
    assert World().add_settings("Coins", kind()).worth == 1


def test_own_tabs_never_share_a_title_with_a_stand_in():
    world, titles = World(), [panel.title for panel in stand_ins([], None)]
    for title in titles:
        world.add_settings(title, Coins())
    assert list(opened(world).added) == [f"My {title}" for title in titles]
