"""Where people still live in the hills, or lately did."""

import numpy as np

from tools.art.common.curves import points
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import arch, awning, bulbs, chimney, column, door, house, steps, windows
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve
from tools.art.landmarks.scenery import (
    barrel,
    bough,
    crate,
    fence,
    foliage,
    ground,
    lamp_post,
    lantern,
    patch,
    pine,
    smoke,
    tree,
    tufts,
)
from tools.art.landmarks.wilds import ASH, STRANGE_LIGHT, boulder

COPPER = Material("#d07c44", gloss=1.1, glow=0.1)
RUSTY_TIN = Material("#a8683c", "planks")


def _tentacle(m: Model, path: str, radius: float) -> None:
    spine = curve(path, 7)
    m.tube(Material("#94689c", "stained", gloss=0.7), spine, radius, 1.2)
    for index in range(3, len(spine) - 4, 2):
        x, y, z = spine[index]
        width = radius * (1 - index / len(spine))
        m.ball(Material("#ecd0c0"), x, y - width * 0.8, z, width * 0.4)


def whateley_farm(m: Model) -> None:
    ground(m, Material("#6c6c3c", "rough"))
    boards = Material("#a8987c", "clapboard")
    with m.at(-14, -44, turn=-18):
        house(m, boards, mat.SHINGLE, "80,112 54,176 0,206", 116, edge=mat.TIMBER)
        chimney(m, -30, 60, 180, 48)
        door(m, -4, 0, 0, 28, 56, mat.TIMBER)
        for x in (-52, 48):
            m.box(mat.WITCH_LIGHT, x, -2, 24, 26, 2, 34)
            for z, lean in ((32, -14), (49, 12)):
                with m.at(x, -5, z, lean=lean):
                    m.box(mat.WOOD, 0, 0, -4, 42, 3, 8)
        m.slab(mat.BLACK, "-52,112 -36,100 -30,86 -8,94 12,82 24,96 50,100 42,120 50,142 28,150 18,170 -2,158 -24,168 -30,148 -48,140", -2)  # fmt: skip
        with m.at(0, 0, 124, size=(1.25, 0.5, 0.9)):
            m.ball(Material("#a8f0b0", "pane", glow=1), 0, 0, 0, 28)
        m.slab(mat.BLACK, "2,106 9,127 2,148 -5,127", -17)
        with m.at(80, 58, turn=90):
            m.box(mat.WITCH_LIGHT, 0, -2, 50, 44, 2, 40)
    _tentacle(m, "20,10,170 62,6,216 56,0,262 88,0,280 108,0,256 94,0,244", 19)
    _tentacle(m, "66,-16,72 118,-26,84 142,-26,132 124,-26,172 142,-26,196 160,-26,182", 18)
    _tentacle(m, "-66,-10,136 -116,-20,142 -138,-20,190 -116,-20,228 -132,-20,252 -152,-20,240", 18)
    for x, y, z, lean in ((30, -10, 232, -30), (-92, -30, 196, 40), (108, -30, 196, 20)):
        with m.at(x, y, z, lean=lean):
            m.box(mat.WOOD, 0, 0, 0, 8, 3, 30)
    fence(m, mat.GREY_BOARDS, 138, 196, 46, 30, 7)
    fence(m, mat.GREY_BOARDS, 138, 300, 44, 30, 7)
    tufts(m, 8, mat.HAY)


def gardners_place(m: Model) -> None:
    ground(m, ASH)
    with m.at(-74, 14, turn=16, lean=-7):
        house(m, Material("#b4b2b4", "clapboard"), Material("#6c6a74", "shingle"), "56,104 0,166", 84)
        for x, z in ((-26, 26), (-26, 72), (24, 72)):
            windows(m, (x,), 0, z, 18, 25, dark=1)
        with m.at(-26, -6, 38, lean=-28):
            m.box(mat.WOOD, 0, 0, -3, 36, 2, 7)
        m.slab(STRANGE_LIGHT, np.add(arch(20, 28), (0, 114)), -2)
        chimney(m, -26, 40, 130, 50)
    bough(m, "112,40,0 122,40,70 112,40,130 130,40,190", 11, 1)
    with m.at(32, -56):
        m.lathe(mat.STONE, "58,0 58,54")
        m.lathe(mat.TOMBSTONE, "62,52 62,62 47,62 47,50")
        patch(m, STRANGE_LIGHT, 0, 0, 57, 48, 0)
        for side in (-1, 1):
            m.tube(mat.WOOD, [(side * 55, 0, 56), (side * 55, 0, 146)], 6)
        m.tube(mat.WOOD, "-62,-4,132 62,-4,132", 8)
        m.line(mat.IRON, "62,132 76,132 76,110 92,110", -4, 3)
        m.tube(mat.HAY, "-22,-14,132 -22,-22,108", 2)
        m.lathe(mat.PLANKS, "11,0 15,24 0,22", -22, -24, 84)
        for index, colour in enumerate(("#e070ff", "#ff8cc0", "#78d8ff", "#b490ff", "#fff0a0")):
            strand = [
                (dx * (0.8 + rise * 0.08), 20 + dy * 0.3, 54 + rise * 27)
                for rise in range(10 - index % 3)
                for dx, dy in around(24, 1, index * 72 + rise * 58)
            ]
            m.tube(Material(colour, glow=1, inked=False), curve(strand), 13, 1)
        m.vapour("#e8a8ff", "0,10,90 0,10,180 0,10,280", 30, 40, 0.25)
    for x, y, radius in ((-84, -84, 25), (-48, -118, 17), (112, -74, 17)):
        for dx, dy in around(radius * 0.45, 7):
            m.ball(Material("#a888b8", gloss=0.5), x + dx, y + dy, radius * 0.6, radius * 0.68)
        m.tube(mat.TIMBER, [(x, y, radius), (x + 4, y, radius * 1.75)], 3.5, 2)


