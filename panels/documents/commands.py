"""Saving, renaming, duplicating and deleting the files of a document, and copying settings as text."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Generic

from app.files.atomic import is_bundled
from app.files.choosing import FileRequest
from app.files.folders import unused_file
from app.files.trash import Deleted, list_trash
from app.tuning.editing.content import V
from app.tuning.editing.document import Document
from app.tuning.editing.library import Library
from app.tuning.editing.presets import SUFFIX
from panels.context import Command, PanelContext
from panels.context.commands import Place
from panels.widgets.name_prompt import NamePrompt

_MOST_DELETED = 12


class DocumentCommands(Generic[V]):
    def __init__(
        self,
        context: PanelContext,
        document: Document[V],
        library: Library[V],
        place: Place,
        first_save: Callable[[], tuple[str, str]],
    ) -> None:
        """`first_save` gives a name for a document with no file, and a note for the dialog."""
        self._document, self._library, self._noun, self._place = document, library, library.noun, place
        self._files, self._focus, self._notices = context.files, context.focus, context.notices
        self._remembered: Path | None = None
        self._first_save = first_save
        self.just_deleted: Deleted | None = None

    def saving(self) -> list[Command]:
        return [
            Command(f"Save {self._noun}", self.save, "File/save", ["s"]),
            Command(f"Save {self._noun} as…", self.save_as, "File/save", ["shift+s"]),
        ]

    def managing(self) -> list[Command]:
        """They act on the open file."""
        document, noun, place = self._document, self._noun, self._place

        def on_open_file(label: str, act: Callable[[Path], None], words: str, *, own: bool) -> Command:
            return Command(
                label,
                lambda: act(document.path) if document.path else None,
                place,
                enabled=lambda: document.can_save if own else document.path is not None,
                words=words,
                detail=lambda: (
                    "" if document.path is None else "built in" if own and not document.can_save else document.path.stem
                ),
            )

        return [
            on_open_file(f"Rename {noun}…", self.rename, "name", own=True),
            on_open_file(f"Duplicate {noun}…", self.duplicate, "copy clone", own=False),
            on_open_file(f"Delete {noun}", self.delete, "remove trash", own=True),
            Command(f"Revert {noun} to saved", self._revert, place, enabled=lambda: document.unsaved, words="discard"),
            Command(f"Show the {noun}'s folder", self._show_folder, place, words="file manager reveal"),
        ]

    def restoring(self) -> Iterator[Command]:
        for one in [one for one in list_trash() if one.kind == self._noun][:_MOST_DELETED]:
            label, restore = f"Restore {one.origin.stem}", partial(self.restore, one)
            yield Command(label, restore, "File/manage/Trash", words="undo delete", detail=partial(str, one.kind))

    def remember_open_file(self) -> None:
        if (path := self._document.path) is not self._remembered:
            self._remembered = path
            if path:
                self._files.remember(path)

    def save(self) -> None:
        if (path := self._document.path) and self._document.can_save:
            with self._notices.reporting_errors():
                self._save_to(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        path, library = self._document.path, self._library
        name, about = self._first_save()
        name = library.name_for_copy(path) if path else unused_file(library.folder, name, SUFFIX).stem
        title, folder = f"Save the {self._noun}", library.folder_for(path)
        self._files.choose(FileRequest("save", title, folder, [SUFFIX], name + SUFFIX, about=about), self._save_to)

    def rename(self, path: Path) -> None:
        def act(name: str) -> None:
            self._files.remember(renamed := self._library.rename(path, name))
            self._notices.post(f"Renamed {path.stem} to {renamed.stem}")

        self._focus.ask(f"Rename the {self._noun}", NamePrompt("Rename", path.stem, act, f"In {path.parent}").draw)

    def duplicate(self, path: Path) -> None:
        def act(name: str) -> None:
            copy = self._library.duplicate(path, name)
            self._notices.post(
                f"Duplicated {path.stem} as {copy.stem}" + ", which is open" * (copy == self._document.path)
            )

        name, about = self._library.name_for_copy(path), f"In {self._library.folder_for(path)}"
        self._focus.ask(f"Duplicate the {self._noun}", NamePrompt("Duplicate", name, act, about).draw)

    def delete(self, path: Path) -> None:
        """It does not ask, since it can be taken back."""
        with self._notices.reporting_errors():
            stays = " What it held stays in play, unsaved." * (path == self._document.path)
            self.just_deleted = self._library.delete(path)
            self._notices.post(f"Deleted {path.stem}. File → Trash brings it back.{stays}")

    def offered_for(self, path: Path) -> dict[str, Callable[[Path], None]]:
        if is_bundled(path):
            return {"Duplicate…": self.duplicate}
        return {"Rename…": self.rename, "Duplicate…": self.duplicate, "Delete": self.delete}

    def restore(self, deleted: Deleted) -> None:
        if deleted == self.just_deleted:
            self.just_deleted = None
        self._notices.post(f"Restored {self._library.restore(deleted)}")

    def _save_to(self, path: Path) -> None:
        self._library.check_new(path)
        self._document.save_to(path)
        self._notices.post(f"Saved to {path}")

    def _revert(self) -> None:
        self._document.edit(self._document.baseline.values, f"Revert the {self._noun} to saved")

    def _show_folder(self) -> None:
        self._files.show(self._library.folder_for(self._document.path))


def copy_commands(context: PanelContext, noun: str, place: Place | None, text: Callable[..., str]) -> list[Command]:
    """`text` takes `only_changed`."""

    def copy(only_changed: bool) -> None:
        context.host.copy(text(only_changed=only_changed))
        context.notices.post("Copied to the clipboard as TOML")

    return [
        Command(f"Copy {which} {noun}", partial(copy, which == "changed"), place, words="clipboard toml")
        for which in ("all", "changed")
    ]
