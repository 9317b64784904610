"""The environments in which a way stands open."""

import numpy as np
from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import steps, windows
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, curve
from tools.art.learning.scenery import (
    MOONLIGHT,
    moon,
    sky,
)
from tools.art.mythos.diorama import Shot, behind, photograph
from tools.art.mythos.extras import HANGING, POCKETED, someone
from tools.art.mythos.lamps import Lamp, moonlight
from tools.art.mythos.land import globe, ridge, stars
from tools.art.mythos.sets import (
    dead_tree,
    forest,
    glazing,
    level,
    valise,
    wall,
    weeds,
)
from tools.art.relics.display import finish
from tools.art.story.brushes import mask

BINDINGS = ("#7c2c24", "#34503c", "#8c6438", "#30405c", "#54301c", "#b09c70")


def open_doors() -> Image.Image:
    canvas, m = sky("#101830", "#485c80", "#8098c0", 57), level(Material("#98a0ac", "rough"), "doors")
    shot = Shot(44, 40, "#44506c", "#384868", 900)
    moon(canvas, -170, -170, 24)
    forest(m, -420, -100, 520, 7)
    gap = (-19, 8, 19, 80)
    with m.at(22, 214, turn=-24):
        wall(m, mat.GREY_BOARDS, (-84, 200), 104, gap)
        m.face(mat.SHINGLE, "-94,-14,100 210,-14,100 210,70,190 -94,70,190")
        m.box(mat.TRIM, 58, -14, 97, 304, 3, 4)
        m.box(mat.TRIM, -84, -1, 0, 5, 120, 104)
        m.line(mat.TRIM, "-21,8 -21,82 21,82 21,8", -1, 2.4)
        m.box(mat.PLANKS, 50, 0, 0, 260, 100, 8)
        m.box(Material("#e0b070", "planks"), 50, 90, 0, 260, 3, 110)
        steps(m, 0, 44, 2)
        windows(m, (-54, 56), 0, 38, 20, 34)
        with m.at(19, 0, 8, 128):
            m.box(mat.BARN_BOARDS, -18, 0, 0, 36, 2, 71)
        m.lathe(mat.IRON, curve("11,8 7,14 13,26 12,38 8,46 10,48 3,50 3,100"), -14, 66)
        m.box(mat.FLAME, -12, 51, 22, 10, 2, 11)
        for x in range(-90, 120, 7):
            m.tube(mat.FOAM, [(x, -15, 98), (x, -15, 98 - m.random.uniform(3, 13))], 1.2, 0.1)
    with someone(m, -20, 160, 150, "#584840", "fedora", (HANGING, POCKETED), stride=14, stoop=5):
        valise(m, mat.WOOD, -30, -6, 48, 46)
    weeds(m, mat.BARK, (-130, 170, -70, 260), 30, 12)
    lamps = [Lamp((40, 244, 62), "#ffb860", 9, 110, 0.07), moonlight((-1, 0.1, 0.9), MOONLIGHT, 0.5)]
    photograph(canvas, m, shot, lamps)
    canvas.motes(0, 0, 150, 150, "#d8e4f0", 90, 0.8)
    return finish(canvas)


def _stacks(m: Model, length: float) -> None:
    """Shelves that run along x and face -y."""
    m.box(mat.TIMBER, length / 2, 12, 0, length, 3, 250)
    for z in range(6, 240, 24):
        m.box(mat.WOOD, length / 2, -2, z - 3, length, 14, 3)
        x = 0.0
        while x < length:
            wide, tall = m.random.uniform(4, 8), m.random.uniform(14, 20)
            if m.random.random() < 0.88:
                m.box(
                    Material(m.random.choice(BINDINGS), gloss=0.2),
                    x,
                    m.random.uniform(0, 2),
                    z,
                    wide,
                    10,
                    tall,
                )
            x += wide
    for x in range(0, int(length) + 1, 70):
        m.box(mat.WOOD, x, -4, 0, 5, 16, 250)


