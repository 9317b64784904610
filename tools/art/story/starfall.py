"""Kingsport under the wandering star: the night that it hangs by the steeple, and the morning after."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import box, oval, tendril
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.story import props
from tools.art.story.brushes import below, finished, grain, gulls, sculpted, tint
from tools.art.story.cast import Dress, Pose, figure

STAR = (1010, 268)
PILOT = Pose("-3,-165 -2,-151 0,-92", "16,-136 20,-164 26,-140 34,-168", "-10,-48 -18,0 12,-48 18,0", 0.75, 1)
SWEEPER = Pose(
    "22,-156 15,-143 -4,-90", "-8,-116 12,-108 32,-112 42,-84", "-16,-46 -30,0 16,-48 20,0", 0.75, 1
)
WAVER = Pose(
    "-2,-166 -1,-152 0,-92", "-26,-120 -16,-98 28,-170 36,-198", "-9,-48 -12,0 10,-48 12,0", 0.95, 0.6
)


def _star(canvas: Canvas, x: float, y: float, size: float) -> None:
    canvas.glow(x, y, size * 0.7, "#a8c8ff", 1.5)
    canvas.rays(x, y, size * 0.8, "#b9d4ff", 0.7, 70)
    with canvas.at(x, y, size / 100):
        for turn, reach in (8, 190), (98, 130), (53, 70), (143, 70):
            with canvas.at(0, 0, turn=turn):
                canvas.shine(canvas.area(points(f"-{reach},0 0,-7 {reach},0 0,7"), soft=2), "#e8f0ff", 2.5)


def _sagging_sky(canvas: Canvas) -> None:
    """Cloth, full of pinholes, that the star's weight has pulled down into pleats."""
    across, up = canvas.x - STAR[0], STAR[1] + 30 - canvas.y
    angle, away = np.arctan2(across, up), canvas.distance(*STAR)
    bent = angle - np.sin(angle) * away / 3600
    pleats = np.sin(bent * 21 + np.sin(bent * 8) * 1.6 + grain(bent * 30, away / 50, 3, 2.8) * 0.5)
    hem = STAR[1] + 190 * (1 - np.exp(-np.abs(across) / 420)) - np.abs(across) * 0.36 + pleats * away / 130
    lit = (0.12 + 0.88 * ramp(pleats, -0.9, 0.9) ** 2) * (0.1 + 1.5 * np.exp(-away / 330))
    cloth = canvas.everywhere(ramp(canvas.y - hem, 2, -2))
    canvas.paint(canvas.everywhere(ramp(canvas.y - hem, 90, 0)), "#080c18", 0.6)
    canvas.paint(cloth, tint(lit, "#5870c0", 0.8) + linear("#0c1024"))
    canvas.shine(canvas.everywhere(bell(canvas.y - hem, 0, 2) * np.exp(-away / 600)), "#b9d4ff", 0.6)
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
    canvas.gradient({0: "#0a0e1c", 330: "#182440", 500: "#38506c", 580: "#587880"})
    _sagging_sky(canvas)
    haze = linear("#202c48") + tint(np.exp(-canvas.distance(*STAR) / 190), "#8cacf0", 0.7)
    stage = Stage(eye=9, horizon=570)
    canvas.paint(canvas.everywhere(below(canvas, "430,620! 700,560 1100,450 1500,510 1940,560")), "#0e1420")
    town.quarter(stage, range(190, 320, 14), _hillside, 0.3, 6)
    town.steeple(town.Plot(stage, (44, 26, 285), 0.4, 1.25))
    stage.light((9, 62, 235), "#b9d4ff", 16, 120)
    canvas.lay(stage.render(Lamp((-0.2, 0.9, -0.2), "#8098d8", 0.5), "#343c58", haze, 620))
    beam = bell(canvas.x - STAR[0], 0, 14 + (canvas.y - STAR[1]).clip(0) * 0.26) * ramp(canvas.y, 260, 290)
    canvas.shine(canvas.everywhere(beam * ramp(canvas.y, 640, 380)), "#a8c8ff", 0.9)
    _star(canvas, *STAR, 100)
    for seed, (x, y, size, turn) in enumerate(
        ((1000, 345, 0.55, 150), (1030, 402, 0.85, -40), (985, 480, 1.3, 20))
    ):
        with canvas.at(x, y, size, turn):
            _faller(canvas, seed + 1)
    sky.sea(canvas, 570, 632, "#0c1624")
    lamps = [Lamp((1, -0.5, -0.25), "#b9d4ff", 4), Lamp((-0.5, 0.2, 0.6), "#ffb060", 0.8, shadows=True)]
    with sculpted(canvas, (0, 240, 640, 900), lamps, "#28304a") as clay:
        timber = Stuff("#38342e", rough=1.4)
        for x in 20, 190, 360, 530:
            clay.slab(box(x - 15, 604, x + 15, 890), timber, -30, 12)
            clay.wire(f"{x},680 {x - 170},830", timber, -40, 7)
        for x in range(0, 570, 30):
            clay.slab(box(x, 640, x + 29, 654), timber, 4, 2)
        clay.slab(box(0, 654, 566, 684), timber, 0, 4)
        with clay.at(420, 642, 1.9):
            figure(clay, PILOT, Dress("#38445c", "cap", 0.75, "#b0aca0", 1.2), 8)
            with clay.at(30, -176, turn=-24):
                clay.wire(points("0,-6 -9,16 12,15 0,-6 2,18"), props.BRASS, 20, 1)
                clay.wire("-12,14 1,19 15,13", props.BRASS, 21, 1.6)
                clay.wire("-18,0 10,0", props.BRASS, 23, 2, 2.6)
        with clay.at(300, 594, 1.8):
            props.lantern(clay)
    canvas.glow(300, 625, 34, "#ffb050", 0.7)
    return finished(canvas)


