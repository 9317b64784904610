"""The title: Cthulhu rises off the harbour. The left of the picture stays calm for the menu."""

import math

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.staging import Actor, Lighting, hang_lantern, perform
from tools.art.common.colour import linear
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp
from tools.art.easel.shapes import tendril
from tools.art.scenes import colossus, figures, sky, town
from tools.art.scenes.bluff import bluff
from tools.art.scenes.harbour import lighthouse, schooner
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage

MOON = (1290, 290)
HORIZON, WATERLINE = 655, 715


def _rising(canvas: Canvas) -> None:
    clay = Clay(1220, 740, 1.4)
    with clay.at(570, 335, 0.9, -3):
        colossus.wing(clay, "120,40 270,-90 330,-225", "660,-240 680,0 580,200 410,290", 1)
        with clay.at(0, 0, side=-1):
            colossus.wing(clay, "120,40 250,-80 290,-215", "540,-190 560,20 480,190 350,270", 2)
        colossus.trunk(clay)
        colossus.arm(clay, "215,85 320,270 300,470", 0)
        with clay.at(0, 0, side=-1):
            colossus.arm(clay, "215,85 335,215 365,315", -20)
        with clay.at(-8, 0, 1.1, -4, side=0.95):
            colossus.head(clay)
            eyes = clay.pixels(np.array(colossus.EYES)) / clay.scale
    for x, heading, length, seed, curl in ((1010, -80, 300, 3, -7), (1110, -95, 170, 5, 7)):
        clay.tentacle(
            tendril((x, 740), heading, length, seed, curl), colossus.HIDE, 60, length / 13, colossus.SUCKER
        )
    colossus.encrust(clay)
    lamps = [
        Lamp((0.6, -0.7, -0.35), "#d4ecc0", 3.2),
        Lamp((-0.8, -0.5, -0.4), "#b5e0c0", 2.2),
        Lamp((-0.5, -0.75, 0.4), "#8fb8b0", 0.55, shadows=True),
        Lamp((-0.4, 0.9, 0.2), "#ffa858", 0.3),
    ]
    canvas.lay(clay.fire(lamps, "#28363a"), 700)
    for x, y in eyes:
        canvas.glow(x + 700, y, 24, ELDRITCH, 0.32, stretch=1.5)


def _runoff(canvas: Canvas) -> None:
    """The sea pours off him as he rises."""
    threads = ramp(canvas.noise(150, 4, 4, stretch=0.025), 0.3, 1.8)
    falls = sum(
        np.exp(-(((canvas.x - x) / wide) ** 2)) * ramp(canvas.y, top, top + 90)
        for x, top, wide in (
            (1040, 520, 40),
            (1480, 500, 40),
            (1280, 580, 130),
            (870, 470, 16),
            (1660, 530, 14),
        )
    )
    canvas.shine(canvas.everywhere(threads * falls), "#b4d0b4", 0.13)


