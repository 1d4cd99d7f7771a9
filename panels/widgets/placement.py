"""Where the next item or window goes."""

from collections.abc import Iterator

import imgui

from panels.theme import px


def align_right(width: float) -> None:
    """Move the cursor so that an item `width` pixels wide ends at the right edge."""
    spare = imgui.get_content_region_available_width() - width
    if spare > 0:
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + spare)


def same_line_if_fits(width: float, gap: float = 6) -> None:
    """Continue the row when an item `width` pixels wide has room in it."""
    right = imgui.get_cursor_screen_pos().x + imgui.get_content_region_available_width()
    if imgui.get_item_rect_max().x + px(gap) + width <= right:
        imgui.same_line(spacing=px(gap))


def centre_next_window(width: float, height: float = 0) -> None:
    """Centre the next window and keep it on the screen. Sizes are before scaling; a height of 0 fits the content."""
    screen = imgui.get_io().display_size
    top = px(36)  # the badge is drawn over everything
    room = max(screen.x - px(12), 1), max(screen.y - top - px(12), 1)
    width, height = min(px(width), room[0]), min(px(height), room[1])
    imgui.set_next_window_position(screen.x / 2, (top + screen.y) / 2, pivot_x=0.5, pivot_y=0.5)
    imgui.set_next_window_size_constraints((width, height), (width, height or room[1]))


def rows_in_view(count: int, height: float) -> Iterator[int]:
    """Puts the cursor on each row that can be seen, and then below the last of all."""
    top = imgui.get_cursor_pos_y()
    first = max(int((imgui.get_scroll_y() - top) / height), 0)
    for index in range(first, min(count, first + int(imgui.get_window_height() / height) + 2)):
        imgui.set_cursor_pos_y(top + index * height)
        yield index
    imgui.set_cursor_pos_y(top + count * height)


def place_beside(top: float) -> None:
    """Put the next tooltip beside the current window, level with `top`, so that it covers no other row."""
    left, width = imgui.get_window_position().x, imgui.get_window_width()
    screen = imgui.get_io().display_size
    upward = float(top > screen.y - px(190))
    if left + width + px(360) < screen.x:
        imgui.set_next_window_position(left + width + px(14), top, pivot_y=upward)
    elif left > px(360):
        imgui.set_next_window_position(left - px(14), top, pivot_x=1, pivot_y=upward)
