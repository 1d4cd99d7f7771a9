"""The running jumps from the side, over a grid of blocks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import imgui

from app.tuning.feel.arcs import Jump
from app.tuning.feel.measure import LIMIT_SECONDS
from panels import theme, widgets
from panels.theme import Colour, packed, px

_HEIGHT, _HEADER, _FOOTER, _MARGIN = 98, 20, 17, 8
_LEAST_CELL = 7
_WALK, _SPRINT = theme.BLUE, theme.ORANGE


class _Picture(NamedTuple):
    grid: list[tuple[float, float, float, float, int]]
    curves: list[tuple[list[tuple[float, float]], int, float]]
    texts: list[widgets.Text]


class ArcPlot:
    def __init__(self) -> None:
        self._key: object = None
        self._picture = _Picture([], [], [])

    def draw(self, now: Jump | None, saved: Jump | None, *, stale: bool) -> None:
        x, y = imgui.get_cursor_screen_pos()
        width, height = max(imgui.get_content_region_available_width(), px(60)), px(_HEIGHT)
        canvas = imgui.get_window_draw_list()
        imgui.push_font(theme.font("small"))
        if now and self._key != (key := (now, saved, stale, x, y, width, height)):
            self._key, self._picture = key, _compose(now, saved or now, (x, y, width, height), stale=stale)
        canvas.add_rect_filled(x, y, x + width, y + height, packed(theme.BACKDROP), px(4))
        for line in self._picture.grid:
            canvas.add_rect_filled(*line)
        for points, colour, thickness in self._picture.curves:
            canvas.add_polyline(points, colour, thickness=thickness)
        for text in self._picture.texts:
            canvas.add_text(*text)
        imgui.pop_font()
        imgui.dummy(width, height)


def _compose(now: Jump, saved: Jump, box: tuple[float, float, float, float], *, stale: bool) -> _Picture:
    x, y, width, height = box
    left, ground = round(x + px(_MARGIN)), round(y + height - px(_FOOTER))
    across, up = width - 2 * px(_MARGIN), height - px(_HEADER + _FOOTER)
    alpha = 0.35 if stale else 1.0
    arcs = [(now.sprinting, packed(_SPRINT, alpha), px(2)), (now.walking, packed(_WALK, alpha), px(2))]
    changed = (saved.walking, saved.sprinting) != (now.walking, now.sprinting)
    if changed:
        arcs[:0] = [(arc, packed(theme.MUTED, 0.8), px(1)) for arc in (saved.walking, saved.sprinting)]
    furthest, highest = (max((point[axis] for arc, *_ in arcs for point in arc), default=0) for axis in (0, 1))
    # One scale for both axes keeps blocks square, and whole blocks keep it still through most of a drag.
    scale = min(across / max(math.ceil(furthest), 4), up / max(math.ceil(highest), 2))
    curves = [
        ([(left + distance * scale, ground - rise * scale) for distance, rise in arc], colour, thickness)
        for arc, colour, thickness in arcs
        if len(arc) > 1
    ]
    picture = _Picture([], curves, [])
    _add_grid(picture, left, ground, (across, up), scale)
    entries = [("Walk", _WALK), ("Sprint", _SPRINT), *([("Saved", theme.MUTED)] if changed else [])]
    _add_legend(picture, left, y + px(2), across, entries)
    if stale or not now.walking:
        words = "Measuring…" if stale else f"No landing within {LIMIT_SECONDS} s"
        picture.texts.append(
            (x + (width - imgui.calc_text_size(words).x) / 2, y + px(44), packed(theme.WARNING), words)
        )
    return picture


def _add_grid(picture: _Picture, left: float, ground: float, room: tuple[float, float], scale: float) -> None:
    cell = next(size for size in _round_sizes() if size * scale >= px(_LEAST_CELL))
    pitch, faint = cell * scale, packed(theme.WHITE, 0.1)
    columns, rows = (int(length / pitch + 1e-6) for length in room)
    right, top = round(left + columns * pitch), round(ground - rows * pitch)
    every = next(count for count in _round_sizes() if count * pitch >= px(36))
    for column in range(columns + 1):
        at, number = round(left + column * pitch), str(column * cell) if column else "0 m"
        picture.grid.append((at, top, at + 1, ground, faint))
        half = imgui.calc_text_size(number).x / 2 if column else px(3)
        if column % every == 0 and at + half < left + room[0] + px(_MARGIN):
            picture.texts.append((at - half, ground, packed(theme.MUTED), number))
    for row in range(rows + 1):
        at = round(ground - row * pitch)
        picture.grid.append((left, at, right + 1, at + 1, faint if row else packed(theme.FAINT)))
    picture.texts.append((left + px(3), top, packed(theme.MUTED), f"{rows * cell} m"))


def _add_legend(picture: _Picture, left: float, top: float, room: float, entries: list[tuple[str, Colour]]) -> None:
    right = left + room
    for name, colour in entries:
        name = widgets.shortened(name, right - left - px(14))
        picture.grid.append((left, top + px(8), left + px(10), top + px(10), packed(colour)))
        picture.texts.append((left + px(14), top, packed(theme.MUTED), name))
        left += imgui.calc_text_size(name).x + px(24)


def _round_sizes() -> Iterator[int]:
    return (digit * 10**power for power in range(9) for digit in (1, 2, 5))
