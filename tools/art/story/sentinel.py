"""Sentinel Hill: the track that leads to it from the burst barn, and what stands there when the lines cross."""

from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.staging import Actor, Lighting, hang_lantern, perform
from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.easel.shapes import around, tendril
from tools.art.old_ones.anatomy import curl, eye, finger
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.skins import Skin
from tools.art.scenes import figures, sky, town, weather
from tools.art.scenes.bluff import bluff
from tools.art.scenes.land import hill
from tools.art.scenes.sculpture import cast, placed
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage
from tools.art.story import valley
from tools.art.story.brushes import below, finished, gulls, mask, tint
from tools.art.story.country import grass, set_theodolite

HIDE = Skin("#7c7478", "hide", 1.3, 0.8, 0.4, mottle="#504858")
NAIL = Skin("#b8a484", "sinew", 0.4, 0.6, 0.9, mottle="#786448")
FEELER = Skin("#5c6864", "rings", 0.8, 0.4, 0.8, mottle="#384440")
LIGHTS = Lights("#b8c4ff", "#ffb868", "#282c48", "#c8ccff", 2.4, 0.9, (340, 260, 380))


def _hill(canvas: Canvas, x: float, y: float, size: float, light: Field) -> None:
    """Its bare crown is at (x, y), inside a ring of stones."""
    across = (canvas.x - x) / size
    crest = y + size * (150 * (1 - bell(np.abs(across) ** 1.3, 0, 1250)) + np.abs(across) * 0.04)
    rock = canvas.noise(60 * size, 8, 6, 1.6)
    relief = 0.35 + ramp(rock - canvas.warped(rock, 2, 4), -0.3, 0.6)
    body = ramp(canvas.y - crest + rock * 2, -1, 1) * ramp(canvas.y, y + size * 200, y + size * 140)
    canvas.paint(canvas.everywhere(body), light * relief[..., None])
    for n, (a, b) in enumerate(around(x, y + size * 14, size * 84, size * 8, 11)):
        with canvas.at(a, b, size * (0.8 + n * 7 % 5 / 10), n * 37 % 15 - 7):
            canvas.paint(canvas.area(points("-6,2 -7,-22 -2,-31 5,-27 7,2")), "#0a0e10")


def _barn(stage: Stage) -> None:
    """Board by board. Those that were in the way have gone, and their neighbours are bent outwards."""
    plot, random = town.Plot(stage, (-10.5, 0, 31), -0.62), Random(3)
    gable = np.array([(-5.5, 5), (-3.6, 8.4), (0, 10.4), (3.6, 8.4), (5.5, 5)])
    beam = Finish("#4c4034")

    def board() -> Finish:
        return Finish(random.choice(("#7c382c", "#6c3028", "#84483a", "#5c4a40")))

    for x in np.arange(-5.5, 5.4, 0.36):
        top, torn = np.interp([x, x + 0.33], *gable.T), 8 * np.sqrt(max(0, 1 - (x / 4.2) ** 2))
        low = torn * random.uniform(0.75, 1.1)
        out, splay = random.uniform(0.2, 2.4) * (torn > 0), x * random.uniform(0, 0.2) * (torn > 0)
        foot = [
            (x + splay, low, -out),
            (x + splay + 0.33, low + random.uniform(-0.5, 0.5) * (torn > 0), -out),
        ]
        plot.face([*foot, (x + 0.33, top[1], 0), (x, top[0], 0)], board())
        plot.face([(x, 0, 13), (x + 0.3, 0, 13), (x + 0.3, top[1], 13), (x, top[0], 13)], beam)
    for z in np.arange(0, 13, 0.4):
        for x in -5.5, 5.5:
            bulge = x * (1 + random.random() ** 4 * 0.25)
            plot.face([(bulge, 0, z), (bulge, 0, z + 0.34), (x, 5, z + 0.34), (x, 5, z)], board())
        for (ax, ay), (bx, by) in pairwise(gable * (1.07, 1.01)):
            lift = random.uniform(0.3, 2.2) * (z < 6 and random.random() < 0.4)
            slats = [
                (ax, ay + lift, z - 0.5),
                (bx, by, z - 0.5),
                (bx, by, z - 0.12),
                (ax, ay + lift, z - 0.12),
            ]
            plot.face(slats, Finish(random.choice(town.ROOFS), 0.3))
    for z in 2, 5.5, 9:
        plot.panel(0, 5, z, 5.4, 0.3, beam)
        for x in -3.4, 3.4:
            plot.panel(x, 0, z, 0.16, 8.4, beam)
    for _ in range(70):
        place = plot.world([(random.gauss(0, 4.5), 0.1, -random.uniform(0, 8))])[0]
        long, raised = random.uniform(0.8, 2.6), random.random() ** 3 * 1.8
        plank = [(0, 0, 0), (long, raised, 0), (long, raised + 0.14, 0.3), (0, 0.14, 0.3)]
        town.Plot(stage, tuple(place), random.uniform(0, 6)).face(plank, board())
    stage.light(tuple(plot.world([(0, 1, 4)])[0]), ELDRITCH, 7, 13)
    stage.light((-2, 3, 22), "#ffc080", 3.4, 15)


