"""Madness, cultists, Shoggoths, Old Ones and the two endings."""

from tools.sound.dsp import Mix, Rng, Wave, curve, fade, hertz, lowpass, shape, wander
from tools.sound.instruments import bowed, brass, choir, piano, pipe, roar, rubbed_glass, whisper
from tools.sound.materials import (
    BELL,
    BONE,
    TINE,
    WOOD,
    air,
    bubbles,
    burst,
    cloth,
    drum,
    fire,
    grains,
    knock,
    ring,
    slime,
)


def sanity_lost(rng: Rng) -> Wave:
    mix = Mix(0.8)
    mix.add(whisper(rng, 0.55), 0, 0.9, -0.6)
    mix.add(whisper(rng, 0.55), 0.1, 0.8, 0.6)
    for note, end in (("A4", 0.78), ("Bb4", 0.72)):
        fall = bowed(rng, 0.65, hertz(note) * curve(0.65, 1, 0.96, end), 2)
        mix.add(fade(fall, 0.08, 0.45), 0, 0.3)
    return mix.room(rng, 0.9, 0.45)


def insane(rng: Rng) -> Wave:
    mix = Mix(1.55)
    for index in range(6):
        mix.add(whisper(rng, 0.7), index * 0.12, 0.6, 0.75 * (-1) ** index)
    for note, end in (("D4", 0.7), ("Eb4", 1.3), ("Ab4", 0.8), ("A4", 1.22)):
        strings = bowed(rng, 1.3, hertz(note) * curve(1.3, 1, 1, end), 2, 0.7)
        mix.add(shape(strings, 0, 0.7, 1, 0.7, 0), 0, 0.3, rng.uniform(-0.5, 0.5))
    for index, note in enumerate(("F5", "E5", "C#5", "Ab4")):
        mix.add(ring(rng, TINE, hertz(note) * rng.uniform(0.97, 1.03), 0.9), 0.2 + 0.15 * index**1.3, 0.25)
    for at, gain in ((0.002, 0.7), (0.2, 0.45), (0.7, 0.7), (0.9, 0.45)):
        mix.add(drum(rng, 58, 0.4, 0.1), at, gain)
    return mix.room(rng, 1.4, 0.5)


def cultist_rise(rng: Rng) -> Wave:
    mix = Mix(0.55)
    for note, gain, pan in (("D2", 1, -0.2), ("D3", 0.5, 0.2), ("A2", 0.4, 0)):
        chant = choir(rng, 0.44, hertz(note) * curve(0.44, 0.92, 1, 1, 0.97), "uaaom", 3)
        mix.add(fade(chant, 0.07, 0.2), 0, gain, pan)
    mix.add(cloth(rng, 0.3), 0, 0.2)
    return mix.room(rng, 0.7, 0.35)


def cultist_burn(rng: Rng) -> Wave:
    mix = Mix(0.65)
    mix.add(burst(rng, 0.05, 500, 4000), 0.002, 0.8)
    mix.add(burst(rng, 0.22, 110, 1200), 0.002)
    mix.add(drum(rng, 105, 0.14), 0.002, 0.5)
    for pan in (-0.4, 0.4):
        mix.add(shape(fire(rng, 0.56), 0, 1, 0.7, 0.35, 0.15, 0), 0.05, 0.85, pan)
    return mix.room(rng, 0.6, 0.35)


def cultist_move(rng: Rng) -> Wave:
    mix = Mix(0.42)
    mix.add(cloth(rng, 0.24), 0, 1, -0.2)
    mix.add(cloth(rng, 0.24), 0.15, 0.8, 0.2)
    return mix.room(rng, 0.3, 0.2)


def shoggoth_rise(rng: Rng) -> Wave:
    mix = Mix(1.1)
    for pan in (-0.5, 0.5):
        mix.add(fade(bubbles(rng, 0.95, 70, 90, 900), 0.15, 0.35), 0, 0.8, pan)
        mix.add(fade(slime(rng, 0.9, 300, 600, 900), 0.15, 0.35), 0, 0.6, -pan)
    mix.add(fade(roar(rng, 0.9, curve(0.9, 42, 60, 52), "uoa", 1.7), 0.3, 0.4), 0, 0.45)
    # "Te-ke-li-li!"
    for at, seconds, pitch in ((0.3, 0.1, 1050), (0.4, 0.1, 930), (0.5, 0.14, 1320), (0.64, 0.28, 1250)):
        mix.add(pipe(rng, seconds, pitch * curve(seconds, 0.93, 1, 0.95)), at, 0.3, 0.2)
    return mix.room(rng, 0.9, 0.35)


def shoggoth_move(rng: Rng) -> Wave:
    mix = Mix(0.62)
    mix.add(shape(slime(rng, 0.56, 350, 850, 450, 750, 300), 0, 1, 0.5, 0.9, 0), 0, 1, curve(0.56, -0.3, 0.3))
    mix.add(fade(bubbles(rng, 0.55, 24, 100, 550), 0.1, 0.2), 0, 0.45)
    mix.add(fade(air(rng, 0.55, 110, 240, 100), 0.2, 0.3), 0, 0.35)
    return mix.room(rng, 0.4, 0.2)


