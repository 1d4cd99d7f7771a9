"""The options of every command that opens the window. Their names are the fields of `Request`."""

import re
from collections.abc import Callable
from pathlib import Path

import click

OUTPUT = click.Path(dir_okay=False, path_type=Path)


def _size(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text, re.IGNORECASE):
        return int(match[1]), int(match[2])
    raise click.BadParameter(f"{text!r} is not a window size. Give WIDTHxHEIGHT, such as 1280x720.")


_OPTIONS = (
    click.option(
        "--config", type=click.Path(path_type=Path), metavar="FILE", help="Override keys of the engine config."
    ),
    click.option(
        "--size", callback=_size, metavar="WxH", help="Size of the window.  [default: as last time, or 1280x720]"
    ),
    click.option("--trace", type=OUTPUT, help="Write one line of JSON for each frame."),
    click.option("--screenshot", type=OUTPUT, metavar="PNG", help="Save the last frame."),
    click.option("--quit-after", type=float, metavar="SECONDS", help="Quit this long after loading."),
)


def window_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
