"""Every mind is gone: the asylum's ward, and the shadow that only its inmates see."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import EMPTY, Clay, Lamp, Stuff
from tools.art.easel.shapes import oval, sigil, spiral
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage

HALF, END, SPRING = 2.5, 13.0, 2.3
BULB = (-0.9, 2.3, 5.4)
PLASTER, TILE = Finish("#9c9880", 0.24, 0.5), Finish("#5c6a64", 0.14, 0.14)
IRON, STONE = Finish("#2c2c2a"), Finish("#7c7868", 0.3)
LINEN = Stuff("#b0b4ac", gloss=0.02, rough=0.7)
SKIN, HAIR, STRAP = Stuff("#b09478"), Stuff("#241c16", gloss=0.2, rough=1), Stuff("#3c2a1c", gloss=0.3)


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


def _folds(clay: Clay, strokes: list[str]) -> None:
    clay.raise_by(clay.lines(strokes, 3.4, 1.2, taper=True), -4)


def _crouching(clay: Clay) -> None:
    """Side on, with the face buried in the knees."""
    clay.tube("-20,-22,-14,19 34,-78,-14,13 62,-10,-14,7 84,-5,-14,5", LINEN)
    clay.puff("-52,-4 -60,-46 -44,-100 -12,-126 14,-112 6,-70 4,-20 -16,0", LINEN)
    clay.tube("-28,-22,14,22 26,-74,18,15", LINEN, 3)
    clay.tube("26,-74,18,15 38,-48,18,13 46,-20,18,9", LINEN)
    clay.tube("46,-20,16,6 48,-7,16,7 72,-3,16,3.5", SKIN)
    clay.ball(26, -112, 10, 17, SKIN)
    clay.puff("6,-120 20,-134 40,-128 47,-106 40,-92! 30,-108 14,-106", HAIR, 22)
    clay.tube("-16,-106,24,12 16,-70,38,9", LINEN, 3)
    clay.tube("16,-70,38,8 26,-92,40,6", LINEN)
    clay.tube("26,-92,40,5 26,-110,38,5.5", SKIN)
    for n in range(4):
        clay.wire(f"{22 + n * 3},-110 {16 + n * 6},-120 {11 + n * 8},-126", SKIN, 38, 2, 1.4)
    _folds(
        clay,
        [
            "-50,-60 -30,-56 -8,-64",
            "-44,-86 -30,-74 -14,-72",
            "-40,-20 -16,-30 6,-52",
            "-30,-6 -4,-24 16,-50",
            "26,-60 36,-44 38,-24",
        ],
    )


def _bound(clay: Clay) -> None:
    """Facing out, in a straitjacket, staring through lank hair."""
    clay.puff("0,-124 32,-112 40,-70 34,-10 0,0 -34,-10 -40,-70 -32,-112", LINEN, 0, 0.6)
    for side in clay.mirrored():
        clay.tube(f"31,-106,10,11 34,-80,20,10 -24,{-84 + side * 7},{26 + side * 3},8", LINEN, 2)
        clay.tube("18,-16,20,16 26,-58,42,14", Stuff("#6a6a60"))
        clay.tube("26,-58,44,13 20,-32,48,11 15,-14,48,8", Stuff("#6a6a60"))
        clay.tube("15,-12,48,6 13,2,58,7.5", SKIN)
        clay.slab(clay.lines(["20,-118 14,-94"], 5), STRAP, 24, 1)
    _folds(clay, ["-26,-108 -8,-100 6,-104", "-30,-84 -10,-86 14,-92", "30,-80 10,-76 -12,-78"])
    with clay.at(2, -118, turn=16):
        clay.puff("0,-46 17,-38 21,-16 17,2! 0,-12 -19,4! -21,-18 -16,-38", HAIR, 14)
        clay.puff("0,-37 12,-30 13,-14 6,1 0,3 -6,1 -13,-14 -12,-30", Stuff("#7c7466"), 22, 0.6)
        clay.engrave(clay.area(oval(-4, -18, 7, 4.5), soft=1.4), 4, HAIR)
        clay.coat(clay.area(oval(-4, -18, 1.3, 0.8)), Stuff(ELDRITCH, glow=1.2))
        for x in (-15, -13, -11, 2, 4, 6, 8, 10, 13, 16):
            clay.wire(f"{x * 0.3},-42 {x},-28 {x * 1.1 - 2},-8 {x - 5},{10 + x * 7 % 11}", HAIR, 34, 2.6, 0.6)
        clay.puff("0,-44 14,-34 0,-26 -14,-30", HAIR, 31)


def _standing(clay: Clay) -> None:
    """From behind, with the head lolling."""
    clay.puff("0,-150 19,-142 17,-104 24,-26! 0,-22 -23,-27! -16,-104 -20,-140", LINEN)
    for _ in clay.mirrored():
        clay.wire("19,-138 25,-108 26,-72", LINEN, 0, 5.5, 3)
        clay.wire("8,-28 7,0", SKIN, -4, 4, 3)
    clay.puff("8,-172 18,-162 15,-136! 2,-132 -3,-150 -2,-166", HAIR, 12)


def draw() -> Image.Image:
    canvas, stage = Canvas(WIDTH, HEIGHT), Stage(eye=1.3, horizon=345, focal=1050)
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
    random = Random(1)
    for figure, x, z, side, dim in (
        (_standing, 0.15, 9.6, 1, 0.05),
        (_crouching, -1.5, 8, 1, 0.3),
        (_bound, 1.25, 4.3, 1, 1),
        (_crouching, -1.65, 4.4, 1, 1),
    ):
        left, foot = stage.project((x, 0, z))
        zoom = stage.focal / z / (100 if figure is _standing else 125)
        canvas.paint(canvas.area(oval(left, foot, 74 * zoom, 13 * zoom), soft=9), "#040505", 0.85)
        clay = Clay(400, 400, 2)
        with clay.at(200, 370, zoom, random.uniform(-2, 2), side):
            figure(clay)
        clay.weather(Stuff("#4a4436"), 30, 0.3)
        lamps = [
            Lamp((np.sign(-x) * 0.6, -0.8, 0.3), "#ffd090", 1.2 * dim, shadows=True),
            Lamp((np.sign(-x), -0.3, -0.4), "#90e0c0", 1.4),
        ]
        canvas.lay(clay.fire(lamps, "#262c2e"), int(left) - 200, int(foot) - 370)
    with canvas.at(*stage.project(BULB)):
        canvas.paint(canvas.lines(["0,-20 18,-200"], 3), "#0a0a08")
        canvas.shine(canvas.area("-30,0! 34,4! 190,480! -330,480!", soft=22), "#ffc878", 0.03)
        canvas.glow(0, 6, 44, "#ffc060", 0.9)
        canvas.shine(canvas.area(oval(0, 4, 10, 13)), "#fff0c0", 4)
        canvas.paint(canvas.area("-42,-4! -14,-20 2,-32 16,-18 42,4!"), "#14160f")
    canvas.mist(560, 60, "#4a605a", 0.16, 3)
    canvas.light *= (1 - 0.7 * ramp(canvas.y, 660, 960))[..., None]
    return canvas.print(vignette=0.75)
