"""The sea: its depths and currents, the drowned town, the wrecks, and what coils round the rock."""

import math
from random import Random

import numpy as np

from tools.art.common.curves import curve, normals
from tools.art.common.fields import Field, blur, grid, ramp
from tools.art.common.noise import clouds
from tools.art.common.palette import BONE, ELDRITCH, INK
from tools.art.common.svg import layer, line, oval, place, shape, swell
from tools.art.survey import glyphs, water
from tools.art.survey.geography import SIZE, Geography
from tools.art.survey.pen import cover, fine, glaze, inked, shine

COMPASS = (1690, 290)
HEAD = (1600, 1440)
DROWNED_TOWNS = [(250, 960, 130), (2930, 960, 120), (1050, 945, 80), (2200, 930, 70)]
WRECKS = [(1830, 470, -14), (3060, 1130, 12), (330, 1130, -8)]
WHIRLPOOL = (1510, 560)
# The right half of the beast, from its head; the left is the same, less evenly.
ARMS = [
    [(20, -30), (70, -130), (40, -230), (90, -310), (190, -350), (235, -440), (215, -520)],
    [(50, -10), (150, -70), (190, -170), (160, -235), (120, -210), (140, -180)],
    [(60, 20), (170, 10), (270, 60), (360, 30), (385, -20), (350, -35)],
    [(40, 70), (120, 130), (210, 120), (250, 140)],
    [(10, 90), (30, 190), (5, 280), (25, 380)],
]


def _beast(canvas: Field, depth: Field) -> None:
    rng, (x, y) = Random(70), HEAD
    parts, suckers = [shape(oval(x, y + 20, 104, 128), "#000")], []
    for side in 1, -1:
        for arm in ARMS:
            knots = [(x + side * dx + rng.uniform(-14, 14), y + dy + rng.uniform(-14, 14)) for dx, dy in arm]
            parts.append(shape(swell(knots, [64, 46, 32, 18, 2], 90), "#000"))
            spine = curve(knots, 34)
            for index, (spot, normal) in enumerate(zip(spine, normals(spine), strict=True)):
                radius = 6.5 * (1 - index / 38)
                across, down = spot - normal * radius * 2 * side
                suckers.append(line(oval(across, down, radius), "#000", 1.6, min(1, max(0, index - 6) / 6)))
    body = layer("".join(parts), SIZE)[1] * (1 - 0.14 * ramp(clouds(SIZE, 9, 71, 2), 0, 1.5))
    murk = (0.82 + 0.18 * np.tanh(clouds(SIZE, 120, 72))) * ramp(depth, 0, 30)
    glaze(canvas, "#1c3032", (blur(body, 2.5) * 0.55 + blur(body, 26) * 0.3) * murk)
    shine(canvas, "#8fb8a8", inked("".join(suckers))[1] * fine(murk) * 0.3)
    eye = shape("M-29,0Q0,-14 29,0Q0,13 -29,0Z", "#fff") + shape(oval(0, 0, 2.5, 6), "#000")
    eyes = (
        place(eye, x + side * dx, y + dy, scale, -side * 26)
        for side in (1, -1)
        for dx, dy, scale in ((48, 40, 1.05), (44, -4, 0.66), (32, -38, 0.42))
    )
    colour, coverage = layer("".join(eyes), SIZE)
    lit = colour[..., 0] * coverage
    shine(canvas, ELDRITCH, blur(lit, 1.5) * 0.6 + blur(lit, 22) * 1.5)


def _ripples(width: float) -> str:
    return line(oval(0, 1, width, width / 3.4), BONE, 1.6, 0.6, "14 5") + line(
        oval(0, 1, width * 1.45, width / 2), BONE, 1.2, 0.35, "2 6"
    )


def _steeple() -> str:
    return (
        _ripples(30)
        + shape("M-13,0V-34H5V3Z", "#cfc6a8", INK, 1.4)
        + shape("M5,3V-34l10,-3V-1Z", "#6d6c5e", INK, 1.4)
        + shape("M-16,-34L0,-92 18,-37 5,-32Z", "#4a5250", INK, 1.4)
        + shape("M-8,-10v-12q4,-8 8,0v13Z", INK)
        + line("M0,-92v-16m-6,6h12M0,-92L5,-32", INK, 1.6)
    )


