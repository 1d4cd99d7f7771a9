"""The drags that change what is selected."""

from app.engine import Vec3
from app.games.blockout.editing import items
from app.games.blockout.editing.drag import AxisGrip, Drag, Outcome, Press, WorkPlane
from app.games.blockout.editing.geometry import UP, heading, metres, snap, tidy, tidy_point, tidy_yaw
from app.games.blockout.editing.handles import Handle
from app.games.blockout.editing.readouts import Readout
from app.games.blockout.editing.view import Pixel
from app.levels.level import Level

TURN_STEP = 15.0
_FINE_TURN_STEP, _FINE_GRID = 1.0, 0.1
_MOVER_SPEED = 2.0  # m/s, of a new one


def turn_step(grid: float) -> float:
    return _FINE_TURN_STEP if grid <= _FINE_GRID else TURN_STEP


class _Shift(Drag):
    """Along an arrow, or else level with the point that was grabbed."""

    def __init__(self, press: Press, held: Handle | Vec3) -> None:
        super().__init__(press)
        self._held = held
        self._grip = (
            AxisGrip(press.view, held.anchor, held.direction, press.pixel) if isinstance(held, Handle) else None
        )

    def _shift(self, pixel: Pixel, grid: float) -> Vec3 | None:
        if isinstance(self._held, Handle):
            pulled = self._grip.pulled(pixel) if self._grip else None
            return None if pulled is None else self._held.direction * snap(pulled, grid)
        at = self.press.view.ray(pixel).on_plane(self._held, UP)
        return None if at is None else Vec3(snap(at.x - self._held.x, grid), 0, snap(at.z - self._held.z, grid))


class Move(_Shift):
    def __init__(self, press: Press, held: Handle | Vec3, *, copy: bool) -> None:
        super().__init__(press, held)
        self._copy = copy

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        level, selection, *_ = self.press
        if (by := self._shift(pixel, grid)) is None:
            return None
        label = f"{'Duplicate' if self._copy else 'Move'} {items.name_of(level, selection)}"
        base = self.press.picker.frame_of_all(level, selection).point(0, -1, 0) + by
        if self._copy and any(by):
            level, selection = items.duplicated(level, selection)
        plane = None if by.y else WorkPlane(base, UP)
        return Outcome(items.moved(level, selection, by), selection, label, [_offsets(by)], plane)


class SetPath(_Shift):
    """Moves the far end of each selected solid's path. One that stood still gets a walking pace."""

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        level, selection, *_ = self.press
        if (by := self._shift(pixel, grid)) is None:
            return None
        for item in selection:
            if item.kind == "solid" and any(by):
                level = with_path(level, item, Vec3(*level.solids[item.place].move_by) + by)
        return Outcome(level, selection, f"Change the path of {items.name_of(level, selection)}")


def with_path(level: Level, item: items.Item, path: Vec3) -> Level:
    part = level.solids[item.place]
    seconds = part.move_seconds if any(part.move_by) else max(snap(path.length() / _MOVER_SPEED, 0.5), 0.5)
    return items.changed(level, item, move_by=tidy_point(path), move_seconds=seconds)


class Resize(Drag):
    def __init__(self, press: Press, handle: Handle) -> None:
        super().__init__(press)
        self._handle, self._grip = handle, AxisGrip(press.view, handle.anchor, handle.direction, press.pixel)
        self._frame = press.picker.frame(press.level, press.selection[0])

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        (level, selection, *_), handle, frame = self.press, self._handle, self._frame
        if (pulled := self._grip.pulled(pixel)) is None:
            return None
        before = tuple(frame.size)[handle.axis]
        # The face lands on the grid. Where it is turned across the grid, its length does.
        offset = handle.anchor.dot(handle.direction) - before if frame.yaw % 90 == 0 else 0.0
        length = snap(offset + before + pulled, grid) - offset
        if length < 1e-3:
            length = min(before, grid)
        if abs(pulled) >= min(abs(before + pulled - length), grid / 2):
            level = items.resized(level, selection[0], frame, handle.axis, handle.side, tidy(length))
        return Outcome(level, selection, f"Resize {items.name_of(level, selection)}")


class Turn(Drag):
    def __init__(self, press: Press, handle: Handle) -> None:
        super().__init__(press)
        self._pivot = handle.anchor
        self._centres = {item: press.picker.frame(press.level, item).centre for item in press.selection}
        self._edge_on = abs((handle.anchor - press.view.camera.position).normalised().y) < 0.12
        self._from = self._angle(press.pixel)

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        (level, selection, *_), angle = self.press, self._angle(pixel)
        if angle is None or self._from is None:
            return None
        by = tidy_yaw(snap(angle - self._from, turn_step(grid)))
        level = items.turned(level, self._centres, self._pivot, by) if by else level
        words = f"Turned {by:+g}°"
        if len(selection) == 1:
            words += f", to {self.press.picker.frame(level, selection[0]).yaw:g}°"
        return Outcome(level, selection, f"Turn {items.name_of(level, selection)}", [Readout(words)])

    def _angle(self, pixel: Pixel) -> float | None:
        if self._edge_on:
            return -pixel[0] / self.press.view.scale
        at = self.press.view.ray(pixel).on_plane(self._pivot, UP)
        return None if at is None else heading(at - self._pivot)


def _offsets(by: Vec3) -> Readout:
    parts = [f"{name} {'+' * (part > 0)}{metres(part)}" for name, part in zip("XYZ", by, strict=True) if part]
    return Readout(", ".join(parts) or "Not moved")
