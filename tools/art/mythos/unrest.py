"""The environments of towns on edge."""

from PIL import Image

from tools.art.common.curves import points
from tools.art.easel.shapes import drawn
from tools.art.landmarks import materials as mat
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve
from tools.art.landmarks.scenery import lamp_post
from tools.art.landmarks.vehicles import wheel
from tools.art.learning.scenery import EMBER, MOONLIGHT, luminous, moon, sky, smoke, town
from tools.art.mythos.air import fire
from tools.art.mythos.diorama import Shot, behind, photograph
from tools.art.mythos.extras import HOLDING, POCKETED, RAISED, REACHING, someone
from tools.art.mythos.lamps import Lamp, moonlight
from tools.art.mythos.sets import SETTS, dwelling, feeler, glazing, level, street, wall
from tools.art.relics.display import finish


def _bus(m: Model) -> None:
    """It faces -x, with its near side at y = -30."""
    paint, glass = Material("#d0a040", gloss=0.7), Material("#1c2830", gloss=1.4)
    m.slab(paint, "-50,18 130,18 134,50 130,88 -44,88 -50,54", -30, 60)
    with m.at(136, 0, 0, 90):
        m.slab(mat.TRIM, curve("-33,87 -25,96 0,100 25,96 33,87"), 0, 192)
        m.slab(paint, curve("-18,22 -18,46 -11,54 11,54 18,46 18,22"), 180, 48)
    m.box(mat.RED, 41, -31, 44, 184, 62, 6)
    for x in range(-28, 120, 28):
        m.box(glass, x, -31, 56, 22, 2, 26)
    for side in (-1, 1):
        m.face(glass, points("-50.6,2,57 -50.6,26,57 -46,26,83 -46,2,83") * (1, side, 1))
        m.ball(mat.STEEL, -96, side * 23, 44, 6.5)
        for x in (-72, 88):
            wheel(m, x, side * 32, 18, 18, mat.TRIM)
            m.hoop(mat.RUBBER, x, side * 32, 18, 15, 4.5)
        wing = curve("-96,26 -86,39 -66,41 -48,22 -30,17", 3)
        m.slab(mat.IRON, [*wing, *(wing - (0, 2.5))[::-1]], side * 28 - 8, 16)
    for y in range(-14, 15, 4):
        m.tube(mat.STEEL, [(-93, y, 22), (-93, y, 52 - abs(y) / 3)], 1.3)
    m.tube(mat.STEEL, "-102,-32,20 -102,32,20", 2.4)


def _placard(m: Model) -> None:
    m.tube(mat.WOOD, "38,-28,70 38,-28,215", 2)
    with m.at(38, -31, 226, lean=-7):
        m.box(mat.PLASTER, 0, 0, -30, 74, 1, 62)
        m.slab(mat.BLACK, "-30,-10 30,-10 30,16 -16,16 -18,3 -30,1", -1)
        for x in (-18, 18):
            m.disc(mat.BLACK, x, -1, -12, 6)
        for x in (-7, 6, 19):
            m.box(mat.PLASTER, x, -2, 3, 9, 1, 9)
        m.line(mat.RED, "-30,-25 30,27", -4, 3)


def bus_strike() -> Image.Image:
    canvas, m = sky("#101c2c", "#58707c", "#90a8b0", 47), level(SETTS, "strike")
    shot = Shot(30, 80, "#485468", "#405460", 1100, 0.5)
    with m.at(14, 262, turn=38):
        _bus(m)
    for x, y in points("-250,640 -110,760 330,620"):
        dwelling(m, x, y, -20, 0.8)
    lamp_post(m, -150, 400, 130)
    m.lathe(mat.IRON, "8,0 9,10 9,22 0,21", 6, 124)
    for x, y in around(9, 10):
        for z in (8, 15):
            m.ball(mat.FLAME, 6 + x, 124 + y, z, 1)
    someone(m, -26, 120, 100, "#485060", "cap", (REACHING, REACHING), hem=76, stoop=4)
    with someone(m, 33, 146, -36, "#585040", "cap", (POCKETED, HOLDING), hem=76):
        _placard(m)
    lamps = [Lamp((6, 124, 33), "#ff9c50", 6, 44, 0.05), moonlight((-1, 0.2, 0.9), MOONLIGHT, 0.9)]
    photograph(canvas, m, shot, lamps)
    x, y = shot.spot(6, 124, 22)
    fire(canvas, x, y, 30, 74)
    canvas.motes(x, y - 90, 16, 36, EMBER, 24, 1)
    return finish(canvas)


