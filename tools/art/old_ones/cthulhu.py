"""Cthulhu, wings spread, hauling himself up over the leaning stones of R'lyeh."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.common.palette import ELDRITCH
from tools.art.old_ones.anatomy import curl, eye, fang, fin, finger, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ship
from tools.art.old_ones.skins import HORN, TOOTH, VOID, Skin
from tools.art.old_ones.weather import fog, lightning, sea, sky

HIDE = Skin("#4e6650", "warts", 1.3, 0.8, 1, mottle="#34483f")
FEELER = Skin("#738a66", "rings", 0.6, 0.28, 1.2, mottle="#3d5548")
SUCKER = Skin("#b0ad88", depth=0.2)
WING = Skin("#2a4a34", "hide", 1.1, 1.2, 0.1, 0.5, mottle="#14221c")
STONE = Skin("#a8b8a8", "stone", 1.6, 1, 0.3)
LIGHTS = Lights("#a5f0cc", "#48d89a", "#16352a")
WATER = "#030807 #12382e #5c9c80 #d5f0d8"


def _body(clay: Clay) -> None:
    clay.frame(512, 0)
    for side in clay.both_sides():
        wrist = (290, 105 + side * 18)
        fin(clay, [wrist] * 5, "520,110 540,370 450,570 300,640 110,560", -170, WING, HIDE, 10, 2)
        clay.limb([(130, 450, -140, 38), (205, 300, -140, 22), (*wrist, -150, 17)], HIDE, 10)
        finger(clay, [(*wrist, -145, 20), (262, wrist[1] - 38, -140, 12), (205, wrist[1] - 48, 0, 1)], HIDE)
    clay.ball(0, 720, -130, 215, 300, HIDE)
    for _ in clay.both_sides():
        clay.limb("30,380,-70,70 130,440,-60,66 220,490,-50,62", HIDE, 25)
        clay.ball(105, 560, -20, 115, 85, HIDE, 20, -15)
        clay.limb("228,495,-30,76 285,570,-20,66 345,665,0,46", HIDE, 18)
        clay.limb("350,665,0,48 320,690,70,50 275,700,130,38", HIDE, 14)
        for y in range(660, 800, 36):
            clay.ridge([(30, y, 8), (100, y + 14, 16), (175, y - 14, 9)], HIDE, 12)
        for x, y in points("190,435 228,428 264,445 292,478 316,520"):
            fang(clay, np.array([x, y + 10]), np.array([x * 1.12, y - 42]), -15, 11, HORN)


def _head(clay: Clay) -> None:
    clay.frame(506, 335, 60, 1.18, -4)
    clay.slab(
        "0,-205 78,-182 122,-110 116,-30 100,40 60,100 -60,100 -100,40 -116,-30 -122,-110 -78,-182",
        -30,
        115,
        HIDE,
    )
    for _ in clay.both_sides():
        clay.dent(98, -55, 22, 42, 20)
        clay.dent(55, 4, 36, 24, 28, -20, 0.6)
        for reach in (16, 44, 74):
            clay.ridge(
                [
                    (reach * 0.3, -36, 4),
                    (reach * 0.8, -90, 7),
                    (reach * 1.1, -140, 6),
                    (reach * 0.9, -176, 2),
                ],
                HIDE,
                9,
                0.6,
            )
        eye(clay, 56, 2, 23, "#ffc23d", HIDE, opening=0.34, tilt=-22, glow=3, iris=1)
        eye(clay, 58, -52, 13, "#ffc23d", HIDE, opening=0.32, tilt=-38, glow=2, iris=1)
        clay.limb("12,8,74,9 42,-14,80,14 82,-30,56,13 116,-34,14,6", HIDE, 8)
        clay.limb("108,10,20,10 84,40,52,14 40,48,68,10", HIDE, 12)
    for side in clay.both_sides():
        for x, y, z, heading, length in points(
            "92,55,20,42,330 74,70,40,66,400 56,66,62,80,340 36,60,74,84,430 14,44,84,90,360"
        ):
            path = curl(clay, [(x, y, z - 12, 22)], heading, length + side * 25, clay.rng.choice([-7, 7]), 70)
            tentacle(clay, path, FEELER, SUCKER, 9)
    clay.limb(
        "0,-20,72,7 0,24,86,13 -3,90,112,20 12,180,140,18 -14,270,160,14 6,350,170,9 44,362,175,5 46,330,180,1",
        FEELER,
        10,
    )


def _city(clay: Clay) -> None:
    for x, y, tilt, width in points(
        "105,640,-12,34 915,610,11,36 232,745,-7,78 790,750,9,80 392,790,14,26 650,775,-16,24"
    ):
        clay.frame(x, y, 120, 1, tilt)
        clay.slab(
            [(-width, 8), (width * 0.4, -14), (width, 4), (width * 1.2, 400), (-width * 1.2, 400)],
            0,
            9,
            STONE,
            steps=1,
        )
        clay.paint(
            [(width * 0.4, -14), (width, 4), (width * 1.2, 400), (width * 0.5, 400)],
            evolve(STONE, colour="#222b28"),
            steps=1,
        )
        for course in range(50, 300, 52):
            clay.crease([(-width * 1.2, course + 8), (width * 0.4, course - 6), (width * 1.2, course + 8)], 3)
        for door in np.arange(-width * 0.35, -width, -42):
            clay.hollow(points("0,0 8,14 6,40 -7,42 -6,12") + np.array([door, 58]), 6, VOID, 1)
            clay.shine(door, 88, 3.5, 11, ELDRITCH, 1.6)
    clay.frame(512, 0)
    for _ in clay.both_sides():
        for spread in (-48, -16, 18, 50):
            path = [
                (275 + spread * 0.4, 695, 150, 17),
                (275 + spread, 722, 172, 16),
                (272 + spread * 1.3, 775, 165, 12),
            ]
            finger(clay, [*path, (266 + spread * 1.15, 835, 150, 1)], HIDE, TOOTH)


def paint() -> Field:
    picture = sky("#040909 #113129 #3f8c68 #d8f7c0", 512, 300, 560, 1, 0.5)
    lightning(picture, 690 + 0j, 640 + 330j, "#c8ffe0", 2)
    clay = Clay(4)
    _body(clay)
    _head(clay)
    clay.weather()
    _city(clay)
    reveal(picture, clay, LIGHTS)
    fog(picture, "#4f9c7c", 890, 42, 0.6, 3)
    sea(picture, 885, 13, WATER, 2)
    ship(picture, 520, 918, 110, -7, "#d9cfa6")
    sea(picture, 905, 22, WATER, 5)
    return picture
