"""The town falls into the burrowers' chasms."""

import math
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image
from scipy.spatial import Voronoi

from tools.art.common.colour import linear
from tools.art.common.curves import smooth, spaced
from tools.art.common.fields import Field, ramp, resized
from tools.art.easel.canvas import Canvas
from tools.art.easel.clay import Lamp
from tools.art.old_ones.anatomy import curl, fang, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights
from tools.art.old_ones.shudde_mell import FEELER, HIDE, PLATE, RAW
from tools.art.old_ones.skins import HORN, THROAT
from tools.art.scenes import sky, town
from tools.art.scenes.land import hill
from tools.art.scenes.sculpture import cast, placed
from tools.art.scenes.stage import HEIGHT, WIDTH, Finish, Stage

SUN, HORIZON, COILS_AT = (760, 250), 350, 128
EARTH = (Finish("#6a5240", 1.3), Finish("#54443a", 0.8), Finish("#7a5c44", 2))
LIGHTS = Lights("#f5c8a0", "#ff6820", "#4a3028", power=1.9, under_power=1.6, focus=(560, 130, 480))


def _rift(x: float, z: float) -> float:
    """How far a place lies from the middle of the great chasm."""
    return abs(x - 16 * math.sin(z / 34) + 4)


def _island(stage: Stage, corners: Field, random: Random) -> None:
    """A slab of street, left standing on a pillar of earth and tipping into the chasm."""
    x, z = centre = corners.mean(0)
    loose = math.exp(-_rift(x, z) / 45)
    tip, level = (
        -math.copysign(loose * 0.55, x) + random.uniform(-0.12, 0.12),
        random.uniform(-3, 3) - loose * 7,
    )
    edge = np.vstack([np.linspace(a, b, 4, endpoint=False) for a, b in pairwise([*corners, corners[0]])])
    edge = (edge - centre) * [[random.uniform(0.7, 0.86)] for _ in edge]
    tiers = []
    for drop, girth in ((0, 1), (3, 0.97), (9, 0.86), (18, 0.84), (44, 0.7)):
        ring = edge * girth * [[random.uniform(0.92, 1.08) if drop else 1] for _ in edge]
        tiers.append([(x + a, level - drop - a * tip, z + b) for a, b in [*ring, ring[0]]])
    for a, b in pairwise(tiers[0]):
        stage.face([(x, level, z), a, b], Finish("#5c564c", 0.6, 0.9))
    for (upper, lower), earth in zip(pairwise(tiers), (*EARTH, EARTH[1]), strict=True):
        for (a, b), (c, d) in zip(pairwise(upper), pairwise(lower), strict=True):
            stage.face([a, b, c], earth)
            stage.face([b, d, c], earth)
    if z > 66:
        plot = town.Plot(stage, (x, level, z), random.uniform(0, 3), 1, tip * 1.2)
        town.house(plot, random, 0.22, random.choice([1, 2, 2]))
    for _ in range(46 if z < 170 else 0):
        a, b = random.choice(edge) * random.uniform(0.4, 1)
        piece = town.Plot(
            stage, (x + a, level - a * tip, z + b), random.uniform(0, 3), 1, random.uniform(-1.6, 1.6)
        )
        if random.random() < 0.3:
            piece.tier((0, random.uniform(1, 2.6)), (0.12, 0.12), town.TRIM)
        else:
            piece.tier((-0.3, random.uniform(0.3, 0.7)), (0.6, 0.45), town.BRICK)


def _town() -> Stage:
    stage, random = Stage(eye=24, horizon=HORIZON), Random(4)
    sites = [
        (x + random.uniform(-7, 7), z + random.uniform(-7, 7))
        for x in range(-270, 271, 20)
        for z in range(10, 380, 22)
    ]
    cells = Voronoi(sites)
    for (x, z), region in zip(sites, cells.point_region, strict=True):
        if 44 < z < 330 and abs(x) < z * 0.7 + 14 and _rift(x, z) > 15 and -1 not in cells.regions[region]:
            _island(stage, cells.vertices[cells.regions[region]], random)
            if z < 150:
                stage.light((x + 8, -22, z - 13), "#ff6018", 5, 27)
    for z in range(70, 260, 30):
        stage.light((16 * math.sin(z / 34) - 4, -16, z), "#ff7828", 6, 42)
    town.steeple(town.Plot(stage, (-30, -5, 98), 0.5, 0.95, 0.42))
    town.house(town.Plot(stage, (8, -9, 104), 0.7, 1, -0.8), random, 0.7)
    return stage


