"""Kingsport: old stone and sea mist, with red paint."""

import math

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import (
    arch,
    awning,
    block,
    bulbs,
    clock,
    column,
    cross,
    door,
    house,
    steps,
    windows,
)
from tools.art.landmarks.model import Model, around, curve, mirrored
from tools.art.landmarks.scenery import (
    barrel,
    bough,
    crate,
    fence,
    fog,
    ground,
    lantern,
    patch,
    pine,
    tree,
    tufts,
)
from tools.art.landmarks.vehicles import hull


def woods(m: Model) -> None:
    ground(m, mat.MOSS)
    fog(m, 0.5)
    m.face(mat.EARTH, curve("-44,-142,1 -4,-80,1 -10,0,1 12,0,1 36,-80,1 24,-146,1"))
    for x, y, height, radius in (
        (-62, 70, 226, 56),
        (62, 74, 214, 54),
        (-4, 36, 268, 68),
        (-102, 6, 176, 48),
        (102, 10, 188, 48),
        (-66, -58, 168, 54),
    ):
        pine(m, x, y, height, radius)
    tree(m, mat.RED_LEAVES, 70, -58, 92, 46)
    pine(m, 112, -64, 84, 28)
    for side in (-1, 1):
        m.slab(mat.WITCH_LIGHT, points("4,0 16,7 13,-2") * (side, 1) + (4, 78), -40)
    m.tube(mat.BARK, "-76,-118,8 -22,-100,10", 10, 8)
    m.ball(mat.ROCK, -112, -72, 4, 15, 0.2)
    tufts(m, 9)


def _banner(m: Model) -> None:
    m.line(mat.BRASS, "-27,0 27,0", -2, 2.4)
    m.slab(mat.BRASS, "-23,0 23,0 23,-112 0,-94 -23,-112", -1)
    m.slab(mat.Material(mat.RED.colour, glow=0.3), "-20,0 20,0 20,-105 0,-89 -20,-105", -2)
    m.slab(mat.BRASS, "-12,-54 12,-54 16,-28 7,-40 0,-24 -7,-40 -16,-28", -3.5)


def great_hall(m: Model) -> None:
    """A stepped gable and a rose window, between two turrets."""
    ground(m, mat.COBBLES)
    tiles = mat.Material("#9c3c30", "shingle")
    with m.at(-10, -46, turn=-18):
        house(m, mat.SANDSTONE, tiles, "70,124 0,214", 130, 10)
        gable = [(76 - step * 16 - back, 138 + step * 24) for step in range(5) for back in (0, 16)]
        m.slab(mat.SANDSTONE, mirrored([(76, 0), *gable[:-1]]), 0, 12)
        m.tube(mat.BRASS, "0,6,232 0,6,272", 4, 0.5)
        for x in (-92, 92):
            m.lathe(mat.STONE, "30,0 28,150 34,158 34,172", x, 16, sides=8)
            m.lathe(tiles, "39,172 20,200 0.1,262", x, 16, sides=8)
            with m.at(x, -14, 146, size=(0.86, 1, 1)):
                _banner(m)
        m.disc(mat.LIGHT, 0, -2, 142, 33)
        for radius in (12, 34):
            m.hoop(mat.TRIM, 0, -3, 142, radius, 2.8)
        for dx, dz in around(1, 8):
            m.line(mat.TIMBER, [(dx * 12, 142 + dz * 12), (dx * 33, 142 + dz * 33)], -3, 1.6)
        door(m, 0, 0, 15, 54, 76, mat.PLANKS)
        steps(m, 0, 76, 3)
        for step in range(3):
            m.box(mat.RED, 0, step * 8 - 25, step * 5, 40, 24 - step * 8, 6)
        m.box(mat.RED, 0, -78, 0, 40, 54, 1.5)


