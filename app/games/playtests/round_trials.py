"""OptiShoot's drills and fights as trials."""

from types import MappingProxyType

from app.engine.vec import Triple, triple
from app.games.base import Launch
from app.games.optishoot import OptiShoot
from app.games.optishoot.battle import Hit
from app.games.optishoot.results import Result
from app.games.playtests.trial_game import TrialGame, rounded
from app.tuning.playtests.trial_meter import Outcome

_ACTIONS = ("fire", "aim", "reload", "next_weapon")
_TASKS = {
    "drill": "Shoot each target as soon as it appears. Some stand behind cover, so keep moving.",
    "fight": "Shoot the bots, and stay alive.",
}


class RoundTrials(TrialGame, OptiShoot):
    keys = MappingProxyType({action: OptiShoot.keys[action] for action in _ACTIONS})
    pad_buttons = MappingProxyType({action: OptiShoot.pad_buttons[action] for action in _ACTIONS} | {"dash": "pad_lb"})

    def __init__(self, launch: Launch) -> None:
        assert launch.playtest
        self._study = study = launch.playtest.study
        if study.has_dash:  # which needs Q, since a tester cannot choose keys
            self.keys = MappingProxyType(self.keys | {"next_weapon": self.keys["next_weapon"]._replace(default="e")})
        super().__init__(launch)
        self.task = f"{_TASKS[study.mode]} A trial lasts {study.seconds:g} seconds."
        # The warm-up's seed is no trial's.
        self.rules.settings.update({**study.rules, f"{study.mode}_length": study.seconds, "seed": study.seed - 1})
        self._deaths: list[Triple] = []

    def world_act(self) -> None:
        if self.playing:
            super().world_act()
        else:
            self.battle.frozen = True

    def _restart(self, seed: int | None) -> None:
        self._deaths = []
        self.camera.zoom = 1
        self.player.select(next(iter(self.weapon_set.weapons)))
        if seed is None:
            self.player.revive(self.rules.settings.player_health)
            self.practise()
        else:
            self.rules.settings.seed = seed
            self.start_round(self._study.mode)

    def _on_hit(self, hit: Hit) -> None:
        super()._on_hit(hit)
        if hit.victim is self.player and not self.player.alive:
            self._deaths.append(rounded(triple(self.player.body.position)))

    def _store(self, result: Result) -> None:
        self.outcome = Outcome(result.seconds, result.measures, tuple(self._falls), tuple(self._deaths))
        self.halt()
