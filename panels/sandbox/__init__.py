"""Sandbox's HUD, chat, inventory and page of worlds."""

from functools import partial

from app.games.sandbox import Sandbox
from panels.desk import Desk
from panels.sandbox.chat import ChatBox, draw_recent
from panels.sandbox.hud import Hud
from panels.sandbox.inventory import Inventory
from panels.sandbox.worlds import WorldsPage


def attach(desk: Desk) -> None:
    game = desk.world
    assert isinstance(game, Sandbox)
    hud = Hud(desk, game)
    desk.add_hud(hud.draw)
    desk.on_frame(hud.report_saving)
    desk.add_hud(partial(draw_recent, desk, game))
    desk.add_screen("chat", ChatBox(desk, game).draw)
    desk.add_screen("inventory", Inventory(desk, game).draw)
    desk.add_menu_page("Worlds", WorldsPage(desk, game).draw)
