"""A reach map as a picture from above, with -Z at the top."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from app.cli.plot_style import MUTED, as_png, fonts
from app.levels.level import Level
from app.tuning.reach.map import CELL, Reach, ReachMap, Route
from app.tuning.reach.palette import CLASSES, TRAP

_SIDE, _MARGIN, _TOP, _LEGEND, _LEAST_HEIGHT = 900, 40, 100, 260, 400
_PAPER, _INK = (21, 25, 32), "#F4F6FA"
_DROP = 0.45
"""A change of height between two squares that is drawn as an edge, in metres."""


class _View:
    """The squares that are drawn, and where a point of the world is in the picture."""

    def __init__(self, points: NDArray[np.float64]) -> None:
        self.low = np.floor(points[:, ::2].min(axis=0) / CELL) - 2
        span = np.floor(points[:, ::2].max(axis=0) / CELL) + 3 - self.low
        self.merged = math.ceil(span.max() / _SIDE)
        self.columns, self.rows = (math.ceil(squares / self.merged) for squares in span)
        self.zoom = min(40, _SIDE // max(self.columns, self.rows))
        self.per_metre = self.zoom / self.merged / CELL

    def pixel(self, point: Sequence[float]) -> tuple[float, float]:
        x, z = (np.array(point[::2]) - self.low * CELL) * self.per_metre
        return _MARGIN + x, _TOP + z


def plot(title: str, level: Level, reach_map: ReachMap, routes: Sequence[Route | None]) -> bytes:
    """PNG bytes. Where surfaces lie above each other, it shows the highest."""
    view = _View(np.vstack([reach_map.surfaces().places, level.start, *(goal.at for goal in level.goals)]))
    ground = _ground(view, reach_map)
    size = max(ground.width, _LEAST_HEIGHT) + 2 * _MARGIN + _LEGEND, max(ground.height, _LEAST_HEIGHT) + _TOP + _MARGIN
    image = Image.new("RGB", size, _PAPER)
    image.paste(ground, (_MARGIN, _TOP))
    draw = ImageDraw.Draw(image)
    small, large = fonts()
    draw.text((_MARGIN, 22), title, _INK, large)
    draw.text(
        (_MARGIN, 60), "From above, with -Z up. The highest surface shows; movers are at their start.", MUTED, small
    )

    for route in filter(None, routes):
        steps = route.recording.steps
        trail = route.recording.trail(steps, {})
        line = [view.pixel(trail.pose(step).position) for step in (*range(0, steps, 40), steps)]
        draw.line(line, _PAPER, 4, "curve")
        draw.line(line, _INK, 2, "curve")
    marks = [("Start", level.start, True)]
    for goal, found in zip(level.goals, map(bool, routes), strict=True):
        marks.append((" ".join(goal.name.split())[:40] + ("" if goal.reachable else " (forbidden)"), goal.at, found))
    for name, at, found in marks:
        x, y = view.pixel(at)
        draw.ellipse((x - 7, y - 7, x + 7, y + 7), _INK if found else _PAPER, _PAPER if found else _INK, 2)
        left = max(4, x - draw.textlength(name, small) / 2)
        draw.text((left, y - 12), name, _INK, small, "ld", stroke_width=3, stroke_fill=_PAPER)
    _legend(image, small, view.per_metre)
    return as_png(image)


def _ground(view: _View, reach_map: ReachMap) -> Image.Image:
    places, shape = reach_map.surfaces().places, (view.rows, view.columns)
    column, row = ((np.floor(places[:, ::2] / CELL) - view.low) // view.merged).astype(int).T
    downward = np.argsort(-places[:, 1], kind="stable")
    squares, first = np.unique((row * view.columns + column)[downward], return_index=True)
    top = downward[first]
    colours, heights, traps = np.full((*shape, 3), _PAPER, np.uint8), np.full(shape, -1e9), np.zeros(shape, bool)
    colours.reshape(-1, 3)[squares] = np.array([CLASSES[reach].rgb for reach in Reach])[reach_map.classes()[top]]
    heights.flat[squares], traps.flat[squares] = places[top, 1], reach_map.traps()[top]
    colours, heights, traps = (one.repeat(view.zoom, 0).repeat(view.zoom, 1) for one in (colours, heights, traps))
    colours[traps & _stripes(*traps.shape)] = TRAP.rgb
    if view.zoom > 2:
        for axis in (0, 1):
            colours[np.abs(heights - np.roll(heights, 1, axis)) > _DROP] = _PAPER
    return Image.fromarray(colours)


def _stripes(height: int, width: int) -> NDArray[np.bool_]:
    return np.add.outer(np.arange(height), np.arange(width)) % 8 < 3


def _legend(image: Image.Image, font: ImageFont.FreeTypeFont, per_metre: float) -> None:
    draw, left, top = ImageDraw.Draw(image), image.width - _LEGEND, _TOP + 10
    for swatch in (*(CLASSES[reach] for reach in Reach if reach != Reach.PENDING), TRAP):
        square = np.full((22, 22, 3), CLASSES[Reach.WALKING].rgb if swatch is TRAP else swatch.rgb, np.uint8)
        if swatch is TRAP:
            square[_stripes(22, 22)] = TRAP.rgb
        image.paste(Image.fromarray(square), (left, top))
        draw.text((left + 32, top + 11), "Trap: no way out found" if swatch is TRAP else swatch.label, _INK, font, "lm")
        top += 34
    draw.line((left, top + 11, left + 22, top + 11), _INK, 2)
    draw.text((left + 32, top + 11), "Route to a goal", _INK, font, "lm")
    draw.text((left, top + 44), '"No route found" is not proof\nthat there is none.', MUTED, font)
    metres = 10 ** math.floor(math.log10(220 / per_metre))
    draw.line((left, top + 120, left + metres * per_metre, top + 120), _INK, 3)
    draw.text((left, top + 128), f"{metres:,} m", MUTED, font)