def track() -> Image.Image:
    canvas, (top_x, top_y), moon = Canvas(WIDTH, HEIGHT), (1230, 252), (1230, 140)
    canvas.gradient({0: "#141c28", 200: "#2c4444", 340: "#68806c"})
    sky.stars(canvas, 300)
    canvas.glow(*moon, 200, "#c8d8a0", 0.55, stretch=1.6)
    sky.moon(canvas, *moon, 122, "#f0e8b8", 1.3)
    sky.clouds(canvas, ramp(canvas.distance(*moon, 2), 60, 330) * 1.3 - 1.35, moon, "#1c2830", "#d8e8b0", 12)
    # It shows only by what it does to the moon.
    with canvas.at(top_x, top_y):
        arms = [tendril((n * 6, -60), -84 + n * 15, 90 + n * 53 % 130, n + 9, 9) for n in range(-8, 9)]
        body = mask(canvas, canvas.area("-56,14 -72,-40 -50,-84 -20,-100 10,-128 46,-104 68,-50 56,14"))
        body = np.maximum(body, mask(canvas, canvas.lines(arms, 13, taper=True)))
    lens = canvas.blur(body, 3)
    down, across = np.gradient(lens, 1 / canvas.scale)
    wobble = canvas.noise(22, 4, 2) * lens * 12
    canvas.light = (
        canvas.warped(canvas.light, across * 160 + wobble, down * 160) * (1 - 0.85 * lens)[..., None]
    )
    haze = linear("#34484c") + tint(np.exp(-canvas.distance(top_x, 300, 2) / 170), "#a8c090", 0.5)
    stage = Stage(eye=130, horizon=340)
    valley.view(canvas, stage, (0.2, 0.8, 0.5), (linear("#c8e0c0", 1.1), linear("#405060", 0.8)), haze, False)
    _hill(canvas, top_x, top_y, 1, haze * 0.3)
    near = ((canvas.y - top_y) / 400).clip(0.01)
    aside = (canvas.x - top_x + near * 560) / (5 + near**1.5 * 105) + canvas.noise(16, 3, 3) * 0.07
    on_track = ramp(canvas.y, top_y + 14, top_y + 26)
    prints = np.hypot((np.abs(aside) - 0.42) / 0.3, ((np.log(near) * 9 + (aside > 0) * 0.5) % 1 - 0.5) / 0.32)
    canvas.paint(canvas.everywhere(ramp(np.abs(aside), 1.35, 1.05) * on_track), "#080c0c", 0.75)
    slime = (
        tint(0.5 + 0.1 * canvas.noise(20, 5, 3, 2), "#94906c", 0.55)
        * (1 - 0.8 * ramp(prints, 1.2, 1))[..., None]
    )
    slime += tint(ramp(prints, 0.85, 0.6), ELDRITCH, 0.09)
    canvas.paint(canvas.everywhere(ramp(np.abs(aside), 1.03, 0.95) * on_track), slime)
    canvas.mist(400, 16, haze * 1.3, 0.3, 3)
    gulls(canvas, 1480, 190, 22, "#0c1014")
    pasture = linear("#242c28") + tint(np.exp(-canvas.distance(760, 640, 3) / 80), "#88b890", 0.4)
    gouge = ramp(np.abs(aside), 1.4, 1.1)
    brow = below(canvas, "-20,540 300,556 640,584 900,610 1300,626 1600,600 1940,570")
    canvas.paint(canvas.everywhere(brow * np.maximum(1 - gouge, ramp(canvas.y, 640, 720))), pasture * 0.5)
    canvas.paint(canvas.area("100,590 500,570 800,620 760,720 300,790 -40,700", soft=22), "#06090a", 0.85)
    farm = Stage(eye=3.4, horizon=500)
    _barn(farm)
    canvas.lay(farm.render(Lamp((0.8, 0.6, 0), "#b8d8b0", 1.5), "#242c38", haze, 900))
    canvas.glow(480, 570, 90, ELDRITCH, 0.03)
    canvas.mist(670, 26, "#487060", 0.14, 8)
    figures.dead_tree(canvas, 1830, 620, 520, 5, "#0a0e10")
    bearer = Actor(company.LIGHTING_THE_WAY, company.DETECTIVE, 1520, 800, 2.75, -172, 0.4)
    party = [Actor(company.RECOILING, company.REPORTER, 1690, 780, 2.45, 170, 0.4), bearer]
    perform(
        canvas,
        party,
        Lighting((1300, 380), "#ffc078", 3, 0.5, others=(Lamp((-0.3, -1, -0.4), "#d0e8b8", 2),)),
    )
    hang_lantern(canvas, *bearer.grip(1), 2.5)
    grass(canvas, (690, 1000), 480, 1300, pasture, 1900)
    return finished(canvas)


