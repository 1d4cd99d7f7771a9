"""Blockout's panels: the Level tab, the HUD and the timed run."""

from functools import partial

from app.games.blockout import Blockout
from app.games.level_game import OPENING
from panels.blockout import hud, run_hud
from panels.blockout.editor import editor_feature
from panels.blockout.level_bar import LevelBar
from panels.blockout.level_panel import TITLE, LevelPanel
from panels.blockout.run_shapes import RunShapes
from panels.context import Feature, Panel, PanelContext
from panels.playtests.panel import PlaytestPages


def feature(context: PanelContext) -> Feature:
    game = context.world
    assert isinstance(game, Blockout)
    bar = LevelBar(game, context)
    shapes = RunShapes(game, context.viewport)
    panel = LevelPanel(game, bar, context.tabs, shapes)
    own = Feature(
        panels=[Panel(TITLE, panel.draw, {"level": "left"}, bar.commands.saving())],
        scenes=[shapes.draw],
        huds=[
            partial(hud.draw, game, context.viewport, context.focus, context.key_label),
            partial(run_hud.draw, game, context.viewport, context.key_label),
        ],
        screens=[(OPENING, lambda: None)],  # so that Esc cancels it
        on_frame=[panel.show_if_imported],
    )
    return (
        editor_feature(context, game, bar.commands.saving())
        + own
        + bar.feature
        + PlaytestPages(context, game, {}).feature
    )
