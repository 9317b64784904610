"""Arkham's opening: the Surveyor's notes stream out of her empty attic."""

from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import points_at, travelled
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import drawn
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import people, props
from tools.art.story.brushes import finished, page, sculpted

GLOW = (1200, 300)
BOARDS, BEAM = Finish("#6c5c48", 0.16), Finish("#54402c")
LEFT, RIGHT, SILL, LINTEL, WALL = -0.42, 1.42, 0.84, 2.1, 4.0


def _arkham(canvas: Canvas) -> None:
    canvas.gradient({0: "#0a1424", 240: "#16303c", 400: "#2c5450"})
    sky.stars(canvas, 380)
    canvas.glow(*GLOW, 90, ELDRITCH, 0.55, stretch=1.4)
    sky.clouds(canvas, ramp(canvas.y, 340, 100) * 0.8 - 0.8, GLOW, "#101c26", "#80f0c0", 8)
    canvas.rays(*GLOW, 80, ELDRITCH, 0.4)
    canvas.glow(*GLOW, 60, "#c0ffe0", 3, stretch=0.1)
    canvas.paint(
        canvas.area("600,400! 800,352 1000,368 1200,376 1400,346 1600,380! 1600,700! 600,700!"), "#1e3c3c"
    )
    stage = Stage(eye=17, horizon=350)
    town.quarter(stage, range(84, 330, 18), lambda x, z: 0 if -0.16 < x / z < 0.45 else None, 0.3, 3)
    town.steeple(town.Plot(stage, (9, 0, 200), 0.5, 1))
    town.steeple(town.Plot(stage, (88, 0, 310), 0.5, 1))
    canvas.lay(stage.render(Lamp((0.3, 0.8, 0.4), "#98d8c8", 3.2), "#485468", "#346858", 360))


def _attic(canvas: Canvas) -> None:
    stage, random = Stage(eye=1.45, horizon=372), Random(2)
    for x0, y0, x1, y1 in (
        (-3, 0, LEFT, 3),
        (RIGHT, 0, 3, 3),
        (LEFT, 0, RIGHT, SILL),
        (LEFT, LINTEL, RIGHT, 3),
    ):
        stage.face([(x0, y0, WALL), (x1, y0, WALL), (x1, y1, WALL), (x0, y1, WALL)], BOARDS)
    stage.face([(-4, 0, 2), (4, 0, 2), (4, 0, WALL), (-4, 0, WALL)], Finish("#5a4834", 0.14, 1.3))
    for eave, ridge in ((-2.75, -0.75), (2.75, 1.3)):
        stage.face(
            [(eave, 0.7, 2), (eave, 0.7, WALL), (ridge, 2.8, WALL), (ridge, 2.8, 2)], Finish("#54483a", 0.13)
        )
        for z in (3.9, 3.3, 2.7):
            stage.face([(eave, 0.7, z), (ridge, 2.8, z), (ridge, 2.6, z), (eave, 0.5, z)], BEAM)
            stage.face([(eave, 0.5, z), (ridge, 2.6, z), (ridge, 2.6, z + 0.1), (eave, 0.5, z + 0.1)], BEAM)
    frame = Finish("#948a70")
    for x, swing in ((LEFT, -0.1), (RIGHT, 0.13)):
        stage.block((x - 0.05, SILL, 3.93), (x + 0.05, LINTEL, 4.1), frame)
        casement = town.Plot(stage, (x, SILL, 4.1), -1.57 + (0.55 if swing < 0 else 0.02))
        for along in (0.03, 0.4, 0.8):
            casement.panel(along, 0, 0, 0.022, LINTEL - SILL, frame)
        for up in (0, 0.41, 0.82, 1.21):
            casement.panel(0.4, up, 0, 0.4, 0.03, frame)
    stage.block((LEFT - 0.12, SILL - 0.06, 3.82), (RIGHT + 0.12, SILL, 4.1), frame)
    stage.block((LEFT - 0.1, LINTEL, 3.9), (RIGHT + 0.1, LINTEL + 0.1, 4.1), frame)
    stage.block((-2.1, 0.76, 3.1), (-0.75, 0.81, 3.95), Finish("#7a5434"))
    for x in (-2.05, -1.2):
        stage.block((x, 0, 3.15), (x + 0.4, 0.76, 3.9), Finish("#54382a", 0.19))
    for n in range(5):
        x, y = -1.82 + random.uniform(0, 0.06), 0.81 + n * 0.055
        stage.block((x + 0.01, y, 3.5), (x + 0.3, y + 0.04, 3.7), Finish("#b8a478", 0.01))
        stage.block((x, y + 0.04, 3.49), (x + 0.31, y + 0.055, 3.7), Finish(("#6a2c28", "#3c4a3a")[n % 2]))
    for y in (0.5, 0.95):
        stage.block((1.85, y - 0.04, 3.75), (2.6, y, WALL), BEAM)
        for x in np.arange(1.88, 2.3, 0.06):
            cover = Finish(random.choice(["#8a4c40", "#5c6a52", "#8a744c"]), 0.09)
            stage.block((x, y, 3.8), (x + 0.05, y + random.uniform(0.2, 0.3), WALL), cover)
    stage.light((1.6, 1.1, 3.2), "#80c0b0", 1.2, 1.6)
    stage.light((-1.3, 1.2, 3.35), "#ffb458", 3.6, 2.5)
    stage.light((0.6, 1.6, 4.3), "#60e8b0", 1.6, 2.9)
    canvas.lay(stage.render(Lamp((0, 1, 0), "#405058", 0.3), "#282c34", "#000", 99))
    pins = ((470, 320), (560, 225), (660, 270), (575, 365), (690, 170))
    for seed, (x, y) in enumerate(pins):
        with canvas.at(x, y, 31, seed * 37 % 22 - 10):
            page(canvas, seed, linear("#d8a868", 0.62 - seed * 0.07), 0.2)
    heads = np.array(pins) - (0, 32)
    canvas.paint(canvas.lines([heads[[0, 1, 2, 3, 0, 2, 4, 1, 3]]], 1.6), "#8c2020")


