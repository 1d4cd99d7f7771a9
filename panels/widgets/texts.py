"""Text, headings and key caps."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import imgui

from panels import theme
from panels.theme import Colour, FontName, packed, px

Text = tuple[float, float, int, str]
"""Laid out once and drawn in many frames: X, Y, packed colour and words."""

_BREAKS_IN_A_WORD = re.compile(r'[.,;!?"]\S')
_wrap_edges: list[float] = []  # ImGui does not tell its own


def printable(text: str) -> str:
    """Replace what ImGui cannot take: the undecodable bytes of a file name, and NUL."""
    return (text if text.isascii() else text.encode(errors="replace").decode()).replace("\0", "?")


def text(text: str, colour: Colour | None = None, font: FontName | None = None, *, wrap: bool = False) -> None:
    if font:
        imgui.push_font(theme.font(font))
    text = printable(text)
    if wrap:
        imgui.push_text_wrap_pos(0.0)
        text = broken_at_spaces(text, imgui.get_content_region_available_width())
    elif _wrap_edges:
        text = broken_at_spaces(text, _wrap_edges[-1] - imgui.get_cursor_pos_x())
    if colour:
        imgui.text_colored(text, *colour)
    else:
        imgui.text_unformatted(text)
    if wrap:
        imgui.pop_text_wrap_pos()
    if font:
        imgui.pop_font()


@contextmanager
def wrapped_at(edge: float) -> Iterator[None]:
    """All `text` inside wraps at that distance from the window's left."""
    imgui.push_text_wrap_pos(edge)
    _wrap_edges.append(edge)
    try:
        yield
    finally:
        _wrap_edges.pop()
    imgui.pop_text_wrap_pos()


def broken_at_spaces(text: str, width: float) -> str:
    """ImGui also breaks lines after any punctuation, which splits numbers and leaves a full stop on its own."""
    if not _BREAKS_IN_A_WORD.search(text):
        return text
    whole = imgui.calc_text_size(text).x
    return text if whole <= width else _broken(text, width, whole)


@lru_cache(maxsize=128)
def _broken(text: str, width: float, _whole: float) -> str:
    """`_whole` tells fonts apart. A word that is wider than a line, such as a path, is left for ImGui to cut."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            if imgui.calc_text_size(f"{lines[-1]} {word}").x <= width:
                lines[-1] += f" {word}"
            else:
                lines[-1] += " "
                lines.append(word)
    return "\n".join(lines)


def note(words: str, colour: Colour = theme.MUTED) -> None:
    """Small wrapped text, for explanations and empty states."""
    text(words, colour, "small", wrap=True)


def heading(words: str) -> None:
    imgui.dummy(0, px(2))
    text(words, font="bold")
    imgui.separator()


def shortened(text: str, width: float) -> str:
    """The text, cut with an ellipsis to fit `width` pixels in the current font."""
    text = printable(text)
    if imgui.calc_text_size(text).x <= width:
        return text
    text = text[: max(0, int(width / px(2)))]
    while text and (excess := imgui.calc_text_size(text + "…").x - width) > 0:
        text = text[: -max(1, int(excess / imgui.get_font_size()))]
    return text + "…"


def end_of(text: str, width: float) -> str:
    """Like `shortened`, but it cuts the start, since the end of a path says the most."""
    text = printable(text)
    while text[2:] and imgui.calc_text_size(text).x > width:
        text = "…" + text[2:]
    return text


def shadowed_text(
    canvas: Any, x: float, y: float, text: str, colour: Colour = theme.WHITE, anchor: tuple[float, float] = (0, 0)
) -> None:
    """Text on a draw list with a dark edge, to read over a cloud. `anchor` (0.5, 0.5) centres it on the point."""
    text = printable(text)
    width, height = imgui.calc_text_size(text)
    x, y, offset = round(x - width * anchor[0]), round(y - height * anchor[1]), max(1, round(px(1)))
    for across, down in (-offset, -offset), (offset, -offset), (-offset, offset), (offset, offset):
        canvas.add_text(x + across, y + down, packed(theme.SHADOW, colour[3]), text)
    canvas.add_text(x, y, packed(colour), text)


def draw_texts(texts: Iterable[Text], left: float, top: float) -> None:
    add_text = imgui.get_window_draw_list().add_text
    for x, y, colour, words in texts:
        add_text(left + x, top + y, colour, words)


def key_cap(key: str) -> None:
    """A key's name drawn as a key, one text line tall."""
    width, height = imgui.calc_text_size(key)
    cap = max(width + px(10), height)
    x, y = imgui.get_cursor_screen_pos()
    canvas = imgui.get_window_draw_list()
    canvas.add_rect_filled(x, y, x + cap, y + height, packed(theme.HOVERED), px(4))
    canvas.add_text(x + (cap - width) / 2, y, packed(theme.WHITE), key)
    imgui.dummy(cap, height)


def key_hint(key: str, words: str) -> None:
    key_cap(key)
    imgui.same_line()
    text(words, theme.MUTED)
