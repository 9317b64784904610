"""The athlete: headband, flying hair and a college sweater, under the stadium's pennants."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    SLEEVE_FOLDS,
    SLIM_SHOULDERS,
    hoop,
    neck,
    rips,
    strays,
)
from tools.art.investigators.geometry import PAGE, Pose, oval, spline, torso
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import Stage
from tools.art.newcomers.hairdressing import Hooded, coiffure
from tools.art.newcomers.scenery import arch
from tools.art.newcomers.wardrobe import (
    GOLD,
    knit,
)

COLOUR = "#63d1f0"
KEY_LIGHTS = ((-0.62, -0.32, 0.72), (0.5, 0.62, 0.6))
FACE = Face(
    "#d9a274",
    "#2e1c12",
    "#5a3a1c",
    "#b8504c",
    width=0.98,
    jaw=0.88,
    length=0.92,
    short_chin=11,
    nose=0.7,
    nostrils=0.82,
    hook=-2,
    lips=1.15,
    rugged=0.1,
    age=0,
    hollow=2,
    brow_weight=3.2,
    kohl=0.5,
    freckles=50,
)
HAIR = paint("#4a2c1a", 0.4)
WOOL = paint("#9c2630")
CREAM = paint("#f0e6cc", 0, 0.2)


def scene(back: Backdrop, mad: bool) -> None:
    back.shape("-20,330! 320,390 660,330! 660,660! -20,660!", back.dark, 0.5)
    for x in range(10, 640, 44):
        back.shape(arch(x, 400 - (x - 320) ** 2 / 1900, 13, 480), back.pale, 0.5)
    back.fog(420)
    if mad:
        for path in (
            "660,460 570,380 590,280 530,220 500,244",
            "660,200 580,130 520,60 440,50 436,80",
            "-20,460 70,370 40,260 90,190 116,210",
            "-20,120 80,90 150,30 210,40",
        ):
            back.tentacle(path, 30)
        back.eye(586, 54, 42, -0.25)
        return
    line = spline("-20,40 200,96 440,84 660,10", steps=5)
    back.line(line, 2, back.dark, 0.7, taper=0)
    for index, (x, y) in enumerate(line):
        back.shape(f"{x - 16},{y}! {x + 16},{y}! {x + 12},{y + 46}!", WOOL if index % 2 else CREAM, 0.65)


def _stopwatch(stage: Stage, pose: Pose, mad: bool) -> None:
    stage.slab(pose, oval(0, 0, 32), paint(ELDRITCH, 0, 0.9) if mad else CREAM, 60, 3, crumple=0)
    for angle in range(0, 360, 30):
        stage.mark(pose.at(roll=angle), "0,20 0,28", 2.4)
    stage.mark(
        pose, "0,-26 0,0 0,26" if mad else "-3,5 6,-8 15,-20", 12 if mad else 3.5, paint("#07130f", 0, 1)
    )
    stage.layer()
    hoop(stage, pose.at(z=66), 33, 4.5, GOLD)
    stage.ball(pose.at(0, -42, 66), 7, GOLD)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Hooded(
            PAGE.at(312, 264, 0, 1.44, -22, 2, -9),
            FACE,
            Mood((8, 8), (6, 0), 8, (2, 2), 15, -6, 0, 24, 5, mad=True),
        )
    else:
        head = Hooded(
            PAGE.at(312, 254, 0, 1.46, -19, 2, -3),
            FACE,
            Mood((5, 5), (1, 0), 0.5, (2, 2), grin=3, smirk=0.5, mouth=23),
        )
    body = torso(14, -5, rise=26)
    tail = "20,-60,-70 56,-70,-90 80,-36,-100 84,16,-100 110,66,-100"
    stage.tube(head.pose, np.column_stack([points(tail), [14, 20, 25, 19, 2]]), HAIR, 0.5)
    strays(stage, head.pose.at(z=6), HAIR, tail, 70, 8 + 7 * mad, 5)
    stage.slab(body, SLIM_SHOULDERS, WOOL, -70, 70, SLEEVE_FOLDS)

    for y in (566, 606):
        stage.mark(body, f"-60,{y - 10} 160,{y} 320,{y + 14} 480,{y} 700,{y - 10}", 20, CREAM)
    knit(stage, body, 60, 590, 450, 700)
    neck(stage, head, body.at(0, -80), 44)

    stage.slab(body, "260,430! 320,452 380,430! 396,484 370,512 320,524 270,512 244,484", CREAM, 20, 16)
    knit(stage, body, 246, 400, 430, 524, 8)
    if mad:
        rips(stage, body, 430, 520)
    stage.layer()
    stage.tube(
        body, "254,492,50,2.5 280,540,50,2.5 318,560,50,2.5 360,540,50,2.5 388,492,50,2.5", paint("#2b211c")
    )
    _stopwatch(stage, body.at(318, 604), mad)
    stage.layer(casting=True)
    head.draw(stage)
    coiffure(stage, head, HAIR, "0,-62 0.5,-46 0.9,-16 1.25,20 1.8,30 2.2,48 3.2,52", 8, -18, 1.5)
    stage.lathe(
        head.pose.at(0, -46, -3, pitch=-11, roll=-8 * mad), "78,-12 84,-9 87,0 88,9 84,12", CREAM, 1.22
    )
    for x in (-44, -10, 36) if mad else ():
        strays(stage, head.pose, HAIR, f"{x},-88,76 {x + 6},-62,106 {x * 1.3},-20,104", 7, 6)
    strays(stage, head.pose, HAIR, "70,-34,44 76,-6,40 84,22,30", 10, 4 + 5 * mad)
