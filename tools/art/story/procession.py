"""Kingsport's opening: the Surveyor, asleep, leads the hooded town up to its graveyard."""

import math

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import points_at, travelled
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import drawn, oval
from tools.art.scenes import figures, sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH
from tools.art.story import people, props
from tools.art.story.brushes import SnowyStage, below, drifts, finished, sculpted, snowfall, tint

GRAVES = (1500, 400)
ROAD = "1085,560,1.25 930,610,1.1 760,636,.9 580,630,.68 430,600,.5 370,562,.38 470,530,.29 620,508,.22 700,484,.17 640,462,.13"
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
        gone += here[2] * 72
    canvas.paint(canvas.lines([road[:, :2]], 16, 7), "#283048", 0.5)
    for x, y, size, side, _ in walkers:
        canvas.glow(x + side * 36 * size, y, 22 * size, "#ffa850", 0.35, stretch=3)
        canvas.paint(canvas.area(oval(x - 12 * size, y, 42 * size, 6 * size), soft=3 * size), "#141828", 0.7)
    lamps = [Lamp((1, 0.1, 0.15), "#ffb060", 1.7), Lamp((-0.4, -0.9, -0.3), "#a8c0f0", 1.7)]
    with sculpted(canvas, (320, 310, 1180, 670), lamps, "#2c3244") as clay:
        for n, (x, y, size, side, lift) in enumerate(walkers):
            with clay.at(x, y, size, n * 5 % 7 - 2, side):
                people.pilgrim(clay, Stuff(ROBES[n % 3], gloss=0.02), lift)
    for x, y, size, side, lift in walkers:
        canvas.glow(x + side * 44 * size, y - (93 + lift) * size, 20 * size + 2, "#ffa848", 0.7)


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
        (1370, 452, 0.7),
        (1440, 436, 0.6),
        (1590, 440, 1.3),
        (1640, 480, 0.9),
        (1420, 520, 1.1),
        (1520, 570, 1.6),
        (1670, 590, 1.5),
        (1490, 470, 0.8),
    )
    for x, y, size in stones:
        canvas.paint(
            canvas.area(oval(x - 20 * size, y + 8 * size, 38 * size, 6 * size), soft=4), "#182038", 0.6
        )
    with sculpted(canvas, (1320, 300, 1740, 610), lamps, "#303848") as clay:
        for n, (x, y, size) in enumerate(stones):
            with clay.at(x, y, size, n * 11 % 19 - 9):
                props.headstone(clay, n)
    _pilgrims(canvas)
    canvas.paint(canvas.area(oval(1185, 532, 80, 9), soft=5), "#141828", 0.7)
    lamps = [
        lamps[0],
        Lamp((-0.8, -0.1, 0.4), "#ffc078", 1.1, shadows=True),
        Lamp((0.5, -0.6, 0.6), "#c0e0e0", 0.8),
    ]
    with sculpted(canvas, (1100, 190, 1350, 545), lamps, "#3c4458") as clay, clay.at(1220, 530, 1.78):
        people.surveyor(clay, asleep=True)
    canvas.light *= (0.55 + 0.45 * ramp(canvas.x, 100, 600))[..., None]
    canvas.mist(455, 26, "#5c9088", 0.16, 5)
    snowfall(canvas, 700)
    return finished(canvas, 0.82)
