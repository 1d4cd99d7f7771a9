"""Stamps and queues a gamepad's buttons and sticks. Like the window's callbacks, it runs in every pump."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from app.engine import Input, NativeCore
from app.engine.errors import MachineError
from app.engine.events import Event, KeyEvent
from app.engine.keys import PAD_BASE, PAD_CODES
from app.engine.pad import CENTRED, Pad, StickLook, shaped
from app.platform.gamepad_sdl import ADDED, AXES, AXIS, BUTTON_DOWN, REMOVED, PadEvent, Sdl

_TRIGGERS = {4: PAD_CODES["pad_lt"], 5: PAD_CODES["pad_rt"]}
_PULLED, _LET_GO = 0.3, 0.2  # apart, so that a trigger held at the threshold does not chatter
_TAKES_OVER = 0.5  # of an axis of another pad; a drifting one stays below it
_REPEAT_AFTER_NS, _REPEAT_EVERY_NS = 400_000_000, 70_000_000


class Receiver(Protocol):
    input: Input
    events: deque[Event]
    focused: bool


class Gamepad:
    """Of several pads, the one that was used last plays."""

    def __init__(self, receiver: Receiver, pad: Pad, say: Callable[[str], object]) -> None:
        self._receiver, self._pad, self._say = receiver, pad, say
        self._sdl: Sdl | None = None
        self._playing: int | None = None
        self._axes = [0.0] * AXES
        self._down: set[int] = set()
        self._repeat: tuple[int, int] | None = None  # a button, and when it is due
        self._look = StickLook(pad.settings)

    @property
    def plugged_in(self) -> bool:
        return self._playing is not None

    def start(self) -> None:
        """Loads SDL, the first time. It must be on the thread that polls, so call it once the game is on screen."""
        if self._sdl is None and not self._pad.problem:
            try:
                self._sdl = Sdl()
            except OSError as error:
                self._pad.problem = f"Gamepads cannot be read, because SDL did not start: {error}."

    def names(self) -> list[str]:
        """Of all that are plugged in. Raises `MachineError` if they cannot be read."""
        if self._pad.problem:
            raise MachineError(self._pad.problem)
        return list(self._sdl.names.values()) if self._sdl else []

    def poll(self) -> None:
        if self._sdl is None:
            return
        was_plugged_in = self.plugged_in
        events = list(self._sdl.events())
        if not (events or was_plugged_in):
            return
        now_ns = NativeCore.now_ns()
        for event in events:
            self._take(event, self._sdl.names, now_ns)
        if not self._receiver.focused:
            self._release_buttons(now_ns)
        self._move_sticks(now_ns)
        if self._repeat and now_ns >= self._repeat[1]:
            self._repeat = self._repeat[0], now_ns + _REPEAT_EVERY_NS
            self._receiver.events.append(KeyEvent(self._repeat[0], True, repeat=True))

    def close(self) -> None:
        if self._sdl:
            self._sdl.close()
            self._sdl = self._playing = None

    def _take(self, event: PadEvent, names: dict[int, str], now_ns: int) -> None:
        kind, pad, control, value = event
        if kind == REMOVED:
            if pad == self._playing:
                self._say(f"{self._pad.name} was unplugged.")
                self._play_with(next(iter(names), None), names, now_ns)
            return
        if pad not in names:  # it has been unplugged since
            return
        deliberate = kind == BUTTON_DOWN or (kind == AXIS and abs(value) > _TAKES_OVER)
        if pad != self._playing and (deliberate or self._playing is None):
            self._play_with(pad, names, now_ns)
        if kind == ADDED:
            self._say(f"{names[pad]} is plugged in.")
        elif pad == self._playing:
            self._pad.in_use |= deliberate and self._receiver.focused
            if kind != AXIS:
                if PAD_BASE + control < PAD_CODES["pad_lt"]:
                    self._set(PAD_BASE + control, kind == BUTTON_DOWN, now_ns)
            elif code := _TRIGGERS.get(control):
                self._set(code, value > (_LET_GO if code in self._down else _PULLED), now_ns)
            elif control < AXES:
                self._axes[control] = value

    def _play_with(self, pad: int | None, names: dict[int, str], now_ns: int) -> None:
        self._release_buttons(now_ns)
        self._playing, self._axes = pad, [0.0] * AXES
        self._pad.name, self._pad.in_use = None if pad is None else names[pad], False

    def _release_buttons(self, now_ns: int) -> None:
        for code in sorted(self._down):
            self._set(code, False, now_ns)

    def _set(self, code: int, pressed: bool, now_ns: int) -> None:
        if pressed == (code in self._down) or (pressed and not self._receiver.focused):
            return
        self._down ^= {code}
        self._repeat = (code, now_ns + _REPEAT_AFTER_NS) if pressed else None
        self._receiver.input.push(code, pressed, now_ns)
        self._receiver.events.append(KeyEvent(code, pressed))

    def _move_sticks(self, now_ns: int) -> None:
        """In every poll, so that a new game or a changed setting takes up a stick that is held still."""
        pad, axes, input = self._pad, self._axes, self._receiver.input
        focused = self._receiver.focused
        pad.left, pad.right = ((axes[0], -axes[1]), (axes[2], -axes[3])) if focused else (CENTRED, CENTRED)
        input._push_stick(shaped(pad.left, pad.settings), now_ns)
        input._push_turn(*self._look.advance(now_ns, shaped(pad.right, pad.settings)))
