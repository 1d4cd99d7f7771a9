"""Starts the studio in a process of its own, on a virtual display, and waits for what it writes."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import app
from app.cli.bench.display import environment, virtual_display
from app.engine.errors import MachineError

SIZE = 1280, 720

_PATIENCE = 300  # seconds


@dataclass(frozen=True)
class Process:
    folder: Path
    """Its working folder, which is deleted afterwards."""
    child: subprocess.Popen[bytes]

    def wait_until(self, reached: Callable[[], object], pause: float = 0.1) -> None:
        deadline = time.monotonic() + _PATIENCE
        while True:
            over = self.child.poll() is not None or time.monotonic() > deadline
            if reached():
                return
            if over:
                last_words = (self.folder / "output").read_text(errors="replace").strip().splitlines()[-1:]
                raise MachineError(" ".join(["The program stopped or hung on the virtual display.", *last_words]))
            time.sleep(pause)

    def report(self) -> Any:
        """What the script that it plays returned."""
        file = self.folder / "report.json"
        self.wait_until(file.exists)
        return json.loads(file.read_text())


@contextmanager
def started(display: str, command: Sequence[str], files: dict[str, str], **variables: str) -> Iterator[Process]:
    """Runs a command in a new folder that holds these files, and ends it afterwards."""
    with tempfile.TemporaryDirectory(prefix="activerse-bench-") as name:
        folder = Path(name)
        for file, text in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text)
        with (folder / "output").open("w") as output:
            env = environment(display) | variables
            child = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
        try:
            yield Process(folder, child)
        finally:
            child.kill()
            child.wait()


@contextmanager
def python(display: str, *arguments: str, config: str = "") -> Iterator[Process]:
    """With a home of its own, so that the user's options and worlds neither count nor change, and no sound."""
    search = os.pathsep.join(filter(None, [str(Path(app.__file__).parents[1]), os.environ.get("PYTHONPATH")]))
    files = {"home/engine.toml": config, "home/options.toml": "volume = 0\n", "home/layout.toml": "welcomed = true\n"}
    variables = {"ACTIVERSE_HOME": "home", "PYTHONPATH": search, "PYTHONDONTWRITEBYTECODE": ""}
    with started(display, [sys.executable, *arguments], files, OPENBLAS_NUM_THREADS="1", **variables) as process:
        yield process


def play(script: str) -> Any:
    """Plays Sandbox under one of `scripts`, with the default config, and returns its report."""
    with virtual_display(SIZE) as display, python(display, "-m", f"{__package__}.player", script) as process:
        return process.report()
