"""The table and the town: controls, cards, the die and travel."""

import numpy as np

from tools.sound.dsp import (
    Mix,
    Rng,
    Wave,
    band,
    curve,
    fade,
    hertz,
    lowpass,
    phase,
    resonate,
    shape,
    unit,
    wander,
)
from tools.sound.instruments import bowed, brass, choir, piano, pluck, rubbed_glass
from tools.sound.materials import (
    BELL,
    BONE,
    GLASS,
    IRON,
    TINE,
    WOOD,
    air,
    burst,
    drum,
    grains,
    knock,
    noise,
    paper,
    ring,
)


def click(rng: Rng) -> Wave:
    mix = Mix(0.06)
    mix.add(knock(rng, WOOD, 720, 0.045), 0.002)
    mix.add(knock(rng, WOOD, 270, 0.055), 0.002, 0.4)
    return lowpass(mix.wave, 3800)


def refuse(rng: Rng) -> Wave:
    mix = Mix(0.22)
    mix.add(knock(rng, WOOD, 205, 0.11), 0.002)
    mix.add(knock(rng, WOOD, 172, 0.12), 0.095, 0.85)
    return lowpass(mix.room(rng, 0.2, 0.2), 1400)


def prompt(rng: Rng) -> Wave:
    mix = Mix(0.6)
    for at, note, gain, pan in ((0.002, "A4", 0.7, -0.15), (0.1, "D5", 1, 0.15)):
        mix.add(ring(rng, GLASS + TINE[1:], hertz(note), 0.9, 0.003), at, gain, pan)
        mix.add(knock(rng, WOOD, 410, 0.04), at, 0.12, pan)
    return mix.room(rng, 0.9, 0.4)


def undo(rng: Rng) -> Wave:
    mix = Mix(0.26)
    mix.add(paper(rng, 0.18, 2000, 1200, 600), 0, 0.7, curve(0.18, 0.3, -0.3))
    mix.add(fade(pluck(rng, 0.3, hertz("D4"))[::-1][-7000:], 0.08, 0.02), 0, 0.3)
    mix.add(knock(rng, WOOD, 380, 0.07), 0.16, 0.5)
    return mix.room(rng, 0.2, 0.2)


def turn(rng: Rng) -> Wave:
    mix = Mix(1.1)
    mix.add(lowpass(ring(rng, BELL, hertz("D4"), 3.2, 0.004), 1600), 0.002)
    mix.add(burst(rng, 0.06, 400, 1500), 0.002, 0.15)
    return fade(mix.room(rng, 1.6, 0.7), 0, 0.7)


def step(rng: Rng) -> Wave:
    mix = Mix(0.36)
    for at, pitch, gain, pan in ((0.003, 430, 1, -0.15), (0.18, 375, 0.85, 0.15)):
        mix.add(burst(rng, 0.07, 80, 330), at, gain * 0.8, pan)
        mix.add(knock(rng, BONE, pitch, 0.04), at, gain * 0.6, pan)
        mix.add(burst(rng, 0.035, 800, 3000), at, gain * 0.45, pan)
        mix.add(burst(rng, 0.06, 300, 1700), at + 0.042, gain * 0.4, pan)
        mix.add(fade(grains(rng, 0.09, 600, 1400, 4500), 0.015, 0.07), at + 0.02, gain * 0.2, pan)
    return mix.room(rng, 0.3, 0.25)


def bus(rng: Rng) -> Wave:
    mix = Mix(0.75)
    firing = (0.5 + 0.5 * np.sin(phase(curve(0.75, 15, 22, 29, 27)))) ** 8 * (1 + 0.4 * wander(rng, 0.75, 30))
    exhaust = resonate(firing * (1 + 0.9 * noise(rng, 0.75)), (95, 3, 0.5), (190, 4, 1), (430, 3, 0.9))
    tappets = np.roll(firing, 600) * band(noise(rng, 0.75), 1200, 3000)
    mix.add(fade(band(exhaust, 85, 1800) + 0.15 * tappets, 0.06, 0.3), 0, 1, curve(0.75, -0.3, 0.3))
    for at, seconds in ((0.12, 0.11), (0.27, 0.2)):
        reed = brass(rng, seconds, curve(seconds, 280, 300, 296, 270), 0, 1, 0.9, 0.7, 0)
        mix.add(unit(resonate(reed, (600, 3, 1), (1180, 4, 0.8))), at, 0.5)
    return mix.room(rng, 0.4, 0.25)


