"""The common weapons."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    PAPER,
    RED,
    STEEL,
    glint,
    light,
    polish,
    rod,
    shadow,
)
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, oval, spiral
from tools.art.items.details import BLUED, COPPER, STAIN, TWINE, WALNUT, rounded_box, screw, smoke
from tools.art.items.settings import ledge, planks, slate, velvet
from tools.art.relics.display import bench, finish
from tools.art.story.brushes import mask

SHEEN = Stuff("#d8dcec", gloss=1, rough=0, glow=0.15)


def _chequer(clay: Clay, outline: str) -> None:
    panel = clay.area(outline)
    x, y = clay.x[:, panel.window[1]], clay.y[panel.window[0]]
    panel.alpha[:] *= np.maximum(np.sin(x + y * 0.5), np.sin(y - x * 0.5)) > 0.75
    clay.engrave(panel, 1)
    clay.engrave(clay.lines([f"{outline} {outline.split()[0]}"], 1.6), 1)


def revolver() -> Image.Image:
    canvas, clay = planks("#7c5034", 1), bench()
    with clay.at(8, -34, 1.0, 24):
        clay.wire("6,30 2,66 30,88 68,78 82,40", STEEL, 4, 5)
        clay.wire("52,30 50,54 34,70", BLUED, 4, 7, 3)
        clay.slab("76,-40 90,-70 116,-84! 122,-74! 104,-60 106,-24", BLUED, 2, 5)
        clay.slab("-200,-48! -194,-68 -176,-66 -166,-48!", STEEL, 2, 3)
        clay.tube("-150,-8,6,8 -136,-8,6,8", STEEL)
        rod(clay, "-140,-8 -40,-8", BLUED, 6, 5.5)
        with clay.at(0, -34, turn=-90):
            clay.lathe("14,-208! 17,-204! 18,-60! 22,-54! 22,-30!", STEEL, 4)
        polish(clay, "-214,-29 -130,-28 -40,-28", width=9)
        frame = "-46,-56! 66,-58! 90,-40 112,-18! 132,-10 158,30 182,100 184,138! 116,150! 104,90 86,52 60,42! -22,42! -32,14 -46,6!"
        clay.slab(frame, STEEL, 12, 9)
        polish(clay, "-20,35 40,36 80,38 104,70", "70,-48 88,-28 116,-6", width=7)
        clay.slab("98,30 126,8 150,34 174,100 176,132! 122,143! 112,88", WALNUT, 20, 18, 0.7)
        _chequer(clay, "118,58 146,48 165,100 166,124 130,131")
        screw(clay, 142, 88, 33, 7, BRASS)
        clay.coat(clay.area(box(-32, -49, 60, 29)), DARK)
        with clay.at(0, -10, turn=-90):
            clay.lathe("33,-28! 38,-22! 38,52! 34,56!", STEEL, 16, 0.7)
        for y in (-36, -10, 16):
            clay.engrave(clay.area(rounded_box(-28, y - 6, 26, y + 6, 6)), 5, BLUED)
            clay.engrave(clay.area(box(38, y + 6, 46, y + 11)), 2)
        clay.slab(rounded_box(66, -20, 90, -6, 6), BLUED, 24, 3)
        screw(clay, 78, 16, 21)
        clay.wire(oval(152, 156, 11)[::4], STEEL, 6, 3)
    for x, y, turn in ((-150, 100, -20), (-100, 118, 8), (-56, 166, 66)):
        with clay.at(x, y, 1.1, turn):
            clay.lathe("1,-44 9,-34 12,-16!", COPPER, 4)
            clay.lathe("13,-18! 13,32! 16,33! 16,38!", BRASS, 4)
    light(canvas, clay, 2.6)
    smoke(canvas, ["-168,-150 -176,-184 -140,-204 -90,-190 -30,-240"], "#c8b8ac", 18)
    glint(canvas, 10, -78)
    return finish(canvas)


def shotgun() -> Image.Image:
    """A fowling piece on the gun-room's baize, so near that both ends leave the picture."""
    canvas, clay = velvet("#3c4468", 2, (-100, -300)), bench()
    with clay.at(-26, 16, 1.0, -46):
        clay.wire("-84,30 -80,62 -44,74 -8,62 0,26", BLUED, 4, 4)
        for x in (-56, -32):
            clay.wire(f"{x},26 {x - 4},44 {x + 6},58", BRASS, 4, 4.5, 2)
        clay.slab(
            "-40,-26! -100,-14 -146,2! -166,-6 -340,6! -340,124! -200,72 -150,54 -100,36 -40,30!",
            WALNUT,
            4,
            30,
            0.7,
        )
        streaks = [f"-330,{y} -250,{y * 0.8 + y % 7} -140,{y * 0.36 + 8}" for y in range(10, 120, 8)]
        clay.coat(clay.lines(streaks, 3, 0.8, taper=True), Stuff("#381a0c"), 0.6)
        _chequer(clay, "-104,-6 -150,12 -156,44 -128,36 -104,26")
        for y, z in ((-42, 0), (-19, 10)):
            with clay.at(0, y, turn=-90):
                clay.lathe("17,30! 15,120 12.5,380!", Stuff("#383c50", 0.25, 0.5, 0.05), z)
            polish(clay, f"20,{y + 5} 180,{y + 4} 360,{y + 4}", width=13)
            clay.coat(clay.lines([f"30,{y - 6} 180,{y - 5} 340,{y - 5}"], 3, 0.6, taper=True), SHEEN, 0.8)
        clay.slab("78,-8! 226,-8! 236,0 214,12 78,26!", WALNUT, 20, 14)
        _chequer(clay, "98,-1 196,-1 194,7 98,17")
        clay.slab(
            "-46,-26! -6,-34 10,-54 32,-56! 32,-6! 78,-6! 78,24 60,30! -60,32! -96,22 -104,6 -88,-10",
            STEEL,
            24,
            8,
        )
        clay.engrave(clay.lines(["-92,6 -78,-6 -40,-16 20,-14 22,20 -60,24 -86,16 -92,6"], 1.6), 2)
        scrolls = ((-72, 8, 10), (-48, 4, 13), (-18, 8, 11), (6, 2, 11), (44, 10, 10), (18, -36, 9))
        clay.engrave(clay.lines([spiral(x, y, r, 2.2, x * 9) for x, y, r in scrolls], 1.5), 1)
        screw(clay, 64, 11, 31, 7, BRASS)
        for x, y, z in ((-12, -16, 2), (-30, 0, 34)):
            clay.wire(f"{x},{y - 6} {x - 14},{y - 30} {x - 6},{y - 52} {x + 12},{y - 54}", BLUED, z, 8, 5)
            clay.wire(f"{x - 10},{y - 48} {x - 22},{y - 60} {x - 24},{y - 76}", BLUED, z, 4.5, 2.5)
        screw(clay, -30, -6, 42, 7, BRASS)
    for x, y, turn in ((84, 150, -64), (132, 84, -20), (-120, -110, 30)):
        with clay.at(x, y, turn=turn):
            clay.lathe("12,-50! 16,-46! 16,24!", RED, 4)
            clay.lathe("17,22! 17,42! 20,43! 20,47!", BRASS, 4)
            clay.coat(clay.lines([box(-8, -26, 8, 6), "-16,-41 16,-41"], 1.4), DARK, 0.7)
    light(canvas, clay, 2.8, cast=0.75)
    glint(canvas, -46, -28)
    return finish(canvas)


