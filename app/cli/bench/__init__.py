"""`activerse bench`."""

import json
from dataclasses import asdict

import click

from app.cli.bench import input as input_section
from app.engine.errors import MachineError


@click.command("bench", short_help="Measure the engine's speed on this machine.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
def command(as_json: bool) -> None:
    """Measure the engine's speed on this machine. Close other programs first.

    The input section sends real key events to the studio on a virtual display, and reports how late they are stamped.
    """
    try:
        rows = input_section.measure()
    except MachineError as error:
        reason = str(error)
        click.echo(json.dumps({"input": {"skipped": reason}}) if as_json else f"Input was not measured. {reason}")
        return
    if as_json:
        click.echo(json.dumps({"input": {"rows": [asdict(row) for row in rows]}}))
    else:
        input_section.print_table(rows)
