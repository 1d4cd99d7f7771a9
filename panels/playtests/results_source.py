"""What the Results page shows, worked out on threads. It is imported there too, since a start needs none of it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.engine import InputError
from app.tuning.feel.background_task import BackgroundTask
from panels.widgets import counted

if TYPE_CHECKING:
    from app.tuning.results.collection import Collection
    from app.tuning.results.level_map import LevelMaps
    from app.tuning.results.movement import Movement
    from app.tuning.results.studies import StudyResults


class Loaded(NamedTuple):
    collection: Collection
    with_stalls: bool
    studies: list[StudyResults]


class Traced(NamedTuple):
    results: StudyResults
    movement: Movement
    maps: LevelMaps | None


class ResultsSource:
    def __init__(self) -> None:
        self._last: Loaded | None = None
        self._loading = BackgroundTask(self._load)
        self._tracing = BackgroundTask(_trace)

    def loaded(self, look: object, with_stalls: bool) -> Loaded | None:
        """The folders are read again for each new `look`."""
        return self._loading.ask((look, with_stalls))

    def traced(self, results: StudyResults) -> Traced | None:
        traced = self._tracing.ask(results)
        return traced if traced and traced.results is results else None

    def _load(self, question: tuple[object, bool]) -> Loaded:
        from app.tuning.results.collection import collect_own
        from app.tuning.results.studies import study_results

        collection, with_stalls = collect_own(), question[1]
        if not self._last or self._last[:2] != (collection, with_stalls):
            self._last = Loaded(collection, with_stalls, study_results(collection.sittings, with_stalls=with_stalls))
        return self._last


def _trace(results: StudyResults) -> Traced:
    from app.tuning.results.level_map import level_maps
    from app.tuning.results.movement import movement_of

    movement = movement_of(results)
    return Traced(results, movement, level_maps(movement))


def merge(path: Path) -> tuple[str, str | None]:
    """Takes in a dropped file or folder. Returns what to tell the user, and the key of a study that grew."""
    from app.tuning.results.collection import keep_copies, sitting_files

    new, copies, problems = keep_copies(sitting_files(path) if path.is_dir() else [path])
    if problems:
        raise InputError(problems[0] + f" {counted(len(new), 'other sitting')} came in." * bool(new))
    if not new:
        if not copies:
            raise InputError(f"{path} holds no sitting of a playtest.")
        return f"{path.name} is in the results already, and counts once", None
    whose = f"the sitting of {new[0].sitting.tester}" if len(new) == 1 else counted(len(new), "sitting")
    return f"Merged {whose} into the results", new[-1].sitting.study.key


def write_report(results: StudyResults, path: Path) -> None:
    from app.tuning.results.page import write_page

    write_page(path, [results])


def write_table(results: StudyResults, path: Path) -> None:
    from app.tuning.results.data_files import write_trials

    write_trials(path, [results])
