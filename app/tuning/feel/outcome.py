"""Tuning by outcome: the gravity and jump velocity that give a jump of a wanted height and time to apex.

While the body rises, the step is linear in both. So their ratio alone sets the time, whatever the drag, and scaling
both alike then sets the height. Another gravity near the apex breaks that, and then both are searched for.
"""

import math

from app import _core
from app.engine import InputError, PhysicsSettings
from app.tuning.feel.arcs import standing_apex
from app.tuning.feel.background_task import stop_if_unwanted
from app.tuning.feel.measure import LIMIT_SECONDS

_GRAVITY, _VELOCITY = (PhysicsSettings.declared()[name] for name in ("gravity", "jump_velocity"))
_CLOSE = 0.0005  # metres
_HALVINGS = 40
_LEAST_VELOCITY, _NEAR = 1e-3, 1.0002
_NUDGES, _SPREAD = 200, (math.sqrt(5) - 1) / 2
_SMALL_BODY = {"width": 0.25, "height": 0.25}  # it rises like any other, and is the quickest to step
_LEAST_RATIO, _MOST_RATIO = 1e-4, _VELOCITY.high / -_GRAVITY.high


def solve_jump(settings: PhysicsSettings, height: float, time_to_apex: float) -> dict[str, float]:
    """`gravity` and `jump_velocity` for a jump from ordinary ground. Raises `InputError` if none are allowed."""
    if not (0 < height < math.inf and 0.001 <= time_to_apex <= LIMIT_SECONDS):
        raise InputError(f"Unreachable: a jump needs some height, and 0.001 to {LIMIT_SECONDS} s to get there.")
    if settings.stone_jump == 0:
        raise InputError("Unreachable: nothing jumps while Jump is 0 under Stone and ordinary blocks.")
    goal = _Goal(settings, height, round(time_to_apex * 1000))
    if goal.met_by(settings.gravity, settings.jump_velocity):
        return {"gravity": settings.gravity, "jump_velocity": settings.jump_velocity}
    gravity, velocity = goal.solve() if settings.apex_gravity_scale == 1 else goal.search()
    for digits in range(1, 12):  # as few as will do, since people read and type these
        rounded = round(gravity, digits), round(velocity, digits)
        if _allowed(*rounded) and goal.met_by(*rounded):
            return {"gravity": rounded[0], "jump_velocity": rounded[1]}
    raise goal.unreachable(_excess(gravity, velocity))


def solve_goal(settings: PhysicsSettings, name: str, value: float) -> dict[str, float]:
    """`solve_jump` for a new "jump_height" or "time_to_apex", with the other as the settings have it."""
    if (top := standing_apex(settings)) is None:
        raise InputError(f"Unreachable: the jump still rises after {LIMIT_SECONDS} s.")
    goal = {"jump_height": round(top[0], 3), "time_to_apex": top[1], name: value}
    return solve_jump(settings, goal["jump_height"], goal["time_to_apex"])


class _Goal:
    def __init__(self, settings: PhysicsSettings, height: float, ms: int) -> None:
        self._settings, self._values, self._height, self._ms = settings, settings.values() | _SMALL_BODY, height, ms

    def met_by(self, gravity: float, velocity: float) -> bool:
        apex = self._apex(gravity, velocity)
        return apex is not None and apex[1] == self._ms and abs(apex[0] - self._height) <= _CLOSE

    def solve(self) -> tuple[float, float]:
        """Halves the range of ratios, starting from the present one so that a change of height alone keeps it."""
        low, high = _LEAST_RATIO, _MOST_RATIO
        ratio = max(self._settings.jump_velocity / -self._settings.gravity, low)
        for _ in range(_HALVINGS):
            velocity = min(_VELOCITY.high, -_GRAVITY.low * ratio)
            gravity = min(max(-velocity / ratio, _GRAVITY.low), _GRAVITY.high)  # rounding may overstep a limit
            apex = self._apex(gravity, velocity)
            if apex and apex[1] == self._ms and apex[0] > 0:
                velocity *= self._height / apex[0]
                return -velocity / ratio, velocity
            low, high = (ratio, high) if apex and apex[1] <= self._ms else (low, ratio)
            ratio = math.sqrt(low * high)
        raise self.unreachable("no allowed jump rises for that long under this air drag and on this ground")

    def search(self) -> tuple[float, float]:
        """Halves the range of velocities, each with the gravity that gives the time."""
        low, high = _LEAST_VELOCITY, _VELOCITY.high
        while high > low * _NEAR:
            velocity = math.sqrt(low * high)
            gravity, apex = self._timed(velocity)
            weakest = gravity > _GRAVITY.high * _NEAR**2
            too_slow = apex and (apex[0] < self._height or (weakest and apex[1] < self._ms))
            low, high = (velocity, high) if too_slow else (low, velocity)
        if found := self._nudged(low):
            return found
        if high == _VELOCITY.high:
            raise self.unreachable(f"it needs a jump velocity above the limit of {high:g} m/s")
        raise self.unreachable(f"no gravity from {_GRAVITY.low:g} to {_GRAVITY.high:g} m/s² gives it with this hang")

    def _timed(self, velocity: float) -> tuple[float, tuple[float, int] | None]:
        """The gravity that comes nearest to the time, and its apex."""
        strong, weak = _GRAVITY.low, _GRAVITY.high
        while strong < weak * _NEAR:
            gravity = -math.sqrt(strong * weak)
            apex = self._apex(gravity, velocity)
            if apex and apex[1] == self._ms:
                return gravity, apex
            strong, weak = (gravity, weak) if apex else (strong, gravity)
        return strong, self._apex(strong, velocity)

    def _nudged(self, near: float) -> tuple[float, float] | None:
        """Gravity changes at a whole step, so the height has small jumps. This tries between them, nearest first."""
        for nudge in range(_NUDGES):
            share = (nudge * _SPREAD % 1 - 0.5) * nudge / _NUDGES * 20 / max(self._ms, 20)
            velocity = min(near * (1 + share), _VELOCITY.high)
            gravity, apex = self._timed(velocity)
            if not apex or abs(apex[1] - self._ms) > 2 or abs(apex[0] - self._height) > self._height / 4:
                return None
            gravity, velocity = (value * self._height / apex[0] for value in (gravity, velocity))
            if _allowed(gravity, velocity) and self.met_by(gravity, velocity):
                return gravity, velocity
        return None

    def unreachable(self, reason: str) -> InputError:
        return InputError(f"{self._height:g} m in {self._ms / 1000:g} s is unreachable: {reason}.")

    def _apex(self, gravity: float, velocity: float) -> tuple[float, int] | None:
        stop_if_unwanted()
        rules = _core.Rules(self._values | {"gravity": gravity, "jump_velocity": velocity})
        return _core.measure_apex(rules, self._ms)


def _allowed(gravity: float, velocity: float) -> bool:
    return _GRAVITY.low <= gravity <= _GRAVITY.high and velocity <= _VELOCITY.high


def _excess(gravity: float, velocity: float) -> str:
    if velocity > _VELOCITY.high:
        return f"it needs a jump velocity of {velocity:.5g} m/s, and the limit is {_VELOCITY.high:g}"
    limit = _GRAVITY.low if gravity < _GRAVITY.low else _GRAVITY.high
    return f"it needs gravity of {gravity:.5g} m/s², and the limit is {limit:g}"
