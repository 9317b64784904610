"""A tide of shoggoths breaks over the houses."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import EMPTY, Clay, Lamp, Stuff
from tools.art.easel.shapes import drawn, oval
from tools.art.easel.sheet import Patch
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage

OOZE = Stuff("#161c1e", gloss=0.5, rough=0.04)
TOOTH = Stuff("#a8a484", gloss=0.6, glow=0.03)
MOON = (1480, 190)
LAMPS = (
    Lamp((0.6, -0.7, -0.3), "#bcd0e8", 1.5),
    Lamp((-0.4, -0.7, 0.6), "#90b8c0", 0.7),
    Lamp((0.7, 0.7, 0.25), "#ffa040", 0.4),
    Lamp((-0.8, 0.4, 0.1), "#50c0a0", 0.22),
)


def _eye(clay: Clay, x: float, y: float, radius: float, random: Random) -> None:
    """A slit that opens in the ooze and follows its surface, lit from within."""
    iris, gape = random.choice([ELDRITCH, ELDRITCH, "#b8f070"]), random.uniform(7, 12)
    with clay.at(x, y, radius / 20, random.uniform(-28, 28), random.choice([-1, 1])):
        slit = clay.area(f"-27,-3! -8,{-gape} 12,{-gape * 0.6} 27,4! 8,{gape} -13,{gape * 0.7}")
        clay.raise_by(clay.area(oval(0, -3, 30, 17), soft=5), 13)
        clay.engrave(slit, 5, Stuff("#0c2a1c", gloss=1, rough=0, glow=0.5))
        within = np.zeros_like(clay.z)
        within[slit.window] = slit.alpha
        for wide, tall, soft, stuff in (
            (12, 12, 3.5, Stuff(iris, gloss=1, rough=0, glow=random.uniform(0.35, 1.3))),
            (1.8, 10, 0.4, Stuff("#000", gloss=0, rough=0)),
        ):
            spot = clay.area(oval(0, 0, wide, tall), soft=soft)
            clay.coat(Patch(spot.window, spot.alpha * within[spot.window]), stuff)


def _maw(clay: Clay, z: float, random: Random) -> None:
    lips = drawn("-96,22 -66,-30 -10,-52 44,-36 98,-34 72,20 24,62 -36,46", closed=True, steps=5)
    clay.engrave(clay.area(lips, soft=3), 30, Stuff("#020403", gloss=0))
    clay.coat(clay.area(oval(0, 6, 30, 14), soft=11), Stuff("#1f9868", gloss=0, glow=0.8))
    for x, y in lips:
        bite = random.uniform(0.35, 0.85)
        fang = f"{x},{y} {x * (1 + bite) / 2 + 2},{y * (1 + bite) / 2} {x * (bite + 1) / 2},{y * bite * 0.8}"
        clay.wire(fang, TOOTH, z - 8, random.uniform(2.5, 5), 0.4)
    for (x, y), (end_x, end_y) in zip(lips[6:18:4], lips[::-1][4:16:4], strict=True):
        clay.tube(f"{x},{y},{z},7 {(x + end_x) / 2 + 4},{(y + end_y) / 2},{z},1 {end_x},{end_y},{z},5", OOZE)
    clay.tube(
        np.array([(x * 1.06, y * 1.1, z - 10, 11 + 3 * np.sin(x / 9)) for x, y in [*lips, lips[0]]]), OOZE, 18
    )


def _mass(outline: str, limbs: list[str], maws: list[tuple[int, int, float]], eyes: int) -> Field:
    clay, random = Clay(WIDTH, HEIGHT, 1), Random(eyes)
    clay.slab(outline, OOZE, 0, 130, 0.7)
    body = clay.units(clay.z) / clay.scale
    for limb in limbs:
        clay.tentacle(limb, OOZE, 10, 40)
    level = clay.units(clay.z) / clay.scale
    spots = [
        (x, y)
        for x, y in ((random.randrange(WIDTH), random.randrange(HEIGHT)) for _ in range(2400))
        if level[y, x] > EMPTY / clay.scale
    ]
    for x, y in spots[:130]:
        radius = (14 + 70 * random.random() ** 2) * np.clip(body[y, x] / 90, 0, 1) ** 2
        if radius > 6 and all(np.hypot(x - mx, y - my) > 130 * size for mx, my, size in maws):
            clay.ball(x, y, level[y, x] - radius * 0.55, radius, OOZE, 26)
    # Ropes of slime follow the curl of the wave.
    ropes = np.sin(np.hypot(clay.x - 1050, (clay.y - 430) * 1.5) / 15 + clay.noise(170, 4, 2) * 2.4)
    clay.raise_by(clay.everywhere(np.sqrt(ropes**2 + 0.05) * 0.9), 11)
    taken = [(x, y, 85 * size) for x, y, size in maws]
    for x, y, size in maws:
        with clay.at(x, y, size, random.uniform(-25, 15)):
            _maw(clay, (clay.units(clay.z)[y, x] / clay.scale + 10) / size, random)
    for index, (x, y) in enumerate(
        [spot for spot in spots if spot[1] < 760 and body[spot[::-1]] > 55][:eyes]
    ):
        radius = 7 + 32 * (1 - index / eyes) ** 5
        if all(np.hypot(x - ox, y - oy) > (radius + other) * 1.2 for ox, oy, other in taken):
            taken.append((x, y, radius))
            _eye(clay, x, y, radius, random)
    for x in range(20, WIDTH, 31):
        solid = level[:, x] > EMPTY / clay.scale
        for y in np.nonzero(solid[:-1] & ~solid[1:])[0][:1]:
            drop = random.uniform(20, 130)
            clay.tube(
                f"{x},{y - 12},6,13 {x},{y + drop * 0.4},6,3 {x},{y + drop - 9},6,2 {x},{y + drop},6,5",
                OOZE,
                6,
            )
    return clay.fire(LAMPS, "#303c44", ink=0.4)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#2a3444", 300: "#44525e", 520: "#66767a"})
    canvas.glow(*MOON, 380, "#90a4c0", 0.5)
    sky.moon(canvas, *MOON, 92, "#e4e8e0")
    sky.clouds(canvas, 0.1 - ramp(canvas.distance(*MOON), 300, 60), MOON, "#1c2232", "#c8d4e8", 73)
    far = Stage(eye=12, horizon=500)
    town.quarter(far, range(120, 260, 26), lambda x, z: 0 if x > -20 else None, 0.3, 2)
    town.steeple(town.Plot(far, (64, 0, 170), 0.4))
    canvas.lay(far.render(Lamp((0.5, 0.7, 0.3), "#b0c4e0", 1), "#39445a", "#4c586a", 200))
    canvas.mist(620, 70, "#46545e", 0.8, 4)
    wave = "-80,330 120,190 380,84 660,50 900,96 1080,200 1130,290 1040,286 930,262 850,330 880,470 1060,590 1400,680 2000,740! 2000,1160! -80,1160!"
    limbs = [
        "960,170 1120,170 1260,230 1330,320 1300,380 1260,350",
        "1040,250 1130,300 1160,380 1130,440 1160,480",
        "820,110 960,60 1100,90 1220,60 1290,100 1260,140",
        "260,190 190,110 110,110 80,60 120,30",
    ]
    canvas.lay(_mass(wave, limbs, [(640, 260, 1.55), (250, 370, 0.8)], 260))
    canvas.mist(500, 70, "#3c6058", 0.3, 14)
    stage, random = Stage(eye=9, horizon=480), Random(5)
    for place, turn, tilt in (
        ((-27, 0, 60), 0.5, 0.3),
        ((-12, -1, 56), 2.2, 0.16),
        ((2, 0, 58), 0.5, 0.1),
        ((15, 0, 54), 2, 0),
        ((27, 0, 50), 0.7, 0),
        ((40, 0, 62), 0.4, 0),
    ):
        town.house(town.Plot(stage, place, turn, 0.95, tilt), random, 0.6)
        stage.light((place[0] + 4, 4, place[2] - 10), "#ffa848", 3.5, 15)
    town.steeple(town.Plot(stage, (12, -3, 70), 0.5, 0.66, 0.24))
    stage.light((16, 13, 62), "#ffa848", 2.5, 16)
    canvas.lay(stage.render(Lamp((0.5, 0.8, 0), "#b0c4e0", 1.1), "#39445a", "#3c4858", 260))
    flood = "-80,470 120,500 250,560 400,640 520,600 640,640 760,690 900,660 1100,720 1300,700 1560,760 2000,770! 2000,1160! -80,1160!"
    limbs = [
        "260,620 300,520 380,470 450,490 440,540 410,530",
        "880,720 950,630 930,540 1000,470 1070,480 1060,520",
        "1500,790 1550,690 1630,650 1650,570 1610,540 1590,570",
    ]
    canvas.lay(_mass(flood, limbs, [], 60))
    canvas.mist(800, 90, "#1f3834", 0.5, 8)
    canvas.light *= (1 - 0.8 * ramp(canvas.y, 650, 940))[..., None]
    return canvas.print()
