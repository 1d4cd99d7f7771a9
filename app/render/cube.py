"""A unit cube around the origin, as six quads that face outward."""

import numpy as np

NORMALS = np.repeat(np.concatenate([np.eye(3), -np.eye(3)]), 4, axis=0)

_U, _V = np.roll(np.abs(NORMALS), 1, axis=1), np.roll(NORMALS, 2, axis=1)
CORNERS = (NORMALS + _U * np.tile([-1, 1, 1, -1], 6)[:, None] + _V * np.tile([-1, -1, 1, 1], 6)[:, None]) / 2
