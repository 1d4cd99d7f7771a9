"""The order and depths in which translucent figures are drawn, so that each shows through those before it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from app.engine.scene import Ghost

_NEAR = 0.05  # the window's depth is 1 - _NEAR / metres
_DEPTH_UNITS = 2**24
_RIM, _RIM_GAP = 1.8, 2.0  # pixels
_RIM_OPACITY, _RIM_LIGHT = 1.9, 1.2
_MOST_PULL = 0.6  # of the way to the eye


class Layer(NamedTuple):
    boxes: bytes
    rim: bytes
    """The same boxes a little larger, whose far sides outline the figure."""
    depth_offset: float


def layers(ghosts: Sequence[Ghost], eye: Sequence[float], pixel: float) -> list[Layer]:
    """Far to near. `pixel` is the size of one at a metre's distance.

    Of two that share a place, the later is pulled in front of the other in depth alone, and the earlier gets a wider
    rim, which then shows around both.
    """
    ghosts = _far_to_near(ghosts, eye)
    pulls, rims = [0.0] * len(ghosts), [_RIM] * len(ghosts)
    for later, ghost in enumerate(ghosts):
        for earlier, other in enumerate(ghosts[:later]):
            apart = math.dist(_middle(ghost), _middle(other))
            if apart < (ghost.figure.height + other.figure.height) / 2:
                behind = math.dist(_middle(ghost), eye) - math.dist(_middle(other), eye)
                overlap = behind + (_thickness(ghost, eye) + _thickness(other, eye)) / 2
                pulls[later] = max(pulls[later], pulls[earlier] + overlap)
                rims[earlier] += _RIM_GAP * max(1 - apart / ghost.figure.width, 0)
    return [_layer(ghost, eye, pull, rim * pixel) for ghost, pull, rim in zip(ghosts, pulls, rims, strict=True)]


def _layer(ghost: Ghost, eye: Sequence[float], pull: float, rim: float) -> Layer:
    distance = max(math.dist(_middle(ghost), eye), _NEAR)
    rows = np.frombuffer(ghost.boxes).reshape(-1, 13) - (*eye, *(0,) * 10)
    boxes = rows.astype(np.float32)
    around = boxes.copy()
    around[:, 3:6] += 2 * min(rim * distance, ghost.figure.width / 4)
    around[:, 6:10] = *(part * _RIM_LIGHT for part in ghost.colour[:3]), min(ghost.colour[3] * _RIM_OPACITY, 1)
    nearer = distance - min(pull, distance * _MOST_PULL)
    return Layer(boxes.tobytes(), around.tobytes(), (_NEAR / distance - _NEAR / nearer) * _DEPTH_UNITS)


def _far_to_near(ghosts: Sequence[Ghost], eye: Sequence[float]) -> list[Ghost]:
    """Those about equally far keep the order given, or they would swap from frame to frame."""
    by_distance = sorted(((math.dist(_middle(one), eye), index) for index, one in enumerate(ghosts)), reverse=True)
    ranks, group, last = [], 0, math.inf
    for distance, index in by_distance:
        group += last - distance > ghosts[index].figure.width
        ranks.append((group, index))
        last = distance
    return [ghosts[index] for _, index in sorted(ranks)]


def _middle(ghost: Ghost) -> tuple[float, float, float]:
    x, y, z, _, height = ghost.figure
    return x, y + height / 2, z


def _thickness(ghost: Ghost, eye: Sequence[float]) -> float:
    """Roughly, along the line of sight."""
    middle, figure = _middle(ghost), ghost.figure
    steepness = abs(middle[1] - eye[1]) / max(math.dist(middle, eye), _NEAR)
    return figure.width + figure.height * steepness**2
