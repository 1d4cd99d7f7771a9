"""Choosing the stretch: by jump, by length, or by dragging over the last minute's heights."""

import imgui

from app.tuning.replay.ghosts import Ghosts
from app.tuning.replay.trails import Trail
from panels import theme, widgets
from panels.theme import packed, px

LENGTHS = {None: "Last jump"} | {seconds * 1000: f"Last {seconds} s" for seconds in (1, 2, 5, 10, 30, 60)}
_HEIGHT, _POINTS = 24, 160
_HELP = "Your height over the last minute of play. Drag across it to choose any stretch, or click a jump."


class StretchChooser:
    def __init__(self, ghosts: Ghosts) -> None:
        self._ghosts = ghosts
        self._anchor = 0
        self._profile: tuple[tuple[Trail, float, float, float], list[tuple[float, float]]] | None = None

    def draw(self) -> None:
        self._draw_row()
        self._draw_strip()

    def _draw_row(self) -> None:
        ghosts = self._ghosts
        lengths = LENGTHS | ({None: "Last move"} if any(jump.move for jump in ghosts.overview.jumps) else {})
        if widgets.dropdown("stretch", lengths[ghosts.length], px(108)):
            for length, name in lengths.items():
                if imgui.selectable(name, length == ghosts.length)[0]:
                    ghosts.repeat(length)
            imgui.end_combo()
        widgets.help_on_hover("What the ghost repeats each time that you come back to the panels.")
        index = ghosts.jump_index
        words = "no jump" if index is None else f"{index + 1} of {len(ghosts.overview.jumps)}"
        imgui.same_line()
        widgets.align_right(px(60) + imgui.calc_text_size(words).x)
        self._draw_arrow("◀##earlier", -1, "The jump or move before.")
        imgui.same_line()
        widgets.text(words, theme.MUTED)
        imgui.same_line()
        self._draw_arrow("▶##later", 1, "The jump or move after.")

    def _draw_arrow(self, label: str, by: int, help: str) -> None:
        if widgets.button(label, width=px(24), enabled=self._ghosts.jump_beside(by) is not None, help=help):
            self._ghosts.choose_beside(by)

    def _draw_strip(self) -> None:
        ghosts, canvas, (left, top) = self._ghosts, imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        width = max(imgui.get_content_region_available_width(), 1)
        bottom, total = top + px(_HEIGHT), ghosts.minute.steps
        imgui.invisible_button("##minute", width, px(_HEIGHT))
        widgets.help_on_hover(_HELP)
        self._choose(round(min(max((imgui.get_mouse_pos().x - left) / width, 0), 1) * total))
        start, end = (left + width * step / total for step in (ghosts.start, ghosts.end))
        canvas.add_rect_filled(left, top, left + width, bottom, packed(theme.BACKDROP), px(4))
        canvas.add_rect_filled(start, top, max(end, start + px(2)), bottom, packed(theme.ORANGE, 0.3), px(2))
        canvas.add_polyline(self._heights(left, top, width), packed(theme.TEXT), thickness=px(1))

    def _choose(self, step: int) -> None:
        ghosts = self._ghosts
        if imgui.is_item_activated():
            self._anchor = step
        if imgui.is_item_active() and imgui.is_mouse_dragging(0) and any(imgui.get_io().mouse_delta):
            ghosts.choose(min(step, self._anchor), max(step, self._anchor))
        elif (
            imgui.is_item_deactivated() and not any(imgui.get_mouse_drag_delta(0)) and (jumps := ghosts.overview.jumps)
        ):
            ghosts.choose_jump(min(range(len(jumps)), key=lambda index: abs(jumps[index].apex - step)))

    def _heights(self, left: float, top: float, width: float) -> list[tuple[float, float]]:
        overview, total = self._ghosts.overview, self._ghosts.minute.steps
        if self._profile is None or self._profile[0] != (overview, left, top, width):
            spacing = 1 + total // _POINTS
            heights = overview.path.heights(spacing)[: total // spacing + 1]
            low = min(heights)
            scale, floor = px(_HEIGHT - 6) / max(max(heights) - low, 1), top + px(_HEIGHT - 3)
            points = [(left + width * n * spacing / total, floor - (y - low) * scale) for n, y in enumerate(heights)]
            self._profile = (overview, left, top, width), points
        return self._profile[1]
