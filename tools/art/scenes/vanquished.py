"""The battle won: at dawn a colossus breaks apart and pours into the earth."""

import math
from functools import cache

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from tools.art.actors import company
from tools.art.actors.staging import Actor, Lighting, perform
from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.easel.shapes import oval
from tools.art.old_ones.anatomy import curl, finger, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.skins import HORN, THROAT, Skin
from tools.art.scenes import sky, town
from tools.art.scenes.bluff import bluff
from tools.art.scenes.land import hill
from tools.art.scenes.sculpture import cast, placed
from tools.art.scenes.stage import HEIGHT, WIDTH, Stage

SUN = (300, 490)
HIDE = Skin("#6a666c", "plates", 1, 0.6, 0.4, mottle="#44424e")
SINEW = Skin("#5c545c", "sinew", 1.2, 0.6, 0.5, mottle="#3c3844")
LIGHTS = Lights("#a0b0e0", "#50e0a0", "#48445c", "#ffb878", 3.4, 0.15, (380, 240, 460), (-0.95, -0.15, 0.12))


@cache  # Both sizes come from one sculpture.
def _colossus() -> Field:
    clay = Clay(12)
    for x, y, heading in points("560,200,-70 610,220,-45 660,260,-25 690,320,-5 520,150,-80 500,110,-50"):
        clay.limb(curl(clay, [(x, y, -90, 20)], heading, 190, 3), SINEW, steps=2)
    clay.limb("440,290,-50,56 340,250,-40,40 262,226,-30,28", SINEW)
    clay.limb("262,226,-30,30 220,178,-20,28 176,128,-10,17", HIDE, 8)
    for path in (
        "142,142,0,10 112,150,0,8 88,176,0,1",
        "122,102,0,10 82,106,0,8 58,136,0,1",
        "130,72,0,10 88,60,0,8 54,80,0,1",
        "160,66,0,10 132,34,0,8 96,30,0,1",
    ):
        finger(clay, "176,122,-4,15 " + path, HIDE)
    clay.limb("530,310,-70,128 570,450,-70,92 570,660,-70,190", SINEW, 16)
    for x in (300, 380, 760, 880):
        clay.limb([(570, 520, -40, 50), ((x + 570) / 2, 580, -30, 40), (x, 640, -20, 24)], HIDE, 14)
    clay.limb("640,280,0,58 750,380,10,40 790,470,20,32 770,640,30,42", HIDE, 14)
    clay.shine(530, 370, 26, 50, ELDRITCH, 0.35)
    for rib in range(6):
        x, y, span = 505 + rib * 8, 290 + rib * 31, 112 - rib * 6
        for side in (-1, 1):
            clay.ridge(
                [
                    (x + side * 14, y + 14, 5),
                    (x + side * span * 0.55, y + 18, 12),
                    (x + side * span, y - 14, 8),
                ],
                HIDE,
                3,
                0,
            )
    clay.limb("520,260,-10,56 474,190,20,44", SINEW, 14)
    clay.frame(478, 146, 50, 1, 26)
    for heading in range(-170, 10, 20):
        root = [(44 * math.cos(math.radians(heading)), 50 * math.sin(math.radians(heading)) - 8, -10, 13)]
        clay.limb(curl(clay, root, heading * 0.7 - 10, clay.rng.uniform(70, 120), 1), HORN, 5, steps=2)
    clay.slab("0,-76 46,-58 60,-6 44,56 20,112 -14,120 -46,62 -62,-4 -46,-58", 0, 48, HIDE, 8)
    clay.hollow("-12,6 12,18 18,60 2,104 -20,100 -34,56 -30,18", 24, THROAT)
    clay.shine(-8, 58, 11, 26, ELDRITCH, 2.2)
    teeth(clay, "-32,40 -26,16 -12,7 10,17 17,40", 10, (-8, 120), 20, 2.8, 36)
    teeth(clay, "-28,80 -12,104 12,84", 6, (-8, 0), 16, 2.6, 26)
    for x, y, size in points("-36,-16,7 14,-16,9 -28,-38,5 6,-40,6 36,-30,5"):
        clay.dent(x, y, size * 1.5, size * 1.2, 12, dark=0.9)
        clay.shine(x, y, size * 0.6, size * 0.35, ELDRITCH, 3.5)
    clay.weather()
    return cast(clay, LIGHTS, 0.22)


