"""The spells that face a monster or its servant, by violet and green light."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import BRASS, empty, glint, shadow
from tools.art.common.curves import normals, points, spaced
from tools.art.common.fields import bell, blur, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import drawn, oval, tendril
from tools.art.learning.figures import (
    FIST,
    OPEN,
    ROBE,
    SIGN,
    SKIN,
    cowl,
    hand,
    sleeve,
)
from tools.art.learning.props import STONE
from tools.art.learning.scenery import (
    LILAC,
    VIOLET,
    bolt,
    fired,
    luminous,
    lying,
    paving,
    place,
    seal,
    sky,
    vortex,
)
from tools.art.relics.display import bench, finish
from tools.art.story.people import folds

HIDE = Stuff("#3e5c4c", gloss=0.9, rough=1)
SUCKER = Stuff("#b49c94", gloss=0.6)
HORN = Stuff("#d8caa0", gloss=0.7, rough=0.4)


def flesh_ward() -> Image.Image:
    canvas, clay = empty("#0c0814"), bench()
    vortex(canvas, -10, 0, 190, VIOLET, 0.8)
    with canvas.at(-30, 10):
        luminous(canvas, seal(176), 1.3, VIOLET, 0.25)
    random = np.random.default_rng(3)
    with clay.at(-62, -56, 1.25, -12):
        clay.lathe("26,0 29,40 43,120 50,180 48,280", SKIN, 0, 0.7)
        hand(clay, FIST)
        clay.coat(clay.area("-34,14! 34,14! 56,226! -56,226!", soft=7), Stuff(VIOLET, glow=0.9))
        for y in range(216, 4, -17):
            wide = np.interp(y, (0, 40, 120, 180), (27, 31, 45, 52))
            for angle in np.arange(-1.3 + y % 2 * 0.26, 1.4, 0.52):
                if random.random() < min(y - 4, 250 - y) / 34:
                    with clay.at(wide * np.sin(angle), y, turn=random.normal(0, 6) - angle * 10):
                        plate = points("-12,-12 12,-12 13,6 0,20 -13,6") * (
                            wide / 42 * (0.5 + 0.5 * np.cos(angle)),
                            1,
                        )
                        clay.slab(plate * 1.08, STONE, wide * 0.7 * np.cos(angle) + 8, 6, 0.7, (0, 0.3))
    clay.tube("300,-250,0,56 220,-170,10,40 176,-118,20,42", HIDE)
    for knuckle, root, talon in (
        ("112,-158", (66, -146), "30,-126 10,-92"),
        ("112,-98", (76, -56), ""),
        ("160,-40", (138, 14), "112,56 66,82"),
    ):
        clay.tube(f"180,-124,24,26 {knuckle},36,21 {root[0]},{root[1]},40,17", HIDE, 8)
        if talon:
            clay.wire(f"{root[0]},{root[1]} {talon}", HORN, 46, 15, 1)
    clay.slab("66,-68! 88,-48! 58,-14 44,2! 42,-10! 30,-4! 34,-18! 26,-20! 42,-44", HORN, 48, 12)
    clay.engrave(
        clay.lines(
            [
                oval(x + y % 20, y, 8, 7, (20, 170))[::9]
                for y in range(-250, -20, 10)
                for x in range(104, 260, 17)
            ],
            1.2,
        ),
        1.5,
    )
    clay.slab("34,30! 42,38! 48,28! 56,36! 52,66 30,100! 36,64", HORN, 70, 9)
    for x, y, turn in random.normal((40, 10, 0), (30, 38, 90), (11, 3)):
        with clay.at(x, y, random.uniform(0.5, 1.1), turn):
            clay.slab(points("-5,-8 5,-4 0,13"), HORN, 80, 3)
    seams = (
        ramp(clay.blur(clay.z.clip(0), 2) - clay.z, 2, 7)
        * ramp(clay.y, 214, 250)
        * ramp(clay.x - clay.y * 0.2, 206, 190)
    )
    clay.coat(clay.everywhere(seams * (clay.z > 24)), Stuff(VIOLET, glow=1.3))
    place(canvas, fired(clay, VIOLET, strength=2.3))
    luminous(
        canvas,
        [bolt(f"2,8 {end}", n, 2.5) for n, end in enumerate(("10,-56", "80,26", "10,70", "-40,-14"))],
        1.3,
        ELDRITCH,
        0.7,
    )
    canvas.glow(4, 8, 18, ELDRITCH, 2.4)
    glint(canvas, 4, 8)
    canvas.motes(26, 10, 34, 40, ELDRITCH, 30)
    return finish(canvas)


def withering() -> Image.Image:
    canvas, beast, clay = sky("#140c20", "#38204c", VIOLET, 4), bench(), bench()
    canvas.glow(70, -60, 110, VIOLET, 0.9)
    canvas.rays(226, 276, 110, ELDRITCH, 0.3)
    beast.tentacle(
        spaced(drawn("110,320 160,190 136,70 76,-30 66,-120 120,-180 176,-150 160,-104 130,-122"), 50),
        HIDE,
        0,
        62,
    )
    for x, y in spaced(drawn("128,236 138,180 124,110 84,44"), 7):
        size = 9 + y / 40
        beast.engrave(beast.area(oval(x, y, size * 0.8, size)), -7, SUCKER)
        beast.engrave(beast.area(oval(x - 1, y, size * 0.4, size * 0.55)), 6)
    beast.coat(
        beast.everywhere(ramp(beast.y + beast.noise(20, 2) * 14, 310, 260)),
        Stuff("#c0b4b0", gloss=0, rough=2.5),
    )
    beast.engrave(
        beast.everywhere(bell(beast.noise(22, 8, 3), 0, 0.1) * ramp(beast.y, 320, 270)),
        3,
        Stuff("#20a070", glow=0.5),
    )
    sprite = fired(beast, VIOLET, "#d8f0dc")
    decay = ramp(canvas.y, 320, 40) * 1.25 + canvas.noise(15, 3, 4) * 0.3
    canvas.paint(
        canvas.everywhere(blur(canvas.warped(sprite[..., 3], -26, 14), 12) * ramp(canvas.y, 260, 120)),
        "#18141c",
        0.5,
    )
    place(canvas, sprite, ramp(decay, 1.3, 1.25))
    canvas.shine(
        canvas.everywhere(sprite[..., 3] * bell(decay, 0.3, 0.045) * ramp(canvas.y, 320, 290)), ELDRITCH, 2
    )
    canvas.shine(canvas.everywhere(sprite[..., 3] * bell(decay, 1.26, 0.03)), VIOLET, 1.6)
    random = np.random.default_rng(2)
    for colour in ("#b4aeb0", "#141016", "#787078"):
        flakes = [
            spot + random.normal(0, random.uniform(0.8, 3), (4, 2))
            for spot in random.normal((150, -140), (48, 52), (170, 2))
        ]
        canvas.paint(canvas.area(*flakes), colour)
    with clay.at(-140, 112, 1.02, 48):
        hand(clay, OPEN, back=True)
        sleeve(clay)
    place(canvas, fired(clay, ELDRITCH))
    blasts = (
        "-40,-48 10,-62 60,-70",
        "4,-24 36,-40 68,-36",
        "22,14 56,4 86,-14",
        "16,66 60,56 108,30",
        "4,-24 40,-6 90,0",
    )
    luminous(canvas, [bolt(path, n, 4) for n, path in enumerate(blasts)], 2.4, ELDRITCH)
    canvas.glow(76, -18, 26, ELDRITCH, 1.4)
    return finish(canvas)


def voorish_sign() -> Image.Image:
    canvas, unseen, clay = empty("#0c0816"), bench(), bench()
    vortex(canvas, 20, -60, 220, VIOLET, 0.5)
    for n, heading in enumerate(range(-20, 340, 30)):
        unseen.tentacle(tendril((20, -84), heading, 250, n, 6 * (-1) ** n), HIDE, -20, 27, SUCKER)
    unseen.puff(oval(20, -92, 92, 76), HIDE, 0, 0.7, 10)
    for x, y, size in ((20, -110, 1), (-42, -128, 0.34), (80, -134, 0.4), (88, -72, 0.3)):
        with unseen.at(x, y, size):
            lids = "-48,0! -20,-25 20,-25 48,0! 20,23 -20,23"
            unseen.puff(lids, Stuff("#a8e070", gloss=1, rough=0, glow=0.9), 54 / size, 0.5)
            unseen.coat(unseen.area("0,-24! 7,0 0,23! -7,0"), Stuff("#020403", gloss=0))
            unseen.wire(lids + " -48,0", HIDE, 58 / size, 5)
    revealed = ramp(canvas.distance(266, 200) + canvas.noise(16, 3) * 5, 182, 160)
    canvas.shine(canvas.everywhere(revealed), ELDRITCH, 0.1)
    place(canvas, fired(unseen, ELDRITCH, "#90e8c0", 1.9), 0.12 + 0.88 * revealed)
    with canvas.at(10, -56):
        luminous(canvas, [oval(0, 0, 174), oval(0, 0, 181)], 1.6, VIOLET)
    with clay.at(-50, 186, 1.25, 8):
        hand(clay, SIGN)
        sleeve(clay, 14)
    place(canvas, fired(clay, VIOLET, strength=2.4))
    for x, y in ((-52, -56), (-27, -66)):
        canvas.glow(x, y, 9, LILAC, 2.4)
    return finish(canvas)


def _drag_down(clay: Clay) -> None:
    for path in (
        "-110,150 -96,90 -40,56 30,44 62,14",
        "116,140 90,104 20,104 -40,96 -66,70",
        "-134,124 -150,50 -112,-10 -96,-50 -70,-62",
    ):
        line = spaced(drawn(path), 36)
        clay.tentacle(
            line + normals(line) * np.sin(np.linspace(0, 9, 36))[:, None] * 3,
            Stuff("#2c5c48", 0.9, glow=0.12),
            52,
            15,
            SUCKER,
        )


def banishment() -> Image.Image:
    canvas, clay = empty("#0c0814"), bench()
    vortex(canvas, 0, 60, 240, VIOLET, 0.6)
    paving(canvas, 30, "#504468", 1.7)
    canvas.mist(284, 30, "#281c40", 0.9, 2)
    shadow(canvas, -18, 136, 150, 50)
    with lying(canvas, 0, 136, 0.4):
        luminous(canvas, seal(214), 2.2, LILAC, 0.6)
    vortex(canvas, 0, 140, 26, ELDRITCH, 7, 2.6)
    canvas.rays(256, 400, 120, ELDRITCH, 0.5)
    with clay.at(0, 0, turn=-7):
        clay.slab("-50,-40 50,-40 62,40 66,110 84,180! -84,180! -66,110 -62,40", ROBE, 0, 50, 0.7)
        folds(
            clay,
            ["-36,10 -38,90 -56,176", "-8,30 -12,100 -14,176", "20,20 26,100 34,176", "46,10 48,90 66,170"],
            11,
        )
        for side in clay.mirrored():
            with clay.at(44, -10, turn=side * 11 + 4):
                with clay.at(70, -116, 0.36, 14):
                    hand(clay, OPEN, Stuff("#bcb09c"))
                clay.slab("-14,-24 30,-56 52,-112! 92,-104! 96,-44 64,8 0,44", ROBE, 6, 22, 0.8)
                folds(clay, ["64,-100 50,-44 6,-4", "84,-96 72,-30 16,24"], 8)
                clay.wire("52,-112 72,-105 92,-104", BRASS, 18, 3)
        with clay.at(0, -66, 0.86, -6):
            cowl(clay, 30)
            for x in (-12, 12):
                clay.coat(clay.area(oval(x, -2, 5, 2.6)), Stuff("#ffe8c0", glow=2))
    _drag_down(clay)
    sunk = canvas.y - 256 + (canvas.x - 256) ** 2 / 600 + canvas.noise(12, 2, 3, 0.4) * 5
    place(canvas, fired(clay, ELDRITCH, "#f0d8f0", 2.3), ramp(sunk, 158, 136))
    canvas.glow(0, 150, 22, ELDRITCH, 0.9, 4)
    canvas.motes(0, 90, 90, 50, ELDRITCH, 40)
    return finish(canvas)
