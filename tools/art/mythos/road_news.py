"""The headlines from the railway and the road."""

from PIL import Image

from tools.art.landmarks import materials as mat
from tools.art.landmarks.building import clock, cross, windows
from tools.art.landmarks.materials import Material
from tools.art.landmarks.model import Model, curve
from tools.art.landmarks.scenery import lamp_post, lantern
from tools.art.landmarks.vehicles import locomotive, van, wheel
from tools.art.learning.scenery import sky
from tools.art.mythos.air import plume
from tools.art.mythos.diorama import Shot, behind, photograph
from tools.art.mythos.extras import HANGING, POCKETED, RAISED, bystander, someone
from tools.art.mythos.lamps import moonlight
from tools.art.mythos.press import engraved
from tools.art.mythos.sets import dead_tree, forest, level, valise, weeds

PLATFORM = Material("#c8c4bc", "stained")


def _carriage(m: Model) -> None:
    """It runs 240 along x, with a head at every window of its side at y = -30."""
    m.box(Material("#484844", "planks", 0.3), 120, -30, 26, 240, 60, 84)
    m.box(mat.TRIM, 120, -31, 54, 242, 62, 3)
    with m.at(246, 0, 0, 90):
        m.slab(mat.IRON, curve("-35,108 -24,120 0,125 24,120 35,108"), 0, 252)
    for x in range(22, 230, 33):
        m.box(mat.WHITE_LIGHT, x, -31, 64, 24, 2, 34)
        with m.at(x + m.random.uniform(-3, 3), -32, 64, size=(1, 0.3, 1)):
            m.lathe(mat.BLACK, "9,0 8,7 2.5,10 4.5,14 4.5,18 8,18.5 4.4,20 3.6,24 0.1,24")
    for x in (26, 62, 178, 214):
        wheel(m, x, -28, 15, 15, mat.IRON, mat.STEEL)
    with m.at(0, 0, turn=-90):
        windows(m, (-18, 18), 0, 64, 12, 30)
        m.box(mat.TIMBER, 0, -2, 28, 16, 2, 70)


def relief_train() -> Image.Image:
    canvas, m = sky("#b0b0b0", "#ffffff", "#ffffff", 23), level(PLATFORM, "relief")
    shot = Shot(34, 100, "#909090", "#d8d4d0", 1300)
    with m.at(50, 380, turn=56):
        locomotive(m)
        with m.at(126):
            _carriage(m)
        for y in (-33, 30):
            m.box(mat.IRON, 0, y, 0, 1100, 3, 3)
    for x, y, coat, hat in (
        (-38, 134, "#383430", "fedora"),
        (-70, 190, "#f0ece0", "cloche"),
        (58, 176, "#484440", "bowler"),
    ):
        with someone(m, x, y, -24, coat, hat, (POCKETED, HANGING), stride=22):
            m.box(mat.CHINA, 0, -12, 156, 13, 4, 8)
            valise(m, mat.CHINA, 34, -12, 42, 54)
            with m.at(34, -23, 60):
                cross(m, Material("#e02018", glow=0.5), 14, 5, 14, depth=1)
    distances = photograph(canvas, m, shot, [moonlight((-1, -0.7, 0.8), "#ffffff", 2.2)])
    left, top = shot.spot(3, 310, 172)
    plume(canvas, f"{left},{top},24 {left + 40},{top - 60},44 150,-210,64 280,-180,80", "#181818", "#b0b0b0")
    with behind(canvas, distances, 230):
        plume(canvas, "-60,120,16 -150,80,50 -260,30,80", "#989898", "#ffffff")
    return engraved(canvas, 2.2)


