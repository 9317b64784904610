"""The pieces that the Mythos leaves behind: a rumor, a razed building and the Horror's track."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, oval, tendril
from tools.art.tokens.cutout import cut, stand
from tools.art.tokens.markers import IRON, WOOD
from tools.art.tokens.things import INK


def _crow(clay: Clay) -> None:
    feather = Stuff("#34385c", gloss=0.7, rough=0.8)
    clay.slab("-20,-34 -78,-4! -62,-2! -70,8! -4,-14", feather, 30, 5)
    clay.puff("-40,-24 -12,-60 16,-70 30,-44 14,-14 -14,-10", feather, 34)
    clay.ball(22, -70, 42, 17, feather, 6)
    clay.slab("30,-82! 68,-88! 36,-70! 62,-62! 30,-60!", Stuff("#d8b050", gloss=0.6), 50, 3)
    clay.engrave(clay.lines(["10,-48 -8,-26 -44,-16", "-2,-50 -16,-34 -38,-24"], 3, taper=True), 3)
    clay.ball(23, -74, 57, 4.5, Stuff("#ff5030", glow=2))
    for x in (-6, 8):
        clay.wire(f"{x},-14 {x + 2},2 {x + 10},4", Stuff("#d8b050"), 40, 2.6)


def rumor() -> Image.Image:
    """A crow that cries the news from a handbill's post."""
    clay = stand()
    clay.slab(box(-13, -136, 13, 0), WOOD, 0, 6)
    with clay.at(0, -78, turn=-6):
        bill = points("-66,-56 64,-58 68,30 50,38 44,58 16,48 -8,60 -34,50 -68,58")
        clay.slab(bill, Stuff("#f4e6c0", gloss=0, glow=0.35), 12, 2)
        red = Stuff("#b02424", gloss=0, glow=0.2)
        clay.coat(clay.lines(["-46,-26 -34,-40 -16,-30 -28,-8 -31,10"], 12), red)
        clay.coat(clay.area(oval(-31, 32, 8)), red)
        clay.coat(clay.lines([f"2,{y} {52 - y % 11},{y - 1}" for y in range(-34, 40, 16)], 6), INK, 0.85)
        clay.ball(0, -49, 15, 5, IRON)
    with clay.at(-4, -138, 0.98):
        _crow(clay)
    return cut(clay, 70)


def rubble() -> Image.Image:
    """A heap of masonry and rafters, round what is left of a chimney."""
    clay, random = stand(), np.random.default_rng(7)
    clay.puff("-116,-4! -70,-62 -10,-96 56,-70 116,-4! 0,4", Stuff("#241812", gloss=0), -20, 0.2)
    brick = Stuff("#b84c30", rough=1.2, glow=0.08)
    with clay.at(-34, -50, turn=-12):
        for row in range(6):
            for x in (-28, 1)[: 1 + (row < 5)]:
                clay.slab(box(x + row % 2 * 3, -row * 23 - 21, x + 27 + row % 2 * 3, -row * 23), brick, 0, 3)
    for beam in ("6,-50 62,-172 70,-158 82,-162 28,-40", "30,-44 104,-110 104,-96 116,-92 44,-24"):
        clay.slab(points(beam), Stuff("#54382c", rough=1), 6, 4)
    for index, (x, y) in enumerate(points("-4,-74 -54,-52 40,-52 -8,-42 -84,-20 82,-20 -34,-18 30,-17")):
        with clay.at(x, y, turn=random.uniform(-30, 30)):
            block = box(-26, -16, 26, 16)[:4] + random.normal(0, 3, (4, 2))
            stone = brick if index in (2, 4) else Stuff("#e0d8c4", rough=1.2, glow=0.08)
            clay.slab(block, stone, 20 + index * 7, 5, lean=(random.normal(0, 0.2), 0.1))
    return cut(clay, 122)


def horror_token() -> Image.Image:
    """One of the Horror's eyes, in a knot of its ringed ropes."""
    clay = stand()
    rope, ring = Stuff("#8c80a0", gloss=0.8, rough=0.8), Stuff("#7040d8", gloss=0.8, glow=0.25)
    for index, (x, y) in enumerate(around(0, -112, 50, 50, 9)):
        arm = tendril((x, y), index * 40 - 62, 72, index, 4)
        clay.tentacle(arm, rope, 0, 16)
        for at in (14, 24):
            clay.ball(arm[at, 0], arm[at, 1], 20, 9 - at / 8, ring)
    clay.puff(oval(0, -112, 64), Stuff("#301840"), 0, 0.3)
    clay.puff(oval(0, -112, 52, 44), Stuff("#ffb028", gloss=1.2, rough=0, glow=0.55), 22, 0.5)
    rays = zip(around(0, -112, 20, 18, 22), around(0, -112, 46, 40, 22), strict=True)
    clay.coat(clay.lines([points(ray) for ray in rays], 2.5, taper=True), Stuff("#a83810", glow=0.4))
    clay.coat(clay.area("0,-150! 11,-112 0,-74! -11,-112"), INK)
    for lid in ("-72,-84 -44,-74 0,-66 46,-82 66,-126", "-66,-96 -46,-136 0,-150 46,-142 74,-116"):
        clay.wire(lid, rope, 34, 13, 9)
    return cut(clay, 84)


OMENS = (rumor, rubble, horror_token)
