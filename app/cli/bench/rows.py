"""A figure beside another and a target, and the table of them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

FRAME_NS = 1e9 / 60

_SCALES = {"ns": ((1e9, "s"), (1e6, "ms"), (1e3, "µs"), (1, "ns")), "bytes": ((2**20, "MiB"),), "edges": ((1, ""),)}


@dataclass(frozen=True)
class Row:
    """Less is better for `ours` and `theirs`, which share a unit."""

    work: str
    ours: float
    beside: str
    theirs: float | None
    """None when the peer is absent."""
    rule: Literal["times_faster", "times_at_most", "at_most"]
    """The first two compare with `theirs`; the last is a limit on `ours` alone."""
    target: float | None
    """None for a figure that is only reported."""
    unit: Literal["ns", "bytes", "edges"] = "ns"
    note: str = ""

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        if self.rule == "at_most":
            return self.ours <= self.target
        if self.theirs is None:
            return None
        return self.ours <= (self.theirs / self.target if self.rule == "times_faster" else self.theirs * self.target)

    def show(self, amount: float) -> str:
        scales = _SCALES[self.unit]
        size, name = next((scale for scale in scales if amount >= scale[0]), scales[-1])
        return f"{_digits(amount / size)} {name}".strip()

    def comparison(self) -> tuple[str, str]:
        """The result and the target, in words."""
        faster = f"{_digits(self.theirs / self.ours)}× faster" if self.theirs and self.rule == "times_faster" else ""
        if self.target is None:
            return faster, ""
        if self.rule == "at_most":
            return "", f"≤ {self.show(self.target)}"
        if self.rule == "times_faster":
            return faster, f"≥ {self.target:g}×"
        scale, sign = (100, "%") if self.target < 1 else (1, "×")
        result = _digits(self.ours / self.theirs * scale) + sign if self.theirs else ""
        return result, f"≤ {_digits(self.target * scale)}{sign}"


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def print_table(machine: str, sections: Iterable[Sequence[Row]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table("Work", "Activerse", "Beside", "Result", "Target", "", box=box.SIMPLE_HEAD, pad_edge=False)
    for column in table.columns[1], *table.columns[3:]:
        column.no_wrap = True
    table.columns[2].overflow = "fold"
    notes: list[str] = []
    verdicts = {True: "[green]met", False: "[bold red]missed", None: "no peer"}
    for rows in sections:
        for row in rows:
            if row.note and row.note not in notes:
                notes.append(row.note)
            work = f"{row.work} ({notes.index(row.note) + 1})" if row.note else row.work
            beside = row.beside if row.theirs is None else f"{row.beside}: {row.show(row.theirs)}"
            verdict = "" if row.target is None else verdicts[row.met]
            table.add_row(work, row.show(row.ours), beside, *row.comparison(), verdict)
        table.add_section()
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 160  # a log has no edge to wrap at
    console.print(machine, markup=False)
    console.print(table)
    for number, note in enumerate(notes, 1):
        console.print(f"({number}) {note}", markup=False)


def _digits(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
