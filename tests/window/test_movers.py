import numpy as np

from tests.window.moves import jump

SIZE = 1100, 620


def lift_pixels(game, bottom=0.645):
    """The lift's blue, which is darker than the sky, in the middle of the view."""
    view = np.asarray(game.view_picture(0.44, 0.32, 0.56, bottom)).astype(int)
    red, green, blue = view.transpose(2, 0, 1)
    return int(((blue > red + 70) & (green < 145) & (blue < 222)).sum())


def test_movers_are_drawn_where_they_were_in_a_review_and_in_a_replay(launch, tmp_path):
    file = tmp_path / "run.avrec"
    game = launch("play", "gym", "--record", file, size=SIZE)
    game.wait_live()
    game.key("5")
    game.wait_text("They carry you")
    game.until(lambda: lift_pixels(game) > 1500, "the lift up")
    jump(game)
    game.wait_live()
    game.focus_panels()
    slider, seen = game.find("moment"), []
    for share in (0.02, 0.3, 0.6, 0.02):
        game.click(slider.at(share))
        seen.append(lift_pixels(game))
    assert seen[0] == seen[-1] and len(set(seen)) > 1
    game.quit()

    game = launch("replay", file, "--watch", size=SIZE)
    game.until(lambda: lift_pixels(game, 0.46) > 1500, "the lift risen, above the figure")
