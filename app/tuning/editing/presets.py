"""Presets: files that hold any subset of the movement settings, and perhaps level metrics."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from app.engine.errors import InputError
from app.engine.paths import CONFIGS
from app.engine.settings import PhysicsSettings
from app.files.folders import MAX_NAME_LENGTH, is_file, list_files, user_folder
from app.files.reader import Table, read_document
from app.files.spelling import fold, suggest
from app.files.tables import read_settings
from app.files.text import read_text
from app.files.writer import entries_of, save_document
from app.tuning.editing.level_metrics import METRICS, Metrics, metrics_entry, read_metrics

BUNDLED = CONFIGS / "presets"
SUFFIX = ".toml"


@dataclass(frozen=True)
class Preset:
    """A preset that can be loaded by name."""

    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def bundled(self) -> bool:
        return self.path.parent == BUNDLED

    def description(self) -> str:
        """The comment that opens the file, as one paragraph."""
        try:
            lines = read_text(self.path).text.lstrip()[:2000].splitlines()
        except InputError as error:
            return str(error)
        comment = takewhile(lambda line: line.startswith("#"), lines)
        return " ".join(line.lstrip("# ") for line in comment).encode("utf-8", "replace").decode()


def list_presets() -> list[Preset]:
    """The user's presets, then the bundled ones."""
    return [Preset(path) for folder in (user_folder("presets"), BUNDLED) for path in list_files(folder, SUFFIX)]


def presets_saved_since(other: Path) -> list[Path]:
    """The user's that were written no earlier than that file, newest first."""
    try:
        times = {path: path.stat().st_mtime_ns for path in list_files(user_folder("presets"), SUFFIX)}
        since = other.stat().st_mtime_ns
    except OSError:
        return []
    return sorted((path for path, time in times.items() if time >= since), key=times.__getitem__, reverse=True)


def find_preset(name_or_path: str | Path) -> Path:
    """The file itself if it exists, else the user's or the bundled preset of that name, in any case."""
    path, given = Path(name_or_path), str(name_or_path)
    if isinstance(name_or_path, Path) or is_file(path) or given not in ("", path.name):
        return path.absolute()
    name = without_suffix(given)
    presets = list_presets()
    for same in (str, str.casefold, fold):
        for preset in presets:
            if same(preset.name) == same(name):
                return preset.path
    if name != given or (0 < len(name) <= MAX_NAME_LENGTH and path.is_dir()):
        return path.absolute()  # reading it says what is wrong
    raise InputError(f'There is no preset or file "{given}". {suggest(name, (preset.name for preset in presets))}')


def read_preset(name_or_path: str | Path) -> dict[str, Any]:
    """The values that the preset gives, by setting name. The rest keep the game's defaults."""
    return preset_values(read_document(find_preset(name_or_path)))


def preset_values(root: Table) -> dict[str, Any]:
    """The settings of a preset's document. A wrong metric refuses it too."""
    values = read_settings(root, PhysicsSettings, also=[METRICS])
    read_metrics(root)
    return values


def write_preset(
    path: Path, settings: PhysicsSettings, names: Collection[str] | None = None, metrics: Metrics = ()
) -> None:
    """Save every setting, or only `names`, and the metrics. A file that is there but is no valid preset is refused."""
    root = read_document(path) if is_file(path) else None
    present, theirs = (preset_values(root), read_metrics(root)) if root else ({}, ())
    # Keys that the file already has are brought up to date too, or it would load as something else.
    entries = entries_of(settings, names=None if names is None else {*names, *present})
    save_document(path, [*entries, metrics_entry(metrics)], as_read=[metrics_entry(theirs)])


def without_suffix(name: str) -> str:
    return name[: -len(SUFFIX)] if name.lower().endswith(SUFFIX) else name
