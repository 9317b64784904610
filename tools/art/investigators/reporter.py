"""The reporter: cloche, bob and flash camera, against the city."""

import numpy as np

from tools.art.common.fields import ramp
from tools.art.common.palette import ELDRITCH
from tools.art.investigators.backdrop import BLACK, Backdrop
from tools.art.investigators.body import (
    BRASS,
    SLEEVE_FOLDS,
    SLIM_SHOULDERS,
    STEEL,
    beads,
    grip,
    hair,
    hoop,
    lapels,
    neck,
    shirt,
    strays,
    tendril,
)
from tools.art.investigators.geometry import PAGE, Pose, box, oval, torso
from tools.art.investigators.head import Face, Head, Mood
from tools.art.investigators.sheet import CANVAS, paint
from tools.art.investigators.stage import Stage, revolve

COLOUR = "#f08fc0"
KEY_LIGHTS = ((-0.88, -0.22, 0.37), (0.46, 0.7, 0.52))
FACE = Face(
    "#ecc2a2",
    "#1c1414",
    "#4b6a80",
    "#b02438",
    width=0.97,
    jaw=0.9,
    length=0.93,
    short_chin=9,
    nose=0.72,
    nostrils=0.82,
    hook=-1.5,
    lips=1.15,
    rugged=0,
    age=0,
    hollow=1,
    brow_weight=2.8,
    kohl=0.7,
)
HAIR = paint("#1d171a", 0.7)
COAT = paint("#52647c")


def scene(back: Backdrop, mad: bool) -> None:
    for angle in range(-80, 100, 20):
        back.shape(PAGE.at(320, 560, roll=angle)("0,0! -50,-700! 50,-700!"), back.pale, 0.2)
    if mad:
        back.shape("-30,-30! 670,-30! 660,130 540,120 440,44 320,24 200,44 100,120 -20,130", BLACK, 0.88, 5)
        for path in (
            "30,60 70,170 30,270 66,350 100,330",
            "120,40 150,120 110,190 130,240",
            "610,60 570,170 612,270 580,350 548,330",
            "520,40 496,110 536,190 516,240",
        ):
            back.tentacle(path, 22)
        back.eye(110, 52, 56, 0.25)
        back.eye(530, 52, 56, -0.25)
    back.skyline(360, 0.3, 0.6 * mad)
    back.fog()
    back.skyline(470, 0.55, 0.6 * mad)


def _cloche(stage: Stage, pose: Pose) -> None:
    felt = paint("#8a3560", 0.08)
    hat = revolve("97,-14 88,-26 82,-38 83,-66 73,-100 44,-122 1,-128", 1.17)
    low = ramp(hat[..., 1], -70, -14)
    hat[..., 1] += low * (14 - 32 * ramp(hat[..., 2], 0, 112))
    stage.surface(pose(hat), felt)
    band = revolve("84.5,-38 85.5,-50 85,-64", 1.17)
    band[..., 1] += ramp(band[..., 1], -70, -14) * (14 - 32 * ramp(band[..., 2], 0, 112))
    stage.surface(pose(band), paint("#e6d5bd", 0.2))
    flower = pose.at(68, -48, 68, yaw=45)
    for angle in range(0, 360, 45):
        stage.tube(flower.at(roll=angle), "0,2,2,2 2,13,6,8 0,23,4,6 0,26,3,1", paint("#f0a8c8"), 0.2, 0.4)
    stage.ball(flower.at(z=10), 6, BRASS)


