"""What the editor adds to the world: outlines, paths, markers and the grid."""

import math

from app.engine import Scene, Solid, Vec3
from app.engine.camera import facing
from app.games.blockout.editing import creating, items, outlines
from app.games.blockout.editing.drag import WorkPlane
from app.games.blockout.editing.editor import SELECTING, Editor
from app.games.blockout.editing.geometry import UP
from app.games.blockout.editing.items import Item
from app.games.blockout.editing.outlines import Line
from app.games.blockout.editing.picking import GOAL_HEIGHT
from app.games.figure import draw_figure
from app.levels.level import Goal
from panels import theme
from panels.blockout.editor.controls import Pointing
from panels.theme import Colour, faded, px

SELECTED = theme.ORANGE
# Darker than the panels' own, to read on pale ground and sky.
PATH, _SPOT = (0.5, 0.27, 0.9, 1.0), (0.05, 0.62, 0.3, 1.0)
_GRID = faded(theme.ACCENT_DIM, 0.55)
_PATCH_CELLS, _GROUND_CELLS = 6, 30


def draw_shapes(scene: Scene, editor: Editor, pointing: Pointing | None, spot: Vec3 | None) -> None:
    level, selection = editor.level, editor.selection
    _draw_grid(scene, editor, pointing)
    _draw_start(scene, editor)
    for place, goal in enumerate(level.goals):
        _draw_goal(scene, goal, place + 1)
    for place, part in enumerate(level.solids):
        if any(part.move_by):
            _draw_path(scene, editor, Item("solid", place), Item("solid", place) in selection)
    hovered = pointing.surface.item if pointing and pointing.surface and not pointing.handle else None
    if hovered and editor.tool in SELECTING and hovered not in selection:
        _draw_lines(scene, _outline(editor, hovered), theme.ACCENT, 2)
    for item in selection:
        _draw_lines(scene, _outline(editor, item), SELECTED, 2.5, through_walls=True)
    if editor.tool == "resize" and (frame := editor.frame) and editor.handles():
        _draw_lines(scene, outlines.outline(frame), faded(SELECTED, 0.5), 1)
    if spot and not editor.drag:
        _draw_lines(scene, [outlines.circle(spot, editor.game.settings.width)], _SPOT, 3, through_walls=True)


def _draw_lines(scene: Scene, lines: list[Line], colour: Colour, width: float, *, through_walls: bool = False) -> None:
    for line in lines:
        if through_walls:
            scene.line(line, faded(colour, 0.3), px(1.5), on_top=True)
        scene.line(line, colour, px(width))


def _outline(editor: Editor, item: Item, shift: Vec3 | None = None) -> list[Line]:
    frame, value = editor.picker.frame(editor.level, item), items.value_of(editor.level, item)
    if isinstance(value, Goal):
        return [outlines.circle(frame.centre + UP * 0.01, value.radius)]
    frame = frame._replace(centre=frame.centre + (shift or Vec3()))
    return outlines.outline(frame, value if isinstance(value, Solid) else None)


def _draw_grid(scene: Scene, editor: Editor, pointing: Pointing | None) -> None:
    level, plane = editor.level, editor.outcome.plane if editor.outcome else None
    if not (level.solids or level.blocks):
        ground = WorkPlane(Vec3(level.start[0], 0, level.start[2]), UP)
        _draw_lines(scene, outlines.grid_lines(ground, 1, _GROUND_CELLS), _GRID, 1)
    if pointing and pointing.surface and editor.tool in ("box", "ramp", "stairs"):
        plane = creating.work_plane(pointing.surface, editor.grid)
    if plane:
        _draw_lines(scene, outlines.grid_lines(plane, editor.grid, _PATCH_CELLS), _GRID, 1)


def _draw_start(scene: Scene, editor: Editor) -> None:
    level, settings = editor.level, editor.game.settings
    at, yaw = Vec3(*level.start), level.yaw
    if math.dist(at, editor.game.player.body.position) > settings.width:
        draw_figure(scene, at, yaw, faded(theme.TEAL, 0.55), height=settings.height, width=settings.width, ghost=True)
    tip = at + UP * 0.03 + facing(yaw) * 1.5
    barbs = [tip + facing(yaw + side) * 0.4 for side in (-145, 145)]
    scene.line([at + UP * 0.03, tip, barbs[0], tip, barbs[1]], theme.TEAL, px(3))
    scene.label(at + UP * (settings.height + 0.4), "Start", theme.TEAL)


def _draw_goal(scene: Scene, goal: Goal, number: int) -> None:
    at, colour = Vec3(*goal.at), theme.AMBER if goal.reachable else theme.RED
    scene.line(outlines.circle(at, goal.radius), colour, px(2.5))
    scene.box(at + UP * (GOAL_HEIGHT / 2), (0.06, GOAL_HEIGHT, 0.06), theme.WHITE)
    scene.box(at + Vec3(0.3, GOAL_HEIGHT - 0.22, 0), (0.55, 0.4, 0.04), colour)
    words = f"{number}. {goal.name}" + ("" if goal.reachable else " (off limits)")
    scene.label(at + UP * (GOAL_HEIGHT + 0.4), words, colour)


def _draw_path(scene: Scene, editor: Editor, item: Item, selected: bool) -> None:
    by, centre = Vec3(*editor.level.solids[item.place].move_by), editor.picker.frame(editor.level, item).centre
    colour = faded(PATH, 1 if selected else 0.7)
    scene.line([centre, centre + by], colour, px(2.5 if selected else 1.5), on_top=selected)
    _draw_lines(scene, _outline(editor, item, by), colour, 2 if selected else 1.5, through_walls=selected)
