"""What sizes and places mean for the character."""

import math
from typing import NamedTuple

from app.engine import PhysicsSettings, Solid, Vec3
from app.games.blockout.editing.geometry import UP, flat_length, metres
from app.games.blockout.editing.items import Part
from app.games.blockout.editing.standing import standing_at, standing_near
from app.games.blockout.game import Blockout
from app.levels.level import Goal

_START_LEEWAY = 0.3


class Readout(NamedTuple):
    text: str
    warns: bool = False


def sizes(size: Vec3) -> str:
    return " × ".join(f"{round(length, 2):g}" for length in size) + " m"


def travel(part: Part) -> list[Readout]:
    length = Vec3(*part.move_by).length()
    return [Readout(f"Travels {metres(length)} at {metres(length / part.move_seconds)}/s")] if length else []


def standing_warning(game: Blockout, goal: Goal | None) -> list[Readout]:
    """A warning about a goal, or else the start, where the character cannot stand."""
    at, reach = (Vec3(*goal.at), goal.radius) if goal else (Vec3(*game.level.start), _START_LEEWAY)
    found = (standing_near if goal else standing_at)(game.chunks, game.settings, at + UP * 0.01)
    if found and (found - at).length() <= reach:
        return []
    if found and found.y < at.y - reach:
        return [Readout(f"It is {metres(at.y - found.y)} above the ground. End drops it.", True)]
    return [Readout("The character cannot stand here.", True)]


def between(start: Vec3, end: Vec3) -> list[Readout]:
    gap, rise = flat_length(end - start), end.y - start.y
    found = [Readout(f"Gap {metres(gap)}, {'drop' if round(rise, 2) < 0 else 'rise'} {metres(abs(rise))}")]
    if round(gap, 2) and round(rise, 2):
        found.append(Readout(f"{metres(math.hypot(gap, rise))} straight, at {_degrees(_slope(abs(rise), gap))}"))
    return found


def climb(solid: Part, settings: PhysicsSettings) -> list[Readout]:
    if not isinstance(solid, Solid):
        return []
    size = Vec3(*solid.max) - Vec3(*solid.min)
    run = size.x if "x" in solid.rises else size.z
    if solid.shape == "ramp":
        slope = _slope(size.y, run)
        found = [Readout(f"Slope {_degrees(slope)}")]
        if slope > settings.max_slope + 1e-9:
            found.append(Readout(f"Too steep to walk: the steepest slope is {_degrees(settings.max_slope)}", True))
        return found
    if solid.shape == "stairs":
        rise, steps = size.y / solid.steps, f"{solid.steps} step{'s' * (solid.steps > 1)}"
        found = [Readout(f"{steps}, {metres(rise)} high and {metres(run / solid.steps)} deep")]
        if rise > settings.step_height + 1e-9:
            found.append(Readout(f"Too high to walk up: step height is {metres(settings.step_height)}", True))
        return found
    return []


def _slope(rise: float, run: float) -> float:
    return math.degrees(math.atan2(rise, run))


def _degrees(angle: float) -> str:
    return f"{round(angle, 1):g}°"
