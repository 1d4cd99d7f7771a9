import pytest

from app.levels.library import find_level
from tests.games.blockout import routes


def play_through(play, route):
    """Returns the run, which must have got round without a fall."""
    for _ in route(routes.Pilot(play.game)):
        play.run(0.02)
        run = play.game.run
        assert not run.falls, f"fell on the way to {run.next_goal}"
        assert run.ms < 90_000, f"stuck at {play.body.position}"
    assert run.finished
    assert not run.uncounted
    return run


@pytest.mark.slow
@pytest.mark.parametrize("preset", [None, "platformer", "parkour"])
@pytest.mark.parametrize("level", ["harbour", "arena"])
def test_running_and_jumping_get_round(open_blockout, level, preset):
    play_through(open_blockout(level=find_level(level), preset=preset), getattr(routes, level))


def test_the_walls_reward_parkour(open_blockout):
    level = find_level("harbour")
    plain = play_through(open_blockout(level=level, preset="parkour"), routes.harbour)
    by_the_walls = play_through(open_blockout(level=level, preset="parkour"), routes.harbour_by_the_walls)
    assert by_the_walls.ms < 0.7 * plain.ms
