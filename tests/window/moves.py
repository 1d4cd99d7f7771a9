"""What several window tests do with the keys and the mouse."""


def jump(game):
    """Returns once the body is off the ground. A stall on a busy machine swallows a press, so that is made again."""

    def attempt():
        since = len(game.frames)
        game.key("space")
        game.wait(lambda frame: any(edge["action"] == "jump" for edge in frame["inputs"]), "the press", since)
        game.wait_frames(2)
        return any(not frame["on_ground"] for frame in game.frames[since:])

    game.until(attempt, "a jump")


def drag_setting(game, name, pixels, steps=4):
    x, y = game.find(name).at()
    game.drag((x, y), (x + pixels, y), steps=steps)


def type_setting(game, name, value):
    game.click(name)
    game.find(f"type {name}")
    game.type(str(value))
    game.key("Return")
