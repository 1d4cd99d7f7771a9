"""The run's clock, its latest split, and a pointer to a next goal that is out of view."""

import math

import imgui

from app.engine import Vec3
from app.engine.camera import facing
from app.games.blockout import Blockout
from app.levels.level import Goal
from app.levels.timed_run import clock_text
from panels import theme, widgets
from panels.blockout.run_shapes import NEXT
from panels.context import KeyLabel, Viewport
from panels.theme import Colour, packed, px

_LONGEST_NAME = 150


def draw(game: Blockout, viewport: Viewport, key_label: KeyLabel) -> None:
    run, free = game.run, viewport.free
    if viewport.detached or not run.goals:
        return
    if run.next_goal:
        draw_pointer(viewport, run.next_goal)
    with widgets.plate("run", free.right - px(8), free.bottom - px(8), (1, 1)):
        record = run.finished and not run.uncounted and (game.rival is None or run.ms < game.rival.ms)
        colour = theme.MUTED if run.uncounted or not run.started else theme.GOOD if record else theme.TEXT
        widgets.text(clock_text(run.ms), colour, "title")
        _draw_splits(game)
        imgui.push_font(theme.font("small"))
        for words, colour in _remarks(game, record=record):
            widgets.text(words, colour)
        if run.finished or run.uncounted:
            widgets.key_hint(key_label("restart"), "Run again" if run.finished else "Start a run")
        imgui.pop_font()


def lead_text(ms: int, best_ms: int) -> tuple[str, Colour]:
    colour = theme.GOOD if ms < best_ms else theme.ERROR if ms > best_ms else theme.MUTED
    return "-+"[ms >= best_ms] + clock_text(abs(ms - best_ms)), colour


def _draw_splits(game: Blockout) -> None:
    """The last two while running, and more at the finish."""
    run = game.run
    for place, ms in list(enumerate(run.splits))[-6 if run.finished else -2 :]:
        widgets.text(clock_text(ms))
        if game.rival and not run.uncounted:
            imgui.same_line(px(72))
            widgets.text(*lead_text(ms, game.rival.splits[place]))
        imgui.same_line(px(136 if game.rival and not run.uncounted else 72))
        widgets.text(widgets.shortened(run.goals[place].name, px(_LONGEST_NAME)), theme.MUTED)


def _remarks(game: Blockout, *, record: bool) -> list[tuple[str, Colour]]:
    run, rival = game.run, game.rival
    remarks = []
    if run.uncounted:
        remarks.append((f"Not counted: {run.uncounted}", theme.WARNING))
    elif record:
        remarks.append(("A new best time", theme.GOOD))
    elif not run.started:
        remarks.append(("The clock starts when you move", theme.MUTED))
    if run.started:
        progress = "Finished" if run.finished else f"Goal {len(run.splits) + 1} of {len(run.goals)}"
        remarks.append((progress + f", {widgets.counted(run.falls, 'fall')}" * bool(run.falls), theme.MUTED))
    if rival:
        other = bool(rival.other_settings(game.settings.values()))
        words = f"{'Was' if record else 'Best'} {clock_text(rival.ms)}" + ", with other settings" * other
        remarks.append((words, theme.WARNING if other else theme.MUTED))
    return remarks


def draw_pointer(viewport: Viewport, goal: Goal) -> None:
    camera, free = viewport.camera, viewport.free
    point = Vec3(*goal.at) + Vec3(0, 1, 0)
    at = viewport.project(point)
    if at and free.left < at[0] < free.right and free.top < at[1] < free.bottom:
        return
    offset = point - camera.position
    if at:
        across, down = at[0] - free.centre[0], at[1] - free.centre[1]
    else:  # behind: as on a compass, with the bottom of the view for straight behind
        across, down = offset.dot(camera.right()), -offset.dot(facing(camera.yaw))
    angle = math.atan2(down, across)
    cos, sin = math.cos(angle), math.sin(angle)
    x, y = free.centre[0] + cos * free.width * 0.36, free.centre[1] + sin * free.height * 0.36
    canvas = imgui.get_background_draw_list()
    corners = [
        part
        for ahead, aside in ((18, 0), (-6, 11), (-6, -11))
        for part in (x + px(ahead * cos - aside * sin), y + px(ahead * sin + aside * cos))
    ]
    canvas.add_triangle_filled(*corners, packed(NEXT))
    canvas.add_triangle(*corners, packed(theme.SHADOW), px(1.5))
    name = widgets.shortened(widgets.printable(goal.name), px(_LONGEST_NAME))
    widgets.shadowed_text(canvas, x - cos * px(14), y - sin * px(14), name, theme.WHITE, ((1 + cos) / 2, (1 + sin) / 2))
