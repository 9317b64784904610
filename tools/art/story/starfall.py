"""Kingsport under the wandering star: the night that it hangs by the steeple, and the morning after."""

from functools import cache
from random import Random

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Costume, Pose
from tools.art.actors.staging import Actor, Lighting, hang_lantern, perform, show
from tools.art.actors.surfaces import sweep
from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, ramp, resized
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import oval, tendril
from tools.art.old_ones.anatomy import eye, fin, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.skins import HORN, Skin
from tools.art.scenes import sky, town
from tools.art.scenes.harbour import schooner
from tools.art.scenes.sculpture import cast
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import props
from tools.art.story.brushes import below, finished, grain, gulls, tint

STAR = (1190, 330)
SEXTANT = (
    "30,183,3,.7 19,160,3,.7! 30,157,3,1.2 43,162,3,.7! 30,183,3,.7",
    "30,183,4,.8 34,155,4,.8",
    "3,163,6,1.2 22,168,6,1.7 40,173,6,2",
)
TAKING_A_SIGHT = Pose(
    (3, 91, 0),
    "32,148,-4 24,158,12",
    "20,7,-16 -20,7,15",
    (-9, 0, 0),
    (-18, 0, 0),
    tuple((bar, props.BRASS) for bar in SEXTANT),
)
BROOM = (
    ("-14,122,14,1.5 112,12,14,1.5", props.ASH),
    *(
        (f"100,22,14,1.3 {128 + n * 2},{-2 + n * 2.2},{14 + n * 5 % 7},.6", Stuff("#b08c50"))
        for n in range(-7, 8)
    ),
)
SWEEPING = Pose((-4, 82, 0), "46,80,6 4,108,18", "30,7,-12 -40,11,12", (36, 0, 14), (-6, 0, -50), BROOM)
WAVING = Pose(
    (0, 94, 0), "-22,104,-34 30,196,22", "2,9,-7 -30,26,8", (-6, -6, 0), (-34, 0, 0), (), (True, True)
)
PILOT = Costume("#38445c", "cap", 52, "#30343c", 1.2, "#b0aca0", "#8c8068", beard=True)
HOUSEHOLDER = Costume("#74604a", "bowler", 28, build=1.15)
FLESH = Skin("#586458", "warts", 0.8, 0.6, 0.9, mottle="#3c3c48")
WEB = Skin("#6c5058", "sinew", 0.6, 0.6, 0.4, mottle="#40303c")
DAWN = Lights("#ffc888", "#485070", "#444c68", "#ffd0a0", 2.4, 0.3, (430, 380, 480), (-0.85, -0.45, 0.25))


def _star(canvas: Canvas, x: float, y: float, size: float) -> None:
    canvas.glow(x, y, size * 0.7, "#a8c8ff", 1.5)
    canvas.rays(x, y, size * 0.8, "#b9d4ff", 0.4, 70)
    with canvas.at(x, y, size / 100):
        for turn, reach in (8, 190), (98, 130), (53, 70), (143, 70):
            with canvas.at(0, 0, turn=turn):
                canvas.shine(canvas.area(points(f"-{reach},0 0,-7 {reach},0 0,7"), soft=2), "#e8f0ff", 2.5)


def _sagging_sky(canvas: Canvas) -> None:
    """Cloth, full of pinholes, that the star's weight has pulled down into pleats."""
    across, up, away = canvas.x - STAR[0], STAR[1] - canvas.y, canvas.distance(*STAR)
    bent = np.arctan2(np.sign(across) * np.abs(across) ** 0.55 * 11, up + 12)
    pleats = np.sin(bent * 27 + np.sin(bent * 11) * 2 + grain(bent * 30, away / 30, 3, 2.8) * 0.9)
    hem = STAR[1] + 6 - np.abs(across) ** 0.55 * 5.4 + np.sin(across / 130) * away / 110
    lit = (0.1 + 0.9 * ramp(pleats, -1, 1) ** 2) * (0.07 + 1.2 * np.exp(-away / 240))
    cloth = canvas.everywhere(ramp(canvas.y - hem, 2, -2))
    canvas.paint(canvas.everywhere(ramp(canvas.y - hem, 130, 0)), "#080c18", 0.5)
    canvas.paint(cloth, tint(lit, "#5870c0", 0.8) + linear("#0c1024"))
    canvas.shine(canvas.everywhere(bell(canvas.y - hem, 0, 2) * np.exp(-away / 400)), "#b9d4ff", 0.3)
    random = np.random.default_rng(7)
    for x, y, size in random.uniform((0, 0, 0.2), (WIDTH - 1, 360, 1), (330, 3)):
        if y < canvas.units(hem)[int(y), int(x)] - 8:
            canvas.glow(x, y, 1 + 3 * size**4, "#e0ecff", 1 + 3 * size)
            if size > 0.88:
                shaft = np.array(
                    [(x, y), (x + (x - STAR[0]) * 0.08 - 7, y + 170), (x + (x - STAR[0]) * 0.08 + 7, y + 170)]
                )
                patch = canvas.area(shaft, soft=2)
                patch.alpha[:] *= np.linspace(1, 0, len(patch.alpha), dtype=np.float32)[:, None]
                canvas.shine(patch, "#b9d4ff", 0.14)


