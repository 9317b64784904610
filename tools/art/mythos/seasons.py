"""The environments that are a turn of the year, or of the heavens."""

from PIL import Image

from tools.art.common.curves import points
from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.easel.shapes import oval
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import chimney, house
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve
from tools.art.landmarks.wilds import mound
from tools.art.learning.scenery import (
    EMBER,
    luminous,
    sky,
    smoke,
)
from tools.art.mythos.air import fire, plume
from tools.art.mythos.diorama import Shot, behind, photograph
from tools.art.mythos.extras import POCKETED, RAISED, REACHING, someone
from tools.art.mythos.lamps import Lamp, moonlight
from tools.art.mythos.land import globe, ridge, stars
from tools.art.mythos.sets import (
    dwelling,
    feeler,
    forest,
    level,
    monolith,
    weeds,
)
from tools.art.relics.display import finish


def conjunction() -> Image.Image:
    canvas, m = sky("#080a24", "#504880", "#5858a0", 35), level(Material("#606858", "rough"), "conjunction")
    shot = Shot(22, 160, "#44446c", "#484078", 1500)
    stars(canvas, 150, 220)
    canvas.glow(0, 96, 70, "#e0c8ff", 1.2)
    planets = (
        (-8, 44, 9, "#f0a070", "#904830", 1),
        (-22, 4, 19, "#98b8e0", "#486098", 3),
        (-52, -62, 38, "#e8d0a0", "#a88050", 9),
        (-112, -186, 92, "#a88c80", "#583840", 8),
    )
    for x, y, radius, light, dark, bands in planets:
        canvas.glow(x, y, radius * 1.2, light, 0.14)
        globe(canvas, x, y, radius, light, dark, bands)
    with canvas.at(-52, -62, turn=-24):
        for wide, width in ((56, 6), (67, 4), (75, 1.6)):
            canvas.paint(canvas.lines([oval(0, 0, wide, wide * 0.2, (-48, 228))], width), "#d8c098", 0.8)
    canvas.glow(0, 72, 5, "#ffffff", 9)
    ridge(canvas, "-260,140 -140,128 0,152 130,134 260,146", "#38345c", trees=12)
    for x, y, wide, tall in (
        (78, 170, 15, 104),
        (-76, 180, 14, 62),
        (70, 260, 13, 84),
        (-70, 290, 12, 66),
        (44, 400, 12, 66),
        (-40, 420, 12, 60),
    ):
        monolith(m, x, y, wide, tall)
    with (
        someone(m, 32, 160, 215, "#484058", "fedora", (REACHING, RAISED), hem=36, size=0.9),
        m.at(-16, -46, 128, tip=-40),
    ):
        m.box(Material("#fff0c8", glow=0.8), 0, 0, 0, 40, 3, 26)
    weeds(m, mat.GRASS, (-90, 110, 90, 240), 200, 6)
    photograph(
        canvas,
        m,
        shot,
        [moonlight((-0.1, 1, 0.3), "#e0c8ff", 3, 220), moonlight((-1, -0.2, 0.7), "#f0c8a0", 0.7)],
    )
    return finish(canvas)


def walpurgis() -> Image.Image:
    canvas, m = sky("#140c2c", "#a04860", "#d06858", 41), Model("walpurgis")
    shot = Shot(84, -30, "#40344c", "#583860", 2000)
    stars(canvas, -120, 50)
    for crest, colour, fires in (
        (
            "-260,-50 -196,-78 -120,-44 -50,-40 40,-50 116,-90 190,-52 260,-60",
            "#684068",
            ((-196, -77, 14), (116, -89, 18)),
        ),
        ("-260,10 -190,-14 -130,-44 -50,0 60,10 186,-30 260,0", "#38244c", ((-130, -43, 30), (186, -28, 32))),
    ):
        for x, y, size in fires:
            smoke(
                canvas,
                f"{x},{y} {x + size * 0.4},{y - size * 2} {x + size * 2},{y - size * 4}",
                size * 0.5,
                "#d08878",
                0.4,
                size,
            )
            canvas.glow(x, y - size * 0.3, size * 0.7, EMBER, 0.9)
            fire(canvas, x, y + 2, size * 0.34, size * 1.1)
        ridge(canvas, crest, colour, "#e06838", trees=8)
        canvas.mist(270 + points(crest)[:, 1].max(), 18, "#905070", 0.5, len(crest))
    with m.at(z=-90):
        mound(m, Material("#70684c", "rough"), "260,0 200,50 160,82 120,90 60,90 1,90", 0.05, 0, 250)
    for dx, dy in around(84, 9, 90):
        monolith(m, dx, 250 + dy, 9, m.random.uniform(44, 58) if dy > -60 else 26)
    for dx, dy in around(22, 11):
        m.tube(mat.TIMBER, [(dx, 250 + dy, 0), (dx * 0.1, 250 + dy * 0.1, 38)], 2.6, 1.6)
    weeds(m, mat.HAY, (-100, 140, 100, 300), 160, 6)
    plume(canvas, "0,0,36 20,-110,54 110,-220,80 240,-270,90", "#180c18", "#a04830", (-2, 5), 0.92)
    distances = photograph(canvas, m, shot, [Lamp((0, 250, 46), "#ff9448", 10, 70, 0.05)])
    with behind(canvas, distances, 236):
        fire(canvas, 0, 140, 50, 230)
    canvas.motes(20, -90, 34, 60, EMBER, 60, 1)
    return finish(canvas)


