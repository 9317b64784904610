"""The last opening: the valley stands up like a closing book, and something looks in over the church."""

import math
from functools import cache
from random import Random

import numpy as np
from attrs import evolve, frozen
from PIL import Image

from tools.art.common.colour import cover, linear
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.easel.shapes import oval
from tools.art.old_ones.anatomy import finger
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.skins import Skin
from tools.art.scenes import town
from tools.art.scenes.sculpture import cast, placed
from tools.art.scenes.stage import HEIGHT, WIDTH, Point, Stage
from tools.art.story import valley
from tools.art.story.brushes import finished, grain, tint

# The floor is twice SPINE wide. Beyond it each page rises at TILT, and both end at z = END.
SPINE, TILT, END = 26.0, math.radians(57), 640.0
EYE, HORIZON = 22.0, 590.0
PUPIL = (960, 190)


@frozen
class PagePlot(town.Plot):
    """A plot on the page of this `side`, whose x is measured up from the spine."""

    side: int = 1

    def world(self, corners: list[Point]) -> Field:
        along, up, z = town.Plot.world(self, corners).T
        x = SPINE + along * math.cos(TILT) - up * math.sin(TILT)
        return np.column_stack([x * self.side, along * math.sin(TILT) + up * math.cos(TILT), z])

    def turned(self, quarters: int) -> "PagePlot":
        return evolve(self, turn=self.turn + quarters * math.pi / 2)

    def faces_camera(self, z: float) -> bool:
        wall, outside = self.world([(0, 0, z), (0, 0, z - 1)])
        return bool((outside - wall) @ (wall - (0, EYE, 0)) < 0)


def _onlooker(canvas: Canvas) -> None:
    across, down = canvas.x - PUPIL[0], canvas.y - PUPIL[1]
    lids = np.abs(down) / 150 + (across / 400) ** 2
    wrinkles = np.sin(np.sqrt(lids) * 26 + canvas.noise(70, 3, 4, 2) * 1.6)
    hide = tint((0.25 + 0.75 * ramp(wrinkles, -1, 0.8)) * np.exp(-lids * 0.7), "#5c7868", 0.9)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 560, 340)), hide + linear("#141820"))
    away, angle = np.hypot(across, down) / 165, np.arctan2(down, across)
    fibres = ramp(grain(angle / np.pi * 768, away * 22, 4, 1.5), -1.6, 1.6)
    veins = bell(canvas.noise(60, 6, 4, 2), 0, 0.07)
    ball = tint((1 - 0.7 * veins) * ramp(away, 2.6, 0.6), "#b8b070", 0.5)
    iris = tint(0.25 + fibres, "#40d090", 0.8) + tint(bell(away, 0.3, 0.35) * (0.5 + fibres), "#ffd860", 1.8)
    cover(ball, iris * ramp(away, 1.02, 0.8)[..., None], ramp(away, 1.04, 1))
    cover(ball, linear("#020404"), ramp(np.abs(across) / 34 + (down / 140) ** 2 + fibres * 0.12, 1.08, 0.98))
    ball *= (0.15 + 0.85 * ramp(lids, 1, 0.6))[..., None]
    canvas.paint(canvas.everywhere(ramp(lids, 1.02, 0.98)), ball)
    canvas.shine(canvas.area(oval(905, 140, 18, 11), soft=3), "#ffffff", 1.2)


