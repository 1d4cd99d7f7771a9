"""Each trail's apex, distance and airtime, and how they differ from what was played."""

from collections.abc import Iterable

import imgui

from app.tuning.replay.ghosts import Ghosts
from app.tuning.replay.trails import Measures
from panels import theme, widgets
from panels.ghost.trail_styles import StyledTrail, styled_trails
from panels.theme import packed, px

_UNITS = "m", "m", "s"

_OF_JUMP = "Of the marked jump: height above the take-off, distance over the ground to the landing, and time between."
_OF_MOVE = "Of the marked move: how far it rose, its distance over the ground, and how long it took."
_OF_ALL = (
    "No jump was played in this stretch, so these are its greatest rise, start to end, and all time in the air. "
    "A teleport adds no metres."
)
_MEANINGS = {"Played": "What you did.", "Now": "The same keys and mouse under the settings as they are now."}
_COLUMN, _ROW = 57, 17


def names(ghosts: Ghosts) -> list[str]:
    if ghosts.jump is None:
        return ["Rise", "Distance", "Airtime"]
    return ["Rise", "Distance", "Time"] if ghosts.jump.move else ["Apex", "Distance", "Airtime"]


def differences(played: Measures | None, other: Measures | None) -> list[str]:
    if played is None or other is None:
        return ["", "", ""]
    changes = (None if a is None or b is None else b - a for a, b in zip(played, other, strict=True))
    return [text.replace("-", "−") for text in _texts(changes, "+z.2f")]


def why_so_low(ghosts: Ghosts) -> str:
    """Why the ghost's jump is lower than the height that the other panels give, if the key is the reason."""
    jump = ghosts.jump and ghosts.now.jump_near(ghosts.jump)
    held = None if jump is None else ghosts.now.cut_short_after(jump)
    if held is None:
        return ""
    tap = f"held jump for only {held} ms" if held else "only tapped jump"
    return f"You {tap}, so Jump cut keeps this below the full height."


def draw_table(ghosts: Ghosts) -> None:
    imgui.push_font(theme.font("small"))
    _row("", theme.MUTED, names(ghosts))
    move = ghosts.jump.move if ghosts.jump else None
    widgets.help_on_hover(_OF_MOVE if move else _OF_JUMP if ghosts.jump else _OF_ALL)
    played = ghosts.measures(ghosts.played)
    trails = _, now, *_ = styled_trails(ghosts)
    for styled in trails:
        measures = ghosts.measures(styled.trail)
        _row(
            styled.name,
            styled.colour,
            _texts(measures, "z.2f") if measures else ["none" if move else "no jump", "", ""],
            chip=True,
        )
        if styled.pin:
            _pin_actions(ghosts, styled, differences(played, measures))
        else:
            widgets.help_on_hover(_MEANINGS[styled.name])
        if styled is now:
            _row("Change", now.colour if ghosts.parts(ghosts.now) else theme.FAINT, differences(played, measures))
    imgui.pop_font()


def _texts(measures: Iterable[float | None], form: str) -> list[str]:
    return ["–" if value is None else f"{value:{form}} {unit}" for value, unit in zip(measures, _UNITS, strict=True)]


def _pin_actions(ghosts: Ghosts, styled: StyledTrail, changes: list[str]) -> None:
    if imgui.is_item_hovered():
        listed = "".join(f"{name} {change}\n" for name, change in zip(names(ghosts), changes, strict=True) if change)
        widgets.help_on_hover(f"{listed}Click to unpin.", styled.name)
        if styled.pin and imgui.is_mouse_clicked(0):
            ghosts.unpin(styled.pin.slot)


def _row(name: str, colour: theme.Colour, cells: list[str], *, chip: bool = False) -> None:
    canvas, (left, top) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
    width, ink = imgui.get_content_region_available_width(), packed(colour)
    column = max(px(_COLUMN), width * 0.22)
    if chip:
        canvas.add_rect_filled(left, top + px(4), left + px(8), top + px(12), ink, px(2))
    canvas.add_text(left + px(12), top, ink, widgets.shortened(name, width - 3 * column - px(6)))
    for index, cell in enumerate(cells):
        canvas.add_text(left + width - (2 - index) * column - imgui.calc_text_size(cell).x, top, ink, cell)
    imgui.dummy(width, px(_ROW) - imgui.get_style().item_spacing.y)