def gate(rng: Rng) -> Wave:
    mix = Mix(0.9)
    for side in (-1, 1):
        rush = air(rng, 0.75, 180, 500, 1100 + 250 * side, 600, 220, width=0.3)
        mix.add(shape(rush, 0, 0.5, 1, 0.4, 0), 0, 1, curve(0.75, -0.6, 0.6) * side)
    for note in ("D3", "Ab3", "E4"):
        sung = choir(rng, 0.75, hertz(note) * curve(0.75, 0.8, 1, 1.12, 0.9), "uoeu")
        mix.add(shape(sung, 0, 0.4, 1, 0.3, 0), 0, 0.25)
    mix.add(fade(air(rng, 0.6, 60, 130, 55), 0.3, 0.3), 0.05, 0.5)
    return mix.room(rng, 1, 0.5)


def key(rng: Rng) -> Wave:
    mix = Mix(0.8)
    mix.add(fade(grains(rng, 0.11, 300, 1500, 4000), 0.02, 0.04), 0, 0.3)
    for at, pitch, gain in ((0.03, 1500, 0.25), (0.075, 1270, 0.35), (0.17, 760, 0.8)):
        mix.add(knock(rng, IRON, pitch, 0.08), at, gain)
    mix.add(knock(rng, WOOD, 190, 0.12), 0.175, 0.8)
    for index, note in enumerate(("A5", "D6", "E6", "A6")):
        mix.add(
            ring(rng, GLASS, hertz(note), 0.8, 0.012),
            0.24 + index * 0.05,
            0.3 - index * 0.05,
            index / 4 - 0.4,
        )
    return mix.room(rng, 0.9, 0.4)


def card(rng: Rng) -> Wave:
    mix = Mix(0.2)
    mix.add(paper(rng, 0.16, 800, 1700, 1200), 0, 1, curve(0.16, -0.2, 0.2))
    mix.add(burst(rng, 0.05, 180, 900), 0.125, 0.5)
    return mix.room(rng, 0.15, 0.12)


def _turn_card(mix: Mix, rng: Rng, at: float, pan: float) -> None:
    """The lift, the snap of the corner and the pat on the table."""
    mix.add(paper(rng, 0.13, 900, 1500, 2400), at, 0.5, pan)
    mix.add(burst(rng, 0.03, 1000, 4000), at + 0.1, 0.7, pan)
    mix.add(burst(rng, 0.08, 150, 950), at + 0.15, 0.9, pan)


def draw(rng: Rng) -> Wave:
    mix = Mix(0.6)
    _turn_card(mix, rng, 0, -0.2)
    _turn_card(mix, rng, 0.27, 0.2)
    return mix.room(rng, 0.25, 0.15)


def flip(rng: Rng) -> Wave:
    mix = Mix(0.42)
    _turn_card(mix, rng, 0, 0)
    mix.add(drum(rng, hertz("D2"), 0.35), 0.15, 0.35)
    mix.add(pluck(rng, 0.4, hertz("D3")), 0.15, 0.25, -0.2)
    mix.add(pluck(rng, 0.4, hertz("Ab3")), 0.155, 0.18, 0.2)
    return mix.room(rng, 0.5, 0.25)


def shuffle(rng: Rng) -> Wave:
    mix = Mix(0.72)
    for index in range(26):
        share = index / 25
        at = 0.01 + 0.38 * share**0.75 + rng.uniform(0, 0.005)
        gain = (0.35 + 0.65 * np.sin(np.pi * share)) * rng.uniform(0.5, 1)
        mix.add(burst(rng, 0.03, 500, 2200 + 1600 * share), at, gain, 0.3 * (-1) ** index)
    mix.add(paper(rng, 0.2, 2000, 1400, 900), 0.38, 0.5)
    mix.add(burst(rng, 0.06, 200, 1300), 0.59, 0.7)
    mix.add(knock(rng, WOOD, 230, 0.07), 0.59, 0.4)
    return mix.room(rng, 0.25, 0.15)


