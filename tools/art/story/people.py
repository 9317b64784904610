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
