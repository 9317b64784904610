"""Instruments and throats. Each returns mono sound that peaks at 1; a pitch is steady or one per sample."""

import numpy as np

from tools.sound.dsp import (
    Rng,
    Wave,
    clock,
    curve,
    fade,
    lowpass,
    moving_filter,
    phase,
    resonate,
    unit,
    wander,
)
from tools.sound.materials import WOOD, knock, noise

# The first three formants of a deep voice; "m" is a hum.
VOWELS = {
    "a": (680, 1080, 2450),
    "e": (450, 1650, 2450),
    "i": (290, 2000, 2750),
    "o": (430, 760, 2400),
    "u": (320, 640, 2350),
    "m": (220, 330, 2200),
}
CELLO_BODY = ((102, 4, 0.8), (195, 5, 1), (400, 5, 0.9), (570, 6, 0.6), (950, 4, 0.5), (1600, 3, 0.45))


def _unsteady(rng: Rng, seconds: float, pitch: float | Wave, vibrato: float, drift: float) -> Wave:
    """The pitch that a player makes of the written one."""
    speed = rng.uniform(4.5, 5.8) + 0.5 * wander(rng, seconds, 2)
    wobble = vibrato * np.sin(phase(speed) + rng.uniform(0, 6))
    return pitch * (1 + wobble + drift * (wander(rng, seconds, 2) + 0.5 * wander(rng, seconds, 40)))


def _buzz(rng: Rng, pitch: Wave, slope: float) -> Wave:
    """Every harmonic under 7 kHz, the nth at a strength of n ** -slope."""
    spectrum = np.zeros(2049, complex)
    harmonics = np.arange(1, min(int(7000 / pitch.max()), 200) + 1)
    spectrum[harmonics] = -1j * harmonics**-slope
    cycle = unit(np.fft.irfft(spectrum))
    position = (phase(pitch) / (2 * np.pi) + rng.random()) % 1 * len(cycle)
    return np.asarray(np.interp(position, np.arange(len(cycle) + 1), np.append(cycle, cycle[0])))


def _mouth(source: Wave, seconds: float, vowels: str, size: float = 1) -> Wave:
    path = [VOWELS[vowel] for vowel in (vowels * 2 if len(vowels) == 1 else vowels)]
    first, second, third = (curve(seconds, *formant) / size for formant in zip(*path, strict=True))
    chest = np.full_like(first, 130 / size)
    return moving_filter(
        source, (first, 0.27, 1), (second, 0.18, 0.8), (third, 0.12, 0.3), (chest, 0.9, 0.22)
    )


def choir(rng: Rng, seconds: float, pitch: float | Wave, vowels: str, singers: int = 4) -> Wave:
    """Voices in unison, gliding through the vowels."""
    throats = 0.06 * noise(rng, seconds)
    for _ in range(singers):
        sung = _unsteady(rng, seconds, pitch * rng.uniform(0.996, 1.004), 0.006, 0.006)
        throats += _buzz(rng, sung, 1.0) * (1 + 0.2 * wander(rng, seconds, 9))
    return _mouth(throats, seconds, vowels)


def whisper(rng: Rng, seconds: float) -> Wave:
    """A few breathed syllables in no language."""
    vowels = "".join(rng.choice(list("aeioa"), int(seconds * 8) + 2))
    breath = _mouth(noise(rng, seconds), seconds, vowels, rng.uniform(0.8, 1))
    hiss = unit(resonate(lowpass(noise(rng, seconds), 5500, 4), (rng.uniform(3000, 4500), 3, 1)))
    syllables = np.sin(phase(6 + 2 * wander(rng, seconds, 5)) + rng.uniform(0, 6))
    spoken = breath * (0.55 + 0.45 * syllables) + 0.25 * hiss * np.maximum(-syllables, 0) ** 2
    return unit(fade(spoken, seconds * 0.2, seconds * 0.4))


def roar(rng: Rng, seconds: float, pitch: Wave, vowels: str, size: float) -> Wave:
    """A throat `size` times a man's, rattling at half its own pitch."""
    rough = pitch * (1 + 0.07 * wander(rng, seconds, 60))
    rattle = 1 + 0.6 * np.sin(phase(rough / 2)) + 0.3 * wander(rng, seconds, 28)
    throat = (_buzz(rng, rough, 0.8) + 0.12 * noise(rng, seconds)) * rattle
    return unit(lowpass(np.tanh(2 * _mouth(throat, seconds, vowels, size)), 2800))


