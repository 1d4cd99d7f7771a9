"""Widgets for any Tunable, drawn from its declaration: drag a value to change it, or click it to type one.

ImGui's own sliders jump to where they are clicked, apply half-typed numbers and read `6,5` as 65, so the field is ours.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

import imgui

from app.engine.errors import InputError
from app.engine.tunable import Setting, Tunable
from app.tuning.history import show, title
from app.tuning.reader import fold
from app.tuning.typed import parse_value
from panels import theme, widgets
from panels.theme import packed, px

_LABEL_SHARE = 0.45
_FINE = 0.1  # of the usual speed, while Shift is held
_FOCUS_FRAMES = 2  # ImGui takes this long to give a new text field the keyboard


class Setter(Protocol):
    """`History.set` or `Tuner.set`. All changes of one drag come with the same `gesture`."""

    def __call__(self, name: str, value: float, *, gesture: object = None) -> None: ...


@dataclass(eq=False)
class _Drag:
    name: str
    mouse_x: float
    value: float  # before rounding
    moved: bool = False


@dataclass
class _Typing:
    name: str
    text: str
    error: str = ""
    age: int = 0


class SettingRows:
    """Keep one for each Tunable on screen. Changes go through `setter`, or straight into the settings.

    A row is marked while it differs from `saved`, which the owner may replace at any time.
    """

    def __init__(self, settings: Tunable, setter: Setter | None = None, defaults: Tunable | None = None) -> None:
        self.settings = settings
        self.defaults = defaults or type(settings)()
        self.saved = self.defaults
        self._setter = setter or self._assign
        self._drag: _Drag | None = None
        self._typing: _Typing | None = None
        self._grouped: tuple[str, dict[str, list[str]]] | None = None
        self._folded: set[str] = set()
        self._texts: dict[str, tuple[object, str, str, float]] = {}

    def groups(self, search: str = "") -> None:
        """Every setting that matches `search`, under folding headings."""
        if self._grouped is None or self._grouped[0] != search:
            self._grouped = search, _group(self.settings.declared().values(), search)
        if not self._grouped[1]:
            widgets.note(f'No setting matches "{search}".')
        for group, names in self._grouped[1].items():
            if search and group:
                widgets.text(group, theme.MUTED, "bold")
            if search or not group or self._heading(group):
                self.rows(names)

    def rows(self, names: Iterable[str] | None = None) -> None:
        """One row for each name; by default for every setting."""
        declared = self.settings.declared()
        width, height = imgui.get_content_region_available_width(), imgui.get_frame_height()
        names = list(declared if names is None else names)
        busy = self._drag or self._typing
        if names and not busy:
            tall = len(names) * imgui.get_frame_height_with_spacing() - imgui.get_style().item_spacing.y
            if not imgui.is_rect_visible(width, tall):
                imgui.dummy(width, tall)
                return
        for name in names:
            self._row(declared[name], max(width, height * 3), height)

    def _heading(self, group: str) -> bool:
        """Returns whether the group is unfolded."""
        x, y = imgui.get_cursor_screen_pos()
        height, canvas = imgui.get_frame_height(), imgui.get_window_draw_list()
        if imgui.invisible_button(f"##group {group}", max(imgui.get_content_region_available_width(), 1), height):
            self._folded ^= {group}
        unfolded = group not in self._folded
        if imgui.is_item_visible():
            chevron(canvas, x + px(6), y + height / 2 + px(2), down=unfolded)
            imgui.push_font(theme.font("bold"))
            canvas.add_text(
                x + px(17), y + px(4), packed(theme.WHITE if imgui.is_item_hovered() else theme.MUTED), group
            )
            imgui.pop_font()
        return unfolded

    def _assign(self, name: str, value: float, *, gesture: object = None) -> None:
        self.settings.update({name: value})

    def _row(self, setting: Setting[Any], width: float, height: float) -> None:
        name = setting.name
        value, saved = getattr(self.settings, name), getattr(self.saved, name)
        x, y = imgui.get_cursor_screen_pos()
        label_width = round(width * _LABEL_SHARE)
        field_width = width - label_width - height
        label, shown, shown_width = self._text(setting, value, label_width, field_width)
        canvas = imgui.get_window_draw_list()
        canvas.add_text(x + px(8), y + px(2), packed(theme.TEXT if value == saved else theme.WARNING), label)
        if value != saved:
            canvas.add_rect_filled(x, y + px(3), x + px(3), y + height - px(3), packed(theme.WARNING), px(1))
        imgui.dummy(label_width, height)
        if imgui.is_item_hovered():
            self._help(setting)
        imgui.same_line(0, 0)
        if self._typing and self._typing.name == name:
            self._type(setting, self._typing, field_width + height)
            return
        if setting.kind is bool:
            self._switch(setting, value)
        else:
            lit = self._field(setting, value, field_width, height)
            _bar(canvas, setting, (x + label_width, y, field_width, height), value, saved, lit)
            canvas.add_text(x + width - height - shown_width - px(6), y + px(2), packed(theme.TEXT), shown)
        if value != saved:
            self._reset(setting, saved, (x + width - height, y), theme.WARNING)
        elif self.saved is not self.defaults and value != (default := getattr(self.defaults, name)):
            self._reset(setting, default, (x + width - height, y), theme.FAINT)

    def _text(self, setting: Setting[Any], value: float, label_width: float, width: float) -> tuple[str, str, float]:
        """The label, the value with its unit, and that text's width. Measuring is slow, so they are remembered."""
        key = value, label_width, px(1)
        cached = self._texts.get(setting.name)
        if cached is None or cached[0] != key:
            shown = widgets.shortened(with_unit(setting, value), width - px(8))
            label = widgets.shortened(setting.label, label_width - px(10))
            cached = self._texts[setting.name] = key, label, shown, imgui.calc_text_size(shown).x
        return cached[1:]

    def _switch(self, setting: Setting[Any], value: bool) -> None:
        clicked, value = imgui.checkbox(f"##{setting.name}", value)
        if clicked:
            self._setter(setting.name, value)
        if imgui.is_item_hovered():
            self._help(setting)

    def _field(self, setting: Setting[Any], value: float, width: float, height: float) -> bool:
        """Take the mouse. Returns whether the field is in use or under the cursor."""
        clicked = imgui.invisible_button(f"##{setting.name}", width, height)
        if imgui.is_item_active():
            if self._drag is None or imgui.is_item_activated():
                self._drag = _Drag(setting.name, imgui.get_mouse_pos().x, value)
            self._follow(setting, self._drag, width)
            return True
        if self._drag and self._drag.name == setting.name:
            if clicked and not self._drag.moved:
                self._typing = _Typing(setting.name, repr(value))
            self._drag = None
        hovered: bool = imgui.is_item_hovered()
        if hovered:
            self._help(setting)
        return hovered

    def _follow(self, setting: Setting[Any], drag: _Drag, width: float) -> None:
        """The value moves with the mouse, and may go on past the bar's ends to the setting's limits."""
        mouse_x = imgui.get_mouse_pos().x
        pixels = mouse_x - drag.mouse_x
        if abs(mouse_x) > 1e5 or abs(pixels) < (1 if drag.moved else px(3)):  # far away means that there is no cursor
            return
        per_pixel = (setting.slider[1] - setting.slider[0]) / width * (_FINE if imgui.get_io().key_shift else 1)
        drag.value = min(max(drag.value + pixels * per_pixel, setting.low), setting.high)
        drag.mouse_x, drag.moved = mouse_x, True
        digits = 0 if setting.kind is int else -math.floor(math.log10(per_pixel))
        value = min(max(round(drag.value, digits) + 0.0, setting.low), setting.high)
        self._setter(setting.name, value, gesture=drag)

    def _type(self, setting: Setting[Any], typing: _Typing, width: float) -> None:
        """Only Enter applies the text, so nothing half typed gets through."""
        if typing.age == 0:
            imgui.set_keyboard_focus_here()
        typing.age += 1
        flags = imgui.INPUT_TEXT_AUTO_SELECT_ALL
        entered, typing.text = widgets.text_input(f"type {setting.name}", typing.text, width=width, flags=flags)
        if entered:
            self._enter(setting, typing)
        elif typing.age > _FOCUS_FRAMES and not imgui.is_item_active():
            self._typing = None
        if typing.error:
            widgets.note(typing.error, theme.ERROR)
        else:
            _typing_hint(setting)

    def _enter(self, setting: Setting[Any], typing: _Typing) -> None:
        try:
            self._setter(setting.name, parse_value(setting, typing.text))
            self._typing = None
        except InputError as error:
            typing.error, typing.age = str(error), 0

    def _reset(self, setting: Setting[Any], value: float, corner: tuple[float, float], colour: theme.Colour) -> None:
        side = imgui.get_frame_height()
        imgui.same_line(0, 0)
        imgui.set_cursor_screen_pos(corner)
        if imgui.invisible_button(f"##reset {setting.name}", side, side):
            self._setter(setting.name, value)
        if imgui.is_item_hovered():
            colour = theme.WHITE
            which = "default" if value == getattr(self.defaults, setting.name) else "saved"
            widgets.help_on_hover(f"Reset to the {which} {with_unit(setting, value)}")
        _back_arrow(corner[0] + side * 0.56, corner[1] + side / 2, side * 0.22, packed(colour))

    def _help(self, setting: Setting[Any]) -> None:
        place_beside()
        with widgets.tooltip():
            widgets.text(title(setting), font="bold")
            widgets.text(setting.help, font="body")
            default, saved = (getattr(source, setting.name) for source in (self.defaults, self.saved))
            facts = f"Default {with_unit(setting, default)}" + (f", saved {show(saved)}" if saved != default else "")
            if setting.kind is not bool:
                facts += f". From {show(setting.low)} to {show(setting.high)}."
                facts += "\nDrag to change (Shift for fine), or click to type."
            place = f"[{setting.table}] " if setting.table else ""
            widgets.text(f"{facts}\nIn files: {place}{setting.key}", theme.MUTED, "small")


