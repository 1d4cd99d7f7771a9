"""The lines of the Physics panel. The moves lie under one heading, and only common settings start unfolded."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import imgui

from app._core import COMMON_SETTINGS
from app.engine.tunable import Setting
from app.tuning.editing.move_switches import MOVES, MoveSwitches
from app.tuning.editing.tuner import Tuner
from app.tuning.editing.values import with_unit
from panels.widgets.setting_headings import Heading, Line, Switch, by_group

_ALL_MOVES = "Moves"


class Outline:
    def __init__(self, tuner: Tuner, dash_key: Callable[[], str]) -> None:
        self._tuner, self._dash_key, self._switches = tuner, dash_key, MoveSwitches(tuner)
        self._declared = declared = tuner.settings.declared()
        self._on = self._moves_on()
        self._main_groups = {declared[name].group for name in COMMON_SETTINGS}
        self._folded = frozenset(self._fold_of(one) for one in declared.values() if one.name not in COMMON_SETTINGS)
        self._folded |= set() if self._on else {_ALL_MOVES}
        self._groups: tuple[str | None, dict[str, list[Setting[Any]]]] = None, {}
        self._listed: tuple[object, list[Line]] = None, []

    def lines(self, search: str) -> list[Line]:
        tuner, busy = self._tuner, imgui.is_any_item_active()
        state = search, self._folded, tuner.settings.revision, id(tuner.saved), self._dash_key(), busy
        if self._listed[0] != state:
            if not busy:  # a value that is dragged down to 0 must stay under the mouse
                before, self._on = self._on, self._moves_on()
                self._folded |= before - self._on
            if self._groups[0] != search:
                self._groups = search, by_group(self._declared.values(), search)
            self._listed = state, list(self._build(self._groups[1], searching=bool(search)))
        return self._listed[1]

    def unfold(self, name: str) -> None:
        """Open every fold that hides this setting."""
        setting = self._declared[name]
        self._folded -= {setting.group, self._fold_of(setting), _ALL_MOVES if setting.group in MOVES else ""}

    def _fold_of(self, setting: Setting[Any]) -> str:
        """The innermost. A group with common settings has another for the rest."""
        rare = setting.group in self._main_groups and setting.name not in COMMON_SETTINGS
        return f"more {setting.group}" if rare else setting.group

    def _moves_on(self) -> set[str]:
        return set(filter(self._switches.is_on, MOVES))

    def _build(self, groups: dict[str, list[Setting[Any]]], *, searching: bool) -> Iterator[Line]:
        folded, on = frozenset() if searching else self._folded, self._moves_on()
        values, saved = self._tuner.settings.values(), self._tuner.saved.values()
        unsaved = [self._declared[name] for name, value in values.items() if value != saved[name]]
        changed = {fold for setting in unsaved for fold in (setting.group, self._fold_of(setting))}
        for group, settings in groups.items():
            heading = Heading(group, group not in folded, partial(self._toggle, group))
            heading = heading._replace(changed=group in changed and group in folded)
            if group in MOVES:
                if group == next(iter(MOVES)) and not searching:
                    hidden, detail = _ALL_MOVES in folded, f"{len(on)} on" if on else "dash, slide, walls…"
                    toggle = partial(self._toggle, _ALL_MOVES)
                    yield Heading(_ALL_MOVES, not hidden, toggle, detail, hidden and not changed.isdisjoint(MOVES))
                if _ALL_MOVES in folded:
                    continue
                switch = Switch(group in on, partial(self._flip, group), partial(self._help, group))
                heading = heading._replace(switch=switch, detail=self._detail(group) if group in on else "")
            yield heading
            if not heading.unfolded:
                continue
            rare = [] if searching else [one for one in settings if self._fold_of(one) != group]
            yield from (one for one in settings if one not in rare)
            if rare:
                fold = self._fold_of(rare[0])
                more = Heading(fold, fold not in folded, partial(self._toggle, fold), more=f"{len(rare)} more")
                yield more._replace(changed=fold in changed and fold in folded)
                yield from rare if more.unfolded else ()

    def _detail(self, move: str) -> str:
        if "dash_distance" in MOVES[move]:
            return f"press {self._dash_key()}"
        if "air_jump_scale" in MOVES[move] and not self._tuner.settings.air_jumps:
            return "Air jumps is 0"
        return ""

    def _help(self, move: str) -> str:
        about = self._declared[MOVES[move][0]].help
        if self._switches.is_on(move):
            return f"{about}\n\nSwitch it off and on again, and your values come back."
        values = [(self._declared[name], value) for name, value in self._switches.values_when_on(move).items()]
        listed = ", ".join(f"{setting.label} {with_unit(setting, value)}" for setting, value in values)
        return f"{about}\n\nThe switch sets: {listed}."

    def _toggle(self, group: str) -> None:
        self._folded ^= {group}

    def _flip(self, move: str) -> None:
        self._switches.flip(move)
        self._folded = self._folded - {move, _ALL_MOVES} if self._switches.is_on(move) else self._folded | {move}
