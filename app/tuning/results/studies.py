"""The sittings of one study, compared. Those of different studies never are."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from app.tuning.editing.values import counted
from app.tuning.playtests.sitting import Sitting, Trial
from app.tuning.playtests.study import MODE_TITLES, SCALE, Study
from app.tuning.results.collection import StoredSitting
from app.tuning.results.comparison import Comparison, Sample, compare
from app.tuning.results.measures import ROUND_MEASURES, RUN_MEASURES, Measure

_SLOW_FPS = 30


class StoredTrial(NamedTuple):
    """A trial, with where it came from."""

    path: Path
    sitting: Sitting
    trial: Trial
    sample: Sample

    @property
    def title(self) -> str:
        return f"{self.sitting.tester}, trial {self.trial.number}: {self.trial.preset}"


@dataclass(frozen=True, eq=False)
class StudyResults:
    study: Study
    entries: list[StoredTrial]
    """In the order of the comparison's samples."""
    testers: int
    comparison: Comparison
    cautions: list[str]

    @property
    def id(self) -> str:
        """That of its oldest sitting, which later ones leave as it is."""
        return self.entries[0].sitting.study.id

    @property
    def summary(self) -> str:
        study = self.study
        kind = f"{MODE_TITLES[study.mode]} {study.level}".rstrip()
        length = f"{'up to ' * (study.mode == 'run')}{study.seconds:g} s"
        return f"{kind} · {length} · {counted(self.testers, 'tester')} · {counted(len(self.entries), 'trial')}"


def study_results(sittings: Sequence[StoredSitting], *, with_stalls: bool = False) -> list[StudyResults]:
    """The study that was played last comes first."""
    groups: dict[str, list[StoredSitting]] = {}
    for stored in reversed(sittings):
        if stored.sitting.trials:
            groups.setdefault(stored.sitting.study.key, []).insert(0, stored)
    studies = [group[-1].sitting.study for group in groups.values()]
    return [_results(groups[study.key], study, studies, with_stalls) for study in studies]


def measures_of(study: Study) -> dict[str, Measure]:
    ratings = {
        f"rating_{one.name}": Measure(
            f"Rating: {one.name}",
            "",
            0,
            f"{one.text} 1: {one.low}. {SCALE}: {one.high}.",
            "is rated {} higher",
            scale=(1, SCALE),
        )
        for one in study.questions
    }
    return (RUN_MEASURES if study.mode == "run" else ROUND_MEASURES) | ratings


def _results(group: list[StoredSitting], study: Study, studies: list[Study], with_stalls: bool) -> StudyResults:
    entries = [
        StoredTrial(path, sitting, trial, _sample(sitting, trial, with_stalls))
        for path, sitting in group
        for trial in sitting.trials
    ]
    votes = {one.tester.casefold(): one.preference for _, one in group if one.preference is not None}
    samples = [entry.sample for entry in entries]
    comparison = compare(samples, list(study.presets), measures_of(study), "tester", votes.values())
    cautions = [*_apart(study, studies), *_cautions([one for _, one in group], with_stalls)]
    return StudyResults(study, entries, len({sample.tester for sample in samples}), comparison, cautions)


def _sample(sitting: Sitting, trial: Trial, with_stalls: bool) -> Sample:
    values = {**trial.measures, **{f"rating_{name}": rating for name, rating in trial.ratings.items()}}
    if "finished" in values:
        values["finished_percent"] = 100 * values.pop("finished")
    left_out = "The game stalled." if trial.stalls and not with_stalls else ""
    return Sample(trial.preset, {name: float(one) for name, one in values.items()}, sitting.tester.casefold(), left_out)


def _apart(study: Study, studies: list[Study]) -> Iterator[str]:
    """Why other sittings, which one might take for the same study's, are not counted."""
    for other in studies:
        same_presets = (other.mode, other.presets.keys()) == (study.mode, study.presets.keys())
        if other is not study and (other.name == study.name or same_presets):
            aspects = {
                "game": study.mode != other.mode,
                "length": study.seconds != other.seconds,
                "level": study.level_digest != other.level_digest,
                "rules": study.rules != other.rules,
                "weapons": study.weapons != other.weapons,
                "presets": study.changed_settings != other.changed_settings,
                "repeats": study.repeats != other.repeats,
                "seed": study.seed != other.seed,
                "questions": study.questions != other.questions,
            }
            differing = ", ".join(name for name, differs in aspects.items() if differs) or "weapons"
            yield f'Kept apart from other sittings, of "{other.name}", which differ in: {differing}.'


def _cautions(sittings: list[Sitting], with_stalls: bool) -> Iterator[str]:
    trials = [trial for sitting in sittings for trial in sitting.trials]
    stalled = "stalled, and counted all the same" if with_stalls else "stalled: drawn hollow, and not compared"
    for count, noun, words in (
        (sum(trial.stalls > 0 for trial in trials), "trial", stalled),
        (sum(trial.fps < _SLOW_FPS for trial in trials), "trial", f"ran at under {_SLOW_FPS} frames a second"),
        (sum(trial.pauses > 0 for trial in trials), "trial", "had a pause"),
        (sum(trial.attempts > 1 for trial in trials), "trial", "began again after a crash or a quit"),
        (
            sum(not sitting.finished for sitting in sittings),
            "sitting",
            "did not reach the end; the trials so far count",
        ),
        (sum(len({one.pad for one in s.trials}) > 1 for s in sittings), "sitting", "mixed a gamepad and the keyboard"),
    ):
        if count:
            yield f"{counted(count, noun)} {words}."
    names = {sitting.tester.casefold(): sitting.tester for sitting in sittings}
    for name, count in Counter(sitting.tester.casefold() for sitting in sittings).items():
        if count > 1:
            yield f"{names[name]} sat {count} times, and counts as one tester."
    if len(sittings) > 2 and len({sitting.order for sitting in sittings}) == 1:
        yield "Everyone played in the same order, so practice could pass for a difference."
