"""Renaming, duplicating and deleting the files of one kind of document. The open document and the drafts follow."""

from pathlib import Path
from typing import Generic

from app.engine.errors import InputError
from app.files import trash
from app.files.atomic import is_bundled, patiently, write_atomic, write_error
from app.files.folders import MAX_NAME_LENGTH, check_name, file_in, is_file, list_files, unused_file, user_folder
from app.files.lock import locked
from app.files.spelling import fold
from app.files.text import read_text
from app.tuning.editing.content import V
from app.tuning.editing.document import Document
from app.tuning.editing.presets import SUFFIX, without_suffix


class Library(Generic[V]):
    """A file stays in its folder, so the models that a level names by their paths from there are still found."""

    def __init__(self, document: Document[V], noun: str, bundled: Path) -> None:
        self.noun, self.folder = noun, user_folder(f"{noun}s")
        self._document, self._bundled = document, bundled

    def check_new(self, path: Path) -> None:
        """Refuses a name that would hide a built-in one."""
        hides = any(fold(one.stem) == fold(path.stem) for one in list_files(self._bundled, SUFFIX))
        if hides and path.parent == self.folder and not is_file(path):
            raise InputError(f'"{path.stem}" comes with Activerse and is never overwritten. Try "my {path.stem}".')

    def folder_for(self, path: Path | None) -> Path:
        """Where a copy of it goes."""
        return self.folder if path is None or is_bundled(path) else path.parent

    def name_for_copy(self, path: Path) -> str:
        name = f"my {path.stem}" if is_bundled(path) else f"{path.stem[: MAX_NAME_LENGTH - 9]} copy"
        return unused_file(self.folder_for(path), name, SUFFIX).stem

    def rename(self, path: Path, name: str) -> Path:
        self._check_own(path)
        with locked(path.parent):
            target = self._target(path, name, may_be=path)
            try:
                patiently(path.rename, target)
            except OSError as error:
                raise write_error(path, error) from error
        self._document.follow_rename(path, target)
        return target

    def duplicate(self, path: Path, name: str) -> Path:
        """A copy of the open file is open afterwards, with the same unsaved changes."""
        file = read_text(path)
        with locked(self.folder_for(path)):
            write_atomic(target := self._target(path, name), file.encode(file.text))
        if path == self._document.path:
            self._document.baseline.path = target
        return target

    def delete(self, path: Path) -> trash.Deleted:
        """If it is open, what it held stays in force, as unsaved work."""
        self._check_own(path)
        deleted = trash.move_to_trash(path, self.noun)
        self._document.follow_delete(path)
        return deleted

    def restore(self, deleted: trash.Deleted) -> Path:
        path = trash.restore(deleted)
        self._document.follow_restore(deleted.origin, path)
        return path

    def _check_own(self, path: Path) -> None:
        if is_bundled(path):
            raise InputError(f'"{path.stem}" comes with Activerse, so it can only be duplicated.')
        if not is_file(path):
            raise InputError(f"{path}: there is no such file.")

    def _target(self, path: Path, name: str, may_be: Path | None = None) -> Path:
        folder, name = self.folder_for(path), check_name(without_suffix(name.strip()))
        found = file_in(folder, name, SUFFIX)
        if found != may_be and found.exists():
            raise InputError(f'There is already a "{found.name}" in {folder}. Choose another name.')
        self.check_new(found)
        return folder / (name + SUFFIX)  # a rename may change only the letter case
