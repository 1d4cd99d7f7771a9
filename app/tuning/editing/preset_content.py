"""What the tuner edits: the movement settings, with the level metrics under one more key."""

from app.engine.tunable import Tunable
from app.files.reader import Table
from app.files.writer import Entry
from app.tuning.editing.content import TunableContent, Values
from app.tuning.editing.level_metrics import METRICS, describe_metrics, merge_metrics, metrics_entry, read_metrics
from app.tuning.editing.presets import preset_values


def without_metrics(values: Values) -> Values:
    return {name: value for name, value in values.items() if name != METRICS}


class PresetContent(TunableContent):
    def __init__(self, settings: Tunable, defaults: Tunable) -> None:
        super().__init__(settings, defaults)
        self.defaults = {**self.defaults, METRICS: ()}
        self._cached = settings.revision, settings.values() | {METRICS: ()}

    @property
    def value(self) -> Values:
        if self._cached[0] != self._settings.revision:
            self._cached = self._settings.revision, self._cached[1] | self._settings.values()
        return self._cached[1]

    @value.setter
    def value(self, values: Values) -> None:
        self._settings.update(without_metrics(values))
        if values[METRICS] != self._cached[1][METRICS]:
            self._cached = self._cached[0], self._cached[1] | {METRICS: values[METRICS]}

    def read(self, table: Table) -> Values:
        return {**self.defaults, **preset_values(table), METRICS: read_metrics(table)}

    def entries(self, value: Values) -> list[Entry]:
        return [*super().entries(value), metrics_entry(value[METRICS])]

    def draft_entries(self, value: Values) -> list[Entry]:
        return [*super().draft_entries(value), metrics_entry(value[METRICS])]

    def merge(self, value: Values, before: Values, after: Values) -> Values:
        metrics = merge_metrics(value[METRICS], before[METRICS], after[METRICS])
        return {**super().merge(value, before, after), METRICS: metrics}

    def describe(self, before: Values, after: Values) -> str:
        if before[METRICS] == after[METRICS]:
            return super().describe(before, after)
        if without_metrics(before) == without_metrics(after):
            return describe_metrics(before[METRICS], after[METRICS])
        return "Settings and metrics"

    def describe_undo(self, before: Values, after: Values) -> str:
        return super().describe_undo(before, after) if before[METRICS] == after[METRICS] else ""
