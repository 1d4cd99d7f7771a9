"""The open preset's level metrics as judged under the live settings, for the panels that show them."""

from typing import NamedTuple

from app.engine import PhysicsSettings, ThirdPersonController, World
from app.tuning.editing.level_metrics import Metrics
from app.tuning.editing.tuner import Tuner
from app.tuning.feel.background_task import BackgroundTask
from app.tuning.feel.metrics import Abilities, Verdict
from panels import theme
from panels.theme import Colour


class LiveVerdict(NamedTuple):
    holds: bool
    words: str
    stale: bool


def _judge(question: tuple[PhysicsSettings, Metrics, bool]) -> list[Verdict]:
    settings, metrics, third_person = question
    return list(map(Abilities(settings, third_person=third_person).judge, metrics))


class LiveVerdicts:
    def __init__(self, world: World, tuner: Tuner) -> None:
        self._world, self._tuner, self._task = world, tuner, BackgroundTask(_judge)

    def judged_by(self) -> tuple[Metrics, bool]:
        """The metrics, and whether the character is the third-person one."""
        return self._tuner.metrics, isinstance(self._world.controller, ThirdPersonController)

    def current(self) -> list[LiveVerdict | None]:
        """One for each metric. None until they have been judged."""
        metrics, third_person = self.judged_by()
        if not metrics:
            return []
        verdicts = self._task.ask((self._tuner.settings.copy(), metrics, third_person))
        if verdicts is None or len(verdicts) != len(metrics):
            return [None] * len(metrics)
        return [LiveVerdict(*verdict, self._task.late) for verdict in verdicts]


def verdict_colour(verdict: LiveVerdict | None) -> Colour:
    return theme.FAINT if verdict is None or verdict.stale else theme.GOOD if verdict.holds else theme.ERROR
