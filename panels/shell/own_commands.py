"""The commands that belong to no panel."""

from collections.abc import Iterator, Sequence
from functools import partial

from app.tuning.editing.preferences import Options
from panels.context import Action, Command, Feature, Host, Hotkey, Panel, Tabs
from panels.shell.focus import FocusOwner

_FIND = "Find anything…"


def own_feature(focus: FocusOwner, host: Host, options: Options, open_palette: Action) -> Feature:
    def toggle_full_screen() -> None:
        options.full_screen = not options.full_screen

    return Feature(
        hotkeys=[
            *focus.hotkeys(),
            Hotkey("palette", "k", "Find an action or a setting", open_palette, menu="View/find", title=_FIND),
            Hotkey(
                "full_screen",
                "f11",
                "Full screen",
                toggle_full_screen,
                menu="View/window",
                checked=lambda: options.full_screen,
            ),
        ],
        commands=[
            # In play Ctrl crouches, so there Ctrl+P has to stay a pause. Ctrl+K comes to the hotkey.
            Command(_FIND, open_palette, "View/find", ["k", "p"], words="command palette search"),
            Command("Quit", host.quit, "File/quit", words="exit close"),
        ],
    )


def panel_commands(panels: Sequence[Panel], tabs: Tabs, focus: FocusOwner) -> Iterator[Command]:
    def show(title: str) -> None:
        focus.to_panels()
        tabs.show(title)

    for panel in panels:
        if focus.editing or not panel.only_editing:
            shown = partial(tabs.shown.__contains__, panel.title)
            yield Command(
                panel.title,
                partial(show, panel.title),
                "View/panels/Panels",
                checked=shown,
                words="show tab",
                kind="Panel",
            )
