"""Time runs out: a spent candle, a stopped clock, and the stars come right."""

import math
from random import Random

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, oval, sigil, spiral, tendril
from tools.art.scenes import town
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage

FLAME, WHIRL = (850, 372), (1290, 205)
WOOD = Stuff("#5a3622", gloss=0.5, rough=0.4)
BRASS = Stuff("#c9a050", gloss=0.8, metal=0.85)
WAX = Stuff("#e0c898", gloss=0.4, glow=0.12)
BLACK = Stuff("#14100c", gloss=0.2)


def _night(canvas: Canvas) -> None:
    canvas.gradient({0: "#0a1220", 300: "#14282e", 480: "#2a4a44"})
    away = canvas.distance(*WHIRL)
    arms = np.sin(
        np.arctan2(canvas.y - WHIRL[1], canvas.x - WHIRL[0]) * 3
        + np.log(away + 9) * 7
        + canvas.noise(50, 2, 6) * 0.8
    )
    canvas.shine(canvas.everywhere(ramp(arms, -0.6, 1.2) * np.exp(-away / 120)), ELDRITCH, 0.5)
    random = Random(2)
    for _ in range(170):
        start = random.uniform(0, 360)
        trail = oval(*WHIRL, random.uniform(50, 380), arc=(start, start + random.uniform(4, 18)))[::8]
        canvas.shine(canvas.lines([trail], 1), "#b0e8d8", random.uniform(0.05, 0.3))
        canvas.glow(trail[-1, 0], trail[-1, 1], 1.7, "#e0fff0", random.uniform(0.5, 3))
    with canvas.at(*WHIRL, turn=-14):
        eye = points("-170,0 -90,-62 0,-82 90,-62 170,0 90,62 0,82 -90,62 -170,0")
        canvas.shine(canvas.lines([eye], 1.6), ELDRITCH, 0.8)
        for x, y in eye[:-1]:
            canvas.glow(x, y, 5, "#b0ffd8", 6)
            canvas.glow(x, y, 13, "#b0ffd8", 1.4, stretch=0.1)
        canvas.glow(0, 0, 34, ELDRITCH, 1.2)
        canvas.paint(canvas.area("0,-60! 15,0 0,60! -15,0", soft=1.5), "#010302")
    roofs = Stage(eye=9, horizon=440)
    town.quarter(roofs, range(130, 200, 30), lambda x, z: 0 if x > 0 else None, 0.03, 1)
    town.steeple(town.Plot(roofs, (64, -4, 160), 0.4, 0.8), lit=False)
    canvas.lay(roofs.render(Lamp((0, 1, 0.3), ELDRITCH, 0.2), "#1c262c", "#1c3432", 300))


def _room(canvas: Canvas) -> None:
    stage, random = Stage(eye=0.8, horizon=100), Random(4)
    wall, frame = Finish("#464238", 3, 0.16), Finish("#5a4430")
    for x0, y0, x1, y1 in ((-2, -1, 0.08, 1.2), (1.1, -1, 2, 1.2), (0.08, -1, 1.1, 0.1)):
        stage.face([(x0, y0, 2.5), (x1, y0, 2.5), (x1, y1, 2.5), (x0, y1, 2.5)], wall)
    for x, half in ((0.07, 0.035), (0.4, 0.007), (0.78, 0.007), (1.1, 0.035)):
        stage.block((x - half, 0.1, 2.46), (x + half, 1.2, 2.49), frame)
    for y, half in ((0.1, 0.025), (0.4, 0.009), (0.86, 0.007)):
        stage.block((0.03, y - half, 2.45 - half * 2), (1.14, y + half, 2.49), frame)
    stage.block((-2, -0.1, 0.9), (2, 0, 2.5), Finish("#4c3a2a", 0.21))
    stage.block((-1.8, 0.52, 2.3), (-0.82, 0.55, 2.5), frame)
    for shelf in (0, 0.55):
        x = -1.7
        while x < -0.92:
            thick, tall = random.uniform(0.04, 0.08), random.uniform(0.26, 0.4)
            stage.block(
                (x, shelf, 2.3),
                (x + thick, shelf + tall, 2.48),
                Finish(random.choice(["#6a2c28", "#3c4a3a", "#6a5434"])),
            )
            for band in (0.15, 0.7, 0.85):
                stage.block(
                    (x, shelf + tall * band, 2.295),
                    (x + thick, shelf + tall * band + 0.008, 2.3),
                    Finish("#c9a65a"),
                )
            x += thick + 0.004
    for index, cover in enumerate(("#5a2622", "#34402f", "#5a4428")):
        x, y = 0.72 + index % 2 * 0.04, index * 0.062
        stage.block((x + 0.01, y, 1.99), (x + 0.35, y + 0.05, 2.2), Finish("#b8a478", 0.008))
        stage.block((x, y + 0.05, 1.98), (x + 0.36, y + 0.062, 2.21), Finish(cover))
    stage.light((-0.16, 0.45, 1.95), "#ffb458", 3.6, 1.7)
    stage.light((0.6, 0.6, 2.3), "#50e0a8", 0.7, 1.3)
    canvas.lay(stage.render(Lamp((0, 1, 0), "#405058", 0.2), "#202428", "#000", 99))
    for _ in range(30):
        _note(canvas, stage, random)


