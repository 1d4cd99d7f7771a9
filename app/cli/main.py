"""The `activerse` command. Each subcommand is imported only when it is asked for."""

import importlib
import os
import sys
from typing import Any, NoReturn

import click

from app.cli.refusal import refusing
from app.cli.streams import guarding_streams

_COMMANDS = {
    "play": "Open a game in the studio, with the panels on top.",
    "simulate": "Run scenarios with no window, and check what they expect.",
    "measure": "Measure the jumps and speeds that presets give.",
    "replay": "Replay a recording exactly, or under other settings.",
    "reach": "Search a level for where the player can get to, and check its goals.",
    "sweep": "Run a scenario, or check a level's goals, over a range of settings.",
    "export": "Export a preset to Godot, Unity, Unreal or a feel sheet.",
    "playtest": "Sit through a blind playtest, as a tester.",
    "results": "Merge a playtest's sittings, and say which presets differ.",
    "doctor": "Describe this machine, for a bug report.",
    "bench": "Measure the engine's speed on this machine.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"app.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        with refusing():
            return super().invoke(ctx)


def _show_version(ctx: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        try:
            click.echo(f"activerse {metadata.version('activerse')}")
        except metadata.PackageNotFoundError:
            click.echo("activerse (a checkout that is not installed)")
        ctx.exit()


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Run 'activerse COMMAND --help' for a command's options. Set ACTIVERSE_HOME to keep presets, worlds, "
    "recordings and options in a folder of your choice.",
)
@click.option(
    "--version", is_flag=True, is_eager=True, expose_value=False, callback=_show_version, help="Show the version."
)
@click.pass_context
def activerse(ctx: click.Context) -> None:
    """Tune how a game character moves while you play it.

    With no command, this opens the studio where you left off, at first in Sandbox.
    """
    if ctx.invoked_subcommand is None:
        from app.cli.play import command

        ctx.invoke(command)


def main() -> NoReturn:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core, and we need none
    with guarding_streams():
        sys.exit(activerse(prog_name="activerse"))
