"""The town falls into the burrowers' chasms."""

import math
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from attrs import evolve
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

SUN, HORIZON, COILS_AT = (760, 200), 250, 172
EARTH = (Finish("#6a5240", 1.3), Finish("#54443a", 0.8), Finish("#7a5c44", 2))
LIGHTS = Lights("#f5c8a0", "#ff6820", "#4a3028", power=1.2, under_power=1.6, focus=(560, 130, 480))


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
    edge = (edge - centre) * [[random.uniform(0.64, 0.82)] for _ in edge]
    tiers = []
    for drop, girth in ((0, 1), (3, 0.97), (9, 0.86), (18, 0.84), (130, 0.6)):
        ring = edge * girth * [[random.uniform(0.92, 1.08) if drop else 1] for _ in edge]
        tiers.append([(x + a, level - drop - a * tip, z + b) for a, b in [*ring, ring[0]]])
    for a, b in pairwise(tiers[0]):
        stage.face([(x, level, z), a, b], Finish("#5c564c", 0.6, 0.9))
    for (upper, lower), earth in zip(pairwise(tiers), (*EARTH, EARTH[1]), strict=True):
        for (a, b), (c, d) in zip(pairwise(upper), pairwise(lower), strict=True):
            stage.face([a, b, c], earth)
            stage.face([b, d, c], earth)
    if z > 96 and random.random() < 0.8:
        plot = town.Plot(stage, (x, level, z), random.uniform(0, 3), 1, tip * 1.2)
        town.house(plot, random, 0.22, random.choice([1, 2, 2]))
    for _ in range(60 if z < 230 else 0):
        a, b = random.choice(edge) * random.uniform(0.4, 1)
        piece = town.Plot(
            stage, (x + a, level - a * tip, z + b), random.uniform(0, 3), 1, random.uniform(-1.6, 1.6)
        )
        if random.random() < 0.3:
            piece.tier((0, random.uniform(1, 2.6)), (0.12, 0.12), town.TRIM)
        else:
            piece.tier((-0.3, random.uniform(0.3, 0.7)), (0.6, 0.45), town.BRICK)


def _town() -> Stage:
    stage, random = Stage(eye=44, horizon=HORIZON), Random(4)
    sites = [
        (x + random.uniform(-7, 7), z + random.uniform(-7, 7))
        for x in range(-330, 331, 22)
        for z in range(30, 450, 24)
    ]
    cells = Voronoi(sites)
    for (x, z), region in zip(sites, cells.point_region, strict=True):
        if 70 < z < 400 and abs(x) < z * 0.7 + 14 and _rift(x, z) > 21 and -1 not in cells.regions[region]:
            _island(stage, cells.vertices[cells.regions[region]], random)
            if z < 240:
                stage.light((x + 8, -17, z - 13), "#ff6018", 8, 22)
    for z in range(90, 340, 30):
        stage.light((16 * math.sin(z / 34) - 4, -20, z), "#ff8030", 9, 46)
    town.steeple(town.Plot(stage, (-46, -8, 146), 0.5, 1.15, 0.3))
    town.house(town.Plot(stage, (-6, -7, 150), 0.7, 0.8, 0.9), random, 0.7)
    return stage


def _coil(clay: Clay, path: str) -> None:
    line = smooth(path)
    clay.limb(line[::2], HIDE, steps=2)
    rings = spaced(line, int(np.hypot(*np.diff(line[:, :2], axis=0).T).sum() / line[0, 3] * 3.2))
    for (x, y, z, radius), (dx, dy, _, _) in zip(rings, np.gradient(rings, axis=0), strict=True):
        clay.frame(x, y, z, radius / 40, math.degrees(math.atan2(dy, dx)))
        clay.limb("0,-38,0,5 -7,-26,27,6 -10,0,38,6.5 -7,26,27,6 0,38,0,5", PLATE, steps=4)
        for aside, depth in ((-40, 6), (-22, 38), (40, 6)):
            fang(
                clay,
                np.array([-4, aside]),
                np.array([-14, aside + np.sign(aside) * clay.rng.uniform(6, 16)]),
                depth,
                3.6,
                HORN,
            )
    clay.frame()