def _crumble(canvas: Canvas, layer: Field) -> None:
    """Crack the layer into shards and let them fall, the further the further from the sun they lie."""
    rng = np.random.default_rng(6)
    seeds = np.vstack(
        [rng.uniform((700, 0), (1800, 760), (520, 2)), rng.normal((1560, 440), (110, 170), (1300, 2))]
    )
    rows, columns = np.nonzero(layer[..., 3] > 0.01)
    rough = canvas.noise(14, 3, 3)[rows, columns, None] * 1.5
    near, index = KDTree(seeds).query(np.column_stack([columns, rows]) / canvas.scale + rough, 2)
    owner, crack = np.zeros(canvas.shape, np.int32), np.zeros(canvas.shape, np.float32)
    owner[rows, columns], crack[rows, columns] = index[:, 0] + 1, ramp(near[:, 1] - near[:, 0], 3, 0.5)
    decay = ramp(canvas.x + np.minimum(canvas.y, 760 - canvas.y) * 0.35, 1240, 1720)
    decay = np.maximum(decay, 0.55 * ramp(canvas.y, 430, 720) + 0.5 * ramp(canvas.x, 1020, 800))
    veins = crack * ramp(decay + canvas.noise(70, 8, 2) * 0.07, 0.02, 0.2)
    layer[..., :3] *= 1 - veins[..., None] * 0.8
    layer[..., :3] += (veins**2 * layer[..., 3] * ramp(decay, 0.6, 0.1))[..., None] * linear(ELDRITCH, 0.55)
    streams = ramp(canvas.noise(90, 4, 5, stretch=0.07), -0.8, 1.6)
    pouring = canvas.blur(np.maximum.accumulate(layer[..., 3] * ramp(decay, 0.1, 0.6), 0), 14)
    canvas.paint(canvas.everywhere(pouring * streams), "#484050", 0.9)
    for number, window in enumerate(ndimage.find_objects(owner), 1):
        if window is None:
            continue
        shard = layer[window] * (owner[window] == number)[..., None]
        loose = float(decay[window].mean()) ** 2
        if rng.random() < loose * 0.15:
            continue
        turned = ndimage.rotate(shard, rng.normal(0, 50) * loose, order=1) if loose > 0.01 else shard
        fall = np.array([rng.uniform(0, 170), rng.uniform(-20, 130)]) * loose * canvas.density
        top, left = (
            (fall + [part.start for part in window] - (np.array(turned.shape[:2]) - shard.shape[:2]) // 2)
            .astype(int)
            .clip(0)
        )
        under = canvas.light[top : top + turned.shape[0], left : left + turned.shape[1]]
        turned = turned[: under.shape[0], : under.shape[1]]
        under[:] = under * (1 - turned[..., 3:]) + turned[..., :3]


def _dust(canvas: Canvas, y: float, seed: int) -> None:
    """Billows, lit from the left, roll out from where it falls."""
    billows = canvas.noise(60, seed, 6, stretch=1.3)
    thick = billows * 0.3 + 1.5 - canvas.distance(1400, y, 5) / 62
    lit = ramp(billows - np.roll(billows, (5 * canvas.density, 9 * canvas.density), (0, 1)), -0.4, 0.8)
    colour = linear("#38343f") + (lit * ramp(canvas.y, y + 50, y - 90))[..., None] * linear("#d09c70", 0.6)
    canvas.paint(canvas.everywhere(ramp(thick, -0.1, 0.7)), colour)


def _valley(canvas: Canvas) -> None:
    """The village that was spared, and the cracks by which the earth takes the thing back."""
    stage = Stage(eye=46, horizon=540)
    town.quarter(stage, range(380, 620, 34), lambda x, _: 0 if -90 < x < -4 else None, 0.2, 3)
    town.steeple(town.Plot(stage, (-26, 0, 470), 0.5, 1.1))
    canvas.lay(stage.render(Lamp((-0.8, 0.5, -0.1), "#ffb070", 2.6), "#404058", "#484458", 800))
    rng = np.random.default_rng(8)
    for turn in np.linspace(0, math.tau, 20):
        steps = np.array([math.cos(turn) * 20, math.sin(turn) * 3.4]) + rng.normal(0, (8, 3), (22, 2))
        crack = np.cumsum(steps, 0) + np.array([1420, 690])
        canvas.shine(canvas.lines([crack], 9, 5, taper=True), ELDRITCH, 0.2)
        canvas.shine(canvas.lines([crack], 2.4, taper=True), ELDRITCH, 0.7)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#34486c", 230: "#787c98", 420: "#d0987c", 540: "#f0bc78"})
    canvas.light *= (1 - 0.6 * ramp(canvas.x, 600, 1900))[..., None]
    canvas.glow(*SUN, 230, "#ffc878", 1.1, stretch=1.8)
    sky.clouds(canvas, canvas.x / 9000 - 0.35 - ramp(canvas.y, 240, 500), SUN, "#4c4660", "#ffd0a0", 52)
    canvas.shine(canvas.area(oval(*SUN, 42), soft=2), "#fff0c0", 4)
    hill(canvas, "0,500 200,492 400,526 700,506 1100,540 1600,510 1920,530", "#605468", "#44302c", 3)
    canvas.mist(570, 22, "#c09078", 0.4, 4)
    hill(canvas, "0,570 300,590 700,566 1000,600 1500,600 1920,570", "#242834", "#584434", 5)
    canvas.glow(540, 590, 44, "#e8a868", 0.4, stretch=4)
    canvas.rays(*SUN, 260, "#ffc880", 0.4)
    _valley(canvas)
    _crumble(canvas, placed(canvas, _colossus(), 720, 1100))
    _dust(canvas, 752, 14)
    canvas.motes(1440, 360, 150, 130, ELDRITCH, 90, 1.2)
    bluff(
        canvas,
        "-20,640 200,622 480,618 720,634 800,660! 860,730 1100,790 1500,820 1940,800",
        "#e0a060",
        (520, 630),
    )
    victors = [
        Actor(company.LEANING_ON_A_CANE, company.DOCTOR, 400, 628, 1.05, -15, -0.5),
        Actor(company.CHEERING, company.DRIVER, 520, 630, 1.1, -45, -0.6),
        Actor(company.RECOILING, company.REPORTER, 610, 634, 1.04, -15, -0.7),
        Actor(company.KNEELING, company.DETECTIVE, 720, 644, 1.12, -10, -0.4),
    ]
    perform(
        canvas, victors, Lighting(SUN, "#ffc27a", 3.4, 0.25, "#2c2830", (Lamp((1, -0.4, 0), "#70e0b0", 0.6),))
    )
    canvas.light *= (1 - 0.75 * ramp(canvas.y, 680, 960))[..., None]
    return canvas.print(hatching=0.06)
