"""The ghost: the last seconds of play, left in the world and simulated again while a slider moves."""

from functools import partial

from panels.context import Feature, Hotkey, MouseTool, Panel, PanelContext
from panels.ghost.caption import draw_caption
from panels.ghost.commands import commands, pin_commands
from panels.ghost.drawing import draw_review
from panels.ghost.panel import GhostPanel
from panels.ghost.race import Race
from panels.ghost.review import TITLE, Review

_ORBIT_HINTS = ("Right drag", "Orbit the camera"), ("Wheel", "Move it nearer or further")


def feature(context: PanelContext) -> Feature:
    review = Review(context)
    race = Race(context, review.ghosts)
    panel = GhostPanel(context, review, race)
    return Feature(
        panels=[Panel(TITLE, panel.draw, {"tuning": "lower"}, brief=panel.has_no_play)],
        hotkeys=[
            Hotkey("race", "g", "Race the ghosts", race.on_key, menu="Game/recordings"),
            Hotkey(
                "save_minute",
                "f9",
                "Save the last minute as a recording",
                context.recordings.save_minute,
                menu="Game/recordings",
            ),
        ],
        commands=commands(context, review),
        command_lists=[partial(pin_commands, review.ghosts, context.notices)],
        mouse_tools=[MouseTool(review.turn, lambda: review.active, _ORBIT_HINTS)],
        scenes=[partial(draw_review, context.viewport, context.world, review), race.draw],
        huds=[partial(draw_caption, context.viewport, review), race.draw_hud],
        on_frame=[review.update, race.update],
        on_close=[review.ghosts.stop],
    )
