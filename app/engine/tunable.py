"""Settings declared once, as attributes. Sliders, TOML, validation, chat and docs all read the declaration."""

from __future__ import annotations

import copy
import difflib
import numbers
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, overload

T = TypeVar("T", float, int, bool)


@dataclass(eq=False)
class Setting(Generic[T]):
    """One value of a `Tunable`. Its kind (float, int or bool) is that of its default."""

    default: T
    low: float = 0
    high: float = 1
    _: KW_ONLY
    help: str
    unit: str = ""
    label: str = ""
    group: str = ""
    words: str = ""
    """What else people call it, with commas between. A search finds it by these."""
    table: str = ""
    """The TOML table, dotted if nested; empty for a top-level key."""
    key: str = ""
    """The TOML key, where it differs from the attribute's name."""
    slider: tuple[float, float] = (0, 0)
    """The stretch that a slider covers, where the whole range would make it too coarse."""
    name: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        self.key = self.key or name
        self.label = self.label or self.key.replace("_", " ").capitalize()
        if self.slider == (0, 0):
            self.slider = (self.low, self.high)

    @overload
    def __get__(self, instance: None, owner: type) -> Self: ...
    @overload
    def __get__(self, instance: Tunable, owner: type) -> T: ...
    def __get__(self, instance: Tunable | None, owner: type) -> Self | T:
        return self if instance is None else instance._values[self.name]

    def __set__(self, instance: Tunable, value: T) -> None:
        instance.update({self.name: value})

    @property
    def kind(self) -> type[T]:
        return type(self.default)

    @property
    def allowed(self) -> str:
        """What may be given, as the end of a sentence."""
        if self.kind is bool:
            return "true or false"
        noun = "a whole number" if self.kind is int else "a number"
        return f"{noun} from {self.low:g} to {self.high:g} {self.unit}".rstrip()

    def check(self, value: object) -> T:
        """`value` as this setting's kind. Raises `TypeError` or `ValueError` if it is not allowed."""
        if isinstance(value, bool) != (self.kind is bool) or not isinstance(value, numbers.Real):
            raise TypeError(f"{self.name} is {value!r}; it must be {self.allowed}")
        number = cast(float, value)
        if not self.low <= number <= self.high or (self.kind is int and number != int(number)):
            shown = "too large" if isinstance(number, int) and abs(number) > 1e30 else number
            raise ValueError(f"{self.name} is {shown}; it must be {self.allowed}")
        return self.kind(number)


class Tunable:
    """A set of validated values. A misspelt name is an error, never a new setting."""

    __slots__ = ("_values", "revision")
    _declared: ClassVar[dict[str, Setting[Any]]] = {}
    _values: dict[str, Any]
    revision: int
    """Rises whenever a value changes, so that readers can cache."""

    def __init_subclass__(cls) -> None:
        cls._declared = cls._declared | {name: one for name, one in vars(cls).items() if isinstance(one, Setting)}

    def __init__(self, **values: float) -> None:
        self._values = {name: setting.default for name, setting in self._declared.items()}
        self.revision = 0
        self.update(values)

    @classmethod
    def declared(cls) -> Mapping[str, Setting[Any]]:
        """Every setting by name, in the order of declaration."""
        return cls._declared

    def values(self) -> dict[str, Any]:
        return dict(self._values)

    def update(self, values: Mapping[str, object]) -> None:
        """Changes all of `values` or, if one is not allowed, none."""
        merged = self._values | {name: self._setting(name).check(value) for name, value in values.items()}
        if merged != self._values:
            # A new dict each time, so that copies may share the old one.
            self._values = merged
            self.revision += 1

    def copy(self) -> Self:
        return copy.copy(self)

    def _setting(self, name: str) -> Setting[Any]:
        if name in self._declared:
            return self._declared[name]
        nearest = difflib.get_close_matches(str(name), self._declared, n=1)
        raise TypeError(f"there is no setting {name!r}" + (f"; did you mean {nearest[0]!r}?" if nearest else ""))

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("_") or name == "revision":
            super().__setattr__(name, value)
        else:
            self.update({name: value})

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values == other._values

    def __repr__(self) -> str:
        changed = (f"{name}={value!r}" for name, value in self._values.items() if value != self._declared[name].default)
        return f"{type(self).__name__}({', '.join(changed)})"
