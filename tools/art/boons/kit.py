"""The boons that are carried."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    DARK,
    INK,
    JAPAN,
    LEATHER,
    MAHOGANY,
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
from tools.art.common.curves import points, ribbon
from tools.art.common.fields import ramp
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, drawn, oval, spiral
from tools.art.relics.display import bench, finish


def _papers(clay: Clay) -> None:
    for index, (x, y, turn) in enumerate(((-88, -70, -20), (44, -84, 9), (-26, -78, -5))):
        with clay.at(x, y, turn=turn):
            clay.slab("-50,-76! 0,-80 50,-74! 52,60! -52,60!", PAPER, -34 + index * 9, 2)
            if index == 2:
                contours = [
                    oval(-8, -34, r * 1.3, r) + np.sin(np.arange(73) * 0.35)[:, None] * 2 for r in (7, 16, 25)
                ]
                clay.coat(clay.lines(contours, 1.6), INK, 0.9)
                clay.coat(clay.lines(["-42,4 -6,-4 24,-24 38,-64"], 3), RED)
            else:
                clay.coat(
                    clay.lines([f"-38,{n} 0,{n - 2} {38 - n % 17},{n}" for n in range(-58, 30, 11)], 2),
                    INK,
                    0.8,
                )
    for x, y, turn in ((112, -70, 17), (140, -44, 29)):
        with clay.at(x, y, turn=turn):
            clay.lathe("17,-104! 15,70", PAPER, -12)
            clay.slab(oval(0, -104, 17, 9), PAPER, 6, 2)
            clay.engrave(clay.lines([spiral(0, 0, 15, 2.4) * (1, 0.5) - (0, 104)], 1.8), 2)
            hoop(clay, -58, 16, RED, -12, 3.5)


def satchel() -> Image.Image:
    canvas, clay = room("#6a6488", 1), bench()
    shadow(canvas, 0, 186, 190)
    sling = drawn("-160,-10 -186,-90 -130,-186 -10,-214 110,-180 160,-10")
    clay.slab(ribbon(sling, np.full(len(sling), 12)), STRAP, -56, 4)
    stitch(clay, sling)
    _papers(clay)
    body = "-156,-52! 0,-58 156,-52! 174,70 166,168 120,186 0,190 -120,186 -166,168 -174,70"
    clay.slab(body, LEATHER, 0, 50, 0.6)
    folds = ["-160,100 -130,140 -120,176", "160,96 134,132 130,174", "-50,130 -10,160 50,150"]
    clay.raise_by(clay.lines(folds, 9, 4, taper=True), -6)
    stitch(clay, "-162,70 -154,158 -116,175 0,179 116,175 154,158 162,70")
    flap = "-160,-56! 0,-64 160,-56! 164,30 138,80 0,98 -138,80 -164,30"
    clay.slab(flap, LEATHER, 32, 26, 0.5)
    clay.wire(drawn(flap + " -160,-56"), STRAP, 34, 4)
    clay.raise_by(clay.lines(["-70,-46 -30,-22 40,-26", "110,-40 130,0 150,14"], 9, 4, taper=True), -4)
    stitch(clay, "-149,-44 -151,28 -130,69 0,86 130,69 151,28 149,-44")
    clay.coat(clay.everywhere(ramp(clay.noise(36, 2, 6), 0.5, 2) * (clay.z > 24)), Stuff("#d49c64"), 0.5)
    for _ in clay.mirrored():
        clay.slab("76,-62! 104,-62! 106,150! 91,166! 76,150!", STRAP, 48, 4)
        buckle(clay, 91, 84, 55)
        clay.slab(box(72, 114, 110, 125), LEATHER, 54, 3)
        clay.engrave(clay.area(*(oval(91, y, 2.5) for y in (36, 54, 140))), 2, DARK)
        clay.ball(90, -38, 51, 6, BRASS)
        clay.wire(oval(170, -24, 14)[::4], BRASS, 20, 4)
    clay.slab(oval(0, 34, 33), BRASS, 46, 5)
    rose = [
        (np.sin(a) * r, 34 + np.cos(a) * r)
        for a, r in zip(np.arange(8) * np.pi / 4, (26, 7) * 4, strict=True)
    ]
    clay.engrave(clay.area(points(rose)), 3)
    light(canvas, clay)
    return finish(canvas)


def night_watch() -> Image.Image:
    canvas, clay = room("#6a6c98", 2), bench()
    shadow(canvas, 0, 176, 150)
    with clay.at(128, 0, turn=15):
        clay.lathe(
            "2,-206 19,-198 25,-174 21,0 16,80! 21,88 14,98! 17,130 14,160! 22,174 3,188", MAHOGANY, -50
        )
        for y in (-160, -128, 60):
            hoop(clay, y, 24 - (y + 160) / 36, BRASS, -50, 3)
        clay.engrave(clay.lines([f"-18,{y} 0,{y + 3} 18,{y}" for y in range(104, 160, 8)], 2.5), 3)
    with clay.at(-30, 0):
        clay.wire(oval(0, -176, 32, 36)[::3], BRASS, 0, 5)
        clay.wire("70,-40 116,-44 122,40 106,104 70,104", BRASS, 0, 6)
        for y, wide in ((-170, 44), (-132, 62)):
            clay.lathe(
                f"6,{y} {wide * 0.6},{y + 9} {wide},{y + 32}! {wide * 0.6},{y + 34}! {wide * 0.6},{y + 46}",
                JAPAN,
            )
            clay.engrave(
                clay.lines(
                    [f"{x * 0.2},{y + 3} {x * 0.7},{y + 16} {x},{y + 32}" for x in range(-wide, wide, 13)], 3
                ),
                4,
            )
            hoop(clay, y + 30, wide - 2, BRASS, 0, 2.5)
        clay.lathe("36,-92 66,-80 82,-58! 82,150! 92,164 92,176! 60,184", JAPAN)
        for y, wide in ((-58, 82), (146, 82), (168, 91)):
            hoop(clay, y, wide, BRASS)
        for x in range(-48, 49, 16):
            clay.coat(clay.area(oval(x, -69 - x * x / 900, 3.5)), Stuff("#ffae48", glow=2))
        clay.slab(oval(-10, 42, 80), BRASS, 74, 10)
        clay.wire(oval(-16, 42, 64)[::2], BRASS, 90, 7)
        clay.puff(oval(-16, 42, 59), Stuff("#b85814", gloss=2, rough=0, glow=0.7), 86, 0.5)
        for rivet in around(-10, 42, 74, 74, 14):
            clay.ball(*rivet, 83, 3, STEEL)
    shadow(canvas, 70, 206, 76, 9)
    with clay.at(86, 188, 1.3, 76):
        clay.lathe("2,-52 12,-44 14,-36! 14,28! 9,36 11,56!", STEEL, 110)
        hoop(clay, -30, 14, STEEL, 110, 2.5)
        clay.engrave(clay.area(box(-9, 8, 3, 22)), 4, DARK)
        clay.wire(oval(0, -59, 8)[::4], STEEL, 110, 2.5)
    clay.chain("164,170 196,176 190,208 130,224 60,226", STEEL, 110, 6)
    light(canvas, clay, 2.6)
    canvas.shine(canvas.lines([oval(-48, 42, r) for r in (22, 37, 50)], 3, 1), "#ffc870", 0.7)
    canvas.glow(-50, 42, 26, "#ffd890", 3)
    canvas.glow(-56, 44, 90, "#ff9838", 0.1)
    canvas.rays(206, 298, 80, "#ffc070", 0.22, 60)
    return finish(canvas)


def hip_flask() -> Image.Image:
    canvas, clay = room("#94402e", 3), bench()
    shadow(canvas, 10, 196, 170)
    with clay.at(-32, 4, turn=-6):
        clay.lathe("30,-152! 25,-146! 25,-118! 36,-106", STEEL)
        clay.lathe("2,-198 26,-194 35,-182! 35,-154! 28,-150", BRASS, 4)
        clay.engrave(clay.lines([f"{x},-180 {x},-156" for x in range(-30, 31, 6)], 2), 2)
        clay.wire("30,-172 62,-166 70,-140 56,-108", STEEL, 0, 5)
        clay.ball(68, -146, 4, 8, BRASS)
        body = "0,-120 80,-110 120,-78 126,0 126,150 108,182 0,190 -108,182 -126,150 -126,0 -120,-78 -80,-110"
        clay.slab(body, STEEL, 0, 90, 0.5)
        polish(clay, "30,-118 74,-84 84,20 78,190", width=30)
        polish(clay, "8,-156 8,-130 12,-104", width=10)
        sleeve = clay.area("-130,-34! 0,-24 130,-34! 130,118! 0,130 -130,118!")
        clay.engrave(sleeve, -4, Stuff("#8a4c2a", gloss=0.3, rough=1))
        for y in (-24, 108):
            stitch(clay, f"-122,{y} 0,{y + 11} 122,{y}")
        clay.engrave(clay.lines(["-120,-46 0,-36 120,-46", "-122,132 0,143 122,132"], 2), 2)
        for _ in clay.mirrored():
            scrolls = [spiral(x, y, r, 1.8, 150) for x, y, r in ((20, -70, 19), (58, -70, 15), (88, -66, 10))]
            clay.engrave(clay.lines(scrolls, 2), 2)
        clay.slab(oval(0, 52, 44, 52), BRASS, 48, 6)
        for bead in around(0, 52, 44, 52, 32):
            clay.ball(*bead, 52, 3.6, BRASS)
        clay.wire(oval(0, 21, 6)[::4], STEEL, 55, 2.6)
        rod(clay, "0,28 0,88", STEEL, 55, 4)
        rod(clay, "-15,38 15,38", STEEL, 55, 3.4)
        clay.wire("-28,62 -20,80 0,88 20,80 28,62", STEEL, 55, 4)
    with clay.at(148, 160):
        clay.lathe("46,-46! 42,0 32,40! 37,50! 20,55", STEEL, 50)
        polish(clay, "20,-50 17,0 12,58", width=14)
        hoop(clay, -14, 43, BRASS, 50, 2.5)
        clay.slab(oval(0, -46, 45, 15), Stuff("#c86a18", gloss=1.5, rough=0, glow=0.7), 98, 1)
        clay.wire(oval(0, -46, 45, 15)[::2], STEEL, 100, 3.5)
    light(canvas, clay, 2.5)
    glint(canvas, -130, -72)
    return finish(canvas)


def _shell(clay: Clay, z: float) -> None:
    """A cartridge that stands on the origin."""
    clay.lathe("30,-262 41,-254 42,-240! 42,-70!", STEEL, z)
    clay.lathe("44,-76! 44,-12! 51,-10 51,2! 30,7", BRASS, z)
    polish(clay, "16,-270 16,-140 16,20", width=15)
    polish(clay, "-33,-250 -33,-140 -34,0", width=5)
    for y, wide in ((-76, 43), (-62, 43), (-8, 48)):
        hoop(clay, y, wide, BRASS, z, 3)
    clay.engrave(clay.lines([f"{x},-236 {x},-212" for x in range(-36, 37, 9)], 1.8, taper=True), 2)
    clay.engrave(clay.area(box(-5, -190, 5, -108), box(-21, -168, 21, -158)), -3, BRASS)
    clay.slab(oval(0, -254, 40, 15), STEEL, z + 42, 4)
    clay.engrave(clay.lines([points([(0, -254), end]) for end in around(0, -254, 36, 12, 8)], 2), 3)


def silver_shot() -> Image.Image:
    canvas, clay = room("#8a3038", 4, 80), bench()
    shadow(canvas, 0, 130, 170, 26)
    shadow(canvas, -10, 204, 150)
    for x, y, zoom, turn, z in ((-104, 116, 1, -4, -30), (104, 116, 1, 4, -30), (0, 136, 1.22, 0, 0)):
        with clay.at(x, y, zoom, turn):
            _shell(clay, z)
    with clay.at(-118, 150, 0.92, 97):
        _shell(clay, 90)
        clay.slab(oval(0, 6, 51, 24), BRASS, 140, 4)
        clay.engrave(clay.lines([oval(0, 6, 36, 16)], 2), 2)
        clay.puff(oval(0, 6, 14, 8), Stuff("#c06a44", 0.8, 0.6), 144)
    for x, y in (
        (150, 200),
        (174, 184),
        (128, 222),
        (182, 214),
        (-172, 196),
        (-60, 220),
        (90, 232),
        (200, 162),
    ):
        shadow(canvas, x - 12, y + 8, 12, 5)
        clay.ball(x, y, 100, 9, STEEL)
    light(canvas, clay, 2.5)
    glint(canvas, -30, -176)
    return finish(canvas)
