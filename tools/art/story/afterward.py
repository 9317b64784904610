"""The story's last pictures: the new ninety yards, and the creases at sunset."""

import numpy as np
from PIL import Image

from tools.art.actors import company
from tools.art.actors.body import Pose
from tools.art.actors.staging import Actor, Lighting, perform
from tools.art.common.colour import linear
from tools.art.common.curves import points, spline
from tools.art.common.fields import Field, bell, ramp
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp, Stuff
from tools.art.easel.shapes import oval
from tools.art.scenes import sky
from tools.art.scenes.bluff import bluff
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage
from tools.art.story import props, valley
from tools.art.story.brushes import below, finished, grain, gulls, tint
from tools.art.story.country import elm, fence, grass, set_theodolite

EYE_LEVEL = 400
INKING = Pose(
    (0, 93, 2),
    "22,116,-8 20,126,12",
    "12,7,-12 -8,7,8",
    (5, -3, 0),
    (24, 4, 0),
    (
        *((f"20,120,{z},1.1 42,131,{z},1.1", Stuff("#e0d4b0", gloss=0)) for z in range(-12, 8)),
        ("31,126,5,.4 24,141,9,.5", props.IRON),
    ),
    (True, False),
)
HOLDING_THE_POLE = Pose(
    (0, 93, 2),
    "-2,98,-20 22,132,22",
    "8,7,-14 -6,7,9",
    (-3, -4, 0),
    holds=(("27,0,24,1.8 27,230,24,1.8", Stuff("#e0d0b8")),),
)
ARM_ROUND_HER = Pose((0, 92, 0), "-12,116,-50 12,92,25", "18,7,-8 -20,11,9", (3, -5, 0), (4, -6, -40))
LEANING_ON_HIM = Pose(
    (0, 92, -3),
    "-4,92,-26 -4,104,26",
    "-18,11,-6 14,7,5",
    (0, 10, 0),
    (-4, 14, -20),
    open_hands=(True, False),
)


