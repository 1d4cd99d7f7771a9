"""Showing, nudging and comparing the values of any Tunable."""

import math
import re
from collections.abc import Mapping
from typing import Any

from app._core import SWITCHED_ON
from app.engine.tunable import Setting


def counted(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"


def show(value: float) -> str:
    """A setting's value for people to read. One whose digits go on is rounded."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if float(text := f"{value:.6g}") == value:
        return text
    return f"{value:.3g}" if abs(value) < 1 else f"{round(value, 3):.6g}"


def with_unit(setting: Setting[Any], value: float) -> str:
    """Such as "6.2 m/s" or "1 jump"."""
    unit = "" if setting.unit == "share" else setting.unit.removeprefix("1")
    if setting.kind is int and value == 1 and len(unit) > 3:  # a plural noun, where shorter ones are symbols
        unit = re.sub(r"((?<=[sc]h)|(?<=x))es$|s$", "", unit)
    return f"{show(value)} {unit}" if unit[:1].isalpha() else show(value) + unit


def as_typed(value: float) -> str:
    """The exact value, for a text field: "1/60" where the digits would never end."""
    if len(text := repr(value)) > 12 and 1e-6 < value < 1 and 1 / round(1 / value) == value:
        return f"1/{round(1 / value)}"
    return text


def title(setting: Setting[Any]) -> str:
    """A label that stands on its own: "Ice friction", where the slider under its group says just "Friction"."""
    whole = setting.key == setting.name and setting.table != "moves" and setting.name not in SWITCHED_ON
    return setting.label if whole else setting.name.replace("_", " ").capitalize()


def nudged(setting: Setting[Any], value: float, direction: int) -> float:
    """The value one small step up or down: about a hundredth of its slider, and a round number."""
    if setting.kind is bool:
        return direction > 0
    rough = (setting.slider[1] - setting.slider[0]) / 100
    decade = 10.0 ** math.floor(math.log10(rough))
    step = 1 if setting.kind is int else max(n for n in (1, 2, 5) if n * decade <= rough * 1.001) * decade
    return min(max(round(value + direction * step, 10), setting.low), setting.high)


def differences(left: Mapping[str, Any], right: Mapping[str, Any]) -> list[str]:
    """The names whose values differ."""
    return [name for name, value in left.items() if value != right[name]]
