"""A report is parts, each of which is facts and perhaps the reason that there are no more."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from app.engine.errors import InputError, MachineError

Value = str | float | bool | list[str] | None
Facts = Iterator[tuple[str, Value]]
"""Named as in the JSON. A name may end in a unit."""
Part = dict[str, Value]

PROBLEM = "problem"
_UNITS = {"ns": "ns", "ms": "ms", "hz": "Hz", "gb": "GB"}


def with_problem(facts: Iterable[tuple[str, Value]]) -> Facts:
    """The facts as far as they go, and then what stopped them, or None."""
    try:
        yield from facts
    except (InputError, MachineError) as error:
        yield PROBLEM, str(error)
    except Exception as error:  # whatever it is, it belongs in the report
        yield PROBLEM, f"{type(error).__name__}: {error}"
    else:
        yield PROBLEM, None


def milliseconds(ns: float) -> float:
    return float(f"{ns / 1e6:.3g}")


def short_path(path: Path) -> str:
    """Without the user's name, which need not be posted with a bug."""
    return str("~" / path.relative_to(Path.home())) if path.is_relative_to(Path.home()) else str(path)


def as_text(report: Mapping[str, Part]) -> str:
    lines = []
    for title, part in report.items():
        lines.append(title.capitalize())
        lines += [_line(name, value) for name, value in part.items() if name != PROBLEM or value]
    return "\n".join(lines)


def _line(name: str, value: Value) -> str:
    words = name.split("_")
    unit = _UNITS[words.pop()] if words[-1] in _UNITS else ""
    if value is None:
        shown = "unknown"
    elif isinstance(value, bool):
        shown = "yes" if value else "no"
    elif isinstance(value, list):
        shown = ", ".join(value) or "none"
    else:
        shown = f"{value} {unit}".strip() if isinstance(value, str) else f"{value:g} {unit}".strip()
    label = " ".join(words).upper() if name == PROBLEM else " ".join(words)
    return f"  {label:<29}{shown}".replace("\n", "\n" + " " * 31)
