"""The Dunwich Horror, made visible among the stones of Sentinel Hill."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import GAMMA, gradient, linear
from tools.art.common.curves import points
from tools.art.common.fields import ramp, sample
from tools.art.common.noise import fine_tile
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import drawn, oval, sigil
from tools.art.scenes import figures, town, weather, whateley
from tools.art.scenes.bluff import bluff
from tools.art.scenes.land import hill
from tools.art.scenes.sculpture import placed
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage

EYE = (950, 170)
STORM = {0: "#07070f", 0.25: "#1a1c30", 0.5: "#40466a", 0.75: "#8c9cb8", 1: "#e4f0f0"}
FLASH = Lamp((0.8, -0.6, -0.25), "#b8c8ff", 2.2)
STONE = Stuff("#6c6c68", rough=1.2)


def _storm(canvas: Canvas) -> None:
    """Banks of cloud wheel about a black hole in the sky, against which the face stands out."""
    away = canvas.distance(*EYE, 1.7) + 30
    turn = np.arctan2(canvas.y - EYE[1], (canvas.x - EYE[0]) / 1.7) * 1024 / np.pi + np.log(away) * 420
    depth, tile = np.log(away) * 430 + canvas.noise(70, 5, 5) * 9, fine_tile(8, 90, 1.85, 1.6)
    cloud, inner = sample(tile, turn, depth), sample(tile, turn, depth - 11)
    lining = ramp(cloud, -0.7, 0.9) - ramp(inner, -0.7, 0.9)
    light = np.exp(-((away / 440) ** 2.4)) * 1.3 * ramp(away, 110, 250) + 0.08
    light += sum(0.3 * np.exp(-canvas.distance(x, 130, 0.8) / 210) for x in (250, 1700))
    canvas.light[:] = gradient(light * (0.95 - ramp(cloud, -0.8, 1) * 0.4 + lining * 0.32), STORM) ** GAMMA


def _stones(canvas: Canvas, places: str, lamps: list[Lamp]) -> None:
    clay = Clay(WIDTH, 880, 1)
    for index, (x, y, tall, lean) in enumerate(points(places)):
        outline = drawn("-17,6! -20,-40 -15,-88! -2,-100! 13,-93! 18,-52 21,6! 0,9", True, 4)
        outline += np.random.default_rng(int(x)).normal(0, 0.9, outline.shape)
        with clay.at(x, y, tall / 100, lean, (-1) ** index):
            clay.slab(outline, STONE, 0, 9, 0.9, (0.3, 0))
            for row in range(3):
                mark = clay.lines(sigil(0, -72 + row * 22, 7.5, index * 3 + row), 0.8)
                clay.engrave(mark, 2, Stuff(ELDRITCH, glow=0.22))
    clay.raise_by(clay.everywhere(np.abs(clay.noise(22, 4, 4, stretch=0.5)) * 0.5), 3.5)
    clay.weather(Stuff("#2c3328", rough=3), 24, 0.7)
    canvas.lay(clay.fire(lamps, "#24263a"))


def _witnesses(canvas: Canvas) -> None:
    party = (
        (figures.scholar, 800, 758, 0.32, 1),
        (figures.lantern_bearer, 858, 756, 0.35, 1),
        (figures.woman, 930, 757, 0.33, 1),
        (figures.kneeling, 1010, 759, 0.34, -1),
        (figures.lantern_bearer, 1090, 758, 0.34, -1),
        (figures.rifleman, 1140, 760, 0.34, -1),
        (figures.lantern_bearer, 600, 772, 0.36, 1),
    )
    clay = Clay(900, 150, 3)
    for figure, x, y, size, side in party:
        with clay.at(x - 500, y - 630, size, side=side):
            figure(clay)
    canvas.lay(clay.fire([FLASH, Lamp((0.6, -0.3, 0.2), "#ffb050", 0.4)], "#14141c"), 500, 630)
    for figure, x, y, size, side in party:
        if figure is figures.lantern_bearer:
            canvas.glow(x + 50 * size * side, y - 127 * size, 6, "#ffc060", 3)
            canvas.glow(x + 50 * size * side, y - 127 * size, 26, "#ff9c38", 0.35)


def _farm(canvas: Canvas) -> None:
    """A house and its barn, the measure of the thing's size."""
    stage, random = Stage(eye=16, horizon=600), Random(2)
    town.house(town.Plot(stage, (-112, -0.5, 200), 0.9), random, 1, 1)
    town.house(town.Plot(stage, (-103, 0.5, 205), 0.3, 1.2), random, 0, 1)
    canvas.lay(stage.render(Lamp((0.6, 0.8, 0), "#b8c8ff", 1.1), "#20243a", "#303650", 900))


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _storm(canvas)
    for x, turn, size, seed in ((330, 14, 1, 3), (1560, -12, 1, 12), (420, 62, 0.6, 7), (1600, -58, 0.55, 5)):
        with canvas.at(x, -10, size, turn):
            weather.lightning(canvas, 0, 0, 660, seed)
    hill(canvas, "0,590 150,560 340,610 900,640 1500,610 1720,550 1920,595", "#181a2c", "#303450", 1)
    canvas.mist(665, 36, "#4a5274", 0.7, 2)
    canvas.glow(960, 630, 56, ELDRITCH, 1.1, stretch=4.2)
    canvas.lay(placed(canvas, whateley.far_ropes(), 0, WIDTH))
    _farm(canvas)
    hill(canvas, "0,730 240,716 520,668 960,644 1400,666 1680,716 1920,780", "#080c0c", "#34484a", 2)
    _stones(canvas, "452,690,104,-6 540,672,80,4 1386,672,84,-3 1470,692,110,9", [FLASH])
    canvas.paint(canvas.area(oval(960, 696, 350, 20), soft=12), "#020404", 0.9)
    canvas.lay(placed(canvas, whateley.body(), 370, 1180))
    glare = linear("#68b89c") * np.exp(-((canvas.distance(960, 730) / 430) ** 2))[..., None]
    canvas.mist(738, 24, glare + linear("#1c2830"), 0.75, 6)
    for places, side in (("350,770,170,-8 50,850,260,6", 1), ("1610,770,165,-13 1820,850,300,5", -1)):
        _stones(canvas, places, [FLASH, Lamp((side, 0, 0.1), "#70d8b0", 0.6)])
    bluff(canvas, "-20,830 300,790 620,768 900,754 1240,762 1600,790 1940,836", "#8090b0", (940, 750))
    _witnesses(canvas)
    weather.rain(canvas)
    canvas.light *= (1 - 0.75 * ramp(canvas.y, 760, 980))[..., None]
    return canvas.print(hatching=0.06)
