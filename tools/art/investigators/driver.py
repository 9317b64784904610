"""The driver: peaked cap, goggles and a flying scarf, on a night road."""

import numpy as np

from tools.art.common.fields import bell, ramp
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    BRASS,
    SHOULDERS,
    SLEEVE_FOLDS,
    STEEL,
    grip,
    hair,
    hoop,
    lapels,
    neck,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import CANVAS, paint
from tools.art.investigators.stage import Stage, revolve

COLOUR = "#e3c93f"
KEY_LIGHTS = ((-0.88, -0.18, 0.42), (0.56, 0.6, 0.56))
FACE = Face(
    "#ab7650",
    "#17100c",
    "#4a2c18",
    "#84503f",
    width=1.04,
    jaw=1.0,
    length=0.97,
    short_chin=4,
    nose=0.92,
    nostrils=1.18,
    lips=1.12,
    rugged=0.9,
    age=0.4,
    hollow=3.5,
    stubble=0.16,
)
LEATHER = paint("#573722", 0.5)
SCARF = paint("#e2d3a6", 0, 0.08)


def scene(back: Backdrop, mad: bool) -> None:
    if mad:
        turn = np.linspace(0, 2.6, 9)
        for start in np.linspace(0, 2 * np.pi, 11, endpoint=False):
            radius = 500 - turn * 112
            back.tentacle(
                np.stack(
                    [320 + radius * np.cos(start + turn * 0.62), 262 + radius * np.sin(start + turn * 0.62)],
                    axis=1,
                ),
                30,
                0.8,
            )
        return
    for x, top, size in ((56, 110, 1.0), (128, 280, 0.55), (590, 90, 1.1)):
        back.line(f"{x},{top} {x},640", 11 * size, back.dark, 0.8, taper=0)
        for y in (top + 20 * size, top + 50 * size):
            back.line(f"{x - 44 * size},{y} {x + 44 * size},{y + 6}", 6 * size, back.dark, 0.8, taper=0)
    for y in (0, 14, 32):
        back.line(
            f"-20,{80 + y} 56,{126 + y}! 320,{170 + y} 590,{110 + y}! 660,{140 + y}",
            1.4,
            back.dark,
            0.4,
            taper=0,
        )
    back.shape("-20,420! 80,384 220,420 480,410 660,360! 660,660! -20,660!", back.dark, 0.75)
    back.fog(380)
    for x, y in back.rng.uniform([-60, 20], [600, 520], (50, 2)):
        back.line(f"{x},{y} {x + 150},{y - 12}", 2, back.pale, 0.4)


def _cap(stage: Stage, pose: Pose, mad: bool) -> None:
    cloth = paint("#454239", 0.08)
    top = revolve("77,-22 88,-36 102,-50 101,-58 70,-68 1,-72", 1.16)
    top[..., 1] -= top[..., 2] * 0.12 * ramp(top[..., 1], -22, -50)
    top[..., 1] += 1.6 * np.sin(np.arctan2(top[..., 0], top[..., 2]) * 9) * bell(top[..., 1], -45, 16)
    stage.surface(pose(top), cloth)
    stage.lathe(pose, "78,4 78,-10 78,-25", paint("#231d18", 0.3), 1.22)
    turn, out = np.linspace(-1.4, 1.4, 60)[None], np.linspace(0, 1, 12)[:, None]
    reach = out * np.cos(turn * 1.12) ** 0.7
    stage.surface(
        pose(
            np.dstack(
                [(78 + 12 * reach) * np.sin(turn), 2 + 17 * reach**1.3, (95 + 48 * reach) * np.cos(turn)]
            )
        ),
        paint("#1a1715", 1),
    )
    stage.lathe(pose, "81,-8 82,-15 83,-22", LEATHER, 1.22)
    for side in (-1, 1):
        eye = pose.at(30 * side, -23, 102, yaw=17 * side, pitch=-10)
        stage.lathe(eye.at(pitch=90), "27,16 25,0 23,-9", LEATHER)
        stage.lathe(eye.at(pitch=90), "22,-9 13,-12 0.5,-13", paint(ELDRITCH if mad else "#6f98a4", 1, 0.6))
        stage.spot(eye.at(z=12), oval(5, 7, 17, 13), paint("#10202a", 1, 0.6), 0.7, 4)
        stage.mark(eye.at(z=12), "-15,2 -10,-10 2,-15", 5, paint("#ffffff", 0, 1), 0.85)
        for crack in ("-20,-6 2,3 18,-12", "2,3 -4,20", "2,3 20,10", "2,3 3,-20") if mad else ():
            stage.mark(eye.at(z=12), crack, 2.2)
        hoop(stage, eye.at(z=10), 23, 3.2, BRASS)
    stage.tube(pose, "-9,-23,114,2.5 0,-26,116,2.5 9,-23,114,2.5", BRASS)


