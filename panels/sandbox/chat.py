"""The chat: recent lines that fade during play, and the open box."""

from itertools import islice, takewhile
from typing import Any

import imgui

from app.games.sandbox import Sandbox
from app.games.sandbox.chat import MAX_LINE_BYTES, Line
from panels import theme, widgets
from panels.context import Focus, Viewport
from panels.sandbox import hud
from panels.theme import px

_SHOWN_SECONDS, _FADE_SECONDS = 8.0, 1.0
_RECENT_LINES = 10
_COLOURS = {"said": theme.WHITE, "answer": theme.TEXT, "error": theme.ERROR}
_CALLBACKS = imgui.INPUT_TEXT_CALLBACK_COMPLETION | imgui.INPUT_TEXT_CALLBACK_HISTORY | imgui.INPUT_TEXT_CALLBACK_ALWAYS


def _corner(viewport: Viewport) -> tuple[float, float, float]:
    """The chat's left, bottom and width. It covers the docks where they leave too little room."""
    free, margin = viewport.free, px(10)
    left, right = (free.left, free.right) if free.width > px(340) else (0, viewport.size[0])
    return left + margin, max(free.bottom - px(hud.HEIGHT), px(110)), min(px(560), right - left - 2 * margin)


def _draw_line(line: Line) -> None:
    first, _, second = line.text.partition("\t") if line.kind == "answer" else (line.text, "", "")
    widgets.text(first, theme.ACCENT if second else _COLOURS[line.kind], wrap=True)
    if second:
        imgui.same_line(px(190))
        widgets.text(second, wrap=True)


def draw_recent(game: Sandbox, viewport: Viewport, focus: Focus) -> None:
    lines = game.chat.lines
    if not lines or game.gate() or focus.on_panels:  # the ghost has its caption there
        return
    oldest_ns = game.loop.record.frame_ns - (_SHOWN_SECONDS + _FADE_SECONDS) * 1e9
    recent = list(takewhile(lambda line: line.stamp_ns > oldest_ns, islice(reversed(lines), _RECENT_LINES)))
    if not recent:
        return
    alphas = [min((line.stamp_ns - oldest_ns) / 1e9 / _FADE_SECONDS, 1) for line in recent]
    left, bottom, width = _corner(viewport)
    imgui.set_next_window_size_constraints((width, 0), (width, bottom - viewport.hud_top))
    imgui.push_style_var(imgui.STYLE_WINDOW_BORDERSIZE, 0)
    with widgets.plate("recent", left, bottom, (0, 1), 0.72 * alphas[0]):
        for line, alpha in zip(reversed(recent), reversed(alphas), strict=True):
            imgui.push_style_var(imgui.STYLE_ALPHA, alpha)
            _draw_line(line)
            imgui.pop_style_var()
        imgui.set_scroll_y(imgui.get_scroll_max_y())  # a small window shows the newest lines
    imgui.pop_style_var()


class ChatBox:
    def __init__(self, game: Sandbox, viewport: Viewport) -> None:
        self._viewport, self._game, self._chat = viewport, game, game.chat
        self._log_height = 0.0
        self._focused_for = 0  # frames
        self._hint = "", ""  # a draft, and what to show under it

    def draw(self) -> None:
        left, bottom, width = _corner(self._viewport)
        imgui.set_next_window_position(left, bottom, pivot_y=1)
        imgui.set_next_window_size_constraints((width, 0), (width, bottom))
        imgui.set_next_window_bg_alpha(0.9)
        imgui.begin("##chat", flags=widgets.FIXED | imgui.WINDOW_ALWAYS_AUTO_RESIZE | imgui.WINDOW_NO_SCROLLBAR)
        if self._chat.lines:
            self._draw_log(min(px(240), bottom - px(120)))
        sent, self._chat.draft = widgets.text_input(
            "line",
            self._chat.draft,
            hint="Say something, or type /help",
            limit=MAX_LINE_BYTES,
            focus=True,
            flags=_CALLBACKS,
            callback=self._edit,
        )
        self._focused_for = self._focused_for + 1 if imgui.is_item_active() else 0
        self._draw_hint()
        imgui.end()
        if sent:
            self._chat.send(self._chat.draft)
            self._game.dismiss()

    def _draw_log(self, tallest: float) -> None:
        imgui.begin_child("log", 0, max(min(self._log_height, tallest), px(18)))
        for line in self._chat.lines:
            _draw_line(line)
        self._log_height = imgui.get_cursor_pos_y() - imgui.get_style().item_spacing.y
        if self._focused_for < 3:  # the height takes a frame or two to settle
            imgui.set_scroll_y(self._log_height)
        imgui.end_child()

    def _draw_hint(self) -> None:
        chat = self._chat
        if self._hint[0] != chat.draft:  # suggestions may list a folder
            words = "   ".join(chat.suggestions())
            self._hint = chat.draft, "      ".join(part for part in (chat.usage(), words and f"Tab: {words}") if part)
        x, y, z = self._game.player.body.position
        hint = self._hint[1] or f"You are at {x:.1f} {y:.1f} {z:.1f}.  Enter sends, Esc closes, ↑ brings back a line."
        imgui.push_font(theme.font("small"))
        widgets.text(widgets.shortened(hint, imgui.get_content_region_available_width()), theme.MUTED)
        imgui.pop_font()

    def _edit(self, field: Any) -> int:
        chat = self._chat
        if field.event_flag == imgui.INPUT_TEXT_CALLBACK_ALWAYS:
            if not self._focused_for:  # taking the focus selects the slash, and typing would replace it
                field.cursor_pos = field.selection_start = field.selection_end = field.buffer_text_length
            return 0
        chat.draft = field.buffer
        if field.event_flag == imgui.INPUT_TEXT_CALLBACK_COMPLETION:
            chat.complete()
        else:
            chat.recall(1 if field.event_key == imgui.KEY_UP_ARROW else -1)
        field.delete_chars(0, field.buffer_text_length)
        field.insert_chars(0, widgets.printable(chat.draft))
        return 0
