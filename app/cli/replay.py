"""`activerse replay`."""

from pathlib import Path
from typing import Any

import click

from app.cli.files import FILE, check_files
from app.cli.report import print_json, print_table
from app.cli.window_options import window_options
from app.tuning.editing.presets import read_preset
from app.tuning.replay.recordings import RecordingFile, read_recording, replay


@click.command(epilog="Example: activerse replay run.avrec --preset moon --watch")
@click.argument("path", metavar="RECORDING", type=FILE)
@click.option("--preset", metavar="FILE|NAME", help="Run the same input under these settings.")
@click.option("--json", "as_json", is_flag=True, help="Print one object instead of a table.")
@click.option("--watch", is_flag=True, help="Play it in the window, with the panels. The options below go with this.")
@window_options
def command(path: Path, preset: str | None, as_json: bool, watch: bool, **window: Any) -> None:
    """Run a recording's input again, checking each step against the stored state.

    The exit status is 1 if a step differs although no preset was given, and 2 if the file cannot be used.
    """
    if watch and as_json:
        raise click.UsageError("--watch opens a window and --json prints a result. Give one of them.")
    if not watch and (given := [name for name, value in window.items() if value is not None]):
        raise click.UsageError(f"--{given[0].replace('_', '-')} is an option of the window. Add --watch.")
    settings = None if preset is None else read_preset(preset)
    file = read_recording(path)
    if file.flaw:
        click.secho(file.flaw, fg="yellow", err=True)
    if watch:
        outputs = {"--trace": window["trace"], "--screenshot": window["screenshot"]}
        check_files(outputs, {"the recording": path, "the config": window["config"]}, preset)
        _watch(file, settings, Path(preset).stem if preset else "", window)
        return
    result, difference = replay(file, settings)
    if as_json:
        print_json(result, game=file.game, complete=not file.flaw, first_difference=difference)
    else:
        verdict = "the same, bit for bit" if difference is None else f"differs from step {difference:,} on"
        print_table(str(path), result, ("Path", verdict))
    if difference is not None and preset is None:
        cause = "It was probably made by a version of Activerse that moves differently."
        click.secho(
            f"{path}: step {difference} is the first that differs from the recording. {cause}", fg="red", err=True
        )
        raise SystemExit(1)


def _watch(file: RecordingFile, preset: dict[str, float] | None, preset_name: str, window: dict[str, Any]) -> None:
    from app.games.base import Launch
    from app.games.replay import Replay
    from app.studio.games import replay_game
    from app.studio.launcher import open_studio
    from app.studio.request import Request

    open_studio(replay_game(lambda: Replay(file, preset, preset_name)), Launch(), Request(**window))
