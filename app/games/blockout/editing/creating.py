"""The drags that put something on a surface."""

import math
from dataclasses import replace

from app.engine import Solid, Vec3
from app.engine.solids import MAX_STAIR_STEPS, Shape, Side
from app.games.blockout.editing import items
from app.games.blockout.editing.drag import AxisGrip, Drag, Outcome, Press, WorkPlane
from app.games.blockout.editing.geometry import AXES, UP, Frame, flat_length, heading, snap, tidy_point, tidy_yaw, turn
from app.games.blockout.editing.picking import Picker, Surface
from app.games.blockout.editing.readouts import Readout
from app.games.blockout.editing.standing import standing_at, standing_near
from app.games.blockout.editing.transforming import turn_step
from app.games.blockout.editing.view import Pixel
from app.levels.level import Goal

_RISE = 0.25  # of a new stair
_LEAST_DRAG = 12  # pixels; less is a click


def steps_for(height: float) -> int:
    return min(max(math.ceil(height / _RISE - 1e-6), 1), MAX_STAIR_STEPS)


def work_plane(surface: Surface, grid: float) -> WorkPlane:
    """Solids cannot lean, so on a slope it is level, at a height on the grid that sinks them in."""
    point, normal = surface.snapped(grid), surface.normal
    if surface.is_wall:
        return WorkPlane(point, normal, surface.yaw)
    if abs(normal.y) < 0.9999:
        point.y = math.floor(point.y / grid + 1e-6) * grid
    return WorkPlane(point, UP * math.copysign(1, normal.y))


class Draw(Drag):
    """First the base, in the surface, and after the release the height, out of it."""

    def __init__(self, press: Press, shape: Shape, plane: WorkPlane) -> None:
        super().__init__(press)
        self.hint = "Let go to set the base"
        self.quarter_turns = 0
        self._shape, self._plane = shape, plane
        # These are in the plane's own turned axes.
        self._corner = turn(plane.point, -plane.yaw)
        self._out = Vec3(*map(round, turn(plane.normal, -plane.yaw)))
        self._base, self._height = Vec3(), 0.0
        self._grip: AxisGrip | None = None

    def goes_on(self, pixel: Pixel) -> bool:
        far = turn(self._corner + self._base, self._plane.yaw)
        self._grip = AxisGrip(self.press.view, far, self._plane.normal, pixel)
        self.hint = f"Move the mouse for the {'height' if self._out.y else 'depth'}, then click"
        return any(self._base)

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        height = self._follow_height(self._grip, pixel, grid) if self._grip else self._follow_base(pixel, grid)
        if height is None:
            return None
        box = Frame.around([self._corner, self._corner + self._base + self._out * height])
        yaw = self._plane.yaw
        with items.explaining():
            solid = Solid(self._shape, yaw=yaw, **items.corners_of(box._replace(centre=turn(box.centre, yaw))))
        if self._shape != "box":
            solid = replace(solid, rises=self._side(), steps=steps_for(box.size.y) if self._shape == "stairs" else 1)
        level, item = items.with_solid(self.press.level, solid)
        plane = self._plane._replace(point=turn(self._corner + self._base, yaw))
        return Outcome(level, [item], f"Add {self._shape}", plane=plane)

    def _follow_base(self, pixel: Pixel, grid: float) -> float | None:
        at = self.press.view.ray(pixel).on_plane(self._plane.point, self._plane.normal)
        if at is None:
            return None
        reach = turn(at, -self._plane.yaw) - self._corner
        lengths = (0 if axis.dot(self._out) else _cells(reach.dot(axis), grid) for axis in AXES)
        self._base = Vec3(*lengths)
        run = max(abs(self._base.x), abs(self._base.z)) if self._out.y else abs(self._base.y) * 4
        self._height = _cells(1 if self._shape == "box" else run / 2, grid)
        return self._height

    def _follow_height(self, grip: AxisGrip, pixel: Pixel, grid: float) -> float | None:
        pulled = grip.pulled(pixel)
        return None if pulled is None else _cells(self._height + pulled, grid)

    def _side(self) -> Side:
        """Toward the wall that it is drawn on, else the way that it was dragged furthest."""
        way, sides = (self._base if self._out.y else -self._out), list(items.SIDES)
        first = max(sides, key=lambda side: items.SIDES[side].dot(way))
        return sides[(sides.index(first) + self.quarter_turns) % 4]


def _cells(length: float, grid: float) -> float:
    """On the grid, and never nothing."""
    return snap(length, grid) or math.copysign(grid, length)


def standing_place(picker: Picker, surface: Surface, grid: float) -> Vec3 | None:
    """Where the character can stand, on the grid if it can there."""
    chunks, settings, on_grid = picker.chunks, picker.settings, surface.snapped(grid)
    found = None if surface.is_wall else standing_at(chunks, settings, on_grid)
    if found is None or abs(found.y - on_grid.y) > settings.width:
        found = standing_near(chunks, settings, surface.point + surface.normal * 0.02)
    return None if found is None else Vec3(*(round(part, 3) + 0.0 for part in found))


class PlaceStart(Drag):
    hint = "Drag toward where it faces"

    def __init__(self, press: Press, at: Vec3) -> None:
        super().__init__(press)
        self._at = at

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        view = self.press.view
        toward = view.ray(pixel).on_plane(self._at, UP)
        aimed = math.dist(pixel, self.press.pixel) > _LEAST_DRAG * view.scale
        facing = heading(toward - self._at) if toward and aimed else view.camera.yaw
        yaw = tidy_yaw(snap(facing, turn_step(grid)))
        level = replace(self.press.level, start=tidy_point(self._at), yaw=yaw)
        return Outcome(level, [items.START], "Place the start", [Readout(f"Faces {yaw:g}°")])


class PlaceGoal(Drag):
    hint = "Drag outward for its radius"

    def __init__(self, press: Press, at: Vec3) -> None:
        super().__init__(press)
        self._at = at

    def follow(self, pixel: Pixel, grid: float) -> Outcome | None:
        view, goal = self.press.view, Goal("", tidy_point(self._at))
        edge = view.ray(pixel).on_plane(self._at, UP)
        if edge and math.dist(pixel, self.press.pixel) > _LEAST_DRAG * view.scale:
            goal = replace(goal, radius=min(_cells(flat_length(edge - self._at), min(grid, 0.5)), 1000))
        level, item = items.with_goal(self.press.level, goal)
        return Outcome(level, [item], "Add goal")
