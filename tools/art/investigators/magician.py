"""The magician: top hat, cape and a fan of cards, in the spotlight."""

import numpy as np

from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import BLACK, GREEN, Backdrop
from tools.art.investigators.body import BRASS, GORE, LINEN, SHOULDERS, claw, grip, hair, neck, shirt, strays
from tools.art.investigators.geometry import PAGE, Pose, box, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage, revolve

COLOUR = "#b58cf0"
KEY_LIGHTS = ((-0.86, -0.22, 0.4), (0.42, 0.76, 0.48))
FACE = Face(
    "#cfa47e",
    "#120e10",
    "#4d3420",
    "#a5665a",
    width=0.93,
    jaw=0.95,
    length=1.02,
    short_chin=4,
    nose=1.14,
    nostrils=0.9,
    hook=4.5,
    lips=0.78,
    age=0.4,
    hollow=6,
    stubble=0.1,
    brow_weight=4.4,
    kohl=0.3,
    moustache="1.5,56 12,58 24,61 34,57 37,51",
)
SILK = paint("#24212c", 0.45)
LINING = paint("#8a2444", 0.5)
HAIR = paint("#17141a", 0.8)


def scene(back: Backdrop, mad: bool) -> None:
    for side in (-1, 1):
        half = PAGE.at(320).mirrored(side)
        back.shape(half("150,-20! 200,160 290,370! 262,660! 340,660! 340,-20!"), back.dark, 0.6)
        for step in range(6):
            fold = half(
                f"{160 + step * 30},-20 {208 + step * 22},170 {292 + step * 7},370! {270 + step * 12},660"
            )
            back.line(fold, 11, BLACK, 0.45, 2)
            back.line(fold + np.array([11, 0]), 6, back.hue, 0.5, 2)
        back.line(half("282,366 304,380 330,374"), 7, paint("#8a7040"))
        back.line(half("288,372 286,400 287,424"), 3, paint("#8a7040"), taper=0)
        back.shape(half("287,408 295,420 299,452! 275,452! 279,420"), paint("#8a7040"))
    back.fog(420)
    if mad:
        back.ring(320, 265, 400, 236, back.dark * 0.7, 0.9)
        for radius in (286, 302, 324, 352):
            back.ring(320, 265, radius, 2, GREEN, 0.25)
        for angle in range(0, 360, 9):
            fang, tip = PAGE.at(320, 265, roll=angle + back.rng.normal(0, 2)), back.rng.uniform(190, 254)
            back.shape(fang(f"-22,292! -13,260 7,{tip}! 14,262 22,292!"), BLACK, 0.9)
            back.shape(
                fang(f"-18,290! -10,260 6,{tip + 6}! 11,262 18,290!"),
                paint("#8fb090") * back.rng.uniform(0.6, 1),
            )
            back.line(fang(f"12,292 8,262 6,{tip + 8}"), 9, paint("#1d4a3c"), 0.7, 1.5)
            back.shape(fang(oval(0, 294, 28, 13)), back.dark, 0.95, 3)


def _top_hat(stage: Stage, pose: Pose, mad: bool) -> None:
    brim = revolve("70,0 88,1 104,0 108,-5", 1.18)
    brim[..., 1] += 5 * ramp(np.abs(brim[..., 2]), 70, 130) - 17 * ramp(np.abs(brim[..., 0]), 62, 116)
    stage.surface(pose(brim), SILK)
    crown = revolve("73,0 70,-30 70,-55 72,-80 78,-118! 1,-120", 1.2)
    if mad:
        crown[..., 0] += 22 * ramp(crown[..., 1], -50, -120) + 5 * np.sin(
            crown[..., 1] / 7 + crown[..., 0] / 30
        ) * bell(crown[..., 1], -68, 26)
    stage.surface(pose(crown), paint("#27232f", 0.9))
    stage.lathe(pose, "75,0 73.5,-12 72.5,-26", paint("#7448b0", 0.4), 1.2)


