"""Keys and mouse: stamped into the core's ring on the way in, and handed to gameplay ticks on the way out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from app._core import NativeCore
from app.engine.keys import BODY_KEYS, KEY_CODES, KEY_NAMES, Key

_UNBOUND = 0xFFFF
_NAMES_LOOK_LIKE = "Names look like 'w', 'space', 'left_shift', 'f6' or 'mouse_left'."


class Edge(NamedTuple):
    action: str
    pressed: bool
    stamp_ns: int


class Input:
    """A game reads `held`, `pressed`, `presses` and `wheel` inside a tick. Under the gate they show nothing."""

    def __init__(self, keys: Mapping[str, Key] | None = None) -> None:
        for action, key in (keys or {}).items():
            if not (isinstance(key, Key) and key.default in KEY_CODES):
                raise ValueError(f"the action {action!r} has {key!r}; give it a Key(name, label). {_NAMES_LOOK_LIKE}")
        self.core = NativeCore()
        self.bindings = {action: key.default for action, key in {**BODY_KEYS, **(keys or {})}.items()}
        """The name of each action's key."""
        self.sensitivity = 0.12
        """Degrees of turn for a pixel of mouse movement."""
        self.invert_y = False
        self.wheel = 0.0
        """Notches turned since the last tick; away from the player is positive."""
        self._clock: Callable[[], int] = NativeCore.now_ns
        self._turned = 0.0
        self._waiting: list[Edge] = []
        self._gated = False
        self._stalled: set[str] = set()
        self._withheld: set[str] = set()

    def push(self, key: int | str, pressed: bool, stamp_ns: int | None = None) -> None:
        """Stamps an edge, by code or by name, and queues it."""
        if isinstance(key, str):
            if key not in KEY_CODES:
                raise ValueError(f"there is no key {key!r}. {_NAMES_LOOK_LIKE}")
            key = KEY_CODES[key]
        self.core.push(key, pressed, self._clock() if stamp_ns is None else stamp_ns)

    def push_motion(self, dx: float, dy: float) -> None:
        """Adds mouse movement in pixels, with Y running down the screen."""
        self.core.push_motion(dx, dy)

    def push_wheel(self, notches: float) -> None:
        self._turned += notches

    def held(self, action: str) -> bool:
        silent = self._gated or action in self._stalled or action in self._withheld
        return not silent and self.core.is_held(self._code(action))

    def pressed(self, action: str) -> bool:
        return bool(self.presses(action))

    def presses(self, action: str) -> list[int]:
        """The stamps of the presses since the last tick, however short each was."""
        return [edge.stamp_ns for edge in self._waiting if edge.action == action]

    def _code(self, action: str) -> int:
        return KEY_CODES.get(self.bindings.get(action, ""), _UNBOUND)

    def _body_codes(self) -> list[int]:
        return [self._code(action) for action in BODY_KEYS]

    def _intent(self) -> tuple[int, int]:
        """The bits of the held and the pressed body actions, for steps that do not read the ring."""
        held = sum(self.held(action) << bit for bit, action in enumerate(BODY_KEYS))
        return held, sum(self.pressed(action) << bit for bit, action in enumerate(BODY_KEYS))

    def _begin_frame(self, gated: bool) -> tuple[float, float]:
        """Returns the turn of the view since the last frame, as yaw and pitch in degrees."""
        self._gated = gated
        self._stalled.clear()
        self.wheel, self._turned = self.wheel + self._turned, 0.0
        dx, dy = self.core.take_motion()
        if gated:
            self._end_tick()
            return 0.0, 0.0
        return dx * self.sensitivity, (dy if self.invert_y else -dy) * self.sensitivity

    def _take_edges(self) -> list[Edge]:
        """Reads the samples that this frame took, and keeps the presses that count for the next tick."""
        edges = []
        for code, pressed, stamp_ns, stalled in self.core.edges():
            key = KEY_NAMES.get(code)
            for action in [action for action, bound in self.bindings.items() if bound == key]:
                edges.append(Edge(action, pressed, stamp_ns))
                self._withheld.discard(action)
                if pressed and self._gated:
                    # The click that hands focus back must not fire, however long it is held. Walking may carry on.
                    if action not in BODY_KEYS:
                        self._withheld.add(action)
                elif stalled:
                    self._stalled.add(action)
                elif pressed:
                    self._waiting.append(edges[-1])
        return edges

    def _drop_presses(self, *, body_only: bool) -> None:
        self._waiting = [edge for edge in self._waiting if body_only and edge.action not in BODY_KEYS]

    def _end_tick(self) -> None:
        self._waiting.clear()
        self.wheel = 0.0
