"""The paint, the goals and the chosen route, in the world."""

import math

import numpy as np

from app.engine import Scene, Vec3
from app.engine.scene import SurfacePaint
from app.games.ghost_figure import draw_ghost
from app.tuning.reach.live import Picture
from app.tuning.reach.map import Reach
from app.tuning.reach.palette import LOST, PAINTS
from app.tuning.reach.routes import Answer
from panels import theme
from panels.context import PanelContext
from panels.reach import wording
from panels.reach.legend import colour_of
from panels.reach.view import ReachView
from panels.theme import faded, px

_COLOURS = [swatch.rgb for swatch in PAINTS]
_TURN = np.linspace(0, math.tau, 25)
_RING = np.column_stack([np.cos(_TURN), np.zeros_like(_TURN), np.sin(_TURN)])
_LIFT = (0, 0.06, 0)  # clear of the paint


def draw_in_world(context: PanelContext, view: ReachView, scene: Scene) -> None:
    if not (view.live and (picture := view.live.picture)):
        return
    parts = picture.paint.parts(context.world.chunks.time_ns)
    scene._paint = SurfacePaint(picture.vertices, parts, _COLOURS, view.live.stale)
    if view.overview.active:
        _draw_places(scene, picture)
    if answer := view.chosen.answer:
        _draw_answer(context, scene, answer, view.step, stale=view.live.stale or answer.picture.map is not picture.map)


def _draw_places(scene: Scene, picture: Picture) -> None:
    _mark(
        scene,
        Vec3(*picture.question.origin),
        0.5,
        "Searched from here" if picture.question.state else "Start",
        theme.WHITE,
    )
    for verdict in picture.verdicts:
        failed = verdict.reach is not Reach.PENDING and verdict.failure
        outcome = "" if not failed else ": route found" if verdict.reach.found else ": no route found"
        goal = verdict.goal
        _mark(scene, Vec3(*goal.at), goal.radius, goal.name[:30] + outcome, theme.ERROR if failed else theme.WHITE)


def _mark(scene: Scene, at: Vec3, radius: float, words: str, colour: theme.Colour) -> None:
    top = at + Vec3(0, 2.4, 0)
    scene.line(_RING * radius + tuple(at) + _LIFT, colour, px(2))
    scene.line((at, top), faded(colour, 0.7), px(1.5))
    scene.label(top, words, faded(theme.WHITE, colour[3]))


def _draw_answer(context: PanelContext, scene: Scene, answer: Answer, step: float, *, stale: bool) -> None:
    route, trail = answer.route, answer.trail
    colour = faded(colour_of(LOST) if answer.lost else theme.WHITE, 0.4 if stale else 1)
    if answer.place.goal is None:
        _mark(scene, Vec3(*(route.end if route else answer.place.point)), 0.45, wording.headline(answer), colour)
    if not (route and trail):
        return
    for line in trail.lines:
        lifted = line + _LIFT
        scene.line(lifted, faded(theme.BACKDROP, 0.55 * colour[3]), px(6))
        scene.line(lifted, faded(colour, 0.35), px(2), on_top=True)
        scene.line(lifted, colour, px(3.5))
    if route.tightest_step is not None:
        at = Vec3(*trail.pose(route.tightest_step).position)
        scene.box(at, (0.2, 0.5, 0.2), colour)
        scene.label(at - Vec3(0, 0.6, 0), f"Tightest take-off: {wording.window(route)}", faded(theme.WHITE, colour[3]))
    if not stale:
        draw_ghost(scene, context.viewport.camera.position, context.world.chunks, trail, colour, step)