def open_archives() -> Image.Image:
    canvas, m = sky("#fff0c8", "#ffe0a0", "#ffffff", 51), level(Material("#80603c", "planks"), "archives")
    shot = Shot(36, 96, "#5c4c44", "#785430", 900, 0.3)
    canvas.light += 0.8
    for side in (-1, 1):
        with m.at(side * 66, 120, turn=90, size=(1, -side, 1)):
            _stacks(m, 280)
    gap = (-32, 50, 32, 216)
    with m.at(0, 400):
        wall(m, mat.STONE, (-90, 90), 380, gap)
        glazing(m, gap, 4, 8)
        for side in (-1, 1):
            m.slab(mat.STONE, np.vstack([curve("33,166 24,196 0,217"), (33, 217)]) * (side, 1), -2)
    for y in (200, 216):
        m.tube(mat.WOOD, [(34, y, 0), (62, y, 170)], 1.6)
    for rung in range(1, 14):
        m.tube(mat.WOOD, [(34 + rung * 2, y, rung * 12) for y in (200, 216)], 1)
    for x, y, count in ((-42, 136, 8), (-30, 124, 3), (40, 140, 6), (-46, 250, 10)):
        for n in range(count):
            with m.at(x, y, n * 4, m.random.uniform(-30, 30)):
                m.box(Material(m.random.choice(BINDINGS)), 0, -6, 0, 17, 12, 4)
                m.box(mat.TRIM, 0.5, -6.2, 0.7, 15.5, 12, 2.6)
    with someone(m, -2, 140, 56, "#605040", "bowler", ("24,-4,112 14,-30,100",) * 2, stride=20, stoop=-4):
        for n in range(13):
            with m.at(np.sin(n * 0.5) * 4, -34 - n * 0.6, 102 + n * 9, m.random.uniform(-20, 20)):
                m.box(Material(BINDINGS[n % 6]), 0, -14, 0, 36, 28, 9)
                m.box(mat.TRIM, 0, -14.5, 1.6, 32, 29, 5.6)
    lamps = [
        Lamp((0, 520, 300), "#ffdc98", 6, 900, 0.5, (0, 400, 140), 330),
        Lamp((-30, 90, 80), "#ffc890", 2.4, 110),
    ]
    photograph(canvas, m, shot, lamps)
    canvas.motes(0, -40, 50, 90, "#ffe8b0", 50, 0.7)
    return finish(canvas)


def thin_places() -> Image.Image:
    canvas, m = sky("#28303c", "#a08868", "#c0a880", 49), level(Material("#5c6440", "rough"), "thin")
    shot = Shot(34, 84, "#585860", "#70685c", 1000)
    m.face(Material("#a08c68", "rough"), "-34,60,.2 34,60,.2 26,300,.2 -26,300,.2")
    for y in (190, 290, 420, 600):
        for side in (-1, 1):
            dead_tree(m, side * (80 + y * 0.04), y + side * 14, 210, -side)
    weeds(m, mat.GRASS, (-110, 90, -30, 280), 130, 10)
    weeds(m, mat.GRASS, (30, 90, 110, 280), 130, 10)
    for x, y, coat, hat in ((-13, 124, "#a83028", "cloche"), (9, 178, "#485878", "cap")):
        with someone(m, x, y, 176, coat, hat, stride=22, hem=62, size=0.66):
            m.box(mat.WOOD, 0, 13, 104, 30, 10, 30)
    distances = photograph(canvas, m, shot, [Lamp((0, 262, 44), "#90ffd8", 9, 90, 0.07)])
    beyond = sky("#200c48", "#b060c0", "#e0a0e0", 8)
    stars(beyond, 80)
    globe(beyond, 26, -50, 54, "#f0d8b0", "#a06878", 6)
    for x, tall in ((-44, 130), (-22, 84), (-4, 50), (40, 100)):
        beyond.paint(
            beyond.area(points([(x - 9, 140), (x - 4, 130 - tall), (x + 2, 116 - tall), (x + 9, 140)])),
            "#201030",
        )
    ridge(beyond, "-260,120 -30,112 40,124 260,110", "#b080b0")
    slit = mask(canvas, canvas.area("6,-216! 30,-130 66,-30 60,80 36,150! -40,150! -64,60 -58,-40 -22,-130"))
    slit = canvas.warped(slit, canvas.noise(34, 2, 5) * 6, canvas.noise(20, 3, 4) * 3)
    with behind(canvas, distances, 250):
        canvas.shine(canvas.everywhere(canvas.blur(slit, 14)), ELDRITCH, 0.8)
        canvas.paint(canvas.everywhere(slit), beyond.light * 1.5)
        canvas.shine(
            canvas.everywhere(bell(canvas.blur(slit, 2), 0.5, 0.25) * ramp(canvas.y, 404, 370)),
            "#c0ffe8",
            1.6,
        )
    return finish(canvas)
