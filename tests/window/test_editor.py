"""Blockout's editor, with the real mouse."""

import math

import pytest

from app.engine import BlockType, Solid
from app.games.base import Launch
from app.games.blockout import Blockout
from app.games.blockout.editing.editor import Editor
from app.games.blockout.editing.geometry import Frame
from app.games.blockout.editing.handles import arrows
from app.games.blockout.editing.switching import Switch
from app.levels.level_file import read_level
from app.tuning.editing.layout import DEFAULT_SIZES
from panels.shell.layout import arrange
from tests.window.moves import type_setting
from tests.window.test_ghost import replay

SIZE = 960, 540
STATE = "position", "velocity", "on_ground"
FLOOR = 'format = 1\nstart = [0, 0, 8]\n[[solids]]\nshape = "box"\nmin = [-20, -1, -30]\nmax = [20, 0, 20]\n'


@pytest.fixture
def level(tmp_path):
    (path := tmp_path / "yard.toml").write_text(FLOOR)
    return path


@pytest.fixture
def view(level):
    """The one that the editor opens with, to tell where things are on screen."""
    game = Blockout(Launch(level=level))
    view = Editor(game).view
    free = arrange(DEFAULT_SIZES["level"], {"left"}, SIZE, 0.8, focused=True).free
    view.corner, view.size = (free.left, free.top), (free.width, free.height)
    Switch(game, view).to_editing()
    game.close()
    return view


def edit(game):
    game.wait_live()
    game.key("Tab")
    game.wait_text("editing")


def save(game, level):
    before = level.read_text()
    game.key("ctrl+s")
    game.until(lambda: level.read_text() != before, "the saved file")
    return read_level(level)


def test_a_ramp_and_a_mover_are_built_played_saved_and_replayed(launch, tmp_path, level, view):
    recording = tmp_path / "run.avrec"
    game = launch("play", "blockout", "--level", level, "--record", recording, size=SIZE)
    edit(game)
    game.click("tool box")
    game.drag(view.pixel((3, 0, -10)), view.pixel((-3, 0, 2)), steps=2)
    game.click(view.pixel((-3, 1, 2)))
    game.click("tool path")
    deck = Frame.around([(-3, 0, -10), (3, 2, 2)])
    arrow = arrows(view, deck.centre)[0]
    grip = deck.centre + arrow.direction * view.metres(60, deck.centre)
    game.drag(view.pixel(grip), view.pixel(grip + arrow.direction * 2), steps=2)
    game.wait_text("Travels 2 m at 2 m/s")
    game.key("6")
    game.drag(view.pixel((-1, 0, 6)), view.pixel((1, 0, 2.1)), steps=2)
    game.wait_text("Slope 26.6°")
    game.click()

    game.key("Tab")
    assert math.dist(game.wait_live()["position"], (0, 0, 8)) < 0.01
    since = len(game.frames)
    game.down("w")
    game.wait(lambda frame: frame["position"][2] < 1.5, "the top of the ramp")
    game.up("w")
    assert all(frame["on_ground"] for frame in game.frames[since:])
    resting = game.wait(lambda frame: not frame["velocity"][2], "a stop")["position"]
    carried = game.wait(lambda frame: abs(frame["position"][0] - resting[0]) > 0.5, "a ride")
    assert carried["position"][1:] == pytest.approx([2, resting[2]], abs=0.01)

    edit(game)
    assert save(game, level).solids[1:] == (
        Solid("box", (-3, 0, -10), (3, 2, 2), move_by=(2, 0, 0)),
        Solid("ramp", (-1, 0, 2), (1, 2, 6), rises="-z"),
    )
    game.quit()
    frames = game.frames

    game = launch("play", "blockout", size=SIZE)
    edit(game)
    assert {"Moving box", "6 × 2 × 12 m", "Ramp", "2 × 2 × 4 m"} <= set(game.texts())
    got = replay(recording)
    assert (got["complete"], got["steps"]) == (True, sum(frame["steps"] for frame in frames))
    assert [got[key] for key in STATE] == [frames[-1][key] for key in STATE]


def test_cancelling_typing_undoing_and_flying(launch, level, view):
    game = launch("play", "blockout", "--level", level, size=SIZE)
    edit(game)
    game.key("F2")
    game.wait_text("A quarter turn")
    game.key("Escape", "7")
    game.drag(view.pixel((2, 0, 8)), view.pixel((4, 0, 4)), steps=2)
    game.wait_text("8 steps")
    game.key("Escape")
    game.wait_text("In this level")
    game.drag(view.pixel((2, 0, 8)), view.pixel((3, 0, 4)), steps=2)
    game.click()
    type_setting(game, "steps", 2)  # whose digit is no tool's key
    game.wait_text("Too high to walk up")
    game.click("type")
    game.click("Ice")
    game.key("ctrl+d", "Prior", "Delete", "ctrl+z", "ctrl+z")
    stairs = {"rises": "-z", "steps": 2, "type": BlockType.ICE}
    assert save(game, level).solids[1:] == tuple(Solid("stairs", (x, 0, 4), (x + 1, 2, 8), **stairs) for x in (2, 3))

    def start_label():
        return next(item.at() for item in game.items() if item.label == "Start" and item.kind == "drawn")

    game.drag(view.pixel((0, 0, 4)), view.pixel((3, 0, 4)), button=2, steps=2)
    x, _ = start_label()
    game.down(3)
    game.wait_frames()
    game.look(100, 0)
    game.until(lambda: start_label()[0] < x - 100, "a turn")
    game.up(3)

    def moves_the_view(what):
        before = start_label()
        return lambda: game.until(lambda: math.dist(start_label(), before) > 10, what)

    moved = moves_the_view("flight")
    game.down("a")
    moved()
    game.up("a")
    game.key("ctrl+a", "f")
    game.wait_text("4 selected")
    game.move(700, 300)
    moved = moves_the_view("a zoom")
    game.wheel(4)
    moved()
    moved = moves_the_view("an orbit")
    game.down("Alt_L")
    game.drag((700, 300), (800, 340), steps=2)
    game.up("Alt_L")
    moved()
    game.click("Play")
    frame = game.wait_live()
    assert frame["yaw"] > 10 and math.dist(frame["position"], (0, 0, 8)) > 1
