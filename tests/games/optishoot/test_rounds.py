import pytest

from app.engine import PhysicsSettings
from app.games.optishoot.results import MEASURES
from app.tuning.editing.tuner import Tuner
from tests.games.optishoot.rig import STEADY
from tests.tuning.runs import CaughtUpGhosts


@pytest.mark.parametrize("mode", ["drill", "fight"])
def test_a_scripted_round_gives_the_same_score_twice(start, mode):
    first, second, other = (start(seed=seed, drill_length=15, fight_length=15).play(mode) for seed in (7, 7, 8))
    assert first.measures == second.measures != other.measures
    assert first.measures["kills"] >= 3
    assert set(first.measures) == set(MEASURES)
    assert not first.marks


def appearances(rig, mode, each=None):
    seen = {}

    def watch():
        for one in rig.game.actors:
            seen.setdefault(one, (one.placement, rig.game.round.elapsed) if mode == "drill" else one._start)
        if each:
            each()

    rig.game.on_key(mode)
    rig.until(lambda: rig.game.result, 30, watch)
    return list(seen.values())


def test_two_presets_meet_the_same_drill_however_it_is_played(start):
    idle, busy = start(preset="moon", drill_length=12), start(preset="heavy", drill_length=12)
    busy.run(3)
    met = appearances(idle, "drill")
    assert met == appearances(busy, "drill", busy.autoplay)
    assert len(met) == 8
    assert {placement.kind for placement, _ in met} == {"still", "strafing", "popping"}
    assert busy.game.result.measures["score"] > idle.game.result.measures["score"] == 0


def test_two_presets_meet_the_same_bot_spawns(start):
    first, second = (appearances(start(preset=name, fight_length=2), "fight") for name in ("moon", "heavy"))
    assert first == second
    assert len(first) == 3


def test_the_results_are_what_happened(start):
    rig = start(drill_length=4, target_interval=60, target_time=60)
    rig.weapons["rifle"].update(STEADY)
    rig.game.on_key("drill")
    rig.until(lambda: rig.game.actors, 1)
    shown_ns = rig.clock()
    rig.aim(rig.game.actors[0].centre)
    rig.run(0.3)
    stamp = rig.click()
    rig.run(0.5)
    for _ in range(3):  # the kill, then two misses
        rig.click()
        rig.run(0.2)
    rig.key("s")
    rig.run(0.5)
    rig.key("s", False)
    rig.run(0.1)
    rig.key("space")
    rig.until(lambda: rig.game.result, 5)
    measures = rig.game.result.measures
    assert measures["reaction_ms"] == pytest.approx((stamp - shown_ns) / 1e6, abs=1e-3)
    assert measures["time_to_kill_ms"] == pytest.approx(500, abs=17)
    assert measures["distance_m"] == pytest.approx(4.2, abs=0.01)
    assert measures["airborne_percent"] == pytest.approx(100 * 0.838 / 4, abs=0.3)
    assert [measures[name] for name in ("score", "shots", "accuracy_percent", "damage_taken")] == [149, 4, 50, 0]


def test_a_trigger_held_before_the_target_appears_is_no_reaction(start):
    rig = start(drill_length=3, countdown=0.5, target_interval=60)
    rig.weapons["rifle"].update(STEADY)
    rig.game.on_key("drill")
    rig.key("mouse_left")
    rig.until(lambda: rig.game.actors, 1)
    rig.aim(rig.game.actors[0].centre)
    rig.until(lambda: rig.game.result, 5)
    assert rig.game.result.measures["kills"] == 1
    assert "reaction_ms" not in rig.game.result.measures


def snapshot(rig):
    bodies = [tuple(one.body.position) for one in (rig.player, *rig.game.actors)]
    return bodies[0], bodies[1:], rig.game.round.elapsed


def mid_jump(start, **rules):
    rig = start(fight_length=3, bot_damage=0, **rules)
    rig.game.on_key("fight")
    rig.run(0.5)
    rig.key("space")
    rig.run(0.2)
    return rig


