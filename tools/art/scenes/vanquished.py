"""The battle won: at dawn a colossus breaks apart and pours into the earth."""

import math
from functools import cache

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from tools.art.common.colour import linear
from tools.art.common.curves import points
from tools.art.common.fields import Field, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Clay as FigureClay
from tools.art.easel.clay import Lamp
from tools.art.easel.shapes import oval
from tools.art.old_ones.anatomy import curl, eye, finger, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.skins import HORN, THROAT, Skin
from tools.art.scenes import figures, sky
from tools.art.scenes.bluff import bluff
from tools.art.scenes.land import hill
from tools.art.scenes.sculpture import cast, placed
from tools.art.scenes.stage import HEIGHT, WIDTH

SUN = (400, 500)
HIDE = Skin("#6a666c", "plates", 1, 0.6, 0.4, mottle="#44424e")
SINEW = Skin("#5c545c", "sinew", 1.2, 0.6, 0.5, mottle="#3c3844")
LIGHTS = Lights("#a0b0e0", "#50e0a0", "#585068", "#ffc488", 3.2, 0.3, (380, 240, 460), (-0.88, -0.2, 0.36))


@cache  # Both sizes come from one sculpture.
def _colossus() -> Field:
    clay = Clay(12)
    for x, y, heading in points("560,200,-70 610,220,-45 660,260,-25 690,320,-5 520,150,-80 500,110,-50"):
        clay.limb(curl(clay, [(x, y, -90, 20)], heading, 190, 3), SINEW, steps=2)
    clay.limb("420,290,-50,50 300,300,-40,34 228,252,-30,28", SINEW)
    clay.limb("228,252,-30,29 200,190,-20,25 176,128,-10,17", HIDE, 8)
    for path in (
        "136,122,0,9 104,132,0,7 84,158,0,1",
        "138,84,0,9 106,62,0,7 72,66,0,1",
        "168,70,0,9 152,36,0,7 122,20,0,1",
        "204,84,0,9 212,50,0,7 196,22,0,1",
    ):
        finger(clay, "176,122,-4,15 " + path, HIDE)
    clay.limb("530,310,-70,128 570,450,-70,92 590,640,-70,150", SINEW, 16)
    clay.limb("640,280,0,58 750,380,10,40 790,470,20,32 770,640,30,42", HIDE, 14)
    clay.shine(530, 370, 40, 64, ELDRITCH, 0.8)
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
    clay.frame(450, 160, 50, 1, 24)
    clay.slab("-92,-18 -50,-58 20,-72 96,-56 150,-70 104,-4 50,50 -10,82 -74,84 -20,36 -30,8", 0, 42, HIDE, 8)
    clay.hollow("-84,-8 -20,-4 26,22 -6,58 -66,76 -24,36", 20, THROAT)
    clay.shine(-4, 26, 16, 16, ELDRITCH, 1.6)
    teeth(clay, "-88,-12 -40,-6 16,12", 9, (-60, 300), 30, 4.4, 30)
    teeth(clay, "-70,78 -26,66 12,42", 7, (-120, -200), 26, 4, 30)
    for x, y, size in points("-34,-34,9 -4,-36,12 28,-26,9 52,-38,6"):
        eye(clay, x, y, size, ELDRITCH, HIDE, opening=0.4, tilt=-18, glow=2.4)
    clay.limb("40,-56,20,15 84,-104,20,11 160,-136,20,1", HORN, 5)
    clay.weather()
    return cast(clay, LIGHTS)