def _note(canvas: Canvas, stage: Stage, random: Random) -> None:
    x, z, turn = random.uniform(-0.95, 0.6), random.uniform(1.4, 2.3), random.uniform(-0.9, 0.9)
    spin = np.array([[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]])
    sheet = box(-0.1, -0.13, 0.1, 0.13)
    marks = (
        [oval(0, 0.05, 0.055), np.array(around(0, 0.05, 0.055, 0.055, 7))[np.arange(8) * 3 % 7]]
        if random.random() < 0.4
        else []
    )
    for row in np.arange(-0.11, -0.02 if marks else 0.115, 0.022):
        for start in (-0.085, -0.028, 0.03):
            run = np.linspace(start, start + random.uniform(0.03, 0.052), 14)
            marks.append(np.column_stack([run, [row + random.uniform(-0.005, 0.005) for _ in run]]))
    outline, *writing = (
        stage.project(np.insert(line @ spin + (x, z), 1, 0, axis=1)) for line in (sheet, *marks)
    )
    canvas.paint(canvas.area(outline + np.array([0, 4]), soft=4), "#050302", 0.7)
    patch = canvas.area(outline)
    candlelight = np.exp(-canvas.distance(FLAME[0], 600, 1.8) / 180) * (1 + 0.13 * canvas.noise(40, 3, 4, 2))
    canvas.paint(
        patch, (candlelight[patch.window][..., None] + 0.006) * linear("#f0c484", random.uniform(0.6, 1))
    )
    canvas.paint(canvas.lines(writing, 1.3), "#1d120a", 0.92)


def _clock(clay: Clay) -> None:
    clay.slab("-140,-30! -132,-250 -96,-346 0,-392 96,-346 132,-250 140,-30!", WOOD, 0, 18)
    clay.wire("-150,-244 -108,-356 0,-404 108,-356 150,-244", WOOD, 16, 13)
    for y, half in ((-44, 158), (-22, 172)):
        clay.slab(box(-half, y, half, y + 22), WOOD, 34, 8)
    clay.lathe("1,-470 7,-446 18,-432 7,-418! 22,-408", BRASS, 14)
    for _ in clay.mirrored():
        with clay.at(138, 0):
            clay.lathe("1,-290 13,-262 8,-250! 18,-240 11,-226! 13,-70! 19,-58 19,-44", BRASS, 22)
        clay.wire(spiral(92, -84, 22, 2), BRASS, 20, 4)
    clay.engrave(clay.area("-54,-56! -50,-106 0,-120 50,-106 54,-56!"), 12, BLACK)
    clay.wire("0,-116 0,-84", BRASS, 10, 3)
    clay.puff(oval(0, -80, 19), BRASS, 10, 0.4)
    with clay.at(0, -244):
        clay.slab(oval(0, 0, 106), Stuff("#e2d2a8", glow=0.1), 18, 2)
        clay.wire(oval(0, 0, 108), BRASS, 22, 8)
        clay.coat(clay.lines([oval(0, 0, 96), oval(0, 0, 88), oval(0, 0, 58)], 1.2), BLACK)
        for minute in range(60):
            with clay.at(0, 0, turn=minute * 6):
                clay.coat(
                    clay.lines(["0,-96 0,-88"], 1.2)
                    if minute % 5
                    else clay.area(points("-5,-85 5,-85 0,-61")),
                    BLACK,
                )
        for turn, length in ((-2, 58), (-22, 88)):
            with clay.at(0, 0, turn=turn):
                clay.slab(
                    points(
                        f"-3,16 -2,{26 - length} -8,{20 - length} 0,{-length} 8,{20 - length} 2,{26 - length} 3,16"
                    ),
                    BLACK,
                    24,
                    2,
                )
        clay.ball(0, 0, 24, 7, BRASS)
        clay.engrave(
            clay.lines(
                [
                    points(run)
                    for run in (
                        "98,30 52,34 20,60 -10,100",
                        "52,34 46,-10 70,-72",
                        "52,34 -14,26 -90,48",
                        "52,34 60,84",
                    )
                ],
                1.3,
            ),
            1,
        )


