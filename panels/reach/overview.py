"""A camera that shows the whole map from above."""

from itertools import product

from app.engine import Camera, Vec3
from app.engine.camera import facing, turned
from app.tuning.reach.live import Picture
from panels.context import MouseEvent, Viewport
from panels.widgets.rect import focal_length

_FOV, _PITCH, _TURN = 45.0, -42.0, -25.0
_PITCH_OVER_BLOCKS = -68.0  # they fade into the fog by their distance over the ground
_FILL = 0.92  # the share of the view that the map takes
_NEAREST, _FARTHEST = 2.0, 1500.0
_DEGREES_PER_PIXEL = 0.3


def ray_through(viewport: Viewport, pixel: tuple[float, float]) -> tuple[Vec3, Vec3]:
    """Its origin and direction."""
    camera, (x, y) = viewport.camera, viewport.free.centre
    ahead = camera.forward() * focal_length(viewport.free, camera.zoomed_fov)
    return camera.position, ahead + camera.right() * (pixel[0] - x) - facing(camera.yaw, camera.pitch + 90) * (
        pixel[1] - y
    )


class Overview:
    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self.active = False
        self._framed: object = None
        self._centre, self._angles, self._distance = Vec3(), (0.0, _PITCH), _NEAREST

    def update(self, picture: Picture | None, *, editing: bool) -> None:
        """Without a picture it gives the view back. A new search of the same area keeps the designer's own framing."""
        if picture:
            question = picture.question
            if self._framed != (area := (question.origin, question.radius)):
                self._framed = area
                self._frame(picture)
            eye = self._centre - facing(*self._angles) * self._distance
            self._viewport.look_from(Camera(eye, *self._angles, _FOV), self._centre)
        elif self.active and not editing:
            self._viewport.look_from(None)
        self.active = picture is not None

    def steer(self, mouse: MouseEvent) -> bool:
        """The right button turns, the middle one pans and the wheel zooms. Returns whether it took the event."""
        if not self.active or (mouse.kind != "wheel" and mouse.button is None):
            return False
        (across, down), (yaw, pitch) = mouse.moved, self._angles
        if mouse.kind == "wheel":
            self._distance = min(max(self._distance * 0.87 ** min(max(mouse.notches, -20), 20), _NEAREST), _FARTHEST)
        elif mouse.button == "right":
            degrees = _DEGREES_PER_PIXEL / self._viewport.scale
            self._angles = turned(yaw, pitch, across * degrees, -down * degrees)
        else:
            metres = self._distance / focal_length(self._viewport.free, _FOV)
            self._centre += (facing(yaw, pitch + 90) * down - facing(yaw + 90) * across) * metres
        return True

    def _frame(self, picture: Picture) -> None:
        (low, high), free = picture.bounds, self._viewport.free
        if radius := picture.question.radius:  # caves, and movers outside the area, would pull the middle away
            x, y, z = picture.question.origin
            low = max(low[0], x - radius), max(low[1], y - 4), max(low[2], z - radius)
            high = min(high[0], x + radius), high[1], min(high[2], z + radius)
        chunks = picture.question.chunks
        pitch = _PITCH_OVER_BLOCKS if chunks.revision or chunks._endless else _PITCH
        yaw, _ = self._angles = picture.question.yaw + _TURN, pitch
        self._centre = (Vec3(*low) + Vec3(*high)) / 2
        right, up, ahead = facing(yaw + 90), facing(yaw, pitch + 90), facing(yaw, pitch)
        scale = 2 * focal_length(self._viewport.free, _FOV) / _FILL
        needed = (
            max(abs(at.dot(right)) / max(free.width, 1), abs(at.dot(up)) / max(free.height, 1)) * scale - at.dot(ahead)
            for at in (Vec3(*corner) - self._centre for corner in product(*zip(low, high, strict=True)))
        )
        self._distance = min(max(*needed, 4 * _NEAREST), _FARTHEST)
