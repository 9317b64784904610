"""Arkham's ending: at dawn the recovered pages make one map, creased towards one point."""

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Pose
from tools.art.actors.staging import Actor, Lighting, perform
from tools.art.common.colour import linear
from tools.art.common.fields import Field, bell, ramp, sample
from tools.art.common.palette import ELDRITCH, INK
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import around, box, drawn, oval
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.story import props
from tools.art.story.brushes import finished, grain, mask, sculpted, tint

FAR_EDGE, VANISH = 335, -500
PAPERS = ("#f4e6c4", "#dcc08c", "#e4dcc8")
PIN = (620, 330)
TRACING = Pose(
    (-4, 92, 0), "34,104,-26 68,111,10", "10,7,-12 -22,9,10", (38, 0, -12), (26, 0, 0), (), (True, True)
)
PORING = Pose((-6, 92, 0), "40,99,-16 32,132,2", "6,7,-9 -20,10,9", (40, 0, 0), (14, 8, 0), (), (True, False))
MUG = ("25,132,2,3.6 25,142,2,3.9", Stuff("#d8d0b8", gloss=0.6))
DRINKING = Pose((0, 93, 0), "17,118,2 20,128,12", "4,7,-12 -4,7,10", (8, -4, 0), (22, -6, 0), (MUG,))


