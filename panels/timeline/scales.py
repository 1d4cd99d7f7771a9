"""The values at the bottom and top of each lane."""

import math

from app._core import Figures
from panels.timeline.lanes import HEIGHT, RISE, SPEED

Scales = dict[str | int, tuple[float, float]]
"""By the kind of lane, or by the number of a curve."""


def choose_scales(figures: Figures, unpumped_alone: bool) -> Scales:
    """Round numbers, so that they seldom change. A spike far above the median runs off the top and is labelled."""
    frames = 0.0, _round_up(max(min(figures.worst_ns, 4 * figures.median_ns), 1.2 * figures.median_ns, 1e6))
    scales: Scales = {"bars": frames, "uploads": (0, max(figures.uploads, 4))}
    scales["unpumped"] = (0, _round_up(max(figures.unpumped_ns, 4e6))) if unpumped_alone else frames
    if figures.low[HEIGHT] <= figures.high[HEIGHT]:
        low, high = figures.low[HEIGHT], figures.high[HEIGHT]
        unit = 10.0 ** math.floor(math.log10(max(high - low, 0.01) / 2)) if high > low else 0.5
        low = math.floor(low / unit + 1e-3) * unit
        rise = _round_up(max(-figures.low[RISE], figures.high[RISE], 1))
        scales[HEIGHT] = low, max(math.ceil(high / unit) * unit, low + 2 * unit)
        scales[SPEED], scales[RISE] = (0, _round_up(max(figures.high[SPEED], 1))), (-rise, rise)
    return scales


def _round_up(value: float) -> float:
    power = 10.0 ** math.floor(math.log10(value))
    return next(digit * power for digit in (1, 2, 3, 4, 5, 6, 8, 10, 20) if digit * power >= value)


def scale_labels(scales: Scales) -> dict[str, str]:
    """By the label of the row."""
    labels = {"Frames": f"0–{scales['bars'][1] / 1e6:g} ms"}
    if HEIGHT in scales:
        low, high = scales[HEIGHT]
        heights = f"{low:z.6g}–{high:z.6g} m" if low >= 0 else f"{low:.6g} to {high:z.6g} m"
        labels["Height"] = heights if len(heights) <= 11 else f"Δ {high - low:.3g} m"
        labels["Speed"], labels["Rise"] = f"0–{scales[SPEED][1]:g} m/s", f"±{scales[RISE][1]:g} m/s"
    return labels
