"""The river and the sea, with the reef, the compass rose and what lies under them."""

import math
from random import Random

import numpy as np

from tools.art.common.curves import curve, normals
from tools.art.common.fields import Field, blur, grid, ramp
from tools.art.common.noise import clouds
from tools.art.common.palette import BONE, ELDRITCH, GOLD, INK
from tools.art.common.svg import layer, line, oval, place, shape, swell
from tools.art.survey.geography import BROOKS, SIZE, Geography
from tools.art.survey.pen import cover, fine, glaze, inked, shine

DEEP = "#1b3438"
COMPASS = (3040, 200)
EYES = [
    (2996, 1640, 0.95, 38),
    (3104, 1640, 0.95, -38),
    (3000, 1596, 0.62, 30),
    (3100, 1596, 0.62, -30),
    (3010, 1562, 0.4, 24),
    (3090, 1562, 0.4, -24),
]
ARMS = [
    [
        (3040, 1560),
        (3075, 1400),
        (3040, 1250),
        (3085, 1090),
        (3060, 960),
        (3005, 915),
        (2985, 955),
        (3015, 970),
    ],
    [
        (3080, 1560),
        (3140, 1420),
        (3115, 1280),
        (3150, 1100),
        (3125, 900),
        (3075, 790),
        (3100, 735),
        (3125, 765),
    ],
    [(3010, 1570), (3010, 1460), (3025, 1350), (3000, 1220), (2950, 1165), (2880, 1160)],
    [(2990, 1600), (2940, 1530), (2885, 1560), (2880, 1640), (2845, 1690), (2860, 1730)],
    [(3060, 1560), (3100, 1470), (3070, 1370), (3110, 1270), (3090, 1190), (3060, 1170)],
    [(2980, 1720), (2910, 1690), (2880, 1750), (2820, 1790)],
    [(3110, 1580), (3180, 1490), (3190, 1350), (3230, 1250)],
]


def compass() -> str:
    parts = [shape(oval(0, 0, 72), BONE, INK, 1.6, 0.55), line(oval(0, 0, 62) + oval(0, 0, 40), INK, 1)]
    parts += [
        place(line("M0,-62v-9" if tick % 2 else "M0,-56v-15", INK, 1), 0, 0, turn=tick * 5.625)
        for tick in range(64)
    ]
    for reach, width, turns in (
        (54, 6, range(1, 16, 2)),
        (72, 10, range(2, 16, 4)),
        (102, 13, range(0, 16, 4)),
    ):
        point = shape(f"M0,0L{-width},{-width * 1.4} 0,{-reach}Z", BONE, INK) + shape(
            f"M0,0L{width},{-width * 1.4} 0,{-reach}Z", "#3a3226", INK
        )
        parts += [place(point, 0, 0, turn=turn * 22.5) for turn in turns]
    parts.append(
        shape(
            "M0,-134q9,13 3,24q12,-12 15,-1q-8,-2 -12,8h-12q-4,-10 -12,-8q3,-11 15,1q-6,-11 3,-24Z",
            GOLD,
            INK,
            1.2,
        )
    )
    parts.append(shape(oval(0, 0, 8), GOLD, INK, 1.4) + shape(oval(0, 0, 2.5), INK))
    return "".join(parts)


def _reef() -> str:
    rng = Random(50)
    surf, rocks = [], []
    for x, y in curve([(3050, 420), (3090, 490), (3075, 570), (3045, 650)], 20):
        x, size = x + rng.uniform(-24, 24), rng.uniform(0.5, 1.25)
        peak = rng.uniform(14, 26)
        rock = shape(f"M-16,0l5,-10 4,1 5,{9 - peak} 7,{peak / 2} 4,-2L17,1Q0,6 -16,0Z", "#8a8a78", INK, 1.4)
        rocks.append(
            place(rock + shape(f"M-2,{-peak}l7,{peak / 2} 4,-2L17,1 2,4 -2,-6Z", "#26292a"), x, y, size)
        )
        surf.append(
            place(
                line(oval(0, 1, 24, 8), BONE, 1.6, 0.6, "14 5")
                + line(oval(0, 1, 36, 14), BONE, 1.2, 0.35, "2 6"),
                x,
                y,
                size,
            )
        )
    return "".join(surf + rocks)


