"""The pieces that the Mythos leaves behind: a rumor, a razed building and the Horror's track."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, oval
from tools.art.tokens.cutout import cut, stand
from tools.art.tokens.markers import IRON, STONE, WOOD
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
    """A house front that sinks into the burrower's pit."""
    clay, random = stand(), np.random.default_rng(7)
    clay.slab(oval(0, -36, 112, 36), Stuff("#241812", gloss=0, rough=1.5), -20, 4)
    with clay.at(-14, -24, turn=-15):
        wall = points("-58,0 -58,-128 -12,-178 6,-158 -4,-138 22,-124 14,-100 46,-84 40,-60 62,-46 62,0")
        clay.slab(wall, Stuff("#b8b4a8", rough=1.2), 0, 3)
        clay.engrave(clay.lines([f"-58,{y} 62,{y}" for y in range(-154, 0, 14)], 2.4), 2)
        clay.coat(clay.area(box(-42, -112, -8, -62)), INK)
        clay.wire(box(-42, -112, -8, -62), Stuff("#e8e0cc"), 5, 3.4)
        clay.wire("-25,-112 -25,-88 -12,-82", Stuff("#e8e0cc"), 5, 2.4)
        clay.slab(points("-74,-122 -12,-192 0,-180 -64,-110"), Stuff("#4c5868", rough=1), 10, 3)
    for beam in ("20,-30 82,-140 96,-132 38,-22", "40,-30 110,-84 116,-70 52,-16"):
        clay.slab(points(beam), WOOD, 10, 4)
    heap = "-46,-44 6,-50 48,-44 -88,-22 -22,-28 26,-26 84,-24 -58,-12 58,-10 0,-10"
    for index, (x, y) in enumerate(points(heap)):
        corners = points(around(x, y, 26, 17, 5)) + random.normal(0, 3.5, (5, 2))
        stone = STONE if index % 3 else Stuff("#985038", rough=1.5)
        clay.slab(corners, stone, 20 + index * 4, 5, lean=(random.normal(0, 0.25), 0.2))
    return cut(clay, 122)


def horror_token() -> Image.Image:
    """The print of a foot as big as a barrel's head, veined like a palm leaf and wet with tar."""
    clay, random = stand(), np.random.default_rng(2)
    clod = points(around(0, -108, 104, 102, 15)) + random.normal(0, 3, (15, 2))
    clay.slab(clod, Stuff("#7c6448", rough=2), 0, 16)
    clay.raise_by(clay.area(oval(0, -108, 78), soft=3), -12)
    clay.coat(clay.area(oval(0, -108, 78)), Stuff("#24102c", gloss=0.8, rough=0.6))
    veins = [f"0,-52 {x * 0.45},{y * 0.6 - 38} {x},{y}" for x, y in oval(0, -108, 70, arc=(150, 390))[::9]]
    clay.engrave(clay.lines(veins, 9, taper=True), -4, Stuff("#d880ff", glow=1.1))
    for x, drop in ((-44, 24), (-8, 26), (38, 32)):
        top = -42 - abs(x) * 0.3
        clay.tube(f"{x},{top},12,9 {x},{top + drop / 2},16,4 {x},{top + drop},16,7", Stuff("#24102c", 1.2))
    return cut(clay, 84, [(0, -92, 34, "#b050f0")])


OMENS = (rumor, rubble, horror_token)
