"""The hills' wild places: bare rock, standing stones and poisoned ground."""

import math

import numpy as np

from tools.art.common.curves import Points, points
from tools.art.common.palette import BLOOD
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import arch, windows
from tools.art.landmarks.materials import Material, noise
from tools.art.landmarks.model import Model, around, curve, mirrored
from tools.art.landmarks.scenery import bough, foliage, ground, lantern, patch, pine, smoke, tree, tufts

ASH = Material("#a9a7a6", "rough")
CHAR = Material("#3c3a40", "bark")
GRANITE = Material("#b4b2a4", "rough")
TURF = Material("#77803f", "rough")
BONE = Material("#efe6cc", glow=0.15)
GORE = Material(BLOOD)
ICE = Material("#c8e8f4", gloss=0.9, glow=0.35)
STRANGE_LIGHT = Material("#e070ff", glow=1, inked=False)


def mound(m: Model, material: Material, profile: Points, rough: float, x: float = 0, y: float = 0) -> None:
    """A (radius, z) profile spun upright, and weathered."""
    ring = points(around(1, 56, 90))[[*range(56), 0]]
    rows = []
    for radius, z in curve(profile):
        worn = 1 + rough * noise(ring[:, 0] * 4 + x + z / 60 + 20, ring[:, 1] * 4 + z / 22 + 20)
        rows.append(np.insert(ring * radius * worn[:, None] + (x, y), 2, z, axis=1))
    m.skin(material, np.array(rows))


def boulder(m: Model, material: Material, x: float, y: float, z: float, radius: float, height: float) -> None:
    """A rough-hewn upright stone."""
    lean, turn = m.random.uniform(-6, 6), m.random.uniform(0, 70)
    with m.at(x, y, z, lean=lean), m.at(turn=turn, size=(1, 0.85, 1)):
        shoulder = m.random.uniform(0.8, 0.92)
        profile = [(radius * 0.92, -8), (radius, height * 0.4), (radius * 0.76, height * shoulder)]
        m.lathe(material, [*profile, (radius * 0.35, height), (0.1, height)], sides=5)


def skull(m: Model, horns: Points) -> None:
    """A beast's, about 30 long, looking forward."""
    m.ball(BONE, 0, 0, 0, 12)
    m.tube(BONE, "0,-3,-2 0,-9,-24", 10, 5)
    for side in (-1, 1):
        m.ball(mat.BLACK, side * 5.5, -9, -1, 4)
        m.tube(BONE, curve(points(horns) * (side, 1, 1)), 4.6, 0.6)


def _witch_fire(m: Model) -> None:
    for x, height, sway in ((-22, 52, -10), (22, 60, 9), (0, 126, 8), (-10, 84, -12), (11, 90, 14)):
        bends = (x, 0), (x * 1.3 - sway, 0.4), (x + sway, 0.72), (x * 0.6, 1)
        tongue = curve([(across, 0, height * share) for across, share in bends])
        m.tube(Material("#38e8a0", "pane", glow=1), tongue, 15, 0.4)
    m.tube(Material("#dcffe8", glow=1, inked=False), curve("0,-16,6 -3,-16,28 3,-16,58"), 10, 0.4)
    m.vapour(mat.WITCH_LIGHT.colour, "0,0,26 -4,0,76 6,0,136", 30, 16, 0.2)


def _trilithon(m: Model, height: float) -> None:
    for x in (-23, 23):
        boulder(m, GRANITE, x, 0, 0, 17, height)
    m.slab(GRANITE, np.add(points("-44,-14 42,-16 46,4 30,9 -38,8 -46,0"), (0, height)), -14, 28)


def sentinel_hill(m: Model) -> None:
    ground(m, mat.MOSS)
    mound(m, TURF, "148,0 140,24 128,52 108,72 60,82 1,84", 0.1)
    for step in range(8):
        m.box(
            GRANITE,
            math.sin(step * 0.9) * 7,
            -160 + step * 5 + step**2 * 0.36,
            step * 10,
            56 - step * 2,
            40,
            10,
        )
    for side in (-1, 1):
        with m.at(side * 84, 48, 70, -side * 26):
            _trilithon(m, 142)
        for x, y, z, radius, height in (
            (122, -16, 50, 19, 104),
            (88, -76, 56, 18, 62),
            (112, -90, 0, 24, 34),
        ):
            boulder(m, GRANITE, side * x, y, z, radius, height)
        boulder(m, mat.ROCK, side * 34, -26, 80, 18, 42)
        foliage(m, Material("#8c5c94", "leaf"), side * 72, -122, 14, 20, 0.7)
        with m.at(side * 52, -124, 46, side * -12, size=0.8):
            skull(m, "8,0,5 20,0,8 25,0,24")
    with m.at(0, -24, 116, size=(1.35, 0.8, 1)):
        m.lathe(Material("#d2cab4", "rough"), "44,0 54,5 54,17 48,21 0.1,21", sides=7)
        patch(m, GORE, 4, -22, 21.5, 22, 0.4)
    m.slab(GORE, "-8,135 18,135 16,120 12,128 7,112 3,128 -4,122", -66, 1)
    with m.at(0, -20, 136):
        _witch_fire(m)
    tufts(m, 7)


