"""The gym's HUD: the station, what the settings do there, the colours' meaning and the keys."""

import math
from functools import partial

import imgui

from app.games.gym import Gym
from app.games.gym.readings import Verdict
from panels import theme, widgets
from panels.context import Feature, KeyLabel, PanelContext, Viewport
from panels.theme import px

_WALKING, _FAILS = ("Clears walking", theme.GREEN), ("Fails", theme.RED)
_REACHES = ("Reaches", theme.GREEN)
_NO_LANDING = ("No landing", theme.FAINT)
_WIDEST = 620


def feature(context: PanelContext) -> Feature:
    assert isinstance(context.world, Gym)
    return Feature(huds=[partial(_draw, context.world, context.viewport, context.key_label)])


def _draw(gym: Gym, viewport: Viewport, key_label: KeyLabel) -> None:
    if viewport.detached:
        return
    free = viewport.free
    width = min(free.width - px(36), px(_WIDEST))
    with widgets.plate("gym", free.left + px(8), viewport.hud_top):
        imgui.push_text_wrap_pos(width)
        widgets.text(gym.station.title, font="bold")
        imgui.same_line()
        built = gym.index in gym.built
        widgets.text(gym.station.describe(gym.readings) if built else "This move is off, so its station is empty.")
        imgui.pop_text_wrap_pos()
        imgui.push_font(theme.font("small"))
        if not built:
            widgets.key_hint(key_label("switch_on"), "Switch it on")
        obstacles = gym.plots[gym.index].obstacles
        if obstacles:
            effort = [(gym.station.effort, theme.AMBER)] if gym.station.effort else []
            passes = _WALKING if effort or not gym.station.switches else _REACHES
            _legend([_NO_LANDING] if obstacles[0].verdict is Verdict.NO_LANDING else [passes, *effort, _FAILS])
        elif built and gym.landing:
            widgets.text(f"Last landing: {gym.landing.drop:.1f} m down, at {gym.landing.speed:.1f} m/s", theme.ACCENT)
        if built and gym.station.speedometer:
            velocity = gym.player.body.velocity
            widgets.text(f"Speed: {math.hypot(velocity.x, velocity.z):.1f} m/s", theme.ACCENT)
        _keys(key_label)
        imgui.pop_font()


def _legend(entries: list[tuple[str, theme.Colour]]) -> None:
    """In one row: a plate fits its content, so it has no width for a legend to flow in."""
    for index, entry in enumerate(entries):
        if index:
            imgui.same_line(spacing=px(12))
        widgets.legend([entry])


def _keys(key_label: KeyLabel) -> None:
    widgets.key_hint(key_label("restart"), "Restart")
    imgui.same_line(spacing=px(12))
    widgets.key_hint(f"{key_label('previous_station')} {key_label('next_station')}", "Stations")
    imgui.same_line(spacing=px(12))
    widgets.key_hint(key_label("view"), "Character")
    imgui.same_line(spacing=px(12))
    widgets.key_hint(key_label("jump_arc"), "Jump arc")
