"""Writes settings.md from the settings' declarations: `uv run python docs/make_settings.py`."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from app.engine import EngineConfig, PhysicsSettings
from app.engine.pad import PadSettings
from app.engine.tunable import Setting
from app.games.optishoot.settings import RoundRules, Weapon
from app.tuning.editing.values import show

PAGE = Path(__file__).with_name("settings.md")
INTRO = """\
# Settings

<!-- Written by make_settings.py. Edit the settings' declarations, then run that script. -->

Movement settings go in a [preset](files.md#presets). `physics.gravity` below means the key `gravity` under `[physics]`.
In Python and in the chat a setting goes by its key alone, and a material's by both names, as in `ice_friction`.
A game may start from other defaults: OptiShoot walks and sprints faster.

The Physics tab starts with the common settings unfolded. Its filter and the command palette also know the words under
"Also called", some of them from other engines, whose units and rules may differ. A setting that the open game never
reads shows as "unused".
"""
WEAPONS = """\
## OptiShoot's weapons

These go under a weapon's name in a [weapons file](games.md#weapons). The defaults are those of a new weapon.
"""
GAMEPAD = "## Gamepad\n\nThese are set in the [menu](panels-and-keys.md#gamepad), and saved in `gamepad.toml`.\n"
RULES = "## OptiShoot's rounds\n\nThese are set under Rules in the [Playtests panel](games.md#rounds).\n"


def page() -> str:
    groups: dict[str, list[Setting[Any]]] = {}
    for setting in PhysicsSettings.declared().values():
        groups.setdefault(setting.group, []).append(setting)
    sections = [f"## {group}\n\n{_table(settings)}" for group, settings in groups.items()]
    engine = "## Engine config\n\nThese go at the top of an [engine config](files.md#engine-config), not in a preset.\n"
    sections += [engine, _table(EngineConfig.declared().values()), GAMEPAD, _table(PadSettings.declared().values())]
    sections += [WEAPONS, _table(Weapon.declared().values()), RULES, _table(RoundRules.declared().values())]
    return "\n".join([INTRO, *sections])


def _table(settings: Collection[Setting[Any]]) -> str:
    has_words = any(one.words for one in settings)
    rows = ["| Key | Default | Range | Unit | What it does |" + " Also called |" * has_words]
    rows.append("|---" * (5 + has_words) + "|")
    for one in settings:
        key = f"{one.table}.{one.key}" if one.table else one.key
        default = str(one.default).lower() if one.kind is bool else f"{one.default:g}"
        span = one.allowed if one.kind is bool else f"{show(one.low)} to {show(one.high)}"
        rows.append(f"| `{key}` | {default} | {span} | {one.unit} | {one.help} |" + f" {one.words} |" * has_words)
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
