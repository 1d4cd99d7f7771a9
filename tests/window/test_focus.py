from itertools import pairwise


def edges(frames, action):
    return [edge for frame in frames for edge in frame["inputs"] if edge["action"] == action]


def hold_in_mid_air(game):
    """A busy machine may drop the jump in a stall, or land it before F1 arrives."""
    game.key("space")
    game.wait_frames(2)
    if not (held := game.focus_panels())["on_ground"]:
        return held
    game.key("F1")
    game.wait_live()
    return None


def test_panels_hold_the_body_in_mid_air_and_leave_no_key_stuck(yard):
    game = yard()
    game.down("w")
    game.wait(lambda frame: frame["velocity"][2] < 0, "walking")
    held = game.until(lambda: hold_in_mid_air(game), "a hold in mid-air")
    game.up("w")
    game.look(60, 0)
    later = game.wait(lambda frame: frame["ticks"] > 0, "a tick")
    assert (game.wait_frames(5)["position"], later["steps"], game.frames[-1]["yaw"]) == (held["position"], 0, 0)
    game.wait_text("the panels have focus")
    game.key("F1")
    game.wait(lambda frame: frame["on_ground"] and frame["velocity"] == [0, 0, 0], "standing still")


def test_the_click_that_hands_the_focus_back_does_not_fire(yard):
    game = yard()
    game.focus_panels()
    game.click("Save", button=3)
    game.click((600, 300), button=3)
    assert game.frames[-1]["gate"] == "panel"
    game.down(1)
    game.wait_gate(None)
    game.wait_frames(10)
    game.up(1)
    game.key("Escape")
    game.click("Resume")
    assert game.wait_gate(None)["yaw"] == 0
    game.wait_frames(10)
    assert "fired" not in game.output
    game.click()
    game.until(lambda: "fired" in game.output, "a shot")


def test_f3_hides_the_panels_and_f2_lists_the_keys_without_holding_the_body(yard):
    game = yard(size=(1280, 720))
    start = len(game.frames)
    assert {"See all the keys", "Physics", "Live", "100%s ## crate"} <= set(game.texts())
    game.key("F3", "F2")
    game.wait_text("Raise an error")
    texts = game.texts()
    assert "Live" in texts and "Physics" not in texts and "See all the keys" not in texts
    assert all(frame["gate"] is None for frame in game.frames[start:])


def test_losing_the_windows_focus_releases_keys_and_cursor(yard):
    game = yard()
    game.down("w")
    game.wait(lambda frame: frame["velocity"][2] < 0, "walking")
    root = game.display.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
    game.display.xdotool("windowfocus", root)
    game.wait(lambda frame: frame["velocity"] == [0, 0, 0], "a stop")
    game.up("w")
    game.move(700, 400)  # outside the window, where a captured cursor cannot go
    assert game.wait_frames()["yaw"] == 0
    assert f"window:{game.window}" not in game.display.xdotool("getmouselocation")
    game.display.xdotool("windowfocus", game.window)
    game.wait_frames()
    game.look(50, 0)
    assert game.wait(lambda frame: frame["yaw"] != 0, "a turn")["yaw"] == 50 * 0.12


def test_real_edges_are_taken_by_steps_in_the_middle_of_a_frame(yard):
    game = yard(size=(320, 200), config={"max_fps": 10})
    partial = []
    while len(partial) < 3:
        start = len(game.frames)
        assert start < 1000, "every press was taken at a frame's edge"
        key, action, sign = ("a", "left", -1) if len(partial) % 2 else ("d", "right", 1)
        game.display.xdotool("sleep", start % 7 / 100)  # a different part of the frame each time
        game.down(key)
        game.wait(lambda frame, action=action: edges([frame], action), "the press", since=start)
        game.up(key)
        game.wait(lambda frame: frame["velocity"] == [0, 0, 0], "a stop")
        assert [edge["pressed"] for edge in edges(game.frames[start:], action)] == [True, False]
        before, frame = next(pair for pair in pairwise(game.frames[start - 1 :]) if edges(pair[1:], action))
        if frame["stalled"] or len(frame["inputs"]) > 1:
            continue
        moving_steps = sign * (frame["position"][0] - before["position"][0]) / 0.0062
        assert abs(moving_steps - (frame["frame_ns"] - frame["inputs"][0]["stamp_ns"]) / 1e6) < 1.1
        if 10 < moving_steps < frame["steps"] - 10:
            partial.append(frame)
