"""The Rust core. Private: `app.engine` is the public face of all this."""

from typing import final

_Triple = tuple[float, float, float]

BLOCK_NAMES: list[str]

@final
class Mirror:
    """The voxel mirror: one byte a cell, 0 for air, else the block's ordinal + 1."""

    def __new__(cls, seed: int | None = None) -> Mirror: ...
    @property
    def revision(self) -> int:
        """Rises with every edit."""
    def cell(self, at: _Triple) -> int: ...
    def is_loaded(self, at: _Triple) -> bool: ...
    def load_box(self, a: _Triple, b: _Triple) -> None:
        """Loads the chunks between two corners, on this thread."""
    def fill(self, a: _Triple, b: _Triple, cell: int) -> None: ...
    def raycast(
        self, origin: _Triple, direction: _Triple, reach: float
    ) -> tuple[list[int], int, list[int], float] | None:
        """The first solid's position, cell, face normal and distance."""
