"""The reach map: what the player can get to, painted on the world and searched again while a slider moves."""

from functools import partial

from panels.context import Command, Feature, Hotkey, MouseTool, Panel, PanelContext
from panels.reach.drawing import draw_in_world
from panels.reach.legend import draw_hud
from panels.reach.panel import draw_panel
from panels.reach.view import TITLE, ReachView

_HINTS = (("Click", "Run the route to a surface of the reach map"),)


def feature(context: PanelContext) -> Feature:
    view = ReachView(context)
    return Feature(
        panels=[Panel(TITLE, partial(draw_panel, context, view), {"level": "lower"}, brief=lambda: not view.on)],
        hotkeys=[
            Hotkey(
                "reach_map",
                "m",
                "Show or hide the reach map",
                view.toggle,
                menu="View/overlays",
                title="Reach map",
                checked=lambda: view.on,
                words="reachable traps routes",
            )
        ],
        commands=[
            Command("Search reach from the start", partial(view.search_from, player=False), words="map"),
            Command("Search reach from the player", partial(view.search_from, player=True), words="map here"),
        ],
        mouse_tools=[MouseTool(view.on_mouse, lambda: view.examined, _HINTS)],
        scenes=[partial(draw_in_world, context, view)],
        huds=[partial(draw_hud, context, view)],
        on_frame=[view.update],
        on_close=[view.close],
    )
