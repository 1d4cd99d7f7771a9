"""The parts about the window, sound and gamepads, once those are open."""

from collections.abc import Iterator
from statistics import median

from app._core import FrameFacts
from app.engine import GameLoop, NativeCore
from app.engine.errors import MachineError
from app.engine.history import history_of
from app.platform.gamepad import Gamepad
from app.platform.pump import Pump
from app.platform.sound import Speaker
from app.platform.window import Window
from app.render import Renderer
from app.studio.report.parts import Facts, milliseconds

MEASURED_SECONDS = 2
_WAITS = 25


def driver(window: Window) -> Facts:
    info = window.gl.info
    yield "window_system", window.system
    yield "vendor", info["GL_VENDOR"]
    yield "renderer", info["GL_RENDERER"]
    yield "opengl", info["GL_VERSION"]
    yield "refresh_rate_hz", window.refresh_rate or None


def drawing(renderer: Renderer) -> Facts:
    yield "drawn_in_software", renderer.software
    yield "quality", renderer.quality.name.lower()


def audio(speaker: Speaker) -> Facts:
    yield "output", speaker.output()


def gamepads(gamepad: Gamepad) -> Facts:
    yield "plugged_in", gamepad.names()


def stamps(window: Window, pump: Pump, loop: GameLoop) -> Facts:
    """From the last frames of the game that is open."""
    yield "game", loop.world.name
    yield "window", "{}x{} pixels".format(*window.size)
    yield "content_scale", window.scale  # which Wayland tells only to a window that has been shown
    yield "swap", "on a helper thread" if loop.config.threaded_swap and pump.can_thread else "on the main thread"
    yield "vsync", "by a timer" if window.vsync_fps else "on" if loop.config.vsync else "off"
    waits = [_time_a_wait(pump) for _ in range(_WAITS)]
    yield "usual_1_ms_wait_ms", milliseconds(median(waits))
    yield "longest_1_ms_wait_ms", milliseconds(max(waits))
    if not (frames := list(_last_frames(loop))):
        raise MachineError("The window closed before a frame of play could be measured.")
    yield "frames_measured", len(frames)
    yield "usual_frame_ms", milliseconds(median(frame.length_ns for frame in frames))
    yield "longest_frame_ms", milliseconds(max(frame.length_ns for frame in frames))
    yield "usual_gap_in_reading_keys_ms", milliseconds(median(frame.unpumped_ns for frame in frames))
    yield "longest_gap_in_reading_keys_ms", milliseconds(max(frame.unpumped_ns for frame in frames))


def _time_a_wait(pump: Pump) -> int:
    start_ns = NativeCore.now_ns()
    pump.wait_until(start_ns + 1_000_000)
    return NativeCore.now_ns() - start_ns


def _last_frames(loop: GameLoop) -> Iterator[FrameFacts]:
    history = history_of(loop)
    for number in reversed(range(history.frame_count)):
        frame = history.frame(number)
        if not frame or frame.gate == "loading" or loop.record.frame_ns - frame.frame_ns > MEASURED_SECONDS * 1e9:
            return
        yield frame
