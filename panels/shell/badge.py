"""The badge that always says whether the body is live or held, why, and which key changes that."""

from collections.abc import Container
from typing import NamedTuple

import imgui

from app.engine.timing import TimeControls
from panels import theme, widgets
from panels.context.services import CLOSE
from panels.shell.bindings import MENU, Bindings
from panels.theme import Colour, packed, px
from panels.widgets.rect import Rect

_NAME_WIDTH, _GAP = 44, 10


class Status(NamedTuple):
    held: bool
    reason: str
    hints: tuple[tuple[str, str], ...]


class _Part(NamedTuple):
    key: str
    words: str
    colour: Colour

    @property
    def width(self) -> float:
        return float(imgui.calc_text_size(self.key + self.words).x + px(_GAP + 16 * bool(self.key)))


def status(gate: str | None, bindings: Bindings, screens: Container[str], *, asking: bool) -> Status:
    panels, close = bindings.label("panels"), bindings.label(CLOSE)
    pointing = (("Left stick", "point"), ("(A)", "click")) if bindings.pad.in_use else ()
    dash = () if bindings.dash in bindings.idle else ((bindings.label(bindings.dash), "dash"),)
    if gate is None and bindings.pad.in_use:
        return Status(
            False, "", (*dash, (bindings.label("pick_next"), "pick a setting"), (bindings.label(MENU), "menu"))
        )
    if gate is None:
        return Status(False, "", (*dash, (panels, "tune"), (bindings.label("help"), "keys")))
    if asking:
        return Status(True, "a dialog is open", (*pointing, (close, "cancel")))
    if gate == "panel":
        return Status(True, "the panels have focus", ((panels, "or click the view to play"),))
    if gate == "editing":
        return Status(True, gate, ((bindings.label("edit"), "play from the ring"), (panels, "play on where you were")))
    if gate == "loading":
        return Status(True, "loading terrain", ())
    if gate == "paused":
        return Status(True, "paused", ((bindings.label("pause"), "resume"),) if "pause" in bindings.hotkeys else ())
    if gate == "menu" or gate in screens:
        return Status(True, gate, (*pointing, (close, "close")))
    return Status(True, gate, ())


def draw_in_bar(room: Rect, view: Rect, status: Status, time: TimeControls) -> None:
    """In the current window, over the middle of the view if `room` allows."""
    parts, width = _fitted(status, time, room.width - px(16))
    left = min(max(view.centre[0] - width / 2, room.left + px(8)), room.right - px(8) - width)
    imgui.set_cursor_screen_pos((round(left), round(room.centre[1] - imgui.get_font_size() / 2)))
    _draw(status.held, parts)


def draw_over_view(view: Rect, status: Status, time: TimeControls) -> None:
    imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (px(10), px(4)))
    with widgets.plate("badge", view.left + px(8), view.top + px(6), on_top=True):
        _draw(status.held, _fitted(status, time, view.width - px(36))[0])
    imgui.pop_style_var()


def _fitted(status: Status, time: TimeControls, room: float) -> tuple[list[_Part], float]:
    """What follows "Live" or "Held", and the badge's width. Short of room, the keys' words go, then the reason."""
    reason = [_Part("", status.reason, theme.TEXT)] * bool(status.reason)
    tags = [_Part("", "paused", theme.VIOLET)] * (time.paused and status.reason != "paused")
    tags += [_Part("", f"1/{1 / time.rate:.3g} speed", theme.VIOLET)] if 0 < time.rate < 1 else []
    hints = [_Part(key, words, theme.MUTED) for key, words in status.hints]
    keys = [part._replace(words="") for part in hints]
    for parts in (reason + tags + hints, reason + tags + keys, tags + keys, []):
        if (width := px(_NAME_WIDTH) + sum(part.width for part in parts)) <= room:
            break
    return parts, width


def _draw(held: bool, parts: list[_Part]) -> None:
    colour, (x, y) = theme.WARNING if held else theme.GOOD, imgui.get_cursor_screen_pos()
    imgui.get_window_draw_list().add_circle_filled(x + px(4), y + px(9.5), px(4), packed(colour))
    imgui.set_cursor_screen_pos((x + px(14), y))
    widgets.text("Held" if held else "Live", colour, "bold")
    for key, words, ink in parts:
        imgui.same_line(spacing=px(_GAP))
        if key:
            widgets.key_cap(key)
        if key and words:
            imgui.same_line()
        if words:
            widgets.text(words, ink)
