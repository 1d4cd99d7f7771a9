"""The stretches of a slider in which every level metric holds."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from app.engine import InputError, PhysicsSettings, Setting
from app.tuning.editing.level_metrics import Metric
from app.tuning.feel.metrics import Abilities

SAMPLES = 25
"""How many values along a slider are tried before its changes are narrowed down. Anything between two may be missed."""

Ranges = list[tuple[float, float]]


def holding_ranges(
    setting: Setting[Any],
    current: float,
    settings_at: Callable[[float], PhysicsSettings],
    metrics: Sequence[Metric],
    *,
    third_person: bool = False,
) -> Ranges:
    """Both ends of each were tried and hold. `settings_at` may raise `InputError` for a value that cannot be had."""
    low, high = setting.slider
    digits = 0 if setting.kind is int else -math.floor(math.log10((high - low) / 200))

    def holds(value: float) -> bool:
        try:
            return Abilities(settings_at(value), third_person=third_person).meets(metrics)
        except InputError:
            return False

    def last_that_holds(good: float, bad: float) -> float:
        while min(good, bad) < (middle := round((good + bad) / 2, digits)) < max(good, bad):
            good, bad = (middle, bad) if holds(middle) else (good, middle)
        return good

    values = {round(low + (high - low) * step / (SAMPLES - 1), digits) for step in range(1, SAMPLES - 1)}
    tried = [(value, holds(value)) for value in sorted({low, high, current, *values}) if low <= value <= high]
    ends = [low] * tried[0][1]
    for (left, left_holds), (right, right_holds) in pairwise(tried):
        if left_holds != right_holds:
            ends.append(last_that_holds(left, right) if left_holds else last_that_holds(right, left))
    ends += [high] * tried[-1][1]
    return list(zip(ends[::2], ends[1::2], strict=True))
