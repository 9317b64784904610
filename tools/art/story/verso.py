"""The ending beyond: the valley from behind, a sheet among the stars, pinned flat at last."""

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Pose
from tools.art.actors.staging import Actor, Lighting, hang_lantern, perform
from tools.art.common.colour import cover, linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, ramp, sample
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import box, oval, tendril
from tools.art.scenes import sky
from tools.art.scenes.stage import HEIGHT, WIDTH
from tools.art.story import cartography, props
from tools.art.story.brushes import finished, grain, sculpted, tint

PINS = np.array([(330, 130), (1590, 48), (1362, 636), (440, 520)], float)
MAUL = ("8,186,2,1.8 -58,224,2,1.6", props.ASH), ("-64,212,2,7 -51,236,2,7", props.IRON)
SWINGING = Pose((4, 88, 0), "10,182,-2 -8,190,7", "34,7,-12 -32,12,12", (-16, 0, 10), (14, 0, 0), MAUL)
STEADYING = Pose((-4, 49, 0), "56,52,-4 54,68,6", "32,7,-11 -44,15,10", (34, 0, 0), (-6, 0, 40))
LAMPLIGHTER = Actor(company.LIGHTING_THE_WAY, company.REPORTER, 940, 700, 1.75, -10, -0.4)
CREW = (
    Actor(company.POINTING, company.DOCTOR, 1660, 690, 1.75, -20, -0.4),
    LAMPLIGHTER,
    Actor(SWINGING, company.DRIVER, 1170, 696, 1.9, 0, -0.4),
    Actor(STEADYING, company.DETECTIVE, 1500, 700, 1.9, 180, -0.2),
)


def _other_sheets(canvas: Canvas) -> None:
    """Row behind row on their lines, and most of them folded very small."""
    random = np.random.default_rng(6)
    for row in range(9, 0, -1):
        size, paper = 1 / (0.6 + row * 0.42), linear("#8c98b0", 0.42 / row**0.8)
        for level in -1.1, -0.25, 0.6, 1.4:
            across = np.arange(-40, 1990, 170 * size) + random.uniform(0, 90) * size
            line = np.column_stack(
                [across, 340 + level * 430 * size + np.sin(across / 300 + row) * 22 * size]
            )
            canvas.paint(canvas.lines([line], 1), paper, 0.35)
            for x, y in line[random.random(len(line)) < 0.5]:
                with canvas.at(x, y, size * random.choice([9, 12, 16, 22, 44]), random.normal(0, 7)):
                    canvas.paint(
                        canvas.area("-1,0! 0,.1 1,0! .98,.7 1.04,1.4! 0,1.44 -.94,1.45! -.98,.7"), paper
                    )
                    canvas.paint(canvas.area(box(0, 0.14, 0.93, 0.7), box(-0.93, 0.7, 0, 1.3)), paper * 0.7)
                    canvas.glow(random.uniform(-0.6, 0.6), 0.8, 0.13, "#ffb050", 1.6 * size)


def _void(canvas: Canvas) -> None:
    band = bell(canvas.y + canvas.x * 0.3, 760, 420)
    for seed, colour in ((3, "#504870"), (7, "#285868")):
        canvas.light += tint(ramp(canvas.noise(240, seed, 7, 1.4), -0.8, 2.2) * (0.25 + band), colour, 0.26)
    sky.stars(canvas, 1600, 900)
    canvas.motes(960, 480, 700, 380, "#d0dcff", 90, 1.5)
    canvas.glow(170, 720, 90, ELDRITCH, 0.06, stretch=2)


def _flat(canvas: Canvas) -> tuple[Field, Field]:
    """Where each pixel falls on the sheet, from -1 to 1 each way. Its edges sag between the pins."""
    square = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    rows = [
        row
        for (x, y), (u, v) in zip(PINS, square, strict=True)
        for row in ((x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y))
    ]
    a, b, c, d, e, f, g, h = np.linalg.solve(rows, np.ravel(square)).tolist()
    depth = np.maximum(g * canvas.x + h * canvas.y + 1, 0.05)
    u, v = (a * canvas.x + b * canvas.y + c) / depth, (d * canvas.x + e * canvas.y + f) / depth
    slack, waist = (1 - u * u).clip(0), (1 - v * v).clip(0)
    return u * (1 + 0.09 * waist), v - slack * (0.26 + 0.05 * np.sin(u * 7 + v * 2))


