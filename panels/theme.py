"""Every colour, font and spacing of the studio.

Sizes are written for a scale of 1 and go through `px`. The font's digits all have one width, so numbers that change
every frame stand still without a monospaced face.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import font_source_sans_pro
import imgui

Colour = tuple[float, float, float, float]
FontName = Literal["body", "bold", "small", "large", "title"]


def _rgb(code: int, alpha: float = 1.0) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


CLEAR = _rgb(0x000000, 0.0)
SHADOW = _rgb(0x000000, 0.6)
BACKDROP = _rgb(0x0C0F14)  # the load screen, plot backgrounds
PANEL = _rgb(0x151920)
SEAM = _rgb(0x2A313D)  # between docks
FIELD = _rgb(0x242B36)
RAISED = _rgb(0x313A48)
HOVERED = _rgb(0x404B5D)
BORDER = _rgb(0xFFFFFF, 0.09)
TINT = _rgb(0xAAC4F0, 0.11)
TINT_LIT = _rgb(0xAAC4F0, 0.19)

WHITE = _rgb(0xFFFFFF)
TEXT = _rgb(0xE4E8EF)
MUTED = _rgb(0x9AA4B5)
FAINT = _rgb(0x667083)

ACCENT = _rgb(0x5AA9F5)
ACCENT_DIM = _rgb(0x2B5F96)
GOOD = _rgb(0x5FD08D)
WARNING = _rgb(0xF2B84B)  # also "changed" and "held"
ERROR = _rgb(0xF2726B)
WOUND = _rgb(0xC4121A)  # the edges of the view when the player is hit

BLUE, GREEN, AMBER, RED = ACCENT, GOOD, WARNING, ERROR
VIOLET = _rgb(0xB18CF2)
TEAL = _rgb(0x4CCFD0)
PINK = _rgb(0xEE8AC4)
ORANGE = _rgb(0xF2934E)
LIME = _rgb(0xCFE05A)
SERIES = (BLUE, ORANGE, GREEN, VIOLET, TEAL, PINK, AMBER, RED)  # for plots, in the order that tells them apart best

_LATIN = [0x20, 0x17F, 0x2013, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212]
_WIDE = [*_LATIN, 0x218, 0x21B, 0x384, 0x3CE, 0x400, 0x45F, 0x20AC, 0x20AC, 0x221E, 0x221E, 0x2248, 0x2265]
_SHAPES = [0x25B2, 0x25C6, 0x2713, 0x2713]
_FACES: dict[FontName, tuple[str, int, list[int]]] = {
    "body": ("SourceSansPro", 18, _WIDE + _SHAPES),  # first, which makes it ImGui's default
    "bold": ("SourceSansProSemibold", 18, _WIDE + _SHAPES),
    "small": ("SourceSansPro", 16, _WIDE + _SHAPES),
    "large": ("SourceSansProSemibold", 27, _LATIN),
    "title": ("SourceSansProSemibold", 48, _LATIN),
}

_SIZES: dict[str, float | tuple[float, float]] = {
    "window_padding": (10, 8),
    "window_min_size": (4, 4),
    "frame_padding": (7, 2),
    "cell_padding": (4, 2),
    "item_spacing": (6, 4),
    "item_inner_spacing": (5, 4),
    "indent_spacing": 14,
    "scrollbar_size": 10,
    "grab_min_size": 8,
    "window_rounding": 7,
    "child_rounding": 4,
    "popup_rounding": 6,
    "frame_rounding": 4,
    "grab_rounding": 3,
    "tab_rounding": 4,
    "scrollbar_rounding": 5,
}

_ROLES: dict[Colour, tuple[str, ...]] = {
    TEXT: ("TEXT",),
    MUTED: ("TEXT_DISABLED",),
    PANEL: ("WINDOW_BACKGROUND", "TITLE_BACKGROUND", "TITLE_BACKGROUND_ACTIVE", "MENUBAR_BACKGROUND"),
    _rgb(0x1C222B): ("POPUP_BACKGROUND",),
    CLEAR: ("CHILD_BACKGROUND", "SCROLLBAR_BACKGROUND", "BORDER_SHADOW", "RESIZE_GRIP", "TAB", "TAB_UNFOCUSED"),
    BORDER: ("BORDER", "SEPARATOR", "TABLE_BORDER_LIGHT", "TABLE_BORDER_STRONG"),
    TINT: ("FRAME_BACKGROUND", "TABLE_HEADER_BACKGROUND"),
    TINT_LIT: ("BUTTON", "HEADER", "FRAME_BACKGROUND_HOVERED", "FRAME_BACKGROUND_ACTIVE", "TAB_ACTIVE"),
    HOVERED: ("BUTTON_HOVERED", "HEADER_HOVERED", "TAB_HOVERED", "SCROLLBAR_GRAB"),
    FAINT: ("SCROLLBAR_GRAB_HOVERED", "SCROLLBAR_GRAB_ACTIVE"),
    ACCENT_DIM: ("BUTTON_ACTIVE", "HEADER_ACTIVE", "TEXT_SELECTED_BACKGROUND"),
    _rgb(0x3F7FC0): ("SLIDER_GRAB",),
    ACCENT: ("CHECK_MARK", "SLIDER_GRAB_ACTIVE", "PLOT_LINES", "PLOT_HISTOGRAM", "SEPARATOR_HOVERED", "NAV_HIGHLIGHT"),
    WARNING: ("PLOT_LINES_HOVERED", "PLOT_HISTOGRAM_HOVERED"),
    _rgb(0xFFFFFF, 0.03): ("TABLE_ROW_BACKGROUND_ALT",),
    SHADOW: ("MODAL_WINDOW_DIM_BACKGROUND",),
}


@dataclass
class _Applied:
    scale: float = 1.0
    fonts: dict[FontName, Any] = field(default_factory=dict)


_applied = _Applied()  # belongs to the ImGui context, of which there is also just one


def px(size: float) -> float:
    """A length in pixels at the current scale."""
    return size * _applied.scale


def font(name: FontName) -> Any:
    """For `imgui.push_font` or `with imgui.font(...)`. Do not keep it: a change of scale replaces it."""
    return _applied.fonts[name]


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


@lru_cache(maxsize=1024)
def packed(colour: Colour, alpha: float = 1.0) -> int:
    """The colour as draw lists take it."""
    red, green, blue, opacity = (round(255 * min(max(part, 0.0), 1.0)) for part in faded(colour, alpha))
    return opacity << 24 | blue << 16 | green << 8 | red


def apply(scale: float) -> None:
    """Style the current ImGui context and rebuild its fonts. Call it between frames, then upload the font atlas."""
    _applied.scale = scale
    style = imgui.get_style()
    for name, size in _SIZES.items():
        setattr(style, name, tuple(round(px(part)) for part in size) if isinstance(size, tuple) else round(px(size)))
    for colour, roles in _ROLES.items():
        for role in roles:
            style.colors[getattr(imgui, f"COLOR_{role}")] = colour
    _build_fonts()


def _build_fonts() -> None:
    atlas = imgui.get_io().fonts
    atlas.clear()
    ranges = []  # the atlas points into these until it is built
    for name, (face, size, glyphs) in _FACES.items():
        ranges.append(imgui.GlyphRanges([*glyphs, 0]))
        config = imgui.FontConfig(oversample_h=2 if px(size) < 24 else 1, oversample_v=1, rasterizer_multiply=1.15)
        path = font_source_sans_pro.font_files_ttf[face]
        _applied.fonts[name] = atlas.add_font_from_file_ttf(path, round(px(size)), config, ranges[-1])
    atlas.get_tex_data_as_alpha8()
