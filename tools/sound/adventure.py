"""Tests of skill, belongings, wounds and the town's decline."""

from tools.sound.dsp import Mix, Rng, Wave, curve, fade, hertz, lowpass, shape
from tools.sound.instruments import bowed, brass, choir, piano, pipe, pluck, roar, rubbed_glass, whisper
from tools.sound.materials import (
    BELL,
    BONE,
    GLASS,
    IRON,
    TINE,
    WOOD,
    air,
    bubbles,
    burst,
    cloth,
    drum,
    grains,
    knock,
    ring,
    slime,
)

# The modes of a free disc.
COIN = ((1, 1, 1), (1.73, 0.6, 0.8), (2.33, 0.45, 0.6), (3.91, 0.15, 0.3))


def dice(rng: Rng) -> Wave:
    """Five dice scatter, each bouncing ever faster. They settle at 0.6 s, as the single die does."""
    mix = Mix(0.9)
    for index in range(5):
        at, gap, gain = 0.003 + index * 0.019, rng.uniform(0.11, 0.16), 0.6
        pitch, side = rng.uniform(1400, 2300), index * 0.35 - 0.7
        while at < 0.52 and gap > 0.02:
            mix.add(knock(rng, BONE, pitch * rng.uniform(0.93, 1.07), 0.03), at, gain, side * (0.3 + at))
            mix.add(knock(rng, WOOD, rng.uniform(270, 350), 0.08), at + 0.001, gain * 0.7, side * at)
            at, gap, gain = at + gap, gap * rng.uniform(0.66, 0.84), gain * 0.78
        rest = 0.6 + index**1.6 * 0.012
        mix.add(knock(rng, BONE, pitch, 0.03), rest, 0.6 - index * 0.1, side)
        mix.add(knock(rng, WOOD, rng.uniform(200, 320), 0.12), rest, 0.6 - index * 0.1, side)
    return mix.room(rng, 0.3, 0.2)


def success(rng: Rng) -> Wave:
    """A rising fourth onto F major."""
    mix = Mix(0.8)
    mix.add(pluck(rng, 0.3, hertz("C4")), 0.002, 0.6, -0.2)
    mix.add(ring(rng, TINE, hertz("C5"), 0.4), 0.002, 0.35, -0.2)
    for index, note in enumerate(("F4", "A4", "F5")):
        mix.add(piano(rng, 1, hertz(note), 0.8), 0.12 + index * 0.012, 0.45, index * 0.15)
    mix.add(ring(rng, GLASS, hertz("C6"), 0.9), 0.14, 0.16, 0.3)
    return mix.room(rng, 0.8, 0.35)


def failure(rng: Rng) -> Wave:
    """A falling tritone that sags."""
    mix = Mix(0.8)
    mix.add(pluck(rng, 0.3, hertz("D4")), 0.002, 0.7, 0.2)
    for note in ("Ab3", "D3", "Eb3"):
        mix.add(piano(rng, 0.8, hertz(note), 0.4), 0.17, 0.4, -0.1)
    mix.add(fade(bowed(rng, 0.55, hertz("Ab3") * curve(0.55, 1, 0.98, 0.9)), 0.04, 0.4), 0.17, 0.3)
    return mix.room(rng, 0.7, 0.3)


def coins(rng: Rng) -> Wave:
    mix = Mix(0.7)
    mix.add(knock(rng, WOOD, 240, 0.08), 0.003, 0.35)
    for at, gain in ((0.003, 0.8), (0.06, 0.6), (0.145, 1), (0.18, 0.5), (0.26, 0.7)):
        mix.add(knock(rng, COIN, rng.uniform(2300, 3400), 0.05), at, gain * 0.5)
        mix.add(ring(rng, COIN, rng.uniform(2300, 3400), 0.4), at, gain * 0.6, rng.uniform(-0.4, 0.4))
    # The last one spins down on its rim.
    for turn in range(12):
        mix.add(ring(rng, COIN, 2750, 0.07), 0.6 - 0.28 * 0.84**turn, 0.25 * 0.9**turn, 0.3)
    return mix.room(rng, 0.35, 0.2)


