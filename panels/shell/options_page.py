"""The menu's pages for options and keys."""

from functools import partial
from typing import Any

import imgui

from app.engine.errors import InputError, MachineError
from app.engine.tunable import Setting
from app.tuning.config import save_config
from app.tuning.preferences import Options
from panels import theme, widgets
from panels.desk import Action, Desk
from panels.shell.bindings import Bindings
from panels.shell.router import Router
from panels.theme import px

_SLIDER = imgui.SLIDER_FLAGS_NO_INPUT | imgui.SLIDER_FLAGS_ALWAYS_CLAMP


def draw_options(desk: Desk, options: Options, reset_layout: Action) -> None:
    for name, setting in options.declared().items():
        changed, value = _option(setting, getattr(options, name))
        if changed:
            options.update({name: value})
    _caption("Vsync", type(desk.config).vsync.help)
    changed, desk.config.vsync = imgui.checkbox("##vsync", desk.config.vsync)
    if changed:
        try:
            save_config(desk.config, ["vsync"])
        except (InputError, MachineError) as error:
            desk.notify(str(error), error=True)
    imgui.dummy(0, px(6))
    if widgets.button("Reset options"):
        options.update(Options().values())
    widgets.same_line_if_fits(px(140))
    if widgets.button("Reset panel layout"):
        reset_layout()
        desk.notify("The panels are back in their first places.")


def draw_keys(desk: Desk, bindings: Bindings, router: Router) -> None:
    if widgets.button("Reset keys"):
        bindings.reset()
    widgets.same_line_if_fits(px(240))
    widgets.text("Click a key, then press its replacement.", theme.MUTED, wrap=True)
    waiting = router.key_wanted_by.args[-1] if isinstance(router.key_wanted_by, partial) else None
    for title, keys in bindings.groups.items():
        if keys:
            widgets.heading(title)
        for action, key in keys.items():
            _caption(key.label, "", share=0.58)
            label = "Press a key, or Esc" if action == waiting else desk.key_label(action)
            changed = bindings.current[action] != key.default
            with imgui.colored(imgui.COLOR_TEXT, *(theme.WARNING if changed else theme.TEXT)):
                if widgets.button(f"{label}###key {action}", "primary" if action == waiting else "plain", width=-px(6)):
                    router.key_wanted_by = partial(_rebind, desk, bindings, action)


def _rebind(desk: Desk, bindings: Bindings, action: str, key: str) -> None:
    if side_effect := bindings.rebind(action, key):
        desk.notify(side_effect)


def _caption(words: str, help: str, share: float = 0.4) -> None:
    width = imgui.get_content_region_available_width() * share
    imgui.align_text_to_frame_padding()
    widgets.text(widgets.shortened(words, width - px(4)))
    widgets.help_on_hover(help)
    imgui.same_line(width)


def _option(setting: Setting[Any], value: float) -> tuple[bool, float]:
    _caption(setting.label, setting.help)
    label, unit = f"##{setting.name}", setting.unit.replace("%", "%%")
    imgui.set_next_item_width(-1)
    if setting.kind is bool:
        changed, value = imgui.checkbox(label, value)
    elif setting.kind is int:
        changed, value = imgui.slider_int(label, value, *setting.slider, f"%d{unit}", _SLIDER)
    else:
        changed, value = imgui.slider_float(label, value, *setting.slider, f"%.2f{unit}", _SLIDER)
        value = round(value, 2)
    return changed, value
