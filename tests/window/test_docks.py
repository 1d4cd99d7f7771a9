import numpy as np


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
