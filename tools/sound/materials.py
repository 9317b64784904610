"""Things struck, rubbed, burnt and boiled. Each returns mono sound that peaks at 1."""

from collections.abc import Iterable

import numpy as np

from tools.sound.dsp import (
    RATE,
    Rng,
    Wave,
    band,
    clock,
    curve,
    fade,
    lowpass,
    moving_filter,
    phase,
    samples,
    unit,
    wander,
)

Modes = Iterable[tuple[float, float, float]]  # Frequency ratio, strength, share of the decay time.

WOOD = ((1, 1, 1), (1.58, 0.6, 0.8), (2.31, 0.5, 0.6), (3.17, 0.3, 0.45), (4.4, 0.2, 0.3), (6.1, 0.1, 0.2))
BONE = ((1, 1, 1), (1.37, 0.7, 0.8), (1.93, 0.5, 0.6), (2.62, 0.25, 0.4))
IRON = ((1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.6, 0.9), (2.56, 0.4, 0.6), (3.9, 0.2, 0.4))
GLASS = ((1, 1, 1), (2.32, 0.22, 0.55), (4.25, 0.06, 0.3), (6.63, 0.015, 0.2))
TINE = ((1, 1, 1), (2, 0.1, 0.6), (3.01, 0.04, 0.4), (6.27, 0.08, 0.1))
# Hum, prime, minor third, fifth, nominal and the upper partials of a church bell.
BELL = (
    *((0.5, 0.45, 1.3), (1, 0.8, 1), (1.19, 0.65, 0.8), (1.5, 0.25, 0.6), (2, 1, 0.65), (2.51, 0.2, 0.35)),
    *((2.66, 0.2, 0.3), (3.01, 0.45, 0.35), (4.17, 0.25, 0.22), (5.43, 0.12, 0.14), (6.8, 0.06, 0.1)),
)
SKIN = ((1, 1, 1), (1.59, 0.6, 0.6), (2.14, 0.5, 0.45), (2.3, 0.3, 0.4), (2.92, 0.3, 0.3), (3.6, 0.2, 0.25))


def noise(rng: Rng, seconds: float) -> Wave:
    return rng.standard_normal(samples(seconds))


def burst(rng: Rng, decay: float, bottom: float, top: float) -> Wave:
    """Noise that falls 60 dB in `decay` seconds."""
    hiss = band(noise(rng, decay), bottom, top) * np.exp(-6.9 * clock(decay) / decay)
    return unit(fade(hiss, 0.0008, decay / 10))


def ring(rng: Rng, modes: Modes, pitch: float, decay: float, attack: float = 0.001) -> Wave:
    """A struck body. Each mode is a close pair, so that it beats as a real, imperfect object does."""
    time = clock(decay)
    wave = np.zeros_like(time)
    for ratio, strength, share in modes:
        if pitch * ratio < 12000:
            turn = 2 * np.pi * pitch * ratio * time
            twin = 0.35 * np.sin(turn * (1 + rng.uniform(0.001, 0.004)))
            wave += (
                rng.choice((-1, 1)) * strength * (np.sin(turn) + twin) * np.exp(-6.9 * time / decay / share)
            )
    return unit(fade(wave, attack, decay / 4))


def knock(rng: Rng, modes: Modes, pitch: float, decay: float) -> Wave:
    """A struck body with the noise of the contact."""
    wave = ring(rng, modes, pitch, decay, 0.0006)
    contact = burst(rng, decay / 2, pitch * 0.8, min(pitch * 6, 6500))
    wave[: len(contact)] += 0.55 * contact
    return unit(wave)


def drum(rng: Rng, pitch: float, decay: float, slap: float = 0.3) -> Wave:
    """A slack skin, which starts sharp because the blow stretches it."""
    time = clock(decay)
    turn = phase(pitch * (1 + 0.3 * np.exp(-time / 0.03)))
    wave = np.zeros_like(time)
    for ratio, strength, share in SKIN:
        wave += strength * np.sin(turn * ratio + rng.uniform(0, 6)) * np.exp(-6.9 * time / decay / share)
    wave = unit(wave) + slap * burst(rng, decay, 120, 1300) * np.exp(-time * 12)
    return unit(fade(np.tanh(1.5 * wave), 0.002, decay / 4))


def air(rng: Rng, seconds: float, *centres: float, width: float = 0.6) -> Wave:
    """Rushing air whose pitch passes through these frequencies."""
    return moving_filter(lowpass(noise(rng, seconds), 6000), (curve(seconds, *centres), width, 1))


def grains(rng: Rng, seconds: float, density: float, bottom: float, top: float) -> Wave:
    """Tiny random snaps, `density` a second: fibres, grit or embers."""
    count = samples(seconds)
    snaps = (rng.random(count) < density / RATE) * rng.uniform(-1, 1, count) ** 3
    return band(np.convolve(snaps, burst(rng, 0.008, bottom, top))[:count], bottom, top)


def paper(rng: Rng, seconds: float, *centres: float) -> Wave:
    """Card sliding on card."""
    rub = air(rng, seconds, *centres, width=0.9) * (1 + 0.3 * wander(rng, seconds, 70))
    return unit(fade(rub + 0.5 * grains(rng, seconds, 900, 1200, 4500), seconds * 0.4, seconds * 0.55))


def cloth(rng: Rng, seconds: float) -> Wave:
    folds = air(rng, seconds, 220, 520, 280, width=1.0) * (1 + 0.6 * wander(rng, seconds, 35))
    return unit(fade(folds + 0.2 * grains(rng, seconds, 1500, 1500, 4000), seconds * 0.4, seconds * 0.6))


def fire(rng: Rng, seconds: float) -> Wave:
    flame = air(rng, seconds, 180, 600, 400, 220, width=1.2) * (1 + 0.5 * wander(rng, seconds, 45))
    return unit(flame + 0.6 * grains(rng, seconds, 110, 1000, 4500))


def bubbles(rng: Rng, seconds: float, count: int, lowest: float, highest: float) -> Wave:
    """Bubbles in thick liquid: each rises in pitch as it surfaces, and small ones die sooner."""
    wave = np.zeros(samples(seconds))
    for _ in range(count):
        pitch = lowest * (highest / lowest) ** rng.random()
        life = 16 / pitch + 0.008
        age = clock(life) / life
        pop = np.sin(phase(pitch * (1 + rng.uniform(0.2, 0.9) * age))) * np.exp(-5 * age)
        start = rng.integers(len(wave))
        part = fade(pop, 0.002, life / 4)[: len(wave) - start]
        wave[start : start + len(part)] += part * rng.uniform(0.3, 1) ** 2 * (lowest / pitch) ** 0.4
    return unit(wave)


def slime(rng: Rng, seconds: float, *centres: float) -> Wave:
    """Something wet peeling from the ground."""
    mouth = curve(seconds, *centres) * 2 ** (0.5 * wander(rng, seconds, 22))
    smacks = grains(rng, seconds, 420, 150, 4000) + 0.03 * noise(rng, seconds)
    return moving_filter(smacks, (mouth, 0.3, 1), (mouth * 2.4, 0.25, 0.5))