def _sheet(canvas: Canvas) -> None:
    u, v = _flat(canvas)
    height = (
        np.abs((u * 3 + 1) % 2 - 1) * 14
        + np.abs((v * 1.5 + 0.5) % 2 - 1) * 9
        + grain(u * 50, v * 26, 5, 2.6) * 2
    )
    for n, (x, y) in enumerate(PINS):
        away = canvas.distance(x, y)
        pull = np.sin(np.arctan2(np.abs(canvas.y - y), np.abs(canvas.x - x)) * 19 + n + np.sin(away / 170))
        height = height + pull * away * np.exp(-away / 190) * 0.075
    down, across = np.gradient(height, 1 / canvas.scale)
    shade = 0.25 + 0.9 * ramp(across + down, -0.5, 0.5)
    # The land shows through in reverse, and its towns' lamps with it.
    chart = cartography.inked_valley((0, 0, 1500, 600))
    ink = sample(
        chart, (1 - u) * 750 * canvas.scale, ((v + 1) * 300 + height * 0.6) * canvas.scale, "nearest"
    )
    glow = tint(0.12 + 0.8 * bell(np.hypot(u - 0.5, (v - 0.6) * 0.55), 0, 0.75), "#f0cc90")
    for x, y in cartography.TOWNS:
        glow += tint(np.exp(-np.hypot((1 - u) * 500 - x, (v + 1) * 200 - y) / 26), "#ffa840", 3.4)
    weave = 1 + 0.07 * (grain(u * 2600, v * 60, 2, 1) + grain(u * 130, v * 1100, 3, 1))
    light = glow * (0.1 + 0.9 * canvas.blur(ink.mean(2), 1.4))[..., None] * (shade * weave)[..., None]
    seams = np.maximum(bell(u * 3 % 1, 0, 0.014), bell((v * 1.5 + 0.5) % 1, 0, 0.02))
    light *= (1 - 0.55 * seams)[..., None]
    inside = np.minimum((1 - np.abs(u)) * 560, (1 - np.abs(v)) * 250) + canvas.noise(14, 4) * 1.3
    cover(light, tint(shade, "#786448"), ramp(inside, 15, 13))
    cover(light, linear("#20140c"), bell(inside, 8, 1.2) * (np.sin(u * 260 + v * 110) > 0))
    solid = ramp(inside, -1, 1)
    canvas.light += tint(canvas.blur(solid, 50), "#c09058", 0.16)
    _roots(canvas, ramp(inside, 0, 4) * (v > 0.9))
    cover(canvas.light, light, solid)
    # The woods' roots have come through the cloth.
    random = np.random.default_rng(8)
    for x, y in ((600, 270), (720, 450), (900, 250), (1130, 220), (1360, 220), (950, 470), (540, 420)):
        roots = [
            tendril((x + random.normal(0, 20), y + random.normal(0, 9)), 90, random.uniform(30, 90), x + n, 1)
            for n in range(11)
        ]
        canvas.paint(canvas.lines([root + np.array([-7, 5]) for root in roots], 2, 2), "#140c08", 0.4)
        canvas.paint(canvas.lines(roots, 2, taper=True), "#281a10", 0.9)


def _roots(canvas: Canvas, hem: Field) -> None:
    random, rows = np.random.default_rng(3), canvas.units(hem)
    threads = []
    for x in random.integers(470, 1250, 110):
        fall = np.cumsum(random.normal((-0.4, 7), (1.8, 1), (random.integers(4, 24), 2)), 0)
        threads.append(fall + np.array([x, rows[:, x].argmax()]))
    canvas.paint(canvas.lines(threads, 1.6, taper=True), "#94805c", 0.7)


def _ledge(canvas: Canvas) -> None:
    random = np.random.default_rng(5)
    lamps = [Lamp((0.6, -0.8, -0.1), "#ffd090", 2.2), Lamp((-0.6, -0.2, 0.5), "#8090d0", 0.4, shadows=True)]
    with sculpted(canvas, (760, 660, WIDTH, HEIGHT), lamps, "#242838") as clay:
        for x in random.permutation(np.arange(860, 1960, 36)):
            deep = 740 + 420 * bell(x, 1700, 600) * random.uniform(0.6, 1)
            crag = f"{x - 60},704 {x - 24},688 {x + 56},694 {x + 42},{(deep + 700) / 2} {x + 9},{deep} {x - 40},{deep * 0.4 + 420}"
            clay.slab(points(crag), Stuff("#484850", gloss=0, rough=0.7), random.uniform(-40, -14), 14, 0.8)
    canvas.glow(1362, 636, 44, "#ffc870", 1.3)
    canvas.paint(
        canvas.area(points("1350,530 1374,531 1370,544 1369,660 1362,702 1355,660 1354,544")), "#1c120a"
    )
    canvas.paint(
        canvas.area("1356,548 1334,542 1312,550 1286,540! 1298,554! 1290,562! 1316,564 1336,556 1356,560"),
        "#a83430",
    )
    perform(canvas, CREW, Lighting((1340, 480), "#ffd090", 3.6, 0.4, "#282c3c"))
    hang_lantern(canvas, *LAMPLIGHTER.grip(1), 1.9)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, "#080a14")
    _void(canvas)
    _other_sheets(canvas)
    _sheet(canvas)
    _ledge(canvas)
    for x, y in PINS[[0, 1, 3]]:
        canvas.glow(x, y, 26, "#ffc870", 1.1)
        canvas.rays(x, y, 30, "#ffe0a0", 0.6, 60)
        canvas.shine(
            canvas.area(oval(x, y, 52, 0.8), oval(x, y, 0.8, 34), oval(x, y, 7), soft=1.4), "#fff0d0", 2
        )
    canvas.motes(1350, 620, 26, 22, "#ffcf6b", 24, 1)
    return finished(canvas, 0.75)
