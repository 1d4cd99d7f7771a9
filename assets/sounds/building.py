"""Breaking and placing blocks."""

from assets.sounds.synth import Wave, grains, level, mix, noise, struck, tone


def sounds() -> dict[str, Wave]:
    crack = struck(noise(21, 0.15, 300, 3200), 0.025)
    knock = struck(tone(0.14, 240, 110), 0.025)
    return {
        "break": level(mix(crack, grains(22, 30, 0.24, 350, 2800) * 0.8, knock * 0.4), 0.45),
        "place": level(mix(knock, struck(noise(23, 0.08, 400, 2200), 0.012) * 0.7), 0.45),
    }