def _card(stage: Stage, pose: Pose, index: int, mad: bool) -> None:
    stage.slab(pose, box(-31, -124, 31, -26), paint("#efe3c4", 0, 0.6), 150 + index, 2, crumple=0.1)
    if mad:
        stage.spot(pose, "-26,-84! -10,-99 10,-99 26,-84! 10,-69 -10,-69", paint("#0b1113", 0, 1))
        stage.spot(pose, oval(0, -84, 13, 12), paint(ELDRITCH, 0, 1))
        stage.mark(pose, "0,-97 0,-84 0,-71", 6, paint("#0b1113", 0, 1))
        stage.mark(pose, "6,-72 8,-54 6,-34", 4, GORE)
        return
    pip = "0,-15! 11,0! 0,15! -11,0!" if index % 2 else "0,-16! 12,1 9,9 2,6! 5,15! -5,15! -2,6! -9,9 -12,1"
    for x, y, size in ((0, -76, 1.1), (-21, -110, 0.5)):
        stage.spot(pose.at(x, y, scale=size), pip, paint("#a02030" if index % 2 else "#14101a", 0, 0.5))


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(322, 286, 0, 1.24, 9, 8, -14),
            FACE,
            Mood((8.5, 8), (-1.5, -1), -3, (10, 8), 17, 12, 1, 35, 8, mad=True),
        )
    else:
        head = Head(
            PAGE.at(330, 284, 0, 1.23, -16, 5, 3),
            FACE,
            Mood((3.3, 3.8), (3.5, -0.5), -3, (1, 7), grin=2, smirk=2, mouth=23),
        )
    body = torso(14, 5) if mad else torso(8, 0)
    for side in (-1, 1):
        half = body.at(320).mirrored(side)
        edge = "176,340! 160,384! 178,396! 140,420! 146,450!" if mad else "182,318! 160,400"
        stage.slab(half, f"0,380! 90,366 {edge} 116,500! 0,500!", SILK, -110)
        stage.slab(
            half.at(-6, 12),
            f"0,380! 90,366 {edge} 110,490! 0,490!",
            LINING,
            -100,
            8,
            "140,362 110,430 84,480",
            tilt=-0.4 * side,
        )
    stage.slab(
        body,
        SHOULDERS,
        SILK,
        -70,
        70,
        "190,500 140,570 116,660|450,500 500,570 524,660|140,520 90,580 70,660|500,520 550,580 570,660",
    )
    neck(stage, head, body, 52)
    shirt(stage, body.at(320, 500, scale=0.9).at(-320, -496), undone=mad)
    for side in (-1, 1):
        half = body.at(320).mirrored(side)
        stage.slab(half, "62,446! 66,540 44,700! 120,700! 130,560 100,476", SILK, 26, 12)
        stage.slab(half, "104,480! 112,570 104,700! 140,700! 138,570", LINING, 30, 10)
        stage.slab(
            half.at(14, 500, roll=70 + side * 12, scale=1.3) if mad else half.at(0, 486),
            "0,-5! 46,-19! 43,0 46,19! 0,6!",
            paint("#7448b0", 0.4),
            36,
            9,
            "8,0 20,-2 34,-6",
        )
    for y in (560, 606):
        stage.ball(body.at(320, y, 40), 5, BRASS)
    if not mad:
        stage.ball(body.at(320, 486, 46), 9, paint("#7448b0", 0.4))
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, HAIR, 1.15, "1.15,26 1.4,-8 1.8,-8 2.2,45", 40, 8 * mad, 1, -60)
    strays(
        stage,
        head.pose,
        HAIR,
        f"0,{92 + head.drop},90 0,{108 + head.drop},93 0,{126 + head.drop},90",
        20,
        2.5,
        4,
    )
    for side in (-1, 1) if mad else ():
        strays(stage, head.pose.mirrored(side), HAIR, "52,-54,56 74,-36,50 84,-12,46 104,-4,40", 26, 10, 2.4)
    _top_hat(
        stage,
        head.pose.at(0, -56, -2, pitch=-12, roll=12) if mad else head.pose.at(0, -50, 0, pitch=-5, roll=-5),
        mad,
    )
    if mad:
        for index, (x, y, angle) in enumerate(
            ((120, 480, -24), (74, 350, 22), (150, 250, -38), (530, 440, 28), (500, 590, 50))
        ):
            _card(stage, PAGE.at(x, y, scale=0.9, roll=angle), index, mad)
        claw(stage, PAGE.at(168, 580, 160, 0.95, roll=6), LINEN, SILK)
    else:
        for index in range(5):
            _card(stage, PAGE.at(166, 548, scale=1.15, roll=-52 + index * 20), index, mad)
        grip(stage, PAGE.at(164, 548, 170, 0.85, roll=-14).mirrored(), LINEN, SILK)
