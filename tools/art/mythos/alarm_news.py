"""The headlines about fire, storm and portents."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.common.curves import ribbon
from tools.art.easel.clay import Stuff
from tools.art.easel.shapes import drawn, oval
from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import arch, house, windows
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, around, curve
from tools.art.landmarks.scenery import lantern
from tools.art.learning.scenery import (
    sky,
)
from tools.art.mythos.air import fire, plume
from tools.art.mythos.diorama import Shot, behind, photograph
from tools.art.mythos.extras import HANGING, HOLDING, POCKETED, RAISED, bystander, someone
from tools.art.mythos.lamps import Lamp, moonlight
from tools.art.mythos.land import ridge, scatter, sculpture, stars, streaks
from tools.art.mythos.press import engraved
from tools.art.mythos.sets import (
    dwelling,
    feeler,
    forest,
    level,
    street,
    weeds,
)
from tools.art.scars.anatomy import skull
from tools.art.story.brushes import mask


def posse() -> Image.Image:
    canvas, m = sky("#181818", "#707070", "#909090", 3), level(Material("#b0a898", "rough"), "posse")
    shot = Shot(40, 70, "#484848", "#686868", 1400)
    forest(m, -500, 500, 800, 14)
    plume(canvas, "0,20,70 10,-90,110 70,-220,140", "#585858", "#ffffff", (0, 5))
    char = Material("#141210")
    for x, y in around(40, 15):
        m.tube(mat.TIMBER, [(x, 250 + y, 0), (x * 0.2 + y * 0.3, 250 + y * 0.2, 30)], 3.4, 2.4)
    feeler(m, char, "-4,226,10 -18,226,50 -4,226,92 -18,226,126 -38,226,118 -32,226,104", 9)
    feeler(m, char, "8,226,10 24,226,44 18,226,74 36,226,98 46,226,84", 7)
    for x, y, turn, hat in (
        (-36, 112, 160, "fedora"),
        (42, 122, 205, "cap"),
        (-84, 204, 110, "cap"),
        (86, 220, 250, "bowler"),
        (-66, 310, 40, "fedora"),
    ):
        with someone(m, x, y, turn, "#484038", hat, (HANGING, HOLDING), hem=74, stride=8):
            m.tube(mat.TIMBER, "38,-28,0 38,-28,206", 2)
            for tine in (-11, 0, 11):
                m.tube(
                    mat.IRON, curve([(38, -28, 204), (38 + tine, -28, 216), (38 + tine, -28, 250)]), 2, 0.7
                )
            lantern(m, -26, -6, 50, 1)
    weeds(m, mat.TIMBER, (-90, 100, 90, 220), 40, 6)
    distances = photograph(canvas, m, shot, [Lamp((0, 244, 62), "#ffffff", 12, 110)])
    with behind(canvas, distances, 236):
        fire(canvas, 0, 146, 92, 290)
    return engraved(canvas, 2.2)


def brush_fires() -> Image.Image:
    canvas, m = sky("#101010", "#606060", "#808080", 5), level(Material("#888078", "rough"), "fires")
    shot = Shot(60, 150, "#606060", "#888888", 4000)
    plume(canvas, "-190,40,60 -170,-80,80 -110,-220,100", "#282828", "#c8c8c8", (0, 5))
    plume(canvas, "140,40,70 110,-70,96 130,-190,120", "#505050", "#ffffff", (0, 5))
    with canvas.at(112, -130, 1.5, 12):
        hollows = mask(
            canvas,
            canvas.area("-36,-6 -14,-26 -8,-8 -22,2", "36,-6 14,-26 8,-8 22,2", oval(0, 38, 13, 28), soft=3),
        )
    canvas.paint(
        canvas.everywhere(canvas.warped(hollows, canvas.noise(16, 2, 3) * 4, canvas.noise(16, 3, 3) * 5)),
        "#000000",
    )
    for x, y, wide, tall in (
        (-220, 70, 70, 170),
        (-110, 80, 80, 130),
        (10, 96, 70, 110),
        (120, 84, 80, 116),
        (226, 66, 66, 170),
    ):
        fire(canvas, x, y + 14, wide, tall)
    ridge(canvas, "-260,60 -150,78 0,100 140,84 260,56", "#101010", trees=40)
    with m.at(-46, 520, turn=-26):
        house(m, mat.WHITE_BOARDS, mat.SLATE, "56,84 0,140", 170)
        m.box(mat.WHITE_BOARDS, 0, -24, 0, 46, 46, 190)
        m.box(mat.TRIM, 0, -28, 190, 54, 54, 6)
        m.lathe(mat.WHITE_BOARDS, "24,0 24,44 29,46", 0, 0, 196, 8)
        m.lathe(mat.SLATE, "27,0 12,24 0.1,130", 0, 0, 242, 8)
        for z, wide, tall in ((0, 22, 50), (90, 14, 36), (146, 14, 28), (202, 12, 30)):
            with m.at(z=z):
                m.slab(mat.BLACK, arch(wide, tall), -26)
        with m.at(56, 85, turn=90):
            windows(m, (-54, -18, 18, 54), 0, 26, 14, 42, arched=True, dark=1)
    for x, y, turn in ((-210, 560, 20), (170, 600, -40), (270, 540, -30)):
        dwelling(m, x, y, turn, 1, 0.55)
    for x, y, turn in ((40, 300, 170), (66, 310, 190), (-96, 330, 160), (110, 360, 200)):
        bystander(m, x, y, turn)
    photograph(canvas, m, shot, [moonlight((-1, -0.6, 0.5), "#ffffff", 2, 520)])
    return engraved(canvas, 2.2)


def _wing(m: Model) -> None:
    """Its wrist is caught on a gable, and its fingers trail in the street."""
    wrist = np.array([-62, 290, 196])
    fingers = [
        curve(np.array([wrist, knuckle, tip]), 10)
        for knuckle, tip in (
            ((-84, 250, 100), (-88, 200, 0)),
            ((-26, 240, 104), (-24, 180, 0)),
            ((24, 262, 124), (52, 204, 0)),
            ((50, 300, 166), (118, 270, 40)),
        )
    ]
    share = np.linspace(0, 1, 13)[:, None, None]
    slack = np.sin(share * np.pi)
    for left, right in pairwise(fingers):
        web = wrist + (left * (1 - share) + right * share - wrist) * (1 - 0.3 * slack)
        web += slack * np.linspace(0, 1, len(left))[None, :, None] * (0, 16, 0)
        m.skin(Material("#78281e", "rough"), web)
        for row in range(3, len(left) - 3, 2):
            for start, way in ((0, 1), (12, -1)):
                vein = [web[start + way * n, row + m.random.randint(0, 1) + n // 2] for n in range(6)]
                m.tube(mat.BLACK, np.array(vein) - (0, 1, 0), 1, 0.2)
    for finger in fingers:
        m.tube(mat.TOMBSTONE, finger, 4.6, 1.2)
        x, y, z = finger[10]
        m.ball(mat.CHINA, x, y, z, 4.6)
    m.ball(mat.CHINA, -62, 290, 196, 9, 0.2)
    m.tube(mat.CHINA, curve("-62,290,196 -66,286,218 -84,284,224"), 5, 0.4)


def gale() -> Image.Image:
    canvas, m = sky("#787878", "#ffffff", "#ffffff", 8), level(Material("#c8c4bc", "cobble"), "gale")
    shot = Shot(40, 130, "#787878", "#d8d8d8", 1300)
    streaks(canvas, 70, (170, -34), 2, "#303030", 0.6)
    for n in range(4):
        dwelling(m, -100 + n * 50, 300 + n * 150, 66, 1)
    dwelling(m, 250, 560, -50, 1)
    _wing(m)
    for _ in range(60):
        flying = m.random.random() < 0.35
        x, z = m.random.uniform(-40 if flying else -90, 130), m.random.uniform(150, 230) if flying else 1.5
        y = 300 if flying else m.random.uniform(160, 230)
        with m.at(x, y, z, m.random.uniform(0, 180), tip=m.random.uniform(0, 70 if flying else 16)):
            m.box(mat.IRON, 0, -4, 0, 12, 8, 0.8)
    someone(m, 22, 168, 215, "#303030", "bowler", ("40,-4,160 14,-6,178", HANGING), stride=16, stoop=-5)
    photograph(canvas, m, shot, [moonlight((0.6, -0.7, 0.8), "#ffffff", 1.8)])
    return engraved(canvas, 2.2)


def hailstones() -> Image.Image:
    canvas, m = sky("#202020", "#f0f0f0", "#ffffff", 11), level(Material("#706c68", "cobble"), "hail")
    shot = Shot(24, 50, "#606060", "#d0d0d0", 1000, 0.3)
    street(m, 150, 330, 5, 0.8)
    ice = Material("#f0f0f0", gloss=1.4, glow=0.2)
    for _ in range(70):
        y = m.random.uniform(90, 420)
        m.ball(ice, m.random.uniform(-0.5, 0.5) * y, y, 3, m.random.uniform(2.4, 4.4), 0.14)
    with someone(
        m, -24, 150, -60, "#303030", "bowler", (POCKETED, "20,-16,124 4,-26,146"), stride=40, stoop=12
    ):
        m.tube(mat.IRON, "4,-26,136 4,-10,222", 1.4)
        with m.at(4, -12, 192, tip=-14):
            m.lathe(Material("#c02820"), "62,0 50,16 28,28 0.1,32", sides=8)
    photograph(canvas, m, shot, [moonlight((-0.5, -0.5, 1), "#ffffff", 1.6)])
    streaks(canvas, 130, (-30, 90), 1.5, "#ffffff", 0.55)
    falling = (
        (120, -150, 0.2, 30),
        (10, -196, 0.12, -20),
        (190, -40, 0.13, 10),
        (-150, -150, 0.15, 40),
        (60, -60, 0.1, 0),
    )
    for x, y, zoom, _ in falling:
        with canvas.at(x, y, zoom, 19):
            canvas.shine(
                canvas.lines([f"{n},0 {n},-300 {n},-700" for n in (-70, 0, 70)], 30, 4, taper=True),
                "#ffffff",
                0.7,
            )
    canvas.paint(canvas.area(oval(96, 218, 84, 16), soft=4), "#000000")
    with sculpture(canvas, "#ffffff", strength=2.3) as clay:
        for x, y, zoom, turn in (*falling, (84, 140, 0.62, 22)):
            with clay.at(x, y, zoom, turn):
                skull(clay, Stuff("#e8ecec", gloss=1.2, rough=0.5))
    return engraved(canvas)


def comet() -> Image.Image:
    canvas, m = sky("#080808", "#585858", "#505050", 21), level(Material("#686460", "rough"), "comet")
    shot = Shot(30, 190, "#585858", "#505050", 3000)
    stars(canvas, 120, 190)
    course = drawn("-270,-214 -100,-216 70,-200 170,-146 130,-92 10,-84 -120,-110", steps=24)
    along = np.linspace(1, 0, len(course))
    canvas.shine(canvas.area(ribbon(course, 12 + along * 26), soft=7), "#ffffff", 0.1)
    for lane, start in scatter(46, (-1, 0), (1, 120)):
        hair = ribbon(course, lane * (10 + along**0.6 * 34))[int(start) : len(course)]
        canvas.shine(canvas.lines([hair], 1.6, taper=True), "#ffffff", 0.3)
    canvas.glow(-112, -108, 26, "#ff8020", 2.4, 1.5)
    canvas.rays(136, 146, 30, "#ffffff", 3, 60)
    canvas.glow(-120, -110, 11, "#ffffff", 12)
    forest(m, -420, -90, 760, 9, 150)
    with m.at(62, 380):
        m.lathe(mat.SANDSTONE, "74,0 74,10 68,12 68,78 78,82 78,88 66,88")
        with m.at(z=88):
            m.lathe(mat.WHITEWASH, around(66, 13, 0, 97), sides=40)
            for turn in range(0, 360, 24):
                with m.at(turn=turn):
                    m.tube(mat.IRON, np.insert(around(66, 13, 0, 97), 1, 0, 1), 0.8)
            with m.at(turn=228):
                m.skin(mat.BLACK, np.array([np.insert(around(67.4, 13, 4, 92), 1, y, 1) for y in (-13, 13)]))
                with m.at(20, 0, 16, lean=52):
                    m.lathe(mat.STEEL, "8,0 10,90 13,90 13,104 9,104")
        for turn in (-60, -20, 20):
            with m.at(turn=turn):
                windows(m, (0,), -68, 30, 12, 32, arched=True)
    someone(m, -52, 250, 150, "#d0c8b8", "", (RAISED, POCKETED), stoop=-6)
    weeds(m, mat.BLACK, (-140, 240, 140, 300), 60, 8)
    photograph(canvas, m, shot, [moonlight((-1, -0.3, 0.7), "#ffffff", 2.6, 360)])
    return engraved(canvas)