def with_unit(setting: Setting[Any], value: float) -> str:
    return show(value) if setting.unit in ("", "share") else f"{show(value)} {setting.unit}"


def place_beside() -> None:
    """Put the next tooltip beside the current window, level with the last item, so that it covers no other row."""
    left, width = imgui.get_window_position().x, imgui.get_window_width()
    screen, top = imgui.get_io().display_size, imgui.get_item_rect_min().y
    upward = float(top > screen.y - px(190))
    if left + width + px(360) < screen.x:
        imgui.set_next_window_position(left + width + px(14), top, pivot_y=upward)
    elif left > px(360):
        imgui.set_next_window_position(left - px(14), top, pivot_x=1, pivot_y=upward)


def chevron(canvas: Any, x: float, y: float, *, down: bool = True) -> None:
    """A small triangle centred on the point. ImGui's own are as tall as the text."""
    long, short, colour = px(4.5), px(3), packed(theme.MUTED)
    if down:
        canvas.add_triangle_filled(x - long, y - short, x + long, y - short, x, y + short, colour)
    else:
        canvas.add_triangle_filled(x - short, y - long, x + short, y, x - short, y + long, colour)


def _group(settings: Iterable[Setting[Any]], search: str) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for setting in settings:
        about = fold(f"{setting.name}|{setting.label}|{setting.group}")
        if all(fold(word) in about for word in search.split()):
            groups.setdefault(setting.group, []).append(setting.name)
    return groups


