"""Turns requests for sounds into stereo samples. `play` is for the main thread and `mix` for the device's."""

import math
import random
import wave
from collections import deque
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.engine import Camera, Vec3
from app.engine.world import Sound

RATE = 48_000
MAX_VOICES = 24
_FULL_VOLUME_WITHIN = 5.0  # metres
_DETUNE = 0.07  # so that no two footsteps are alike

Samples = NDArray[np.float32]


def gains(sound: Sound, listener: Camera) -> tuple[float, float]:
    """The left and right loudness of a sound, by its distance and direction."""
    if sound.at is None:
        return sound.volume, sound.volume
    offset = Vec3(*sound.at) - listener.position
    distance = offset.length()
    volume = sound.volume * _FULL_VOLUME_WITHIN / max(distance, _FULL_VOLUME_WITHIN)
    pan = 0.8 * offset.dot(listener.right()) / max(distance, 1.0)
    return volume * math.sqrt(1 - pan), volume * math.sqrt(1 + pan)


class Mixer:
    """Plays the mono 16-bit WAV files of a folder, by name."""

    def __init__(self, folder: Path) -> None:
        self.clips = {path.stem: _read(path) for path in folder.glob("*.wav")}
        self._asked: deque[tuple[str, float, float]] = deque(maxlen=MAX_VOICES)
        self._voices: deque[Samples] = deque(maxlen=MAX_VOICES)
        self._random = random.Random()  # not the shared one, which a game may have seeded

    def play(self, sound: Sound, listener: Camera, volume: float) -> None:
        left, right = gains(sound, listener)
        if math.isfinite(left + right):
            self._asked.append((sound.name, left * volume, right * volume))

    def mix(self, frames: int) -> Samples | None:
        """The next samples, of shape (frames, 2), or None for silence."""
        while self._asked:
            self._voices.append(self._voice(*self._asked.popleft()))
        if not self._voices:
            return None
        total = np.zeros((frames, 2), np.float32)
        for _ in range(len(self._voices)):
            voice = self._voices.popleft()
            total[: len(voice)] += voice[:frames]
            if len(voice) > frames:
                self._voices.append(voice[frames:])
        return np.tanh(total, out=total)  # many loud voices squash instead of crackling

    def _voice(self, name: str, left: float, right: float) -> Samples:
        clip, rate = self.clips[name]
        pace = rate / RATE * (1 + self._random.uniform(-_DETUNE, _DETUNE))
        mono = np.interp(np.arange(0, len(clip), pace), np.arange(len(clip)), clip)
        return np.outer(mono, (left, right)).astype(np.float32)


def _read(path: Path) -> tuple[Samples, int]:
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        return samples.astype(np.float32), file.getframerate()
