"""A camera that keeps the trails in view."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from app.engine import Camera, EngineConfig, Vec3, World
from app.engine.camera import facing, turned
from app.tuning.replay.ghosts import Ghosts
from app.tuning.replay.trails import Trail
from panels.context import BADGE_HEIGHT, MouseEvent, Viewport
from panels.widgets.rect import focal_length

_FOV = 55.0
_FILL = 0.8  # the share of the free rectangle that the trails take
_NEAREST, _FARTHEST = 2.0, 150.0
_STRAY = 14.0  # a ghost that goes further than this from the played path is not followed
_SAMPLES, _ELBOW_ROOM = 12, 2.0
_TOUCH = 1e-3  # a ray this short meets only what it starts in
_SETTLE_SECONDS = 0.13
_DEGREES_PER_PIXEL = 0.3
# Turns from the direction of travel and pitches, best first. From the side, a jump reads as an arc.
_VIEWS = [(turn, pitch) for pitch in (-12, -28, -55) for turn in (-90, 90, -60, 60, -125, 125)]


class OrbitCamera:
    def __init__(self, viewport: Viewport, world: World, config: EngineConfig) -> None:
        self._viewport, self._world, self._config = viewport, world, config
        self._trails: list[Trail] = []
        self._points = np.zeros((1, 3))
        self._centre = Vec3()
        self._distance = _NEAREST
        self._angles = 0.0, 0.0
        self._fitted_to = viewport.free
        self._search: Iterator[bool] = iter(())
        self.reframe()

    def reframe(self) -> None:
        """Forgets the designer's turning, panning and zooming, and picks a side again."""
        self._framed, self._zoom, self._pan = False, 1.0, Vec3()

    def let_go(self) -> None:
        self._viewport.look_from(None)

    def turn(self, mouse: MouseEvent) -> None:
        """The right button turns, the middle one pans and the wheel zooms."""
        if not self._framed:
            return
        self._search = iter(())
        (across, down), scale = (
            mouse.moved if mouse.button == "right" else (0, 0),
            _DEGREES_PER_PIXEL / self._viewport.scale,
        )
        yaw, pitch = self._angles = turned(*self._angles, across * scale, -down * scale)
        self._zoom = min(max(self._zoom * 0.87 ** min(max(mouse.notches, -20), 20), 0.03), 8)
        across, down = mouse.moved if mouse.button == "middle" else (0, 0)
        metres = self._distance * self._zoom / focal_length(self._viewport.free, _FOV)
        self._pan += facing(yaw, pitch + 90) * (down * metres) - facing(yaw + 90) * (across * metres)

    def update(self, ghosts: Ghosts, wanted: bool, seconds: float) -> None:
        viewport = self._viewport
        if not wanted:
            self.let_go()
            return
        if not self._framed or ghosts.trails != self._trails or viewport.free != self._fitted_to:
            self._fit(ghosts)
        if next(self._search, False):
            return
        own = self._world.camera
        camera = (
            viewport.camera if viewport.detached else Camera(Vec3(*own.position), own.yaw, own.pitch, own.zoomed_fov)
        )
        share = 1 - math.exp(-seconds / _SETTLE_SECONDS)
        camera.position += (self._clear_of_ground(self._eye(self._angles)) - camera.position) * share
        camera.yaw += math.remainder(self._angles[0] - camera.yaw, 360) * share
        camera.pitch += (self._angles[1] - camera.pitch) * share
        camera.fov += (_FOV - camera.fov) * share
        # The terrain around an old stretch may have been unloaded.
        far = math.dist(self._centre, own.position) > max(self._config.render_distance * 8, 48)
        viewport.look_from(camera, self._centre if far else None)

    def _fit(self, ghosts: Ghosts) -> None:
        self._trails, self._fitted_to = ghosts.trails, self._viewport.free
        self._points = _outline(ghosts)
        self._centre = Vec3(*((self._points.min(axis=0) + self._points.max(axis=0)) / 2).tolist())
        if not self._framed:
            self._framed = True
            self._search = self._choose_side(ghosts.played)
        self._distance = self._distance_from(self._angles)

    def _choose_side(self, played: Trail) -> Iterator[bool]:
        """The first view with the most of the trails in sight. The rays of one are enough for a frame, so it yields."""
        travel = Vec3(*played.end[1].position) - Vec3(*played.pose(max([0, *played.path.breaks])).position)
        moved = math.hypot(travel.x, travel.z) > 0.5
        heading = math.degrees(math.atan2(travel.x, -travel.z)) if moved else played.pose(0).yaw
        soles = self._points[: len(self._points) // 2]
        samples = [Vec3(x, y + 0.4, z) for x, y, z in soles[:: 1 + len(soles) // _SAMPLES].tolist()]
        most = -1.0
        for turn, pitch in _VIEWS:
            angles = heading + turn, pitch
            if (share := self._share_seen(samples, angles)) > most:
                most, self._angles, self._distance = share, angles, self._distance_from(angles)
            if share > 0.95:
                break
            yield True

    def _share_seen(self, samples: list[Vec3], angles: tuple[float, float]) -> float:
        """From either side of the lens, so that a view that only just clears a wall loses."""
        eye = self._centre - facing(*angles) * self._distance_from(angles)
        aside, chunks = facing(angles[0] + 90) * _ELBOW_ROOM, self._world.chunks
        rays = [(at, lens - at) for at in samples for lens in (eye - aside, eye + aside)]
        return sum(not chunks.raycast(at, ray, min(ray.length(), _FARTHEST)) for at, ray in rays) / len(rays)

    def _distance_from(self, angles: tuple[float, float]) -> float:
        (yaw, pitch), free = angles, self._viewport.free
        axes = np.array([tuple(axis) for axis in (facing(yaw + 90), facing(yaw, pitch + 90), facing(yaw, pitch))])
        across, up, ahead = axes @ (self._points - tuple(self._centre)).T
        scale = 2 * focal_length(self._viewport.free, _FOV) / _FILL
        height = free.height - 2 * BADGE_HEIGHT * self._viewport.scale
        needed = np.maximum(abs(across) / max(free.width, 1), abs(up) / max(height, 1)) * scale - ahead
        return min(max(float(needed.max()), _NEAREST * 3), _FARTHEST)

    def _eye(self, angles: tuple[float, float]) -> Vec3:
        return self._centre + self._pan - facing(*angles) * max(self._distance * self._zoom, _NEAREST)

    def _clear_of_ground(self, eye: Vec3) -> Vec3:
        """Only a lens that is buried, or shut out by a mesh, is pulled in. Trails show through what is in the way."""
        chunks, centre = self._world.chunks, self._centre
        if max(map(abs, eye)) > 1e9:
            return eye
        hit = chunks.raycast(centre, eye - centre, (eye - centre).length())
        if not hit or hit.distance <= 1:
            return eye
        hidden = (hit.solid and hit.solid.mesh) or chunks.raycast(eye, (0, 1, 0), _TOUCH)
        return centre + (eye - centre).normalised() * (hit.distance - 0.3) if hidden else eye


def _outline(ghosts: Ghosts) -> NDArray[np.float64]:
    """Soles and heads along all trails. Parts that a teleport takes far from the marked jump are left out."""
    played = ghosts.played
    anchor = played.pose(ghosts.jump.take_off if ghosts.jump else played.path.steps).position

    def near(trail: Trail) -> list[NDArray[np.float64]]:
        whole = not trail.path.breaks
        return [line for line in (*trail.lines, *trail.tail) if whole or abs(line - anchor).max(axis=1).min() < _STRAY]

    own, others = np.concatenate([[anchor], *near(played)]), [line for one in ghosts.trails[1:] for line in near(one)]
    soles = np.concatenate([own, *others]).clip(own.min(axis=0) - _STRAY, own.max(axis=0) + _STRAY)
    soles = soles[:: 1 + len(soles) // 400]
    return np.concatenate([soles, np.add(soles, (0, ghosts.now.height, 0))])
