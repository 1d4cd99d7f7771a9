"""What every drag of the left button has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.engine import Vec3
from app.games.blockout.editing.items import Item
from app.games.blockout.editing.picking import Picker
from app.games.blockout.editing.readouts import Readout
from app.games.blockout.editing.view import Pixel, View
from app.levels.level import Level

_END_ON = 0.97


class Press(NamedTuple):
    """How things stood at the press."""

    level: Level
    selection: Sequence[Item]
    pixel: Pixel
    view: View
    picker: Picker


class WorkPlane(NamedTuple):
    """Where the grid is shown."""

    point: Vec3
    normal: Vec3
    yaw: float = 0.0


@dataclass
class Outcome:
    level: Level
    selection: Sequence[Item]
    label: str = ""
    """For the history."""
    readouts: Sequence[Readout] = ()
    plane: WorkPlane | None = None


class Drag(ABC):
    """Each outcome is worked out afresh from the press, so a drag gathers no error and is cancelled by dropping it."""

    hint = ""

    def __init__(self, press: Press) -> None:
        self.press = press

    @abstractmethod
    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        """None while the mouse points at nothing that it could use. Raises `InputError` for an impossible solid."""

    def goes_on(self, pixel: Pixel) -> bool:
        """Called at the release. If true, it follows the mouse until the next press."""
        return False


class AxisGrip:
    """How far the mouse has pulled along a line. Along one that points at the camera, up is forward."""

    def __init__(self, view: View, anchor: Vec3, axis: Vec3, pixel: Pixel) -> None:
        self._view, self._anchor, self._axis, self._pixel = view, anchor, axis, pixel
        end_on = abs((anchor - view.camera.position).normalised().dot(axis)) > _END_ON
        self._from = None if end_on else view.ray(pixel).along(anchor, axis)

    def pulled(self, pixel: Pixel) -> float | None:
        if self._from is None:
            return self._view.metres((self._pixel[1] - pixel[1]) / self._view.scale, self._anchor)
        now = self._view.ray(pixel).along(self._anchor, self._axis)
        return None if now is None else now - self._from
