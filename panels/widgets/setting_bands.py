"""The band along a slider in which all level metrics hold. Bands are worked out on a thread, one at a time."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import imgui

from app.engine import PhysicsSettings, Setting
from app.export.listing import moves_the_body
from app.tuning.editing.level_metrics import Metrics
from app.tuning.editing.values import show, with_unit
from app.tuning.feel.background_task import BackgroundTask
from app.tuning.feel.holding_ranges import SAMPLES, Ranges, holding_ranges
from panels import theme, widgets
from panels.theme import packed, px
from panels.widgets.setting_parts import Columns, share_of


class Band(NamedTuple):
    ranges: Ranges
    stale: bool


@dataclass(frozen=True)
class Slider:
    """Two are equal if their bands are, wherever the handle is."""

    setting: Setting[Any]
    others: object
    """All else that the band depends on."""
    value: float = field(compare=False)
    settings_at: Callable[[float], PhysicsSettings] = field(compare=False)


_Question = tuple[Slider, Metrics, bool]


def setting_slider(settings: PhysicsSettings, setting: Setting[Any]) -> Slider | None:
    if not moves_the_body(setting):
        return None
    others = settings.values()
    return Slider(setting, others, others.pop(setting.name), partial(_with_value, others, setting.name))


def _with_value(others: dict[str, Any], name: str, value: float) -> PhysicsSettings:
    return PhysicsSettings(**others, **{name: value})


def _work_out(question: _Question) -> tuple[_Question, Ranges]:
    slider, metrics, third_person = question
    return question, holding_ranges(
        slider.setting, slider.value, slider.settings_at, metrics, third_person=third_person
    )


class Bands:
    """Call `of` for each slider in view, then `work`. Only those get a band, the one under the mouse first."""

    def __init__(self, judged_by: Callable[[], tuple[Metrics, bool]]) -> None:
        """It gives the metrics, and whether the character is the third-person one."""
        self._judged_by, self._task = judged_by, BackgroundTask(_work_out)
        self._known: dict[str, tuple[_Question, Ranges]] = {}
        self._next: _Question | None = None

    def of(
        self, slider: Callable[[Setting[Any]], Slider | None], setting: Setting[Any], pointed_at: bool
    ) -> Band | None:
        metrics, third_person = self._judged_by()
        if not metrics:
            self._known.clear()
            return None
        if (one := slider(setting)) is None:
            return None
        question, known = (one, metrics, third_person), self._known.get(one.setting.name)
        stale = known is None or known[0] != question
        # In a drag the other bands would be out of date before they were done.
        if stale and (pointed_at or not (self._next or imgui.is_mouse_down(0))):
            self._next = question
        return Band(known[1], stale) if known else None

    def work(self) -> None:
        question, self._next = self._next, None
        if question is None:
            return
        for done in (self._task.latest, self._task.ask(question)):
            if done:
                self._known[done[0][0].setting.name] = done

    def stop(self) -> None:
        self._task.stop()


def draw_band(canvas: Any, band: Band, setting: Setting[Any], columns: Columns, y: float) -> None:
    """Thick where the metrics hold and a hairline where they do not, so that it reads without its colours."""
    left, width, bottom = columns.field, columns.reset - columns.field, y + columns.height
    if not band.stale:
        canvas.add_rect_filled(left + px(2), bottom - px(1), columns.reset - px(2), bottom, packed(theme.ERROR, 0.7))
    colour = packed(theme.FAINT, 0.7) if band.stale else packed(theme.GOOD)
    for low, high in band.ranges:
        start, end = left + width * share_of(setting, low), left + width * share_of(setting, high)
        canvas.add_rect_filled(start - px(1), bottom - px(3), end + px(1), bottom, colour, px(1))


def explain_band(band: Band, setting: Setting[Any]) -> None:
    if band.stale:
        widgets.text("Working out where the metrics hold…", theme.MUTED, "body")
        return
    if not band.ranges:
        widgets.text("No value on this slider was found at which all metrics hold.", theme.ERROR, "body")
    elif band.ranges == [setting.slider]:
        widgets.text("All metrics hold along the whole slider.", theme.GOOD, "body")
    else:
        parts = (
            f"at {with_unit(setting, low)}" if low == high else f"from {show(low)} to {with_unit(setting, high)}"
            for low, high in band.ranges
        )
        widgets.text(f"On this slider, all metrics hold {' and '.join(parts)}.", theme.GOOD, "body")
    if setting.kind is not int:
        widgets.text(f"From {SAMPLES} values: a narrow stretch between two may be missed.", theme.MUTED, "small")
