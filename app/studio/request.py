"""What was asked of the window."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from app.engine.errors import InputError

if TYPE_CHECKING:
    from app.platform.pump import Pump

SMALLEST, LARGEST = (320, 200), (16384, 16384)


def size_allowed(size: tuple[int, int]) -> bool:
    return all(low <= side <= high for low, side, high in zip(SMALLEST, size, LARGEST, strict=True))


@dataclass(frozen=True)
class Request:
    """It holds for whichever games the window comes to show."""

    config: Path | None = None
    size: tuple[int, int] | None = None
    trace: Path | None = None
    screenshot: Path | None = None
    quit_after: float | None = None
    pump: "type[Pump] | None" = None
    """Another way of reading events, for the benchmark to compare with."""
    remember: bool = False
    """Start with the last session's size and workspace, and keep this one's for the next."""
    resume: bool = False
    """Also open the last session's game, if it can be, in place of the one asked for."""

    def __post_init__(self) -> None:
        if self.size and not size_allowed(self.size):
            asked, smallest, largest = ("{}x{}".format(*size) for size in (self.size, SMALLEST, LARGEST))
            raise InputError(f"The window's size is {asked}; it must be from {smallest} to {largest}.")
        if self.quit_after is not None and not 0 <= self.quit_after * 1e9 < math.inf:
            raise InputError(f"The time to quit after is {self.quit_after}; it must be 0 or more seconds.")
