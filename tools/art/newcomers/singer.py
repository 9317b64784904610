"""The singer: finger waves, a feathered band and a ring microphone, in the spotlight."""

import numpy as np

from tools.art.common.curves import normals
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import GREEN, Backdrop
from tools.art.investigators.body import (
    SLIM_SHOULDERS,
    beads,
    hoop,
    strays,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, oval, spline, torso
from tools.art.investigators.head import Face, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import SEAM, Stage
from tools.art.newcomers.hairdressing import Hooded, coiffure
from tools.art.newcomers.wardrobe import (
    GOLD,
    PEARL,
    bare_neck,
    glow,
)

COLOUR = "#d85fc4"
KEY_LIGHTS = ((-0.42, -0.36, 0.82), (-0.4, 0.68, 0.6))
FACE = Face(
    "#d9a67e",
    "#2a1410",
    "#4f6a3c",
    "#a81430",
    width=0.99,
    jaw=0.93,
    length=0.93,
    short_chin=9,
    nose=0.76,
    nostrils=0.9,
    lips=1.3,
    rugged=0,
    age=0.05,
    hollow=2.5,
    brow_weight=2.4,
    kohl=1,
)
HAIR = paint("#7c2c16", 0.6)


def scene(back: Backdrop, mad: bool) -> None:
    for x in (*range(0, 130, 13), *range(518, 650, 13)):
        for y in np.arange(back.rng.uniform(-14, 0), 560, 14):
            back.shape(oval(x, y, 3.4, 5), back.pale if back.rng.random() < 0.3 else back.dark, 0.45)
    back.shape("60,-20! 170,-20! 620,640! 120,640!", back.pale, 0.35, 5)
    back.fog(440)
    if mad:
        for radius in range(90, 460, 46):
            back.ring(470, 400, radius, 4, GREEN, 0.4)
        back.tentacle("640,300 570,220 600,120 540,50 490,60 496,92", 30)
        back.eye(70, 330, 44, 0.2)


def _plume(stage: Stage, pose: Pose, colour: Field) -> None:
    quill = spline("0,0 4,-46 20,-90 52,-116 78,-106", steps=13)
    for index, (root, out) in enumerate(zip(quill, normals(quill), strict=True)):
        length = 5 + 19 * np.sin(index / len(quill) * 2.8)
        for side in (-length, length):
            middle = root + out * side * 0.6 + [out[1] * 7, -out[0] * 7]
            tip = root + out * side + [out[1] * 9, -out[0] * 9] + stage.rng.normal(0, 2, 2)
            stage.tube(
                pose,
                np.array([[*root, 3, 1.5], [*middle, 2, 2.6], [*tip, 0, 0.4]]),
                colour * stage.rng.uniform(0.8, 1),
                flat=0.4,
                joined=True,
            )
    stage.tube(pose, np.column_stack([quill, np.full((len(quill), 2), [6, 1])])[::6], colour)


def _microphone(stage: Stage, pose: Pose, mad: bool) -> None:
    chrome = paint("#c4c8cc", 1, 0.25)
    stage.layer()
    stage.tube(pose, "0,60,0,10 0,84,0,7 0,300,0,7", chrome)
    hoop(stage, pose, 62, 5.5, chrome)
    for angle in range(45, 360, 90):
        for spread in (-13, 13):
            stage.tube(pose.at(roll=angle), f"{spread},26,0,2 0,60,0,2", chrome)
    stage.lathe(
        pose.at(pitch=90),
        "33,6 32,-8 26,-12 1,-15",
        paint(ELDRITCH, 1, 0.9) if mad else paint("#6a6660", 0.8, 0.3),
    )
    if mad:
        stage.mark(pose.at(z=12), "0,-28 0,0 0,28", 13, paint("#07130f", 0, 1))
    else:
        for x, y in (*oval(0, 0, 20)[::2], *oval(0, 0, 9)[::4]):
            stage.spot(pose.at(z=12), oval(x, y, 3.6), SEAM)
    hoop(stage, pose.at(z=10), 32, 3.5, GOLD)
    if mad:
        tendril(stage, pose.at(z=20), "-30,260 16,190 -16,130 30,84 78,50 84,-10 100,-34", 14)
        glow(stage, pose, 44, ELDRITCH, 0.25)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Hooded(
            PAGE.at(300, 280, 0, 1.36, 14, -10, -10),
            FACE,
            Mood((8, 8), (4, 1), 9, (4, 4), 28, -4, 0, 21, 5, mad=True, tears=True),
        )
    else:
        head = Hooded(
            PAGE.at(300, 278, 0, 1.4, 20, -6, -6),
            FACE,
            Mood((3.2, 3.2), (-3.5, 0.5), 2, (5, 5), 7, 2, 0, 21, 4),
        )
    body = torso(-12, 3, rise=20)
    stage.slab(body, SLIM_SHOULDERS, head.skin * 0.95, -70, 70, crumple=0.1)
    bare_neck(stage, head, body, 46)
    stage.lamp("300,470,120", "#4a3424", 90)
    stage.slab(
        body,
        "196,492! 222,482! 250,570 320,630! 390,570 418,482! 444,492! 470,700! 170,700!",
        paint("#2a1830", 0.6),
        10,
        10,
    )
    for x, y in stage.rng.uniform([170, 490], [470, 670], (420, 2)):
        stage.spot(body, oval(x, y, 2.2), GOLD, 0.7)
    stage.layer()
    for drop in (506, 556):
        beads(
            stage,
            body,
            f"272,456,50 282,{drop - 24},50 320,{drop},50 358,{drop - 24},50 368,456,50",
            5,
            PEARL,
        )
    stage.layer(casting=True)
    head.draw(stage)
    coiffure(stage, head, HAIR, "0,-60 0.5,-48 0.9,-24 1.1,34 1.5,52 3.2,58", 8, 24, 3.5)
    for side in (-1, 1):
        beads(stage, head.pose.mirrored(side), "72,50,22 73,70,22 73,92,22", 4, GOLD)
        if mad:
            strays(stage, head.pose.mirrored(side), HAIR, "72,0,40 88,40,36 84,80,30 102,116,30", 24, 11, 3)
    band = head.pose.at(0, -48, -2, pitch=-5, roll=-5 + 12 * mad)
    stage.lathe(band, "83,-9 87,0 88,9", paint("#1c1420", 0.5), 1.22)
    for turn in np.linspace(-1.7, 1.7, 30):
        stage.ball(band.at(88 * np.sin(turn), 0, 107 * np.cos(turn)), 4, GOLD)
    stage.casting = False
    clasp = band.at(-62, -2, 84)
    for roll, scale, tone in ((-16, 0.8, "#35203c"), (-4, 0.92, "#f6ecdc")):
        _plume(
            stage,
            clasp.at(z=scale * 8, scale=scale, roll=roll - 34 * mad).mirrored(1 if scale > 0.9 else -1),
            paint(tone, 0, 0.35),
        )
    stage.ball(clasp.at(z=16), 11, paint(ELDRITCH if mad else "#d03088", 1, 0.5))
    hoop(stage, clasp.at(z=18), 12, 2.6, GOLD)
    _microphone(stage, PAGE.at(478, 424, 140, 1.05, yaw=-16), mad)