def shoggoth_die(rng: Rng) -> Wave:
    mix = Mix(1)
    mix.add(drum(rng, 70, 0.35, 0.7), 0.002, 0.7)
    mix.add(fade(roar(rng, 0.7, curve(0.7, 115, 85, 36), "aou", 1.3), 0.03, 0.5), 0, 0.6)
    for pitch, pan in ((1250, -0.5), (1340, 0.5)):
        mix.add(pipe(rng, 0.5, pitch * curve(0.5, 1, 0.85, 0.4)), 0, 0.14, pan)
        mix.add(fade(slime(rng, 0.7, 1300, 600, 250), 0.005, 0.6), 0, 0.9, pan)
        mix.add(fade(bubbles(rng, 0.7, 35, 110, 800), 0.1, 0.45), 0.2, 0.45, pan)
    return mix.room(rng, 0.8, 0.35)


def shoggoth_leave(rng: Rng) -> Wave:
    mix = Mix(1)
    for side in (-1, 1):
        inward = curve(0.66, 0.7, 0) * side
        mix.add(fade(air(rng, 0.66, 150, 350, 1900, width=0.35), 0.58, 0.04), 0, 0.8, inward)
        mix.add(fade(slime(rng, 0.66, 250, 500, 1500), 0.15, 0.06), 0, 0.6, inward)
    mix.add(fade(roar(rng, 0.66, curve(0.66, 45, 62, 170), "oui", 1.5), 0.25, 0.08), 0, 0.4)
    mix.add(drum(rng, 56, 0.45), 0.64, 0.9)
    return mix.room(rng, 0.8, 0.35)


def ritual(rng: Rng) -> Wave:
    mix = Mix(1.45)
    for note, gain, pan in (("D2", 0.8, 0), ("A2", 0.6, -0.4), ("D3", 0.5, 0.4), ("Eb3", 0.35, -0.2)):
        chant = choir(rng, 0.92, hertz(note) * curve(0.92, 0.95, 1, 1, 1), "miaoiaa")
        mix.add(fade(shape(chant, 0.15, 0.4, 0.55, 0.3, 0.8, 1, 1), 0.06, 0.1), 0, gain, pan)
    mix.add(drum(rng, 62, 0.9, 0.6), 0.84, 1.3)
    mix.add(drum(rng, 110, 0.4, 0.6), 0.85, 0.5)
    return mix.room(rng, 1.3, 0.45)


def evil_stirs(rng: Rng) -> Wave:
    mix = Mix(1.6)
    mix.add(drum(rng, 52, 1.1, 0.5), 0.002, 0.9)
    for note in ("D2", "Eb2", "Ab2"):
        mix.add(piano(rng, 2, hertz(note), 1), 0.002, 0.45)
    for index, note in enumerate(("D3", "Ab3", "C#4", "D4", "G4", "Ab4", "Eb5")):
        strings = bowed(rng, 1.35, hertz(note) * curve(1.35, 1, 1, 1, 0.95), 3, 0.6)
        mix.add(fade(shape(strings, 1, 0.45, 0.6, 0.4, 0), 0.02, 0.1), 0, 0.4, 0.1 * index * (-1) ** index)
    mix.add(fade(brass(rng, 0.9, hertz("Ab2"), 1, 0.6, 0.3, 0), 0.02, 0.1), 0, 0.5)
    return mix.room(rng, 1.7, 0.5)


def awaken(rng: Rng) -> Wave:
    mix = Mix(3.8)
    mix.add(drum(rng, 55, 1, 0.5), 0.002, 0.6)
    mix.add(fade(air(rng, 0.55, 90, 250, 1100), 0.5, 0.04), 0, 0.6)
    mix.add(drum(rng, 41, 2.6, 0.7), 0.5, 1.1)
    mix.add(ring(rng, BELL, hertz("D3"), 4), 0.5, 0.35)
    mix.add(shape(lowpass(bowed(rng, 3.3, curve(3.3, 34, 39, 36, 30), 1), 75, 4), 0, 1, 1, 0.6, 0), 0, 1.6)
    for size, pitch, pan in ((2.2, 1, -0.35), (1.35, 1.43, 0.35)):
        bellow = roar(rng, 2.7, pitch * curve(2.7, 36, 60, 55, 46, 29), "uaaaou", size)
        mix.add(shape(bellow, 0, 1, 0.9, 0.7, 0.3, 0), 0.25, 0.55, pan)
    for index, note in enumerate(("D2", "A2", "Eb3", "Ab3", "D4")):
        horns = brass(rng, 2.4, hertz(note) * curve(2.4, 1, 1, 1, 0.94), 0.8, 0.7, 1, 0.6, 0)
        mix.add(fade(horns, 0.05, 0.2), 0.5, 0.45, 0.13 * index * (-1) ** index)
    for index, note in enumerate(("A3", "D4", "Eb4", "Ab4", "D5")):
        mix.add(
            shape(choir(rng, 2.6, hertz(note), "oaau"), 0, 0.7, 1, 0.5, 0), 0.8, 0.3, 0.65 * (-1) ** index
        )
    return mix.room(rng, 2.6, 0.5)


