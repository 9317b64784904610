"""Innsmouth: rust, rot and purple paint."""

from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import awning, block, bulbs, chimney, cross, door, house, steps, windows
from tools.art.landmarks.model import Model, around, curve
from tools.art.landmarks.scenery import barrel, crate, fence, fog, ground, lamp_post, lantern, smoke
from tools.art.landmarks.vehicles import hull, van, wheel, wreck


def _gear(m: Model, material: mat.Material, radius: float) -> None:
    m.hoop(material, 0, 0, 0, radius * 0.72, radius * 0.17)
    m.disc(material, 0, -8, 0, radius * 0.22, 12)
    m.disc(mat.BLACK, 0, -9, 0, radius * 0.09)
    for tooth in range(10):
        with m.at(lean=tooth * 36, size=radius / 50):
            m.slab(material, "-8,38 8,38 5,53 -5,53", -5, 10)
            if tooth % 2:
                m.box(material, 0, -3, 0, 8, 6, 36)


def junkyard(m: Model) -> None:
    ground(m, mat.EARTH)
    fence(m, mat.TIN, 140, -4, 196, 48, 17)
    with m.at(0, 24, size=(1.25, 0.8, 1.15)):
        m.ball(mat.Material("#6c5644", "rough"), 0, 0, 44, 62, 0.2)
    scrap = (mat.RUST, mat.TIN, mat.IRON, mat.PLANKS)
    for index, (x, y) in enumerate(around(1, 46)):
        reach = m.random.uniform(60, 112)
        with m.at(x * reach, y * reach * 0.8, 124 - reach, index * 47, lean=m.random.uniform(-70, 70)):
            m.box(scrap[index % 4], 0, 0, -8, m.random.uniform(8, 30), 5, 38)
    with m.at(-30, -72, 0, -10, lean=-5, size=1.3):
        wreck(m, mat.Material("#84b0ac", "rough"))
    with m.at(26, -24, 84, 190, lean=10, size=(1.25, -1.25, 1.25)):
        wreck(m, mat.Material("#dc9450", "rough"))
    with m.at(-18, -6, 172, -8, lean=17, size=1.18):
        wreck(m, mat.Material("#a07cc8", "rough"))
    for level in range(4):
        with m.at(112 + level % 2 * 5, -56, 8 + level * 15, tip=90):
            m.hoop(mat.RUBBER, 0, 0, 0, 21, 9)
    with m.at(72, -112, 26, -20, tip=-16):
        m.hoop(mat.RUBBER, 0, 0, 0, 20, 8)
        m.hoop(mat.TRIM, 0, -6, 0, 16, 3)
    with m.at(-106, -6, 96, 10):
        _gear(m, mat.RUST, 34)
    barrel(m, -126, -52, 0, mat.PURPLE)


