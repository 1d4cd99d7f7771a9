"""`activerse measure`."""

import json
import math
from dataclasses import asdict
from typing import Any

import click

from app.engine import BlockType, PhysicsSettings
from app.files.reader import read_document
from app.tuning.editing.level_metrics import Metrics, read_metrics
from app.tuning.editing.presets import find_preset, preset_values
from app.tuning.feel.measure import LIMIT_SECONDS, Feel, measure
from app.tuning.feel.measurement_rows import (
    ANY_HEIGHT,
    BY_GAIT,
    JUMP_HEIGHT,
    NO_LANDING,
    OVERALL,
    TIME_TO_APEX,
    moves_in,
)
from app.tuning.feel.metrics import Abilities

_SURFACES = ("stone", "ice", "mud", "spring")
_LABEL_WIDTH, _LEAST_COLUMN, _COLUMN_MARGIN = 31, len(NO_LANDING), 3


@click.command(epilog="Example: activerse measure minecraft quake3 my-preset.toml")
@click.argument("presets", metavar="[PRESET]...", nargs=-1)
@click.option("--on", type=click.Choice(_SURFACES), default="stone", show_default=True, help="The ground.")
@click.option("--third-person", is_flag=True, help="Measure the character that has no coyote time.")
@click.option("--json", "as_json", is_flag=True, help="Print a list with one object for each preset.")
def command(presets: tuple[str, ...], on: str, third_person: bool, as_json: bool) -> None:
    """Measure the jumps and speeds of presets, given by name or as files, side by side.

    With none, it measures the defaults. Every figure comes from running the real 1 ms step. The exit status is 1
    if one of a preset's [[metrics]] does not hold.
    """
    surface = BlockType[on.upper()]
    feels, verdicts = [], []
    for name, values, metrics in [_read(preset) for preset in presets] or [("defaults", {}, ())]:
        settings = PhysicsSettings(**values)
        feel = measure(settings, third_person=third_person, surface=surface)
        feels.append((name, feel))
        abilities = Abilities(settings, third_person=third_person, surface=surface)
        verdicts.append([(one.name, abilities.judge(one).holds) for one in metrics])
    if as_json:
        click.echo(json.dumps([_as_object(*named, found) for named, found in zip(feels, verdicts, strict=True)]))
    else:
        _print_tables(feels)
    for (name, _), found in zip(feels, verdicts, strict=True):
        for metric, held in found:
            if not held:
                click.secho(f'FAILED {click.format_filename(name)}: "{metric}" does not hold', fg="red", err=True)
            elif not as_json:
                click.echo(f'{click.format_filename(name)}: "{metric}" holds')
    if not all(held for found in verdicts for _, held in found):
        raise SystemExit(1)


def _read(preset: str) -> tuple[str, dict[str, Any], Metrics]:
    path = find_preset(preset)
    root = read_document(path)
    return path.stem, preset_values(root), read_metrics(root)


def _as_object(name: str, feel: Feel, verdicts: list[tuple[str, bool]]) -> dict[str, Any]:
    metrics = [{"name": metric, "holds": held} for metric, held in verdicts]
    note = NO_LANDING if feel.widest_gap is None else "any wall" if feel.ledge_height == math.inf else None
    return {"preset": name, **asdict(feel, dict_factory=_json_fields), "note": note, "metrics": metrics}


def _json_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: None if value == math.inf else value for key, value in pairs if key != "arc"}


def _print_tables(feels: list[tuple[str, Feel]]) -> None:
    """As many tables as it takes for no figure to be cut."""
    from rich.console import Console  # slow to import, and --json needs none of it

    console = Console()
    room, batch = console.width - _LABEL_WIDTH, list[tuple[str, Feel]]()
    for name, feel in feels:
        width = max(len(name), _LEAST_COLUMN) + _COLUMN_MARGIN
        if batch and width > room:
            console.print(_table(batch))
            room, batch = console.width - _LABEL_WIDTH, []
        room -= width
        batch.append((name, feel))
    console.print(_table(batch))
    if any(feel.widest_gap is None for _, feel in feels):
        click.echo(f'"{NO_LANDING}" means that the body was still in the air after {LIMIT_SECONDS} s.')
    if any(feel.ledge_height == math.inf for _, feel in feels):
        click.echo(f'"{ANY_HEIGHT}" means that wall jumps climb a single wall.')


def _table(feels: list[tuple[str, Feel]]) -> object:
    from rich.table import Table
    from rich.text import Text

    table = Table()
    table.add_column(no_wrap=True)
    for name, _ in feels:
        table.add_column(Text(click.format_filename(name)), justify="right", overflow="fold")
    for figure in (JUMP_HEIGHT, TIME_TO_APEX, *OVERALL):
        table.add_row(f"{figure.label}, {figure.unit}", *(figure.show(feel) for _, feel in feels))
    gaits = {"Walking": [feel.walk for _, feel in feels], "Sprinting": [feel.sprint for _, feel in feels]}
    for title, columns in gaits.items():
        table.add_section()
        table.add_row(Text(title, style="bold"))
        for figure in BY_GAIT:
            table.add_row(f"  {figure.label}, {figure.unit}", *map(figure.show, columns))
    if moves := moves_in(*(feel for _, feel in feels)):
        table.add_section()
        table.add_row(Text("Moves", style="bold"))
        for figure in moves:
            table.add_row(f"  {figure.label}, {figure.unit}", *(figure.show(feel) for _, feel in feels))
    return table