def bowed(rng: Rng, seconds: float, pitch: float | Wave, players: int = 3, tremolo: float = 0) -> Wave:
    """The sawtooth of a string that sticks and slips, through a wooden body."""
    strings = 0.025 * noise(rng, seconds)
    for _ in range(players):
        played = _unsteady(rng, seconds, pitch * rng.uniform(0.997, 1.003), 0.004, 0.002)
        strokes = 1 - tremolo * np.sin(phase(rng.uniform(5, 7) + wander(rng, seconds, 3))) ** 2
        strings += _buzz(rng, played, 1.0) * strokes * (1 + 0.15 * wander(rng, seconds, 4))
    return unit(lowpass(resonate(strings, *CELLO_BODY, (2500, 3, 0.25)), 4200))


def brass(rng: Rng, seconds: float, pitch: float | Wave, *breath: float) -> Wave:
    """Two horns that scoop up to the note, and grow brighter the harder they are blown."""
    force = curve(seconds, *breath)
    wave = np.zeros_like(force)
    for _ in range(2):
        lips = _unsteady(rng, seconds, pitch, 0.001, 0.005) * (1 - 0.04 * np.exp(-clock(seconds) / 0.05))
        turn = phase(lips) + rng.uniform(0, 6)
        fall = np.exp(-lips / (120 + 750 * force))
        # The closed form of the sum of fall ** n * sin(n * turn).
        wave += force * (1 - fall) * np.sin(turn) / (1 - 2 * fall * np.cos(turn) + fall**2)
    return unit(lowpass(0.5 * wave + resonate(wave, (520, 2, 0.8), (1150, 3, 0.5)), 3500))


def pipe(rng: Rng, seconds: float, pitch: float | Wave) -> Wave:
    """A thin, breathy flute."""
    blown = _unsteady(rng, seconds, pitch, 0.01, 0.012)
    turn = phase(blown)
    breath = moving_filter(noise(rng, seconds), (blown, 0.1, 1), (blown * 2, 0.1, 0.4))
    tone = (np.sin(turn) + 0.1 * np.sin(2 * turn) + 0.15 * np.sin(3 * turn)) * (
        1 + 0.3 * wander(rng, seconds, 25)
    )
    return unit(fade(tone + 1.4 * breath, seconds * 0.25, seconds * 0.4))


def rubbed_glass(rng: Rng, seconds: float, pitch: float | Wave) -> Wave:
    turn = phase(_unsteady(rng, seconds, pitch, 0.0008, 0.001))
    rim = np.sin(turn) + 0.5 * np.sin(turn * 1.005) + 0.12 * np.sin(2 * turn) + 0.09 * np.sin(2.32 * turn)
    return unit((rim + 0.04 * np.sin(4.25 * turn)) * (1 + 0.15 * wander(rng, seconds, 30)))


def _string(
    rng: Rng, seconds: float, pitch: float, brightness: float, stiffness: float, point: float
) -> Wave:
    """Stiff strings set ringing at `point` of their length: a prompt sound, then a long aftersound."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for harmonic in range(1, min(int(brightness * 5 / pitch), 18) + 1):
        partial = pitch * harmonic * np.sqrt(1 + stiffness * harmonic**2)
        strength = np.sin(np.pi * harmonic * point) / harmonic * np.exp(-partial / brightness)
        loss = (4 + partial / 350) / seconds * time
        turn = 2 * np.pi * partial * time
        after = 0.5 * np.sin(turn * (1 + rng.uniform(0.0004, 0.0012))) * np.exp(-loss * 0.8)
        wave += strength * (np.sin(turn) * np.exp(-loss * 1.8) + after)
    return unit(wave)


def piano(rng: Rng, seconds: float, pitch: float, force: float = 0.6) -> Wave:
    """An upright with felt over the strings, close enough to hear the action."""
    wave = _string(rng, seconds, pitch, 600 + 1300 * force, 0.0004, 0.125)
    action = lowpass(knock(rng, WOOD, rng.uniform(105, 135), 0.14), 900)
    wave[: len(action)] += 0.14 * action
    return unit(fade(wave, 0.005, seconds / 4))


def pluck(rng: Rng, seconds: float, pitch: float) -> Wave:
    string = _string(rng, seconds, pitch, 1100, 0.00005, 0.22)
    return unit(fade(0.4 * string + resonate(string, *CELLO_BODY), 0.004, seconds / 3))
