"""The story's people. Each faces right, stands on its origin and is about 180 tall."""

import numpy as np

from tools.art.common.curves import points, spline
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import oval
from tools.art.story.props import BRASS, lantern

SKIN = Stuff("#c49c7c", rough=0.05)
LEATHER = Stuff("#2e241d", gloss=0.3)
COAT = Stuff("#6c6650", gloss=0.02, rough=0.45)
SCARF = Stuff("#9a3430", gloss=0.02)
GREY_HAIR = Stuff("#c4c6c8", gloss=0.2, rough=0.1)
DARK_HAIR = Stuff("#33241c", gloss=0.3)


def folds(clay: Clay, strokes: list[str], width: float = 3) -> None:
    """Each fold has a valley and, wandering beside it, a ridge, so that no two lie parallel."""
    random = np.random.default_rng(len(strokes))
    for stroke in strokes:
        knots = points(stroke)
        crease, ridge = (
            spline(knots + random.normal(0, width * spread, knots.shape)) for spread in (0.25, 0.8)
        )
        clay.raise_by(
            clay.lines([crease], width, width * 0.35, taper=True), -width * random.uniform(0.3, 0.8)
        )
        clay.raise_by(clay.lines([ridge], width * 0.6, width * 0.2, taper=True), width * 0.25)
        clay.engrave(clay.lines([crease[random.integers(6) :]], width * 0.14, taper=True), 0.1)


def head(clay: Clay, hair: Stuff, hat: Stuff | None = None, cloche: bool = False) -> None:
    """A profile about the ear. Without a hat, the hair is pinned in a bun."""
    with clay.at(0, 0, 0.1):
        clay.tube("-14,40,20,36 -26,140,20,40", SKIN)
        face = "-80,-50 -10,-104 60,-86 80,-36 78,-18 102,26! 82,36! 87,52 79,58! 84,66 76,78 76,100 52,108 0,76 -60,40"
        clay.slab(face, SKIN, 40, 44, 0.8)
        clay.raise_by(clay.area(oval(58, -12, 20, 13), oval(34, 52, 16, 20), soft=7), -7)
        clay.coat(clay.lines(["44,-28 60,-33 76,-28", "50,-10 60,-7 69,-10", "62,60 80,58"], 4.5), LEATHER)
        clay.puff("66,-80 10,-116 -66,-98 -100,-30 -76,40 -44,52 -18,4 16,-18 34,-58", hair, 62, 0.6)
        clay.puff(oval(-8, 12, 11, 18), SKIN, 82)
        if hat and cloche:
            clay.puff("98,-34! 74,-62 50,-118 -20,-138 -92,-98 -112,-10 -122,34! -30,-12", hat, 84, 0.6)
            clay.wire("74,-62 -20,-44 -108,-10", LEATHER, 116, 10)
        elif hat:
            clay.slab("-96,-52! -80,-150 -20,-152 46,-172 80,-64!", hat, 90, 40)
            clay.wire("-92,-68 0,-78 76,-80", LEATHER, 124, 12)
            clay.slab("-150,-56! -60,-62 60,-68 150,-40! 60,-42 -60,-36", hat, 130, 10)
        else:
            clay.ball(-108, -22, 66, 40, hair)
            strands = [
                f"{58 - n * 13},{-84 + n * 13} {-16 - n * 3},{-102 + n * 17} -96,{-52 + n * 8}"
                for n in range(8)
            ]
            clay.engrave(clay.lines([*strands, oval(-110, -22, 22)], 3.5, taper=True), 3)


def hand(clay: Clay, x: float, y: float, z: float, turn: float, pointing: bool = False) -> None:
    """The back of a hand from the wrist, with its fingers to the right."""
    with clay.at(x, y, 0.1, turn):
        z *= 10
        clay.slab("-20,-20 30,-27 78,-32 86,0 74,30 26,26 -20,20", SKIN, z, 26, 0.7)
        for n, (root, length) in enumerate(((-23, 78), (-6, 84), (11, 76), (25, 58))):
            reach = 26 if pointing and n else length
            knots = f"72,{root},{z + 8},10.5 {72 + reach * 0.5},{root * 1.2},{z + 12},8.6 {72 + reach},{root * 1.36 + 4},{z},6.4"
            clay.tube(knots, SKIN, 4)
            clay.raise_by(clay.lines([f"8,{root * 0.4} 72,{root}"], 5, 2, taper=True), 2)
        clay.tube(f"14,-16,{z},14 46,-44,{z},10 80,-54,{z},7", SKIN, 6)


