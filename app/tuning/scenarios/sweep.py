"""Running one scenario over a range of one or two settings."""

import functools
import itertools
import math
import multiprocessing
import signal
import time
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from app.engine import ChunkStore, InputError, PhysicsSettings, Setting
from app.files.spelling import fold, suggest
from app.tuning.editing.parse_input import parse_value
from app.tuning.scenarios.result import Result
from app.tuning.scenarios.scenario import Scenario, read_scenario
from app.tuning.scenarios.simulate import build_level, simulate

MAX_VALUES = 200
DEFAULT_VALUES = 9
_MOST_WORKERS = 60  # Windows cannot wait on many more processes at once
_WORTH_PROCESSES_SECONDS = 2.0


class Axis(NamedTuple):
    name: str
    values: list[float]

    @property
    def title(self) -> str:
        unit = PhysicsSettings.declared()[self.name].unit
        return f"{self.name} ({unit})" if unit else self.name


class Trial(NamedTuple):
    values: tuple[float, ...]
    """One for each axis."""
    result: Result | None
    """None for a level."""
    failures: list[str]
    found: tuple[bool, ...] = ()
    """For each of a level's goals, whether a route was found."""


def parse_axis(text: str) -> Axis:
    """Reads NAME=FROM:TO or NAME=FROM:TO:COUNT."""
    name, _, span = text.partition("=")
    parts = span.split(":")
    if len(parts) not in (2, 3):
        raise InputError(f'"{text}" is not a range. Write NAME=FROM:TO:COUNT, such as gravity=-40:-10:7.')
    declared = PhysicsSettings.declared()
    setting = next((one for one in declared.values() if fold(one.name) == fold(name)), None)
    if setting is None:
        raise InputError(f'There is no setting "{name}". {suggest(name, declared)}')
    first, last = (parse_value(setting, part) for part in parts[:2])
    counts = Setting(DEFAULT_VALUES, 2, MAX_VALUES, help="", name="count", key="count", label="The count")
    count = parse_value(counts, parts[2]) if len(parts) == 3 else DEFAULT_VALUES
    # Rounding keeps 0.3 from becoming 0.30000000000000004, so that a passing value can be typed back in.
    inner = (float(f"{first + (last - first) * index / (count - 1):.12g}") for index in range(1, count - 1))
    values = [first, *(value if setting.kind is float else setting.kind(round(value)) for value in inner), last]
    return Axis(setting.name, list(dict.fromkeys(values)))


def count_trials(axes: Sequence[Axis]) -> int:
    return math.prod(len(axis.values) for axis in axes)


def combinations(axes: Sequence[Axis]) -> list[dict[str, float]]:
    """The swept values of each trial. The last axis runs fastest."""
    names = [axis.name for axis in axes]
    return [dict(zip(names, values, strict=True)) for values in itertools.product(*(axis.values for axis in axes))]


def sweep(
    path: Path, scenario: Scenario, axes: Sequence[Axis], overrides: Mapping[str, Any], workers: int
) -> Generator[Trial, None, None]:
    """The trials in order. A long sweep goes to `workers` processes, which each read the scenario from `path`."""
    level, waiting = build_level(scenario), deque(combinations(axes))
    while waiting:
        began = time.perf_counter()
        trial = _trial(scenario, level, overrides, waiting.popleft())
        left = (time.perf_counter() - began) * len(waiting)
        yield trial
        if workers > 1 and len(waiting) > 1 and left > _WORTH_PROCESSES_SECONDS:
            # Ctrl+C goes to every process of a terminal, and this one alone is to act on it.
            context, ignore_ctrl_c = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
            with context.Pool(min(workers, len(waiting), _MOST_WORKERS), signal.signal, ignore_ctrl_c) as pool:
                yield from pool.imap(functools.partial(_trial_of_file, path, dict(overrides)), waiting)
            return


def _trial(scenario: Scenario, level: ChunkStore, overrides: Mapping[str, Any], swept: Mapping[str, float]) -> Trial:
    result = simulate(scenario, {**overrides, **swept}, level=level)
    return Trial(tuple(swept.values()), result, scenario.expect.failures(result))


@functools.cache
def _read(path: Path) -> tuple[Scenario, ChunkStore]:
    scenario = read_scenario(path)
    return scenario, build_level(scenario)


def _trial_of_file(path: Path, overrides: Mapping[str, Any], swept: Mapping[str, float]) -> Trial:
    return _trial(*_read(path), overrides, swept)
