"""`activerse bench`."""

import importlib
import json
from dataclasses import asdict

import click

from app.cli.bench.machine import describe_machine
from app.cli.bench.rows import Row, print_table
from app.engine.errors import MachineError

# Each is a module here with a `measure()` that gives rows, or raises a `MachineError` that says why it cannot.
_SECTIONS = {
    "step": "One 1 ms step, beside Rapier's character controller",
    "mesh": "Meshing terrain, beside two other meshers",
    "simulate": "A long scenario, beside Rapier from Python",
    "ghost": "A ten-second ghost, beside a 60 Hz frame",
    "reach": "The reach map of a level, beside plain steps",
    "frame": "A frame of Sandbox, beside one textured quad",
    "work": "The main thread's own work, at render distances 8 and 24",
    "sprint": "The slowest frames, sprinting and standing",
    "drag": "The worst frame while dragging a slider, under the dearest settings",
    "search": "The slowest frames, during a reach search and without",
    "launch": "From launch to a full view",
    "memory": "Peak memory, and its growth over a long walk",
    "input": "How late real key events are stamped",
}


@click.command(
    "bench",
    short_help="Measure the engine's speed on this machine.",
    epilog="\b\nSections:\n" + "\n".join(f"  {name:<9} {summary}" for name, summary in _SECTIONS.items()),
)
@click.argument("sections", metavar="[SECTION]...", nargs=-1, type=click.Choice(list(_SECTIONS), case_sensitive=False))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
def command(sections: tuple[str, ...], as_json: bool) -> None:
    """Measure the engine's speed on this machine, beside its peers and targets. Close other programs first.

    All the sections together take about five minutes. Those from 'frame' on open the studio on a virtual display of
    their own and draw in software. A section that cannot run here says why, and the others go on.
    """
    names = list(dict.fromkeys(sections or _SECTIONS))
    machine = describe_machine()
    measured: dict[str, list[Row]] = {}
    skipped: dict[str, str] = {}
    for number, name in enumerate(names, 1):
        click.echo(f"[{number}/{len(names)}] {_SECTIONS[name]}", err=True)
        try:
            measured[name] = importlib.import_module(f"{__name__}.{name}").measure()
        except MachineError as error:
            skipped[name] = str(error)
    if as_json:
        rows = [{"section": name, **asdict(row), "met": row.met} for name in measured for row in measured[name]]
        click.echo(json.dumps({"format": 1, "machine": machine, "rows": rows, "skipped": skipped}))
        return
    if measured:
        print_table(machine, measured.values())
    for name, reason in skipped.items():
        click.echo(f"The section '{name}' was not measured. {reason}")
