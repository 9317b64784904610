"""Cthulhu wakes and stands over the drowning town."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp
from tools.art.scenes import colossus, sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.scenes.weather import lightning, rain

HORIZON, WATERLINE = 590, 700
LAMPS = (
    Lamp((0.8, -0.5, -0.35), "#ff9860", 2.6),
    Lamp((-0.8, -0.5, -0.3), "#d8e0ff", 2.4),
    Lamp((-0.5, -0.8, 0.35), "#9fc0c0", 0.6, shadows=True),
    Lamp((0.1, 1, 0.2), "#ff8040", 0.7),
)


def _towering(canvas: Canvas) -> None:
    clay = Clay(WIDTH, 720, 1.2)
    with clay.at(960, 240, 1.1):
        for side in clay.mirrored():
            colossus.wing(clay, "120,40 290,-30 410,-170", "800,-200 760,20 640,190 460,270", 4 + side)
        colossus.trunk(clay)
        for _ in clay.mirrored():
            colossus.arm(clay, "215,85 390,150 425,240", -2)
        with clay.at(0, 24, 1.06):
            colossus.head(clay, 0.92, 20)
            eyes = clay.pixels(np.array(colossus.EYES)) / clay.scale
    colossus.encrust(clay)
    canvas.lay(clay.fire(LAMPS, "#283434"))
    for x, y in eyes:
        canvas.glow(x, y, 28, ELDRITCH, 0.35, stretch=1.7)


def _awash(canvas: Canvas) -> None:
    """The nearest streets, sunk to their eaves."""
    for z, plots in ((76, (-33, -20, 16, 30)), (52, (-23, -8, 21))):
        stage, random = Stage(eye=9, horizon=HORIZON), Random(z)
        for x in plots:
            plot = town.Plot(stage, (x, -3.6, z), random.uniform(0.3, 1.2), 0.9, random.uniform(-0.25, 0.25))
            town.house(plot, random, 0.6)
        if z > 60:
            town.steeple(town.Plot(stage, (33, -7, z + 4), 0.4, 0.72, 0.27))
        stage.light((0, 16, z - 8), "#ff9050", 2.5, 44)
        line = stage.project((0, 0, z - 4))[1]
        sprite = stage.render(Lamp((-0.5, 0.8, 0), "#b0c0d0", 1), "#30303a", "#5a3026", 420)
        swell = canvas.y + canvas.noise(26, z, 4, stretch=2) * 5 - line
        canvas.lay(sprite, visible=ramp(swell, 2, -2))
        wash = canvas.blur(sprite[..., 3], 16)[(int(line) - 12) * canvas.density] * np.exp(
            -((swell / 6) ** 2)
        )
        canvas.paint(canvas.everywhere(wash * ramp(canvas.noise(5, 2, 2, stretch=3), -1, 1)), "#8fa09a", 0.7)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#2a1418", 330: "#5a2420", HORIZON: "#a04a28"})
    canvas.glow(960, 190, 380, "#e87840", 0.9, stretch=1.5)
    sky.clouds(
        canvas, 0.3 - ramp(canvas.distance(960, 260, 1.8), 420, 100), (960, 300), "#1c1216", "#ff9050", 52
    )
    lightning(canvas, 130, 0, 610, 3)
    lightning(canvas, 1800, 120, 610, 8)
    _towering(canvas)
    canvas.mist(520, 70, "#7a4030", 0.3, 12)
    canvas.mist(660, 85, "#8a4830", 0.8, 2)
    sky.sea(canvas, HORIZON, 655, "#101a1c", 0.4)
    stage, random = Stage(eye=9, horizon=HORIZON), Random(3)
    for z in (190, 160, 135, 115):
        for x in range(-135, 136, 14):
            place = (x + random.uniform(-4, 4), random.uniform(-3.5, 1), z + random.uniform(-6, 6))
            if random.random() < 0.75:
                town.house(
                    town.Plot(stage, place, random.uniform(0, 3), 0.9, random.uniform(-0.25, 0.25)),
                    random,
                    0.4,
                )
    for place, tilt in (
        ((-34, -4, 130), -0.24),
        ((58, -3, 125), 0.2),
        ((24, -6, 190), 0.08),
        ((-88, -3, 170), 0.1),
    ):
        town.steeple(town.Plot(stage, place, 0.5, 0.8, tilt))
    for x in (-62, -14, 34, 74):
        stage.light((x, 10, 120), "#ff8030", 6, 26)
    canvas.lay(stage.render(Lamp((-0.5, 0.8, 0.2), "#b0c0d0", 0.7), "#34303a", "#5a3026", 420))
    for seed, (x, y) in enumerate(((330, 606), (1310, 610), (1700, 616))):
        with canvas.at(x, y):
            canvas.flame("-46,10 -30,-36 -10,-30 4,-96! 20,-36 44,10", "#ff6a20", "#ffd070", seed, 5)
            canvas.glow(0, -10, 70, "#ff7030", 0.3)
    sky.sea(canvas, HORIZON, WATERLINE - 14, "#16262a", 0.4)
    sky.surf(canvas, 960, WATERLINE - 16, 1400, "#8fa09a")
    _awash(canvas)
    clay = Clay(WIDTH, 700, 1)
    for path in (
        "90,700 50,520 110,370 90,230 160,130 250,150 250,220 200,220 200,185",
        "1830,700 1880,540 1830,400 1870,280 1810,190 1730,210 1735,275 1780,270",
    ):
        clay.tentacle(path, colossus.HIDE, 0, 50, colossus.SUCKER)
    colossus.encrust(clay)
    canvas.lay(clay.fire(LAMPS, "#1c2424"), 0, 300, ramp(canvas.y + canvas.noise(12, 2, 2, 5) * 9, 930, 890))
    rain(canvas)
    canvas.light *= (1 - 0.65 * ramp(canvas.y, 680, 980))[..., None]
    return canvas.print()
