"""Which lanes a timeline of some height has. Lanes share rows when it is low, and get their own as it grows."""

from collections.abc import Mapping
from typing import NamedTuple

from panels.theme import px

ALL_ACTIONS = 2**64 - 1
HEIGHT, SPEED, RISE = range(3)
RULER = 15

_LINE, _STICK = 15, 20
# In the order in which they get a row, with the least height of each.
_OPTIONAL = {"Jump": _LINE, "Speed": 28, "Gate": _LINE, "Ticks": _LINE}
_OPTIONAL |= {"Grounded": _LINE, "Uploads": _LINE, "Key wait": _LINE}
_ALWAYS = RULER + 2 * 30 + 2 * _LINE
_KEPT_FOR_PLOTS = 0.25  # of the height beyond that

HELP = {
    "Frames": "Each bar is as wide and as tall as its frame took, split by phase. Zoom in to see the phases in order.",
    "Phases": "What the main thread was doing. A white line is a frame's frame_ns.",
    "Key wait": "Each frame's longest stretch without a look at the keyboard: how late a stamp can be on this machine.",
    "Uploads": "Chunk meshes sent to the GPU.",
    "Gate": "Whether the body was live or held, and why.",
    "Steps": "The body's 1 ms steps, at the times they stand for. Amber took a key edge and green jumped. "
    "Steps of one shade ran in one frame.",
    "Ticks": "When each gameplay tick ran.",
    "Stick": "The stick that each step took. Amber is forward and back; the white line rises for right.",
    "Moves": "Which move had the body. An air jump or a wall jump starts with a white line and lasts while it rises.",
    "Height": "The height of the soles after each step. Orange is the coyote window and blue the jump buffer.",
    "Speed": "Speed along the ground after each step.",
    "Rise": "Upward speed after each step.",
    "Grounded": "Green on the ground, blue in water.",
}
KEYS_HELP = "A bar while the key is down. Click an edge to follow it to the screen. Red is a press that did not fire."


class Lane(NamedTuple):
    kind: str
    top: int
    bottom: int
    argument: int = 0


class Row(NamedTuple):
    """A labelled strip. `actions` is the mask of those whose edges it shows."""

    label: str
    top: int
    bottom: int
    actions: int = 0


class Layout(NamedTuple):
    rows: list[Row]
    lanes: list[Lane]


def lay_out(height: int, used: Mapping[str, int], zoomed: bool, stick: bool = False, moves: bool = False) -> Layout:
    """`used` has the label and mask of each action that could have a row, Jump among them."""
    own, keys = _choose(height / px(1) - _LINE * moves, used, stick)
    plan = [("Frames", 30, 2)]
    plan += [(name, _LINE, 0) for name in ("Key wait", "Uploads", "Gate") if name in own]
    plan += [(name, _LINE, 0) for name in ("Steps", "Ticks") if name in own]
    first_key = len(plan)
    plan += [(name, _LINE, 0) for name, _ in keys]
    plan += [("Stick", _STICK, 1)] if "Stick" in own else []
    plan += [("Moves", _LINE, 0)] if moves else []
    plan += [("Height", 30, 3)]
    plan += [item for item in (("Grounded", _LINE, 0), ("Speed", 28, 1), ("Rise", 28, 1)) if item[0] in own]

    room, needed = height - px(RULER), px(sum(item[1] for item in plan))
    if moves and room < needed:  # Frames gives up half its height for that row, then all rows shrink alike
        plan[0], needed = ("Frames", _LINE, 2), needed - px(30 - _LINE)
    shrink = min(room / needed, 1) if moves else 1
    spare, weights = room - needed * shrink, sum(item[2] for item in plan)
    rows, top, gap = [], px(RULER), max(round(px(1)), 1)
    for index, (label, least, weight) in enumerate(plan):
        bottom = top + px(least) * shrink + spare * weight / weights
        actions = keys[index - first_key][1] if 0 <= index - first_key < len(keys) else 0
        rows.append(Row(label, round(top), max(round(bottom) - gap, round(top)), actions))
        top = bottom
    if zoomed:
        rows[:1] = _with_phases(rows[0], gap)
    bands = [Lane("band", row.top, row.bottom) for row in rows]
    lanes = [lane for row in rows for lane in _lanes(row, own, used["Jump"])]
    if stick and "Stick" not in own:
        lanes.insert(0, Lane("stick", *next(row[1:3] for row in rows if row.actions)))
    return Layout(rows, [*bands, *lanes, _verdicts(rows, zoomed)])


