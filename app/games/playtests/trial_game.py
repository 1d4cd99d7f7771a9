"""What a sitting asks of a game."""

from abc import ABC, abstractmethod

from app.engine.vec import Triple, triple
from app.games.base import Game
from app.tuning.playtests.study import Numbers
from app.tuning.playtests.trial_meter import Outcome


class TrialGame(Game, ABC):
    """It stands still, except between `begin` and `halt`."""

    title = "Playtest"
    playing = False
    outcome: Outcome | None = None
    """That of the trial that has just ended."""
    task = ""
    """What the tester is to do in a trial."""

    def begin(self, settings: Numbers, seed: int | None) -> None:
        """Starts a trial afresh; without a seed, free play that goes on until `halt`."""
        self.settings.update(settings)
        self.playing, self.outcome = True, None
        self._restart(seed)
        assert self.controller
        self._falls: list[Triple] = []
        self._stood_at = triple(self.controller.body.position)

    def halt(self) -> None:
        self.playing = False

    def gate(self) -> str | None:
        return super().gate() if self.playing else "playtest"

    def pull_simulation(self) -> None:
        super().pull_simulation()
        assert self.controller
        if self.controller.moved.respawns:
            self._falls.append(rounded(self._stood_at))
        if self.controller.body.on_ground:
            self._stood_at = triple(self.controller.body.position)

    @abstractmethod
    def _restart(self, seed: int | None) -> None: ...


def rounded(place: Triple) -> Triple:
    return triple(round(part, 2) for part in place)
