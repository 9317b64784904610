"""The Mythos and its monsters, the hills and their Horror, and the last battle."""

import numpy as np

from tools.sound.dsp import Mix, Rng, Wave, clock, curve, fade, hertz, phase, shape, wander
from tools.sound.instruments import bowed, brass, choir, piano, pipe, pluck, roar, rubbed_glass, whisper
from tools.sound.materials import (
    BELL,
    BONE,
    IRON,
    WOOD,
    air,
    cloth,
    drum,
    grains,
    knock,
    paper,
    ring,
    slime,
)
from tools.sound.materials import burst as blast


def mythos(rng: Rng) -> Wave:
    """A newspaper is shaken open, over a low tritone."""
    mix = Mix(1.1)
    mix.add(paper(rng, 0.16, 1200, 3000), 0, 0.5, -0.3)
    mix.add(blast(rng, 0.07, 500, 4000), 0.13, 0.5)
    for at, note in ((0.14, "D3"), (0.3, "Ab3")):
        mix.add(piano(rng, 1.1, hertz(note), 0.6), at, 0.55)
    mix.add(fade(rubbed_glass(rng, 0.7, hertz("Eb5")), 0.2, 0.45), 0.28, 0.1, 0.4)
    return mix.room(rng, 1.1, 0.4)


def surge(rng: Rng) -> Wave:
    """Drums gather speed, and a pack gives tongue."""
    mix = Mix(1.6)
    for beat in range(7):
        at = 0.003 + 0.9 * (1 - 0.76**beat)
        mix.add(drum(rng, rng.uniform(66, 92), 0.35, 0.6), at, 0.35 + beat * 0.07, 0.3 * (-1) ** beat)
    for index, size in enumerate((1.6, 0.8, 1.2, 0.65)):
        howl = roar(rng, 0.8, curve(0.8, 90, 150, 135, 80) / size, "uaao", size)
        mix.add(fade(howl, 0.2, 0.45), 0.3 + index * 0.12, 0.4, index * 0.45 - 0.7)
    mix.add(fade(air(rng, 0.8, 150, 400, 1200), 0.65, 0.1), 0, 0.35)
    return mix.room(rng, 1.2, 0.4)


def burst(rng: Rng) -> Wave:
    """A seal strains and shatters, and the gate breathes out."""
    mix = Mix(1.8)
    mix.add(shape(grains(rng, 0.35, 260, 500, 4000), 0, 0.3, 1), 0, 0.5)
    mix.add(fade(rubbed_glass(rng, 0.36, hertz("A5") * curve(0.36, 1, 1.02, 1.12)), 0.3, 0.02), 0, 0.25)
    mix.add(drum(rng, 50, 1, 0.8), 0.35, 0.9)
    for detune, pan in ((1, -0.5), (1.06, 0.5)):
        mix.add(ring(rng, BELL, hertz("D4") * detune, 1.2), 0.35, 0.3, pan)
        mix.add(blast(rng, 0.5, 200, 4500), 0.35, 0.8, pan)
        mix.add(fade(air(rng, 1.1, 1500, 500, 160, width=0.35), 0.05, 0.8), 0.4, 0.6, pan)
    for shard in range(9):
        chip = knock(rng, BONE, rng.uniform(900, 2600), 0.09)
        mix.add(chip, 0.42 + shard**1.3 * 0.045, 0.4 * 0.82**shard, rng.uniform(-0.8, 0.8))
    return mix.room(rng, 1.4, 0.4)


def monster_appear(rng: Rng) -> Wave:
    mix = Mix(0.8)
    mix.add(fade(air(rng, 0.22, 250, 1100), 0.18, 0.04), 0, 0.45)
    mix.add(drum(rng, 72, 0.3, 0.5), 0.18, 0.55)
    mix.add(fade(roar(rng, 0.5, curve(0.5, 70, 118, 96, 62), "eaao", 1.1), 0.08, 0.3), 0.14, 0.8)
    mix.add(fade(grains(rng, 0.35, 90, 900, 3200), 0.05, 0.25), 0.2, 0.25, 0.3)
    return mix.room(rng, 0.7, 0.3)