def brass_knuckles() -> Image.Image:
    canvas, clay = velvet("#76282c", 3, (-200, -100)), bench()
    with clay.at(0, 0, 1.04, -14):
        rings = ((-126, -30), (-44, -62), (44, -62), (126, -30))
        for z, drop, stuff in ((-10, 11, Stuff("#6c4a26", 0.5, 0.7)), (10, 0, BRASS)):
            with clay.at(drop * 0.4, drop):
                body = "-160,0! 0,-60 160,0! 112,42 84,72 96,104! -96,104! -84,72 -112,42"
                crowns = [
                    points(
                        f"{x - 24},{y - 40} {x * 1.08 - 9},{y - 76} {x * 1.08 + 9},{y - 76} {x + 24},{y - 40}"
                    )
                    for x, y in rings
                ]
                plate = clay.area(body, *(oval(x, y, 51, 55) for x, y in rings), *crowns)
                y_grid, x_grid = np.mgrid[plate.window]
                local = (np.dstack([x_grid, y_grid]) - clay.origin) @ np.linalg.inv(clay.matrix)
                for x, y, wide, tall in (*((x, y, 33, 37) for x, y in rings), (0, 58, 62, 26)):
                    plate.alpha[np.hypot((local[..., 0] - x) / wide, (local[..., 1] - y) / tall) < 1] = 0
                clay.slab(plate, stuff, z, 13)
        clay.tube("-120,94,12,15 -70,114,12,21 0,122,12,24 70,114,12,21 120,94,12,15", BRASS, 6)
        polish(clay, "-110,106 -60,124 0,131 60,124 110,106", width=8)
        for _ in clay.mirrored():
            clay.engrave(clay.lines([spiral(84, 28, 13, 2), "6,8 34,6 66,16"], 2), 2)
        clay.weather(Stuff("#5c3c1c", 0.4, 0.7), 34, 0.75)
        polish(clay, "-128,32 -96,50 -82,84", "128,32 96,50 82,84", "-70,4 0,16 70,4", width=9)
        nicks = np.random.default_rng(2).uniform((-160, -120), (160, 130), (40, 2))
        clay.engrave(clay.lines([points([at, np.add(at, (9, at[0] % 9 - 4))]) for at in nicks], 0.9), 0.6)
    light(canvas, clay, 2.8)
    glint(canvas, -88, -112)
    return finish(canvas)


