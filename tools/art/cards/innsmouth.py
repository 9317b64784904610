"""Innsmouth's clue: something netted off the reef, kept in a jar among sea gold."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.cards.easel import Easel, mask, noise
from tools.art.cards.props import ribs, roofs
from tools.art.common.colour import cover, glaze, shine
from tools.art.common.curves import curve
from tools.art.common.fields import ramp
from tools.art.common.palette import BONE, INK
from tools.art.common.svg import line, oval, place, shape, swell

JAR = "M128,112H244V124Q278,134 278,170V352Q278,384 186,384Q94,384 94,352V170Q94,134 128,124Z"
SPINE = [(186, 198), (222, 226), (236, 280), (208, 328), (164, 336)]
FLESH = "#5c5480"


def _harbour(easel: Easel) -> None:
    easel.glow(300, 130, 90, "#a98cd6", 0.7)
    easel.cloud_bank("#4a2f7c", 8)
    easel.silhouette(roofs(7, 236, 1.1, "#2e1e52", steeple=52), 0.4)
    easel.flat(shape("M0,246H360V504H0Z", "#5d3f96"))
    ripples = ramp(noise(2.5, 9, 2, stretch=9), 0.2, 1.4) * ramp(easel.y, 246, 252)
    shine(easel.canvas, "#c9b0f0", ripples * (0.15 + 0.6 * ramp(np.abs(easel.x - 305), 50, 0)))
    easel.fog(246, 20, "#a98cd6", 0.8)
    piles = "".join(
        line(f"M{x},340L{x + lean},{top}", "#33234f", 15)
        for x, lean, top in [(30, -5, 250), (54, 2, 282), (334, 5, 262)]
    )
    easel.solid(piles, 7, rough=0.9, shadow=0)
    seams = "".join(f"M{180 + n * 46},326L{180 + n * 100},510" for n in range(-4, 5))
    deck = easel.solid(
        shape("M-20,328H380V530H-20Z", "#694a98"),
        2,
        [(line(seams, "#000", 3), 0.6, -3)],
        gloss=0.4,
        rough=0.5,
        shadow=0,
    )
    glaze(easel.canvas, "#3a2858", deck * ramp(noise(2, 10, 2, stretch=14), 0, 2) * 0.5)
    easel.flat(shape(oval(208, 378, 106, 24), "#150c28"), 6, 0.85)


def _specimen(easel: Easel) -> None:
    spines = [
        ((200, 180), (226, 148)),
        ((216, 192), (252, 166)),
        ((230, 210), (268, 196)),
        ((240, 234), (272, 232)),
        ((246, 262), (272, 272)),
        ((242, 292), (264, 312)),
        ((226, 318), (242, 344)),
    ]
    tail = [((172, 336), tip) for tip in [(132, 300), (118, 320), (116, 344), (132, 364)]]
    for rays in spines, tail:
        web = [
            point
            for root, tip in rays
            for point in (tip, ((root[0] + tip[0] * 2) / 3, (root[1] + tip[1] * 2) / 3 + 9))
        ]
        veins = "".join(
            line([rays[index // 2][0], tip], "#281c44", 0.6) for index, tip in enumerate(web[:-1])
        )
        membrane = shape([rays[0][0], *web[:-1], rays[-1][0]], "#3c2868", INK, 0.8)
        easel.flat(membrane + veins, opacity=ramp(noise(7, 17, 2), -1.5, -1) * 0.7)
        easel.flat("".join(shape(swell(ray, [4, 0.6]), "#281c44") for ray in rays))
    head = "M214,196Q200,164 166,168Q138,172 116,198L124,204Q150,204 170,222Q150,244 118,236L116,244Q140,270 178,260Q206,262 222,244Z"
    easel.flat(shape("M124,200Q134,220 120,240L176,246 180,204Z", "#22102c"))
    fangs = [
        (123, 203, 15),
        (132, 204, 20),
        (142, 206, 14),
        (151, 210, 14),
        (160, 215, 8),
        (121, 238, -20),
        (129, 240, -14),
        (138, 240, -22),
        (148, 238, -12),
        (157, 234, -10),
    ]
    easel.flat(
        "".join(
            shape(swell([(x, y), (x - 1.5, y + tall / 2), (x + 1, y + tall)], [3, 1.8, 0.2]), BONE, INK, 0.5)
            for x, y, tall in fangs
        )
    )
    gills = line("M186,186q18,30 -2,66M196,192q17,28 0,60M206,200q14,24 2,48", "#000", 2.4)
    scales = "".join(
        f"M{x + n * 8 - 16:.1f},{y + n % 2 * 4:.1f}q4,7 8,0"
        for x, y in curve(SPINE[1:], 20)
        for n in range(-1, 5)
    )
    brow = line("M140,184q16,-16 36,-2M118,199q30,0 54,23q-20,24 -54,19", "#000", 5)
    body = shape(swell(SPINE, [62, 62, 46, 28, 12]), FLESH) + shape(head, FLESH)
    easel.solid(
        body,
        24,
        [(gills, 0.7, -4), (line(scales, "#000", 1), 0.3, -0.8), (brow, 1.4, 4)],
        gloss=0.6,
        rough=0.25,
        shadow=0,
    )
    easel.flat(shape(oval(159, 192, 15, 13), "#1c1030"), 2.5, 0.85)
    easel.solid(
        shape(oval(159, 192, 9.5, 8.5), "#d8d8c0") + shape(oval(158, 192, 5), "#a0a8a8"),
        9,
        gloss=1,
        rough=0,
        shadow=0,
    )
    barbels = [
        [(126, 250), (122, 272), (112, 284), (114, 300)],
        [(138, 257), (128, 280), (124, 304)],
        [(140, 178), (132, 160), (116, 162), (112, 178)],
    ]
    easel.flat("".join(shape(swell(barbel, [3.4, 1.6, 0.4]), "#281c44") for barbel in barbels))
    arm = shape(swell([(208, 256), (194, 288), (164, 284)], [17, 10, 8]), "#857cac")
    tips = [(150, 264), (134, 272), (131, 286), (141, 300)]
    fingers = "".join(
        shape(swell([(166, 284), ((166 + x) / 2, (284 + y) / 2 - 2), (x, y)], [7, 5, 2]), "#857cac")
        for x, y in tips
    )
    easel.flat(shape("M166,284L152,268Q150,276 138,274Q146,282 135,286Q148,288 143,298Z", "#5a3c8c"))
    easel.solid(arm + fingers, 5, gloss=0.6, shadow=1.5, ink=0.8)


def _jar(easel: Easel) -> None:
    rng = Random(4)
    glass = mask(shape(JAR, "#000"))
    brine = glass * ramp(easel.y - np.cos((easel.x - 186) / 60) * 6, 141, 143)
    cover(easel.canvas, "#9468d8", glass * 0.3 + brine * 0.6)
    shine(
        easel.canvas, "#d8c0ff", brine * ramp(easel.distance(176, 236, 1.3) + easel.mottle * 5, 135, 30) * 0.9
    )
    _specimen(easel)
    silt = ramp(easel.y + noise(24, 18) * 22, 290, 390)
    cover(easel.canvas, "#2c1850", brine * silt * 0.75)
    glaze(easel.canvas, "#5c4080", glass * ramp(noise(20, 19, 6, stretch=0.3), 0, 2) * 0.35)
    glaze(easel.canvas, "#4c3080", glass * ramp(easel.x + easel.lines * 22, 255, 305) * 0.7)
    cover(easel.canvas, "#3c2470", glass * (1 - mask(shape(JAR, "#000"), 11)) * 1.2)
    bubbles = "".join(oval(rng.gauss(116, 7), rng.uniform(152, 215), rng.uniform(0.8, 2.6)) for _ in range(9))
    easel.flat(
        line(bubbles + "M100,144Q186,158 272,144M102,360Q186,388 270,360", "#eadcff", 0.9, 0.7)
        + line(JAR, "#150c24", 2.4)
    )
    easel.flat(
        shape(swell([(126, 134), (107, 162), (104, 250), (106, 346)], [1, 7, 5, 1]), "#fff", opacity=0.6)
        + line("M271,170V340", "#d8c8ff", 2.4, 0.6),
        0.7,
    )
    wax = "M122,96Q186,80 250,96V122q-3,8 -8,1q-3,24 -9,2L196,128q-4,20 -9,1L150,127q-5,28 -10,-1L122,121Z"
    cord = [(121, 110), (186, 117), (251, 110)]
    easel.solid(
        shape(wax, "#3d2858"),
        7,
        [(line("M124,98Q186,112 248,98", "#000", 2), 1, 2)],
        gloss=0.6,
        rough=0.5,
        shadow=3,
    )
    easel.solid(
        line(curve(cord), "#a89478", 5) + line(ribs(cord, [5, 5], 34), INK, 0.7), 2.5, shadow=1.5, ink=0.6
    )


def draw() -> Image.Image:
    easel = Easel({0: "#452c7a", 120: "#7a55b0", 240: "#a07ed2"}, "#2c1c50", "#cdb8f4")
    _harbour(easel)
    _jar(easel)
    mesh = "".join(
        f"M{250 + n * 13},-5Q{300 + n * 9},{60 - n * 3} 365,{190 - n * 19}M{258 + n * 13},{n * n * 1.2 + n * 11}Q{296 + n * 11},{n * 12} {292 + n * 20},-6"
        for n in range(9)
    )
    easel.flat(line(mesh, "#1e1236", 1.3))
    for pile in [(58, 372), (292, 384), (318, 362)], [(78, 386), (308, 354), (268, 394)]:
        coins = "".join(
            place(
                shape(oval(0, 3, 16), "#6e5424")
                + shape(oval(0, 0, 16), "#d0ac58")
                + line(oval(0, 0, 12) + "M-7,0q7,-8 14,4v-8q-7,12 -14,4", "#6e5424", 1.3),
                x,
                y,
                1,
                squash=0.55,
            )
            for x, y in pile
        )
        easel.solid(coins, 2, gloss=0.8, shadow=2, ink=0.7)
    return easel.finish(0.9)
