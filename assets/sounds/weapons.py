"""OptiShoot's weapons, hits and round signals."""

from assets.sounds.synth import Wave, delayed, grains, level, mix, noise, struck, tone


def _bang(seed: int, seconds: float, thump: float, bright: float) -> Wave:
    crack = struck(noise(seed, seconds, 900, bright), seconds / 14)
    body = struck(noise(seed + 1, seconds, 90, 1100), seconds / 5)
    return mix(crack, body * 0.8, struck(tone(seconds, thump, thump / 3), seconds / 7))


def _click(seed: int, hertz: float) -> Wave:
    return mix(struck(noise(seed, 0.06, hertz, hertz * 3), 0.008), struck(tone(0.06, hertz / 2), 0.01) * 0.4)


def _notes(gap: float, decay: float, *pitches: float) -> Wave:
    chimes = (struck(tone(decay * 4, hertz) + 0.25 * tone(decay * 4, hertz * 2), decay) for hertz in pitches)
    return mix(*(delayed(chime, index * gap) for index, chime in enumerate(chimes)))


def sounds() -> dict[str, Wave]:
    whoosh = struck(noise(45, 0.55, 400, 2600), 0.16, attack=0.03)
    rumble = struck(noise(47, 1.1, 35, 380), 0.26, attack=0.004)
    pump = delayed(mix(_click(43, 900), delayed(_click(44, 1300), 0.11)), 0.33)
    return {
        "rifle": level(_bang(40, 0.2, 190, 7000), 0.4),
        "shotgun": level(mix(_bang(42, 0.5, 130, 5000), pump * 0.35), 0.65),
        "launcher": level(mix(whoosh, struck(tone(0.3, 150, 45), 0.07) * 1.3), 0.55),
        "explosion": level(mix(rumble * 1.6, _bang(48, 0.6, 90, 3000), grains(50, 24, 0.7, 300, 2200) * 0.3), 0.8),
        "reload": level(mix(_click(51, 1100), delayed(_click(52, 700), 0.16), delayed(_click(53, 1500), 0.42)), 0.3),
        "switch": level(mix(_click(54, 800), delayed(_click(55, 1200), 0.06)), 0.22),
        "hit": level(struck(tone(0.07, 1900, 1600), 0.016), 0.25),
        "kill": level(_notes(0.06, 0.07, 1175, 1760), 0.35),
        "hurt": level(mix(struck(tone(0.2, 170, 70), 0.05), struck(noise(56, 0.1, 200, 900), 0.02) * 0.6), 0.5),
        "appear": level(struck(tone(0.16, 420, 900), 0.05, attack=0.01), 0.5),
        "countdown": level(_notes(0, 0.06, 587), 0.3),
        "round_start": level(_notes(0, 0.14, 1175), 0.35),
        "round_end": level(_notes(0.13, 0.15, 587, 740, 880, 1175), 0.4),
    }