def _sleeper(canvas: Field, sea: Field) -> None:
    parts = [shape(oval(3050, 1610, 92, 110) + oval(3060, 1740, 128, 150), "#000")]
    suckers = []
    for arm in ARMS:
        parts.append(shape(swell(arm, [66, 48, 34, 20, 2], 90), "#000"))
        spine = curve(arm, 46)
        for index, (spot, side) in enumerate(zip(spine, normals(spine), strict=True)):
            radius = 6.5 * (1 - index / 52)
            x, y = spot - side * radius * 2
            suckers.append(line(oval(x, y, radius), "#000", 1.6, min(1, max(0, index - 3) / 8)))
    body = layer("".join(parts), SIZE)[1]
    body *= 1 - 0.14 * ramp(clouds(SIZE, 9, 53, 2), 0, 1.5)
    murk = 0.75 + 0.25 * np.tanh(clouds(SIZE, 120, 51))
    glaze(canvas, "#1c3032", (blur(body, 3) * 0.42 + blur(body, 26) * 0.3) * sea * murk)
    shine(canvas, "#8fb8a8", inked("".join(suckers))[1] * fine(sea * murk) * 0.2)
    eye = shape("M-29,0Q0,-14 29,0Q0,13 -29,0Z", "#fff") + shape(oval(0, 0, 10, 2), "#000")
    colour, coverage = layer("".join(place(eye, x, y, scale, -turn) for x, y, scale, turn in EYES), SIZE)
    lit = colour[..., 0] * coverage
    shine(canvas, ELDRITCH, (blur(lit, 1.5) * 0.5 + blur(lit, 22) * 1.5) * murk)


def paint(canvas: Field, geography: Geography) -> None:
    brooks = layer("".join(shape(swell(brook, [0.5, 4, 7]), "#000") for brook in BROOKS), SIZE)[1]
    glaze(canvas, "#5f8590", brooks * ramp(geography.shore, -2, 1) * (0.3 + 0.25 * geography.room))
    depth = -geography.shore
    wet, swirl = ramp(depth, -1, 1), clouds(SIZE, 90, 52)
    glaze(canvas, "#88b0c6", wet * (0.86 + swirl * 0.05 + ramp(depth, 8, 0) * 0.25))
    glaze(canvas, "#6f939c", ramp(depth + swirl * 14, 15, 210) * geography.sea * 0.45)
    _sleeper(canvas, geography.sea * ramp(depth, 0, 40))
    depth, swirl = fine(depth), fine(swirl)
    # An engraver's water lines follow the shore, each further from the last.
    for order in range(1, 10):
        gap = np.abs(depth - 5.2 * order**1.36 - swirl * order * 0.25)
        glaze(canvas, DEEP, ramp(gap, 1.5, 0.2) * (0.46 - order * 0.04))
    x, y = map(fine, grid(SIZE))
    swells = np.abs((y + np.sin(x / 9 + swirl) * 1.5 + swirl * 3) % 11 - 5.5)
    shine(canvas, "#b5cbbd", ramp(swells, 1.3, 0) * ramp(depth, 70, 130) * ramp(swirl, -1, 1) * 0.14)
    glaze(canvas, "#33281c", ramp(np.abs(depth), 2.4, 0.6) * 0.8)
    bearings = (math.tau * point / 32 for point in range(32))
    rhumbs = "".join(
        f"M{COMPASS[0]},{COMPASS[1]}l{math.cos(turn) * 1700:.0f},{math.sin(turn) * 1700:.0f}"
        for turn in bearings
    )
    glaze(canvas, DEEP, inked(line(rhumbs, "#000"))[1] * fine(geography.sea) * 0.2)
    colour, coverage = inked(_reef() + place(compass(), *COMPASS))
    cover(canvas, colour, coverage * 0.8)
