"""Arkham's ending: at dawn the recovered pages make one map, creased towards one point."""

import numpy as np
from PIL import Image

from tools.art.common.colour import linear
from tools.art.common.fields import Field, bell, ramp, sample
from tools.art.common.palette import ELDRITCH, INK
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay, Lamp, Stuff
from tools.art.easel.shapes import around, box, drawn, oval
from tools.art.scenes import sky, town
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.story import people, props
from tools.art.story.brushes import finished, grain, mask, sculpted, tint

FAR_EDGE, VANISH = 335, -500
PAPERS = ("#f4e6c4", "#dcc08c", "#e4dcc8")
PIN = (620, 330)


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


def _investigator(clay: Clay, cloth: Stuff, woman: bool) -> None:
    """Bent over the table from the left, about the shoulder."""
    clay.slab("-2,-14 11,-8 14,8 6,34 4,120! -54,120! -42,40 -28,2 -16,-11", cloth, -6, 20, 0.7)
    people.folds(clay, ["-20,2 -28,30 -34,80", "-10,20 -16,50 -16,90", "8,12 0,36 -2,80"], 4)
    with clay.at(13, -21, 1.05, 24):
        if woman:
            clay.puff("-9,-4 1,-4 3,5 0,9! -6,8 -11,6", people.DARK_HAIR, 8, 0.5)
        people.head(clay, people.DARK_HAIR, cloth, woman)
    clay.slab("-8,-17! 4,-12 13,-7! 12,8! 2,-5 -12,-10!", Stuff("#40342c"), 11, 2)
    clay.tube("-6,1,10,8 4,16,12,6.8 14,28,14,6 30,31,15,5 43,32,15,4.2", cloth, 2)
    people.folds(clay, ["8,17 13,22 10,31", "17,23 20,28 17,35", "-6,6 2,10 6,18", "27,26 29,31 28,36"], 1.6)
    clay.slab(box(45, 28.6, 48, 35.4), Stuff("#d8d0b8"), 15, 1.5)
    people.hand(clay, 48, 32, 14, 10, pointing=not woman)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    _window(canvas)
    near = (canvas.y - VANISH) / 1000
    across, down = (canvas.x - 960) / near * 1.18 + 600, (1.17 - 1 / near) * 1930
    top = np.minimum(canvas.y - FAR_EDGE, 690 - np.abs(across - 600))
    canvas.light *= ramp(canvas.y, 800, 250)[..., None]
    wood = (1 + 0.25 * grain(across * 0.04, down * 0.9, 3, 1.5)) * (1 - 0.8 * bell(down % 170, 80, 3))
    light = tint(np.exp(-canvas.distance(800, 440, 1.8) / 260), "#ffd898", 2.2) + linear("#384058", 0.6)
    canvas.paint(canvas.everywhere(top), light * tint(wood, "#60402a"))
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
    for side, x, y, colour in ((1, 440, 320, "#403c34"), (-1, 1490, 360, "#4c2c2c")):
        lamps = [
            Lamp((side, -0.25, -0.25), "#ffc478", 3.2),
            Lamp((side * 0.6, -0.6, 0.45), "#ffc888", 0.25, shadows=True),
        ]
        bounds = (60, 20, 960, 1080) if side > 0 else (1000, 60, 1900, 1080)
        with sculpted(canvas, bounds, lamps, "#24242c") as clay, clay.at(x, y, 6.6 + side * 0.3, side=side):
            _investigator(clay, Stuff(colour, gloss=0.02, rough=0.6), side < 0)
    canvas.glow(745, 238, 70, "#ffb050", 0.45)
    canvas.motes(960, 300, 200, 90, "#c09860", 50, 1)
    return finished(canvas, 0.9)