def fire_axe() -> Image.Image:
    """It has bitten through a door, and there is a fire behind."""
    canvas, clay, random = planks("#6c4830", 4, upright=True), bench(), np.random.default_rng(4)
    split = points(
        "-128,-250 -112,-170 -96,-190 -92,-110 -72,-60 -84,30 -98,20 -108,120 -120,90 -128,220 -140,70 -156,96 -150,0 -164,-70 -146,-120 -150,-170 -136,-150"
    )
    canvas.paint(canvas.lines([split], 7), "#8c5830")
    canvas.paint(canvas.area(split), "#280604")
    blaze = ramp(canvas.noise(70, 3, 5, 0.2) + canvas.y / 130, 0.4, 3.4)
    canvas.shine(canvas.everywhere(mask(canvas, canvas.area(split)) * blaze), "#ff9830", 2.6)
    canvas.paint(canvas.lines([split], 2.5), "#180804")
    canvas.glow(-120, -40, 90, "#ff7020", 0.3, 0.7)
    canvas.rays(136, 216, 110, "#ff9840", 0.35, 50)
    with clay.at(22, -84, 1.0, -13):
        clay.slab(
            "-15,-48! 15,-48! 16,60 24,170 16,270 26,360! -16,370! -18,270 -8,170 -15,60",
            Stuff("#c08c50", 0.4),
            0,
            16,
        )
        fibres = [f"{x},40 {x + 7},170 {x - 1},270 {x + 4},360" for x in (-10, -4, 3, 9)]
        clay.coat(clay.lines(fibres, 1.8, taper=True), STAIN, 0.8)
        head = "-150,-60! -90,-38 -26,-34! 28,-34! 90,-22 152,20! 88,10 28,26! 20,48! -20,48! -36,28 -86,44 -132,88! -156,16"
        clay.slab(head, Stuff("#8c8e9c", 0.9, 0.9, 0.3), 14, 6)
        clay.raise_by(clay.area(box(-20, -32, 20, 44), soft=7), 10)
        paint = mask(clay, clay.area(points("-96,-60 96,-60 96,30 30,52 -84,60"))) * ramp(
            clay.noise(18, 5, 5), 1, 0.8
        )
        clay.coat(clay.everywhere(paint), Stuff("#a82420", 0.7, rough=0.2))
        clay.coat(clay.lines(["-146,-56 -152,16 -130,84"], 12, 1, taper=True), SHEEN)
        polish(clay, "-120,-46 -126,12 -108,60", width=16)
    for x, y, turn in random.uniform((-110, 10, -30), (-30, 190, 80), (9, 3)):
        with clay.at(x, y, random.uniform(0.5, 1.1), turn):
            clay.slab(points("0,-24 4,2 0,18 -4,-2"), Stuff("#e0b070"), 40, 3)
    light(canvas, clay, 2.7, cast=0.8)
    canvas.motes(-90, -60, 56, 90, "#ffa848", 50, 1.3)
    glint(canvas, -134, -104)
    return finish(canvas)


