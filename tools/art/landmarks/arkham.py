"""Arkham: brick, with green paint."""

import numpy as np

from tools.art.common.curves import points
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import arch, block, bulbs, clock, column, door, house, steps, windows
from tools.art.landmarks.model import Model, around, curve, mirrored
from tools.art.landmarks.scenery import (
    barrel,
    bench,
    fog,
    foliage,
    ground,
    lamp_post,
    patch,
    smoke,
    tree,
    tufts,
)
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


def university(m: Model) -> None:
    """The library, under its dome of green copper."""
    ground(m, mat.GRASS)
    copper = mat.Material("#58a888", "stained", gloss=0.5)
    with m.at(-4, -26, turn=-16):
        block(m, mat.BRICK, 0, 0, 244, 92, 104)
        for z, tall in ((18, 28), (58, 32)):
            windows(m, (-102, -76, 76, 102), 0, z, 14, tall, arched=z > 20, dark=0.15)
            with m.at(122, 46, turn=90):
                windows(m, (-22, 22), 0, z, 14, tall, dark=0.3)
        with m.at(0, 46, 110):
            m.lathe(mat.SANDSTONE, "58,0 58,62 66,64 66,70 56,70")
            for turn in range(-60, 91, 30):
                with m.at(turn=turn):
                    windows(m, (0,), -58, 28, 13, 27, arched=True)
            with m.at(z=70):
                m.lathe(copper, around(60, 13, 0, 97))
                for turn in range(0, 360, 30):
                    with m.at(turn=turn):
                        m.tube(mat.GREEN, np.insert(around(60, 13, 0, 97), 1, 0, axis=1), 1.6)
                m.lathe(mat.LIGHT, "10,56 10,76", sides=6)
                m.lathe(copper, "15,76 5,86 0.1,100", sides=6)
        steps(m, -34, 104, 3)
        m.box(mat.STONE, 0, -36, 0, 124, 36, 15)
        door(m, 0, 0, 15, 40, 72, mat.GREEN)
        for x in (-52, -24, 24, 52):
            column(m, x, -27, 15, 7.5, 86)
        m.slab(mat.TRIM, "-68,100 68,100 68,110 0,144 -68,110", -38, 60)
        m.slab(mat.GREEN, "-46,112 46,112 0,135", -39)
        for x, z, radius in ((118, 16, 24), (122, 48, 15), (-116, 14, 22), (-122, 44, 16), (-120, 70, 12)):
            foliage(m, mat.LEAVES, x, -12, z, radius)
    lamp_post(m, -92, -96, 60)
    lamp_post(m, 62, -122, 60)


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
    """A precinct house with a watchtower, blue lamps and the wagon at its door."""
    ground(m, mat.COBBLES)
    with m.at(-10, -14, turn=-20):
        block(m, mat.BRICK, 30, 6, 150, 90, 140)
        m.lathe(mat.Material("#36486c", "shingle"), "92,0 66,40 0.1,44", 30, 51, 146, 4)
        windows(m, (6, 44, 82), 6, 92, 20, 34, arched=True)
        with m.at(105, 50, turn=90):
            windows(m, (-22, 22), 0, 92, 18, 34, arched=True, dark=0.4)
        block(m, mat.STONE, -60, -12, 84, 76, 214)
        for x, y in points("-98,-16 -73,-16 -47,-16 -22,-16 -22,20 -22,54 -98,54 -60,54"):
            m.box(mat.STONE, x, y, 220, 16, 14, 16)
        m.lathe(mat.IRON, "9,220 5,246", -60, 26)
        m.ball(mat.BLUE_LIGHT, -60, 26, 258, 15)
        door(m, -60, -12, 10, 38, 66, mat.NAVY)
        steps(m, -12, 46, 2, -60)
        with m.at(-60, -15, 148):
            m.disc(mat.NAVY, 0, 0, 0, 37)
            m.hoop(mat.STEEL, 0, 0, 0, 37, 2.2)
            with m.at(y=-2):
                _star(m, 31)
        for x in (-102, -18):
            m.lathe(mat.IRON, "6,0 3,12 2.5,72", x, -30)
            m.ball(mat.BLUE_LIGHT, x, -30, 80, 11)
    with m.at(52, -84, turn=8, size=1.04):
        van(m, mat.NAVY, mat.CHINA)
        m.box(mat.LIGHT, 32, -23, 48, 46, 2, 26)
        for x in range(14, 54, 9):
            m.line(mat.BLACK, [(x, 47), (x, 75)], -24, 1.7)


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
    """A lunch car, under a sign that is edged with bulbs."""
    ground(m, mat.COBBLES)
    with m.at(-2, -22, turn=-20, size=(1, 1.15, 1.3)):
        m.box(mat.BRICK, 0, -30, 0, 240, 64, 14)
        with m.at(124, 0, 12, 90):
            m.slab(mat.TRIM, "-34,0 34,0 34,74 -34,74", 0, 248)
            m.slab(mat.GREEN, "-35,0 35,0 35,32 -35,32", -1, 250)
            m.slab(mat.SLATE, curve("-39,72 -30,87 0,96 30,87 39,72"), -6, 260)
            windows(m, (-15, 15), 0, 38, 20, 26, frame=mat.GREEN)
        windows(m, (-44, -12, 20, 52, 84, 110), -34, 48, 25, 31, frame=mat.GREEN)
        for x in (-12, 52, 84):
            with m.at(x, -37, 48, size=(1, 0.2, 0.85)):
                m.lathe(mat.BLACK, "10,0 9,8 3,11 5,16 5,20 9,20.5 5,22 4,27 0.1,27")
        for z in (20, 29, 38):
            m.line(mat.STEEL, [(-124, z), (124, z)], -36, 1.6)
        with m.at(-92, -40, 10):
            m.slab(mat.RED, arch(50, 88), 0, 22)
            door(m, 0, 0, 0, 28, 70, mat.GREEN)
        steps(m, -40, 34, 2, -92)
        m.lathe(mat.IRON, "6,100 6,150 11,152 0.1,162", 104, 8)
    smoke(m, mat.STEAM, "100,-48,214 106,-48,236 94,-48,258 104,-48,276", 6, 13)
    with m.at(-22, -14, 196, -14, lean=-4):
        m.line(mat.IRON, "-60,-70 -50,0 50,0 60,-70", 10, 3)
        m.box(mat.Material("#b5362e", glow=0.3), 0, 0, -42, 178, 8, 86)
        border = [(x, z) for x in range(-84, 85, 21) for z in (-38, 40)]
        bulbs(m, border, -2, 3.6)
        m.disc(mat.WHITE_LIGHT, 0, -3, 1, 30)
        m.hoop(mat.GREEN, 0, -3, 1, 20, 1.6)
        with m.at(-56, -3):
            m.slab(mat.WHITE_LIGHT, mirrored("4,-30 3,0 12,8 12,31 7,31 6,14 3,14 2.5,31"))
        m.slab(mat.WHITE_LIGHT, "54,-30 62,-30 62,32 51,22 47,6 48,-5 55,-7", -3)
    barrel(m, 44, -122, material=mat.TIN)
