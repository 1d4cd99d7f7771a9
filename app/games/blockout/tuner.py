"""Movement settings in three layers: the level's, under the preset's, under the designer's own tweaks."""

from pathlib import Path
from weakref import WeakKeyDictionary

from app.engine import InputError, PhysicsSettings
from app.games.base import GAME_DEFAULTS
from app.tuning.editing.content import TunableContent, Values
from app.tuning.editing.drafts import Draft
from app.tuning.editing.presets import read_preset
from app.tuning.editing.tuner import Tuner
from app.tuning.editing.undo import Change
from app.tuning.editing.values import differences


def level_defaults(level_settings: Values) -> PhysicsSettings:
    """Blockout's own defaults, under those that a level states."""
    return PhysicsSettings(**{**GAME_DEFAULTS, "turn_speed": 900.0, **level_settings})


class LevelTuner(Tuner):
    """Its defaults are the open level's settings. Tweaks and the preset stay when the level changes."""

    content: TunableContent

    def __init__(self, settings: PhysicsSettings, game: str | None, preset: str | Path | None = None) -> None:
        # Remembered, since a tweak that one level happens to share must outlast that level.
        self._tweaked: WeakKeyDictionary[Change[Values], set[str]] = WeakKeyDictionary()
        super().__init__(settings, game, preset)
        self.content.whole_drafts = True

    def set_defaults(self, level_settings: Values) -> None:
        """This is no change of its own, since undoing the level's change takes it back."""
        if (defaults := level_defaults(level_settings).values()) == self.defaults.values():
            return
        self.history.catch_up()
        self.defaults.update(defaults)
        self.content.defaults = {**self.content.defaults, **defaults}
        entries = [entry for history in self._slots.values() for entry in history.entries]
        open_defaults = {baseline: self._open_defaults(baseline.path) for baseline in {one.baseline for one in entries}}
        for entry in entries:
            tweaked = self._tweaked.setdefault(entry, set())
            tweaked.update(differences(entry.values, entry.baseline.values))
            entry.values = {**entry.values, **open_defaults[entry.baseline], **{n: entry.values[n] for n in tweaked}}
        for baseline, values in open_defaults.items():
            baseline.values = {**baseline.values, **values}
        self.history.go_to(self.history.position)

    def take_character(self, other: Tuner) -> bool:
        """Play another game's preset and tweaks over this level's settings. Returns whether that changed anything."""
        if not (other.path or other.unsaved):
            return False
        draft = Draft(other.content.value, other.path, other.baseline.values)
        if (self._on_this_level(draft).values, draft.path) == (self.content.value, self.path):
            return False
        self._replace(draft, "Bring the last game's settings")
        return True

    def _open_slot(self, slot: str, draft: Draft[Values]) -> None:
        super()._open_slot(slot, self._on_this_level(draft))

    def _replace(self, draft: Draft[Values], label: str) -> None:
        super()._replace(self._on_this_level(draft), label)

    def _on_this_level(self, draft: Draft[Values]) -> Draft[Values]:
        """It may have been made on another."""
        saved = {**draft.saved, **self._open_defaults(draft.path)}
        return Draft(self.content.merge(saved, draft.saved, draft.values), draft.path, saved)

    def _open_defaults(self, preset: Path | None) -> Values:
        """Those that the preset does not cover."""
        try:
            covered = read_preset(preset) if preset else {}
        except InputError:
            return {}
        return {name: value for name, value in self.defaults.values().items() if name not in covered}