def hurt(rng: Rng) -> Wave:
    """A blow through a coat, and the breath that it knocks out."""
    mix = Mix(0.55)
    mix.add(drum(rng, 78, 0.3, 0.8), 0.003, 0.9)
    mix.add(burst(rng, 0.12, 250, 2600), 0.003, 0.9)
    mix.add(fade(roar(rng, 0.24, curve(0.24, 165, 140, 100), "aou", 0.95), 0.02, 0.2), 0.04, 0.35)
    mix.add(fade(air(rng, 0.32, 1100, 650), 0.03, 0.27), 0.07, 0.25, 0.2)
    return mix.room(rng, 0.4, 0.22)


def heal(rng: Rng) -> Wave:
    """Gauze drawn from the roll, and a warm suspension that resolves."""
    mix = Mix(1)
    mix.add(fade(grains(rng, 0.22, 1800, 1200, 4500), 0.08, 0.08), 0, 0.3, curve(0.22, -0.4, 0.3))
    for note, at, seconds in (("F3", 0.08, 0.85), ("C4", 0.08, 0.85), ("G4", 0.08, 0.36), ("A4", 0.34, 0.6)):
        mix.add(fade(bowed(rng, seconds, hertz(note)), 0.12, seconds * 0.55), at, 0.35)
        mix.add(pluck(rng, seconds, hertz(note)), at, 0.2, 0.2)
    return mix.room(rng, 0.9, 0.4)


def gear(rng: Rng) -> Wave:
    """Leather gives, the frame shuts and the clasp snaps home."""
    mix = Mix(0.45)
    mix.add(cloth(rng, 0.18), 0, 0.4, -0.2)
    mix.add(fade(grains(rng, 0.14, 380, 250, 1500), 0.04, 0.05), 0.01, 0.3)
    mix.add(drum(rng, 135, 0.14, 0.7), 0.14, 0.4)
    for at, pitch, decay, gain in ((0.15, 1500, 0.05, 0.5), (0.23, 2150, 0.16, 0.8)):
        mix.add(knock(rng, IRON, pitch, decay), at, gain, 0.15)
    return mix.room(rng, 0.3, 0.2)


def scar(rng: Rng) -> Wave:
    """Something cracks, and leaves a ringing in the ears."""
    mix = Mix(1.6)
    mix.add(shape(grains(rng, 0.16, 500, 900, 6000), 0, 0.4, 1), 0, 0.6, curve(0.16, -0.5, 0.2))
    mix.add(knock(rng, BONE, 760, 0.1), 0.15, 0.8)
    for note in ("D2", "D3", "Eb3"):
        mix.add(piano(rng, 1.6, hertz(note), 0.9), 0.15, 0.45)
    for note, pan in (("A5", -0.5), ("Bb5", 0.5)):
        mix.add(fade(rubbed_glass(rng, 1.3, hertz(note)), 0.2, 1), 0.2, 0.1, pan)
    return mix.room(rng, 1.3, 0.4)


def devoured(rng: Rng) -> Wave:
    """Jaws open and shut on a cry; a swallow; two last heartbeats."""
    mix = Mix(3)
    for size, pan in ((2, -0.4), (1.4, 0.4)):
        mix.add(fade(roar(rng, 0.9, curve(0.9, 80, 105, 150) / size, "uoaa", size), 0.5, 0.04), 0, 0.6, pan)
        mix.add(fade(slime(rng, 0.8, 900, 400, 160), 0.01, 0.5), 0.9, 0.6, pan)
    mix.add(fade(choir(rng, 0.6, curve(0.6, 440, 620, 660), "a", 2), 0.3, 0.02), 0.3, 0.3)
    mix.add(drum(rng, 46, 1.3, 0.8), 0.9, 1)
    mix.add(knock(rng, BONE, 330, 0.16), 0.9, 0.8)
    mix.add(fade(roar(rng, 1, curve(1, 58, 44, 28), "oum", 2.2), 0.15, 0.6), 1.05, 0.5)
    mix.add(fade(bubbles(rng, 0.7, 14, 70, 260), 0.1, 0.3), 1.2, 0.5)
    for at, gain in ((1.9, 0.6), (2.1, 0.4)):
        mix.add(drum(rng, 56, 0.4, 0.1), at, gain)
    return mix.room(rng, 1.8, 0.4)