def _choose(height: float, used: Mapping[str, int], stick: bool) -> tuple[set[str], list[tuple[str, int]]]:
    """The lanes that get a row of their own, and the label and mask of each row of keys."""
    spare, own = (height - _ALWAYS) * (1 - _KEPT_FOR_PLOTS), {"Steps"}
    for name, least in (({"Stick": _STICK} if stick else {}) | _OPTIONAL).items():
        spare -= least
        if spare >= 0:
            own.add(name)
    if "Jump" not in own:
        return own, [("Keys", ALL_ACTIONS)]
    others = [(label, mask) for label, mask in used.items() if label != "Jump"]
    room = max(int(spare // _LINE), 0)
    if spare - _LINE * len(others) >= 28:
        own.add("Rise")
    if 0 < len(others) <= room + 1:
        return own, [*others, ("Jump", used["Jump"])]
    keys = [*others[:room], ("Jump", used["Jump"])]
    rest = ALL_ACTIONS
    for _, mask in keys:
        rest &= ~mask
    return own, [("Other keys", rest), *keys]


def _with_phases(frames: Row, gap: int) -> list[Row]:
    split = frames.bottom - round(px(20))
    if split - frames.top < px(24):
        return [frames._replace(label="Phases")]
    return [frames._replace(bottom=split - gap), Row("Phases", split, frames.bottom)]


def _has_headroom(row: Row) -> bool:
    return row.bottom - row.top >= px(50)


def _verdicts(rows: list[Row], zoomed: bool) -> Lane:
    """Their words go above the arc or, where they would hide it, over steps that are too small to read."""
    steps, height = (
        next(row for row in rows if row.label == label and not row.actions) for label in ("Steps", "Height")
    )
    return Lane("verdicts", height.top if zoomed or _has_headroom(height) else steps.top, height.bottom)


def _lanes(row: Row, own: set[str], jump: int) -> list[Lane]:
    label, top, bottom, actions = row
    middle, strip = (top + bottom) // 2, max(bottom - round(px(3)), top)
    if actions == ALL_ACTIONS:
        return [Lane("keys", top, middle, actions & ~jump), Lane("keys", middle, bottom, jump)]
    if actions:
        return [Lane("keys", top, bottom, actions)]
    if label in ("Frames", "Phases"):
        floor = bottom if "Gate" in own else strip
        lanes = [Lane("bars" if label == "Frames" else "phases", top, floor), Lane("gate", floor, bottom)]
        return lanes if "Key wait" in own or label == "Phases" else [*lanes, Lane("unpumped", top, floor)]
    if label == "Steps" and "Ticks" not in own:
        split = bottom - (bottom - top) // 3
        return [Lane("steps", top, split), Lane("ticks", split + 1, bottom)]
    if label == "Height":
        floor = bottom if "Grounded" in own else strip
        speed = [] if "Speed" in own else [Lane("curve", top, floor, SPEED)]
        ceiling = top + round(px(_LINE)) if _has_headroom(row) else top
        marks = [Lane("windows", top, floor), Lane("ground", floor, bottom)]
        return [*marks, *speed, Lane("curve", ceiling, floor, HEIGHT)]
    if label in ("Speed", "Rise"):
        return [Lane("curve", top, bottom, SPEED if label == "Speed" else RISE)]
    return [Lane({"Grounded": "ground", "Key wait": "unpumped"}.get(label, label.lower()), top, bottom)]
