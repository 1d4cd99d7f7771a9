"""The Steps and Timeline panels and the time controls, under real keys and a real mouse."""

import csv
import json
import re

from tests.window.moves import jump

SIZE = (1100, 600)


def export(game, choice, pattern):
    game.click("Export")
    game.click(choice)
    path = game.until(lambda: next((game.home / "exports").glob(pattern), None), "the exported file")
    game.wait_text(path.name)
    return path.read_text()


def shown(game, pattern):
    return game.until(lambda: next(filter(None, map(re.compile(pattern).fullmatch, game.texts())), None), pattern)


def test_real_edges_are_taken_by_steps_in_the_middle_of_a_frame(yard):
    game = yard(SIZE, config={"max_fps": 15})
    game.display.xdotool("key", "--repeat", 30, "--delay", 47, "a")
    game.focus_panels()
    game.workspace("timing")
    events = json.loads(export(game, "Everything, as Chrome trace JSON for Perfetto", "*.json"))["traceEvents"]
    edges = [event for event in events if event["ph"] == "i" and "step" in event.get("args", {})]
    assert edges and all(0 <= edge["args"]["to_step_ms"] <= edge["args"]["to_swap_ms"] for edge in edges)

    frames = {event["args"]["frame"]: event["args"] for event in events if event["name"] == "frame"}
    places = []
    for edge in edges:
        number = edge["args"]["frame"]
        first = sum(frame["steps"] for earlier, frame in frames.items() if earlier < number)
        places.append((edge["args"]["step"] - first) / frames[number]["steps"])
    assert all(0 <= place < 1 for place in places)
    assert sum(0.1 < place < 0.9 for place in places) > len(places) / 3  # with one pump a frame there are none


def test_a_press_can_be_followed_to_its_step_and_its_swap(yard):
    game = yard(SIZE)
    jump(game)
    game.wait_live()
    game.focus_panels()
    game.workspace("timing")
    game.click("Last jump")
    verdict, lanes = game.find("Jumped from the ground"), game.find("lanes")
    assert verdict.window == lanes.window  # inside the panel, where it covers nothing of the game
    game.move(*verdict.at())
    stamps = [edge["stamp_ns"] for frame in game.frames for edge in frame["inputs"] if edge["action"] == "jump"]
    game.wait_text(f"{stamps[-2] / 1e9:.6f} s")
    step = int(shown(game, r"Taken by step ([\d,]+)")[1].replace(",", ""))
    assert 0 <= float(shown(game, rf"step {step:,} \+([\d.]+) ms")[1]) <= float(shown(game, r"swap \+([\d.,]+) ms")[1])

    samples = list(csv.DictReader(export(game, "The body at each step, as CSV", "*.csv").splitlines()))
    assert [int(row["step"]) for row in samples if row["jumped"] == "1"] == [step]

    press = game.find(f"stamp {stamps[-2] / 1e9:.6f} s").rect[2] + 4, game.find("Height").at()[1] + 30
    game.move(*press)
    game.wait_frames()
    game.wheel(30)
    game.wait_text("4 ms")
    game.click("Frozen")
    game.until(lambda: "Jumped from the ground" not in game.texts() and "5 s" in game.texts(), "the live view")


def test_dragging_pans_a_frozen_view_and_the_worst_frame_can_be_read(yard):
    game = yard(SIZE)
    game.wait(lambda frame: frame["frame_ns"] - game.frames[0]["frame_ns"] > 3e9, "some history")
    game.focus_panels()
    game.workspace("timing")
    game.click("zoom in")
    game.click("zoom in")
    game.click("Freeze")

    def ruler():
        return [float(text[:-2]) for text in game.texts() if re.fullmatch(r"\d+\.\d s", text)]

    before = ruler()
    game.wait_frames(10)
    assert ruler() == before
    lanes = game.find("lanes")
    game.drag(lanes.at(0.3), lanes.at(0.8))
    assert 0.4 < before[0] - ruler()[0] < 1

    game.click("Worst frame")
    worst = float(shown(game, r"median .* worst ([\d.]+) .*")[1])
    game.move(*lanes.at(0.6, 0.3))
    length = float(shown(game, r"Frame [\d,]+: ([\d.,]+) ms")[1].replace(",", ""))
    played = [b["frame_ns"] - a["frame_ns"] for a, b in zip(game.frames, game.frames[1:], strict=False)]
    assert length <= worst + 0.5 and any(abs(ns / 1e6 - length) < 0.01 for ns in played)


def test_keys_and_buttons_pause_step_and_slow_time(yard):
    game = yard(SIZE)

    def ran(act):
        since = len(game.frames)
        act()
        game.wait(lambda frame: frame["steps"], "a step by hand", since)
        game.wait_frames()
        return tuple(sum(frame[count] for frame in game.frames[since:]) for count in ("steps", "ticks"))

    game.key("p")
    game.wait_gate("paused")
    assert ran(lambda: game.key("period"))[0] == 1
    assert ran(lambda: game.key("comma")) in ((16, 1), (17, 1))
    game.focus_panels()
    game.workspace("timing")
    assert ran(lambda: game.click("Step"))[0] == 1
    game.click("Resume")
    game.click("rate")
    game.click("1/10 speed")
    game.wait(lambda frame: frame["rate"] == 0.1, "slow motion")
    game.key("bracketleft", "bracketleft")
    game.wait(lambda frame: frame["rate"] == 0.05, "the slowest rate")
    game.key(*["bracketright"] * 4)
    game.wait(lambda frame: frame["rate"] == 1, "full speed")
    game.move(*game.find("frames").at(0.97))
    game.wait_text("Body held")