@cache  # Both sizes come from one sculpture.
def _burrowers() -> Field:
    clay = Clay(7)
    _coil(clay, "312,240,-400,11 320,150,-400,11 350,112,-400,11 384,140,-400,11 392,240,-400,11")
    _coil(clay, "-30,150,-90,34 60,104,-80,35 160,128,-70,37 226,220,-50,38 236,400,-50,38")
    _coil(clay, "800,330,-200,24 830,220,-200,23 900,176,-200,20 950,120,-200,15 930,62,-200,9 890,56,-200,2")
    _coil(clay, "530,480,0,50 610,350,0,50 730,240,0,47 742,120,10,45 664,78,30,45 606,108,50,46")
    for heading in range(20, 300, 13):
        clay.frame(596, 116, 76)
        x, y = 38 * math.cos(math.radians(heading)), 42 * math.sin(math.radians(heading))
        root = [(x, y, clay.rng.uniform(-10, 10), clay.rng.uniform(3.5, 7))]
        feeler = curl(clay, root, heading * 0.6 + 56, clay.rng.uniform(70, 190), clay.rng.normal(0, 4))
        clay.limb(feeler, evolve(FEELER, size=0.12, depth=0.25), steps=2)
    clay.frame(596, 116, 96)
    turn = np.linspace(0, math.tau, 13)
    rim = np.column_stack([np.cos(turn) * 0.85, np.sin(turn)])
    clay.slab(rim[:-1] * 48, 0, 6, RAW)
    clay.hollow(rim[:-1] * 42, 30, THROAT)
    clay.shine(2, 0, 9, 10, "#ff7828", 2.4)
    teeth(clay, rim * 25, 14, (0, 0), 8, 1.8, -4)
    teeth(clay, rim * 41, 20, (0, 0), 13, 2.6, 8)
    clay.weather(0.4)
    return cast(clay, LIGHTS)


def draw() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    canvas.gradient({0: "#2a2024", 150: "#6a4838", HORIZON: "#b07c50"})
    canvas.glow(*SUN, 300, "#ffb870", 0.8, stretch=1.6)
    sky.clouds(canvas, 0.5 - ramp(canvas.y, 60, 330), SUN, "#30221f", "#ffb880", 19)
    hill(canvas, "0,300 300,282 700,326 1200,320 1600,286 1920,310", "#4c3830", "#4a3020", 4)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 420, 520)), "#200a06")
    canvas.glow(930, 700, 170, "#ff7828", 2.2)
    fumes = ramp(canvas.noise(70, 6, 6, stretch=0.6), -0.8, 1.6) * ramp(canvas.y, 300, 420)
    canvas.paint(canvas.everywhere(fumes), "#30140c", 0.8)
    stage = _town()
    canvas.lay(stage.render(Lamp((-0.6, 0.7, -0.3), "#f0d0b0", 2.2), "#383848", "#604434", 430))
    canvas.mist(385, 30, "#8a6044", 0.6, 3)
    behind = resized((stage.depth > COILS_AT).astype(np.float32), canvas.shape)
    # The nearest rises from the chasm; the others sink into dust at street level.
    floor = 620 + 200 * ramp(np.abs(canvas.x - 1180), 230, 160) - 190 * ramp(np.abs(canvas.x - 660), 130, 100)
    canvas.lay(placed(canvas, _burrowers(), 0, WIDTH), visible=behind * ramp(canvas.y - floor, 20, -70))
    dust = linear("#4c3428") + linear("#e07030") * np.exp(-canvas.distance(980, 640) / 240)[..., None]
    canvas.mist(590, 40, dust, 0.2, 9)
    canvas.motes(960, 520, 260, 150, "#ff9040", 170, 1.3)
    canvas.light *= (1 - 0.86 * ramp(canvas.y, 700, 1000))[..., None]
    return canvas.print(hatching=0.06)
