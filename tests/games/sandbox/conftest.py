import pytest

from tests.games.sandbox.play import Play


@pytest.fixture
def open_sandbox():
    """Opens windowless games, and closes them when the test ends."""
    opened = []

    def open_one(**launch):
        opened.append(Play(**launch))
        return opened[-1]

    yield open_one
    for play in opened:
        play.game.close()


@pytest.fixture
def play(open_sandbox):
    """A player at (0.5, 100, 0.5), facing -Z on a stone floor high above the terrain."""
    play = open_sandbox()
    play.say("/fill -20 99 -20 20 99 20 stone")
    play.say("/tp 0.5 100 0.5")
    play.game.camera.yaw = 0
    play.run(0.1)
    play.game.sounds.clear()
    return play
