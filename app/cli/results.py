"""`activerse results`."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

import click

from app.cli.files import FILE, check_files
from app.engine import InputError
from app.files.folders import is_file
from app.tuning.editing.values import counted
from app.tuning.playtests.sitting_file import SUFFIX
from app.tuning.results.collection import collect, sitting_files
from app.tuning.results.data_files import as_json, write_trials
from app.tuning.results.movement import movement_of
from app.tuning.results.studies import StudyResults, study_results
from app.tuning.results.wording import findings, mean_words, method, no_findings, preference_words, sentence


@click.command(epilog="Example: activerse results jump-test from-ana.avsit --html report.html")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=FILE)
@click.option("--json", "json_wanted", is_flag=True, help="Print one object instead of tables.")
@click.option("--csv", metavar="FILE", type=FILE, help="Write a row for each trial.")
@click.option("--html", metavar="FILE", type=FILE, help="Write the report, with plots and maps, as one page.")
@click.option("--with-stalls", is_flag=True, help="Also compare the trials in which the game stalled.")
def command(paths: tuple[Path, ...], json_wanted: bool, csv: Path | None, html: Path | None, with_stalls: bool) -> None:
    """Merge the sittings of blind playtests, and say which presets differ.

    Each PATH is a sitting's file, a folder that holds some, or a plan. A sitting that is given twice counts once.
    """
    files = [file for path in paths for file in _files(path)]
    outputs = {"--csv": csv, "--html": html}
    check_files(outputs, {f"the input {path}": path for path in (*files, *filter(is_file, paths))}, None)
    for option, path in outputs.items():
        if path and path.suffix.lower() == SUFFIX:
            raise InputError(f"{option} {path} is named like a sitting. Write to another file.")
    if refused := collect(path for path in paths if path in files).problems:
        raise InputError(refused[0])
    collection = collect(files)
    problems = [f"Left out: {problem}" for problem in collection.problems]
    if not (studies := study_results(collection.sittings, with_stalls=with_stalls)):
        raise InputError(next(iter(collection.problems), "No trial has been played in these sittings yet."))
    for problem in problems:
        click.secho(problem, fg="yellow", err=True)
    if csv:
        write_trials(csv, studies)
    if html:
        from app.tuning.results.page import write_page

        write_page(html, studies, problems)
    if json_wanted:
        listed = [as_json(one, movement_of(one)) for one in studies]
        click.echo(json.dumps({"studies": listed, "copies": collection.copies, "problems": collection.problems}))
        return
    for results in studies:
        _print(results)
    if collection.copies:
        click.echo(f"{counted(collection.copies, 'file')} repeated a sitting, which counts once.")
    for path in filter(None, outputs.values()):
        click.echo(f"Wrote {path}")


def _files(path: Path) -> Iterator[Path]:
    is_plan = path.suffix.lower() == ".toml" and is_file(path)
    if not (is_plan or os.path.isdir(path)):  # noqa: PTH112 (pathlib's raises for a name that is too long)
        yield path
    elif found := list(sitting_files(folder := path.parent / "results" if is_plan else path)):
        yield from found
    else:
        raise InputError(f"{folder} holds no sitting ({SUFFIX} file). Play one with: activerse playtest PLAN")


def _print(results: StudyResults) -> None:
    from rich.console import Console  # slow to import, and --json needs none of it
    from rich.table import Table
    from rich.text import Text

    comparison, movement, console = results.comparison, movement_of(results), Console()

    def say(words: str, style: str = "") -> None:
        console.print(Text(words, style), soft_wrap=True)

    say(results.study.name, "bold")
    say(results.summary)
    table = Table(show_lines=True)
    for head in ("Measure", "Means", "Difference"):
        table.add_column(head, overflow="fold")
    for result in comparison.measures:
        means = "\n".join(f"{row.preset} {mean_words(result, row.mean)}" for row in result.rows)
        differences = [
            Text(sentence(result.measure, one), "green" if one.verdict == "different" else "")
            for one in result.differences
        ]
        table.add_row(Text(result.measure.label), Text(means), Text("\n").join(differences))
    console.print(table)
    say(method(comparison), "dim")
    for name, preset in movement.presets.items():
        say(f"Jump presses, {name}: {' '.join(preset.presses.words)}")
    if not comparison.preference.wins:
        say(f"Preference: {preference_words(comparison.preference)}")
    for caution in (*results.cautions, *movement.problems):
        say(caution, "yellow")
    for finding in findings(comparison) or [no_findings(comparison)]:
        say(finding, "bold")
    say("")
