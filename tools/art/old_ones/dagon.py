"""Dagon, an abyssal fish-giant, rearing out of a gale over a three-master."""

import numpy as np

from tools.art.common.curves import points
from tools.art.common.fields import Field
from tools.art.old_ones.anatomy import curl, drool, eye, fang, fin, finger, teeth, tentacle
from tools.art.old_ones.clay import Clay
from tools.art.old_ones.lighting import Lights, reveal
from tools.art.old_ones.scenery import ship
from tools.art.old_ones.skins import GUM, THROAT, TOOTH, Skin
from tools.art.old_ones.weather import fog, lightning, sea, sky, specks

SCALES = Skin("#5b7f8c", "scales", 1.5, 0.75, 1.2, mottle="#2c4252")
HEAD = Skin("#68868c", "plates", 0.8, 0.6, 1.2, mottle="#33495a")
LIP = Skin("#87989a", "rings", 0.5, 0.25, 1.2)
WEB = Skin("#2d5670", "sinew", 0.6, 0.6, 0.3, 0.55, mottle="#16283a")
LIGHTS = Lights("#a8dcff", "#58b8d8", "#14303f", focus=(450, 320, 340))
WATER = "#02060a #0f2f44 #4e8aa4 #e0f2f2"


def _body(clay: Clay) -> None:
    fin(
        clay,
        "500,200 570,190 640,215 710,260 770,330 820,420 850,520",
        "510,70 630,45 750,70 860,140 940,240 990,370 1010,520",
        -90,
        WEB,
        HEAD,
        8,
        1,
    )
    clay.limb("560,560,-120,70 380,640,-110,46 220,590,-80,36 165,545,-50,30", SCALES)
    fin(clay, "165,545 165,545 165,545 165,545", "60,500 62,610 130,672 225,680", -60, WEB, HEAD, 6)
    for path in (
        "110,490,-30,13 66,505,-30,9 42,560,0,1",
        "98,550,-20,14 64,615,-20,9 78,676,0,1",
        "135,600,-10,14 132,672,-10,9 166,722,0,1",
        "200,610,0,14 225,675,0,9 262,708,0,1",
    ):
        finger(clay, "165,545,-30,20 " + path, HEAD, TOOTH)
    clay.limb("560,330,-60,145 680,450,-70,165 715,660,-70,165 690,920,-70,190", SCALES)
    for y in range(590, 860, 34):
        clay.ridge([(560, y - 8, 8), (610, y + 16, 15), (690, y + 12, 7)], LIP, 8)
    clay.limb("770,520,50,78 850,620,70,58 890,720,90,42", SCALES, 22)
    clay.limb("890,720,90,44 820,745,140,44 735,735,170,30", SCALES, 12)
    fin(clay, "735,735 735,735 735,735 735,735", "610,690 580,765 620,835 700,855", 170, WEB, HEAD, 6)
    for path in (
        "670,682,200,14 612,688,200,10 560,722,0,1",
        "640,730,205,15 584,764,200,10 552,818,0,1",
        "660,775,205,14 622,830,200,10 616,884,0,1",
        "715,795,200,14 700,850,200,9 716,892,0,1",
    ):
        finger(clay, "738,735,185,22 " + path, HEAD, TOOTH)


def _head(clay: Clay) -> None:
    clay.slab("290,300 480,280 580,380 500,520 330,560 385,430", 10, 14, GUM)
    clay.hollow("320,305 480,290 570,380 500,510 360,535 402,430", 60, THROAT)
    clay.shine(480, 410, 50, 55, "#58e0d0", 0.3)
    teeth(clay, "295,545 350,500 392,455", 7, (300, 200), 55, 5, 20)
    for step in (3, 2, 1):
        shift = step * 27
        gill = [
            (590 + shift, 265 + step * 14, 6),
            (625 + shift, 370 + step * 8, 17),
            (575 + shift, 495 + step * 8, 6),
        ]
        clay.ridge([(x + 12, y, r * 0.8) for x, y, r in gill], GUM, 0)
        clay.ridge(gill, HEAD, 0, -0.2)
    clay.slab(
        "238,292 275,232 370,178 480,160 580,200 630,300 622,420 570,470 545,385 470,325 350,305",
        45,
        75,
        HEAD,
        16,
    )
    clay.limb("580,420,80,42 520,510,85,38 400,572,85,30 290,572,80,23 250,540,75,14", HEAD, 14)
    teeth(clay, "252,300 340,308 450,326 530,385", 17, (300, 760), 74, 7, 90)
    teeth(clay, "252,530 310,552 410,540 520,460", 15, (330, 60), 92, 7.5, 118)
    clay.limb("236,290,80,10 320,292,105,13 450,310,118,14 545,375,122,12 556,430,122,9", LIP, 6)
    clay.limb("240,530,100,9 295,566,120,12 410,556,126,13 520,478,126,12 556,425,122,9", LIP, 6)
    clay.dent(440, 238, 54, 48, 20, dark=0.5)
    eye(clay, 440, 232, 31, "#e8f5c8", HEAD, pupil="pin", opening=0.8, iris=0.98, tilt=-14, glow=0.9)
    clay.limb("350,238,102,7 400,208,122,14 465,186,116,16 540,196,80,7", HEAD, 9)
    for x, y in points("296,252 322,240"):
        clay.dent(x, y, 11, 5, 14, -35, 0.95)
    for x, y in points("545,250 570,290 585,335 520,290"):
        fang(clay, np.array([x, y]), np.array([x + 66, y - 30]), clay.surface(x, y), 9, LIP)
    for x, y in points("290,585 335,598 385,598 440,585 490,562"):
        tentacle(clay, curl(clay, [(x, y, 80, 7)], 95, 100, 2), LIP)
    for x, y, length in points("282,320,120 372,340,190 428,345,170 310,590,70"):
        drool(clay, x, y, 100, length)
    clay.limb("390,185,60,9 330,118,60,5 235,118,60,4 182,185,60,3 178,235,60,3", HEAD, 6)
    clay.ball(178, 248, 60, 13, 18, Skin("#a8ffe0", glow=4))


def paint() -> Field:
    picture = sky("#03060b #10283e #356c90 #9cc6d8", 320, 380, 500, 2)
    lightning(picture, 110 + 40j, 215 + 520j, "#b8dcff", 6)
    sea(picture, 770, 14, WATER, 1)
    clay = Clay(2)
    _body(clay)
    _head(clay)
    clay.weather()
    reveal(picture, clay, LIGHTS)
    fog(picture, "#5f93ab", 830, 60, 0.5, 3)
    sea(picture, 825, 30, WATER, 3)
    ship(picture, 350, 858, 240, -13, "#e5d8b0")
    sea(picture, 850, 44, WATER, 7)
    specks(picture, "#3f5560", 900, 1, 1, (-16, 44))
    return picture
