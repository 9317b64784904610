"""Things that appear on more than one card."""

from collections.abc import Sequence
from random import Random

from tools.art.common.curves import Points, curve, normals
from tools.art.common.palette import LAMP
from tools.art.common.svg import line, oval, place, shape, trace


def roofs(seed: int, base: float, scale: float, colour: str, steeple: float | None = None) -> str:
    """A skyline of gambrels and gables across the card, with a few lamps lit."""
    rng = Random(seed)
    houses, windows, x = [], [], -10.0
    while x < 380:
        wide, tall = rng.uniform(15, 22), rng.uniform(16, 36)
        knee = rng.choice([0.7, 0.7, 0.5])
        outline = f"M{-wide},200V{-tall}h-3L{-wide * knee},{-tall - 14} 0,{-tall - 25} {wide * knee},{-tall - 14} {wide + 3},{-tall}h-3V200Z"
        chimney = f"M{rng.choice([-12, 6])},{-tall}v-28h-1v-2h7v2h-1v28Z"
        lean = rng.uniform(-2.5, 2.5)
        houses.append(place(shape(outline, colour) + shape(chimney, colour), x, base, scale, lean))
        for left, top in (-2.5, -13), (-10, 3), (5, 3):
            if rng.random() < 0.36:
                pane = shape(f"M{left},{top - tall}h5v7h-5Z", LAMP, opacity=rng.uniform(0.5, 1))
                windows.append(
                    place(
                        pane + line(f"M{left + 2.5},{top - tall}v7m-3,-3.5h6", colour, 0.6),
                        x,
                        base,
                        scale,
                        lean,
                    )
                )
        x += wide * scale * rng.uniform(1.7, 2.2)
    houses.append(shape(f"M0,{base - 8 * scale}H360V504H0Z", colour))
    if steeple is not None:
        tower = shape("M0,-138L1,-122 6,-84h3v3h-2v15h4v4h-1V99H0Z", colour) + line("M0,-132h4", colour, 1.3)
        houses.append(
            place(f'{tower}<g transform="translate(.3 0) scale(-1 1)">{tower}</g>', steeple, base, scale)
        )
    return "".join(houses + windows)


def script(rng: Random, spine: Points, ink: str, size: float = 2) -> str:
    """A line of scrawl in no alphabet."""
    words = []
    for index, (x, y) in enumerate(curve(spine, 34)):
        if rng.random() > 0.14 or index == 0:
            words.append(
                f"M{x:.1f},{y:.1f}q{rng.uniform(-1, 2) * size:.1f},{-rng.uniform(1, 3) * size:.1f} {size * 0.7},{rng.uniform(-1, 0.3) * size:.1f}"
            )
    return line("".join(words), ink, 0.65, 0.85)


def sigil(rng: Random) -> str:
    """Path data for a made-up mark about ten units tall."""
    nodes = [(x, y) for x in (-3.5, 0, 3.5) for y in (-5, 0, 5)]
    return trace(rng.sample(nodes, 4)) + oval(*rng.choice(nodes), 1.3)


def ribs(points: Points, widths: Sequence[float], count: int) -> str:
    """Path data for curved bands across a horn or limb."""
    spine, bands = curve(points, count), []
    for index, (centre, side) in enumerate(zip(spine, normals(spine), strict=True)):
        half = (widths[0] + (widths[-1] - widths[0]) * index / count) / 2
        bow = centre + side[::-1] * (1, -1) * half * 0.3
        bands.append(trace(curve([tuple(centre - side * half), tuple(bow), tuple(centre + side * half)], 7)))
    return "".join(bands)


def flame(x: float, y: float, scale: float) -> str:
    outer = shape("M0,0C-7,-4 -3,-12 1,-21C2,-12 7,-5 0,0Z", "#ffb648")
    return place(outer + shape("M0,-1C-4,-4 -1,-9 .5,-13C1,-8 4,-4 0,-1Z", "#fff8dc"), x, y, scale)
