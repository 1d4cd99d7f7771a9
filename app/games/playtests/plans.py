"""From a plan, or from the game that is open, to a playtest."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from app.engine import InputError, PhysicsSettings
from app.files.reader import read_document
from app.files.tables import read_settings
from app.games.base import Game, Launch
from app.games.blockout import Blockout
from app.games.blockout.tuner import level_defaults
from app.games.optishoot import OptiShoot
from app.games.optishoot.game import default_settings
from app.games.optishoot.settings import RoundRules
from app.games.optishoot.weapon_set import BUNDLED_WEAPONS, read_weapons
from app.games.playtests.round_trials import RoundTrials
from app.games.playtests.run_trials import RunTrials
from app.games.playtests.trial_game import TrialGame
from app.levels.models import check_loaded
from app.levels.opening import Opened
from app.tuning.playtests.plan import Plan, read_plan
from app.tuning.playtests.playtest import Playtest
from app.tuning.playtests.study import Numbers, Study
from app.tuning.replay.best_runs import geometry_digest

_SET_BY_THE_PLAN = {"seed": "seed", "drill_length": "seconds", "fight_length": "seconds"}


def open_plan(path: Path) -> Playtest:
    """Reads every file that the plan names. Raises `InputError`."""
    plan = read_plan(path)
    defaults = level_defaults(plan.level.level.settings) if plan.level else default_settings()
    presets = _whole({file.stem: values for file, values in plan.presets.items()}, defaults)
    study = Study(plan.name, plan.mode, presets, plan.seconds, plan.repeats, plan.seed, plan.questions)
    if opened := plan.level:
        name = (opened.path or plan.path).stem
        study = replace(study, level=name, level_digest=geometry_digest(opened.level, opened.models))
    else:
        study = replace(study, rules=_rules(plan), weapons=_weapons(plan))
    return Playtest(study, plan.level, plan.path.parent / "results", plan.files)


def playtest_of(game: Game, mode: str, presets: Mapping[str, Numbers], seconds: float, repeats: int) -> Playtest:
    """With the level, or the weapons and rules, as they are at present, saved or not."""
    study = Study("", mode, _whole(presets, game.tuner.defaults), seconds, repeats)
    if isinstance(game, OptiShoot):
        weapons = {name: weapon.values() for name, weapon in game.weapon_set.weapons.items()}
        rules = game.rules.settings
        return Playtest(replace(study, seed=rules.seed, rules=_shared_rules(rules), weapons=weapons))
    assert isinstance(game, Blockout)
    check_loaded(game.level, game.models.loaded, "the playtest")
    models = {file: game.models.loaded[file] for file in game.level.files}
    return Playtest(replace(study, level=game.document.title), Opened(game.level, None, models, []))


def trial_game(launch: Launch) -> TrialGame:
    assert launch.playtest
    return RunTrials(launch) if launch.playtest.level else RoundTrials(launch)


def _whole(presets: Mapping[str, Numbers], defaults: PhysicsSettings) -> dict[str, Numbers]:
    return {name: {**defaults.values(), **values} for name, values in presets.items()}


def _shared_rules(rules: RoundRules) -> Numbers:
    return {name: value for name, value in rules.values().items() if name not in _SET_BY_THE_PLAN}


def _rules(plan: Plan) -> Numbers:
    table = plan.document.table("rules")
    for name, key in _SET_BY_THE_PLAN.items():
        if name in table:
            raise table.error(name, f'"{name}" does not belong at [rules]. Write {key} = ... above the first [table].')
    return _shared_rules(RoundRules(**read_settings(table, RoundRules)))


def _weapons(plan: Plan) -> Mapping[str, Numbers]:
    bundled = read_weapons(read_document(BUNDLED_WEAPONS), {})
    if "weapons" not in plan.document:
        return bundled
    path = plan.document.path("weapons")
    try:
        return read_weapons(read_document(path), bundled)
    except InputError as error:
        raise plan.document.error("weapons", f"the weapons cannot be used. {error}") from None
