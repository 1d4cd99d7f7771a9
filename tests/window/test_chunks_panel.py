import tomllib

from panels import theme


def complete(frame, wanted):
    return frame["chunks"]["wanted"] == frame["chunks"]["finished"] == wanted


def legend(game):
    """Each state's count, as the panel shows it."""
    texts = game.texts()
    return {name: int(texts[texts.index(name) + 1]) for name in ("Queued", "Generating", "Drawn", "Empty")}


def test_shows_the_real_counts_and_a_slider_streams_more_and_is_saved(launch):
    game = launch("play", "sandbox")
    empty = game.wait(lambda frame: frame["gate"] is None and complete(frame, 125))["chunks"]["empty"]
    game.focus_panels()
    game.workspace("timing")
    game.wait_text("125 of 125 chunks")
    assert legend(game) == {"Queued": 0, "Generating": 0, "Drawn": 125 - empty, "Empty": empty}

    x, y = game.find("render_distance").at()
    game.drag((x, y), (x + 12, y), steps=1)
    saved = game.home / "engine.toml"
    game.until(saved.exists, "the saved config")
    distance = tomllib.loads(saved.read_text())["render_distance"]
    assert distance > 2
    assert "render_distance_y" not in saved.read_text()
    game.wait(lambda frame: complete(frame, (2 * distance + 1) ** 2 * 5))


def test_the_map_turns_from_drawn_columns_to_empty_sky_on_the_players_layer(launch):
    game = launch("play", "sandbox", "--seed", 1)
    game.wait_live()
    game.focus_panels()
    game.workspace("timing")
    left, top, _, _ = game.find("Player's layer").rect
    empty = tuple(round(255 * part) for part in theme.RAISED[:3])

    def empty_pixels():
        colours = game.screenshot().convert("RGB").crop((left, top - 110, left + 110, top - 10)).getcolors(2**16)
        return sum(count for count, colour in colours if colour == empty)

    assert empty_pixels() == 0
    game.click("Player's layer")
    game.until(lambda: empty_pixels() > 100, "empty squares on the map")
