"""Abhoth, the grey pool that heaves up in its cavern and buds a brood without end."""

import math

import numpy as np
from attrs import evolve

from tools.art.common.curves import ellipse, points
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import curl, eye, finger, mouth, teeth
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people
from tools.art.old_ones.skins import THROAT, TOOTH, Skin
from tools.art.old_ones.weather import fog, sky, still_water

SLIME = Skin("#707478", "hide", 0.7, 1.1, 2.4, mottle="#383e46")
BUD = Skin("#9c9490", "hide", 0.6, 0.5, 1.9, mottle="#6c6068")
ROCK = Skin("#54483c", "stone", 2, 1, 0.4)
LIGHTS = Lights("#f0e0b0", "#a8c8a0", "#2a2418", "#f4f0e4", 2.7, 0.5, (450, 380, 350))


def _pillars(clay: Clay) -> None:
    for x in (150, 236, 330, 690, 770, 870):
        waist, girth = clay.rng.uniform((250, 9), (480, 20))
        clay.limb(
            [
                (x, 20, 0, 60),
                (x + 6, waist * 0.6, 0, girth * 1.7),
                (x, waist, 0, girth),
                (x - 6, 590, 0, girth * 2),
                (x, 740, 0, 56),
            ],
            ROCK,
        )
    clay.weather(2)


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
    clay.slab(ellipse(512, 790, 600, 100, np.arange(0, 360, 30)), -110, 30, SLIME)
    for x, foot, top in points("400,260,330 520,210,548 610,300,700"):
        middle = (x * 0.6 + top * 0.4, foot * 0.5, -120, 5)
        clay.limb(
            [(x, foot + 30, -120, 40), (x, foot - 40, -120, 14), middle, (top, 10, -120, 20)], SLIME, 12
        )
    clay.slab(
        "90,770 250,680 322,550 306,410 350,290 420,200 520,180 610,250 690,370 700,520 790,670 930,770 512,800",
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
    for wide in (270, 330, 390, 450, 510):
        ring = ellipse(512, 735, wide, wide * 0.24, np.linspace(-8, 188, 15)) + rng.normal(0, 4, (15, 2))
        clay.ridge(np.column_stack([ring, rng.uniform(8, 17, 15)]), SLIME, 14, 0.4)
    for x, y, size in rng.uniform((130, 730, 5), (900, 830, 19), (46, 3)):
        if (z := clay.surface(x, y)) > -200:
            clay.ball(x, y, z, size, size * 0.85, SLIME, 5)


def _maw(clay: Clay) -> None:
    """It eats most of what it bears."""
    rim = points("490,372 560,392 608,450 584,550 566,646 496,668 444,610 432,510 428,412")
    clay.hollow(rim, 70, THROAT)
    clay.shine(510, 560, 22, 40, "#b8f080", 0.3)
    teeth(clay, "420,470 446,402 502,372 562,388 600,450", 15, (510, 640), 52, 7, 62)
    teeth(clay, "432,570 460,636 500,664 548,644 586,570", 12, (510, 400), 42, 6.5, 62)
    loop = np.vstack([rim, rim[:1]])
    clay.limb(
        np.column_stack(
            [(loop - (510, 510)) * 1.09 + (510, 510), np.full(10, 63), clay.rng.uniform(11, 19, 10)]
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
        "440,316,30,.42 560,286,17,.5 480,244,12,.4 604,342,21,.36 372,430,14,.5 510,318,8,.6 650,420,9,.5"
        " 392,520,9,.6 352,660,13,.4 676,690,14,.4 420,250,7,.6 530,232,7,.5"
    ):
        clay.dent(x, y + size * 0.4, size * 1.5, size * 1.7, size * 0.4, dark=0.85)
        tilt = (512 - x) / 5
        eye(clay, x, y, size, "#d8e880", SLIME, pupil="pin", opening=opening, tilt=tilt, iris=0.5, glow=1.6)
        for drip in (-0.5, 0.3):
            clay.crease([(x + size * drip, y + size * fall) for fall in (0.6, 1.8, 3.2)], size * 0.14, 1, 0.9)
    mouth(clay, 400, 716, 36, 16, -10, SLIME, "#b8f080")
    mouth(clay, 610, 730, 28, 13, 14, SLIME, "#b8f080")


def _head(clay: Clay, x: float, y: float, z: float) -> None:
    """A swollen, wailing head."""
    clay.ball(x, y, z, 26, 28, BUD, 6)
    clay.ball(x + 2, y + 24, z + 8, 15, 21, BUD, 9)
    for across, size in ((-10, 7.5), (12, 5.5)):
        clay.dent(x + across, y + 5, size, size * 1.15, 12, dark=1)
        clay.shine(x + across, y + 6, 1, 1, "#e8ffb0", 2.5)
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


def _bud(clay: Clay, form: int) -> None:
    """No two are made alike."""
    clay.limb("0,40,0,48 0,-20,10,20 4,-66,20,23 0,-104,26,10", SLIME, 16)
    clay.ball(3, -66, 22, 22, 28, BUD, 14)
    for rib in range(-80, -44, 9):
        clay.crease([(-20, rib + 6), (3, rib), (24, rib + 6)], 2.4)
    if form == 0:
        _arm(clay, "18,-84,30,8 50,-116,36,5 44,-176,40,4.2")
        _arm(clay, "-18,-80,30,7 -50,-52,36,4.5 -88,-58,40,3.6")
        clay.limb("-8,-120,40,5 -26,-80,40,1.6 -24,-10,30,7", SLIME, 5)
        _head(clay, -4, -138, 34)
    elif form == 1:
        _head(clay, -18, -128, 30)
        _head(clay, 22, -112, 38)
        _arm(clay, "30,-14,0,6 70,6,0,4.5 100,26,0,3.6")
        _arm(clay, "20,-60,30,7 62,-50,36,4.5 92,-84,40,3.8")
        clay.limb(curl(clay, "-16,-70,26,8", 200, 110, 5), BUD, 6, steps=2)
    elif form == 2:
        for path in (
            "-14,-84,30,7 -48,-100,36,4.5 -50,-146,40,4",
            "14,-84,30,7 50,-90,36,4.5 72,-128,40,4",
            "0,-96,30,7 12,-134,36,4.5 2,-172,40,4",
        ):
            _arm(clay, path)
    else:
        clay.ball(0, -118, 26, 32, 38, BUD, 12)
        mouth(clay, 0, -120, 27, 16, 80, BUD, "#b8f080")
        for side in (-1, 1):
            clay.limb(curl(clay, [(side * 18, -76, 26, 7)], -90 + side * 70, 100, side * 4), BUD, 6, steps=2)


def _buds(clay: Clay) -> None:
    for form, (x, y, z, size, tilt) in enumerate(
        points("330,400,-50,1.3,-50 680,380,-60,1.25,42 740,650,-50,1.05,44 286,660,-50,1,-48")
    ):
        clay.frame(x, y, z, size, tilt)
        _bud(clay, form)
    clay.frame()
    for x, y, size, tilt in points(
        "640,590,.85,16 378,596,.7,-14 664,490,.55,24 356,352,.5,-24 250,735,.6,-30 790,735,.55,24 520,732,.6,8"
    ):
        clay.frame(x, y, max(clay.surface(x, y), -90) - 10 * size, size, tilt)
        _head(clay, 0, 0, 0)
        clay.frame()


def _crawlers(clay: Clay) -> None:
    for x, y, size, side in points(
        "290,872,1.05,-1 735,876,1.15,1 150,830,.45,-1 880,830,.45,1 590,880,.45,1"
    ):
        clay.frame(x, y, 0, size, side * 8)
        clay.axes[0] *= side
        clay.limb(curl(clay, "-40,0,0,14", 195, 120, 3), SLIME, steps=2)
        clay.limb("-48,0,0,15 -14,-16,4,25 26,-12,8,19", BUD, 8)
        for rib in range(-30, 20, 9):
            clay.crease([(rib, -34), (rib + 5, -14), (rib + 1, 6)], 2.4)
            clay.ball(rib, -38 + abs(rib + 8) * 0.2, 12, 4, 6, BUD, 3)
        _arm(clay, "30,-14,0,6 70,6,0,4.5 100,26,0,3.6")
        _arm(clay, "20,-6,26,8 34,30,34,5.5 76,46,36,4.5")
        _arm(clay, "-30,-4,22,8 -62,-36,30,5 -56,30,32,4")
        if size > 1.1:
            clay.ball(54, -18, 20, 32, 24, BUD, 8)
            mouth(clay, 62, -14, 23, 12, -14, BUD, "#b8f080")
        else:
            _head(clay, 50, -26, 24)


def paint() -> Field:
    picture = sky("#040404 #201e18 #686450 #e0dcb8", 512, 360, 500, 33)
    ground(picture, "0,700 512,680 1024,700", "#3c3424")
    depths = Clay(40)
    _pillars(depths)
    reveal(picture, depths, evolve(LIGHTS, haze="#585440", power=1.4), 0.5)
    clay = Clay(41)
    _cavern(clay)
    _swell(clay)
    _maw(clay)
    _buds(clay)
    clay.weather(0.6)
    reveal(picture, clay, LIGHTS)
    still_water(picture, 778, "#242628", "#8c908c")
    fog(picture, "#6c7064", 784, 12, 0.3, 3)
    ground(picture, "0,830 200,856 512,884 820,858 1024,830", "#545040")
    brood = Clay(42)
    _crawlers(brood)
    reveal(picture, brood, evolve(LIGHTS, power=1.7, focus=(500, 820, 460)))
    people(picture, "470,950,64", "#ffc880")
    return picture
