"""Innsmouth's opening: the tide stands at the foot of the street, and its people wade ashore."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import drawn, oval
from tools.art.scenes import colossus, sky, town
from tools.art.scenes.harbour import schooner
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import creatures
from tools.art.story.brushes import finished, grain, sculpted, tint

MOON = (1000, 178)
WATERLINE = 560
RIMS = (Lamp((-0.7, -0.7, -0.35), "#d0ecf0", 3), Lamp((0.6, -0.7, -0.4), "#90c0d0", 1.6))


def _dagon(canvas: Canvas) -> None:
    lamps = [*RIMS, Lamp((-0.6, -0.6, 0.4), "#90b8c8", 0.5, shadows=True)]
    with sculpted(canvas, (900, 0, 1700, 580), lamps, "#28343e") as clay:
        with clay.at(1300, 520, 3.1, -2, 1.15):
            creatures.dagon(clay)
        colossus.encrust(clay)
        random = np.random.default_rng(2)
        for x in range(1040, 1600, 44):
            crag = oval(x, 505, 52, random.uniform(36, 78))[:-1:9] + random.normal(0, 9, (8, 2))
            clay.slab(crag, Stuff("#22282c", gloss=0.5, rough=2.5), 100 + random.uniform(0, 20), 30)
    canvas.glow(1138, 194, 16, ELDRITCH, 0.5)
    canvas.glow(989, 196, 20, ELDRITCH, 0.9)
    canvas.mist(470, 60, "#46646c", 0.3, 3)


def _wave(canvas: Canvas) -> None:
    line = drawn("0,150 400,170 640,188 780,232 900,330 1020,432 1200,490 1500,508 1920,490")
    crest = np.interp(canvas.x, *line.T).astype(np.float32)
    under = canvas.y - crest + canvas.noise(46, 4, 5) * 7
    fall = (under / (WATERLINE + 20 - crest)).clip(0, 1.4)
    along = canvas.x + 150 * np.sin(fall * 3.2) - 220 * fall**3
    streaks = grain(along * 0.55, fall * 34, 5, 1.7)
    lace = bell(grain(along * 0.4, fall * 80, 6, 2.1), 0, 0.13)
    glass = bell(fall, 0.26, 0.22) * (0.25 + bell(canvas.x, 800, 260))
    water = linear("#0c2028") + tint(glass * (0.6 + 0.26 * streaks).clip(0.1), "#4c9c9c")
    water += tint(lace * (0.05 + 0.3 * ramp(fall, 0.7, 0)), "#b0d8dc")
    canvas.paint(canvas.everywhere(under), water)
    with canvas.at(770, 395, 0.85, 38):
        schooner(canvas)
    froth = canvas.noise(20, 8, 5)
    hanging = under - 30 - streaks * 13 + froth * 9
    canvas.paint(canvas.everywhere(ramp(under, 0, 4) * ramp(hanging, 34, 0)), "#081820", 0.55)
    lumps = 0.25 + 0.75 * ramp(froth - canvas.warped(froth, 2, -4), 0.6, -0.5)
    foam = ramp(under + froth * 5, -7, -2) * ramp(hanging * (1 + ramp(canvas.x, 850, 1100)), 4, -6)
    canvas.paint(canvas.everywhere(foam), tint(lumps * (0.3 + 0.6 * bell(canvas.x, 820, 330)), "#cce8ec"))
    spray = ramp(canvas.noise(3, 2, 2) + froth * 0.5, 0.8, 1.6) + 0.25
    canvas.shine(canvas.everywhere(spray * bell(under, -8, 26)), "#c0e0e8", 0.35)


def _street(canvas: Canvas) -> None:
    stage, random = Stage(eye=1.7, horizon=520), Random(11)
    for x, z, turn, lean in (
        (-21, 58, 0.1, 0.07),
        (-19.5, 45, 1.6, 0.1),
        (-20, 33, 0.1, 0.05),
        (28, 56, -0.2, -0.12),
        (25, 43, 1.4, -0.06),
        (23, 32, 0, -0.09),
    ):
        town.house(town.Plot(stage, (x, -0.4, z), turn, 0.95, lean), random, 0.07)
    for x, z in ((9, 40), (10.5, 42), (12, 41), (13.4, 44), (-9, 46), (-10.4, 44)):
        town.Plot(stage, (x, 0, z), 0.4, 1, random.uniform(-0.2, 0.2)).tier(
            (-1, random.uniform(1, 2.4)), (0.17, 0.14), Finish("#3a342c")
        )
    post = town.Plot(stage, (-7.2, 0, 21), 0.3, 1, 0.12)
    post.tier((-1, 3.3), (0.08, 0.04), town.DARK_GLASS)
    post.tier((3.3, 3.8), (0.11, 0.2), Finish("#ffc060", glow=3))
    post.tier((3.8, 4.05), (0.26, 0.02), town.DARK_GLASS)
    stage.light((-11, 3.5, 36), "#ffab4a", 2.4, 14)
    canvas.lay(
        stage.render(Lamp((0.2, 0.8, 0.3), "#a0c8d8", 1.6), "#38464e", "#28424a", 130),
        visible=ramp(canvas.y, 650, 600),
    )
    x, y = stage.project(post.world([(0, 3.55, 0)]))[0]
    canvas.glow(x, y, 46, "#ffab4a", 0.6)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#0a1420", 300: "#1c3442", 520: "#34545c"})
    canvas.glow(*MOON, 260, "#90b8c8", 0.7, stretch=1.5)
    sky.moon(canvas, 850, 175, 66, "#e8f0e0", 1.6)
    sky.clouds(canvas, 0.3 - 1.5 * ramp(canvas.distance(*MOON, 1.6), 300, 80), MOON, "#101c28", "#c0dce0", 14)
    _dagon(canvas)
    _wave(canvas)
    canvas.mist(548, 30, "#7ca4ac", 0.7, 9)
    _street(canvas)
    sky.sea(canvas, 520, 578, "#142830", 0.8)
    lamps = [*RIMS, Lamp((-0.9, -0.3, 0.3), "#ffb060", 0.45, shadows=True)]
    ranks = (
        (586, 0.5, (560, 745, 915, 985, 1190, 1400)),
        (618, 0.9, (835, 1290)),
        (690, 1.62, (640, 1075)),
    )
    for y, size, places in ranks:
        for x in places:
            sky.surf(canvas, x, y, 110 * size, "#a0c8d0")
        wet = ramp(canvas.y + canvas.noise(8, y, 2, 3) * 2, y + 1, y - 4)
        with sculpted(canvas, (440, int(y - 170 * size), 1560, y + 8), lamps, "#1c262c", wet) as clay:
            for n, x in enumerate(places):
                with clay.at(x, y + x % 7 * size * 2, size, x % 13 - 6):
                    creatures.deep_one(clay, (n * 15 + y) % 23 - 11, x % 31 - 15)
    return finished(canvas)
