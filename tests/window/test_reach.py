import numpy as np

from app.tuning.reach.map import Reach
from app.tuning.reach.palette import CLASSES, LOST
from tests.window.moves import jump, type_setting

SIZE = (1000, 640)


def painted(game, swatch):
    """The pixels of the view, left of the legend, that have about that colour."""
    pixels = np.asarray(game.screenshot().convert("RGB")).astype(int)[:, 340:780]
    alike = (np.abs(pixels - swatch.rgb).max(axis=2) < 55) & (np.ptp(pixels, axis=2) > 45)
    alike &= (np.argsort(pixels) == np.argsort(swatch.rgb)).all(axis=2)  # the figure's skin is near to pink
    return np.argwhere(alike)[:, ::-1] + (340, 0)


def test_a_ledge_is_lost_as_gravity_rises_and_a_click_runs_a_route(launch):
    game = launch("play", "blockout", "--level", "ledges", size=SIZE)
    game.wait_live()
    jump(game)
    game.key("m")
    game.wait_text("Up to date")
    game.focus_panels()
    game.click("goal 0")
    game.wait_text("s, tightest take-off")
    assert len(painted(game, LOST)) < 100

    type_setting(game, "gravity", -34)
    game.wait_text("Lost: no route found")
    assert {"49 m²", "High ledge: no route found"} <= set(game.texts())
    assert len(painted(game, LOST)) > 1000
    assert "take-off" not in game.texts()  # the ghost's own labels keep out of the overview

    floor = painted(game, CLASSES[Reach.WALKING])
    game.click(tuple(floor[len(floor) // 2]))
    game.wait_text("no jump to time")
    assert game.frames[-1]["gate"] == "panel"

    game.click("reach_map")
    game.wait_text("Paints every surface")
    assert len(painted(game, LOST)) < 100
