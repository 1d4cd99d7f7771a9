"""Something being edited, with the promise that every change can be undone and none is lost."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Generic, Literal

from app.engine.errors import InputError
from app.files.atomic import is_bundled
from app.files.folders import is_file
from app.files.lock import locked
from app.files.reader import parse_document, read_document
from app.files.text import read_text
from app.files.watch import Reloader
from app.files.writer import save_document
from app.tuning.editing.content import Content, V
from app.tuning.editing.drafts import Draft, DraftFile, Drafts
from app.tuning.editing.undo import Baseline, Change, UndoHistory

MAX_OFFERS = 20
Say = Callable[[str], object]


class Document(Generic[V]):
    """Starts from the file at `path`, else the draft called `draft_name`, else the last file, else `content` as it is.

    What an editor or another window changed becomes a `conflict` or one of the `offers`, for the user to decide. With
    `combine` it is merged in unasked instead, and the later change to one thing stands.

    Call `poll` once a frame and `close` at the end.
    """

    def __init__(
        self,
        content: Content[V],
        draft_name: str | None,
        warn: Say,
        *,
        inform: Say = lambda _: None,
        path: Path | None = None,
        combine: bool = False,
    ) -> None:
        self.content = content
        self.slot = "A"
        self.offers: list[Draft[V]] = []
        """Unsaved work that something else replaced, oldest first."""
        self._warn, self._inform, self._combine = warn, inform, combine
        self._slots: dict[str, UndoHistory[V]] = {}
        self._reloader = Reloader(content.read, warn)
        self._compared: Baseline[V] | None = None  # the one that was last checked against its file
        self._conflict: V | None = None
        self._drafts = None if draft_name is None else DraftFile(draft_name, content, combine=combine)
        self._stored: tuple[object, ...] = ()
        self._deleted: dict[Path, dict[Baseline[V], V]] = {}  # those that had each file, with what it held
        self._start(None if path is None else self._read(path))

    @property
    def history(self) -> UndoHistory[V]:
        """The history of the slot in play."""
        return self._slots[self.slot]

    @property
    def baseline(self) -> Baseline[V]:
        return self.history.current.baseline

    @property
    def path(self) -> Path | None:
        return self.baseline.path

    @property
    def unsaved(self) -> bool:
        return self.content.value != self.baseline.values

    @property
    def can_save(self) -> bool:
        """Whether the open file may be written."""
        return self.path is not None and not is_bundled(self.path)

    @property
    def conflict(self) -> V | None:
        """What the open file holds, while both it and the content have changed and `resolve` is awaited."""
        return self._conflict if self._compared is self.baseline else None

    @property
    def problem(self) -> str | None:
        """Why the open file cannot be read at present."""
        return self._reloader.problem if self._compared is self.baseline else None

    def edit(self, value: V, label: str = "", *, gesture: object = None) -> None:
        """Put a value in force. Consecutive edits with an equal `gesture`, such as one drag, undo together."""
        self.history.edit(value, label, gesture=gesture)

    def undo(self) -> str | None:
        return self.history.undo()

    def redo(self) -> str | None:
        return self.history.redo()

    def open(self, path: Path | None) -> None:
        """Load a file, or the defaults for None. Unsaved changes go on offer."""
        self._replace(self._read(path), f"Load {file_title(path)}")

    def restore(self, offer: Draft[V]) -> None:
        self.offers.remove(offer)
        self._replace(offer, "Restore the draft")
        self._reload()

    def save_to(self, path: Path) -> None:
        """Write to that file, which becomes the open one. One that holds something of another kind is refused."""
        with locked(path.parent):
            text = read_text(path).text if is_file(path) else ""
            before = self.content.read(parse_document(text, str(path))) if text.strip() else None
            value = self.content.value
            if path == self.path and before is not None and before != self.baseline.values:
                value = self._reconciled(path, before)
            as_read = () if before is None else self.content.entries(before)
            save_document(path, self.content.entries(value), as_read=as_read)
        # Undone loads and the other slot have missed nothing but this save, which must not come back as an edit.
        for baseline in self._baselines_of(path):
            if baseline.values == before:
                baseline.values = value
        self.baseline.path = path
        self.mark_saved()

    def follow_rename(self, old: Path, new: Path) -> None:
        """The file has another name: in every slot, undo step and offer, and in the other games' drafts."""
        for baseline in self._baselines_of(old):
            baseline.path = new
        self.offers = [replace(offer, path=new) if offer.path == old else offer for offer in self.offers]
        self._stored = ()
        if self._drafts:
            self._drafts.rename_in_others(old, new)

    def follow_delete(self, path: Path) -> None:
        """The file is gone, so what came from it counts as unsaved work."""
        self._deleted[path] = {baseline: baseline.values for baseline in self._baselines_of(path)}
        for baseline in self._deleted[path]:
            baseline.path, baseline.values = None, self.content.defaults
        self._compared, self._stored = None, ()

    def follow_restore(self, old: Path, new: Path) -> None:
        """Takes back `follow_delete`, except for what has been saved to another file since."""
        for baseline, values in self._deleted.pop(old, {}).items():
            if baseline.path is None:
                baseline.path, baseline.values = new, values
        self._compared, self._stored = None, ()

    def mark_saved(self) -> None:
        """The content has been written, as it is."""
        self.history.catch_up()
        self.history.end_gesture()
        self.baseline.values = self.content.value
        self._conflict = self._reloader.problem = None

    def take_in(self, theirs: V, *, gesture: object = None) -> None:
        """The file holds `theirs`: take what changed there, and keep the other unsaved changes."""
        mine = self.content.value
        whole = mine in (self.baseline.values, theirs)
        self._rebase(theirs, theirs if whole else self.content.merge(mine, self.baseline.values, theirs), gesture)

    def resolve(self, keep: Literal["mine", "file", "both"]) -> None:
        """Settle the conflict."""
        if (theirs := self.conflict) is None:
            return
        if keep == "both":
            self.take_in(theirs)
        else:
            self._rebase(theirs, theirs if keep == "file" else self.content.value)

    def poll(self, now_ns: int) -> None:
        """Reload the open file if it was edited, and keep the draft on disk. It never waits for a write."""
        if self.path and self._reloader.due(self.path, now_ns):
            self._reload(self._reloader.edit)
        elif self._compared is not self.baseline:
            self._reload()
        if self._drafts:
            self._store(self._drafts)
            self._report(self._drafts.poll(now_ns))

    def close(self) -> None:
        if self._drafts:
            self._store(self._drafts)
            self._report(self._drafts.close())

    def _baselines_of(self, path: Path) -> set[Baseline[V]]:
        entries = (entry for history in self._slots.values() for entry in history.entries)
        return {entry.baseline for entry in entries if entry.baseline.path == path}

    def _report(self, error: str | None) -> None:
        if error:
            self._warn(f"Your draft is not being kept. {error}")

    def _start(self, asked: Draft[V] | None) -> None:
        try:
            kept = self._drafts.read() if self._drafts else None
        except InputError as error:
            kept = None
            self._warn(str(error))
        if kept and not asked and not self._combine:
            self._resume(kept)
            return
        self._open_slot("A", asked or Draft(self.content.value, None, self.content.value))
        if kept and self._combine:
            draft = kept.playing
            self.edit(self.content.merge(self.content.value, draft.saved, draft.values), "Restore the draft")
        elif kept:
            self.offers = kept.work()
        # Unsaved work stays as it is in the file until something changes, so a plain start still finds it.
        if not asked or (kept and any(draft.unsaved for draft in kept.slots.values())):
            self._stored = self._state()

    def _resume(self, kept: Drafts[V]) -> None:
        self.offers, self.slot = list(kept.offers), kept.slot
        defaults, whole = self.content.defaults, True
        for slot in kept.slot_names():
            draft = kept.slots[slot]
            if draft.path and not is_file(draft.path):
                self._warn(f"The file {draft.path} is no longer there.")
                draft, whole = Draft(draft.values if draft.unsaved else defaults, None, defaults), False
            self._open_slot(slot, draft)
        self._stored = self._state() if whole else ()
        if self.unsaved:
            self._inform("Your unsaved changes from last time are back.")
        self._reload()

    def _open_slot(self, slot: str, draft: Draft[V]) -> None:
        """The history starts from the saved values, so that a restored draft can be undone too."""
        self.content.value = draft.saved
        label = f"Start from {file_title(draft.path)}" if draft.path or not self._combine else "Start"
        self._slots[slot] = UndoHistory(self.content, label, Baseline(draft.path, draft.saved), self._offer)
        self._slots[slot].edit(draft.values, "Restore the draft")

    def _read(self, path: Path | None) -> Draft[V]:
        value = self.content.read(read_document(path)) if path else self.content.defaults
        return Draft(value, path, value)

    def _replace(self, draft: Draft[V], label: str) -> None:
        self.history.edit(draft.values, label, baseline=Baseline(draft.path, draft.saved))

    def _offer(self, change: Change[V]) -> None:
        if (draft := self._draft(change)).unsaved:
            self.offers = [*(offer for offer in self.offers if offer != draft), draft]

    def _reload(self, gesture: object = None) -> None:
        self._compared, self._conflict = self.baseline, None
        if self.path is None:
            self._reloader.problem = None
            return
        theirs = self._reloader.read(self.path, self.baseline.values)
        if theirs is None or theirs == self.baseline.values:
            return
        if self.unsaved and theirs != self.content.value and not self._combine:
            self._conflict = theirs
            return
        self.take_in(theirs, gesture=gesture)
        self._inform(f"Reloaded {file_title(self.path)}")

    def _rebase(self, saved: V, value: V, gesture: object = None) -> None:
        self.baseline.values, self._conflict = saved, None
        self.edit(value, f"Reload {file_title(self.path) if self.path else 'the file'}", gesture=gesture)

    def _reconciled(self, path: Path, theirs: V) -> V:
        """What to write over the open file, which something else has changed."""
        if self._combine:
            return self.content.merge(theirs, self.baseline.values, self.content.value)
        self._reload()
        if self.conflict is not None:
            raise InputError(f"{path.name} was changed by another program, so it was not overwritten.")
        return self.content.value

    def _draft(self, change: Change[V]) -> Draft[V]:
        return Draft(change.values, change.baseline.path, change.baseline.values)

    def _state(self) -> tuple[object, ...]:
        slots = [(history.current, history.current.baseline.values) for history in self._slots.values()]
        return self.content.value, self.slot, self.path, slots, tuple(self.offers)

    def _store(self, file: DraftFile[V]) -> None:
        if self._state() == self._stored:
            return
        self.history.catch_up()
        slots = {slot: self._draft(history.current) for slot, history in self._slots.items()}
        self.offers = [offer for offer in self.offers if offer != slots[self.slot]][-MAX_OFFERS:]
        self._stored = self._state()
        file.put(Drafts(self.slot, slots, tuple(self.offers)))


def file_title(path: Path | None) -> str:
    return path.stem if path else "defaults"
