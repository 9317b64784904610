"""The headlines from the nave and the belfry."""

import numpy as np
from PIL import Image

from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, curve
from tools.art.landmarks.vehicles import wheel
from tools.art.learning.scenery import (
    sky,
    smoke,
    town,
)
from tools.art.mythos.diorama import Shot, photograph
from tools.art.mythos.extras import REACHING, bystander, someone
from tools.art.mythos.lamps import Lamp, moonlight
from tools.art.mythos.land import scatter, streaks
from tools.art.mythos.press import engraved
from tools.art.mythos.sets import (
    glazing,
    level,
    wall,
)


def vigil() -> Image.Image:
    canvas, m = sky("#c0c0c0", "#ffffff", "#ffffff", 5), level(Material("#b0a8a0", "ashlar"), "vigil")
    shot = Shot(58, 24, "#505050", "#606060", 1200)
    canvas.light += 0.4
    streaks(canvas, 200, (-14, 46), 1.4, "#202020", 0.7)
    gap = (-46, 66, 46, 236)
    with m.at(0, 400):
        wall(m, mat.DARK_STONE, (-240, 240), 320, gap)
        glazing(m, gap, 4, 6)
        for side in (-1, 1):
            m.slab(mat.DARK_STONE, np.vstack([curve("47,160 34,206 0,237"), (47, 237)]) * (side, 1), -2)
            m.line(mat.TRIM, np.vstack([(49, 64), curve("49,160 36,208 0,240")]) * (side, 1), -3, 3.4)
    for y in (220, 310):
        for side in (-1, 1):
            m.lathe(mat.SANDSTONE, "13,0 13,12 9,16 9,120 14,128 14,132", side * 92, y)
            m.tube(mat.SANDSTONE, curve([(side * 92, y, 130), (side * 72, y, 196), (0, y, 256)]), 7)
    for y in (150, 200, 250):
        for side in (-1, 1):
            m.box(mat.WOOD, side * 62, y - 14, 0, 76, 3, 30)
            m.box(mat.WOOD, side * 24, y - 16, 0, 3, 22, 34)
            for x in (38, 60):
                bystander(m, side * x, y, 180, -12)
    with someone(m, 4, 150, 118, "#c03028", "cloche", (REACHING, REACHING), hem=14, stoop=5):
        m.lathe(mat.CHINA, curve("4,0 14,4 19,14 20,20"), 0, -52, 120)
    m.box(mat.CHINA, 0, 350, 0, 90, 24, 34)
    for x in range(-40, 41, 10):
        m.tube(mat.CHINA, [(x, 352, 34), (x, 352, 52 - abs(x) / 5)], 1.4)
        m.ball(mat.FLAME, x, 352, 56 - abs(x) / 5, 2.6)
    photograph(
        canvas,
        m,
        shot,
        [Lamp((0, 320, 70), "#ffffff", 5, 80, 0.02), Lamp((40, 110, 100), "#ffffff", 2.4, 80)],
    )
    smoke(canvas, "66,70 58,44 72,16 62,-16", 6, "#ffffff", 0.9, 2)
    return engraved(canvas, 2.2)


def bells() -> Image.Image:
    canvas, m = sky("#a0a0a0", "#ffffff", "#ffffff", 12), Model("bells")
    shot = Shot(60, 130, "#686868", "#ffffff", 4000, weave=1.2)
    town(canvas, 216, 0.8, "#686868", 4, "#e0e0e0")
    for x, y, size in scatter(16, (-160, -80, 0.7), (170, 130, 1.6)):
        with canvas.at(x, y, size, x / 5):
            canvas.paint(canvas.lines(["-13,-3 -6,-6 0,0! 6,-8 14,-7"], 3, taper=True), "#000000")
    with m.at(0, 290):
        wall(m, mat.DARK_STONE, (-220, 220), 320, (-112, 0, 112, 250))
        for side in (-1, 1):
            m.slab(mat.DARK_STONE, np.vstack([curve("113,130 84,206 0,251"), (113, 251)]) * (side, 1), -2, 14)
    with m.at(-14, 214, 184, -16):
        m.box(mat.WOOD, 0, -9, 4, 300, 18, 18)
        with m.at(-58, turn=90):
            wheel(m, 0, 0, 0, 52, mat.TIMBER, mat.TIMBER)
        with m.at(lean=-20, tip=6, size=0.9):
            m.box(mat.TIMBER, 0, -8, -14, 70, 16, 18)
            bronze = Material("#c08c40", "stained", 1.6)
            m.lathe(bronze, curve("1,-14 20,-17 28,-30 31,-60 38,-86 52,-104 53,-109"), sides=48)
            m.lathe(mat.BLACK, curve("1,-30 24,-40 29,-64 36,-88 49,-108"), sides=48)
            for radius, z in ((28, -30), (29.5, -38), (40, -89), (52, -108)):
                with m.at(z=z, tip=90):
                    m.hoop(bronze, 0, 0, 0, radius, 1.2 + radius / 40)
            m.tube(mat.STEEL, "0,0,-40 22,0,-122", 2.6)
            m.ball(mat.STEEL, 19, 0, -111, 8)
    m.tube(mat.TRIM, curve("-66,180,170 -70,180,110 -54,180,64 -66,180,34 -60,180,0"), 1.8)
    m.tube(mat.RED, curve("-56,180,74 -54,180,62 -58,180,48"), 4)
    photograph(canvas, m, shot, [moonlight((-1, -0.7, 0.15), "#ffffff", 2.2, 200)])
    return engraved(canvas, 2.2)
