import numpy as np

from tests.window.moves import drag_setting, jump


def test_in_play_every_dock_shows_in_every_frame_and_stays_current(launch):
    game = launch("play", "gym", size=(1280, 720), config={"render_distance": 2})
    game.wait_live()
    boxes = [game.find(title).rect for title in ("Physics", "Chunks", "Steps", "Timeline")]
    bars, seen = game.find("frames").rect, set()
    for _ in range(8):
        picture = game.screenshot().convert("L")
        for box in boxes:  # white words on a dark dock
            tab = np.asarray(picture.crop(box))
            assert tab.max() > 200 and np.median(tab) < 70
        seen.add(picture.crop(bars).tobytes())
    assert len(seen) > 4


def test_the_view_is_centred_between_the_docks_and_stands_still_when_the_focus_moves(launch):
    game = launch("play", "sandbox", "--terrain", "flat", size=(1280, 720))
    game.wait_live()
    game.focus_panels()
    left, top, right, bottom = game.view().rect
    assert (right - left) * (bottom - top) >= 0.6 * 1280 * 720
    assert {"Gravity", "Ghost", "Timeline", "Steps", "Queued"} <= set(game.texts())
    assert game.find("Ghost##tab").rect[1] > 600  # with nothing played, it leaves its room to the settings

    def middle():
        x, y = (left + right) // 2, (top + bottom) // 2
        return np.asarray(game.screenshot().convert("L").crop((x - 150, y, x + 150, y + 150))).astype(int)

    held = middle()
    assert held[0, 144:156].min() == 255  # the crosshair's arms
    game.key("F1")
    game.wait_gate(None)
    assert (abs(middle() - held) > 8).mean() < 0.01


def test_each_workspace_keeps_its_own_sizes_and_tabs_and_a_change_moves_none(launch):
    def edge():
        return game.find("left_width").rect[2]

    game = launch("play", "gym", size=(1100, 620))
    game.wait_live()
    jump(game)
    game.wait_live()
    game.focus_panels()
    in_tuning = edge()
    game.key("ctrl+4")
    game.find("Open OptiShoot")
    in_playtests = edge()
    game.click("Physics")
    game.drag((in_playtests - 2, 300), (360, 300), steps=2)
    drag_setting(game, "gravity", 20, steps=2)
    game.wait_text("Apex +")
    assert edge() == 360 and "Resume from here" not in game.texts()

    game.workspace("tuning")
    assert edge() == in_tuning
    game.click("Steps")
    game.find("Worst frame")
    game.key("F6")
    game.find("gravity")
    assert edge() == 360
