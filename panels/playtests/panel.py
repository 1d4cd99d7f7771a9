"""The panel's row of pages."""

from collections.abc import Mapping

import imgui

from app.games.base import Game
from panels import widgets
from panels.context import Action, Feature, Panel, PanelContext
from panels.playtests.quick_page import QuickPage
from panels.playtests.results_page import ResultsPage
from panels.playtests.setup_page import SetUpPage

TITLE = "Playtests"
_RESULTS = "Results"


class PlaytestPages:
    def __init__(self, context: PanelContext, game: Game, own: Mapping[str, Action]) -> None:
        """The game's `own` pages come first."""
        self._tabs = context.tabs
        set_up, results = SetUpPage(context, game), ResultsPage(context, self._show_results)
        self._pages = {**own, "Set up": set_up.draw, _RESULTS: results.draw, "A/B": QuickPage(context, game).draw}
        self.page = next(iter(self._pages))
        self.feature = Feature(panels=[Panel(TITLE, self._draw, {"playtests": "left"})]) + results.feature

    def _show_results(self) -> None:
        self.page = _RESULTS
        self._tabs.show(TITLE)

    def _draw(self) -> None:
        gap = imgui.get_style().item_spacing.x
        width = (imgui.get_content_region_available_width() + gap) / len(self._pages) - gap
        for number, title in enumerate(self._pages):
            if number:
                imgui.same_line()
            if widgets.button(f"{title}##page", "plain" if title == self.page else "quiet", width=width):
                self.page = title
        imgui.separator()
        self._pages[self.page]()
