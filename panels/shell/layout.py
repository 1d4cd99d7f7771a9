"""Where the bar, the docks and the view sit in a window of a given size. Together they fill it."""

from collections.abc import Collection
from typing import NamedTuple

from app.tuning.editing.layout import DockSizes
from panels.widgets.rect import Rect

BAR_HEIGHT = 26
HEADER = 26  # a dock's row of tabs, and what is left of it when it is folded
ROOMY = (900, 480)  # below this there is one dock for all panels, shown only while they have focus
_LEAST_VIEW = (400, 150)
_LEAST_UPPER = 220


class Arrangement(NamedTuple):
    bar: Rect | None
    docks: dict[str, Rect]
    free: Rect

    @property
    def covered(self) -> list[Rect]:
        return [self.bar, *self.docks.values()] if self.bar else []


def arrange(sizes: DockSizes, used: Collection[str], size: tuple[int, int], scale: float, focused: bool) -> Arrangement:
    """Whole pixels for the docks in `used`, or for the one dock "all" in a small window."""
    width, height = size[0] / scale, size[1] / scale
    if width >= ROOMY[0] and height >= ROOMY[1]:
        docks, free = _around_the_edges(sizes, used, width, height)
    elif focused and used:
        edge = min(max(width * 0.47, 290), 330)
        docks, free = {"all": Rect(0, BAR_HEIGHT, edge, height)}, Rect(edge, BAR_HEIGHT, width, height)
    else:
        docks, free = {}, Rect(0, BAR_HEIGHT, width, height)

    def scaled(rect: Rect) -> Rect:
        return Rect(*(round(side * scale) for side in rect))

    bar = scaled(Rect(0, 0, width, BAR_HEIGHT))
    return Arrangement(bar, {name: scaled(rect) for name, rect in docks.items()}, scaled(free))


def _around_the_edges(
    sizes: DockSizes, used: Collection[str], width: float, height: float
) -> tuple[dict[str, Rect], Rect]:
    column = [dock for dock in ("left", "lower") if dock in used]
    left = min(_extent(bool(column), sizes.left_open, sizes.left_width), width - _LEAST_VIEW[0])
    bottom = min(
        _extent("bottom" in used, sizes.bottom_open, sizes.bottom_height), height - BAR_HEIGHT - _LEAST_VIEW[1]
    )
    free, docks = Rect(left, BAR_HEIGHT, width, height - bottom), {}
    if len(column) == 2 and sizes.left_open:
        split = max(height - _extent(True, sizes.lower_open, sizes.lower_height), BAR_HEIGHT + _LEAST_UPPER)
        docks = {"left": Rect(0, BAR_HEIGHT, left, split), "lower": Rect(0, split, left, height)}
    elif column:
        docks = {column[0]: Rect(0, BAR_HEIGHT, left, height)}
    if bottom:
        docks["bottom"] = Rect(left, free.bottom, width, height)
    return docks, free


def _extent(used: bool, is_open: bool, length: float) -> float:
    """How far a dock reaches in from the window's edge."""
    if not used:
        return 0
    return length if is_open else HEADER
