"""Things in clay. Each stands on its origin, to the scale of a figure 180 tall."""

import numpy as np

from tools.art.common.curves import points
from tools.art.easel.clay import Clay, Stuff
from tools.art.easel.shapes import around, box, oval

BRASS = Stuff("#c9a050", gloss=0.8, metal=0.75, rough=0.1)
ENAMEL = Stuff("#23282a", gloss=0.7, rough=0.1)
ASH = Stuff("#8a6038", gloss=0.25)
IRON = Stuff("#25262a", gloss=0.4)
STONE = Stuff("#70747a", gloss=0.02, rough=1.8)
SNOW = Stuff("#e8f0fa", gloss=0, rough=0.5, glow=0.05)


def theodolite(clay: Clay) -> None:
    """The eyepiece is at (-19, -156)."""
    for top, foot, y, z in ((0, 9, -5, -8), (-6, -36, 0, 0), (6, 38, 1, 0)):
        joint = top + (foot - top) * 0.62
        for side in (-2, 2):
            clay.wire(f"{top + side},-118 {joint + side * 0.6},-44", ASH, z, 1.25)
        clay.wire(f"{top + (foot - top) * 0.45},-64 {foot},{y}", ASH, z + 0.5, 1.5, 1)
        clay.wire(f"{joint - 2.4},-45 {joint + 2.4},-45", BRASS, z + 2, 1.4)
        clay.wire(f"{foot - (foot - top) * 0.08},{y - 9} {foot},{y + 2}", BRASS, z + 1, 1.6, 0.4)
        clay.ball(top, -117, z + 2, 2.4, BRASS)
    clay.wire("0,-118 -1,-76", IRON, 2, 0.25)
    with clay.at(-1, 0):
        clay.lathe("0.6,-77 2,-73 0.1,-67", BRASS, 2)
    clay.lathe("10,-122.5 10.5,-119", BRASS, 1, 0.5)
    clay.lathe("3,-131 4,-122", ENAMEL)
    for x in (-7, 7):
        clay.wire(f"{x},-129 {x},-122", BRASS, 4, 0.8)
        clay.slab(box(x - 2.6, -126.5, x + 2.6, -124.6), BRASS, 6, 0.7)
    clay.lathe("9,-136! 13,-134! 13,-131.5! 8,-129", BRASS, 0, 0.5)
    clay.engrave(clay.lines([f"{x},-134 {x},-132" for x in range(-12, 13, 2)], 0.3), 0.2)
    with clay.at(0, -156, turn=-2):
        clay.tube("-13,0,0,2.6 20,0,0,3.3", ENAMEL)
        clay.tube("-19,0,0,1.5 -13,0,0,1.7", BRASS)
        for start, half, wide in ((-19.5, 2.3, 1.4), (-14, 3.1, 2), (17, 4.1, 8), (12, 3.7, 1.2)):
            clay.slab(box(start, -half, start + wide, half), BRASS, 3, 2)
        clay.wire("-6,-12.5 7,-12.5", BRASS, 2, 1.2)
        clay.wire("-2,-12.5 3,-12.5", Stuff("#e8e0b0", gloss=1), 3, 0.9)
    clay.wire(oval(0, -156, 9.5), BRASS, 7, 1.35)
    for spoke in around(0, -156, 9, 9, 6):
        clay.wire(np.array([(0, -156), spoke]), BRASS, 6, 0.55)
    clay.wire("-8,-136 0,-156! 8,-136", ENAMEL, 9, 1.3)
    clay.ball(0, -156, 10, 2.2, BRASS)


def lantern(clay: Clay, glow: float = 5) -> None:
    """It hangs from its origin, with the flame at (0, 17)."""
    clay.wire(oval(0, 4, 3.4, 4.5)[::6], IRON, 24, 0.6)
    clay.slab(points("-6.5,11 0,6 6.5,11 5.4,26 -5.4,26"), IRON, 24, 1)
    panes = box(-4.4, 12.5, -0.5, 23.5), box(0.5, 12.5, 4.4, 23.5)
    clay.coat(clay.area(*panes), Stuff("#ffbe58" if glow else "#44505a", gloss=0.6, glow=glow))


