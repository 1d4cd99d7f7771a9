"""The games, and the panels that go with them. Both are named here and imported only when a game opens."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from app.engine import World
from app.games.base import Game, Launch
from app.studio.bundled_panels import bundled_panels

if TYPE_CHECKING:
    from panels.context import Feature, PanelContext

# Modules of `panels` whose `feature(context)` runs for every game. Their order is that of the tabs.
SHARED_PANELS = (
    "physics",
    "feel",
    "changes",
    "ghost",
    "reach",
    "timeline",
    "steps",
    "chunks",
    "level_drop",
    "recordings",
    "manual",
)


class GameEntry(NamedTuple):
    name: str
    title: str
    summary: str
    create: Callable[[Launch], World]
    feature: Callable[[PanelContext], Feature] | None = None

    def features(self) -> list[Callable[[PanelContext], Feature]]:
        shared = [panel_feature(name) for name in SHARED_PANELS]
        return [*shared, self.feature] if self.feature else shared


def panel_feature(name: str) -> Callable[[PanelContext], Feature]:
    """That of `panels.<name>`, which is imported when it is first called."""

    def feature(context: PanelContext) -> Feature:
        with bundled_panels():
            module = importlib.import_module(f"panels.{name}")
        added: Feature = module.feature(context)
        return added

    return feature


def _bundled(title: str, summary: str) -> GameEntry:
    """The class `app.games.<name>.<title>`, with the panels of `panels.<name>`."""
    name = title.lower()
    return GameEntry(
        name,
        title,
        summary,
        lambda launch: getattr(importlib.import_module(f"app.games.{name}"), title)(launch),
        panel_feature(name),
    )


GAMES = {
    game.name: game
    for game in (
        _bundled("Sandbox", "Walk, swim and build in a voxel world, in first person."),
        _bundled("OptiShoot", "A third-person shooter with target drills and bot fights."),
        _bundled("Gym", "Labelled gaps, ledges and stairs that show what your settings clear."),
        _bundled("Blockout", "Build a level from boxes, ramps and movers, or import your greybox, and play it."),
    )
}


PLAYTEST = GameEntry(
    "playtest", "Playtest", "", lambda launch: importlib.import_module("app.games.playtests.plans").trial_game(launch)
)
"""It is in no menu, and needs a `Launch.playtest`."""


def replay_game(create: Callable[[], World]) -> GameEntry:
    return GameEntry("replay", "Replay", "The recording that you opened.", lambda _: create(), panel_feature("replay"))


def own_game(world: type[World]) -> GameEntry:
    if not (isinstance(world, type) and issubclass(world, World)):
        raise TypeError(f"app.run takes a subclass of app.engine.World, such as app.run(MyWorld), not {world!r}")

    def create(launch: Launch) -> World:
        return world(launch) if issubclass(world, Game) else world()

    return GameEntry(world.name, world.title, "Your own world.", create)
