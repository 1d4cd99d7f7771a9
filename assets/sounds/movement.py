"""Footsteps, jumps, landings and water."""

import numpy as np

from assets.sounds.synth import Wave, delayed, grains, level, mix, noise, struck, times, tone


def _thud(hertz: float, decay: float) -> Wave:
    return struck(tone(decay * 6, hertz * 1.5, hertz * 0.6), decay, 0.003)


def _step(scuff: Wave, thud: Wave, peak: float = 0.3) -> Wave:
    """The heel, and the toe just after it."""
    return level(mix(scuff, thud, delayed(scuff * 0.35, 0.045)), peak)


def _ring(decay: float, *hertz: float) -> Wave:
    return mix(*(struck(tone(decay * 6, one), decay / (1 + rank / 2)) / (1 + rank) for rank, one in enumerate(hertz)))


def _bubbles(seed: int, count: int, seconds: float) -> Wave:
    random = np.random.default_rng(seed)
    pops = zip(random.uniform(350, 1300, count), random.random(count), strict=True)
    return mix(
        *(delayed(struck(tone(0.07, f, f * 1.9), 0.018, 0.004) * (1 - 0.7 * at), at * seconds) for f, at in pops)
    )


def _boing() -> Wave:
    age = times(0.45)
    hertz = 150 + 520 * age + 45 * np.sin(age * 2 * np.pi * 24)
    phase = np.cumsum(hertz) * 2 * np.pi * age[1]
    return struck(np.sin(phase) + 0.35 * np.sin(2 * phase), 0.12, 0.004)


def sounds() -> dict[str, Wave]:
    squelch = mix(struck(noise(7, 0.22, 250, 1300), 0.05, 0.03), _bubbles(8, 3, 0.1) * 0.25)
    spray = struck(noise(14, 0.8, 500, 6000), 0.16, 0.02)
    return {
        "step_stone": _step(struck(noise(1, 0.1, 600, 3600), 0.013), _thud(130, 0.018) * 0.5),
        "step_grass": _step(struck(noise(2, 0.18, 900, 5200), 0.035, 0.015), _thud(85, 0.022) * 0.45, 0.24),
        "step_sand": _step(struck(noise(3, 0.2, 500, 3000), 0.045, 0.035), _thud(75, 0.02) * 0.25, 0.22),
        "step_gravel": _step(grains(4, 26, 0.13, 700, 5000), _thud(90, 0.02) * 0.4),
        "step_snow": _step(grains(5, 48, 0.16, 400, 2000), _thud(70, 0.025) * 0.3, 0.26),
        "step_wood": _step(struck(noise(6, 0.08, 500, 2400), 0.008) * 0.6, _ring(0.03, 185, 410, 690), 0.34),
        "step_mud": _step(squelch, _thud(65, 0.03) * 0.4),
        "step_ice": _step(struck(noise(9, 0.1, 2200, 8000), 0.012), _ring(0.02, 1900, 3100) * 0.3, 0.22),
        "step_metal": _step(struck(noise(10, 0.06, 900, 5000), 0.008), _ring(0.05, 310, 845, 1370, 2210) * 0.6),
        "step_spring": level(mix(_thud(150, 0.035), _ring(0.05, 260, 530) * 0.3), 0.3),
        "jump": level(mix(struck(noise(11, 0.22, 350, 1900), 0.05, 0.04), _thud(110, 0.02) * 0.25), 0.2),
        "bounce": level(_boing(), 0.4),
        "land": level(mix(_thud(72, 0.05), struck(noise(12, 0.2, 120, 900), 0.035) * 0.8), 0.6),
        "swim": level(mix(struck(noise(13, 0.45, 300, 1800), 0.12, 0.12), _bubbles(13, 4, 0.25) * 0.12), 0.2),
        "splash": level(mix(spray, _thud(95, 0.05) * 0.5, delayed(_bubbles(15, 16, 0.5) * 0.2, 0.06)), 0.55),
    }
