"""Breaking, placing and picking blocks."""

import math

from app.engine import BlockType, FirstPersonController, RayHit, Scene, Vec3, World
from app.engine.blocks import name_of
from app.engine.wheel import Notches
from app.games.footsteps import step_sound
from app.games.sandbox.arguments import show_position
from app.games.sandbox.debris import Debris
from app.games.sandbox.hotbar import Hotbar
from app.tuning.editing.block_history import BlockHistory

REACH = 6.0  # metres, on top of the height of the eye
REPEAT = 0.22  # seconds between edits while a button is held
_TOUCH = 1e-9
_OFF_FACE = 1e-3
_MIDDLE = Vec3(0.5, 0.5, 0.5)
_FEEDERS = (Vec3(0, 1, 0), Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1))
_OUTLINE = (0.04, 0.04, 0.06, 0.85)


def _inside_body(player: FirstPersonController, cell: Vec3) -> bool:
    """Touching is not overlapping."""
    at, half = player.body.position, player.settings.width / 2
    spans = zip(at - Vec3(half, 0, half), at + Vec3(half, player.height, half), cell, strict=True)
    return all(low < start + 1 - _TOUCH and high > start + _TOUCH for low, high, start in spans)


class Builder:
    def __init__(self, world: World, player: FirstPersonController, hotbar: Hotbar) -> None:
        self._world, self._player, self._hotbar = world, player, hotbar
        self.history = BlockHistory(world.chunks)
        self._repeat_in = {"break": REPEAT, "place": REPEAT}
        self._wheel = Notches()

    def act(self, eye: Vec3, dt: float) -> None:
        """One tick of the mouse's buttons and wheel."""
        input = self._world.input
        if notches := self._wheel.add(input.wheel):
            self._hotbar.scroll(-notches)
        if input.pressed("pick") and (hit := self.target(eye)):
            self._hotbar.pick(hit.block)
        for action, edit in (("break", self._break), ("place", self._place)):
            for _ in range(self._times_due(action, dt)):
                if hit := self.target(eye):
                    edit(hit)

    def target(self, eye: Vec3) -> RayHit | None:
        """The block or solid under the crosshair. A tall body still reaches the ground."""
        return self._world.chunks.raycast(eye, self._world.camera.forward(), REACH + self._player.settings.eye_height)

    def draw(self, scene: Scene, eye: Vec3) -> None:
        if (hit := self.target(eye)) and not hit.solid:
            x, y, z = hit.cell
            scene.outline((x - 0.003, y - 0.003, z - 0.003), (x + 1.003, y + 1.003, z + 1.003), _OUTLINE)

    def _times_due(self, action: str, dt: float) -> int:
        """Once for each click, and again at intervals while the button is held."""
        input = self._world.input
        clicks = len(input.presses(action))
        if clicks or not input.held(action):
            self._repeat_in[action] = REPEAT * 1.5  # so that a slow click is still one click
            return clicks
        self._repeat_in[action] -= dt
        if self._repeat_in[action] > 0:
            return 0
        self._repeat_in[action] = REPEAT
        return 1

    def _break(self, hit: RayHit) -> None:
        if hit.solid or hit.block is BlockType.BEDROCK:
            return
        world, cell = self._world, Vec3(*hit.cell)
        flooded = any(world.chunks.get_block(*(cell + side)) is BlockType.WATER for side in _FEEDERS)
        self.history.fill(
            cell, cell, BlockType.WATER if flooded else None, f"Break {name_of(hit.block)} at {show_position(cell)}"
        )
        world.actors.append(Debris(cell + _MIDDLE, hit.block))
        self._sound("break", hit.block, cell)

    def _place(self, hit: RayHit) -> None:
        world, block = self._world, self._hotbar.block
        # A solid's face may lie anywhere in a cell.
        outside = hit.point + Vec3(*hit.normal) * _OFF_FACE if hit.solid else Vec3(*hit.cell) + Vec3(*hit.normal)
        cell = Vec3(*map(math.floor, outside))
        in_the_way = world.settings.blocks[block].solid and _inside_body(self._player, cell)
        if any(hit.normal) and not in_the_way and world.chunks.get_block(*cell) is not block:
            self.history.fill(cell, cell, block, f"Place {name_of(block)} at {show_position(cell)}")
            self._sound("place", block, cell)

    def _sound(self, name: str, block: BlockType, cell: Vec3) -> None:
        """The footstep on top tells what the block is made of."""
        for part in ("swim",) if block is BlockType.WATER else (name, step_sound(block)):
            self._world.play_sound(part, at=cell + _MIDDLE)
