"""The towns' opening: the main street watches from behind its shutters, and a crease runs down it."""

import math
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.fields import bell, floats, ramp, resized
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.easel.shapes import oval
from tools.art.scenes import figures, sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story.brushes import SNOW, finished, grain, tint

HORIZON, EYE, CREASE = 530, 2.2, 985
ICE = Finish("#c8dcec", glow=0.1)


def _shutters(plot: town.Plot, x: float, y: float, random: Random) -> None:
    paint = Finish(random.choice(["#40584c", "#585040", "#405060"]), 0.16)
    plot.panel(x, y - 0.1, -0.04, 0.68, 1.86, town.TRIM)
    plot.panel(x, y + 1.74, -0.14, 0.78, 0.12, town.TRIM)
    plot.panel(x, y - 0.1, -0.2, 0.76, 0.1, SNOW)
    plot.panel(x, y, -0.19, 0.03, 1.64, Finish("#ffa848", glow=0.16))
    for way in (-1, 1):
        leaf = ((0.6, 0, -0.08), (0.045, 0, -0.17), (0.045, 1.64, -0.17), (0.6, 1.64, -0.08))
        plot.face([(x + u * way, y + v, z) for u, v, z in leaf], paint)
    middle, wide, glance = y + random.uniform(0.8, 1.1), random.uniform(0.3, 0.4), plot.turn * -0.1
    angles, lid = np.linspace(0.1, 6.2, 16), random.uniform(0.12, 0.18)
    eye = [(x + wide * math.cos(a), middle + lid * math.sin(a) * abs(math.sin(a)), -0.22) for a in angles]
    plot.face(eye, Finish("#ffbe58", glow=1.9))
    pupil = [(x + glance + 0.09 * math.cos(a), middle + 0.02 + 0.12 * math.sin(a), -0.24) for a in angles]
    plot.face(pupil, Finish("#100804"))
    east, up, away = plot.world([(x, middle, -0.7)])[0]
    plot.stage.light((east, up, away), "#ffa848", 2, 2)


def _house(plot: town.Plot, random: Random, storeys: int) -> None:
    """The front stands on the plot's origin, and the house runs back from it."""
    eaves, wall = storeys * 2.7 + 0.4, Finish(random.choice(town.WALLS), 0.2)
    knee, ridge = random.choice([(2.3, 3.5), (1.75, 3.7), (2.3, 3.3)])
    gable = [(-3.5, eaves), (-knee, eaves + knee), (0, eaves + ridge), (knee, eaves + knee), (3.5, eaves)]
    plot.face([(x, y, 0) for x, y in [(3.5, 0), (-3.5, 0), *gable]], wall)
    for x in (-3.5, 3.5):
        plot.face([(x, 0, 0), (x, 0, 8), (x, eaves, 8), (x, eaves, 0)], wall)
        plot.panel(x, 0, -0.03, 0.12, eaves, town.TRIM)
    plot.panel(0, 0, -0.05, 3.55, 0.5, town.BRICK)
    for (ax, ay), (bx, by) in pairwise((x * 1.1, y) for x, y in gable):
        plot.face([(ax, ay, -0.4), (bx, by, -0.4), (bx, by, 8), (ax, ay, 8)], Finish("#4b5054", 0.3, 0.5))
        plot.face([(ax, ay, -0.4), (bx, by, -0.4), (bx, by + 0.3, -0.4), (ax, ay + 0.3, -0.4)], town.TRIM)
        plot.face(
            [(ax, ay + 0.25, -0.5), (bx, by + 0.25, -0.5), (bx, by + 0.5, -0.5), (ax, ay + 0.36, -0.5)], SNOW
        )
        for _ in range(9):
            t = random.random()
            x, y = ax + (bx - ax) * t, ay + (by - ay) * t + 0.05
            plot.face(
                [(x - 0.05, y, -0.45), (x + 0.05, y, -0.45), (x, y - 0.2 - random.random() ** 2, -0.45)], ICE
            )
    plot.tier((eaves + 2, eaves + ridge + 1.3), (0.45, 0.42), town.BRICK, 0.8, 1.6)
    door = random.choice([-2.2, 0, 2.2])
    plot.panel(door, 0, -0.08, 0.75, 2.6, town.TRIM)
    plot.panel(door, 0.2, -0.12, 0.55, 2.2, Finish("#3c2820", 0.73, 0.55))
    plot.face([(door - 1, 2.6, -0.3), (door + 1, 2.6, -0.3), (door, 3.1, -0.3)], town.TRIM)
    for storey in range(storeys):
        for x in (-2.2, 0, 2.2):
            if storey or x != door:
                _shutters(plot, x, 0.95 + storey * 2.7, random)
    _shutters(plot, 0, eaves + 0.5, random)


