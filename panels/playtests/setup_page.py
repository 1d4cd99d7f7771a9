"""Choosing what a study compares, and saving it as a folder for testers."""

import math
from pathlib import Path

import imgui

from app.engine import InputError, Setting, Tunable
from app.files.choosing import FileRequest
from app.files.folders import is_file, user_folder
from app.games.base import Game
from app.tuning.editing.presets import Preset, list_presets, read_preset
from app.tuning.playtests.limits import FEWEST_PRESETS, MOST_PRESETS, MOST_REPEATS, MOST_SECONDS, PLAN_FILE, SECONDS
from app.tuning.playtests.study import MODE_TITLES, MODES, Numbers
from panels import widgets
from panels.context import PanelContext
from panels.theme import px
from panels.widgets.setting_rows import SettingRows

_PLAYING = "as-tuned"
_SECONDS_TO_RATE = 20


class _Amounts(Tunable):
    seconds = Setting(
        30, 1, MOST_SECONDS, unit="s", slider=(5, 180), label="Length", help="Of a round, or the most for a run."
    )
    repeats = Setting(
        2, 1, MOST_REPEATS, slider=(1, 6), help="How often each tester plays each preset. An even number is fairest."
    )


class SetUpPage:
    def __init__(self, context: PanelContext, game: Game) -> None:
        self._context, self._game = context, game
        self._modes = [mode for mode, name in MODES.items() if name == game.name]
        self._mode = self._modes[0]
        self._chosen: list[Preset | None] = []
        """None stands for the settings as they are tuned at present."""
        self._listed: list[Preset] = []
        self._amounts = _Amounts(seconds=SECONDS[self._mode])
        self._rows = SettingRows(self._amounts, defaults=self._amounts.copy(), stored=False)
        self._saved: Path | None = None
        self._folders: list[Path] = []

    def draw(self) -> None:
        self._draw_presets()
        self._draw_modes()
        self._rows.rows()
        trials = len(self._chosen) * self._amounts.repeats
        if ready := len(self._chosen) >= FEWEST_PRESETS:
            minutes = math.ceil(trials * (self._amounts.seconds + _SECONDS_TO_RATE) / 60)
            widgets.note(f"{trials} blind trials, about {widgets.counted(minutes, 'minute')} for each tester.")
        else:
            widgets.note("Add two to four presets for testers to compare blind.")
        help = "A folder with the presets and all else that they are played with, as it is now."
        if widgets.button("Save for testers…", "primary", width=-1, enabled=ready, help=help):
            name = "-".join(filter(None, (self._game.name, self._mode if len(self._modes) > 1 else "")))
            about = "Name a new folder. Testers see this name, so leave the presets' names out of it."
            request = FileRequest("folder", "Save the playtest", user_folder("plans"), (), name, "Save", about)
            self._context.files.choose(request, self._save)
        self._choose_saved()
        if self._saved:
            self._draw_saved(self._saved)

    def _draw_presets(self) -> None:
        for number, preset in enumerate(tuple(self._chosen)):
            if widgets.button(f"×##remove {number}", "quiet", help="Leave it out."):
                self._chosen.remove(preset)
            imgui.same_line()
            widgets.text(widgets.shortened(_name(preset), imgui.get_content_region_available_width()))
        if len(self._chosen) == MOST_PRESETS or not widgets.dropdown("add preset", "Add a preset"):
            return
        if imgui.is_window_appearing():
            self._listed = list_presets()
        taken = {_name(preset).casefold() for preset in self._chosen}
        for number, preset in enumerate((None, *self._listed)):
            detail = "" if preset else "what you play now"
            if _name(preset).casefold() not in taken and widgets.choice(f"add {number}", _name(preset), detail=detail):
                self._chosen.append(preset)
        imgui.end_combo()

    def _draw_modes(self) -> None:
        if len(self._modes) == 1:
            widgets.note("Each trial is a timed run through this level's goals.")
            return
        for number, mode in enumerate(self._modes):
            if number:
                widgets.same_line_if_fits(px(90))
            if imgui.radio_button(MODE_TITLES[mode], mode == self._mode):
                if self._amounts.seconds == SECONDS[self._mode]:
                    self._amounts.seconds = SECONDS[mode]
                self._mode = mode

    def _choose_saved(self) -> None:
        widgets.heading("Saved playtests")
        if not widgets.dropdown("saved", self._saved.name if self._saved else "Choose one to send or run"):
            return
        if imgui.is_window_appearing():
            self._folders = sorted(plan.parent for plan in user_folder("plans").glob(f"[!.]*/{PLAN_FILE}"))
        for number, folder in enumerate(self._folders):
            if widgets.choice(f"saved {number}", folder.name, folder == self._saved):
                self._saved = folder
        if not self._folders:
            widgets.note("None yet")
        if widgets.choice("saved elsewhere", "One in another folder…"):
            request = FileRequest("folder", "Choose a playtest's folder", user_folder("plans"))
            self._context.files.choose(request, self._take_saved)
        imgui.end_combo()

    def _take_saved(self, folder: Path) -> None:
        if not is_file(folder / PLAN_FILE):
            raise InputError(f"{folder} holds no {PLAN_FILE}, so it is not a playtest's folder.")
        self._saved = folder

    def _draw_saved(self, folder: Path) -> None:
        width = (imgui.get_content_region_available_width() - px(6)) / 2
        if widgets.button("Show the folder", width=width, help=f"Send testers this folder: {folder}"):
            self._context.files.show(folder)
        imgui.same_line()
        with self._context.notices.reporting_errors():
            if widgets.button("Run it here", width=width, help="For a tester at this machine."):
                from app.games.playtests.plans import open_plan  # not needed to start

                self._context.host.open_playtest(open_plan(folder))

    def _save(self, folder: Path) -> None:
        from app.games.playtests.plan_folder import save_plan  # not needed to start
        from app.games.playtests.plans import playtest_of

        presets = {_name(preset): self._values(preset) for preset in self._chosen}
        save_plan(folder, playtest_of(self._game, self._mode, presets, self._amounts.seconds, self._amounts.repeats))
        self._saved = folder
        self._context.notices.post(f"Saved the playtest in {folder}")

    def _values(self, preset: Preset | None) -> Numbers:
        return read_preset(preset.path) if preset else self._game.settings.values()


def _name(preset: Preset | None) -> str:
    return preset.name if preset else _PLAYING
