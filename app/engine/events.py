"""What the window queues for the router. Keys reach the body another way: stamped, through `Input.push`."""

from pathlib import Path
from typing import NamedTuple


class KeyEvent(NamedTuple):
    """A key, a mouse button or a pad button, by its code in `keys`."""

    code: int
    pressed: bool
    repeat: bool = False
    letter: str = ""
    """A key's `printed_name`, by which shortcuts go. Codes name places on a US keyboard."""


class Typed(NamedTuple):
    character: int


class Pointer(NamedTuple):
    """Where the free cursor is, in framebuffer pixels."""

    x: float
    y: float


class Wheel(NamedTuple):
    x: float
    y: float


class Dropped(NamedTuple):
    path: Path


Event = KeyEvent | Typed | Pointer | Wheel | Dropped