def oil_lamp(clay: Clay) -> None:
    """The flame is at (0, -31)."""
    clay.lathe("3,-25 4.5,-22! 2.5,-21 7.5,-17 7,-13 1.8,-10 2.6,-7 1.6,-5 7,-1.5 7.5,0", BRASS)
    clay.lathe("2.2,-50 2.4,-40 5.6,-32 5,-27 3,-25", Stuff("#ffb860", gloss=0.5, rough=0, glow=0.75))
    clay.coat(clay.area("0,-38! 2,-30 0,-26 -2,-30", soft=0.4), Stuff("#fff0c0", glow=6))


def headstone(clay: Clay, kind: int) -> None:
    if kind % 3 == 2:
        clay.slab(box(-5, -92, 5, 6), STONE, -30, 2)
        clay.slab(box(-21, -72, 21, -62), STONE, -29, 2)
        clay.wire(oval(0, -67, 13), STONE, -31, 2.2)
        clay.wire("-20,-73 -6,-74", SNOW, -26, 1.8)
        clay.wire("6,-74 20,-73", SNOW, -26, 1.8)
        return
    clay.slab("-20,6! -20,-46 -14,-49! -10,-60 0,-64 10,-60 14,-49! 20,-46 20,6!", STONE, -30, 3)
    clay.engrave(clay.lines([oval(0, -44, 5), "-15,-42 -6,-40", "15,-42 6,-40", box(-14, -33, 14, -4)], 1), 1)
    clay.wire("-20,-47 -14,-51 -9,-62 0,-65 10,-61", SNOW, -26, 2.6, 1.4)


def boat(clay: Clay, paint: str, mast: float, stove: bool = False) -> None:
    """A clinker-built hull, 440 long, heeled so that its inside shows."""
    timber, planks = Stuff("#54483c", rough=1.4), Stuff(paint, gloss=0.2, rough=1.2)
    far, near = "-210,-92 -60,-122 110,-128 226,-134", "-210,-92 -90,-56 90,-66 226,-134"
    clay.slab("-210,-92! -60,-122 110,-128 226,-134! 90,-50 -90,-46", Stuff("#2c2824"), -30, 3)
    for x in range(-160, 190, 26):
        clay.wire(f"{x},{-116 - x * 0.08} {x - 9},-88 {x - 2},-60", timber, -24, 3)
    clay.wire(far, timber, -18, 5)
    if mast:
        clay.wire(f"50,-70 40,{-mast}", timber, -10, 7, 3.5)
        clay.wire("46,-160 -170,-190", timber, -6, 4)
        for end in ("226,-134", "-210,-92", "-20,-60", "-50,-58"):
            clay.wire(f"40,{10 - mast} {end}", IRON, -14, 1.1)
        sail = "40,-164! -160,-192! -150,-150 -124,-166! -100,-124! -70,-152 -30,-128! 0,-150"
        clay.puff(sail, Stuff("#8c8470", rough=2), -8, 0.4)
    clay.puff("-210,-92! -90,-56 90,-66 226,-134! 204,-50 160,-2 0,8 -160,0 -200,-30", planks, 0, 0.7)
    for n in range(1, 5):
        strake = f"-212,{-92 + n * 19} -90,{-56 + n * 13} 90,{-66 + n * 14} 226,{-134 + n * 27}"
        clay.engrave(clay.lines([strake], 2.2), 3)
    clay.coat(clay.area(box(-220, -22, 220, 12), soft=7), Stuff("#23281f", rough=2), 0.85)
    clay.wire(near, timber, 18, 5)
    clay.wire("230,-152 208,-54 164,0", timber, 16, 5)
    if stove:
        clay.engrave(clay.area(points("-70,-44 30,-48 6,-34 40,-28 -10,-12 -80,-20 -50,-30")), 14)
