"""The window's input callbacks. They only stamp and queue, so they may run in the middle of any phase of a frame."""

from collections import deque
from pathlib import Path

import glfw

from app.engine import Input, NativeCore
from app.engine.events import Dropped, Event, KeyEvent, Pointer, Typed, Wheel
from app.engine.keys import KEY_NAMES, MOUSE_BASE, printed_name
from app.platform.keyboard_layout import read_layout
from app.platform.window import Window

FOCUS_CLICK_NS = 150_000_000  # a press this soon after the focus came back is the click that brought it


class Listener:
    def __init__(self, window: Window, input: Input) -> None:
        self.input = input
        self.events: deque[Event] = deque()
        self._window = window
        self.focused = True
        self._refocused_ns: int | None = None
        self._captured = self._held = False
        self._last_position = (0.0, 0.0)
        self._jumping = False
        read_layout()
        handle = window.handle
        glfw.set_key_callback(handle, self._on_key)
        glfw.set_char_callback(handle, lambda _, character: self.events.append(Typed(character)))
        glfw.set_mouse_button_callback(handle, self._on_button)
        glfw.set_cursor_pos_callback(handle, self._on_move)
        glfw.set_cursor_enter_callback(handle, self._on_enter)
        glfw.set_scroll_callback(handle, self._on_scroll)
        glfw.set_drop_callback(handle, self._on_drop)  # type: ignore[arg-type]  # the stub has C's arguments
        glfw.set_window_focus_callback(handle, self._on_focus)
        if glfw.raw_mouse_motion_supported():
            glfw.set_input_mode(handle, glfw.RAW_MOUSE_MOTION, True)

    def capture_cursor(self, wanted: bool) -> None:
        """Hide the cursor and turn its movement into looking. Call it every frame."""
        wanted, self._jumping = wanted and self.focused, False
        if wanted == self._captured:
            return
        self._captured = self._jumping = wanted
        handle = self._window.handle
        glfw.set_input_mode(handle, glfw.CURSOR, glfw.CURSOR_DISABLED if wanted else glfw.CURSOR_NORMAL)
        self._on_move(handle, *glfw.get_cursor_pos(handle))

    def hold_cursor(self, wanted: bool) -> None:
        """Hide the free cursor and let it move without limit. It comes back where it was. Call it every frame."""
        wanted = wanted and self.focused
        if wanted == self._held:
            return
        self._held, handle = wanted, self._window.handle
        glfw.set_input_mode(handle, glfw.CURSOR, glfw.CURSOR_DISABLED if wanted else glfw.CURSOR_NORMAL)
        if not wanted:
            self._on_move(handle, *glfw.get_cursor_pos(handle))

    def _on_key(self, _handle: object, code: int, _scancode: int, action: int, _modifiers: int) -> None:
        if code == glfw.KEY_UNKNOWN:
            return
        if action != glfw.REPEAT:
            self.input.push(code, action == glfw.PRESS)
        if action == glfw.PRESS:
            read_layout()
        letter = printed_name(KEY_NAMES.get(code, ""))
        self.events.append(KeyEvent(code, action != glfw.RELEASE, action == glfw.REPEAT, letter))

    def _on_button(self, _handle: object, button: int, action: int, _modifiers: int) -> None:
        pressed = action == glfw.PRESS
        if pressed and self._refocused_ns is not None:
            since, self._refocused_ns = NativeCore.now_ns() - self._refocused_ns, None
            if since < FOCUS_CLICK_NS:
                return
        self.input.push(MOUSE_BASE + button, pressed)
        self.events.append(KeyEvent(MOUSE_BASE + button, pressed))

    def _on_move(self, _handle: object, x: float, y: float) -> None:
        if self._captured:
            if not self._jumping:
                self.input.push_motion(x - self._last_position[0], y - self._last_position[1])
            self._last_position, self._jumping = (x, y), False
            return
        if self.events and type(self.events[-1]) is Pointer:
            self.events.pop()
        self.events.append(Pointer(x * self._window.pixel_ratio, y * self._window.pixel_ratio))

    def _on_enter(self, _handle: object, entered: int) -> None:
        # On X11 the cursor's real position follows, even while it is captured. That is no movement of the hand.
        self._jumping = bool(entered)

    def _on_scroll(self, _handle: object, x: float, y: float) -> None:
        self.input.push_wheel(y)
        self.events.append(Wheel(x, y))

    def _on_drop(self, _handle: object, paths: list[str]) -> None:
        self.events.extend(Dropped(Path(path)) for path in paths)

    def _on_focus(self, _handle: object, focused: int) -> None:
        # After a loss GLFW itself reports a release for everything that was held.
        if focused and not self.focused:
            self._refocused_ns = NativeCore.now_ns()
            read_layout()
        self.focused = bool(focused)