def _stream(canvas: Canvas) -> None:
    flight = drawn(
        "540,590,32 670,580,34 860,520,31 960,360,23 1080,225,16 1230,200,11 1320,240,8 1290,300,5.5 1200,305,1.5"
    )
    random, length = np.random.default_rng(5), travelled(flight)[-1]
    wind = [flight[14:, :2] + random.normal(0, 0.9, 2) * flight[14:, 2:] for _ in range(9)]
    canvas.shine(canvas.lines(wind, 1.6, 1, taper=True), "#90f0c8", 0.12)
    for seed, share in enumerate(np.linspace(1, 0.002, 66) ** 0.64):
        x, y, size = points_at(flight, np.array([share * length]))[0]
        paper = linear("#f0cc90") + (linear("#d0f0d0") - linear("#f0cc90")) * ramp(share, 0.1, 0.55)
        across, down = random.normal(0, size * 1.3, 2)
        with canvas.at(x + across, y + down, size * 0.9, random.uniform(0, 180), random.uniform(0.5, 1)):
            page(canvas, seed, paper * random.uniform(0.5, 1))


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _arkham(canvas)
    _attic(canvas)
    lamps = [Lamp((-0.8, -0.2, 0.5), "#ffc070", 1.7, shadows=True), Lamp((0.8, -0.4, -0.4), "#70f0b8", 2.6)]
    canvas.paint(canvas.lines(["770,116 1590,116"], 7), "#14120e")
    with sculpted(canvas, (1340, 90, 1640, 760), [Lamp((-1, -0.2, 0.3), "#80d8b8", 0.7)], "#20242a") as clay:
        clay.slab(
            "1440,110! 1560,110! 1570,400 1600,700! 1520,690 1440,640 1370,560! 1430,400",
            Stuff("#8c8878"),
            0,
            20,
        )
        people.folds(
            clay,
            [f"{1452 + n * 22},100 {1450 + n * 25},400 {1388 + n * 46},{590 + n * 30}" for n in range(5)],
            14,
        )
    _stream(canvas)
    with sculpted(canvas, (380, 170, 1040, 980), lamps, "#34363a") as clay:
        with clay.at(450, 625, 4.4):
            props.oil_lamp(clay)
        with clay.at(800, 950, 4.2):
            props.theodolite(clay)
    canvas.glow(450, 486, 70, "#ffa848", 0.5)
    canvas.motes(620, 420, 190, 110, "#a08050", 46, 1)
    return finished(canvas)
