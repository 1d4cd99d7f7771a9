"""`activerse doctor`."""

import json

import click

from app.cli.doctor.trials import try_everything
from app.studio.report.parts import as_text


@click.command("doctor", short_help="Describe this machine, for a bug report.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(as_json: bool) -> None:
    """Describe this machine, for a bug report: its driver, audio, gamepads and folders, and how exact the stamps are.

    It plays the gym for three seconds and changes none of your files. A part that fails says why; the rest goes on.
    """
    if as_json:
        click.echo(json.dumps(dict(try_everything())))
        return
    for title, part in try_everything():
        click.echo(as_text({title: part}))
