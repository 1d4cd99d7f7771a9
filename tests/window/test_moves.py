from tests.window.moves import drag_setting


def test_a_dash_is_switched_on_pointed_out_explained_and_tuned_with_its_ghost(yard):
    game = yard(size=(1280, 720))
    assert "dash" not in game.texts()
    game.focus_panels()
    game.click("fold lower")  # rows out of view are not drawn
    game.click("group Essentials")
    game.click("group Jump")
    game.click("group Ground")
    game.click("group Air")
    assert "Dash" not in game.texts()
    game.click("group Moves")
    game.click("switch Dash")
    game.wait_text("press Q")
    game.key("ctrl+z")
    game.until(lambda: "Cooldown" not in game.texts(), "the move folding as it goes off")
    game.click("switch Dash")
    game.key("F1")
    start = game.wait_live()["position"]
    game.until(lambda: "dash" in game.texts(), "the key in the badge")

    def dashed():
        game.key("q")
        return game.wait_frames(10)["position"] != start

    game.until(dashed, "a dash")
    game.focus_panels()
    game.wait_text("see your dash change")
    drag_setting(game, "dash_distance", 40)
    game.wait_text("Distance +")
    game.workspace("timing")
    game.click("Last jump")
    game.until(lambda: {"Moves", "Dashed"} <= set(game.texts()), "the lane and the verdict")