def _slush(canvas: Canvas, stage: Stage) -> None:
    """Mud and old snow, with meltwater in the ruts that mirrors the street."""
    z = EYE * stage.focal / np.maximum(canvas.y - HORIZON, 4)
    x = (canvas.x - 960) / stage.focal * z
    lumps, wander = grain(x * 34, z * 20, 2, 2.1), x + np.sin(z / 5) * 0.25
    ruts = bell(np.abs(np.abs(wander) - 1.5), 0.6, 0.22)
    slope = ramp(lumps - grain(x * 34 + 1, z * 20 + 2, 2, 2.1), -0.9, 0.9)
    ground = tint(0.4 + slope, "#3c342e")
    snow = ramp(lumps + np.abs(x) * 0.3 - ruts * 2, 1.3, 1.5)
    cover(ground, tint(0.5 + slope * 0.7, "#707c90"), snow)
    stage_foot = HORIZON + 10 + np.abs(canvas.x - 960) * 0.125
    image = canvas.warped(
        canvas.light, canvas.noise(5, 2, 2, 7) * 2.5, 2 * np.minimum(stage_foot - canvas.y, 0)
    )
    cover(ground, image * 0.75, ramp(ruts * 1.7 - lumps - np.abs(x) * 0.16, 0, 0.2))
    bare = resized(floats(stage.owner == 0), canvas.shape)
    cover(ground, linear("#a09890"), ramp(z, 40, 220))
    canvas.paint(canvas.everywhere(bare * ramp(canvas.y, HORIZON + 4, HORIZON + 10)), ground)


def _poles(canvas: Canvas, stage: Stage) -> None:
    tops = []
    for x, z in ((8.6, 21), (6.4, 37), (5, 58), (4, 90)):
        left, foot = stage.project((x, 0, z))
        with canvas.at(left, foot, stage.focal / z, 1.5):
            canvas.paint(canvas.lines(["0,0 0,-7.4"], 0.17), "#17130f")
            canvas.paint(
                canvas.lines(["-.9,-6.9 .9,-6.9", "-.7,-6.3 .7,-6.3", "-.5,-6.3 0,-5.8! .5,-6.3"], 0.08),
                "#17130f",
            )
        tops.append(np.array([x + 0.18, 6.95, z]))
    t = np.linspace(0, 1, 24)[:, None]
    spans = [*pairwise(tops), (tops[0], np.array([-14, 7.6, 26])), (tops[1], np.array([-9, 7, 42]))]
    wires = [
        stage.project(a + (b - a) * t + (dx, dx * 0.2, 0) - t * (1 - t) * (0, 3.4, 0))
        for a, b in spans
        for dx in (-0.7, 0.7)
    ]
    canvas.paint(canvas.lines(wires, 1.2), "#17130f", 0.85)


def _crease(canvas: Canvas) -> None:
    """The picture is bent like paper, and its halves no longer quite meet."""
    across = canvas.x - CREASE + canvas.noise(60, 4, 5) * 0.9
    near = np.exp(-np.abs(across) / 130)
    canvas.light = canvas.warped(canvas.light, 0, -near * np.where(across > 0, 15, 5))
    canvas.light *= (1 + np.where(across > 0, -0.42, 0.3) * near)[..., None]
    worn = ramp(canvas.noise(14, 6, 3), -1.4, 1)
    canvas.light += tint(bell(across, -1, 1.6) * worn, "#f0ecd0", 0.3) + tint(
        bell(across, 0, 9), ELDRITCH, 0.02
    )


def draw() -> Image.Image:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(3)
    canvas.gradient({0: "#303c54", 260: "#68748c", 440: "#b8a498", 540: "#d8b890"})
    canvas.glow(880, 470, 200, "#ffd8a0", 0.4)
    sky.clouds(canvas, ramp(canvas.y, 480, 0) * 0.9 - 0.8, (880, 430), "#444c60", "#ffe0c0", 27)
    for place, tall, seed in ((520, 560, 9), (1300, 560, 9), (1060, 200, 2)):
        figures.dead_tree(canvas, place, 545, tall, seed, "#2c2c34" if tall > 300 else "#6c6868")
    stage = Stage(eye=EYE, horizon=HORIZON)
    for way in (-1, 1):
        for x, z, storeys in (
            (12.6, 21, 2),
            (10.6, 31, 2),
            (9.4, 44, 2 + (way > 0)),
            (8.4, 62, 2),
            (7.6, 88, 2),
        ):
            _house(town.Plot(stage, (x * way, 0, z + way), way * 0.62, 1, -way * 0.018), random, storeys)
    town.steeple(town.Plot(stage, (-3.6, 3, 150), 0.3, 1), lit=False)
    stage.light((-5.6, 3.3, 23), "#ffb860", 3, 10)
    canvas.lay(stage.render(Lamp((0, 0.8, -0.5), "#b0b4c8", 0.55), "#48484c", "#887c7c", 260))
    left, foot = stage.project((-5.6, 0, 23))
    with canvas.at(left, foot, 61):
        canvas.paint(
            canvas.area(
                "-.14,0! -.06,-.9! -.04,-3.1! -.13,-3.15! -.25,-3.65! 0,-3.9! .25,-3.65! .13,-3.15! .04,-3.1! .06,-.9! .14,0!"
            ),
            "#12100e",
        )
        for _ in canvas.mirrored():
            canvas.shine(canvas.area(".02,-3.2! .1,-3.2! .19,-3.6! .02,-3.6!"), "#ffcf6b", 2.4)
        canvas.glow(0, -3.4, 0.6, "#ffb860", 0.5)
    _slush(canvas, stage)
    canvas.paint(canvas.area("610,668! 614,540! 624,540! 628,668!", oval(619, 666, 13, 4)), "#12100e")
    canvas.mist(545, 26, "#a8a098", 0.14, 2)
    _poles(canvas, stage)
    _crease(canvas)
    return finished(canvas)