def harney_jones_shack(m: Model) -> None:
    ground(m, mat.EARTH)
    pine(m, 92, 84, 226, 52)
    with m.at(-42, -20, turn=-16, lean=-2):
        m.slab(mat.PLANKS, "-74,0 74,0 74,116 -74,152", 0, 92)
        for index, x in enumerate(range(-90, 84, 29)):
            with m.at(x, -20 - index % 2 * 5, 154 - (x + 74) * 0.243, lean=13.6, tip=9):
                m.box(RUSTY_TIN if index % 3 else mat.TIN, 15, 0, 0, 31, 122, 4)
        m.box(mat.LIGHT, 32, -1, 0, 42, 2, 84)
        with m.at(11, -2, turn=-52):
            m.box(mat.GREY_BOARDS, 17, 0, 0, 34, 3, 84)
        windows(m, (-36,), 0, 58, 32, 32, frame=mat.TIMBER)
        with m.at(-40, -2, 24, lean=-9):
            m.box(mat.TIN, 0, 0, 0, 40, 2, 20)
        for side in (-1, 1):
            m.tube(
                mat.TRIM, curve([(-4, -5, 104), (side * 16 - 4, -8, 108), (side * 26 - 4, -8, 124)]), 3.4, 1
            )
            m.tube(mat.TRIM, [(side * 14 - 4, -8, 108), (side * 11 - 4, -8, 122)], 2.6, 0.8)
        m.line(mat.IRON, "-40,140 -42,186 -26,198 -28,224", 40, 7.5)
        m.lathe(mat.IRON, "16,0 1,12", -28, 40, 226)
        smoke(m, mat.STEAM, "-22,40,244 4,40,256 44,40,258", 8, 16)
    with m.at(96, -62):
        m.lathe(mat.STONE, "34,0 32,26 0,26")
        m.slab(mat.FLAME, arch(26, 21), -35)
        m.lathe(COPPER, curve("24,26 38,46 34,72 13,90 12,106 1,116"))
        m.tube(COPPER, curve("0,0,108 16,-4,132 42,-8,126 50,-8,104"), 4.5, 3.5)
        coil = [
            (50 + dx, -8 + dy, 104 - step * 2.2) for step, (dx, dy) in enumerate(around(11, 36, 90, 1440))
        ]
        m.tube(COPPER, coil, 2.8)
        barrel(m, 48, -8)
    for x, y, size in ((-88, -94, 1.35), (-42, -118, 0.95)):
        with m.at(x, y, size=size):
            m.lathe(mat.CHINA, "17,0 18,28")
            m.lathe(Material("#70401c", gloss=0.7), curve("18,28 14,38 6,43 6,52"))
            m.hoop(mat.TIMBER, 13, 0, 42, 7, 2.2)
            for middle in (-9, 0, 9):
                for way in (-3, 3):
                    m.line(mat.BLACK, [(middle - way, 9), (middle + way, 21)], -18.5, 1.2)
    tufts(m, 7)


def _canvas(m: Model, cloths: tuple[Material, Material], profile: str, stripes: int) -> None:
    """A round tent's stripes, along a (radius, z) profile."""
    for stripe in range(stripes):
        arc = np.array(around(1, 3, stripe * 360 / stripes, 540 / stripes))
        rows = [np.insert(arc * radius, 2, z, axis=1) for radius, z in curve(profile)]
        m.skin(cloths[stripe % 2], np.array(rows))