def _owl(m: Model) -> None:
    feathers = Material("#a88458", "leaf")
    with m.at(size=(1, 1, 1.35)):
        m.ball(feathers, 0, 0, 14, 17)
    m.ball(feathers, 0, -2, 44, 16)
    for side in (-1, 1):
        m.tube(feathers, [(side * 9, -2, 54), (side * 16, -2, 68)], 5, 0.4)
        m.disc(mat.LIGHT, side * 7, -19, 49, 6.5)
        m.disc(mat.BLACK, side * 7, -20, 49, 2.8)
    m.tube(mat.OCHRE, "0,-19,45 0,-21,36", 3, 0.4)


def backwoods_country(m: Model) -> None:
    ground(m, mat.MOSS)
    m.face(
        mat.EARTH, np.insert(curve("-50,-142 -24,-70 -50,0 -20,120 6,120 0,0 44,-70 40,-144"), 2, 1, axis=1)
    )
    pine(m, 104, 56, 236, 56)
    tree(m, Material("#c4762c", "leaf"), -96, 60, 150, 60)
    with m.at(-14, -44, lean=-3):
        m.tube(mat.WOOD, "0,0,0 0,0,226", 9, 8)
        for z, way, lean in ((188, 1, -7), (144, -1, -6), (100, 1, 9)):
            with m.at(0, -12, z, lean=lean, size=(way, 1, 1)):
                m.slab(Material("#e6d2a0", "clapboard"), "-38,-16 58,-16 84,0 58,16 -38,16 -30,0", 0, 5)
                m.line(mat.TIMBER, "-18,0 14,1", -1, 2.6)
                m.line(mat.TIMBER, "24,1 54,0", -1, 2.6)
        with m.at(0, 0, 224):
            _owl(m)
    with m.at(88, -74):
        mound(m, mat.BARK, "38,0 29,10 27,24 27,36", 0.2)
        patch(m, mat.HAY, 0, 0, 36, 27, 0.04)
        with m.at(-2, -4, 46, lean=52):
            m.tube(mat.RED, "0,0,-8 0,0,78", 4.4)
            m.slab(mat.STEEL, "-11,-7 8,-7 27,-17 30,2 27,19 8,10 -11,10", -6, 6)
    with m.at(-92, -84, turn=-24):
        for x, z in ((-24, 12), (0, 12), (24, 12), (-12, 33), (12, 33), (0, 54)):
            m.tube(mat.BARK, [(x, 0, z), (x, 58, z)], 12.5)
            m.disc(mat.HAY, x, -1, z, 10.5)
    tufts(m, 8)


def _snag(m: Model, x: float, y: float, height: float, way: int) -> None:
    """A burnt trunk, blown away from the crater."""
    with m.at(x, y, size=(way, 1, 1)):
        m.tube(
            CHAR, curve([(0, 0, 0), (2, 0, height * 0.35), (20, 0, height * 0.7), (16, 0, height)]), 15, 1.5
        )
        for share, reach in ((0.36, 40), (0.5, -44), (0.66, 36), (0.78, -26)):
            z, left = height * share, share * 20 - 2
            elbow = left + reach * 0.75, 0, z + 14
            m.tube(CHAR, curve([(left, 0, z), elbow, (left + reach, 0, z + 52)]), 6.5, 0.8)
            m.tube(CHAR, [elbow, (left + reach * 1.25, 0, z + 20)], 3.5, 0.6)