def _leaving(clay: Clay) -> None:
    """What fell in the night lies over the ridge, with its arms down the slates."""
    flesh, pale = Stuff("#58785c", gloss=0.8, rough=0.9), Stuff("#d8b8a0", gloss=0.5)
    for path in (
        "-40,0 -80,40 -70,90 -104,120 -124,100",
        "-10,10 -20,60 10,104 0,150",
        "20,10 60,50 60,100 96,116 104,94",
        "40,-6 100,0 140,-30 130,-62 112,-52",
    ):
        clay.tentacle(path, flesh, 20, 15, pale)
    for x, side, turn in (-30, -1, -14), (30, 1, 58):
        with clay.at(x, -24, turn=turn, side=side):
            clay.puff("0,0! 40,-84! 130,-76! 104,-50 112,-20! 78,-22 64,8! 36,-6", Stuff("#6c5470"), 10, 0.2)
            for tip in "130,-76", "112,-20", "64,8", "0,0":
                clay.wire(f"40,-84 {tip}", flesh, 16, 4, 2)
    clay.puff("-66,6 -56,-36 -6,-56 46,-38 62,6 0,26", flesh, 26, 0.8, 6)
    for x, y, size in (-30, -22, 10), (4, -30, 7), (26, -10, 8):
        clay.ball(x, y, 58, size, Stuff("#e8d890", gloss=1))
        clay.coat(clay.area(oval(x, y - size * 0.5, size * 1.2, size * 0.8)), flesh)


def morning() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    sun, star = (330, 470), (1290, 96)
    canvas.gradient({0: "#283c68", 200: "#687ca0", 370: "#d8a898", 470: "#f8c888"})
    canvas.glow(*sun, 190, "#ffc070", 1.2, stretch=2.4)
    sky.clouds(canvas, bell(canvas.y, 330, 90) * 1.1 - 1.2, sun, "#94788c", "#ffe0b0", 31)
    string = canvas.lines([f"{star[0]},{star[1]} 1274,150 1286,200 1254,260 1262,310"], 2, taper=True)
    canvas.shine(string, "#e8f0ff", 0.5)
    _star(canvas, *star, 30)
    sky.sea(canvas, 470, 472, "#283c50", 0.7)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 468, 474)), "#7c7c94", 0.6)
    haze = linear("#8c88a0") + tint(np.exp(-canvas.distance(*sun, 2) / 260), "#ffc070", 0.8)
    stage = Stage(eye=24, horizon=470)
    canvas.paint(canvas.everywhere(below(canvas, "-20,800 500,690 900,600 1400,545 1940,520")), "#242430")
    town.quarter(stage, range(70, 330, 17), lambda x, z: 0 if x > z * 0.75 - 135 else None, 0.06, 3)
    town.steeple(town.Plot(stage, (62, 0, 170), 0.5, 1.3), lit=False)
    canvas.lay(stage.render(Lamp((-0.8, 0.45, -0.1), "#ffc088", 2.4), "#606884", haze, 420))
    gulls(canvas, 560, 300, 8, "#3c3440")
    lamps = [Lamp((-1, -0.2, -0.25), "#ffc888", 4), Lamp((-0.5, -0.6, 0.6), "#e8d0c0", 0.9, shadows=True)]
    with sculpted(canvas, (380, 120, 1540, 1080), lamps, "#444c68") as clay:
        random = Random(2)
        for row in range(17):
            for x in range(500 - row * 7 + row % 2 * 22, 1380 + row * 7, 46):
                slate = Stuff(random.choice(town.ROOFS), gloss=0.2, rough=0.8)
                top = 548 + row * 32
                clay.slab(box(x, top, x + 44, top + 40 + random.uniform(0, 4)), slate, -60, 2, lean=(0, 0.2))
        clay.tube("496,548,-40,9 1420,548,-40,9", Stuff("#6c6c70"))
        for row in range(9):
            for x in range(1230 - row % 2 * 8, 1330, 36):
                clay.slab(box(x, 412 + row * 17, x + 35, 428 + row * 17), Stuff("#84503c", rough=1.4), -20, 2)
        with clay.at(700, 544, 1.75):
            figure(clay, SWEEPER, Dress("#74604a", "bowler", 0.5, build=1.15))
            clay.wire("-2,-124 96,-26", props.ASH, 16, 1.7)
            for n in range(-5, 6):
                clay.wire(f"88,-34 {116 + n * 2.2},{-8 - n * 2}", Stuff("#d0a858"), 18, 1.4, 0.7)
        with clay.at(975, 534):
            _leaving(clay)
        with clay.at(1160, 544, 1.2):
            figure(clay, WAVER, Dress("#8a3c34", "cap", 0.8), 6)
    return finished(canvas)
