"""Dunwich: timber and fieldstone, with ochre paint."""

from tools.art.common.curves import points
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import arch, awning, block, chimney, cross, door, house, steps, windows
from tools.art.landmarks.model import Model, around, curve, mirrored
from tools.art.landmarks.scenery import (
    barrel,
    bough,
    fence,
    fog,
    foliage,
    ground,
    lantern,
    patch,
    tree,
    tufts,
)
from tools.art.landmarks.vehicles import hull, wheel


def cafe(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(14, -36, turn=-20):
        house(m, mat.OCHRE_BOARDS, mat.SHINGLE, "76,150 50,206 0,236", 104)
        chimney(m, 22, 50, 206, 50)
        windows(m, (-46, 46), 0, 20, 40, 48, frame=mat.TIMBER)
        door(m, 0, 0, 0, 26, 66, mat.TIMBER)
        awning(m, mat.OCHRE, 0, -4, 108, 168, 34, 9)
        windows(m, (-38, 0, 38), 0, 124, 20, 34, dark=0.2)
        windows(m, (0,), 0, 180, 18, 28, arched=True)
        with m.at(76, 52, turn=90):
            for z in (30, 100):
                windows(m, (-22, 22), 0, z, 20, 36, frame=mat.TIMBER)
    # The sign is a coffee pot, as tall as a man.
    m.line(mat.IRON, "-56,112 -136,112 -56,84", -20, 2.6)
    with m.at(-102, -22, 114, size=0.88):
        m.lathe(mat.CHINA, curve("22,0 31,12 29,38 19,66 21,72"))
        m.lathe(mat.OCHRE, "31.6,16 30.6,32")
        m.lathe(mat.BRASS, curve("22,72 14,80 4,84 6,91 0.1,95"))
        m.tube(mat.CHINA, curve("-24,0,20 -40,0,34 -42,0,58 -54,0,70"), 8, 3.4)
        m.tube(mat.TIMBER, curve("18,0,64 42,0,62 44,0,36 28,0,20"), 4)
        m.vapour("#fff8e8", "-54,0,74 -46,0,94 -54,0,112 -40,0,136", 5, 8, 0.9)
    for x, y in ((-88, -86), (66, -108)):
        with m.at(x, y):
            m.lathe(mat.IRON, "10,0 2,5 2,28")
            m.lathe(mat.CHINA, "21,22 20,31 0,31")
            lantern(m, 0, 0, 33, 0.5)
            for side in (-1, 1):
                m.line(mat.TIMBER, points("24,0 25,18 38,18 40,42 38,18 39,0") * (side, 1), 0, 2.2)


def church(m: Model) -> None:
    ground(m, mat.GRASS)
    tree(m, mat.Material("#b88c34", "leaf"), -102, 36, 84, 44)
    with m.at(-30, -44, turn=-38):
        house(m, mat.WHITE_BOARDS, mat.SLATE, "56,80 0,140", 150)
        windows(m, (-42, 42), 0, 24, 12, 42, arched=True)
        with m.at(56, 75, turn=90):
            windows(m, (-51, -17, 17, 51), 0, 18, 18, 50, arched=True, frame=mat.OCHRE)
        block(m, mat.WHITE_BOARDS, 0, -24, 54, 52, 132)
        door(m, 0, -24, 10, 28, 54, mat.OCHRE)
        steps(m, -26, 36, 2)
        m.disc(mat.LIGHT, 0, -26, 100, 15)
        m.hoop(mat.OCHRE, 0, -26, 100, 16, 2.5)
        m.box(mat.WHITE_BOARDS, 0, -19, 138, 42, 42, 36)
        for turn in (0, 90):
            with m.at(0, 2, 142, turn):
                m.slab(mat.BLACK, arch(24, 29), -22)
                m.lathe(mat.BRASS, "9,4 6,9 5,18 0,22", 0, -22)
        m.lathe(mat.SLATE, "38,174 22,186 3,244", 0, 2, sides=4)
        with m.at(0, 0, 274, 26):
            cross(m, mat.BRASS, 23, 5, 36)
    for x, y in ((70, -92), (104, -58)):
        with m.at(x, y, 24, -15, lean=6):
            cross(m, mat.TOMBSTONE, 11, 3.5, 24)
    fence(m, mat.TRIM, 138, 192, 42, 22, 5)
    tufts(m, 8)


def old_mill(m: Model) -> None:
    ground(m, mat.GRASS)
    with m.at(size=(1.3, 0.8, 1)):
        patch(m, mat.WATER, 22, -88, 1, 76)
    with m.at(-52, 2, turn=-20):
        house(m, mat.OCHRE_BOARDS, mat.SHINGLE, "68,156 0,234", 96, edge=mat.TIMBER)
        m.box(mat.STONE, 0, -3, 0, 142, 102, 84)
        chimney(m, 30, 56, 180, 54)
        door(m, -42, -3, 0, 26, 56, mat.TIMBER)
        windows(m, (-38,), 0, 106, 20, 28, frame=mat.TIMBER)
        windows(m, (0,), 0, 168, 20, 30, frame=mat.TIMBER, arched=True)
    with m.at(28, -56, 90, -14):
        m.disc(mat.Material("#2a2018"), 0, 27, 0, 70)
        for y in (0, 24):
            for radius, width in ((84, 6), (62, 4)):
                m.hoop(mat.Material("#c49a5c", "bark"), 0, y, 0, radius, width)
        for paddle in range(16):
            with m.at(lean=paddle * 22.5 + 8):
                m.box(mat.WOOD, 0, -2, 64, 5, 28, 34)
                if paddle % 2:
                    m.box(mat.Material("#c49a5c"), 0, -3, 0, 9, 6, 82)
        m.disc(mat.IRON, 0, -10, 0, 15, 50)
        m.box(mat.PLANKS, -4, 0, 104, 74, 28, 15)
        m.line(mat.TIMBER, "-40,104 -62,76", 26, 4)
        for y in (2, 12, 22):
            m.tube(
                mat.FOAM, curve([(30, y, 114), (62, y, 96), (94, y, 42), (102, y, -20), (100, y, -86)]), 5, 7
            )
        for x in range(-30, 104, 13):
            m.ball(mat.FOAM, x, m.random.uniform(-10, 4), -87, m.random.uniform(6, 12), 0.25)
    for x, y in ((-112, -52), (-88, -72)):
        m.lathe(mat.PLASTER, curve("10,0 15,10 13,24 4,31 8,37"), x, y)


def _half_timbering(m: Model, half: float, y: float, low: float, high: float) -> None:
    for z in (low, high):
        m.line(mat.TIMBER, [(-half, z), (half, z)], y, 3.6)
    for share in (-1, -0.55, 0, 0.55, 1):
        m.line(mat.TIMBER, [(half * share, low), (half * share, high)], y, 3)
    for side in (-1, 1):
        m.line(mat.TIMBER, [(side * half, low), (side * half * 0.55, high)], y, 2.6)


def historic_inn(m: Model) -> None:
    ground(m, mat.COBBLES)
    with m.at(36, -26, turn=-22):
        m.box(mat.STONE, 0, 0, 0, 150, 92, 72)
        with m.at(0, 0, 72):
            house(m, mat.PLASTER, mat.SHINGLE, "80,66 0,166", 104, -10, mat.TIMBER)
        _half_timbering(m, 79, -11, 74, 136)
        m.line(mat.TIMBER, "-50,136 -22,186 22,186 50,136", -11, 3)
        m.line(mat.TIMBER, "0,186 0,236", -11, 3)
        windows(m, (-22, 22), -11, 90, 24, 32, frame=mat.TIMBER)
        windows(m, (0,), -11, 148, 26, 28, frame=mat.TIMBER)
        windows(m, (-48, 48), 0, 22, 28, 30, frame=mat.OCHRE)
        door(m, 0, 0, 0, 30, 56, mat.OCHRE)
        chimney(m, 44, 40, 170, 70)
        with m.at(80, 42, turn=90):
            _half_timbering(m, 51, -1, 74, 130)
            windows(m, (-14, 14), -1, 90, 15, 26, frame=mat.TIMBER)
            windows(m, (0,), 5, 22, 28, 30, frame=mat.OCHRE)
    with m.at(-92, -62, size=0.94):
        m.line(mat.TIMBER, "0,0 0,124 0,90 -30,124 0,90 30,124", 6, 4.5)
        m.line(mat.TIMBER, "-62,252 62,252", 0, 5)
        m.line(mat.TIMBER, "0,226 0,266", 6, 4.5)
        for x in (-44, 44):
            m.line(mat.IRON, [(x, 252), (x, 226)], 0, 2.4)
        with m.at(0, -6, 124):
            board = mirrored("58,0 68,10 68,98 58,108")
            m.slab(mat.OCHRE, board, 0, 6)
            m.slab(mat.Material("#20283c"), board * 0.9 + (0, 5), -1)
            m.slab(
                mat.WHITE_LIGHT,
                "-52,14 -43,14 -43,26 43,26 43,14 52,14 52,54 43,54 43,36 -43,36 -43,72 -52,72",
                -3,
            )
            m.disc(mat.WHITE_LIGHT, -28, -3, 50, 10)
            m.slab(mat.LIGHT, "-14,40 40,40 40,50 30,59 -14,61", -3)
            m.disc(mat.LIGHT, 18, -2, 81, 14)
            m.disc(mat.Material("#20283c", inked=False), 25, -3, 85, 12)
        lantern(m, 0, -6, 56)
    barrel(m, -58, -86)
    wheel(m, 84, -92, 24, 24, mat.WOOD, mat.WOOD)


def _cow(m: Model) -> None:
    with m.at(0, 0, 34, size=(1.8, 0.9, 1)):
        m.ball(mat.CHINA, 0, 0, 0, 16)
        for x, z in ((-6, 5), (7, 1)):
            m.ball(mat.BLACK, x, -7, z, 8.5, 0.15)
    for x in (-19, -13, 15, 22):
        m.tube(mat.CHINA, [(x, x % 2 * 8 - 4, 30), (x, x % 2 * 8 - 4, 0)], 4.6, 2.8)
    m.tube(mat.BLACK, "-20,0,38 -36,-2,46", 10, 7)
    m.tube(mat.CHINA, "-34,-4,49 -48,-8,36", 8, 5)
    m.tube(mat.TRIM, curve("-44,-4,61 -36,-4,53 -27,-4,61"), 1.8)
    m.tube(mat.BLACK, curve("27,0,40 33,0,32 33,0,16"), 1.5)


def farmstead(m: Model) -> None:
    ground(m, mat.Material("#94823f", "rough"))
    with m.at(96, 46):
        m.lathe(mat.SANDSTONE, "38,0 38,196")
        m.lathe(mat.TIN, curve("41,194 36,214 20,230 0,236"))
        for z in range(30, 196, 40):
            m.lathe(mat.IRON, "39,0 39,3", z=z)
    with m.at(-22, -30, turn=-18):
        house(m, mat.BARN_BOARDS, mat.SLATE, "76,92 52,150 0,180", 104)
        m.box(mat.BARN_BOARDS, 0, -2, 0, 84, 2, 76)
        m.line(mat.CHINA, "0,2 -42,76 -42,2 0,76 42,2 42,76 0,2 0,76", -3, 3)
        m.line(mat.CHINA, "-48,78 48,78", -3, 3.4)
        windows(m, (0,), 0, 106, 28, 34)
        with m.at(76, 52, turn=90):
            windows(m, (-24, 24), 0, 38, 18, 22)
    with m.at(-112, 30):
        m.line(mat.TIMBER, "-20,0 0,212 20,0 -15,56 10,108 -6,156", 0, 2.6)
        with m.at(0, -8, 218):
            for blade in range(10):
                with m.at(lean=blade * 36):
                    m.slab(mat.OCHRE if blade % 2 else mat.TRIM, "-2,8 2,8 9,42 -9,42", 0, 1)
            m.ball(mat.IRON, 0, 0, 0, 8)
    m.lathe(mat.HAY, curve("32,0 31,20 20,44 2,60"), -102, -70)
    with m.at(78, -98, turn=6, size=1.2):
        _cow(m)
    tufts(m, 9, mat.HAY)


def _cypress(m: Model, x: float, y: float, height: float, spread: float) -> None:
    with m.at(x, y):
        bough(m, [(0, 0, 0), (-6, 0, height * 0.35), (8, 0, height * 0.7), (0, 0, height)], 19, 0)
        for dx, dy in around(42, 7, 10):
            m.tube(
                mat.BARK,
                curve([(-3, 0, 62), (dx * 0.5, dy * 0.5, 30), (dx * 0.9, dy * 0.9, 14), (dx, dy, 0)]),
                8,
                3,
            )
        for reach, level in ((-spread, height - 24), (spread, height - 16), (0, height)):
            bough(m, [(2, 0, height * 0.5), (reach * 0.6, 0, height * 0.74), (reach, 0, level)], 8, 0)
            foliage(m, mat.Material("#74844a", "leaf"), reach, 0, level, 44, 0.36)
            for dx in range(-34, 38, 11):
                drop, left = m.random.uniform(34, 92), reach + dx
                strand = [
                    (left, -22, level),
                    (left + 2, -24, level - drop / 2),
                    (left - 2, -24, level - drop),
                ]
                m.tube(mat.Material("#c4cca4", "bark"), curve(strand), 5, 0.6)


def swamp(m: Model) -> None:
    ground(m, mat.BOG)
    fog(m, 0.45)
    bough(m, "96,80,0 88,80,90 104,80,150 96,80,206", 11, 1)
    _cypress(m, -52, 40, 232, 62)
    with m.at(76, -4, turn=-24, lean=5):
        for x in (-32, 32):
            for y in (0, 50):
                m.tube(mat.BARK, [(x * 1.15, y, -2), (x, y, 60)], 4)
        m.box(mat.PLANKS, 0, -12, 54, 88, 70, 5)
        with m.at(0, 0, 58):
            house(m, mat.PLANKS, mat.SHINGLE, "34,46 0,80", 52, edge=mat.TIMBER)
            windows(m, (0,), 0, 16, 22, 26, frame=mat.TIMBER)
    with m.at(10, -92, -2, 14, lean=7):
        hull(m, [(mat.OCHRE_BOARDS, 1)], 104, 34, 17)
    for x, y in ((-112, -62), (112, -70)):
        patch(m, mat.MOSS, x, y, 1, 22)
        for lean in (-17, -3, 13):
            with m.at(x + lean * 0.6, y, lean=lean, size=m.random.uniform(0.85, 1.15)):
                m.tube(mat.HAY, "0,0,0 0,0,104", 2.2, 1)
                m.lathe(mat.Material("#b06428"), curve("1,58 7,63 7.5,76 7,89 1,94"))
                m.tube(
                    mat.Material("#98a04c"),
                    curve([(0, -3, 0), (lean * 0.3, -4, 34), (lean, -5, 58)]),
                    4.5,
                    0.4,
                )
    for x, y in ((-58, -108), (-34, -128), (66, -118), (-52, -62)):
        patch(m, mat.LEAVES, x, y, 1.5, 13)
    for x, y, z in ((10, -40, 66), (-84, -30, 96)):
        m.ball(mat.WITCH_LIGHT, x, y, z, 5)
        m.vapour(mat.WITCH_LIGHT.colour, [(x, y, z), (x + 5, y, z + 16), (x - 3, y, z + 38)], 11, 4, 0.6)


def gambrel_house(m: Model) -> None:
    """The plain house that stands on locations of the players' own making."""
    ground(m, mat.GRASS)
    with m.at(-26, -50, turn=-28):
        house(m, mat.Material("#b4aa90", "clapboard"), mat.SLATE, "78,118 52,188 0,224", 134)
        chimney(m, 12, 60, 206, 44)
        door(m, 0, 0, 10, 28, 56, mat.TIMBER)
        steps(m, 0, 40, 2)
        windows(m, (-48, 48), 0, 28, 22, 34)
        windows(m, (-44, 0, 44), 0, 92, 20, 32, dark=0.2)
        windows(m, (0,), 0, 156, 20, 30, arched=True)
        with m.at(78, 67, turn=90):
            for z in (26, 74):
                windows(m, (-40, 0, 40), 0, z, 18, 26, dark=0.3)
    foliage(m, mat.LEAVES, -118, -34, 16, 26)
    fence(m, mat.TRIM, 138, 284, 66, 24, 5)
    tufts(m, 8)
