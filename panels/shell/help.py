"""The list of keys as they are bound now, and the first start's short version. Neither holds the body."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import imgui

from app.engine.keys import gesture_label
from panels import theme, widgets
from panels.context import HUD_ROW, Feature, KeyLabel, Viewport
from panels.shell.bindings import MENU, Bindings
from panels.shell.commands import menu_order, shortcut_label
from panels.theme import px

_COLUMN_WIDTH, _ROW_HEIGHT = 300, 22
_LEAST_START = 4
_BESIDE_HUD = 800  # a narrower view has no room beside a game's prompts

Row = tuple[str, str]  # a key and what it does; a heading has no key


def draw_pointer(viewport: Viewport, key_label: KeyLabel) -> None:
    x, y = viewport.free.right - px(8), viewport.hud_top + px(HUD_ROW) * (viewport.free.width < px(_BESIDE_HUD))
    with widgets.plate("welcome", x, y, (1, 0), 0.88):
        walking = " ".join(dict.fromkeys(key_label(action) for action in ("forward", "left", "back", "right")))
        _draw_column(
            [
                (walking, "Walk"),
                (key_label("jump"), "Jump"),
                (key_label("panels"), "Tune that jump"),
                (key_label(MENU), "Other games"),
                (key_label("help"), "See all the keys"),
            ]
        )


def draw(size: tuple[int, int], bindings: Bindings, features: Feature) -> None:
    width, height = size
    columns = _columns(_sections(bindings, features), max(int((height - px(110)) / px(_ROW_HEIGHT)), 4))
    fitting = max(int((width - px(40)) / px(_COLUMN_WIDTH)), 1)
    imgui.push_style_var(imgui.STYLE_WINDOW_PADDING, (px(18), px(12)))
    with widgets.plate("help", width / 2, height / 2, (0.5, 0.5), 1.0, on_top=True):
        for index, column in enumerate(columns[:fitting]):
            if index:
                imgui.same_line(spacing=px(28))
            _draw_column(column)
        imgui.separator()
        page = f"{bindings.label(MENU)} → {'Pad buttons' if bindings.pad.in_use else 'Keys'}"
        more = f"{page} lists the rest." if len(columns) > fitting else f"Change them under {page}."
        widgets.key_hint(bindings.label("help"), f"closes this. {more}")
    imgui.pop_style_var()


def _sections(bindings: Bindings, features: Feature) -> list[list[Row]]:
    listed = (bindings.buttons if bindings.pad.in_use else bindings.keys).current.keys() - bindings.idle
    sections = [
        [("", title), *_merged((bindings.label(action), words) for action, words in group.items() if action in listed)]
        for title, group in bindings.groups.items()
        if group
    ]
    sections[-1].insert(1, (bindings.label(MENU), "Menu, or close what is open"))
    focused = [("", "With the panels focused"), ("Left click", "On the view: back to play")]
    focused += [hint for tool in features.mouse_tools if not tool.title for hint in tool.hints]
    commands = features.commands
    for tool in features.mouse_tools:
        if tool.title and tool.active():
            focused, taken = [("", tool.title), *tool.hints], {key for one in tool.commands for key in one.shortcuts}
            commands = [*tool.commands, *(one for one in commands if taken.isdisjoint(one.shortcuts))]
    focused = [(gesture_label(gesture), words) for gesture, words in focused]
    commands = sorted(commands, key=menu_order)
    focused += [(shortcut_label(key), one.label.removesuffix("…")) for one in commands for key in one.shortcuts]
    return [*sections, focused]


def _merged(rows: Iterable[Row]) -> Iterator[Row]:
    """Rows such as "Slot 1" on 1 to "Slot 9" on 9 become one."""
    for words, run in groupby(rows, lambda row: row[1].removesuffix(f" {row[0]}") if row[0].isdigit() else row[1]):
        first, *rest = run
        yield from [(f"{first[0]}-{rest[-1][0]}", words)] if rest and first[0].isdigit() else [first, *rest]


def _columns(sections: list[list[Row]], most_rows: int) -> list[list[Row]]:
    """Keep each section whole where it fits, in columns about as tall as the longest."""
    rows = min(most_rows, max(map(len, sections)) + 2)
    columns: list[list[Row]] = [[]]
    for section in sections:
        needed = len(section) if len(section) <= rows else _LEAST_START  # a longer one is split wherever it starts
        if columns[-1] and len(columns[-1]) + needed > rows:
            columns.append([])
        for row in section:
            if len(columns[-1]) == rows:
                columns.append([])
            columns[-1].append(row)
    return columns


def _draw_column(rows: list[Row]) -> None:
    indent = max(imgui.calc_text_size(key).x for key, _ in rows) + px(20)
    imgui.begin_group()
    for index, (key, words) in enumerate(rows):
        if key:
            widgets.key_cap(key)
            imgui.same_line(indent)
            widgets.text(words)
        else:
            if index:
                imgui.dummy(0, px(6))
            widgets.text(words, theme.ACCENT, "bold")
    imgui.end_group()