def _bar(canvas: Any, setting: Setting[Any], box: tuple[float, ...], value: float, saved: float, lit: bool) -> None:
    """The field's background, filled up to the value, with a tick at the saved one."""
    x, y, width, height = box
    low, high = setting.slider
    canvas.add_rect_filled(x, y, x + width, y + height, packed(theme.RAISED if lit else theme.FIELD), px(4))
    if (filled := width * min((value - low) / (high - low), 1)) >= 1:
        canvas.add_rect_filled(x, y, x + filled, y + height, packed(theme.ACCENT_DIM, 1.0 if lit else 0.75), px(4))
    if value != saved and low <= saved <= high:
        tick = x + width * (saved - low) / (high - low)
        canvas.add_rect_filled(tick - px(1), y + height - px(4), tick + px(1), y + height, packed(theme.WARNING))


def _typing_hint(setting: Setting[Any]) -> None:
    """Floats below the field, so that the rows keep their places."""
    corner = imgui.get_item_rect_max()
    imgui.set_next_window_position(corner.x, corner.y + px(2), pivot_x=1)
    with widgets.tooltip():
        limits = f"{show(setting.low)} to {with_unit(setting, setting.high)}"
        widgets.text(f"{limits}. Enter applies, Esc cancels.", theme.MUTED, "small")


def _back_arrow(x: float, y: float, radius: float, colour: int) -> None:
    canvas = imgui.get_window_draw_list()
    canvas.path_arc_to(x, y, radius, -2.5, 2.5, 12)
    canvas.path_stroke(colour, thickness=px(1.5))
    left, top = x - radius * 1.25, y - radius * 1.25
    canvas.add_triangle_filled(left, top, left + radius * 1.15, top + radius * 1.15, left, top + radius * 1.15, colour)
