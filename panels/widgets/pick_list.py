"""A scrolling list under a text field, in which the arrow keys move a highlight."""

from collections.abc import Iterator

import imgui

from panels import theme
from panels.theme import packed, px
from panels.widgets.placement import rows_in_view

_STEPS = {imgui.KEY_UP_ARROW: -1, imgui.KEY_DOWN_ARROW: 1, imgui.KEY_PAGE_UP: -8, imgui.KEY_PAGE_DOWN: 8}
ROW_HEIGHT = 24


class PickList:
    def __init__(self) -> None:
        self.reset()

    def reset(self, index: int = -1) -> None:
        """-1 lights no row."""
        self.index, self._follow = index, True

    def follow_keys(self, count: int) -> None:
        for key, step in _STEPS.items():
            if count and imgui.is_key_pressed(imgui.get_key_index(key), True):
                self.index, self._follow = min(max(self.index + step, 0), count - 1), True

    def rows(self, count: int) -> Iterator[int]:
        """In a child window. Puts the cursor on each row in view, for one line of text."""
        height = round(px(ROW_HEIGHT))
        if self._follow:
            top, room = max(self.index, 0) * height, imgui.get_window_height()
            imgui.set_scroll_y(min(max(imgui.get_scroll_y(), top + height - room), top))
            self._follow = False
        margin = round((height - imgui.get_text_line_height()) / 2)
        imgui.push_style_var(imgui.STYLE_ITEM_SPACING, (px(12), 2 * margin))
        for index in rows_in_view(count, height):
            x, y = imgui.get_cursor_screen_pos()
            if index == self.index:
                right = x + imgui.get_content_region_available_width()
                imgui.get_window_draw_list().add_rect_filled(x, y, right, y + height, packed(theme.ACCENT_DIM), px(4))
            imgui.set_cursor_screen_pos((x + px(6), y + margin))
            yield index
        imgui.pop_style_var()
