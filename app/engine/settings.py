"""The one table of movement settings."""

from __future__ import annotations

from functools import partial

from app import _core
from app.engine.blocks import BlockRegistry
from app.engine.tunable import Setting, Tunable


def _solid(name: str, group: str, friction: float, speed: float, jump: float) -> list[Setting[float]]:
    setting = partial(Setting, table=f"materials.{name}", group=group)
    grip = "Grip: the share of a start, turn or stop made in one retention interval. 1 is instant; near 0 slides."
    return [
        setting(friction, 0, 1, key="friction", unit="share", help=grip),
        setting(speed, 0, 5, key="speed", unit="×", slider=(0, 2), help="Walking and sprinting speed on this block."),
        setting(jump, 0, 5, key="jump", unit="×", slider=(0, 3), help="Take-off speed from this block."),
    ]


class PhysicsSettings(Tunable):
    """How a character moves, such as `PhysicsSettings(gravity=-20.0)`. A value outside its range is refused."""

    _cached: tuple[int, _core.Rules] | None = None

    # fmt: off
    gravity = Setting(
        -28.0, -500, -0.1, unit="m/s²", slider=(-80, -0.1), table="physics", group="Essentials",
        help="Pull toward the ground. Too strong and jumps feel like hops; too weak and the body floats.",
    )
    walk_speed = Setting(
        6.2, 0, 100, unit="m/s", slider=(0, 20), table="physics", group="Essentials",
        help="Top speed without sprint. Too high and ledges are hard to judge; too low and levels drag.",
    )
    sprint_speed = Setting(
        12.2, 0, 100, unit="m/s", slider=(0, 30), table="physics", group="Essentials",
        help="Top speed with sprint held. Too close to walking and nobody uses it; too far and corners are "
        "missed.",
    )
    jump_velocity = Setting(
        11.8, 0, 100, unit="m/s", slider=(0, 30), table="physics", group="Essentials",
        help="Upward speed at take-off. Height grows with its square, so small changes show.",
    )

    fall_gravity_scale = Setting(
        1.0, 0.1, 10, unit="×", slider=(0.5, 4), table="physics", group="Jump",
        help="Gravity while falling. Above 1 a jump lands with weight; below 1 it glides down.",
    )
    jump_cut = Setting(
        1.0, 0, 1, unit="share", table="physics", group="Jump",
        help="Share of rising speed kept when jump is released. 1 makes every jump the same; low values give "
        "short hops.",
    )
    air_jumps = Setting(
        0, 0, 10, unit="jumps", slider=(0, 5), table="physics", group="Jump",
        help="Extra jumps in mid-air before the next landing. 1 is a double jump.",
    )
    coyote_time = Setting(
        0.14, 0, 5, unit="s", slider=(0, 0.5), table="controller", group="Jump",
        help="How long after leaving a ledge a jump still works. Too short and late jumps feel ignored; too long "
        "and the body runs on air. OptiShoot's third-person controller has none.",
    )
    jump_buffer = Setting(
        0.18, 0, 5, unit="s", slider=(0, 0.5), table="controller", group="Jump",
        help="How long before landing a jump press is remembered. Too short and early presses are lost; too long "
        "and jumps come unasked. OptiShoot's third-person controller has none.",
    )

    ground_acceleration_time = Setting(
        0.0, 0, 10, unit="s", slider=(0, 1), table="physics", group="Ground", label="Acceleration time",
        help="Time from rest to top speed on the ground. 0 is instant; long times feel heavy.",
    )
    ground_braking_time = Setting(
        0.0, 0, 10, unit="s", slider=(0, 1), table="physics", group="Ground", label="Braking time",
        help="Time to stop from walking speed once the keys are released. 0 is instant; long times slide off "
        "ledges.",
    )
    step_height = Setting(
        0.0, 0, 3, unit="m", table="physics", group="Ground",
        help="Tallest ledge walked up without a jump. Blocks are 1 m, so less than 1 climbs nothing.",
    )
    ground_stick = Setting(
        0.08, 0, 1, unit="m", slider=(0, 0.5), table="physics", group="Ground",
        help="How far below the feet ground still counts. Too small and the body flickers airborne; too large and "
        "it jumps from thin air.",
    )
    crouch_multiplier = Setting(
        0.55, 0, 2, unit="×", slider=(0, 1), table="controller", group="Ground", label="Crouch speed",
        help="Speed while crouching. Near 1 crouching costs nothing; near 0 it pins the body.",
    )

    air_acceleration_time = Setting(
        0.0, 0, 10, unit="s", slider=(0, 3), table="physics", group="Air", label="Air acceleration",
        help="Time from rest to top speed in the air. 0 steers freely; long times commit the player to a jump.",
    )
    air_retention = Setting(
        0.92, 0, 1, unit="share", slider=(0.5, 1), table="physics", group="Air",
        help="Share of sideways speed kept per interval, airborne with no key held. 1 coasts; low values drop "
        "straight down.",
    )
    retention_interval = Setting(
        1 / 60, 0, 1, unit="s", slider=(0.001, 0.1), table="physics", group="Air",
        help="The interval that air retention and friction are measured over. 0.001 applies them at every step, "
        "which stops a jump dead.",
    )
    air_drag = Setting(
        0.03, 0, 50, unit="1/s", slider=(0, 2), table="physics", group="Air",
        help="Slows all movement outside water. High values shorten jumps and make falls feel like syrup.",
    )
    terminal_velocity = Setting(
        -55.0, -500, -0.1, unit="m/s", slider=(-120, -1), table="physics", group="Air",
        help="Fastest fall. Near 0 the body parachutes; far from it long falls end too fast to steer.",
    )
    knockback_drag = Setting(
        4.0, 0.1, 50, unit="1/s", slider=(0.1, 15), table="physics", group="Air",
        help="How quickly a sideways push fades. Low values throw the body far; high values make hits feel weak.",
    )
    fly_multiplier = Setting(
        2.0, 0, 10, unit="×", slider=(0.5, 5), table="controller", group="Air", label="Flying speed",
        help="Speed while flying, in games that allow it.",
    )

    swim_up_speed = Setting(
        6.2, 0, 100, unit="m/s", slider=(0, 15), table="physics", group="Swimming",
        help="Fastest rise with jump held. Too low and the body cannot climb out; too high and it leaps like a "
        "dolphin.",
    )
    swim_acceleration = Setting(
        40.0, 0, 1000, unit="m/s²", slider=(0, 120), table="physics", group="Swimming",
        help="How quickly the rise builds. Below the pull of gravity in water, the body sinks anyway.",
    )
    fluid_gravity_scale = Setting(
        0.35, 0, 10, unit="×", slider=(0, 1.5), table="physics", group="Swimming", label="Gravity in water",
        help="Gravity in water. Low values let buoyancy float the body; high values sink it like a stone.",
    )
    fluid_speed_scale = Setting(
        0.6, 0, 10, unit="×", slider=(0, 1.5), table="physics", group="Swimming", label="Speed in water",
        help="Sideways speed in water. Near 1 water is no obstacle; near 0 it is a trap.",
    )

    width = Setting(
        0.6, 0.05, 8, unit="m", slider=(0.2, 2), table="body", group="Body and camera",
        help="Width of the body's box. Wide bodies catch ledges more easily, and above 1 no longer fit through a "
        "one-block door.",
    )
    height = Setting(
        1.8, 0.05, 16, unit="m", slider=(0.5, 4), table="body", group="Body and camera",
        help="Height of the body's box. Above 2 it no longer fits under a two-block ceiling.",
    )
    eye_height = Setting(
        1.62, 0, 16, unit="m", slider=(0.3, 4), table="body", group="Body and camera",
        help="Height of the camera above the soles. Low eyes make the same speed feel faster.",
    )
    boom_length = Setting(
        4.0, 0, 50, unit="m", slider=(0, 12), table="controller", group="Body and camera",
        help="How far behind the eyes the third-person camera sits. Too near hides the feet; too far makes aiming "
        "vague.",
    )

    stone_friction, stone_speed, stone_jump = _solid("stone", "Stone and ordinary blocks", 1.0, 1.0, 1.0)
    ice_friction, ice_speed, ice_jump = _solid("ice", "Ice", 0.04, 1.0, 1.0)
    mud_friction, mud_speed, mud_jump = _solid("mud", "Mud", 1.0, 0.5, 0.7)
    spring_friction, spring_speed, spring_jump = _solid("spring", "Spring", 1.0, 1.0, 1.5)
    water_speed = Setting(
        0.8, 0, 5, unit="×", slider=(0, 2), table="materials.water", group="Water", key="speed",
        help="Sideways speed in this fluid, on top of the speed in water.",
    )
    water_drag = Setting(
        2.5, 0, 50, unit="1/s", slider=(0, 10), table="materials.water", group="Water", key="drag",
        help="Slows all movement in this fluid. Low values let a dive reach the bottom; high values feel like tar.",
    )
    water_buoyancy = Setting(
        4.0, -200, 200, unit="m/s²", slider=(0, 30), table="materials.water", group="Water", key="buoyancy",
        help="Upward push in this fluid. Above the pull of gravity in water, the body floats.",
    )
    # fmt: on

    @property
    def blocks(self) -> BlockRegistry:
        """The block prototypes under these settings."""
        return BlockRegistry(self)

    def _rules(self) -> _core.Rules:
        """The core's copy, rebuilt only after a change."""
        if self._cached is None or self._cached[0] != self.revision:
            self._cached = (self.revision, _core.Rules(self._values))
        return self._cached[1]
