"""Reaching a level's goals in order, timed in 1 ms steps. It needs a loop, and no window."""

import math
from collections.abc import Sequence

from app import _core
from app.engine import GameLoop, Vec3
from app.engine.controllers import Controller
from app.engine.keys import BODY_KEYS
from app.levels.level import Goal, Level

_PART_STEPS = 45_000  # taken from the replay buffer before its minute is up
_FASTEST_MOVER = 200.0  # m/s
_STARTING_KEYS = sum(1 << bit for bit, action in enumerate(BODY_KEYS) if action not in ("sprint", "crouch"))


def run_goals(level: Level) -> tuple[Goal, ...]:
    return tuple(goal for goal in level.goals if goal.reachable)


def arrivals(recording: _core.Recording, path: _core.Trail, goals: Sequence[Goal]) -> list[int]:
    """The step, counted from 1, in which the recording's `path` first stood in each goal after those before it."""
    found: list[int] = []
    for step in range(1, path.steps + 1):
        pose = path.pose(step)
        while not pose.airborne and len(found) < len(goals):
            goal = goals[len(found)]
            # A pose does not tell standing from swimming.
            if math.dist(pose.position, goal.at) > goal.radius or not _stands(recording, step):
                break
            found.append(step)
    return found


def clock_text(ms: int) -> str:
    minutes, rest = divmod(ms, 60_000)
    return f"{minutes}:{rest / 1000:06.3f}" if minutes else f"{rest / 1000:.3f}"


class TimedRun:
    """One attempt, from where the body is. Call `before_steps` on publishing, and `after_steps` on pulling."""

    def __init__(self, loop: GameLoop, player: Controller, level: Level) -> None:
        self._loop, self._player = loop, player
        self._buffer = _core.ReplayBuffer(loop.core)
        self.goals = run_goals(level)
        self.splits: list[int] = []
        """Milliseconds from the first input to each goal reached."""
        self.falls = 0
        self.uncounted: str | None = None
        """Why its time does not count, such as "you were moved"."""
        self.parts: list[_core.Recording] = []
        """Once it has finished, and if it counts, these hold all of its steps."""
        self._first: int | None = None
        self._seen = self._kept = self._buffer.steps
        self._left = self._found = self._state()
        player.spawn = Vec3(*level.start)

    @property
    def started(self) -> bool:
        return self._first is not None

    @property
    def finished(self) -> bool:
        return len(self.splits) == len(self.goals) > 0

    @property
    def next_goal(self) -> Goal | None:
        return next(iter(self.goals[len(self.splits) :]), None)

    @property
    def ms(self) -> int:
        if self.finished:
            return self.splits[-1]
        return 0 if self._first is None else self._seen - self._first

    def discount(self, why: str) -> None:
        if not self.finished:
            self.uncounted, self.parts = self.uncounted or why, []

    def follow_edit(self, level: Level) -> None:
        """The level's geometry has changed. Goals that were reached stay so, up to the first that is gone or moved."""
        goals = run_goals(level)
        same = [old.at == new.at for old, new in zip(self.goals, goals, strict=False)]
        self.goals, self.splits = goals, self.splits[: [*same, False].index(False)]
        if self.started or (not self.splits and self._player.spawn != Vec3(*level.start)):
            self.uncounted, self.parts = self.uncounted or "the level was edited", []
        self._player.spawn = Vec3(*level.start)
        for goal in goals[: len(self.splits)]:
            self._return_to(goal)

    def before_steps(self) -> None:
        self._found = self._state()

    def after_steps(self) -> None:
        first, last = self._seen, self._buffer.steps
        if first == last:
            return
        if self._found != self._left:
            self.discount("you were moved")
        self._seen, self._left = last, self._state()
        if not self.next_goal:
            return
        if self._first is None:
            self._first = self._first_input(first, last)
            if self._first is None:
                return
            first = self._kept = self._first
        if self._loop.time.paused or self._loop.time.rate < 1:
            self.discount("time was slowed")
        self.falls += self._player.moved.respawns
        self._note_arrivals(first, last, self._first)
        end = self._first + self.ms
        if not self.uncounted and (self.finished or end - self._kept >= _PART_STEPS):
            self.parts.append(self._cut(self._kept, end))
            self._kept = end

    def _state(self) -> tuple[Vec3, Vec3, int]:
        body = self._player.body
        return Vec3(*body.position), Vec3(*body.velocity), self._loop.world.chunks.time_ns

    def _cut(self, first: int, last: int) -> _core.Recording:
        minute = self._buffer.snapshot()
        return minute.cut(first - minute.first_step, last - minute.first_step)

    def _first_input(self, first: int, last: int) -> int | None:
        """How many steps came before it."""
        core, input = self._loop.core, self._loop.world.input
        if not (core.edges() or core._stick_moves() or any(input._intent()) or any(input._stick())):
            return None
        for before, kind, (one, other, _) in self._cut(first, last).changes():
            if (kind == "keys" and (int(one) | int(other)) & _STARTING_KEYS) or (kind == "stick" and (one or other)):
                return first + before
        return None

    def _note_arrivals(self, first: int, last: int, start: int) -> None:
        """Frames fall anywhere, so those that come near the goal are gone through again, step by step."""
        goal, settings = self.goals[len(self.splits)], self._player.settings
        ends = self._found, self._left
        speed = _FASTEST_MOVER + max(velocity.length() for _, velocity, _ in ends)
        if settings.dash_distance:
            speed += settings.dash_distance / max(settings.dash_time, 0.001)
        reach = goal.radius + settings.step_height + speed * (last - first) / 1000
        if all(math.dist(position, goal.at) > reach for position, _, _ in ends):
            return
        stretch = self._cut(first, last)
        for step in arrivals(stretch, stretch.trail(stretch.steps, {}), self.goals[len(self.splits) :]):
            self._return_to(self.goals[len(self.splits)])
            self.splits.append(first + step - start)

    def _return_to(self, goal: Goal) -> None:
        """A fall never returns to a goal on a mover or in mid-air, from which the body would only fall again."""
        above = Vec3(*goal.at) + Vec3(0, 0.25, 0)
        hit = self._loop.world.chunks.raycast(above, (0, -1, 0), goal.radius + 0.25)
        if hit and not (hit.solid and hit.solid.moves):
            self._player.spawn = hit.point


def _stands(recording: _core.Recording, step: int) -> bool:
    return recording.cut(step, step).start()[0].body.on_ground