def veiled_stars() -> Image.Image:
    canvas, m = sky("#060418", "#201840", "#302860", 43), Model("veiled")
    shot = Shot(250, 50, "#404868", "#38405c", 1300)
    stars(canvas, 0, 260)
    # A constellation peers for a gap in the cloud.
    with canvas.at(-10, -160, turn=-7):
        lids = points("-130,6 -70,-40 0,-56 70,-40 130,6 66,40 0,52 -66,40 -130,6")
        canvas.glow(0, 0, 50, ELDRITCH, 0.4, 2)
        canvas.shine(canvas.area(oval(0, 8, 40), soft=2), ELDRITCH, 0.5)
        canvas.paint(canvas.area("0,-28! 11,8 0,44! -11,8"), "#020208")
        luminous(canvas, [lids], 0.8, ELDRITCH, 0.4)
        for x, y in lids:
            canvas.glow(x, y, 3.4, "#d0ffe8", 4)
    canvas.paint(canvas.everywhere(ramp(canvas.y, 200, 280)), "#485070")
    plume(canvas, "-280,-150,70 -150,-80,54 0,-60,50 150,-96,54 280,-170,70", "#202444", "#98d0c0", (0, -5))
    plume(canvas, "-280,-40,60 -100,0,46 90,-6,50 280,-40,60", "#1c2038", "#606c90", (0, -5))
    ridge(canvas, "-260,60 -120,46 40,62 260,44", "#303850", trees=12)
    canvas.mist(330, 30, "#38405c", 0.9, 2)
    m.face(mat.MOSS, "-3000,300,0 3000,300,0 3000,5000,0 -3000,5000,0")
    for y in (1300, 1000, 760, 560):
        for x in range(-y // 2, y // 2 + 100, 170):
            dwelling(
                m,
                x + m.random.uniform(-30, 30),
                y + m.random.uniform(-50, 50),
                m.random.uniform(-50, 50),
                0.6,
                0.8,
            )
    m.lathe(mat.SLATE, "26,0 26,240 32,242 16,262 0.1,400", -230, 800, sides=4)
    with m.at(10, 160, 198, -8):
        m.face(mat.SLATE, "-120,0,0 120,0,0 120,-50,-40 -120,-50,-40")
        m.tube(mat.STONE, "-120,0,0 120,0,0", 2)
        chimney(m, 44, -8, -10, 40)
        with someone(m, -8, 0, 50, "#685848", "fedora", (POCKETED, "32,-14,140 30,-40,164"), stride=16, z=2):
            m.lathe(mat.LIGHT, "0.1,0 9,12 0.1,28", 30, -42, 168, 4)
    photograph(
        canvas,
        m,
        shot,
        [Lamp((19, 156, 260), "#ffc870", 7, 30, 0.12), moonlight((-0.5, 0.3, 1), "#90b8c0", 0.7, 600)],
    )
    return finish(canvas)


def hard_frost() -> Image.Image:
    canvas, m = sky("#304c78", "#f0d0b0", "#ffffff", 45), level(Material("#b8c4d4", "rough"), "frost")
    shot = Shot(40, 70, "#68789c", "#b8b4c0", 1500, 0.25)
    canvas.glow(-170, 10, 34, "#ffe0b0", 2.4)
    forest(m, -900, 900, 1400, 26, 170)
    with m.at(400, 900, turn=-30):
        house(m, mat.BARN_BOARDS, mat.TRIM, "80,90 54,150 0,180", 170)
    flesh, ice = Material("#3c6460", "stained", 1.4), Material("#d8ecff", gloss=1.6, glow=0.3)
    for _ in range(34):
        x, y = m.random.gauss(18, 26), m.random.uniform(165, 215)
        size = m.random.uniform(8, 19) * (1 - abs(x - 18) / 130)
        m.ball(flesh, x, y, size * 0.3, size, 0.1)
        with m.at(x, y, size * 0.85, size=(1, 1, 0.6)):
            m.ball(Material("#e0e8f4", "rough"), 0, 0, 0, size * 0.84, 0.2)
    for path, radius in (
        ("20,190,0 36,190,50 30,186,100 -4,180,128 -36,176,112 -34,174,88 -20,174,92", 13),
        ("40,196,0 66,200,36 74,200,76 58,196,92 50,194,76", 9),
        ("0,176,0 -6,170,36 -20,164,62 -36,160,62", 7),
    ):
        feeler(m, flesh, path, radius, Material("#b8c8c8"))
        with m.at(-1, 0, radius * 0.3):
            feeler(m, ice, path, radius * 0.8)
        for x, y, z in curve(path, 5)[7:]:
            m.tube(ice, [(x, y - 1, z), (x, y - 1, z - m.random.uniform(8, 28))], 1.8, 0.1)
    for x, y, z, size in ((4, 152, 9, 6), (34, 154, 12, 7.5), (20, 150, 4, 3.4)):
        m.ball(Material("#88d8a8", gloss=2, glow=0.4), x, y, z, size)
        with m.at(x, y - size * 0.86, z + 1, size=(0.3, 0.3, 1)):
            m.ball(mat.BLACK, 0, 0, 0, size * 0.7)
    with someone(
        m, -48, 138, 110, "#84402c", "fedora", (REACHING, "26,0,116 10,-20,106"), stride=18, stoop=5
    ):
        m.tube(mat.WOOD, "14,10,92 -30,-100,160", 2.2)
    weeds(m, mat.HAY, (-120, 100, 130, 130), 26, 11)
    weeds(m, mat.HAY, (-260, 260, 260, 420), 200, 26)
    photograph(canvas, m, shot, [moonlight((-1, 0.35, 0.32), "#ffdcb0", 2.4, 190)])
    canvas.motes(0, 0, 130, 130, "#ffffff", 50, 0.8)
    return finish(canvas)
