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
    """A surveyor's signal: a stout tripod under a quartered target."""
    clay = stand()
    for foot, z in (0, -16), (-76, 6), (76, 6):
        clay.tube(f"{foot * 0.12},-116,{z},13 {foot},-10,{z},10", WOOD)
        clay.tube(f"{foot * 0.92},-20,{z + 2},11 {foot * 1.03},-6,{z + 2},7", IRON)
    clay.slab(box(-54, -58, 54, -44), WOOD, 14, 4)
    clay.slab(box(-30, -116, 30, -98), BRASS, 20, 5)
    clay.slab(oval(0, -164, 56), Stuff("#f8f0dc", gloss=0.3, glow=0.4), 24, 3)
    for start in (90, 270):
        quarter = np.vstack([points("0,-164"), oval(0, -164, 56, arc=(start, start + 90))])
        clay.coat(clay.area(quarter), Stuff("#c82c24", gloss=0.3, glow=0.25))
    clay.wire(oval(0, -164, 56)[::2], BRASS, 28, 6)
    return cut(clay, 100)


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
