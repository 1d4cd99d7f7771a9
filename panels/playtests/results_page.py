"""What the blind playtests came to."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import imgui

from app.files.choosing import FileRequest
from app.tuning.results.wording import findings, method, no_findings, preference_words
from panels import theme, widgets
from panels.context import Action, Command, Feature, PanelContext
from panels.playtests.dot_plot import DotPlot
from panels.playtests.jobs import Jobs
from panels.playtests.movement_view import MovementView
from panels.playtests.notes import note_with_numbers
from panels.playtests.results_source import ResultsSource, merge, write_report, write_table
from panels.theme import px
from panels.widgets.placement import rows_in_view

if TYPE_CHECKING:
    from app.tuning.results.studies import StoredTrial, StudyResults

_LOOK_SECONDS = 5
_VIEWS = ("Verdict", "Plots", "Level", "Trials")
_EXPORTS = (
    ("Report…", ".html", "One page with every measure, the maps and the notes.", write_report),
    ("CSV…", ".csv", "A row for each trial, with its tester, results and ratings.", write_table),
)


@dataclass
class _Place:
    """Where the designer is. Watching a trial opens another game, so this outlasts the page."""

    study: str = ""
    view: str = _VIEWS[0]
    with_stalls: bool = False
    watching: bool = False
    plot: DotPlot = field(default_factory=DotPlot)


_place = _Place()


class ResultsPage:
    def __init__(self, context: PanelContext, show: Action) -> None:
        """`show` brings this page to the front."""
        self._context, self._show = context, show
        self._jobs, self._source = Jobs(context.notices), ResultsSource()
        self._movement = MovementView(context.viewport, context.world.name)
        self._look = 0
        self.feature = Feature(
            scenes=[self._movement.draw_in_level],
            commands=[
                Command("Import playtest results…", self._ask_for_results, "File/open", words="testers sittings merge")
            ],
            on_frame=[self._jobs.poll, self._come_back],
            on_drop=[self._drop],
            on_close=[self._jobs.close, self._movement.close],
        )

    def draw(self) -> None:
        if self._context.focus.on_panels:  # never in play, where even a look at the disk could be felt
            self._look = int(imgui.get_time() / _LOOK_SECONDS)
        if not (loaded := self._source.loaded((self._look, self._jobs.finished), _place.with_stalls)):
            widgets.note("Reading the results…")
            return
        if problems := loaded.collection.problems:
            widgets.note(f"Files that cannot be read, and are left alone: {len(problems)}", theme.ERROR)
            widgets.help_on_hover("\n\n".join(problems[:4]))
        if not loaded.studies:
            widgets.note("No blind playtest has results yet. Make one under Set up.")
            widgets.note("When testers send back their files or folders, drop them on this window.")
            return
        results = self._choose(loaded.studies)
        views = self._draw_findings, self._draw_measures, self._draw_level, self._draw_trials
        imgui.begin_child(_place.view)
        views[_VIEWS.index(_place.view)](results)
        imgui.end_child()

    def _choose(self, studies: list[StudyResults]) -> StudyResults:
        chosen = next((one for one in studies if one.study.key == _place.study), studies[0])
        if widgets.dropdown("study", f"{chosen.study.name} · {widgets.counted(chosen.testers, 'tester')}"):
            for index, one in enumerate(studies):
                if widgets.choice(
                    f"study {index}", one.study.name, one is chosen, widgets.counted(one.testers, "tester")
                ):
                    _place.study = one.study.key
                widgets.help_on_hover(one.summary)
            imgui.end_combo()
        width = (imgui.get_content_region_available_width() - px(18)) / len(_VIEWS)
        for index, view in enumerate(_VIEWS):
            if index:
                imgui.same_line()
            if widgets.button(
                f"{view}##{view.lower()} view", "primary" if view == _place.view else "plain", width=width
            ):
                _place.view = view
        return chosen

    def _draw_findings(self, results: StudyResults) -> None:
        comparison, found = results.comparison, findings(results.comparison)
        widgets.note(results.summary)
        for words in found or [no_findings(comparison)]:
            note_with_numbers(words, theme.GOOD if found else theme.TEXT)
            widgets.help_on_hover(method(comparison))
        if not comparison.preference.wins:
            widgets.note(f"Preference: {preference_words(comparison.preference)}", theme.TEXT)
        for caution in results.cautions:
            widgets.note(caution, theme.WARNING)
        if any(entry.trial.stalls for entry in results.entries):
            _, _place.with_stalls = imgui.checkbox("Compare stalled trials too", _place.with_stalls)
        width = (imgui.get_content_region_available_width() - px(6)) / 2
        for label, suffix, about, write in _EXPORTS:
            if widgets.button(label, width=width, help=about):
                name = "".join(letter if letter.isalnum() else "-" for letter in results.study.name[:40])
                file = f"{name}-results{suffix}"
                self._jobs.export(self._context.files, "Export the results", file, about, partial(write, results))
            imgui.same_line()
        imgui.new_line()

    def _draw_measures(self, results: StudyResults) -> None:
        clicked = _place.plot.draw(results.comparison, lambda index: _describe(results.entries[index]))
        if clicked is not None:
            self._watch(results.entries[clicked])

    def _draw_level(self, results: StudyResults) -> None:
        if traced := self._source.traced(results):
            self._movement.draw(traced)
        else:
            widgets.note("Running the recordings…")

    def _draw_trials(self, results: StudyResults) -> None:
        shown = _place.plot.chosen(results.comparison)
        for index in rows_in_view(len(results.entries), imgui.get_text_line_height_with_spacing()):
            entry = results.entries[index]
            value = shown.measure.show(entry.sample.values.get(shown.name)) if shown else ""
            detail = "stalled · " * bool(entry.trial.stalls) + "note · " * bool(entry.trial.note) + value
            if widgets.choice(f"trial {index}", entry.title, detail=detail):
                self._watch(entry)
            widgets.help_on_hover(_describe(entry))

    def _watch(self, entry: StoredTrial) -> None:
        from app.tuning.playtests.sitting_file import read_trial_recording  # not needed to start

        with self._context.notices.reporting_errors():
            self._context.host.watch(read_trial_recording(entry.path, entry.trial.number), entry.title)
            _place.watching = True

    def _ask_for_results(self) -> None:
        about = "The folder with the files that testers sent back. You can also drop it, or them, on the window."
        request = FileRequest("folder", "Import playtest results", Path.home(), verb="Import", about=about)
        self._context.files.choose(request, self._context.files.open)

    def _come_back(self) -> None:
        if _place.watching and not self._context.loop.loading:
            _place.watching = False
            self._show()
            self._context.focus.to_panels()

    def _drop(self, path: Path) -> bool:
        from app.tuning.playtests.sitting_file import SUFFIX  # not needed to start

        if ours := path.suffix.lower() == SUFFIX or os.path.isdir(path):  # noqa: PTH112
            self._jobs.start(partial(_merge_and_choose, path))
            self._show()
        return ours


def _merge_and_choose(path: Path) -> str:
    words, study = merge(path)
    _place.study = study or _place.study
    return words


def _describe(entry: StoredTrial) -> str:
    trial = entry.trial
    lines = entry.title, f"{trial.fps:.0f} frames a second. {entry.sample.left_out}", trial.note and f"“{trial.note}”"
    return "\n".join(filter(None, (*lines, "Click to watch it.")))
