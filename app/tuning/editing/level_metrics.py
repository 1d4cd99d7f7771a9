"""The obstacles that a preset was made for: reading, writing, combining and describing them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count

from app.files.reader import Table
from app.files.spelling import shorten
from app.files.writer import Entry

METRICS = "metrics"
"""Their key in a preset's file, and among its values."""
MAX_GAP, MAX_RISE, MAX_MARGIN = 10_000, 1000, 5


@dataclass(frozen=True)
class Metric:
    """In metres. A gap of 0 is a plain ledge."""

    name: str
    gap: float = 0.0
    rise: float = 0.0
    margin: float = 0.0
    """It must also hold with gap and rise larger by this share."""
    clears: bool = True
    """False for one that must stop the player."""

    @property
    def with_margin(self) -> tuple[float, float]:
        """Gap and rise. Rounded, since 3 * 1.1 is a hair over 3.3."""
        return round(self.gap * (1 + self.margin), 9), round(self.rise * (1 + self.margin), 9)


Metrics = tuple[Metric, ...]


def read_metrics(root: Table) -> Metrics:
    return tuple(map(_read, root.tables(METRICS)))


def _read(table: Table) -> Metric:
    table.only("name", "gap", "rise", "margin", "clears")
    return Metric(
        name=table.text("name"),
        gap=table.number("gap", 0, MAX_GAP, default=0),
        rise=table.number("rise", -MAX_RISE, MAX_RISE, default=0),
        margin=table.number("margin", 0, MAX_MARGIN, default=0),
        clears=table.flag("clears", default=True),
    )


def metrics_entry(metrics: Sequence[Metric]) -> Entry:
    return Entry((METRICS,), [asdict(metric) for metric in metrics])


def unused_name(metrics: Metrics, stem: str) -> str:
    taken = {metric.name for metric in metrics}
    return next(name for number in count(1) if (name := f"{stem} {number}") not in taken)


def merge_metrics(metrics: Metrics, before: Metrics, after: Metrics) -> Metrics:
    """`metrics` with the changes that lead from `before` to `after`, which wins where both changed a field."""
    if metrics == before:
        return after
    merged, old, new = map(_by_name, (metrics, before, after))
    for key in old.keys() - new.keys():
        if merged.get(key) == old[key]:  # one that was edited meanwhile is kept
            del merged[key]
    for key, theirs in new.items():
        if key in old and key in merged:
            changed = {name: one for name, one in asdict(theirs).items() if one != getattr(old[key], name)}
            merged[key] = replace(merged[key], **changed)
        elif theirs != old.get(key):
            merged[key] = theirs
    return tuple(merged.values())


def _by_name(metrics: Metrics) -> dict[tuple[str, int], Metric]:
    """Those that share a name are told apart by their order."""
    seen, named = Counter[str](), {}
    for metric in metrics:
        seen[metric.name] += 1
        named[metric.name, seen[metric.name]] = metric
    return named


def describe_metrics(before: Metrics, after: Metrics) -> str:
    gone, added = list(Counter(before) - Counter(after)), list(Counter(after) - Counter(before))
    if max(len(gone), len(added)) != 1:
        return "Change the metrics"
    verb = "Add" if not gone else "Remove" if not added else "Change" if gone[0].name == added[0].name else "Rename"
    return f'{verb} the metric "{shorten((gone or added)[0].name)}"'