def blasted_heath(m: Model) -> None:
    ground(m, ASH)
    _snag(m, -96, 44, 232, -1)
    _snag(m, 100, 40, 190, 1)
    mound(m, ASH, "112,0 94,14 82,32 72,26 58,8 1,4", 0.22, 0, -14)
    for dx, dy in around(1, 9, 185, 190):
        crack = [(dx * reach + m.random.uniform(-7, 7), dy * reach, 2) for reach in (104, 120, 134, 148)]
        m.tube(CHAR, crack, 3, 0.6)
    with m.at(0, -14, 58, 10, lean=24):
        m.lathe(Material("#4c4658", "rough", gloss=0.5), "20,-52 54,-26 60,16 40,56 12,72 0.1,70", sides=7)
        for vein in (
            "4,62 -10,36 6,14 -6,-10 8,-34",
            "-10,36 -32,28 -42,6",
            "6,14 28,20 40,-4 32,-22",
            "-6,-10 -30,-18",
        ):
            seam = points(vein)
            depth = -np.sqrt(np.maximum(62**2 - seam[:, 0] ** 2 - (seam[:, 1] * 0.66) ** 2, 0))
            m.tube(STRANGE_LIGHT, np.insert(seam, 1, depth, axis=1), 5.5, 2.5)
    patch(m, STRANGE_LIGHT, 0, -14, 16, 66, 0.1)
    smoke(m, mat.SMOKE, "14,20,120 -6,24,166 16,24,206 -4,24,246", 12, 24)
    with m.at(-76, -112, 27, 14, size=1.25):
        skull(m, "8,0,5 22,0,8 28,0,24")
    for x in range(58, 108, 12):
        m.tube(BONE, curve([(x, -112 + (x - 58) * 0.5, 0), (x - 5, -112 + (x - 58) * 0.5, 22), (x + 5, -96 + (x - 58) * 0.5, 34)]), 3.2, 1.4)  # fmt: skip


def wizards_hill(m: Model) -> None:
    ground(m, mat.MOSS)
    mound(m, Material("#687c48", "rough"), "136,0 118,24 96,46 78,76 62,92 1,96", 0.16)
    for index, (x, y) in enumerate(around(1, 6, 160, 112)):
        boulder(m, Material("#8c8894", "rough"), x * 78, y * 78, 30, 24, 52 + index % 2 * 14)
    for step in range(13):
        x, y = around(132 - step * 5.6, 1, 322 - step * 5.4)[0]
        m.lathe(GRANITE, "17,-10 17,7 0.1,7", x, y, step * 7, sides=5)
    with m.at(0, 0, 88, lean=-4):
        slates = Material("#4c488c", "shingle")
        m.lathe(mat.STONE, "46,0 39,20 35,84 45,94 45,122")
        m.lathe(slates, curve("57,118 38,136 20,162 0.1,200"))
        m.slab(mat.TIMBER, arch(30, 44), -46, 8)
        m.slab(mat.WITCH_LIGHT, arch(21, 39), -47)
        for turn in (-50, -8, 34):
            with m.at(turn=turn):
                windows(m, (0,), -45, 96, 13, 19, arched=True, frame=mat.TIMBER)
        with m.at(turn=30):
            windows(m, (0,), -37, 54, 12, 24, arched=True, frame=mat.TIMBER)
        with m.at(-52, -8, 40, lean=-7):
            m.lathe(mat.STONE, "3,-10 19,14 19,56")
            m.lathe(slates, curve("26,54 15,68 7,86 0.1,108"))
            windows(m, (0,), -19, 24, 10, 22, arched=True, frame=mat.TIMBER)
    for x, z, size in ((84, 244, 1.1), (-104, 226, 0.8)):
        with m.at(x, 0, z, lean=x / 8, size=size):
            m.slab(CHAR, mirrored("0,-10 7,-2 14,-5 19,1 31,0 17,13 5,5 3,11 0,7"))
    bough(m, "92,10,30 112,10,76 108,10,116 134,10,156", 9, 1)
    for x, y, height in ((-112, -52, 58), (-76, -98, 38), (-34, -122, 24)):
        boulder(m, GRANITE, x, y, 0, 16, height)
    lantern(m, 122, -62, 6)


