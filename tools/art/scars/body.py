"""Injuries to trunk and limb."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.boons.still_life import OAK, grain
from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, drawn, oval
from tools.art.relics.display import bench
from tools.art.scars.anatomy import FINGERS, bandage, hand, limb, swell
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
    """The bent arm with its bones laid bare, and both of the forearm's broken."""
    canvas, clay = plate(4), bench()
    with clay.at(-10, 12, 0.94):
        clay.slab(
            "-150,-186 -104,-204 -66,-170 -64,-110 -52,-40 -62,30! -10,22 50,2 104,-14! 128,36! 70,70 -10,118 -96,146 -140,126 -150,60 -164,-40 -166,-130",
            DEEP,
            0,
            44,
            0.5,
        )
        clay.raise_by(
            clay.lines(
                ["-84,-150 -72,-60 -80,30", "-146,-130 -148,-30 -134,70", "-50,44 20,26 96,0"],
                5,
                2,
                taper=True,
            ),
            -5,
        )
        with clay.at(138, -6, 0.46, 52, -1):
            hand(clay, DEEP, 20, 110)
            for finger in FINGERS:
                for start, end in pairwise(points("0,70 " + finger)):
                    _bone(clay, start, end, 48, 10.5)
        clay.tube("-114,-160,30,21 -112,-120,30,14 -110,-30,30,11 -108,50,30,13 -106,84,30,21", IVORY, 4)
        clay.ball(-106, -170, 32, 25, IVORY, 5)
        clay.tube("-124,112,34,14 -96,114,34,13 -50,102,32,9 0,88,32,8", IVORY)
        clay.tube("-80,80,36,12 -62,76,34,7 -4,60,32,8", IVORY)
        clay.tube("20,70,32,7 70,46,32,6 108,26,32,8", IVORY)
        clay.tube("14,40,32,8 60,22,32,8 100,4,32,12", IVORY)
        clay.coat(clay.area(oval(8, 64, 24, 34), soft=8), Stuff("#e03c20", glow=0.3))
        with clay.at(6, 122, turn=-25):
            clay.slab(box(-140, -7, 140, 11), OAK, 20, 4)
        grain(clay, OAK, 12)
        bandage(clay, 44, 11, "-56,24 -26,152", "56,-4 92,98")
    lamplight(canvas, clay)
    canvas.glow(2, 70, 28, "#ff3814", 0.5)
    ache(canvas, 0, 60, 70, -115, -50)
    return develop(canvas)


def sprained_ankle() -> Image.Image:
    """The foot's bones from the side, with the ligaments torn."""
    canvas, clay = plate(5), bench()
    with clay.at(-4, 0):
        clay.slab(
            "-122,-190! -64,-200 -4,-190! -16,-90 -14,0 14,48 80,92 140,116 184,130 186,152 120,162 40,148 -30,150 -104,162 -142,136 -126,80 -108,20 -112,-90",
            DEEP,
            0,
            40,
            0.5,
        )
        clay.tube("-108,-170,18,12 -102,-40,18,5 -110,50,18,5 -122,110,18,7", Stuff("#d4b484"))
        clay.tube("-44,-170,24,17 -46,-80,24,14 -46,-10,24,17 -46,22,24,26", IVORY)
        clay.tube("-82,-170,32,8 -80,-60,34,7 -76,10,40,9 -74,44,44,14", IVORY)
        for outline in (
            "-128,108 -96,88 -50,92 -16,108 -18,132 -70,136 -112,150 -132,134",
            "-78,60 -48,46 -16,58 4,76 -6,96 -44,86 -76,84",
            "8,70 26,76 22,100 2,102",
            "-12,110 22,106 30,128 -10,136",
            "30,80 50,92 44,110 26,102",
        ):
            clay.slab(outline, IVORY, 26, 14, 0.8)
        for toe in range(4):
            joints = points("48,96 126,124 156,132 180,138") + np.array((-7, 8)) * toe * points(
                "1,1.4 1,.9 1.4,.8 2,.6"
            )
            for (start, end), radius in zip(pairwise(joints), (8, 6.5, 5.5), strict=True):
                _bone(clay, start, end, 26 + toe * 7, radius)
        torn = Stuff("#e03c20", 0.5, glow=0.3)
        for n in range(-2, 3):
            clay.wire(f"-68,{44 + n * 4} {-46 + n % 2 * 5},{54 + n * 6}", torn, 56, 3.4, 1)
            clay.wire(f"-8,{76 + n * 4} {-32 + n % 2 * 5},{62 + n * 6}", torn, 50, 3.4, 1)
            clay.wire(f"{-76 + n * 3},52 {-80 + n * 3},84 {-88 + n * 5},112", SORE, 52, 2.8)
        bandage(clay, 46, 15, "-122,-170 -4,-176", "-120,-136 -10,-150")
    lamplight(canvas, clay)
    canvas.glow(-44, 52, 30, "#ff3814", 0.45)
    ache(canvas, -40, 50, 76, -65, 10)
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
