"""Pause, slow motion and stepping by hand; and a clock for runs without a window."""

from app.engine.tunable import Setting

RATES = (1 / 20, 1 / 10, 1 / 4, 1 / 2, 1.0)
"""The stops of `slower` and `faster`."""

_RATE = Setting(1.0, RATES[0], 1, help="", name="the rate")


class TimeControls:
    """Slow motion runs fewer steps and ticks, never shorter ones, so a jump keeps its exact arc."""

    def __init__(self) -> None:
        self.paused = False
        self._rate = 1.0
        self._asked_steps = 0
        self._asked_ticks = 0

    @property
    def rate(self) -> float:
        """Simulation time per unit of the clock's while not paused."""
        return self._rate

    @rate.setter
    def rate(self, rate: float) -> None:
        self._rate = _RATE.check(rate)

    def slower(self) -> None:
        self._rate = max((rate for rate in RATES if rate < self._rate), default=RATES[0])

    def faster(self) -> None:
        self._rate = min((rate for rate in RATES if rate > self._rate), default=RATES[-1])

    def advance_step(self) -> None:
        """Pauses, and lets 1 ms pass in the next frame."""
        self.paused = True
        self._asked_steps += 1

    def advance_tick(self) -> None:
        """Pauses, and lets one gameplay tick pass in the next frame, with its steps."""
        self.paused = True
        self._asked_ticks += 1

    def _take_asked(self) -> tuple[int, int]:
        asked, self._asked_steps, self._asked_ticks = (self._asked_steps, self._asked_ticks), 0, 0
        return asked if self.paused else (0, 0)


class ScriptedClock:
    """Pass it as `GameLoop`'s clock, and set or advance it between frames."""

    def __init__(self, now_ns: int = 0) -> None:
        self.now_ns = now_ns

    def __call__(self) -> int:
        return self.now_ns

    def advance(self, milliseconds: float) -> None:
        self.now_ns += round(milliseconds * 1e6)
