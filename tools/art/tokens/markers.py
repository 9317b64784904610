"""The pieces that mark a place: ways to other worlds, errands and shut shops."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, oval
from tools.art.tokens.cutout import cut, stand
from tools.art.tokens.things import INK

BRASS = Stuff("#d8a44c", gloss=1, metal=0.7, rough=0.2)
IRON = Stuff("#4c4a52", gloss=0.7, metal=0.3)
STONE = Stuff("#8c8880", rough=1.5)
WOOD = Stuff("#a87c4c", rough=0.9)


def _cairn(clay: Clay) -> None:
    for index, (x, y, wide) in enumerate(
        ((-18, -26, 19), (16, -24, 20), (-36, -9, 19), (36, -8, 17), (0, -8, 21))
    ):
        clay.puff(oval(x, y, wide, 13)[:-1:9], STONE, 14 + index * 5, 0.7)


def another_time() -> Image.Image:
    clay = stand()
    for side in clay.mirrored():
        stone = Stuff("#8478b4" if side < 0 else "#4c4478", gloss=0.4, rough=0.9)
        clay.slab(points("-1,-226 32,-188 50,-30 -1,-30"), stone, 8, 3, lean=(-0.3 * side, 0))
    clay.engrave(
        clay.lines([points("-32,-188 0,-182 32,-188"), points("-34,-34 -26,-52 -32,-62 -20,-78")], 3), 3
    )
    clay.slab(box(-58, -36, 58, -17), Stuff("#7c7498", rough=1.2), 22, 4)
    clay.slab(box(-72, -18, 72, 0), Stuff("#686080", rough=1.2), 30, 4)
    dial = "0,-174 36,-159 50,-124 40,-90 28,-76 24,-50 14,-48 10,-70 -8,-72 -36,-88 -50,-124 -36,-159"
    clay.slab(dial, Stuff("#f4ecd8", gloss=0.5, rough=0, glow=0.45), 26, 4)
    clay.wire(dial + " 0,-174", BRASS, 30, 5.5)
    hours = zip(around(0, -124, 32, 32, 12), around(0, -124, 41, 41, 12), strict=True)
    clay.coat(clay.lines([points(hour) for hour in hours], 3.5), INK)
    clay.coat(clay.lines(["-16,-150 0,-124", "0,-124 14,-116 16,-98"], 6), INK)
    clay.ball(0, -124, 31, 5.5, BRASS)
    return cut(clay, 92, [(0, -214, 12, "#b8a0ff")])


def lost_carcosa() -> Image.Image:
    clay = stand()
    clay.tube("0,-10,0,6 0,-204,0,5", IRON)
    clay.slab(points("0,-228 10,-208 0,-196 -10,-208"), BRASS, 6, 6)
    rags = "-66,-190! 0,-186 66,-190! 68,-130 80,-88 88,-50! 66,-76! 62,-40! 44,-84! 32,-52! 22,-66! 12,-34! -6,-76! -20,-48! -30,-88! -44,-38! -52,-74! -64,-56! -60,-120"
    clay.slab(rags, Stuff("#e8b820", gloss=0, rough=0.6, glow=0.12), 14, 5)
    folds = ["-46,-188 -40,-130 -32,-84", "44,-188 46,-130 46,-84", "-4,-186 -4,-130 -6,-76"]
    clay.raise_by(clay.lines(folds, 10, 4, taper=True), -9)
    clay.weather(Stuff("#8c5c14"), 22, 0.45)
    for turn in (10, 130, 250):
        with clay.at(2, -132, turn=turn):
            clay.coat(clay.lines(["0,-6 -10,-20 -6,-38 12,-40 18,-26 8,-24"], 7), INK)
    clay.coat(clay.area(oval(2, -132, 7)), INK)
    clay.cut_out(clay.area("52,-122! 61,-106 58,-92! 50,-104", "-52,-112! -44,-102 -49,-88!"))
    clay.tube("-78,-190,22,5 78,-190,22,5", IRON)
    for _ in clay.mirrored():
        clay.ball(80, -190, 22, 8, BRASS)
    _cairn(clay)
    return cut(clay, 76)


def errand() -> Image.Image:
    clay = stand()
    with clay.at(0, -10, turn=-7):
        clay.slab(points("-10,0 -10,-206 0,-216 10,-206 10,0"), Stuff("#f0e8d8", rough=0.6), 6, 6)
        clay.coat(clay.area(*(box(-11, y, 11, y + 22) for y in (-110, -66))), Stuff("#b82820"))
        flag = "8,-202! 44,-200 80,-172 134,-152! 86,-134 48,-136 8,-120!"
        clay.slab(flag, Stuff("#ff6424", gloss=0, glow=0.3), 8, 6)
        clay.coat(
            clay.lines(["10,-162 46,-168 82,-153 122,-151"], 13, taper=True), Stuff("#fff0c8", glow=0.3)
        )
        clay.raise_by(clay.lines(["60,-200 48,-166 44,-130", "100,-170 92,-130"], 12, 5), -10)
        for y in (-194, -130):
            clay.wire(f"-11,{y} 0,{y + 3} 14,{y}", WOOD, 14, 3.6)
        clay.wire("-10,-130 -28,-122 -30,-102 -44,-92", WOOD, 10, 3, 2)
    _cairn(clay)
    return cut(clay, 70)


def witness() -> Image.Image:
    """A woman in a cloche, black against a lit window."""
    clay = stand()
    frame = Stuff("#e0d4b8", rough=0.6, glow=0.1)
    arch = np.vstack([oval(0, -146, 72, arc=(180, 360)), points("72,-20 -72,-20 -72,-146")])
    clay.slab(arch, Stuff("#f0a040", gloss=0, rough=0, glow=0.9), -30, 1)
    bust = "-60,-20! -54,-62 -24,-84! -22,-98 -38,-100 -42,-114! -41,-122 -51,-128! -42,-144 -40,-164 -18,-180 8,-176 24,-156 24,-126 12,-102 14,-86! 44,-64 52,-20!"
    shade = Stuff("#1c1420", gloss=0)
    clay.slab(bust, shade, -20, 8)
    clay.slab("-60,-144! -42,-162 -30,-184 0,-188 24,-168 28,-136 38,-116! 0,-130 -26,-146", shade, -20, 8)
    clay.slab(
        "10,-216! 56,-194 72,-146 72,-20! 46,-20! 58,-84! 42,-140",
        Stuff("#b02c2c", gloss=0, glow=0.15),
        -6,
        8,
    )
    clay.engrave(clay.lines(["30,-204 52,-150 64,-86 58,-24"], 4, taper=True), 4)
    clay.wire(arch, frame, 4, 9)
    clay.slab(box(-96, -24, 96, 0), frame, 14, 6)
    return cut(clay, 108)


def bearing() -> Image.Image:
    clay = stand()
    clay.slab(points("-40,-130 40,-130 56,-16 -56,-16"), STONE, 0, 12)
    clay.slab(box(-70, -22, 70, 0), STONE, 14, 5)
    clay.weather(Stuff("#504c40", rough=1.4), 18, 0.7)
    # The surveyor's broad arrow.
    clay.engrave(clay.lines([points("-22,-36 0,-70 22,-36"), "0,-70 0,-34", "-26,-76 26,-76"], 5.5), 4)
    clay.slab(oval(0, -156, 64), Stuff("#e0a840", gloss=1, metal=0.5, glow=0.45), 20, 6)
    clay.wire(oval(0, -156, 61)[::2], BRASS, 26, 6)
    ticks = zip(around(0, -156, 44, 44, 24), around(0, -156, 52, 52, 24), strict=True)
    clay.engrave(clay.lines([oval(0, -156, 43), *map(points, ticks)], 2.4), 2, INK)
    clay.engrave(clay.lines([points("0,-192 31,-138 -31,-138 0,-192")], 6), 3, INK)
    clay.ball(0, -156, 26, 9, Stuff("#fff4d0", glow=3))
    return cut(clay, 90, [(0, -156, 40, "#ffe08c")])


def closed() -> Image.Image:
    """A shop's door, boarded up."""
    clay = stand()
    clay.slab(box(-72, -190, 72, -4), Stuff("#1c2834", rough=0.6), 0, 5)
    clay.wire(box(-72, -190, 72, -6), Stuff("#38607c"), 4, 7)
    for index, x in enumerate(range(-75, 76, 30)):
        stripe = Stuff("#f0e4c8" if index % 2 else "#b02c2c", gloss=0, glow=0.15)
        clay.slab(
            f"{x * 0.8 - 12},-222! {x * 0.8 + 12},-222! {x + 15},-184! {x},-170 {x - 15},-184!", stripe, 16, 5
        )
    for turn, z in ((38, 14), (-38, 26)):
        with clay.at(0, -88, turn=turn):
            plank = points("-106,-17 104,-17 98,-4 108,2 102,17 -102,17 -108,6 -100,-2")
            clay.slab(plank, Stuff("#f0c488", rough=0.7, glow=0.15), z, 3)
            clay.engrave(clay.lines(["-70,-6 0,-4 60,-7", "-50,7 10,8 74,5"], 2, taper=True), 1.5)
            for x in (-84, 84):
                clay.ball(x, 0, z + 3, 5, IRON)
    return cut(clay, 108)


MARKERS = (another_time, lost_carcosa, errand, witness, bearing, closed)
