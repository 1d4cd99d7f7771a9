"""Where a study's testers went and how their jumps fared, from running its recordings again."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine import InputError
from app.engine.vec import Triple
from app.tuning.playtests.sitting_file import read_trial_recording
from app.tuning.results.jump_presses import JumpPresses, count_presses
from app.tuning.results.studies import StoredTrial, StudyResults

Line = NDArray[np.float64]
_LONGEST_TRAIL = 300_000  # steps: a trail keeps every one
_THINNING = 8  # of a trail's points, which are 8 ms apart


class PresetMovement(NamedTuple):
    lines: list[Line]
    falls: list[Triple]
    deaths: list[Triple]
    presses: JumpPresses


@dataclass(frozen=True, eq=False)
class Movement:
    presets: dict[str, PresetMovement]
    problems: list[str]
    level_from: StoredTrial | None
    """A trial whose recording can be read."""


def movement_of(results: StudyResults) -> Movement:
    """Of the trials that are compared."""
    presets, problems, level_from = {}, [], None
    for preset, settings in results.study.presets.items():
        own = [one for one in results.entries if one.trial.preset == preset and not one.sample.left_out]
        lines, presses = [], []
        for entry in own:
            try:
                its_lines, its_presses = _run_again(entry.path, entry.sitting.id, entry.trial.number)
            except InputError as error:
                problems.append(f"The path and jumps of a trial are left out. {error}")
                continue
            lines += its_lines
            presses += its_presses
            level_from = entry
        falls = [place for entry in own for place in entry.trial.falls]
        deaths = [place for entry in own for place in entry.trial.deaths]
        presets[preset] = PresetMovement(lines, falls, deaths, count_presses(presses, settings))
    return Movement(presets, problems, level_from)


@lru_cache(maxsize=2048)
def _run_again(path: Path, _sitting_id: str, number: int) -> tuple[list[Line], list[tuple[str, int]]]:
    file = read_trial_recording(path, number)
    if file.flaw:
        raise InputError(file.flaw)
    whole, lines = file.recording, []
    for start in range(0, whole.steps, _LONGEST_TRAIL):
        part = whole.cut(start, min(start + _LONGEST_TRAIL, whole.steps)) if start else whole
        trail = part.trail(min(part.steps, _LONGEST_TRAIL), {})
        if trail.first_difference is not None:
            raise InputError(f"{path}: trial {number} was played in a version of Activerse that moves differently.")
        for packed in trail.lines(0, trail.steps):
            points = np.frombuffer(packed).reshape(-1, 3)
            lines.append(np.vstack((points[:-1:_THINNING], points[-1:])))
    return lines, [*whole.jump_presses()]
