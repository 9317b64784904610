"""Innsmouth's ending: the sea has gone out, and the survey stakes follow it."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import box, oval
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import people, props
from tools.art.story.brushes import finished, grain, gulls, sculpted, tint

SUN, HORIZON = (1130, 235), 345
LAMPS = (Lamp((0.5, -0.7, -0.35), "#f0e8d8", 2.2), Lamp((0.2, -0.8, 0.5), "#b8c0c8", 0.9, shadows=True))


def _flats(canvas: Canvas) -> Field:
    """Paint the mud, and return where water still lies."""
    near = np.maximum(canvas.y - HORIZON, 0) + 22
    across, away = (canvas.x - 1130) / near * 26, np.log(near) * 120
    ripples = np.sin(away * 3.4 + grain(across * 5, away * 3, 2) * 3 + across * 0.6) * ramp(near, 70, 260)
    level = grain(across, away * 1.5, 7, 2.2) + ripples * 0.12 - ramp(near, 60, 30) * 3
    wet = ramp(level, -0.12, -0.24)
    slope = ramp(level - canvas.warped(level, 0, -2), -0.2, 0.25)
    mud = tint(1.25 - slope * 0.85, "#46433e") * (1 + bell(canvas.x, SUN[0], 300))[..., None]
    cover(mud, canvas.warped(canvas.light, ripples * 3, (HORIZON - canvas.y) * 1.45) * 0.85, wet)
    cover(mud, linear("#a8aca8"), np.exp(-near / 55))
    canvas.paint(canvas.everywhere(canvas.y - HORIZON), mud)
    return wet


def _pier(canvas: Canvas) -> None:
    stage, random = Stage(eye=3.6, horizon=HORIZON), Random(3)
    for n in range(46):
        x, z = -0.9 - n * 0.25, 15 - n * 0.085
        plank = Finish(random.choice(["#7c7466", "#686258", "#8a8070"]))
        if n not in (13, 24):
            sag = random.uniform(0, 0.03)
            stage.block((x - 0.22, 2.42 - sag, z - random.uniform(0, 0.15)), (x, 2.5 - sag, z + 2), plank)
        if not n % 7:
            for depth in (0, 1.9):
                pile = town.Plot(stage, (x - 0.1, 0, z + depth - 0.1), 0.5, 1, random.uniform(-0.05, 0.05))
                pile.tier((0, 1.1), (0.14, 0.12), Finish("#262c24", 0.07, 0.08))
                pile.tier((1.1, random.uniform(2.7, 3.1) if n else 2.62), (0.11, 0.1), Finish("#585044"))
            for low, high in ((0.8, 2.2), (2.2, 0.9), (2.25, 2.25)):
                brace = [
                    (x, low, z),
                    (x - 1.75, high, z - 0.6),
                    (x - 1.75, high + 0.15, z - 0.6),
                    (x, low + 0.15, z),
                ]
                stage.face(brace, Finish("#463f36"))
    stage.light((-0.9, 3.3, 15.4), "#ffb458", 5, 2.2)
    canvas.paint(canvas.area("880,670! 880,700! -20,860! -20,740!", soft=16), "#14161a", 0.6)
    pier = stage.render(Lamp((0.6, 1, -0.1), "#d0d4d0", 2), "#60666c", "#a0a4a4", 160)
    pier[..., :3] *= (1 + 0.4 * canvas.noise(40, 5, 4, 0.08)).clip(0.3)[..., None]
    feet = 682 + (870 - canvas.x) * 0.085
    image = canvas.warped(pier[..., 3], canvas.noise(5, 1, 2, 8) * 4, 2 * (feet - canvas.y))
    canvas.paint(canvas.everywhere(image * (canvas.y > feet - 20)), "#181c20", 0.5)
    canvas.lay(pier)


def _stakes(canvas: Canvas, wet: Field) -> None:
    for n in reversed(range(22)):
        size = 1 / (1 + n * 0.24 + n * n * 0.02)
        with canvas.at(1215 - 270 * size, HORIZON + 310 * size, size, n * 5 % 9 - 4):
            mirror = canvas.area(box(-4, 0, 4, 130), soft=2)
            canvas.paint(mirror, "#202428", 0.15 + 0.4 * float(wet[mirror.window].mean()))
            canvas.paint(canvas.area(box(-5.5, -170, 5.5, 0), oval(0, 0, 15, 3)), "#1e1c1a", 0.5 + size / 2)
            canvas.paint(canvas.area(*(box(-2, y, 4, y + 22) for y in (-164, -120, -76))), "#d0c8b4")
            canvas.paint(canvas.area("4,-166! 18,-162 30,-150 44,-146! 26,-140 16,-152 4,-156!"), "#8c3028")


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#3c4856", 200: "#788490", HORIZON: "#bcb8ac"})
    canvas.glow(*SUN, 190, "#f0e0c0", 0.55, stretch=2)
    canvas.shine(canvas.area(oval(*SUN, 32), soft=4), "#fff8e0", 1.1)
    sky.clouds(canvas, 0.5 - ramp(canvas.y, 40, 260) * 1.3, SUN, "#4c5662", "#fff4dc", 28)
    wet = _flats(canvas)
    shore = Stage(eye=4, horizon=HORIZON)
    town.quarter(
        shore, range(170, 300, 26), lambda x, z: (-x - z * 0.25) * 0.1 if x < -z * 0.25 else None, 0, 4, 0.12
    )
    town.steeple(town.Plot(shore, (-50, 0, 168), 0.4, 0.7, 0.08), lit=False)
    canvas.lay(
        shore.render(Lamp((0.6, 0.7, 0), "#d0d0c8", 1), "#505860", "#707a84", 260),
        visible=ramp(canvas.y, 384, 368),
    )
    canvas.mist(366, 20, "#b0b4b0", 0.6, 4)
    fleet = (
        (1270, 392, 0.17, 14, "#6a7478"),
        (1640, 430, 0.3, -16, "#7c7058"),
        (1420, 600, 0.92, 11, "#587074"),
    )
    for x, y, size, heel, paint in fleet:
        canvas.paint(
            canvas.area(oval(x - 10, y + 8 * size, 235 * size, 30 * size), soft=9 * size), "#16181a", 0.8
        )
        canvas.paint(
            canvas.area(oval(x + 20 * size, y + 44 * size, 200 * size, 44 * size), soft=12 * size),
            "#20282c",
            0.6,
        )
        bounds = (int(x - 270 * size), int(y - 520 * size), int(x + 290 * size), int(y + 60 * size))
        sunk = ramp(
            canvas.y - (canvas.x - x) * heel / 160 + canvas.noise(9, 2, 3, 4) * 3 * size, y + 2, y - 3
        )
        with sculpted(canvas, bounds, LAMPS, "#585e66", sunk) as clay:
            with clay.at(x, y, size, heel, -1):
                props.boat(clay, paint, 470, stove=size > 0.5)
            clay.weather(Stuff("#4c4438", rough=2), 30, 0.6)
    canvas.mist(392, 36, "#a0a8a8", 0.2, 8)
    _stakes(canvas, wet)
    _pier(canvas)
    with (
        sculpted(
            canvas, (760, 230, 930, 460), [*LAMPS, Lamp((1, 0, 0.2), "#ffb860", 1.3)], "#40444c"
        ) as clay,
        clay.at(832, 443, 1.3),
    ):
        people.child(clay)
    canvas.glow(875, 353, 38, "#ffb050", 0.8)
    gulls(canvas, 1250, 190, 9, "#383c42")
    return finished(canvas, 0.8)