def _boot(clay: Clay, x: float, turn: float = 0) -> None:
    with clay.at(x, 0, turn=turn):
        clay.puff("-4.5,-40! 5,-40! 3.4,-12 6,-7 14,-3.5 14,0! 2,-0.6 -5,0! -4,-12", LEATHER, -3)


def surveyor(clay: Clay, asleep: bool = False) -> None:
    """She stoops a little to an eyepiece at (29, -165), or walks with her arms held out."""
    _boot(clay, -17, 16 if asleep else 6)
    _boot(clay, 10, -6 if asleep else 0)
    clay.tube("8,-146,-4,5 24,-134,-4,4.4 41,-138,-4,3.2", COAT)
    hand(clay, 42, -138.5, -4, 8 if asleep else -25)
    coat = "1,-157 11,-154 16,-140 15,-124 11,-112 16,-84 21,-27! 6,-24 -12,-27 -30,-27 -50,-38! -32,-62 -16,-94 -9,-112 -11,-134 -7,-150"
    clay.slab(coat, COAT, 0, 14, 0.8)
    folds(
        clay,
        ["-5,-110 -18,-72 -40,-34", "-1,-108 -9,-66 -22,-26", "4,-108 2,-66 -4,-24", "9,-106 11,-64 12,-24"],
        4,
    )
    folds(clay, ["-6,-142 -5,-128 -3,-114", "11,-138 10,-126 7,-114"], 2)
    clay.slab("-10,-114! 12,-114! 12,-109.5! -10.5,-109.5!", LEATHER, 11.5, 1)
    for y in (-132, -122, -102, -92):
        clay.ball(11 + abs(y + 112) * 0.09, y, 9, 1, BRASS)
    clay.wire("9,-150 -2,-124 -13,-98", LEATHER, 13, 0.9)
    clay.slab(points("-22,-100 -5,-96 -8,-79 -26,-84"), Stuff("#5c3c26", gloss=0.3), 13, 2)
    clay.engrave(clay.lines(["-23,-93 -15,-88 -7,-89"], 0.6), 0.5)
    with clay.at(*((7, -168) if asleep else (15, -165)), turn=-13 if asleep else 8):
        head(clay, GREY_HAIR)
    clay.tube("0,-157,9,3 7,-153,12,3.4 14,-153,8,2.6", SCARF)
    clay.puff("2,-159 -12,-154 -24,-158 -42,-152! -38,-149 -43,-144! -24,-150 -12,-148 0,-152", SCARF, 8, 0.5)
    wrist = (38, -130) if asleep else (36, -143)
    clay.tube(f"2,-144,12,6 9,-132,14,5.2 18,-123,15,4.8 {wrist[0]},{wrist[1]},15,3.5", COAT, 1.5)
    folds(clay, ["13,-131 16,-126 15,-120", "19,-130 21,-126 21,-121"], 1.2)
    hand(clay, wrist[0] + 1.5, wrist[1] - 1, 16, 14 if asleep else -48)


def hung_coat(clay: Clay) -> None:
    """Her coat and scarf, hanging from the head of the tripod."""
    clay.slab(
        "-8,-128 6,-127 12,-116 13,-84 8,-36! -8,-31 -24,-38 -40,-36 -58,-50! -36,-76 -22,-108",
        COAT,
        10,
        12,
        0.7,
    )
    folds(clay, ["-8,-118 -24,-78 -48,-46", "-4,-116 -13,-76 -28,-36", "2,-112 -1,-74 -8,-32"], 4)
    clay.slab("-8,-122 -17,-119 -24,-98 -35,-74! -26,-69! -15,-92", COAT, 19, 2)
    folds(clay, ["-12,-116 -19,-96 -29,-74", "-33,-79 -28,-77 -23,-75"], 2)
    clay.slab("-10,-130! 7,-129! 13,-116! 7,-115! 8,-98! -1,-116", COAT, 20, 2)
    for y in (-92, -80, -68, -56):
        clay.ball(7 + (y + 70) * -0.06, y, 18, 1.2, BRASS)
    clay.puff(
        "6,-131 -14,-131 -30,-138 -46,-133 -66,-139! -61,-134 -66,-129! -46,-126 -30,-130 -12,-124 5,-126",
        SCARF,
        24,
        0.5,
    )


