"""Two endings that look across the valley: whole at sunrise, and in winter with a place missing."""

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Pose
from tools.art.actors.staging import Actor, Lighting, perform
from tools.art.common.colour import linear
from tools.art.common.curves import spaced
from tools.art.common.fields import bell, ramp, sample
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
from tools.art.story.cartography import inked_valley
from tools.art.story.country import elm, set_theodolite

SUN = (1270, 268)
HOLDING_IT_UP = Pose((2, 93, 0), "34,150,-34 40,146,22", "16,7,-11 -14,8,10", (-9, 0, 0), (-14, 0, 0))


def _signed_sheet(canvas: Canvas, left: tuple[float, float], right: tuple[float, float]) -> None:
    """Held by its lower corners against the sun, which shows where it has been folded."""
    u = (canvas.x - left[0] - (canvas.y - left[1]) * 0.06) / (right[0] - left[0])
    v = (canvas.y - left[1] - (right[1] - left[1]) * u - np.sin(u * 5) * 5) / 150 + 0.85
    ink = sample(inked_valley((0, 0, 500, 330)), u * 500 * canvas.scale, v * 330 * canvas.scale, "nearest")
    folds = 1 - 0.25 * ((u * 4 // 1 + v * 2 // 1) % 2)
    inside = np.minimum((0.55 - np.abs(u - 0.5)) * (right[0] - left[0]), (0.5 - np.abs(v - 0.5)) * 150)
    canvas.paint(canvas.everywhere(inside + 2), "#48301c")
    canvas.paint(canvas.everywhere(inside), ink * tint(folds * (0.7 + u.clip(0, 1)), "#ffd8a0"))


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
    dawn = Lighting(SUN, "#ffd090", 3.8, 0.55, "#484c60")
    elm(canvas, 30, 670, 980, 2, dawn, "#14140f")
    bluff(canvas, "-20,620 240,670 480,716 760,740 960,760 1200,820 1500,870 1940,890", "#f0b868", (760, 750))
    set_theodolite(canvas, 400, 712, 2.6, dawn)
    surveyor = Actor(HOLDING_IT_UP, company.SURVEYOR, 700, 748, 3.1, -42, -0.55)
    left, right = surveyor.grip(0), surveyor.grip(1)
    _signed_sheet(canvas, left, right)
    perform(canvas, [surveyor], dawn)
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
