"""The soldier: Brodie helmet, webbing and ribbons, before the wire."""

import numpy as np

from tools.art.investigators.backdrop import BLACK, GREEN, Backdrop
from tools.art.investigators.body import (
    BRASS,
    SHOULDERS,
    SLEEVE_FOLDS,
    hair,
    neck,
    rips,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, box, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import paint
from tools.art.investigators.stage import SEAM, Stage
from tools.art.newcomers.hairdressing import moustache
from tools.art.newcomers.scenery import ridge
from tools.art.newcomers.wardrobe import (
    GOLD,
    buttons,
    stand_collar,
)

COLOUR = "#9a8462"
KEY_LIGHTS = ((-0.76, -0.04, 0.64), (-0.5, 0.66, 0.56))
FACE = Face(
    "#d4a688",
    "#4a3420",
    "#7a8c94",
    "#a87464",
    width=0.96,
    jaw=1.16,
    length=1.03,
    nose=1.0,
    nostrils=0.95,
    lips=0.7,
    rugged=1.2,
    age=0.6,
    hollow=7,
    stubble=0.22,
    scar="-52,8 -42,34 -40,62",
)
KHAKI = paint("#726640")
WEBBING = paint("#b0a074")


def scene(back: Backdrop, mad: bool) -> None:
    for x, top in ((44, 190), (590, 150), (530, 300)):
        back.shape(
            PAGE.at(x, top, roll=(x - 320) / -70)(
                "-9,0! -3,30! 2,12! 5,44! 11,26! 14,160! 26,400! -22,400! -11,150!"
            ),
            back.dark,
            0.65,
        )
        back.shape(PAGE.at(x, top)("8,120! 34,84! 58,74! 38,92! 8,138!"), back.dark, 0.65)
    ridge(back, 430, 14, 0.7)
    back.fog(400)
    turn = np.linspace(0, 88, 180)
    wire = np.column_stack([turn * 8 - 20 + 24 * np.cos(turn), 430 + 44 * np.sin(turn) - turn * 0.3])
    back.line(wire, 2.4, back.dark, 0.9, taper=0)
    for x, y in wire[::2]:
        back.line(f"{x - 5},{y - 5} {x + 5},{y + 5}", 2.4, back.dark)
    if mad:
        back.shape("-30,-30! 670,-30! 660,120 480,70 320,40 160,70 -20,120", BLACK, 0.8, 16)
        for x, y, size in ((90, 60, 52), (320, 30, 36), (550, 60, 52)):
            back.eye(x, y, size, (320 - x) / 1000)
        back.tentacle("60,560 100,420 50,330 76,240 112,250", 26)
        back.tentacle("600,560 550,440 596,340 570,250 540,262", 26)
        back.shape(oval(320, 520, 400, 60), GREEN, 0.4, 26)
    else:
        back.line("610,420 596,170 540,70", 2.5, back.pale, 0.8)
        back.shape(oval(540, 70, 24), paint("#fff4d0"), 0.8, 12)
        back.shape(oval(540, 70, 5), paint("#ffffff"))


def _helmet(stage: Stage, pose: Pose, mad: bool) -> None:
    steel = paint("#69704e", 0.4)
    stage.lathe(pose, "84,-4 104,5 126,11", steel, 1.1)
    stage.lathe(pose, "125,9 128,11 125,14", steel * 1.3, 1.1)
    stage.lathe(pose, "87,-2 81,-26 63,-52 34,-67 1,-71", steel, 1.16)
    for x, y in stage.rng.uniform([-70, -60], [70, -10], (16, 2)):
        stage.mark(pose.at(z=60), f"{x},{y} {x + 9},{y - 3}", 1.6, paint("#b8b49c"), 0.5)
    if mad:
        stage.spot(pose.at(z=80), "20,-44! 30,-38! 42,-42! 38,-30! 44,-20! 30,-22! 20,-16! 22,-30!", SEAM)
        tendril(stage, pose.at(31, -30, 96), "0,0 14,-20 44,-26 56,-52 42,-62", 7)
    stage.ball(pose.at(0, -71), 4, steel)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(320, 260, 0, 1.4, -4, 5, 5),
            FACE,
            Mood((9, 9), (0, 0), 7, (1, 1), 8, -6, 0, 27, 5, mad=True),
        )
    else:
        head = Head(PAGE.at(314, 248, 0, 1.4, 12, 1, 0), FACE, Mood((3.5, 3.5), (1.5, 0), 2, grin=-2.5))
    body = torso(0, -3 * mad, rise=4)
    stage.slab(body, SHOULDERS, KHAKI, -70, 70, SLEEVE_FOLDS, 1.4)
    neck(stage, head, body, 60)
    stand_collar(stage, body, KHAKI * 1.1, 68)
    for side in (-1, 1):
        half = body.at(320).mirrored(side)
        stage.slab(half, "96,462! 200,502! 194,520! 90,482!", KHAKI * 1.1, 10, 5)
        stage.slab(half, "140,482! 174,496! 166,700! 128,700!", WEBBING, 30, 5)
        stage.slab(half, box(128, 590, 172, 606), BRASS, 38, 4)
    for step, tone in enumerate(("#a03030", "#e0d4b0", "#38508c")):
        stage.slab(body, box(362 + step * 24, 546, 386 + step * 24, 574), paint(tone, 0, 0.2), 30, 3)
    stage.slab(body, oval(398, 592, 17), GOLD, 36, 5)
    stage.spot(body, oval(398, 592, 9), BRASS * 0.6)
    if mad:
        rips(stage, body, 216, 540)
    buttons(stage, body, "326,522 326,574 326,626 280,468 360,468")
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, paint("#5a4028"), 1.22, "1.2,6 1.4,-10 1.8,-8 2.2,44", 44, 2 * mad, 0, -50, 5)
    moustache(stage, head, paint("#5a4028"), 6, 2.4)
    strap = (
        "74,-44,20,4 74,20,26,4 80,80,30,4 72,140,34,4"
        if mad
        else "72,-44,24,4 70,20,30,4 62,74,42,4 40,110,58,4 0,124,70,4"
    )
    for side in (-1, 1):
        stage.tube(head.pose.mirrored(side), strap, paint("#4a2e1a", 0.3), flat=0.4)
    _helmet(stage, head.pose.at(0, -56, 0, pitch=-10 - 6 * mad, roll=-13 if mad else 6), mad)
