"""The editor's free camera, and the way between pixels and the world."""

import math
from collections.abc import Iterable

from app.engine import Camera, Vec3
from app.engine.camera import facing, turned
from app.games.blockout.editing.geometry import REACH, UP, Frame, Ray

Pixel = tuple[float, float]

_FOV = 60.0
_NEAR = 0.1
_CLOSEST = 0.5  # that the wheel comes to what it points at
_NOTCH = 0.82
_FRAMED = 0.8  # the share of the view that a framed ball takes
_SPEEDS = (1.0, 200.0)


class View:
    def __init__(self) -> None:
        self.camera = Camera(fov=_FOV)
        self.size = (1.0, 1.0)
        self.corner = (0.0, 0.0)
        """The view's top left. Pixels are the window's."""
        self.scale = 1.0
        self.speed = 12.0
        """Of flying, in m/s."""

    @property
    def middle(self) -> Pixel:
        """Where the character is in play too."""
        return self.corner[0] + self.size[0] / 2, self.corner[1] + self.size[1] / 2

    @property
    def _focal_length(self) -> float:
        return max(self.size[1], 1) / 2 / math.tan(math.radians(_FOV) / 2)

    @property
    def _up(self) -> Vec3:
        return facing(self.camera.yaw, self.camera.pitch + 90)

    def ray(self, pixel: Pixel) -> Ray:
        camera, across, down = self.camera, pixel[0] - self.middle[0], pixel[1] - self.middle[1]
        direction = camera.forward() * self._focal_length + camera.right() * across - self._up * down
        return Ray(camera.position, direction.normalised())

    def pixel(self, point: Iterable[float]) -> Pixel | None:
        found = self.camera.project(point, *self.size)
        return (self.corner[0] + found[0], self.corner[1] + found[1]) if found else None

    def shows(self, frame: Frame) -> bool:
        """Whether most of its corners are in the view."""
        pixels = filter(None, (self.camera.project(corner, *self.size) for corner in frame.corners()))
        return sum(0 <= x <= self.size[0] and 0 <= y <= self.size[1] for x, y, _ in pixels) > 4

    def segment(self, start: Vec3, end: Vec3) -> tuple[Pixel, Pixel] | None:
        """The part that is in front of the camera."""
        near, far = self._depth(start), self._depth(end)
        if near > far:
            start, end, near, far = end, start, far, near
        if near < _NEAR < far:
            start += (end - start) * ((_NEAR - near) / (far - near))
        first, last = self.pixel(start), self.pixel(end)
        return (first, last) if first and last else None

    def metres(self, pixels: float, at: Vec3) -> float:
        """The length that looks that long there. The pixels are those before scaling."""
        return pixels * self.scale * max(self._depth(at), _NEAR) / self._focal_length

    def look(self, yaw: float, pitch: float) -> None:
        self.camera.yaw, self.camera.pitch = turned(self.camera.yaw, self.camera.pitch, yaw, pitch)

    def orbit(self, pivot: Vec3, yaw: float, pitch: float) -> None:
        """Turns, and keeps the pivot where it is on screen."""
        shares = [(pivot - self.camera.position).dot(axis) for axis in self._axes()]
        self.look(yaw, pitch)
        self.camera.position = pivot - sum((a * share for a, share in zip(self._axes(), shares, strict=True)), Vec3())

    def pan(self, held: Vec3, across: float, down: float) -> None:
        """The point that is held follows the mouse."""
        self.camera.position += (self._up * down - self.camera.right() * across) * self.metres(1 / self.scale, held)

    def zoom(self, toward: Vec3, notches: float) -> None:
        away = self.camera.position - toward
        distance = away.length() * _NOTCH ** min(max(notches, -20), 20)
        self.camera.position = toward + away.normalised() * min(max(distance, _CLOSEST), REACH / 2)

    def fly(self, right: float, up: float, ahead: float, seconds: float) -> None:
        direction = self.camera.right() * right + UP * up + self.camera.forward() * ahead
        self.camera.position += direction.normalised() * (self.speed * seconds)

    def change_speed(self, notches: float) -> None:
        self.speed = min(max(self.speed / _NOTCH ** min(max(notches, -20), 20), _SPEEDS[0]), _SPEEDS[1])

    def aim_at(self, point: Vec3, distance: float) -> None:
        """Moves without turning, until the point is in the middle."""
        self.camera.position = point - self.ray(self.middle).direction * distance

    def frame(self, frame: Frame) -> None:
        room = min(self.size) / 2 * _FRAMED
        radius = max(frame.size.length() / 2, 3.0)
        self.aim_at(frame.centre, min(radius / math.sin(math.atan2(max(room, 1), self._focal_length)), REACH / 2))

    def _axes(self) -> tuple[Vec3, Vec3, Vec3]:
        return self.camera.right(), self._up, self.camera.forward()

    def _depth(self, point: Vec3) -> float:
        return (point - self.camera.position).dot(self.camera.forward())
