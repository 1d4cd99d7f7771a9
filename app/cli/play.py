"""`activerse play`."""

import math
import re
from pathlib import Path

import click

from app.cli.games import GAMES
from app.cli.launcher import Request, open_studio
from app.games.base import Launch

_SMALLEST, _LARGEST = (320, 200), (16384, 16384)
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


def _size(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*(\d{1,6})\s*[x×]\s*(\d{1,6})\s*", text, re.IGNORECASE):
        size = int(match[1]), int(match[2])
        if all(low <= side <= high for low, side, high in zip(_SMALLEST, size, _LARGEST, strict=True)):
            return size
    allowed = " to ".join(f"{width}x{height}" for width, height in (_SMALLEST, _LARGEST))
    raise click.BadParameter(f"{text!r} is not a window size. Give WIDTHxHEIGHT, from {allowed}.")


def _seconds(_context: click.Context, _option: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not 0 <= seconds < math.inf:
        raise click.BadParameter(f"{seconds} is not a length of time. Give 0 or more seconds.")
    return seconds


@click.command(
    "play",
    short_help="Open a game in the studio.",
    epilog="\b\nGames:\n" + "\n".join(f"  {name:<10} {game.summary}" for name, game in GAMES.items()),
)
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), default="sandbox")
@click.option("--preset", metavar="FILE|NAME", help="Start from this preset instead of where you left off.")
@click.option("--config", type=click.Path(path_type=Path), metavar="FILE", help="Override keys of the engine config.")
@click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Seed of the terrain, or of the rounds."
)
@click.option("--world", metavar="NAME", help="Open this Sandbox world, or create it.")
@click.option("--size", callback=_size, metavar="WxH", help="Size of the window.  [default: 1280x720]")
@click.option("--trace", type=_OUTPUT, help="Write one line of JSON for each frame.")
@click.option("--record", type=_OUTPUT, help="Record the run, for 'activerse replay'.")
@click.option("--screenshot", type=_OUTPUT, metavar="PNG", help="Save the last frame.")
@click.option("--quit-after", type=float, callback=_seconds, metavar="SECONDS", help="Quit this long after loading.")
def command(
    game: str,
    preset: str | None,
    config: Path | None,
    seed: int | None,
    world: str | None,
    size: tuple[int, int] | None,
    trace: Path | None,
    record: Path | None,
    screenshot: Path | None,
    quit_after: float | None,
) -> None:
    """Open a game in the studio, with the panels on top.

    F1 moves the focus between the game and the panels, F2 lists the keys and Esc opens the menu.
    """
    if world is not None and game != "sandbox":
        raise click.BadParameter(f"only sandbox has saved worlds; {game} has none.", param_hint="'--world'")
    open_studio(GAMES[game], Launch(seed, world, preset, record), Request(config, size, trace, screenshot, quit_after))
