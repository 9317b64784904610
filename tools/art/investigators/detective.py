"""The detective: fedora, trench collar and pipe, before an office blind."""

import numpy as np

from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    SHOULDERS,
    SLEEVE_FOLDS,
    grip,
    hair,
    neck,
    necktie,
    rips,
    shirt,
    strays,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage, revolve

COLOUR = "#4f8fdc"
KEY_LIGHTS = ((-0.78, -0.24, 0.57), (0.36, 0.7, 0.58))
FACE = Face(
    "#d2a07c",
    "#251a14",
    "#5c7484",
    "#a8705e",
    jaw=1.22,
    nose=1.05,
    hook=2.5,
    lips=0.72,
    rugged=1.4,
    age=0.7,
    hollow=5,
    stubble=0.3,
    brow_weight=6.5,
)
COAT = paint("#a08a60")
HAIR = paint("#33261d", 0.3)


def scene(back: Backdrop, mad: bool) -> None:
    back.skyline(385, 0.55, 0.5 * mad)
    back.fog()
    for y in range(-40, 620, 34):
        sag = back.rng.uniform(-22, 22) if mad else 0
        back.line(f"-30,{y + 50 + sag} 320,{y + 20} 670,{y - 10 - sag}", 11, back.dark, 0.17, taper=0)
    for x in (52, 590):
        back.line(f"{x},-20 {x},660", 2, back.dark, 0.6, taper=0)
    if mad:
        for x, y, size in (
            (84, 84, 56),
            (560, 96, 62),
            (580, 262, 38),
            (50, 250, 30),
            (250, 26, 26),
            (420, 30, 20),
            (74, 392, 42),
            (590, 410, 28),
        ):
            back.eye(x, y, size, (320 - x) / 1100)


def _fedora(stage: Stage, pose: Pose, mad: bool) -> None:
    felt = paint("#4d4c52", 0.06)
    brim = revolve("74,0 92,1 112,2 128,1 130,-2", 1.16)
    x, z = brim[..., 0], brim[..., 2]
    out = ramp(np.hypot(x, z / 1.16), 76, 140)
    brim[..., 1] += out * (
        13 * ramp(z, 0, 140) - 17 * ramp(z, 70, -90) + mad * 8 * np.sin(np.arctan2(x, z) * 4)
    )
    stage.surface(pose(brim), felt)
    crown = revolve("79,2 77,-25 73,-55 66,-80 52,-90 28,-86 1,-82", 1.22)
    x, y, z = np.moveaxis(crown.copy(), -1, 0)
    crown[..., 0] *= 1 - 0.36 * bell(y, -66, 28) * bell(z, 58, 36)
    crown[..., 1] += 17 * bell(x, 0, 25) * ramp(y, -55, -88)
    stage.surface(pose(crown), felt)
    stage.lathe(pose, "81,0 80.5,-12 79,-26", paint("#17171d", 0.25), 1.22)


def _pipe(stage: Stage, pose: Pose) -> None:
    stage.tube(pose, "0,0,0,3 22,6,0,3.6 42,26,0,4.6 58,44,0,6", paint("#1b1717", 0.9))
    briar = paint("#7a3a1c", 0.8)
    stage.tube(pose, "56,42,0,6.5 70,54,0,9 90,52,0,12", briar)
    bowl = pose.at(90, 40, 0, pitch=22)
    stage.lathe(bowl, "12,-27 17,-27 20,-10 19,10 11,22 1,25", briar)
    stage.lathe(bowl, "1,-25 13,-26", paint("#ff8a3a", 0, 1))


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(312, 268, 0, 1.36, -17, -4, -9),
            FACE,
            Mood((8, 7), (5, 0), 8, (1, 3), 15, -7, 2, 29, 7, mad=True),
        )
    else:
        head = Head(
            PAGE.at(306, 266, 0, 1.36, 24, 4, 2), FACE, Mood((3.2, 3.2), (-4.5, 0), -4, grin=-2, smirk=-1)
        )
    body = torso(0, 6) if mad else torso(-4, -2)
    stage.slab(body, SHOULDERS, COAT, -70, 70, SLEEVE_FOLDS)
    stage.slab(body, "196,356! 320,340 444,356! 420,500! 220,500!", COAT * 0.5, -90)
    neck(stage, head, body, 64)
    shirt(stage, body, undone=mad)
    necktie(stage, body.at(330, 540, roll=-24) if mad else body.at(322, 476), paint("#27446e", 0.2))
    for side in (1, -1):
        half = body.at(320).mirrored(side)
        stage.slab(half, "150,488! 236,516! 230,536! 142,510!", COAT, 0, 6)
        stage.ball(half.at(214, 519, 14), 6, paint("#33261d", 0.7))
        stage.slab(
            half,
            "84,490! 50,580 -20,690! 70,700! 176,562! 130,530!",
            COAT * 1.08,
            26,
            10,
            "160,564 110,630 66,690",
        )
        collar = (
            "92,440! 70,520! 150,560! 190,500! 140,470"
            if mad and side > 0
            else "108,350! 92,420 62,510! 128,536! 172,446! 140,400"
        )
        stage.slab(half, collar, COAT * 1.12, 30, 12, "114,380 108,450 84,508", tilt=0.25 * side)
    if mad:
        rips(stage, body, 92, 556)
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, HAIR, 1.2, "1.2,14 1.4,-8 1.8,-5 2.2,50", 36, 5 * mad, 1, -60)
    _fedora(
        stage,
        head.pose.at(0, -62, -4, pitch=-14, roll=-12) if mad else head.pose.at(0, -52, 0, pitch=2, roll=5),
        mad,
    )
    if mad:
        for x in (-44, -14, 30):
            strays(stage, head.pose, HAIR, f"{x},-74,82 {x + 6},-54,95 {x - 2},-28,96", 9, 6)
        stage.layer()
        _pipe(stage, PAGE.at(404, 452, 120, 1.35, roll=-6))
        grip(stage, PAGE.at(528, 552, 150, 0.95, roll=8), head.skin, COAT)
        stage.layer()
        tendril(stage, PAGE.at(z=170), "524,468 530,420 500,376 512,330 550,322 556,352 536,356", 13)
        tendril(stage, PAGE.at(z=180), "516,470 488,440 456,436 440,408 456,394", 8)
        stage.smoke("524,466 560,420 590,360 560,290 600,200", ELDRITCH)
    else:
        x, y, z = head.pose("13,71,93")[0]
        stage.casting = False
        _pipe(stage, PAGE.at(x, y, z + 8, 1.25))
        stage.smoke(
            f"{x + 112},{y + 16} {x + 124},{y - 24} {x + 156},{y - 64} {x + 150},{y - 120} {x + 196},{y - 190} {x + 170},{y - 290}",
            "#e8eef2",
        )
