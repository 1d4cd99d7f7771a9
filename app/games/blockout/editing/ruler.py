"""Measuring between two points."""

import math

from app.engine import Solid, Vec3
from app.games.blockout.editing import items, outlines
from app.games.blockout.editing.drag import Drag, Outcome, Press
from app.games.blockout.editing.picking import Picker
from app.games.blockout.editing.view import Pixel, View
from app.levels.level import Level

_CORNER_PULL = 12  # pixels


def ruler_point(level: Level, view: View, picker: Picker, pixel: Pixel, grid: float) -> Vec3 | None:
    """A solid's corner if one is near, else the grid."""
    surface = picker.surface(view.ray(pixel))
    if surface is None:
        return None
    part = items.value_of(level, surface.item) if surface.item else None
    if surface.item and isinstance(part, Solid):
        corners = outlines.corners(picker.frame(level, surface.item), part)
        corner = min(corners, key=lambda at: (at - surface.point).length())
        if math.dist(view.pixel(corner) or (math.inf, 0), pixel) < _CORNER_PULL * view.scale:
            return corner
    return surface.snapped(grid)


class RulerDrag(Drag):
    """Dragged from one point to the other, or clicked at each."""

    hint = "Point at the other end"

    def __init__(self, press: Press, first: Vec3) -> None:
        super().__init__(press)
        self.ends = first, first

    def goes_on(self, pixel: Pixel) -> bool:
        return self.ends[0] == self.ends[1]

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        level, selection, _, view, picker = self.press
        self.ends = self.ends[0], ruler_point(level, view, picker, pixel, grid) or self.ends[1]
        return Outcome(level, selection)
