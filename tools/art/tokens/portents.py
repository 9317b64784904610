"""The pieces of the campaign's last act: the wandering star, a survey station and the bell."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import box, oval
from tools.art.tokens.cutout import cut, stand
from tools.art.tokens.markers import BRASS, IRON, STONE, WOOD
from tools.art.tokens.things import INK


def star() -> Image.Image:
    clay = stand()
    for turn in range(0, 360, 45):
        reach, z = (70, 0) if turn % 90 else (104, 12)
        with clay.at(0, -120, turn=turn + 8):
            for side, colour in (-1, "#f4f8ff"), (1, "#6c8ce0"):
                ray = np.array([(0, 0), (side * 22, -22), (0, -reach)])
                clay.slab(ray, Stuff(colour, gloss=0.6, glow=0.7), z, 1)
    clay.ball(0, -120, 12, 20, Stuff("#ffffff", glow=2))
    clay.coat(clay.area(oval(0, -120, 9)), INK)  # It is a pinhole.
    return cut(clay, 60, [(0, -120, 46, "#b9d4ff")])


def station() -> Image.Image:
    clay = stand()
    for foot, z in (8, -16), (-66, 6), (68, 6):
        clay.tube(f"{foot * 0.15},-116,{z},9 {foot},-8,{z},6.5", WOOD)
        clay.tube(f"{foot * 0.9},-22,{z + 2},7.5 {foot * 1.03},-4,{z + 2},4", IRON)
    clay.slab(box(-32, -128, 32, -112), BRASS, 16, 5)
    clay.slab(points("-22,-128 -9,-178 9,-178 22,-128"), Stuff("#2c4c44", gloss=0.6), 10, 5)
    with clay.at(0, -178, turn=-16):
        clay.tube("-78,0,14,9 -46,0,14,10", IRON)
        clay.tube("-48,0,14,14 58,0,14,17", BRASS)
        clay.slab(box(54, -23, 82, 23), Stuff("#b8342c", gloss=0.6), 24, 8)
    clay.slab(oval(0, -172, 27), Stuff("#f0e4c0", gloss=0.5, glow=0.2), 36, 4)
    clay.wire(oval(0, -172, 27)[::2], BRASS, 40, 4.5)
    clay.engrave(clay.lines([points("-20,-172 20,-172"), points("0,-192 0,-152")], 4), 2, INK)
    return cut(clay, 92)


def bell() -> Image.Image:
    clay = stand()
    oak = Stuff("#6c4830", rough=1.1)
    for x in -90, 90:
        clay.slab(box(x - 10, -204, x + 10, -10), oak, -10, 4)
        clay.slab(box(x - 20, -18, x + 20, 0), STONE, 6, 4)
    clay.slab(box(-106, -216, 106, -190), oak, 10, 5)
    with clay.at(0, -192, turn=9):
        clay.tube("0,0,10,10 0,20,10,12", IRON)
        clay.ball(-14, 152, 0, 15, IRON)
        clay.lathe("3,14 26,19 38,38 42,74 49,106 68,132 69,142!", BRASS, 0, 0.8)
        bands = ["-38,44 0,49 38,44", "-49,108 0,115 49,108", "-62,126 0,133 62,126"]
        clay.engrave(clay.lines(bands, 3.4), 2)
    return cut(clay, 114)


PORTENTS = (star, station, bell)