def _produce(m: Model, colour: str, x: float, y: float, z: float, radius: float = 7) -> None:
    fruit = mat.Material(colour, gloss=0.4, glow=0.2)
    for dx, dy, dz in points("-1.8,0,0 0,-0.5,0 1.8,0,0 -0.9,0.6,1.3 0.9,0.6,1.3 0,1.2,2.5") * radius:
        m.ball(fruit, x + dx, y + dy, z + dz, radius)


def _stall(m: Model, cloth: mat.Material, goods: tuple[str, ...]) -> None:
    m.box(mat.PLANKS, 0, -30, 0, 116, 50, 38)
    m.box(mat.TIMBER, 0, 20, 0, 116, 3, 112)
    for x in (-57, 57):
        m.tube(mat.WOOD, [(x, -30, 0), (x, -30, 104)], 3)
    awning(m, cloth, 0, 22, 140, 130, 56, 7)
    for x, colour in zip((-38, 0, 38), goods, strict=True):
        _produce(m, colour, x, -26, 45)
    lantern(m, 0, 0, 62, 0.9)


def market(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(-6, 26, turn=-14, size=(1, 1, 0.93)):
        house(m, mat.BRICK, mat.SLATE, "92,150 0,204", 74)
        windows(m, (-56, 56), 0, 112, 18, 30, arched=True)
        clock(m, 0, 0, 162, 20)
        m.box(mat.WHITE_BOARDS, 0, 14, 196, 34, 34, 36)
        windows(m, (0,), 14, 208, 13, 20, arched=True)
        m.lathe(mat.RED, "29,0 12,12 1,24 1,36", 0, 31, 232, 4)
        m.slab(mat.BRASS, "-28,272 -14,281 6,279 18,274 28,282 25,272 28,262 18,270 6,265 -14,264", 30)
    with m.at(-76, -40, turn=14, size=0.88):
        _stall(m, mat.RED, ("#d0442c", "#e4b83c", "#80a444"))
    with m.at(72, -48, turn=-24, size=0.88):
        _stall(m, mat.RED, ("#80a444", "#e0822c", "#8c4c94"))
    crate(m, -44, -108, 0, 28)
    _produce(m, "#d0442c", -44, -112, 33)
    barrel(m, 66, -112)
    for x, y, radius in ((8, -118, 17), (32, -128, 11)):
        for dx, dy in around(radius * 0.4, 7):
            m.ball(mat.Material("#dc7c28"), x + dx, y + dy, radius * 0.7, radius * 0.78)
        m.tube(mat.BARK, [(x, y, radius), (x + 2, y, radius * 1.9)], 2.4)


def _mask(m: Model, material: mat.Material, mood: int) -> None:
    """A modelled face: `mood` is 1 for comedy and -1 for tragedy."""
    rim = curve("1,-66 24,-54 42,-22 49,14 47,44 40,58", 8)
    across = np.linspace(-1, 1, 41)
    x, z = rim[:, :1] * across, rim[:, 1:] - np.clip(rim[:, 1:] - 30, 0, None) * 0.3 * (1 - across**2)

    def relief(x: Field, z: Field) -> Field:
        nose = 13 * np.exp(-((x / 7) ** 2) - ((z + 1) / np.where(z > -1, 18, 5)) ** 2)
        cheeks = 5 * np.exp(-(((np.abs(x) - 25) / 11) ** 2) - ((z + 2 - mood * 3) / 9) ** 2)
        return np.asarray((x / 11) ** 2 + (z / 20) ** 2 - 22 - nose - cheeks)

    def opening(left: float, right: float, level: float, bow: float, gape: float, slant: float = 0) -> None:
        xs = np.broadcast_to((left + right) / 2 + across * (right - left) / 2, (5, len(across)))
        zs = level + across * slant + (1 - across**2) * (bow + np.linspace(-1, 1, 5)[:, None] * gape)
        m.skin(mat.BLACK, np.dstack([xs, relief(xs, zs) - 1.2, zs]))

    m.skin(material, np.dstack([x, relief(x, z), z]))
    opening(-28, 28, -28 + mood * 13, -mood * 18, 10)
    for side in (-1, 1):
        opening(side * 8, side * 37, 17, 5 if mood > 0 else -1, 7, 0 if mood > 0 else -7)
        opening(side * 7, side * 39, 34, 6 * mood, 2, 0 if mood > 0 else -7)
    m.tube(mat.RED, curve([(-mood * a, 4, b) for a, b in ((44, 30), (62, 18), (58, -10), (72, -36))]), 5, 2)


def theater(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(-10, -36, turn=-16):
        block(m, mat.SANDSTONE, 0, 0, 200, 96, 142)
        with m.at(0, -6, 130):
            m.slab(mat.Material("#6e1c24"), arch(190, 112), 0, 12)
        m.box(mat.TIMBER, 0, -2, 10, 150, 2, 86)
        windows(m, (-32, 0, 32), -2, 14, 26, 60, arched=True, frame=mat.BRASS)
        for side in (-1, 1):
            for fold in range(6):
                drape = [
                    (8 + fold * 13, 100),
                    (26 + fold * 10.5, 62),
                    (60 + fold * 4, 38),
                    (56 + fold * 5, 10),
                ]
                m.tube(mat.RED, curve([(side * x, -8, z) for x, z in drape]), 8, 4)
            column(m, side * 92, -8, 10, 8, 90)
        steps(m, -10, 160, 2)
        m.box(mat.RED, 0, -34, 96, 216, 36, 26)
        m.box(mat.WHITE_LIGHT, 0, -35, 104, 196, 2, 10)
        for z in (97, 122):
            bulbs(m, [(x, z) for x in range(-104, 105, 16)], -36, 3.6)
        with m.at(100, 48, turn=90):
            windows(m, (-20, 20), 0, 40, 16, 60, arched=True)
    with m.at(44, -70, 204, 6, lean=15, tip=-12, size=1.12):
        _mask(m, mat.Material("#e0dcc8", "stained", gloss=0.3, glow=0.12), -1)
    with m.at(-64, -84, 218, -6, lean=-14, tip=-12, size=1.12):
        _mask(m, mat.Material("#e0b058", "stained", gloss=0.7, glow=0.1), 1)


def wharf(m: Model) -> None:
    ground(m, mat.WATER)
    with m.at(66, 26):
        for x, y in around(48, 9):
            m.ball(mat.ROCK, x, y, 10, m.random.uniform(20, 29), 0.22)
        for band in range(5):
            profile = [(44 - band * 3.6, 20 + band * 33), (40.4 - band * 3.6, 53 + band * 33)]
            m.lathe(mat.WHITEWASH if band % 2 else mat.RED, profile)
        windows(m, (-4,), -39, 62, 9, 16, arched=True)
        windows(m, (-4,), -32, 127, 9, 16, arched=True)
        m.lathe(mat.IRON, "26,180 39,188 39,192 0,192")
        m.lathe(mat.LIGHT, "22,192 22,228", sides=8)
        m.lathe(mat.RED, "30,226 20,242 4,252 1,266")
        with m.at(0, 0, 204, tip=90):
            m.hoop(mat.IRON, 0, 0, 0, 37, 1.3)
        for reach in (-206, 96):
            m.vapour("#fff0b4", [(math.copysign(16, reach), 0, 211), (reach, 0, 211)], 7, abs(reach) / 7, 0.9)
    with m.at(-50, -56, turn=-8):
        hull(m, [(mat.WHITE_BOARDS, 0.7), (mat.RED, 1)], 184, 58, 34)
        m.box(mat.WHITE_BOARDS, 46, -16, 28, 38, 32, 34)
        m.box(mat.RED, 46, -20, 62, 46, 40, 5)
        windows(m, (46,), -16, 43, 20, 13)
        m.line(mat.WOOD, "-22,26 -22,186", 0, 3.4)
        m.slab(mat.Material("#f0e0b8", "stained", glow=0.2), "-16,72 52,78 34,128 20,166 -16,150", 0, 1)
        m.slab(mat.Material("#b85a3c", "stained"), "-90,54 -30,58 -26,170", 0, 1)
    with m.at(72, -98, turn=-8):
        m.line(mat.BARK, "-40,0 -40,74 42,74 42,0", 0, 3.4)
        for step in range(-36, 40, 12):
            m.tube(mat.TRIM, curve([(step, -2, 72), (step * 0.9, -8, 40), (step * 0.6, -6, 10)]), 0.9)
        for z in range(16, 72, 11):
            m.tube(mat.TRIM, curve([(-22 - z / 5, -6, z + 3), (0, -8, z - 3), (22 + z / 5, -6, z + 3)]), 0.9)
        with m.at(0, -14, 42, lean=-12):
            m.slab(mat.STEEL, mirrored("0,-34 11,-20 13,-2 4,20 14,34 0,28"), 0, 3)
            m.ball(mat.BLACK, 3, -1, -22, 2.4)


def graveyard(m: Model) -> None:
    ground(m, mat.MOSS)
    fog(m, 0.55)
    fence(m, mat.IRON, 142, 10, 150, 40, 3)
    bough(m, "78,62,0 66,62,70 88,62,130 74,62,190 100,62,246", 17)
    bough(m, "84,62,116 44,62,160 22,62,206 -10,62,232", 8)
    bough(m, "72,62,84 112,62,122 128,62,156 138,62,176", 7, 1)
    with m.at(-90, 14, turn=-14):
        house(m, mat.DARK_STONE, mat.SLATE, "36,76 0,104", 62, edge=mat.TOMBSTONE)
        m.slab(mat.Material("#d84434", glow=1), arch(26, 56), -1)
        for x in (-27, 27):
            column(m, x, -6, 0, 5, 72)
    with m.at(-16, -20, turn=-16, lean=-4):
        m.box(mat.STONE, 0, -18, 0, 74, 46, 16)
        m.box(mat.TOMBSTONE, 0, -10, 16, 52, 32, 22)
        with m.at(0, 0, 172):
            cross(m, mat.TOMBSTONE, 56, 13, 136, -2, 16)
            m.hoop(mat.TOMBSTONE, 0, 6, 0, 36, 6)
            m.ball(mat.STONE, 0, -2, 0, 8)
    with m.at(70, -74, turn=-18, lean=8):
        m.slab(mat.TOMBSTONE, arch(74, 108), 0, 15)
        # The winged death's head of old New England stones.
        for side in (-1, 1):
            for feather in range(4):
                m.tube(
                    mat.STONE, [(side * 10, -1, 58), (side * (35 - feather * 3), -1, 76 - feather * 10)], 5, 2
                )
            m.slab(mat.BLACK, points("2,67 11,73 13,66 9,61 4,62") * (side, 1), -7)
        m.slab(mat.TRIM, mirrored("7,42 10,54 16,59 17,76 11,86 0,89"), -6, 6)
        m.slab(mat.BLACK, "-3,54 3,54 0,61", -7)
        for x in (-4, 0, 4):
            m.line(mat.BLACK, [(x, 43), (x, 50)], -6, 0.6)
        for z in (18, 29):
            m.line(mat.IRON, [(-22, z), (22, z)], 0, 1.2)
    with m.at(-72, -92, turn=-8, lean=-10):
        m.slab(mat.TOMBSTONE, arch(50, 72), 0, 12)
        with m.at(0, -1, 46):
            cross(m, mat.IRON, 13, 3, 26)
    with m.at(126, -20, turn=-20, lean=10):
        m.slab(mat.STONE, arch(32, 52), 0, 9)
    patch(m, mat.EARTH, 0, -104, 1, 34)
    lantern(m, -6, -112, 5, 1.1)
    tufts(m, 10)
