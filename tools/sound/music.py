"""A slow waltz in D minor, in three layers that play together: 16 bars of three one-second beats."""

import numpy as np

from tools.sound.dsp import Mix, Rng, Wave, curve, fade, hertz, lowpass, shape
from tools.sound.instruments import bowed, brass, choir, piano, pluck, rubbed_glass, whisper
from tools.sound.materials import BELL, BONE, TINE, air, drum, knock, ring

BAR = 3
# Each bar: the drone's note, the chord from its bass upwards, and the tune on six half beats.
SCORE = (
    ("D2", "D3 A3 F4", "A4 . . . D5 ."),
    ("D2", "D3 A3 F4", "F5 . . E5 D5 ."),
    ("D2", "Bb2 Bb3 F4", "D5 . . . . ."),
    ("D2", "G2 Bb3 D4", ". . G4 . Bb4 ."),
    ("D2", "D3 A3 D4", "A4 . . . F4 ."),
    ("Eb2", "Eb3 Bb3 Eb4", "G4 . Bb4 . Eb5 ."),
    ("D2", "G2 Bb3 D4", "D5 . . . Bb4 ."),
    ("A1", "A2 A3 C#4", "A4 . . . . ."),
    ("D2", "D3 A3 F4", "A4 . . . D5 ."),
    ("D2", "F3 A3 C4", "A5 . . G5 F5 ."),
    ("D2", "Bb2 Bb3 D4", "F5 . . . . ."),
    ("D2", "G2 Bb3 G4", ". . E5 . D5 ."),
    ("Eb2", "Eb3 Bb3 G4", "Eb5 . . Bb4 G4 ."),
    ("A1", "A2 A3 F4", "A4 . . . D5 ."),
    ("A1", "A2 G3 E4", "C#5 . . . . ."),
    ("A1", "A2 G3 C#4", ". . . . . ."),
)
SECONDS = BAR * len(SCORE)
# The cello answers where the tune holds still: (start, seconds, note).
ANSWER = (
    *(
        (6.5, 1.5, "F3"),
        (8, 1, "A3"),
        (9, 3, "G3"),
        (12, 3, "F3"),
        (21, 1, "E3"),
        (22, 1, "F3"),
        (23, 1, "E3"),
    ),
    *((24, 3, "D3"), (30.5, 1.5, "D4"), (32, 1, "C4"), (33, 3, "Bb3"), (36, 3, "G3"), (39, 3, "F3")),
    *((42, 2, "E3"), (44, 1, "Bb3"), (45, 1, "A3"), (46, 1, "G3"), (47, 1, "E3"), (48, 2.5, "F3")),
)
HALL = 3.6


def _held(notes: list[str]) -> list[tuple[float, float, float]]:
    """One note a bar, with repeats tied: (start, seconds, pitch)."""
    starts = [bar for bar, note in enumerate(notes) if bar == 0 or note != notes[bar - 1]]
    spans = zip(starts, [*starts[1:], len(notes)], strict=True)
    return [(start * BAR, (end - start) * BAR, hertz(notes[start])) for start, end in spans]


def _part(index: int) -> list[str]:
    return [chord.split()[index] for _, chord, _ in SCORE]


def _drone() -> list[tuple[float, float, float]]:
    return _held([drone for drone, _, _ in SCORE])


def music_calm(rng: Rng) -> Wave:
    mix = Mix(SECONDS, loop=True)
    for gust in range(8):
        centres = rng.uniform(260, 720, 6)
        wind = air(rng, 14, *centres, width=0.7) + 0.35 * air(rng, 14, *centres * 1.5, width=0.06)
        wind = fade(shape(lowpass(wind, 2200), *rng.uniform(0.4, 1, 7)), 6, 7)
        mix.add(wind, gust * 6 - 4, 0.12, curve(14, -0.7, 0.7) * (-1) ** gust)
    for at, seconds, pitch in _drone():
        for ratio, gain in ((1, 0.15), (2, 0.06)):
            mix.add(fade(lowpass(bowed(rng, seconds + 1.4, pitch * ratio), 330), 1, 1), at - 0.6, gain)
    for bar, (_, chord, tune) in enumerate(SCORE):
        bass, middle, _ = chord.split()
        arch = 0.8 + 0.2 * np.sin(np.pi * (bar % 8) / 7)
        mix.add(piano(rng, 4.2, hertz(bass), 0.4), bar * BAR + 0.01, 0.3 * arch, -0.25)
        if bar % 2 == 0 or bar == 7:
            mix.add(piano(rng, 3, hertz(middle), 0.3), bar * BAR + 1.02, 0.17 * arch, -0.1)
        for half, note in enumerate(tune.split()):
            if note != ".":
                at = bar * BAR + half / 2 + rng.uniform(0.02, 0.05)
                force = arch * (0.8 if half == 0 else 0.6) * rng.uniform(0.9, 1.05)
                mix.add(piano(rng, 4, hertz(note), force), at, force * 0.48, 0.15)
                if 8 <= bar < 13:
                    mix.add(ring(rng, TINE, hertz(note) * 2, 2.2), at + 0.012, force * 0.09, 0.5)
    return mix.room(rng, HALL, 1.1)


