"""Things in clay that more than one card needs."""

import numpy as np

from tools.art.boons.still_life import BRASS, DARK, INK, PAPER, RED
from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import box, drawn, oval, sigil

STONE = Stuff("#8a8880", gloss=0.04, rough=1.4)
WAX = Stuff("#e4d2a8", gloss=0.3, rough=0.15, glow=0.05)
TWINE = Stuff("#dcc898", rough=0.6)
CHARCOAL = Stuff("#242226", gloss=0.05, rough=0.6)


def scrawl(left: float, top: float, right: float, bottom: float, pitch: float) -> list[Field]:
    """Rows of handwriting that spell nothing."""
    random = np.random.default_rng(int(abs(left * 3 + bottom)))
    words = []
    for y in np.arange(top, bottom, pitch):
        x = left
        while x < right - pitch:
            run = np.arange(x, min(right, x + pitch * random.uniform(1.2, 3.4)), pitch * 0.14)
            words.append(np.column_stack([run, y + random.normal(0, pitch * 0.13, len(run))]))
            x = run[-1] + pitch * 0.6
    return words


def runes(left: int, top: int, right: int, bottom: int, pitch: int) -> list[Field]:
    return [
        stroke
        for y in range(top, bottom, pitch)
        for x in range(left, right, pitch)
        for stroke in sigil(x, y, pitch * 0.38, abs(x * 7 + y * 131))
    ]


def envelope(clay: Clay, z: float, paper: Stuff = PAPER, sealed: bool = True) -> None:
    """100 by 64: the sealed back, or the stamped front."""
    clay.slab(box(-50, -32, 50, 32), paper, z, 1.5)
    if sealed:
        clay.engrave(clay.lines([points("-49,31 -12,-1"), points("49,31 12,-1")], 1), 0.6)
        clay.slab(points("-49,-31 49,-31 0,10"), paper, z + 2, 1)
        clay.engrave(clay.lines([points("-49,-31 0,10 49,-31")], 1.5), 0.6)
        clay.slab(oval(0, 6, 10, 9), RED, z + 3, 3)
        clay.engrave(clay.lines([oval(0, 6, 5.5)], 1.2), 1)
    else:
        clay.coat(clay.area(box(27, -27, 44, -7)), RED)
        clay.coat(clay.area(oval(35.5, -17, 4, 6)), paper, 0.7)
        clay.coat(clay.lines([oval(20, -15, 10), *scrawl(-34, 0, 28, 24, 9)], 1.2), INK, 0.85)


def candle(clay: Clay, tall: float, z: float) -> None:
    """It stands on the origin, 40 wide, with its wick 10 above `tall`."""
    clay.puff("-34,2 -18,-8 20,-8 36,3 16,11 -14,10", WAX, z, 0.5)
    clay.lathe(f"19,{-tall}! 18,{-tall / 2} 20,2! 8,6", WAX, z)
    for x, share in ((-17, 0.7), (-8, 0.3), (4, 0.5), (12, 0.2), (18, 0.42)):
        depth = z + np.sqrt(360 - x * x)
        clay.tube(
            f"{x},{2 - tall},{depth},3.6 {x + 1},{tall * (share * 0.7 - 1)},{depth},2.2 {x},{tall * (share - 1)},{depth},3.6",
            WAX,
            2,
        )
    clay.slab(oval(0, -tall, 19, 6), WAX, z + 20, 2)
    clay.raise_by(clay.area(oval(0, -tall, 13, 3), soft=1), -3)
    clay.wire(f"0,{-tall} 0,{-tall - 6} 2,{-tall - 11}", CHARCOAL, z + 24, 1.5)


def still_flame(canvas: Canvas) -> None:
    """It rises 60 from the origin."""
    canvas.glow(0, -24, 36, "#ffa848", 0.8)
    canvas.shine(canvas.area("0,-62! 7,-36 11,-14 0,2 -11,-14 -7,-36", soft=1), "#ffa030", 2.4)
    canvas.shine(canvas.area("0,-46! 6,-18 0,-6 -6,-18", soft=1.4), "#fff4d0", 4)
    canvas.paint(canvas.area(oval(0, -2, 4, 6), soft=1.4), "#6a58c0", 0.8)


def masonry(clay: Clay, bounds: tuple[int, int, int, int], course: int, stuff: Stuff, z: float) -> None:
    left, top, right, bottom = bounds
    random = np.random.default_rng(abs(left + top))
    for row, y in enumerate(range(top, bottom, course)):
        for x in range(left - row % 2 * course, right, course * 2):
            block = box(max(x, left) + 1, y + 1, min(x + course * 2, right) - 1, y + course - 1)[:4]
            patch = clay.area(block + random.normal(0, course * 0.025, (4, 2)))
            clay.slab(patch, stuff, z + random.uniform(0, 4), course * 0.14)
            clay.coat(patch, CHARCOAL, random.uniform(0, 0.55))


def closed_book(clay: Clay, cloth: Stuff, z: float) -> None:
    """It lies about the origin, 160 by 32, with its spine to the viewer."""
    clay.slab(box(-80, -16, 80, 16), cloth, z, 12, 0.7)
    for x in (-62, -40, 40, 62):
        clay.engrave(clay.lines([f"{x},-15 {x},15"], 3.4), -2, BRASS)
    clay.engrave(clay.area(box(-26, -8, 26, 8)), 1, INK)
    clay.coat(clay.lines([box(-26, -8, 26, 8)], 1.2), BRASS)


def moth(clay: Clay, wing: Stuff) -> None:
    """A luna moth, 380 across."""
    edge = Stuff("#6c3c6c")
    for _ in clay.mirrored():
        for outline, z, spot, tips in (
            (
                "6,0! 60,0 112,30 106,72 72,104 64,150 82,196! 54,184 42,130 18,70",
                0,
                (66, 54),
                "110,40 100,76 76,98 62,176 34,104",
            ),
            (
                "6,-26! 60,-76 130,-100 190,-92! 172,-50 142,-8 116,26! 56,20 6,6!",
                8,
                (100, -44),
                "180,-84 170,-52 152,-24 132,4 104,22",
            ),
        ):
            clay.slab(outline, wing, z, 3, lean=(0.05, 0))
            clay.coat(clay.area(oval(10, 0, 46, 40), soft=12), WAX, 0.7)
            clay.engrave(
                clay.lines([f"8,-6 {x * 0.5},{y * 0.5 - 12} {x},{y}" for x, y in points(tips)], 1.6),
                -1,
                Stuff("#5c8870"),
            )
            clay.coat(clay.lines([drawn(outline, closed=True)], 4, 0.8), edge, 0.8)
            for radius, stuff in ((15, edge), (11, Stuff("#f0c860", glow=0.4)), (5, DARK)):
                clay.coat(clay.area(oval(*spot, radius, radius * 0.8)), stuff)
        clay.wire("4,-28 60,-76 130,-100 188,-92", edge, 12, 6, 2)
        feeler = drawn("4,-48 14,-76 36,-98")
        for index, (x, y) in enumerate(feeler):
            reach = 8 * np.sin(index / 6.6) + 0.5
            clay.wire(f"{x - reach},{y - reach * 0.7} {x + reach},{y + reach * 0.5}", BRASS, 20, 1)
    clay.tube("0,-42,16,10 0,-18,16,17 0,10,16,14 0,40,16,12 0,66,16,4", Stuff("#f0e8d8", 0, rough=3))
