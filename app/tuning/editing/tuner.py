"""The one door for changes to a game's movement settings: sliders, chat, presets and reloaded files alike."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from app.engine.errors import InputError
from app.engine.settings import PhysicsSettings
from app.files.writer import entries_of, render
from app.tuning.editing.content import Values
from app.tuning.editing.document import file_title
from app.tuning.editing.drafts import Draft, Drafts, draft_path
from app.tuning.editing.level_metrics import METRICS, Metric, Metrics, metrics_entry
from app.tuning.editing.preset_content import PresetContent, without_metrics
from app.tuning.editing.presets import find_preset, presets_saved_since, write_preset
from app.tuning.editing.settings_document import SettingsDocument
from app.tuning.editing.values import differences, nudged

_NUDGE_PAUSE_NS = 1_000_000_000


class Tuner(SettingsDocument[PhysicsSettings]):
    """A game's movement as a document, with presets by name, two slots to compare, and nudging."""

    _content_kind = PresetContent

    def __init__(self, settings: PhysicsSettings, game: str | None, preset: str | Path | None = None) -> None:
        """`game` names the draft. Without one, none is kept."""
        self.notices: list[tuple[str, bool]] = []
        """Messages for the user, each with whether it is an error. Whoever shows them clears the list."""
        self.nudge_target = "gravity"
        """The setting that was touched last."""
        self._nudges = object()
        self._last_change = settings.revision, 0
        self._game = game
        super().__init__(
            settings,
            game,
            lambda text: self.notices.append((text, True)),
            inform=lambda text: self.notices.append((text, False)),
            path=None if preset is None else find_preset(preset),
        )

    @property
    def preset_path(self) -> Path | None:
        return self.path

    @property
    def preset_name(self) -> str:
        return file_title(self.path)

    @property
    def other_slot(self) -> str:
        return "B" if self.slot == "A" else "A"

    @property
    def other_values(self) -> Values:
        """The settings that `swap` would bring."""
        return without_metrics(self.other_content)

    @property
    def other_content(self) -> Values:
        """Those, with the metrics. A slot that was never used starts from the saved preset."""
        other = self._slots.get(self.other_slot)
        return other.current.values if other else self.baseline.values

    @property
    def metrics(self) -> Metrics:
        metrics: Metrics = self.content.value[METRICS]
        return metrics

    def set_metrics(self, metrics: Iterable[Metric], *, gesture: object = None) -> None:
        self.apply({METRICS: tuple(metrics)}, gesture=gesture)

    def set(self, name: str, value: float, *, gesture: object = None) -> None:
        super().set(name, value, gesture=gesture)
        self.nudge_target = name

    def nudge(self, direction: int) -> str:
        """Move the last touched setting a step up (1) or down (-1), and return its name."""
        name = self.nudge_target
        value = nudged(self.settings.declared()[name], getattr(self.settings, name), direction)
        self.set(name, value, gesture=(self._nudges, name))
        return name

    def pick(self, direction: int) -> str:
        """Make the next (1) or the previous (-1) setting the one to nudge, and return its name."""
        names = list(self.settings.declared())
        self.nudge_target = names[(names.index(self.nudge_target) + direction) % len(names)]
        return self.nudge_target

    def swap(self) -> None:
        """Put the other slot in play. Each slot has its own preset, baseline and history."""
        self.history.catch_up()
        if self.other_slot not in self._slots:
            self._open_slot(self.other_slot, Draft(self.baseline.values, self.path, self.baseline.values))
        self.slot = self.other_slot
        self.history.go_to(self.history.position)

    def load(self, preset: str | Path | None) -> None:
        """Open a preset by name or path, or the game's defaults for None."""
        self.open(None if preset is None else find_preset(preset))

    def adopt(self, other: "Tuner") -> None:
        """Play what another game was playing: its preset, with its changes. Unsaved changes here go on offer."""
        try:
            opened = self._read(other.path)
        except InputError:
            opened = self._read(None)
        if (other.content.value, opened.path) != (self.content.value, self.path):
            self._replace(Draft(other.content.value, opened.path, opened.saved), "Bring the last game's settings")

    def export(self, path: Path, *, only_changed: bool = False) -> None:
        """Write a copy with the metrics: all settings, or those that differ from the game's defaults."""
        write_preset(path, self.settings, self._changed() if only_changed else None, self.metrics)

    def export_text(self, *, only_changed: bool = False) -> str:
        settings = entries_of(self.settings, names=self._changed() if only_changed else None)
        return render([*settings, metrics_entry(self.metrics)])

    def poll(self, now_ns: int) -> None:
        super().poll(now_ns)
        if self._last_change[0] != self.settings.revision:
            self._last_change = self.settings.revision, now_ns
        elif now_ns - self._last_change[1] > _NUDGE_PAUSE_NS:
            self._nudges = object()

    def _resume(self, kept: Drafts[Values]) -> None:
        slots = {slot: self._saved_elsewhere(draft) or draft for slot, draft in kept.slots.items()}
        super()._resume(replace(kept, slots=slots))
        if slots != kept.slots:
            self._stored = ()
        # A draft of an earlier version knows nothing of its file's metrics, which is no conflict.
        if self.conflict and not self.metrics and {**self.conflict, METRICS: ()} == self.baseline.values:
            self.resolve("both")

    def _saved_elsewhere(self, draft: Draft[Values]) -> Draft[Values] | None:
        """Changes that were taken to another game and saved there are that preset here too, and no longer unsaved."""
        if not (draft.unsaved and self._game):
            return None
        for path in presets_saved_since(draft_path(self._game)):
            with suppress(InputError):
                if (found := self._read(path)).values == draft.values:
                    return found
        return None

    def _changed(self) -> list[str]:
        return differences(self.settings.values(), self.content.defaults)
