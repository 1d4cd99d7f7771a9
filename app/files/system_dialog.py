"""The system's own file dialog, in a child process, so that frames go on while it is open.

Names and titles travel as arguments or in the environment. The scripts are constants.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from app.engine.errors import MachineError
from app.files.choosing import FileRequest
from app.files.folders import is_folder

_APPLESCRIPT = """on run argv
set {wanted, heading, startFolder, suggested} to argv
set startPlace to (POSIX file startFolder) as alias
activate
if wanted is "open" then return POSIX path of (choose file with prompt heading default location startPlace)
if wanted is "folder" then return POSIX path of (choose folder with prompt heading default location startPlace)
return POSIX path of (choose file name with prompt heading default name suggested default location startPlace)
end run"""

_POWERSHELL = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Windows.Forms; "
    "[Windows.Forms.Application]::EnableVisualStyles(); "
    "if ($env:DIALOG_MODE -eq 'folder') { $d = New-Object Windows.Forms.FolderBrowserDialog; "
    "$d.Description = $env:DIALOG_TITLE; $d.SelectedPath = $env:DIALOG_FOLDER } else { "
    "if ($env:DIALOG_MODE -eq 'open') { $d = New-Object Windows.Forms.OpenFileDialog } "
    "else { $d = New-Object Windows.Forms.SaveFileDialog }; "
    "$d.Title = $env:DIALOG_TITLE; $d.InitialDirectory = $env:DIALOG_FOLDER; "
    "$d.FileName = $env:DIALOG_NAME; $d.Filter = $env:DIALOG_FILTER }; "
    "$owner = New-Object Windows.Forms.Form -Property @{TopMost = $true}; "
    "if ($d.ShowDialog($owner) -eq 'OK') { "
    "if ($env:DIALOG_MODE -eq 'folder') { $path = $d.SelectedPath } else { $path = $d.FileName }; "
    "$bytes = [Text.Encoding]::UTF8.GetBytes($path); $out = [Console]::OpenStandardOutput(); "
    "$out.Write($bytes, 0, $bytes.Length); $out.Flush() }"
)


class Launch(NamedTuple):
    arguments: list[str]
    environment: dict[str, str]


def launch_for(request: FileRequest, platform: str = sys.platform) -> Launch | None:
    """None if this machine has no program for it."""
    mode = "save" if request.mode == "folder" and request.name else request.mode
    folder = next(filter(is_folder, (request.folder, *request.folder.parents)), Path.home())
    patterns = [f"*{form}" for suffix in request.suffixes for form in (suffix, suffix.upper())] or ["*"]
    label, start = " ".join(request.suffixes) or "All files", f"{folder}{os.sep}{request.name}"
    if platform == "win32":
        values = {"MODE": mode, "TITLE": request.title, "FOLDER": str(folder), "NAME": request.name}
        values["FILTER"] = f"{label}|{';'.join(patterns[::2])}"
        arguments = ["-NoProfile", "-NonInteractive", "-STA", "-Command", _POWERSHELL]
        return _if_installed("powershell", arguments, {f"DIALOG_{key}": value for key, value in values.items()})
    if platform == "darwin":
        return _if_installed("osascript", ["-e", _APPLESCRIPT, mode, request.title, str(folder), request.name])
    flags = {"open": [], "save": ["--save", "--confirm-overwrite"], "folder": ["--directory"]}[mode]
    flags += [f"--title={request.title}", f"--filename={start}", f"--file-filter={label} | {' '.join(patterns)}"]
    zenity = _if_installed("zenity", ["--file-selection", *flags])
    verb = {"open": "--getopenfilename", "save": "--getsavefilename", "folder": "--getexistingdirectory"}[mode]
    kdialog = _if_installed("kdialog", [f"--title={request.title}", verb, start, " ".join(patterns)])
    return (kdialog or zenity) if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "") else (zenity or kdialog)


def _if_installed(name: str, arguments: list[str], environment: dict[str, str] | None = None) -> Launch | None:
    return Launch([program, *arguments], environment or {}) if (program := shutil.which(name)) else None


class SystemDialog:
    """It and `answer` raise `MachineError` if the program does not work. Always `close` it."""

    def __init__(self, launch: Launch) -> None:
        self._name = Path(launch.arguments[0]).stem
        try:
            with ExitStack() as stack:
                # Files, since a pipe that nobody reads would stop a program that warns a lot.
                self._output = stack.enter_context(tempfile.TemporaryFile())
                self._errors = stack.enter_context(tempfile.TemporaryFile())
                self._process = subprocess.Popen(
                    launch.arguments,
                    stdin=subprocess.DEVNULL,
                    stdout=self._output,
                    stderr=self._errors,
                    env=os.environ | launch.environment,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
                self._files = stack.pop_all()
        except OSError as error:
            raise MachineError(f"The system's dialog ({self._name}) did not start: {error.strerror}.") from error

    @property
    def finished(self) -> bool:
        return self._process.poll() is not None

    def answer(self) -> Path | None:
        """Once it has finished. None if it was cancelled."""
        self._output.seek(0)
        self._errors.seek(0)
        status, errors = self._process.returncode, self._errors.read()
        if status == 0:
            chosen = os.fsdecode(self._output.read()).removesuffix("\n")
            if not chosen or Path(chosen).is_absolute():
                return Path(chosen) if chosen else None
        # Each ends with 1 for Cancel, but also for some failures.
        cancelled = {"osascript": b"-128" in errors, "powershell": False}.get(self._name, b"open display" not in errors)
        if status == 1 and cancelled:
            return None
        raise MachineError(f"The system's dialog ({self._name}) did not work.")

    def close(self) -> None:
        with self._files, suppress(OSError):
            self._process.kill()
            self._process.wait()
