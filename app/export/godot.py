"""A Godot 4 project, or only its `activerse/` folder. The scripts are in assets/export/godot/."""

import textwrap
from pathlib import Path

from app.engine import PhysicsSettings
from app.engine.paths import ASSETS
from app.export.bundle import Bundle, File, Rewrite, Source, template, templates
from app.export.feel_file import feel_file
from app.export.godot_level import level_scene
from app.export.godot_text import quoted
from app.files.folders import is_file
from app.levels.level_file import read_level

_LEVEL = "activerse/demo/level.tscn"
_PLAY_NEW = "Open the folder in Godot 4 and press F5. The game follows activerse/feel.toml while it runs."
_PLAY_EXISTING = (
    "Only activerse/ was added. Drag activerse/character.tscn into your scene, "
    "or open activerse/demo/demo.tscn and press F6. The game follows activerse/feel.toml while it runs."
)


def build(source: Source, folder: Path) -> Bundle:
    files = templates("godot/activerse", "activerse") | feel_files(source, "activerse/feel.toml")
    files["activerse/feel/settings.gd"] = File(_settings_script().encode())
    if source.level or not is_file(folder / _LEVEL):  # else the last level stays
        level = source.level or read_level(ASSETS / "export" / "godot" / "course.toml")
        files[_LEVEL] = File(level_scene(level, source.models).encode())
    exists = is_file(folder / "project.godot")
    if not exists:
        project = template("godot/project.godot").format(name=quoted(source.title))
        files["project.godot"] = File(project.encode(), Rewrite.NEVER)
    return Bundle(files, _PLAY_EXISTING if exists else _PLAY_NEW, "activerse/.exported.json")


def feel_files(source: Source, path: str) -> dict[str, File]:
    """`feel.toml`, and its text as a resource, since Godot packs only resources into a game."""
    feel = feel_file(source)
    copy = f'[gd_resource type="Resource" format=3]\n\n[resource]\nmetadata/text = {quoted(feel.data.decode())}\n'
    return {f"{path}.tres": File.generated(copy), path: feel}


def _settings_script() -> str:
    declared, lines, group = PhysicsSettings.declared().values(), [], ""
    for one in declared:
        if one.group != group:
            lines += ["", f"# {(group := one.group)}"]
        comment = f"{one.help} ({one.unit})" if one.unit else one.help
        lines += [f"## {line}" for line in textwrap.wrap(comment, 117)]
        lines.append(f"var {one.name} := {str(one.default).lower()}")
    keys = [f'\t"{one.table}.{one.key}": [&"{one.name}", {float(one.low)}, {float(one.high)}],' for one in declared]
    return template("godot/settings.gd").format(keys="\n".join(keys), variables="\n".join(lines))
