"""The common items that stand on a table."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    LEATHER,
    PAPER,
    RED,
    STEEL,
    STRAP,
    buckle,
    glint,
    hoop,
    light,
    polish,
    rod,
    room,
    shadow,
    stitch,
)
from tools.art.common.curves import points
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, drawn, oval, spiral, tendril
from tools.art.items.details import BLUED, STAIN, TWINE, WALNUT, pen, rounded_box, screw, scribble
from tools.art.items.settings import ledge, masonry, planks
from tools.art.relics.display import bench, finish
from tools.art.story.people import folds


def lantern() -> Image.Image:
    canvas, clay = masonry("#684034", 6, 150, 70), bench()
    ledge(canvas, 150, planks("#b07844", 3))
    shadow(canvas, -14, 204, 116)
    tin = Stuff("#a03c2c", gloss=0.8, metal=0.4, rough=0.3)
    clay.wire("-100,-70 -104,-160 -50,-218 0,-228 50,-218 104,-160 100,-70", STEEL, -10, 3.5)
    for _ in clay.mirrored():
        clay.wire("30,-122 80,-112 100,-76 104,60 98,120 70,146", tin, 0, 12)
        clay.ball(108, -70, 6, 6, BRASS)
    clay.wire(oval(0, -184, 17)[::3], BRASS, 0, 3.5)
    clay.lathe("4,-172 34,-164 48,-148! 32,-146! 34,-104! 56,-86 58,-76!", tin)
    clay.engrave(
        clay.area(*(rounded_box(x - 3, -138, x + 3, -122, 3) for x in range(-24, 25, 12))),
        2,
        Stuff("#ffa040", glow=1.5),
    )
    clay.lathe("42,-78! 62,-36 72,16 62,62 44,88!", Stuff("#a85418", gloss=2, rough=0, glow=0.6))
    clay.lathe("54,86! 54,98! 40,102! 42,124! 82,138 92,152! 94,192! 100,196! 100,204! 50,212", tin)
    for y, wide in ((-78, 56), (88, 54), (150, 91), (194, 97)):
        hoop(clay, y, wide, BRASS)
    rod(clay, "30,112 62,114", BRASS, 50, 2.5)
    clay.slab(oval(64, 114, 5, 11), BRASS, 54)
    screw(clay, -40, 172, 86, 12, BRASS)
    clay.weather(Stuff("#48281c"), 26, 0.35)
    clay.slab("-22,88! -16,68 0,62 16,68 22,88!", BRASS, 64, 8)
    light(canvas, clay, 2.2)
    canvas.glow(0, 16, 36, "#ffb850", 1.8)
    canvas.glow(0, 16, 130, "#ff9838", 0.25)
    canvas.rays(256, 270, 110, "#ffc070", 0.35, 60)
    canvas.shine(canvas.area("0,-44! 12,0 19,34 0,62 -19,34 -10,0", soft=2), "#fff0c8", 4)
    canvas.shine(canvas.lines(["-38,-62 -56,-16 -56,36"], 7, 1, taper=True), "#fff0dc", 0.9)
    canvas.paint(canvas.lines(["-60,-46 -10,6 64,62", "60,-46 10,6 -64,62"], 3), "#3a1c10", 0.9)
    return finish(canvas)


def first_aid_kit() -> Image.Image:
    """A doctor's bag, gaping, with lint and iodine set out before it."""
    canvas, clay = room("#607088", 12, 110), bench()
    shadow(canvas, 0, 160, 196, 26)
    hide = Stuff("#70402c", gloss=0.5, rough=0.9)
    clay.wire("-52,-96 -46,-160 0,-178 46,-160 52,-96", STRAP, -60, 9)
    clay.slab(points("-146,-44 -124,-104 124,-104 146,-44"), Stuff("#501418"), -50, 3)
    clay.wire(points("-148,-44 -124,-106 124,-106 148,-44"), BRASS, -44, 6)
    for x, y, turn, glass in ((-84, -60, -12, "#3858a0"), (-30, -74, 4, "#a86020")):
        with clay.at(x, y, turn=turn):
            clay.lathe("8,-66! 7,-52!", TWINE, -30)
            clay.lathe("11,-54! 9,-36 22,-24 23,40!", Stuff(glass, 2, rough=0, glow=0.15), -30)
    clay.tube("30,-40,-20,22 50,-92,-20,22", PAPER)
    clay.engrave(clay.lines([spiral(50, -94, 19, 3)], 1.4), 2)
    for x, y in ((100, -128), (124, -114)):
        clay.wire(oval(x, y, 11), STEEL, -20, 3)
        rod(clay, f"{x - 4},{y + 10} {190 - x},-40", STEEL, -20, 3.4)
    clay.slab(
        "-148,-46! 148,-46! 166,20 180,110 164,152! 0,160 -164,152! -180,110 -166,20", hide, 10, 60, 0.6
    )
    folds(clay, ["-140,-30 -136,40 -160,130", "140,-30 138,50 160,130", "-90,110 0,124 90,108"], 10)
    clay.weather(Stuff("#b07c50", rough=1), 30, 0.35)
    stitch(clay, "-140,-24 0,-22 140,-24")
    rod(clay, "-150,-44 150,-44", BRASS, 34, 7)
    for x in (-98, 98):
        clay.slab(box(x - 12, -36, x + 12, 154), STRAP, 50, 3)
        buckle(clay, x, 20, 55)
    clay.slab(rounded_box(-22, -52, 22, -10, 8), BRASS, 50, 5)
    clay.engrave(clay.area(oval(0, -32, 4), box(-2, -32, 2, -20)), 3, DARK)
    clay.slab(oval(0, 54, 46), BRASS, 50, 4)
    clay.coat(clay.area(oval(0, 54, 40)), Stuff("#28405c", 0.8))
    clay.engrave(clay.area(box(-10, 24, 10, 84), box(-30, 44, 30, 64)), -2, PAPER)
    shadow(canvas, -60, 226, 110, 12)
    clay.slab("-104,196! -40,188 10,204 66,198! 58,232! 4,236 -44,222 -112,228!", PAPER, 70, 3)
    clay.slab(oval(-118, 186, 42), PAPER, 80, 10)
    clay.engrave(clay.lines([spiral(-118, 186, 38, 5)], 1.5), 2)
    with clay.at(126, 230):
        clay.lathe("10,-122! 8,-104!", TWINE, 80)
        clay.lathe("14,-106! 11,-88 30,-72 31,0! 16,4", Stuff("#8c3c14", 2, rough=0, glow=0.15), 80)
        clay.coat(clay.area(box(-24, -58, 24, -14)), PAPER)
        clay.coat(clay.lines([box(-20, -54, 20, -18), "-12,-42 12,-42", "-9,-31 9,-31"], 2), RED)
    light(canvas, clay, 2.7)
    return finish(canvas)


