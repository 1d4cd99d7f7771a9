"""Draws the docks: their tabs, the front panel of each, and the edges that resize them."""

from collections.abc import Sequence
from functools import partial

import imgui

from panels import theme, widgets
from panels.context import Panel
from panels.shell.dock_tabs import corner_button, draw_chooser, draw_tabs, tabs_fit
from panels.shell.layout import HEADER, Arrangement, arrange
from panels.shell.viewport import GameViewport
from panels.shell.workspaces import FrontTabs, Workspaces
from panels.theme import packed, px
from panels.widgets.rect import Rect

_EDGE_FLAGS = widgets.FIXED | imgui.WINDOW_NO_FOCUS_ON_APPEARING | imgui.WINDOW_NO_SCROLLBAR
_FLAGS = _EDGE_FLAGS | imgui.WINDOW_NO_BRING_TO_FRONT_ON_FOCUS | imgui.WINDOW_NO_SCROLL_WITH_MOUSE
_ARROWS = {"left": "◀▶", "lower": "▼▲", "bottom": "▼▲"}  # to fold it and to unfold it
_EDGE = 5
_BRIEF_HEIGHT = 112
_MOST_BESIDE = 0.5  # the share of the bottom dock that panels with a width of their own may take


class Docks:
    def __init__(
        self, panels: Sequence[Panel], in_front: FrontTabs, viewport: GameViewport, workspaces: Workspaces
    ) -> None:
        self._panels, self._in_front, self._viewport, self._workspaces = panels, in_front, viewport, workspaces
        self._tabs: dict[str, list[Panel]] = {}
        self._sizes = workspaces.sizes
        self._placed_for: object = None
        self._brief = False
        self.arrangement = Arrangement(None, {}, viewport.free)

    def place(self, focused: bool, *, bar: bool, docks: bool) -> bool:
        """Settle where everything is, before the world is drawn. Returns whether anything has changed."""
        viewport, workspaces = self._viewport, self._workspaces
        while self._in_front.asked:
            title = self._in_front.asked.pop(0)
            for panel in (panel for panel in self._panels if panel.title == title):
                workspaces.bring_forward(panel)
        state = bar, docks, focused, viewport.size, viewport.scale, workspaces.state, [p.brief() for p in self._panels]
        if state == self._placed_for:
            return False
        self._placed_for, self._tabs, self._sizes = state, workspaces.tabs(self._panels), workspaces.sizes
        lower = self._tabs.get("lower")
        self._brief = bool(lower and workspaces.front("lower", lower).brief())
        if self._brief:
            self._sizes = self._sizes._replace(lower_height=min(self._sizes.lower_height, _BRIEF_HEIGHT))
        if bar:
            self.arrangement = arrange(self._sizes, self._tabs if docks else (), viewport.size, viewport.scale, focused)
        else:
            self.arrangement = Arrangement(None, {}, Rect(0, 0, *viewport.size))
        viewport.free = self.arrangement.free
        return True

    def draw(self, focused: bool) -> None:
        shown: list[Panel] = []
        for dock, rect in self.arrangement.docks.items():
            tabs = self._tabs[dock]
            if dock == "bottom" and len(tabs) > 1:
                shown += self._draw_side_by_side(tabs, rect)
            else:
                shown += self._draw_tabbed(dock, tabs, rect)
        self._in_front.shown = {panel.title for panel in shown}
        if focused:
            self._draw_edges()

    def _draw_tabbed(self, dock: str, tabs: list[Panel], rect: Rect) -> list[Panel]:
        """Returns the panel that it drew, if any."""
        front, show = self._workspaces.front(dock, tabs), self._in_front.show
        fold = "left" if dock == "lower" and "left" not in self.arrangement.docks else dock
        is_open = dock == "all" or getattr(self._sizes, f"{fold}_open")
        begin_dock(dock, rect)
        if dock == "all" or (is_open and not tabs_fit(tabs, rect.width - px(HEADER))):
            draw_chooser(tabs, front, show, -1 if dock == "all" else -px(HEADER - 6))
        elif is_open or fold != "left":
            draw_tabs(tabs, front if is_open else None, show, rect)
        if dock != "all":
            self._draw_fold(fold, rect)
        if is_open:
            imgui.set_cursor_pos_y(round(px(HEADER + 6)))
            imgui.begin_child(front.title)
            front.draw()
            imgui.end_child()
        imgui.end()
        return [front] if is_open else []

    def _draw_side_by_side(self, panels: list[Panel], rect: Rect) -> list[Panel]:
        """Each in its compact form, which starts in the row of its title."""
        widths = [px(panel.compact.width) if panel.compact else 0 for panel in panels]
        squeeze = min(rect.width * _MOST_BESIDE / max(sum(widths), 1), 1)
        rest, left = (rect.width - sum(widths) * squeeze) / max(widths.count(0), 1), rect.left
        for panel, width in zip(panels, widths, strict=True):
            right = rect.right if panel is panels[-1] else round(left + (width * squeeze or rest))
            part, left = rect._replace(left=left, right=right), right
            begin_dock(panel.title, part)
            if panel is panels[-1]:
                self._draw_fold("bottom", part)
            self._draw_title(panel)
            if self._sizes.bottom_open:
                imgui.same_line()
                (panel.compact or panel).draw()
            imgui.end()
        return panels if self._sizes.bottom_open else []

    def _draw_title(self, panel: Panel) -> None:
        imgui.set_cursor_pos((round(px(3)), round(px(3))))
        imgui.push_font(theme.font("bold"))
        clicked = widgets.button(f"{panel.title}##tab", "quiet")
        imgui.pop_font()
        widgets.help_on_hover(f"See it in full, in the {panel.home.capitalize()} workspace.")
        if clicked:
            self._workspaces.choose(panel.home)
            self._in_front.show(panel.title)

    def _draw_fold(self, dock: str, rect: Rect) -> None:
        is_open = getattr(self._sizes, f"{dock}_open")
        label, words = f"{_ARROWS[dock][not is_open]}##fold {dock}", "Fold away" if is_open else "Unfold"
        if corner_button(label, rect, words):
            self._workspaces.resize(**{f"{dock}_open": not is_open})

    def _draw_edges(self) -> None:
        docks, sizes, viewport = self.arrangement.docks, self._sizes, self._viewport
        mouse, thickness, free = imgui.get_mouse_pos(), round(px(_EDGE)), viewport.free
        from_below = partial(self._edge, length=viewport.size[1] - mouse.y)
        if ("left" in docks or "lower" in docks) and sizes.left_open:
            self._edge("left_width", Rect(free.left - thickness, free.top, free.left, viewport.size[1]), mouse.x)
        if "left" in docks and (rect := docks.get("lower")) and sizes.lower_open and not self._brief:
            from_below("lower_height", rect._replace(top=rect.top - thickness, bottom=rect.top))
        if (rect := docks.get("bottom")) and sizes.bottom_open:
            from_below("bottom_height", rect._replace(top=rect.top - thickness + 2, bottom=rect.top + 2))

    def _edge(self, name: str, rect: Rect, length: float) -> None:
        """A strip along a dock. While it is dragged, one of the workspace's sizes is that many pixels."""
        imgui.set_next_window_position(rect.left, rect.top)
        imgui.set_next_window_size(rect.width, rect.height)
        imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (0, 0))
        imgui.begin(f"##edge {name}", flags=_EDGE_FLAGS | imgui.WINDOW_NO_BACKGROUND)
        imgui.pop_style_var()
        imgui.invisible_button(f"##{name}", max(rect.width, 1), max(rect.height, 1))
        dragged = imgui.is_item_active() and imgui.is_mouse_dragging(0, 1)
        if imgui.is_item_hovered() or dragged:
            imgui.get_window_draw_list().add_rect_filled(*rect, packed(theme.ACCENT, 0.8))
        imgui.end()
        if dragged:
            self._workspaces.resize(**{name: length / self._viewport.scale})


def begin_dock(name: str, rect: Rect, flags: int = 0) -> None:
    """An opaque window with square corners, and a seam along its top and its right."""
    imgui.set_next_window_position(rect.left, rect.top)
    imgui.set_next_window_size(rect.width, rect.height)
    imgui.push_style_var(imgui.STYLE_WINDOW_ROUNDING, 0)
    imgui.push_style_var(imgui.STYLE_WINDOW_BORDERSIZE, 0)
    imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (round(px(8)), round(px(6))))
    imgui.begin(f"##dock {name}", flags=_FLAGS | flags)
    imgui.pop_style_var(3)
    canvas, seam = imgui.get_window_draw_list(), packed(theme.SEAM)
    canvas.push_clip_rect(*rect)
    canvas.add_rect_filled(rect.left, rect.top, rect.right, rect.top + 1, seam)
    canvas.add_rect_filled(rect.right - 1, rect.top, rect.right, rect.bottom, seam)
    canvas.pop_clip_rect()
