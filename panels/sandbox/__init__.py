"""Sandbox's HUD, chat, inventory and page of worlds."""

from functools import partial

from app.games.sandbox import Sandbox
from panels.context import Feature, PanelContext
from panels.sandbox.chat import ChatBox, draw_recent
from panels.sandbox.hud import Hud
from panels.sandbox.inventory import Inventory
from panels.sandbox.worlds import WorldsPage


def feature(context: PanelContext) -> Feature:
    game = context.world
    assert isinstance(game, Sandbox)
    inventory = Inventory(game, context.viewport, context.focus, context.key_label, context.host)
    return Feature(
        huds=[
            Hud(game, context.viewport, context.focus, context.host).draw,
            partial(draw_recent, game, context.viewport, context.focus),
        ],
        screens=[("chat", ChatBox(game, context.viewport).draw), ("inventory", inventory.draw)],
        menu_pages=[("Worlds", WorldsPage(game, context.focus, context.host).draw)],
    )