def _crumble(canvas: Canvas, layer: Field) -> None:
    """Crack the layer into shards and let them fall, the further the further from the sun they lie."""
    rng = np.random.default_rng(6)
    seeds = np.vstack(
        [rng.uniform((700, 0), (1800, 760), (520, 2)), rng.normal((1520, 520), (130, 130), (1300, 2))]
    )
    rows, columns = np.nonzero(layer[..., 3] > 0.01)
    rough = canvas.noise(14, 3, 3)[rows, columns, None] * 1.5
    near, index = KDTree(seeds).query(np.column_stack([columns, rows]) / canvas.scale + rough, 2)
    owner, crack = np.zeros(canvas.shape, np.int32), np.zeros(canvas.shape, np.float32)
    owner[rows, columns], crack[rows, columns] = index[:, 0] + 1, ramp(near[:, 1] - near[:, 0], 3, 0.5)
    decay = ramp(canvas.x * 0.75 + canvas.y * 0.62, 1080, 1560)
    veins = crack * ramp(decay + canvas.noise(70, 8, 2) * 0.07, 0.02, 0.2)
    layer[..., :3] *= 1 - veins[..., None] * 0.8
    layer[..., :3] += (veins**2 * layer[..., 3] * ramp(decay, 0.6, 0.1))[..., None] * linear(ELDRITCH, 0.8)
    streams = ramp(canvas.noise(90, 4, 5, stretch=0.07), -0.8, 1.6)
    pouring = canvas.blur(np.maximum.accumulate(layer[..., 3] * ramp(decay, 0.1, 0.6), 0), 14)
    canvas.paint(canvas.everywhere(pouring * streams), "#6c5c60", 0.8)
    for number, window in enumerate(ndimage.find_objects(owner), 1):
        if window is None:
            continue
        shard = layer[window] * (owner[window] == number)[..., None]
        loose = float(decay[window].mean()) ** 2
        if rng.random() < loose * 0.45:
            continue
        turned = ndimage.rotate(shard, rng.normal(0, 50) * loose, order=1) if loose > 0.01 else shard
        fall = np.array([rng.uniform(0, 110), rng.uniform(-20, 150)]) * loose * canvas.density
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
    colour = linear("#4c4454") + (lit * ramp(canvas.y, y + 50, y - 90))[..., None] * linear("#d09c70", 0.6)
    canvas.paint(canvas.everywhere(ramp(thick, -0.1, 0.7)), colour, 0.92)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#34486c", 230: "#787c98", 420: "#d0987c", 540: "#f0bc78"})
    canvas.light *= (1 - 0.6 * ramp(canvas.x, 600, 1900))[..., None]
    canvas.glow(*SUN, 230, "#ffc878", 1.1, stretch=1.8)
    sky.clouds(canvas, canvas.x / 2200 - 0.35 - ramp(canvas.y, 240, 500), SUN, "#4c4660", "#ffd0a0", 52)
    canvas.shine(canvas.area(oval(*SUN, 42), soft=2), "#fff0c0", 4)
    hill(canvas, "0,500 200,492 400,526 700,506 1100,540 1600,510 1920,530", "#7c6870", "#6c4c38", 3)
    canvas.mist(570, 22, "#c09078", 0.6, 4)
    hill(canvas, "0,570 300,590 700,566 1000,600 1500,600 1920,570", "#403c4c", "#70503c", 5)
    canvas.rays(*SUN, 260, "#ffc880", 0.4)
    _dust(canvas, 610, 11)
    _crumble(canvas, placed(canvas, _colossus(), 720, 1100))
    _dust(canvas, 700, 14)
    canvas.motes(1440, 360, 150, 130, ELDRITCH, 90, 1.2)
    bluff(
        canvas,
        "-20,640 200,622 480,618 720,634 800,660! 860,730 1100,790 1500,820 1940,800",
        "#e0a060",
        (520, 630),
    )
    clay = FigureClay(460, 160, 3)
    for figure, x, y in (
        (figures.scholar, 40, 140),
        (figures.rifleman, 170, 141),
        (figures.woman, 250, 144),
        (figures.kneeling, 340, 149),
    ):
        with clay.at(x, y, 0.66, math.sin(x)):
            figure(clay)
    canvas.lay(clay.fire([Lamp((-1, -0.3, -0.35), "#ffc27a", 3)], "#242028"), 330, 482)
    canvas.light *= (1 - 0.75 * ramp(canvas.y, 680, 960))[..., None]
    return canvas.print()
