"""Two endings that look across the valley: whole at sunrise, and in winter with a place missing."""

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import spaced
from tools.art.common.fields import bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.easel.shapes import drawn
from tools.art.scenes import figures, sky
from tools.art.scenes.bluff import bluff
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.story import people, props, valley
from tools.art.story.brushes import (
    SnowyStage,
    below,
    drifts,
    finished,
    footprints,
    gulls,
    sculpted,
    snowfall,
    tint,
)

SUN = (1270, 268)


def sunrise() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#44648a", 130: "#8c98a8", 230: "#e0b890", 320: "#f4c484"})
    canvas.glow(*SUN, 200, "#ffc878", 1.1, stretch=2.2)
    sky.clouds(canvas, 0.05 - ramp(canvas.y, 90, 280) * 1.3, SUN, "#8c7484", "#fff0c0", 17)
    canvas.shine(canvas.area(drawn("-30,0 0,-30 30,0 0,30", True) + SUN, soft=3), "#fff4d0", 5)
    haze = linear("#8890a4") + tint(np.exp(-canvas.distance(*SUN, 1.5) / 300), "#ffc070", 1.1)
    stage = Stage(eye=175, horizon=305)
    valley.view(
        canvas, stage, (0.55, 0.8, 0.27), (linear("#ffd090", 5.5), linear("#8090b8", 0.9)), haze, False
    )
    valley.settle(stage, valley.TOWNS, 0.08)
    canvas.lay(stage.render(Lamp((0.8, 0.5, -0.2), "#ffc888", 4.5), "#8088a0", haze, 3200))
    canvas.mist(385, 16, haze * 1.2, 0.4, 3)
    canvas.mist(470, 16, haze * 1.2, 0.14, 5)
    canvas.rays(*SUN, 200, "#ffd090", 0.4)
    gulls(canvas, 1050, 190, 7, "#4a3c40")
    bluff(
        canvas,
        "-20,560 240,596 480,622 700,626 880,640 1010,700 1200,790 1500,860 1940,880",
        "#f0b868",
        (720, 630),
    )
    lamps = [Lamp((1, -0.3, -0.3), "#ffd090", 4), Lamp((0.7, -0.4, 0.55), "#ffd8a8", 0.75, shadows=True)]
    with sculpted(canvas, (430, 130, 900, 660), lamps, "#525a70") as clay:
        with clay.at(620, 634, 2.6):
            people.surveyor(clay)
        with clay.at(741, 638, 2.8):
            props.theodolite(clay)
    canvas.glow(812, 199, 9, "#fff0c0", 2.5)
    return finished(canvas, 0.65)


def blank() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#222a3c", 150: "#4c5468", 250: "#a08c88", 320: "#b89c88"})
    sky.clouds(canvas, 0.6 - ramp(canvas.y, 90, 260) * 1.5, (600, 270), "#343a4c", "#e8c0a8", 23)
    haze = linear("#6c748c") + tint(np.exp(-canvas.distance(600, 270, 3) / 120), "#a08470")
    stage = SnowyStage(eye=270, horizon=200, centre=640)
    x, z = valley.view(
        canvas, stage, (-0.5, 0.8, 0.3), (linear("#d8b8b0", 0.6), linear("#525e78")), haze, True
    )
    valley.settle(stage, valley.TOWNS[1:], 0.35)
    canvas.lay(stage.render(Lamp((-0.4, 0.9, 0), "#a0a8c0", 0.7), "#505a74", haze, 3200))
    across, away = (x - 70 + (z - 1270) * 0.14) / 185, (z - 1270 - x * 0.3) / 270
    outside = np.maximum(np.abs(across), np.abs(away)) - 1 + canvas.noise(30, 3, 5, 1.6) * 0.022
    # The land thins to a pencil sketch before it gives out.
    pencil = ramp(
        np.abs(canvas.blur(canvas.light[..., 1], 1) - canvas.blur(canvas.light[..., 1], 2.5)), 0.002, 0.014
    )
    ruled = np.maximum(bell(across * 2.5 % 1, 0.5, 0.016), bell(away * 2 % 1, 0.5, 0.03))
    marks = np.maximum(
        pencil * ramp(outside, -0.34, -0.04) * 0.85, ruled * (0.3 + 0.5 * ramp(outside, -0.6, 0))
    )
    canvas.paint(canvas.everywhere(ramp(outside, 0.05, 0.01)), "#141824", 0.6)
    paper = tint((1 - marks) * (1 + canvas.noise(30, 4, 5) * 0.025), "#fff6e4", 0.95)
    canvas.paint(canvas.everywhere(ramp(outside, 0.008, -0.008)), paper)
    canvas.mist(345, 18, haze, 0.3, 4)
    cliff = below(
        canvas,
        "1100,1090 1060,900! 1090,800! 1030,720! 1040,670! 985,620! 962,574! 1200,548 1500,520 1940,440",
        2.5,
    )
    crags = canvas.noise(50, 6, 6, 2)
    canvas.paint(
        canvas.everywhere(cliff), tint(0.15 + ramp(crags - canvas.warped(crags, 1, 4), 0, 0.6), "#384054")
    )
    cap = below(canvas, "956,572 1200,542 1500,514 1940,434", 0.5)
    cap *= ramp(canvas.x - 940 - (canvas.y - 572) * 1.9 + crags * 22, 0, 4)
    snow = linear("#58668a") + tint(
        drifts(canvas, 330, 2) * np.exp(-canvas.distance(1150, 560, 2) / 330), "#e0d4d0"
    )
    canvas.paint(canvas.everywhere(cap), snow)
    canvas.paint(canvas.area("1190,588 1380,588 1640,640 1480,650", soft=12), "#303a58", 0.5)
    for x0, y0 in ((1197, 588), (1268, 575), (1378, 587)):
        canvas.paint(canvas.lines([f"{x0},{y0} 1560,620"], 5, 2.5, taper=True), "#303a58", 0.5)
    footprints(
        canvas, spaced(drawn("1760,740,23 1520,660,19 1300,626,16 1110,596,12"), 13), "#222a44", "#c0c0d4"
    )
    figures.dead_tree(canvas, 1790, 490, 380, 3, "#10131a")
    lamps = [Lamp((-1, -0.1, -0.2), "#fff0d8", 3), Lamp((-0.6, -0.6, 0.5), "#b8c0d8", 1.1, shadows=True)]
    with (
        sculpted(canvas, (1130, 140, 1500, 610), lamps, "#424a60") as clay,
        clay.at(1290, 586, 2.45, side=-1),
    ):
        props.theodolite(clay)
        people.hung_coat(clay)
        clay.wire("-12,-160 2,-170! 23,-161", props.SNOW, -2, 0.9)
    snowfall(canvas, 700)
    return finished(canvas, 0.8)
