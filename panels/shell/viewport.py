"""The window's size, the part of it that is left to the world, and the camera that the world is seen from."""

from collections.abc import Iterable

from app.engine import Camera, GameLoop, Vec3
from panels.context import BADGE_HEIGHT
from panels.widgets.rect import Rect


class GameViewport:
    def __init__(self, loop: GameLoop) -> None:
        self._loop = loop
        self._elsewhere: Camera | None = None
        self.movers_at_ns: int | None = None
        self.size = (0, 0)
        self.scale = 1.0
        self.free = Rect(0, 0, 0, 0)

    @property
    def camera(self) -> Camera:
        return self._elsewhere or self._loop.world.camera

    @property
    def detached(self) -> bool:
        return self._elsewhere is not None

    @property
    def hud_top(self) -> float:
        under_bar = self.free.top > 0
        return self.free.top + round(self.scale * (8 if under_bar else BADGE_HEIGHT))

    def project(self, point: Iterable[float]) -> tuple[float, float, float] | None:
        free = self.free
        at = self.camera.project(point, free.width, free.height)
        return at and (free.left + at[0], free.top + at[1], at[2])

    def show_movers_at(self, time_ns: int | None) -> None:
        self.movers_at_ns = time_ns

    def look_from(self, camera: Camera | None, stream_around: Vec3 | None = None) -> None:
        self._elsewhere, self._loop.viewpoint = camera, stream_around