def _pages(canvas: Canvas, stage: Stage, haze: Field) -> None:
    across, up = (canvas.x - stage.centre) / stage.focal, (HORIZON - canvas.y) / stage.focal
    slope = math.tan(TILT)
    wall = (EYE + slope * SPINE) / np.maximum(slope * np.abs(across) - up, 1e-3)
    z = np.minimum(wall, EYE / np.maximum(-up, 1e-3))
    out = np.abs(across) * z
    along = np.where(out > SPINE, SPINE + (out - SPINE) / math.cos(TILT), out) * np.sign(across)
    land, u, v = valley.survey(), along * 9 + 900, np.minimum(z, END + 40) * 5 + 200
    relief = land.read(land.height, u, v) - land.read(land.height, u - 2, v + 3)
    light = land.read(land.colour, u, v) * (0.3 + 1.1 * ramp(relief, -2.5, 3))[..., None]
    light *= linear("#787c98", 0.8) + tint(np.exp(-canvas.distance(*PUPIL) / 330), "#c8ffc8", 3.5)
    cover(light, haze * 0.8, land.read(land.water, u, v))
    light *= (0.12 + 0.88 * ramp(z, 70, 300) * (0.45 + 0.55 * ramp(out, SPINE - 2, SPINE + 2)))[..., None]
    cover(light, haze, 0.25 * ramp(z, 250, END))
    edge = END - z + canvas.noise(30, 5, 5) * 5
    cover(light, tint(0.65 + 0.35 * np.sin(edge * 0.42), "#e8d8b0", 0.8), ramp(edge, 96, 88))
    canvas.paint(canvas.everywhere(ramp(edge, -1, 1)), light)


def _towns(stage: Stage) -> None:
    random = Random(6)
    for side, along, z in (
        (-1, 110, 235),
        (-1, 36, 330),
        (-1, 44, 130),
        (1, 125, 250),
        (1, 40, 300),
        (1, 58, 150),
    ):
        town.steeple(PagePlot(stage, (along, 0, z), 0.4, 0.5, side=side))
        for _ in range(54):
            place = (abs(along + random.gauss(0, 14)) + 4, 0, z + random.gauss(0, 17))
            town.house(PagePlot(stage, place, random.uniform(0.1, 0.7), 0.4, side=side), random, 0.6)
    town.steeple(town.Plot(stage, (0, 0, 190), 0.35, 1.35))
    for _ in range(22):
        town.house(
            town.Plot(stage, (random.uniform(-24, 24), 0, random.uniform(170, 330)), random.random(), 0.8),
            random,
            0.6,
        )
    stage.light((-4, 14, 172), "#ffb050", 7, 50)


@cache  # Both sizes come from one sculpture.
def _fingers() -> Field:
    """Those of one hand, which come over the edge of the right page."""
    clay, hide = Clay(3), Skin("#687068", "hide", 1.4, 0.8, 0.5, mottle="#404850")
    for path in (
        "190,440,0,34 270,404,20,33 366,446,20,26 410,510,10,20 420,590,0,1",
        "262,330,10,44 384,276,30,42 516,330,30,33 578,416,20,25 592,520,10,1",
        "338,206,20,48 480,140,40,46 634,198,40,36 708,296,30,27 726,414,20,1",
        "420,76,10,48 556,14,30,45 706,58,30,35 790,146,20,26 820,256,10,1",
    ):
        finger(clay, path, hide)
    clay.weather()
    return cast(
        clay,
        Lights("#90a0c0", "#ffb868", "#182420", "#c0ffd0", 2.4, 0.5, (380, 200, 520), (-0.8, -0.45, 0.35)),
    )


def _hands(canvas: Canvas) -> None:
    right = placed(canvas, _fingers(), 1020, 900)
    for hand in right, right[:, ::-1]:
        shadow = canvas.blur(np.roll(hand[..., 3], 30 * canvas.density, 0), 12)
        canvas.light *= (1 - 0.75 * shadow)[..., None]
        canvas.lay(hand)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#101820", 380: "#284038", 520: "#88a068", 620: "#e0c070"})
    _onlooker(canvas)
    haze = linear("#283038") + tint(np.exp(-canvas.distance(960, 420) / 230), "#78c890", 0.5)
    stage = Stage(eye=EYE, horizon=HORIZON)
    _pages(canvas, stage, haze)
    _towns(stage)
    canvas.lay(stage.render(Lamp((0, 0.8, -0.3), "#b0e8c0", 1), "#484c60", haze, 1100))
    _hands(canvas)
    canvas.rays(*PUPIL, 260, "#a0f0b0", 0.06)
    return finished(canvas)