def _faller(canvas: Canvas, seed: int) -> None:
    """Something with wings, too new to the air to use them."""
    for side in canvas.mirrored():
        with canvas.at(0, 0, turn=side * seed * 7 % 30 - 20):
            canvas.paint(
                canvas.area("2,-4! 16,-26! 44,-34! 36,-20 38,-8! 26,-10 22,2! 12,-2 4,8!"), "#05070c"
            )
    canvas.paint(canvas.area(oval(0, 0, 6, 13)), "#05070c")
    legs = [tendril((0, 8), 60 + 20 * n, 36, seed + n, 4) for n in range(4)]
    canvas.paint(canvas.lines(legs, 3, taper=True), "#05070c")


def _hillside(x: float, z: float) -> float | None:
    return float(30 * bell(np.hypot((x - 40) / 1.5, z - 300), 0, 95)) if x > 70 - z * 0.62 else None


def night() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#0a0e1c", 200: "#1c2c48", 420: "#406078", 580: "#78989c"})
    _sagging_sky(canvas)
    haze = linear("#202c48") + tint(np.exp(-canvas.distance(*STAR) / 190), "#8cacf0", 0.7)
    stage = Stage(eye=9, horizon=570)
    canvas.paint(
        canvas.everywhere(below(canvas, "200,640! 440,590 700,560 1100,450 1500,510 1940,560")), "#0e1420"
    )
    town.quarter(stage, range(190, 320, 14), _hillside, 0.3, 6)
    town.steeple(town.Plot(stage, (70, 24, 285), 0.4, 1.25))
    stage.light((38, 56, 235), "#b9d4ff", 16, 120)
    canvas.lay(stage.render(Lamp((-0.2, 0.9, -0.2), "#8098d8", 0.5), "#343c58", haze, 620))
    beam = bell(canvas.x - STAR[0], 0, 14 + (canvas.y - STAR[1]).clip(0) * 0.26) * ramp(
        canvas.y, STAR[1] - 8, STAR[1] + 22
    )
    canvas.shine(canvas.everywhere(beam * ramp(canvas.y, 640, 380)), "#a8c8ff", 0.9)
    _star(canvas, *STAR, 66)
    for seed, (x, y, size, turn) in enumerate(
        ((1184, 392, 0.4, 150), (1130, 420, 0.7, -40), (1010, 372, 1.15, 20), (850, 420, 0.6, -20))
    ):
        with canvas.at(x, y, size, turn):
            _faller(canvas, seed + 1)
    sky.sea(canvas, 570, 632, "#0c1624")
    with canvas.at(800, 660, 1.1):
        schooner(canvas)
    starlight = Lighting(
        STAR, "#b9d4ff", 3.6, 0.45, "#242c44", (Lamp((-0.8, 0.1, 0.45), "#ffb060", 0.7, True),)
    )
    timber, hemp = Stuff("#443c34", gloss=0, rough=2), Stuff("#8c7450", rough=1.5)
    for x in range(-260, 760, 64):
        plank = points(f"{x + 30},850 {x + 90},850 {x * 1.3 - 150},1090 {x * 1.3 - 228},1090")
        canvas.paint(canvas.area(plank), "#04060a")
        canvas.paint(canvas.area(plank * (0.996, 1)), linear("#242a38", 0.6 + x * 7 % 10 / 16))
    wharf = []
    for x, top, girth in (130, 560, 44), (50, 630, 40), (700, 700, 34):
        wharf.append((sweep(f"{x},{top},0,{girth} {x + 6},880,0,{girth + 3}", 0.04), timber))
        wharf += [
            (sweep(f"{x - girth},{y},10,6 {x},{y + 9},{girth + 2},6 {x + girth + 4},{y},10,6"), hemp)
            for y in range(top + 50, top + 90, 12)
        ]
    wharf.append((sweep("170,640,0,5 420,770,0,5 670,770,0,5"), hemp))
    show(canvas, wharf, starlight)
    hang_lantern(canvas, 130, 470, 3.5)
    perform(canvas, [Actor(TAKING_A_SIGHT, PILOT, 390, 890, 3.7, 8, -0.35)], starlight, 0.3)
    return finished(canvas)


