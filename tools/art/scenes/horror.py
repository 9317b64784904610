"""The Dunwich Horror, made visible among the stones of Sentinel Hill."""

import numpy as np
from PIL import Image

from tools.art.common.colour import GAMMA, gradient, linear
from tools.art.common.curves import points
from tools.art.common.fields import ramp, sample
from tools.art.common.noise import fine_tile
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import drawn, sigil
from tools.art.scenes import figures, weather, whateley
from tools.art.scenes.bluff import bluff
from tools.art.scenes.land import hill
from tools.art.scenes.sculpture import placed
from tools.art.scenes.stage import HEIGHT, WIDTH

EYE = (1010, 215)
STORM = {0: "#07070f", 0.25: "#1e1c38", 0.5: "#484670", 0.75: "#8e94b8", 1: "#e4f0f0"}
FLASH = Lamp((0.8, -0.6, -0.25), "#b8c8ff", 2.2)
STONE = Stuff("#6c6c68", rough=2.4)


def _storm(canvas: Canvas) -> None:
    """Banks of cloud wheel about a hole in the sky, which lights their inner edges."""
    away = canvas.distance(*EYE, 1.7) + 30
    turn = np.arctan2(canvas.y - EYE[1], (canvas.x - EYE[0]) / 1.7) * 1024 / np.pi + np.log(away) * 420
    depth, tile = np.log(away) * 430 + canvas.noise(70, 5, 5) * 9, fine_tile(8, 110, 2.15, 1.6)
    cloud, inner = sample(tile, turn, depth), sample(tile, turn, depth - 11)
    lining = ramp(cloud, -0.7, 0.9) - ramp(inner, -0.7, 0.9)
    light = np.exp(-((away / 430) ** 1.7)) + 0.1
    light += sum(0.3 * np.exp(-canvas.distance(x, 130, 0.8) / 210) for x in (250, 1700))
    canvas.light[:] = gradient(light * (0.95 - ramp(cloud, -0.8, 1) * 0.4 + lining * 0.32), STORM) ** GAMMA


def _stones(canvas: Canvas, places: str, lamps: list[Lamp]) -> None:
    clay = Clay(WIDTH, 800, 1)
    for index, (x, y, tall, lean) in enumerate(points(places)):
        outline = drawn("-17,6! -20,-40 -15,-88! -2,-100! 13,-93! 18,-52 21,6! 0,9", True, 4)
        outline += np.random.default_rng(int(x)).normal(0, 0.9, outline.shape)
        with clay.at(x, y, tall / 100, lean, (-1) ** index):
            clay.slab(outline, STONE, 0, 9, 0.9, (0.3, 0))
            for row in range(3):
                mark = clay.lines(sigil(0, -72 + row * 22, 7.5, index * 3 + row), 1.1)
                clay.engrave(mark, 2, Stuff(ELDRITCH, glow=0.5))
    clay.raise_by(clay.everywhere(np.abs(clay.noise(22, 4, 4, stretch=0.5)) * 0.5), 6)
    clay.weather(Stuff("#2c3328", rough=3), 24, 0.7)
    canvas.lay(clay.fire(lamps, "#24263a"))


def _witnesses(canvas: Canvas) -> None:
    party = (
        (figures.scholar, 560, 742, 0.46, 1),
        (figures.lantern_bearer, 640, 734, 0.5, 1),
        (figures.woman, 730, 738, 0.47, 1),
        (figures.lantern_bearer, 1210, 746, 0.48, -1),
        (figures.rifleman, 1290, 750, 0.48, -1),
    )
    clay = Clay(900, 140, 3)
    for figure, x, y, size, side in party:
        with clay.at(x - 500, y - 630, size, side=side):
            figure(clay)
    canvas.lay(clay.fire([FLASH, Lamp((0.6, -0.3, 0.2), "#ffb050", 1.1)], "#14141c"), 500, 630)
    for figure, x, y, size, side in party:
        if figure is figures.lantern_bearer:
            canvas.glow(x + 50 * size * side, y - 127 * size, 9, "#ffc060", 2.4)
            canvas.glow(x + 50 * size * side, y - 127 * size, 52, "#ff9c38", 0.3)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _storm(canvas)
    weather.lightning(canvas, 270, -10, 640, 3)
    weather.lightning(canvas, 1690, -10, 640, 12)
    hill(canvas, "0,590 150,545 340,600 900,620 1500,600 1720,540 1920,585", "#23243c", "#3c4064", 1)
    canvas.mist(630, 36, "#4a4e74", 0.7, 2)
    canvas.glow(960, 600, 110, ELDRITCH, 0.75, stretch=3.4)
    hill(canvas, "0,790 240,700 520,642 960,618 1400,640 1680,700 1920,790", "#0b100f", "#4c6a60", 2)
    canvas.glow(960, 655, 36, ELDRITCH, 0.3, stretch=9)
    _stones(canvas, "500,650,110,-5 620,636,90,4 1310,636,95,-3 1430,650,115,7", [FLASH])
    canvas.lay(placed(canvas, whateley.body(), 397, 1126))
    canvas.mist(676, 20, linear("#3c8870") * np.exp(-canvas.distance(960, 676) / 420)[..., None], 0.6, 6)
    for places, side in (("200,745,215,-7 372,722,165,5", 1), ("1560,724,170,-9 1740,752,230,4", -1)):
        _stones(canvas, places, [FLASH, Lamp((side, 0, 0.35), "#70d8b0", 0.8)])
    bluff(canvas, "-20,800 300,764 620,734 900,752 1240,746 1600,776 1940,810", "#8090b0", (660, 738))
    _witnesses(canvas)
    weather.rain(canvas)
    canvas.light *= (1 - 0.75 * ramp(canvas.y, 740, 980))[..., None]
    return canvas.print()
