"""All that a search in an open game depends on, so that a change to any of it can be noticed."""

from typing import NamedTuple

from app import _core
from app.engine import ChunkStore, FirstPersonController, PhysicsSettings, ThirdPersonController, World
from app.engine.vec import Triple, triple
from app.levels.level import Goal, Level
from app.tuning.editing.content import Values
from app.tuning.feel.background_task import NICENESS
from app.tuning.reach.search import ReachSearch, at_rest


class Question(NamedTuple):
    chunks: ChunkStore
    revisions: tuple[int, int]
    """Of the blocks and of the solids."""
    spawn: Triple
    yaw: float
    kill_y: float
    third_person: bool
    edge_crouch: bool
    state: _core.State | None
    """Where to search from, if not from the spawn."""
    goals: tuple[Goal, ...]
    radius: float | None
    settings: Values

    @property
    def origin(self) -> Triple:
        return triple(self.state.body.position) if self.state else self.spawn

    def search(self) -> ReachSearch:
        """It copies the world as it is, so call it in the frame in which the question was made."""
        stance = _core.Stance(
            third_person=self.third_person,
            yaw=self.yaw,
            spawn=self.spawn,
            kill_y=self.kill_y,
            edge_crouch=self.edge_crouch,
        )
        settings, state = PhysicsSettings(**self.settings), self.state or at_rest(self.spawn)
        return ReachSearch(
            self.chunks, settings, state, stance, goals=self.goals, radius=self.radius, niceness=NICENESS
        )


def level_of(world: World) -> Level | None:
    level = getattr(world, "level", None)
    return level if isinstance(level, Level) else None


def question_about(world: World, settings: Values, state: _core.State | None, radius: float | None) -> Question:
    """The world must have a player."""
    player, chunks, level = world.controller, world.chunks, level_of(world)
    assert player
    return Question(
        chunks,
        (chunks.revision, chunks._mirror.solids_revision),
        level.start if level else triple(player.spawn),
        level.yaw if level else 0.0,
        player.kill_y,
        isinstance(player, ThirdPersonController),
        isinstance(player, FirstPersonController) and player.edge_crouch,
        state,
        tuple(level.goals) if level else (),
        radius,
        settings,
    )