def whiskey() -> Image.Image:
    canvas, clay = planks("#524a64", 8, upright=True), bench()
    ledge(canvas, 130, planks("#a06438", 4))
    shadow(canvas, 10, 200, 160)
    glass, amber = Stuff("#483428", 2, rough=0, glow=0.1), Stuff("#98420c", 2, rough=0, glow=0.3)
    with clay.at(-52, 0):
        clay.lathe("16,-226! 22,-222! 22,-204! 16,-202!", TWINE)
        clay.lathe("25,-204! 25,-190! 21,-188 26,-140 25,-106 62,-80 80,-48 80,-30!", glass)
        clay.lathe("80,-32! 80,180! 72,194 30,202", amber)
        clay.coat(
            clay.lines(["40,-36 52,60 46,190", "-70,182 0,190 70,182"], 26, 8, taper=True),
            Stuff("#f09828", glow=0.9),
        )
        clay.coat(clay.lines([oval(0, -32, 78, 8)], 2), Stuff("#f0b050", glow=0.7))
        clay.engrave(clay.area("-25,-176! 0,-173 25,-176! 26,-146! 0,-142 -26,-146!"), -1, RED)
        clay.engrave(clay.area("-70,16! -34,14 0,-2 34,14 70,16! 70,146! 0,156 -70,146!"), -1, PAPER)
        clay.coat(clay.lines(["-62,24! -32,22 0,7 32,22 62,24! 62,139! 0,148 -62,139! -62,24"], 2.4), RED)
        for _ in clay.mirrored():
            # A stag's head stands in for the distiller's name.
            antler = ["6,80 26,64 36,34", "18,71 14,50", "28,60 48,52", "32,48 22,34", "10,90 30,80"]
            clay.coat(clay.lines(antler, 3.6), INK)
            clay.coat(clay.area("0,78! 13,82 13,100 24,128! 0,138!"), INK)
    with clay.at(108, 156):
        clay.lathe("58,-72! 55,-18!", glass, 50)
        clay.lathe("55,-20! 51,48! 30,58", amber, 50)
        clay.coat(clay.area(oval(8, 24, 34, 18), soft=7), Stuff("#f8a430", glow=1))
        clay.coat(clay.area(oval(0, -20, 53, 12)), Stuff("#d88424", glow=0.6))
        clay.engrave(
            clay.lines([f"{x},2 {x * 0.95},24 {x * 0.9},52" for x in range(-42, 43, 14)], 5, taper=True), 3
        )
        clay.wire(oval(0, -72, 57, 13)[::2], STEEL, 108, 2.2)
    light(canvas, clay, 2.4)
    gleams = ["-66,-140 -68,-104 -104,-74 -118,-30 -118,12", "68,96 70,140 74,196"]
    canvas.shine(canvas.lines(gleams, 6, 1, taper=True), "#ffe8cc", 0.8)
    canvas.glow(150, 218, 12, "#ff9828", 0.5, 4)
    glint(canvas, 70, 76)
    return finish(canvas)


