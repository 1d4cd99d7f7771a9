import pytest

from tests.games.optishoot.rig import STEADY, Rig


@pytest.fixture
def start():
    """Opens a game. All of one test's share a home, so opening another after `game.close()` is a restart."""
    rigs = []

    def open_game(**options):
        rigs.append(Rig(**options))
        return rigs[-1]

    yield open_game
    for rig in rigs:
        rig.game.close()


@pytest.fixture
def alone(start):
    """An empty arena, and weapons that shoot straight."""

    def open_game(**options):
        rig = start(**options)
        rig.empty_arena()
        for weapon in rig.weapons.values():
            weapon.update(STEADY)
        return rig

    return open_game