def _buttercups(canvas: Canvas, top: float, bottom: float, count: int) -> None:
    """They grow in drifts, and only on the new ground."""
    random = np.random.default_rng(count)
    drifts = np.column_stack([random.normal(0, 1.15, count // 12), random.uniform(top, bottom, count // 12)])
    across, rows = (np.repeat(drifts, 12, 0) + random.normal(0, (0.07, 4), (count // 12 * 12, 2))).T
    near = rows - EYE_LEVEL
    flowers = [
        *zip(_road(near) + across * near, rows, near / 72 * random.uniform(0.5, 1.2, len(near)), strict=True)
    ]
    stems = [np.array([(x, y), (x + size, y + size * 8)]) for x, y, size in flowers]
    canvas.paint(canvas.lines(stems, 0.9), "#283014", 0.7)
    for shift, share, colour in (0, 1, "#b07810"), (0.25, 0.65, "#ffd848"):
        heads = [
            oval(x + size * shift, y - size * shift, size * share, size * share * 0.7)[::8]
            for x, y, size in flowers
        ]
        canvas.paint(canvas.area(*heads), linear(colour, 1.4))


def _road(near: Field) -> Field:
    """The column of its middle, so far below the eye."""
    return np.asarray(1230 - near * 1.05 + 70 * np.sin(np.log(np.maximum(near, 9)) * 2.2 + 2.4))


def ninety_yards() -> Image.Image:
    canvas, sun = Canvas(WIDTH, HEIGHT), Lighting((1130, 262), "#ffd890", 3.4, 0.55, "#4c5060")
    canvas.gradient({0: "#486888", 130: "#90a0a0", 250: "#e8c088", 340: "#f4b868"})
    canvas.glow(*sun.source, 170, "#ffd080", 1.1, stretch=2.2)
    sky.clouds(canvas, -0.1 - ramp(canvas.y, 90, 270) * 1.2, sun.source, "#988088", "#fff0c0", 8)
    canvas.shine(canvas.area(oval(*sun.source, 30), soft=3), "#fff4d0", 5)
    haze = linear("#808c94") + tint(np.exp(-canvas.distance(*sun.source, 2) / 240), "#ffc070")
    stage = Stage(eye=95, horizon=345, centre=1150)
    valley.view(canvas, stage, (0.1, 0.9, 0.3), (linear("#ffd890", 4), linear("#809890")), haze, False)
    valley.settle(stage, valley.TOWNS, 0)
    canvas.lay(stage.render(Lamp((0.6, 0.5, -0.1), "#ffd0a0", 3), "#788090", haze, 3000))
    near = np.maximum(canvas.y - EYE_LEVEL, 9)
    aside, away = (canvas.x - _road(near)) / near, np.log(near) * 150
    rough = grain(aside * 40, away, 4, 1.7)
    light = linear("#606858") + tint(np.exp(-canvas.distance(1100, 470, 2.6) / 170), "#ffd080", 1.7)
    turf = light * tint(0.8 + rough * 0.17, "#8c9848")
    canvas.paint(canvas.everywhere(below(canvas, "-20,500 400,470 900,452 1250,446 1600,458 1940,440")), turf)
    road = ramp(np.abs(aside) + rough * 0.04, 0.78, 0.72) * ramp(canvas.y, 446, 450)
    road *= ramp(np.abs(canvas.y - 566) + rough * 6, 66, 78)
    ruts = 1 - 0.45 * bell(np.abs(aside + rough * 0.015), 0.36, 0.07) - 0.3 * bell(aside, 0, 0.1)
    canvas.paint(canvas.everywhere(road), light * tint((0.9 + rough * 0.1) * ruts, "#d8bc94"))
    elm(canvas, 900, 456, 150, 5, sun, "#58583c")
    elm(canvas, 780, 462, 210, 2, sun, "#484c34")
    grass(canvas, (462, 660), EYE_LEVEL, 5200, turf, 0, road)
    _buttercups(canvas, 496, 640, 4400)
    elm(canvas, 1690, 560, 600, 5, sun, "#161c12")
    depths = np.array([52, 62, 76, 96, 126, 172, 250, 400.0])
    fence(
        canvas,
        np.column_stack([_road(depths) + depths * 3.1 - 60, depths + EYE_LEVEL, depths / 125]),
        sun,
        "#241e14",
    )
    hauler = Actor(company.HAULING, company.DRIVER, 1290, 552, 1.2, 165, -0.2)
    chain = spline([(610, 800), (800, 660), (1090, 572), (1200, 510), hauler.grip(0)], steps=16)
    canvas.paint(canvas.lines([chain], 3.4), "#241c14")
    canvas.shine(canvas.lines(chain[:-1].reshape(-1, 2, 2) - (0, 1), 1.6), "#ffe8b0", 1.4)
    party = [
        Actor(HOLDING_THE_POLE, company.DOCTOR, 1160, 486, 0.66, 110, -0.2),
        hauler,
        Actor(company.KNEELING, company.REPORTER, 930, 612, 1.7, 15, -0.1),
        Actor(INKING, company.SURVEYOR, 540, 810, 3.6, 22, -0.35),
    ]
    perform(canvas, party, sun, 0.5)
    set_theodolite(canvas, 270, 770, 3.2, sun)
    grass(canvas, (660, 1060), EYE_LEVEL, 1500, turf, 0, road)
    canvas.rays(*sun.source, 230, "#ffd090", 0.3)
    canvas.motes(1050, 470, 300, 70, "#ffd890", 60, 1.1)
    gulls(canvas, 900, 150, 6, "#3c3840")
    return finished(canvas, 0.85)


def _crease_the_land(canvas: Canvas, stage: Stage, ground: Field) -> None:
    """As in paper that has been opened out, one side of each line takes the light and the other loses it."""
    z = stage.eye * stage.focal / np.maximum(canvas.y - stage.horizon, 20)
    z = z * 0.8 + canvas.blur(np.minimum(ground, 4500), 3) * 0.2
    on_land, brambles = ramp(ground, 3400, 1500), canvas.noise(7, 3, 3, 1.5)
    x = (canvas.x - stage.centre) * z / stage.focal
    for slant, offset in (
        (0.75, -1150),
        (0.8, -1800),
        (0.7, -620),
        (-0.6, 380),
        (-0.75, 1000),
        (-1.5, 2700),
        (-7, 7700),
    ):
        line = x - slant * z - offset
        aside = line / (np.hypot(*np.gradient(line, 1 / canvas.scale)) + 1e-6) * z / 1200
        canvas.light *= (1 + 0.75 * np.tanh(aside / 2) * np.exp(-np.abs(aside) / 70) * on_land)[..., None]
        canvas.paint(
            canvas.everywhere(ramp(np.abs(aside + 4) + brambles * 2, 5, 3) * on_land), "#201824", 0.7
        )
        canvas.shine(canvas.everywhere(bell(aside + brambles * 0.6, 2, 2.4) * on_land), "#ffa858", 0.3)


def creases() -> Image.Image:
    canvas, sun = Canvas(WIDTH, HEIGHT), Lighting((700, 236), "#ffa860", 4, 0.35, "#383450")
    canvas.gradient({0: "#302c54", 110: "#785070", 200: "#e07c54", 260: "#f8a858"})
    canvas.glow(*sun.source, 150, "#ff9c50", 1.2, stretch=2.6)
    canvas.shine(canvas.area(oval(*sun.source, 36), soft=3), "#ffe0a0", 4)
    sky.clouds(canvas, 0.2 - ramp(canvas.y, 60, 210) * 1.4, sun.source, "#503858", "#ffb078", 27)
    haze = linear("#685070") + tint(np.exp(-canvas.distance(*sun.source, 2) / 190), "#ff9850", 0.9)
    stage = Stage(eye=300, horizon=215, centre=1000)
    _, z = valley.view(
        canvas, stage, (-0.3, 0.9, 0.25), (linear("#ffb068", 3), linear("#787c94")), haze, False
    )
    _crease_the_land(canvas, stage, z)
    valley.settle(stage, valley.TOWNS, 0.5)
    canvas.lay(stage.render(Lamp((-0.4, 0.6, 0), "#ffa070", 2.5), "#605878", haze, 3200))
    canvas.rays(*sun.source, 200, "#ffb070", 0.25)
    elm(canvas, 1830, 690, 980, 11, sun, "#120e16")
    bluff(canvas, "-20,900 600,830 960,750 1200,706 1500,680 1940,620", "#f09858", (1300, 710))
    fence(canvas, points("1500,690,1.7 1680,676,1.9 1930,660,2.1"), sun, "#120e14")
    couple = [
        Actor(LEANING_ON_HIM, company.REPORTER, 1222, 716, 2.45, -112, 0.4),
        Actor(ARM_ROUND_HER, company.DETECTIVE, 1326, 718, 2.65, -108, 0.4),
    ]
    perform(canvas, couple, sun)
    gulls(canvas, 980, 150, 7, "#2c2030")
    return finished(canvas)