def seal(rng: Rng) -> Wave:
    mix = Mix(2)
    for pan in (-0.5, 0.5):
        mix.add(fade(air(rng, 0.44, 200, 550, 2000), 0.4, 0.025), 0, 0.35, pan)
        rubble = grains(rng, 0.7, 130, 400, 3000)
        mix.add(shape(rubble, 0, 1, 0.4, 0.15, 0.05, 0), 0.46, 0.45, pan)
        mix.add(burst(rng, 0.8, 90, 1000), 0.45, 0.9, pan)
    grind = grains(rng, 0.42, 900, 90, 700) * (1 + 0.5 * wander(rng, 0.42, 40))
    mix.add(fade(grind, 0.2, 0.03), 0, 0.35)
    mix.add(drum(rng, 48, 0.9), 0.45, 0.8)
    mix.add(knock(rng, WOOD, 135, 0.3), 0.45, 0.8)
    mix.add(knock(rng, BONE, 520, 0.09), 0.45, 0.6)
    mix.add(ring(rng, BELL, hertz("D4"), 4.2, 0.003), 0.62, 0.95, -0.15)
    mix.add(fade(rubbed_glass(rng, 1.2, hertz("A5")), 0.3, 0.9), 0.65, 0.08, 0.3)
    return fade(mix.room(rng, 1.7, 0.45), 0, 0.8)


def _chorale(mix: Mix, rng: Rng, vowels: str, *chords: tuple[float, float, str]) -> None:
    """Choir and strings together, on chords given as (start, seconds, notes)."""
    for at, seconds, notes in chords:
        for index, note in enumerate(notes.split()):
            pan, held = 0.12 * index * (-1) ** index, seconds + 0.25
            release = max(0.3, seconds - 1)
            mix.add(fade(choir(rng, held, hertz(note), vowels), 0.18, release), at, 0.3, pan)
            mix.add(fade(bowed(rng, held, hertz(note)), 0.15, release), at, 0.22, -pan)


def win(rng: Rng) -> Wave:
    """From the music's D minor, by way of a suspension, to D major."""
    mix = Mix(5.4)
    _chorale(
        mix,
        rng,
        "oaa",
        (0, 0.7, "Bb2 F3 D4 F4"),
        (0.7, 0.7, "G2 Bb3 D4 G4"),
        (1.4, 0.5, "A2 E3 D4 A4"),
        (1.9, 0.5, "A2 G3 C#4 E4 A4"),
        (2.4, 2.4, "D2 D3 A3 F#4 A4 D5"),
    )
    mix.add(drum(rng, hertz("D2"), 1.6, 0.15), 2.45, 0.5)
    for note in ("D3", "A3"):
        mix.add(brass(rng, 2.2, hertz(note), 0, 0.55, 0.4, 0.2, 0), 2.35, 0.25)
    for index, note in enumerate(("D5", "F#5", "A5", "D6")):
        mix.add(ring(rng, TINE, hertz(note), 2.4, 0.002), 2.5 + index * 0.2, 0.2, index * 0.3 - 0.45)
    return mix.room(rng, 2.6, 0.6)


def loss(rng: Rng) -> Wave:
    """A lament that sinks out of tune, under a tolling bell."""
    mix = Mix(5.4)
    _chorale(
        mix, rng, "aou", (0, 1, "D2 D3 F3 A3 D4"), (1, 1, "Bb1 D3 F3 Bb3 C#4"), (2, 0.8, "Eb2 Eb3 Gb3 Bb3")
    )
    for note, pan in (("D2", 0), ("D3", -0.4), ("F3", 0.4), ("Ab3", -0.2)):
        sinking = choir(rng, 2.3, hertz(note) * curve(2.3, 1, 0.98, 0.8), "oum")
        mix.add(fade(sinking, 0.2, 1.6), 2.75, 0.35, pan)
    for at, gain in ((0.002, 0.7), (1.4, 0.45), (2.8, 0.6)):
        mix.add(ring(rng, BELL, hertz("D3"), 4, 0.003), at, gain, 0.15)
    for at in (0.002, 2.8):
        mix.add(drum(rng, 44, 2), at, 0.7)
    mix.add(fade(roar(rng, 2.2, curve(2.2, 46, 40, 27), "oau", 2.2), 0.6, 1.4), 2.7, 0.3)
    mix.add(whisper(rng, 1.3), 3.5, 0.12, -0.6)
    return mix.room(rng, 2.8, 0.55)
