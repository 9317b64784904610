"""The ending beyond: the valley from behind, a sheet among the stars, pinned flat at last."""

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, ramp, sample
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import box, oval, tendril
from tools.art.scenes import sky
from tools.art.scenes.stage import HEIGHT, WIDTH
from tools.art.story import cartography, people, props
from tools.art.story.brushes import finished, grain, sculpted, tint
from tools.art.story.cast import Dress, Pose, figure

PINS = np.array([(330, 130), (1590, 48), (1362, 636), (440, 520)], float)
CREW = (
    (
        1212,
        Pose(
            "-8,-164 -6,-150 4,-90", "-4,-176 -18,-200 14,-174 -8,-198", "-14,-48 -30,0 24,-50 28,0", 0.75, 1
        ),
        Dress("#4a4a48", "cap", 0.4),
    ),
    (
        1130,
        Pose("6,-166 3,-152 0,-92", "-22,-116 -14,-96 34,-156 48,-182", "-9,-48 -16,0 12,-48 14,0", 0.9, 1),
        Dress("#74403a", "cloche", 1.15),
    ),
    (
        1060,
        Pose(
            "-22,-158 -19,-144 -2,-86", "0,-112 26,-104 12,-120 40,-104", "-8,-44 -26,0 22,-48 42,0", 0.7, 1
        ),
        Dress("#6a5c48", "fedora"),
    ),
)
KNEELING = Pose("34,-108 24,-98 -6,-50", "36,-66 62,-58 46,-80 66,-72", "-8,-6 -46,0 28,-48 26,0", 0.7, 1)


def _void(canvas: Canvas) -> None:
    band = bell(canvas.y + canvas.x * 0.3, 760, 420)
    for seed, colour in ((3, "#504870"), (7, "#285868")):
        canvas.light += tint(ramp(canvas.noise(240, seed, 7, 1.4), -0.8, 2.2) * (0.25 + band), colour, 0.26)
    sky.stars(canvas, 1600, 2600)
    canvas.motes(960, 480, 700, 380, "#d0dcff", 260, 1.5)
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
    with sculpted(canvas, (880, 440, 1520, 940), lamps, "#242838") as clay:
        for x in random.permutation(np.arange(970, 1440, 24)):
            deep = 660 + 250 * bell(x, 1230, 170) * random.uniform(0.6, 1)
            crag = f"{x - 40},638 {x - 16},628 {x + 38},632 {x + 28},{(deep + 640) / 2} {x + 6},{deep} {x - 26},{deep * 0.4 + 384}"
            clay.slab(points(crag), Stuff("#707078", gloss=0, rough=0.8), random.uniform(-40, -14), 14, 0.8)
        for x, pose, dress in CREW:
            with clay.at(x + 50, 632, 0.66):
                figure(clay, pose, dress, 12)
        with clay.at(1384, 632, 0.66, side=-1):
            figure(clay, KNEELING, Dress("#5c6470", "bowler", 0.6))
        with clay.at(1262, 632, 0.66):
            clay.wire("0,-194 -60,-222", props.ASH, 12, 2.4)
            with clay.at(-60, -222, turn=25):
                clay.slab(box(-8, -15, 8, 15), props.IRON, 14, 3)
        with clay.at(1212, 511, 0.8):
            props.lantern(clay)
        with clay.at(1010, 632, 0.7):
            people.surveyor(clay)
        with clay.at(1044, 632, 0.73):
            props.theodolite(clay)
        clay.wire("1096,566 1137,563 1330,612", Stuff("#40301c"), 20, 1.1)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, "#080a14")
    _void(canvas)
    _sheet(canvas)
    _ledge(canvas)
    for x, y in (*PINS[[0, 1, 3]], (1330, 624)):
        canvas.glow(x, y, 26, "#ffc870", 1.1)
        canvas.rays(x, y, 30, "#ffe0a0", 0.6, 60)
        canvas.shine(
            canvas.area(oval(x, y, 52, 0.8), oval(x, y, 0.8, 34), oval(x, y, 7), soft=1.4), "#fff0d0", 2
        )
    canvas.paint(
        canvas.area(points("1322,566 1340,567 1336,574 1334,606 1330,624 1326,606 1326,574")), "#1c120a"
    )
    canvas.motes(1332, 570, 26, 22, "#ffcf6b", 24, 1)
    return finished(canvas, 0.6)
