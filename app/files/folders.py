"""Where the user's files live, and names that cannot leave those folders."""

import os
import sys
import unicodedata
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from app.engine.errors import InputError, MachineError

if TYPE_CHECKING:
    from subprocess import Popen

MAX_NAME_LENGTH = 60  # even at four bytes a letter, short enough for every file system
_FORBIDDEN = '/\\:*?"<>|'
_WINDOWS_DEVICES = frozenset(
    {"con", "prn", "aux", "nul", "conin$", "conout$"} | {port + n for port in ("com", "lpt") for n in "0123456789¹²³"}
)


def home() -> Path:
    """The folder that holds all of the user's files: $ACTIVERSE_HOME, else the platform's data folder."""
    if override := os.environ.get("ACTIVERSE_HOME"):
        return Path(override).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("activerse", appauthor=False)


def user_folder(kind: str) -> Path:
    """The folder for "presets", "worlds" and so on. It is only created by writing into it."""
    return home() / kind


def user_file(kind: str, name: str, suffix: str) -> Path:
    return file_in(user_folder(kind), name, suffix)


def file_in(folder: Path, name: str, suffix: str) -> Path:
    """The file for a name that the user typed: an existing one in any letter case, else a new one."""
    wanted = check_name(name) + suffix
    matches = [path for path in list_files(folder, suffix) if _comparable(path.name) == _comparable(wanted)]
    return folder / wanted if not matches or any(path.name == wanted for path in matches) else matches[0]


def unused_file(folder: Path, name: str, suffix: str) -> Path:
    """With a number after the name, if need be."""
    taken = {_comparable(path.stem) for path in list_files(folder, suffix.lower())}
    names = chain([name], (f"{name} {copy}" for copy in count(2)))
    return next(
        path for one in names if _comparable(one) not in taken and not os.path.lexists(path := folder / (one + suffix))
    )


def stored_path(path: Path) -> str:
    """Relative to the user's folder if it is in there, since that may move. `home() / text` reads it."""
    return (path.relative_to(home()) if path.is_relative_to(home()) else path).as_posix()


def dated_file(kind: str, game: str, suffix: str, content: str = "") -> Path:
    """A file that is not there yet, named after a game, what it holds and the present time."""
    safe = "".join(letter if letter.isalnum() else "-" for letter in game[:40])
    stem = "-".join(filter(None, (safe, content, f"{datetime.now():%Y%m%d-%H%M%S}")))
    names = chain([stem], (f"{stem}-{copy}" for copy in count(2)))
    return next(path for name in names if not is_file(path := user_folder(kind) / (name + suffix)))


def list_files(folder: Path, suffix: str) -> list[Path]:
    """The visible files with that suffix, by name. A missing or unreadable folder has none."""
    try:
        paths = [p for p in folder.iterdir() if p.suffix.lower() == suffix and p.name[0] != "." and is_file(p)]
    except OSError:
        return []
    return sorted(paths, key=lambda path: _comparable(path.stem))


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but also false for a name that is too long or a folder that may not be entered."""
    try:
        return path.is_file()
    except OSError:
        return False


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (pathlib's raises if a parent may not be entered)


def check_name(name: str) -> str:
    """Return the name without surrounding spaces, or refuse one that is not a plain file name on every platform."""
    name = unicodedata.normalize("NFC", name.strip())
    if not name:
        raise InputError("The name is empty. Type at least one letter or digit.")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"The name has {len(name)} characters; at most {MAX_NAME_LENGTH} are allowed.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"The name {name!r} holds a control character. Use letters, digits and spaces.")
    if any(letter in _FORBIDDEN for letter in name):
        raise InputError(f'"{name}" cannot be a name: it must not contain any of {" ".join(_FORBIDDEN)}')
    if name[0] == "." or name[-1] == ".":
        raise InputError(f'"{name}" cannot be a name: it must not start or end with a full stop.')
    if name.partition(".")[0].rstrip().lower() in _WINDOWS_DEVICES:
        raise InputError(f'"{name}" cannot be a name: Windows reserves it for a device. Choose another.')
    return name


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def show_folder(folder: Path) -> "Popen[bytes] | None":
    """Open it in the system's file manager, making it first if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MachineError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    return show_in_system(folder)


def show_in_system(path: Path) -> "Popen[bytes] | None":
    """Open it with the system's program for it, without waiting. If the process ends with an error, none was found."""
    import subprocess

    try:
        if sys.platform == "win32":
            os.startfile(path)
            return None
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        return subprocess.Popen([opener, path.absolute()], stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        raise cannot_show(path) from error


def cannot_show(path: Path) -> MachineError:
    program = "file manager" if is_folder(path) else "program that opens it"
    return MachineError(f"Cannot show {path}: this system has no {program}. Go there by hand.")
