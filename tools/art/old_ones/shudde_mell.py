"""Shudde M'ell, the burrower, bursting up through a street with its maw peeled open."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points, smooth, spaced
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import curl, drool, fang, teeth, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.fields import spot
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, houses, people
from tools.art.old_ones.skins import GUM, HORN, THROAT, TOOTH, Skin
from tools.art.old_ones.weather import add_light, fog, sky

HIDE = Skin("#8f7c70", "rings", 2.2, 1, 0.9, mottle="#584a4a")
PLATE = Skin("#62564e", "plates", 1, 0.7, 0.8, mottle="#463a3a")
RAW = Skin("#8a3c3c", "sinew", 1.2, 0.5, 1.5, mottle="#6a2630")
FEELER = Skin("#7c6058", "rings", 0.5, 0.22, 1.3)
RUBBLE = Skin("#6a5c52", "stone", 1.4, 0.5, 0.1)
LIGHTS = Lights("#f5d0b8", "#ff7028", "#3a2c28", under_power=1, focus=(450, 330, 400))


def _worm(clay: Clay) -> None:
    spine = spaced(
        smooth(
            "540,930,-80,125 640,760,-90,120 745,560,-100,112 735,360,-90,112 610,255,-70,120 450,300,-30,135"
        ),
        34,
    )
    clay.limb(spine[::3], HIDE)
    for (x, y, z, radius), (dx, dy, _, _) in zip(spine, np.gradient(spine, axis=0), strict=True):
        ahead = np.array([dx, dy]) / np.hypot(dx, dy)
        aside = np.array([-ahead[1], ahead[0]])
        hoop = [
            (
                *((x, y) + aside * np.sin(turn) * radius * 0.94 - ahead * np.cos(turn) * 26),
                z + np.cos(turn) * radius * 0.96,
                17,
            )
            for turn in np.linspace(-1.5, 1.5, 7)
        ]
        clay.limb(hoop, PLATE, 3, steps=4)
        for offset, length in ((1, 52), (0.55, 32)):
            root = np.array([x, y]) + aside * radius * offset
            fang(
                clay,
                root,
                root + (aside - ahead * 0.5) * length * clay.rng.uniform(0.5, 1.2),
                z + radius * np.sqrt(1 - offset**2) + 8,
                8,
                HORN,
            )


def _maw(clay: Clay) -> None:
    for heading in range(60, 270, 24):
        clay.frame(410, 345, 80, 1, heading)
        tentacle(
            clay, curl(clay, "110,0,-30,17", 0, clay.rng.uniform(230, 330), clay.rng.choice([-6, 6])), FEELER
        )
    for heading in range(-92, 260, 72):
        clay.frame(410, 345, 100, 1 + 0.1 * np.sin(np.radians(heading - 40)), heading)
        clay.slab("70,-72 140,-70 200,-34 246,8 196,40 140,70 70,72", 0, 16, PLATE)
        clay.paint("70,-58 138,-55 190,-25 224,6 188,28 138,55 70,58", RAW, 2)
        clay.dent(150, 0, 52, 30, 16, dark=0.5)
        for _ in clay.both_sides():
            teeth(clay, "124,54 165,40 205,16", 5, (110, -40), 28, 5, 18)
        fang(clay, np.array([226, 6]), np.array([276, 44]), 10, 12, TOOTH, -0.2)
    clay.frame(410, 345, 100)
    angle = np.linspace(0, np.pi * 2, 17)
    circle = np.column_stack([np.cos(angle) * 0.94, np.sin(angle)])
    clay.slab(circle[:-1] * 116, 14, 6, RAW)
    clay.hollow(circle[:-1] * 108, 80, THROAT)
    clay.shine(14, -4, 17, 17, "#ff7828", 1.6)
    for radius, count, z in ((50, 16, -30), (78, 20, -4), (112, 24, 28)):
        ring = circle * radius + ((112 - radius) * 0.2, 0)
        clay.limb(
            np.column_stack([ring, np.full(17, z - 4), np.full(17, radius * 0.11)]),
            RAW if z > 0 else GUM,
            steps=3,
        )
        teeth(
            clay,
            (ring - ring.mean(0)) * 0.93 + ring.mean(0),
            count,
            (12, 0),
            radius * 0.36,
            radius * 0.062,
            z + 4,
        )
    for x, y, length in points("-50,105,150 20,118,210 -10,-90,110"):
        drool(clay, x, y, 44, length)


def _rubble(clay: Clay) -> None:
    rng = clay.rng
    for index in range(240):
        flying = index % 4 == 0
        x, size = rng.normal(540, 140), rng.uniform(2, 8) if flying else rng.uniform(8, 26)
        clay.frame(
            x,
            rng.uniform(600, 850) if flying else rng.uniform(845, 900) + abs(x - 540) * 0.1,
            rng.uniform(70, 120),
            1,
            rng.uniform(0, 180),
        )
        clay.slab(
            (points("-1,-.6 1,-.7 1.2,.4 0,.8 -1,.6") + rng.normal(0, 0.15, (5, 2))) * size,
            0,
            size * 0.3,
            RUBBLE,
            steps=1,
        )


def paint() -> Field:
    picture = sky("#070506 #282022 #84705c #fff0cc", 400, 370, 520, 19)
    houses(
        picture,
        "120,790,60,0 225,770,-60,-4 310,800,52,-6 400,815,44,-10 800,790,52,6 900,780,60,0",
        "#6a584c",
        "#a08870",
        1,
    )
    fog(picture, "#8a6850", 800, 90, 0.65, 2)
    add_light(picture, "#ff7a30", spot(540, 840, 200, 90) * 0.9)
    clay = Clay(14)
    _worm(clay)
    _maw(clay)
    clay.weather(1.2)
    reveal(picture, clay, LIGHTS)
    fog(picture, "#d87c40", 850, 50, 0.7, 8)
    ground(picture, "0,880 300,880 540,870 800,880 1024,880", "#8a5c3c")
    debris = Clay(15)
    _rubble(debris)
    reveal(picture, debris, evolve(LIGHTS, focus=(500, 760, 300), power=1.2))
    houses(picture, "250,880,88,-15 110,930,125,-7 810,885,90,16 945,935,125,6", "#8a6c54", "#e0a870", 2)
    people(picture, "400,945,58 465,930,42 630,948,56", "#ffa860")
    return picture
