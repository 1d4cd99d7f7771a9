"""The Level panel: its file, its imported models, its best run and its settings."""

from dataclasses import replace

import imgui

from app.engine import PhysicsSettings
from app.games.blockout import Blockout
from app.games.blockout.tuner import level_defaults
from app.tuning.editing.values import differences, show, title, with_unit
from panels import theme, widgets
from panels.blockout.level_bar import LevelBar
from panels.blockout.model_card import draw_model_card
from panels.blockout.run_card import draw_run_card
from panels.blockout.run_shapes import RunShapes
from panels.context import Tabs

TITLE = "Level"
_STOCK = level_defaults({}).values()
_KEEP_HELP = "The level then opens with the movement that you have now, here and for whoever you send it to."


class LevelPanel:
    def __init__(self, game: Blockout, bar: LevelBar, tabs: Tabs, shapes: RunShapes) -> None:
        self._game, self._bar, self._tabs, self._shapes = game, bar, tabs, shapes
        # One that came back from the last session leaves the workspace as it was.
        self._opened: object = None if game.launch.level else game.document.baseline

    def show_if_imported(self) -> None:
        """The size and the units are the first things to check."""
        document = self._game.document
        if self._opened is not document.baseline:
            self._opened = document.baseline
            if document.path is None and document.level.imports:
                self._tabs.show(TITLE)

    def draw(self) -> None:
        game = self._game
        imgui.push_id("level")
        self._bar.draw()
        imgui.pop_id()
        for problem in game.models.problems:
            widgets.note(problem, theme.ERROR)
        for index, part in enumerate(game.level.imports):
            imgui.push_id(f"model {index}")
            draw_model_card(game, part)
            imgui.pop_id()
        draw_run_card(game, self._shapes)
        self._settings()

    def _settings(self) -> None:
        game, declared = self._game, PhysicsSettings.declared()
        playing = game.settings.values()
        widgets.heading("The level's movement")
        changed = bool(differences(playing, game.tuner.content.defaults))
        if widgets.button("Keep my movement in the level", enabled=changed, help=_KEEP_HELP):
            stated = {name: playing[name] for name in (*game.level.settings, *differences(playing, _STOCK))}
            game.edit(replace(game.level, settings=stated), "Keep the movement in the level")
        for name, value in game.level.settings.items():
            words = f"{title(declared[name])}: {with_unit(declared[name], value)}"
            overruled = playing[name] != value
            widgets.note(words + overruled * f", but you play with {show(playing[name])}", theme.TEXT)
        widgets.note(
            "A preset and your own tweaks win over these." if game.level.settings else "It states no settings."
        )
