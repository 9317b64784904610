"""Arkham: brick, with green paint."""

import numpy as np

from tools.art.common.curves import points
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import arch, block, bulbs, clock, column, door, house, steps, windows
from tools.art.landmarks.model import Model, around, curve, mirrored
from tools.art.landmarks.scenery import bench, fog, foliage, ground, lamp_post, patch, smoke, tree, tufts
from tools.art.landmarks.vehicles import locomotive, van


def train_station(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(10, 62, turn=-14):
        with m.at(-85, 28, turn=-90):
            house(m, mat.BRICK, mat.SLATE, "28,80 0,108", 150)
        with m.at(76):
            block(m, mat.SANDSTONE, 0, 0, 54, 48, 196)
            clock(m, 0, -1, 166, 20)
            m.lathe(mat.GREEN, "44,0 20,20 1,54", 0, 24, 202, 4)
    with m.at(6, -32, turn=14):
        for x in range(-118, 125, 19):
            m.box(mat.TIMBER, x, -42, 0, 9, 80, 2)
        for y in (-33, 30):
            m.box(mat.STEEL, -4, y, 2, 268, 3, 3)
        with m.at(0, 0, 2, size=1.06):
            locomotive(m)
            smoke(m, mat.STEAM, "-84,0,178 -70,0,215 -30,0,240 26,0,250", 11, 28)


def _open_book(m: Model) -> None:
    m.box(mat.GREEN, 0, 0, -5, 152, 5, 92)
    leaf = curve("0,-3 14,-15 40,-14 68,-8")
    for side in (-1, 1):
        edge = np.vstack([leaf, (72, 0)]) * (side, 1)
        m.skin(mat.CHINA, np.array([np.insert(edge, 2, z, axis=1) for z in (0, 82)]))
        for z in (0, 82):
            m.face(mat.TRIM, np.insert(edge, 2, z, axis=1))
        for z in range(14, 72, 11):
            m.tube(mat.TIMBER, np.insert(edge[4:14], 2, z, axis=1), 1.1)
    m.slab(mat.RED, "-3,60 3,60 6,-18 1,-13 -4,-18", -12)


def university(m: Model) -> None:
    ground(m, mat.GRASS)
    with m.at(0, 0, turn=-18):
        with m.at(-120, 32, turn=90, size=(1, -1, 1)):
            house(m, mat.BRICK, mat.SLATE, "32,92 0,128", 240)
        for x in (-92, 92):
            with m.at(x):
                house(m, mat.BRICK, mat.SLATE, "32,100 0,142", 60, -14)
                windows(m, (-13, 13), -14, 20, 14, 28, arched=True)
                windows(m, (0,), -14, 66, 24, 44, arched=True)
        with m.at(124, 22, turn=90):
            windows(m, (-16, 20), 0, 50, arched=True)
        block(m, mat.BRICK, 0, -14, 88, 80, 166)
        windows(m, (-26, 0, 26), -14, 108, 14, 42, arched=True)
        m.lathe(mat.SANDSTONE, "46,0 46,14", 0, 26, 172)
        foliage(m, mat.LEAVES, 116, -24, 16, 26)
        foliage(m, mat.LEAVES, -118, -26, 14, 22)
        for x in (-46, 46):
            m.lathe(mat.SANDSTONE, "8,0 8,168 11,170 1,200", x, -16, sides=6)
    m.lathe(mat.IRON, "46,0 42,44", 8, 22, 184)
    with m.at(8, 22, 228, tip=2, lean=-3, size=0.9):
        with m.at(turn=38):
            m.box(mat.Material("#4a5462", "shingle"), 0, -70, 0, 140, 140, 7)
        m.ball(mat.BRASS, 0, 0, 8, 7)
        m.tube(mat.BRASS, curve("0,0,9 40,-24,10 66,-40,8 72,-44,-16"), 2.6)
        m.lathe(mat.HAY, "11,-38 6,-10 7,-4 1,2", 72, -44, -14)
    with m.at(-14, -92, turn=-10):
        m.box(mat.STONE, 0, -6, 0, 70, 40, 26)
        with m.at(0, -18, 22, tip=-40, size=0.92):
            _open_book(m)


def _star(m: Model, radius: float) -> None:
    """A faceted badge."""
    tips, notches = around(radius, 5, 90), around(radius * 0.46, 5, 126)
    for index, (x, z) in enumerate(tips):
        for nx, nz in (notches[index], notches[index - 1]):
            m.face(
                mat.Material("#ffc94e", gloss=0.6, glow=0.4), [(0, -radius / 4, 0), (x, 0, z), (nx, 0, nz)]
            )
        m.ball(mat.BRASS, x, 0, z, radius / 10)


def police_station(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(-12, -6, turn=-20):
        block(m, mat.BRICK, 0, 0, 190, 92, 142)
        m.box(mat.GREEN, 0, -2, 82, 194, 96, 6)
        windows(m, (-70, 70), 0, 98, 22, 30, frame=mat.GREEN)
        door(m, -46, 0, 10, 36, 60, mat.GREEN)
        steps(m, 0, 44, 2, -46)
        for x in (-84, -8):
            m.lathe(mat.IRON, "6,0 3,12 2.5,62", x, -20)
            m.ball(mat.BLUE_LIGHT, x, -20, 70, 12)
        with m.at(95, 46, turn=90):
            windows(m, (-22, 22), 0, 98, 20, 30, frame=mat.GREEN)
        with m.at(0, -12, 190, 10):
            shield = mirrored(
                np.vstack([curve("0,-88 42,-62 66,-14 66,46"), points("72,58 56,74 28,68 0,82")])
            )
            m.slab(mat.STEEL, shield, 0, 8)
            m.slab(mat.NAVY, shield * 0.9, -2)
            with m.at(0, -4, 2):
                _star(m, 54)
    with m.at(40, -88, turn=-4, size=1.14):
        van(m, mat.NAVY, mat.CHINA)
        m.box(mat.LIGHT, 32, -23, 48, 46, 2, 26)
        for x in range(14, 54, 9):
            m.line(mat.BLACK, [(x, 47), (x, 75)], -24, 1.7)
        m.ball(mat.BLUE_LIGHT, -10, 0, 94, 7)


def park(m: Model) -> None:
    ground(m, mat.GRASS)
    patch(m, mat.Material("#bca878", "rough"), 8, -34, 0.5, 106)
    tree(m, mat.LEAVES, -68, 66, 178, 76)
    tree(m, mat.Material("#88903f", "leaf"), 88, 70, 134, 58)
    with m.at(16, -30):
        m.lathe(mat.TRIM, "80,0 76,16 81,18 81,23 70,23 70,14")
        patch(m, mat.Material("#5c9cb0", "ripple", glow=0.4), 0, 0, 17, 71, 0)
        m.lathe(mat.TRIM, curve("22,14 11,30 14,48 10,60 36,70 52,84", 4))
        patch(m, mat.FOAM, 0, 0, 83, 51, 0)
        m.lathe(mat.TRIM, curve("12,82 6,96 8,110 20,120 28,128", 4))
        m.tube(mat.FOAM, "0,0,120 0,0,178", 5, 3)
        for x, y in around(1, 8, 0):
            if y < 0.8:
                fall = ((48, 85), (58, 74), (63, 48), (65, 18))
                m.tube(mat.FOAM, curve([(x * r, y * r, z) for r, z in fall]), 2, 3.4)
            if y > -0.8:
                jet = ((0, 160), (13, 186), (33, 168), (44, 118))
                m.tube(mat.FOAM, curve([(x * r, y * r, z) for r, z in jet]), 3.6, 1.6)
    with m.at(-88, -84, turn=18, size=1.1):
        bench(m, mat.Material("#c88e48"))
    lamp_post(m, 126, -48, 104)
    for x, y in ((92, -104), (62, -124)):
        foliage(m, mat.RED_LEAVES, x, y, 8, 17)
    tufts(m, 7)


def _all_seeing_eye(m: Model) -> None:
    for x, z in around(1, 22, 90):
        if z > -0.5:
            m.tube(mat.BRASS, [(x * 30, 8, z * 30), (x * 96, 8, z * 96)], 8, 0.8)
    m.slab(mat.BRASS, "-90,-52 90,-52 0,92", 0, 8)
    m.slab(mat.Material("#34564a", "ashlar"), "-73,-43 73,-43 0,74", -1)
    lid = curve("-44,0 -22,18 0,24 22,18 44,0")
    with m.at(0, 0, -10):
        m.slab(mat.WHITE_LIGHT, np.vstack([lid, lid[-2:0:-1] * (1, -0.85)]), -3)
        m.disc(mat.WITCH_LIGHT, 0, -4, 2, 18)
        m.hoop(mat.BLACK, 0, -4, 2, 19, 2)
        m.slab(mat.BLACK, "0,-15 7,-4 7,8 0,19 -7,8 -7,-4", -6)


def secret_lodge(m: Model) -> None:
    fog(m, 0.35)
    ground(m, mat.COBBLES)
    with m.at(-12, -34, turn=-18):
        m.slab(mat.BRICK, "-104,0 104,0 92,118 -92,118", 0, 104)
        m.slab(mat.DARK_STONE, "-94,110 94,110 106,132 -106,132", -14, 124)
        m.box(mat.GREEN, 0, -16, 106, 192, 122, 7)
        steps(m, -16, 110, 3)
        m.box(mat.STONE, 0, -18, 0, 190, 20, 15)
        m.slab(mat.SANDSTONE, "-30,15 30,15 24,98 -24,98", -5)
        m.slab(mat.BLACK, "-21,15 21,15 17,88 -17,88", -6)
        m.box(mat.WITCH_LIGHT, 0, -7, 15, 6, 2, 70)
        for x in (-76, -46, 46, 76):
            column(m, x, -9, 15, 9, 92)
        for x in (-92, 92):
            m.lathe(mat.IRON, "13,0 5,10 5,34 18,46 0,46", x, -48)
            for sway in (-7, 6, 0):
                m.tube(
                    mat.FLAME,
                    curve([(x + sway, -48, 44), (x + sway * 1.3, -48, 58), (x + 3, -48, 84)]),
                    8,
                    0.4,
                )
        with m.at(0, -6, 186, 10):
            _all_seeing_eye(m)


def diner(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(-4, -36, turn=-18):
        m.box(mat.BRICK, 0, -30, 0, 240, 64, 14)
        with m.at(124, 0, 12, 90):
            m.slab(mat.TRIM, "-34,0 34,0 34,74 -34,74", 0, 248)
            m.slab(mat.GREEN, "-35,0 35,0 35,32 -35,32", -1, 250)
            m.slab(mat.SLATE, curve("-39,72 -30,87 0,96 30,87 39,72"), -6, 260)
            windows(m, (-15, 15), 0, 38, 20, 26, frame=mat.GREEN)
        windows(m, (-104, -74, -44, 44, 74, 104), -34, 50, 23, 27, frame=mat.GREEN)
        for z in (20, 30, 40):
            m.line(mat.STEEL, [(-124, z), (124, z)], -36, 1.6)
        with m.at(0, -44, 10):
            m.slab(mat.RED, arch(50, 88), 0, 22)
            door(m, 0, 0, 0, 26, 68, mat.GREEN)
        steps(m, -44, 40, 2)
    with m.at(0, -20, 190, -8):
        m.line(mat.IRON, "-40,-90 -30,0 30,0 40,-90", 10, 3)
        m.disc(mat.GREEN, 0, 0, 0, 72, 6)
        bulbs(m, around(65, 20), -2)
        with m.at(0, -2, 0, tip=90):
            m.lathe(mat.CHINA, "0.1,1 38,1 43,6 57,8 57,0", sides=40)
            m.lathe(mat.Material("#94382c", "rough"), curve("36,2 33,9 18,13 0.1,14"))
            m.lathe(mat.HAY, curve("41,4 40,11 35,13 31,10"))
            for angle in (30, 120):
                with m.at(turn=angle):
                    for offset, half in ((-17, 26), (0, 32), (17, 26)):
                        m.tube(mat.HAY, curve([(-half, offset, 9), (0, offset, 15), (half, offset, 9)]), 4)
        fork = "6,-92 8,-80 4,6 19,26 20,76 13,76 11,36 5,36 3.5,76"
        with m.at(-98, lean=-4):
            m.slab(mat.STEEL, mirrored(fork), 0, 7)
        with m.at(98, lean=4):
            blade = np.vstack(
                [points("-6,-92 8,-92 8,80"), curve("2,78 -12,54 -17,20 -15,-10"), points("-4,-16")]
            )
            m.slab(mat.STEEL, blade, 0, 7)
            m.box(mat.WOOD, 1, -2, -92, 16, 8, 70)
