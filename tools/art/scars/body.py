"""Injuries to trunk and limb."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, drawn, oval
from tools.art.relics.display import bench
from tools.art.scars.anatomy import FINGERS, bandage, face, hand, limb, swell
from tools.art.scars.grounds import FLESH, GAUZE, IVORY, SORE, UMBER, ache, develop, lamplight, plate

DEEP = Stuff("#8c5038", gloss=0.1, rough=0.1)


def _bone(clay: Clay, start: Field, end: Field, z: float, radius: float, stuff: Stuff = IVORY) -> None:
    run = end - start
    gap = run / np.hypot(*run) * radius * 0.85
    limb(
        clay, np.linspace(start + gap, end - gap, 5), stuff, z, *(radius * np.array((1, 0.66, 0.58, 0.66, 1)))
    )


def _branches(
    start: Field, heading: float, length: float, depth: int, random: np.random.Generator, spread: float
) -> list[tuple[int, Field]]:
    """A forking line, as strokes that each come with the number of forks still beyond them."""
    end = start + length * np.array((np.cos(np.radians(heading)), np.sin(np.radians(heading))))
    strokes = [(depth, drawn(points([start, (start + end) / 2 + random.normal(0, length * 0.07, 2), end])))]
    for side in (-1, 1) if depth else ():
        strokes += _branches(
            end,
            heading + side * spread * random.uniform(0.5, 1.3),
            length * random.uniform(0.62, 0.82),
            depth - 1,
            random,
            spread,
        )
    return strokes


def back_injury() -> Image.Image:
    canvas, clay = plate(1), bench()
    clay.slab(
        "-30,-216! 30,-216! 38,-168 104,-140 152,-112 168,-40! 116,-26! 98,50 86,116 106,200! 0,214 -106,200! -86,116 -98,50 -116,-26! -168,-40! -152,-112 -104,-140 -38,-168",
        DEEP,
        0,
        60,
        0.5,
    )
    for _ in clay.mirrored():
        swell(clay, 132, -90, 24, 36, 12)
        for rib in range(8):
            y, wide = -122 + rib * 21, 100 - (rib - 3) ** 2 * 1.3
            clay.wire(
                f"12,{y} {wide * 0.55},{y + 1} {wide * 0.92},{y + 20} {wide * 0.94},{y + 36}",
                Stuff("#d4b484"),
                30,
                5.5,
                3.5,
            )
        clay.slab("42,-118! 118,-122! 102,-84 62,-34! 46,-70", IVORY, 38, 8, 0.6)
        clay.wire("46,-98 90,-112 128,-126", IVORY, 44, 3, 6)
        clay.slab("16,164 46,128 84,132 88,168 56,198 24,194", IVORY, 30, 12, 0.6)
    clay.puff("-26,158! 26,158! 0,208!", IVORY, 42)
    for index, y in enumerate(np.cumsum(np.linspace(14, 28, 17)) - 212):
        hurt = index in (13, 14)
        with clay.at(
            np.sin(index * 0.45) * 4 + (index == 13) * 11, y, 0.6 + index * 0.036, hurt * (13.5 - index) * 26
        ):
            stuff = Stuff("#e03c20", 0.5, glow=0.35) if hurt else IVORY
            clay.tube("-25,0,60,3.5 0,-2,62,7 25,0,60,3.5", stuff)
            clay.slab(box(-14, -9, 14, 9), stuff, 64, 7)
            clay.tube("0,-3,72,5 0,9,72,3", stuff)
    lamplight(canvas, clay)
    canvas.glow(4, 76, 46, "#ff3814", 0.5)
    ache(canvas, 4, 76, 84, -30, 45)
    ache(canvas, 4, 76, 84, 150, 225)
    return develop(canvas)


def broken_hand() -> Image.Image:
    canvas, clay = plate(2), bench()
    with clay.at(14, 2, 1.2, 6):
        hand(clay, Stuff("#b47850", rough=0.1), 0, 176)
        clay.coat(clay.area(oval(-6, 10, 46, 40), soft=12), SORE)
        for index, finger in enumerate(FINGERS):
            joints, root = points(finger), np.array((index * 12 - 26, 66))
            for start, end in pairwise(joints):
                _bone(clay, start, end, 28, 9.5)
            if index in (1, 2):
                middle, slip = (root + joints[0]) / 2, np.array((5, 6))
                limb(clay, points([root, middle + slip]), IVORY, 30, 8, 5.5)
                limb(clay, points([middle - slip * 1.4, joints[0] + (0, 8)]), IVORY, 30, 5.5, 9)
            elif index:
                _bone(clay, root, joints[0], 30, 9.5)
        for x, y in ((-20, 78), (-3, 76), (14, 77), (29, 80), (-13, 94), (5, 93), (22, 95)):
            clay.ball(x, y, 28, 9, IVORY)
        bandage(clay, 40, 13, "-48,160 54,164", "-46,146 52,136", "-44,116 50,126")
    lamplight(canvas, clay)
    canvas.glow(-14, 20, 26, "#ff3814", 0.4)
    ache(canvas, 0, 24, 100, -10, 60)
    ache(canvas, -10, 24, 96, 120, 165)
    return develop(canvas)


def consumption() -> Image.Image:
    canvas, clay, random = plate(3), bench(), np.random.default_rng(3)
    for side in clay.mirrored():
        clay.slab(
            "62,-136 112,-100 152,-10 168,100 152,146! 100,116 44,104! 40,50 24,0 30,-96",
            Stuff("#d88470", 0.5, rough=0.9),
            0,
            50,
            0.6,
        )
        clay.engrave(clay.lines(["140,-36 104,30 46,84", "156,40 126,20 110,18"], 3, taper=True), 5)
        for x, y in random.normal((88, -50 + side * 20), (20, 30), (9 + side * 5, 2)):
            radius = random.uniform(6, 15)
            clay.coat(clay.area(oval(x, y, radius), soft=3), UMBER, 0.85)
            swell(clay, x, y, radius, radius, -6)
        clay.tube("0,-70,36,13 30,-40,36,11 56,-20,36,8", IVORY)
        for heading, length in ((-58, 30), (12, 30), (64, 50)):
            for depth, stroke in _branches(np.array((56, -20)), heading, length, 3, random, 27):
                clay.wire(stroke, IVORY, 32, 2 + depth * 1.3, 1.2 + depth * 1.2)
    clay.lathe("22,-214! 26,-196 16,-176 15,-70", IVORY, 34)
    for y in range(-172, -70, 12):
        clay.wire(f"-14,{y} 0,{y + 3} 14,{y}", IVORY, 47, 4)
    clay.slab("-10,104! 40,136 96,176! 46,190 10,226! -30,200 -92,190! -50,150", GAUZE, 50, 6)
    clay.raise_by(clay.lines(["-10,108 -20,160 -40,196", "-8,108 16,160 30,204"], 9, 4, taper=True), -8)
    clay.coat(clay.area(oval(0, 174, 13, 11), oval(22, 164, 5), oval(-16, 192, 4), soft=1.4), SORE)
    lamplight(canvas, clay)
    return develop(canvas)


def injured_arm() -> Image.Image:
    canvas, clay = plate(4), bench()
    wool, shirt = Stuff("#705038", 0, rough=0.7), Stuff("#c8a064", 0)
    clay.lathe("33,-214! 31,-180 44,-140", FLESH, -6)
    with clay.at(0, -252, 0.62):
        face(clay, FLESH, 20)
        clay.engrave(clay.lines(["-30,84 0,77 30,84"], 4, taper=True), 3)
    clay.slab(
        "-40,-166! 0,-140 40,-166! 124,-128 122,0 104,120 120,270! -120,270! -104,120 -122,0 -124,-128",
        wool,
        0,
        60,
        0.5,
    )
    clay.coat(clay.area(points("-44,-160 0,-140 44,-160 0,-40")), shirt)
    clay.slab(points("0,-138 11,-124 6,-110 13,-66 0,-42 -13,-66 -6,-110 -11,-124"), SORE, 32, 5)
    for y in (-22, 150, 186):
        clay.ball(0, y, 29, 6, IVORY)
    clay.tube("122,-104,6,32 148,20,6,28 150,130,6,22", shirt)
    with clay.at(150, 180, 0.33, 180):
        hand(clay, FLESH, 40, 110)
    clay.tube("-122,-104,14,33 -140,-20,20,30 -136,60,24,28", shirt)
    clay.raise_by(
        clay.lines(
            ["-150,-70 -130,-30 -126,10", "130,-60 150,-10 140,40", "134,50 160,70 150,110"], 6, 3, taper=True
        ),
        -6,
    )
    with clay.at(74, 40, 0.36, 84):
        hand(clay, FLESH, 142, 110)
    clay.slab("-48,-168! -28,-160! -10,-60 40,10! -30,30! -46,-70", GAUZE, 38, 6)
    clay.slab(
        "30,-164! 52,-166! 58,-60 50,30 54,84! -40,110 -140,104 -174,66! -150,24 -70,-10 4,-84",
        GAUZE,
        54,
        22,
        0.7,
    )
    clay.raise_by(
        clay.lines(
            ["38,-140 -10,-30 -140,44", "42,-120 14,0 -100,80", "46,-90 36,30 -20,96"], 9, 4, taper=True
        ),
        -9,
    )
    clay.coat(clay.area(oval(-74, 62, 26, 17), soft=8), SORE, 0.8)
    clay.wire("-158,58 -134,82 -138,86 -162,62 -158,58", Stuff("#888078", 1, 0.8), 72, 2)
    lamplight(canvas, clay)
    return develop(canvas)


def sprained_ankle() -> Image.Image:
    canvas, clay = plate(5), bench()
    clay.slab(
        "-126,-270! -2,-270! -18,-100 -24,10 4,62 80,108 140,128 176,142 178,162 120,170 40,160 -30,158 -96,170 -130,146 -114,90 -104,20 -124,-110",
        FLESH,
        0,
        44,
        0.7,
    )
    swell(clay, -68, 66, 22, 22, 14)
    clay.coat(clay.area(oval(-70, 90, 60, 60), soft=18), SORE, 0.8)
    clay.raise_by(clay.lines(["-50,-200 -48,-120 -50,-40"], 10, 6), -5)
    for toe in range(4):
        x, y = 168 - toe * 13, 146 + toe * 7
        clay.tube(
            f"{x - 40},{y - 12},{14 + toe * 5},9 {x - 14},{y - 6},{14 + toe * 5},9 {x},{y},{12 + toe * 5},8",
            FLESH,
        )
    bandage(
        clay,
        30,
        16,
        "-114,-44 -20,-50",
        "-108,-12 -22,-26",
        "-106,6 -22,8",
        "62,98 46,162",
        "36,82 18,160",
        "-108,36 8,112",
        "10,68 -10,158",
        "-10,48 -40,158",
        "-114,92 -14,32",
        "-106,50 -20,14",
    )
    clay.wire("-74,-50 -46,-54 -46,-48 -74,-44 -74,-50", Stuff("#888078", 1, 0.8), 42, 1.8)
    lamplight(canvas, clay)
    ache(canvas, -40, 50, 84, -60, 20)
    ache(canvas, -50, 60, 82, 150, 225)
    return develop(canvas)


def tainted() -> Image.Image:
    canvas, clay, random = plate(6), bench(), np.random.default_rng(6)
    with clay.at(40, -52, 1.08, 38, -1):
        hand(clay, FLESH, 0, 290)
        clay.coat(clay.area(oval(2, 130, 44, 110), soft=22), Stuff("#24382c"), 0.95)
        veins = _branches(np.array((2, 130)), -90, 62, 4, random, 21) + _branches(
            np.array((2, 130)), 90, 44, 3, random, 16
        )
        for heading in (-130, -50, 130, 50):
            veins += _branches(np.array((2, 130)), heading, 19, 2, random, 30)
        for depth, stroke in veins:
            clay.engrave(clay.lines([stroke], 3.5 + depth * 1.1), -1.5, Stuff("#143424"))
        for depth, stroke in veins:
            clay.coat(clay.lines([stroke], 1.1 + depth * 0.8), Stuff("#20c878", glow=0.5 + depth * 0.3))
        clay.slab("-66,250! 0,258 70,250! 78,400! -74,400!", Stuff("#705038", 0, rough=0.7), 20, 30, 0.6)
        for y in (244, 264):
            clay.wire(f"-56,{y} 2,{y + 9} 60,{y}", GAUZE, 32, 14)
    lamplight(canvas, clay)
    canvas.glow(-48, 58, 34, ELDRITCH, 0.35)
    return develop(canvas)


CARDS = (back_injury, broken_hand, consumption, injured_arm, sprained_ankle, tainted)
