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
    def find_spawn(self) -> tuple[list[float], float] | None:
        """A position and yaw; None without a seed."""
    def raycast(
        self, origin: _Triple, direction: _Triple, reach: float
    ) -> tuple[list[int], int, list[int], float] | None:
        """The first solid's position, cell, face normal and distance."""

@final
class Streamer:
    """Generates and meshes a mirror's chunks on worker threads."""

    def __new__(cls, mirror: Mirror) -> Streamer: ...
    def update(self, centre: _Triple, distance: int, distance_y: int) -> None:
        """One frame's work around a position in metres. Distances are in chunks."""
    def counts(self) -> tuple[int, int, list[int]]:
        """Wanted, finished, and the number in each state: queued, generating, meshing, uploading, drawn, empty."""
    def map(self, one_layer: bool) -> tuple[list[int], int, bytes]:
        """The middle chunk, the distance, and each square's state from above, X running fastest.

        A square has the least advanced state in its column, or with `one_layer` that at the middle chunk's height.
        """
    @property
    def changes(self) -> int:
        """Rises whenever the counts or the map may have changed."""
    @property
    def threads(self) -> int: ...
    def stop(self) -> None: ...
