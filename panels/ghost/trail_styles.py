"""The name and colour of each trail."""

from typing import NamedTuple

from app.tuning.replay.comparison import Pin
from app.tuning.replay.ghosts import Ghosts
from app.tuning.replay.trails import Trail
from panels import theme

PLAYED, NOW = theme.WHITE, theme.ORANGE
_PINNED = theme.VIOLET, theme.TEAL, theme.PINK, theme.BLUE
_STALE = 0.4


class StyledTrail(NamedTuple):
    name: str
    colour: theme.Colour
    trail: Trail
    pin: Pin | None = None


def styled_trails(ghosts: Ghosts) -> list[StyledTrail]:
    """One that is still being traced anew is faded."""
    pinned = (StyledTrail(pin.path.stem, _PINNED[pin.slot], trail, pin) for pin, trail in ghosts.pinned)
    played, now = StyledTrail("Played", PLAYED, ghosts.played), StyledTrail("Now", NOW, ghosts.now)
    return [
        one._replace(colour=theme.faded(one.colour, _STALE))
        if ghosts.stretch_is_stale or (one is now and ghosts.settings_are_stale)
        else one
        for one in (played, now, *pinned)
    ]
