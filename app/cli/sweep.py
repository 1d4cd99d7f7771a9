"""`activerse sweep`."""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from app.cli.files import FILE, check_files
from app.cli.sweep_plot import plot
from app.engine import InputError
from app.files.atomic import write_atomic
from app.files.reader import read_document
from app.files.spreadsheet import write_csv
from app.levels.level_file import read_level
from app.tuning.editing.presets import read_preset
from app.tuning.reach.search import cores
from app.tuning.reach.sweep import sweep_goals
from app.tuning.scenarios.scenario import named_level, read_scenario
from app.tuning.scenarios.sweep import DEFAULT_VALUES, Axis, Trial, count_trials, parse_axis, sweep

_LABELLED_COLUMNS = 10


@click.command(
    epilog="Example: activerse sweep gap-jump.toml --vary gravity=-60:-10:6 --vary walk_speed=3:9:7 --png gap.png"
)
@click.argument("path", metavar="SCENARIO|LEVEL", type=FILE)
@click.option(
    "--vary",
    "ranges",
    metavar="NAME=FROM:TO:COUNT",
    multiple=True,
    required=True,
    help=f"A setting and its evenly spaced values ({DEFAULT_VALUES} without a count). Give it once or twice.",
)
@click.option("--preset", metavar="FILE|NAME", help="Values for the other settings, over the file's own.")
@click.option("--csv", "csv_path", metavar="FILE", type=FILE, help="Also write every trial's result here.")
@click.option("--png", "png_path", metavar="FILE", type=FILE, help="Also plot the passing values here.")
def command(
    path: Path, ranges: tuple[str, ...], preset: str | None, csv_path: Path | None, png_path: Path | None
) -> None:
    """Vary one or two settings, and show which values meet a scenario's [expect] table or a level's goals.

    Ctrl+C stops it, shows and writes the trials so far, and exits with 130.
    """
    axes = [parse_axis(text) for text in ranges]
    if len(axes) > 2 or len({axis.name for axis in axes}) < len(axes):
        raise InputError("Give --vary for one setting, or for two different ones.")
    overrides = {} if preset is None else read_preset(preset)
    if _is_level(path):
        level = read_level(path)
        if not level.goals:
            raise InputError(f"{path}: it has no goals, so every value would pass. Add [[goals]].")
        what, runs = "level", sweep_goals(level, axes, overrides)
        models = level.files
        columns = [f"found {goal.name}" for goal in level.goals]
    else:
        scenario = read_scenario(path)
        if not scenario.expect:
            raise InputError(
                f"{path}: it expects nothing, so every value would pass. Add [expect] with, say, respawns = 0."
            )
        what, runs = "scenario", sweep(path, scenario, axes, overrides, cores())
        models = scenario.level.files
        columns = ["max_y", "x", "y", "z", "respawns"]
    inputs = {f"the {what} itself": path, "the scenario's level": named_level(read_document(path))}
    inputs |= {f"the model {file}": file for file in models}
    check_files({"--csv": csv_path, "--png": png_path}, inputs, preset)

    trials: list[Trial] = []
    planned = count_trials(axes)
    with suppress(KeyboardInterrupt), closing(runs), Progress(console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Sweeping", total=planned)
        for trial in runs:
            trials.append(trial)
            progress.advance(bar)
    if trials:
        Console().print(_list(axes[0], trials) if len(axes) == 1 else _grid(axes, trials))
        click.echo(f"{sum(not trial.failures for trial in trials)} of {len(trials)} pass.")
    if trials and csv_path:
        write_csv(csv_path, [*(axis.name for axis in axes), "passed", *columns, "failures"], map(_row, trials))
        click.echo(f"Wrote {csv_path}")
    if trials and png_path:
        write_atomic(png_path, plot(path.name, axes, trials))
        click.echo(f"Wrote {png_path}")
    if len(trials) < planned:
        click.echo(f"Stopped after {len(trials)} of {planned} trials.", err=True)
        raise SystemExit(130)


def _is_level(path: Path) -> bool:
    root = read_document(path)
    return not any(key in root for key in ("duration_ms", "input", "expect", "level"))


def _row(trial: Trial) -> list[object]:
    values, result, failures, found = trial
    details = (result.max_y, *result.position, result.respawns) if result else found
    return [*values, not failures, *details, "; ".join(failures)]


def _verdict(trial: Trial, yes: str = "pass", no: str = "fail") -> Text:
    return Text(no, "red") if trial.failures else Text(yes, "green")


def _list(axis: Axis, trials: Sequence[Trial]) -> Table:
    table = Table(axis.title, "Result", "Apex (m)" if trials[0].result else "Goals found", "Why not")
    for trial in trials:
        why = Text("; ".join(trial.failures))
        detail = f"{trial.result.max_y:z.3f}" if trial.result else f"{sum(trial.found)} of {len(trial.found)}"
        table.add_row(f"{trial.values[0]:.6g}", _verdict(trial), detail, why)
    return table


def _grid(axes: Sequence[Axis], trials: Sequence[Trial]) -> Table:
    down, across = axes
    count = len(across.values)
    wide = count > _LABELLED_COLUMNS  # a column each would not fit a terminal
    span = f"{across.values[0]:.6g} to {across.values[-1]:.6g}; # passes"
    headers = [span] if wide else [f"{value:.4g}" for value in across.values]
    table = Table(down.name, *headers, title=f"{down.title} down, {across.title} across", padding=(0, int(count < 9)))
    table.columns[-1].overflow = "fold"
    for index, value in enumerate(down.values):
        row = trials[index * count : (index + 1) * count]
        cells = [Text().join(_verdict(trial, "#", ".") for trial in row)] if wide else map(_verdict, row)
        table.add_row(f"{value:.6g}", *cells)
    return table
