"""Who gets each event in a playtest. The game's actions are read from the ring; nothing else has a key."""

from collections import deque
from typing import Protocol

from app.engine import World
from app.engine.events import Event, KeyEvent, Pointer, Typed, Wheel
from app.engine.keys import NAMES, PAD_BASE
from app.engine.wheel import Notches
from panels.shell.bindings import Bindings
from panels.tester.screen import Screen

_MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "tab": (0, 1)}
_FLICK, _AT_REST = 0.6, 0.3


class ScreenOwner(Protocol):
    @property
    def screen(self) -> Screen | None:
        """The one that takes input."""

    def toggle_pause(self) -> None: ...

    def end_free_play(self) -> None: ...

    def follow_screen(self) -> None:
        """Moves on if it is done."""


class TesterRouter:
    tool_holds_cursor = False

    def __init__(self, owner: ScreenOwner, world: World, bindings: Bindings) -> None:
        self._owner, self._world, self._bindings, self._pad = owner, world, bindings, bindings.pad
        self._pointer: Pointer | None = None
        self._freed = True
        self._stick_rested = False
        self._wheel = Notches()

    def route(self, events: deque[Event]) -> None:
        owner = self._owner
        while events:
            event = events.popleft()
            if isinstance(event, KeyEvent):
                if event.pressed:
                    self._press(event)
            elif screen := owner.screen:
                self._give(screen, event)
            elif isinstance(event, Pointer):
                self._pointer = event
            owner.follow_screen()
        self._freed |= owner.screen is None
        self._follow_stick(owner.screen)

    def _press(self, event: KeyEvent) -> None:
        name, screen = NAMES.get(event.code, ""), self._owner.screen
        if not event.repeat:
            self._pad.in_use = event.code >= PAD_BASE and self._pad.name is not None
        if screen and (move := _MOVES.get(name.removeprefix("pad_"))):
            screen.move(*move)
        elif screen and name in ("backspace", "pad_b"):
            screen.erase()
        elif event.repeat or self._world.loop.loading:
            return
        elif name in ("escape", "pad_start"):
            self._owner.toggle_pause()
        elif screen:
            clicked = name == "mouse_left" and self._pointer is not None and screen.point(*self._pointer)
            if clicked or name in ("enter", "keypad_enter", "pad_a"):
                screen.press()
        elif action := self._bindings.game_actions.get(event.code):
            if self._world.loop.gate is None:
                self._world.on_key(action)
        elif name in ("enter", "keypad_enter", "pad_back"):
            self._owner.end_free_play()

    def _give(self, screen: Screen, event: Event) -> None:
        if isinstance(event, Typed) and chr(event.character).isprintable():
            screen.type(chr(event.character))
        elif isinstance(event, Wheel):
            notches = self._wheel.add(event.y)
            for _ in range(abs(notches)):
                screen.move(0, -1 if notches > 0 else 1)
        elif isinstance(event, Pointer):
            # A cursor that is set free reports where it is, which is no sign of a hand on the mouse.
            if not self._freed and event != self._pointer:
                screen.point(*event)
            self._pointer, self._freed = event, False

    def _follow_stick(self, screen: Screen | None) -> None:
        """A flick is a press of the d-pad. A stick that is still held from play has to come back first."""
        right, forward = self._pad.left
        tilt = max(abs(right), abs(forward))
        if screen and self._stick_rested and tilt > _FLICK:
            across = abs(right) > abs(forward)
            screen.move(*_MOVES[("right" if right > 0 else "left") if across else ("up" if forward > 0 else "down")])
        self._stick_rested = screen is not None and (tilt < _AT_REST or (self._stick_rested and tilt <= _FLICK))
