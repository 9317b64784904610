"""The pieces that move."""

from PIL import Image

from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, drawn, oval
from tools.art.tokens.cutout import cut, stand

DARK = Stuff("#161214", gloss=0)


def tide() -> Image.Image:
    """A breaker with an eye in it."""
    clay = stand()
    water, foam = (
        Stuff("#146454", gloss=0.9, rough=0.6, glow=0.08),
        Stuff("#d4f0e0", gloss=0.6, rough=1.6, glow=0.25),
    )
    clay.slab(
        "-114,0! -98,-44 -92,-124 -56,-188 6,-210 66,-190 92,-140! 60,-146 34,-130 26,-92 48,-52 112,-30! 112,0! 0,4",
        water,
        0,
        44,
        0.7,
    )
    outer = drawn("-100,-8 -88,-60 -78,-128 -46,-182 8,-200 70,-174")
    inner = drawn("96,-18 40,-40 16,-84 20,-128 42,-150 70,-154")
    for share in (0.1, 0.3, 0.7, 0.9):
        clay.engrave(clay.lines([outer + (inner - outer) * share], 6, taper=True), -3, Stuff("#58c8a8", 0.9))
    for index, (x, y) in enumerate(drawn("-72,-160 -40,-194 6,-206 56,-192 86,-156", steps=2)):
        with clay.at(x, y, 0.7 + index * 0.09, index * 14 - 50):
            clay.puff("-24,2 -8,-12 12,-10 26,2 24,22! 14,10 6,20! 0,8 -10,14!", foam, 36 + index * 2)
    eye = "-78,-88! -52,-116 -18,-116 10,-84! -16,-64 -52,-66"
    clay.puff(eye, Stuff("#e0f860", gloss=0.5, rough=0, glow=1), 34, 0.4)
    clay.coat(clay.area("-34,-120! -25,-90 -34,-62! -43,-90"), DARK)
    clay.wire(eye + " -78,-88", Stuff("#0c2822", 0.6), 40, 5)
    for x in range(-90, 100, 45):
        with clay.at(x, -10, 1.4):
            clay.slab("-20,8! -10,-10 6,-18 18,-10! 8,-4 20,8!", water, 34, 6)
            clay.wire("-16,0 -7,-13 7,-18 17,-11", foam, 41, 1.5, 3.6)
    return cut(clay, 126, [(-34, -90, 14, ELDRITCH)])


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