def monster_move(rng: Rng) -> Wave:
    """Four clawed feet."""
    mix = Mix(0.45)
    for at, gain in ((0.004, 0.8), (0.08, 0.55), (0.2, 1), (0.27, 0.6)):
        mix.add(drum(rng, rng.uniform(105, 135), 0.12, 0.8), at, gain, at * 2 - 0.3)
        mix.add(knock(rng, BONE, rng.uniform(1300, 1900), 0.025), at + 0.012, gain * 0.3, at * 2 - 0.3)
    return mix.room(rng, 0.3, 0.2)


def monster_wings(rng: Rng) -> Wave:
    mix = Mix(0.7)
    for beat, gain in enumerate((0.8, 1, 0.55)):
        at, pan = beat * 0.19, beat * 0.4 - 0.4
        mix.add(fade(air(rng, 0.18, 700, 320, 140, width=0.8), 0.07, 0.1), at, gain, pan)
        mix.add(blast(rng, 0.06, 200, 1600), at + 0.07, gain * 0.45, pan)
    return mix.room(rng, 0.4, 0.25)


def monster_hit(rng: Rng) -> Wave:
    """A blow on wet hide, and a yelp."""
    mix = Mix(0.5)
    mix.add(drum(rng, 92, 0.2, 0.9), 0.003, 0.8)
    mix.add(blast(rng, 0.08, 500, 4000), 0.003, 0.7)
    mix.add(fade(slime(rng, 0.18, 1400, 500), 0.004, 0.14), 0.005, 0.6)
    mix.add(fade(roar(rng, 0.26, curve(0.26, 200, 290, 150), "iea", 0.8), 0.03, 0.18), 0.05, 0.45, 0.2)
    return mix.room(rng, 0.4, 0.25)


def monster_die(rng: Rng) -> Wave:
    """A shriek runs down to a rattle; the body falls and crumbles."""
    mix = Mix(1)
    mix.add(blast(rng, 0.1, 300, 3500), 0.003, 0.7)
    mix.add(fade(roar(rng, 0.6, curve(0.6, 300, 240, 110, 48), "iaou", 0.9), 0.02, 0.35), 0, 0.7)
    mix.add(drum(rng, 64, 0.35, 0.7), 0.42, 0.7)
    for pan in (-0.4, 0.4):
        mix.add(fade(grains(rng, 0.45, 320, 700, 3500), 0.02, 0.4), 0.44, 0.35, pan)
    return mix.room(rng, 0.7, 0.3)


def sneak(rng: Rng) -> Wave:
    """Three plucked notes on tiptoe."""
    mix = Mix(0.65)
    mix.add(cloth(rng, 0.4), 0, 0.2, curve(0.4, -0.4, 0.4))
    for index, note in enumerate(("D3", "F3", "A3")):
        mix.add(pluck(rng, 0.24, hertz(note)), 0.004 + index * 0.15, 0.9 - index * 0.15, index * 0.3 - 0.3)
    return mix.room(rng, 0.45, 0.25)


def rumor(rng: Rng) -> Wave:
    """A whisper is passed from ear to ear."""
    mix = Mix(1.4)
    for index in range(4):
        mix.add(whisper(rng, 0.55), index * 0.21, 0.55 + index * 0.1, index * 0.5 - 0.75)
    for note in ("A2", "Bb2"):
        mix.add(fade(bowed(rng, 1.2, hertz(note), 2, 0.5), 0.5, 0.5), 0, 0.16)
    return mix.room(rng, 1, 0.4)


