"""The madnesses that are fears: each shows someone, and what they dread."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, oval, sigil, spiral, tendril
from tools.art.relics.display import bench, crack
from tools.art.scars.anatomy import eye, figure, limb, profile, skull
from tools.art.scars.grounds import (
    BLACK,
    COAT,
    MOON,
    PALE,
    PEWTER,
    SHADE,
    SLATE,
    VIOLET,
    develop,
    moonlight,
    night,
)


def _recoiling(clay: Clay) -> None:
    figure(
        clay,
        (-26, -128, -32),
        "-32,-104 0,-102 14,-60 18,-10 30,66! -10,72 -62,62! -36,-10 -46,-66",
        ["-24,-90 -58,-52 -70,-12 -78,10", "-12,-88 28,-118 -6,-138 -28,-148"],
        ["0,10 30,76 40,140 62,144", "-14,10 -22,80 -58,136 -40,146"],
    )


def agoraphobia() -> Image.Image:
    canvas, clay = night(1, -30, -150, 1.1), bench()
    floor = ramp(canvas.y, 176, 178)
    canvas.paint(canvas.everywhere(floor), "#38346c")
    canvas.shine(
        canvas.everywhere(floor * ramp(canvas.distance(256, 340, 1.7), 190, 0) ** 1.5), "#b4b4f0", 0.8
    )
    # The paving, seen in perspective, rings the figure.
    depth = 9000 / np.maximum(canvas.y - 130, 20)
    across, along = (canvas.x - 256) * depth / 260, depth - 40
    ring, spoke = np.hypot(across, along * 1.3) / 5, np.arctan2(along * 1.3, across) * 24 / np.pi
    canvas.light *= (1 - 0.3 * floor * ((np.floor(ring) + np.floor(spoke)) % 2) * ramp(depth, 170, 50))[
        ..., None
    ]
    canvas.light *= (1 - 0.55 * floor * ramp(np.abs(ring % 1 - 0.5), 0.42, 0.5) * ramp(depth, 130, 50))[
        ..., None
    ]
    random = np.random.default_rng(3)
    for x in range(-250, 270, 36):
        with clay.at(x, -78, 0.7 + (x / 230) ** 2 * 0.9, -x / 30):
            top = -random.uniform(44, 66)
            clay.slab(points(f"-22,8 -22,{top} 0,{top - 20} 22,{top} 22,8"), SLATE, abs(x) / 8, 2)
            clay.coat(clay.area(*(box(a, b, a + 5, b + 9) for a in (-14, -3, 9) for b in (-42, -28))), SHADE)
            clay.coat(clay.area(*(oval(a, 2, 7, 14) for a in (-10, 10))), SHADE)
    clay.slab(points("-40,-78 -40,-170 -28,-214 -16,-170 -16,-78"), SLATE, -6, 3)
    clay.coat(clay.area(oval(-28, -158, 7)), Stuff(MOON, glow=1))
    canvas.paint(
        canvas.area("-6,100! 12,100! 76,170 128,214 146,244 112,244 84,216 30,172", soft=2), BLACK, 0.88
    )
    with clay.at(0, 50, 0.37):
        figure(
            clay,
            (10, -116, 30),
            "-16,-104 16,-94 22,-40 40,80! 0,84 -44,78! -32,-10 -36,-70",
            ["-4,-82 30,-64 20,-108 8,-130"],
            ["6,10 20,76 10,136 30,142", "-10,10 -4,80 -16,136 4,144"],
            SHADE,
        )
    moonlight(canvas, clay, 1)
    canvas.mist(180, 16, "#8884d0", 0.35, 2)
    return develop(canvas)


def claustrophobia() -> Image.Image:
    canvas, clay, random = night(2, 0, 30, 1.7), bench(), np.random.default_rng(2)
    for side in clay.mirrored():
        with clay.at(112, 140, turn=-7):
            for row, y in enumerate(range(-270, 0, 54)):
                for x in (0, 70 + row % 2 * 30):
                    corners = box(x, y, x + (190 if x else 68 + row % 2 * 30), y + 52)[:4]
                    clay.slab(
                        corners + random.normal(0, 1.6, (4, 2)), SLATE, 30 + side + random.uniform(0, 8), 9
                    )
    for x in range(-290, 260, 116):
        for y, shift in ((142, 0), (204, 50), (-250, 0), (-312, 40)):
            clay.slab(box(x + shift, y, x + shift + 113, y + 60), SLATE, 40 + random.uniform(0, 8), 8)
    clay.slab(points("-270,-188 270,-188 270,-122 6,-94 -270,-128"), SLATE, 56, 10)
    crack(clay, "6,-92 -8,-124 14,-146 0,-190", 6)
    crack(clay, "-104,10 -140,0 -160,24 -210,16", 4)
    clay.weather(Stuff("#302c54", rough=1.5), 40, 0.8)
    clay.skin[..., :3] *= (0.12 + 0.88 * ramp(np.hypot(clay.x - 256, clay.y - 270), 300, 90))[..., None]
    with clay.at(-8, 62, 1.36):
        figure(
            clay,
            (6, -66, 38),
            "-22,-62 4,-44 0,0 -4,44 -40,56 -66,30 -62,-26",
            ["-14,-40 32,-34 62,-56 68,-80", "-34,-40 -52,-72 -34,-98 -10,-106"],
            ["-30,36 40,-4 48,46 70,50", "-34,40 22,2 22,48 46,52"],
        )
    moonlight(canvas, clay, 2)
    return develop(canvas)


def xenophobia() -> Image.Image:
    canvas, clay = night(3, -40, -20, 0.7), bench()
    door = points("14,160 30,-110 92,-186 160,-130 176,170")
    canvas.paint(canvas.everywhere(ramp(canvas.y, 408, 414)), "#1c1838")
    canvas.shine(canvas.area(points("14,160 176,170 60,260 -290,260"), soft=6), ELDRITCH, 0.16)
    canvas.paint(canvas.area(door), "#1c8c70")
    canvas.glow(98, -10, 60, "#b0ffe0", 1.5, 0.55)
    canvas.shine(canvas.lines([spiral(96, -20, 70, 4) * (1, 1.7)], 3, 1.5), ELDRITCH, 0.5)
    for feeler in (
        "176,120 120,96 110,50 70,30 52,54 68,66",
        "176,-10 140,-40 110,-90 72,-90 64,-62 80,-58",
        "110,168 90,130 56,120 44,96",
        "176,50 140,30 122,-10 92,-18 84,2",
    ):
        clay.tentacle(feeler, Stuff("#102c30", 0.6), -40, 14, Stuff("#509078"))
    for jamb in (
        "-22,166 -4,-124 30,-110 14,166",
        "-8,-122 88,-232 92,-186 30,-106",
        "88,-232 198,-146 160,-126 92,-186",
        "160,-130 196,-146 216,178 176,174",
    ):
        clay.slab(points(jamb), SLATE, 0, 6)
    marks = [(2 - y * 0.06, y) for y in range(-90, 150, 40)] + [
        (186 + y * 0.06, y) for y in range(-100, 160, 40)
    ]
    clay.engrave(
        clay.lines([s for i, (x, y) in enumerate(marks) for s in sigil(x, y, 11, i)], 2),
        2,
        Stuff(ELDRITCH, glow=0.8),
    )
    canvas.paint(canvas.area("-40,218 -150,216 -270,250 -160,262", soft=4), BLACK, 0.9)
    with clay.at(-78, 48, 1.2):
        _recoiling(clay)
    moonlight(canvas, clay, 1.5, "#70f0c0")
    canvas.rays(350, 236, 110, ELDRITCH, 0.22, 50)
    return develop(canvas)


def paranoia() -> Image.Image:
    canvas, clay = night(4, 0, 10, 0.9), bench()
    watchers = (
        (-128, -130, 0.6),
        (10, -186, 0.52),
        (136, -116, 0.66),
        (-170, -24, 0.46),
        (176, -8, 0.42),
        (-152, 76, 0.54),
        (156, 84, 0.5),
        (-190, -208, 0.32),
        (178, -210, 0.34),
        (-206, 164, 0.3),
        (208, 168, 0.3),
    )
    for x, y, zoom in watchers:
        with clay.at(x, y, zoom, x * y / -1100):
            eye(clay, COAT, "#8070f0", 0, (-x * 0.17, -y * 0.04))
    with clay.at(0, 40, 0.62, side=-1):
        profile(clay, PALE, 20, SHADE)
        clay.coat(clay.area(oval(66, -11, 16, 11)), SHADE)
        clay.coat(clay.area(oval(66, -11, 13, 8)), Stuff("#ffffff", glow=0.7))
        clay.coat(clay.area(oval(59, -11, 6, 7)), SHADE)
        clay.slab("-108,-56! -100,-140 -60,-172 0,-160 56,-176 86,-140 94,-74!", COAT, 70, 36, 0.6)
        clay.coat(clay.lines(["-106,-76 0,-82 92,-94"], 24), SHADE)
        clay.puff("-160,-40! -60,-68 60,-80 156,-66! 60,-52 -60,-44", COAT, 94)
        clay.slab("-70,110 50,140 150,200 190,370! -220,370! -180,190", COAT, 50, 70, 0.6)
        clay.slab("-108,46! -40,92 52,122! 30,200 -10,290! -60,190 -110,150!", COAT, 100, 10)
        clay.slab("56,122! 96,110! 104,190 10,290! 44,200", COAT, 90, 10)
        clay.raise_by(clay.lines(["-130,220 -120,290 -130,370", "110,240 104,300 116,370"], 10, 4), -12)
        clay.ball(14, 312, 92, 10, PEWTER)
    moonlight(canvas, clay)
    return develop(canvas)


def necrophobia() -> Image.Image:
    canvas, clay = night(5, 0, -70, 0.9), bench()
    with clay.at(48, -62, 1.2, 12):
        skull(clay, PALE)
    moonlight(canvas, clay, 1.8)
    canvas.mist(400, 62, "#a8a8f0", 1, 3)
    clay = bench()
    for x, y, zoom, turn in (
        (150, 200, 1.2, 10),
        (70, 210, 0.9, -8),
        (-212, 184, 0.8, -6),
        (216, 186, 0.7, 6),
    ):
        with clay.at(x, y, zoom, turn):
            if x == 150:
                clay.slab(
                    points(
                        "-9,10 -9,-70 -32,-70 -32,-88 -9,-88 -9,-114 9,-114 9,-88 32,-88 32,-70 9,-70 9,10"
                    ),
                    SLATE,
                    0,
                    4,
                )
            else:
                clay.slab("-28,10! -28,-60 0,-86 28,-60 28,10!", SLATE, 0, 6)
                clay.engrave(clay.lines(["0,-64 0,-24", "-12,-52 12,-52"], 4), 3)
    clay.slab("-270,180! -120,212 0,208 130,190 270,180! 270,270! -270,270!", SHADE, 8, 12)
    with clay.at(-92, 146, 0.56, side=-1):
        figure(
            clay,
            (44, -112, 14),
            "18,-96 46,-82 24,-20 0,40! -50,36 -100,10! -40,-30 -10,-76",
            ["26,-78 60,-50 98,-66 118,-78", "18,-76 -26,-66 -46,-32 -56,-12"],
            ["-10,10 -44,62 -100,64 -110,86", "0,10 54,48 40,116 62,122"],
            Stuff("#242044"),
        )
    moonlight(canvas, clay, 1.1)
    return develop(canvas)


def night_terrors() -> Image.Image:
    canvas, clay = night(6, 0, -40, 0.4), bench()
    canvas.light *= (0.85 + 0.15 * ramp(np.sin(canvas.x / 6), -0.2, 0.2))[..., None]
    canvas.shine(canvas.area(points("-150,-216 190,-240 210,110 -130,90"), soft=5), "#9c9cf0", 0.7)
    canvas.paint(canvas.lines(["10,-230 34,110", "-146,-70 204,-76"], 9, 2), VIOLET, 0.8)
    canvas.paint(
        canvas.area(
            "220,130! 222,-40 196,-130 140,-170 100,-194 62,-184 44,-148 52,-108 70,-62! 92,-100 118,-84 112,-20 96,130!",
            soft=2,
        ),
        BLACK,
    )
    horns = ["70,-176 36,-196 30,-222 52,-240", "104,-184 134,-206 134,-228 114,-244"]
    canvas.paint(canvas.lines(horns, 13, 1.2, taper=True), BLACK)
    wisps = [tendril((170 + n * 10, -150 + n * 34), -50, 110, n) for n in range(5)]
    canvas.paint(
        canvas.lines(wisps + [tendril((58 + n * 9, -110), 100, 80, n) for n in range(4)], 7, 1.2, taper=True),
        BLACK,
    )
    for arm, x, y in (("120,-60 20,-120 -50,-112", -50, -112), ("130,10 70,-6 20,-24", 20, -24)):
        canvas.paint(canvas.lines([arm], 20, 2), BLACK)
        claws = [
            f"{x + 16},{y} {x - 34 + n * 5},{y - 26 + n * 15} {x - 70 + n * 17},{y + 4 + n * 17}"
            for n in range(4)
        ]
        canvas.paint(canvas.lines(claws, 10, 1.2, taper=True), BLACK)
    canvas.shine(canvas.area(oval(58, -142, 3, 5), oval(82, -138, 4, 6), soft=1), MOON, 4)
    for x, top in ((-176, 10), (178, 96)):
        clay.tube(f"{x},{top},40,6 {x},250,40,6", PEWTER)
        clay.ball(x, top, 42, 13, PEWTER)
        clay.ball(x, top + 40, 42, 9, PEWTER)
    clay.puff("-168,76! -130,84 -100,100! -104,160! -170,160!", PALE, -20)
    with clay.at(-92, 130, 1.15):
        figure(
            clay,
            (-4, -96, -22),
            "-18,-72 12,-70 22,-30 24,30! -10,34 -32,30! -32,-30",
            ["0,-58 30,-30 20,-66 14,-86"],
            [],
            PALE,
        )
    quilt = Stuff("#7470b8", rough=0.5)
    clay.slab(
        "-168,150! -100,140 -40,112 0,94 50,132 130,140 172,150! 172,222! 80,230 0,220 -90,230 -168,220!",
        quilt,
        40,
        30,
        0.6,
    )
    clay.raise_by(
        clay.lines([f"{x * 0.1},102 {x * 0.6},160 {x},226" for x in range(-150, 170, 60)], 9, 4, taper=True),
        -10,
    )
    limb(clay, points("-166,152 -100,142 -44,116"), PALE, 54, 8, 10, 7)
    moonlight(canvas, clay, 1.5)
    return develop(canvas)


CARDS = (agoraphobia, claustrophobia, xenophobia, paranoia, necrophobia, night_terrors)