def _candle(clay: Clay) -> None:
    clay.wire(oval(96, -32, 24, 22), BRASS, 0, 6)
    clay.slab(oval(0, -14, 96, 26), BRASS, 0, 9)
    clay.lathe("44,-118 40,-108 22,-102! 24,-76 11,-66! 20,-50 11,-36! 38,-16 30,-8", BRASS, 12)
    clay.puff("-30,-116! -29,-180 -22,-188 -6,-174 16,-172 29,-160 32,-116!", WAX, 20)
    for x, top, end in (
        (-28, -178, -92),
        (-12, -172, -128),
        (8, -168, -70),
        (28, -160, -30),
        (40, -118, -74),
        (-40, -118, -56),
    ):
        clay.tube(f"{x},{top},40,5 {x + 2},{(top + end) / 2},42,4 {x + 1},{end},42,6.5", WAX, 4)
    clay.puff("0,-20 50,-24 74,-6 92,14 50,18 30,2", WAX, 16, 0.4)
    clay.wire("0,-172 1,-186 6,-194", BLACK, 44, 2)


def _quill(clay: Clay) -> None:
    clay.lathe("17,-66 17,-56 12,-52! 36,-40 40,-8 34,0", Stuff("#10181c", gloss=1.6, rough=0))
    clay.lathe("19,-68 19,-58", BRASS, 2)
    clay.slab("12,-110! 18,-170 56,-226 104,-254! 84,-196 50,-140", Stuff("#b0a890"), 0, 12, 0.5)
    clay.engrave(
        clay.lines(
            [
                f"{n * 5},{-140 - n * 11} {20 + n * 5},{-122 - n * 9}! {50 + n * 5},{-132 - n * 9}"
                for n in range(13)
            ],
            1,
        ),
        1,
    )
    clay.wire("0,-66 16,-120 52,-190 104,-254", WAX, 8, 2.6, 0.6)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _night(canvas)
    _room(canvas)
    for index, (x, y) in enumerate(((800, 120), (915, 190), (330, 250))):
        with canvas.at(x, y, turn=index * 9 - 8):
            canvas.paint(canvas.area(box(-50, -62, 50, 70), soft=4), "#080604", 0.6)
            canvas.paint(canvas.area(box(-48, -62, 48, 62)), "#8a6c40", 0.8 - index // 2 * 0.6)
            canvas.paint(
                canvas.lines([*sigil(0, 0, 30, index + 3), oval(0, 0, 40), oval(0, -54, 2)], 2), "#2a140c"
            )
    canvas.paint(
        canvas.area(oval(470, 604, 260, 26), oval(850, 596, 116, 24), oval(1120, 622, 70, 12), soft=9),
        "#040302",
        0.9,
    )
    for build, x, y, towards in (
        (_clock, 540, 606, (0.8, -0.1, 0.5)),
        (_candle, 850, 590, (-0.2, -0.9, 0.45)),
        (_quill, 1090, 622, (-0.8, -0.3, 0.4)),
    ):
        clay = Clay(420, 540)
        with clay.at(210, 510, 1.04):
            build(clay)
        clay.skin[..., :3] *= (0.6 + 0.4 * ramp(clay.noise(30, 2, 5, stretch=0.3), -1.5, 0.8))[..., None]
        lamps = [Lamp(towards, "#ffc070", 1.6, shadows=True), Lamp((0.8, -0.5, -0.4), "#70e0b0", 0.8)]
        canvas.lay(clay.fire(lamps, "#2c2a2a"), x - 210, y - 510)
    drape = canvas.area("1560,-20! 1590,200 1690,400! 1650,560! 1940,600! 1940,-20!")
    folds = (
        np.sin((canvas.x - 1780) / (11 + np.abs(canvas.y - 400) / 60) + canvas.noise(200, 1, 2, 0.4)) * 0.5
        + 0.55
    )
    canvas.paint(
        drape, (folds * (0.2 + ramp(canvas.x, 1900, 1560)))[drape.window][..., None] * linear("#2a1a1a")
    )
    smoke = canvas.lines(
        [tendril((FLAME[0] - 10, FLAME[1] - 36), -92, 340, seed, 3) for seed in (1, 5, 8)], 3, 2, taper=True
    )
    canvas.shine(smoke, "#c0a888", 0.2)
    with canvas.at(*FLAME):
        canvas.glow(0, 0, 90, "#ff9c40", 0.34)
        canvas.shine(canvas.area("2,24 -11,8 -12,-14 -24,-48! 4,-20 13,6", soft=2), "#ffb040", 3)
        canvas.shine(canvas.area("2,20 -4,6 -6,-14! 7,6", soft=1.5), "#fff4d0", 4)
    canvas.motes(900, 330, 200, 130, "#a08050", 50, 1)
    canvas.light *= (1 - 0.7 * ramp(canvas.y, 660, 960))[..., None]
    return canvas.print()
