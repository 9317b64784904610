"""Every mind is gone: the asylum's ward, and the shadow that only its inmates see."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.actors.body import Costume, Pose
from tools.art.actors.heads import hat
from tools.art.actors.staging import Actor, Lighting, perform, show
from tools.art.actors.surfaces import turned
from tools.art.common.fields import Field, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import EMPTY, Clay, Lamp, Stuff
from tools.art.easel.shapes import oval, sigil, spiral
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage

HALF, END, SPRING = 2.5, 13.0, 2.3
BULB = (-0.9, 2.3, 5.4)
PLASTER, TILE = Finish("#9c9880", 0.24, 0.5), Finish("#5c6a64", 0.14, 0.14)
IRON, STONE = Finish("#2c2c2a"), Finish("#7c7868", 0.3)
HAIR = Stuff("#241c16", gloss=0.2, rough=1)
JACKET = Costume("#a8aca0", "", 18, "#6c6c60")
GOWN = Costume("#a8aca0", "loose", 84, "", 0.84, "#201814")
AT_THE_WINDOW = Pose(
    (0, 93, 0), "20,170,-36 20,164,36", "2,7,-7 -2,8,7", (6, 4, 0), (10, 26, 0), (), (True, True)
)
SCRATCHING = Pose(
    (-2, 50, 0), "38,84,-16 42,136,12", "-42,14,-9 -44,14,10", (14, 0, -10), (-18, 0, 0), (), (True, False)
)
HEAD_IN_HANDS = Pose(
    (0, 13, 0), "40,58,-11 40,58,11", "42,7,-12 50,7,13", (40, 0, 0), (44, 0, 0), (), (True, True)
)
SHRINKING = Pose(
    (0, 13, 0), "-36,8,-24 22,80,8", "44,7,-12 74,9,14", (-28, -6, -10), (-26, 0, 0), (), (True, True)
)
# Each inmate's pose, costume, x, z and facing, from the furthest.
INMATES = (
    (AT_THE_WINDOW, GOWN, 0.1, 9.4, -90),
    (SCRATCHING, Costume("#a8aca0", "", 70, hair="#a8a49c", beard=True), -1.95, 5.9, 190),
    (HEAD_IN_HANDS, JACKET, -1.72, 3.2, 22),
    (SHRINKING, Costume("#a8aca0", "loose", 20, "#989c90", 0.86), 1.4, 3.2, 168),
)


def _ward(stage: Stage) -> None:
    stage.face([(-HALF, 0, 1), (HALF, 0, 1), (HALF, 0, END), (-HALF, 0, END)], Finish("#66645a", 0.45, 0.45))
    stage.face([(-HALF, 0, END), (HALF, 0, END), (HALF, 4, END), (-HALF, 4, END)], PLASTER)
    vault = oval(0, SPRING, HALF, 1.3, (0, 180))[::6]
    for (ax, ay), (bx, by) in pairwise(vault):
        stage.face([(ax, ay, 1), (bx, by, 1), (bx, by, END), (ax, ay, END)], Finish("#88846e"))
        for z in (6.4, 8.6, 10.8):
            stage.face([(ax, ay, z), (bx, by, z), (bx * 0.9, by * 0.93, z), (ax * 0.9, ay * 0.93, z)], STONE)
    for side in (-1, 1):
        x = side * HALF
        for low, high, finish in ((0, 0.7, TILE), (0.7, SPRING + 0.01, PLASTER)):
            stage.face([(x, low, 1), (x, high, 1), (x, high, END), (x, low, END)], finish)
        for z in (6.4, 8.6, 10.8):
            stage.block((x - 0.25, 0, z), (x + 0.25, SPRING - 0.1, z + 0.25), STONE)
            stage.block((x - 0.04, 0, z + 1), (x + 0.04, 2, z + 1.9), IRON)
    window = np.vstack([oval(0, 2.3, 0.75, 0.75, (0, 180))[::6], [(-0.75, 0.9), (0.75, 0.9)]])
    stage.face([(x, y, END - 0.05) for x, y in window], Finish("#b8e0d0", glow=1.5))
    for x in np.linspace(-0.56, 0.56, 5):
        stage.block((x - 0.025, 0.9, END - 0.2), (x + 0.025, 3.05, END - 0.15), IRON)
    for y in (1.4, 2.3):
        stage.block((-0.76, y, END - 0.2), (0.76, y + 0.06, END - 0.15), IRON)
    stage.light(BULB, "#ffc878", 4.2, 5.4)
    stage.light((1.2, 1.6, 4.2), "#b0d0c0", 3, 3.8)
    stage.light((0, 2, 11.5), "#90d0b8", 2, 7)


def _on_wall(stage: Stage, side: int, line: Field) -> Field:
    """Project points of depth and height from one side wall."""
    return stage.project(np.column_stack([np.full(len(line), side * HALF), line[:, 1], line[:, 0]]))


def _scratches(canvas: Canvas, stage: Stage) -> None:
    random = np.random.default_rng(4)
    for side in (-1, 1):
        marks: list[Field] = []
        taken: list[tuple[float, float, float]] = []
        for index, (z, y) in enumerate(random.uniform((2.6, 0.85), (5.7, 2.2), (130, 2))):
            radius = 0.11 + 0.36 * 0.93**index
            if all(np.hypot(z - oz, y - oy) > (radius + other) * 0.95 for oz, oy, other in taken):
                taken.append((z, y, radius))
                marks += (
                    [spiral(z, y, radius, 2 + radius * 8, index * 50)] * 2
                    if index % 4 < 3
                    else sigil(z, y, radius, index)
                )
        lines = [_on_wall(stage, side, mark + random.normal(0, 0.003, mark.shape)) for mark in marks]
        canvas.paint(canvas.lines(lines, 2.4), "#1e0c08", 0.9)


def _shadow(canvas: Canvas) -> None:
    clay = Clay(WIDTH, HEIGHT, 1)
    reaching = (
        "1080,200 1220,110 1400,130 1540,80 1680,110 1720,200 1650,250 1600,205 1635,170",
        "1120,300 1260,250 1400,300 1540,390 1680,380 1760,440 1720,510 1660,490 1680,450",
        "1010,170 1070,80 1170,30 1290,40 1330,-10",
        "1110,400 1230,420 1330,380 1420,430 1470,510 1420,550 1390,515",
    )
    for side, drop in ((1, 0), (-1, -40)):
        with clay.at(960, drop, side=side), clay.at(-960, 0):
            for index, path in enumerate(reaching[: 3 + (side > 0)]):
                clay.tentacle(path, HAIR, 0, 44 - index * 6, HAIR)
    shade = canvas.blur((clay.z > EMPTY).astype(np.float32), 2.5)
    canvas.light *= (1 - 0.9 * shade * ramp(canvas.distance(960, 290), 130, 300))[..., None]


def draw() -> Image.Image:
    canvas, stage = Canvas(WIDTH, HEIGHT), Stage(eye=1.05, horizon=345, focal=1050)
    _ward(stage)
    canvas.lay(stage.render(Lamp((0, 1, 0), "#506058", 0.2), "#22292c", "#3c544e", 19))
    canvas.light *= (0.45 + 0.55 * ramp(canvas.noise(90, 6, 6, stretch=0.3), -1.6, 0.3))[..., None]
    _scratches(canvas, stage)
    canvas.rays(960, 290, 190, "#a0d8c0", 0.4)
    canvas.shine(
        canvas.area(stage.project([(-0.7, 0, 11), (0.7, 0, 11), (1, 0, 3.6), (-1, 0, 3.6)]), soft=9),
        "#90c8b0",
        0.07,
    )
    _shadow(canvas)
    bulb = Lamp((-0.2, -0.9, 0.35), "#ffd090", 0.8, shadows=True)
    for pose, costume, x, z, facing in INMATES:
        left, foot = stage.project((x, 0, z))
        inmate = Actor(pose, costume, left, foot, stage.focal / z / 100, facing)
        lighting = Lighting((960, 290), "#90e0c0", 2.4, 0.15, "#20262a", (bulb,) if z < 6 else ())
        perform(canvas, [inmate], lighting, 0.5)
    fedora = [
        (part @ turned(-8, 16) * (3, -3, 3) + (800, 700, 0), stuff)
        for part, stuff in hat("fedora", Stuff("#77654a"))
    ]
    canvas.paint(canvas.area(oval(796, 696, 60, 11), soft=5), "#040505", 0.8)
    show(canvas, fedora, lighting)
    with canvas.at(*stage.project(BULB)):
        canvas.paint(canvas.lines(["0,-20 18,-200"], 3), "#0a0a08")
        canvas.shine(canvas.area("-30,0! 34,4! 190,480! -330,480!", soft=22), "#ffc878", 0.03)
        canvas.glow(0, 6, 44, "#ffc060", 0.9)
        canvas.shine(canvas.area(oval(0, 4, 10, 13)), "#fff0c0", 4)
        canvas.paint(canvas.area("-42,-4! -14,-20 2,-32 16,-18 42,4!"), "#14160f")
    canvas.mist(560, 60, "#4a605a", 0.16, 3)
    canvas.light *= (1 - 0.7 * ramp(canvas.y, 660, 960))[..., None]
    return canvas.print(vignette=0.75)
