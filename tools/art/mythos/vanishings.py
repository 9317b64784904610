"""The rumors of those who go out at night, and do not come back."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, curve
from tools.art.landmarks.scenery import lantern, patch
from tools.art.learning.scenery import (
    MOONLIGHT,
    sky,
)
from tools.art.mythos.diorama import Shot, photograph
from tools.art.mythos.extras import REACHING, someone
from tools.art.mythos.lamps import Lamp, moonlight
from tools.art.mythos.rumors import overheard
from tools.art.mythos.sets import (
    forest,
    glazing,
    level,
    wall,
    weeds,
)


def _pail(m: Model, x: float, y: float, z: float, size: float) -> None:
    with m.at(x, y, z, size=size):
        m.lathe(mat.TIN, "0.1,0 9,0 12,22 11,22")
        patch(m, mat.WITCH_LIGHT, 0, 0, 21, 11, 0)
        m.hoop(mat.IRON, 0, 0, 22, 11.5, 0.9)


def sweet_water() -> Image.Image:
    canvas, m = sky("#181018", "#885038", "#c07848", 59), level(Material("#483828", "rough"), "well")
    shot = Shot(56, -10, "#504444", "#483030", 800)
    forest(m, -420, 420, 700, 12)
    with m.at(-20, 168, turn=-14):
        m.lathe(mat.STONE, "30,0 29,22 32,22 32,27 24,27 24,20")
        patch(m, Material("#38d898", "ripple", glow=0.86), 0, 0, 24, 24.5, 0)
        for x in (-30, 30):
            m.box(mat.WOOD, x, -2, 20, 4.5, 4.5, 70)
        m.tube(mat.WOOD, "-34,0,72 36,0,72", 2.6)
        m.tube(mat.HAY, "-9,0,72 9,0,72", 4)
        m.tube(mat.HAY, "0,-3,72 0,-3,55", 0.7)
        m.line(mat.IRON, "-34,72 -38,72 -38,62 -45,62", 0, 0.9)
        for y in (-22, 22):
            m.face(mat.SHINGLE, [(-40, y, 84), (40, y, 84), (40, 0, 104), (-40, 0, 104)])
        _pail(m, 0, -3, 38, 0.55)
        for x in (-3, 1, 4):
            m.tube(mat.WITCH_LIGHT, [(x, -10, 49), (x, -9, 24)], 0.7, 0.3)
    someone(m, 24, 150, -110, "#887868", "cloche", (REACHING, REACHING), hem=14, stoop=14)
    for n, (x, y) in enumerate(points("52,190 62,236 62,290 50,360 30,440 4,540")):
        with someone(m, x, y, -30, "#706050", ("fedora", "cap", "cloche")[n % 3], stoop=7, stride=12):
            lantern(m, 27, -8, 50, 1)
    weeds(m, mat.GRASS, (-90, 110, 90, 220), 70, 7)
    lamps = [Lamp((-18, 154, 33), ELDRITCH, 9, 40, 0.08), moonlight((-1, -0.5, 0.5), "#ffc088", 2.3, 200)]
    photograph(canvas, m, shot, lamps)
    canvas.motes(-60, 20, 34, 40, ELDRITCH, 24, 1)
    return overheard(canvas)


def _bed(m: Model, quilt: str) -> None:
    """Its head is at the origin, and its foot towards -y."""
    for y, tall in ((0, 46), (-74, 32)):
        for x in (-20, 20):
            m.tube(mat.BRASS, [(x, y, 0), (x, y, tall)], 1.2)
            m.ball(mat.BRASS, x, y, tall + 1, 2.2)
        for z in (14, tall - 4):
            m.tube(mat.BRASS, [(-20, y, z), (20, y, z)], 0.9)
        for x in range(-12, 13, 8):
            m.tube(mat.BRASS, [(x, y, 14), (x, y, tall - 4)], 0.6)
    section = curve("-21,8 -20.5,18 -16,23 0,24 16,23 20.5,18 21,8", 3)
    for cloth, lift, start, end in (
        (mat.CHINA, 0, 1, 73),
        (Material(quilt, "stained"), 0.6, 30, 73),
        (mat.CHINA, 1.2, 24, 32),
    ):
        rows = []
        for y in np.linspace(start, end, 30):
            drape = 1 + lift / 20 + np.sin(y * 0.7) * (24 - section[:, 1]) / 260
            rows.append(
                np.column_stack([section[:, 0] * drape, np.full(len(section), -y), section[:, 1] + lift])
            )
        m.skin(cloth, np.array(rows))
    with m.at(0, -11, 27, tip=24, size=(1.7, 1.05, 0.45)):
        m.ball(mat.CHINA, 0, 0, 0, 9, 0.05)


def _teddy(m: Model) -> None:
    plush = Material("#b07c40", "rough")
    m.ball(plush, 0, 0, 5, 5.4)
    m.ball(plush, 0, -1, 13, 4.4)
    m.ball(mat.TRIM, 0, -4.6, 12, 1.8)
    m.ball(mat.BLACK, 0, -6.2, 12.4, 0.7)
    for side in (-1, 1):
        m.ball(plush, side * 3.6, 0, 16.6, 1.8)
        m.ball(mat.BLACK, side * 1.7, -4.8, 14.2, 0.6)
        for start, end in (((side * 4, 0, 8), (side * 7, -3, 3.4)), ((side * 2.5, -2, 2), (side * 5, -9, 2))):
            m.tube(plush, [start, end], 2)
            m.ball(plush, end[0], end[1], end[2], 2.2)


def empty_beds() -> Image.Image:
    canvas, m = sky("#486898", "#90b0d8", "#c0d8f0", 6), level(Material("#8c6844", "planks"), "beds")
    shot = Shot(66, -76, "#504448", "#201820", 800)
    with m.at(-76, 172, turn=52):
        for n in range(-1, 6):
            with m.at(n * 76):
                gap = (22, 40, 54, 104)
                wall(m, Material("#685440", "stained"), (0, 76), 190, gap)
                glazing(m, gap, 2, 3)
                m.box(mat.TRIM, 38, -4, 37, 40, 5, 3)
                m.box(mat.PLANKS, 38, -1, 0, 76, 1, 30)
                if n >= 0:
                    with m.at(0, -4):
                        _bed(m, ("#983830", "#486078", "#687048")[n % 3])
        m.face(mat.TIMBER, "-90,4,180 460,4,180 460,-400,180 -90,-400,180")
        m.box(mat.TIMBER, 456, -400, 0, 4, 400, 190)
        with m.at(2, -52, 24.5, -30, lean=8):
            _teddy(m)
    for step in range(9):
        with m.at(14 + step * 5 + step % 2 * 6, 118 + step * 15, 0.3, -20, size=(0.45, 1, 1)):
            patch(m, Material("#38d898", glow=0.7), 0, 0, 0, 4.6)
    lamps = [moonlight((-1, 0.5, 0.75), MOONLIGHT, 5, 240, 0.07), Lamp((0, 84, 70), "#ffd0a0", 6, 56)]
    photograph(canvas, m, shot, lamps)
    return overheard(canvas)