def _shore(x: float, z: float) -> float | None:
    inland = (
        min(40 - (z - 170) * 0.52 + 12 * math.sin(z / 30) - x, 200) if z > 185 else 40 + (185 - z) * 1.8 - x
    )
    return None if inland < 0 else min(inland * 0.1, 15) * min(1, (z - 60) / 220)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#091014", 400: "#111e22", HORIZON: "#1f3232"})
    sky.stars(canvas, 560)
    canvas.glow(*MOON, 340, "#9dba8c", 0.75)
    canvas.glow(1330, 620, 150, "#7fae90", 0.4, stretch=3)
    sky.moon(canvas, *MOON, 250, "#e2e9b4")
    sky.clouds(
        canvas, 0.25 - 1.3 * ramp(canvas.distance(*MOON, 1.2), 420, 140), MOON, "#111b1f", "#c5d6a0", 31
    )
    sky.sea(canvas, HORIZON, HORIZON, "#101c1f")
    backdrop = canvas.light.copy()
    _rising(canvas)
    haze = linear("#182628") + linear("#6f9480") * np.exp(-(((canvas.x - 1310) / 480) ** 2))[..., None] * 0.8
    canvas.paint(canvas.everywhere(ramp(canvas.y, 380, 790) * 0.42), haze)
    canvas.mist(545, 30, haze * 1.1, 0.17, 15)
    _runoff(canvas)
    sky.sea(canvas, HORIZON, WATERLINE, "#14242a", 0.55)
    canvas.paint(canvas.everywhere(ramp(canvas.y, WATERLINE, 900) * 0.4), backdrop)
    sky.surf(canvas, 1270, WATERLINE, 480, "#b4d0b4")
    canvas.mist(675, 42, haze, 0.55, 6)
    lighthouse(canvas, 1630, 826)
    for x, y, size, turn in ((1150, 768, 0.5, -9), (1310, 806, 0.75, 6)):
        with canvas.at(x, y, size, turn):
            schooner(canvas)

    stage = Stage(eye=36, horizon=HORIZON)
    stage.face([(-200, -1, 60), (200, -1, 60), (40, -1, 180), (-200, -1, 460)], town.DARK_GLASS)
    stage.face([(0, -0.9, 60), (200, -0.9, 60), (140, -0.9, 125), (0, -0.9, 170)], town.DARK_GLASS)
    lamps = town.quarter(stage, range(112, 460, 19), _shore, 0.4, 4)
    for place, size in (((-27, 5, 205), 1.15), ((-78, 9, 330), 1.15), ((47, 0, 138), 0.8)):
        town.steeple(town.Plot(stage, place, 0.5, size))
        stage.light((place[0] + 2, place[1] + 12, place[2] - 10), "#ffab4a", 2.4, 24)
    canvas.lay(stage.render(Lamp((0.5, 0.7, 0.4), "#a9cdb8", 1.7), "#303e48", haze * 0.6, 640))
    for lamp in lamps:
        x, y = stage.project(lamp)
        canvas.glow(x, y, 5200 / lamp[2], "#ff9f45", 0.02)
    canvas.mist(790, 34, haze, 0.16, 7)
    canvas.mist(1010, 70, haze * 0.5, 0.1, 9)
    canvas.light *= (0.09 + 0.91 * ramp(canvas.x, 480, 1020))[..., None]
    # A bank of fog sets the watchers off against the town.
    bank = np.exp(-((canvas.distance(910, 850, 2.4) / 80) ** 2)) * (
        0.8 + 0.22 * canvas.noise(26, 2, 5, stretch=4)
    )
    canvas.paint(canvas.everywhere(bank), "#5a7468", 0.7)
    _watchers(canvas)
    return canvas.print()


def _watchers(canvas: Canvas) -> None:
    crest = "-20,880 200,905 480,935 700,925 820,903 960,897 1062,902! 1040,940 1075,985 1090,1040 1170,1100"
    bluff(canvas, crest, "#7fa08c", (1020, 898))
    bearer = Actor(company.LIGHTING_THE_WAY, company.DETECTIVE, 1020, 904, 1, -14, -0.7)
    watchers = [
        Actor(company.LEANING_ON_A_CANE, company.DOCTOR, 800, 910, 0.9, -20, -0.7),
        Actor(company.WATCHING, company.DRIVER, 868, 904, 0.94, -45, -0.7),
        Actor(company.RECOILING, company.REPORTER, 932, 902, 0.9, -10, -0.8),
        bearer,
    ]
    moonlight = Lamp((0.3, -1, -0.5), "#b5e0c0", 1.2)
    perform(canvas, watchers, Lighting((1200, 780), "#ffbe66", 2.6, 0.25, "#1c2226", (moonlight,)))
    hang_lantern(canvas, *bearer.grip(1), 1.15)
    figures.dead_tree(canvas, 60, 910, 330, 12, "#040708")
