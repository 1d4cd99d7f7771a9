"""Arcs as inline SVG."""

import math
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

from app.tuning.feel.arcs import Arc
from app.tuning.feel.envelope import tick_step

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 460, 250, 44, 16, 24, 40


class Point(NamedTuple):
    along: float
    height: float
    label: str
    holds: bool


def plot(title: str, across: str, arcs: Mapping[str, Arc], up: str = "Height, m", points: Sequence[Point] = ()) -> str:
    """Each arc is a list of places along the bottom axis, with their heights."""
    drawn = {name: arc for name, arc in arcs.items() if len(arc) > 1}
    if not drawn:
        return f"<figure><h3>{escape(title)}</h3><p>There is no arc: the body does not jump and land.</p></figure>"
    places = [*(place for arc in drawn.values() for place in arc), *(point[:2] for point in points)]
    xs, ys = (_ticks([place[axis] for place in places]) for axis in (0, 1))

    def x(value: float) -> str:
        return f"{_LEFT + value / xs[-1] * (_WIDTH - _LEFT - _RIGHT):.1f}"

    def y(value: float) -> str:
        return f"{_HEIGHT - _BOTTOM - (value - ys[0]) / (ys[-1] - ys[0]) * (_HEIGHT - _TOP - _BOTTOM):.1f}"

    parts = [f'<path class="grid" d="M{x(at)} {y(ys[0])}V{_TOP}"/>' for at in xs]
    parts += [f'<path class="grid" d="M{_LEFT} {y(at)}H{x(xs[-1])}"/>' for at in ys]
    parts += [f'<text x="{x(at)}" y="{y(ys[0])}" dy="16" text-anchor="middle">{at:g}</text>' for at in xs]
    parts += [f'<text x="{_LEFT - 6}" y="{y(at)}" dy="4" text-anchor="end">{at:g}</text>' for at in ys]
    parts.append(f'<text x="{x(xs[-1] / 2)}" y="{_HEIGHT - 4}" text-anchor="middle">{escape(across)}</text>')
    parts.append(f'<text x="4" y="12">{escape(up)}</text>')
    legend = []
    for index, (name, arc) in enumerate(drawn.items()):
        path = " ".join(f"{x(along)},{y(height)}" for along, height in arc)
        parts.append(f'<polyline class="arc{index}" points="{path}"/>')
        legend.append(f'<span class="arc{index}">{escape(name)}</span>')
    for along, height, label, holds in points:
        parts.append(f'<circle class="{"holds" if holds else "fails"}" cx="{x(along)}" cy="{y(height)}" r="4"/>')
        parts.append(f'<text x="{x(along)}" y="{y(height)}" dx="7" dy="-4">{escape(label)}</text>')
    picture = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(title)}">{"".join(parts)}</svg>'
    return f"<figure><h3>{escape(title)}</h3>{picture}<figcaption>{''.join(legend)}</figcaption></figure>\n"


def _ticks(values: Sequence[float]) -> list[float]:
    """Round numbers that take in 0 and the values."""
    least, most = min(0, *(round(value, 2) for value in values)), max(0.01, *values)
    step = tick_step(most - least, 6)
    return [step * index for index in range(math.floor(least / step), math.ceil(most / step) + 1)]
