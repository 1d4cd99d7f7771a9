"""What a frame shows besides the terrain."""

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = Iterable[float]
"""X, Y and Z in metres: a `Vec3` or a tuple."""

Colour = Sequence[float]
"""Red, green, blue and an optional alpha, each from 0 to 1."""

_Rgba = tuple[float, float, float, float]

# One walk along all twelve edges of a box: each corner's bits pick the low or high X, Y and Z.
_CUBE_WALK = np.array([0, 4, 5, 1, 0, 2, 6, 4, 6, 7, 5, 7, 3, 1, 3, 2])[:, None] & (4, 2, 1)


class Line(NamedTuple):
    points: NDArray[np.float64]
    colour: _Rgba
    width: float
    on_top: bool


class Label(NamedTuple):
    position: tuple[float, float, float]
    text: str
    colour: _Rgba
    fixed: bool = False


class Figure(NamedTuple):
    """Where a character's soles are, and its size."""

    x: float
    y: float
    z: float
    width: float
    height: float


class Ghost(NamedTuple):
    """A translucent, outlined figure. It shows through others of its kind."""

    figure: Figure
    boxes: bytes
    colour: _Rgba


class SurfacePaint(NamedTuple):
    """Triangles that lie on the ground, laid out as `_core.ReachPaint` gives them."""

    vertices: bytes
    """They are uploaded whenever this is another object."""
    parts: Sequence[tuple[int, int, Sequence[float], Sequence[float]]]
    colours: Sequence[tuple[int, int, int]]
    stale: bool


def _rgba(colour: Colour) -> _Rgba:
    if len(colour) not in (3, 4):
        raise ValueError(f"a colour is (red, green, blue) or (red, green, blue, alpha), not {colour!r}")
    return colour[0], colour[1], colour[2], colour[3] if len(colour) == 4 else 1.0


class Scene:
    """Shapes in world coordinates. It starts each frame empty, so draw everything every frame."""

    def __init__(self) -> None:
        self._boxes = array("d")  # 13 numbers each, in the order of box()
        self._shadows = array("d")  # 7 numbers each
        self._lines: list[Line] = []
        self._figures: list[Figure] = []  # labels keep off them
        self._ghosts: list[Ghost] = []
        self._paint: SurfacePaint | None = None
        self.labels: list[Label] = []

    def clear(self) -> None:
        del self._boxes[:], self._shadows[:], self._lines[:], self._figures[:], self._ghosts[:], self.labels[:]
        self._paint = None

    def box(
        self, centre: Point, size: Point, colour: Colour, yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> None:
        """A lit box, turned about its centre in degrees.

        Its front is -Z. As with a camera, yaw turns that toward +X and pitch raises it. Roll lowers the right side.
        """
        x, y, z = centre
        width, height, depth = size
        red, green, blue, alpha = colour if len(colour) == 4 else _rgba(colour)
        self._boxes.fromlist([x, y, z, width, height, depth, red, green, blue, alpha, yaw, pitch, roll])

    def line(
        self, points: Iterable[Point] | NDArray[np.floating], colour: Colour, width: float = 2, on_top: bool = False
    ) -> None:
        """A line through the points, `width` pixels wide. Pass a long one as an array of shape (n, 3)."""
        path = np.asarray(points if isinstance(points, np.ndarray) else [tuple(point) for point in points], np.float64)
        if path.size and path.shape[1:] != (3,):
            raise ValueError(f"a line's points need three numbers each, but these have the shape {path.shape}")
        if len(path) > 1:
            self._lines.append(Line(path, _rgba(colour), width, on_top))

    def outline(self, low: Point, high: Point, colour: Colour) -> None:
        """The edges of the box between two corners."""
        self.line(np.where(_CUBE_WALK, tuple(high), tuple(low)), colour)

    def shadow(self, position: Point, radius: float, normal: Point = (0, 1, 0)) -> None:
        """A soft round shadow at a point on the ground. On a slope, give the `normal` of the ray's hit."""
        (x, y, z), (east, up, south) = position, normal
        self._shadows.fromlist([x, y, z, radius, east, up, south])

    def label(self, position: Point, text: str, colour: Colour, *, fixed: bool = False) -> None:
        """Text that the overlay shows at a point in the world.

        It moves aside for lines, figures and other labels. A `fixed` one stays, and fades while it is in the way.
        """
        x, y, z = position
        self.labels.append(Label((x, y, z), text, _rgba(colour), fixed))
