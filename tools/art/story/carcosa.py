"""Lost Carcosa: twin suns sink behind the lake, and the King keeps the last stair."""

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import ribbon, spline
from tools.art.common.fields import bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import oval
from tools.art.scenes import sky
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Point, Stage
from tools.art.story.brushes import finished, sculpted, tint
from tools.art.story.lakes import lake, prism, wading
from tools.art.story.people import folds

HORIZON = 480
SUNS = ((770, 420, 62, "#fff0c0"), (905, 362, 34, "#ffb070"))
STARS = (
    (700, 110, 15),
    (880, 190, 9),
    (990, 70, 12),
    (1270, 90, 10),
    (610, 230, 7),
    (820, 50, 6),
    (400, 70, 11),
    (1530, 60, 13),
    (170, 150, 8),
    (1740, 170, 9),
    (1120, 40, 5),
    (1350, 200, 6),
    (780, 262, 5),
    (530, 40, 5),
)
YELLOWS = ("#d8b030", "#b88c24", "#e0c458", "#94701e")
STONE = Finish("#77707a", 2.4, 4)


def _black_stars(canvas: Canvas) -> None:
    for x, y, size in STARS:
        canvas.glow(x, y, size * 2.6, "#e8dcc0", 0.6)
        angles = np.arange(32) * np.pi / 16
        reach = np.resize((3.6, 1.2, 0.95, 0.9, 1.7, 0.9, 0.95, 1.2), 32) * size
        spikes = np.column_stack([x + np.cos(angles) * reach, y + np.sin(angles) * reach])
        canvas.paint(canvas.area(oval(x, y, size * 1.2), soft=size * 0.35), "#040308")
        canvas.paint(canvas.area(spikes), "#040308")


def _tower(stage: Stage, foot: Point, tall: float, random: np.random.Generator) -> None:
    radius, y, lean = 3 + tall * random.uniform(0.04, 0.06), 0.0, random.normal(0, 0.035)
    profile = []
    for share in (0.38, 0.25, 0.17):
        top = y + tall * share
        profile += [(radius, y), (radius * 0.94, top - 3), (radius * 1.16, top - 1), (radius * 1.16, top)]
        for way in (-1, 0, 1):
            x, low = foot[0] + top * lean + way * radius * 0.48, top - tall * 0.12
            lancet = ((-1, 0), (1, 0), (1, 0.05), (0, 0.07), (-1, 0.05))
            slit = [(x + u * radius * 0.11, low + v * tall, foot[2] - radius) for u, v in lancet]
            stage.face(slit, Finish("#e8c050", glow=0.8) if random.random() < 0.1 else Finish("#08060c"))
            if way and random.random() < 0.6:
                corner = (x + way * radius * 0.55, top, foot[2])
                prism(stage, corner, [(radius * 0.15, 0), (0.05, tall * 0.12)], STONE, 4)
        radius, y = radius * 0.76, top
    crown = random.integers(4)
    if crown == 0:
        profile += [(radius, y), (0.1, tall * 1.15)]
    elif crown == 1:
        profile += [
            (radius * r, y + radius * h) for r, h in ((1, 0), (1.4, 1), (1.1, 2), (0.25, 3), (0.02, 6))
        ]
    else:
        profile += [(radius, y), (radius, tall)]
    prism(stage, foot, profile, STONE, 9, lean, tall * 0.2 * (crown > 1))


def _arcade(stage: Stage, left: float, z: float, span: float, tall: float, bays: list[float]) -> None:
    """Each of `bays` says how much of its arch still stands."""
    for n, whole in enumerate(bays):
        x = left + n * span
        stage.block((x - span * 0.1, 0, z), (x + span * 0.1, tall, z + span * 0.2), STONE)
        t = np.linspace(0, whole, 14)
        curve = [(x + u * span, tall - span * (0.8 - 0.66 * (4 * u * (1 - u)) ** 0.55), z) for u in t]
        stage.face(
            [(x, tall, z), (x + whole * span * 0.6, tall, z), (x + whole**1.3 * span, tall, z), *curve[::-1]],
            STONE,
        )