def _wheel(stage: Stage, head: Head) -> None:
    """A steering wheel torn from its column, with something growing along the rim."""
    stage.layer()
    wheel = PAGE.at(300, 700, 130, roll=-14)
    for angle in (-42, 42):
        stage.tube(wheel.at(roll=angle), "0,0,-8,14 0,-160,-8,8", STEEL)
    stage.tube(
        wheel,
        "-170,0,0,13 -147,-85,0,13 -85,-147,0,13 0,-170,0,13 40,-165,0,13 58,-166,0,2",
        paint("#8a5428", 0.9),
    )
    stage.tube(wheel, "92,-132,0,2 112,-126,0,13 147,-85,0,13 170,0,0,13", paint("#8a5428", 0.9))
    tendril(stage, PAGE.at(z=150), "420,670 446,600 420,556 452,512 500,500 516,466 494,452", 19)
    grip(stage, PAGE.at(178, 574, 160, 0.95, roll=40).mirrored(), head.skin, LEATHER)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(314, 274, 0, 1.38, 22, 2, -13),
            FACE,
            Mood((7, 7.6), (-6, 0), 9, (-1, 2), 21, -9, -2, 28, 6, mad=True),
        )
    else:
        head = Head(
            PAGE.at(326, 274, 0, 1.38, -29, -2, 3),
            FACE,
            Mood((4, 4), (-1, 0), -2, (0, 2), grin=1.5, smirk=1.5, mouth=26),
        )
    body = torso(4, 4, -1) if mad else torso(10, -3, rise=8)
    stage.slab(
        body,
        "380,420 460,388 520,330 580,326 636,290! 622,330! 640,352! 580,384 530,392 480,446 400,480",
        SCARF,
        30,
        18,
        "420,430 480,400 530,356 610,336|470,430 520,380 570,366",
    )
    for path in ("556,320 574,394", "572,316 590,388"):
        stage.mark(body, path, 8, paint("#8c2230"))
    stage.slab(body, SHOULDERS, LEATHER, -70, 70, SLEEVE_FOLDS, 1.6)
    neck(stage, head, body, 64)
    lapels(stage, body, LEATHER * 1.15)
    stage.slab(
        body,
        "262,490! 340,500! 352,590 340,700! 236,700! 256,590",
        SCARF,
        30,
        16,
        "286,520 280,590 268,660|318,530 322,590 308,650",
    )
    for y in (596, 614):
        stage.mark(body, f"236,{y} 300,{y + 8} 366,{y + 4}", 8, paint("#8c2230"))
    stage.slab(
        body,
        "228,452 320,476 410,444 424,484 380,526 300,536 232,500",
        SCARF,
        36,
        22,
        "240,480 300,512 390,500|330,520 390,500 414,470",
    )
    stage.slab(
        body,
        "238,412 320,440 400,400 416,440 370,482 296,490 232,456",
        SCARF,
        42,
        20,
        "244,436 300,468 380,452|300,480 360,470 404,432",
    )
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, paint("#191412"), 1.22, "1.2,10 1.4,-8 1.8,-8 2.2,50", 56, 2.5 * mad, 0, -55, 5)
    _cap(
        stage,
        head.pose.at(0, -56, -2, pitch=-11, roll=15) if mad else head.pose.at(0, -52, -2, pitch=3, roll=-5),
        mad,
    )
    if mad:
        for x in (-40, -28, -16):
            stage.veil(
                CANVAS.stroke(
                    head.pose(f"{x - 14},{16 - x / 8},78 {x - 8},36,82 {x - 6},{62 + x / 4},76")[:, :2], 2.6
                ),
                "#5e1119",
                0.85,
            )
        _wheel(stage, head)
