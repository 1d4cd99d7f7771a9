"""The parts that need no device."""

import locale
import os
import platform
import shutil
import sqlite3
import sys
from importlib import metadata
from itertools import pairwise
from pathlib import Path

from app.engine import EngineConfig, NativeCore
from app.engine.errors import MachineError
from app.engine.paths import ASSETS
from app.files.folders import home
from app.studio.report.parts import Facts, short_path

_LIBRARIES = ("glfw", "moderngl", "imgui", "miniaudio", "pysdl2-dll", "numpy")


def program() -> Facts:
    yield "version", _version("activerse") or "a checkout that is not installed"
    yield "installed_in", short_path(ASSETS.parent)
    yield "python", f"{platform.python_implementation()} {platform.python_version()}"
    libraries = [f"{name} {_version(name) or 'missing'}" for name in _LIBRARIES]
    yield "libraries", [*libraries, f"SQLite {sqlite3.sqlite_version}"]


def system() -> Facts:
    yield "name", platform.platform()
    yield "processor", platform.machine()
    yield "cores", os.cpu_count()
    yield "encodings", [f"text {locale.getencoding()}", f"file names {sys.getfilesystemencoding()}"]
    readings = [NativeCore.now_ns() for _ in range(10_000)]
    steps = (later - earlier for earlier, later in pairwise(readings) if later > earlier)
    yield "clock_step_ns", min(steps)


def settings(config: EngineConfig) -> Facts:
    usual = EngineConfig().values()
    yield (
        "changed",
        [f"{name} = {str(value).lower()}" for name, value in config.values().items() if value != usual[name]],
    )


def folders() -> Facts:
    """Writing is really tried, and leaves nothing behind."""
    own = home()
    yield "user_folder", short_path(own)
    yield "exists", os.access(own, os.F_OK)
    nearest = next((place for place in (own, *own.parents) if os.access(place, os.F_OK)), own)
    inner = sorted(path for path in own.iterdir() if path.is_dir()) if nearest == own and own.is_dir() else []
    refusals = [f"{short_path(folder)} ({why})" for folder in (nearest, *inner) if (why := _refusal(folder))]
    yield "can_be_written", not refusals
    if refusals:
        raise MachineError(
            f"Cannot write in {', '.join(refusals)}. Mend that, or set ACTIVERSE_HOME to another folder."
        )
    yield "free_space_gb", round(shutil.disk_usage(nearest).free / 1e9, 1)
    yield "crash_logs", sorted(path.name for path in own.glob("logs/crash-*.log"))[-3:]


def _refusal(folder: Path) -> str | None:
    # Not `tempfile`, which on Windows answers a refusal by trying other names, two thousand million times.
    trial = folder / f".activerse-{os.urandom(6).hex()}.tmp"
    try:
        with trial.open("xb") as file:
            file.write(b"trial")
    except OSError as error:
        return error.strerror
    finally:
        if os.access(trial, os.F_OK):
            trial.unlink()
    return None


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None
