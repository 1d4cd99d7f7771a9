import pytest

from app.engine import PhysicsSettings
from app.games.base import Launch
from app.games.gym import Gym
from app.games.optishoot import OptiShoot
from app.games.sandbox import Sandbox
from app.games.unused_settings import unused_settings


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (Sandbox, set()),
        (Gym, {"fly_multiplier"}),
        (OptiShoot, {"coyote_time", "jump_buffer", "fly_multiplier", "turn_speed"}),
    ],
)
def test_each_game_says_which_settings_it_never_reads(kind, names):
    game = kind(Launch())
    assert set(unused_settings(game)) == names <= set(PhysicsSettings.declared())
    game.close()
