import pytest

from app.engine import PhysicsSettings
from app.tuning.editing.setting_search import find_settings

ALL = list(PhysicsSettings.declared().values())


def found(search):
    return [setting.name for setting in find_settings(ALL, search)]


@pytest.mark.parametrize(
    ("search", "name"),
    [
        ("double jump", "air_jumps"),
        ("Variable Jump", "jump_cut"),
        ("air control", "air_acceleration_time"),
        ("fov", "speed_fov"),
        ("ice fric", "ice_friction"),
        ("stepOffset", "step_height"),
        ("slopeLimit", "max_slope"),
        ("floor_snap_length", "ground_stick"),
        ("MaxWalkSpeed", "walk_speed"),
        ("JumpZVelocity", "jump_velocity"),
        ("spring arm", "boom_length"),
    ],
)
def test_a_designers_words_find_a_few_settings(search, name):
    assert name in found(search) and len(found(search)) <= 4


def test_each_is_found_by_all_that_it_is_called():
    for setting in ALL:
        for search in (setting.name, setting.label, setting.group, *setting.words.split(",")):
            assert setting.name in found(search)


def test_the_middle_of_a_word_and_mere_signs_find_nothing():
    assert "step_height" in found("stairs") and "step_height" not in found("air")
    assert (found("%[("), len(found(" "))) == ([], len(ALL))


def test_accents_do_not_count():
    assert found("GRÁVITY") == found("gravity") != []