def test_the_menu_pauses_everything_and_leaves_no_mark(start):
    rig = mid_jump(start)
    before, rig.loop.menu_open = snapshot(rig), True
    rig.run(10)
    assert snapshot(rig) == before
    rig.loop.menu_open = False
    rig.until(lambda: rig.game.result, 3)
    assert rig.game.result.marks == ()


def test_under_a_panel_the_body_holds_while_bots_and_the_clock_run_on(start):
    rig = mid_jump(start)
    before, rig.loop.panel_focused = snapshot(rig), True
    rig.click()
    rig.run(1)
    assert [now == then for now, then in zip(snapshot(rig), before, strict=True)] == [True, False, False]
    rig.until(lambda: rig.game.result, 3)
    assert (rig.game.result.marks, rig.game.result.measures["shots"]) == (("panel_focused",), 0)


@pytest.mark.parametrize(
    ("change", "mark"),
    [
        (lambda rig: rig.game.tuner.set("gravity", -10), "settings_changed"),
        (lambda rig: rig.weapons["shotgun"].update({"damage": 1}), "settings_changed"),
        (lambda rig: rig.game.rules.set("bot_error", 9), "settings_changed"),
        (lambda rig: rig.loop.time.slower(), "time_controlled"),
        (lambda rig: CaughtUpGhosts(rig.loop, rig.game.tuner.defaults).resume(0), "time_controlled"),
    ],
)
def test_a_change_marks_the_round_which_keeps_its_starting_settings(start, change, mark):
    rig = mid_jump(start)
    change(rig)
    rig.until(lambda: rig.game.result, 10)
    setup = rig.game.result.setup
    assert rig.game.result.marks == (mark,)
    assert (setup.settings.gravity, setup.weapons["shotgun"].damage) == (-28, 12)


@pytest.mark.parametrize("phase", ["route", "present"])
def test_a_round_is_clean_wherever_in_a_frame_it_was_started(start, monkeypatch, phase):
    """The results screen starts the next round while it is drawn, after the frame has noted the position."""
    rig = start(drill_length=1)
    rig.key("w")
    rig.run(0.3)
    with monkeypatch.context() as patch:
        patch.setattr(rig.loop.frontend, phase, lambda *_: rig.game.start_round("drill"))
        rig.frame()
    rig.until(lambda: rig.game.result, 5)
    assert rig.game.result.marks == ()


def test_death_holds_the_body_and_respawn_restores_it(start):
    rig = start(bot_damage=10, respawn_time=1)
    rig.game.on_key("fight")
    rig.player.controller.teleport((4.5, 0, 4.5))
    rig.until(lambda: not rig.player.alive, 20)
    rig.key("w")
    rig.run(0.9)
    assert (rig.loop.gate, rig.player.body.position.z) == ("respawning", 4.5)
    rig.until(lambda: rig.player.alive, 0.2)
    assert (rig.player.health, tuple(rig.player.body.position)) == (100, (0.5, 0, 0.5))
    assert (rig.game.round.deaths, rig.game.round.score) == (1, -50)


def test_a_round_that_ends_on_a_dead_player_returns_them_to_practice(start):
    rig = start(bot_damage=10, respawn_time=60, fight_length=15, frame_ms=50)
    rig.game.on_key("fight")
    rig.until(lambda: rig.game.result, 16)
    assert not rig.player.alive
    rig.game.dismiss()
    rig.run(0.2)
    assert (rig.loop.gate, rig.player.health) == (None, 100)


def test_a_round_that_is_left_is_not_stored(start, home):
    rig = mid_jump(start)
    rig.game.on_key("leave_round")
    rig.run(5)
    rig.game.close()
    assert (rig.game.round, rig.game.result) == (None, None)
    assert not (home / "playtests").exists()


def test_the_games_keep_their_own_settings(start):
    sandbox = Tuner(PhysicsSettings(), "sandbox")
    sandbox.set("gravity", -5)
    sandbox.close()
    settings = start().game.settings
    assert (settings.gravity, settings.walk_speed, settings.sprint_speed) == (-28, 8.4, 13.5)
