"""Finding where a character can stand in a model that says nothing about it."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from app.engine import ChunkStore, PhysicsSettings, Solid
from app.engine.camera import facing
from app.engine.vec import Triple, Vec3, triple

_SAMPLES = 400
_SAME_FLOOR = 0.5  # metres
_VIEW = 12.0
_YAWS = (0.0, 90.0, 180.0, -90.0, 45.0, 135.0, -135.0, -45.0)
_UP, _DOWN = (0.0, 1.0, 0.0), (0.0, -1.0, 0.0)
_Array = NDArray[np.float64]


def find_start(
    chunks: ChunkStore, low: Triple, high: Triple, settings: PhysicsSettings, mesh: Solid | None = None
) -> tuple[Triple, float] | None:
    """A place on the main floor with room around it, and a yaw toward the view. None if the body fits nowhere.

    `chunks` holds the model, between those corners: either `mesh`, or blocks.
    """
    middle = (Vec3(*low) + Vec3(*high)) / 2
    site = _Site(chunks, settings, middle, math.dist(low, high))
    for points, is_outside in _mesh_ground(mesh, site) if mesh else [(_tops(chunks, low, high), bool)]:
        for floor in _floors([place for point in points if (place := site.standing_place(point))]):
            for place in sorted(floor, key=site.appeal, reverse=True):
                if is_outside(place):
                    return triple(place), max(_YAWS, key=lambda yaw: site.view(place, yaw))
    return None


class _Site:
    def __init__(self, chunks: ChunkStore, settings: PhysicsSettings, middle: Vec3, size: float) -> None:
        self.raycast, self.size, self._middle = chunks.raycast, size, middle
        self._half, self._height = settings.width / 2, settings.height
        self.least_upness = math.cos(math.radians(settings.max_slope))

    def standing_place(self, point: Vec3) -> Vec3 | None:
        """Where the soles rest near there, if the body has ground under each corner and room to stand."""
        x, z, half = round(point.x, 2), round(point.z, 2), self._half
        tops = []
        for dx, dz in (0, 0), (half, half), (half, -half), (-half, half), (-half, -half):
            ground = self.raycast((x + dx, point.y + 2 * half, z + dz), _DOWN, 4 * half)
            if not ground or ground.normal[1] < self.least_upness:
                return None
            if self.raycast(ground.point + Vec3(0, 0.01, 0), _UP, self._height + 2 * half):
                return None
            tops.append(ground.point.y)
        place = Vec3(x, math.ceil(round(max(tops) * 1000, 3)) / 1000 + 0.0, z)
        heights = (0.05, self._height / 3, self._height * 2 / 3, self._height)
        cramped = any(self._clear(place, up, yaw) < 1.5 * half for up in heights for yaw in _YAWS)
        return None if cramped else place

    def appeal(self, place: Vec3) -> float:
        """Away from walls and edges, and near the middle."""
        room = min(min(self._clear(place, 1, yaw) for yaw in _YAWS), 3) / 3
        ground = sum(self._has_ground(place, yaw, far) for yaw in _YAWS for far in (1, 2)) / (2 * len(_YAWS))
        return room + 2 * ground - math.hypot(place.x - self._middle.x, place.z - self._middle.z) / self.size

    def view(self, place: Vec3, yaw: float) -> float:
        """Open ahead, toward the rest of the model, with room for the camera behind."""
        inward = facing(yaw, 0).dot((self._middle - place).normalised())
        behind = min(self._clear(place, self._height, yaw + 180), 4) / 4
        return self._clear(place, self._height, yaw) / _VIEW + behind + inward / 2 + (yaw % 90 == 0) / 4

    def _clear(self, place: Vec3, up: float, yaw: float) -> float:
        hit = self.raycast((place.x, place.y + up, place.z), facing(yaw, 0), _VIEW)
        return hit.distance if hit else _VIEW

    def _has_ground(self, place: Vec3, yaw: float, far: float) -> bool:
        return self.raycast(place + facing(yaw, 0) * far + Vec3(0, 0.5, 0), _DOWN, 1) is not None


def _floors(places: list[Vec3]) -> Iterator[list[Vec3]]:
    """The places by height. Of the large floors the lowest comes first, since a roof is as large as its room."""
    while places:
        heights = np.array([place.y for place in places])
        sizes = (abs(heights - heights[:, None]) <= _SAME_FLOOR).sum(axis=1)
        height = heights[sizes >= sizes.max() / 2].min()
        yield [place for place in places if abs(place.y - height) <= _SAME_FLOOR]
        places = [place for place in places if abs(place.y - height) > _SAME_FLOOR]


def _tops(chunks: ChunkStore, low: Triple, high: Triple) -> list[Vec3]:
    """The middles of the highest blocks, on a grid."""
    xs, zs = (np.unique(np.linspace(low[axis], high[axis] - 1, math.isqrt(_SAMPLES)).round()) + 0.5 for axis in (0, 2))
    hits = (chunks.raycast((x, high[1] + 1, z), _DOWN, high[1] - low[1] + 2) for x in xs.tolist() for z in zs.tolist())
    return [hit.point for hit in hits if hit]


def _mesh_ground(mesh: Solid, site: _Site) -> Iterator[tuple[list[Vec3], Callable[[Vec3], bool]]]:
    """Points on the faces that look up, then, for a model that is inside out, on those that look down."""
    triangles = np.frombuffer(mesh._native.triangles(0)).reshape(-1, 3, 3)
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    areas = np.linalg.norm(normals, axis=1)
    for side in 1, -1:
        if (ground := side * normals[:, 1] > site.least_upness * areas).any():
            yield _spread(triangles[ground], areas[ground]), _outside_test(triangles[ground], site)


def _spread(triangles: _Array, areas: _Array) -> list[Vec3]:
    """Evenly by area, and the same each time."""
    chance = np.random.default_rng(0)
    chosen = triangles[np.searchsorted(np.cumsum(areas), (np.arange(_SAMPLES) + 0.5) / _SAMPLES * areas.sum())]
    return [Vec3(*point) for point in np.einsum("nc,ncd->nd", chance.dirichlet((1, 1, 1), _SAMPLES), chosen).tolist()]


def _outside_test(ground: _Array, site: _Site) -> Callable[[Vec3], bool]:
    """A floor runs on under a closed box that stands on it. In there, the ceiling is the back of other ground."""
    lows, highs = ground.min(axis=1) - 1e-4, ground.max(axis=1) + 1e-4

    def is_outside(place: Vec3) -> bool:
        if not (ceiling := site.raycast(place + Vec3(0, 0.1, 0), _UP, site.size)):
            return True
        at = triple(ceiling.point)
        level = (lows[:, 1] <= at[1]) & (highs[:, 1] >= at[1])
        return not ((lows[level] <= at) & (highs[level] >= at)).all(axis=1).any()

    return is_outside
