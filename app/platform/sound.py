"""The audio device. Without one, the game runs on in silence."""

import ctypes
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from app.engine import Camera, NativeCore
from app.engine.errors import MachineError, describe_unexpected
from app.engine.paths import ASSETS
from app.engine.world import Sound
from app.platform.mixer import RATE, Mixer

NO_DEVICE = "No audio device, so no sound. Connect one and restart, or set the volume to 0."

# Not JACK, which prints its failures, nor NULL, which would hide that nothing can be heard.
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")
_PERIOD_MS = 15
_REOPEN_AFTER_NS = 2_000_000_000  # by then a stream that the system is moving to another device has started again
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


class Speaker:
    """Opens the device on a thread of its own, and only once there is something to hear."""

    def __init__(self, notify: Callable[[str], object], backends: Sequence[str] = _BACKENDS) -> None:
        self._notify, self._backends = notify, backends
        self._opening: threading.Thread | None = None
        self._stopped_ns: int | None = None
        self._device: Any = None
        self._mixer: Mixer | None = None
        self._problem: str | None = None
        self._said: set[str] = set()

    def play(self, sounds: deque[Sound], listener: Camera, volume: float) -> None:
        """Starts the sounds and empties the queue. Call it once a frame; `volume` runs from 0 to 1."""
        if self._problem:
            self._say_once(self._problem)
        elif sounds and volume:
            self._open_if_due()
            if (mixer := self._mixer) is None or self._stopped_ns is not None:
                _keep_last(sounds)
                return
            for sound in sounds:
                if sound.name in mixer.clips:
                    mixer.play(sound, listener, volume**2)  # loudness is heard roughly as the root
                else:
                    self._say_once(f'There is no sound "{sound.name}". Allowed: {", ".join(sorted(mixer.clips))}.')
        sounds.clear()

    def output(self) -> str:
        """The sound system in use. It waits for the device to open, and raises `MachineError` if there is none."""
        self._open_if_due()
        self._await_opening()
        if self._problem or not (device := self._device):
            raise MachineError(self._problem or "The audio device does not answer.")
        return f"{device.backend}, {RATE} Hz, in periods of {_PERIOD_MS} ms"

    def close(self) -> None:
        self._await_opening()
        self._close_device()

    def _open_if_due(self) -> None:
        stopped_ns, now_ns = self._stopped_ns, NativeCore.now_ns()
        lost = stopped_ns is not None and now_ns - stopped_ns > _REOPEN_AFTER_NS
        if self._opening is None or (lost and not self._opening.is_alive()):
            self._stopped_ns = now_ns if lost else None
            self._opening = threading.Thread(target=self._open, name="audio", daemon=True)
            self._opening.start()

    def _await_opening(self) -> None:
        if self._opening:
            self._opening.join(2)

    def _close_device(self) -> None:
        device, self._device = self._device, None
        if device:
            device.stop_callback = None
            device.close()

    def _say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self._notify(text)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Nobody would see an exception on the threads that open and feed the device."""
        try:
            yield
        except Exception as error:
            self._problem = f"Sound stopped on {describe_unexpected(error)}. Restart to hear it again."

    def _open(self) -> None:
        with self._reporting():
            self._start_device()

    def _start_device(self) -> None:
        import miniaudio

        _silence_alsa()
        backends = [miniaudio.Backend[name] for name in self._backends]
        self._close_device()
        try:
            self._device = device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32, 2, RATE, _PERIOD_MS, backends=backends, app_name="Activerse"
            )
            mixer = self._mixer or Mixer(ASSETS / "sounds")
            stream = self._stream(mixer)
            next(stream)
            device.stop_callback = partial(self._on_stop, device, stream)
            device.start(stream)
        except miniaudio.MiniaudioError:
            if self._mixer is None:  # else there was a device, and it may be plugged in again
                self._problem = NO_DEVICE
        else:
            self._mixer = mixer

    def _on_stop(self, device: Any, stream: Generator[bytes, int, None]) -> None:
        """A change of output stops the stream and starts it again, but miniaudio has dropped its source by then."""
        device.callback_generator = stream
        self._stopped_ns = NativeCore.now_ns()

    def _stream(self, mixer: Mixer) -> Generator[bytes, int, None]:
        frames = yield b""
        with self._reporting():
            while True:
                self._stopped_ns = None
                samples = mixer.mix(frames)
                frames = yield b"" if samples is None else samples.tobytes()


def _keep_last(sounds: deque[Sound]) -> None:
    """While the device opens, so that they do not all come at once afterwards."""
    while len(sounds) > 1:
        sounds.popleft()


def _silence_alsa() -> None:
    """ALSA prints dozens of lines about each device that it fails to find."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
