"""Results for other programs: a CSV row for each trial, and everything as JSON."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from app.files.spreadsheet import write_csv
from app.tuning.results.comparison import MeasureResult
from app.tuning.results.movement import Movement, PresetMovement
from app.tuning.results.studies import StoredTrial, StudyResults, measures_of
from app.tuning.results.wording import findings, preference_words, sentence


def write_trials(path: Path, studies: Sequence[StudyResults]) -> None:
    rows = [
        {"study": one.study.name, "study_id": one.id, "mode": one.study.mode, "level": one.study.level}
        | _trial(entry)
        | {name: _whole(entry.sample.values.get(name)) for name in measures_of(one.study)}
        for one in studies
        for entry in one.entries
    ]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    write_csv(path, columns, (map(row.get, columns) for row in rows))


def as_json(results: StudyResults, movement: Movement) -> dict[str, Any]:
    study, comparison = results.study, results.comparison
    votes = dict(comparison.preference.votes)
    return {
        "name": study.name,
        "id": results.id,
        "game": study.game,
        "mode": study.mode,
        "level": study.level,
        "seconds": study.seconds,
        "presets": list(study.presets),
        "testers": results.testers,
        "findings": findings(comparison),
        "cautions": [*results.cautions, *movement.problems],
        "comparisons": comparison.tests,
        "measures": {result.name: _measure(result) for result in comparison.measures},
        "preference": {"none": votes.pop(""), "votes": votes, "words": preference_words(comparison.preference)},
        "movement": {name: _movement(preset) for name, preset in movement.presets.items()},
        "trials": [_trial(entry) | {"measures": entry.sample.values} for entry in results.entries],
    }


def _whole(value: float | None) -> float | None:
    return value if value is None or value % 1 else int(value)


def _trial(entry: StoredTrial) -> dict[str, Any]:
    sitting, trial = entry.sitting, entry.trial
    facts = ("repeat", "preset", "seed", "seconds", "fps", "slowest_frame_ms", "stalls", "pauses", "attempts", "pad")
    return (
        {"tester": sitting.tester, "sitting": sitting.id, "trial": trial.number, "played": trial.played.isoformat()}
        | {name: getattr(trial, name) for name in facts}
        | {"compared": not entry.sample.left_out, "preference": sitting.preference, "note": trial.note}
    )


def _measure(result: MeasureResult) -> dict[str, Any]:
    return {
        "label": result.measure.label,
        "unit": result.measure.unit,
        "means": {row.preset: row.mean for row in result.rows},
        "differences": list(_differences(result)),
    }


def _differences(result: MeasureResult) -> Iterator[dict[str, Any]]:
    for one in result.differences:
        estimate = one.estimate
        yield {
            "first": one.first,
            "second": one.second,
            "testers": one.count,
            "verdict": one.verdict,
            "in_percent": one.percent,
            "difference": estimate.mean if estimate else None,
            "interval": [estimate.low, estimate.high] if estimate else None,
            "p": estimate.p if estimate else None,
            "adjusted_p": one.adjusted_p,
            "words": sentence(result.measure, one),
        }


def _movement(preset: PresetMovement) -> dict[str, Any]:
    presses = preset.presses
    return {
        "falls": preset.falls,
        "deaths": preset.deaths,
        "jump_presses": presses.total,
        "fired": presses.fired,
        "late_ms": presses.late.by_ms,
        "early_ms": presses.early.by_ms,
        "coyote_time_for_95_percent": presses.late.needed_s,
        "jump_buffer_for_95_percent": presses.early.needed_s,
    }