def doom(rng: Rng) -> Wave:
    """A great clock's escapement drops, and a cracked bell strikes."""
    mix = Mix(2.4)
    for at, pitch in ((0.003, 420), (0.14, 310)):
        mix.add(knock(rng, IRON, pitch, 0.12), at, 0.4, -0.2)
    mix.add(drum(rng, 44, 1.5), 0.3, 0.7)
    for detune, pan in ((1, -0.2), (1.035, 0.2)):
        mix.add(ring(rng, BELL, hertz("A2") * detune, 4.5, 0.002), 0.3, 0.6, pan)
    for note in ("D2", "Eb2"):
        mix.add(brass(rng, 1.8, hertz(note), 0, 0.7, 0.5, 0.2, 0), 0.3, 0.3)
    return fade(mix.room(rng, 2, 0.5), 0, 0.9)


def terror(rng: Rng) -> Wave:
    """Strings climb in panic over a far-off crowd, and shutters slam down the street."""
    mix = Mix(1.7)
    for index, note in enumerate(("A4", "Bb4", "Eb5", "E5")):
        pitch, pan = hertz(note) * curve(1.1, 0.85, 1, 1.12, 1.15), index * 0.4 - 0.6
        mix.add(shape(bowed(rng, 1.1, pitch, 3, 0.8), 0, 0.6, 1, 0.5, 0), 0, 0.4, pan)
        cry = choir(rng, 0.9, rng.uniform(300, 560) * curve(0.9, 0.8, 1.1, 1, 0.7), "aao", 2)
        mix.add(fade(lowpass(cry, 1800), 0.2, 0.5), 0.15 + index * 0.09, 0.25, -pan)
    for at, gain, pan in ((0.62, 0.9, -0.5), (0.87, 0.6, 0.5), (1.05, 0.35, -0.1)):
        mix.add(knock(rng, WOOD, rng.uniform(120, 170), 0.22), at, gain, pan)
    return mix.room(rng, 1.4, 0.5)


def otherworld(rng: Rng) -> Wave:
    """A chime heard backwards opens on whole tones that drift apart."""
    mix = Mix(2.4)
    mix.add(shape(ring(rng, GLASS, hertz("D5"), 0.6)[::-1], 0, 1, 1), 0, 0.6)
    mix.add(fade(air(rng, 0.65, 200, 500, 2200, width=0.3), 0.55, 0.08), 0, 0.4)
    for index, note in enumerate(("D4", "F#4", "Ab4", "C5", "E5")):
        side = (-1) ** index
        glass = rubbed_glass(rng, 1.6, hertz(note) * curve(1.6, 1, 1, 1 + 0.04 * side))
        mix.add(fade(glass, 0.1, 1.1), 0.52 + index * 0.06, 0.22, curve(1.6, 0.7, -0.7) * side)
    mix.add(fade(choir(rng, 1.7, hertz("D2"), "uoiu"), 0.2, 1), 0.5, 0.4)
    mix.add(pipe(rng, 0.8, hertz("Bb5") * curve(0.8, 1, 1.06, 0.9)), 1, 0.12, 0.6)
    mix.add(whisper(rng, 0.9), 1.1, 0.15, -0.6)
    return mix.room(rng, 2.4, 0.65)
