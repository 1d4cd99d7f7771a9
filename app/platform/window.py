"""The GLFW window and its OpenGL context."""

import os
import sys
from typing import Any, cast

import glfw
import moderngl

from app.engine.errors import MachineError
from app.platform.driver import Driver, address_of

_MIN_SIZE = (320, 200)
_DEFAULT_SIZE = (1280, 720)
_USUAL_REFRESH_RATE = 60
_SYSTEMS = {
    glfw.PLATFORM_WIN32: "Windows",
    glfw.PLATFORM_COCOA: "macOS",
    glfw.PLATFORM_WAYLAND: "Wayland",
    glfw.PLATFORM_X11: "X11",
}
_NO_OPENGL = (
    "This display has no OpenGL 3.3 ({}). Update your graphics driver. On Debian or Ubuntu, Mesa provides one: "
    "sudo apt install libgl1 libgl1-mesa-dri"
)


# glfw's stubs allow no null pointer, and mistake addresses and bytes for other types.
NULL: Any = None


class _Loader:
    """Finds OpenGL's functions through GLFW, which knows the library that made the context. moderngl would guess."""

    def load_opengl_function(self, name: str) -> int:
        return address_of(name)

    def release(self) -> None:
        pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """`size` is in screen coordinates; without it the window is 1280x720 times the monitor's scale."""
        self.handle = _create(size)
        moderngl.init_context(_Loader())
        self.gl = moderngl.get_context()
        self._driver = Driver()
        self.flush, self.finish = self._driver.flush, self._driver.finish
        self.system = _SYSTEMS.get(glfw.get_platform(), "unknown")
        self.vsync_fps = 0
        """The cap on frames that stands in for vsync, or 0 if there is no need of one."""
        self._vsync: bool | None = None
        self._windowed: tuple[int, int, int, int] | None = None  # where to return to from full screen
        self.size: tuple[int, int] = (0, 0)
        """The framebuffer's, in pixels."""
        self.pixel_ratio = self.scale = 1.0
        self.minimised = False
        self._measure()
        for watch in (
            glfw.set_framebuffer_size_callback,
            glfw.set_window_content_scale_callback,
            glfw.set_window_iconify_callback,
        ):
            watch(self.handle, self._measure)

    def _measure(self, *_event: object) -> None:
        self.size = glfw.get_framebuffer_size(self.handle)
        self.pixel_ratio = self.size[0] / max(glfw.get_window_size(self.handle)[0], 1) or 1.0
        self.scale = glfw.get_window_content_scale(self.handle)[0] or 1.0
        self.minimised = 0 in self.size or bool(glfw.get_window_attrib(self.handle, glfw.ICONIFIED))

    @property
    def should_close(self) -> bool:
        return bool(glfw.window_should_close(self.handle))

    @property
    def windowed_size(self) -> tuple[int, int]:
        """In screen coordinates, as it is outside full screen."""
        return self._windowed[2:] if self._windowed else glfw.get_window_size(self.handle)

    def fit_monitor(self) -> None:
        """Shrinks a window that is larger than every monitor."""
        size = self.windowed_size
        rooms = [glfw.get_monitor_workarea(monitor)[2:] for monitor in glfw.get_monitors()]
        fitting = [(min(size[0], across), min(size[1], down)) for across, down in rooms if across and down]
        if fitting and size not in fitting:
            glfw.set_window_size(self.handle, *max(fitting))
            self._measure()

    def set_title(self, title: str) -> None:
        glfw.set_window_title(self.handle, title)

    def set_vsync(self, on: bool) -> None:
        if on != self._vsync:
            self._vsync = on
            # Wayland never tears, and with vsync its swap does not return for as long as the window is hidden.
            by_timer = on and self.system == "Wayland"
            self.vsync_fps = (self.refresh_rate or _USUAL_REFRESH_RATE) if by_timer else 0
            glfw.swap_interval(int(on and not by_timer))

    @property
    def refresh_rate(self) -> int:
        """In hertz, or 0 if the system does not say."""
        # Wayland does not tell where a window is, so there it is that of the fastest monitor.
        monitors = glfw.get_monitors() if self.system == "Wayland" else [self._monitor()]
        return max((glfw.get_video_mode(monitor).refresh_rate for monitor in monitors if monitor), default=0)

    def swap(self) -> None:
        """Shows the frame, and returns when the next can be drawn without waiting."""
        glfw.swap_buffers(self.handle)
        self._driver.await_next_picture()

    def set_full_screen(self, on: bool) -> None:
        if on == (self._windowed is not None):
            return
        if self._windowed is not None:
            glfw.set_window_monitor(self.handle, NULL, *self._windowed, glfw.DONT_CARE)
            self._windowed = None
        elif monitor := self._monitor():
            mode = glfw.get_video_mode(monitor)
            self._windowed = (*glfw.get_window_pos(self.handle), *glfw.get_window_size(self.handle))
            glfw.set_window_monitor(self.handle, monitor, 0, 0, *mode.size, mode.refresh_rate)
        self._vsync = None  # some drivers forget the interval

    def _monitor(self) -> Any:
        """The monitor under the middle of the window."""
        (left, top), (width, height) = glfw.get_window_pos(self.handle), glfw.get_window_size(self.handle)
        for monitor in glfw.get_monitors():
            x, y, across, down = glfw.get_monitor_workarea(monitor)
            if 0 <= left + width / 2 - x < across and 0 <= top + height / 2 - y < down:
                return monitor
        return glfw.get_primary_monitor()

    def read_clipboard(self) -> str:
        text = cast(bytes | None, glfw.get_clipboard_string(NULL))
        return (text or b"").decode(errors="replace")

    def write_clipboard(self, text: str) -> None:
        glfw.set_clipboard_string(NULL, text.encode(errors="replace").decode())

    def close(self) -> None:
        self.gl.release()
        glfw.terminate()