def _sketch(clay: Clay) -> None:
    """The thing that the diarist saw."""
    clay.coat(clay.lines([oval(92, -40, 62), oval(92, -40, 56)], 1.4), INK)
    arms = [
        tendril((92 + x * 0.3, -40 + y * 0.3), n * 360 / 11 - 90, 66 + n % 3 * 9, n)
        for n, (x, y) in enumerate(around(0, 0, 70, 70, 11))
    ]
    clay.coat(clay.lines(arms, 5.5, taper=True), INK)
    scrawl = np.random.default_rng(2).normal((92, -40), (19, 17), (90, 2))
    clay.coat(clay.lines([drawn(" ".join(f"{x},{y}" for x, y in scrawl))], 1.2), INK)
    clay.coat(clay.area(oval(92, -40, 40, 37), soft=5), INK)
    for x, y, size in ((92, -40, 1), (72, -62, 0.4), (114, -60, 0.45), (104, -16, 0.4), (70, -20, 0.3)):
        with clay.at(x, y, size, x - 92):
            clay.coat(clay.area("-24,0! 0,-13 24,0! 0,13"), PAPER)
            clay.coat(clay.area(oval(0, 0, 11)), RED)
            clay.coat(clay.area(oval(0, 0, 3, 10)), DARK)


def old_journal() -> Image.Image:
    canvas, clay = planks("#64402c", 9), bench()
    with clay.at(0, -14, 0.98, -9):
        clay.slab(rounded_box(-196, -142, 196, 150, 12), STRAP, 0, 6)
        stitch(clay, rounded_box(-190, -136, 190, 144, 10))
        clay.wire("194,20 214,70 196,130 214,190", LEATHER, 0, 4)
        for _ in clay.mirrored():
            for n in range(4):
                x, y = 184 - n * 4, 138 - n * 4
                page = f"0,-122! 50,-138 120,-134 {x},-132! {x - 2},-40 {x + 1},50 {x},{y}! 110,{y - 4} 50,{y - 6} 0,138!"
                clay.slab(page, PAPER, 6 + n * 5, 2)
            clay.raise_by(clay.area(box(30, -170, 110, 170), soft=16), 14)
        clay.weather(STAIN, 50, 0.4)
        clay.coat(clay.lines(["0,-122 0,138"], 12, 5), INK, 0.9)
        scribble(clay, -156, -22, range(-104, 110, 17))
        scribble(clay, 26, 158, range(80, 112, 15))
        _sketch(clay)
        clay.coat(clay.lines(["-150,-26 -90,-28 -40,-25", oval(-92, 50, 44, 13)], 2.2), RED)
        clay.coat(clay.lines([oval(-128, 78, 36, arc=(20, 320))], 5, 1, taper=True), STAIN, 0.6)
        clay.slab("-6,-124! 6,-124! 10,60 20,140 34,196! 22,186! 14,200! 4,140 -4,60", RED, 34, 2)
    with clay.at(-20, 168, turn=80):
        pen(clay, 40)
    light(canvas, clay, 2.3)
    return finish(canvas)


