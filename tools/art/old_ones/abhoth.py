"""Abhoth, the grey pool that heaves up in its cavern and buds a brood without end."""

import math

import numpy as np
from attrs import evolve

from tools.art.common.curves import ellipse, points
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import curl, drool, eye, finger, mouth, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people
from tools.art.old_ones.skins import THROAT, TOOTH, Skin
from tools.art.old_ones.weather import fog, sky

SLIME = Skin("#84888a", "sinew", 0.55, 1.3, 2.2, mottle="#484e56")
BUD = Skin("#b8a49c", "hide", 0.4, 0.5, 1.7, mottle="#8c7478")
SAC = Skin("#c08468", "hide", 0.4, 0.6, 2, 0.5, mottle="#90504c")
ROCK = Skin("#54483c", "stone", 2, 1, 0.4)
LIGHTS = Lights("#f0e0b0", "#a0e0a0", "#2a2418", "#f4f0e4", 2.7, 0.5, (470, 400, 400))


def _cavern(clay: Clay) -> None:
    for x, girth, z in clay.rng.uniform((0, 16, -420), (1024, 44, -260), (44, 3)):
        reach = clay.rng.uniform(40, 130) + (abs(x - 512) / 512) ** 2.5 * 380
        clay.limb(
            [(x, -20, z, girth * 1.4), (x + 4, reach * 0.5, z, girth * 0.6), (x, reach, z, 1)], ROCK, steps=3
        )
        clay.limb(
            [
                (x, 760, z, girth * 1.3),
                (x, 720 - reach * 0.3, z, girth * 0.6),
                (x - 5, 700 - reach * 0.7, z, 2),
            ],
            ROCK,
            steps=3,
        )


def _swell(clay: Clay) -> None:
    rng = clay.rng
    clay.slab(ellipse(512, 745, 480, 105, np.arange(0, 360, 30)), -110, 30, SLIME)
    clay.slab(
        "130,760 270,670 318,540 290,400 340,270 440,186 560,178 668,250 716,380 700,520 770,660 900,760 512,800",
        -130,
        190,
        SLIME,
        24,
    )
    for x, y, size in rng.uniform((290, 200, 18), (730, 700, 52), (46, 3)):
        if (z := clay.surface(x, y)) > -100:
            clay.ball(x, y, z - size * 0.65, size, size * 1.2, SLIME, 16)
    for x, y in rng.uniform((320, 240), (700, 640), (44, 2)):
        fall = np.linspace(0, 1, 5)
        spread = (x - 512) * fall**2 * (y / 700) ** 3 + rng.normal(0, 5, 5)
        clay.ridge(
            np.column_stack([x + spread, y + fall * 140, np.array([4, 7, 7, 9, 12]) * rng.uniform(0.6, 1.3)]),
            SLIME,
            7,
        )
    for wide in (270, 330, 390, 445):
        ring = ellipse(512, 735, wide, wide * 0.24, np.linspace(-20, 200, 15)) + rng.normal(0, 4, (15, 2))
        clay.limb(
            np.column_stack([ring, np.full(15, 70 - wide * 0.33), rng.uniform(7, 16, 15)]), SLIME, 10, steps=4
        )
    for x, y, size in rng.uniform((130, 730, 5), (900, 830, 19), (46, 3)):
        if (z := clay.surface(x, y)) > -200:
            clay.ball(x, y, z, size, size * 0.85, SLIME, 5)


def _maw(clay: Clay) -> None:
    """It eats most of what it bears."""
    rim = points("500,366 566,384 604,450 590,560 548,650 490,668 440,600 416,490 440,400")
    clay.hollow(rim, 70, THROAT)
    clay.shine(510, 560, 30, 52, "#b8f080", 0.75)
    teeth(clay, "420,470 446,402 502,372 562,388 600,450", 15, (510, 640), 52, 7, 62)
    teeth(clay, "432,570 460,636 500,664 548,644 586,570", 12, (510, 400), 42, 6.5, 62)
    loop = np.vstack([rim, rim[:1]])
    clay.limb(
        np.column_stack(
            [(loop - (510, 510)) * 1.09 + (510, 510), np.full(10, 60), clay.rng.uniform(11, 19, 10)]
        ),
        SLIME,
        12,
    )
    for x, top, foot in points("452,398,626 484,376,660 548,382,648 578,410,590"):
        waist = (x + clay.rng.normal(0, 7), (top + foot) / 2 + 20, 80, 1.6)
        clay.limb(
            [(x, top, 74, 9), (x, top + 50, 80, 3.4), waist, (x, foot - 30, 80, 3), (x, foot, 72, 9)],
            SLIME,
            5,
        )
    for x, y, size, opening in points(
        "436,312,37,.62 578,296,25,.7 512,236,16,.5 650,392,17,.6 366,424,19,.7 512,322,10,.6"
        " 392,530,11,.6 640,500,12,.5 352,650,15,.6 676,680,17,.6 620,232,9,.7"
    ):
        clay.ball(x, y, clay.surface(x, y) - size * 0.8, size * 1.4, size * 1.3, SLIME, 10)
        eye(
            clay,
            x,
            y,
            size,
            "#e8f0a0",
            BUD,
            pupil="pin",
            opening=opening,
            tilt=(512 - x) / 7,
            iris=0.66,
            glow=1.5,
        )
    mouth(clay, 400, 716, 36, 16, -10, SLIME, "#b8f080")
    mouth(clay, 610, 730, 28, 13, 14, SLIME, "#b8f080")