def _create(size: tuple[int, int] | None) -> Any:
    glfw.ERROR_REPORTING = "ignore"  # failures are read from results; the rest, such as an empty clipboard, is noise
    if sys.platform == "darwin":
        glfw.init_hint(glfw.COCOA_CHDIR_RESOURCES, False)
    if not glfw.init():
        raise MachineError(
            f"No display could be opened ({_last_error()}). Start Activerse from a desktop session"
            + (", or under xvfb-run" if os.name == "posix" else "")
            + ". The commands simulate, measure, replay and sweep need no display."
        )
    for hint, value in (
        (glfw.CONTEXT_VERSION_MAJOR, 3),
        (glfw.CONTEXT_VERSION_MINOR, 3),
        (glfw.OPENGL_PROFILE, glfw.OPENGL_CORE_PROFILE),
        (glfw.OPENGL_FORWARD_COMPAT, True),
        (glfw.SCALE_TO_MONITOR, size is None),
        (glfw.AUTO_ICONIFY, False),  # a preset may be open in an editor on the other monitor
        (glfw.CONTEXT_RELEASE_BEHAVIOR, glfw.RELEASE_BEHAVIOR_NONE),  # leave the flush to the thread that swaps
    ):
        glfw.window_hint(hint, value)
    handle = glfw.create_window(*(size or _DEFAULT_SIZE), "Activerse", None, None)
    if not handle:
        reason = _last_error()
        glfw.terminate()
        raise MachineError(_NO_OPENGL.format(reason))
    glfw.set_window_size_limits(handle, *_MIN_SIZE, glfw.DONT_CARE, glfw.DONT_CARE)
    glfw.make_context_current(handle)
    glfw.focus_window(handle)
    return handle


def _last_error() -> str:
    description = cast(bytes | None, glfw.get_error()[1])
    return (description or b"no reason given").decode(errors="replace")
