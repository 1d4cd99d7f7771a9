"""The sitting that is under way. After each change, `save` puts all of it on the disk."""

import os
import random
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from app.engine import InputError
from app.files.folders import list_files
from app.tuning.playtests.order import trial_order
from app.tuning.playtests.sitting import Sitting, Trial
from app.tuning.playtests.sitting_file import SUFFIX, read_sitting, write_sitting
from app.tuning.playtests.study import Numbers, Study
from app.tuning.playtests.trial_meter import Played

LONGEST_NAME = 40


def check_tester(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"A tester's name must be one line of 1 to {LONGEST_NAME} characters.")
    return name


def sittings_of(study: Study, folder: Path) -> dict[Path, Sitting]:
    """Newest first, and of several copies only the latest. A file that cannot be read is left for the results."""
    found: dict[Path, Sitting] = {}
    for path in list_files(folder, SUFFIX):
        with suppress(InputError):
            if (sitting := read_sitting(path)).study.key == study.key:
                found[path] = sitting
    latest = {sitting.id: path for path, sitting in sorted(found.items(), key=lambda pair: pair[1].progress)}
    return {path: found[path] for path in sorted(latest.values(), key=lambda path: found[path].started, reverse=True)}


class OpenSitting:
    def __init__(self, study: Study, folder: Path, tester: str) -> None:
        """Takes up that tester's unfinished sitting of this very study, if there is one."""
        tester, earlier = check_tester(tester), sittings_of(study, folder)
        self._unsaved_recordings: dict[int, bytes] = {}
        for self.path, self.sitting in earlier.items():
            if not self.sitting.finished and self.sitting.tester.casefold() == tester.casefold():
                return
        orders = [sitting.order for sitting in earlier.values() if sitting.trials or sitting.attempts]
        order = trial_order(list(study.presets), study.repeats, orders, random.Random())
        self.sitting = Sitting(os.urandom(8).hex(), study, tester, _now(), order)
        safe = "".join(letter if letter.isalnum() else "-" for letter in tester).strip("-") or "tester"
        self.path = folder / f"{safe}-{self.sitting.id[:8]}{SUFFIX}"

    @property
    def played(self) -> int:
        return len(self.sitting.trials)

    @property
    def total(self) -> int:
        return len(self.sitting.order)

    @property
    def awaits_ratings(self) -> bool:
        return bool(self.sitting.trials) and not self.sitting.trials[-1].ratings

    @property
    def last_repeat(self) -> tuple[Trial, ...]:
        """It has each preset once, so choosing among its trials is choosing a preset."""
        return self.sitting.trials[-len(self.sitting.study.presets) :]

    def begin_trial(self) -> tuple[Numbers, int]:
        """Returns the settings and the seed to play."""
        self.sitting = replace(self.sitting, attempts=self.sitting.attempts + 1)
        _, preset, seed = self._next()
        return self.sitting.study.presets[preset], seed

    def end_trial(self, played: Played) -> None:
        sitting, outcome = self.sitting, played.outcome
        trial = Trial(
            self.played + 1,
            *self._next(),
            _now(),
            outcome.seconds,
            outcome.measures,
            played.fps,
            played.slowest_frame_ms,
            played.stalls,
            played.pauses,
            sitting.attempts,
            played.pad,
            outcome.falls,
            outcome.deaths,
        )
        self._unsaved_recordings[trial.number] = played.recording
        self.sitting = replace(sitting, trials=(*sitting.trials, trial), attempts=0)

    def rate(self, ratings: Mapping[str, int], note: str) -> None:
        *others, last = self.sitting.trials
        self.sitting = replace(self.sitting, trials=(*others, replace(last, ratings=dict(ratings), note=note.strip())))

    def prefer(self, trial: Trial | None) -> None:
        self.sitting = replace(self.sitting, preference=trial.preset if trial else "")

    def save(self) -> None:
        """If it raises, nothing is lost, and it can be tried again."""
        write_sitting(self.path, self.sitting, self._unsaved_recordings)
        self._unsaved_recordings.clear()

    def _next(self) -> tuple[int, str, int]:
        """The next trial's repeat, preset and seed."""
        study = self.sitting.study
        before = self.played // len(study.presets)
        return before + 1, self.sitting.order[self.played], study.seed + before


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
