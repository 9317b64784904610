"""Ithaqua, the starved and antlered wind-walker, stooping over a forest in a blizzard."""

import numpy as np
from attrs import evolve

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import fang, finger
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ground, houses, people, pines
from tools.art.old_ones.skins import THROAT, TOOTH, VOID, Skin
from tools.art.old_ones.weather import fog, sky, specks

FLESH = Skin("#56626f", "sinew", 1.2, 0.7, 0.4, mottle="#2a303c")
SKULL = Skin("#c5c4b6", "stone", 1, 0.6, 0.3, mottle="#70767a")
MANE = Skin("#363e4a", fur=40, gloss=0)
ANTLER = Skin("#3c3a3a", "sinew", 0.9, 0.4, 0.4)
ICE = Skin("#c5e4f5", depth=0.2, gloss=2, glow=0.3)
LIGHTS = Lights("#d5ebff", "#6f9cd0", "#4a6078", "#f5efe2", 2.1, 0.3, (500, 380, 340))


def _body(clay: Clay) -> None:
    clay.limb("590,720,-90,42 690,800,-110,30 720,850,-130,22 800,990,-150,16", FLESH)
    clay.limb("560,720,-60,46 480,790,-20,34 440,840,0,24 470,1010,0,17", FLESH, 10)
    clay.limb("530,430,-70,105 548,530,-60,92 568,640,-50,36 575,715,-60,55", FLESH, 10)
    clay.frame(540, 450, 0, 1, -9)
    clay.hollow("0,95 55,150 20,225 -20,225 -55,150", 25, evolve(FLESH, colour="#30353f"))
    for _ in clay.both_sides():
        for rib in range(7):
            y, reach = rib * 23, 106 - abs(rib - 2) ** 1.7 * 2.6
            clay.limb(
                [(4 + max(rib - 3, 0) * 12, y, 36, 5), (reach * 0.55, y + 22, 24, 8), (reach, y - 4, -40, 7)],
                SKULL if rib > 1 else FLESH,
                5,
            )
    clay.limb("0,-20,38,9 0,40,40,10 0,95,38,4", SKULL, 5)
    for y in range(135, 240, 15):
        clay.ball(0, y, -22, 13, 7, SKULL)
    clay.frame()
    clay.slab("335,425 380,310 500,240 640,262 735,365 670,410 590,400 520,440 430,440", -20, 50, MANE)
    clay.slab("520,690 570,700 630,680 670,760 570,790 490,750", -30, 30, MANE)
    for arm in (
        "385,410,0,30 320,470,10,25 250,520,20,15",
        "250,520,20,21 225,570,50,21 222,670,90,13",
        "680,380,0,31 760,420,0,25 850,440,0,15",
        "850,440,0,21 838,495,30,21 800,585,70,13",
    ):
        clay.limb(arm, FLESH, 9)
    for x, y, tilt in ((222, 670, -8), (800, 585, 14)):
        clay.frame(x, y, 90, 1, tilt)
        for spread in (-62, -26, 12, 52):
            drop = 1 - abs(spread) / 260
            finger(
                clay,
                [
                    (0, 0, 0, 12),
                    (spread * 0.6, 55 * drop, 15, 11),
                    (spread * 1.2, 112 * drop, 15, 9),
                    (spread * 1.05, 205 * drop, 0, 1),
                ],
                FLESH,
                ICE,
            )
    clay.frame()
    for x, y in points("270,520 292,502 315,492 345,470 730,428 752,438 780,442 806,446"):
        fang(clay, np.array([x, y]), np.array([x + 4, y + clay.rng.uniform(35, 85)]), -5, 4.5, ICE, 0)


def _head(clay: Clay) -> None:
    clay.frame(497, 300, 70, 1.22, 9)
    for side in clay.both_sides():
        beam = clay.limb(
            [
                (32, -48, 0, 13),
                (95, -82, 0, 11),
                (175, -90 + side * 16, 0, 10),
                (250, -120 + side * 22, 0, 8),
                (285, -195 + side * 22, 0, 1),
            ],
            ANTLER,
        )
        for index, lean, length in (
            (3, -22, 80),
            (7, -14, 125),
            (11, 8, 118),
            (15, -12, 105),
            (18, 70, 35),
            (13, 70, -25),
        ):
            x, y, _, radius = beam[index]
            fang(
                clay,
                np.array([x, y]),
                np.array([x + lean, y - length * clay.rng.uniform(0.85, 1.15)]),
                0,
                radius * 0.8,
                ANTLER,
                0.14,
            )
        for x, y, _, _ in beam[8:18:2]:
            fang(clay, np.array([x, y]), np.array([x + 4, y + clay.rng.uniform(16, 48)]), -6, 3, ICE, 0)
    clay.slab("0,20 44,30 38,110 20,170 -20,170 -38,110 -44,30", 0, 12, FLESH)
    clay.hollow("0,40 33,50 28,115 14,152 -14,152 -28,115 -33,50", 30, THROAT)
    clay.slab("0,-72 44,-60 62,-22 66,14 44,38 32,68 0,76 -32,68 -44,38 -66,14 -62,-22 -44,-60", 8, 44, SKULL)
    for _ in clay.both_sides():
        clay.dent(54, -32, 10, 20, 12)
        clay.dent(38, 44, 11, 18, 14, dark=0.6)
        clay.hollow("11,4 28,-12 53,-22 53,6 34,19", 18, VOID)
        clay.ridge("7,0,4 28,-18,7 57,-29,5", SKULL)
        clay.ridge("62,8,5 42,24,6 20,26,3", SKULL)
        clay.shine(31, 1, 2.6, 2.6, "#ff5030", 16)
        clay.hollow("1,24 7,36 11,54 2,50", 8, VOID)
        clay.limb("52,30,10,6 42,100,18,6 24,160,25,8 0,172,28,9", SKULL)
        for x, y, length in points("4,72,20 12,71,24 21,68,50 29,62,30"):
            fang(clay, np.array([x, y - 4]), np.array([x - 1, y + length]), 26, 4.2, TOOTH, -0.06)
        for x, y, length in points("4,164,17 12,162,22 21,155,36 30,135,20"):
            fang(clay, np.array([x, y]), np.array([x - 3, y - length]), 30, 3.6, TOOTH, 0.06)
    clay.crease("6,-70 -2,-52 7,-38 0,-14", 1.6, dark=0.9)


def paint() -> Field:
    picture = sky("#05080e #24354c #7d9ab8 #eef5fa", 520, 250, 500, 3, 1.3)
    ground(picture, "0,690 120,640 260,740 480,790 700,740 880,650 1024,720", "#51667e")
    pines(picture, 830, 70, 90, "#2e3f52", "#4a6078")
    clay = Clay(3)
    _body(clay)
    clay.weather()
    _head(clay)
    clay.weather(0.6)
    reveal(picture, clay, LIGHTS)
    fog(picture, "#8fa8c0", 850, 60, 0.75, 4)
    pines(picture, 885, 95, 46, "#111b26", "#71879c", 120)
    ground(picture, "0,880 300,900 560,878 800,895 1024,870", "#a9bfd2")
    houses(picture, "590,868,34,0", "#59606a", "#e0eefa", 3)
    ground(picture, "0,930 300,905 560,886 800,895 1024,930", "#a9bfd2")
    people(picture, "470,915,44 505,922,40", "#a9bfd2")
    pines(picture, 1000, 270, 22, "#05080c", "#51667e", 330)
    specks(picture, "#aebccb", 2200, 1.6, 2, (20, 8))
    specks(picture, "#dde8f2", 500, 2.2, 3)
    return picture
