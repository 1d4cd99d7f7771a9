"""The Rounds page of the Playtests panel: stored rounds compared by preset, and the rules of the next one."""

from functools import partial
from typing import NamedTuple

import imgui

from app.games.optishoot import OptiShoot
from app.games.optishoot.results import MEASURES, MODES, Result
from app.games.optishoot.round_groups import RoundGroup, compare_rounds, group_rounds
from app.games.optishoot.stored_rounds import export_rounds
from app.tuning.feel.background_task import BackgroundTask
from app.tuning.results.comparison import Comparison
from panels import theme, widgets
from panels.context import Notices, PanelContext
from panels.playtests.dot_plot import DotPlot
from panels.playtests.jobs import Jobs
from panels.theme import px
from panels.widgets import counted
from panels.widgets.change_lists import comparison, undo_buttons
from panels.widgets.placement import rows_in_view
from panels.widgets.setting_rows import SettingRows

_PAGES = {"drill": "Drills", "fight": "Fights", "rules": "Rules"}


class _Question(NamedTuple):
    results: tuple[Result, ...]
    mode: str
    group: int


class _Shown(NamedTuple):
    groups: list[RoundGroup]
    group: RoundGroup
    comparison: Comparison
    marked: int


def _work_out(question: _Question) -> _Shown | None:
    if not (groups := group_rounds(question.results, question.mode)):
        return None
    group = groups[min(question.group, len(groups) - 1)]
    return _Shown(groups, group, compare_rounds(group), sum(bool(result.marks) for result in group.rounds))


class RoundsPage:
    def __init__(self, context: PanelContext, game: OptiShoot) -> None:
        self._context, self._game, self._stored_rounds = context, game, game.stored_rounds
        self.jobs = Jobs(context.notices)
        self._rules = SettingRows(game.rules.settings, game.rules.set)
        self._page, self._group = "drill", 0
        self._newest: Result | None = None
        self._plot, self._comparing = DotPlot(), BackgroundTask(_work_out)

    def show(self, mode: str) -> None:
        self._page, self._group = mode, 0
        self._context.tabs.show("Playtests")
        self._context.focus.to_panels()

    def draw(self) -> None:
        results = self._stored_rounds.results()
        if results and results[0] is not self._newest:
            self._newest, self._group = results[0], 0
            self._page = self._page if self._page == "rules" else self._newest.mode
        self._toolbar(results or ())
        if self._page == "rules":
            self._draw_rules()
            return
        shown = None if results is None else self._comparing.ask(_Question(results, self._page, self._group))
        if results is None or self._comparing.behind:
            widgets.note("Reading the stored rounds…")
        else:
            self._draw_rounds(shown)

    def _toolbar(self, results: tuple[Result, ...]) -> None:
        width = (imgui.get_content_region_available_width() - px(18)) / 4
        for page, label in _PAGES.items():
            if widgets.button(label, "primary" if page == self._page else "plain", width=width):
                self._page, self._group = page, 0
            imgui.same_line()
        if widgets.button("CSV…", width=width, enabled=bool(results), help="Export every round."):
            about = "A row for each round, with its results and every setting that it was played under."
            write = partial(export_rounds, results=results)
            self.jobs.export(self._context.files, "Export the rounds as CSV", "playtests.csv", about, write)

    def _draw_rules(self) -> None:
        history = self._game.rules.history
        undo_buttons(history, history.undo, history.redo)
        imgui.same_line()
        widgets.text("Changes are kept", theme.MUTED, "small")
        self._rules.groups()

    def _draw_rounds(self, shown: _Shown | None) -> None:
        if problems := self._stored_rounds.problems:
            widgets.note(f"Files that cannot be read, and are left alone: {len(problems)}", theme.ERROR)
            widgets.help_on_hover("\n\n".join(problems[:4]))
        if not shown:
            widgets.key_hint(self._context.key_label(self._page), f"starts a {MODES[self._page].lower()}")
            widgets.note("Each finished round is stored with its settings. Play some with each preset to compare them.")
            return
        rounds = shown.group.rounds
        if len(shown.groups) > 1:
            self._choose_group(shown)
        clicked = self._plot.draw(shown.comparison, lambda index: f"{_title(rounds[index])}\n{rounds[index].warning}")
        if shown.marked:
            widgets.note(f"{counted(shown.marked, 'marked round')}: drawn hollow, and not compared.", theme.WARNING)
        if shown.comparison.tests:
            widgets.note("These rounds were not blind, and practice shows in them. A playtest rules that out.")
        widgets.heading(f"{counted(len(rounds), 'round')}, newest first")
        measure = self._plot.measure or "score"
        for index in rows_in_view(len(rounds), imgui.get_text_line_height_with_spacing()):
            result = rounds[index]
            detail = "marked · " * bool(result.marks) + MEASURES[measure].show(result.measures.get(measure))
            clicked = index if widgets.choice(f"round {index}", _title(result), detail=detail) else clicked
        if clicked is not None:
            details = _Details(self._game, rounds[clicked], self._context.notices)
            self._context.focus.ask(MODES[rounds[clicked].mode], details.draw)

    def _choose_group(self, shown: _Shown) -> None:
        if widgets.dropdown("conditions", shown.group.title):
            for index in rows_in_view(len(shown.groups), imgui.get_text_line_height_with_spacing()):
                group = shown.groups[index]
                if widgets.choice(f"group {index}", group.title, group is shown.group, f"{len(group.rounds):,}"):
                    self._group = index
                widgets.help_on_hover(group.title)
            imgui.end_combo()
        widgets.note("Rounds with other rules or weapons are kept apart.", theme.WARNING)


def _title(result: Result) -> str:
    return f"{result.played:%d %b %H:%M}  {result.setup.label}"


class _Details:
    def __init__(self, game: OptiShoot, result: Result, notices: Notices) -> None:
        self._game, self._result, self._notices = game, result, notices

    def draw(self) -> bool:
        result, setup, settings = self._result, self._result.setup, self._game.tuner.settings
        widgets.note(
            f"{result.played:%d %B %Y, %H:%M} · {result.seconds:g} s · seed {setup.rules.seed} · {setup.label}"
        )
        if result.marks:
            widgets.note(result.warning, theme.WARNING)
        for name, measure in MEASURES.items():
            widgets.stat(measure.label, measure.show(result.measures.get(name)), help=measure.help)
        comparison(settings, ("Then", setup.settings.values()), ("Now", settings.values()), most=5)
        help = "Bring back this round's movement settings, weapons and rules. Undo takes each back."
        restored = widgets.button("Use its settings", "primary", help=help)
        if restored:
            self._restore()
        imgui.same_line()
        return widgets.button("Close", width=px(90)) or restored

    def _restore(self) -> None:
        setup, label = self._result.setup, f"Use the round of {self._result.played:%d %b %H:%M}"
        self._game.tuner.apply(setup.settings.values(), label)
        self._game.rules.apply(setup.rules.values(), label)
        self._notices.post("That round's movement, weapons and rules are back")
        for name, document in self._game.weapon_set.documents.items():
            if name in setup.weapons:
                document.apply(setup.weapons[name].values(), label)
