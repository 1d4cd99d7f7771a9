"""The Reach panel."""

from typing import get_args

import imgui

from app.tuning.reach.live import LiveReach, Picture
from app.tuning.reach.map import Reach
from app.tuning.reach.palette import CLASSES
from app.tuning.reach.routes import Place
from app.tuning.reach.search import MAX_AREA, MAX_SURFACES
from panels import theme, widgets
from panels.context import PanelContext
from panels.reach import wording
from panels.reach.legend import SIDE, draw_legend
from panels.reach.view import NO_PLAYER, Against, ReachView
from panels.theme import px

_RADII = 16.0, 32.0, 64.0, 128.0
_BOUNDS = f"A map holds up to {MAX_AREA:,} m² seen from above, and {MAX_SURFACES:,} half-metre squares."
_FROM_ABOVE = "See the whole map. Over the world, right-drag turns, middle-drag pans and the wheel zooms."


def draw_panel(context: PanelContext, view: ReachView) -> None:
    if context.world.controller is None:
        widgets.note(NO_PLAYER)
        return
    if imgui.checkbox(f"Show the map ({context.key_label('reach_map')})###reach_map", view.on)[0]:
        view.toggle()
    if not (live := view.live):
        widgets.note("Paints every surface by how the player can get to it, and shows what a change gains and loses.")
        return
    _draw_status(live)
    _draw_choices(context, view)
    if live.refusal:
        widgets.note(f"{live.refusal} Choose a smaller area.", theme.ERROR)
    if picture := live.picture:
        imgui.push_style_var(imgui.STYLE_ALPHA, imgui.get_style().alpha * (0.5 if live.stale else 1))
        _draw_route(context, view, picture)
        _draw_goals(view, picture)
        imgui.separator()
        draw_legend(picture, imgui.get_content_region_available_width(), stale=live.stale)
        imgui.pop_style_var()


def _draw_status(live: LiveReach) -> None:
    words, colour = wording.status(live)
    imgui.same_line()
    widgets.align_right(imgui.calc_text_size(words).x)
    widgets.text(words, colour)


def _draw_choices(context: PanelContext, view: ReachView) -> None:
    half = (imgui.get_content_region_available_width() - px(6)) / 2
    if widgets.dropdown("reach from", "From the player" if view.from_player else "From the start", half):
        if widgets.choice("start", "From the start", not view.from_player):
            view.search_from(player=False)
        if widgets.choice("player", "From the player", bool(view.from_player)):
            view.search_from(player=True)
        widgets.help_on_hover("From where the player is now. Choose it again after moving.")
        imgui.end_combo()
    imgui.same_line()
    if widgets.dropdown("reach area", _area(view.radius), half):
        for radius in (*_RADII, *(() if context.world.chunks._endless else (None,))):
            if widgets.choice(_area(radius), _area(radius), radius == view.radius):
                view.radius = radius
        imgui.end_combo()
    else:
        widgets.help_on_hover(f"How far to search. {_BOUNDS}")
    width = imgui.get_content_region_available_width() - imgui.calc_text_size("Overview").x - px(36)
    if widgets.dropdown("reach against", f"Against {wording.against(context, view.against)}", width):
        for choice in get_args(Against):
            if widgets.choice(choice, f"Against {wording.against(context, choice)}", choice == view.against):
                view.against = choice
        imgui.end_combo()
    else:
        widgets.help_on_hover("The settings that gained and lost surfaces are compared with, on the level as it is.")
    imgui.same_line()
    _, view.from_above = imgui.checkbox("Overview", view.from_above)
    widgets.help_on_hover(_FROM_ABOVE)


def _area(radius: float | None) -> str:
    return "Whole level" if radius is None else f"{radius:.0f} m each way"


def _draw_route(context: PanelContext, view: ReachView, picture: Picture) -> None:
    imgui.separator()
    if view.chosen.place is None:
        if picture.complete and not picture.areas[CLASSES[Reach.WALKING]]:
            widgets.note("The search found no ground to stand on where it starts.", theme.WARNING)
        elif context.focus.on_panels:
            widgets.note("Click a goal for its route." if context.focus.editing else "Click a surface for its route.")
        else:
            widgets.key_hint(context.key_label("panels"), "then click a surface for its route")
        return
    answer = view.chosen.answer
    imgui.align_text_to_frame_padding()
    widgets.text(wording.headline(answer) if answer else "Finding the route…", font="bold")
    imgui.same_line()
    widgets.align_right(px(50))
    if widgets.button("Clear##route", "quiet", width=px(50)):
        view.choose(None)
    if answer:
        widgets.note(wording.details(answer, wording.against(context, view.against)))


def _draw_goals(view: ReachView, picture: Picture) -> None:
    if not picture.verdicts:
        return
    imgui.separator()
    for index, verdict in enumerate(picture.verdicts):
        goal, swatch, chosen = verdict.goal, CLASSES[verdict.reach], view.chosen.place
        failed = verdict.reach is not Reach.PENDING and verdict.failure
        x, y = imgui.get_cursor_screen_pos()
        imgui.indent(px(SIDE + 6))
        name = goal.name if goal.reachable else f"{goal.name} (forbidden)"
        if widgets.choice(f"goal {index}", name, bool(chosen and chosen.goal == index), swatch.label):
            view.choose(Place(goal.at, goal=index))
        imgui.unindent(px(SIDE + 6))
        if failed:
            widgets.help_on_hover(f"{failed[0].upper()}{failed[1:]}.")
        mark = "" if verdict.reach is Reach.PENDING else "▲" if failed else "✓"
        imgui.get_window_draw_list().add_text(x, y, theme.packed(theme.ERROR if failed else theme.GOOD), mark)