def dynamite() -> Image.Image:
    canvas, clay = slate("#605468", 5), bench()
    ledge(canvas, 120, slate("#84644c", 8))
    for x, y, size in np.random.default_rng(6).uniform((-220, 176, 7), (220, 222, 19), (16, 3)):
        shadow(canvas, x - 12, y + size * 0.6, size, 5)
        rock = oval(x, y, size * 1.3, size)[:-1:12] + np.random.default_rng(int(y)).normal(
            0, size * 0.2, (6, 2)
        )
        clay.slab(rock, Stuff("#7c6858", rough=2), -40, 7)
    clay.slab(
        points("-10,196 24,140 84,92 140,104 184,150 196,198 90,208"), Stuff("#7c6858", rough=3), -70, 40, 0.7
    )
    shadow(canvas, 0, 192, 190, 20)
    wrapper = Stuff("#c04430", gloss=0.25, rough=0.5)
    with clay.at(-28, 46, 1, 52):
        for x, y, z in (
            (-66, -8, -24),
            (66, -8, -24),
            (-24, -26, -20),
            (26, -26, -20),
            (-44, 10, 8),
            (44, 10, 8),
            (0, 20, 34),
        ):
            with clay.at(x, y):
                clay.lathe("25,-130! 25,126! 14,136", wrapper, z)
                clay.slab(oval(0, -130, 25, 14), Stuff("#d8b080", rough=1), z + 26, 3)
                clay.engrave(clay.lines([spiral(0, 0, 20, 2.2) * (1, 0.55) - (0, 130)], 1.5), 2)
        clay.engrave(
            clay.lines(
                [
                    f"{x - 20},{y} {x},{y + 16} {x + 20},{y + 22}"
                    for x in (-44, 0, 44)
                    for y in (-96, -14, 104)
                ],
                1,
            ),
            1,
        )
        clay.coat(clay.area(points("0,-8 19,26 0,60 -19,26")), PAPER)
        clay.coat(clay.area(points("0,8 10,26 0,44 -10,26")), DARK)
        for y in (-66, -58, -50, 74, 82, 90):
            clay.tube(f"-92,{y - 16},-14,4 -62,{y},32,4 0,{y + 14},62,4 62,{y},32,4 92,{y - 16},-14,4", TWINE)
    clay.wire("58,-22 104,-50 132,-96 100,-132 50,-126 14,-146", TWINE, 70, 4.5)
    light(canvas, clay, 2.5)
    smoke(canvas, ["10,-150 -40,-180 -110,-176 -180,-236"], "#b0a0a0", 24)
    random = np.random.default_rng(3)
    sparks = [
        np.array(
            [
                (14 + np.cos(a) * r, -146 + np.sin(a) * r + r * r / 400)
                for r in np.linspace(reach * 0.3, reach, 6)
            ]
        )
        for a, reach in random.uniform((0, 20), (6.3, 92), (46, 2))
    ]
    canvas.shine(canvas.lines(sparks, 1.6, taper=True), "#ffc060", 1.8)
    canvas.glow(14, -146, 13, "#ffe8b0", 6)
    canvas.glow(14, -146, 60, "#ff8830", 0.6)
    canvas.motes(14, -136, 50, 40, "#ffb050", 24)
    return finish(canvas)