def relic(rng: Rng) -> Wave:
    mix = Mix(1.15)
    for index, note in enumerate(("D4", "A4", "E5", "F5", "C#6")):
        seconds = 1 - index * 0.06
        glass = shape(rubbed_glass(rng, seconds, hertz(note)), 0, 0.6, 1, 0.35, 0.1, 0)
        mix.add(glass, index * 0.06, 0.8**index, 0.12 * index * (-1) ** index)
    mix.add(fade(air(rng, 0.7, 1200, 3500, 2500), 0.35, 0.35), 0, 0.15)
    mix.add(ring(rng, GLASS, hertz("A5"), 1, 0.004), 0.42, 0.5)
    return mix.room(rng, 1.4, 0.6)


def die(rng: Rng) -> Wave:
    mix = Mix(0.8)
    bounces = (
        (0.003, 0.65),
        (0.135, 0.5),
        (0.245, 0.42),
        (0.33, 0.45),
        (0.4, 0.3),
        (0.455, 0.33),
        (0.515, 0.2),
    )
    for at, gain in (*bounces, (0.6, 1), (0.637, 0.25), (0.66, 0.1)):
        mix.add(knock(rng, BONE, rng.uniform(1350, 1900), 0.03), at, gain * 0.8, at - 0.4)
        mix.add(knock(rng, WOOD, rng.uniform(290, 340), 0.09), at + 0.001, gain * 0.8, at - 0.4)
    mix.add(knock(rng, WOOD, 190, 0.14), 0.602, 0.45)
    mix.add(fade(grains(rng, 0.3, 160, 500, 2200), 0.1, 0.1), 0.29, 0.12)
    return mix.room(rng, 0.3, 0.2)


def sanity_gained(rng: Rng) -> Wave:
    mix = Mix(0.8)
    for index, note in enumerate(("F4", "A4", "C5")):
        mix.add(piano(rng, 1.2, hertz(note)), 0.002 + index * 0.09, 0.7, index * 0.25 - 0.25)
    mix.add(fade(choir(rng, 0.7, hertz("F3"), "moa"), 0.25, 0.4), 0, 0.3)
    return fade(mix.room(rng, 1, 0.45), 0, 0.4)


def recovered(rng: Rng) -> Wave:
    mix = Mix(1.35)
    for note, start in (("D3", 1), ("A3", 1), ("F#4", 1.06)):
        strings = bowed(rng, 1.2, hertz(note) * curve(1.2, start, start, 1, 1, 1, 1, 1))
        mix.add(fade(strings, 0.35, 0.6), 0, 0.35)
    for index, note in enumerate(("D4", "A4", "D5", "F#5")):
        mix.add(piano(rng, 1.6, hertz(note)), 0.1 + index * 0.12, 0.55, index * 0.2 - 0.3)
    mix.add(fade(air(rng, 0.6, 1300, 900, 600), 0.15, 0.4), 0, 0.15)
    return mix.room(rng, 1.4, 0.5)


def ward(rng: Rng) -> Wave:
    mix = Mix(0.85)
    for at, note, gain, pan in ((0.002, "D5", 1, 0), (0.02, "A5", 0.7, -0.4), (0.04, "F#6", 0.3, 0.4)):
        mix.add(ring(rng, GLASS + IRON[2:3], hertz(note), 1.2, 0.003), at, gain, pan)
    mix.add(fade(choir(rng, 0.6, hertz("D4"), "ao"), 0.05, 0.5), 0, 0.5)
    mix.add(fade(air(rng, 0.35, 1500, 4000), 0.02, 0.3), 0, 0.3)
    return fade(mix.room(rng, 1.1, 0.5), 0, 0.45)


def effect_end(rng: Rng) -> Wave:
    mix = Mix(0.55)
    mix.add(fade(air(rng, 0.4, 1600, 700, 300), 0.04, 0.35), 0, 0.6)
    mix.add(pluck(rng, 0.5, hertz("A3")), 0.002, 0.45, 0.2)
    mix.add(pluck(rng, 0.6, hertz("D3")), 0.13, 0.5, -0.2)
    return mix.room(rng, 0.7, 0.35)