def _rag(
    clay: Clay, path: list[tuple[float, float]], wide: float, z: float, random: np.random.Generator
) -> None:
    line = spline(path, steps=12)
    t = np.linspace(0, 1, len(line))
    reach = wide * (1.15 - t**2.5) * (1 + 0.3 * np.sin(t * 14 + random.uniform(0, 6)))
    cloth = Stuff(str(random.choice(YELLOWS)), gloss=0.02, rough=0.7, glow=0.03)
    frayed = np.repeat(random.uniform(0.6, 1.2, len(t)), 3)[: len(t)]
    clay.slab(ribbon(line, reach * frayed), cloth, z, 1.6, 0.7)


def _king(clay: Clay) -> None:
    """He is 300 tall, and beckons to the left."""
    random, cloth = np.random.default_rng(5), Stuff(YELLOWS[0], gloss=0.02, rough=0.7, glow=0.03)
    bone, dark = Stuff("#e8e4d4", gloss=0.4, rough=0.05, glow=0.12), Stuff("#060408", gloss=0)
    for y in np.linspace(-236, -50, 26):
        far, fall = random.uniform(50, 165), min(random.uniform(40, 100), -y)
        path = [(10 + far * t, y + fall * t**0.6 + random.normal(0, 4)) for t in np.linspace(0, 1, 6)]
        _rag(clay, path, random.uniform(6, 12), random.uniform(-24, -6), random)
    clay.slab(
        "-6,-256 -28,-238 -25,-180 -26,-100 -42,0! 0,4 62,0! 36,-90 22,-176 27,-236 12,-254",
        cloth,
        0,
        22,
        0.7,
    )
    folds(clay, [f"{x * 0.4},-200 {x * 0.55},-100 {x},4" for x in range(-34, 56, 14)], 5)
    for y, count in ((-110, 7), (-170, 7), (-236, 8)):
        for x in random.permutation(np.linspace(-21, 21, count)):
            drop, drift = random.uniform(60, 112), random.uniform(4, 26)
            path = [(x * 0.8, y + abs(x) * 0.2), (x * 1.15, y + drop * 0.5), (x * 1.2 + drift, y + drop)]
            _rag(clay, path, 4.6, 10 - y * 0.04 - abs(x) * 0.4 + random.uniform(0, 3), random)
    for x in np.linspace(-84, -30, 9):
        drop = random.uniform(45, 120)
        _rag(
            clay,
            [(x, -206), (x + 3, -206 + drop * 0.55), (x + 18, -206 + drop)],
            5,
            random.uniform(2, 8),
            random,
        )
    clay.tube("-20,-233,12,9 -48,-205,12,7.5 -86,-210,12,6", cloth, 3)
    clay.tube("-88,-210,12,2.4 -101,-213,12,3.2", bone)
    for x, y in ((-110, -228), (-120, -223), (-122, -216), (-118, -209)):
        clay.wire(f"-100,-213 {x + 6},{y * 0.5 - 105} {x},{y}", bone, 13, 1.4, 0.6)
    with clay.at(-3, -262, turn=-9):
        for n in range(-3, 4):
            clay.wire(
                f"{n * 3.6},-18 {n * 5.4},-32 {n * 6.4},{-56 + abs(n) * 4 + n % 2 * 10}",
                Stuff("#584018", gloss=0.7),
                14,
                2.2,
                0.4,
            )
        clay.puff("0,-27 15,-17 20,6 32,30! 12,26 0,38! -12,26 -30,30! -18,4 -14,-17", cloth, 20, 0.6)
        folds(clay, ["10,-16 15,6 24,28", "8,14 4,24 0,36", "-14,8 -17,18 -24,28"], 2.4)
        clay.engrave(clay.area("-3,-19! 8,-6 7,12 -3,24! -13,10 -13,-6"), 8, dark)
        clay.puff("-4,-11 3,-7 3,5 -4,17 -10,5 -10.5,-7", bone, 29)
        clay.coat(
            clay.area(
                "-9.6,0! -7,-2.6 -5,-2! -7,1", "2,0! -0.6,-2.6 -2.8,-2! -0.6,1", oval(-4, 10, 1.8, 0.6)
            ),
            dark,
        )