def train(rng: Rng) -> Wave:
    """A three-chime whistle over an engine that gathers way."""
    mix = Mix(1.3)
    for beat in range(8):
        at, gain = 1.75 * (1 - 0.875**beat) + 0.003, (1, 0.6)[beat % 2] * 0.92**beat
        mix.add(fade(air(rng, 0.14, 900, 450, width=1.2), 0.008, 0.12), at, gain * 0.8, at * 0.8 - 0.4)
        mix.add(knock(rng, IRON, rng.uniform(170, 210), 0.07), at, gain * 0.25, at * 0.8 - 0.4)
    for note in ("D4", "F4", "B4"):
        mix.add(pipe(rng, 0.7, hertz(note) * curve(0.7, 0.93, 1, 1, 1, 0.96)), 0.15, 0.3, -0.1)
    return mix.room(rng, 0.9, 0.35)


def vortex(rng: Rng) -> Wave:
    """A wind circles ever faster, and the ground swallows."""
    mix = Mix(1.6)
    circling = np.sin(phase(curve(1.1, 1.5, 3.5, 9)))
    wind = air(rng, 1.1, 1300, 800, 420, 150, width=0.3) * (1 + 0.4 * circling)
    mix.add(fade(wind, 0.4, 0.08), 0, 0.9, 0.7 * circling)
    for note in ("D4", "Ab4"):
        sucked = choir(rng, 1.1, hertz(note) * curve(1.1, 1, 0.85, 0.35), "iaou", 2)
        mix.add(fade(sucked, 0.4, 0.2), 0, 0.25, -0.7 * circling)
    mix.add(drum(rng, 47, 0.6), 1.05, 0.9)
    mix.add(fade(slime(rng, 0.25, 600, 180), 0.01, 0.2), 1.05, 0.4)
    return mix.room(rng, 1.1, 0.35)


def _whippoorwill(mix: Mix, at: float, pitch: float, gain: float, pan: float) -> None:
    """A short note, a low quaver, and a lash upward."""
    for start, seconds, tune, flutter in (
        (0, 0.09, (0.85, 1.15, 0.95), 0),
        (0.17, 0.13, (0.8, 0.9, 0.85), 0.8),
        (0.31, 0.19, (0.85, 1.1, 1.55, 1.1), 0),
    ):
        turn = phase(pitch * curve(seconds, *tune))
        note = (np.sin(turn) + 0.08 * np.sin(2 * turn)) * (1 - flutter * np.sin(110 * clock(seconds)) ** 2)
        mix.add(fade(note, 0.02, 0.04), at + start, gain, pan)


def _footfall(mix: Mix, rng: Rng, at: float, gain: float, pan: float) -> None:
    mix.add(drum(rng, 38, 1.3, 0.7), at, gain, pan)
    mix.add(blast(rng, 0.6, 70, 520), at, gain * 0.9, pan)
    mix.add(fade(grains(rng, 0.4, 90, 400, 2600), 0.01, 0.35), at + 0.04, gain * 0.4, -pan)


def horror(rng: Rng) -> Wave:
    """The whippoorwills stop. Seven footfalls come nearer, and it cries out with two throats, one a child's."""
    mix = Mix(9.2)
    for first, pitch, gain, pan in (
        (0.01, 1750, 0.12, -0.5),
        (0.24, 1980, 0.06, 0.6),
        (0.4, 1600, 0.035, 0.1),
    ):
        for at in np.arange(first, 1.65, 0.56):
            _whippoorwill(mix, at, pitch * rng.uniform(0.99, 1.01), gain, pan)
    for step, gain in enumerate((0.22, 0.28, 0.35, 0.44, 0.55, 0.7, 1.1)):
        _footfall(mix, rng, 2.4 + 0.6 * step, gain, 0.08 * (6 - step) * (-1) ** step)
    tune = curve(2.5, 0.7, 1, 0.94, 0.8, 1.19, 1.12, 0.9, 0.55)
    breath = (0, 0.9, 0.8, 0.35, 1, 0.9, 0.5, 0)
    for size, pitch, pan in ((2.3, 52, -0.35), (1.4, 104, 0.35)):
        mix.add(shape(roar(rng, 2.5, pitch * tune, "eaaoaaeu", size), *breath), 6.05, 0.6, pan)
    sob = 1 + 0.025 * wander(rng, 2.5, 14)
    mix.add(shape(choir(rng, 2.5, 311 * tune * sob, "eaaoaaeu", 1), *breath), 6.08, 0.65)
    for index, note in enumerate(("D2", "Ab2", "D3", "Eb3")):
        mix.add(brass(rng, 2.3, hertz(note), 0, 0.5, 0.9, 0.5, 0), 6.1, 0.25, 0.2 * index * (-1) ** index)
    return mix.room(rng, 2.4, 0.45)


