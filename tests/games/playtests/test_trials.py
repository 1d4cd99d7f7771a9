from contextlib import closing

import pytest

from app.engine import GameLoop, ScriptedClock
from app.engine.errors import MachineError
from app.games.base import Launch
from app.games.playtests.plans import open_plan, trial_game
from app.tuning.playtests.open_sitting import OpenSitting
from app.tuning.playtests.playtest import warm_up_settings
from app.tuning.playtests.sitting_file import read_sitting, read_trial_recording
from app.tuning.playtests.trial_meter import TrialMeter
from app.tuning.replay.recordings import replay

PAIR = 'presets = ["snappy", "floaty"]\n'
LEVEL = """start = [0.5, 0.0, 0.5]
kill_y = -4
[[solids]]
shape = "box"
min = [-2.0, -1.0, -9.0]
max = [3.0, 0.0, 2.0]
[[goals]]
at = [0.5, 0.0, -6.0]
"""


class Rig:
    """A sitting on a scripted clock."""

    def __init__(self, folder, plan):
        (folder / "lane.toml").write_text(LEVEL)
        (folder / "plan.toml").write_text(PAIR + plan)
        self.playtest = playtest = open_plan(folder)
        self.game, self.clock = trial_game(Launch(playtest=playtest)), ScriptedClock()
        self.loop = GameLoop(self.game, clock=self.clock)
        self.sitting = OpenSitting(playtest.study, playtest.results, "Ada")
        self.frame()

    def frame(self, ms=20):
        self.clock.advance(ms)
        return self.loop.frame()

    def trial(self, key=None, each=lambda frame: None):
        self.game.begin(*self.sitting.begin_trial())
        meter = TrialMeter(self.loop, self.game.tuner.defaults)
        self.loop.observers.append(observer := lambda record: meter.observe(record, pad=False))
        if key:
            self.game.input.push(key, True)
        for frame in range(2000):
            each(frame)
            if self.frame() and self.game.outcome:
                break
        if key:
            self.game.input.push(key, False)
        self.loop.observers.remove(observer)
        self.sitting.end_trial(meter.finish(self.game.outcome))
        self.frame(137)
        return self.sitting.sitting.trials[-1]

    def close(self):
        self.game.tuner.close()
        self.game.close()


@pytest.mark.parametrize("mode", ["drill", "fight"])
def test_the_presets_of_a_repeat_meet_the_same_opponents(tmp_path, home, mode):
    with closing(Rig(tmp_path, f'game = "optishoot"\nmode = "{mode}"\nseconds = 3.5\n[rules]\ncountdown = 0.1')) as rig:
        rig.game.begin(warm_up_settings(rig.playtest.study), None)
        rig.frame(200)
        rig.game.on_key("next_weapon")
        met = []

        def note(_):
            for one in rig.game.battle.opponents:
                met[-1].setdefault(one, (round(one.centre.x), round(one.centre.z)))
            assert rig.game.player.weapon_name == "rifle"

        for key in ("w", None, "s", None):
            met.append({})
            rig.trial(key, note)
    first, second, third, fourth = (list(places.values()) for places in met)
    assert first == second != third == fourth
    assert len(first) == 3
    assert not any(home.iterdir())


def test_a_death_is_placed(tmp_path):
    plan = 'game = "optishoot"\nmode = "fight"\nseconds = 10\n[rules]\nplayer_health = 1\nbots = 8\nbot_error = 0'
    with closing(Rig(tmp_path, plan)) as rig:
        trial = rig.trial()
    assert len(trial.deaths) == trial.measures["deaths"] > 0
    assert (trial.pauses, trial.stalls, trial.fps) == (0, 0, 50)


def test_a_run_has_its_time_falls_stalls_pauses_and_recording(tmp_path, home):
    with closing(Rig(tmp_path, 'game = "blockout"\nlevel = "lane.toml"\nseconds = 4')) as rig:

        def disturb(frame):
            rig.loop.menu_open = 170 <= frame < 180
            if frame == 190:
                rig.clock.advance(900)

        finished, fallen = rig.trial("w"), rig.trial("d", disturb)
        rig.sitting.save()
    assert 0.3 < finished.measures["time_s"] < 2
    assert (finished.measures["finished"], finished.falls, finished.stalls, finished.fps) == (1, (), 0, 50)
    assert (fallen.measures["time_s"], fallen.measures["finished"]) == (4, 0)
    assert (fallen.stalls, fallen.pauses, fallen.slowest_frame_ms) == (1, 1, 920)
    assert fallen.falls[0] == pytest.approx((3.2, 0, 0.5), abs=0.2)
    assert read_sitting(rig.sitting.path).trials == (finished, fallen)
    for trial in (finished, fallen):
        file = read_trial_recording(rig.sitting.path, trial.number)
        result, first_difference = replay(file)
        assert (first_difference, result.respawns) == (None, len(trial.falls))
        assert file.recording.start()[0].body.position == pytest.approx([0.5, 0, 0.5])
    assert not any(home.iterdir())


def test_the_press_that_starts_a_run_does_not_start_its_clock(tmp_path):
    with closing(Rig(tmp_path, 'game = "blockout"\nlevel = "lane.toml"\nseconds = 1')) as rig:
        rig.trial(each=lambda frame: rig.game.input.push("pad_a", frame < 10))
        assert not rig.game.run.started


@pytest.mark.parametrize("game", ['game = "optishoot"', 'game = "blockout"\nlevel = "lane.toml"'])
@pytest.mark.parametrize("keys", [("q",), ("pad_x", "pad_lb")])
def test_a_tester_can_dash_without_choosing_a_key(tmp_path, game, keys):
    (tmp_path / "snappy.toml").write_text("moves.dash_distance = 2")
    with closing(Rig(tmp_path, game)) as rig:
        rig.game.begin(rig.playtest.study.presets["snappy"], None)
        rig.frame()
        for key in keys:
            rig.game.input.push(key, True)
        rig.frame()
        assert rig.game.controller.acting == "dash"
        assert all(rig.game.input.bindings.values())


def test_a_failed_save_loses_nothing_and_only_the_same_study_resumes(tmp_path):
    plan = 'game = "blockout"\nlevel = "lane.toml"\nseconds = {}'
    with closing(Rig(tmp_path, plan.format(2))) as rig:
        rig.trial("w")
        (tmp_path / "results").write_text("in the way")
        with pytest.raises(MachineError):
            rig.sitting.save()
        (tmp_path / "results").unlink()
        rig.sitting.save()
    assert read_trial_recording(rig.sitting.path, 1).recording.steps > 0
    (tmp_path / "results" / "damaged.avsit").write_text("no archive")
    study, results = rig.playtest.study, rig.playtest.results
    assert OpenSitting(study, results, " ADA ").sitting == rig.sitting.sitting
    other = OpenSitting(study, results, "../Bo")
    assert (other.played, other.path.parent) == (0, results)
    assert other.sitting.order[0] != rig.sitting.sitting.order[0]
    with closing(Rig(tmp_path, plan.format(3))) as longer:
        assert longer.sitting.played == 0
