"""The movement settings that a game never reads. They stay in the preset, which other games may play."""

from app.engine import FirstPersonController, ThirdPersonController, World
from app.games.base import Game

_NO_FLYING = {"fly_multiplier": "This character cannot fly."}
_THIRD_PERSON = {
    "coyote_time": "This character jumps only from the ground.",
    "jump_buffer": "This character jumps only on the press itself.",
}


def unused_settings(world: World) -> dict[str, str]:
    """By name, why each does nothing there."""
    unused: dict[str, str] = {}
    if isinstance(world, Game) and "fly" not in world.keys:
        unused |= _NO_FLYING
    if isinstance(world.controller, ThirdPersonController):
        unused |= _THIRD_PERSON | _NO_FLYING
        if isinstance(world, Game):
            unused["turn_speed"] = "Its figure always faces its aim."
    elif isinstance(world.controller, FirstPersonController) and not world.controller.edge_crouch:
        unused["crouch_multiplier"] = "This character cannot crouch."
    return unused