def cold_spring_glen(m: Model) -> None:
    ground(m, mat.MOSS)
    cliff, spring = Material("#7c8894", "rough"), Material("#5c9cc0", "ripple", glow=0.2)
    with m.at(size=(1.3, 0.85, 1)):
        patch(m, spring, 0, -76, 1, 84)
    boulder(m, Material("#3c4854", "rough"), 0, 62, 0, 62, 186)
    for side in (-1, 1):
        for x, y, radius, height in (
            (66, 40, 44, 206),
            (112, 14, 38, 140),
            (70, -10, 30, 112),
            (120, -42, 26, 62),
        ):
            boulder(m, cliff, side * x, y, 0, radius, height + side * 9)
            foliage(m, Material("#dce8ec", "rough"), side * x, y, height + side * 9 - 8, radius * 0.8, 0.4)
            for dx in (-0.5, -0.15, 0.2, 0.55):
                root = side * x + dx * radius, y - radius * 0.85, height + side * 9 - 12
                m.tube(ICE, [root, (root[0], root[1] - 3, root[2] - m.random.uniform(20, 42))], 4.6, 0.3)
    with m.at(z=128):
        pine(m, -120, 30, 124, 34)
        pine(m, 118, 36, 138, 36)
    for index, x in enumerate(range(-24, 25, 8)):
        fall = [(x * 0.7, 40, 184), (x * 0.8, 4, 176), (x, -22, 110), (x * 1.25, -34, 2)]
        m.tube(
            mat.FOAM if index % 2 else Material("#84c4e8", "bark", glow=0.5, inked=False), curve(fall), 5, 7
        )
    for x in range(-48, 49, 12):
        m.ball(mat.FOAM, x, m.random.uniform(-56, -42), 4, m.random.uniform(9, 15), 0.25)
    for x, y in ((-96, -96), (92, -102)):
        for dx, dy in around(30, 7, 10):
            m.tube(
                mat.LEAVES,
                curve([(x, y, 0), (x + dx * 0.5, y + dy * 0.5, 30), (x + dx, y + dy, 24)]),
                5.5,
                0.6,
            )
    m.vapour("#e4f2f8", "-70,-70,22 -20,-80,26 60,-72,20", 12, 8, 0.4)


def devils_hopyard(m: Model) -> None:
    ground(m, Material("#80553c", "rough"))
    vine, hop = Material("#5c8438", "leaf"), Material("#d0d870", "shingle")
    poles = ((-128, 0, 176), (-78, 66, 220), (78, 66, 220), (128, 0, 176))
    m.tube(mat.TIMBER, [(x, y, height - 6) for x, y, height in poles], 1.8)
    for x, y, height in poles:
        m.tube(mat.WOOD, [(x, y, 0), (x, y, height + 16)], 5, 3.5)
        for step in range(height // 8 - 1):
            dx, dy = around(13 - step * 0.22, 1, step * 67)[0]
            m.ball(vine, x + dx, y + dy, step * 8 + 6, m.random.uniform(8, 12), 0.3)
            if step % 3 == 1:
                m.lathe(hop, curve("0.5,0 6,7 7,14 1,20", 4), x + (-1) ** step * 15, y - 16, step * 8)
    with m.at(0, -52, lean=3):
        coat = Material("#b82c24", "stained")
        m.tube(mat.WOOD, "0,0,0 0,0,190", 6)
        m.tube(mat.WOOD, "-96,0,162 96,0,162", 4.5)
        m.slab(coat, "-16,182 16,182 78,172 76,140 66,150 56,132 46,148 30,140 44,62 26,76 16,50 2,72 -14,52 -24,76 -44,64 -30,140 -46,148 -56,130 -66,150 -76,142 -78,172", -14, 14)  # fmt: skip
        m.box(mat.HAY, 0, -17, 112, 66, 4, 7)
        m.tube(coat, curve("-10,0,70 -44,-4,34 -72,-8,40 -76,-8,66"), 4.5, 3)
        m.slab(coat, "-88,62 -64,64 -78,90", -11, 5)
        for side in (-1, 1):
            for spread in (-9, 0, 9):
                m.tube(mat.HAY, [(side * 76, -8, 160), (side * 100, -8, 160 + spread)], 3.5, 0.6)
        with m.at(0, -18, 210, size=2):
            skull(m, "6,0,7 19,0,15 22,0,30 13,0,43")
            for side in (-1, 1):
                m.ball(mat.FLAME, side * 5.5, -12, 0, 2.2)
        m.tube(mat.TIMBER, "84,-20,0 90,-20,214", 3.6)
        m.tube(mat.STEEL, curve("72,-20,258 73,-20,224 90,-20,212 107,-20,224 108,-20,258"), 3.6)
        m.tube(mat.STEEL, "90,-20,210 90,-20,270", 4.4, 1.4)
    for x, y in ((-78, -104), (-24, -128), (40, -122)):
        for side in (-1, 1):
            with m.at(x + side * 7, y, size=(0.55, 1.6, 1)):
                patch(m, mat.FLAME, 0, 0, 1, 10)