def darkes_carnival(m: Model) -> None:
    ground(m, Material("#a08850", "rough"))
    cloths = Material("#b82c30", "stained"), Material("#f0e2c0", "stained")
    with m.at(0, 22):
        _canvas(m, cloths, "122,0 117,44 116,92", 24)
        _canvas(m, cloths, "130,90 78,124 34,170 3,228", 24)
        for x, y in around(129, 30):
            m.ball(mat.LIGHT, x, y, 88, 5)
        m.tube(mat.BRASS, "0,0,220 0,0,284", 3)
        m.slab(mat.PURPLE, "2,282 30,276 46,280 78,266 46,260 28,254 2,256", 0, 2)
    with m.at(0, -116):
        # The way in is the showman's mouth.
        with m.at(0, 8, 74, size=(1, 0.3, 1.12)):
            m.ball(mat.CHINA, 0, 0, 0, 60)
        m.slab(mat.RED, arch(74, 66), -13, 8)
        m.slab(mat.BLACK, arch(60, 58), -14)
        m.slab(mat.FLAME, arch(30, 30), -15)
        for x, z in ((-22, 47), (-8, 56), (8, 56), (22, 47)):
            m.slab(mat.CHINA, [(x - 7, z), (x + 7, z), (x, z - 16)], -17)
        for side in (-1, 1):
            m.slab(mat.BLACK, [(side * 8, 98), (side * 44, 118), (side * 38, 96), (side * 22, 92)], -13)
            m.ball(mat.LIGHT, side * 27, -13, 101, 5.5)
            m.tube(mat.BLACK, curve([(0, -18, 78), (side * 28, -18, 72), (side * 56, -18, 76), (side * 62, -18, 94)]), 7, 1)  # fmt: skip
        m.ball(mat.RED, 0, -18, 86, 8)
        with m.at(2, 12, 130, lean=8):
            silk = Material("#2c2438", gloss=0.6)
            m.lathe(silk, "56,2 54,6 34,4 38,60 0,60")
            m.lathe(mat.PURPLE, "35.5,6 36.5,22")
    for x, z, paint in ((-146, 176, mat.OCHRE), (-116, 206, mat.PURPLE), (-106, 168, mat.NAVY)):
        m.tube(mat.TIMBER, [(-112, -76, 0), (x, -70, z)], 1)
        m.ball(paint, x, -70, z, 19)
    with m.at(112, -70):
        m.box(mat.NAVY, 0, 0, 0, 20, 6, 170)
        bulbs(m, [(0, z) for z in range(24, 160, 22)], -2, 4)
        m.disc(mat.BRASS, 0, -4, 180, 18, 8)


def _covered_bridge(m: Model) -> None:
    """It runs along x, with its portal at +x."""
    span = np.vstack([[(-104, 0)], arch(132, 66)[:1:-1] * (1, 0.8), [(104, 0), (104, 64), (-104, 64)]])
    m.slab(mat.SANDSTONE, span, -42, 84)
    with m.at(100, 0, 64, 90):
        house(m, Material("#c44c34", "planks"), Material("#8c7458", "shingle"), "42,78 0,116", 200)
        m.slab(mat.TRIM, arch(68, 78), -2)
        m.slab(mat.BLACK, arch(56, 72), -3)
    m.box(mat.LIGHT, 0, -43, 92, 180, 1, 30)
    for x in range(-90, 90, 36):
        m.line(mat.TIMBER, [(x, 92), (x + 36, 122), (x + 36, 92), (x, 122), (x, 92)], -44, 2.6)
    for z in (91, 123):
        m.line(mat.TRIM, [(-94, z), (94, z)], -45, 2.6)
    for side in (-1, 1):
        m.slab(mat.GRASS, points("104,0 152,0 146,34 136,62 104,62") * (side, 1), -36, 72)
        for x in (110, 123, 136):
            m.box(mat.TIMBER, side * x, -32, 62, 7, 64, 4)
        for y in (-19, 19):
            m.box(mat.STEEL, side * 124, y, 66, 46, 4, 4)


def bishops_brook_bridge(m: Model) -> None:
    ground(m, mat.GRASS)
    brook = curve("44,-144 58,-80 66,0 70,70 50,140 -20,148 -50,70 -76,0 -96,-70 -86,-122 -24,-150")
    m.face(Material("#5c9cbc", "ripple", glow=0.25), np.insert(brook, 2, 1, axis=1))
    tree(m, mat.LEAVES, -82, 100, 186, 52)
    with m.at(-2, -8, turn=-20):
        _covered_bridge(m)
    with m.at(118, 40, size=(-1, 1, 1)):
        m.tube(mat.TRIM, "0,0,0 0,0,262", 5.5, 4)
        m.ball(mat.RED, 0, 0, 266, 7)
        with m.at(0, -8, 232, lean=-18):
            m.box(mat.RED, 34, 0, -10, 78, 3, 20)
            m.box(mat.CHINA, 54, -1, -10, 11, 3, 20)
            m.disc(mat.IRON, -16, 0, 0, 15)
            m.disc(mat.FLAME, -16, -1, 0, 10)
    for x, y in ((52, -122), (-96, -92), (-26, -104)):
        boulder(m, mat.ROCK, x, y, 0, 13, 15)
        m.ball(mat.FOAM, x + 10, y - 8, 0, 7, 0.25)
    tufts(m, 6)


