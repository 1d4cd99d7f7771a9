import pytest

from app.engine import PhysicsSettings
from app.files.reader import read_document
from app.games.gym.readings import RUN_UP
from app.tuning.editing.level_metrics import Metric, read_metrics
from app.tuning.editing.presets import read_preset
from app.tuning.feel.measure import measure
from tests.window.moves import drag_setting, jump, type_setting

SIZE = (1100, 720)


def pixels(game, test):
    picture = game.view_picture(0.27, 0.17, 0.85, 0.67)  # to the left of it stand the widest gaps, which stay red
    return sum(count for count, colour in picture.getcolors(2**20) if test(*colour))


def test_a_jump_is_tuned_by_its_outcome_and_then_jumps_so(yard):
    game = yard(size=SIZE)
    floor = game.frames[-1]["position"][1]
    game.focus_panels()
    game.wait_text("2.46 m")

    drag_setting(game, "jump_height", 40)
    game.until(lambda: "2.46 m" not in game.texts(), "the new height")
    assert {"0.418 s", "Saved"} <= set(game.texts())
    game.key("ctrl+z")
    game.wait_text("-28 m/s²")

    type_setting(game, "time_to_apex", "0.01")
    game.wait_text("unreachable")
    assert "-28 m/s²" in game.texts()
    type_setting(game, "time_to_apex", "1.5")
    game.wait_text("1.5 s")
    type_setting(game, "jump_height", "4.2")
    game.click("Feel")
    game.wait_text("+1.74")  # the ledge

    game.key("F1")
    game.wait_live()
    since = len(game.frames)
    jump(game)
    game.wait(lambda frame: frame["velocity"][1] < 0 and frame["position"][1] > floor + 1, since=since)
    assert max(frame["position"][1] for frame in game.frames[since:]) - floor == pytest.approx(4.2, abs=0.04)


def test_the_gym_recolours_live_and_its_keys_work(launch):
    game = launch("play", "gym", size=SIZE)
    game.wait_live()
    game.wait_text("you clear 6.51 m walking and 12.23 m sprinting")
    game.key("2")
    game.wait_text("you get onto 2.46 m")
    start = game.wait_live()["position"]
    game.down("w")
    game.wait(lambda frame: frame["position"][2] < start[2] - 1)
    game.up("w")
    game.wait(lambda frame: frame["velocity"][2] == 0)
    game.key("r")
    game.wait(lambda frame: frame["position"] == start)

    assert "5.2 m" not in game.texts()
    game.key("j")
    game.wait_text("5.2 m")
    game.key("j")

    def red():
        return pixels(game, lambda r, g, b: r > 2 * max(g, b) and r > 90)

    game.until(lambda: red() > 5000, "red ledges")
    game.focus_panels()
    type_setting(game, "jump_height", "8.7")
    game.wait_text("A jump rises 8.70 m")
    game.until(lambda: red() < 100, "green ledges")


def test_figures_that_take_longer_than_a_frame_catch_up(launch, tmp_path):
    preset = tmp_path / "giant.toml"
    preset.write_text("physics = { gravity = -3.4, jump_velocity = 100, sprint_speed = 100 }\nbody.width = 8\n")
    game = launch("play", "gym", "--preset", preset, size=SIZE)
    game.wait_live()
    game.focus_panels()
    type_setting(game, "jump_velocity", "90")
    settings = PhysicsSettings(**read_preset(preset) | {"jump_velocity": 90})
    feel = measure(settings, run_up=RUN_UP)
    game.wait_text(f"{feel.time_to_apex:g} s")
    game.wait_text(f"{feel.sprint.gap_length:g} m sprinting")
    game.until(lambda: "Measuring…" not in game.texts(), "the end of measuring")


def test_a_move_is_switched_on_at_its_station_and_then_has_figures(launch):
    game = launch("play", "gym", size=SIZE)
    game.wait_live()
    game.key("z", "z")
    game.wait_text("This move is off")
    game.key("e")
    game.wait_text("You fit under 0.90 m")
    game.focus_panels()
    game.click("Feel")
    game.wait_text("Crouches under, m")
    game.key("ctrl+z")
    game.wait_text("This move is off")
    game.until(lambda: "Crouches under, m" not in game.texts(), "the figure to go")


def test_a_metric_is_added_named_dragged_judged_and_saved(yard):
    game = yard(size=SIZE)
    game.focus_panels()
    game.click("Feel")
    game.click("Add##metric")
    game.find("metric name")
    game.type("bridge ##1")
    game.key("Return")
    type_setting(game, "rise", 0)
    type_setting(game, "gap", 10)
    game.wait_text("2.23 m to spare")

    plot = game.find("envelope")
    drawn = [one for one in game.items() if one.kind == "drawn" and plot.rect[1] < one.at()[1] < plot.rect[3]]
    x = next(one for one in drawn if one.label == "10").at()[0]
    y = min((one for one in drawn if one.label == "0"), key=lambda one: one.at()[1]).at()[1]
    game.drag((x, y), (x, plot.rect[1]))
    game.wait_text("m too high")
    game.key("ctrl+z")
    game.wait_text("2.23 m to spare")

    game.click("Physics")
    game.move(*game.find("sprint_speed").at())
    game.wait_text("all metrics hold from 9.9 to 30 m/s")
    type_setting(game, "sprint_speed", 9.8)
    game.wait_text("bridge ##1 fails")
    game.click("Save")
    game.find("name")
    game.type("mine")
    game.key("Return")
    game.wait_text("mine.toml")
    assert read_metrics(read_document(game.home / "presets" / "mine.toml")) == (Metric("bridge ##1", 10),)

    game.click("Feel")
    game.click("Remove")
    game.wait_text("Mark the gaps")
    game.move(x, y)

    def double_click():
        """Slow frames can stretch one into two clicks."""
        game.display.xdotool("click", "--repeat", 2, "--delay", 1, 1)
        game.wait_frames(12)
        return "Gap 1" in game.texts()

    game.until(double_click, "a new metric")
