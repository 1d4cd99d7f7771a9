"""How far a watched recording has come."""

import imgui

from app.games.replay import Replay
from panels import theme, widgets
from panels.context import Feature, Focus, Hotkey, KeyLabel, PanelContext, Viewport
from panels.theme import px


def feature(context: PanelContext) -> Feature:
    world = context.world
    assert isinstance(world, Replay)
    hotkeys = [
        Hotkey(
            "watch_again",
            "r",
            "Watch again",
            lambda: context.host.open_game(world.name),
            button="pad_y",
            menu="Game/play",
        )
    ]
    if game := world.opened_from:
        hotkeys.append(
            Hotkey(
                "stop_watching",
                "enter",
                "Go back",
                lambda: context.host.open_game(game),
                button="pad_x",
                menu="Game/play",
            )
        )
    return Feature(hotkeys=hotkeys, huds=[lambda: _draw(world, context.viewport, context.focus, context.key_label)])


def _draw(world: Replay, viewport: Viewport, focus: Focus, key_label: KeyLabel) -> None:
    playback = world.playback
    if focus.on_panels:
        return
    with widgets.plate("replay", viewport.free.centre[0], viewport.hud_top, (0.5, 0)):
        if world.opened_from:
            widgets.text(widgets.shortened(world.caption, px(220)), theme.ACCENT, "bold")
            imgui.same_line(spacing=px(14))
            widgets.key_hint(key_label("stop_watching"), "go back")
        widgets.text("The end" if playback.steps == playback.length else "Replay", font="bold")
        imgui.same_line()
        widgets.text(f"{playback.steps / 1000:.1f} of {playback.length / 1000:.1f} s", theme.MUTED)
        imgui.same_line(spacing=px(14))
        widgets.key_hint(key_label("watch_again"), "watch again")
        imgui.progress_bar(playback.steps / playback.length, (px(270), px(5)), " ")
        if playback.first_difference is not None:
            widgets.text(f"Differs from the recording since step {playback.first_difference:,}", theme.ERROR)
