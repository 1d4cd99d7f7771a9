"""`activerse play`."""

import re
from pathlib import Path

import click

from app.cli.games import GAMES
from app.cli.launcher import Request, open_studio
from app.games.base import Launch

_OUTPUT = click.Path(dir_okay=False, path_type=Path)


def _size(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text, re.IGNORECASE):
        return int(match[1]), int(match[2])
    raise click.BadParameter(f"{text!r} is not a window size. Give WIDTHxHEIGHT, such as 1280x720.")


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
@click.option("--quit-after", type=float, metavar="SECONDS", help="Quit this long after loading.")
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
