"""The top of the Level panel, and the commands for the open level."""

from pathlib import Path

import imgui

from app.engine import InputError
from app.files.atomic import check_target
from app.files.choosing import FileRequest
from app.files.folders import is_file, user_folder
from app.games.blockout import Blockout
from app.games.blockout.document import level_title
from app.levels.changes import describe
from app.levels.level import Level
from app.levels.library import BUNDLED, list_levels
from app.levels.opening import is_for_blockout
from app.tuning.editing.drafts import Draft
from app.tuning.editing.library import Library
from panels import theme, widgets
from panels.context import Command, Feature, PanelContext
from panels.documents.bar import DocumentBar

_ABOUT_MODELS = "It names its models by their paths from there. To share it, save it beside them."
_ABOUT_GLB = "In metres, with Y up. Each solid is an object, and movers stand where they start."


class LevelBar(DocumentBar[Level]):
    def __init__(self, game: Blockout, context: PanelContext) -> None:
        super().__init__(context, game.document, Library(game.document, "level", BUNDLED), "File/manage/Level")
        self._game = game
        self._listed: list[Path] = []

    @property
    def feature(self) -> Feature:
        game = self._game
        return super().feature + Feature(
            commands=[
                Command("New level", game.new, "File/new", ["n"]),
                # Behind another tab too, where the preset has the same keys.
                *(one._replace(claims_keys=lambda: game.saves_level_first) for one in self.commands.saving()),
                Command("Export level as .glb…", self._ask_to_export, "File/export/Export", words="model gltf mesh"),
            ],
            on_drop=[self._drop],
        )

    def _drop(self, path: Path) -> bool:
        if ours := is_for_blockout(path):
            self._game.open(path)
            self._context.files.remember(path)
        return ours

    def _ask_to_export(self) -> None:
        name, folder = f"{self._name()}.glb", user_folder("exports")
        request = FileRequest("save", "Export the level as .glb", folder, [".glb"], name, "Export", _ABOUT_GLB)
        self._context.files.choose(request, self._export)

    def _export(self, path: Path) -> None:
        if is_file(path) and any(is_file(file) and path.samefile(file) for file in self._game.level.files):
            raise InputError(f"{path.name} is a model that this level uses. Export under another name.")
        check_target(path)  # while the name can still be changed
        self._game.export(path, self._note_export)

    def _name(self) -> str:
        return self._game.document.title

    def _first_save(self) -> tuple[str, str]:
        return (self._name(), _ABOUT_MODELS) if self._game.level.files else super()._first_save()

    def _choices(self) -> None:
        if imgui.is_window_appearing():
            self._listed = list_levels()
        for index, path in enumerate(self._listed):
            detail = "built in" if path.parent == BUNDLED else "yours"
            if widgets.choice(f"level {index}", path.stem, path == self._document.path, detail):
                self._game.open(path)
            self._right_click_menu(path)

    def _compare(self, theirs: Level) -> None:
        for whose, level in ("Mine", self._game.level), ("File", theirs):
            widgets.text(f"{whose}: {describe(self._document.baseline.values, level)}", theme.MUTED, wrap=True)

    def _summary(self, offer: Draft[Level]) -> str:
        return level_title(offer.path, offer.values)

    def _describe(self, offer: Draft[Level]) -> str:
        return f"Changes to {self._summary(offer)}:\n{describe(offer.saved, offer.values)}"
