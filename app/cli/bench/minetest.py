"""Minetest on a new single-player world, with the same window and view range. Its server listens on loopback only."""

import os
import re
import shutil
import time
from functools import cache
from typing import NamedTuple

import click

from app.cli.bench.display import virtual_display
from app.cli.bench.machine import memory_bytes
from app.cli.bench.studio import SIZE, Process, started
from app.engine.errors import MachineError

_SECONDS = 30
_FULL = 0.9  # of the most blocks that it comes to draw
_CONFIG = """
screen_w = {}
screen_h = {}
viewing_range = 128
fps_max = 1000
fps_max_unfocused = 1000
fixed_map_seed = 1
enable_sound = false
bind_address = 127.0.0.1
ipv6_server = false
server_announce = false
enable_remote_media_server = false
update_information_url =
profiler_print_interval = 0.25
""".format(*SIZE)
_BLOCKS = re.compile(r"MapBlocks drawn \[#\][ .]*\d+x +([\d.]+)")
_FRAMES = re.compile(r"renderMap\(SOLID\): drawcalls \[#\][ .]*(\d+)x")


class Figures(NamedTuple):
    launch_ns: float
    frame_ns: float | None
    peak_bytes: float
    note: str


class _Sample(NamedTuple):
    """What its profiler had printed by a time."""

    age_ns: int
    blocks: float
    frames: int


@cache
def figures() -> Figures:
    """Where it cannot be run, these are figures from elsewhere, and the note says so."""
    try:
        return _measure()
    except MachineError as error:
        note = f"Minetest was not measured in this run, so its figures are from another two-core machine. {error}"
        return Figures(6.7e9, None, 340 * 2**20, note)


def _measure() -> Figures:
    program = shutil.which("minetest", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        raise MachineError("It is not installed (on Debian and Ubuntu: apt install minetest).")
    click.echo(f"      Running Minetest for {_SECONDS} seconds.", err=True)
    command = [program, "--go", "--world", "world", "--config", "minetest.conf", "--logfile", "", "--info"]
    files = {"minetest.conf": _CONFIG, "world/world.mt": "gameid = minetest\nbackend = sqlite3\n"}
    with virtual_display(SIZE) as display, started(display, command, files, HOME=".") as process:
        samples = _watch(process)
        if len(samples) < 8 or process.child.poll() is not None:
            raise MachineError("It stopped, or drew no terrain in that time.")
        peak = memory_bytes(process.child.pid, peak=True)
    most = max(sample.blocks for sample in samples)
    full = next(sample for sample in samples if sample.blocks >= _FULL * most)
    first, last = samples[-len(samples) // 4], samples[-1]
    note = (
        f"Minetest ran for {_SECONDS} s on a new world. Its first terrain came after {samples[0].age_ns / 1e9:.1f} s,"
        f" and its view counts as full with {_FULL:.0%} of the blocks that it came to draw."
    )
    return Figures(full.age_ns, (last.age_ns - first.age_ns) / (last.frames - first.frames), peak, note)


def _watch(process: Process) -> list[_Sample]:
    samples, blocks, frames, start_ns = [], 0.0, 0, time.monotonic_ns()
    with (process.folder / "output").open(errors="replace") as output:
        while (age_ns := time.monotonic_ns() - start_ns) < _SECONDS * 1e9 and process.child.poll() is None:
            text = output.read()
            blocks = max([blocks, *map(float, _BLOCKS.findall(text))])
            if drawn := sum(map(int, _FRAMES.findall(text))):
                frames += drawn
                samples.append(_Sample(age_ns, blocks, frames))
            time.sleep(0.05)
    return samples
