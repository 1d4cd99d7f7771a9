"""OptiShoot's HUD, results screen and panels."""

from functools import partial

from app.games.optishoot import OptiShoot
from panels.context import Feature, Panel, PanelContext
from panels.optishoot.hud import draw_hud
from panels.optishoot.results import ResultsScreen
from panels.optishoot.rounds_page import RoundsPage
from panels.optishoot.weapons import WEAPONS, WeaponsPanel
from panels.playtests.panel import PlaytestPages

_ROUNDS = "Rounds"


def feature(context: PanelContext) -> Feature:
    game = context.world
    assert isinstance(game, OptiShoot)
    rounds, weapons = RoundsPage(context, game), WeaponsPanel(context, game)
    pages = PlaytestPages(context, game, {_ROUNDS: rounds.draw})

    def compare(mode: str) -> None:
        pages.page = _ROUNDS
        rounds.show(mode)

    return pages.feature + Feature(
        panels=[Panel(WEAPONS, weapons.draw, {"tuning": "left", "playtests": "left"}, weapons.commands())],
        commands=weapons.file_commands(),
        huds=[partial(draw_hud, game, context.viewport, context.focus, context.key_label)],
        screens=[("results", ResultsScreen(game, context.focus, context.key_label, compare).draw)],
        on_frame=[rounds.jobs.poll],
        on_drop=[weapons.drop],
        on_close=[rounds.jobs.close],
    )
