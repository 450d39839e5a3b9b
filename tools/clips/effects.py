"""The sound effects, made from sine waves and noise. Each is a function of a random generator."""

import numpy as np

RATE = 22_050


def _time(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def tone(hertz, seconds, end_hertz=None, decay=5, overtones=(1,)):
    t = _time(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(hertz, end_hertz or hertz, len(t))) / RATE
    wave = sum(np.sin(ratio * phase) / (n + 1) for n, ratio in enumerate(overtones))
    return (
        wave
        * np.exp(-decay * t / seconds)
        * np.minimum(1, t * 400)
        * np.minimum(1, (seconds - t) * 100)
    )


def noise(luck, seconds, low, high, decay=5):
    t = _time(seconds)
    spectrum, hertz = np.fft.rfft(luck.standard_normal(len(t))), np.fft.rfftfreq(len(t), 1 / RATE)
    band = np.fft.irfft(spectrum * ((hertz > low) & (hertz < high)), len(t))
    return band / np.abs(band).max() * np.exp(-decay * t / seconds)


def mix(*parts):
    """Each part is a start in seconds, and samples."""
    track = np.zeros(max(round(start * RATE) + len(samples) for start, samples in parts))
    for start, samples in parts:
        track[round(start * RATE) :][: len(samples)] += samples
    return track


def bells(*pitches, apart=0.09, seconds=0.5):
    return mix(
        *((n * apart, tone(each, seconds, overtones=(1, 2, 4.2))) for n, each in enumerate(pitches))
    )


def knock(luck, hertz):
    return mix((0, tone(hertz, 0.05, hertz * 0.8)), (0, 0.7 * noise(luck, 0.02, 1500, 6000)))


def chomp(luck):
    bite = mix((0, noise(luck, 0.12, 700, 4500)), (0.01, tone(210, 0.13, 90)))
    return mix((0, bite), (0.17, 0.8 * bite), (0.36, 0.7 * tone(330, 0.16, 130, 2)))


def applause(luck):
    starts = luck.triangular(0, 0.4, 2.8, 420)
    claps = (
        luck.uniform(0.2, 1) * noise(luck, 0.03, low, 2.5 * low)
        for low in luck.uniform(700, 1800, 420)
    )
    return mix(*zip(starts, claps, strict=True), (0, 1.5 * bells(523, 659, 784, 1047, apart=0.11)))


def wail(luck):
    return mix((0, tone(330, 0.4, 520, 0.5)), (0.36, tone(520, 0.6, 280, 2)))


def creep(nearness):
    """Two notes a semitone apart. The nearer he is, the higher and quicker, over a heartbeat."""
    hertz, apart = 156 * 1.26**nearness, 0.26 - 0.05 * nearness
    notes = [
        (n * apart, tone(hertz * (0.944 if n % 2 else 1), 0.35, overtones=(1, 2, 3)))
        for n in range(2 * nearness)
    ]
    beats = [
        (0.42 * (n // 2) + 0.14 * (n % 2), tone(95, 0.14, 55)) for n in range(3 * nearness - 3)
    ]
    return mix(*notes, *beats)


EFFECTS = {
    "dice": lambda luck: mix((0, knock(luck, 950)), (0.03, 0.6 * knock(luck, 1300))),
    "die-lands": lambda luck: mix((0, knock(luck, 620)), (0.08, 0.4 * knock(luck, 700))),
    "step": lambda luck: mix((0, tone(240, 0.08, 150)), (0, 0.3 * noise(luck, 0.04, 300, 1800))),
    "chomp": chomp,
    "stamp": lambda luck: mix(
        (0, tone(150, 0.45, 45, overtones=(1, 2))), (0, noise(luck, 0.3, 60, 1100))
    ),
    "applause": applause,
    "flip": lambda luck: noise(luck, 0.07, 1800, 7000, 4),
    "click": lambda luck: tone(1100, 0.04),
    "yes": lambda luck: bells(659, 880, seconds=0.25),
    "no": lambda luck: bells(659, 523, seconds=0.25),
    "chime": lambda luck: bells(523, 659, 784, 1047),
    "shield": lambda luck: tone(880, 0.5, overtones=(1, 1.51, 2.76, 5.4)),
    "buzz": lambda luck: tone(140, 0.45, 110, 1.5, (1, 2, 3, 4, 5)),
    "wail": wail,
    **{f"creep-{n}": lambda luck, n=n: creep(n) for n in (1, 2, 3)},
    "whoosh": lambda luck: mix(
        (0, 0.6 * tone(1800, 0.9, 220, 2)), (0, noise(luck, 0.9, 900, 5000, 3))
    ),
    **{
        f"count-{n}": lambda luck, n=n: mix(
            *((0.17 * k, knock(luck, 620 + 40 * k)) for k in range(n))
        )
        for n in range(1, 10)
    },
    **{
        f"seat-{n}": lambda luck, hertz=hertz: bells(hertz)
        for n, hertz in enumerate((523, 659, 784, 1047), 1)
    },
}