def pawn_shop(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(38, -30, turn=-22, lean=1.5):
        house(m, mat.GREY_BOARDS, mat.PURPLE_SLATE, "62,186 0,252", 92)
        chimney(m, 34, 44, 200, 48)
        m.box(mat.PURPLE, 0, -5, 0, 130, 6, 98)
        windows(m, (-22,), -5, 20, 66, 50, frame=mat.TIMBER)
        door(m, 40, -5, 0, 24, 66, mat.TIMBER)
        for x, shape in ((-40, "8,0 3,5 10,18 4,28 7,33"), (-4, "9,0 2,4 2,22 11,24 4,40")):
            m.lathe(mat.IRON, shape, x, -10, 20)
        awning(m, mat.PURPLE, 0, -5, 108, 134, 28, 9)
        windows(m, (-28, 28), 0, 128, 22, 34)
        windows(m, (0,), 0, 190, 18, 26, arched=True)
        m.line(mat.WOOD, "12,132 46,146 12,158", -5, 3.5)
        with m.at(62, 46, turn=90):
            windows(m, (-20, 20), 0, 124, 16, 30, dark=0.4)
            windows(m, (0,), 0, 40, 20, 32)
    with m.at(-82, -52):
        m.line(mat.IRON, "-66,246 100,246", 0, 4.5)
        m.tube(mat.IRON, curve("94,0,206 60,0,236 24,0,256 14,0,272 28,0,278 34,0,266"), 3.5, 2)
        m.ball(mat.BRASS, -68, 0, 246, 7)
        for x, z in ((-39, 186), (39, 186), (0, 120)):
            m.line(mat.IRON, [(x, 246), (x, z)], 0, 2.6)
            m.ball(mat.BRASS, x, 0, z, 34)
            m.lathe(mat.BRASS, "10,0 4,8", x, 0, z + 32)
    crate(m, -78, -62, 0, 34)
    barrel(m, -116, -34)
    wheel(m, -48, -92, 20, 20, mat.WOOD, mat.WOOD)


def hospital(m: Model) -> None:
    """An asylum of the old kind, all spires and mansards."""
    ground(m, mat.COBBLES)
    with m.at(-4, 0, turn=-18):
        block(m, mat.WHITEWASH, 0, 0, 236, 66, 118)
        for x in (-90, 90):
            block(m, mat.WHITEWASH, x, -10, 62, 76, 134)
            m.lathe(mat.PURPLE_SLATE, "52,0 30,50 0.1,54", x, 28, 140, 4)
            m.tube(mat.IRON, [(x, 28, 190), (x, 28, 220)], 3, 0.4)
            for z in (24, 82):
                windows(m, (x - 14, x + 14), -10, z, 14, 34, arched=True, frame=mat.PURPLE, dark=0.25)
        for z in (24, 82):
            with m.at(121, 28, turn=90):
                windows(m, (-16, 16), 0, z, 14, 32, frame=mat.PURPLE, dark=0.3)
        block(m, mat.SOOTY_BRICK, 0, -20, 88, 80, 196)
        m.lathe(mat.PURPLE_SLATE, "68,0 40,22 14,70 0.1,72", 0, 20, 202, 4)
        door(m, 0, -20, 10, 40, 68, mat.PURPLE)
        steps(m, -20, 46, 2)
        with m.at(0, -23, 146):
            m.disc(mat.Material("#5c3c88", glow=0.3), 0, 0, 0, 40)
            m.hoop(mat.TRIM, 0, 0, 0, 40, 3)
            cross(m, mat.WHITE_LIGHT, 31, 10.5, 31, -3, 3)
    with m.at(58, -96, turn=14, size=0.86):
        van(m, mat.CHINA, mat.PURPLE)
        with m.at(32, -24, 59):
            cross(m, mat.PURPLE, 18, 6.5, 18)
    lamp_post(m, -88, -92, 66)


def factory(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(-12, -42, turn=-20):
        for x, height in ((-92, 222), (-34, 200), (24, 178)):
            m.lathe(mat.BRICK, [(21, 0), (14, height)], x, 92)
            m.lathe(mat.IRON, "15,0 19,5 19,11 12,11 12,0", x, 92, height - 8)
            m.lathe(mat.TRIM, "16.6,0 16,10", x, 92, height - 34)
        smoke(m, mat.SMOKE, "-92,92,226 -64,92,238 -10,92,238 50,92,240", 9, 18)
        smoke(m, mat.SMOKE, "-34,92,206 -8,92,222 40,92,226 110,92,228", 9, 23)
        smoke(m, mat.SMOKE, "24,92,184 50,92,202 90,92,208 136,92,216", 9, 21)
        m.box(mat.SOOTY_BRICK, 0, 0, 0, 216, 84, 90)
        for x in (-108, -36, 36):
            with m.at(x, 0, 90):
                m.slab(mat.SOOTY_BRICK, "0,0 72,0 72,44", 0, 84)
                m.slab(mat.PURPLE_SLATE, "-3,-1 75,45 75,51 -3,5", -5, 92)
                m.line(mat.TRIM, "-3,1 74,48 74,0", -5, 2.4)
                m.box(mat.FLAME, 72, 8, 8, 2, 68, 28)
        m.box(mat.PURPLE, 0, -2, 80, 220, 88, 7)
        windows(m, (-86, -52, -18, 16), 0, 22, 22, 48, arched=True, frame=mat.IRON)
        with m.at(108, 42, turn=90):
            windows(m, (-20, 20), 0, 22, 22, 48, arched=True, frame=mat.IRON)
    with m.at(64, -100, 56, -12):
        _gear(m, mat.Material("#c8a45c", gloss=0.7), 56)
    for x, y in ((-100, -70), (-70, -92)):
        barrel(m, x, y, 0, mat.PURPLE)


def _pier(m: Model, x: float, y: float, width: float, depth: float, height: float) -> None:
    m.box(mat.PLANKS, x, y, height - 6, width, depth, 6)
    posts = int(width // 38)
    for post in range(posts + 1):
        for row in (y - 2, y + depth):
            m.lathe(
                mat.BARK,
                [(5, 0), (5, height + 9), (0, height + 9)],
                x - width / 2 + width * post / posts,
                row,
            )


def boardwalk(m: Model) -> None:
    ground(m, mat.WATER)
    fog(m, 0.3)
    with m.at(turn=-14):
        _pier(m, 0, -78, 236, 140, 24)
        with m.at(-16, 22, 160):
            for y in (-14, 22):
                m.line(mat.PURPLE, "-58,-136 0,0 58,-136", y, 5.5)
            m.hoop(mat.TRIM, 0, 0, 0, 106, 4.2)
            m.hoop(mat.PURPLE, 0, 0, 0, 64, 3)
            bulbs(m, around(106, 30, 6), -5, 3.2)
            m.disc(mat.BRASS, 0, -22, 0, 14, 30)
            for index, (x, z) in enumerate(around(106, 10, 18)):
                m.line(mat.TRIM, [(0, 0), (x, z)], 0, 2.2)
                paint = mat.PURPLE if index % 2 else mat.RED
                m.lathe(paint, "18,-6 9,2 0,5", x, -16, z)
                m.lathe(mat.LIGHT, "11,-18 11,-6", x, -16, z)
                m.lathe(paint, "8,-32 16,-27 17,-18 0,-18", x, -16, z)
        with m.at(80, -42, 24):
            rim = around(43, 14)
            for index, corner in enumerate(rim):
                (px, py), cloth = rim[index - 1], mat.PURPLE if index % 2 else mat.CHINA
                m.face(cloth, [(*corner, 42), (px, py, 42), (0, 0, 82)])
                m.face(cloth, [(*corner, 42), (px, py, 42), (px, py, 0), (*corner, 0)])
            m.slab(mat.LIGHT, "-13,0 13,0 0,36", -45)
            m.ball(mat.BRASS, 0, 0, 84, 5)


def docks(m: Model) -> None:
    ground(m, mat.WATER)
    fog(m, 0.3)
    with m.at(0, 40, turn=-6):
        _pier(m, 10, 0, 210, 50, 26)
        with m.at(104, 14, 26):
            steel = mat.Material("#c0763a", "stained")
            for y in (-12, 16):
                m.line(steel, "-24,0 -13,140 13,140 24,0 -20,46 17,92 -13,140", y, 3.6)
            m.box(mat.PURPLE, 4, -20, 128, 54, 40, 40)
            m.box(mat.SLATE, 4, -24, 168, 62, 48, 5)
            windows(m, (-6,), -20, 144, 20, 16)
            m.line(steel, "-20,134 -196,226 -16,166", -10, 4.4)
            m.line(steel, "-20,134 -46,176 -66,158 -88,190 -108,180 -128,203 -146,200", -10, 2.6)
            m.line(mat.IRON, "24,170 10,212 -196,228 -196,182", -10, 1.8)
            m.line(steel, "-8,170 10,212", -10, 3)
            m.disc(mat.IRON, -196, -16, 226, 9, 10)
            m.line(mat.IRON, "-218,160 -196,186 -174,160", -10, 1.8)
            crate(m, -196, -10, 120, 42)
    with m.at(-2, -56, turn=10):
        hull(m, [(mat.RED, 0.24), (mat.IRON, 0.86), (mat.TRIM, 1)], 300, 78, 52)
        bulbs(m, [(x, 34) for x in range(-56, 100, 22)], -37, 3.6)
        m.box(mat.WHITEWASH, 24, -26, 46, 136, 52, 34)
        m.box(mat.TRIM, 24, -30, 80, 144, 60, 4)
        windows(m, range(-28, 86, 21), -26, 61, 10, 12)
        m.box(mat.WHITEWASH, -24, -20, 84, 36, 40, 24)
        m.box(mat.SLATE, -24, -24, 108, 44, 48, 4)
        m.box(mat.LIGHT, -25, -21, 93, 36, 36, 10)
        for x in (20, 64):
            with m.at(x, 0, 82, lean=7):
                m.lathe(mat.PURPLE, "15,0 15,40")
                m.lathe(mat.CHINA, "15,40 15,49")
                m.lathe(mat.IRON, "15,49 16,62 0,60")
        crate(m, -84, 0, 48, 28)
        m.tube(mat.FOAM, curve("-132,-4,2 -100,-22,4 -50,-33,1 30,-33,2 110,-26,1"), 5, 1)
    lantern(m, -128, -76, 72, 0.7)
