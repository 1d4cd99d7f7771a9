"""What figures and the things in their hands are built of. X is to their right, Y up and -Z ahead."""

from typing import NamedTuple

from app.engine.vec import Triple

Paint = tuple[float, float, float, float]
"""Red, green and blue, and how much of the wearer's colour is added to them. Above 1 it shines, also in shade."""

SUIT: Paint = 0, 0, 0, 1
SUIT_SHADE: Paint = 0.03, 0.04, 0.07, 0.55
SHELL: Paint = 0.95, 0.94, 0.9, 0
SLATE: Paint = 0.21, 0.24, 0.31, 0
GLASS: Paint = 0.05, 0.07, 0.12, 0
GLOW: Paint = 0.7, 1.5, 1.6, 0
AMBER: Paint = 1.0, 0.68, 0.2, 0


class Part(NamedTuple):
    bone: int
    centre: Triple
    size: Triple
    paint: Paint
    angles: Triple = (0, 0, 0)
    """Yaw, pitch and roll."""


class Held(NamedTuple):
    """Something for both hands, which then aims where the figure looks. Its parts are measured from the right hand."""

    parts: tuple[Part, ...]
    right_hand: Triple
    """From between the shoulders."""
    left_hand: Triple
    """From the right one."""
    tip: Triple
