"""The top of the Physics panel, and the commands for presets."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import imgui

from app.files.choosing import FileRequest
from app.files.folders import user_folder
from app.tuning.editing.content import Values
from app.tuning.editing.drafts import Draft
from app.tuning.editing.level_metrics import METRICS, describe_metrics
from app.tuning.editing.library import Library
from app.tuning.editing.presets import BUNDLED, SUFFIX, Preset, list_presets
from app.tuning.editing.values import differences, show, title
from panels import widgets
from panels.context import Command, Feature, PanelContext
from panels.context.commands import Place
from panels.documents.bar import DocumentBar, explain
from panels.documents.commands import copy_commands
from panels.export import EngineExports
from panels.widgets.change_lists import comparison

_LISTED_CHANGES = 12


class PresetBar(DocumentBar[Values]):
    def __init__(self, context: PanelContext) -> None:
        super().__init__(context, context.tuner, Library(context.tuner, "preset", BUNDLED), "File/manage/Preset")
        self._tuner = context.tuner
        self._exports = EngineExports(context)
        self._listed: list[Preset] = []
        self._descriptions: dict[Preset, str] = {}

    @property
    def feature(self) -> Feature:
        place: Place = "File/export/Export"
        own = Feature(
            commands=[
                Command("Open preset…", self._open, "File/open", ["o"], words="load"),
                *self.commands.saving(),
                Command("Export preset…", partial(self._export, False), place, words="toml"),
                Command("Export changed settings…", partial(self._export, True), place, words="toml preset"),
                *copy_commands(self._context, "settings", place, self._tuner.export_text),
            ],
            command_lists=[self._preset_commands],
            on_drop=[self.drop],
        )
        return super().feature + own + self._exports.feature

    def drop(self, path: Path) -> bool:
        if ours := path.suffix.lower() == SUFFIX:
            self._load(path)
        return ours

    def _load(self, path: Path | None) -> None:
        kept = " Restore, in the Physics tab, brings your changes back." if self._tuner.unsaved else ""
        self._tuner.load(path)
        self._context.notices.post(f"Loaded {self._tuner.preset_name}.{kept}")

    def _open(self) -> None:
        about = "You can also drop a preset on the window. Edits to the open file show up at once."
        folder = self._library.folder_for(self._tuner.path)
        self._context.files.choose(FileRequest("open", "Open a preset", folder, [SUFFIX], about=about), self._load)

    def _export(self, only_changed: bool) -> None:
        def write(path: Path) -> None:
            self._tuner.export(path, only_changed=only_changed)
            self._note_export(path)
            self._context.notices.post(f"Exported to {path}")

        heading = "Export what differs from the defaults" if only_changed else "Export the preset"
        request = FileRequest(
            "save", heading, user_folder("exports"), [SUFFIX], self._tuner.preset_name + SUFFIX, "Export"
        )
        self._context.files.choose(request, write)

    def _preset_commands(self) -> Iterator[Command]:
        yield Command("defaults", partial(self._load, None), words="load reset", kind="Preset")
        for preset in list_presets():
            whose = partial(str, "built in" if preset.bundled else "yours")
            yield Command(preset.name, partial(self._load, preset.path), words="load open", detail=whose, kind="Preset")

    def _name(self) -> str:
        return ("B: " if self._tuner.slot == "B" else "") + self._tuner.preset_name  # or A's tweaks would seem lost

    def _where(self) -> None:
        super()._where()
        if kept := self._exports.kept:
            self._path_line("Kept exported", kept)

    def _choices(self) -> None:
        if imgui.is_window_appearing():
            self._listed, self._descriptions = list_presets(), {}
        open_path = self._tuner.preset_path
        if widgets.choice("defaults", "defaults", open_path is None):
            self._load(None)
        if imgui.is_item_hovered():
            explain("defaults", "This game's own settings.")
        for index, preset in enumerate(self._listed):
            detail = "built in" if preset.bundled else "yours"
            if widgets.choice(f"preset {index}", preset.name, preset.path == open_path, detail):
                self._load(preset.path)
            if imgui.is_item_hovered():
                if preset not in self._descriptions:
                    self._descriptions[preset] = preset.description() or str(preset.path)
                explain(preset.name, self._descriptions[preset])
            self._right_click_menu(preset.path)

    def _compare(self, theirs: Values) -> None:
        comparison(self._tuner.settings, ("Mine", self._tuner.settings.values()), ("File", theirs), most=8)
        if theirs[METRICS] != self._tuner.metrics:
            widgets.note("The level metrics differ.")

    def _summary(self, offer: Draft[Values]) -> str:
        return widgets.counted(len(differences(offer.values, offer.saved)), "change")

    def _describe(self, offer: Draft[Values]) -> str:
        declared, changes = self._tuner.settings.declared(), differences(offer.values, offer.saved)
        lines = [f"Changes to {offer.path.stem if offer.path else 'the defaults'}:"]
        for name in changes[:_LISTED_CHANGES]:
            old, new = offer.saved[name], offer.values[name]
            if name == METRICS:
                lines.append(describe_metrics(old, new))
            else:
                lines.append(f"{title(declared[name])}: {show(old)} to {show(new)}")
        if len(changes) > _LISTED_CHANGES:
            lines.append(f"and {len(changes) - _LISTED_CHANGES} more")
        return "\n".join(lines)
