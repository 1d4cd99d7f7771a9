"""Runs through a level as trials. Unlike Blockout, it has no document, editor or best run."""

import math

from app.engine import FrameRecord
from app.games.base import Launch
from app.games.blockout.tuner import level_defaults
from app.games.level_game import OPENING, LevelGame
from app.games.playtests.trial_game import TrialGame
from app.levels.placing import place_level
from app.levels.timed_run import TimedRun
from app.tuning.playtests.trial_meter import Outcome

_COUNTDOWN = 3.0  # seconds, or the press that starts a trial would be the jump that starts its clock


class RunTrials(TrialGame, LevelGame):
    name = "blockout"

    def __init__(self, launch: Launch) -> None:
        assert launch.playtest
        assert launch.playtest.level
        study, opened = launch.playtest.study, launch.playtest.level
        super().__init__(launch, level_defaults(opened.level.settings))
        self.task = f"Run to each flag in turn, as fast as you can. You have {study.seconds:g} seconds."
        self.level, self._limit_ms = opened.level, round(study.seconds * 1000)
        self.ms_left: int | None = None
        """None in free play."""
        self.countdown = 0.0
        place_level(self.level, opened.models, self.chunks)
        self._add_player()
        self.player.kill_y = self.level.kill_y

    def start(self) -> None:
        self._restart(None)
        self.loop.observers.append(self._after_frame)

    def gate(self) -> str | None:
        unseen = OPENING if self.loop.meshes_drawn < 1 else None
        return super().gate() or unseen or ("countdown" if self.countdown else None)

    def every_frame(self, seconds: float) -> None:
        if self.loop.gate == "countdown" and self.countdown:
            before, self.countdown = self.countdown, max(self.countdown - seconds, 0)
            if before == _COUNTDOWN or math.ceil(before) != math.ceil(self.countdown):
                self.play_sound("countdown" if self.countdown else "round_start")

    def _restart(self, seed: int | None) -> None:
        self._return_to_start(self.level)
        self.run = TimedRun(self.loop, self.player, self.level)
        self.ms_left, self.countdown = (None, 0) if seed is None else (self._limit_ms, _COUNTDOWN)

    def _after_frame(self, record: FrameRecord) -> None:
        if self.ms_left is None:
            if self.run.finished:
                self._restart(None)
        elif self.playing:
            self.ms_left = max(self.ms_left - record.steps, 0)
            if self.run.finished or not self.ms_left:
                self._end()

    def _end(self) -> None:
        """An unfinished run takes the limit as its time, or a preset that often fails would seem the quicker."""
        run = self.run
        finished = run.finished and run.ms <= self._limit_ms
        seconds = (run.ms if finished else self._limit_ms) / 1000
        measures = {"time_s": seconds, "finished": int(finished), "goals": len(run.splits), "falls": len(self._falls)}
        self.outcome = Outcome(seconds, measures, tuple(self._falls))
        self.halt()
