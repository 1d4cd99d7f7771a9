"""Rows for rebinding each action's key, or its pad button."""

import imgui

from app.engine.keys import KEY_CODES, PAD_CODES
from panels import theme, widgets
from panels.context import Notices
from panels.context.services import NO_KEY
from panels.shell.bindings import MENU, ON_THE_STICK, Bindings, Device, key_name
from panels.shell.router import Router
from panels.theme import px


class BindingRows:
    def __init__(self, bindings: Bindings, device: Device, router: Router, notices: Notices) -> None:
        self._bindings, self._device, self._router, self._notices = bindings, device, router, notices
        self._on_pad = device is bindings.buttons
        self._noun = "button" if self._on_pad else "key"
        self._chosen = ""

    def draw(self) -> None:
        if widgets.button(f"Reset {self._noun}s"):
            self._bindings.reset(self._device)
        widgets.same_line_if_fits(px(240))
        clearing = " The same clears it." if self._on_pad else ""
        widgets.text(f"Click a {self._noun}, then press its replacement.{clearing}", theme.MUTED, wrap=True)
        for title, labels in self._bindings.groups.items():
            if actions := [action for action in labels if action in self._device.current]:
                widgets.heading(title)
            for action in actions:
                self._draw_row(action, labels[action])

    def _draw_row(self, action: str, words: str) -> None:
        width = imgui.get_content_region_available_width() * 0.62
        imgui.align_text_to_frame_padding()
        widgets.text(widgets.shortened(words, width - px(4)))
        imgui.same_line(width)
        name = self._device.current[action]
        waiting = self._router.key_wanted_by == self._rebind and action == self._chosen
        label = key_name(name) or (ON_THE_STICK.get(action, "None") if self._on_pad else NO_KEY)
        colour = theme.WARNING if name != self._device.defaults[action] else theme.TEXT if name else theme.FAINT
        if waiting:
            label, colour = f"Press a {self._noun}, or {self._bindings.label(MENU)}", theme.TEXT
        with imgui.colored(imgui.COLOR_TEXT, *colour):
            if widgets.button(f"{label}###{self._noun} {action}", "primary" if waiting else "plain", width=-px(6)):
                self._chosen, self._router.key_wanted_by = action, self._rebind

    def _rebind(self, name: str) -> None:
        """A press on the other device cancels."""
        if self._on_pad and name == self._device.current[self._chosen]:
            self._bindings.take_button(self._chosen)
        elif name in (PAD_CODES if self._on_pad else KEY_CODES) and (
            side_effect := self._bindings.rebind(self._chosen, name)
        ):
            self._notices.post(side_effect)