def militia() -> Image.Image:
    canvas, m = sky("#0c141c", "#384858", "#607888", 53), level(SETTS, "militia")
    shot = Shot(46, 10, "#48546c", "#283848", 900, 0.3)
    street(m, 150, 260, 2, 0.9)
    m.box(mat.STONE, 0, 330, 0, 320, 10, 170)
    with someone(m, 6, 246, -14, "#701820", "hood", (RAISED, RAISED), hem=2, size=1.25):
        for path in (
            "10,0,110 60,-6,120 84,-10,170 70,-10,226 96,-10,246",
            "-10,0,100 -62,-6,104 -92,-10,150 -76,-10,200 -100,-10,222",
            "0,8,140 16,8,196 -6,8,236 10,8,270",
            "14,-4,20 60,-14,50 100,-14,60 110,-14,96",
        ):
            feeler(m, Material("#182c28"), path, 9)
    for row in range(4):
        for x in range(-84 + row % 2 * 8, 90, 16):
            with m.at(x, 128, 3 + row * 6, m.random.uniform(-9, 9), size=(1.15, 0.8, 0.5)):
                m.ball(Material("#988058", "rough"), 0, 0, 0, 8, 0.07)
    for x, y, turn in ((-30, 84, 150), (33, 92, 208), (-52, 116, 140)):
        with someone(
            m, x, y, turn, "#6c6440", "helmet", ("30,-16,128 2,-26,146", "16,-28,126 -2,-54,148"), stride=16
        ):
            m.tube(mat.WOOD, "-8,-4,144 -3,-70,156", 4.4, 2.6)
            m.tube(mat.IRON, "-5,-40,154 -1,-98,163", 1.6)
            m.tube(mat.STEEL, "-1,-94,160 1,-132,166", 2, 0.2)
            m.box(Material("#847850", "stained"), 0, 12, 114, 26, 10, 28)
            m.tube(Material("#585040"), "-17,17,146 17,17,146", 5.5)
    lamps = [
        Lamp((-34, 140, 18), "#fff0d0", 4, 240, 0.12, (6, 246, 56), 130),
        moonlight((-0.5, -0.1, 1), MOONLIGHT, 1.3, 140),
    ]
    photograph(canvas, m, shot, lamps)
    return finish(canvas)


def crossed_wires() -> Image.Image:
    canvas, m = sky("#101c30", "#508088", "#70a8b0", 55), level(Material("#7c5434", "planks"), "wires")
    shot = Shot(74, -34, "#484858", "#000000", 9000, 0.3, 0.8)
    moon(canvas, 120, -170, 22)
    town(canvas, 0, 0.7, "#142028", 19, "#608890")
    gap = (-10, 70, 130, 230)
    with m.at(0, 290):
        wall(m, Material("#585040", "stained"), (-300, 300), 300, gap)
        glazing(m, gap, 3, 3)
        m.box(mat.WOOD, 60, -10, 64, 160, 12, 6)
        m.box(Material("#58402c", "planks"), 0, -3, 0, 600, 3, 56)
    japan = Material("#24201e", gloss=2.2)
    with m.at(-30, 190):
        m.lathe(japan, curve("27,0 28,4 24,9 12,13 7,18 5.5,24"))
        m.lathe(mat.BRASS, "5,22 5,92 8,94 8,98 3,104")
        m.lathe(mat.BRASS, "28.4,1 28.4,3.5")
        m.tube(mat.BRASS, curve("0,0,84 14,0,86 20,-4,88 28,-4,93"), 1.8)
        m.tube(mat.BRASS, curve("14,0,86 20,5,88 28,5,93"), 1.6)
        with m.at(0, 0, 114, 52, tip=76):
            m.lathe(mat.BRASS, curve("1,-12 10,-9 16,-2 16,4 6,6"))
            m.lathe(japan, curve("6,5 7,13 11,22 15,27 12,26 3,12"))
    with m.at(-6, 150, 9, -34, lean=84):
        m.lathe(japan, curve("2,0 6,3 6.5,24 8,36 13,43 13,49 9,50 1,47"))
        m.lathe(mat.BRASS, "12.4,40 13.6,44")
    cord = "-6,150,9 -22,156,3 -50,150,2 -68,164,2 -66,184,2 -54,190,5"
    m.tube(Material("#a04030", "bark"), curve(cord, 8), 1.7)
    lamps = [Lamp((-130, 110, 150), "#ffd8a0", 5, 130), Lamp((60, 140, 50), "#b0a8ff", 2.5, 50)]
    distances = photograph(canvas, m, shot, lamps)
    x, y = shot.spot(37, 122, 14)
    # One voice for each town.
    with behind(canvas, distances, 100):
        for seed, (colour, course) in enumerate(
            (
                ("#50e070", "140,160 70,100 60,20 20,-40"),
                ("#a870ff", "160,140 110,70 130,-30 84,-130"),
                ("#ff5040", "180,150 170,70 110,10 150,-90"),
                ("#ffd040", "196,170 196,110 206,30 180,-30"),
            )
        ):
            path = f"{x - 10},{y - 8} {course}"
            smoke(canvas, path, 15, colour, 0.4, seed)
            line = drawn(path, steps=60)
            line[:, 0] += (
                mat.noise(line[:, 1] / 2.2, line[:, 0] * 0 + seed) * (y - line[:, 1]).clip(0, 150) * 0.2
            )
            luminous(canvas, [line], 1.1, colour, 0.7)
    return finish(canvas)