def _wreck() -> str:
    ribs = "".join(f"M{x},{-2 - x / 9}q7,-12 3,{-20 + x / 4}" for x in range(12, 50, 9))
    return (
        _ripples(62)
        + line("M-26,-20L-18,-104M-48,-80L8,-90M2,-14L12,-62M-18,-104L-66,-36M-18,-104L12,-62" + ribs, INK, 2)
        + shape(
            "M-45,-80L5,-89q6,20 -1,38l-9,-10 -6,14 -10,-12 -8,15 -12,-6q6,-16 -4,-30Z", "#d9cfb0", INK, 1.2
        )
        + shape("M-66,-38Q-34,-16 8,-18l-5,7 9,3 -4,10Q-24,8 -48,2Q-60,-14 -66,-38Z", "#5c4630", INK, 1.5)
        + line("M-61,-26Q-32,-8 4,-11M-56,-14Q-28,-1 8,-4", INK, 0.9)
    )


def _drowned_towns(canvas: Field, islands: Geography) -> None:
    """Houses seen dimly on the sea bed."""
    rng, houses = Random(73), list[tuple[float, float]]()
    for x, y, spread in DROWNED_TOWNS:
        for _ in range(70):
            spot = rng.gauss(x, spread), rng.gauss(y, spread / 2)
            clear = islands.has_room(*spot, 0.5, shore=-math.inf) and not islands.has_room(
                *spot, -1, shore=-34
            )
            if clear and all(math.dist(spot, other) > 50 for other in houses):
                houses.append(spot)
    drawing = (
        place(glyphs.house(rng), x, y + 14, 1.1, rng.uniform(-14, 14))
        for x, y in sorted(houses, key=lambda spot: spot[1])
    )
    colour, coverage = inked("".join(drawing))
    sunk = coverage * fine(ramp(islands.shore, -6, -24))
    shine(canvas, "#9cc4b4", sunk * 0.16)
    glaze(canvas, colour, sunk * 0.62)


def _whirlpool(canvas: Field) -> None:
    x, y = map(fine, grid(SIZE))
    across, down = x - WHIRLPOOL[0], (y - WHIRLPOOL[1]) * 1.6
    reach = np.hypot(across, down) + 1
    spiral = np.sin(np.arctan2(down, across) * 5 + np.log(reach) * 13)
    glaze(canvas, water.DEEP, ramp(reach, 130, 0) * (0.5 + 0.2 * spiral))
    shine(canvas, "#cfe0cf", ramp(spiral, 0.7, 1) * ramp(reach, 140, 50) * ramp(reach, 5, 40) * 0.4)


def paint(canvas: Field, islands: Geography) -> None:
    depth, swirl = -islands.shore, clouds(SIZE, 90, 74)
    wet = ramp(depth, -1, 1)
    glaze(canvas, "#88b0c6", wet * (0.84 + swirl * 0.05 + ramp(depth, 8, 0) * 0.25))
    glaze(canvas, "#6f939c", ramp(depth + swirl * 10, 10, 170) * 0.55)
    _beast(canvas, depth)
    _whirlpool(canvas)
    depth, swirl = fine(depth), fine(swirl)
    for order in range(1, 8):
        gap = np.abs(depth - 5.2 * order**1.36 - swirl * order * 0.25)
        glaze(canvas, water.DEEP, ramp(gap, 1.5, 0.2) * (0.46 - order * 0.05))
    _drowned_towns(canvas, islands)
    x, y = map(fine, grid(SIZE))
    swells = np.abs((y + np.sin(x / 9 + swirl) * 1.5 + swirl * 3) % 11 - 5.5)
    shine(canvas, "#b5cbbd", ramp(swells, 1.3, 0) * ramp(depth, 60, 110) * ramp(swirl, -1, 1) * 0.16)
    glaze(canvas, "#33281c", ramp(np.abs(depth), 2.6, 0.6) * 0.85)
    rhumbs = "".join(place(line("M0,0v-2400", "#000"), *COMPASS, turn=point * 11.25) for point in range(32))
    glaze(canvas, water.DEEP, inked(rhumbs)[1] * fine(0.06 + wet * 0.2))
    afloat = [place(_wreck(), across, down, turn=list_) for across, down, list_ in WRECKS]
    afloat += [place(_steeple(), across, down + 20, turn=7) for across, down, _ in DROWNED_TOWNS[:2]]
    rose = place(water.compass(), *COMPASS, 1.35)
    colour, coverage = inked("".join(afloat) + rose)
    cover(canvas, colour, coverage * 0.85)
