"""The common weapons."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    JAPAN,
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
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, oval, spiral
from tools.art.items.details import BLUED, COPPER, STAIN, TWINE, WALNUT, rounded_box, screw, smoke
from tools.art.items.settings import ledge, masonry, planks, slate, velvet
from tools.art.relics.display import bench, finish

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
    canvas, clay = planks("#544c68", 2, upright=True), bench()
    with clay.at(-2, -8, 1.0, -47):
        clay.wire("-78,20 -72,52 -36,60 -10,48 -4,20", STEEL, 4, 4)
        for x in (-52, -32):
            clay.wire(f"{x},20 {x - 2},36 {x + 8},48", BRASS, 4, 4.5, 2.5)
        stock = "-50,-20! -100,-8 -128,4! -146,-6 -256,2! -252,50 -256,98! -150,54 -118,52! -96,32 -50,24!"
        clay.slab(stock, WALNUT, 4, 24, 0.7)
        streaks = [f"-254,{y} -200,{y * 0.8 + y % 5} -130,{y * 0.4 + 6}" for y in range(10, 92, 9)]
        clay.coat(clay.lines(streaks, 2.4, 0.6, taper=True), Stuff("#48220f"), 0.6)
        _chequer(clay, "-74,-6 -116,10 -122,40 -96,22 -74,16")
        clay.wire("-256,4 -253,50 -257,96", BRASS, 10, 6)
        # The action is broken open, with both shells showing.
        with clay.at(22, 14, turn=9):
            for y, z in ((-44, 2), (-21, 10)):
                with clay.at(0, y, turn=-90):
                    clay.lathe("14,-8! 13,60 12,254!", Stuff("#484c60", 0.5, 0.6, 0.05), z)
                    clay.lathe("14,-28! 14,-24! 11,-23! 11,-8!", BRASS, z)
                clay.coat(
                    clay.lines([f"-6,{y - 5} 120,{y - 5} 262,{y - 5}"], 2.4, 0.6, taper=True), SHEEN, 0.6
                )
                clay.slab(oval(254, y, 6, 12), STEEL, z + 13, 2)
                clay.coat(clay.area(oval(254, y, 3.6, 9)), DARK)
            clay.ball(240, -58, 4, 4, BRASS)
            clay.slab("4,-16! 134,-16! 138,-4 120,8 4,16!", WALNUT, 18, 12)
            _chequer(clay, "24,-9 106,-9 104,2 24,8")
        clay.slab("-66,-18! -30,-32 -10,-36! -8,-2! 28,2! 28,20 14,30! -62,28! -76,6", STEEL, 22, 6)
        clay.engrave(clay.lines([spiral(x, y, r, 2, x) for x, y, r in ((-54, 8, 13), (-26, 12, 12))], 1.6), 1)
        screw(clay, 12, 16, 28, 7, BRASS)
        for x, z in ((-26, 6), (-44, 28)):
            clay.wire(f"{x},-14 {x - 10},-36 {x + 2},-50", STEEL, z, 6, 5)
            clay.wire(f"{x - 8},-42 {x - 18},-52 {x - 22},-64", STEEL, z, 4, 3)
    for x, y, turn in ((92, 140, -12), (146, 116, 24)):
        with clay.at(x, y, turn=turn):
            clay.lathe("13,-52! 18,-47! 18,24!", RED, 4)
            clay.lathe("19,22! 19,44! 22,45! 22,50!", BRASS, 4)
    light(canvas, clay, 2.8)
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
    canvas, clay = masonry("#8c6450", 4), bench()
    with clay.at(-6, -100, 1.02, -20):
        clay.slab(
            "-17,-58! 17,-58! 18,60 24,160 14,260 24,336! -22,356! -20,260 -10,160 -17,60",
            Stuff("#d09c5c", 0.4),
            0,
            16,
        )
        fibres = [f"{x},40 {x + 6},160 {x - 2},260 {x},340" for x in (-10, -3, 5, 11)]
        clay.coat(clay.lines(fibres, 1.6, taper=True), STAIN, 0.7)
        for y in range(232, 316, 12):
            clay.wire(f"-18,{y + 6} 0,{y + 4} 16,{y - 2}", JAPAN, 12, 6)
        head = "-156,-66! -90,-42 -30,-38! 34,-38! 100,-24 172,22! 96,12 34,30! 22,48! -22,48! -40,32 -90,50 -138,98! -166,20"
        clay.slab(head, Stuff("#c03428", 0.6, rough=0.2), 14, 12)
        clay.raise_by(clay.area(box(-22, -34, 22, 42), soft=7), 9)
        clay.weather(Stuff("#5c241c"), 24, 0.4)
        clay.slab("-157,-67! -120,-50! -128,10 -108,66! -138,99! -168,20", STEEL, 27, 3, lean=(0.1, 0))
        clay.coat(clay.lines(["-154,-64 -163,20 -136,96"], 10, 1, taper=True), SHEEN)
        polish(clay, "-128,-52 -136,12 -114,72", width=11)
        clay.coat(clay.area("126,-10! 172,22! 120,14!"), STEEL)
        chips = ["-100,-10 -70,-16", "-96,24 -76,14", "-104,4 -58,0", "50,-16 78,-8", "-20,-30 0,-26"]
        clay.engrave(clay.lines(chips, 2.2, taper=True), 1, STEEL)
        for y in (-12, 20):
            screw(clay, 0, y, 35, 6)
    light(canvas, clay, 2.6, cast=0.7)
    glint(canvas, -164, -40)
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