def music_uneasy(rng: Rng) -> Wave:
    mix = Mix(SECONDS, loop=True)
    for index, gain, pan in ((0, 0.14, 0.3), (1, 0.17, -0.2), (2, 0.17, -0.55)):
        for at, seconds, pitch in _held(_part(index)):
            strings = bowed(rng, seconds + 1, pitch, 4, 0.55 if index == 2 else 0)
            mix.add(fade(shape(strings, 0.7, 1, 0.6), 0.9, 0.9), at - 0.4, gain, pan)
    for at, seconds, note in ANSWER:
        cello = bowed(rng, seconds + 0.3, hertz(note), 1)
        mix.add(fade(shape(cello, 0.7, 1, 0.7), 0.25, 0.4), at - 0.08, 0.2, 0.4)
    for bar, (drone, _, _) in enumerate(SCORE):
        for beat in range(BAR):
            at, gain = bar * BAR + beat + 0.01, 0.24 if beat else 0.38
            mix.add(pluck(rng, 0.9, hertz(drone)), at, gain)
            mix.add(lowpass(drum(rng, 55, 0.35, 0.1), 240), at + 0.25, gain * 0.5)
    return mix.room(rng, HALL, 0.9)


def music_dread(rng: Rng) -> Wave:
    mix = Mix(SECONDS, loop=True)
    for bar in range(len(SCORE)):
        strokes = [(0, 55, 0.8), (1.5, 73, 0.35), (2, 73, 0.45), (2.5, 55, 0.35)]
        if bar % 4 == 3:
            strokes += [(1, 98, 0.3), (1.75, 98, 0.22), (2.25, 98, 0.3), (2.75, 73, 0.45)]
        for beat, tuning, gain in strokes:
            skin = drum(rng, tuning, 70 / tuning, 0.5)
            mix.add(skin, bar * BAR + beat + rng.uniform(0.005, 0.02), gain * 0.75, (tuning - 60) / 120)
        for beat in (0.5, 1, 2.75):
            mix.add(knock(rng, BONE, rng.uniform(620, 760), 0.06), bar * BAR + beat, 0.06, -0.5)
    for bar, (drone, chord, _) in enumerate(SCORE):
        vowels = ("moaou", "uoaam", "miaao", "oaoum")[bar % 4]
        for note, gain, pan in (
            (drone, 0.34, 0),
            (chord.split()[0], 0.3, -0.45),
            (chord.split()[1], 0.17, 0.45),
        ):
            mix.add(
                fade(choir(rng, BAR + 0.7, hertz(note), vowels, 5), 0.6, 0.8), bar * BAR - 0.25, gain, pan
            )
    for phrase, cluster in enumerate(("A4 Bb4 Eb5", "Ab4 A4 D5", "C#5 D5 Ab5", "A4 Bb4 E5")):
        at = phrase * 4 * BAR
        for index, note in enumerate(cluster.split()):
            slide = hertz(note) * curve(8, 1, 1, rng.uniform(0.96, 1.04))
            mix.add(shape(bowed(rng, 8, slide, 2, 0.7), 0, 0.3, 0.7, 1, 0), at + 4.5, 0.09, index * 0.6 - 0.6)
        mix.add(fade(rubbed_glass(rng, 5, hertz("Eb6")), 3, 2), at + 1, 0.012, 0.6)
        mix.add(whisper(rng, 2.2), at + rng.uniform(3, 7), 0.11, 0.8 * (-1) ** phrase)
        mix.add(brass(rng, 3.4, hertz("Ab2" if phrase % 2 == 0 else "Bb2"), 0, 0.2, 0.5, 0.7, 0), at + 9, 0.2)
        if phrase % 2 == 0:
            mix.add(lowpass(ring(rng, BELL, hertz("D3"), 7, 0.004), 1500), at + 0.02, 0.25, 0.3)
    return mix.room(rng, HALL, 0.7)