def draw() -> Image.Image:
    canvas, random = Canvas(WIDTH, HEIGHT), np.random.default_rng(12)
    canvas.gradient({0: "#443c58", 200: "#70607a", 380: "#a8846c", 480: "#c8a060"})
    for x, y, radius, colour in SUNS:
        canvas.glow(x, y, radius * 3, "#ffb860", 0.5, stretch=1.5)
        canvas.shine(canvas.area(oval(x, y, radius), soft=1), colour, 2.6)
    sky.clouds(
        canvas, ramp(np.abs(canvas.x - 880), 200, 900) * 1.1 - 1.2, SUNS[0][:2], "#4c4058", "#ffd890", 33
    )
    _black_stars(canvas)
    haze = linear("#6c6078") + tint(bell(canvas.x, 820, 420) * ramp(canvas.y, 150, 500), "#e8b060", 0.55)
    stage, dusk = Stage(eye=5, horizon=HORIZON), Lamp((-0.8, 0.4, 0.1), "#ffc880", 1.5)
    for z, count in ((1000, 44), (680, 28), (450, 15)):
        for x in np.linspace(0, WIDTH, count) + random.normal(0, 16, count):
            rise = (0.2 + 0.8 * ramp(abs(x - 830), 90, 260)) * (1 - 0.5 * bell(x, 1130, 110))
            if z == 1000 or abs(x - 830) > 130:
                foot = ((x - 960) / 1400 * z, 0, z + random.uniform(-40, 40))
                _tower(stage, foot, float(rise * random.uniform(0.4, 1) * (92 + z * 0.13)), random)
    _arcade(stage, -150, 520, 19, 26, [1, 1, 1, 1, 1, 0.45, 0.1, 1, 1, 0.7, 1, 1, 1])
    _arcade(stage, 110, 380, 20, 46, [1, 1, 0.5, 1, 1, 0.3])
    _arcade(stage, -250, 390, 22, 38, [1, 0.4, 1, 1, 0.6])
    canvas.lay(stage.render(dusk, "#4c4860", haze, 1200))
    canvas.rays(*SUNS[0][:2], 170, "#ffd080", 0.3)
    lake(canvas, HORIZON, 498, "#1c1a28")
    canvas.mist(492, 26, haze * 1.5, 0.8, 3)
    canvas.mist(560, 20, haze * 1.2, 0.4, 8)
    with wading(canvas, HORIZON, 655):
        stage, paving = Stage(eye=5, horizon=HORIZON), Finish("#686068", 0.35, 1.1)
        for step in range(5):
            stage.block(
                (0.2 + step * 0.6, step * 0.35, 40), (10.5 - step * 0.7, step * 0.35 + 0.35, 45), paving
            )
        for place, tall, lean in ((12.2, 8.5, 0.06), (15, 4, -0.04), (-10, 3.4, -0.2), (-13.4, 6.4, -0.05)):
            shaft = [(1, 0), (1, 0.6), (0.66, 0.9), (0.58, tall)]
            prism(stage, (place, 0, 41), shaft, Finish("#787078", 1.3), 14, lean, 1.1)
        canvas.lay(stage.render(dusk, "#444058", haze, 300))
        lamps = [
            Lamp((-0.8, -0.3, 0.45), "#ffe0b0", 1.7, shadows=True),
            Lamp((0.8, -0.4, -0.4), "#a8a0e0", 1.6),
        ]
        with sculpted(canvas, (900, 90, 1440, 610), lamps, "#484058") as clay, clay.at(1110, 590, 1.45):
            _king(clay)
    canvas.mist(664, 28, haze, 0.4, 5)
    canvas.mist(820, 60, haze * 0.7, 0.3, 6)
    return finished(canvas, 0.6)
