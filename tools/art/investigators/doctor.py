"""The doctor: head mirror, spectacles and white beard, before his dispensary shelves."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import bell
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import Backdrop
from tools.art.investigators.body import (
    BRASS,
    GORE,
    SHOULDERS,
    SLEEVE_FOLDS,
    STEEL,
    grip,
    hair,
    hoop,
    lapels,
    neck,
    necktie,
    rips,
    shirt,
    strays,
)
from tools.art.investigators.geometry import PAGE, Pose, box, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import CANVAS, paint
from tools.art.investigators.stage import SEAM, Stage, revolve

COLOUR = "#58c7b8"
KEY_LIGHTS = ((-0.84, -0.32, 0.42), (-0.42, 0.66, 0.58))
FACE = Face(
    "#d8a88e",
    "#d9d4c8",
    "#5f7f94",
    "#b07468",
    width=1.05,
    nose=1.12,
    nostrils=1.12,
    hook=3,
    lips=0.7,
    rugged=1.3,
    age=1.1,
    brow_weight=8,
)
WHITE = paint("#f2eee2", 0, 0.2)
COAT = paint("#f6f4ea", 0, 0.1)


def scene(back: Backdrop, mad: bool) -> None:
    for shelf in (130, 280, 430):
        for left, right in ((-10, 130), (510, 650)):
            back.shape(box(left, shelf, right, shelf + 9), back.dark, 0.65)
            for x in range(left + 24, right, 44):
                tall, wide = back.rng.uniform(56, 100), back.rng.uniform(13, 19)
                half = points(f"{wide},0! {wide},{-tall * 0.6} 6,{-tall * 0.78} 6,{-tall}!")
                back.shape(
                    np.concatenate([half, half[::-1] * [-1, 1]]) + np.array([x, shelf]), back.dark, 0.55
                )
                back.line(
                    f"{x - wide + 5},{shelf - 6} {x - wide + 5},{shelf - tall * 0.6}", 3, back.pale, 0.6
                )
                if mad:
                    back.eye(x, shelf - 26, wide * 0.85)
                else:
                    back.shape(box(x - 7, shelf - 36, x + 10, shelf - 16), back.pale, 0.4)
    back.fog(380)
    if mad:
        back.tentacle("30,600 96,440 56,300 90,150 170,70 226,60 232,28 200,24", 34)
        back.tentacle("640,560 560,420 596,270 540,120 470,60 480,24 514,30", 36)


def _beard(stage: Stage, head: Head, mad: bool) -> None:
    rng = stage.rng
    for _ in range(620):
        turn = rng.uniform(-1.5, 1.5)
        level = rng.uniform(np.interp(abs(turn), [0, 0.45, 0.75, 1.5], [92, 84, 56, 14]), 114)
        root = head.on_skull(np.array(turn), np.array(level))
        fall = np.array(
            [-root[0] * (0.2 if level > 80 else -0.04), 22 + 26 * bell(root[:1], 0, 36)[0], 7]
        ) + rng.normal(0, 6 if mad else 2.2, 3)
        out = np.array([np.sin(turn), 0, np.cos(turn)]) * 7
        path = np.array([root, root + fall * 0.45 + out, root + fall + out])
        stage.tube(
            head.pose,
            np.column_stack([path, [1, 2.9, 0.2]]),
            WHITE * rng.uniform(0.78, 1),
            0.3,
            0.4,
            joined=True,
        )
    for side in (-1, 1):
        strays(
            stage, head.pose.mirrored(side), WHITE, "2,53,104 16,57,106 30,67,98 40,80,88", 26, 2.6 + mad, 3.4
        )


def _instruments(stage: Stage, head: Head, mad: bool) -> None:
    stage.lathe(
        head.pose.at(0, -58, -3, pitch=-8, roll=8 * mad), "70,-7 75,0 77,7", paint("#2b211c", 0.4), 1.26
    )
    mirror = head.pose.at(-30 if mad else 30, -86, 92, yaw=-14 if mad else 16, pitch=-8)
    dish = revolve("5,5 16,4 28,1 39,-4")
    sheen = np.tile(paint("#cfdcdc", 1, 0.55), (*dish.shape[:2], 1))
    sheen[..., :3] *= (0.62 + 0.42 * np.sin(2 * np.arctan2(dish[..., 0], dish[..., 2]) + 0.6))[..., None]
    stage.surface(mirror.at(pitch=90)(dish), sheen)
    if mad:
        face = mirror.at(z=0)
        stage.spot(face, "-35,0! -16,-18 16,-18 35,0! 16,18 -16,18", paint("#07130f", 0, 1))
        stage.spot(face, "-30,0! -14,-14 14,-14 30,0! 14,14 -14,14", paint(ELDRITCH, 0, 1))
        stage.mark(face, "0,-17 0,0 0,17", 10, paint("#07130f", 0, 1))
    stage.ball(mirror.at(z=-4), 5.5, SEAM)
    hoop(stage, mirror.at(z=4), 39, 2.6, STEEL)
    stage.casting = False
    frame = head.pose.at(0, 2, 99, roll=-6 * mad)
    for side in (-1, 1):
        half = frame.mirrored(side)
        hoop(stage, half.at(31), 21, 1.5, paint("#d8b868", 1, 0.3))
        stage.tube(half, "0,-6,3,1.4 6,-5,2,1.4 11,-2,0,1.4", BRASS)
        stage.tube(half, "52,-2,0,1.3 72,-4,-25,1.3 77,-5,-95,1.3", BRASS)
        lens = frame.at(31 * side)
        stage.veil(CANVAS.shape(lens(oval(0, 0, 20))), "#d8f4f0", 0.08)
        stage.veil(CANVAS.stroke(lens("-16,-3 -12,-12 -3,-17"), 3, 0.5), "#ffffff", 0.55)
    for crack in ("8,8 -6,19", "8,8 20,2", "8,8 12,-4 9,-18", "8,8 -6,6 -20,9", "8,8 14,15") if mad else ():
        stage.veil(CANVAS.stroke(frame.at(31)(crack), 1.3), "#e8fff4", 0.9)


def _syringe(stage: Stage, pose: Pose) -> None:
    stage.layer()
    stage.tube(pose, "0,-225,0,0.6 0,-150,0,2", paint("#d0d8d8", 1, 0.5))
    stage.tube(pose, "0,-138,0,15 0,30,0,15", paint(ELDRITCH, 1, 0.7))
    stage.mark(pose, "2,-130 -6,-112 6,-94 -5,-74 5,-54 0,-30", 7, paint("#0b2019", 0, 1))
    stage.tube(pose, "0,-156,4,4 0,-146,4,8 0,-142,4,17 0,-132,4,17", STEEL)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(322, 258, 0, 1.36, 12, 7, 11),
            FACE,
            Mood((8.5, 6), (-2, -1), -1, (11, 3), 22, 7, 0, 29, mad=True),
        )
    else:
        head = Head(PAGE.at(330, 250, 0, 1.38, -19, 5, -2), FACE, Mood((3.8, 3.8), (4, -0.5), 1, grin=-2))
    body = torso(0, -5) if mad else torso(10, 2)
    stage.slab(body, SHOULDERS, COAT, -70, 70, SLEEVE_FOLDS)
    neck(stage, head, body, 64)
    shirt(stage, body, paint("#596466"), mad)
    necktie(stage, body.at(320, 490, roll=14 * mad), paint("#5c2228"))
    lapels(stage, body, COAT)
    if mad:
        for x, y, size in stage.rng.normal([420, 570, 2], [22, 40, 5], (26, 3)):
            stage.spot(body, oval(x, y, abs(size) + 1, abs(size) * 1.6 + 1), GORE, 0.9)
        rips(stage, body, 490, 546)
    stage.layer()
    rubber = paint("#26201e", 0.6)
    stage.tube(body, "240,440,50,5 214,500,50,5 208,570,50,5 222,596,50,5", rubber)
    stage.tube(body, "400,440,50,5 428,500,50,5 430,570,50,5 420,660,50,5", rubber)
    stage.lathe(body.at(226, 604, 60, pitch=-70), "1,-6 8,-6 10,0 20,3 21,8", STEEL)
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, WHITE, 1.2, "1.2,10 1.45,-8 1.8,-4 2.2,45", 44, 2 + 2 * mad, 8, -62)
    _beard(stage, head, mad)
    for side in (-1, 1):
        tuft = "62,-30,5 82,-42,5 98,-36,5 114,-46,5" if mad else "66,-42,5 80,-34,0 86,-16,-8"
        strays(stage, head.pose.mirrored(side), WHITE, tuft, 46, 17 if mad else 5, 2.2)
    _instruments(stage, head, mad)
    if mad:
        hand = PAGE.at(140, 520, 150, roll=-8).mirrored()
        _syringe(stage, hand)
        grip(stage, hand.at(z=14), head.skin, COAT)
        stage.veil(CANVAS.stroke(hand("0,-140 0,-30"), 50, 14), ELDRITCH, 0.3)
