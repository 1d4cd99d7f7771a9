"""What a file dialog is asked for, and what a name that is typed into one means."""

import os
import string
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from app.engine.errors import InputError
from app.files.folders import check_name, file_in, is_file, is_folder


class FileRequest(NamedTuple):
    mode: Literal["open", "save", "folder"]
    title: str
    folder: Path
    """Where it starts. It need not exist yet."""
    suffixes: Sequence[str] = ()
    """The files that are listed. A saved name gets the first."""
    name: str = ""
    """What it suggests. A folder with a suggested name is meant to be a new one."""
    verb: str = ""
    """On the button, if the mode does not say it."""
    about: str = ""


class Listing(NamedTuple):
    folder: Path
    folders: list[Path]
    files: list[Path]
    problem: str = ""


def list_folder(folder: Path, suffixes: Sequence[str]) -> Listing:
    """Its visible folders, and its files with those suffixes, by name. A slow drive makes it slow."""
    try:
        paths = sorted((path for path in folder.iterdir() if path.name[0] != "."), key=lambda one: one.name.casefold())
    except FileNotFoundError:
        paths = []
    except OSError as error:
        return Listing(folder, [], [], f"This folder cannot be read: {error.strerror}.")
    files = [path for path in paths if path.suffix.lower() in suffixes and is_file(path)]
    return Listing(folder, [path for path in paths if is_folder(path)], files)


def usual_places() -> dict[str, Path]:
    """By title."""
    import platformdirs

    places = {
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
    }
    if sys.platform == "win32":
        places |= {f"Drive {letter}": Path(f"{letter}:\\") for letter in string.ascii_uppercase}
    else:
        places["Computer"] = Path("/")
    return {"Home": Path.home()} | {title: path for title, path in places.items() if is_folder(path)}


def typed_path(text: str, folder: Path) -> Path:
    """A full path stands, also in the quotes that file managers copy it with. A name is one in `folder`."""
    text = text.strip().strip("\"'")
    if "\0" in text:
        raise InputError("A path cannot hold a control character.")
    if text == "~" or text.startswith(("~/", "~\\")):
        return Path.home() / text[2:]
    if Path(text).is_absolute():
        return Path(text)
    there = Path(os.path.normpath(folder / text))
    return there if is_folder(there) or is_file(there) else folder / check_name(text)


def completed(path: Path, request: FileRequest) -> Path:
    """The file that is meant: with its suffix, and in the letter case of one that is there."""
    if request.mode == "folder":
        if is_file(path):
            raise InputError(f"{path} is a file. Choose a folder.")
        return path
    if request.mode == "save":
        suffix = request.suffixes[0]
        return file_in(path.parent, path.stem if path.suffix.lower() == suffix else path.name, suffix)
    for candidate in (path, *(Path(f"{path}{suffix}") for suffix in request.suffixes)):
        if is_file(candidate):
            return candidate
    raise InputError(f"{path}: there is no such file.")
