"""Runs the benchmarks in core_rs/peers, which print a line of JSON for each race."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import click

import app
from app.engine.errors import MachineError

_MANIFEST = Path(app.__file__).parents[1] / "core_rs" / "peers" / "Cargo.toml"


def races(name: str) -> list[dict[str, Any]]:
    """Each has `work`, `ours_ns`, `peer` and `peer_ns`."""
    if not _MANIFEST.exists():
        raise MachineError("It compiles its peers from a checkout of Activerse, and this is an installed copy.")
    cargo = shutil.which("cargo")
    if not cargo:
        raise MachineError("It needs cargo, which is not installed. Rust comes from https://rustup.rs.")
    click.echo("      The first run compiles Rapier, which takes about eight minutes on two cores.", err=True)
    command = [cargo, "bench", "--locked", "--manifest-path", str(_MANIFEST), "--bench", name]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if result.returncode:
        raise MachineError("'cargo bench' failed, and printed why above.")
    return [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]
