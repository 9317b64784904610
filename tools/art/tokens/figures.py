"""The pieces that move."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, drawn, oval
from tools.art.tokens.cutout import cut, stand

DARK = Stuff("#161214", gloss=0)


def _webbed_hand(clay: Clay) -> None:
    hide = Stuff("#b0c084", gloss=0.9, rough=0.9)
    tips = ((36, -104), (56, -126), (84, -126), (106, -100))
    clay.slab(
        "64,-62! 38,-98! 52,-98 57,-118! 70,-106 83,-118! 88,-100 103,-96! 80,-62!",
        Stuff("#56845c", 0.6),
        42,
        2,
    )
    clay.tube("58,-14,40,14 68,-46,42,10 71,-68,42,14", hide)
    for x, y in tips:
        clay.tube(f"71,-68,46,7 {x * 0.68 + 23},{y * 0.55 - 29},48,5 {x},{y},46,4", hide, 2)
        clay.tube(f"{x},{y},47,3.6 {x + (x - 71) * 0.12},{y - 12},47,1", Stuff("#f0e8c8"))


def tide() -> Image.Image:
    clay, random = stand(), np.random.default_rng(2)
    water, foam = Stuff("#14483e", gloss=0.9, rough=0.3), Stuff("#d4f0e0", gloss=0.8, rough=0.6, glow=0.25)
    clay.slab(
        "-114,0! -94,-44 -90,-124 -56,-188 4,-212 62,-196 88,-156! 56,-164 26,-150 10,-112 22,-62 64,-34 112,-26! 112,0! 0,4",
        water,
        0,
        44,
        0.7,
    )
    outer, inner = (
        drawn("-100,-8 -88,-60 -78,-128 -46,-182 8,-202 70,-178"),
        drawn("80,-16 22,-44 0,-90 4,-138 28,-164 66,-168"),
    )
    for index, share in enumerate(np.linspace(0.05, 0.95, 8)):
        flow = outer + (inner - outer) * share
        clay.raise_by(clay.lines([flow], 5, 1.5, taper=True), 4)
        clay.coat(clay.lines([flow[index % 3 * 5 :]], 3, taper=True), Stuff("#3c9c80", 0.9), 0.8)
    for index, (x, y) in enumerate(drawn("-84,-132 -58,-182 -4,-205 46,-198 76,-170", steps=4)):
        with clay.at(x, y, 0.6 + index * 0.035, index * 7.5 - 62):
            for drop in (0, 12):
                clay.wire(
                    f"-16,{drop} 2,{drop - 6} 18,{drop - 2} 23,{drop + 9} 16,{drop + 14}",
                    foam,
                    34 + index + drop * 0.3,
                    5 - drop * 0.15,
                    1.2,
                )
    for x, y, side, zoom in (
        (-62, -116, -1, 1),
        (-16, -118, 1, 1),
        (-62, -58, -1, 0.55),
        (-34, -56, 1, 0.55),
    ):
        with clay.at(x, y, zoom, side=side):
            eye = "-17,8! 0,-9 20,-13! 15,7 0,13"
            clay.coat(clay.area(eye, soft=2), DARK)
            clay.puff(eye, Stuff("#c8f060", gloss=0.5, rough=0, glow=0.9), 36 / zoom, 0.4)
            clay.coat(clay.area(oval(2, 1, 3.6, 11)), DARK)
            clay.wire("-19,6 -2,-11 23,-17", Stuff("#0c2822", 0.6), 42 / zoom, 4, 2)
    _webbed_hand(clay)
    for index, x in enumerate(range(-92, 100, 26)):
        with clay.at(x, -6 + random.normal(0, 2), random.uniform(0.85, 1.1)):
            clay.slab("-20,8! -10,-12 6,-20 18,-12! 8,-6 22,8!", water, 58 + index, 8)
            clay.wire("-16,-2 -7,-15 7,-20 17,-13 12,-7", foam, 66 + index, 1.5, 3.4)
    return cut(clay, 126, [(-62, -116, 11, ELDRITCH), (-16, -118, 11, ELDRITCH)])


def _sleeping_head(clay: Clay) -> None:
    skin, hair = Stuff("#d4ac98", rough=0.1), Stuff("#7c7e88", gloss=0.3)
    clay.slab("4,-23 -16,-20 -30,-2 -44,14 -62,22! -48,28 -54,42! -28,38 -6,24 18,14 20,-10", hair, 4, 10)
    clay.engrave(
        clay.lines(
            [f"{-6 - n},-16 {-14 - n},4 {-24 - n * 1.8},{34 - n * 0.6}" for n in (0, 5, 10, 15)],
            1.4,
            taper=True,
        ),
        2,
    )
    clay.tube("0,14,14,6 -2,28,14,7", skin)
    clay.puff("2,-17 15,-11 17,3 13,15 5,21 -7,14 -12,0 -9,-12", skin, 20, 0.6)
    clay.tube("7,-2,27,1.5 8,6,29,2.4", skin, 2)
    clay.coat(clay.lines(["-6,-1 -2,2 3,0", "10,0 13,2 16,-1"], 1.8), DARK)
    clay.coat(clay.lines(["2,13 6,12 10,13"], 2), Stuff("#88403c"))
    clay.tube("8,-18,26,4 -6,-15,28,6 -14,-2,26,5 -15,16,22,3", hair)
    clay.tube("8,-18,26,4 16,-13,24,4 20,-2,20,2.5", hair)


def surveyor() -> Image.Image:
    clay = stand()
    coat, leather = Stuff("#e4dcc8", gloss=0, rough=0.4), Stuff("#58341f", gloss=0.5)
    brass = Stuff("#8c6430", gloss=1, metal=0.5)
    clay.tube("6,-40,0,6 14,-10,0,5.5 28,-4,0,3.5", leather)
    clay.tube("-22,-40,0,6 -34,-16,0,5.5 -26,-3,0,3.5", leather)
    clay.slab(
        "-14,-172! 10,-172! 22,-160 22,-138 16,-116 28,-70 36,-26! 4,-22 -30,-28 -74,-36! -46,-72 -24,-116 -32,-156",
        coat,
        6,
        20,
        0.7,
    )
    clay.engrave(clay.area("4,-108! 22,-25! 2,-23!"), 4, Stuff("#384868"))
    folds = ["-16,-108 -32,-70 -56,-38", "-8,-106 -16,-66 -26,-30", "12,-104 22,-64 29,-30"]
    clay.raise_by(clay.lines(folds, 6, 2, taper=True), -6)
    clay.coat(clay.lines(folds, 3, taper=True), Stuff("#686470"), 0.8)
    clay.coat(clay.area(points("-10,-172 9,-172 3,-138")), Stuff("#384868"))
    for lapel in ("-13,-173 3,-134 -18,-154", "11,-173 4,-134 19,-156"):
        clay.slab(points(lapel), coat, 23, 2)
    clay.slab(box(-25, -121, 18, -111), leather, 22, 3)
    clay.ball(3, -116, 24, 4.5, Stuff("#e0aa48", 1))
    clay.tube("-26,-158,20,10 -36,-128,24,8.5 -40,-100,26,8", coat)
    clay.tube("-40,-94,26,5 -39,-82,26,4", Stuff("#d4ac98"))
    clay.tube("16,-158,8,10 38,-146,10,9 60,-152,12,8", coat)
    clay.tube("66,-154,14,5.5 76,-154,14,5", Stuff("#d4ac98"))
    with clay.at(-2, -197, 0.98, 10):
        _sleeping_head(clay)
    with clay.at(74, -150):
        clay.wire(oval(0, 9, 9, 11)[::4], brass, 10, 2.4)
        clay.lathe("12,30 17,46 13,64", Stuff("#ffb838", gloss=0, glow=1.2), 6)
        clay.coat(clay.area(oval(0, 48, 6, 11), soft=1.5), Stuff("#fff4d0", glow=4))
        clay.lathe("4,16 10,22 19,31!", brass, 10)
        clay.lathe("16,63! 20,72!", brass, 10)
        for _ in clay.mirrored():
            clay.wire("15,30 19,46 15,64", brass, 20, 2)
    return cut(clay, 72, [(74, -102, 24, "#ffc850")])
