"""Kingsport's opening: the Surveyor, asleep, leads the hooded town up to its graveyard."""

import math

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Costume, Pose
from tools.art.actors.staging import Actor, Lighting, cast_shadow, hang_lantern, perform
from tools.art.common.colour import linear
from tools.art.common.curves import points_at, travelled
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.easel.shapes import drawn, oval
from tools.art.scenes import figures, sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH
from tools.art.story import props
from tools.art.story.brushes import SnowyStage, below, drifts, finished, sculpted, snowfall, tint

GRAVES = (1500, 400)
ROAD = "1000,700,2.15 830,672,1.65 660,640,1.15 500,612,.76 350,590,.5 220,566,.36 170,540,.28 260,516,.22 400,496,.17 470,478,.13"
SLEEPWALKING = Pose(
    (2, 92, 0), "26,104,-24 -8,92,30", "22,8,-5 -26,16,6", (-5, 2, 0), (-20, 10, 0), (), (True, True)
)
ROBES = ("#4c3438", "#383c4c", "#4a4038")


def _hill(x: float, z: float) -> float | None:
    seaward = max(x + 12, 0) * 0.55
    return None if x > z * 0.16 else (z - 185) * 0.24 * math.exp(-(((x + 60) / 120) ** 2)) - seaward


def _town(canvas: Canvas) -> None:
    stage = SnowyStage(eye=22, horizon=325)
    town.quarter(stage, range(185, 330, 14), _hill, 0.2, 6)
    town.steeple(town.Plot(stage, (-34, 8, 222), 0.5, 1.15))
    stage.light((-30, 20, 210), "#ffab4a", 1.6, 24)
    canvas.lay(stage.render(Lamp((0.4, 0.9, -0.1), "#9cb4d0", 0.55), "#3c4864", "#303e5c", 520))
    canvas.mist(465, 40, "#546488", 0.6, 2)


def _pilgrims(canvas: Canvas) -> None:
    road, gone = drawn(ROAD), 0.0
    walkers: list[tuple[float, ...]] = []
    while gone < travelled(road)[-1]:
        here, behind = points_at(road, np.array([gone, gone + 3]))
        walkers.append((*here, 1 if here[0] >= behind[0] else -1, len(walkers) * 7 % 24))
        gone += here[2] * 76
    canvas.paint(canvas.lines([road[:, :2]], 16, 7), "#283048", 0.5)
    for x, y, size, side, _ in walkers:
        canvas.glow(x + side * 36 * size, y, 18 * size, "#ffa850", 0.35, stretch=3)
    moonlight = (Lamp((-0.3, -0.9, -0.4), "#a8c0f0", 1.8),)
    for n, (x, y, size, side, lift) in reversed([*enumerate(walkers)]):
        step, stoop = (20 + n % 3 * 3) * (-1) ** n, 8 + n * 11 % 20
        wrists = f"20,120,-4 {36 + lift // 2},{150 - lift * 2},18"
        pose = Pose((0, 90, 0), wrists, f"{step},8,-7 {-step},8,7", (stoop, 0, -8), (stoop, 0, 0))
        robe = Costume(ROBES[n % 3], "hood", 102, "", 1 + n % 2 * 0.12, cape=46 + n * 7 % 30)
        pilgrim = Actor(pose, robe, x, y, size, 90 - side * (48 + n * 13 % 26), -0.3)
        cast_shadow(canvas, pilgrim, -0.7, 0.16, 0.45)
        perform(
            canvas,
            [pilgrim],
            Lighting((x + side * 300, y - 100 * size), "#ffb060", 2, 0.6, "#242a3c", moonlight),
        )
        hang_lantern(canvas, *pilgrim.grip(1), size * 1.1)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#0c1228", 260: "#1e2c4c", 480: "#3c4c6c"})
    sky.stars(canvas, 420)
    canvas.glow(*GRAVES, 150, ELDRITCH, 0.42)
    canvas.glow(750, 190, 150, "#90a8d0", 0.5)
    sky.moon(canvas, 765, 195, 78, "#d0dce4", 0.9)
    sky.clouds(
        canvas, 0.2 - 1.4 * ramp(canvas.distance(765, 195, 1.5), 220, 70), GRAVES, "#161e34", "#80e0c0", 37
    )
    canvas.rays(*GRAVES, 110, ELDRITCH, 0.2)
    _town(canvas)
    slope = below(canvas, "-20,520 300,486 620,452 860,470 1100,476 1300,450 1520,424 1940,440", 0.5)
    light = linear("#566484") + tint(np.exp(-canvas.distance(*GRAVES, 1.8) / 110), "#70e8b8", 0.8)
    canvas.paint(canvas.everywhere(slope), light * (0.45 + 0.7 * drifts(canvas, 330, 4))[..., None])
    figures.dead_tree(canvas, 1680, 450, 420, 3, "#090c14")
    lamps = [Lamp((0.8, -0.3, -0.35), "#80f8c8", 2.6), Lamp((-0.7, -0.4, 0.5), "#a8b8e0", 0.5)]
    stones = (
        (1790, 700, 2.9),
        (1440, 436, 0.6),
        (1590, 440, 1.3),
        (1640, 480, 0.9),
        (1450, 520, 1.1),
        (1560, 590, 1.9),
        (1670, 590, 1.5),
        (1490, 470, 0.8),
    )
    for x, y, size in stones:
        canvas.paint(
            canvas.area(oval(x - 20 * size, y + 8 * size, 38 * size, 6 * size), soft=4), "#182038", 0.6
        )
    with sculpted(canvas, (1380, 300, 1900, 740), lamps, "#303848") as clay:
        for n, (x, y, size) in enumerate(stones):
            with clay.at(x, y, size, n * 11 % 19 - 9):
                props.headstone(clay, n)
    _pilgrims(canvas)
    lanterns = (Lamp((-0.9, 0, 0.3), "#ffb868", 0.8, shadows=True),)
    sleeper = Actor(SLEEPWALKING, company.SURVEYOR, 1290, 740, 3.1, 24, -0.7)
    cast_shadow(canvas, sleeper, -0.8, 0.3)
    perform(canvas, [sleeper], Lighting((1700, 340), "#90f8d0", 3.6, 0.35, "#384058", lanterns))
    canvas.light *= (0.75 + 0.25 * ramp(canvas.x, 100, 600))[..., None]
    canvas.mist(455, 26, "#5c9088", 0.16, 5)
    snowfall(canvas, 700)
    return finished(canvas, 0.82)
