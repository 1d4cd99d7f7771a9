"""Eventful play on a scripted clock, for the tests of ghosts and recordings."""

import random

from app.engine import BlockType, ChunkStore, PhysicsSettings
from app.tuning.replay.ghosts import Ghosts
from tests.engine.rig import Rig
from tests.support import until

_ACTIONS = "forward", "forward", "back", "left", "right", "jump", "jump", "sprint", "crouch"
_BLOCKS = None, BlockType.STONE, BlockType.ICE, BlockType.SPRING, BlockType.WATER


class CaughtUpGhosts:
    """`Ghosts` whose threads have finished whenever a test looks."""

    def __init__(self, loop, defaults=None):
        self._ghosts = Ghosts(loop, defaults or PhysicsSettings())

    def __getattr__(self, name):
        until(lambda: self._ghosts.poll() or not self._ghosts.behind)
        return getattr(self._ghosts, name)


def on_landscape(seed=11, **options):
    chunks = ChunkStore(seed)
    rig = Rig(start=tuple(chunks.find_spawn()[0]), **options)
    rig.world.chunks = chunks
    return rig


def one_jump(rig, rest_ms=500):
    """A second's run, a jump, and the keys held until it has landed."""
    rig.run(200).press("forward").run(1000).tap("jump").run(1200)
    return rig.release("forward").run(rest_ms)


def eventful(rig, steps, seed=1):
    """Looking, gates, stalls, slow motion, steps by hand, edits, knockback, teleports and changes of settings.

    Returns the position after each frame's steps, by the number of steps so far. Only `random()` is drawn on,
    whose sequence Python promises to keep.
    """
    chance, world, loop, player = random.Random(seed).random, rig.world, rig.loop, rig.player
    positions, total, pull = {}, 0, world.pull_simulation

    def pick(options):
        return options[int(chance() * len(options))]

    def edit():
        x, y, z = rig.body.position
        if chance() < 0.05:
            world.chunks.fill((x - 1, y - 1, z - 1), (x + 1, y - 0.5, z + 1), pick(_BLOCKS))

    def pull_then_edit():
        pull()
        rig.pulled = tuple(rig.body.position)
        edit()

    world.pull_simulation, loop.frontend.route = pull_then_edit, edit
    while total < steps:
        if chance() < 0.3:
            rig.key(pick(_ACTIONS), chance() < 0.55, chance())
        world.input.push_motion(int(chance() * 60) - 30, 0)
        loop.panel_focused, loop.time.paused = chance() < 0.02, chance() < 0.02
        loop.time.rate = pick([1, 1, 1, 1, 0.25])
        if loop.time.paused:
            loop.time.advance_tick()
        if chance() < 0.01:
            player.physics.apply_impulse(rig.body, chance() * 9, chance() * 7, -chance() * 5)
        if chance() < 0.003:
            player.teleport(player.spawn)
        if chance() < 0.01:
            world.settings.update({"gravity": -10 - chance() * 30, "walk_speed": 4 + chance() * 5})
        if chance() < 0.01 and hasattr(player, "set_move_mul"):
            player.set_move_mul(0.5 + chance())
        elif chance() < 0.01:
            player.flying = chance() < 0.2
        if count := rig.frame(400 if chance() < 0.005 else 1 + int(chance() * 300) / 10).steps:
            total += count
            positions[total] = rig.pulled
    return positions
