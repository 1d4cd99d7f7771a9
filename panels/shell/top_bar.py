"""What the bar at the top holds to the right of its menus: the badge, and the workspaces' tabs."""

import imgui

from app.tuning.editing.layout import WORKSPACES
from panels import widgets
from panels.shell.commands import shortcut_label
from panels.shell.dock_tabs import tab, tab_width
from panels.shell.layout import ROOMY
from panels.shell.workspaces import PURPOSES, Workspaces
from panels.theme import px
from panels.widgets.rect import Rect


def draw_workspace_tabs(workspaces: Workspaces, bar: Rect) -> float:
    """In the current window. Returns where they begin."""
    if bar.right < px(ROOMY[0]):  # the one dock then lists the panels of every workspace
        return bar.right
    left = round(bar.right - px(6) - sum(tab_width(name.capitalize(), px(1)) for name in WORKSPACES))
    imgui.set_cursor_screen_pos((left, bar.top + round(px(2))))
    for number, name in enumerate(WORKSPACES, 1):
        if tab(f"{name.capitalize()}##{name} workspace", name == workspaces.current, bar.bottom):
            workspaces.choose(name)
        if imgui.is_item_hovered():
            widgets.help_on_hover(f"{PURPOSES[name]}\n{shortcut_label(str(number))}")
    imgui.new_line()
    return left
