"""Sounds as plain values, which static/js/synth.entry.js plays. There are no recordings to download."""

import json
from typing import Literal, NamedTuple

from ilha_web.platform.browser import Browser

Wave = Literal["sine", "triangle", "sawtooth", "noise"]


class Voice(NamedTuple):
    """One layer of a sound. It swells for `attack` seconds, and then dies away."""

    wave: Wave
    pitch: tuple[float, ...]  # Hertz, spread evenly over its length. Noise has none.
    seconds: float
    start: float = 0
    loudness: float = 0.08
    attack: float = 0.005
    band: tuple[float, ...] = ()  # The middle of a band-pass filter, in hertz, which moves as the pitch does.
    sharpness: float = 1  # How narrow that band is.


Sound = tuple[Voice, ...]


def play(browser: Browser, sound: Sound) -> None:
    browser.sound(json.dumps([voice._asdict() for voice in sound]))


def delayed(sound: Sound, seconds: float) -> Sound:
    return tuple(voice._replace(start=voice.start + seconds) for voice in sound)


def notes(*pitches: float, apart: float = 0.11) -> Sound:
    """Soft notes, one after another."""
    return tuple(Voice("triangle", (pitch,), 3 * apart, at * apart) for at, pitch in enumerate(pitches))


def bell(pitch: float, seconds: float = 1.6) -> Sound:
    """One stroke. A bell's overtones are not whole multiples of its pitch, and the high ones fade first."""
    overtones = ((0.5, 0.03), (1, 0.08), (1.19, 0.04), (2, 0.04), (2.74, 0.025), (4.07, 0.012))
    return tuple(
        Voice("sine", (pitch * ratio,), seconds / max(ratio, 1) ** 0.7, loudness=loudness)
        for ratio, loudness in overtones
    )


def knock(pitch: float) -> Sound:
    """Wood on wood, or a drum if it is low."""
    return (
        Voice("sine", (pitch * 1.6, pitch, pitch * 0.9), 25 / pitch + 0.05, loudness=0.2),
        Voice("noise", (), 0.04, loudness=0.15, band=(pitch * 5,)),
    )


def rustle(*starts: float, band: float = 4200) -> Sound:
    """Leaves or grain, stirred at each of those times."""
    return tuple(Voice("noise", (), 0.2, start, 0.16, 0.04, (band, band * 0.7), 0.8) for start in starts)


COINS = bell(2500, 0.25) + delayed(bell(3000, 0.35), 0.08)
YOUR_TURN = notes(523, 659)
