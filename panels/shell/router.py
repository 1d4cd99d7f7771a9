"""The one place that decides who gets each event: the game, a hotkey, a mouse tool, or ImGui."""

from collections import deque
from collections.abc import Callable

import imgui

from app.engine import GameLoop
from app.engine.events import Dropped, Event, KeyEvent, Typed
from app.engine.keys import KEY_CODES, KEY_NAMES, MOUSE_BASE, NAMES, PAD_BASE, PAD_CODES
from panels.context import Command, Feature, Notices, Tabs
from panels.shell.bindings import Bindings
from panels.shell.commands import Commands
from panels.shell.files import open_file
from panels.shell.focus import FocusOwner, Holder
from panels.shell.imgui_input import ImguiInput, types_text
from panels.shell.mouse_tools import BUTTONS, MouseTools
from panels.shell.pad_pointer import PadPointer

_ESCAPE, _START = KEY_CODES["escape"], PAD_CODES["pad_start"]
_EVERYWHERE = {"panels", "help", "overlay", "full_screen"}


class Router:
    def __init__(
        self,
        loop: GameLoop,
        features: Feature,
        bindings: Bindings,
        focus: FocusOwner,
        tabs: Tabs,
        notices: Notices,
        imgui_input: ImguiInput,
    ) -> None:
        self._loop, self._features, self._bindings = loop, features, bindings
        self._focus, self._notices, self._imgui = focus, notices, imgui_input
        self.commands = Commands(features, bindings, tabs)
        self._chosen: list[Command] = []
        self._screens = dict(features.screens)
        self._tools = MouseTools(features.mouse_tools, lambda: imgui_input.modifiers)
        self._pad_pointer = PadPointer(bindings.pad)
        self.widgets_stale = True
        """Set when ImGui's active widget and popups should be dropped. The overlay does so, and clears it."""
        self.key_wanted_by: Callable[[str], object] | None = None
        """Set it to be given the next key or button that is pressed, instead of whoever it is bound to."""
        self._used_key = False  # the character that such a key types is not text

    @property
    def _holder(self) -> Holder:
        return self._focus.holder

    @property
    def tool_holds_cursor(self) -> bool:
        return self._tools.holds_cursor

    def run_soon(self, command: Command) -> None:
        """Before the next events, by when the menu or the palette that it was chosen in has closed."""
        self._chosen.append(command)

    def route(self, events: deque[Event]) -> None:
        """Deal out events in order. Those that ImGui has no room for in this frame stay queued."""
        self._imgui.start_frame()
        self._focus.screen_presses.clear()
        self._refocus()
        while self._chosen:
            self._focus.show_menu(False)
            with self._notices.reporting_errors():
                self._chosen.pop(0).handler()
            self._refocus()
        while events and (self._holder is Holder.GAME or self._imgui.can_take(events[0])):
            with self._notices.reporting_errors():
                if event := self._translate(events.popleft()):
                    self._deal(event)
            self._refocus()
            if self._focus.screen_presses:  # the screen acts on it when it is drawn, and may close
                break
        # After the buttons, since ImGui takes no click in a frame in which the pointer has moved.
        if self._holder is not Holder.GAME:
            for move in self._pad_pointer.moves(self._imgui.pointer):
                self._deal(move)

    def _translate(self, event: Event) -> Event | None:
        """Start is Esc, and outside play the pad is a mouse."""
        if isinstance(event, KeyEvent) and event.pressed and not event.repeat:
            self._bindings.pad.in_use = event.code >= PAD_BASE and self._bindings.pad.name is not None
        if isinstance(event, KeyEvent) and event.code == _START:
            return event._replace(code=_ESCAPE)
        if self._holder is Holder.GAME or (self.key_wanted_by and isinstance(event, KeyEvent) and event.pressed):
            return event
        return self._pad_pointer.translate(event, self._imgui.pointer, stepping=self._holder is not Holder.PANELS)

    def _refocus(self) -> None:
        playing = self._holder is Holder.GAME
        if self._focus.settle(self._screens):
            self.widgets_stale, self.key_wanted_by = True, None
            self._tools.end_drag(self._imgui.pointer)
            self._imgui.let_go()
            if playing and (middle := self._pad_pointer.leave_play()):
                self._imgui.track(middle)
            if self._holder in (Holder.SCREEN, Holder.QUESTION) or self._imgui.typing:
                self._imgui.expect_text()

    def _deal(self, event: Event) -> None:
        before = self._imgui.pointer
        self._imgui.track(event)
        if isinstance(event, KeyEvent) and not event.pressed:
            self._tools.key(event)
        if isinstance(event, KeyEvent) and event.pressed:
            self._used_key = self._press(event) or (event.repeat and self._used_key)
            if self._used_key:
                return
        elif isinstance(event, Dropped):
            open_file(event.path, self._features.on_drop)
        elif (isinstance(event, Typed) and self._used_key) or (
            self._holder is Holder.PANELS and self._tools.follow(event, before, self._imgui.over_viewport)
        ):
            return
        elif isinstance(event, KeyEvent):
            self._used_key = False
        if self._holder is not Holder.GAME:
            self._imgui.give(event)

    def _press(self, event: KeyEvent) -> bool:
        """Returns whether the press was used up."""
        code, bindings = event.code, self._bindings
        if self.key_wanted_by and code in NAMES and not event.repeat:
            wanted_by, self.key_wanted_by = self.key_wanted_by, None
            if code != _ESCAPE:
                wanted_by(NAMES[code])
            return True
        if self._tools_get(code) and self._tools.key(event):
            return True
        if code == _ESCAPE:
            return event.repeat or self._escape()
        if self._holder is Holder.PANELS and (self._press_on_viewport(code) or self._shortcut(event)):
            return True
        # On AZERTY the letter Z walks forward, so there Ctrl+Z is a crouching walk.
        if self._holder is Holder.GAME and code not in bindings.game_actions and self._shortcut(event):
            return True
        if (action := bindings.hotkey_actions.get(code)) and self._hotkey_works(action, code):
            if not event.repeat or bindings.hotkeys[action].repeat:
                bindings.hotkeys[action].handler()
            return True
        action = None if event.repeat or self._loop.loading else bindings.game_actions.get(code)
        if action and self._holder is Holder.GAME:
            self._loop.world.on_key(action)
            return True
        if action and self._holder is Holder.SCREEN and not MOUSE_BASE <= code < PAD_BASE and not self._imgui.typing:
            self._focus.screen_presses.add(action)
        return False

    def _tools_get(self, code: int) -> bool:
        """Never a key that leads out of them, wherever it has been bound."""
        if self._bindings.hotkey_actions.get(code) in (*_EVERYWHERE, "edit"):
            return False
        return self._holder is Holder.PANELS and not (
            self._imgui.typing or self._focus.help_open or imgui.is_popup_open("", imgui.POPUP_ANY_POPUP)
        )

    def _hotkey_works(self, action: str, code: int) -> bool:
        if self._holder is Holder.GAME:  # where a user's world has taken the same key, it wins
            return action in _EVERYWHERE or not (self._loop.loading or code in self._bindings.game_actions)
        if action in _EVERYWHERE:
            return not (self._imgui.typing and types_text(code))
        return self._holder is Holder.PANELS and not (self._imgui.typing or self._imgui.command_held)

    def _shortcut(self, event: KeyEvent) -> bool:
        name = event.letter or KEY_NAMES.get(event.code, "")
        if not self._imgui.command_held or (self._imgui.typing and name in tuple("acvxyz")):
            return False
        playing = self._holder is Holder.GAME
        command = self.commands.shortcuts(playing=playing).get("shift+" * self._imgui.shift_held + name)
        if command is None or (playing and self._loop.loading):
            return False
        command.handler()
        self._imgui.expect_text()
        return True

    def _press_on_viewport(self, code: int) -> bool:
        if code not in BUTTONS or not self._imgui.over_viewport:
            return False
        if self._tools.press(BUTTONS[code], self._imgui.pointer):
            self.widgets_stale |= self._imgui.typing  # ImGui never sees this click, which must end the typing
        elif BUTTONS[code] == "left":
            self._focus.to_game()
        return True

    def _escape(self) -> bool:
        """Close the innermost thing that is open, or else open the menu."""
        if self._focus.help_open:
            self._focus.toggle_help()
        elif self._holder is Holder.QUESTION:
            self.widgets_stale = True
            self._focus.end_question(cancelled=True)
        elif self._holder is Holder.SCREEN:
            self._focus.leave_screen()
        elif self._holder is not Holder.GAME and self._imgui.typing:
            return False  # ImGui cancels the edit
        elif self._holder is not Holder.GAME and imgui.is_popup_open("", imgui.POPUP_ANY_POPUP):
            self.widgets_stale = True
        else:
            self._focus.toggle_menu()
        return True
