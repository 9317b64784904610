"""The campaign: its pages, its tide, its rewards and its story."""

from tools.sound.dsp import Mix, Rng, Wave, curve, fade, hertz, lowpass, shape, wander
from tools.sound.instruments import bowed, piano
from tools.sound.materials import BELL, TINE, WOOD, air, bubbles, burst, drum, grains, knock, paper, ring


def page(rng: Rng) -> Wave:
    """A leaf flutters, is caught with a crack and crumples a little in the hand."""
    mix = Mix(0.5)
    for at, gain in ((0, 0.3), (0.045, 0.4), (0.08, 0.55)):
        mix.add(paper(rng, 0.06, 1100, 2200), at, gain, at * 4 - 0.4)
    mix.add(paper(rng, 0.17, 1000, 2200, 3800), 0.07, 0.8, curve(0.17, -0.2, 0.3))
    mix.add(burst(rng, 0.06, 700, 4500), 0.19, 0.9, 0.2)
    mix.add(burst(rng, 0.08, 160, 800), 0.19, 0.5, 0.2)
    mix.add(fade(grains(rng, 0.22, 500, 1400, 5500), 0.01, 0.18), 0.2, 0.55, 0.25)
    return mix.room(rng, 0.3, 0.18)


def tide(rng: Rng) -> Wave:
    """The swell, the fall of the crest, and foam draining back through shingle."""
    mix = Mix(2.2)
    mix.add(shape(air(rng, 0.75, 110, 200, 480, width=0.9), 0, 0.25, 0.6, 1, 0), 0, 0.7, -0.3)
    mix.add(lowpass(drum(rng, 48, 0.9), 220), 0.55, 0.35)
    # Each side has its own noise, which makes the surf wide.
    for side in (-1, 1):
        crash = air(rng, 1.3, 700, 1100, 800, 500, width=1.5) * (1 + 0.25 * wander(rng, 1.3, 18))
        mix.add(fade(crash, 0.09, 1.15), 0.5 + side * 0.02, 0.9, side * 0.7)
        foam = air(rng, 1.5, 2400, 3600, 2600, width=0.8) + 0.7 * grains(rng, 1.5, 1600, 1800, 6500)
        mix.add(shape(foam, 0, 1, 0.7, 0.3, 0), 0.65, 0.22, side * 0.6)
    mix.add(fade(bubbles(rng, 1.2, 70, 300, 1500), 0.2, 0.7), 0.85, 0.14, 0.2)
    return mix.room(rng, 0.9, 0.25)


def boon(rng: Rng) -> Wave:
    """A rising chime in F major, the bright relative of the music's D minor."""
    mix = Mix(1.6)
    for index, note in enumerate(("F4", "C5", "F5", "A5")):
        chime = ring(rng, TINE, hertz(note), 1.4 + index * 0.3, 0.003)
        mix.add(chime, 0.002 + index * 0.1, 0.6, index * 0.2 - 0.3)
    for note in ("F3", "C4", "A4"):
        mix.add(piano(rng, 1.6, hertz(note), 0.4), 0.3, 0.3)
        mix.add(fade(bowed(rng, 1.3, hertz(note)), 0.4, 0.8), 0.05, 0.09)
    return fade(mix.room(rng, 1.4, 0.5), 0, 0.7)


def story(rng: Rng) -> Wave:
    """The spine creaks, a thick leaf sweeps over, and a low bell sounds as it lands."""
    mix = Mix(2.4)
    mix.add(fade(grains(rng, 0.22, 260, 300, 2400), 0.04, 0.12), 0, 0.5, 0.4)
    mix.add(paper(rng, 0.5, 500, 1300, 1700, 600), 0.04, 1, curve(0.5, 0.5, -0.5))
    mix.add(fade(air(rng, 0.35, 160, 320, 140), 0.2, 0.12), 0.2, 0.5)
    mix.add(burst(rng, 0.14, 90, 800), 0.5, 0.8, -0.3)
    mix.add(knock(rng, WOOD, 120, 0.14), 0.5, 0.3, -0.3)
    mix.add(lowpass(ring(rng, BELL, hertz("D3"), 4.5, 0.006), 1300), 0.52, 0.55)
    return fade(mix.room(rng, 1.6, 0.45), 0, 1.1)
