"""The penitent: a gaunt nun with her rosary, under lancet windows."""

from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import BLACK, GREEN, Backdrop
from tools.art.investigators.body import SLEEVE_FOLDS, SLIM_SHOULDERS, beads, grip, rips, tendril
from tools.art.investigators.geometry import PAGE, Pose, torso
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage
from tools.art.newcomers.hairdressing import Hooded, coiffure
from tools.art.newcomers.scenery import arch
from tools.art.newcomers.wardrobe import GOLD, cross, glow, veil

COLOUR = "#c9c2b0"
KEY_LIGHTS = ((-0.72, -0.34, 0.6), (-0.3, 0.7, 0.62))
FACE = Face(
    "#d6b399",
    "#5a4c42",
    "#6c7a7e",
    "#a47a70",
    width=0.89,
    jaw=0.88,
    length=1.02,
    short_chin=7,
    nose=1.0,
    nostrils=0.8,
    hook=2,
    lips=0.66,
    rugged=0.4,
    age=0.8,
    hollow=9,
    brow_weight=3,
    kohl=0.2,
)
SERGE = paint("#2c2a31", 0.08)
WIMPLE = paint("#f2ecdc", 0, 0.22)


def scene(back: Backdrop, mad: bool) -> None:
    for x in (66, 574):
        back.shape(arch(x, 70, 58, 470), back.dark, 0.8)
        back.shape(arch(x, 92, 44, 458), GREEN * 0.4 if mad else paint("#f4ecd0"), 0.9)
        for y in range(150, 470, 28):
            for slope in (-26, 26):
                back.line(f"{x - 46},{y - slope} {x + 46},{y + slope}", 2, back.dark, 0.6, taper=0)
        back.line(f"{x},92 {x},460", 6, back.dark, 0.85, taper=0)
        if mad:
            back.eye(x, 240, 48)
    for radius, width in ((176, 7), (188, 2)):
        back.ring(320, 226, radius, width, BLACK if mad else paint("#b8964c"), 0.8)
    back.fog(400)
    for angle in range(-75, 76, 25) if mad else ():
        back.tentacle(PAGE.at(320, 226, roll=angle)("0,-110 12,-160 -8,-196 8,-232 26,-226"), 15)


def _rosary(stage: Stage, hand: Pose, skin: Field, mad: bool) -> None:
    stage.layer()
    cross(stage, hand.at(0, -84, 0, 1.35, roll=180 * mad), paint(ELDRITCH, 1, 0.7) if mad else GOLD)
    grip(stage, hand.at(z=14, scale=0.84), skin, SERGE)
    stage.layer()
    wood = paint("#6e2f22", 1, 0.2)
    beads(
        stage,
        hand,
        "20,-36,50 -24,-24,50 -60,30,50 -84,84,50 -60,112,50 -26,76,50 4,20,50 34,-24,50",
        7,
        wood,
    )
    if mad:
        tendril(stage, hand.at(z=60), "-16,-26 -52,-50 -40,-92 -66,-128 -50,-150", 9)
        glow(stage, hand.at(0, -80), 50, ELDRITCH, 0.3)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Hooded(
            PAGE.at(322, 256, 0, 1.36, 6, -9, -6),
            FACE,
            Mood((8, 8), (0, -3.5), 10, (0, 0), 17, -6, 0, 20, 4, mad=True, tears=True),
        )
    else:
        head = Hooded(
            PAGE.at(318, 252, 0, 1.38, -11, 6, -3), FACE, Mood((3.6, 3.6), (2, -0.5), 4, grin=-2, mouth=21)
        )
    body = torso(14 * mad, 0, rise=16)
    stage.slab(head.pose, "-90,-60 0,-110 90,-60 118,90 150,250! -150,250! -118,90", SERGE * 0.6, -90, 30)
    stage.slab(body, SLIM_SHOULDERS, SERGE, -70, 70, SLEEVE_FOLDS)
    stage.slab(
        body,
        "230,400 410,400 456,510 420,584 320,614 220,584 184,510",
        WIMPLE,
        0,
        20,
        "220,520 320,574 420,520",
    )
    if mad:
        rips(stage, body, 330, 510)
    stage.slab(
        head.pose, "-78,-20 78,-20 80,70 58,136 0,158 -58,136 -80,70", WIMPLE, 10, 18, "-60,104 0,142 60,104"
    )
    stage.layer(casting=True)
    head.draw(stage)
    coiffure(stage, head, WIMPLE, "0,-36 0.9,-36 1.1,-20 1.25,70 3.2,70", 3, strands=0)
    stage.casting = False
    stage.tube(
        head.pose,
        "-68,84,36,3 -74,20,50,6 -72,-36,62,7 -58,-76,76,7 0,-92,90,7 58,-76,76,7 72,-36,62,7 74,20,50,6 68,84,36,3",
        WIMPLE,
    )
    veil(stage, head, SERGE, 215)
    hand = PAGE.at(170, 560, 130, roll=-10).mirrored() if mad else PAGE.at(432, 546, 130, roll=8)
    _rosary(stage, hand, head.skin, mad)
