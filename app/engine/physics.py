"""A body, and the one-off methods that move it. They run in the core, in the same code as the 1 ms step."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from app import _core
from app.engine.blocks import BY_CELL, BlockType, cell_of
from app.engine.chunks import ChunkStore, VoxelPhysicsQuery
from app.engine.settings import PhysicsSettings
from app.engine.vec import Vec3, triple

if TYPE_CHECKING:
    from app._core import _Body


@dataclass(slots=True)
class PhysicsBody:
    """An axis-aligned box. Its size comes from the settings that it moves under."""

    position: Vec3 = field(default_factory=Vec3)
    """The middle of the soles."""
    velocity: Vec3 = field(default_factory=Vec3)
    acceleration: Vec3 = field(default_factory=Vec3)
    on_ground: bool = False
    push: Vec3 = field(default_factory=Vec3)
    """Knockback along X and Z, which fades. Its Y is unused."""
    fluid: BlockType | None = None
    """The fluid that the last step began in."""
    surface: BlockType | None = None
    """The block that carried the body after the last step."""

    def __post_init__(self) -> None:
        for name in ("position", "velocity", "acceleration", "push"):
            if not isinstance(vector := getattr(self, name), Vec3):
                raise TypeError(f"{name} must be a Vec3, not {type(vector).__name__}")

    def _packed(self) -> _Body:
        return (
            triple(self.position),
            triple(self.velocity),
            triple(self.acceleration),
            (self.push.x, self.push.z),
            self.on_ground,
            cell_of(self.fluid),
            cell_of(self.surface),
        )

    def _unpack(self, packed: _Body) -> None:
        """Writes into the vectors that are there, so a reference to `position` follows the body."""
        at, speed, gain, push = self.position, self.velocity, self.acceleration, self.push
        (at.x, at.y, at.z), (speed.x, speed.y, speed.z), (gain.x, gain.y, gain.z), (push.x, push.z) = packed[:4]
        self.on_ground, self.fluid, self.surface = packed[4], BY_CELL[packed[5]], BY_CELL[packed[6]]


class PhysicsEngine:
    """Moves bodies under `settings`, as they are at each call. A call that raises leaves the body as it was."""

    def __init__(self, settings: PhysicsSettings | None = None) -> None:
        if not isinstance(settings, PhysicsSettings | None):
            raise TypeError(f"settings must be a PhysicsSettings, not {type(settings).__name__}")
        self.settings = settings or PhysicsSettings()

    def step(self, body: PhysicsBody, world: VoxelPhysicsQuery, dt: float) -> None:
        """Gravity, drag and collision over `dt` seconds. Nothing tunnels, however long the step."""
        if not hasattr(world, "get_block"):
            raise TypeError(f"world must have a get_block(x, y, z) method; {type(world).__name__} has none")
        cells = world._mirror if type(world) is ChunkStore else lambda x, y, z: cell_of(world.get_block(x, y, z))
        body._unpack(self.settings._rules().step(body._packed(), cells, dt))

    def apply_move_wish(
        self, body: PhysicsBody, x: float, z: float, sprint: bool = False, dt: float | None = None
    ) -> None:
        """Steers toward a direction of any length; zero is no wish. `dt=None` means one retention interval."""
        body._unpack(self.settings._rules().apply_wish(body._packed(), (x, z), bool(sprint), dt))

    def try_jump(self, body: PhysicsBody, dt: float | None = None) -> bool:
        """Jumps from the ground, or swims up for `dt`. Returns whether the body jumped."""
        packed, jumped = self.settings._rules().try_jump(body._packed(), dt)
        body._unpack(packed)
        return jumped

    def apply_impulse(self, body: PhysicsBody, x: float, y: float, z: float) -> None:
        """Knocks the body by this many m/s. The sideways part fades, and stops at a wall."""
        body._unpack(_core.Rules.apply_impulse(body._packed(), (x, y, z)))