def rubble(rng: Rng) -> Wave:
    """A beam snaps and a wall comes down."""
    mix = Mix(1.6)
    mix.add(shape(grains(rng, 0.2, 240, 300, 2200), 0, 0.5, 1), 0, 0.5)
    mix.add(knock(rng, WOOD, 190, 0.16), 0.18, 0.8, -0.2)
    mix.add(drum(rng, 46, 0.9, 0.8), 0.34, 0.9)
    for pan in (-0.5, 0.5):
        mix.add(shape(grains(rng, 1.1, 700, 90, 1500), 0, 1, 0.5, 0.2, 0.08, 0), 0.22, 0.9, pan)
    for stone in range(14):
        brick = knock(rng, BONE, rng.uniform(220, 520) * 1.06**stone, 0.08)
        mix.add(brick, 0.34 + stone * 0.06 + rng.uniform(0, 0.05), 0.55 * 0.87**stone, rng.uniform(-0.7, 0.7))
    return mix.room(rng, 1, 0.35)


def battle(rng: Rng) -> Wave:
    """War drums, and a horn call that is answered by a bellow."""
    mix = Mix(3.2)
    for at, gain in ((0.003, 0.9), (0.3, 0.5), (0.45, 0.6), (0.6, 0.9), (0.9, 0.5), (1.05, 0.6), (1.2, 1.1)):
        mix.add(drum(rng, 49 if gain > 0.8 else 73, 0.9 * gain, 0.6), at, gain)
    for at, seconds, notes in ((0.003, 0.5, "D3 D2"), (0.6, 0.5, "A3 A2"), (1.2, 1.5, "D2 A2 D3 F3 D4")):
        for index, note in enumerate(notes.split()):
            horn = brass(rng, seconds, hertz(note), 0.9, 0.7, 1, 0.6, 0)
            mix.add(fade(horn, 0.03, 0.1), at, 0.45, 0.15 * index * (-1) ** index)
    for note, pan in (("A4", -0.5), ("D5", 0.5)):
        mix.add(fade(bowed(rng, 1.5, hertz(note), 3, 0.8), 0.1, 1), 1.2, 0.22, pan)
    mix.add(fade(roar(rng, 1.3, curve(1.3, 40, 58, 48, 30), "uaou", 2.1), 0.35, 0.7), 1.6, 0.55)
    return mix.room(rng, 2, 0.45)


def ancient_attack(rng: Rng) -> Wave:
    """A limb the size of a steeple is swung, and lands."""
    mix = Mix(1.8)
    mix.add(fade(air(rng, 0.5, 110, 300, 1000), 0.42, 0.04), 0, 0.8, curve(0.5, -0.7, 0.2))
    mix.add(fade(roar(rng, 1.1, curve(1.1, 44, 72, 60, 34), "oaau", 1.9), 0.3, 0.6), 0, 0.6)
    _footfall(mix, rng, 0.48, 1.1, 0)
    mix.add(blast(rng, 0.2, 300, 3500), 0.48, 0.8)
    for note in ("D2", "Eb2", "Ab2"):
        mix.add(piano(rng, 1.4, hertz(note), 1), 0.48, 0.3)
    return mix.room(rng, 1.5, 0.4)
