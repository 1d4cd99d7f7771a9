"""Widgets for any Tunable, drawn from its declaration: drag a value or its label to change it, or click to type.

ImGui's own sliders jump to where they are clicked, apply half-typed numbers and read `6,5` as 65, so the field is ours.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import imgui

from app.engine.errors import InputError
from app.engine.tunable import Setting, Tunable
from app.tuning.editing.parse_input import parse_value
from app.tuning.editing.values import as_typed, show, title, with_unit
from panels import theme, widgets
from panels.theme import px
from panels.widgets import place_beside
from panels.widgets.setting_bands import Band, draw_band, explain_band
from panels.widgets.setting_headings import Heading, Line, by_group, draw_heading
from panels.widgets.setting_parts import Columns, draw_field, draw_highlight, draw_label, draw_reset

_LABEL_SHARE = 0.5
_HOW = "Drag to change (Shift for fine), or click to type."
_FINE = 0.1  # of the usual speed, while Shift is held
_LEAST_TRAVEL = 130  # of the mouse from one end of a bar to the other, so that a narrow dock is no coarser
_HIGHLIGHT_SECONDS = 2.5
_FOCUS_FRAMES = 2  # ImGui takes this long to give a new text field the keyboard


class Setter(Protocol):
    """A document's `set`. All changes of one drag come with the same `gesture`."""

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

    def __init__(
        self, settings: Tunable, setter: Setter | None = None, defaults: Tunable | None = None, *, stored: bool = True
    ) -> None:
        """Values that are not `stored` are worked out from others, so they have no default and no key in files."""
        self.settings = settings
        self._stored = stored
        self.defaults = defaults or type(settings)()
        self.saved = self.defaults
        self.unused: Mapping[str, str] = {}
        """By name, why a setting does nothing at present. Its row is greyed, and can still be changed."""
        self.band: Callable[[Setting[Any], bool], Band | None] = lambda setting, pointed_at: None
        """Where on a slider the level metrics hold."""
        self._setter = setter or self._assign
        self._drag: _Drag | None = None
        self._held_label = ""
        self._dropped_at: tuple[float, float] | None = None  # until the mouse moves on, no help covers the ghost
        self._typing: _Typing | None = None
        self._folded: frozenset[str] = frozenset()
        self._listed: tuple[object, list[Line]] = None, []
        self._mouse: tuple[float, float] | None = None  # while it is over this window
        self._revealed, self._highlight_left, self._scroll_due = "", 0.0, False

    def reveal(self, name: str) -> None:
        """Scroll to that row and highlight it, when it is next among the lines."""
        self._revealed, self._highlight_left, self._scroll_due = name, _HIGHLIGHT_SECONDS, True

    def groups(self, search: str = "") -> None:
        """Every setting that matches `search`, under folding headings."""
        if self._listed[0] != (key := (search, self._folded)):
            self._listed = key, []
            for group, settings in by_group(self.settings.declared().values(), search).items():
                unfolded = bool(search) or group not in self._folded
                self._listed[1].extend([Heading(group, unfolded, partial(self._toggle, group))] if group else [])
                self._listed[1].extend(settings if unfolded else [])
        self.found(self._listed[1], search)

    def found(self, lines: Sequence[Line], search: str) -> None:
        """The rows and headings that `search` has left."""
        if lines:
            self._draw(lines)
        else:
            widgets.note(f'No setting matches "{search}".')

    def rows(self, names: Iterable[str] | None = None) -> None:
        """One row for each name; by default for every setting."""
        declared = self.settings.declared()
        self._draw([declared[name] for name in (declared if names is None else names)])

    def _toggle(self, group: str) -> None:
        self._folded ^= {group}

    def _assign(self, name: str, value: float, *, gesture: object = None) -> None:
        self.settings.update({name: value})

    def _draw(self, lines: Sequence[Line]) -> None:
        """Lines are all equally tall, so those out of view cost nothing but the room they take."""
        x, top = imgui.get_cursor_screen_pos()
        height, pitch = imgui.get_frame_height(), imgui.get_frame_height_with_spacing()
        width = max(imgui.get_content_region_available_width(), height * 3)
        columns = Columns(x, x + round(width * _LABEL_SHARE), x + width - height, height)
        above = imgui.get_window_position().y - top
        first, last = max(int(above / pitch), 0), int((above + imgui.get_window_height()) / pitch) + 1
        self._mouse = imgui.get_mouse_pos() if imgui.is_window_hovered() else None
        canvas = imgui.get_window_draw_list()
        values, saved, defaults = self.settings.values(), self.saved.values(), self.defaults.values()
        if self._highlight_left > 0:
            self._show_revealed(canvas, lines, columns, top, pitch)
        for index in range(first, min(last, len(lines))):
            line, y = lines[index], top + index * pitch
            if isinstance(line, Heading):
                draw_heading(canvas, line, columns, y, near=bool(self._mouse))
                continue
            name = line.name
            self._row(canvas, line, values[name], saved[name], columns, y)
            if values[name] != saved[name] or values[name] != defaults[name]:
                self._reset(canvas, line, values[name] != saved[name], columns, y)
        imgui.set_cursor_screen_pos((x, top))
        imgui.dummy(width, max((len(lines) - 1) * pitch + height, 0))

    def _show_revealed(self, canvas: Any, lines: Sequence[Line], columns: Columns, top: float, pitch: float) -> None:
        if (setting := self.settings.declared()[self._revealed]) in lines:
            y = top + lines.index(setting) * pitch
            draw_highlight(canvas, columns, y, min(round(self._highlight_left, 1), 1))
            if self._scroll_due:
                # ImGui limits scrolling to the height that the lines had in the last frame, so it may take two.
                below, room = y - imgui.get_window_position().y, imgui.get_window_height()
                self._scroll_due = not 0 <= below <= room - columns.height
                if self._scroll_due:
                    imgui.set_scroll_y(max(imgui.get_scroll_y() + below - room / 3, 0))
        self._highlight_left -= min(imgui.get_io().delta_time, 0.1)

    def _row(self, canvas: Any, setting: Setting[Any], value: Any, saved: float, columns: Columns, y: float) -> None:
        name, mouse, unused = setting.name, self._mouse, setting.name in self.unused
        draw_label(canvas, setting.label, columns, y, changed=value != saved, unused=unused)
        if self._typing and self._typing.name == name:
            imgui.set_cursor_screen_pos((columns.field, y))
            self._type(setting, self._typing, columns.reset - columns.field)
            return
        hovered = mouse is not None and columns.label <= mouse[0] < columns.reset and y <= mouse[1] < y + columns.height
        clicked = held = False
        band = None
        if hovered or self._held_label == name:  # only then, which spares an item for each of the other rows
            imgui.set_cursor_screen_pos((columns.label, y))
            clicked = imgui.invisible_button(f"##label {name}", columns.field - columns.label, columns.height)
            held = imgui.is_item_active()
            self._held_label = name if held else ""
        imgui.set_cursor_screen_pos((columns.field, y))
        if isinstance(value, bool):
            if imgui.checkbox(f"##{name}", value)[0] or clicked:
                self._setter(name, not value)
        else:
            clicked |= imgui.invisible_button(f"##{name}", columns.reset - columns.field, columns.height)
            held |= imgui.is_item_active()
            self._take_mouse(setting, value, columns.reset - columns.field, clicked=clicked, held=held)
            draw_field(canvas, setting, value, saved, columns, y, lit=hovered or held, unused=unused)
            if not unused and (band := self.band(setting, hovered or held)):
                draw_band(canvas, band, setting, columns, y)
        if hovered and not imgui.is_any_item_active() and not self._just_dropped():
            self._help(setting, band, y)

    def _just_dropped(self) -> bool:
        if self._dropped_at and math.dist(self._dropped_at, imgui.get_mouse_pos()) > px(24):
            self._dropped_at = None
        return self._dropped_at is not None

    def _take_mouse(self, setting: Setting[Any], value: float, width: float, *, clicked: bool, held: bool) -> None:
        if held:
            if self._drag is None or imgui.is_mouse_clicked(0):
                self._drag = _Drag(setting.name, imgui.get_mouse_pos().x, value)
            self._follow(setting, self._drag, width)
        elif self._drag and self._drag.name == setting.name:
            if clicked and not self._drag.moved:
                self._typing = _Typing(setting.name, as_typed(value))
            self._drag, self._dropped_at = None, imgui.get_mouse_pos()

    def _follow(self, setting: Setting[Any], drag: _Drag, width: float) -> None:
        """The value moves with the mouse, and may go on past the bar's ends to the setting's limits."""
        mouse_x = imgui.get_mouse_pos().x
        pixels = mouse_x - drag.mouse_x
        if abs(mouse_x) > 1e5 or abs(pixels) < (1 if drag.moved else px(3)):  # far away means that there is no cursor
            return
        per_pixel = (setting.slider[1] - setting.slider[0]) / max(width, px(_LEAST_TRAVEL))
        per_pixel *= _FINE if imgui.get_io().key_shift else 1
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
        _typing_hint(setting, typing.error)

    def _enter(self, setting: Setting[Any], typing: _Typing) -> None:
        try:
            self._setter(setting.name, parse_value(setting, typing.text))
            self._typing = None
        except InputError as error:
            typing.error, typing.age = str(error), 0

    def _reset(self, canvas: Any, setting: Setting[Any], unsaved: bool, columns: Columns, y: float) -> None:
        """Back to the saved value, and from there to the default."""
        imgui.set_cursor_screen_pos((columns.reset, y))
        clicked = imgui.invisible_button(f"##reset {setting.name}", columns.height, columns.height)
        colour = theme.WARNING if unsaved else theme.FAINT
        if clicked or (self._mouse and imgui.is_item_hovered()):
            colour, value = theme.WHITE, getattr(self.saved if unsaved else self.defaults, setting.name)
            which = "default" if self._stored and value == getattr(self.defaults, setting.name) else "saved"
            widgets.help_on_hover(f"Reset to the {which} {with_unit(setting, value)}")
            if clicked:
                self._setter(setting.name, value)
        draw_reset(canvas, colour, columns, y)

    def _help(self, setting: Setting[Any], band: Band | None, y: float) -> None:
        place_beside(y)
        with widgets.tooltip():
            widgets.text(title(setting), font="bold")
            widgets.text(setting.help, font="body")
            if band:
                explain_band(band, setting)
            if reason := self.unused.get(setting.name):
                widgets.text(f"Unused in this game. {reason} The preset keeps it for others.", theme.WARNING, "body")
            if not self._stored:
                widgets.text(_HOW, theme.MUTED, "small")
                return
            default, saved = (getattr(source, setting.name) for source in (self.defaults, self.saved))
            facts = f"Default {with_unit(setting, default)}" + (f", saved {show(saved)}" if saved != default else "")
            if setting.kind is not bool:
                facts += f". From {show(setting.low)} to {show(setting.high)}."
                facts += f"\n{_HOW}"
            place = f"[{setting.table}] " if setting.table else ""
            widgets.text(f"{facts}\nIn files: {place}{setting.key}", theme.MUTED, "small")


def row_label(text: str) -> float:
    """Starts a row that lines up with those of settings. Returns the width of its field, which comes next."""
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_available_width()
    imgui.get_window_draw_list().add_text(x + px(8), y + px(2), theme.packed(theme.TEXT), text)
    imgui.set_cursor_screen_pos((x + round(width * _LABEL_SHARE), y))
    return float(width - round(width * _LABEL_SHARE) - imgui.get_frame_height())


def _typing_hint(setting: Setting[Any], error: str) -> None:
    """Floats below the field, so that the rows keep their places."""
    corner = imgui.get_item_rect_max()
    left = min(imgui.get_window_position().x, imgui.get_io().display_size.x - px(350))
    imgui.set_next_window_position(max(left, 0), corner.y + px(2))
    with widgets.tooltip():
        hint = f"{show(setting.low)} to {with_unit(setting, setting.high)}. Enter applies, Esc cancels."
        widgets.text(error or hint, theme.ERROR if error else theme.MUTED, "small")
