"""What the Steps and Timeline panels share: their colours, and a frame's numbers."""

from collections.abc import Iterable

import imgui

from app._core import FrameFacts, History, Plotter
from panels import theme, widgets
from panels.theme import Colour, packed, px
from panels.widgets import Text, counted
from panels.widgets.move_styles import MOVE_COLOURS

PHASES: dict[str, tuple[Colour, str]] = {
    "steps": (theme.BLUE, "Body steps"),
    "ticks": (theme.GREEN, "Gameplay ticks"),
    "upload": (theme.ORANGE, "Chunk uploads"),
    "draw": (theme.VIOLET, "Drawing the world"),
    "panels": (theme.TEAL, "Drawing panels"),
    "swap": (theme.ACCENT_DIM, "Swap and vsync"),
    "wait": (theme.HOVERED, "Waiting for the cap"),
    "input": (theme.AMBER, "Reading input"),
}
CURVES = (theme.WHITE, theme.TEAL, theme.PINK)
"""Height, speed and rise."""
COLOURS = {
    "background": theme.BACKDROP,
    "grid": theme.FIELD,
    "text": theme.TEXT,
    "muted": theme.MUTED,
    "step": theme.BLUE,
    "tick": theme.GREEN,
    "key": theme.AMBER,
    "good": theme.GOOD,
    "bad": theme.ERROR,
    "held": theme.WARNING,
    "slowed": theme.VIOLET,
    "unpumped": theme.MUTED,
    "coyote": theme.ORANGE,
    "buffer": theme.BLUE,
}
PLOTTER = Plotter(
    {name: packed(colour) for name, colour in (COLOURS | MOVE_COLOURS).items()},
    [packed(colour) for colour in CURVES],
    [packed(PHASES[phase][0]) for phase in History.PHASES],
)


def legend(entries: Iterable[tuple[str, Colour]], x: float, y: float) -> list[Text]:
    """One row. `widgets.legend` would measure every name in every frame."""
    texts, indent = [], imgui.calc_text_size("◆ ").x
    for name, colour in entries:
        texts += [(round(x), y, packed(colour), "◆"), (round(x + indent), y, packed(theme.MUTED), name)]
        x += indent + imgui.calc_text_size(name).x + px(9)
    return texts


def milliseconds(ns: float, decimals: int = 2) -> str:
    return f"{ns / 1e6:,.{decimals}f} ms"


def seconds(ns: float) -> str:
    """A reading of the clock."""
    return f"{ns / 1e9:.6f} s"


def fact(name: str, value: str, colour: Colour | None = None, chip: Colour | None = None, width: float = 200) -> None:
    """A row of a window that fits its content, with the value ending `width` from the row's start."""
    x, y = imgui.get_cursor_screen_pos()
    if chip:
        imgui.get_window_draw_list().add_rect_filled(x, y + px(4), x + px(8), y + px(12), packed(chip), px(2))
        imgui.set_cursor_screen_pos((x + px(13), y))
    widgets.text(name, theme.MUTED)
    imgui.same_line()
    start = x + px(width) - imgui.calc_text_size(widgets.printable(value)).x
    imgui.set_cursor_screen_pos((max(start, imgui.get_cursor_screen_pos().x), y))
    widgets.text(value, colour)


def describe_frame(frame: FrameFacts) -> None:
    """The body of a tooltip."""
    widgets.text(f"Frame {frame.number:,}: {milliseconds(frame.length_ns)}", font="bold")
    fact("Stamped at", seconds(frame.frame_ns))
    fact("Ran", f"{counted(frame.steps, 'step')}, {counted(frame.ticks, 'tick')}")
    if frame.uploads:
        fact("Uploaded", counted(frame.uploads, "chunk"))
    if frame.gate:
        fact("Body held", frame.gate, theme.WARNING)
    if 0 < frame.rate < 1:
        fact("Slow motion", f"1/{1 / frame.rate:.3g}", theme.VIOLET)
    if frame.stalled:
        widgets.text("Came after a stall of over 250 ms", theme.ERROR)
    imgui.separator()
    for phase, length_ns in zip(History.PHASES, frame.phases_ns, strict=True):
        fact(PHASES[phase][1], milliseconds(length_ns), chip=PHASES[phase][0])
    imgui.separator()
    fact("Longest key wait", milliseconds(frame.unpumped_ns), chip=COLOURS["unpumped"])
