"""The boons that stand on legs."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    MAHOGANY,
    OAK,
    RED,
    STEEL,
    boards,
    empty,
    glint,
    grain,
    light,
    rod,
    room,
    shadow,
)
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import Shape, around, box, drawn, oval, spiral
from tools.art.easel.sheet import Patch
from tools.art.relics.display import bench, finish

CANE = Stuff("#dcb074", gloss=0.4)
IVORY = Stuff("#ecdcc0", gloss=0.4, glow=0.08)


def _wicker(clay: Clay, outline: Shape, z: float, lean: tuple[float, float] = (0, 0)) -> None:
    clay.slab(outline, CANE, z, 6, lean=lean)
    panel = clay.area(outline)
    stake = np.floor(clay.x / 15)
    weave = np.abs(np.sin(clay.y * 0.36 + stake * np.pi / 2)) * np.abs(np.sin(clay.x * np.pi / 15)) ** 0.4
    clay.engrave(Patch(panel.window, panel.alpha * (1 - weave[panel.window])), 3)


def _veranda() -> Canvas:
    canvas = empty()
    canvas.gradient(
        {0: "#584468", 130: "#b87470", 240: "#f6bc80", 268: "#ffd8a0", 272: "#a87078", 400: "#4c3c58"}
    )
    canvas.mist(130, 34, "#f0a888", 0.5, 3)
    canvas.glow(-168, -12, 44, "#ffd090", 1.6)
    canvas.shine(canvas.area(oval(-168, -12, 19)), "#fff0c8", 2)
    canvas.paint(canvas.area("90,16! 160,-10 210,-30 260,-26! 260,16!"), "#6a4a5e")
    boards(canvas, 160, 5)
    porch, paint = bench(), Stuff("#a8948a")
    for y in (44, 146):
        porch.slab(box(-260, y, 260, y + 13), paint, 12, 3)
    for x in range(-240, 260, 32):
        with porch.at(x, 0):
            porch.lathe("6,54 4,70 5,90 9,118 4,132 7,148", paint)
    porch.slab(box(-260, -260, 260, -234), paint, 20)
    for _ in porch.mirrored():
        porch.slab(box(222, -250, 246, 166), paint, 18, 6)
        porch.wire("224,-140 196,-204 130,-236", paint, 10, 6)
        porch.wire(spiral(203, -216, 16, 1.5), paint, 10, 3)
    light(canvas, porch, 0.9, cast=0)
    return canvas


def rest_cure() -> Image.Image:
    canvas, clay = _veranda(), bench()
    shadow(canvas, 0, 214, 160, 22)
    back = "-92,80! -112,-30 -122,-110 -78,-176 0,-196 78,-176 122,-110 112,-30 92,80!"
    _wicker(clay, back, -30)
    clay.wire(back, CANE, -16, 11)
    for x, y in drawn(back, steps=7):
        clay.ball(x, y, -9, 6, CANE)
    _wicker(clay, "-112,96! 112,96! 112,176! 0,158 -112,176!", 36)
    for _ in clay.mirrored():
        rod(clay, "82,120 88,196", CANE, -20, 8)
        _wicker(clay, "104,-24! 146,14! 120,110! 88,80!", 10)
        clay.tube("110,-36,-10,11 136,-12,24,14 140,20,56,16 122,60,52,11 114,140,48,10 124,218,48,8", CANE)
        clay.wire(spiral(138, 20, 13, 1.5), CANE, 70, 3)
    clay.slab("-100,56 0,46 100,56 112,96 0,108 -112,96", IVORY, 30, 24)
    with clay.at(-22, -6, turn=-10):
        clay.puff("-60,-56! 0,-50 60,-56! 55,0 60,54! 0,50 -60,54! -55,0", IVORY, -12, 0.5)
        clay.raise_by(clay.lines([points([(0, 0), end]) for end in around(0, 0, 30, 30, 7)], 4, 3), -5)
    blanket = "30,-200! 80,-190 122,-140! 112,-50 100,40 108,110 100,196! 50,188 0,204 -46,190! -30,120 -20,66 26,20 36,-90"
    clay.slab(blanket, Stuff("#b0322e", gloss=0, rough=0.8), 60, 12, lean=(0, 0.1))
    cloth = clay.area(blanket)
    sway = np.sin(clay.y / 38) * 7 + clay.y * 0.12
    for run in (clay.x + sway, clay.y + np.sin(clay.x / 9) * 3):
        for lit, stuff, opacity in ((-0.1, Stuff("#301c30", 0), 0.5), (0.94, Stuff("#f0c888", 0), 0.6)):
            stripe = ramp(np.sin(run / 6.5), lit - 0.05, lit + 0.05)
            clay.coat(Patch(cloth.window, cloth.alpha * stripe[cloth.window]), stuff, opacity)
    folds = ["56,-186 58,-70 46,30 4,90 -10,190", "94,-160 86,-40 72,60 48,130 46,186", "92,60 86,130 80,190"]
    clay.raise_by(clay.lines(folds, 13, 4, taper=True), 12)
    for x, y in drawn("100,196 50,188 0,204 -46,190", steps=7):
        rod(clay, f"{x},{y - 2} {x + np.sin(x) * 2},{y + 16}", RED, 80, 2.2, 1.2)
    light(canvas, clay, cast=0)
    return finish(canvas)


def _curios(clay: Clay) -> None:
    with clay.at(-62, -66):
        clay.puff("0,-40 30,-28 34,2 20,18 16,36! -16,36! -20,18 -34,2 -30,-28", IVORY, -20)
        clay.engrave(clay.area(oval(-14, 0, 9, 10), oval(14, 0, 9, 10), points("0,8 5,20 -5,20")), 6, DARK)
        clay.engrave(clay.lines([f"{x},26 {x},36" for x in range(-12, 13, 6)], 1.6), 2)
    for x, zoom, colour in ((38, 1, "#b02830"), (86, 0.78, "#4a62c8")):
        with clay.at(x, -28, zoom):
            clay.lathe("9,-72 7,-50 22,-34 23,-14 15,0!", Stuff(colour, 2, rough=0, glow=0.3), -20)
            clay.ball(0, -78, -16, 9, BRASS)
    whorl = spiral(-62, 28, 27, 2.2, 60)
    clay.wire(whorl, Stuff("#e0a878", 0.6, glow=0.08), -10, 14, 3)
    clay.engrave(clay.lines([points([(-62, 28), end]) for end in around(-62, 28, 40, 40, 22)], 1.4), 2)
    with clay.at(62, 28):
        for _ in clay.mirrored():
            clay.slab("2,0! 18,-26 44,-32! 38,-6 24,2! 32,20 16,30", Stuff("#5c7ce0", 0.8, glow=0.25), -14, 3)
            clay.coat(clay.area(oval(29, -16, 6), oval(19, 16, 4)), IVORY)
        rod(clay, "0,-14 0,20", INK, -8, 4)
    for x, turn, tall in ((-78, -24, 40), (-42, 26, 36), (-60, 0, 58)):
        with clay.at(x * 0.6 - 26, 154, turn=turn):
            clay.slab(
                points(f"-10,0 -12,{12 - tall} 0,{-tall} 12,{12 - tall} 10,0"),
                Stuff("#a468c8", 1.5, glow=0.2),
                tall - 66,
                12,
                0.6,
            )
    clay.wire(oval(34, 126, 13)[::4], BRASS, -10, 5)
    rod(clay, "47,126 102,126 102,142", BRASS, -10, 4.5)
    rod(clay, "88,126 88,140", BRASS, -10, 4.5)


def reliquary() -> Image.Image:
    canvas, clay = room("#747cac", 6, 150), bench()
    shadow(canvas, 0, 214, 170)
    clay.slab(box(-130, -140, 130, 170), Stuff("#502018", gloss=0, glow=0.5), -40, 2)
    _curios(clay)
    for y in (-28, 70):
        clay.slab(box(-126, y, 126, y + 9), OAK, 8, 3)
    for _ in clay.mirrored():
        clay.slab(box(116, -140, 146, 170), MAHOGANY, 16, 5)
        clay.slab("116,-100! 100,-122 62,-134 22,-122 4,-100! 4,-146! 116,-146!", MAHOGANY, 16, 3)
        clay.slab(box(0.5, -140, 10, 166), MAHOGANY, 20, 3)
        clay.wire("11,156! 11,-102! 26,-122 62,-133 98,-122 115,-102! 115,156! 11,156!", BRASS, 24, 2)
        with clay.at(134, 0):
            clay.lathe("11,-140 6,-124 10,-110 7,-90 9,10 7,110 11,134 6,148 11,164", OAK, 22)
        clay.slab("0,-150! 0,-176! 24,-182 34,-208! 70,-196 110,-168 152,-160! 152,-150!", MAHOGANY, 16, 5)
        clay.wire("152,-162 110,-170 70,-198 38,-208", OAK, 24, 6)
        clay.wire(spiral(38, -196, 13, 1.4, 270), BRASS, 28, 4, 3)
        clay.ball(118, 204, 14, 15, MAHOGANY)
        clay.ball(8, 22, 28, 5.5, BRASS)
    clay.slab(box(-158, -156, 158, -140), OAK, 28, 7)
    clay.slab(box(-150, 158, 150, 192), MAHOGANY, 28, 4)
    clay.slab(box(-160, 186, 160, 198), OAK, 34, 5)
    clay.wire(oval(0, 170, 16, 10, (0, 180))[::4], BRASS, 36, 3)
    clay.lathe("1,-226 5,-212 13,-200 5,-186 10,-176!", BRASS, 22)
    grain(clay, MAHOGANY, 0.1)
    light(canvas, clay, 2.5)
    for x in (-112, 14):
        streaks = [
            points(f"{x},{y} {x + 98},{y - 110} {x + 98},{y - 110 + tall} {x},{y + tall}")
            for y, tall in ((0, 34), (46, 9))
        ]
        canvas.shine(canvas.area(*streaks, soft=1.5), "#ffe8d8", 0.09)
        canvas.glow(x + 50, -90, 60, "#ffa050", 0.22)
    return finish(canvas)


def theodolite() -> Image.Image:
    canvas, clay = empty(), bench()
    canvas.glow(-30, -50, 240, "#84565a", 0.6)
    relief = canvas.noise(170, 4, 3)
    canvas.shine(canvas.everywhere(ramp(np.sin(relief * 13), 0.9, 1)), "#e0a870", 0.06)
    canvas.light *= (0.85 + 0.12 * canvas.noise(50, 2, 5))[..., None]
    for x, turn, z in ((-42, 27, 0), (42, -27, 0), (0, 0, 24)):
        with clay.at(x, 112, turn=turn):
            for side in (-1, 1):
                rod(clay, f"{side * 13},0 {side * 8},190", OAK, z, 10)
            clay.slab(box(-25, -8, 25, 26), BRASS, z + 9, 6)
            clay.slab(box(-23, 84, 23, 98), BRASS, z + 9, 4)
            clay.ball(0, 12, z + 14, 7, STEEL)
    grain(clay, OAK, 0.1)
    clay.lathe("70,92! 76,96 76,108! 50,116", JAPAN, 0, 0.7)
    for x in (-52, 0, 52):
        with clay.at(x, 0):
            clay.lathe("6,58! 6,70! 17,71! 17,82! 6,83! 6,94", BRASS, 30)
            clay.engrave(clay.lines([f"{n},72 {n},82" for n in range(-14, 15, 4)], 1.3), 1)
    clay.lathe("60,20 94,28! 94,34! 100,35! 100,52! 80,56 40,64!", BRASS, 0, 0.6)
    clay.coat(clay.area(box(-99, 36, 99, 51)), IVORY)
    clay.engrave(
        clay.lines(
            [
                f"{x},37 {x},{44 + (n % 3 == 0) * 6}"
                for n, x in enumerate(np.sin(np.linspace(-1.4, 1.4, 31)) * 98)
            ],
            1.4,
        ),
        1,
    )
    with clay.at(0, -104, turn=-104):
        clay.lathe(
            "15,-178! 15,-164! 10,-162! 10,-144! 19,-142! 19,-104! 26,-102! 28,108! 35,110! 37,178",
            BRASS,
            -10,
        )
        for y, wide in ((-102, 27), (84, 29), (110, 36), (172, 38)):
            clay.lathe(f"{wide},{y - 5}! {wide + 1},{y + 5}", JAPAN, -9)
        clay.puff(oval(0, 180, 35, 12), Stuff("#6c84c8", 2.5, rough=0, glow=0.4), 26, 0.5)
        clay.wire(oval(0, 180, 36, 13)[::3], BRASS, 28, 3.5)
    clay.wire(oval(0, -104, 66)[::2], BRASS, 28, 12)
    clay.coat(clay.lines([oval(0, -104, 66)], 13), IVORY)
    ticks = zip(around(0, -104, 61, 61, 48), around(0, -104, 72, 72, 48), strict=True)
    clay.engrave(clay.lines([points(tick) for tick in ticks], 1.4), 1)
    for spoke in around(0, -104, 56, 56, 6):
        clay.wire(points([(0, -104), spoke]), BRASS, 28, 6, 4)
    for _ in clay.mirrored():
        clay.wire("6,-100 26,-40 48,4 66,22", JAPAN, 46, 9, 11)
    rod(clay, "-40,-4 40,-4", BRASS, 54, 10)
    clay.coat(clay.area(oval(0, -5, 24, 5)), Stuff("#f0a838", 2, glow=0.8))
    clay.slab(oval(0, -104, 21), BRASS, 54, 8)
    clay.ball(0, -104, 58, 9, STEEL)
    light(canvas, clay, 2.5)
    glint(canvas, -46, -152)
    return finish(canvas)
