"""The map's colours and their names. They are Okabe and Ito's, which stay apart in each kind of colour blindness."""

from typing import NamedTuple

from app.tuning.reach.map import EASY_MS, Reach


class Swatch(NamedTuple):
    rgb: tuple[int, int, int]
    label: str
    meaning: str


CLASSES = {
    Reach.WALKING: Swatch((0, 114, 178), "Walking", "Reached with no jump: walking, dropping, swimming or riding."),
    Reach.EASY: Swatch(
        (134, 205, 245), "Easy jump", f"Each jump on the way has {EASY_MS} ms or more to be pressed in."
    ),
    Reach.TIGHT: Swatch((240, 228, 66), "Tight timing", f"Some jump on the way has less than {EASY_MS} ms."),
    Reach.NO_ROUTE: Swatch((213, 94, 0), "No route found", "The search found no way there. That is not a proof."),
    Reach.PENDING: Swatch((120, 124, 132), "Searching", "The search has not got there yet."),
}
TRAP = Swatch((20, 20, 24), "Trap", "It can be entered, and no way back to the start or to a respawn was found.")
"""Drawn as stripes over a surface's own colour."""
GAINED = Swatch((0, 158, 115), "Gained", "It has a route, and none was found before the change.")
"""Marked with plus signs."""
LOST = Swatch((204, 121, 167), "Lost", "It had a route before the change, and none is found.")
"""Marked with crosses."""
PAINTS = (*CLASSES.values(), GAINED, LOST)
"""In the order in which the core numbers them."""