@cache  # Both sizes come from one sculpture.
def _leaving() -> Field:
    """What fell in the night lies over the ridge, with a wing in the air and its arms down the slates."""
    clay = Clay(5)
    fin(clay, "560,210 560,210 560,210 560,210", "470,420 720,440 860,330 900,130", -30, WEB, HORN, 8, 2)
    clay.limb("480,440,-10,30 500,310,-10,17 560,210,-10,20", FLESH, 8)
    clay.limb("560,210,-10,14 540,170,-10,8 556,130,-10,1", HORN)
    for path in (
        "400,500,20,40 290,560,30,30 250,660,30,22 160,720,30,14 110,690,30,7 130,660,30,2",
        "560,490,10,40 680,500,20,30 770,570,20,22 860,580,20,14 900,640,20,7 870,670,20,2",
        "450,520,40,42 420,640,50,32 470,750,50,23 440,860,50,14 380,890,50,7 370,850,50,2",
        "520,520,40,38 600,620,50,28 600,720,50,20 680,790,50,11 730,770,50,2",
    ):
        tentacle(clay, path, FLESH, WEB, 14)
    clay.limb("370,470,40,66 460,450,50,96 580,462,30,62", FLESH, 20)
    for x, y, size in (410, 460, 30), (490, 430, 19), (530, 486, 22), (462, 506, 12):
        eye(clay, x, y, size, "#d8b858", FLESH, opening=0.28, tilt=x % 50 - 25, glow=0.7)
    clay.weather()
    return cast(clay, DAWN)


def _rooftop(stage: Stage) -> None:
    """Shingle by shingle, from a ridge that runs away to the right."""
    plot, random = town.Plot(stage, (0, 23.6, 7), -0.42), Random(2)
    plot.face(
        [(-7, -0.03, 0.03), (2.9, -0.03, 0.03), (2.9, -2.63, -2.57), (-7, -2.63, -2.57)], town.DARK_GLASS
    )
    for row in range(20):
        drop = row * 0.13
        for x in np.arange(-7 + row % 2 * 0.11, 2.9, 0.23):
            low, lift = drop + random.uniform(0.16, 0.19), random.uniform(0.02, 0.04)
            shingle = [
                (x, -drop, -drop),
                (x + 0.22, -drop, -drop),
                (x + 0.22, lift - low, -low),
                (x, lift - low, -low),
            ]
            plot.face(shingle, Finish(random.choice(town.ROOFS)))
            butt = shingle[2:]
            plot.face([*butt, *((a, b - 0.022, c - 0.01) for a, b, c in butt[::-1])], town.DARK_GLASS)
    bricks = Finish("#84503c", 0.09, 0.24)
    for y, half in ((-0.6, 0.75), 0.36), ((0.75, 0.92), 0.42):
        plot.tier(y, (half, half), bricks, 2.4)
    for x in 2.24, 2.56:
        plot.tier((0.92, 1.3), (0.1, 0.08), Finish("#a06c48"), x)


def morning() -> Image.Image:
    canvas, star = Canvas(WIDTH, HEIGHT), (1560, 84)
    sun = Lighting((250, 440), "#ffc888", 3.6, 0.5, "#444c68")
    canvas.gradient({0: "#202c58", 200: "#586c94", 370: "#c89890", 470: "#f8b878"})
    canvas.glow(*sun.source, 190, "#ffc070", 1.2, stretch=2.4)
    sky.clouds(canvas, bell(canvas.y, 300, 110) * 1.2 - 1.2, sun.source, "#846c84", "#ffe0b0", 31)
    canvas.shine(canvas.area(oval(*sun.source, 32), soft=3), "#fff0c0", 4)
    canvas.shine(
        canvas.lines([f"{star[0]},{star[1]} 1540,140 1552,190 1520,240 1526,290"], 2, taper=True),
        "#e8f0ff",
        0.5,
    )
    _star(canvas, *star, 34)
    sky.sea(canvas, 470, 472, "#283c50", 0.7)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 468, 474)), "#7c7c94", 0.4)
    haze = linear("#706c88") + tint(np.exp(-canvas.distance(*sun.source, 2) / 260), "#ffc070", 0.8)
    stage = Stage(eye=24, horizon=470)
    canvas.paint(canvas.everywhere(below(canvas, "-20,800 500,690 900,600 1400,545 1940,520")), "#242430")
    town.quarter(stage, range(70, 330, 17), lambda x, z: 0 if x > z * 0.75 - 195 else None, 0.06, 3)
    town.steeple(town.Plot(stage, (84, 0, 150), 0.5, 1.3), lit=False)
    _rooftop(stage)
    stage.light((-3, 24.85, 5.6), "#ffb070", 3.4, 7)
    canvas.lay(stage.render(Lamp((-0.8, 0.45, -0.1), "#ffc088", 2), "#484c68", haze, 420))
    drift = canvas.x - 1370 - (280 - canvas.y).clip(0) ** 1.4 * 0.3 + canvas.noise(40, 3) * 16
    smoke = (
        bell(drift, 0, 10 + (280 - canvas.y).clip(0) * 0.5)
        * ramp(canvas.y, 320, 304)
        * ramp(canvas.y, 100, 310)
    )
    canvas.paint(canvas.everywhere(smoke), "#c0acb0", 0.5)
    gulls(canvas, 330, 250, 8, "#3c3440")
    side = 660 * canvas.density
    canvas.lay(resized(_leaving(), (side, side)).clip(0), 556, 240)
    household = [
        Actor(SWEEPING, HOUSEHOLDER, 490, 560, 2.4, -4, 0.2),
        Actor(WAVING, company.CHILD, 1210, 548, 1.35, -10, 0.2),
    ]
    perform(canvas, household, sun)
    canvas.rays(*sun.source, 200, "#ffd090", 0.25)
    return finished(canvas)
