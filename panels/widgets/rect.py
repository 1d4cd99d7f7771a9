"""A rectangle on screen."""

import math
from typing import NamedTuple


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


def focal_length(view: Rect, fov: float) -> float:
    """In pixels, for a view with that vertical field of view."""
    return max(view.height, 1) / 2 / math.tan(math.radians(fov) / 2)
