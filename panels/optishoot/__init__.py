"""OptiShoot's HUD, results screen and panels."""

from functools import partial

from app.games.optishoot import OptiShoot
from panels.desk import Desk
from panels.optishoot.hud import draw_hud
from panels.optishoot.playtests import PlaytestsPanel
from panels.optishoot.results import ResultsScreen
from panels.optishoot.weapons import WeaponsPanel


def attach(desk: Desk) -> None:
    game = desk.world
    assert isinstance(game, OptiShoot)
    playtests = PlaytestsPanel(desk, game)
    desk.add_hud(partial(draw_hud, desk, game))
    desk.add_screen("results", ResultsScreen(desk, game, playtests.show).draw)
    desk.add_panel("Weapons", WeaponsPanel(desk, game).draw, "left")
    desk.add_panel("Playtests", playtests.draw, "right_top")
    desk.on_frame(partial(_pass_on_warnings, desk, game))


def _pass_on_warnings(desk: Desk, game: OptiShoot) -> None:
    while game.warnings:
        desk.notify(game.warnings.popleft(), error=True)