def village_commons(m: Model) -> None:
    ground(m, mat.GRASS)
    tree(m, Material("#7c9440", "leaf"), -96, 62, 168, 58)
    with m.at(6, -8):
        m.lathe(mat.WHITE_BOARDS, "88,0 88,30 92,30 92,36 0.1,36", sides=8)
        steps(m, -80, 34, 6)
        corners = around(80, 8, 22.5)
        for index, (x, y) in enumerate(corners):
            column(m, x, y, 36, 5, 104)
            if index != 6:
                (other_x, other_y) = corners[index - 1]
                m.tube(mat.TRIM, [(x, y, 66), (other_x, other_y, 66)], 2.6)
                for share in (0.2, 0.4, 0.6, 0.8):
                    foot = x + (other_x - x) * share, y + (other_y - y) * share
                    m.tube(mat.TRIM, [(*foot, 36), (*foot, 66)], 1.8)
        m.lathe(mat.TRIM, "88,134 88,146", sides=8)
        m.lathe(Material("#4c8c7c", "shingle"), "104,146 56,174 22,208 0.1,212", sides=8)
        m.lathe(mat.BRASS, curve("14,208 16,220 5,232 1,252"))
        lantern(m, 0, -30, 84, 1.5)
        for index, (x, y) in enumerate(around(99, 13, 186, 182)):
            with m.at(x, y, 143):
                m.slab((mat.RED, mat.CHINA, mat.NAVY)[index % 3], "-10,0 10,0 0,-24", -2, 1)
    with m.at(116, 20):
        m.tube(mat.TRIM, "0,0,0 0,0,266", 4, 2.6)
        m.ball(mat.BRASS, 0, 0, 269, 6)
        m.slab(mat.RED, "-2,260 -26,264 -50,256 -74,260 -62,242 -76,224 -50,220 -26,228 -2,224", -3)
    with m.at(-92, -84, turn=12):
        m.box(mat.WOOD, 0, 3, 0, 9, 8, 60)
        m.box(mat.PLANKS, 0, 0, 48, 68, 5, 30)
        for x, radius in ((-22, 5), (0, 9), (22, 5)):
            m.disc(mat.BLACK, x, -1, 63, radius)
    lamp_post(m, 104, -84, 62)
    foliage(m, mat.RED_LEAVES, 66, -112, 10, 18)
    tufts(m, 7)


def dunwich_village(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(6, 50, turn=-14, lean=2):
        m.box(mat.GREY_BOARDS, 0, 0, 0, 56, 56, 196)
        m.box(mat.TRIM, 0, -4, 194, 66, 64, 6)
        m.slab(mat.BLACK, np.add(arch(28, 40), (0, 148)), -1)
        m.lathe(mat.BRASS, "11,0 7,7 6,18 0,22", 0, -3, 154)
        m.lathe(mat.SLATE, "42,200 24,228 0.1,222", 0, 28, sides=4)
        with m.at(8, 22, 230, lean=58):
            m.lathe(mat.SLATE, "22,0 2,74", sides=4)
        m.line(mat.TIMBER, "-14,222 -16,256 -4,226 0,246", 16, 2.6)
    for x, y, turn, lean, wall, roof, eave in (
        (-98, 4, 18, -5, Material("#a8624c", "clapboard"), mat.SHINGLE, 112),
        (92, -2, -26, 5, Material("#7c94a0", "clapboard"), mat.PURPLE_SLATE, 96),
    ):
        with m.at(x, y, turn=turn, lean=lean):
            house(m, wall, roof, [(44, eave), (30, eave + 38), (0, eave + 56)], 74)
            chimney(m, 14, 36, eave + 34, 34)
            for z in (20, 64):
                windows(m, (-20, 20), 0, z, 15, 24, dark=0.3)
            windows(m, (0,), 0, eave + 2, 15, 22)
    with m.at(-4, -88, turn=-8):
        house(m, mat.OCHRE_BOARDS, mat.SHINGLE, "56,80 38,114 0,132", 76)
        door(m, 28, 0, 0, 22, 48, mat.TIMBER)
        windows(m, (-20,), 0, 14, 40, 30, frame=mat.TIMBER)
        awning(m, mat.GREEN, 0, -2, 74, 112, 22, 9)
        windows(m, (0,), 0, 88, 20, 24, arched=True)
    barrel(m, -82, -100)
    crate(m, 84, -98, 0, 26)
