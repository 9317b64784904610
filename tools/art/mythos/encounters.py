"""The combat cards in which the Dunwich Horror is too near to be seen whole."""

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import Points, points
from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.shapes import drawn, oval, sigil
from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve
from tools.art.landmarks.scenery import patch
from tools.art.landmarks.wilds import mound
from tools.art.learning.scenery import (
    MIDDLE,
    VIOLET,
    luminous,
    sky,
    vortex,
)
from tools.art.mythos.diorama import Shot, photograph
from tools.art.mythos.extras import someone
from tools.art.mythos.lamps import Lamp, moonlight
from tools.art.mythos.land import streaks
from tools.art.mythos.sets import (
    forest,
    level,
    wall,
    weeds,
)
from tools.art.relics.display import finish

JELLY = Material("#606074", "rough", 1.5)
RING = Material("#54407c", gloss=1.2)


def storm(seed: int) -> Canvas:
    return sky("#0c1414", "#487058", "#70b088", seed)


def _rope(m: Model, path: Points, radius: float, tip: float) -> None:
    spine = curve(path, 12)
    m.tube(JELLY, spine, radius, tip)
    for index in range(2, len(spine) - 2, 4):
        ring = [spine[index], spine[index] * 0.3 + spine[index + 1] * 0.7]
        m.tube(RING, ring, (radius + (tip - radius) * index / len(spine)) * 1.1)


def _eye(m: Model, x: float, y: float, z: float, size: float) -> None:
    m.ball(Material("#e8b038", "pane", 2, 0.6), x, y, z, size)
    m.hoop(RING, x, y - size * 0.3, z, size, size * 0.26)
    with m.at(x, y - size * 0.86, z, size=(0.28, 0.3, 1)):
        m.ball(mat.BLACK, 0, 0, 0, size * 0.74)


def _leg(m: Model) -> None:
    mound(m, JELLY, "1,1 34,0 42,6 36,18 42,50 38,90 28,130 32,200 46,300", 0.2)
    for start in range(0, 360, 24):
        swells = zip((37, 34, 39, 35, 27, 31, 42), (6, 22, 52, 90, 130, 200, 280), strict=True)
        course = [(*around(girth, 1, start + z * 0.3 + m.random.gauss(0, 9))[0], z) for girth, z in swells]
        _rope(m, course, m.random.uniform(4, 7), 9)
    for x, y in around(1, 9):
        claw = curve([(x * reach, y * reach, z) for reach, z in ((34, 10), (48, 9), (57, -1))])
        m.tube(Material("#c8bc98", gloss=0.6), claw, 7, 0.6)


def barrel_feet() -> Image.Image:
    canvas, m = storm(63), level(Material("#5c5034", "rough"), "feet")
    shot = Shot(40, 80, "#485850", "#48705c", 900, 0.2)
    canvas.glow(0, 20, 110, "#b0e8c0", 1.2)
    forest(m, -500, 500, 900, 14)
    for x, y, z, lean, tip in (
        (-78, 250, 0, 6, 0),
        (52, 216, 74, -10, -20),
        (150, 420, 0, -8, 0),
        (-110, 520, 0, 8, 0),
    ):
        with m.at(x, y, z, lean=lean, tip=tip):
            _leg(m)
    for x, y in ((34, 150), (30, 262)):
        patch(m, Material("#78b898", "ripple", glow=0.45), x, y, 0.6, 30)
        mound(m, Material("#50442c", "rough"), "44,0 36,2 31,3 27,0", 0.3, x, y)
    for x in range(22, 90, 9):
        m.tube(mat.FOAM, [(x, 200, 82), (x, 200, m.random.uniform(40, 66))], 0.7, 0.1)
    someone(
        m,
        -10,
        130,
        -50,
        "#b05840",
        "cap",
        ("30,22,124 30,8,100", "28,-22,130 22,-42,152"),
        stride=44,
        hem=70,
        stoop=16,
        size=0.85,
    )
    weeds(m, mat.GRASS, (-110, 100, -20, 220), 60, 9)
    photograph(
        canvas,
        m,
        shot,
        [moonlight((0.3, 1, 0.35), "#b0f0d0", 2.4), moonlight((-1, -0.6, 0.4), "#ffe0bc", 1.4)],
    )
    streaks(canvas, 150, (-10, 44), 1, "#b0d0c0", 0.25)
    return finish(canvas)


