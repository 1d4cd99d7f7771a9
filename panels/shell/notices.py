"""Draws the short messages that show for a while at the left of the view."""

from collections.abc import Sequence
from typing import Protocol

import imgui

from panels import theme, widgets
from panels.context import HUD_ROW, Notices, Viewport
from panels.theme import packed, px

_FADE_SECONDS = 0.4


class ShownNotice(Protocol):
    text: str
    error: bool
    seconds_left: float


class NoticeList(Notices, Protocol):
    @property
    def showing(self) -> Sequence[ShownNotice]:
        """Oldest first."""

    def age(self, seconds: float) -> None: ...


def draw_notices(viewport: Viewport, notices: Sequence[ShownNotice]) -> None:
    if not notices:
        return
    free = viewport.free
    left = free.left + px(8) if free.width > px(260) else px(8)
    top = viewport.hud_top + (px(HUD_ROW) if free.height > px(300) else 0)
    wrap = min(px(330), viewport.size[0] - left - px(20))
    for index, notice in enumerate(reversed(notices)):
        fade = min(max(notice.seconds_left / _FADE_SECONDS, 0.01), 1.0)
        imgui.push_style_var(imgui.STYLE_ALPHA, fade)
        with widgets.plate(f"notice {index}", left, top, alpha=0.95 * fade, on_top=True):
            top += _draw_body(notice, wrap) + px(4)
        imgui.pop_style_var()


def _draw_body(notice: ShownNotice, wrap: float) -> float:
    """Returns the height of the notice's window."""
    x, y = imgui.get_cursor_screen_pos()
    imgui.set_cursor_screen_pos((x + px(10), y))
    with widgets.wrapped_at(wrap):
        widgets.text(notice.text)
    height: float = imgui.get_item_rect_size().y
    colour = packed(theme.ERROR if notice.error else theme.ACCENT, round(imgui.get_style().alpha, 1))
    imgui.get_window_draw_list().add_rect_filled(x, y, x + px(3), y + height, colour, px(1.5))
    return height + px(16)