def _chart() -> Field:
    """The pieced map from above, as premultiplied RGBA."""
    sheet, random = Canvas(1200, 800), np.random.default_rng(4)
    paper = np.zeros(sheet.shape, np.float32)
    for index in random.permutation(24):
        if index in (0, 23):
            continue
        with sheet.at(150 + index % 6 * 180, 122 + index // 6 * 184, turn=random.normal(0, 3.5)):
            edge = drawn("-96,-98! 96,-98! 96,98! -96,98!", True) + random.normal(0, 1.2, (40, 2))
            sheet.paint(sheet.area(edge + 3, soft=3), "#1c1208", 0.8)
            sheet.paint(sheet.area(edge), linear(str(random.choice(PAPERS)), random.uniform(0.6, 1)))
            sheet.paint(sheet.lines([edge], 2.4), "#3a2814", 0.8)
            notes = [
                np.column_stack([np.linspace(-80, -10, 24), random.normal(y, 2, 24)]) for y in (-76, -62, -48)
            ]
            sheet.paint(sheet.lines(notes, 1.6), INK, 0.7)
            paper = np.maximum(paper, mask(sheet, sheet.area(edge)))
    hills = sheet.noise(210, 7, 4)
    sheet.paint(sheet.everywhere(bell(hills * 4 % 1, 0.5, 0.09)), "#6a4424", 0.4)
    sea = sheet.x + hills * 60 + sheet.y * 0.25 - 1060
    sheet.paint(
        sheet.everywhere((sea > 0) * (0.4 + 0.35 * np.sin(np.abs(sea) ** 0.7 * 2)) + bell(sea, 0, 3)),
        "#34505c",
    )
    sheet.paint(sheet.lines(["60,250 220,300 330,430 500,470 680,560 830,520 960,570"], 8), "#3c5868", 0.85)
    towns = np.array([(330, 190), (400, 560), (860, 170), (800, 610)])
    for place in towns:
        blocks = [
            box(-7, -5, 7, 5) + place + step * (19, 15) for step in random.normal(0, 1.5, (26, 2)).round()
        ]
        sheet.paint(sheet.area(*blocks), INK, 0.85)
        sheet.paint(sheet.lines([oval(place[0], place[1], 66), np.array([place, PIN])], 3.4), "#9c2420", 0.9)
    angle = np.arctan2(sheet.y - PIN[1], sheet.x - PIN[0]) * 9 / np.pi
    pleat = (angle + 0.3 * np.sin(angle * np.pi * 4 / 9)) % 1
    away = sheet.distance(*PIN)
    sheet.light *= (1 - (0.7 * pleat**1.5 - 0.35 * bell(pleat, 0, 0.06)) * np.exp(-away / 600))[..., None]
    sheet.shine(sheet.everywhere(bell(pleat * away, 0, 7) * np.exp(-away / 90)), ELDRITCH, 1.6)
    return np.dstack([sheet.light * paper[..., None], paper])


def _window(canvas: Canvas) -> None:
    canvas.gradient({0: "#54648c", 130: "#b08c90", 240: "#f4b880"})
    canvas.glow(1090, 230, 120, "#ffd090", 1.2, stretch=2)
    sky.clouds(canvas, canvas.y * -0.004, (1090, 230), "#74607c", "#ffe0b0", 5)
    roofs = Stage(eye=12, horizon=262)
    town.quarter(roofs, range(170, 300, 36), lambda x, z: 0 if abs(x) < z * 0.3 else None, 0.04, 2)
    town.steeple(town.Plot(roofs, (-14, 0, 330), 0.5, 1), lit=False)
    canvas.lay(roofs.render(Lamp((0.6, 0.7, 0.2), "#ffb880", 1.5), "#505068", "#a88480", 380))
    bars = [box(x - 5, 0, x + 5, 320) for x in (800, 960, 1120)] + [box(640, 140, 1280, 149)]
    wall = mask(
        canvas, canvas.area(box(-9, -9, 650, 1090), box(1270, -9, 1930, 1090), box(0, 305, 1920, 1090), *bars)
    )
    boards = (1 + canvas.noise(200, 3, 5, 0.05) * 0.2) * (1 - 0.7 * bell(canvas.x % 70, 35, 2))
    lit = 0.02 + 1.1 * np.exp(-canvas.distance(900, 270, 2) / 170) + (1 - canvas.blur(wall, 7))
    canvas.paint(canvas.everywhere(wall), tint(boards * lit, "#785434"))


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _window(canvas)
    near = (canvas.y - VANISH) / 1000
    across, down = (canvas.x - 960) / near * 1.18 + 600, (1.17 - 1 / near) * 1930
    top = np.minimum(canvas.y - FAR_EDGE, 690 - np.abs(across - 600))
    canvas.light *= ramp(canvas.y, 800, 250)[..., None]
    dawn = Lamp((0, -0.8, -0.5), "#b0b8e0", 1.4)
    lamplight = Lighting((800, 330), "#ffc478", 3.2, 0.5, "#282830", (dawn,))
    perform(canvas, [Actor(DRINKING, company.DRIVER, 1150, 672, 3.5, 118)], lamplight)
    wood = (1 + 0.25 * grain(across * 0.04, down * 0.9, 3, 1.5)) * (1 - 0.8 * bell(down % 170, 80, 3))
    light = tint(np.exp(-canvas.distance(800, 440, 1.8) / 260), "#ffd898", 2.2) + linear("#384058", 0.6)
    canvas.paint(canvas.everywhere(top), light * tint(wood, "#60402a"))
    canvas.light *= 1 - 0.9 * ramp(canvas.y, 826, 836)[..., None]
    chart = sample(_chart(), across * canvas.scale, down * canvas.scale, "constant")
    chart[..., :3] *= light
    canvas.lay(chart)
    canvas.glow(977, 501, 26, ELDRITCH, 0.6, stretch=1.5)
    shadows = "520,600 760,560 900,550 760,600 560,680", "1400,590 1200,570 1070,590 1200,620 1400,670"
    canvas.paint(canvas.area(*shadows, oval(745, 378, 52, 12), soft=11), "#140c06", 0.6)
    lamps = [Lamp((-0.4, -0.6, 0.6), "#ffd090", 1.5, shadows=True)]
    with sculpted(canvas, (620, 120, 1280, 700), lamps, "#4c443c") as clay:
        with clay.at(745, 376, 4.4):
            props.oil_lamp(clay)
        clay.wire("977,501 983,462", props.BRASS, 0, 1.2, 2.2)
        clay.ball(983, 460, 2, 6.5, props.BRASS)
        clay.wire("890,660 970,610! 956,680", props.BRASS, 0, 3)
        clay.ball(970, 610, 2, 7, props.BRASS)
        clay.slab(oval(1060, 378, 38, 24), props.BRASS, 0, 6)
        clay.engrave(clay.area(oval(1060, 375, 30, 17)), 2, Stuff("#e0d4b0"))
        clay.coat(
            clay.lines([np.array([(1060, 375), tip]) for tip in around(1060, 375, 26, 14, 4)], 2), props.IRON
        )
    readers = [
        Actor(TRACING, company.DETECTIVE, 380, 1220, 6.4, -8),
        Actor(PORING, company.REPORTER, 1590, 1220, 6.1, 176),
    ]
    perform(canvas, readers, lamplight)
    canvas.glow(745, 238, 70, "#ffb050", 0.45)
    canvas.motes(960, 300, 200, 90, "#c09860", 50, 1)
    return finished(canvas, 0.9)