@cache  # Both sizes come from one sculpture.
def _hand() -> Field:
    """The thumb bears down on the hill, and the fingers steady it among the hills beyond."""
    clay = Clay(7)
    for path in (
        "760,70,-90,50 890,120,-80,36 960,240,-70,28 975,350,-70,22 955,450,-70,1",
        "720,110,-60,54 820,170,-40,42 868,300,-30,33 866,420,-30,26 836,520,-30,1",
        "660,130,-30,58 724,200,0,46 748,330,10,36 730,440,10,28 690,540,10,1",
        "590,130,-10,60 620,210,20,46 618,320,30,37 590,410,30,29 548,490,30,1",
    ):
        finger(clay, path, HIDE)
    clay.limb("760,-140,-60,130 690,-10,-50,128 650,80,-40,122", HIDE, 26)
    for x, y in (620, 200), (722, 190), (816, 160):
        clay.limb(
            [(690 + (x - 720) * 0.3, -40, 62, 8), ((x + 690) / 2, 80, 66, 11), (x, y, 26, 14)], HIDE, 14
        )
    for n, (x, y) in enumerate(((420, 190), (452, 160), (484, 150), (516, 130), (548, 124), (398, 226))):
        clay.limb(curl(clay, [(x, y - 20, 0, 12)], 84, 130 + n * 37 % 90, 3), FEELER, steps=2)
    clay.limb("600,20,0,96 480,80,20,84 396,130,40,66", HIDE, 22)
    clay.limb("396,130,40,76 346,196,46,64 304,262,54,74", HIDE, 10)
    clay.limb("304,262,54,74 298,340,54,70 310,420,54,82", HIDE, 8)
    clay.slab("262,346 304,328 348,344 360,410 352,466 306,478 262,466 252,410", 128, 16, NAIL, 2)
    for x, y, size in (
        (372, 190, 15),
        (452, 96, 24),
        (296, 276, 21),
        (530, 56, 14),
        (404, 128, 11),
        (334, 236, 9),
    ):
        eye(clay, x, y, size, ELDRITCH, HIDE, tilt=30)
    clay.weather()
    return cast(clay, LIGHTS, 0.1)


def thumb() -> Image.Image:
    canvas, heart = Canvas(WIDTH, HEIGHT), (990, 400)
    canvas.gradient({0: "#14162c", 240: "#383858", 420: "#806470", 520: "#c08860"})
    sky.stars(canvas, 380)
    canvas.glow(1080, 300, 280, "#9890e0", 0.55)
    weather.lightning(canvas, 700, -10, 520, 11)
    hill(canvas, "0,490 300,470 700,520 1400,530 1700,480 1920,500", "#38344c", "#201c28", 3)
    hand = placed(canvas, _hand(), 640, 1160)
    # It is solid only near where the lines cross.
    canvas.lay(hand, visible=1 - 0.5 * ramp(canvas.distance(*heart) + canvas.noise(70, 2, 4) * 40, 380, 820))
    sky.clouds(
        canvas,
        1.3 * ramp(canvas.y, 150, -40) - 1.6 * ramp(canvas.y, 30, 200) - 0.3,
        (800, 200),
        "#1c1c34",
        "#c8ccff",
        19,
    )
    hill(
        canvas, "0,570 400,550 800,600 1150,560 1300,526 1500,540 1700,500 1920,490", "#1c1e2e", "#282438", 5
    )
    lit = linear("#20242c") + tint(np.exp(-canvas.distance(990, 520, 2.2) / 60), "#d8c090", 0.25)
    _hill(canvas, 990, 500, 1.6, lit)
    random = np.random.default_rng(3)
    for heading in np.linspace(-1, 1, 9):
        crack = np.cumsum(
            random.normal((heading * 13, 6 - abs(heading) * 1.5), (6, 2), (17, 2)), 0
        ) + np.array([990 + heading * 60, 516])
        canvas.shine(canvas.lines([crack], 8, 5, taper=True), ELDRITCH, 0.16)
        canvas.shine(canvas.lines([crack], 2.2, taper=True), ELDRITCH, 0.6)
    canvas.mist(650, 30, "#585870", 0.4, 6)
    hill(canvas, "0,1200 1200,820 1480,660 1690,606 1920,620", "#0e1018", "#201c28", 7)
    bluff(canvas, "-20,690 200,716 480,750 700,800 1000,860 1400,900 1940,920", "#b8a0a8", (420, 740))
    flash = Lighting(heart, "#d8d0ff", 3.6, 0.4)
    for x, y, size, side, costume in (
        (640, 578, 0.36, 1, company.DOCTOR),
        (1760, 612, 0.8, -1, company.DRIVER),
        (250, 750, 2.9, 1, company.REPORTER),
    ):
        stand = round(x + side * 60 * size)
        set_theodolite(canvas, stand, y, size * 0.98, flash, side)
        perform(canvas, [Actor(company.SIGHTING, costume, x, y, size, 90 - side * 90, -side * 0.6)], flash)
        lens = stand + side * 25 * size, y - 154 * size
        canvas.shine(canvas.lines([np.array([lens, heart])], 9, 7), "#ffb050", 0.4)
        canvas.shine(canvas.lines([np.array([lens, heart])], 1.6), "#ffe8b0", 1.8)
        canvas.glow(*lens, 4 + size * 2, "#ffe0a0", 3)
    canvas.glow(*heart, 12, "#ffe0a0", 2.5)
    return finished(canvas)
