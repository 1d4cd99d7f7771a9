"""`activerse reach`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import click
import numpy as np
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from app._core import LoadProgress
from app.cli.files import FILE, check_files
from app.cli.reach_plot import plot
from app.engine import ChunkStore, InputError
from app.files.atomic import write_atomic
from app.levels.library import find_level
from app.levels.opening import open_level
from app.levels.placing import place_level
from app.tuning.editing.presets import read_preset
from app.tuning.reach.goals import Verdict, file_names, judge, route_scenario
from app.tuning.reach.map import CELL, Reach, ReachMap, Route
from app.tuning.reach.palette import CLASSES
from app.tuning.reach.search import ReachSearch, cores, search_level
from app.tuning.scenarios.scenario import write_scenario

_SETTLED = [reach for reach in Reach if reach != Reach.PENDING]


@click.command(epilog="Example: activerse reach starter --preset heavy --png reach.png --routes routes")
@click.argument("name", metavar="LEVEL")
@click.option("--preset", metavar="FILE|NAME", help="Settings that win over the level's own.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of a table.")
@click.option("--png", "png_path", metavar="FILE", type=FILE, help="Also draw the map from above here.")
@click.option("--routes", "folder", metavar="FOLDER", type=FILE, help="Write a scenario here for each found goal.")
def command(name: str, preset: str | None, as_json: bool, png_path: Path | None, folder: Path | None) -> None:
    """Search a level for every place that the player can get to, and check its goals.

    A route that is found is real input that replays. Finding none is not proof that there is none. The exit status
    is 1 if a goal is not as its `reachable` says, and 2 if a file is wrong.
    """
    path = find_level(name)
    level, _, models, _ = open_level(path, LoadProgress())
    overrides = {} if preset is None else read_preset(preset)
    files = [folder / file for file in file_names(level.goals)] if folder else []
    inputs = {"the level itself": path} | {f"the level's model {file.name}": file for file in level.files}
    outputs = {"--png": png_path} | {f"--routes (goal {number})": file for number, file in enumerate(files, 1)}
    check_files(outputs, inputs, preset)

    chunks = ChunkStore()
    place_level(level, models, chunks)
    reach_map = _wait_for(search_level(level, chunks, overrides, cores()), path)
    verdicts = judge(level, reach_map)
    routes = [reach_map.goal_route(index) for index in range(len(verdicts))]
    if as_json:
        click.echo(json.dumps(_report(path, reach_map, verdicts, routes)))
    else:
        _print(path, reach_map, verdicts, routes)
    if png_path:
        title = path.name if preset is None else f"{path.name} with {Path(preset).stem}"
        write_atomic(png_path, plot(title, level, reach_map, routes))
        click.echo(f"Wrote {png_path}", err=as_json)
    for file, goal, route in zip(files, level.goals, routes, strict=False):
        if route:
            write_scenario(file, route_scenario(level, overrides, goal, route), "A route that activerse reach found.")
            click.echo(f"Wrote {file}", err=as_json)
    failures = [verdict.failure for verdict in verdicts if verdict.failure]
    for failure in failures:
        click.secho(f"FAILED {path.name}: {failure}", fg="red", err=True)
    if failures:
        raise SystemExit(1)


def _wait_for(search: ReachSearch, path: Path) -> ReachMap:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Searching", total=1)
        try:
            return search.finish(lambda share: progress.update(bar, completed=share))
        except InputError as error:
            raise InputError(f"{path}: {error} Split it into smaller levels.") from None


def _areas(reach_map: ReachMap) -> Mapping[Reach, float]:
    counts = np.bincount(reach_map.classes(), minlength=len(Reach))
    return {reach: int(counts[reach]) * CELL**2 for reach in _SETTLED}


def _trapped(reach_map: ReachMap) -> float:
    return int(reach_map.traps().sum()) * CELL**2


def _report(path: Path, reach_map: ReachMap, verdicts: Sequence[Verdict], routes: Sequence[Route | None]) -> object:
    goals = [
        {
            "name": goal.name,
            "found": reach.found,
            "reachable": goal.reachable,
            "class": reach.name.lower(),
            "duration_ms": route.recording.steps if route else None,
            "window_ms": route.window_ms if route else None,
        }
        for (goal, reach), route in zip(verdicts, routes, strict=True)
    ]
    areas = {reach.name.lower(): area for reach, area in _areas(reach_map).items()} | {"trap": _trapped(reach_map)}
    failures = [verdict.failure for verdict in verdicts if verdict.failure]
    return {"file": str(path), "goals": goals, "area_m2": areas, "failures": failures}


def _print(path: Path, reach_map: ReachMap, verdicts: Sequence[Verdict], routes: Sequence[Route | None]) -> None:
    areas, console = Table("Surfaces", "Area (m²)"), Console()
    areas.columns[1].justify = "right"
    for reach, area in _areas(reach_map).items():
        areas.add_row(CLASSES[reach].label, f"{area:,.1f}")
    areas.add_row("Reached, with no way out found", f"{_trapped(reach_map):,.1f}")
    click.secho(str(path), bold=True)
    console.print(areas)
    if not (reach_map.classes() < Reach.NO_ROUTE).any():
        click.echo("No route was found from the start to any surface. Is the start above ground?")
    if not verdicts:
        click.echo("The level has no [[goals]] to check.")
        return
    goals = Table("Goal", "Should be", "Result", "Route", "Tightest take-off")
    for verdict, route in zip(verdicts, routes, strict=True):
        goals.add_row(
            Text(verdict.goal.name),
            "reachable" if verdict.goal.reachable else "out of reach",
            Text(CLASSES[verdict.reach].label, "red" if verdict.failure else "green"),
            f"{route.recording.steps / 1000:.1f} s" if route else "",
            f"{route.window_ms} ms" if route and route.window_ms else "",
        )
    console.print(goals)
    if not all(routes):
        click.echo('"No route found" is not proof that there is none.')
