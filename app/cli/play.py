"""`activerse play`."""

from pathlib import Path
from typing import Any

import click

from app.cli.files import check_files
from app.cli.window_options import OUTPUT, window_options
from app.engine.chunks import SEEDS
from app.engine.errors import InputError
from app.games.base import TERRAINS, Launch
from app.studio.games import GAMES
from app.studio.launcher import open_studio
from app.studio.request import Request


@click.command(
    "play",
    short_help="Open a game in the studio.",
    epilog="\b\nGames:\n" + "\n".join(f"  {name:<10} {game.summary}" for name, game in GAMES.items()),
)
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), required=False)
@click.option("--preset", metavar="FILE|NAME", help="Start from this preset instead of where you left off.")
@click.option(
    "--seed", type=click.IntRange(SEEDS[0], SEEDS[-1]), metavar="N", help="Seed of the terrain, or of the rounds."
)
@click.option("--world", metavar="FILE|NAME", help="Open this Sandbox world, or create it.")
@click.option(
    "--terrain", type=click.Choice(list(TERRAINS), case_sensitive=False), help="What a new Sandbox world holds."
)
@click.option("--level", metavar="FILE|NAME", help="Open this Blockout level, or a .glb, .gltf, .obj or .vox file.")
@click.option("--record", type=OUTPUT, help="Record the run, for 'activerse replay'.")
@window_options
def command(
    game: str | None,
    preset: str | None,
    seed: int | None,
    world: str | None,
    terrain: str | None,
    level: str | None,
    record: Path | None,
    **window: Any,
) -> None:
    """Open a game in the studio, with the panels on top.

    F1 moves the focus between the game and the panels, F2 lists the keys and Esc opens the menu.
    With no GAME it goes on where you left off, at first in Sandbox.
    """
    remember = window["size"] is None and window["quit_after"] is None
    resume = remember and all(given is None for given in (game, preset, seed, world, terrain, level, record))
    game = game or "sandbox"
    if (world, terrain) != (None, None) and game != "sandbox":
        flag = "'--terrain'" if world is None else "'--world'"
        raise click.BadParameter(f"only sandbox has saved worlds; {game} has none.", param_hint=flag)
    if level is not None and game != "blockout":
        raise click.BadParameter(f"only blockout opens levels; {game} does not.", param_hint="'--level'")
    level_path = None if level is None else _find_level(level)
    outputs = {"--record": record, "--trace": window["trace"], "--screenshot": window["screenshot"]}
    inputs = {"the world": None if world is None else _find_world(world), "the level": level_path}
    inputs |= {f"the level's model {file}": file for file in _models(level_path)}
    check_files(outputs, {"the config": window["config"], **inputs}, preset)
    request = Request(**window, remember=remember, resume=resume)
    open_studio(GAMES[game], Launch(seed, world, preset, record, terrain, level_path), request)


def _find_level(name_or_path: str) -> Path:
    from app.levels.library import find_level

    return find_level(name_or_path)


def _models(level: Path | None) -> list[Path]:
    if level is None or level.suffix.lower() != ".toml":
        return []
    from app.levels.level_file import read_level

    try:
        return read_level(level).files
    except InputError:  # the game says what is wrong when it opens the level
        return []


def _find_world(name_or_path: str) -> Path:
    from app.games.sandbox.worlds import find_world  # a game is imported only when it opens

    return find_world(name_or_path)
