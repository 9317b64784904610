"""The win: a golden seal closes the last gate as the sun rises over the town."""

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.staging import Actor, Lighting, perform
from tools.art.common.colour import linear
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, drawn, oval, sigil, tendril
from tools.art.scenes import colossus, sky, town
from tools.art.scenes.bluff import bluff
from tools.art.scenes.harbour import schooner
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage

SUN, GATE, HORIZON = (1330, 385), (590, 345), 405
LAMPS = (Lamp((1, -0.3, -0.35), "#ffc27a", 3), Lamp((-0.3, -1, 0.3), "#8fa0c0", 0.3))


def _gate(canvas: Canvas) -> None:
    away = canvas.distance(*GATE)
    whirl = np.sin(np.arctan2(canvas.y - GATE[1], canvas.x - GATE[0]) * 5 + away / 13 + canvas.noise(40, 2))
    dying = (ramp(whirl, 0, 1) * ramp(away, 90, 220))[..., None] * linear(ELDRITCH, 0.16)
    canvas.paint(canvas.area(oval(*GATE, 215)), "#07100d")
    canvas.light += dying * ramp(away, 215, 205)[..., None]
    clay, random = Clay(760, 720), np.random.default_rng(3)
    stone = Stuff("#77705f", rough=2)
    with clay.at(GATE[0] - 210, GATE[1]):
        for index in range(17):
            with clay.at(0, 0, turn=index * 360 / 17):
                top = -268 - (26 if index == 0 else random.uniform(-6, 14))
                edge = drawn(f"-37,-204! 37,-204! 48,{top}! -48,{top}!", True, 6)
                clay.slab(edge + random.normal(0, 1.3, edge.shape), stone, random.uniform(0, 8), 11)
                clay.engrave(clay.lines(sigil(0, -238, 17, index), 3), 3, Stuff("#ffb84f", glow=0.9))
        for x, y, size in (
            (-230, 240, 70),
            (-130, 272, 56),
            (216, 250, 58),
            (120, 280, 50),
            (0, 290, 62),
            (-310, 280, 46),
        ):
            clay.slab(oval(x, y, size * 1.3, size * 0.8)[:-1:9] + random.normal(0, 6, (8, 2)), stone, 14, 24)
        clay.weather(Stuff("#33372a", rough=2), 50, 0.8)
        for turn, length, seed in ((-58, 230, 1), (-100, 200, 4), (52, 220, 6), (84, 190, 9)):
            with clay.at(0, 0, turn=turn):
                clay.tentacle(tendril((0, -186), -80, length, seed), colossus.HIDE, 22, 15, colossus.SUCKER)
    canvas.lay(clay.fire([*LAMPS, Lamp((0.3, 0.2, 1), "#ffb860", 0.35)]), 210)
    points = np.array(around(*GATE, 146, 146, 5))
    marks = [stroke for n, (x, y) in enumerate(around(*GATE, 169, 169, 30)) for stroke in sigil(x, y, 11, n)]
    bold = [oval(*GATE, 190), oval(*GATE, 148), points[np.arange(6) * 2 % 5]]
    canvas.shine(canvas.lines(bold, 12, 7), "#ff9c30", 0.7)
    canvas.shine(canvas.lines(bold, 5.5), "#ffd070", 2.2)
    canvas.shine(
        canvas.lines([*marks, oval(*GATE, 198), oval(*GATE, 139), oval(*GATE, 40)], 2), "#ffc860", 1.6
    )
    canvas.glow(*GATE, 34, "#ffe0a0", 2.4)
    canvas.rays(*GATE, 100, "#ffc060", 0.7, 120)
    canvas.motes(*GATE, 210, 150, "#ffcf6b", 110)


def _shore(x: float, z: float) -> float | None:
    return 0 if z < 400 - x * 0.9 and x > -0.3 * z else None


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#2c3c55", 180: "#666478", 310: "#b98468", HORIZON: "#e2a468"})
    canvas.light *= (0.25 + 0.75 * ramp(canvas.x, 0, 1200))[..., None]
    canvas.glow(*SUN, 210, "#ffc070", 1.1, stretch=1.7)
    sky.clouds(canvas, 0.5 - canvas.x / 2600 - ramp(canvas.y, 180, 400) * 1.1, SUN, "#3d3546", "#ffc890", 44)
    canvas.shine(canvas.area(oval(*SUN, 46), soft=2), "#fff0c0", 4)
    sky.sea(canvas, HORIZON, HORIZON, "#2a3040", 0.6)
    for x, y, size in ((1480, 446, 0.3), (1790, 466, 0.42)):
        with canvas.at(x, y, size):
            schooner(canvas)
    stage = Stage(eye=27, horizon=HORIZON)
    stage.face([(-300, -1, 60), (300, -1, 60), (-300, -1, 720)], town.DARK_GLASS)
    town.quarter(stage, range(76, 520, 21), _shore, 0.06, 8)
    for place in ((76, 0, 165), (-8, 0, 330)):
        town.steeple(town.Plot(stage, place, 0.5, 1.25), lit=False)
    haze = linear("#57505c") + linear("#e0a060") * np.exp(-canvas.distance(*SUN, 1.6) / 260)[..., None]
    canvas.lay(stage.render(Lamp((0.8, 0.55, 0), "#ffb070", 3.4), "#4c4c60", haze, 760))
    canvas.mist(540, 36, haze, 0.22, 3)
    canvas.rays(*SUN, 170, "#ffc880", 0.4)
    _gate(canvas)
    crest = "-20,560 240,596 420,616 600,622 900,634 1160,638 1300,650! 1290,700 1380,770 1520,900 1760,1010 1940,1060"
    bluff(canvas, crest, "#e0a060", (760, 640))
    canvas.glow(620, 650, 34, "#ffb040", 0.12, stretch=6)
    canvas.glow(1090, 560, 60, "#e8a868", 0.3, stretch=2.6)
    victors = [
        Actor(company.LEANING_ON_A_CANE, company.DOCTOR, 970, 642, 1.7, -25, -0.35),
        Actor(company.POINTING, company.REPORTER, 1226, 650, 1.66, -30, -0.5),
        Actor(company.CHEERING, company.DRIVER, 1100, 648, 1.8, -55, -0.5),
        Actor(company.SPENT, company.DETECTIVE, 750, 672, 2.05, -8),
    ]
    perform(
        canvas,
        victors,
        Lighting(SUN, "#ffc27a", 3.6, 0.3, "#28242c", (Lamp((-1, -0.4, 0.1), "#ffc060", 1),)),
        0.3,
    )
    birds = np.random.default_rng(2).normal((1560, 230, 1), (110, 45, 0.25), (11, 3))
    canvas.paint(
        canvas.lines([drawn("-12,-2 -5,-5 0,0! 6,-6 13,-4") * s + (x, y) for x, y, s in birds], 1.8),
        "#2a2228",
    )
    canvas.light *= (1 - 0.7 * ramp(canvas.y, 620, 960))[..., None]
    return canvas.print()
