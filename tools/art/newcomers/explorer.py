"""The explorer: pith helmet, grizzled beard and a coil of rope, among jungle ruins."""

import numpy as np

from tools.art.common.curves import Points, normals
from tools.art.common.fields import bell
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    BRASS,
    SHOULDERS,
    SLEEVE_FOLDS,
    hair,
    neck,
    shirt,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, box, spline, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage, revolve
from tools.art.newcomers.hairdressing import beard
from tools.art.newcomers.wardrobe import (
    buttons,
    rope,
)

COLOUR = "#8fae4f"
KEY_LIGHTS = ((-0.74, -0.1, 0.66), (0.36, 0.46, 0.8))
FACE = Face(
    "#c88c62",
    "#4a3020",
    "#6f8f9c",
    "#9c6250",
    width=1.02,
    jaw=1.1,
    nose=1.1,
    nostrils=1.05,
    hook=4,
    lips=0.7,
    rugged=1.7,
    age=1.2,
    hollow=6,
    stubble=0.3,
    brow_weight=7.5,
    scar="40,-30 44,-10 50,22",
)
DRILL = paint("#b59e6c")
HAIR = paint("#6a4426", 0.1)


def _frond(back: Backdrop, path: Points) -> None:
    stem = spline(path, steps=11)
    back.line(stem, 4, back.dark, 0.8)
    for index, (root, out) in enumerate(zip(stem, normals(stem), strict=True)):
        length = 52 * np.sin((index + 2) / (len(stem) + 3) * np.pi)
        for side in (-length, length):
            back.line(
                np.array([root, root + out * side * 0.6, root + out * side + [0, 16]]), 8, back.dark, 0.7
            )


def scene(back: Backdrop, mad: bool) -> None:
    for step in range(8):
        for x in (60, 590):
            back.shape(
                box(x - 26 - step * 13, 270 + step * 26, x + 26 + step * 13, 293 + step * 26), back.dark, 0.42
            )
    back.fog(380)
    for side in (-1, 1):
        half = PAGE.at(320).mirrored(side)
        _frond(back, half("340,60 230,20 110,30"))
        if mad:
            back.tentacle(half("290,560 240,420 286,300 250,170 200,120 214,84 244,96"), 30)
            back.eye(320 + side * 250, 44, 34, -side * 0.25)
        else:
            _frond(back, half("350,130 270,120 200,190"))


def _helmet(stage: Stage, pose: Pose, mad: bool) -> None:
    cork = paint("#e6dab6", 0.05, 0.08)
    stage.lathe(pose, "80,-8 98,4 116,17 118,21", cork, 1.22)
    dome = revolve("83,-4 82,-30 72,-62 46,-86 1,-95", 1.18, 240)
    dyed = np.tile(cork, (*dome.shape[:2], 1))
    dyed[..., :3] *= (1 - 0.45 * bell(np.sin(np.arctan2(dome[..., 0], dome[..., 2]) * 3), 0, 0.07))[..., None]
    stage.surface(pose(dome), dyed)
    for crack in ("-20,-100 -8,-76 -26,-62 -12,-36", "-8,-76 16,-66 24,-44") if mad else ():
        stage.mark(pose.at(z=70), crack, 5, paint(ELDRITCH, 0, 1))
    for step in range(3):
        stage.lathe(pose.at(0, -8 - step * 9, roll=3 - step * 3), "84,5 87,0 83,-6", DRILL * 0.9, 1.18)
    stage.ball(pose.at(0, -95), 12, cork, 0.6)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(316, 270, 0, 1.34, 18, -2, -7),
            FACE,
            Mood((8, 6.5), (-5, 0), -6, (6, 1), 18, -6, 0, 27, mad=True),
        )
    else:
        head = Head(PAGE.at(326, 266, 0, 1.36, -20, -2, 1), FACE, Mood((3, 3), (-1, 0), -4, grin=-1))
    body = torso(0, 4) if mad else torso(8, -1)
    stage.slab(body, SHOULDERS, DRILL, -70, 70, SLEEVE_FOLDS, 1.5)
    neck(stage, head, body, 66)
    shirt(stage, body, DRILL * 1.1, undone=True)
    stage.slab(body, "420,580! 510,574! 510,606! 466,622! 420,610!", DRILL, 20, 6)
    stage.slab(body, "400,474! 430,484! 330,700! 290,700!", paint("#4a2e1a", 0.3), 34, 5)
    buttons(stage, body, "466,606", BRASS, 6)
    for step in range(4):
        x = 140 + step * 22
        rope(
            stage,
            body,
            f"{x + 14},{504 - step * 11},10 {x - 4},{512 - step * 11},40 {x - 14},580,56 {x + 16},680,56",
            11,
            paint("#d8b878", 0, 0.1),
        )
    if mad:
        tendril(stage, PAGE.at(z=90), "150,670 180,580 250,530 350,530 440,490 490,430 470,390 446,404", 20)
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, HAIR, 1.2, "1.2,14 1.4,-8 1.8,-5 2.2,55", 36, 2 + 4 * mad, 5, -50)
    beard(stage, head, HAIR, 28, 2.4 + 3.5 * mad, 0.2 + 0.3 * mad)
    _helmet(stage, head.pose.at(0, -54, -2, pitch=-12 - 4 * mad, roll=10 * mad), mad)
