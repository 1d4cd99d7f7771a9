"""The head of the Physics panel: the jump's arc, and its height and time as sliders that solve gravity and velocity."""

from functools import partial
from typing import Any, NamedTuple

from app.engine import InputError, PhysicsSettings, Setting, Tunable
from app.tuning.editing.tuner import Tuner
from app.tuning.editing.values import with_unit
from app.tuning.feel.arcs import Jump, measure_jump
from app.tuning.feel.background_task import BackgroundTask
from app.tuning.feel.measure import LIMIT_SECONDS
from app.tuning.feel.measurement_rows import JUMP_HEIGHT, TIME_TO_APEX
from app.tuning.feel.outcome import solve_goal
from panels import theme, widgets
from panels.physics.arc_plot import ArcPlot
from panels.widgets.setting_bands import Slider
from panels.widgets.setting_rows import SettingRows

_SOLVED = "Changing it solves gravity and jump velocity, and keeps"


class JumpGoals(Tunable):
    jump_height = Setting(
        0.0,
        0,
        100_000,
        unit="m",
        slider=(0, 6),
        help=f"{JUMP_HEIGHT.help} {_SOLVED} the time.",
        words="apex height, peak",
    )
    time_to_apex = Setting(
        0.0,
        0,
        LIMIT_SECONDS,
        unit="s",
        slider=(0, 1.2),
        help=f"{TIME_TO_APEX.help} {_SOLVED} the height.",
        words="jump time, jump duration, time to peak, rise time, airtime",
    )


class _Wish(NamedTuple):
    start: PhysicsSettings
    """As they were when the drag began, so that rounding cannot make the other goal creep."""
    name: str
    value: float
    gesture: object


def _solve(wish: _Wish) -> tuple[_Wish, dict[str, float] | InputError]:
    try:
        return wish, solve_goal(wish.start, wish.name, wish.value)
    except InputError as error:
        return wish, error


def _with_goal(settings: PhysicsSettings, name: str, value: float) -> PhysicsSettings:
    return PhysicsSettings(**settings.values() | solve_goal(settings, name, value))


class Goals:
    """The sliders show what was measured, never what was merely asked for. Call `poll` once a frame."""

    def __init__(self, tuner: Tuner) -> None:
        self._tuner, self._plot = tuner, ArcPlot()
        self._now, self._saved = JumpGoals(), JumpGoals()
        self.rows = SettingRows(self._now, self._set, self._saved, stored=False)
        self._measuring, self._measuring_saved = BackgroundTask(measure_jump), BackgroundTask(measure_jump)
        self._solving = BackgroundTask(_solve)
        self._wish: _Wish | None = None
        self._answered: _Wish | None = None
        self._revision = 0  # of the settings that the wish is for
        self._refusal = ""
        self._measured_under = tuner.settings.copy()

    def draw(self, *, with_arc: bool = True) -> None:
        tuner = self._tuner
        now, saved = self._measuring.ask(tuner.settings.copy()), self._measuring_saved.ask(tuner.saved.copy())
        if now and not self._measuring.behind:
            self._measured_under = tuner.settings.copy()
        stale = self._measuring.late or (self._waiting and self._solving.late)
        if with_arc:
            self._plot.draw(now, saved, stale=stale)
        if now and not _values(now):
            widgets.note(f"No landing: the jump still rises after {LIMIT_SECONDS} s.", theme.WARNING)
            return
        self._now.update(_values(now))
        self._saved.update(_values(saved) or _values(now))
        with widgets.dimmed(stale or now is None):
            self.rows.rows()
        if self._refusal and self._revision == tuner.settings.revision:
            widgets.note(self._refusal, theme.ERROR)

    def slider(self, goal: Setting[Any]) -> Slider:
        """Its band depends on the other goal, and not on the two settings that are solved."""
        settings, goals = self._measured_under, self._now.values()
        value, others = goals.pop(goal.name), settings.values() | {"gravity": None, "jump_velocity": None}
        return Slider(goal, others | goals, value, partial(_with_goal, settings, goal.name))

    def poll(self) -> None:
        """Puts a solution in force, unless something else has changed the settings since it was asked for."""
        tuner = self._tuner
        if self._revision != tuner.settings.revision:
            self._wish, self._refusal = None, ""
        if not (self._wish and self._waiting and (answer := self._solving.ask(self._wish))):
            return
        wish, solved = answer
        if wish is self._answered or wish.gesture is not self._wish.gesture:
            return
        self._answered, self._refusal = wish, str(solved) if isinstance(solved, InputError) else ""
        if not isinstance(solved, InputError):
            goal = JumpGoals.declared()[wish.name]
            tuner.apply(solved, f"Set {goal.label.lower()} to {with_unit(goal, wish.value)}", gesture=wish.gesture)
            self._revision = tuner.settings.revision

    @property
    def _waiting(self) -> bool:
        return self._wish is not None and self._wish != self._answered

    def _set(self, name: str, value: float, *, gesture: object = None) -> None:
        tuner, last = self._tuner, self._wish
        start = last.start if last and last.gesture is gesture else tuner.settings.copy()
        if gesture is None and self._now.values() | {name: value} == self._saved.values():
            # A reset should bring back the very numbers that were saved.
            numbers = {"gravity": tuner.saved.gravity, "jump_velocity": tuner.saved.jump_velocity}
            if tuner.saved.values() == start.values() | numbers:
                start = tuner.saved.copy()
        self._wish, self._revision = _Wish(start, name, value, gesture or object()), tuner.settings.revision
        self.poll()


def _values(jump: Jump | None) -> dict[str, float]:
    if jump is None or jump.height is None or jump.time_to_apex is None:
        return {}
    return {"jump_height": round(jump.height, 3), "time_to_apex": jump.time_to_apex}
