"""The draft file: what a document was being edited to, saved or not. All windows on one document share it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic

from app.engine.errors import InputError, MachineError
from app.engine.paths import CONFIGS
from app.files.atomic import write_atomic
from app.files.autosave import Autosave
from app.files.folders import home, is_file, list_files, user_folder
from app.files.lock import locked
from app.files.reader import Table, parse_document, read_document
from app.files.text import read_text
from app.files.watch import FileWatch
from app.files.writer import Entry, render, save_document
from app.tuning.editing.content import Content, V

SLOTS = ("A", "B")


@dataclass(frozen=True)
class Draft(Generic[V]):
    """A whole value, the file that it came from, and what that file held at the time."""

    values: V
    path: Path | None
    saved: V

    @property
    def unsaved(self) -> bool:
        return self.values != self.saved


@dataclass(frozen=True)
class Drafts(Generic[V]):
    """Everything that one document remembers."""

    slot: str
    slots: Mapping[str, Draft[V]]
    offers: tuple[Draft[V], ...] = ()
    """Unsaved work that something else replaced, oldest first."""

    @property
    def playing(self) -> Draft[V]:
        return self.slots[self.slot]

    def slot_names(self) -> list[str]:
        """The one in play comes last."""
        return sorted(self.slots, key=self.slot.__eq__)

    def work(self) -> list[Draft[V]]:
        """The offers, then the slots that have unsaved changes."""
        return [*self.offers, *(self.slots[name] for name in self.slot_names() if self.slots[name].unsaved)]


def draft_path(name: str) -> Path:
    """A world's name is its author's choice, so anything odd in it is spelt out in hex."""
    stem = "".join(c if c.isascii() and (c.isalnum() or c in "-_ ") else f"%{ord(c):x}" for c in name)
    return user_folder("drafts") / f"{stem[:200]}-draft.toml"


class DraftFile(Generic[V]):
    """Keeps one window's drafts in the file, without making a frame wait.

    The window that changed last has the slots, and the work of the others stands as offers. A window removes only
    what it held itself and has since changed, and puts back what it holds if that goes missing. With `combine`
    there are no offers: each window writes its own changes into the one draft.
    """

    def __init__(self, name: str, content: Content[V], *, combine: bool) -> None:
        self._path = draft_path(name)
        self._content, self._combine = content, combine
        self._autosave = Autosave()
        self._watch = FileWatch()
        self._wanted: Drafts[V] | None = None
        # After `read`, these belong to the autosave's thread.
        self._written: Drafts[V] | None = None
        self._parsed: tuple[str, Drafts[V]] | None = None

    def read(self) -> Drafts[V] | None:
        """What the file holds, if there is one. From here on that counts as this window's own."""
        self._wanted = self._written = self._on_disk()
        return self._written

    def put(self, drafts: Drafts[V]) -> None:
        self._wanted = drafts
        self._autosave.put(partial(self._write, drafts))

    def rename_in_others(self, old: Path, new: Path) -> None:
        """Makes the drafts of other games follow a renamed file. One that cannot be read is left as it is."""
        with locked(self._path.parent):
            for file in list_files(self._path.parent, ".toml"):
                with suppress(InputError, MachineError):
                    if file != self._path and (entries := list(_renaming(read_document(file), old, new))):
                        save_document(file, entries)

    def poll(self, now_ns: int) -> str | None:
        """Returns why writing fails, once for each new reason."""
        if self._wanted and self._watch.changed(self._path, now_ns):
            self.put(self._wanted)
        return self._autosave.poll(now_ns)

    def close(self) -> str | None:
        """Returns once the drafts are on disk, or with the reason why they are not."""
        if self._wanted:
            self.put(self._wanted)
        return self._autosave.flush()

    def _on_disk(self) -> Drafts[V] | None:
        """An unreadable file is moved aside, so it is never overwritten."""
        if not is_file(path := self._path):
            return None
        try:
            text = read_text(path).text
            if not self._parsed or self._parsed[0] != text:
                self._parsed = text, self._parse(parse_document(text, str(path)))
        except InputError as error:
            with suppress(OSError):
                path = path.replace(path.with_name(f"{path.stem}-unreadable-{os.urandom(3).hex()}.toml"))
            raise InputError(f"The draft was not restored, and is kept as {path.name}. {error}") from None
        return self._parsed[1]

    def _write(self, ours: Drafts[V]) -> None:
        with locked(self._path.parent):
            try:
                found = self._on_disk()
            except InputError:
                if is_file(self._path):
                    raise
                found = None
            if merged := self._merged(ours, found):
                text = render(self._entries(merged))
                write_atomic(self._path, text.encode("utf-8", "replace"))
                self._parsed = text, merged
        self._written = ours

    def _merged(self, ours: Drafts[V], found: Drafts[V] | None) -> Drafts[V] | None:
        """What the file should hold, or None if it will do as it is."""
        if found is None or (found is self._written and ours is not found):
            return ours
        if ours is found:
            return None
        if self._combine:
            return None if ours is self._written else Drafts("A", {"A": self._combined(ours.playing, found.playing)})
        held, theirs = self._by_text(ours.work()), self._by_text(found.work())
        if ours is self._written:
            missing = [draft for text, draft in held.items() if text not in theirs]
            return Drafts(found.slot, found.slots, (*found.offers, *missing)) if missing else None
        given_up = self._by_text(self._written.work() if self._written else ()).keys() - held.keys()
        left_out = given_up | self._by_text(ours.slots.values()).keys()
        offers = tuple(draft for text, draft in (theirs | held).items() if text not in left_out)
        return Drafts(ours.slot, ours.slots, offers)

    def _combined(self, ours: Draft[V], theirs: Draft[V]) -> Draft[V]:
        """Their draft, with what has changed here since the last write. A reload is no edit, so it is taken apart."""
        merge = self._content.merge
        last = self._written.playing if self._written else Draft(ours.saved, None, ours.saved)
        saved = merge(theirs.saved, last.saved, ours.saved)
        reloaded = merge(last.values, last.saved, ours.saved)
        return Draft(merge(merge(theirs.values, theirs.saved, saved), reloaded, ours.values), ours.path, saved)

    def _by_text(self, drafts: Iterable[Draft[V]]) -> dict[bytes, Draft[V]]:
        """Drafts are matched as written, since one may not read back quite equal, as with an undecodable path."""
        return {render(self._draft_entries(draft, ())).encode("utf-8", "replace"): draft for draft in drafts}

    def _entries(self, drafts: Drafts[V]) -> Iterator[Entry]:
        yield Entry(("slot",), drafts.slot)
        for slot, draft in drafts.slots.items():
            yield from self._draft_entries(draft, ("slots", slot))
        for number, draft in enumerate(drafts.offers, 1):
            yield from self._draft_entries(draft, ("offers", str(number)))

    def _draft_entries(self, draft: Draft[V], under: tuple[str, ...]) -> Iterator[Entry]:
        place, path = _split(draft.path)
        yield Entry((*under, "place"), place)
        yield Entry((*under, "preset"), path)
        for part, value in (("values", draft.values), ("saved", draft.saved)):
            for entry in self._content.draft_entries(value):
                yield entry._replace(path=(*under, part, *entry.path))

    def _parse(self, document: Table) -> Drafts[V]:
        document.only("slot", "slots", "offers")
        slots, offers = document.table("slots"), document.table("offers")
        slots.only(*SLOTS)
        active = document.choice("slot", SLOTS)
        return Drafts(
            active,
            {slot: self._parse_draft(slots.table(slot)) for slot in SLOTS if slot in slots or slot == active},
            tuple(self._parse_draft(offers.table(name)) for name in offers.names()),
        )

    def _parse_draft(self, table: Table) -> Draft[V]:
        table.only("place", "preset", "values", "saved")
        values, saved = (self._content.read(table.table(key)) for key in ("values", "saved"))
        path = table.text("preset")
        return Draft(values, table.lookup("place", _places()) / path if path else None, saved)


def _renaming(document: Table, old: Path, new: Path) -> Iterator[Entry]:
    for group in ("slots", "offers"):
        for name in document.table(group).names():
            draft = document.table(group).table(name)
            if (draft.text("place"), draft.text("preset")) == _split(old):
                yield Entry((group, name, "preset"), _split(new)[1])


def _places() -> dict[str, Path]:
    return {"bundled": CONFIGS, "user": home(), "other": Path()}


def _split(path: Path | None) -> tuple[str, str]:
    """Paths are stored relative to the program or the user's folder, since either may move."""
    if path is None:
        return "other", ""
    place = next((name for name, root in _places().items() if path.is_relative_to(root)), "other")
    return place, (path if place == "other" else path.relative_to(_places()[place])).as_posix()
