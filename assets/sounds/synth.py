"""The few building blocks that every sound is made of. A wave is an array of samples at `RATE`."""

import numpy as np
from numpy.typing import NDArray

RATE = 32_000

Wave = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(seed: int, seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies in Hz, peaking at 1."""
    white = np.random.default_rng(seed).standard_normal(len(times(seconds)))
    hertz = np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1)
    band = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    return level(np.fft.irfft(np.fft.rfft(white) * band, len(white)), 1)


def tone(seconds: float, start: float, end: float | None = None) -> Wave:
    """A sine that glides from one frequency to another."""
    hertz = np.geomspace(start, end or start, len(times(seconds)))
    return np.sin(np.cumsum(hertz) * (2 * np.pi / RATE))


def struck(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    """Rises over `attack` seconds, falls to about a third every `decay` seconds, and ends in silence."""
    age = times(len(wave) / RATE)
    return np.asarray(wave * np.minimum(age / attack, 1) * np.exp(-age / decay) * np.minimum(age[::-1] / 0.01, 1))


def delayed(wave: Wave, seconds: float) -> Wave:
    return np.concatenate([np.zeros(round(seconds * RATE)), wave])


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def grains(seed: int, count: int, seconds: float, low: float, high: float) -> Wave:
    """Tiny clicks that thin out over time: gravel, snow, rubble."""
    starts = np.random.default_rng(seed).random(count) ** 1.6
    clicks = [struck(noise(seed + index, 0.03, low, high), 0.004) for index in range(count)]
    return level(
        mix(*(delayed(click * (1 - 0.8 * at), at * seconds) for click, at in zip(clicks, starts, strict=True))), 1
    )


def level(wave: Wave, peak: float) -> Wave:
    """Scaled so that its loudest sample is `peak`, from 0 to 1."""
    return wave * (peak / float(np.abs(wave).max()))