def camera() -> Image.Image:
    canvas, clay = room("#9a6c48", 10, 120), bench()
    shadow(canvas, 0, 184, 190, 22)
    hide = Stuff("#4c4044", gloss=0.45, rough=1.2)
    x: float
    y: float
    clay.wire("50,-122 64,-152 112,-156 130,-122", LEATHER, -30, 7)
    clay.slab(rounded_box(30, -130, 184, 160, 16), Stuff("#5c301c", 0.4), -56, 14)
    clay.slab(rounded_box(-24, -126, 152, 168, 12), WALNUT, -36, 7)
    for x, y in ((140, -114), (140, 156), (-12, -114)):
        clay.slab(rounded_box(x - 13, y - 13, x + 13, y + 13, 5), BRASS, -28, 3)
        screw(clay, x, y, -25, 4)
    clay.slab(oval(186, -60, 10, 22), BRASS, -30, 6)
    clay.slab(points("-20,140 140,150 10,196 -186,178"), WALNUT, -14, 4)
    clay.slab(points("-186,178 10,196 140,150 140,162 10,210 -186,191"), JAPAN, -8, 3)
    rod(clay, "-150,176 10,142", BRASS, -6, 3)
    rod(clay, "-20,190 100,150", BRASS, -6, 3)
    for n in range(9):
        x, wide, tall = 58 - n * 14, 74 - n * 0.6, 122 - n * 4.6
        y = 16 + n * 2.5
        pleat = rounded_box(x - wide, y - tall, x + wide, y + tall, 12)
        clay.slab(pleat, Stuff("#84302c", 0.4, rough=0.6), -24 + n * 9, 5)
        clay.wire(pleat, hide, -20 + n * 9, 2.2)
    rod(clay, "142,50 84,126 30,184", STEEL, 50, 4)
    screw(clay, 84, 126, 54, 7, BRASS)
    clay.slab(rounded_box(-152, -46, -4, 130, 10), hide, 58, 6)
    for x in (-150, -6):
        rod(clay, f"{x},-44 {x},176", BRASS, 64, 5)
    clay.slab(rounded_box(-140, -88, -98, -46, 5), BRASS, 58)
    clay.ball(-120, -67, 58, 13, Stuff("#587090", 2, rough=0))
    clay.slab(oval(-80, 42, 66), BRASS, 66, 8)
    for x, y in around(-80, 42, 64, 64, 44):
        clay.ball(x, y, 70, 2.6, BRASS)
    clay.slab(oval(-86, 43, 52), JAPAN, 78, 5)
    clay.wire(oval(-90, 44, 41)[::2], STEEL, 86, 4.5)
    clay.puff(oval(-90, 44, 37), Stuff("#1c284c", 2.5, rough=0, glow=0.4), 84, 0.5)
    clay.coat(clay.area(oval(-90, 44, 15)), DARK)
    clay.wire("-146,20 -186,40 -196,110 -176,150", BLUED, 70, 3)
    clay.puff(oval(-170, 166, 17, 23), RED, 70)
    polish(clay, "-5,-40 -4,60 -5,170", width=3)
    light(canvas, clay, 2.8)
    canvas.shine(canvas.lines([oval(-90, 44, 27, arc=(0, 100))], 6, 1.5, taper=True), "#8ca4ff", 0.7)
    glint(canvas, -104, 28)
    return finish(canvas)