def exodus() -> Image.Image:
    canvas, m = sky("#888888", "#ffffff", "#ffffff", 25), level(PLATFORM, "exodus")
    shot = Shot(52, 44, "#989898", "#e0dcd8", 1100)
    plume(canvas, "-112,20,10 -116,-30,20 -84,-110,44 20,-190,70 220,-230,80", "#282828", "#e0e0e0")
    with m.at(112, 190, turn=112, size=(1, -1, 1)):
        for x in (0, 254, 508):
            with m.at(x):
                _carriage(m)
                for along in range(20, 230, 36):
                    valise(
                        m, m.random.choice((mat.TRIM, mat.WOOD)), along, -18, 120, m.random.uniform(24, 36)
                    )
    for n in range(26):
        y = 240 + n * 13
        bystander(m, 44 - (y - 190) * 0.4 - m.random.uniform(0, 70), y, m.random.uniform(80, 170), stride=12)
    m.lathe(mat.IRON, "7,0 4,16 2.4,24 2.4,112", -72, 200)
    clock(m, -72, 200, 126, 16)
    with someone(m, -4, 136, 130, "#c02c24", "cloche", (HANGING, RAISED), stride=24, hem=36, stoop=6):
        valise(m, mat.WOOD, -32, -6, 44, 52)
    someone(m, -30, 140, 130, "#383430", "cap", (RAISED, HANGING), stride=26, hem=76, size=0.6)
    for z, wide in ((0, 30), (20, 20)):
        valise(m, mat.WOOD, 46, 146, z, wide)
    photograph(canvas, m, shot, [moonlight((-1, -0.3, 0.8), "#ffffff", 2.2)])
    return engraved(canvas, 2.2)


def slime_trail() -> Image.Image:
    canvas, m = sky("#686868", "#f8f0e8", "#ffffff", 27), level(Material("#686460", "rough"), "slime")
    shot = Shot(78, -50, "#808080", "#c8c8c0", 1500)
    m.face(PLATFORM, "-130,60,.2 130,60,.2 110,500,.2 260,1500,.2 160,1500,.2 -70,500,.2")
    forest(m, -700, -80, 900, 12)
    forest(m, 330, 700, 900, 7)
    dead_tree(m, -170, 420, 220, 1)
    with m.at(76, 400, turn=36):
        van(m, mat.IRON, mat.TRIM)
    lamp_post(m, 170, 440, 110)
    slime = Material("#288050", gloss=2.4)
    for _ in range(90):
        along = m.random.uniform(-1, 1)
        x, y = along * 130, 205 + along * 50 + m.random.uniform(-34, 34)
        with m.at(x, y, size=(1, 1, 0.22)):
            m.ball(slime, 0, 0, 0, m.random.uniform(12, 24), 0.14)
        if m.random.random() < 0.3:
            m.ball(slime, x, y, 4, m.random.uniform(2, 7))
    for x, y, size in ((-22, 160, 8), (30, 186, 6), (-56, 168, 4.5)):
        m.ball(Material("#ffffff", gloss=1), x, y, 7, size)
        m.ball(mat.BLACK, x + 1, y - size * 0.6, 7 + size * 0.35, size * 0.46)
    with m.at(-22, 250, turn=14, lean=5):
        for x in (-52, 52):
            for y in (-18, 18):
                m.tube(mat.TIMBER, [(x * 1.1, y, -6), (x, 0, 56)], 3)
        m.box(mat.CHINA, 0, -5, 42, 140, 3, 17)
        for x in range(-66, 50, 28):
            m.slab(mat.BLACK, [(x, 42), (x + 13, 42), (x + 23, 59), (x + 10, 59)], -5.5)
        for x in (-44, -30, -6, 20, 28, 44):
            m.tube(slime, curve([(x, -7, 48), (x + 1, -8, 26), (x - 2, -10, 0)]), 3.4, 0.5)
        lantern(m, -46, -3, 63, 0.8)
    weeds(m, mat.BLACK, (-170, 280, -105, 400), 40, 22)
    photograph(canvas, m, shot, [moonlight((-1, -0.4, 0.9), "#ffffff", 1.9)])
    return engraved(canvas, 2.2)
