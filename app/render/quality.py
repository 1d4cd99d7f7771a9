"""The levels of quality, and the kinds of shader that they draw with."""

from enum import IntEnum, StrEnum


class Quality(IntEnum):
    """The numbers are those of the option."""

    AUTOMATIC = 0
    FAST = 1
    HIGH = 2


class Lighting(StrEnum):
    """Each value is the names that it defines in the shaders: see light.glsl."""

    BAKED = ""
    ROOMS = "ROOMS"
    SHADOWS = "ROOMS SHADOWS"
    CASTER = "CASTER"

    @property
    def defines(self) -> dict[str, float]:
        return dict.fromkeys(self.split(), 1)