def _coil(clay: Clay, path: str) -> None:
    line = smooth(path)
    clay.limb(line[::2], HIDE, steps=2)
    rings = spaced(line, int(np.hypot(*np.diff(line[:, :2], axis=0).T).sum() / line[0, 3] * 3.2))
    for (x, y, z, radius), (dx, dy, _, _) in zip(rings, np.gradient(rings, axis=0), strict=True):
        clay.frame(x, y, z, radius / 40, math.degrees(math.atan2(dy, dx)))
        clay.limb("0,-38,0,5 -7,-26,27,6 -10,0,38,6.5 -7,26,27,6 0,38,0,5", PLATE, steps=4)
        for aside, depth in ((-40, 6), (-22, 38)):
            fang(
                clay,
                np.array([-4, aside]),
                np.array([-14, aside - clay.rng.uniform(9, 20)]),
                depth,
                3.6,
                HORN,
            )
    clay.frame()


@cache  # Both sizes come from one sculpture.
def _burrowers() -> Field:
    clay = Clay(7)
    _coil(clay, "380,330,-330,17 395,190,-330,17 440,158,-330,17 486,196,-330,17 496,330,-330,17")
    _coil(clay, "40,400,-90,38 66,220,-90,38 150,130,-70,38 240,190,-50,38 268,400,-50,38")
    _coil(clay, "800,400,-140,30 836,230,-140,30 910,178,-140,30 986,230,-140,30 1010,400,-140,30")
    _coil(clay, "560,470,0,52 640,330,0,50 740,220,0,47 742,110,10,45 660,74,30,45 606,108,50,46")
    for heading in range(0, 360, 20):
        clay.frame(596, 116, 76, 1, heading)
        clay.limb(
            curl(clay, "40,0,0,7", 0, clay.rng.uniform(60, 105), clay.rng.normal(0, 4)), FEELER, steps=2
        )
    clay.frame(596, 116, 96)
    turn = np.linspace(0, math.tau, 13)
    rim = np.column_stack([np.cos(turn) * 0.85, np.sin(turn)])
    clay.slab(rim[:-1] * 48, 0, 6, RAW)
    clay.hollow(rim[:-1] * 42, 30, THROAT)
    clay.shine(2, 0, 9, 10, "#ff7828", 2.4)
    teeth(clay, rim * 25, 14, (0, 0), 12, 2.2, -4)
    teeth(clay, rim * 41, 20, (0, 0), 18, 3.2, 8)
    clay.weather(0.4)
    return cast(clay, LIGHTS)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#2a2024", 200: "#6a4838", HORIZON: "#b07c50"})
    canvas.glow(*SUN, 300, "#ffb870", 0.8, stretch=1.6)
    sky.clouds(canvas, 0.5 - ramp(canvas.y, 100, 380), SUN, "#30221f", "#ffb880", 19)
    hill(canvas, "0,340 300,312 700,356 1200,350 1600,316 1920,340", "#5c4034", "#4a3020", 4)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 420, 520)), "#200a06")
    canvas.glow(930, 640, 190, "#ff6820", 1.5, stretch=1.3)
    stage = _town()
    canvas.lay(stage.render(Lamp((-0.6, 0.7, -0.1), "#f0c098", 1.3), "#403844", "#7a543c", 300))
    canvas.mist(450, 44, "#8a6044", 0.5, 3)
    behind = resized((stage.depth > COILS_AT).astype(np.float32), canvas.shape)
    # The nearest rises from the chasm; the others sink into dust at street level.
    floor = 600 + 200 * ramp(np.abs(canvas.x - 1080), 330, 200)
    canvas.lay(placed(canvas, _burrowers(), 0, WIDTH), visible=behind * ramp(canvas.y - floor, 20, -70))
    dust = linear("#4c3428") + linear("#e07030") * np.exp(-canvas.distance(980, 640) / 240)[..., None]
    canvas.mist(610, 55, dust, 0.4, 9)
    canvas.motes(960, 520, 260, 150, "#ff9040", 170, 1.3)
    canvas.light *= (1 - 0.86 * ramp(canvas.y, 660, 960))[..., None]
    return canvas.print()