def _head(clay: Clay, x: float, y: float, z: float) -> None:
    """A swollen, wailing head."""
    clay.ball(x, y, z, 26, 28, BUD, 6)
    clay.ball(x + 2, y + 24, z + 8, 15, 21, BUD, 9)
    for across, size in ((-10, 7.5), (12, 5.5)):
        clay.dent(x + across, y + 5, size, size * 1.15, 12, dark=1)
        clay.shine(x + across, y + 6, 1.5, 1.5, "#e8ffb0", 4)
    clay.hollow(points("2,19 9,23 8,37 2,42 -5,36 -5,23") + np.array([x, y]), 8, THROAT)
    teeth(clay, points("-4,22 2,19 8,22") + np.array([x, y]), 4, (x, y + 90), 7, 1.3, z + 24)


def _arm(clay: Clay, path: str) -> None:
    bones = points(path)
    clay.limb(bones, BUD, 8, steps=2)
    x, y, z, girth = bones[-1]
    heading = math.atan2(*(bones[-1] - bones[-2])[1::-1])
    for spread in (-0.9, -0.25, 0.35, 1):
        knuckles = (
            complex(x, y)
            + np.cumsum(np.exp(1j * (heading + spread + np.arange(4) * 0.25)) * (0, 3, 2.4, 1.8)) * girth
        )
        finger(
            clay,
            np.column_stack(
                [knuckles.real, knuckles.imag, np.full(4, z), np.array([0.8, 0.55, 0.42, 0.1]) * girth]
            ),
            BUD,
            TOOTH,
        )


def _buds(clay: Clay) -> None:
    for x, y, z, size, tilt in points(
        "330,400,-50,1.35,-52 690,340,-60,1.2,40 730,620,-40,1.05,56 292,640,-40,.95,-58 440,236,-70,.8,-22"
    ):
        clay.frame(x, y, z, size, tilt)
        clay.limb("0,30,0,44 0,-20,10,22 4,-66,20,25 0,-100,26,11", SLIME, 16)
        clay.ball(3, -66, 26, 24, 28, BUD, 10)
        for rib in range(-80, -44, 9):
            clay.crease([(-20, rib + 6), (3, rib), (24, rib + 6)], 2.4)
        _arm(clay, "-18,-82,30,8 -56,-84,36,5.5 -66,-130,40,4.6")
        _arm(clay, "22,-80,30,7 52,-66,36,5 76,-96,40,4")
        _head(clay, 0, -140, 34)
        neck = clay.place(np.array([0, -60]))
        clay.frame()
        drool(clay, neck[0], neck[1], z + 30, 130 * size)
    for x, y, size in points("624,596,30 664,560,18 372,590,24 358,336,20 680,452,20 596,204,20"):
        z = max(clay.surface(x, y), -90)
        clay.ball(x, y, z - size * 0.2, size, size * 1.15, SAC, 6)
        clay.crease(points(".3,-.5 -.3,-.5 -.45,.1 0,.6 .4,.3") * size + (x, y), size * 0.3, -2, 0.85)
        clay.dent(x + size * 0.2, y - size * 0.35, size * 0.36, size * 0.36, -3, dark=0.8)


def _crawlers(clay: Clay) -> None:
    for x, y, size, side in points(
        "270,850,1.05,-1 745,862,1.15,1 150,770,.55,-1 880,775,.55,1 600,860,.5,1"
    ):
        clay.frame(x, y, 0, size, side * 8)
        clay.axes[0] *= side
        clay.limb(curl(clay, "-40,0,0,14", 195, 120, 3), SLIME, steps=2)
        clay.limb("-48,0,0,15 -14,-16,4,25 26,-12,8,19", BUD, 8)
        for rib in range(-30, 20, 9):
            clay.crease([(rib, -34), (rib + 5, -14), (rib + 1, 6)], 2.4)
            clay.ball(rib, -38 + abs(rib + 8) * 0.2, 12, 4, 6, BUD, 3)
        _arm(clay, "20,-6,26,8 34,30,34,5.5 76,46,36,4.5")
        _arm(clay, "-30,-4,22,8 -62,-36,30,5 -56,30,32,4")
        if size > 1.1:
            clay.ball(50, -18, 20, 27, 26, BUD, 8)
            eye(clay, 53, -18, 19, "#e8f0a0", BUD, pupil="pin", opening=0.75, iris=0.6)
        else:
            _head(clay, 50, -26, 24)


def paint() -> Field:
    picture = sky("#060503 #2c2416 #7c6c44 #e4d8a4", 512, 380, 560, 33, 0.15)
    ground(picture, "0,700 512,680 1024,700", "#3c3424")
    clay = Clay(41)
    _cavern(clay)
    _swell(clay)
    _maw(clay)
    _buds(clay)
    clay.weather(0.6)
    reveal(picture, clay, LIGHTS)
    fog(picture, "#6c7454", 830, 30, 0.35, 3)
    ground(picture, "0,815 200,840 512,868 820,842 1024,815", "#544830")
    brood = Clay(42)
    _crawlers(brood)
    reveal(picture, brood, evolve(LIGHTS, power=2.2, focus=(500, 820, 460)))
    people(picture, "450,940,80", "#ffc880")
    return picture
