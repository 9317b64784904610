"""The headlines from indoors."""

import numpy as np
from PIL import Image

from tools.art.boons.still_life import (
    BRASS,
    INK,
    MAHOGANY,
    PAPER,
    RED,
    hoop,
    shadow,
)
from tools.art.common.curves import points
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, drawn, oval, tendril
from tools.art.items.details import pen
from tools.art.items.settings import ledge, planks, velvet
from tools.art.learning.figures import LINEN, OPEN, hand, sleeve
from tools.art.learning.props import scrawl
from tools.art.mythos.land import sculpture
from tools.art.mythos.press import engraved


def printed_diary() -> Image.Image:
    canvas = planks("#705840", 3)
    with sculpture(canvas) as clay:
        with clay.at(20, -20, turn=11):
            clay.slab(box(-200, -200, 200, 210), Stuff("#b8b0a0"), -30, 1)
            clay.coat(clay.lines(["-180,-176 180,-176"], 16), INK)
            clay.coat(
                clay.lines(
                    [f"{x},{y} {x + 78},{y}" for x in range(-182, 180, 94) for y in range(-152, 200, 9)], 2.6
                ),
                INK,
                0.6,
            )
        with clay.at(0, 16, turn=-8):
            clay.slab(box(-172, -124, 172, 128), Stuff("#40281c", 0.3), 0, 5)
            for side in clay.mirrored():
                clay.slab(
                    "0,-110! 50,-120 160,-114! 162,116! 50,112 0,120!",
                    PAPER if side < 0 else Stuff("#988c78"),
                    10,
                    12,
                    0.5,
                )
            clay.coat(clay.lines(scrawl(-144, -90, -18, 10, 15), 2.2), INK)
            clay.coat(clay.lines(["-128,62! -84,34 -40,62! -84,88 -128,62", oval(-84, 61, 18)], 3), INK)
            clay.coat(clay.area(oval(-84, 61, 5, 15)), INK)
            clay.slab(
                points(
                    "0,-112 34,-118 22,-92 42,-74 26,-50 48,-30 30,-6 56,20 44,44 80,66 74,88 112,114 0,120"
                ),
                PAPER,
                24,
                2,
            )
            clay.coat(clay.lines(["0,-112 0,120"], 6, 2), INK)
            with clay.at(108, 34, 0.62, 8):
                prints = [
                    "-24,-80 -48,-150 -52,-196",
                    "-4,-88 -8,-160 -2,-220",
                    "16,-84 30,-150 40,-200",
                    "30,-66 56,-110 66,-150",
                    "-26,-30 -56,-52 -76,-90",
                ]
                clay.coat(clay.lines(prints, 18, taper=True), RED)
                clay.coat(clay.area(oval(0, -44, 36, 42), soft=2), RED)
            clay.slab("-6,116! 8,116! 16,176! 6,166! -2,178!", RED, 28, 1)
        with clay.at(-60, 150, 0.9, 78):
            pen(clay, 50)
    return engraved(canvas, 2.2)


def estate_sale() -> Image.Image:
    canvas = velvet("#988878", 3, (256, -900))
    canvas.glow(0, -50, 110, "#ffffff", 1)
    ledge(canvas, 130, planks("#a08868", 2))
    shadow(canvas, 0, 140, 110)
    jade = Stuff("#4c8468", gloss=1, rough=0.5)
    with sculpture(canvas, "#ffffff", strength=2.4) as clay:
        clay.lathe("76,84! 84,94! 68,104 70,126! 92,136 92,148!", MAHOGANY, 0, 0.5)
        for _ in clay.mirrored():
            clay.slab("30,-50 70,-130 112,-158! 106,-100 122,-60! 98,-50 100,-10! 60,0", jade, -20, 8)
            clay.engrave(clay.lines(["70,-126 84,-84 120,-60", "70,-126 72,-64 98,-12"], 3), 3)
            clay.tube("30,60,10,26 60,8,34,19 46,74,40,12", jade, 4)
            clay.tube("42,-44,16,17 72,-16,26,12 58,4,52,10", jade, 3)
            for n in (-10, 0, 10):
                clay.wire(f"58,0 {58 + n},14 {56 + n},30", jade, 58, 4.5, 1)
                clay.wire(f"46,70 {46 + n},80 {46 + n * 1.4},92", jade, 50, 5, 2)
        clay.puff(oval(0, 10, 52, 76), jade, 0)
        clay.puff("0,-176 44,-154 52,-106 36,-62 -36,-62 -52,-106 -44,-154", jade, 30)
        for n in range(-2, 3):
            clay.tentacle(
                tendril((n * 13, -78), 90 - n * 5, 104 - abs(n) * 10, n + 9, -5 * (np.sign(n) or 1)),
                jade,
                62,
                9,
            )
        for _ in clay.mirrored():
            clay.wire("4,-102 22,-118 44,-122", jade, 66, 7)
            clay.engrave(clay.area("10,-98! 26,-110 42,-110! 30,-94"), 3, Stuff("#ffffff", glow=3))
        clay.wire("60,24 84,44 100,70", LINEN, 70, 1.5)
        with clay.at(100, 66, turn=-18):
            clay.slab(points("0,0 19,14 19,62 -19,62 -19,14"), PAPER, 72, 1)
            clay.coat(clay.area(oval(0, 38, 10)), RED)
        with clay.at(-118, 150, turn=-24):
            clay.wire(drawn("0,0 70,2 150,0"), MAHOGANY, 80, 5, 8)
            clay.lathe("20,-40! 23,-30 17,-22 21,0 17,22 23,30 20,40!", MAHOGANY, 84)
            hoop(clay, 0, 20, BRASS, 84, 3)
    with sculpture(canvas) as clay:
        for x, y, turn in ((-186, 70, 8), (186, 110, -10)):
            with clay.at(x, y, 0.5, turn, -np.sign(x)):
                hand(clay, OPEN, back=True)
                sleeve(clay)
                clay.lathe("62,300! 66,420", Stuff("#5c5044"), 0, 0.8)
    return engraved(canvas)