def pilgrim(clay: Clay, robe: Stuff, lift: float) -> None:
    """Hooded and bowed. The lantern's flame is at (42, -93 - lift)."""
    clay.slab(
        "2,-150 18,-138 19,-100 22,-50 28,0! 4,2 -18,0 -36,1! -24,-50 -19,-104 -14,-136", robe, 0, 18, 0.8
    )
    folds(clay, ["-10,-116 -15,-60 -26,2", "0,-104 -2,-54 -8,4", "10,-100 12,-50 14,4"], 5)
    clay.puff(
        "-14,-170! 8,-174 24,-164 30,-152! 20,-138 21,-122! 0,-120 -21,-112! -13,-142 -8,-154", robe, 12, 0.6
    )
    clay.engrave(clay.area("28,-155! 17,-160 12,-150 19,-138!"), 4, Stuff("#040405", gloss=0))
    clay.tube(f"4,-124,18,7 16,-104,20,7 34,{-108 - lift},20,5.5", robe, 2)
    clay.ball(41, -110 - lift, 22, 3, SKIN)
    with clay.at(42, -110 - lift):
        lantern(clay)


def child(clay: Clay) -> None:
    """115 tall. The lantern's flame is at (33, -69)."""
    wool = Stuff("#8a3c34", gloss=0.02)
    for x in (-5, 5):
        clay.tube(f"{x},-40,0,3.6 {x * 1.1},-20,0,3 {x * 1.2},-4,0,2.3", LEATHER)
        clay.puff(f"{x - 3},-7 {x + 3},-6 {x + 9},0! {x - 3},0!", LEATHER, 2)
    clay.puff("-5,-94 6,-93 10,-78 12,-58 16,-34! -2,-31 -23,-38! -13,-60 -10,-82", wool, 2, 0.6)
    folds(clay, ["-4,-74 -8,-54 -14,-35", "4,-72 4,-52 4,-32"])
    with clay.at(1, -103, 0.95):
        head(clay, DARK_HAIR, Stuff("#b09040", gloss=0.3), cloche=True)
    clay.wire("-7,-100 -15,-92 -25,-90", DARK_HAIR, 8, 2.2, 1)
    clay.tube("1,-85,10,4.4 15,-79,10,3.8 29,-85,10,2.8", wool, 1)
    clay.ball(32, -86, 12, 2.4, SKIN)
    with clay.at(33, -86):
        lantern(clay)


def slumped(clay: Clay, cloth: Stuff, cloche: bool = False) -> None:
    """Sitting on the ground, with one arm across a knee."""
    clay.tube("0,-11,0,10 40,-12,0,7.5 74,-6,0,5", LEATHER)
    clay.puff("70,-2 72,-12 80,-23 84,-20 80,0", LEATHER, 2)
    clay.tube("2,-14,8,10 32,-44,10,7.5", LEATHER)
    clay.tube("32,-44,10,7.5 48,-7,10,4.6", LEATHER)
    clay.puff("43,-9 52,-8 64,0! 43,1!", LEATHER, 12)
    clay.slab("-4,-76 10,-72 14,-52 12,-34 22,-26 18,1! -30,2! -19,-22 -17,-56", cloth, 12, 13, 0.8)
    folds(clay, ["-11,-52 -11,-24 -20,0", "4,-40 0,-20 4,0", "-12,-24 0,-26 14,-22"])
    with clay.at(14, -78, turn=38):
        head(clay, DARK_HAIR, cloth, cloche)
    clay.tube("-3,-63,24,6.5 14,-48,24,5.5 40,-51,24,4", cloth, 1.5)
    hand(clay, 42, -50, 24, 55)


def leaning_pair(clay: Clay) -> None:
    """One holds up the other."""
    for x, turn, colour, cloche in ((-38, 10, "#77654a", False), (24, -3, "#74403a", True)):
        cloth = Stuff(colour, gloss=0.02)
        _boot(clay, x - 9, 8)
        _boot(clay, x + 8)
        with clay.at(x, 0, 0.93 if cloche else 1, turn):
            coat = "-4,-156 9,-153 17,-140 13,-108 15,-36! -6,-33 -28,-39! -17,-80 -13,-108 -16,-140"
            clay.slab(coat, cloth, 4 * cloche, 14, 0.8)
            folds(clay, ["-6,-106 -11,-70 -18,-36", "3,-104 2,-70 1,-34", "-13,-108 0,-105 13,-108"], 3.4)
            with clay.at(6, -164, turn=-12 if cloche else 26):
                head(clay, DARK_HAIR, cloth, cloche)
            arm = (
                "-4,-142,18,5.5 -4,-114,18,5 4,-92,18,3.6"
                if cloche
                else "0,-142,14,6.5 16,-128,14,5.4 33,-146,22,4"
            )
            clay.tube(arm, cloth, 1.5)
            hand(clay, *((5, -90, 18, 70) if cloche else (34, -147, 24, 10)))
