"""The hunter: wide hat, braid and shotgun, among moonlit pines."""

import numpy as np

from tools.art.common.fields import bell, ramp
from tools.art.investigators.backdrop import BLACK, GREEN, Backdrop
from tools.art.investigators.body import (
    BRASS,
    SLEEVE_FOLDS,
    SLIM_SHOULDERS,
    STEEL,
    grip,
    hair,
    lapels,
    neck,
    shirt,
    strays,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, oval, spline, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage, revolve

COLOUR = "#e8822e"
KEY_LIGHTS = ((-0.78, -0.1, 0.6), (-0.52, 0.74, 0.42))
FACE = Face(
    "#d39c72",
    "#4a2412",
    "#66743f",
    "#ad5f4e",
    width=0.95,
    jaw=0.98,
    length=0.95,
    short_chin=7,
    nose=0.84,
    nostrils=0.88,
    lips=1.08,
    rugged=0.25,
    age=0.15,
    hollow=3.5,
    brow_weight=4,
    kohl=0.35,
    freckles=130,
    scar="-50,12 -45,28 -37,46",
)
HAIR = paint("#84401e", 0.35)
COAT = paint("#5d5b3a")


def scene(back: Backdrop, mad: bool) -> None:
    back.shape(oval(330, 236, 200), back.pale * 1.08, 0.7, 1.5)
    back.pines(410, 0.3)
    back.fog(350)
    back.pines(490, 0.8)
    back.fog(470)
    back.shape(oval(320, 280, 215, 160), back.pale, 0.65 if mad else 0.3, 22)
    if mad:
        back.shape("222,-30 320,-50 418,-30 424,50 380,130 260,130 216,50", BLACK, 0.95, 6)
        for side in (-1, 1):
            beast = PAGE.at(320).mirrored(side)
            for antler in (
                "60,130 170,90 250,30 270,-40",
                "160,96 170,40 140,-10",
                "210,66 270,80 330,40",
                "100,116 96,50 60,10",
                "270,78 292,130 330,150",
            ):
                back.line(beast(antler), 24, GREEN, 0.4, 4)
                back.line(beast(antler), 18, BLACK, taper=0.8)
                back.line(beast(antler) + np.array([0, 4]), 5, paint("#86b896"), 0.7, 1)
        for x, y, size in (
            (46, 330, 26),
            (104, 348, 18),
            (566, 330, 30),
            (606, 410, 20),
            (50, 440, 20),
            (520, 420, 16),
            (272, 42, 30),
            (372, 42, 30),
        ):
            back.eye(x, y, size, 0.25 if x < 320 else -0.25)


def _hat(stage: Stage, pose: Pose, mad: bool) -> None:
    felt = paint("#6b4a2e", 0.08)
    brim = revolve("72,0 100,3 130,5 158,4 161,1", 1.04, 200)
    turn, out = np.arctan2(brim[..., 0], brim[..., 2]), ramp(np.hypot(brim[..., 0], brim[..., 2]), 80, 175)
    brim[..., 1] += out * (7 * np.cos(2 * turn) + (9 if mad else 2) * np.sin(5 * turn))
    if mad:
        brim[..., ::2] *= (1 - out * (0.36 * bell(turn, 1.15, 0.07) + 0.3 * bell(turn, -1.3, 0.09)))[
            ..., None
        ]
    stage.surface(pose(brim), felt)
    stage.lathe(pose, "77,2 74,-25 69,-52 58,-66 44,-63 1,-66", felt, 1.2)
    stage.lathe(pose, "79,0 78,-8 76.5,-16", paint("#2a1c14", 0.3), 1.2)
    for step, (x, y) in enumerate(spline("-56,-8 -74,-40 -96,-68 -124,-84", steps=14)):
        wide = 12 * np.sin((step + 3) / 14.6) * (0.5 if mad and step % 7 < 2 else 1)
        barbs = f"{x - wide * 1.5},{y + wide * 0.2},70,0.5 {x},{y},73,1.8 {x + wide * 0.3},{y - wide * 1.4},70,0.5"
        stage.tube(pose, barbs, paint("#4a2c18" if step % 9 < 3 else "#d9b77c", 0, 0.3), joined=step > 0)


def _shotgun(stage: Stage, pose: Pose, mad: bool) -> None:
    stage.layer()
    steel = paint("#474d55", 1)
    for x in (-9, 9):
        bend = f"{x * 1.2},-300,0,9 {x * 2.6},-350,0,9 {x * 5.5},-384,0,10" if mad else f"{x},-420,0,8.5"
        stage.tube(pose, f"{x},0,0,10 {x},-200,0,9.5 {bend}", steel)
        if mad:
            tendril(
                stage,
                pose.at(x * 5.5, -382).mirrored(1 if x > 0 else -1),
                "0,0 16,-22 14,-50 -6,-66 -2,-90 16,-88",
                8,
            )
    stage.tube(pose, "0,-140,8,8 0,-126,8,18 0,-40,8,21 0,40,8,22", paint("#7a4220", 0.6), 0.3, 0.6)
    stage.tube(pose, "0,40,10,23 0,130,10,24", STEEL, flat=0.5)


def _braid(stage: Stage, body: Pose, mad: bool) -> None:
    stage.layer()
    line = spline(
        "236,340 222,420 212,500 218,590 206,700" if not mad else "236,340 220,400 196,460 190,510", steps=4
    )
    for index, (x, y) in enumerate(line):
        plait = body.at(x, y, 70).mirrored(1 if index % 2 else -1)
        stage.tube(plait, "14,-20,-8,5 14,-4,2,13 0,16,6,13 -12,32,-6,4", HAIR, 0.55, 0.7)
    if mad:
        strays(stage, body, HAIR, "190,510,80 176,550,80 186,590,80 160,640,80", 44, 17, 4)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(318, 276, 0, 1.38, -12, 4, 8),
            FACE,
            Mood((7, 7.5), (3, -1), -7, (3, 4), 12, -5, -2, 26, 6.5, mad=True),
        )
    else:
        head = Head(
            PAGE.at(312, 270, 0, 1.4, 17, 3, -4),
            FACE,
            Mood((3.9, 3.9), (-3.2, 0), -3, (1, 1), grin=-0.5, mouth=23),
        )
    body = torso(0, -5, -1, 18) if mad else torso(-6, 1, rise=26)
    stage.slab(body, SLIM_SHOULDERS, COAT, -70, 70, SLEEVE_FOLDS)
    neck(stage, head, body, 50)
    shirt(stage, body, paint("#b9a47c"), undone=True)
    lapels(stage, body, paint("#6b4a2e"))
    stage.slab(body, "150,506! 196,488! 440,690! 360,700!", paint("#3d281a", 0.3), 40, 6)
    for step in range(5):
        shell = body.at(256 + step * 24, 568 + step * 21, 56, roll=40)
        stage.tube(shell, "0,-18,0,9 0,24,0,9", paint("#a03426", 0.4))
        stage.tube(shell, "0,-28,2,10.5 0,-25,2,9.5 0,-16,2,9.5", BRASS)
    gun = PAGE.at(170, 600, 60, roll=-11) if mad else PAGE.at(410, 580, 60, 1.05, roll=23)
    _shotgun(stage, gun, mad)
    grip(stage, gun.at(0, -20, 34, 0.88).mirrored(-1 if mad else 1), head.skin, COAT)
    _braid(stage, body, mad)
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, HAIR, 0.95, "0.95,-12 1.3,34 1.8,62 2.7,70", 50, 8 * mad, 6, -60)
    for side in (-1, 1):
        sweep = f"{side * 4},-66,88 {side * 38},-48,86 {side * 62},-16,62 {side * 74},{60 if mad else 22},36"
        strays(stage, head.pose, HAIR, sweep, 26, 9 if mad else 3.5, 3.4)
    _hat(
        stage,
        head.pose.at(0, -58, -2, pitch=-20, roll=5) if mad else head.pose.at(0, -50, -3, pitch=-12, roll=-4),
        mad,
    )
