"""Where the sun stands. It never moves."""

import math

_Vector = tuple[float, float, float]

_YAW, _RISE = math.radians(54), math.radians(48)  # from +Z toward +X, and above the horizon

AXES: tuple[_Vector, _Vector, _Vector] = (
    (math.cos(_YAW), 0.0, -math.sin(_YAW)),
    (-math.sin(_YAW) * math.sin(_RISE), math.cos(_RISE), -math.cos(_YAW) * math.sin(_RISE)),
    (math.sin(_YAW) * math.cos(_RISE), math.sin(_RISE), math.cos(_YAW) * math.cos(_RISE)),
)
"""Across its light, up, and toward it."""

MAP_SIZE = 2048
"""Texels along a shadow map."""
