"""A document whose content is a Tunable."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from app.engine.tunable import Tunable
from app.tuning.editing.content import TunableContent, Values
from app.tuning.editing.document import Document, Say
from app.tuning.editing.drafts import Draft
from app.tuning.editing.undo import Change

T = TypeVar("T", bound=Tunable)


class SettingsDocument(Document[Values], Generic[T]):
    """Edits `settings` in place. Files and drafts hold what differs from `defaults`: by default, its values now."""

    _content_kind = TunableContent

    def __init__(
        self,
        settings: T,
        draft_name: str | None,
        warn: Say,
        *,
        inform: Say = lambda _: None,
        path: Path | None = None,
        combine: bool = False,
        defaults: T | None = None,
    ) -> None:
        self.settings = settings
        self.defaults = defaults or settings.copy()
        self._saved = self.defaults.values(), self.defaults
        self._for_this_run: dict[str, tuple[Any, Any]] = {}
        content = self._content_kind(settings, self.defaults)
        super().__init__(content, draft_name, warn, inform=inform, path=path, combine=combine)

    @property
    def saved(self) -> T:
        """The baseline, as settings. It is replaced, never changed."""
        if self._saved[0] != (values := self.baseline.values):
            self._saved = dict(values), self.defaults.copy()
            self._saved[1].update({name: values[name] for name in self.settings.declared()})
        return self._saved[1]

    def set(self, name: str, value: float, *, gesture: object = None) -> None:
        """Change one setting. Consecutive changes with an equal `gesture`, such as one drag, undo together."""
        self.apply({name: value}, gesture=gesture)

    def apply(self, values: Values, label: str = "", *, gesture: object = None) -> None:
        """Change several settings as one entry of the history, or none if a value is not allowed."""
        self.edit({**self.content.value, **values}, label, gesture=gesture)

    def set_for_this_run(self, name: str, value: float) -> None:
        """For as long as the value holds, the draft keeps the one from before."""
        self._for_this_run[name] = value, getattr(self.settings, name)
        self.set(name, value)

    def _draft(self, change: Change[Values]) -> Draft[Values]:
        kept = {name: before for name, (value, before) in self._for_this_run.items() if change.values[name] == value}
        return replace(super()._draft(change), values={**change.values, **kept})