def _camera(stage: Stage, pose: Pose, mad: bool) -> None:
    hide = paint("#5a524e", 0.3, 0.15)
    stage.layer()
    stage.tube(pose, "84,-130,0,9 84,50,0,10", STEEL)
    dish = revolve("2,16 20,13 38,4 50,-8")
    sheen = np.tile(paint("#a6ffd6" if mad else "#efe8dc", 1, 0.65), (*dish.shape[:2], 1))
    sheen[..., :3] *= (0.72 + 0.26 * np.sin(3 * np.arctan2(dish[..., 0], dish[..., 2])))[..., None]
    flash = pose.at(84, -160, 30, yaw=-12)
    stage.surface(flash.at(pitch=90)(dish), sheen)
    hoop(stage, flash.at(z=8), 50, 3, STEEL)
    stage.ball(flash.at(z=4), 14, paint("#fffbe8", 1, 0.9), 1.2)
    stage.slab(pose, box(-30, -82, 12, -50), STEEL, 130, 5, crumple=0)
    stage.spot(pose, box(-21, -75, 3, -60), paint("#101820", 1))
    stage.slab(pose, box(-74, -56, 70, 66), hide, 140, 7, crumple=0.5)
    for step in range(4):
        edge = 54 - step * 5
        stage.slab(
            pose.at(-step * 5, 4 + step),
            box(-edge, -edge + 4, edge, edge - 2),
            paint("#74423a", 0.4, 0.2),
            146 + step * 5,
            5,
            crumple=0,
        )
    stage.layer()
    lens = pose.at(-18, 8, 50)
    for x, y in ((-46, -56), (80, -56), (-46, 48), (80, 48)):
        stage.ball(lens.at(x, y), 3.5, BRASS)
    stage.ball(lens.at(z=-14), 30, paint(ELDRITCH, 1, 0.85) if mad else paint("#1c3044", 1, 0.4))
    stage.mark(
        lens,
        "0,-26 0,0 0,26" if mad else "-16,2 -11,-11 2,-16",
        12 if mad else 5,
        paint("#07130f" if mad else "#ffffff", 0, 1),
    )
    hoop(stage, lens, 33, 4.5, STEEL)
    hoop(stage, lens.at(z=6), 25, 2.2, BRASS)
    for path in (
        (
            "-20,28 -50,56 -92,50 -110,16 -92,0",
            "24,22 56,30 70,-6 50,-60 20,-96 30,-120",
            "-26,-20 -60,-44 -62,-84 -88,-100 -100,-84",
        )
        if mad
        else ()
    ):
        tendril(stage, lens, path, 10)
    stage.veil(CANVAS.shape(flash(oval(0, 0, 34)), 20), ELDRITCH if mad else "#fff6dc", 0.5)
    for angle in range(10, 190, 45):
        stage.veil(CANVAS.stroke(flash.at(roll=angle)("-78,0 0,0 78,0"), 3, 0.6, 3), "#ffffff", 0.8)


def figure(stage: Stage, mad: bool) -> None:
    if mad:
        head = Head(
            PAGE.at(336, 268, 0, 1.42, 15, -2, 10),
            FACE,
            Mood((8.5, 8.5), (-5, 0), 9, (3, 3), 19, -7, 1, 22, 5, mad=True, tears=True),
        )
    else:
        head = Head(
            PAGE.at(300, 266, 0, 1.46, -17, 4, -5),
            FACE,
            Mood((5, 5), (3.8, 0), 1.5, (2, 3), grin=1.5, mouth=20),
        )
    body = torso(10, -5, rise=26) if mad else torso(-10, 2, rise=34)
    stage.slab(body, SLIM_SHOULDERS, COAT, -70, 70, SLEEVE_FOLDS)
    neck(stage, head, body, 46)
    shirt(stage, body.at(320, 520, scale=0.86).at(-320, -500), undone=True)
    lapels(stage, body.at(320, 520, scale=0.9).at(-320, -510), COAT * 1.2)
    stage.layer()
    beads(
        stage,
        body,
        "272,456,50 282,500,50 290,560,50 280,620,50"
        if mad
        else "272,456,50 286,496,50 322,512,50 356,494,50 368,456,50",
        5,
        paint("#efe6d8", 0.9, 0.1),
    )
    stage.layer(casting=True)
    head.draw(stage)
    hair(stage, head, HAIR, 1.05, "1.05,52 1.5,68 2.7,72", 80, 9 * mad, 11, -45, 8)
    for side in (-1, 1):
        curl = "62,-30,56 78,10,50 92,40,46 116,56,40" if mad else "60,-30,58 70,10,56 66,42,62 48,48,76"
        strays(stage, head.pose.mirrored(side), HAIR, curl, 20, 11 if mad else 1.6, 3 if mad else 5)
    for x in range(-54, 55, 6):
        strays(
            stage,
            head.pose,
            HAIR,
            f"{x},-62,{78 - x * x / 110} {x * 1.02},-44,{89 - x * x / 110} {x * 1.04},-26,{97 - x * x / 120}",
            4,
            6 if mad else 0.7,
            5.5,
        )
    _cloche(
        stage,
        head.pose.at(0, -10, -4, pitch=-8, roll=-12) if mad else head.pose.at(0, 1, 0, pitch=-3, roll=7),
    )
    camera = PAGE.at(190, 560, 130, roll=-8).mirrored() if mad else PAGE.at(416, 540, 130, roll=-3)
    _camera(stage, camera, mad)
    grip(stage, camera.at(88, 6, 60, 0.76), head.skin, COAT)
