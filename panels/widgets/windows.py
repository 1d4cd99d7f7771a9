"""Tooltips, dialogs and plates."""

from collections.abc import Iterator
from contextlib import contextmanager

import imgui

from panels import theme
from panels.theme import px
from panels.widgets.placement import centre_next_window
from panels.widgets.texts import text, wrapped_at

FIXED = imgui.WINDOW_NO_TITLE_BAR | imgui.WINDOW_NO_RESIZE | imgui.WINDOW_NO_MOVE | imgui.WINDOW_NO_COLLAPSE
PASSIVE = FIXED | imgui.WINDOW_NO_INPUTS | imgui.WINDOW_NO_FOCUS_ON_APPEARING | imgui.WINDOW_NO_SCROLLBAR
_TOP_LAYER = 1 << 25  # ImGuiWindowFlags_Tooltip, which pyimgui does not name


@contextmanager
def tooltip() -> Iterator[None]:
    """A tooltip at the mouse, whose text wraps."""
    imgui.push_style_var(imgui.STYLE_ALPHA, 1.0)
    imgui.begin_tooltip()
    with wrapped_at(min(px(330), imgui.get_io().display_size.x - px(24))):
        yield
    imgui.end_tooltip()
    imgui.pop_style_var()


def help_on_hover(words: str, title: str = "") -> None:
    """Explain the last item while the mouse rests on it, but not while it is being dragged."""
    if words and imgui.is_item_hovered(imgui.HOVERED_ALLOW_WHEN_DISABLED) and not imgui.is_item_active():
        with tooltip():
            if title:
                text(title, font="bold")
            text(words, theme.MUTED if title else None, "body")


@contextmanager
def dialog(label: str, title: str = "", width: float = 380, height: float = 0) -> Iterator[None]:
    """A centred window, for a game's screens. To ask a question from a panel, use `Focus.ask`."""
    centre_next_window(width, height)
    imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (round(px(18)), round(px(14))))
    imgui.begin(f"##{label}", flags=FIXED | imgui.WINDOW_ALWAYS_AUTO_RESIZE)
    imgui.pop_style_var()
    imgui.push_style_var(imgui.STYLE_ITEM_SPACING, (px(8), px(6)))
    if title:
        text(title, font="large", wrap=True)
    yield
    imgui.pop_style_var()
    imgui.end()


@contextmanager
def plate(
    label: str, x: float, y: float, anchor: tuple[float, float] = (0, 0), alpha: float = 0.9, *, on_top: bool = False
) -> Iterator[None]:
    """A small window over the game that fits its content and takes no input, for HUDs."""
    imgui.set_next_window_position(x, y, pivot_x=anchor[0], pivot_y=anchor[1])
    imgui.set_next_window_bg_alpha(alpha)
    imgui.begin(f"##{label}", flags=PASSIVE | imgui.WINDOW_ALWAYS_AUTO_RESIZE | (_TOP_LAYER if on_top else 0))
    yield
    imgui.end()
