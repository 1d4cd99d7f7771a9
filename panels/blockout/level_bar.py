"""The top of the Level panel: choosing, saving and exporting levels, and the draft on offer."""

from pathlib import Path

import imgui

from app.files.folders import show_folder, user_folder
from app.games.blockout import Blockout
from app.games.blockout.document import level_title
from app.levels.changes import describe
from app.levels.level import Level
from app.levels.library import BUNDLED, list_levels
from app.levels.opening import is_for_blockout
from app.tuning.editing.drafts import Draft
from panels import widgets
from panels.blockout.level_dialogs import Export, Open, SaveAs
from panels.context import Command, PanelContext
from panels.widgets.document_bar import DocumentBar


class LevelBar(DocumentBar[Level]):
    noun = "level"

    def __init__(self, game: Blockout, context: PanelContext) -> None:
        super().__init__(game.document, context.notices.post, context.host.copy)
        self._game, self._notices, self._ask = game, context.notices, context.focus.ask
        self._listed: list[Path] = []

    def commands(self) -> list[Command]:
        return [
            Command("Save level", self.save, "File/save", ["s"]),
            Command("Save level as…", self.save_as, "File/save", ["shift+s"]),
        ]

    def drop(self, path: Path) -> bool:
        if ours := is_for_blockout(path):
            self._game.open(path)
        return ours

    def save(self) -> None:
        if (path := self._document.path) and self._document.can_save:
            with self._notices.reporting_errors():
                self._document.save_to(path)
                self._notify(f"Saved to {path}")
        else:
            self.save_as()

    def save_as(self) -> None:
        self._ask("Save the level", SaveAs(self._game.document, self._notify).draw)

    def _name(self) -> str:
        return self._game.document.title

    def _choices(self) -> None:
        if imgui.is_window_appearing():
            self._listed = list_levels()
        for index, path in enumerate(self._listed):
            detail = "built in" if path.parent == BUNDLED else "yours"
            if widgets.choice(f"level {index}", path.stem, path == self._document.path, detail):
                self._game.open(path)

    def _file_menu(self) -> None:
        game, document = self._game, self._document
        if imgui.menu_item("New")[0]:
            game.new()
        if imgui.menu_item("Open or import…")[0]:
            self._ask("Open a level, or import a model", Open(game).draw)
        if imgui.menu_item("Save as…")[0]:
            self.save_as()
        if imgui.menu_item("Revert to saved", enabled=document.unsaved)[0]:
            document.edit(document.baseline.values, "Revert the level to saved")
        if imgui.menu_item("Show the folder")[0]:
            with self._notices.reporting_errors():
                show_folder(document.path.parent if document.path and document.can_save else user_folder("levels"))
        imgui.separator()
        if imgui.menu_item("Export as .glb…")[0]:
            self._ask("Export as .glb", Export(game, self._note_export).draw)

    def _summary(self, offer: Draft[Level]) -> str:
        return level_title(offer.path, offer.values)

    def _describe(self, offer: Draft[Level]) -> str:
        return f"Changes to {self._summary(offer)}:\n{describe(offer.saved, offer.values)}"
