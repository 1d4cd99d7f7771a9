"""The longest gap for each rise, with the jumps beneath it: the plot that level metrics lie on."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from app.engine import PhysicsSettings
from app.tuning.editing.level_metrics import Metric
from app.tuning.feel.arcs import Arc
from app.tuning.feel.course import course_trials
from app.tuning.feel.metrics import Abilities

_ROWS = 20
_ROOM = 1.08  # around what is plotted, so that a point can be dragged past it


@dataclass(frozen=True)
class Envelope:
    edge: Arc
    """Gap and rise, from the highest down to `depth`. Empty if no jump lands."""
    ledge: float | None
    depth: float
    arcs: Mapping[str, Arc]
    """By name: the path of the soles in a running jump from the very edge."""


def depth_for(metrics: Iterable[Metric]) -> float:
    """How far below the take-off an envelope must go to pass all of them."""
    return _round_up(max((-metric.with_margin[1] for metric in metrics), default=0) * _ROOM, least=1)


def measure_envelope(settings: PhysicsSettings, third_person: bool = False, least_depth: float = 1) -> Envelope:
    abilities = Abilities(settings, third_person=third_person)
    if not abilities.lands or (top := _highest_crossing(abilities)) is None:
        return Envelope([], abilities.ledge, least_depth, {})
    depth = min(_round_up(top / 2, least=least_depth), 10_000)
    # Closer together near the top, where the gap changes fastest.
    rises = {0.0, *(round(top - (top + depth) * (row / _ROWS) ** 2, 6) for row in range(_ROWS + 1))}
    gaps = ((abilities.gap(rise), rise) for rise in sorted(rises, reverse=True))
    edge = [(gap, rise) for gap, rise in gaps if gap is not None]
    trials, sprint = course_trials(settings, third_person), settings.sprint_speed >= settings.walk_speed
    arcs = {"Jump": trials.arc(sprint, False, 0, depth)}
    if settings.jump_cut < 1:
        arcs["Tap"] = trials.arc(sprint, True, 0, depth)
    if jumps := int(settings.air_jumps):
        arcs["Air jump" if jumps == 1 else "Air jumps"] = trials.arc(sprint, False, jumps, depth)
    return Envelope(edge, abilities.ledge, depth, arcs)


def _highest_crossing(abilities: Abilities) -> float | None:
    """To the centimetre. As a rule it is the highest ledge, which is tried first."""

    def crosses(centimetres: int) -> bool:
        return centimetres <= 1_000_000 and abilities.gap(centimetres / 100) is not None

    ledge = abilities.ledge or 0
    if ledge < math.inf and crosses(round(ledge * 100)):
        return ledge
    if not crosses(0):
        return None
    low, high = 0, 100
    while crosses(high):
        low, high = high, high * 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if crosses(middle) else (low, middle)
    return low / 100


def plot_limits(envelopes: Sequence[Envelope], metrics: Sequence[Metric]) -> tuple[float, float, float]:
    """The furthest gap, and the lowest and highest rise, that a plot of them needs. The first sets the depth."""
    points: list[Sequence[float]] = [(4, 1), *((one.gap, one.rise) for one in metrics)]
    points += [one.with_margin for one in metrics]
    depth = max(envelopes[0].depth, *(-rise for _, rise in points))
    for one in envelopes:
        points += [point for arc in (one.edge, *one.arcs.values()) for point in arc if point[1] >= -depth]
        points += [(0, one.ledge)] if one.ledge and one.ledge < math.inf else []
    furthest, highest = (max(point[axis] for point in points) * _ROOM for axis in (0, 1))
    # Whole steps keep the plot still through most of a drag.
    across, up = tick_step(furthest, 10), tick_step(highest, 5)
    return math.ceil(furthest / across) * across, -depth, math.ceil(highest / up) * up


def tick_step(span: float, most: float) -> float:
    """The least of 1, 2, 5, 10 and so on, or their tenths, that cuts `span` into at most that many parts."""
    return _round_up(span / most, least=0.001)


def _round_up(value: float, *, least: float) -> float:
    value = max(value, least)
    power = 10.0 ** math.floor(math.log10(value))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= value * 0.9999)
