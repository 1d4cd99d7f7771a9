"""`activerse export`."""

from pathlib import Path

import click

from app._core import LoadProgress
from app.cli.files import check_files
from app.engine import InputError, PhysicsSettings
from app.export.bundle import Source
from app.export.folder import plan_export
from app.export.targets import TARGETS
from app.files.reader import read_document
from app.levels.library import find_level
from app.levels.opening import open_level
from app.tuning.editing.level_metrics import read_metrics
from app.tuning.editing.presets import find_preset, read_preset

_DEFAULTS = "defaults"


@click.command(epilog="Example: activerse export snappy --to godot --out my-game")
@click.argument("preset")
@click.option("--to", type=click.Choice(list(TARGETS)), required=True, help="The engine, or the feel sheet.")
@click.option("--out", metavar="FOLDER", type=click.Path(path_type=Path), required=True, help="Where the files go.")
@click.option("--level", metavar="FILE|NAME", help="For Godot: a level to play on. The preset wins over its settings.")
def command(preset: str, to: str, out: Path, level: str | None) -> None:
    """Export a preset, given by name, as a file or as "defaults", so that it moves the same in another engine.

    Exporting again updates the settings, and never overwrites a script that you have edited.
    """
    target, given = TARGETS[to], None if preset == _DEFAULTS else preset
    if level is not None and not target.takes_level:
        takers = " or ".join(one.name for one in TARGETS.values() if one.takes_level)
        raise InputError(f"--to {to} exports no level. Leave out --level, or use --to {takers}.")
    level_path = None if level is None else find_level(level)
    source = _read_source(given, level_path)
    plan = plan_export(target.build(source, out), out)
    for path in plan.changes:
        check_files({"--out": path}, {"the level": level_path, **{str(file): file for file in source.models}}, given)
    plan.write()
    click.echo(f"Exported {source.title} to {click.format_filename(out)}.")
    click.echo("\n".join(filter(None, (plan.remark, plan.next_steps))))


def _read_source(preset: str | None, level: Path | None) -> Source:
    name, values = (_DEFAULTS, {}) if preset is None else (find_preset(preset).stem, read_preset(preset))
    if level is None:
        metrics = () if preset is None else read_metrics(read_document(find_preset(preset)))
        return Source(name, PhysicsSettings(**values), metrics=metrics)
    opened = open_level(level, LoadProgress())
    return Source(name, PhysicsSettings(**{**opened.level.settings, **values}), opened.level, opened.models)
