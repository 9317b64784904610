"""Tsathoggua, the drowsy furred toad-bat, squatting on the bones of his offerings."""

import numpy as np
from attrs import evolve

from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import drool, eye, fang, fin, finger, skull, teeth, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, people
from tools.art.old_ones.skins import HORN, OLD_BONE, THROAT, TOOTH, Skin
from tools.art.old_ones.weather import fog, sky

PELT = Skin("#7c664c", fur=19, gloss=0, mottle="#564232")
TOAD = Skin("#878062", "warts", 1.6, 1, 0.9, mottle="#524e38")
BELLY = Skin("#7c7058", "hide", 1.1, 0.8, 0.6, mottle="#5c4c38")
EAR = Skin("#7c5040", "sinew", 0.9, 0.6, 0.3, 0.2)
TONGUE = Skin("#643038", "warts", 0.5, 0.35, 1.8)
LIGHTS = Lights("#90c8d0", "#ff9038", "#14262a", power=3, under_power=0.8, focus=(500, 340, 360))


def _cave(clay: Clay) -> None:
    rock = Skin("#485456", "sinew", 1.6, 1, 0.6)
    for x, girth in clay.rng.uniform((0, 14), (1024, 38), (46, 2)):
        drop = clay.rng.uniform(70, 170) + (abs(x - 512) / 512) ** 2 * 260
        z = clay.rng.uniform(-420, -260)
        clay.limb(
            [(x, -20, z, girth * 1.4), (x + 3, drop * 0.5, z, girth * 0.6), (x, drop, z, 1)],
            rock,
            10,
            steps=3,
        )


def _body(clay: Clay) -> None:
    clay.frame(512, 0)
    for _ in clay.both_sides():
        fin(
            clay,
            "345,290 345,290 345,290 345,290",
            "470,420 450,600 360,660 220,520",
            -190,
            evolve(EAR, colour="#54392e"),
            TOAD,
            8,
            1,
        )
        clay.limb("210,470,-170,30 290,370,-170,18 345,290,-170,13", PELT)
        fang(clay, np.array([345, 292]), np.array([320, 232]), -165, 10, HORN, 0.2)
    clay.ball(0, 590, -250, 295, 290, PELT)
    clay.ball(0, 690, -100, 205, 175, BELLY, 20)
    for y in (610, 665, 725):
        clay.crease([(-180, y - 10), (-90, y + 22), (0, y + 30), (90, y + 22), (180, y - 10)], 11, 14)
    for _ in clay.both_sides():
        clay.limb("220,790,-40,85 335,680,0,62", PELT, 10)
        clay.limb("340,690,10,50 322,780,40,36 300,840,60,28", TOAD, 10)
        clay.limb("205,470,-20,66 252,580,30,50 190,660,80,36", PELT, 12)
        for spread in range(4):
            finger(
                clay,
                [
                    (185, 662, 92, 22),
                    (140 + spread * 18, 668 + spread * 15, 112, 14),
                    (98 + spread * 28, 700 + spread * 19, 112, 11),
                    (72 + spread * 30, 752 + spread * 17, 0, 1),
                ],
                TOAD,
                TOOTH,
            )


def _head(clay: Clay) -> None:
    clay.frame(512, 350, 40, 1.05, -4)
    for _ in clay.both_sides():
        clay.slab("70,-90 130,-150 270,-205 236,-130 196,-66 140,-30", -50, 16, EAR)
        clay.dent(180, -118, 22, 66, 22, 46, 0.8)
        clay.limb("76,-90,-30,14 134,-152,-34,10 272,-207,-40,2", PELT)
        for ridge in range(5):
            clay.crease([(132 + ridge * 20, -100 - ridge * 17), (185 + ridge * 13, -72 - ridge * 22)], 3)
    clay.ball(0, -12, -90, 178, 128, PELT)
    clay.ball(0, 160, -30, 180, 76, BELLY, 14)
    clay.slab("0,-84 90,-82 150,-30 204,80 165,160 0,182 -165,160 -204,80 -150,-30 -90,-82", 0, 62, TOAD, 14)
    clay.hollow("0,30 90,40 172,110 110,136 0,146 -110,136 -172,110 -90,40", 36, THROAT)
    teeth(clay, "-150,124 -90,140 0,146 90,140 150,124", 17, (0, -700), 34, 5, 48)
    tentacle(
        clay,
        "0,112,10,22 -30,136,64,20 -52,190,84,16 -30,262,90,12 20,300,100,9 30,352,110,6 -4,368,110,4 -14,345,110,1",
        TONGUE,
    )
    teeth(clay, "-155,92 -90,40 0,28 90,40 155,92", 21, (0, 900), 32, 5.5, 60)
    for _ in clay.both_sides():
        fang(clay, np.array([92, 32]), np.array([84, 122]), 64, 10, TOOTH, -0.08)
        clay.limb("0,20,62,12 88,24,60,14 150,70,44,12 188,128,20,7", TOAD, 8)
        clay.limb("182,120,22,7 120,148,46,11 0,158,52,12", TOAD, 8)
        clay.ball(84, -46, 28, 46, 38, TOAD, 14)
        eye(clay, 84, -38, 29, "#ffa030", TOAD, opening=0.21, tilt=-15, iris=0.9, glow=3)
        clay.ridge("30,-32,6 72,-58,13 132,-72,7", TOAD, 7)
        clay.crease("50,-14 86,-6 126,-22", 5)
        clay.limb("4,6,70,7 26,-4,70,8 22,-30,66,6 0,-62,62,2", evolve(EAR, glow=0, gloss=1.2), 6)
        clay.dent(12, -10, 7, 13, 16, 20, 1)
        drool(clay, 84, 120, 64, 80)


def _bones(clay: Clay) -> None:
    rng = clay.rng
    clay.frame()
    clay.slab("100,1000 190,880 512,820 830,880 920,1000 512,1050", 40, 30, Skin("#2a2218", "stone", 3))
    for x, y, turn in rng.uniform((110, 825, -0.9), (920, 980, 0.9), (150, 3)):
        dx, dy, z = np.cos(turn) * 28, np.sin(turn) * 28, rng.uniform(70, 105)
        clay.limb(
            [
                (x - dx, y - dy, z, 6),
                (x - dx * 0.7, y - dy * 0.7, z, 3),
                (x + dx * 0.7, y + dy * 0.7, z, 3),
                (x + dx, y + dy, z, 6),
            ],
            OLD_BONE,
            steps=1,
        )
    for x, y in rng.uniform((130, 800), (900, 950), (90, 2)):
        skull(clay, x, y + abs(x - 512) * 0.08, rng.uniform(92, 112), 9 + (y - 800) / 16, rng.normal(0, 28))


def paint() -> Field:
    picture = sky("#030607 #16363c #4c949c #c0ece0", 512, 320, 660, 21, 0.1)
    clay = Clay(16)
    _cave(clay)
    _body(clay)
    _head(clay)
    clay.weather(1.1)
    reveal(picture, clay, LIGHTS)
    heap = Clay(17)
    _bones(heap)
    reveal(picture, heap, evolve(LIGHTS, key="#ffc080", power=1.7, focus=(440, 850, 260)))
    fog(picture, "#30484a", 815, 26, 0.35, 3)
    ground(picture, "0,990 250,950 420,925 560,950 1024,1000", "#4a3420")
    people(picture, "420,930,84", "#ffb060")
    return picture
