"""The tools, the grid and a line of hints, along the bottom of the view."""

from collections.abc import Sequence

import imgui

from app.engine.keys import gesture_label
from app.games.blockout.editing.creating import Draw
from app.games.blockout.editing.editor import GRIDS, SELECTING, Editor
from app.games.blockout.editing.geometry import metres
from panels import theme, widgets
from panels.blockout.editor.tools import NOTHING_SELECTED, TOOLS, Hint
from panels.context import Action, Viewport
from panels.theme import packed, px

_FLAGS = (
    widgets.FIXED | imgui.WINDOW_NO_FOCUS_ON_APPEARING | imgui.WINDOW_NO_SCROLLBAR | imgui.WINDOW_ALWAYS_AUTO_RESIZE
)
_WIDTH, _GRID_WIDTH = 810, 104
_GROUP_STARTS = ("box", "start", "ruler")


def draw_toolbar(editor: Editor, viewport: Viewport, play: Action) -> None:
    free = viewport.free
    width = max(min(px(_WIDTH), free.width - px(12)), px(120))
    imgui.set_next_window_position(free.centre[0], free.bottom - px(6), pivot_x=0.5, pivot_y=1)
    imgui.set_next_window_size_constraints((width, 0), (width, free.height))
    imgui.set_next_window_bg_alpha(0.95)
    imgui.begin("##editor toolbar", flags=_FLAGS)
    _draw_tools(editor)
    widgets.same_line_if_fits(px(_GRID_WIDTH), 12)
    _draw_grid(editor)
    widgets.same_line_if_fits(px(50), 4)
    if widgets.button("Play", width=-1, help="Play from the green ring in the middle of the view."):
        play()
    _draw_hints(_hints(editor))
    imgui.end()


def _draw_tools(editor: Editor) -> None:
    canvas = imgui.get_window_draw_list()
    for index, (tool, about) in enumerate(TOOLS.items()):
        label, chosen = f"   {about.title}##tool {tool}", tool == editor.tool
        if index:
            widgets.same_line_if_fits(imgui.calc_text_size(label, True).x + px(14), 12 if tool in _GROUP_STARTS else 3)
        x, y = imgui.get_cursor_screen_pos()
        if widgets.button(label, "primary" if chosen else "plain", help=about.help):
            editor.use(tool)
        canvas.add_text(x + px(5), y + px(2), packed(theme.TEXT if chosen else theme.MUTED, 0.75), about.key)


def _draw_grid(editor: Editor) -> None:
    if widgets.dropdown("grid", f"Grid {metres(editor.grid)}", px(_GRID_WIDTH)):
        for grid in GRIDS:
            if widgets.choice(f"grid {grid:g}", metres(grid), grid == editor.grid):
                editor.grid = grid
        imgui.end_combo()
    else:
        widgets.help_on_hover(f"What every drag snaps to. The keys {gesture_label('[ ]')} change it, in mid-drag too.")


def _hints(editor: Editor) -> Sequence[Hint]:
    if (drag := editor.drag) and editor.outcome:
        turning = [("R", "turn the high side")] if isinstance(drag, Draw) and editor.tool != "box" else []
        return [*([("", drag.hint)] if drag.hint else []), *turning, ("[ ]", "grid size"), ("Esc", "cancel")]
    if editor.tool in SELECTING and not editor.selection:
        return NOTHING_SELECTED
    if editor.tool == "resize" and not editor.handles():
        return [("Click", "one solid or goal to resize it")]
    if editor.tool == "path" and not editor.handles():
        return [("Click", "a solid to give it a path")]
    return [*TOOLS[editor.tool].hints, *([("F", "frame")] if editor.tool in SELECTING else [])]


def _draw_hints(hints: Sequence[Hint]) -> None:
    """One line, without those that it has no room for."""
    room = imgui.get_content_region_available_width()
    for index, (key, words) in enumerate(hints):
        room -= imgui.calc_text_size(key + words).x + px(32)
        if index and room < -px(16):
            break
        if index:
            imgui.same_line(spacing=px(16))
        if key:
            widgets.key_hint(gesture_label(key), words)
        else:
            widgets.text(words)