def _bubble(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """One of the father's iridescent globes."""
    away = canvas.distance(x + MIDDLE, y + MIDDLE) / radius
    film = (away**2 * 5 + canvas.noise(radius, int(radius), 3) * 0.9)[..., None] + np.array([0, 2.1, 4.2])
    sheen = (0.55 + 0.4 * np.sin(film)) * (0.08 + away.clip(0, 1) ** 4)[..., None]
    canvas.paint(canvas.everywhere(ramp(away, 1, 1 - 2 / radius)), sheen * linear("#f0e0ff", 1.3), 0.85)
    canvas.glow(x - radius * 0.4, y - radius * 0.45, radius * 0.13, "#ffffff", 3)


def fathers_child() -> Image.Image:
    canvas, m = storm(69), level(Material("#584434", "planks"), "cradle")
    shot = Shot(70, -20, "#3c3848", "#181420", 1200, weave=1.2)
    canvas.light *= 0.4
    vortex(canvas, 30, -150, 110, VIOLET, 1.6)
    with m.at(0, 330):
        boards = Material("#484038", "planks")
        wall(m, boards, (-300, 300), 300, (-40, 110, 84, 300))
        for x in range(-36, 84, 10):
            m.box(boards, x, 0, 110, 10, 3, m.random.uniform(1, 12) + abs(x - 22) ** 2 / 60)
    for y in (200, 260, 320):
        m.line(mat.TIMBER, "-150,0 -20,230", y, 6)
        m.line(mat.TIMBER, "150,0 60,160", y, 6)
    with m.at(-4, 164, 2, -28, tip=7):
        for x in (-26, 26):
            with m.at(x, turn=90):
                m.slab(mat.WOOD, np.vstack([curve("-32,10 -16,2 0,0 16,2 32,10"), (0, 9)]), -1.5, 3)
        for y in (-17, 15):
            m.slab(mat.WOOD, "-36,8 36,8 41,38 30,34 -8,34 -16,56 -41,56", y)
        for x, tall in ((-39, 48), (38, 30)):
            m.box(mat.WOOD, x, -16, 8, 2, 32, tall)
        with m.at(-14, 0, 55, 90):
            m.skin(
                mat.WOOD, np.array([np.insert(curve("-18,0 -12,9 0,13 12,9 18,0"), 1, y, 1) for y in (0, 28)])
            )
        with m.at(6, 0, 29, size=(2.2, 1, 0.45)):
            m.ball(mat.PLASTER, 0, 0, 0, 15, 0.12)
        for n in range(5):
            for stroke in sigil(n * 13 - 26, 21, 6, n):
                m.line(mat.WITCH_LIGHT, stroke[::2], -17.4, 0.45)
        _rope(m, "0,0,30 -4,-2,56 8,0,78 2,0,98 12,0,106", 4.6, 0.6)
        _rope(m, "12,4,30 22,4,50 18,4,70 32,4,88 40,4,82", 4, 0.5)
        _rope(m, "22,-4,30 36,-6,50 50,-6,54 52,-6,68", 3.4, 0.5)
        _rope(m, "16,-6,32 20,-20,38 28,-24,18 36,-32,2 54,-36,2", 3.6, 0.6)
        for y in (-6, 5):
            m.ball(Material("#ff3018", glow=1), -16, y, 48, 2)
    photograph(
        canvas, m, shot, [Lamp((24, 170, 124), "#b8a0ff", 8, 42, 0.05), Lamp((-70, 90, 50), "#ffd0a0", 5, 56)]
    )
    for x, y, size in points(
        "-30,-206,22 130,-170,24 100,-216,17 -56,-160,12 160,-120,10 104,-124,15 46,-176,44"
    ):
        _bubble(canvas, x, y, size)
    return finish(canvas)


def ropes_of_jelly() -> Image.Image:
    canvas, m = storm(67), level(mat.MOSS, "ropes")
    shot = Shot(36, 100, "#40504c", "#284838", 700)
    for _ in range(54):
        x, y = m.random.uniform(-50, 170), m.random.uniform(215, 330)
        heights = (-6, 40, 90, 140, 200, 270)
        course = [(x - z * 0.3 + m.random.gauss(0, 17), y + m.random.gauss(0, 9), z) for z in heights]
        _rope(m, course, m.random.uniform(4, 9), m.random.uniform(8, 13))
    for x, z, size in ((-34, 140, 11), (62, 126, 14), (80, 56, 9), (14, 158, 7), (-12, 34, 7)):
        _eye(m, x, 196, z, size)
        m.ball(JELLY, x, 208, z, size * 1.6, 0.1)
    with someone(
        m,
        -38,
        112,
        130,
        "#786048",
        "fedora",
        ("30,-16,128 2,-26,150", "16,-28,134 -2,-50,164"),
        stride=20,
        stoop=-4,
    ):
        m.tube(mat.WOOD, "-8,-4,144 -3,-56,168", 4.4, 2.6)
        m.tube(mat.IRON, "-5,-36,162 -1,-88,186", 1.8)
    weeds(m, mat.GRASS, (-100, 110, 100, 210), 120, 8)
    photograph(
        canvas, m, shot, [Lamp((-12, 140, 68), "#ffe0b0", 5, 60), moonlight((1, 0.1, 0.6), ELDRITCH, 1.8)]
    )
    away = canvas.distance(316, 196)
    swell = np.sin(away / 6) * bell(away, 30, 40) * 6 / (away + 6)
    canvas.light = canvas.warped(canvas.light, swell * (canvas.x - 316), swell * (canvas.y - 196))
    canvas.glow(60, -60, 30, ELDRITCH, 0.9)
    canvas.shine(canvas.lines([oval(60, -60, n) for n in (24, 44, 66)], 2, 1, taper=True), "#b0ffe0", 0.5)
    luminous(canvas, [drawn("-62,-20 50,-57")], 1.2, "#ffd890", 0.7)
    canvas.glow(-64, -19, 10, "#ffc060", 6)
    with canvas.at(60, -60, turn=-18):
        slug = "-13,-7! 2,-7 15,0! 2,7 -13,7!"
        canvas.paint(canvas.lines([slug + " -13,-7"], 3), "#100804")
        canvas.paint(canvas.area(slug), "#d88840")
        canvas.shine(canvas.lines(["-11,-3 2,-3.4 9,-1"], 2.4), "#fff0c8", 1.4)
    return finish(canvas)
