"""Selecting by dragging a rectangle."""

import math

from app.engine import Vec3
from app.games.blockout.editing import items
from app.games.blockout.editing.drag import Drag, Outcome, Press
from app.games.blockout.editing.view import Pixel


class Marquee(Drag):
    """Selects whatever lies wholly inside the rectangle, so that the floor is not taken along."""

    def __init__(self, press: Press, *, add: bool) -> None:
        super().__init__(press)
        self.end, self._kept = press.pixel, press.selection if add else ()

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        level, _, first, view, picker = self.press
        self.end = pixel
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(first, pixel, strict=True))

        def inside(point: Vec3) -> bool:
            x, y = view.pixel(point) or (math.nan, math.nan)
            return left <= x <= right and top <= y <= bottom

        frames = ((item, picker.frame(level, item)) for item in items.all_items(level))
        caught = [item for item, frame in frames if inside(frame.centre) and all(map(inside, frame.corners()))]
        return Outcome(level, list(dict.fromkeys([*self._kept, *caught])))
