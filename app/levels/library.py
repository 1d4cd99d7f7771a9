"""Levels by name: the user's own, and those that come with Activerse."""

from pathlib import Path

from app.engine.errors import InputError
from app.engine.paths import CONFIGS
from app.files.folders import is_file, list_files, user_folder
from app.files.spelling import fold, suggest

BUNDLED = CONFIGS / "levels"
SUFFIX = ".toml"
STARTER = BUNDLED / "starter.toml"
"""What a new level holds."""


def list_levels() -> list[Path]:
    """The user's, then the bundled ones."""
    return [path for folder in (user_folder("levels"), BUNDLED) for path in list_files(folder, SUFFIX)]


def find_level(name_or_path: str) -> Path:
    """The file itself if it exists, else the level of that name, in any case."""
    path = Path(name_or_path)
    if is_file(path) or name_or_path not in ("", path.name):
        return path.absolute()
    name, levels = path.stem if path.suffix.lower() == SUFFIX else name_or_path, list_levels()
    for same in (str, str.casefold, fold):
        for level in levels:
            if same(level.stem) == same(name):
                return level
    if path.suffix:
        return path.absolute()  # reading it says what is wrong
    raise InputError(f'There is no level or file "{name_or_path}". {suggest(name, (level.stem for level in levels))}')
