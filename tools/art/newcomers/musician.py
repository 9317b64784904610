"""The musician: dinner jacket and trumpet, before the fan of a bandstand."""

from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import GREEN, Backdrop
from tools.art.investigators.body import (
    LINEN,
    SHOULDERS,
    SLEEVE_FOLDS,
    STEEL,
    grip,
    hoop,
    lapels,
    neck,
    rips,
    shirt,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage
from tools.art.newcomers.hairdressing import CROP, coiffure
from tools.art.newcomers.scenery import rays
from tools.art.newcomers.wardrobe import GOLD, PEARL, bow_tie, buttons, glow

COLOUR = "#e0a458"
KEY_LIGHTS = ((-0.6, -0.32, 0.73), (-0.62, 0.36, 0.7))
FACE = Face(
    "#8e5e42",
    "#140e0c",
    "#3c2414",
    "#74463a",
    width=1.0,
    jaw=1.06,
    length=0.99,
    short_chin=3,
    nose=0.84,
    nostrils=1.2,
    lips=1.14,
    rugged=0.8,
    age=0.3,
    hollow=4,
    stubble=0.08,
    brow_weight=4.6,
    moustache="2,58 13,58.5 25,64",
)
JACKET = paint("#25242c", 0.15)


def scene(back: Backdrop, mad: bool) -> None:
    rays(back, 320, 470, 14, back.dark, 0.14)
    for radius in (270, 330, 390):
        back.ring(320, 400, radius, 9, back.dark, 0.35)
        for angle in range(-90, 91, 9):
            x, y = PAGE.at(320, 400, roll=angle)(f"0,{-radius}")[0]
            back.shape(oval(x, y, 4.5), GREEN if mad else paint("#fff2c8"), 0.9)
    back.fog(420)
    if mad:
        for x, y, size in ((560, 90, 50), (580, 250, 36), (420, 40, 28), (560, 390, 26)):
            back.eye(x, y, size, -0.2)


def _trumpet(stage: Stage, pose: Pose, mad: bool) -> None:
    stage.layer()
    stage.tube(pose, "0,-140,0,8 0,0,0,7 0,90,0,6.5 18,118,0,6.5 40,96,0,6.5 40,0,0,6.5", GOLD)
    stage.tube(pose, "58,170,8,5 58,0,8,5.5 58,-130,8,6 41,-156,8,6 24,-130,8,6 24,-40,8,6", GOLD)
    flare = pose.at(0, -130, pitch=20)
    stage.lathe(flare, "8,4 11,-40 18,-80 33,-110 58,-126", GOLD)
    stage.spot(flare.at(0, -126), oval(0, 2, 36, 11), paint("#3a2408", 0, 0.6), 0.85, 4)
    hoop(stage, flare.at(0, -126, pitch=90), 58, 3, GOLD)
    for y in (-84, -62, -40):
        stage.tube(pose, f"-12,{y},16,9 66,{y},16,9", GOLD)
        stage.tube(pose, f"66,{y},16,3 84,{y},16,3", STEEL)
        stage.tube(pose, f"83,{y},16,8 90,{y},16,8", PEARL)
    if mad:
        for path in (
            "0,0 -20,-50 10,-100 -6,-150 -40,-160 -44,-134",
            "14,0 40,-44 34,-96 66,-140 96,-132",
            "-16,0 -50,-30 -62,-76 -42,-94",
        ):
            tendril(stage, flare.at(0, -122, 40), path, 14)
        glow(stage, flare.at(0, -140), 54, ELDRITCH, 0.35)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(340, 252, 0, 1.42, -16, -3, 8),
            FACE,
            Mood((5, 4.6), (-3, 0), 8, (1, 2), 0, -3, 0, 25, mad=True),
        )
    else:
        head = Head(
            PAGE.at(298, 244, 0, 1.44, 14, 1, -3),
            FACE,
            Mood((3.9, 3.9), (-2.6, 0), 0, (1, 2.5), grin=2, smirk=1, mouth=26),
        )
    body = torso(12, -4, rise=26) if mad else torso(-18, 1, rise=28)
    stage.slab(body, SHOULDERS, JACKET, -70, 70, SLEEVE_FOLDS)
    neck(stage, head, body, 60)
    shirt(stage, body, undone=mad)
    lapels(stage, body, paint("#2e2c36", 0.55))
    stage.slab(body, "140,580! 156,552! 170,568! 184,550! 196,584!", LINEN, 30, 4)
    if mad:
        for side in (-1, 1):
            stage.slab(
                body.at(320).mirrored(side), "52,470! 62,478! 48,540 54,590! 26,586! 34,530", JACKET, 44, 6
            )
        rips(stage, body, 480, 546)
    else:
        bow_tie(stage, body.at(322, 486), JACKET)
        buttons(stage, body, "321,550 321,596", JACKET, 4.5)
    stage.layer(casting=True)
    head.draw(stage)
    coiffure(stage, head, paint("#211a18", 0.12), CROP, 4, curls=0.9, strands=0.3)
    hand = PAGE.at(150, 560, 130, roll=-7).mirrored() if mad else PAGE.at(462, 560, 130, roll=9)
    _trumpet(stage, hand, mad)
    if mad:
        stage.lamp("150,300,220", "#4c9c78", 260)
    grip(stage, hand.at(22, 14, 34, 0.92), head.skin, JACKET)
